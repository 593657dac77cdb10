//! The goal that a computer plays for, which turns a deal's score into a gain.

use super::engine::TOTAL;
use super::inference::points;
use crate::games::belote::rules::scoring::{Bonuses, DealScore, Promise, Standing};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Cards, Options, Suit, Team};

/// The gain of a match that is sure to be won. A deal's points are added to it, and only break ties.
const CERTAINTY: f64 = 1e7;
/// The variance that each point still to be scored adds to the final lead, in classic belote.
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
        let promise = Promise::of(taker, view.bidding.contract(), view.options);
        let bonuses = Bonuses::of(dealt, trump, view.options);
        let held = if matches!(self, Self::Match) { view.earlier.held } else { 0 };
        move |value| self.gain_of(view, view.earlier.after(&score_of(view, value, bonuses, promise, held)))
    }

    /// The gain to the seat's team if the scores become `reached`.
    pub fn gain_of(self, view: &SeatView, reached: Standing) -> i32 {
        let own = Team::of(view.seat);
        let points = (lead(reached, own) - lead(view.earlier, own)) as i32;
        match (self, view.options.target) {
            (Self::Match, Some(target)) => {
                (CERTAINTY * winning_edge(reached, target, own, stakes(view.options))) as i32 + points
            }
            _ => points,
        }
    }
}

/// The score of a deal that has this value, in the engine's terms, for the seat's team.
pub(super) fn score_of(
    view: &SeatView,
    value: i32,
    bonuses: Bonuses,
    promise: Promise,
    held: u32,
) -> DealScore {
    let own = Team::of(view.seat);
    let tricks = Team::BOTH.map(|team| points(if team == own { value } else { TOTAL - value }));
    DealScore::new(tricks, bonuses, promise, held, view.options)
}

/// How many times as much as in classic belote hangs on a deal. In contrée a bid is scored on top of the cards.
pub(super) fn stakes(options: Options) -> f64 {
    if options.variant.is_contree() { 2.0 } else { 1.0 }
}

fn lead(standing: Standing, own: Team) -> i64 {
    i64::from(standing.points[own]) - i64::from(standing.points[own.other()])
}

/// A team's chance to win the match, minus the other team's chance.
///
/// The first team to reach the target is the one that leads when both together have twice the target. Until then
/// the lead is a random walk. The formula uses only a square root, which is the same on every platform.
fn winning_edge(standing: Standing, target: u32, own: Team, stakes: f64) -> f64 {
    if let Some(winner) = standing.match_winner(Some(target)) {
        return if winner == own { 1.0 } else { -1.0 };
    }
    let to_score: u32 = standing.points.iter().map(|&points| target.saturating_sub(points)).sum();
    let lead = lead(standing, own) as f64;
    lead / (lead * lead + stakes * VARIANCE_PER_POINT * (f64::from(to_score) + stakes * OVERSHOOT)).sqrt()
}
