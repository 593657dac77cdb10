//! The text of `rules` and `help` for morpion.

use super::text;
use crate::game::Colour;
use crate::games::morpion::Board;
use crate::text::{Locale, Text};

pub(crate) fn rules(Locale { lang, .. }: Locale) -> String {
    let rules = lang.pick(
        "But : aligner trois de ses symboles en ligne, en colonne ou en diagonale.\n\n\
         Règles : le joueur 1 a les X, le joueur 2 les O, et chacun marque à son tour une case libre. \
         Une victoire vaut 25 points ; une grille pleine est un match nul et ne rapporte rien. \
         Le premier à jouer est tiré au sort. Ensuite, le gagnant commence ; après un match nul, c'est l'autre joueur.",
        "Goal: get three of your symbols in a row, a column or a diagonal.\n\n\
         Rules: player 1 has X, player 2 has O, and each in turn marks a free cell. \
         A win is worth 25 points; a full grid is a draw and gives none. \
         The first starter is drawn at random. After that the winner starts; after a draw, the other player.",
    );
    rules.to_owned()
}

pub(crate) fn help(locale: Locale) -> String {
    let mut empty = Text::new();
    text::grid(&Board::new(Colour::First), &mut empty);
    let examples = locale.lang.pick(
        "Un coup : la lettre de la colonne, puis le numéro de la ligne. A1 est en haut à gauche, b2 au centre, C3 en \
         bas à droite.\n\n\
         vs=hard       contre l'ordinateur (hasard, facile, moyen, difficile)\n\
         hint, solve   un conseil, l'issue de la partie",
        "A move: the column's letter, then the row's number. A1 is at the top left, b2 in the centre, C3 at the \
         bottom right.\n\n\
         vs=hard       against the computer (random, easy, medium, hard)\n\
         hint, solve   a hint, the outcome of the game",
    );
    format!("{}\n\n{}\n{examples}", rules(locale), empty.as_str())
}
