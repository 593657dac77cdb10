//! What a game must say of its positions for them to be puzzles.

use std::ops::RangeInclusive;

use crate::game::Thinking;
use crate::record::{Goal, Level};
use crate::text::Phrase;

pub(crate) const DIFFICULTIES: RangeInclusive<u8> = 1..=5;

/// The methods speak of the position itself, for the seat to move. Moves are in their standard spelling.
pub(crate) trait Puzzles {
    /// Takes a quick look, and gives the goal and the difficulty of the puzzle that the position may make.
    fn spot(&self, thinking: &mut Thinking) -> Option<(Goal, u8)>;

    /// Gives a move that [`Self::judge`] accepts. None if a closer look finds no sound puzzle here.
    fn solution(&self, goal: Goal, thinking: &mut Thinking) -> Option<String>;

    /// Judges a legal move. Every move that is as good as the solution is accepted.
    fn judge(&self, goal: Goal, step: &str, thinking: &mut Thinking) -> Judgement;
}

pub(crate) enum Judgement {
    Solved,
    /// The move is right so far, and this is the best answer to it.
    Answered(String),
    /// The sentence says what is wrong with the move.
    Wrong(Phrase),
}

/// How the rounds are played in which new puzzles are sought.
pub(crate) struct Recipe {
    pub options: &'static str,
    pub player: Level,
    /// After so many positions, a puzzle of another difficulty will do.
    pub patience: usize,
}
