//! The record of a self-play game, and its form in the `games` file.

use recre::gomoku::engine::board::Cell;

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
    /// Whether the side to move after the last step wins. Otherwise the game was cut short.
    pub is_won: bool,
    pub steps: Vec<Step>,
}

impl Game {
    /// Triples of 16-bit little-endian numbers: one for the game, then one for each step.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut numbers = vec![self.size as u16, self.is_won.into(), self.steps.len() as u16];
        for step in &self.steps {
            numbers.extend([step.played as u16, step.best.unwrap_or(0) as u16, step.score as u16]);
        }
        numbers.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        let numbers: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
        let mut triples = numbers.as_chunks::<3>().0.iter();
        let mut games = Vec::new();
        while let Some(&[size, is_won, length]) = triples.next() {
            let steps = triples.by_ref().take(length.into()).map(|&[played, best, score]| Step {
                played: played.into(),
                best: (best != 0).then_some(best.into()),
                score: score as i16,
            });
            games.push(Self { size: size.into(), is_won: is_won != 0, steps: steps.collect() });
        }
        games
    }
}
