//! Measuring and fitting words, in the columns of a terminal.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(crate) fn width(words: &str) -> usize {
    if words.is_ascii() { words.len() } else { words.width() }
}

/// The words without the characters that merge emoji, since terminals disagree on the width of the result.
pub(crate) fn steady(words: &str) -> Cow<'_, str> {
    let merges =
        |character| matches!(character, '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
    if words.contains(merges) { words.replace(merges, "").into() } else { words.into() }
}

/// The words, with spaces after them up to `columns`.
pub(crate) fn padded(words: &str, columns: usize) -> String {
    format!("{words}{}", " ".repeat(columns.saturating_sub(width(words))))
}

/// The words, cut with an ellipsis if they are wider than `columns`.
pub(crate) fn clip(words: &str, columns: usize) -> String {
    match overflow(words, columns) {
        None => words.to_owned(),
        Some(_) => format!("{}…", &words[..overflow(words, columns - 1).unwrap_or(0)]),
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut all = String::new();
    for (index, item) in items.into_iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(all, "{}{item}", if index == 0 { "" } else { separator });
    }
    all
}

/// The offset of the first character that does not fit in `columns`.
#[inline]
pub(super) fn overflow(words: &str, columns: usize) -> Option<usize> {
    if words.len() <= columns {
        return None;
    }
    let mut used = 0;
    words.char_indices().find_map(|(at, character)| {
        used += character.width().unwrap_or(0);
        (used > columns).then_some(at)
    })
}

/// Puts spaces into each word that is wider than so many columns, so that it wraps. A link stays whole.
pub(crate) fn breakable(words: &str, columns: usize) -> String {
    let mut pieces = Vec::new();
    for mut word in words.split(' ') {
        let is_link = word.contains("://");
        while let Some(end) = overflow(word, columns).filter(|_| !is_link) {
            pieces.push(&word[..end]);
            word = &word[end..];
        }
        pieces.push(word);
    }
    pieces.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_count_double() {
        assert_eq!(breakable("李李李 abcde http://a.b", 4), "李李 李 abcd e http://a.b");
        assert_eq!(clip("李李李", 5), "李李…");
        assert_eq!(padded("李", 3), "李 ");
    }
}
