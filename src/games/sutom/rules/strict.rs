//! The rule of `strict`: a guess must use every clue so far.

use crate::games::sutom::{Grid, Mark, Word};

/// A clue that a guess goes against. Places and guesses count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct IgnoredClue {
    pub guess: usize,
    pub letter: char,
    pub kind: Clue,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Clue {
    IsAt(usize),
    IsNotAt(usize),
    /// The secret has at least, or at most, so many of the letter.
    AtLeast(usize),
    AtMost(usize),
}

/// Gives the first clue that a word goes against, which is None if the word could be the secret.
pub(crate) fn ignored_clue(grid: &Grid, word: &Word) -> Option<IgnoredClue> {
    (1..).zip(grid.rows()).find_map(|(guess, (earlier, marks))| {
        let clue = |(place, ((letter, mark), &new)): (usize, ((u8, Mark), &u8))| {
            let copies = || earlier.with_marks(marks).filter(|&(other, _)| other == letter);
            let found = copies().filter(|&(_, mark)| mark != Mark::Absent).count();
            let used = word.letters().iter().filter(|&&other| other == letter).count();
            let kind = match mark {
                Mark::Placed if new != letter => Clue::IsAt(place),
                Mark::Absent if used > found => Clue::AtMost(found),
                Mark::Misplaced | Mark::Absent if new == letter => Clue::IsNotAt(place),
                Mark::Misplaced if used < found => Clue::AtLeast(found),
                _ => return None,
            };
            Some(IgnoredClue { guess, letter: char::from(letter.to_ascii_uppercase()), kind })
        };
        (1..).zip(earlier.with_marks(marks).zip(word.letters())).find_map(clue)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sutom::Dictionary;
    use crate::record::Stream;

    #[test]
    fn a_word_ignores_a_clue_exactly_when_it_cannot_be_the_secret() {
        let mut stream = Stream::for_deal(1);
        let mut word = || {
            Word::from_letters(&[0, 1, 2, 3, 4, 5].map(|at| b'a' + stream.below(1 + 2 * at.min(1)) as u8))
                .unwrap()
        };
        for _ in 0..20_000 {
            let [secret, guess, other] = [(); 3].map(|()| word());
            let mut grid = Grid::new(Dictionary::french(), 6, b'a');
            grid.add(guess, secret.mark(&guess));
            assert_eq!(
                ignored_clue(&grid, &other).is_none(),
                grid.allows(&other),
                "{secret} {guess} {other}"
            );
        }
    }
}
