//! The envelope of a share code: `R`, the version, the length, the packed match, a checksum.
//!
//! It has only letters and digits, since chat programs take `_` for italics and drop a final `-` from a link.

use super::{Damage, Packer, Unpacker};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = DIGITS.len();
const VERSION: usize = 1;
/// `R`, the version and three digits of length.
const OPENING: usize = 5;
const CHECKSUM: usize = 5;

/// The most characters in a code, so that `open LINK` fits on a line.
pub(crate) const LIMIT: usize = 60_000;

fn digits(value: usize, count: usize) -> impl Iterator<Item = u8> {
    (0..count as u32).rev().map(move |place| DIGITS[value / BASE.pow(place) % BASE])
}

fn value(digits: &[u8]) -> usize {
    digits.iter().fold(0, |value, digit| value * BASE + DIGITS.partition_point(|known| known < digit))
}

fn checksum(code: &[u8]) -> impl Iterator<Item = u8> + use<> {
    digits(crc32fast::hash(code) as usize, CHECKSUM)
}

/// The code for some bits, unless it would pass the limit.
pub(crate) fn seal(mut packer: Packer) -> Option<String> {
    const PADDING: usize = 6;
    packer.bits.extend([false; PADDING]);
    let mut bits = Unpacker::from(packer);
    let payload: Vec<u8> = std::iter::from_fn(|| (bits.left() > PADDING).then(|| bits.below(BASE))?)
        .map(|at| DIGITS[at])
        .collect();
    let length = OPENING + payload.len() + CHECKSUM;
    let mut code: Vec<u8> =
        [b'R', DIGITS[VERSION]].into_iter().chain(digits(length, 3)).chain(payload).collect();
    code.extend(checksum(&code));
    String::from_utf8(code).ok().filter(|_| length <= LIMIT)
}

/// The letters and digits of a code or a link's fragment, each with whether it starts a word.
fn characters(pasted: &str) -> impl Iterator<Item = (u8, bool)> {
    let fragment = pasted.rsplit('#').find(|part| !part.trim().is_empty()).unwrap_or(pasted);
    // A browser writes a space or a line break as `%20` or `%0A`.
    let parts = fragment
        .split('%')
        .enumerate()
        .map(|(n, part)| if n == 0 { part } else { part.get(2..).unwrap_or("") });
    let words = parts.flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    words.flat_map(|word| word.bytes().enumerate().map(|(at, byte)| (byte, at == 0)))
}

/// Whether the text is meant as a code or a link, sound or not.
pub(crate) fn resembles(pasted: &str) -> bool {
    let start: Vec<u8> = characters(pasted).map(|(byte, _)| byte).take(OPENING + CHECKSUM).collect();
    pasted.contains("://") || matches!(start[..], [b'R', b'1'..=b'9', _, _, _, _, _, _, _, _])
}

/// The bits of a code, whatever spaces, line breaks and punctuation it has gathered.
pub(crate) fn unseal(pasted: &str) -> Result<Unpacker, Damage> {
    let (code, starts): (Vec<u8>, Vec<bool>) = characters(pasted).unzip();
    match code[..] {
        [] => return Err(Damage::Empty),
        [b'R', version @ b'1'..=b'9', ..] if value(&[version]) > VERSION => {
            return Err(Damage::Newer(value(&[version]) as u32));
        }
        [b'R'] | [b'R', b'1', ..] => {}
        _ => return Err(Damage::Foreign),
    }
    let length = value(code.get(2..OPENING).ok_or(Damage::Cut)?);
    // Words may follow a code, but its last word ends with it.
    if length < OPENING + CHECKSUM || starts.get(length) == Some(&false) {
        return Err(Damage::Edited);
    }
    let (signed, sum) = code.get(..length).ok_or(Damage::Cut)?.split_at(length - CHECKSUM);
    if !checksum(signed).eq(sum.iter().copied()) {
        return Err(Damage::Edited);
    }
    let mut packer = Packer::default();
    signed[OPENING..].iter().for_each(|&digit| packer.below(value(&[digit]), BASE));
    Ok(packer.into())
}
