//! The word of the day. It depends on the calendar date alone, so daylight saving time cannot affect it.

use jiff::civil::{Date, date};

use super::withdrawn;
use crate::games::sutom::Word;
use crate::record::Stream;

/// The daily words. This list is separate and frozen, so that no change to the dictionary changes a day's word.
const WORDS: &str = include_str!("../../../../dict/daily.txt");
const SHUFFLE_SEED: u32 = 2026;

/// The first of January 2026 is day 1.
pub(crate) fn number(day: Date) -> i32 {
    (day - date(2025, 12, 31)).get_days()
}

/// The list is shuffled once, and gone through again in the same order when it is used up.
pub(crate) fn word(day: Date) -> Option<Word> {
    let mut words: Vec<&str> = WORDS.lines().collect();
    Stream::for_deal(SHUFFLE_SEED).shuffle(&mut words);
    let index = number(day).rem_euclid(words.len() as i32);
    words[index as usize].parse().ok().map(withdrawn::replaced)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::sutom::Dictionary;

    #[test]
    fn the_list_is_frozen_and_playable_and_no_word_comes_back_before_its_end() {
        let words: HashSet<Word> = WORDS.lines().map(|word| word.parse().unwrap()).collect();
        assert_eq!(words.len(), 6105);
        assert_eq!(crc32fast::hash(WORDS.as_bytes()), 2_122_719_349);
        assert!(words.iter().all(|word| Dictionary::french().accepts(word)));
        let word_after = |days: i32| word(date(2025, 6, 1) + jiff::Span::new().days(days));
        let first_words: HashSet<_> = (0..500).map(word_after).collect();
        assert_eq!(first_words.len(), 500);
        assert_eq!(word_after(6105), word_after(0));
    }
}
