//! Values packed into as few bits as their range allows, for share codes.

/// The characters that take six bits in a text. Any other follows an escape.
const COMMON: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ESCAPE: usize = COMMON.len();
const END: usize = ESCAPE + 1;
const SYMBOLS: usize = END + 1;

/// The truncated binary code for the values below some bound.
struct TruncatedBinary {
    /// The first `short_codes` values take `width` bits, and the others one more.
    width: u32,
    short_codes: usize,
}

impl TruncatedBinary {
    fn below(bound: usize) -> Self {
        let width = bound.ilog2();
        Self { width, short_codes: (2 << width) - bound }
    }
}

/// Writes values as bits, the most significant first.
#[derive(Default)]
pub(crate) struct Packer {
    pub(super) bits: Vec<bool>,
}

impl Packer {
    pub fn len(&self) -> usize {
        self.bits.len()
    }

    pub fn append(&mut self, other: Self) {
        self.bits.extend(other.bits);
    }

    pub fn flag(&mut self, flag: bool) {
        self.bits.push(flag);
    }

    fn raw(&mut self, value: u128, width: u32) {
        self.bits.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// Writes a value in `0..bound`.
    pub fn below(&mut self, value: usize, bound: usize) {
        let TruncatedBinary { width, short_codes } = TruncatedBinary::below(bound);
        if value < short_codes {
            self.raw(value as u128, width);
        } else {
            self.raw((value + short_codes) as u128, width + 1);
        }
    }

    /// Writes any number in Elias's delta code, extended to zero. Smaller numbers take fewer bits.
    pub fn number(&mut self, value: impl Into<u128>) {
        let value = value.into();
        let width = u128::BITS - value.leading_zeros();
        let digits = (width + 1).ilog2();
        self.raw(0, digits);
        self.raw((width + 1).into(), digits + 1);
        self.raw(value, width.saturating_sub(1));
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    /// Zigzag coding: 0, -1, 1, -2… are written as 0, 1, 2, 3…
    pub fn signed(&mut self, value: i32) {
        self.number(((value << 1) ^ (value >> 31)) as u32);
    }

    pub fn text(&mut self, text: &str) {
        for character in text.chars() {
            if let Some(index) = COMMON.find(character) {
                self.below(index, SYMBOLS);
            } else {
                self.below(ESCAPE, SYMBOLS);
                self.number(character);
            }
        }
        self.below(END, SYMBOLS);
    }
}

/// Reads what a [`Packer`] wrote. Each method gives None past the end, or for a value out of range.
pub(crate) struct Unpacker(std::vec::IntoIter<bool>);

impl From<Packer> for Unpacker {
    fn from(packer: Packer) -> Self {
        Self(packer.bits.into_iter())
    }
}

impl Unpacker {
    /// How many bits are still to be read.
    pub fn left(&self) -> usize {
        self.0.len()
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    /// Reads `width` bits, and appends them to those of `start`.
    fn raw(&mut self, start: u128, width: u32) -> Option<u128> {
        (0..width).try_fold(start, |value, _| Some(value.checked_mul(2)? | u128::from(self.flag()?)))
    }

    pub fn below(&mut self, bound: usize) -> Option<usize> {
        let TruncatedBinary { width, short_codes } = TruncatedBinary::below(bound);
        let value = self.raw(0, width)?;
        if (value as usize) < short_codes {
            return Some(value as usize);
        }
        Some(self.raw(value, 1)? as usize - short_codes)
    }

    pub fn number<T: TryFrom<u128>>(&mut self) -> Option<T> {
        let digits = u32::try_from(self.0.position(|bit| bit)?).ok()?;
        let value = match u32::try_from(self.raw(1, digits)? - 1).ok()? {
            0 => 0,
            width => self.raw(1, width - 1)?,
        };
        value.try_into().ok()
    }

    /// Reads a count, then that many items. Each item must take at least one bit.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let count: usize = self.number().filter(|&count| count <= self.left())?;
        (0..count).map(|_| item(self)).collect()
    }

    pub fn signed(&mut self) -> Option<i32> {
        self.number().map(|zigzag: u32| (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32))
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.below(SYMBOLS)? {
                END => return Some(text),
                ESCAPE => char::from_u32(self.number()?)?,
                common => char::from(COMMON.as_bytes()[common]),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_packed_comes_back() {
        let mut packer = Packer::default();
        let numbers = [0, 1, 2, 3, 255, 256, u128::MAX];
        let ranges = || (1..70).flat_map(|bound| (0..bound).map(move |value| (value, bound)));
        for (value, bound) in ranges() {
            packer.below(value, bound);
        }
        for number in numbers {
            packer.number(number);
        }
        packer.signed(i32::MIN);
        packer.text("Zoé 李");
        let mut unpacker = Unpacker::from(packer);
        assert!(ranges().all(|(value, bound)| unpacker.below(bound) == Some(value)));
        assert_eq!(numbers.map(|_| unpacker.number()), numbers.map(Some));
        assert_eq!(unpacker.signed(), Some(i32::MIN));
        assert_eq!(unpacker.text(), Some("Zoé 李".into()));
        assert_eq!(unpacker.flag(), None);
    }
}
