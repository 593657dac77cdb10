//! The record of a self-play game, and its form in the `games` file.

use recre::gomoku::Rule;
use recre::gomoku::engine::RULES;
use recre::gomoku::engine::board::Cell;

const STEP_BYTES: usize = 6;

/// A move, and what the search made of the position before it.
#[derive(Clone, Copy)]
pub struct Step {
    pub played: Cell,
    /// None if the position teaches nothing: it was forced, or part of the opening.
    pub best: Option<Cell>,
    pub score: i16,
}

pub struct Game {
    pub size: usize,
    pub rule: Rule,
    /// Whether the side to move after the last step wins. Otherwise the game was cut short.
    pub is_won: bool,
    pub steps: Vec<Step>,
}

impl Game {
    /// A byte each for the size, the rule, the end and the number of steps, then three numbers of 16 bits for each step.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![self.size as u8, self.rule as u8, self.is_won.into(), self.steps.len() as u8];
        for step in &self.steps {
            let numbers = [step.played as u16, step.best.unwrap_or(0) as u16, step.score.cast_unsigned()];
            bytes.extend(numbers.into_iter().flat_map(u16::to_le_bytes));
        }
        bytes
    }

    /// Takes a game off the front of `bytes`, if a whole one is there.
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let (&[size, rule, is_won, length], rest) = bytes.split_first_chunk()?;
        let (steps, rest) = rest.split_at_checked(STEP_BYTES * usize::from(length))?;
        let steps = steps.as_chunks::<STEP_BYTES>().0.iter().map(|record| {
            let [played, best, score] = [0, 2, 4].map(|at| u16::from_le_bytes([record[at], record[at + 1]]));
            Step {
                played: played.into(),
                best: (best != 0).then_some(best.into()),
                score: score.cast_signed(),
            }
        });
        let rule = *RULES.get(usize::from(rule))?;
        *bytes = rest;
        Some(Self { size: size.into(), rule, is_won: is_won != 0, steps: steps.collect() })
    }
}
