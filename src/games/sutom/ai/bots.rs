//! `@random`, `@easy` and `@medium`, which do not search. A seed must give the same guesses in every release,
//! but for a word that is withdrawn.

use crate::games::sutom::rules::dictionary::WordList;
use crate::games::sutom::{Grid, Mark, Marks, Word};
use crate::record::Stream;

/// A random word of a list, among those of the grid's length and first letter that pass a test.
fn pick_from(
    list: &WordList,
    grid: &Grid,
    stream: &mut Stream,
    fits: impl Fn(&Word) -> bool,
) -> Option<Word> {
    let may_offer = |word: &Word| grid.dictionary().may_offer(word);
    let mut words: Vec<Word> =
        grid.words(list).filter(|word| fits(word) && (!grid.is_strict || grid.allows(word))).collect();
    // The first draw is among all the words, so that a seed keeps every guess that is fit to be shown.
    stream.pick(&words).filter(may_offer).or_else(|| {
        words.retain(may_offer);
        stream.pick(&words)
    })
}

/// A common word if one fits, or else any accepted word that does.
fn pick_common_first(grid: &Grid, stream: &mut Stream, fits: impl Fn(&Word) -> bool) -> Option<Word> {
    let dictionary = grid.dictionary();
    pick_from(dictionary.frozen_secrets(), grid, stream, &fits)
        .or_else(|| pick_from(dictionary.accepted(), grid, stream, &fits))
}

/// Any word that would be accepted.
pub(crate) fn random(grid: &Grid, stream: &mut Stream) -> Option<Word> {
    pick_from(grid.dictionary().accepted(), grid, stream, |_| true)
}

/// A new word that keeps the red letters in place. It ignores the yellow and blue marks.
pub(crate) fn easy(grid: &Grid, stream: &mut Stream) -> Option<Word> {
    pick_common_first(grid, stream, |word| {
        grid.rows().iter().all(|(guess, marks)| guess != word && keeps_red_letters(word, guess, marks))
    })
}

fn keeps_red_letters(word: &Word, guess: &Word, marks: &Marks) -> bool {
    guess.with_marks(marks).zip(word.letters()).all(|((old, mark), &new)| mark != Mark::Placed || old == new)
}

/// A word that could be the secret.
pub(crate) fn medium(grid: &Grid, stream: &mut Stream) -> Option<Word> {
    pick_common_first(grid, stream, |word| grid.allows(word))
}
