//! The computers and the coach.

mod analysis;
pub(super) mod bench;
pub(super) mod bots;
pub(super) mod coach;
pub(super) mod marking;
pub(super) mod solver;

use coach::Knowledge;

use super::{Guess, Sutom};
use crate::game::{Bots, Thinking};
use crate::record::Level;

impl Bots for Sutom {
    type View<'a> = Knowledge<'a>;

    fn view(&self, _: usize) -> Knowledge<'_> {
        let is_rare =
            self.start.secret.is_some_and(|secret| !self.options.dictionary.secrets().contains(&secret));
        Knowledge { grid: self.grid(), is_rare }
    }

    fn choose(&Knowledge { grid, .. }: &Knowledge, level: Level, thinking: &mut Thinking) -> Option<Guess> {
        let word = match level {
            Level::Random => bots::random(grid, &mut thinking.stream),
            Level::Easy => bots::easy(grid, &mut thinking.stream),
            Level::Medium => bots::medium(grid, &mut thinking.stream),
            // A computer is not told that the secret is rare. It finds out when no common word fits.
            Level::Hard => Knowledge { grid, is_rare: false }.best_guess(thinking),
        };
        word.map(Guess::from)
    }
}
