//! One spelling for words that differ only in case, accents or the way a symbol is drawn.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, no accents, ligatures opened, suits filled: `Cœurs` is `coeurs` and `♡` is `♥`.
pub(crate) fn fold(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        let has_capital = word.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capital { Cow::Owned(word.to_ascii_lowercase()) } else { Cow::Borrowed(word) };
    }
    let mut folded = String::with_capacity(word.len());
    // Variation selectors, as in the emoji `♠️`, are combining marks too.
    for character in word.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase) {
        match character {
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            '♤' => folded.push('♠'),
            '♡' | '❤' => folded.push('♥'),
            '♢' => folded.push('♦'),
            '♧' => folded.push('♣'),
            '‐' | '–' | '—' | '−' => folded.push('-'),
            '×' => folded.push('x'),
            '\u{ad}' | '\u{200b}' | '\u{feff}' => {}
            other => folded.push(other),
        }
    }
    Cow::Owned(folded)
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn spellings_meet() {
        let cases = [
            ("Cœurs", "coeurs"),
            ("TRÈFLE", "trefle"),
            ("tre\u{300}fle", "trefle"),
            ("7♠\u{fe0f}", "7♠"),
            ("\u{212a}♡", "k♥"),
            ("−A–1", "-a-1"),
            ("ÆGOSOME", "aegosome"),
        ];
        for (typed, folded) in cases {
            assert_eq!(fold(typed), folded);
        }
    }
}
