//! The word lists.
//!
//! A list is kept as text: for each length, sorted lines of that length. Binary search works on the text itself, so
//! nothing is parsed at start-up.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::withdrawn;
use crate::games::sutom::{LENGTHS, Word};

/// The [`WordList`] in a folder of `dict/`, which has one file for each length.
macro_rules! embedded {
    ($folder:literal) => {
        embedded!($folder, 6 7 8 9)
    };
    ($folder:literal, $($length:literal)+) => {
        WordList([$(Cow::Borrowed(include_bytes!(concat!("../../../../dict/", $folder, "/", $length, ".txt")))),+])
    };
}

static ACCEPTED: WordList = embedded!("accepted");
static FROZEN_SECRETS: WordList = embedded!("secrets");
static SECRETS: LazyLock<WordList> = LazyLock::new(|| {
    let stand_ins: FxHashMap<Word, Word> = withdrawn::pairs().collect();
    FROZEN_SECRETS.words().map(|word| stand_ins.get(&word).copied().unwrap_or(word)).collect()
});

/// The words that may be guessed, and those that may be drawn as the secret.
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    /// A list that supplies both the guesses and the secrets, in place of the embedded lists.
    custom: Option<Arc<WordList>>,
}

impl Dictionary {
    /// The embedded French dictionary.
    pub fn french() -> Self {
        Self::default()
    }

    /// A dictionary in which every word may be guessed and may be the secret.
    pub fn from_words(words: impl IntoIterator<Item = Word>) -> Self {
        Self { custom: Some(Arc::new(words.into_iter().collect())) }
    }

    /// Whether the word may be guessed.
    pub fn accepts(&self, word: &Word) -> bool {
        self.accepted().contains(word)
    }

    /// The words of the custom list. The embedded dictionary has none.
    pub(crate) fn custom(&self) -> impl Iterator<Item = Word> {
        self.custom.iter().flat_map(|list| list.words())
    }

    pub(crate) fn accepted(&self) -> &WordList {
        self.custom.as_deref().unwrap_or(&ACCEPTED)
    }

    /// The words that can be drawn.
    pub(crate) fn secrets(&self) -> &WordList {
        self.custom.as_deref().unwrap_or_else(|| &SECRETS)
    }

    /// The secrets before any was withdrawn. A seed picks among them by position, so they never change.
    pub(crate) fn frozen_secrets(&self) -> &WordList {
        self.custom.as_deref().unwrap_or(&FROZEN_SECRETS)
    }

    /// The secret for a word picked among the frozen ones.
    pub(crate) fn secret_for(&self, picked: Word) -> Word {
        if self.custom.is_some() { picked } else { withdrawn::replaced(picked) }
    }

    /// Whether a computer or the coach may bring up a word.
    pub(crate) fn may_offer(&self, word: &Word) -> bool {
        self.custom.is_some() || !withdrawn::is_unfit(word)
    }

    /// The guesses that the coach weighs: the words that it may offer, and the sorted `candidates`.
    pub(crate) fn advisable(&self, length: usize, first: u8, candidates: &[Word]) -> Vec<Word> {
        let words = self.accepted().starting(length, &[first]).iter();
        words.filter(|word| self.may_offer(word) || candidates.binary_search(word).is_ok()).collect()
    }
}

/// One block of lines for each length.
#[derive(Debug, Default)]
pub(crate) struct WordList([Cow<'static, [u8]>; 4]);

impl FromIterator<Word> for WordList {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        let mut words: Vec<Word> = words.into_iter().collect();
        words.sort_unstable();
        words.dedup();
        let mut list = Self::default();
        for word in words {
            let lines = list.0[word.letters().len() - LENGTHS.start()].to_mut();
            lines.extend(word.letters());
            lines.push(b'\n');
        }
        list
    }
}

impl WordList {
    /// The words of one length that start with `prefix`.
    pub fn starting(&self, length: usize, prefix: &[u8]) -> WordSlice<'_> {
        let all = WordSlice { lines: &self.0[length - LENGTHS.start()], length };
        let start = all.partition_point(|letters| &letters[..prefix.len()] < prefix);
        let end = all.partition_point(|letters| &letters[..prefix.len()] <= prefix);
        WordSlice { lines: &all.lines[start * (length + 1)..end * (length + 1)], length }
    }

    /// All the words, shortest first.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        LENGTHS.flat_map(|length| self.starting(length, b"").iter())
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.starting(word.letters().len(), word.letters()).len() > 0
    }
}

/// A slice of a list: consecutive words of one length.
#[derive(Clone, Copy)]
pub(crate) struct WordSlice<'a> {
    lines: &'a [u8],
    length: usize,
}

impl<'a> WordSlice<'a> {
    pub fn len(self) -> usize {
        self.lines.len() / (self.length + 1)
    }

    fn letters(self, index: usize) -> &'a [u8] {
        &self.lines[index * (self.length + 1)..][..self.length]
    }

    pub fn get(self, index: usize) -> Option<Word> {
        if index < self.len() { Word::from_letters(self.letters(index)) } else { None }
    }

    pub fn iter(self) -> impl Iterator<Item = Word> {
        (0..self.len()).filter_map(move |index| self.get(index))
    }

    /// The index of the first word that fails the test, by binary search.
    fn partition_point(self, test: impl Fn(&[u8]) -> bool) -> usize {
        let mut low = 0;
        let mut high = self.len();
        while low < high {
            let middle = low.midpoint(high);
            if test(self.letters(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(list: &WordList) -> Vec<Word> {
        list.words().collect()
    }

    #[test]
    fn the_embedded_lists_are_sorted_whole_and_nested() {
        for (list, count) in [(&ACCEPTED, 152_130), (&FROZEN_SECRETS, 6_105), (&SECRETS, 6_105)] {
            assert_eq!(words(list).len(), count);
            assert!(words(list).is_sorted_by(|a, b| a < b));
        }
        assert!(words(&SECRETS).iter().all(|secret| ACCEPTED.contains(secret)));
    }

    #[test]
    fn a_prefix_search_agrees_with_a_scan() {
        for prefix in ["a", "pou", "zz", "w", "abaisser"] {
            let scan = words(&ACCEPTED).into_iter().filter(|word| word.letters().len() == 8);
            let scan: Vec<_> = scan.filter(|word| word.letters().starts_with(prefix.as_bytes())).collect();
            assert_eq!(ACCEPTED.starting(8, prefix.as_bytes()).iter().collect::<Vec<_>>(), scan);
        }
    }
}
