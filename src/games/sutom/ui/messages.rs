//! The messages that refuse a guess. The three French ones must stay exactly as they are, misspellings included.

use super::text::{invitation, tries_left};
use crate::games::sutom::rules::assist::Contradiction;
use crate::games::sutom::rules::strict::{Clue, IgnoredClue};
use crate::games::sutom::{Grid, IllegalGuess};
use crate::syntax::{Refusal, refuse};
use crate::text::{Phrase, phrase};

pub(crate) fn illegal_guess(error: IllegalGuess, grid: &Grid) -> Refusal {
    let length = grid.length();
    let refusal = match error {
        IllegalGuess::Length => {
            let Phrase { fr, en } = Phrase::each(|lang| tries_left(grid.tries_left(), lang));
            refuse!(
                wrong_length,
                "Erreur: Le mot proposé doit être de {length} lettres. {fr}",
                "Error: The guess must have {length} letters. {en}"
            )
        }
        IllegalGuess::FirstLetter => refuse!(
            wrong_first_letter,
            "Erreur: Le mot proposé ne commence pas par la bonne lettre.",
            "Error: The guess does not start with the right letter."
        ),
        IllegalGuess::Unknown => refuse!(
            unknown_word,
            "Ce mot n'est pas dans le dictionnaire.",
            "This word is not in the dictionary."
        ),
        IllegalGuess::Over => return Refusal::round_is_over(),
    };
    reminded(refusal.verbatim(), grid)
}

/// The refusal, followed by the line that asks for a word.
pub(crate) fn reminded(refusal: Refusal, grid: &Grid) -> Refusal {
    refusal.remind(invitation(grid))
}

pub(crate) fn ignored_clue(clue: IgnoredClue, grid: &Grid) -> Refusal {
    let Phrase { fr, en } = clue_sentence(clue);
    let [fr, en] = [fr, en].map(|sentence| sentence[..1].to_lowercase() + &sentence[1..]);
    reminded(refuse!(ignored_clue, "{fr}", "{en}"), grid)
}

pub(crate) fn clue_sentence(IgnoredClue { guess, letter, kind }: IgnoredClue) -> Phrase {
    let Phrase { fr, en } = match kind {
        Clue::IsAt(place) => phrase!("la lettre {place} est un {letter}", "letter {place} is {letter}"),
        Clue::IsNotAt(place) => {
            phrase!("la lettre {place} n'est pas un {letter}", "letter {place} is not {letter}")
        }
        Clue::AtLeast(1) => phrase!("le mot a un {letter}", "the word has {letter} in it"),
        Clue::AtLeast(count) => phrase!("le mot a {count} {letter}", "the word has {letter} {count} times"),
        Clue::AtMost(0) => phrase!("le mot n'a pas de {letter}", "the word has no {letter}"),
        Clue::AtMost(1) => phrase!("le mot n'a qu'un {letter}", "the word has only one {letter}"),
        Clue::AtMost(count) => {
            phrase!("le mot n'a que {count} {letter}", "the word has {letter} only {count} times")
        }
    };
    phrase!("D'après l'essai {guess}, {fr}.", "By guess {guess}, {en}.")
}

pub(crate) fn contradiction(contradiction: Contradiction) -> Refusal {
    let Phrase { fr, en } = match contradiction {
        Contradiction::FirstNotRed => {
            phrase!("la première lettre est toujours rouge.", "the first letter is always red.")
        }
        Contradiction::YellowAfterBlue { letter } => phrase!(
            "un {letter} jaune ne peut pas suivre un {letter} bleu.",
            "a yellow {letter} cannot follow a blue {letter}."
        ),
        Contradiction::Is { place, letter, guess } => phrase!(
            "la lettre {place} est un {letter}, d'après l'essai {guess}.",
            "letter {place} is {letter}, by guess {guess}."
        ),
        Contradiction::IsNot { place, letter, guess } => phrase!(
            "la lettre {place} n'est pas un {letter}, d'après l'essai {guess}.",
            "letter {place} is not {letter}, by guess {guess}."
        ),
        Contradiction::Count { letter, guess, then, now } => phrase!(
            "l'essai {guess} trouve {then} {letter} dans le mot, et celui-ci {now}.",
            "guess {guess} finds {then} {letter} in the word, and this one {now}."
        ),
        Contradiction::NoWord => phrase!(
            "aucun mot du dictionnaire n'a ces marques.",
            "no word in the dictionary has these marks."
        ),
        Contradiction::NoWordWith(earlier) => phrase!(
            "aucun mot du dictionnaire n'a à la fois ces marques et celles de « {earlier} ».",
            "no word in the dictionary has both these marks and those of “{earlier}”."
        ),
        Contradiction::NoWordWithAll => phrase!(
            "aucun mot du dictionnaire n'a à la fois ces marques et toutes les précédentes.",
            "no word in the dictionary has both these marks and all the earlier ones."
        ),
    };
    refuse!(impossible_marks, "{fr}", "{en}")
}
