//! One person's cursor in a round. It works on a copy, so the match stays as it is.

use crate::game::{Match, Round};
use crate::syntax::{Refusal, refuse};

#[derive(Clone)]
pub(crate) struct Review {
    round: Box<dyn Round>,
    round_number: u64,
    /// The ply of each step.
    stops: Vec<usize>,
    step: usize,
    is_by_card: bool,
}

impl Review {
    /// A review at the start of the round of that number, or of the current one.
    pub fn open(game: &Match, number: Option<u64>, is_by_card: bool) -> Result<Self, Refusal> {
        let (first, last) = game.round_numbers().into_inner();
        let round_number = number.unwrap_or(last);
        if !game.round_numbers().contains(&round_number) {
            return Err(if first == last {
                refuse!(
                    no_such_round,
                    "seule la partie {last} peut être revue.",
                    "only round {last} can be reviewed."
                )
            } else {
                refuse!(
                    no_such_round,
                    "les parties à revoir vont de {first} à {last}.",
                    "the rounds to review run from {first} to {last}."
                )
            });
        }
        let round = game.history.replay((round_number - first) as usize);
        let is_by_card = is_by_card && game.info().hides_hands;
        let mut review =
            Self { stops: round.review_stops(is_by_card), round, round_number, step: 0, is_by_card };
        review.go_to(0);
        Ok(review)
    }

    /// The round, at the position under the cursor.
    pub fn round(&self) -> &dyn Round {
        &*self.round
    }

    pub fn round_number(&self) -> u64 {
        self.round_number
    }

    pub fn is_by_card(&self) -> bool {
        self.is_by_card
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn go_to(&mut self, step: usize) {
        self.step = step;
        self.round.seek(self.stops[step]);
    }
}
