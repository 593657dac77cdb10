//! Five in a row as text.

use super::paper::{Paper, View};
use super::window::symbol;
use crate::game::{Scene, Seat, Status, status_role};
use crate::games::gomoku::rules::score::{Format, Score};
use crate::games::gomoku::rules::window::Window;
use crate::games::gomoku::{Gomoku, Point};
use crate::text::{Role, Text, say, tr};

/// The status line: the player to move, or the result of the manche.
pub(super) fn status(manche: &Gomoku, scene: &Scene) -> String {
    let lang = scene.lang();
    let who = |seat: Seat| format!("{} ({})", scene.name(seat), symbol(manche.colours.colour(seat)).0);
    let (count, manner) = (manche.sheet.moves().len(), scene.manner());
    match (manche.turn().map(who), manche.winner().map(|team| who(team.first_seat()))) {
        (Some(name), _) => tr!(lang, "Au tour de {name}", "{name} to play"),
        (_, Some(name)) if !scene.is_study && manche.match_winner().is_some() => {
            tr!(
                lang,
                "{name} gagne la manche{manner}, le set et le match !",
                "{name} wins the manche{manner}, the set and the match!"
            )
        }
        (_, Some(name)) if !scene.is_study && manche.score().set_winner(manche.options.format).is_some() => {
            tr!(
                lang,
                "{name} gagne la manche{manner} et le set !",
                "{name} wins the manche{manner} and the set!"
            )
        }
        (_, Some(name)) => tr!(lang, "{name} gagne la manche{manner} !", "{name} wins the manche{manner}!"),
        (None, None) => tr!(lang, "Manche nulle après {count} coups.", "A drawn manche after {count} moves."),
    }
}

/// Gives the part of the sheet around a point, or else the one that follows the moves, with the points to keep in sight.
fn framing(manche: &Gomoku, around: Option<Point>) -> (Window, Vec<Point>) {
    let sheet = &manche.sheet;
    match around {
        Some(point) => (manche.window.centred(point, sheet.area()), vec![point]),
        None => {
            let ends = sheet.winning_line().into_iter().flat_map(<[Point; 2]>::from);
            (manche.window, sheet.moves().last().copied().into_iter().chain(ends).collect())
        }
    }
}

pub(super) fn show(manche: &Gomoku, around: Option<Point>, scene: &Scene, out: &mut Text) {
    let (status, is_over) = (status(manche, scene), manche.turn().is_none());
    let (window, points) = framing(manche, around);
    // In a window the status comes after the sheet, beside the prompt.
    if let Some(viewport) = out.viewport() {
        let view = View { viewport, window, points: &points, captions: if is_over { 5 } else { 3 } };
        Paper::new(&manche.sheet, view).show(out);
    }
    if is_over {
        out.say(status_role(manche), status);
    } else {
        let Score { manches: [a, b], streaks: [c, d] } = manche.score();
        out.say(Role::Plain, format_args!("{status} — manches {a}-{b}, sets {c}-{d}"));
    }
    if out.viewport().is_none() {
        window.draw(&manche.sheet, &Default::default(), out);
    }
    if is_over {
        scores(manche, scene, out);
    }
}

pub(super) fn show_in_review(manche: &Gomoku, around: Option<Point>, scene: &Scene, out: &mut Text) {
    let sheet = &manche.sheet;
    let status = status(manche, scene);
    match (sheet.moves().last(), sheet.winning_line()) {
        (Some(last), Some((from, to))) => {
            out.say(Role::Success, format_args!("{last}. {status} ({from} → {to})"))
        }
        (Some(last), None) => out.say(Role::Plain, format_args!("{last}. {status}")),
        (None, _) => out.say(Role::Plain, status),
    }
    let (window, points) = framing(manche, around);
    match out.viewport() {
        Some(viewport) => {
            Paper::numbered(sheet, sheet.moves(), View { viewport, window, points: &points, captions: 5 })
                .show(out)
        }
        None => window.draw_numbered(sheet, out),
    }
}

pub(super) fn scores(manche: &Gomoku, scene: &Scene, out: &mut Text) {
    let Score { manches: [a, b], streaks: [c, d] } = manche.score();
    let Format { manches, sets } = manche.options.format;
    let [first, second] = [0, 1].map(|seat| scene.name(Seat(seat)));
    say!(
        out,
        "{first} – {second} : manches {a}-{b} (sur {manches}), sets d'affilée {c}-{d} (sur {sets}).",
        "{first} – {second}: manches {a}-{b} (of {manches}), sets in a row {c}-{d} (of {sets})."
    );
}
