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
pub(crate) mod swap2;
#[cfg(test)]
mod tests;

use super::{Gomoku, Move, Phase, Searcher};
use crate::game::{Bots, Seat, Thinking, WHOLE};
use crate::record::Level;

/// Each strength is that of the level below, and the gap that `docs/figures.md` measures between them. The last
/// gap is extrapolated.
pub(super) const STRENGTHS: &[(Level, f64)] = &[
    (Level::Random, 0.0),
    (Level::Easy, 978.0),
    (Level::Medium, 1500.0),
    (Level::Rung(1), 726.0),
    (Level::Rung(2), 896.0),
    (Level::Rung(3), 1092.0),
    (Level::Rung(4), 1221.0),
    (Level::Rung(5), 1338.0),
    (Level::Rung(6), 1500.0),
    (Level::Rung(7), 1746.0),
    (Level::Rung(8), 1963.0),
    (Level::Rung(9), 2225.0),
    (Level::Rung(10), 2462.0),
    (Level::Rung(11), 2681.0),
    (Level::Rung(12), 2877.0),
    (Level::Rung(13), 3152.0),
    (Level::Rung(14), 3431.0),
    (Level::Rung(15), 3599.0),
    (Level::Hard, 3769.0),
];

impl Bots for Gomoku {
    type View<'a> = &'a Self;

    fn view(&self, _: Seat) -> &Self {
        self
    }

    fn choose(&manche: &&Self, level: Level, thinking: &mut Thinking) -> Option<Move> {
        let (sheet, stream) = (&manche.sheet, &mut thinking.stream);
        if manche.phase() != Phase::Play {
            return match level {
                Level::Random => swap2::at_random(manche, stream),
                Level::Easy | Level::Medium => swap2::by_sight(manche, stream),
                Level::Rung(rung) => ladder::open(manche, rung, stream),
                Level::Hard => swap2::by_search(manche, thinking),
            };
        }
        let point = match level {
            Level::Random => bots::random(sheet, stream),
            Level::Easy => bots::easy(sheet, stream),
            Level::Medium => bots::medium(sheet, stream),
            Level::Rung(rung) => ladder::choose(sheet, rung, thinking),
            Level::Hard => Searcher::on(sheet)?.decide(thinking, WHOLE).map(|decision| decision.point),
        };
        point.map(Move::Mark)
    }
}
