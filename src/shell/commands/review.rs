//! `review`, and the commands that move through it.

use serde::Serialize;

use crate::game::Review;
use crate::game::json::Fields;
use crate::language::arguments::{RoundNumber, StepNumber};
use crate::shell::run::Run;
use crate::shell::sitting::Sitting;
use crate::shell::turns;
use crate::syntax::{Refusal, refuse};
use crate::text::{Role, Text, say, tr};

#[derive(Serialize)]
struct Place {
    round: u64,
    step: usize,
    steps: usize,
    state: Fields,
}

fn current(sitting: &Sitting) -> Result<&Review, Refusal> {
    sitting.game()?;
    let refusal =
        || refuse!(no_review, "aucune revue n'est en cours.", "no review is in progress.").offer("review");
    sitting.session.review.as_ref().ok_or_else(refusal)
}

pub(super) fn start(run: &mut Run, round: Option<RoundNumber>) -> Result<(), Refusal> {
    let game = run.sitting.game()?;
    run.sitting.session.review = Some(match round {
        Some(RoundNumber(number, token)) => {
            Review::open(game, Some(number)).map_err(|refusal| refusal.on(&token))?
        }
        None => Review::open(game, None)?,
    });
    go_to(run, 0)?;
    say!(
        run.out,
        "« next », « prev », « goto N », « auto » ; « back » revient au jeu.",
        "“next”, “prev”, “goto N”, “auto”; “back” returns to the game."
    );
    Ok(())
}

pub(super) fn next(run: &mut Run) -> Result<(), Refusal> {
    let review = current(run.sitting)?;
    if review.step() == review.last_step() {
        return Err(
            refuse!(no_such_step, "la revue est à sa fin.", "the review is at its end.").offer("back")
        );
    }
    go_to(run, review.step() + 1)
}

pub(super) fn prev(run: &mut Run) -> Result<(), Refusal> {
    let review = current(run.sitting)?;
    if review.step() == 0 {
        let way_on = if review.last_step() > 0 { "next" } else { "back" };
        return Err(
            refuse!(no_such_step, "la revue est à son début.", "the review is at its start.").offer(way_on)
        );
    }
    go_to(run, review.step() - 1)
}

pub(super) fn goto(run: &mut Run, StepNumber(step, token): StepNumber) -> Result<(), Refusal> {
    let last = current(run.sitting)?.last_step();
    if step > last {
        let refusal = refuse!(
            no_such_step,
            "goto attend un nombre de 0 à {last}.",
            "goto takes a number from 0 to {last}."
        );
        return Err(refusal.on(&token));
    }
    go_to(run, step)
}

/// Plays on to the end. If the review is already there, it starts over.
pub(super) fn auto(run: &mut Run) -> Result<(), Refusal> {
    const SLOWER_THAN_PLAY: u32 = 2;
    let game = run.sitting.game()?;
    let pace = SLOWER_THAN_PLAY * game.info().pace;
    if run.sitting.session.review.is_none() {
        run.sitting.session.review = Some(Review::open(game, None)?);
    }
    let review = current(run.sitting)?;
    let last = review.last_step();
    let first = if review.step() == last { 0 } else { review.step() + 1 };
    for step in first..=last {
        if step > first && run.wait(pace).is_break() {
            run.log.will_not_repeat();
            break;
        }
        show_step(run, step)?;
    }
    set_result(run)
}

pub(super) fn back(run: &mut Run) -> Result<(), Refusal> {
    if run.sitting.session.review.is_some() || !run.sitting.end_practice() {
        current(run.sitting)?;
    }
    turns::open_round(run)
}

/// The position under the cursor, below a line that says where that is.
pub(super) fn show(sitting: &Sitting, out: &mut Text) -> Result<(), Refusal> {
    let review = current(sitting)?;
    let (round, scene) = sitting.on_show()?;
    let title = scene.title();
    let unit = sitting.game()?.info().step_noun.get(out.lang());
    let place = format!("{unit} {}/{}", review.step(), review.last_step());
    out.line(Role::Strong, &tr!(out.lang(), "Revue — {title}, {place}", "Review — {title}, {place}"));
    round.position().show_in_review(&scene, out);
    Ok(())
}

fn go_to(run: &mut Run, step: usize) -> Result<(), Refusal> {
    show_step(run, step)?;
    set_result(run)
}

fn show_step(run: &mut Run, step: usize) -> Result<(), Refusal> {
    if let Some(review) = &mut run.sitting.session.review {
        review.go_to(step);
    }
    show(run.sitting, run.out)
}

fn set_result(run: &mut Run) -> Result<(), Refusal> {
    let review = current(run.sitting)?;
    let (round, scene) = run.sitting.on_show()?;
    let state = round.state(scene.viewer.seat);
    run.set_result(Place { round: scene.round, step: review.step(), steps: review.last_step(), state });
    Ok(())
}
