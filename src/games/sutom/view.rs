//! SUTOM as text. The French lines of the dialogue are fixed to the letter, their spelling included.

use super::{Grid, IllegalGuess, Mark, Marks, Puzzle, Word};
use crate::language::Refusal;
use crate::text::{Lang, Phrase, Role, Text, joined, phrase, say, tr};

pub(super) fn greeting(name: &str, lang: Lang) -> String {
    tr!(
        lang,
        "Bienvenue dans le jeu SUTOM {name} ! Voulez-vous connaitre les règles ? Tapez 'oui' ou 'non' pour passer directement au jeu !",
        "Welcome to SUTOM, {name}! Would you like to know the rules? Type 'yes', or 'no' to go straight to the game!"
    )
}

pub(super) fn tries_left(grid: &Grid, lang: Lang) -> String {
    let (tries, s) = (grid.tries_left(), lang.plural(grid.tries_left()));
    let word = if tries == 1 { "try" } else { "tries" };
    tr!(lang, "Il vous reste {tries} essai{s}.", "You have {tries} {word} left.")
}

fn invitation(grid: &Grid) -> Phrase {
    let (length, first) = (grid.length(), grid.first());
    phrase!(
        "Proposez un mot à {length} lettres commençant par '{first}':",
        "Guess a word of {length} letters starting with '{first}':"
    )
}

pub(super) fn show(puzzle: &Puzzle, out: &mut Text) {
    let grid = puzzle.grid();
    if !grid.is_over() {
        let (length, tries) = (grid.length(), tries_left(grid, out.lang()));
        say!(
            out,
            "(!) Info : Le mot secret contient {length} lettres. {tries}",
            "(!) Info: The secret word has {length} letters. {tries}"
        );
    }
    for (word, marks) in grid.rows() {
        coloured(word, marks, out);
        out.spaces(2).line(Role::Plain, &marks.to_string());
    }
    prompt(puzzle, out);
}

pub(super) fn step(puzzle: &Puzzle, out: &mut Text) {
    let grid = puzzle.grid();
    for (number, (word, marks)) in (1..).zip(grid.rows()) {
        out.put(&format!("{number}. "));
        coloured(word, marks, out);
        out.spaces(2).line(Role::Plain, &marks.to_string());
    }
    if grid.is_over() {
        prompt(puzzle, out);
    } else {
        out.spaces(3)
            .line(Role::Plain, &grid.placed().iter().map(|letter| letter.unwrap_or('_')).collect::<String>());
    }
}

pub(super) fn prompt(puzzle: &Puzzle, out: &mut Text) {
    let (grid, secret) = (puzzle.grid(), puzzle.secret());
    let tries = grid.rows().len();
    if grid.is_won() {
        say!(
            out,
            Success: "Vous avez trouvé le mot secret en {tries} essai(s) ! Le mot était : {secret}",
            "You found the secret word in {tries} guess(es)! The word was: {secret}"
        );
    } else if grid.is_over() {
        say!(out, Strong: "Perdu ! Le mot secret était: {secret}.", "You lost! The secret word was: {secret}.");
    } else {
        out.line(Role::Plain, invitation(grid).get(out.lang()));
    }
}

fn role(mark: Mark) -> Role {
    match mark {
        Mark::Placed => Role::Placed,
        Mark::Misplaced => Role::Misplaced,
        Mark::Absent => Role::Absent,
    }
}

fn letters<'a>(word: &'a Word, marks: &'a Marks) -> impl Iterator<Item = (char, Mark)> + 'a {
    word.letters().iter().map(|&letter| char::from(letter)).zip(marks.as_slice().iter().copied())
}

fn coloured(word: &Word, marks: &Marks, out: &mut Text) {
    for (letter, mark) in letters(word, marks) {
        out.paint(role(mark), letter.encode_utf8(&mut [0; 4]));
    }
}

/// Echoes the last guess, and spells out its colours unless it ended the game.
pub(super) fn last_guess(grid: &Grid, out: &mut Text) {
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

pub(super) fn refusal(error: IllegalGuess, grid: &Grid) -> Refusal {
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

pub(super) fn reminded(refusal: Refusal, grid: &Grid) -> Refusal {
    refusal.remind(invitation(grid))
}

pub(super) fn tagline(lang: Lang) -> &'static str {
    lang.pick(
        "un mot de 6 à 9 lettres à trouver en 6 essais",
        "find a French word of 6 to 9 letters in 6 tries",
    )
}

fn rules_page(lang: Lang) -> &'static str {
    lang.pick(
        "Vous avez 6 essais pour trouver un mot de 6 à 9 lettres, dont la première est donnée. \
         Chaque proposition a la même longueur et la même première lettre, et se trouve dans le dictionnaire : \
         pas de noms propres. Les accents ne comptent pas.\n  \
         Rouge : la lettre est bien placée.\n  \
         Jaune : la lettre est ailleurs dans le mot.\n  \
         Bleu : la lettre n'est pas dans le mot, ou pas autant de fois.",
        "You have 6 tries to find a French word of 6 to 9 letters, whose first letter is given. \
         Each guess has the same length and first letter, and is in the dictionary: \
         no proper nouns. Accents do not count.\n  \
         Red: the letter is in its place.\n  \
         Yellow: the letter is elsewhere in the word.\n  \
         Blue: the letter is not in the word, or not that many times.",
    )
}

pub(super) fn rules(out: &mut Text) {
    out.say(Role::Plain, rules_page(out.lang()));
}

pub(super) fn help(out: &mut Text) {
    let lang = out.lang();
    let usage = lang.pick(
        "poubelle, guess poubelle   proposer un mot\n\
         hint                       un conseil\n\n\
         Options de « play sutom » :\n  \
         length=8        la longueur du mot\n  \
         letter=p        sa première lettre\n  \
         word=poubelle   choisir le mot secret\n  \
         dict=mots.txt   votre propre liste, un mot par ligne",
        "poubelle, guess poubelle   guess a word\n\
         hint                       a hint\n\n\
         Options of “play sutom”:\n  \
         length=8        the word's length\n  \
         letter=p        its first letter\n  \
         word=poubelle   choose the secret\n  \
         dict=words.txt  your own list, one word a line",
    );
    let title = lang.pick("aide pour le jeu du SUTOM", "help for the game of SUTOM");
    out.frame(title, &format!("{}\n\n{usage}", rules_page(lang)));
}
