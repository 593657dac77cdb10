//! The words that the program does not bring up by itself. They are still valid guesses.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::games::sutom::Word;

/// Each line is a withdrawn secret and its stand-in.
const WITHDRAWN: &str = include_str!("../../../../dict/withdrawn.txt");
/// The words that never were secrets, slurs and obscenities among them.
const EXCLUDED: &str = include_str!("../../../../dict/excluded.txt");
/// The inflections of offensive words, and the offensive words that are too rare to be in either list.
const OFFENSIVE: &str = include_str!("../../../../dict/offensive.txt");

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Each withdrawn secret, with its stand-in.
pub(super) fn pairs() -> impl Iterator<Item = (Word, Word)> {
    entries(WITHDRAWN).filter_map(|line| {
        let (withdrawn, stand_in) = line.split_once(' ')?;
        Word::from_letters(withdrawn.as_bytes()).zip(Word::from_letters(stand_in.as_bytes()))
    })
}

/// The secret for a word that a seed or a day has picked. A withdrawn word gives way to its stand-in, and any other
/// word stays.
pub(crate) fn replaced(picked: Word) -> Word {
    pairs().find(|&(withdrawn, _)| withdrawn == picked).map_or(picked, |(_, stand_in)| stand_in)
}

pub(super) fn is_unfit(word: &Word) -> bool {
    static UNFIT: LazyLock<FxHashSet<Word>> = LazyLock::new(|| {
        let excluded = entries(EXCLUDED).chain(entries(OFFENSIVE)).filter_map(|word| word.parse().ok());
        pairs().map(|(withdrawn, _)| withdrawn).chain(excluded).collect()
    });
    UNFIT.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sutom::Dictionary;

    #[test]
    fn a_stand_in_is_a_new_secret_of_the_same_length_and_first_letter() {
        let french = Dictionary::french();
        assert_eq!(pairs().count(), entries(WITHDRAWN).count());
        for (withdrawn, stand_in) in pairs() {
            let shape = |word: Word| (word.letters().len(), word.letters()[0]);
            assert_eq!(shape(withdrawn), shape(stand_in));
            assert!(
                french.frozen_secrets().contains(&withdrawn) && !french.frozen_secrets().contains(&stand_in)
            );
            assert!(french.secrets().contains(&stand_in) && !french.secrets().contains(&withdrawn));
            assert!(french.accepts(&withdrawn) && !is_unfit(&stand_in), "{withdrawn}");
        }
    }
}
