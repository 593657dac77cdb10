//! The computers and the coach.

mod analysis;
mod batches;
pub(super) mod bench;
mod bid_advice;
mod bid_reading;
mod bidding;
pub(super) mod bots;
pub(super) mod coach;
mod contree;
#[cfg(test)]
mod contree_tests;
mod convention;
#[doc(hidden)]
pub mod engine;
pub(super) mod expert;
mod goal;
pub(super) mod inference;
pub(super) mod numbering;
mod open_hands;
pub(super) mod practice;
mod puzzles;
mod taking;
#[cfg(test)]
mod tests;

use super::rules::seat_view::SeatView;
use super::{Belote, Move};
use crate::game::{Bots, Seat, Thinking};
use crate::record::Level;

impl Bots for Belote {
    type View<'a> = SeatView<'a>;

    fn view(&self, seat: Seat) -> SeatView<'_> {
        self.seen_from(seat)
    }

    fn choose(view: &SeatView, level: Level, thinking: &mut Thinking) -> Option<Move> {
        match level {
            Level::Random => bots::random(view, &mut thinking.stream),
            Level::Easy => bots::easy(view, &mut thinking.stream),
            Level::Medium | Level::Rung(_) => bots::medium(view),
            Level::Hard => expert::choose(view, thinking),
        }
    }
}
