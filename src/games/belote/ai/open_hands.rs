//! The exact value of a deal with all four hands open, and the `solve` command.

use serde_json::json;

use super::engine::TOTAL;
use super::engine::solver::Solver;
use super::inference::points;
use super::numbering::Numbering;
use crate::game::json::{Fields, fields};
use crate::game::{Advice, Asker, CoachCommand, Scene, Seat, Secrecy, Secret, Status, Team};
use crate::games::belote::ui::messages::{next_line, no_trump_yet};
use crate::games::belote::ui::naming::{card_name, sorted};
use crate::games::belote::{Belote, Card, Deal};
use crate::syntax::{Result, refuse};
use crate::text::{Courts, Role, Text, padded, phrase, say};

/// Each legal card with the deal's resulting value to its team under best play, and the nodes searched.
pub(super) fn values(deal: &Deal) -> (Vec<(Card, i32)>, u64) {
    let play = deal.table();
    let numbering = Numbering::new(play.trump());
    let mut position = Numbering::opening(play, None);
    for card in play.cards() {
        position.play(numbering.number(card));
    }
    let mut solver = Solver::new(&position);
    let values = solver.values(&position, deal.hands().map(|hand| numbering.set(hand)));
    let cards = sorted(deal.legal(), Some(play.trump())).into_iter();
    (cards.map(|card| (card, values[numbering.number(card)])).collect(), solver.nodes)
}

/// `solve` and `analyse` need all four hands, and `solve` a trump too.
pub(super) fn check(command: CoachCommand, round: &Belote, asker: Asker) -> Result<()> {
    match command {
        CoachCommand::Analyse => check_open(round, asker, "analyse"),
        CoachCommand::Solve => {
            check_open(round, asker, "solve").and_then(|()| deal_in_play(round, asker)).map(drop)
        }
        _ => Ok(()),
    }
}

fn check_open(round: &Belote, asker: Asker, verb: &str) -> Result<()> {
    if asker.may_see_all || round.secrecy() == Secrecy::Known {
        return Ok(());
    }
    let refusal = refuse!(
        hidden_hands,
        "{verb} voit les quatre mains : il attend la fin de la donne, sauf si elle vient de hands=.",
        "{verb} sees all four hands: it waits for the end of the deal, unless that came from hands=."
    );
    Err(refusal.advise(phrase!("« hint » conseille sans les voir.", "“hint” advises without seeing them.")))
}

/// The deal's value to the seat's team after each of its cards.
pub(super) struct Solution {
    seat: Seat,
    values: Vec<(Card, i32)>,
}

fn deal_in_play<'a>(round: &'a Belote, asker: Asker) -> Result<(&'a Deal, Seat)> {
    round.deal.as_ref().zip(round.turn()).ok_or_else(|| {
        let line = next_line(round, Courts::default());
        if asker.is_reviewing { no_trump_yet() } else { no_trump_yet().offer(&line) }
    })
}

pub(super) fn solve(round: &Belote, asker: Asker) -> Result<Solution> {
    let (deal, seat) = deal_in_play(round, asker)?;
    Ok(Solution { seat, values: values(deal).0 })
}

impl Advice for Solution {
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        let name = scene.name(self.seat);
        let best = self.values.iter().map(|&(_, worth)| worth).max();
        say!(
            out,
            "Points de l'équipe 1 à la fin, cartes sur table, selon la carte de {name} :",
            "Team 1's final points, with all hands open, for each card of {name}:"
        );
        let mut values = Fields::new();
        for &(card, worth) in &self.values {
            let points = points(if self.seat.team() == Team::First { worth } else { TOTAL - worth });
            let (role, star) = if Some(worth) == best { (Role::Success, " *") } else { (Role::Plain, "") };
            out.line(
                role,
                &format!("  {}{points:>4}{star}", padded(&card_name(card, out.locale().courts), 3)),
            );
            values.insert(card.to_string(), points.into());
        }
        fields(json!({ "values": values }))
    }
}
