//! SUTOM as text. The French lines of the dialogue are fixed to the letter, their spelling included.

use super::board;
use crate::game::{Game, Seats};
use crate::games::sutom::rules::daily;
use crate::games::sutom::{Grid, IllegalGuess, Mark, Marks, Standing, Sutom, TRIES, Word};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Phrase, Role, Text, joined, phrase, say, tr};

pub(crate) fn greeting(name: &str, lang: Lang) -> String {
    tr!(
        lang,
        "Bienvenue dans le jeu SUTOM {name} ! Voulez-vous connaitre les règles ? Tapez 'oui' ou 'non' pour passer directement au jeu !",
        "Welcome to SUTOM, {name}! Would you like to know the rules? Type 'yes', or 'no' to go straight to the game!"
    )
}

fn tries_left(grid: &Grid, lang: Lang) -> String {
    let (tries, s) = (grid.tries_left(), lang.plural(grid.tries_left()));
    let word = if tries == 1 { "try" } else { "tries" };
    tr!(lang, "Il vous reste {tries} essai{s}.", "You have {tries} {word} left.")
}

pub(crate) fn status(round: &Sutom, lang: Lang) -> String {
    let tries = round.grid.rows().len();
    match (round.grid.is_won(), round.answer()) {
        (true, _) => tr!(lang, "Trouvé en {tries}/{TRIES} !", "Found in {tries}/{TRIES}!"),
        (_, Some(secret)) => {
            tr!(lang, "Perdu ! Le mot était « {secret} ».", "Lost! The word was “{secret}”.")
        }
        _ => tries_left(&round.grid, lang),
    }
}

fn invitation(grid: &Grid) -> Phrase {
    let (length, first) = (grid.length(), grid.first());
    phrase!(
        "Proposez un mot à {length} lettres commençant par '{first}':",
        "Guess a word of {length} letters starting with '{first}':"
    )
}

pub(crate) fn show(round: &Sutom, with_board: bool, out: &mut Text) {
    let grid = &round.grid;
    if let Some(day) = round.start.day {
        let number = daily::number(day);
        say!(out, Strong: "Mot du jour n° {number} ({day})", "Word of the day no. {number} ({day})");
    }
    if let Some(length) = round.options.series {
        let number = round.earlier.words.saturating_add(1);
        say!(out, Strong: "Mot {number} sur {length}", "Word {number} of {length}");
    }
    if !grid.is_over() {
        let (length, tries) = (grid.length(), tries_left(grid, out.lang()));
        say!(
            out,
            "(!) Info : Le mot secret contient {length} lettres. {tries}",
            "(!) Info: The secret word has {length} letters. {tries}"
        );
    }
    if with_board {
        board::draw(grid, out);
    }
    if round.options.is_assist && grid.rows().is_empty() {
        say!(
            out,
            "Après chaque mot, tapez ses marques : R (rouge), J (jaune), B (bleu). « hint » vous conseille.",
            "After each word, type its marks: R (red), J (yellow), B (blue). “hint” advises you."
        );
    }
    if grid.is_over() { prompt(round, out) } else { out.line(Role::Plain, invitation(grid).get(out.lang())) }
}

pub(crate) fn ending(round: &Sutom, out: &mut Text) {
    let tries = round.grid.rows().len();
    match round.answer() {
        Some(secret) if round.grid.is_won() => say!(
            out,
            Success: "Vous avez trouvé le mot secret en {tries} essai(s) ! Le mot était : {secret}",
            "You found the secret word in {tries} guess(es)! The word was: {secret}"
        ),
        Some(secret) => {
            say!(out, Strong: "Perdu ! Le mot secret était: {secret}.", "You lost! The secret word was: {secret}.")
        }
        None if round.grid.is_over() => {
            say!(out, Strong: "Perdu ! Les essais sont épuisés.", "You lost! The tries are used up.")
        }
        None => {}
    }
}

pub(crate) fn prompt(round: &Sutom, out: &mut Text) {
    if !round.grid.is_over() {
        board::draw(&round.grid, out);
        return out.line(Role::Plain, invitation(&round.grid).get(out.lang()));
    }
    ending(round, out);
    board::emoji(round).lines().for_each(|line| out.line(Role::Plain, line));
    series(round, out);
}

fn series(round: &Sutom, out: &mut Text) {
    let (Standing { found, words, tries }, lang) = (round.reached(), out.lang());
    let Some(length) = round.options.series else { return };
    let title = if round.ends_series() {
        lang.pick("Série terminée", "Series over").to_owned()
    } else {
        tr!(lang, "Série ({words}/{length})", "Series ({words}/{length})")
    };
    let (s, many) = (lang.plural(found), lang.plural(tries));
    say!(
        out,
        Strong: "{title} : {found} mot{s} trouvé{s} sur {words}, {tries} essai{many} au total.",
        "{title}: {found} word{s} found of {words}; tries in all: {tries}."
    );
}

pub(crate) fn scores(round: &Sutom, table: &Seats, out: &mut Text) {
    let tally = table.tally(&round.scores(), out.lang());
    say!(out, "Mots trouvés — {tally}", "Words found — {tally}");
    series(round, out);
}

fn letters<'a>(word: &'a Word, marks: &'a Marks) -> impl Iterator<Item = (char, Mark)> + 'a {
    word.letters().iter().map(|&letter| char::from(letter)).zip(marks.as_slice().iter().copied())
}

fn coloured(word: &Word, marks: &Marks, out: &mut Text) {
    for (letter, mark) in letters(word, marks) {
        out.paint(board::role(mark), letter.encode_utf8(&mut [0; 4]));
    }
}

/// Echoes the last guess, and spells out its colours unless it ended the game.
pub(crate) fn last_guess(grid: &Grid, out: &mut Text) {
    let Some((word, marks)) = grid.rows().last() else { return };
    coloured(word, marks, out);
    out.end_line();
    if grid.is_over() {
        return;
    }
    let red: String =
        letters(word, marks).map(|(c, mark)| if mark == Mark::Placed { c } else { '_' }).collect();
    let list = |wanted| {
        joined(letters(word, marks).filter(|&(_, m)| m == wanted).map(|(c, _)| format!("'{c}'")), ", ")
    };
    let (yellow, blue, tries) = (list(Mark::Misplaced), list(Mark::Absent), tries_left(grid, out.lang()));
    say!(
        out,
        "Résultat de votre proposition:\nRouge : {red}\nJaune : [{yellow}]\nBleu : [{blue}]\n{tries}",
        "Result of your guess:\nRed: {red}\nYellow: [{yellow}]\nBlue: [{blue}]\n{tries}"
    );
}

pub(crate) fn refusal(error: IllegalGuess, grid: &Grid) -> Refusal {
    let length = grid.length();
    let reason = match error {
        IllegalGuess::Length => {
            let Phrase { fr, en } = Phrase::each(|lang| tries_left(grid, lang));
            phrase!(
                "Erreur: Le mot proposé doit être de {length} lettres. {fr}",
                "Error: The guess must have {length} letters. {en}"
            )
        }
        IllegalGuess::FirstLetter => phrase!(
            "Erreur: Le mot proposé ne commence pas par la bonne lettre.",
            "Error: The guess does not start with the right letter."
        ),
        IllegalGuess::Unknown => {
            phrase!("Ce mot n'est pas dans le dictionnaire.", "This word is not in the dictionary.")
        }
        IllegalGuess::Over => return Refusal::round_is_over(),
    };
    reminded(Refusal::verbatim(reason), grid)
}

pub(crate) fn reminded(refusal: Refusal, grid: &Grid) -> Refusal {
    refusal.remind(invitation(grid))
}

pub(crate) fn no_word_fits() -> Refusal {
    refuse!("aucun mot du dictionnaire ne convient.", "no word in the dictionary fits.")
}
