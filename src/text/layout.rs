//! Measuring and wrapping. Replies are laid out for one width, so they read the same on every terminal.

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The columns of the screen that replies are written for.
pub(crate) const WIDTH: usize = 80;

pub(crate) fn width(words: &str) -> usize {
    if words.is_ascii() { words.len() } else { words.width() }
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
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Where the first character that does not fit in `columns` starts.
fn overflow(words: &str, columns: usize) -> Option<usize> {
    if words.len() <= columns {
        return None;
    }
    let mut used = 0;
    words.char_indices().find_map(|(at, character)| {
        used += character.width().unwrap_or(0);
        (used > columns).then_some(at)
    })
}

/// The lines of a text. A word wider than the screen, such as a link, stays whole.
pub(super) fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        std::iter::from_fn(move || {
            let words = rest.take()?;
            let Some(space) = break_point(words, columns) else { return Some(words) };
            rest = Some(&words[space + 1..]);
            Some(&words[..space])
        })
    })
}

/// The space to break at: not inside quotes if that can be helped, nor before French punctuation.
fn break_point(words: &str, columns: usize) -> Option<usize> {
    let limit = overflow(words, columns)?;
    let (mut best, mut fallback, mut quoted) = (None, None, false);
    for (at, character) in words.char_indices() {
        if at > limit && fallback.is_some() {
            break;
        }
        match character {
            '«' | '“' => quoted = true,
            '»' | '”' => quoted = false,
            ' ' if at > 0 && !words[at + 1..].starts_with([':', ';', '?', '!', '»']) => {
                fallback = Some(at);
                best = if quoted { best } else { fallback };
            }
            _ => {}
        }
    }
    best.or(fallback)
}

/// A line in parts, each with whether it is a quotation.
pub(super) fn quotes(line: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (end, quoted) = match rest.find(['«', '“']) {
            _ if rest.is_empty() => return None,
            Some(0) => (rest.split_inclusive(['»', '”']).next()?.len(), true),
            other => (other.unwrap_or(rest.len()), false),
        };
        let (part, after) = rest.split_at(end);
        rest = after;
        Some((part, quoted))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, columns: usize) -> Vec<&str> {
        wrap(text, columns).collect()
    }

    #[test]
    fn wrapping_keeps_quotes_and_punctuation_together() {
        assert_eq!(lines("tapez « play morpion » ici", 18), ["tapez", "« play morpion »", "ici"]);
        assert_eq!(lines("une autre partie ?", 17), ["une autre", "partie ?"]);
        assert_eq!(lines("abcdefgh ij\n\nk", 4), ["abcdefgh", "ij", "", "k"]);
        assert_eq!(lines("ab cd", 5), ["ab cd"]);
    }

    #[test]
    fn wide_characters_count_double() {
        assert_eq!(lines("李李 李李", 8), ["李李", "李李"]);
        assert_eq!(clip("李李李", 5), "李李…");
        assert_eq!(padded("李", 3), "李 ");
    }
}
