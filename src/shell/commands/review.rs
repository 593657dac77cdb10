//! `review`, and the commands that move through a review or a study.

use serde::Serialize;

use super::study::{self, Outline};
use crate::game::Review;
use crate::game::json::Fields;
use crate::language::arguments::{RoundNumber, StepNumber};
use crate::language::studying::ReviewWish;
use crate::shell::run::Run;
use crate::shell::sitting::Sitting;
use crate::shell::{following, turns};
use crate::syntax::{Refusal, refuse};
use crate::text::{Role, Text, label, say, tr};

#[derive(Serialize)]
struct Place {
    round: u64,
    step: usize,
    steps: usize,
    state: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<Outline>,
}

fn no_review() -> Refusal {
    refuse!(no_review, "aucune revue n'est en cours.", "no review is in progress.").offer("review")
}

/// The step on show and the last one, in the review or else in the study.
fn steps(sitting: &Sitting) -> Result<(usize, usize), Refusal> {
    let game = sitting.game()?;
    match &sitting.session.review {
        Some(review) => Ok((review.step(), review.last_step())),
        None if game.is_study() => Ok((game.round().ply(), game.variations().line().len())),
        None => Err(no_review()),
    }
}

pub(super) fn start(run: &mut Run, ReviewWish { round, is_by_card }: ReviewWish) -> Result<(), Refusal> {
    let game = run.sitting.game()?;
    if is_by_card && !game.info().hides_hands {
        return Err(
            refuse!(not_in_this_game, "ce jeu n'a pas de cartes.", "this game has no cards.").offer("review")
        );
    }
    run.sitting.session.review = Some(match round {
        Some(RoundNumber(number, token)) => {
            Review::open(game, Some(number), is_by_card).map_err(|refusal| refusal.on(&token))?
        }
        None => Review::open(game, None, is_by_card)?,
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
    let (step, last) = steps(run.sitting)?;
    if step < last {
        return go_to(run, step + 1);
    }
    Err(match run.sitting.session.review {
        Some(_) => refuse!(no_such_step, "la revue est à sa fin.", "the review is at its end.").offer("back"),
        None => {
            refuse!(no_such_step, "la variante s'arrête ici.", "the variation ends here.").offer("variation")
        }
    })
}

pub(super) fn prev(run: &mut Run) -> Result<(), Refusal> {
    let (step, last) = steps(run.sitting)?;
    if step > 0 {
        return go_to(run, step - 1);
    }
    Err(match run.sitting.session.review {
        Some(_) => refuse!(no_such_step, "la revue est à son début.", "the review is at its start.")
            .offer(if last > 0 { "next" } else { "back" }),
        None => refuse!(no_such_step, "l'étude est à son début.", "the study is at its start."),
    })
}

pub(super) fn goto(run: &mut Run, StepNumber(step, token): StepNumber) -> Result<(), Refusal> {
    let (_, last) = steps(run.sitting)?;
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
    if run.sitting.session.review.is_none() && !game.is_study() {
        run.sitting.session.review = Some(Review::open(game, None, false)?);
    }
    let (step, last) = steps(run.sitting)?;
    let first = if step == last { 0 } else { step + 1 };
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
    run.sitting.game()?;
    if run.sitting.session.review.is_none() && !run.sitting.step_back() {
        return Err(match run.sitting.study() {
            Some(_) => refuse!(
                no_review,
                "cette étude ne vient d'aucune partie en cours.",
                "this study comes from no game in progress."
            )
            .offer("saves"),
            None => no_review(),
        });
    }
    turns::open_round(run)?;
    following::follow(run)
}

/// The position under the cursor, below a line that says where that is.
pub(super) fn show(sitting: &Sitting, out: &mut Text) -> Result<(), Refusal> {
    let Some(review) = &sitting.session.review else { return study::show(sitting, out) };
    let (round, scene) = sitting.on_show()?;
    let title = scene.title();
    let noun = if review.is_by_card() { label("carte", "card") } else { sitting.game()?.info().step_noun };
    let unit = noun.get(out.lang());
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
    match &mut run.sitting.session.review {
        Some(review) => review.go_to(step),
        None => run.sitting.game_mut()?.go_to(step)?,
    }
    show(run.sitting, run.out)
}

pub(super) fn set_result(run: &mut Run) -> Result<(), Refusal> {
    let (step, steps) = steps(run.sitting)?;
    let (round, scene) = run.sitting.on_show()?;
    let state = round.state(scene.viewer.seat);
    run.set_result(Place { round: scene.round, step, steps, state, study: Outline::of(run.sitting) });
    Ok(())
}
