//! The assistant's rule: marks from a grid played elsewhere are accepted only if some word could have them.

use crate::games::sutom::{Grid, Mark, Marks, Word};

/// The reason why no word can have the marks that were typed. Places and guesses count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Contradiction {
    FirstNotRed,
    /// Yellows go to the leftmost copies of a letter.
    YellowAfterBlue {
        letter: char,
    },
    /// An earlier guess has shown which letter is at that place.
    Is {
        place: usize,
        letter: char,
        guess: usize,
    },
    /// An earlier guess has shown that the letter is not at that place.
    IsNot {
        place: usize,
        letter: char,
        guess: usize,
    },
    /// An earlier guess has found another number of that letter.
    Count {
        letter: char,
        guess: usize,
        then: usize,
        now: usize,
    },
    /// The marks agree with each other, but no word of the dictionary has them.
    NoWord,
    NoWordWith(Word),
    NoWordWithAll,
}

type Row = (Word, Marks);

pub(super) fn check(grid: &Grid, guess: Word, marks: Marks) -> Result<(), Contradiction> {
    let words = grid.words(grid.dictionary().accepted());
    let fitting: Vec<Word> = words.filter(|secret| secret.mark(&guess) == marks).collect();
    // The other game's dictionary may have a secret that this one lacks, so a win needs no word from it.
    if fitting.iter().any(|word| grid.allows(word)) || (marks.is_win() && grid.allows(&guess)) {
        return Ok(());
    }
    let row = (guess, marks);
    check_alone(&row)?;
    for (number, earlier) in (1..).zip(grid.rows()) {
        check_places(earlier, number, &row)?;
        check_counts(earlier, number, &row)?;
    }
    if fitting.is_empty() {
        return Err(Contradiction::NoWord);
    }
    let rules_all_out = |(earlier, marks): &&Row| fitting.iter().all(|word| word.mark(earlier) != *marks);
    match grid.rows().iter().find(rules_all_out) {
        Some(&(earlier, _)) => Err(Contradiction::NoWordWith(earlier)),
        None => Err(Contradiction::NoWordWithAll),
    }
}

fn letters((word, marks): &Row) -> impl Iterator<Item = (char, Mark)> {
    word.with_marks(marks).map(|(letter, mark)| (char::from(letter.to_ascii_uppercase()), mark))
}

fn check_alone(row: &Row) -> Result<(), Contradiction> {
    for (place, (letter, mark)) in letters(row).enumerate() {
        if place == 0 && mark != Mark::Placed {
            return Err(Contradiction::FirstNotRed);
        }
        if mark == Mark::Misplaced && letters(row).take(place).any(|other| other == (letter, Mark::Absent)) {
            return Err(Contradiction::YellowAfterBlue { letter });
        }
    }
    Ok(())
}

fn check_places(earlier: &Row, guess: usize, row: &Row) -> Result<(), Contradiction> {
    for (place, ((letter, old_mark), (new_letter, new_mark))) in (1..).zip(letters(earlier).zip(letters(row)))
    {
        let is_same = letter == new_letter;
        let is_red = new_mark == Mark::Placed;
        if old_mark == Mark::Placed && is_red != is_same {
            return Err(Contradiction::Is { place, letter, guess });
        }
        if old_mark != Mark::Placed && is_red && is_same {
            return Err(Contradiction::IsNot { place, letter, guess });
        }
    }
    Ok(())
}

fn check_counts(earlier: &Row, guess: usize, row: &Row) -> Result<(), Contradiction> {
    for (letter, _) in letters(row) {
        let found =
            |row| letters(row).filter(|&(other, mark)| other == letter && mark != Mark::Absent).count();
        // A blue copy of the letter says that the secret has no more than were found.
        let is_exact = |row| letters(row).any(|other| other == (letter, Mark::Absent));
        let then = found(earlier);
        let now = found(row);
        if (is_exact(earlier) && now > then) || (is_exact(row) && then > now) {
            return Err(Contradiction::Count { letter, guess, then, now });
        }
    }
    Ok(())
}
