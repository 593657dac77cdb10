//! The assistant for a grid played elsewhere: reading its marks, and telling which of them clash.

use super::{Grid, Mark, Marks, Word};
use crate::syntax::{Refusal, Token, refuse, span};

/// `RJBBJBBR`, or the same in emoji, in one word or several.
pub(super) fn parse_marks(words: &[Token]) -> Option<Vec<Mark>> {
    let mark = |sign| match sign {
        'r' | '🟥' | '🔴' => Some(Mark::Placed),
        'j' | 'y' | '🟡' | '🟨' => Some(Mark::Misplaced),
        'b' | '🟦' | '🔵' => Some(Mark::Absent),
        _ => None,
    };
    words.iter().flat_map(|word| word.folded.chars()).map(mark).collect()
}

pub(super) fn read_marks(guess: Word, words: &[Token]) -> Result<Marks, Refusal> {
    let length = guess.letters().len();
    let marks = parse_marks(words).filter(|marks| marks.len() == length).and_then(|marks| Marks::new(&marks));
    marks.ok_or_else(|| {
        let refusal = refuse!(
            "il faut {length} marques après le mot : R (rouge), J (jaune), B (bleu), ou 🟥🟡🟦.",
            "the word needs {length} marks after it: R (red), J (yellow), B (blue), or 🟥🟡🟦."
        );
        if words.is_empty() { refusal } else { refusal.at(span(words)) }
            .example(&format!("guess {guess} {}", &"RJBBJBBRB"[..length]))
    })
}

/// Refuses marks that no word fits, with the reason.
pub(super) fn check(grid: &Grid, guess: Word, marks: Marks) -> Result<(), Refusal> {
    let fits = |secret: &Word| secret.mark(&guess) == marks;
    let alone = Vec::from_iter(grid.words(grid.dictionary().accepted()).filter(fits));
    // The other game's dictionary may have a secret that this one lacks.
    if alone.iter().chain(Some(&guess).filter(|_| marks.is_win())).any(|word| grid.allows(word)) {
        return Ok(());
    }
    let row = (guess, marks);
    let with_an_earlier = (1..).zip(grid.rows()).find_map(|(number, earlier)| clash(earlier, number, &row));
    Err(in_itself(&row).or(with_an_earlier).unwrap_or_else(|| {
        let excludes = |(earlier, marks): &&(Word, Marks)| {
            !alone.is_empty() && alone.iter().all(|word| word.mark(earlier) != *marks)
        };
        match grid.rows().iter().find(excludes) {
            Some((earlier, _)) => refuse!(
                "aucun mot du dictionnaire n'a à la fois ces marques et celles de « {earlier} ».",
                "no word in the dictionary has both these marks and those of “{earlier}”."
            ),
            None if alone.is_empty() => refuse!(
                "aucun mot du dictionnaire n'a ces marques.",
                "no word in the dictionary has these marks."
            ),
            None => refuse!(
                "aucun mot du dictionnaire n'a à la fois ces marques et toutes les précédentes.",
                "no word in the dictionary has both these marks and all the earlier ones."
            ),
        }
    }))
}

type Row = (Word, Marks);

fn letters((word, marks): &Row) -> impl Iterator<Item = (char, Mark)> {
    word.letters()
        .iter()
        .map(|&letter| char::from(letter.to_ascii_uppercase()))
        .zip(marks.as_slice().iter().copied())
}

fn in_itself(row: &Row) -> Option<Refusal> {
    if row.1.as_slice()[0] != Mark::Placed {
        return Some(refuse!("la première lettre est toujours rouge.", "the first letter is always red."));
    }
    let follows_blue = |&(place, (letter, mark)): &(usize, (char, Mark))| {
        mark == Mark::Misplaced && letters(row).take(place).any(|other| other == (letter, Mark::Absent))
    };
    let (_, (letter, _)) = letters(row).enumerate().find(follows_blue)?;
    Some(refuse!(
        "un {letter} jaune ne peut pas suivre un {letter} bleu.",
        "a yellow {letter} cannot follow a blue {letter}."
    ))
}

fn clash(earlier: &Row, number: usize, row: &Row) -> Option<Refusal> {
    for (place, ((old, was), (new, is))) in (1..).zip(letters(earlier).zip(letters(row))) {
        match (was == Mark::Placed, is == Mark::Placed) {
            (true, is_red) if is_red != (old == new) => {
                return Some(refuse!(
                    "la lettre {place} est un {old}, d'après l'essai {number}.",
                    "letter {place} is {old}, by guess {number}."
                ));
            }
            (false, true) if old == new => {
                return Some(refuse!(
                    "la lettre {place} n'est pas un {old}, d'après l'essai {number}.",
                    "letter {place} is not {old}, by guess {number}."
                ));
            }
            _ => {}
        }
    }
    let found =
        |row, letter| letters(row).filter(|&(other, mark)| other == letter && mark != Mark::Absent).count();
    let is_all = |row, letter| letters(row).any(|other| other == (letter, Mark::Absent));
    let exceeds = |more, fewer, letter| is_all(fewer, letter) && found(more, letter) > found(fewer, letter);
    let (letter, _) =
        letters(row).find(|&(letter, _)| exceeds(row, earlier, letter) || exceeds(earlier, row, letter))?;
    let (then, now) = (found(earlier, letter), found(row, letter));
    Some(refuse!(
        "l'essai {number} trouve {then} {letter} dans le mot, et celui-ci {now}.",
        "guess {number} finds {then} {letter} in the word, and this one {now}."
    ))
}
