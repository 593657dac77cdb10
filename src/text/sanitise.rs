//! Replaces control characters, so that user input cannot drive the terminal.

use std::borrow::Cow;

const FIRST_CONTROL_PICTURE: u32 = 0x2400;

/// The text with a tab as a space and every other control character as a visible stand-in.
///
/// The shell runs this form of a line, so a transcript's echo replays exactly as the original did.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let is_plain_ascii = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain_ascii || !text.chars().any(|character| stand_in(character).is_some()) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|character| stand_in(character).unwrap_or(character)).collect()
}

fn stand_in(character: char) -> Option<char> {
    match character {
        ' '..='~' => None,
        '\t' => Some(' '),
        '\0'..='\x1f' => char::from_u32(FIRST_CONTROL_PICTURE + u32::from(character)),
        '\x7f' => Some('␡'),
        // C1 controls, line separators, the marks that reverse what follows, and what XML forbids.
        '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => None,
    }
}

/// One line of text, fit for an XML element.
pub(crate) fn escape_xml(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// White space, and the invisible characters that editors leave in files.
#[inline]
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// Whether [`printable`] replaces this character, or uses it as a replacement.
pub(crate) fn is_stand_in(character: char) -> bool {
    stand_in(character).is_some() || matches!(character, '␀'..='␡' | char::REPLACEMENT_CHARACTER)
}
