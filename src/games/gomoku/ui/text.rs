//! Five in a row as text.

use super::window::{Window, symbol};
use crate::game::{Game, Seats, Side};
use crate::games::gomoku::rules::point::{column_name, row_name};
use crate::games::gomoku::{Area, Gomoku, IllegalMove, Point};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Role, Text, phrase, say, tr};

/// Who is to play, or how the manche has ended.
pub(crate) fn status(manche: &Gomoku, table: &Seats, lang: Lang) -> String {
    let who = |side: Side| format!("{} ({})", table.name(side.index(), lang), symbol(side).0);
    let (score, format, count) = (manche.score(), manche.options.format, manche.sheet.moves().len());
    match (manche.turn().map(Side::of_seat).map(who), manche.sheet.winner().map(who)) {
        (Some(name), _) => tr!(lang, "Au tour de {name}", "{name} to play"),
        (_, Some(name)) if score.match_winner(format).is_some() => {
            tr!(
                lang,
                "{name} gagne la manche, le set et le match !",
                "{name} wins the manche, the set and the match!"
            )
        }
        (_, Some(name)) if score.set_winner(format).is_some() => {
            tr!(lang, "{name} gagne la manche et le set !", "{name} wins the manche and the set!")
        }
        (_, Some(name)) => tr!(lang, "{name} gagne la manche !", "{name} wins the manche!"),
        (None, None) => tr!(lang, "Manche nulle après {count} coups.", "A drawn manche after {count} moves."),
    }
}

pub(crate) fn show(manche: &Gomoku, window: Window, table: &Seats, out: &mut Text) {
    let (turn, status, score) =
        (manche.turn().map(Side::of_seat), status(manche, table, out.lang()), manche.score());
    let ([a, b], [c, d]) = (score.manches, score.streaks);
    match turn {
        Some(_) => out.say(Role::Plain, format_args!("{status} — manches {a}-{b}, sets {c}-{d}")),
        None => out.say(Side::status_role(turn, manche.sheet.winner()), status),
    }
    window.draw(&manche.sheet, &Default::default(), out);
    if turn.is_none() {
        scores(manche, table, out);
    }
}

pub(crate) fn step(manche: &Gomoku, window: Window, table: &Seats, out: &mut Text) {
    let (sheet, status) = (&manche.sheet, status(manche, table, out.lang()));
    match (sheet.moves().last(), sheet.winning_line()) {
        (Some(last), Some((from, to))) => {
            out.say(Role::Success, format_args!("{last}. {status} ({from} → {to})"))
        }
        (Some(last), None) => out.say(Role::Plain, format_args!("{last}. {status}")),
        (None, _) => out.say(Role::Plain, status),
    }
    window.draw_numbered(sheet, out);
}

pub(crate) fn scores(manche: &Gomoku, table: &Seats, out: &mut Text) {
    let (score, format, lang) = (manche.score(), manche.options.format, out.lang());
    let ([a, b], [c, d]) = (score.manches, score.streaks);
    let (first, second, manches, sets) =
        (table.name(0, lang), table.name(1, lang), format.manches, format.sets);
    say!(
        out,
        "{first} – {second} : manches {a}-{b} (sur {manches}), sets d'affilée {c}-{d} (sur {sets}).",
        "{first} – {second}: manches {a}-{b} (of {manches}), sets in a row {c}-{d} (of {sets})."
    );
}

pub(crate) fn refusal(error: IllegalMove, point: Point, sheet: Area) -> Refusal {
    match error {
        IllegalMove::Taken => refuse!("le point {point} est déjà pris.", "the point {point} is taken."),
        IllegalMove::OffSheet => {
            let (left, right) = (column_name(sheet.min.x), column_name(sheet.max.x));
            let (top, bottom) = (row_name(sheet.min.y), row_name(sheet.max.y));
            refuse!("ce point est hors de la feuille.", "that point is off the sheet.").advise(phrase!(
                "Les colonnes vont de {left} à {right}, les lignes de {top} à {bottom}.",
                "Columns run from {left} to {right}, rows from {top} to {bottom}."
            ))
        }
        IllegalMove::Over => Refusal::round_is_over(),
    }
}

pub(crate) fn tagline(lang: Lang) -> &'static str {
    lang.pick("cinq en ligne, sur une feuille qui grandit", "five in a row, on a sheet that grows")
}

fn rules_page(lang: Lang) -> &'static str {
    lang.pick(
        "Chacun à son tour marque une intersection : le joueur 1 d'un point (●), le joueur 2 d'une croix (X). \
         Cinq marques alignées ou plus, en ligne, en colonne ou en diagonale, gagnent la manche. \
         Un coup sur l'une des deux lignes d'un bord agrandit la feuille de trois lignes de ce côté.\n\
         Trois manches font un set. Cinq sets d'affilée gagnent le match : perdre un set remet la série à zéro.",
        "Each in turn marks an intersection: player 1 with a dot (●), player 2 with a cross (X). \
         Five or more marks in a row, a column or a diagonal win the manche. \
         A move on either of a side's two outer lines adds three lines to the sheet on that side.\n\
         Three manches make a set. Five sets in a row win the match: losing a set puts the streak back to zero.",
    )
}

pub(crate) fn rules(out: &mut Text) {
    out.say(Role::Plain, rules_page(out.lang()));
}

pub(crate) fn help(out: &mut Text) {
    let lang = out.lang();
    let usage = lang.pick(
        "H8, -A3, B-2   un coup : la colonne (… -B -A A B …), puis la ligne\n\
         show H8        voir la feuille autour d'un point\n\
         hint           un conseil, et sa raison\n\
         solve          chercher un gain forcé\n\
         analyse        les gains forcés manqués ou offerts\n\n\
         Options de « play gomoku » :\n  \
         vs=hard      contre l'ordinateur (random, easy, medium, hard)\n  \
         size=14x14   en carreaux : 10x10, 12x12, 14x14 ou 20x10\n  \
         grow=no      la feuille ne grandit pas\n  \
         manches=3    les manches d'un set\n  \
         sets=5       les sets d'affilée du match",
        "H8, -A3, B-2   a move: the column (… -B -A A B …), then the row\n\
         show H8        see the sheet around a point\n\
         hint           a hint, with its reason\n\
         solve          look for a forced win\n\
         analyse        the forced wins missed or allowed\n\n\
         Options of “play gomoku”:\n  \
         vs=hard      against the computer (random, easy, medium, hard)\n  \
         size=14x14   in squares: 10x10, 12x12, 14x14 or 20x10\n  \
         grow=no      the sheet does not grow\n  \
         manches=3    the manches in a set\n  \
         sets=5       the sets in a row for the match",
    );
    let title = lang.pick("aide pour le jeu du gomoku", "help for the game of five in a row");
    out.frame(title, &format!("{}\n\n{usage}", rules_page(lang)));
}
