//! `review`, and the commands that move through a review or a study.

use serde::Serialize;
use serde_json::{Value, json};

use crate::activity::{Activity, no_review};
use crate::game::Study;
use crate::game::json::Fields;
use crate::language::arguments::{RoundNumber, StepNumber};
use crate::language::studying::ReviewWish;
use crate::shell::play::{self, Outline};
use crate::shell::{Sitting, World};
use crate::syntax::{Result, refuse};
use crate::text::{Text, say};

#[derive(Serialize)]
struct Cursor {
    round: u64,
    step: usize,
    steps: usize,
    state: Fields,
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<Outline>,
}

/// Shows the position under the cursor, and gives it as a command's result.
pub(super) fn show(sitting: &Sitting, out: &mut Text) -> Result<Value> {
    play::show_cursor(sitting, out)?;
    result(sitting)
}

pub(super) fn result(sitting: &Sitting) -> Result<Value> {
    let (step, steps) = sitting.activities.cursor()?.steps();
    let (game, scene) = sitting.on_show()?;
    let state = game.round().state(scene.viewer.seat);
    let comment = sitting.activities.cursor()?.comment().to_owned();
    Ok(json!(Cursor { round: scene.round, step, steps, state, comment, study: Outline::of(sitting) }))
}

pub(super) fn start(wish: ReviewWish, sitting: &mut Sitting, out: &mut Text) -> Result<Value> {
    let game = sitting.game()?;
    if wish.is_by_card && !game.info().hides_hands {
        return Err(
            refuse!(not_in_this_game, "ce jeu n'a pas de cartes.", "this game has no cards.").offer("review")
        );
    }
    let review = match wish.round {
        Some(RoundNumber(number, token)) => {
            Study::review(game, number, wish.is_by_card).map_err(|it| it.on(&token))?
        }
        None => Study::review(game, game.round_number(), wish.is_by_card)?,
    };
    sitting.activities.push(Activity::Studying(review));
    let result = show(sitting, out);
    say!(
        out,
        "« next », « prev », « goto N », « auto » ; « back » revient au jeu.",
        "“next”, “prev”, “goto N”, “auto”; “back” returns to the game."
    );
    result
}

pub(super) fn next(sitting: &mut Sitting, out: &mut Text) -> Result<Value> {
    let cursor = sitting.activities.cursor_mut()?;
    match (cursor.steps(), cursor.tree()) {
        ((step, last), _) if step < last => cursor.go_to(step + 1).and_then(|()| show(sitting, out)),
        (_, None) => {
            Err(refuse!(no_such_step, "la revue est à sa fin.", "the review is at its end.").offer("back"))
        }
        _ => {
            Err(refuse!(no_such_step, "la variante s'arrête ici.", "the variation ends here.")
                .offer("variation"))
        }
    }
}

pub(super) fn prev(sitting: &mut Sitting, out: &mut Text) -> Result<Value> {
    let cursor = sitting.activities.cursor_mut()?;
    match (cursor.steps(), cursor.tree()) {
        ((step @ 1.., _), _) => cursor.go_to(step - 1).and_then(|()| show(sitting, out)),
        ((_, last), None) => {
            Err(refuse!(no_such_step, "la revue est à son début.", "the review is at its start.")
                .offer(if last > 0 { "next" } else { "back" }))
        }
        _ => Err(refuse!(no_such_step, "l'étude est à son début.", "the study is at its start.")),
    }
}

pub(super) fn goto(
    StepNumber(step, token): StepNumber,
    sitting: &mut Sitting,
    out: &mut Text,
) -> Result<Value> {
    let cursor = sitting.activities.cursor_mut()?;
    let (_, last) = cursor.steps();
    if step > last {
        let refusal = refuse!(
            no_such_step,
            "goto attend un nombre de 0 à {last}.",
            "goto takes a number from 0 to {last}."
        );
        return Err(refusal.on(&token));
    }
    cursor.go_to(step)?;
    show(sitting, out)
}

/// Plays on to the end. If the cursor is already there, it starts over.
pub(super) fn auto(sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    const SLOWER_THAN_PLAY: u32 = 2;
    let game = sitting.game()?;
    let pace = SLOWER_THAN_PLAY * game.info().pace;
    if sitting.activities.cursor().is_err() {
        sitting.activities.push(Activity::Studying(Study::review(game, game.round_number(), false)?));
    }
    let (step, last) = sitting.activities.cursor()?.steps();
    let first = if step == last { 0 } else { step + 1 };
    for step in first..=last {
        if step > first && !world.wait(pace, sitting) {
            break;
        }
        sitting.activities.cursor_mut()?.go_to(step)?;
        play::show_cursor(sitting, world.out)?;
    }
    result(sitting)
}

pub(super) fn back(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if sitting.activities.pop().is_none() {
        return Err(sitting.activities.study().map_or_else(no_review, |_| {
            refuse!(
                no_review,
                "cette étude ne vient d'aucune partie en cours.",
                "this study comes from no game in progress."
            )
            .offer("saves")
        }));
    }
    play::open_round(sitting, world)?;
    play::follow_table(sitting, world)
}
