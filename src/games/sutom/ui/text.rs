//! SUTOM as text. The French lines of the dialogue must stay exactly as they are, misspellings included.

use super::board;
use crate::game::{Narrate, Scene, Status};
use crate::games::sutom::rules::daily;
use crate::games::sutom::rules::round::Marked;
use crate::games::sutom::{Grid, Mark, Standing, Sutom, TRIES};
use crate::text::{Lang, Phrase, Role, Text, joined, phrase, say, tr};

pub(crate) fn greeting(name: &str, lang: Lang) -> String {
    tr!(
        lang,
        "Bienvenue dans le jeu SUTOM {name} ! Voulez-vous connaitre les règles ? Tapez 'oui' ou 'non' pour passer directement au jeu !",
        "Welcome to SUTOM, {name}! Would you like to know the rules? Type 'yes', or 'no' to go straight to the game!"
    )
}

pub(super) fn tries_left(tries: usize, lang: Lang) -> String {
    let s = lang.plural(tries);
    let word = if tries == 1 { "try" } else { "tries" };
    tr!(lang, "Il vous reste {tries} essai{s}.", "You have {tries} {word} left.")
}

pub(crate) fn status(round: &Sutom, scene: &Scene) -> String {
    let (tries, lang, manner) = (round.grid().rows().len(), scene.lang(), scene.manner());
    match (round.grid().is_won(), round.answer()) {
        (true, _) => tr!(lang, "Trouvé en {tries}/{TRIES} !", "Found in {tries}/{TRIES}!"),
        (_, Some(secret)) => {
            tr!(lang, "Perdu{manner} ! Le mot était « {secret} ».", "Lost{manner}! The word was “{secret}”.")
        }
        _ if round.start.is_sealed && round.grid().is_over() => {
            tr!(lang, "Perdu ! Le mot sera dit à la fin.", "Lost! The word will be told at the end.")
        }
        _ if round.grid().is_given_up => tr!(lang, "Grille abandonnée.", "The grid is given up."),
        _ => tries_left(round.grid().tries_left(), lang),
    }
}

/// The day or the first letter, and the words found so far.
pub(super) fn caption(round: &Sutom, lang: Lang) -> String {
    let first = round.grid().first().to_ascii_uppercase();
    let length = round.grid().length();
    let word = match round.start.day.map(daily::number) {
        Some(number) => tr!(lang, "mot du jour n° {number}", "word of the day no. {number}"),
        None => tr!(lang, "{first} en {length} lettres", "{first}, {length} letters"),
    };
    match round.reached() {
        Standing { words: 0, .. } => word,
        Standing { found, words, .. } => format!("{word}, score {found}/{words}"),
    }
}

pub(super) fn invitation(grid: &Grid) -> Phrase {
    let length = grid.length();
    let first = grid.first();
    phrase!(
        "Proposez un mot à {length} lettres commençant par '{first}':",
        "Guess a word of {length} letters starting with '{first}':"
    )
}

/// The lines before the grid: the day, the place in the series, the word's length and the tries left.
pub(super) fn heading(round: &Sutom, out: &mut Text) {
    let grid = round.grid();
    if let Some(day) = round.start.day {
        let number = daily::number(day);
        say!(out, Strong: "Mot du jour n° {number} ({day})", "Word of the day no. {number} ({day})");
    }
    if let Some(length) = round.options.series {
        let number = round.earlier.words.saturating_add(1);
        say!(out, Strong: "Mot {number} sur {length}", "Word {number} of {length}");
    }
    if !grid.is_over() {
        let length = grid.length();
        let tries = tries_left(grid.tries_left(), out.lang());
        say!(
            out,
            "(!) Info : Le mot secret contient {length} lettres. {tries}",
            "(!) Info: The secret word has {length} letters. {tries}"
        );
    }
}

/// The line of a loss is fixed, so this one says if the grid was given up.
pub(super) fn concession(round: &Sutom, scene: &Scene, out: &mut Text) {
    if round.grid().is_given_up && round.answer().is_some() {
        let manner = scene.manner();
        say!(out, "Grille perdue{manner}.", "The grid is lost{manner}.");
    }
}

/// The lines after the grid: the request for a word, or how the round has ended.
pub(super) fn footer(round: &Sutom, out: &mut Text) {
    let grid = round.grid();
    if round.options.is_assist && grid.rows().is_empty() {
        say!(
            out,
            "Après chaque mot, tapez ses marques : R (rouge), J (jaune), B (bleu). « hint » vous conseille.",
            "After each word, type its marks: R (red), J (yellow), B (blue). “hint” advises you."
        );
    }
    if grid.is_over() {
        conclusion(round, out)
    } else {
        out.line(Role::Plain, invitation(grid).get(out.lang()))
    }
}

pub(crate) fn ending(round: &Sutom, out: &mut Text) {
    let tries = round.grid().rows().len();
    match round.answer() {
        Some(secret) if round.grid().is_won() => say!(
            out,
            Success: "Vous avez trouvé le mot secret en {tries} essai(s) ! Le mot était : {secret}",
            "You found the secret word in {tries} guess(es)! The word was: {secret}"
        ),
        Some(secret) => {
            say!(out, Strong: "Perdu ! Le mot secret était: {secret}.", "You lost! The secret word was: {secret}.")
        }
        None if round.grid().is_given_up && round.start.is_sealed => {
            say!(out, Strong: "Perdu ! Le mot sera dit à la fin.", "Lost! The word will be told at the end.")
        }
        None if round.grid().is_given_up => say!(out, Strong: "Grille abandonnée.", "The grid is given up."),
        None if round.grid().is_over() => {
            say!(out, Strong: "Perdu ! Les essais sont épuisés.", "You lost! The tries are used up.")
        }
        None => {}
    }
}

pub(crate) fn prompt(round: &Sutom, out: &mut Text) {
    if !round.grid().is_over() {
        board::draw(round.grid(), out);
        return out.line(Role::Plain, invitation(round.grid()).get(out.lang()));
    }
    if out.viewport().is_some() {
        // The word of the day's emoji are there to be copied. They come first, so that the grid stays in sight.
        if round.start.day.is_some() {
            emoji(round, out);
        }
        board::draw(round.grid(), out);
    }
    conclusion(round, out);
}

fn emoji(round: &Sutom, out: &mut Text) {
    board::emoji(round).lines().for_each(|line| out.line(Role::Plain, line));
}

fn conclusion(round: &Sutom, out: &mut Text) {
    ending(round, out);
    if out.viewport().is_none() {
        emoji(round, out);
    }
    series(round, out);
}

fn series(round: &Sutom, out: &mut Text) {
    let Standing { found, words, tries } = round.reached();
    let lang = out.lang();
    let Some(length) = round.options.series else { return };
    let title = if round.ends_series() {
        lang.pick("Série terminée", "Series over").to_owned()
    } else {
        tr!(lang, "Série ({words}/{length})", "Series ({words}/{length})")
    };
    let s = lang.plural(found);
    let many = lang.plural(tries);
    say!(
        out,
        Strong: "{title} : {found} mot{s} trouvé{s} sur {words}, {tries} essai{many} au total.",
        "{title}: {found} word{s} found of {words}; tries in all: {tries}."
    );
}

pub(crate) fn scores(round: &Sutom, scene: &Scene, out: &mut Text) {
    let scores = round.scores();
    let tally = scene.seats.tally(&scores, out.lang());
    say!(out, "Mots trouvés — {tally}", "Words found — {tally}");
    series(round, out);
}

impl Narrate for Marked {
    /// Echoes the guess, and spells out its colours unless it ended the game.
    fn narrate(&self, _: &Scene, out: &mut Text) {
        let Self { word, marks, .. } = self;
        let letters = || word.with_marks(marks).map(|(letter, mark)| (char::from(letter), mark));
        for (letter, mark) in letters() {
            out.paint(board::role(mark), letter.encode_utf8(&mut [0; 4]));
        }
        out.end_line();
        if marks.is_win() || self.tries_left == 0 {
            return;
        }
        let red: String = letters().map(|(c, mark)| if mark == Mark::Placed { c } else { '_' }).collect();
        let list =
            |wanted| joined(letters().filter(|&(_, m)| m == wanted).map(|(c, _)| format!("'{c}'")), ", ");
        let yellow = list(Mark::Misplaced);
        let blue = list(Mark::Absent);
        let tries = tries_left(self.tries_left, out.lang());
        say!(
            out,
            "Résultat de votre proposition:\nRouge : {red}\nJaune : [{yellow}]\nBleu : [{blue}]\n{tries}",
            "Result of your guess:\nRed: {red}\nYellow: [{yellow}]\nBlue: [{blue}]\n{tries}"
        );
    }
}
