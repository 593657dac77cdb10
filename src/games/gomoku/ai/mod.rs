//! The computers and the coach.

pub(super) mod analysis;
pub(super) mod bench;
pub(super) mod bots;
mod chances;
pub(super) mod coach;
#[doc(hidden)]
pub mod engine;
mod explanations;
mod ladder;
mod puzzles;
pub(crate) mod searcher;
#[cfg(test)]
mod tests;

use super::{Gomoku, Point, Searcher, Sheet};
use crate::game::{Bots, Seat, Thinking, WHOLE};
use crate::record::Level;

pub(super) const STRENGTHS: &[(Level, f64)] = &[
    (Level::Random, 0.0),
    (Level::Easy, 800.0),
    (Level::Medium, 1500.0),
    (Level::Rung(1), 500.0),
    (Level::Rung(2), 700.0),
    (Level::Rung(3), 900.0),
    (Level::Rung(4), 1100.0),
    (Level::Rung(5), 1300.0),
    (Level::Rung(6), 1500.0),
    (Level::Rung(7), 1700.0),
    (Level::Rung(8), 1900.0),
    (Level::Rung(9), 2100.0),
    (Level::Rung(10), 2300.0),
    (Level::Rung(11), 2500.0),
    (Level::Rung(12), 2700.0),
    (Level::Rung(13), 2900.0),
    (Level::Hard, 3100.0),
];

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
            Level::Rung(rung) => ladder::choose(sheet, rung, thinking),
            Level::Hard => Searcher::on(sheet)?.decide(thinking, WHOLE).map(|decision| decision.point),
        }
    }
}
