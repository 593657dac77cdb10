//! Five in a row as text.

use super::describe_foul;
use super::paper::{Paper, View};
use super::window::{FORBIDDEN, numbers, symbol};
use crate::game::{Narrate, Played, Scene, Seat, Status, status_role};
use crate::games::gomoku::rules::round::Event;
use crate::games::gomoku::rules::score::{Format, Score};
use crate::games::gomoku::rules::window::Window;
use crate::games::gomoku::{Gomoku, Move, Phase, Point, Rule};
use crate::text::{Lang, Role, Text, joined, say, tr};

impl Narrate for Event {
    fn narrate(&self, scene: &Scene, out: &mut Text) {
        let &Self { seat, step } = self;
        match step {
            Move::Mark(point) | Move::Foul(point) => Played { seat, step: point }.narrate(scene, out),
            Move::Choice(colour) => {
                let (name, (sign, _)) = (scene.name(seat), symbol(colour));
                let colour = scene.lang().pick(["les noirs", "les blancs"], ["black", "white"])[colour];
                say!(out, "{name} prend {colour} ({sign}).", "{name} takes {colour} ({sign}).");
            }
        }
    }
}

/// Names a rule, unless it is the usual one.
pub(super) fn rule_name(rule: Rule, lang: Lang) -> Option<&'static str> {
    match rule {
        Rule::Freestyle => None,
        Rule::Exact => Some(lang.pick("cinq exactement", "exactly five")),
        Rule::Renju => Some("renju"),
    }
}

/// Says what a seat has to do in the swap2 opening.
fn opening_status(manche: &Gomoku, scene: &Scene) -> Option<String> {
    let (lang, name) = (scene.lang(), scene.name(manche.turn()?));
    let (number, (sign, _)) = (manche.sheet.moves().len() + 1, symbol(manche.sheet.turn()?));
    Some(match manche.phase() {
        Phase::Opening => tr!(
            lang,
            "{name} ouvre : marque {number} sur 3 ({sign})",
            "{name} opens: mark {number} of 3 ({sign})"
        ),
        Phase::Adding => {
            tr!(lang, "{name} ajoute la cinquième marque ({sign})", "{name} adds the fifth mark ({sign})")
        }
        Phase::Choice => tr!(
            lang,
            "{name} choisit « noir » (●) ou « blanc » (X), ou ajoute deux marques",
            "{name} chooses “black” (●) or “white” (X), or adds two marks"
        ),
        Phase::LastChoice => {
            tr!(
                lang,
                "{name} choisit « noir » (●) ou « blanc » (X)",
                "{name} chooses “black” (●) or “white” (X)"
            )
        }
        Phase::Play => return None,
    })
}

/// Lists the forbidden points, or tells of the one that has lost the manche.
fn show_fouls(manche: &Gomoku, out: &mut Text) {
    let (sheet, lang) = (&manche.sheet, out.lang());
    let points = joined(sheet.forbidden_points(), ", ");
    if let Some(&point) = sheet.moves().last().filter(|_| sheet.ends_in_foul()) {
        let foul = describe_foul(sheet, point);
        let foul = foul.get(lang);
        say!(
            out,
            "{point} est interdit aux noirs : il fait {foul}.",
            "{point} is forbidden to black: it makes {foul}."
        );
    } else if !points.is_empty() {
        let (sign, _) = FORBIDDEN;
        say!(out, "Interdit aux noirs ({sign}) : {points}", "Forbidden to black ({sign}): {points}");
    }
}

/// The status line: the player to move, or the result of the manche.
pub(super) fn status(manche: &Gomoku, scene: &Scene) -> String {
    if let Some(status) = opening_status(manche, scene) {
        return status;
    }
    let lang = scene.lang();
    let who = |seat: Seat| match manche.phase() {
        Phase::Play => format!("{} ({})", scene.name(seat), symbol(manche.colours.colour(seat)).0),
        _ => scene.name(seat).into_owned(),
    };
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
        show_fouls(manche, out);
    }
    if is_over || manche.phase() != Phase::Play {
        out.say(if is_over { status_role(manche) } else { Role::Plain }, status);
    } else {
        let rule =
            rule_name(manche.options.rule, scene.lang()).map(|name| format!("{name}, ")).unwrap_or_default();
        let Score { manches: [a, b], streaks: [c, d] } = manche.score();
        out.say(Role::Plain, format_args!("{status} — {rule}manches {a}-{b}, sets {c}-{d}"));
    }
    if out.viewport().is_none() {
        window.draw(&manche.sheet, &Default::default(), out);
        show_fouls(manche, out);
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
    let numbers = numbers(manche.numbered_moves());
    match out.viewport() {
        Some(viewport) => {
            Paper::numbered(sheet, &numbers, View { viewport, window, points: &points, captions: 5 })
                .show(out)
        }
        None => window.draw_numbered(sheet, &numbers, out),
    }
    show_fouls(manche, out);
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
