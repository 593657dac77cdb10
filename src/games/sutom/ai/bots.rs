//! The computers that do not search. A seed keeps their guesses for good.

use crate::games::sutom::rules::dictionary::List;
use crate::games::sutom::{Grid, Mark, Word};
use crate::record::Stream;

fn any(list: &List, grid: &Grid, stream: &mut Stream, fits: impl Fn(&Word) -> bool) -> Option<Word> {
    let words: Vec<Word> = grid.words(list).filter(fits).collect();
    stream.pick(&words)
}

/// A well-known word if one fits, else any accepted one.
fn familiar(grid: &Grid, stream: &mut Stream, fits: impl Fn(&Word) -> bool) -> Option<Word> {
    let dictionary = grid.dictionary();
    any(dictionary.secrets(), grid, stream, &fits).or_else(|| any(dictionary.accepted(), grid, stream, &fits))
}

/// Any word that would be accepted.
pub(crate) fn random(grid: &Grid, stream: &mut Stream) -> Option<Word> {
    any(grid.dictionary().accepted(), grid, stream, |_| true)
}

/// A new word that keeps the red letters. It makes nothing of yellow and blue.
pub(crate) fn easy(grid: &Grid, stream: &mut Stream) -> Option<Word> {
    familiar(grid, stream, |word| {
        grid.rows().iter().all(|(guess, marks)| {
            let mut places = marks.as_slice().iter().zip(guess.letters()).zip(word.letters());
            guess != word && places.all(|((&mark, old), new)| mark != Mark::Placed || old == new)
        })
    })
}

/// A word that could be the secret.
pub(crate) fn medium(grid: &Grid, stream: &mut Stream) -> Option<Word> {
    familiar(grid, stream, |word| grid.allows(word))
}
