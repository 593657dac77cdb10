//! The word of the day. It follows from the calendar date alone, so no change of clock time can touch it.

use jiff::civil::{Date, date};

use crate::games::sutom::Word;
use crate::record::Stream;

/// A list of its own, frozen, so that no change to the dictionary changes a day's word.
const WORDS: &str = include_str!("../../../../dict/daily.txt");
const SHUFFLE: u32 = 2026;

/// The first of January 2026 is day 1.
pub(crate) fn number(day: Date) -> i32 {
    (day - date(2025, 12, 31)).get_days()
}

/// The list is shuffled once, and gone through again in the same order when it is used up.
pub(crate) fn word(day: Date) -> Option<Word> {
    let mut words = Vec::from_iter(WORDS.lines());
    Stream::for_deal(SHUFFLE).shuffle(&mut words);
    words[number(day).rem_euclid(words.len() as i32) as usize].parse().ok()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::sutom::Dictionary;

    #[test]
    fn the_list_is_frozen_and_playable_and_no_word_comes_back_before_its_end() {
        let words: HashSet<Word> = WORDS.lines().map(|word| word.parse().unwrap()).collect();
        assert_eq!((words.len(), crc32fast::hash(WORDS.as_bytes())), (6105, 2_122_719_349));
        assert!(words.iter().all(|word| Dictionary::french().accepts(word)));
        let days = date(2025, 6, 1).series(jiff::Span::new().days(1));
        let run = Vec::from_iter(days.clone().take(500).chain(days.skip(6105).take(1)).map(word));
        assert_eq!((HashSet::<_>::from_iter(&run).len(), run[0]), (500, run[500]));
    }
}
