//! The computers and the coach.

pub(super) mod analysis;
pub(super) mod bench;
pub(super) mod bots;
mod chances;
pub(super) mod coach;
#[doc(hidden)]
pub mod engine;
pub(crate) mod searcher;
#[cfg(test)]
mod tests;

use super::{Gomoku, Point, Searcher, Sheet};
use crate::game::{Bots, Seat, Thinking, WHOLE};
use crate::record::Level;

impl Bots for Gomoku {
    type View<'a> = &'a Sheet;

    fn view(&self, _: Seat) -> &Sheet {
        &self.sheet
    }

    fn choose(sheet: &&Sheet, level: Level, thinking: &mut Thinking) -> Option<Point> {
        match level {
            Level::Random => bots::random(sheet, &mut thinking.stream),
            Level::Easy => bots::easy(sheet, &mut thinking.stream),
            Level::Medium => bots::medium(sheet, &mut thinking.stream),
            Level::Hard => Searcher::on(sheet)?.decide(thinking, WHOLE).map(|decision| decision.point),
        }
    }
}
