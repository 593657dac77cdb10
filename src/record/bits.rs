//! Values packed into as few bits as their range allows, for share codes.

/// The characters that take six bits in a text. Any other follows an escape.
const COMMON: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ESCAPE: usize = COMMON.len();
const END: usize = ESCAPE + 1;

/// Truncated binary: the first `short` values below a bound take `width` bits, the others one more.
fn widths(bound: usize) -> (u32, usize) {
    let width = bound.ilog2();
    (width, (2 << width) - bound)
}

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

    /// One of `0..bound`.
    pub fn below(&mut self, value: usize, bound: usize) {
        match widths(bound) {
            (width, short) if value < short => self.raw(value as u128, width),
            (width, short) => self.raw((value + short) as u128, width + 1),
        }
    }

    /// Any number, the smaller the shorter: Elias's delta code, with room for zero.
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

    pub fn signed(&mut self, value: i32) {
        self.number(((value << 1) ^ (value >> 31)) as u32);
    }

    pub fn text(&mut self, text: &str) {
        for character in text.chars() {
            let common = COMMON.find(character);
            self.below(common.unwrap_or(ESCAPE), END + 1);
            if common.is_none() {
                self.number(character);
            }
        }
        self.below(END, END + 1);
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

    fn raw(&mut self, start: u128, width: u32) -> Option<u128> {
        (0..width).try_fold(start, |value, _| Some(value.checked_mul(2)? | u128::from(self.flag()?)))
    }

    pub fn below(&mut self, bound: usize) -> Option<usize> {
        let (width, short) = widths(bound);
        let value = self.raw(0, width)?;
        Some(if (value as usize) < short { value as usize } else { self.raw(value, 1)? as usize - short })
    }

    pub fn number<T: TryFrom<u128>>(&mut self) -> Option<T> {
        let digits = u32::try_from(self.0.position(|bit| bit)?).ok()?;
        let value = match u32::try_from(self.raw(1, digits)? - 1).ok()? {
            0 => 0,
            width => self.raw(1, width - 1)?,
        };
        value.try_into().ok()
    }

    /// A count, then that many items of a bit or more each.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let count: usize = self.number().filter(|&count| count <= self.left())?;
        (0..count).map(|_| item(self)).collect()
    }

    pub fn signed(&mut self) -> Option<i32> {
        self.number().map(|folded: u32| (folded >> 1) as i32 ^ -((folded & 1) as i32))
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.below(END + 1)? {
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
        let (mut packer, numbers) = (Packer::default(), [0, 1, 2, 3, 255, 256, u128::MAX]);
        let ranges = || (1..70).flat_map(|bound| (0..bound).map(move |value| (value, bound)));
        ranges().for_each(|(value, bound)| packer.below(value, bound));
        numbers.into_iter().for_each(|number| packer.number(number));
        packer.signed(i32::MIN);
        packer.text("Zoé 李");
        let mut unpacker = Unpacker::from(packer);
        assert!(ranges().all(|(value, bound)| unpacker.below(bound) == Some(value)));
        assert_eq!(numbers.map(|_| unpacker.number()), numbers.map(Some));
        assert_eq!((unpacker.signed(), unpacker.text()), (Some(i32::MIN), Some("Zoé 李".into())));
        assert_eq!(unpacker.flag(), None);
    }
}
