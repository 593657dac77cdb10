//! What a deal is worth with all four hands on the table, and `solve`.

use serde::Serialize;

use super::engine::TOTAL;
use super::engine::solver::Solver;
use super::inference::points;
use super::layout::Layout;
use crate::game::json::Fields;
use crate::game::{Scene, Status};
use crate::games::belote::ui::messages::{next_line, no_trump_yet};
use crate::games::belote::ui::naming::{card_name, sorted};
use crate::games::belote::{Belote, Card, Deal};
use crate::syntax::{Refusal, refuse};
use crate::text::{Role, Text, padded, phrase, say};

/// Each legal card with what the deal is then worth to its team under best play, and the nodes searched.
pub(super) fn values(deal: &Deal) -> (Vec<(Card, i32)>, u64) {
    let play = deal.table();
    let layout = Layout::new(play.trump());
    let mut position = Layout::opening(play, None);
    for card in play.cards() {
        position.play(layout.number(card));
    }
    let mut solver = Solver::new(&position);
    let values = solver.values(&position, deal.hands().map(|hand| layout.set(hand)));
    let cards = sorted(deal.legal(), Some(play.trump())).into_iter();
    (cards.map(|card| (card, values[layout.number(card)])).collect(), solver.nodes)
}

pub(super) fn check_open(round: &Belote, scene: &Scene, verb: &str) -> Result<(), Refusal> {
    if scene.is_open || round.start.is_typed {
        return Ok(());
    }
    let refusal = refuse!(
        hidden_hands,
        "{verb} voit les quatre mains : il attend la fin de la donne, sauf si elle vient de hands=.",
        "{verb} sees all four hands: it waits for the end of the deal, unless that came from hands=."
    );
    Err(refusal.advise(phrase!("« hint » conseille sans les voir.", "“hint” advises without seeing them.")))
}

#[derive(Serialize)]
pub(super) struct Solution {
    /// Team 1's final points, by card.
    values: Fields,
}

pub(super) fn solve(round: &Belote, scene: &Scene, out: &mut Text) -> Result<Solution, Refusal> {
    check_open(round, scene, "solve")?;
    let courts = scene.viewer.locale.courts;
    let (deal, seat) = round.deal.as_ref().zip(round.turn()).ok_or_else(|| {
        if scene.is_review { no_trump_yet() } else { no_trump_yet().offer(&next_line(round, courts)) }
    })?;
    let (values, _) = values(deal);
    let name = scene.name(seat);
    let best = values.iter().map(|&(_, worth)| worth).max();
    let first_team = |worth: i32| points(if seat % 2 == 0 { worth } else { TOTAL - worth });
    say!(
        out,
        "Points de l'équipe 1 à la fin, cartes sur table, selon la carte de {name} :",
        "Team 1's final points, with all hands open, for each card of {name}:"
    );
    for &(card, worth) in &values {
        let (role, star) = if Some(worth) == best { (Role::Success, " *") } else { (Role::Plain, "") };
        out.line(role, &format!("  {}{:>4}{star}", padded(&card_name(card, courts), 3), first_team(worth)));
    }
    let values = values.iter().map(|&(card, worth)| (card.to_string(), first_team(worth).into()));
    Ok(Solution { values: values.collect() })
}
