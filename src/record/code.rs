//! The envelope of a share code: `R`, the version, the length, the packed match, a checksum.
//!
//! A code has only letters and digits, since chat programs take `_` for italics and drop a final `-` from a link.

use percent_encoding::percent_decode_str;

use super::{FormatError, Packer, Unpacker};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = DIGITS.len();
const VERSION: usize = 3;
const LENGTH_DIGITS: usize = 3;
/// `R`, the version and the length.
const HEADER_LENGTH: usize = 2 + LENGTH_DIGITS;
const CHECKSUM_LENGTH: usize = 5;
/// The length of a code with nothing in it.
const SHORTEST: usize = HEADER_LENGTH + CHECKSUM_LENGTH;

/// The most characters in a code, so that `open LINK` fits on a line.
pub(crate) const LIMIT: usize = 60_000;

/// The last `count` digits of a number in base 62.
fn to_digits(value: usize, count: usize) -> impl Iterator<Item = u8> {
    (0..count as u32).rev().map(move |place| DIGITS[value / BASE.pow(place) % BASE])
}

fn from_digits(digits: &[u8]) -> usize {
    digits.iter().fold(0, |value, digit| value * BASE + DIGITS.partition_point(|known| known < digit))
}

fn checksum(code: &[u8]) -> impl Iterator<Item = u8> + use<> {
    to_digits(crc32fast::hash(code) as usize, CHECKSUM_LENGTH)
}

/// The code for some bits, unless it would pass the limit.
pub(crate) fn encode(mut packer: Packer) -> Option<String> {
    // A digit holds five or six bits, so the last one may need some beyond the end.
    const PADDING: usize = 6;
    packer.bits.extend([false; PADDING]);
    let mut bits = Unpacker::from(packer);
    let mut payload = Vec::new();
    while bits.left() > PADDING {
        payload.push(DIGITS[bits.below(BASE)?]);
    }
    let length = HEADER_LENGTH + payload.len() + CHECKSUM_LENGTH;
    if length > LIMIT {
        return None;
    }
    let mut code = vec![b'R', DIGITS[VERSION]];
    code.extend(to_digits(length, LENGTH_DIGITS));
    code.extend(payload);
    code.extend(checksum(&code));
    String::from_utf8(code).ok()
}

/// The runs of letters and digits in a code, or in a link's fragment.
fn words(pasted: &str) -> Vec<String> {
    let fragment = pasted.rsplit('#').find(|part| !part.trim().is_empty()).unwrap_or(pasted);
    let unescaped = percent_decode_str(fragment).decode_utf8_lossy();
    unescaped.split(|c: char| !c.is_ascii_alphanumeric()).map(str::to_owned).collect()
}

/// Whether the text is meant as a code or a link, valid or not.
pub(crate) fn looks_like_code(pasted: &str) -> bool {
    let code = words(pasted).concat().into_bytes();
    pasted.contains("://") || (code.len() >= SHORTEST && matches!(code[..], [b'R', b'1'..=b'9', ..]))
}

/// The bits of a code, whatever spaces, line breaks and punctuation it has gathered.
pub(crate) fn decode(pasted: &str) -> Result<Unpacker, FormatError> {
    let words = words(pasted);
    let code = words.concat().into_bytes();
    match code[..] {
        [] => return Err(FormatError::Empty),
        [b'R', version @ b'1'..=b'9', ..] if from_digits(&[version]) > VERSION => {
            return Err(FormatError::Newer(from_digits(&[version]) as u32));
        }
        [b'R'] | [b'R', b'1'..=b'9', ..] => {}
        _ => return Err(FormatError::Foreign),
    }
    let length = from_digits(code.get(2..HEADER_LENGTH).ok_or(FormatError::Truncated)?);
    let mut end = 0;
    let ends_in_mid_word = |word: &String| {
        end += word.len();
        (end - word.len() + 1..end).contains(&length)
    };
    if length < SHORTEST || words.iter().any(ends_in_mid_word) {
        return Err(FormatError::Edited);
    }
    let (body, sum) = code.get(..length).ok_or(FormatError::Truncated)?.split_at(length - CHECKSUM_LENGTH);
    if !checksum(body).eq(sum.iter().copied()) {
        return Err(FormatError::Edited);
    }
    if code.len() > length {
        return Err(FormatError::Followed);
    }
    let mut packer = Packer::default();
    for &digit in &body[HEADER_LENGTH..] {
        packer.below(from_digits(&[digit]), BASE);
    }
    Ok(packer.into())
}
