//! The computers and the coach.

mod analysis;
pub(super) mod bench;
pub(super) mod bots;
pub(super) mod coach;
mod knowledge;
pub(super) mod marking;
mod puzzles;
pub(super) mod solver;

use knowledge::{Knowledge, Pool};

use super::{Guess, Sutom};
use crate::game::{Bots, Seat, Thinking};
use crate::record::Level;

impl Bots for Sutom {
    type View<'a> = Knowledge<'a>;

    fn view(&self, _: Seat) -> Knowledge<'_> {
        let pool = match self.start.secret {
            None => Pool::Unknown,
            Some(secret) if self.options.dictionary.secrets().contains(&secret) => Pool::Common,
            Some(_) => Pool::Rare,
        };
        Knowledge { grid: self.grid(), pool }
    }

    fn choose(&Knowledge { grid, .. }: &Knowledge, level: Level, thinking: &mut Thinking) -> Option<Guess> {
        let word = match level {
            Level::Random => bots::random(grid, &mut thinking.stream),
            Level::Easy => bots::easy(grid, &mut thinking.stream),
            Level::Medium | Level::Rung(_) => bots::medium(grid, &mut thinking.stream),
            // A computer is not told that the secret is rare. It finds out when no common word fits.
            Level::Hard => {
                let knowledge = Knowledge { grid, pool: Pool::Common };
                knowledge.best_guess(&knowledge.candidates(), thinking)
            }
        };
        // Nothing fits if the secret is a word that no computer types.
        let only_legal = || grid.words(grid.dictionary().accepted()).find(|word| grid.allows(word));
        word.or_else(|| bots::random(grid, &mut thinking.stream)).or_else(only_legal).map(Guess::from)
    }
}
