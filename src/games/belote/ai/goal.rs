//! The goal that a computer plays for, which turns a deal's score into a gain.

use super::engine::TOTAL;
use super::inference::points;
use crate::games::belote::rules::scoring::{Bonuses, DealScore, Standing};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Cards, Suit, Team};

/// The gain of a match that is sure to be won. A deal's points are added to it, and only break ties.
const CERTAINTY: f64 = 1e7;
/// The variance that each point still to be scored adds to the final lead.
const VARIANCE_PER_POINT: f64 = 140.0;
/// The points by which the last deal goes past the target, on average.
const OVERSHOOT: f64 = 100.0;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// To score more than the other team in this deal.
    Points,
    /// To win the match. In a match of a single deal, this goal is the same as `Points`.
    Match,
}

impl Goal {
    /// A function from the engine's value of a deal for a seat's team, to that team's gain.
    pub fn gain(
        self,
        view: &SeatView,
        dealt: [Cards; 4],
        trump: Suit,
        taker: Option<usize>,
    ) -> impl Fn(i32) -> i32 {
        let own = Team::of(view.seat);
        let bonuses = Bonuses::of(dealt, trump, view.options);
        let held = if matches!(self, Self::Match) { view.earlier.held } else { 0 };
        move |value| {
            let tricks = Team::BOTH.map(|team| points(if team == own { value } else { TOTAL - value }));
            let score = DealScore::new(tricks, bonuses, view.options.takers(taker), held);
            self.gain_of(view, view.earlier.after(&score))
        }
    }

    /// The gain to the seat's team if the scores become `reached`.
    pub fn gain_of(self, view: &SeatView, reached: Standing) -> i32 {
        let own = Team::of(view.seat);
        let points = (lead(reached, own) - lead(view.earlier, own)) as i32;
        match (self, view.options.target) {
            (Self::Match, Some(target)) => (CERTAINTY * winning_edge(reached, target, own)) as i32 + points,
            _ => points,
        }
    }
}

fn lead(standing: Standing, own: Team) -> i64 {
    i64::from(standing.points[own]) - i64::from(standing.points[own.other()])
}

/// A team's chance to win the match, minus the other team's chance.
///
/// The first team to reach the target is the one that leads when both together have twice the target. Until then
/// the lead is a random walk. The formula uses only a square root, which is the same on every platform.
fn winning_edge(standing: Standing, target: u32, own: Team) -> f64 {
    if let Some(winner) = standing.match_winner(Some(target)) {
        return if winner == own { 1.0 } else { -1.0 };
    }
    let to_score: u32 = standing.points.iter().map(|&points| target.saturating_sub(points)).sum();
    let lead = lead(standing, own) as f64;
    lead / (lead * lead + VARIANCE_PER_POINT * (f64::from(to_score) + OVERSHOOT)).sqrt()
}
