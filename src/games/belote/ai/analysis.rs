//! `solve` and `analyse`, which see all four hands.

use serde::Serialize;

use super::engine::TOTAL;
use super::engine::solver::Solver;
use super::inference::points;
use super::layout::Layout;
use crate::game::json::Fields;
use crate::game::{Rules, Scene, Status};
use crate::games::belote::ui::messages::{next_line, no_trump_yet};
use crate::games::belote::ui::naming::{card_name, sorted};
use crate::games::belote::{Belote, Card, Deal, Move};
use crate::syntax::{Refusal, refuse};
use crate::text::{Locale, Role, Text, clip, padded, phrase, say};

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

fn check_open(round: &Belote, scene: &Scene, verb: &str) -> Result<(), Refusal> {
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

/// What one card cost.
struct Judgement {
    trick: usize,
    seat: usize,
    card: Card,
    cost: u32,
    better: Option<Card>,
}

impl Judgement {
    fn of(card: Card, deal: &Deal) -> Option<Self> {
        let (values, _) = values(deal);
        let &(_, worth) = values.iter().find(|&&(other, _)| other == card)?;
        // Among equals, the first in the hand.
        let &(best, most) = values.iter().rev().max_by_key(|&&(_, worth)| worth)?;
        // A negative worth is the other team's capot, which also costs the bonus that it brings them.
        let swing = |worth: i32| points(worth) as i32 + 2 * worth.min(0);
        Some(Self {
            trick: deal.table().finished().len() + 1,
            seat: deal.table().turn()?,
            card,
            cost: swing(most).abs_diff(swing(worth)),
            better: (most > worth).then_some(best),
        })
    }

    fn tell(&self, scene: &Scene, out: &mut Text) {
        let Locale { lang, courts } = scene.viewer.locale;
        let name = padded(&clip(&scene.name(self.seat).to_string(), 16), 17);
        let card = padded(&card_name(self.card, courts), 5);
        out.put(&format!("{} {}  {name}{card}", lang.pick("Pli", "Trick"), self.trick));
        match self.better.map(|card| card_name(card, courts)) {
            Some(better) => {
                out.line(Role::Red, &format!("-{:<4}{} {better}", self.cost, lang.pick("mieux :", "better:")))
            }
            None => out.line(Role::Muted, " 0"),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Analysis {
    cards: Vec<CardReport>,
}

#[derive(Serialize)]
struct CardReport {
    trick: usize,
    seat: usize,
    r#move: String,
    cost: u32,
    better: Option<String>,
}

impl From<Judgement> for CardReport {
    fn from(Judgement { trick, seat, card, cost, better }: Judgement) -> Self {
        Self {
            trick,
            seat: seat + 1,
            r#move: card.to_string(),
            cost,
            better: better.map(|card| card.to_string()),
        }
    }
}

/// Goes over the cards of the people at the table, or of all seats in a demo.
pub(super) fn analyse(
    mut round: Belote,
    moves: &[Move],
    scene: &Scene,
    out: &mut Text,
) -> Result<Analysis, Refusal> {
    const LISTED: usize = 18;
    check_open(&round, scene, "analyse")?;
    let mut judgements = Vec::new();
    for &step in moves {
        let is_judged = round.turn().is_some_and(|seat| scene.seats.is_person(seat) || scene.seats.is_demo());
        if let (Move::Card(card), Some(deal), true) = (step, &round.deal, is_judged) {
            judgements.extend(Judgement::of(card, deal));
        }
        round.play(step).map_err(|_| Refusal::round_is_over())?;
    }
    say!(out, Strong: "Ce que chaque carte a coûté, cartes sur table :", "What each card cost, with all hands open:");
    let count = judgements.len();
    for judgement in judgements.iter().filter(|it| count <= LISTED || it.cost > 0).take(LISTED) {
        judgement.tell(scene, out);
    }
    let total: u32 = judgements.iter().map(|it| it.cost).sum();
    let s = out.lang().plural(total);
    let cards = out.lang().plural(count);
    say!(
        out,
        "En tout : {total} point{s}, sur {count} carte{cards}.",
        "In all: {total} point{s}, over {count} card{cards}."
    );
    Ok(Analysis { cards: judgements.into_iter().map(CardReport::from).collect() })
}
