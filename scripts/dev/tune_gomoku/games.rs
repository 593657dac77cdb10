//! Self-play, and its games as bytes.

use std::ops::Range;

use recre::gomoku::engine::SPENT;
use recre::gomoku::engine::board::{Board, Cell, Tally};
use recre::gomoku::engine::network::Weights;
use recre::gomoku::engine::search::{Choice, Search, TranspositionTable, WIN};

use crate::Dice;

/// A move, and what the search made of the position before it.
#[derive(Clone, Copy)]
pub struct Step {
    pub played: Cell,
    /// 0 if the position teaches nothing: it was forced, or part of the opening.
    pub best: Cell,
    pub score: i16,
}

pub struct Game {
    pub size: usize,
    /// Whether the side to move after the last step wins. Otherwise the game was cut short.
    pub is_won: bool,
    pub steps: Vec<Step>,
}

impl Game {
    pub fn bytes(&self) -> Vec<u8> {
        let steps =
            self.steps.iter().flat_map(|step| [step.played as u16, step.best as u16, step.score as u16]);
        let head = [self.size, self.is_won.into(), self.steps.len()].map(|number| number as u16);
        head.into_iter().chain(steps).flat_map(u16::to_le_bytes).collect()
    }

    pub fn read_all(bytes: &[u8]) -> Vec<Self> {
        let numbers: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
        let (mut triples, mut games) = (numbers.as_chunks::<3>().0.iter(), Vec::new());
        while let Some(&[size, is_won, length]) = triples.next() {
            let step = |&[played, best, score]: &[u16; 3]| Step {
                played: played.into(),
                best: best.into(),
                score: score as i16,
            };
            games.push(Self {
                size: size.into(),
                is_won: is_won != 0,
                steps: triples.by_ref().take(length.into()).map(step).collect(),
            });
        }
        games
    }
}

/// Plays one game for each seed.
pub fn self_play(weights: &Weights, seeds: Range<usize>, nodes: u64) -> Vec<Game> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let share = |first| {
            let seeds = seeds.clone().skip(first).step_by(threads);
            scope.spawn(move || {
                seeds.map(|seed| play(weights, &mut Dice(seed as u64), nodes)).collect::<Vec<_>>()
            })
        };
        let workers: Vec<_> = (0..threads).map(share).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
    })
}

fn think(
    board: &mut Board,
    weights: &Weights,
    table: &mut TranspositionTable,
    nodes: u64,
    dice: &mut Dice,
) -> Option<Choice> {
    let meter = |used| (used * u64::from(SPENT) / nodes) as u32;
    Search::new(board, weights, table, &|_| true, &meter, dice.below(1 << 30) as u64).run()
}

/// A few marks at random in a small square, drawn again until neither side is far ahead.
pub fn opening(weights: &Weights, size: usize, dice: &mut Dice) -> Board {
    let mut tolerance = 150;
    loop {
        let (mut board, spread) = (Board::new(size, size), 4 + dice.below(6));
        let corner = [0; 2].map(|_| dice.below(size - spread + 1));
        for _ in 0..2 + dice.below(6) {
            let cell = board.cell(corner[0] + dice.below(spread), corner[1] + dice.below(spread));
            if board.is_free(cell) {
                board.play(cell);
            }
        }
        tolerance += 30;
        if think(&mut board, weights, &mut TranspositionTable::new(1 << 12), 300, dice)
            .is_some_and(|it| it.score.abs() < tolerance)
        {
            return board;
        }
    }
}

/// Now and then a hasty move, or an idle one. The search must judge what follows those too, and without
/// them both sides learn only to defend.
fn detour(board: &mut Board, weights: &Weights, dice: &mut Dice) -> Option<Cell> {
    let threats = board.survey().1;
    match dice.below(16) {
        0 if !threats.has(Tally::FIVE) => {
            think(board, weights, &mut TranspositionTable::new(1 << 12), 1, dice).map(|hasty| hasty.cell)
        }
        1 if !threats.has(Tally::FIVE | Tally::DOUBLE_FOUR) => {
            let near: Vec<Cell> = board.cells().filter(|&cell| board.is_near(cell, 1)).collect();
            near.get(dice.below(near.len().max(1))).copied()
        }
        _ => None,
    }
}

fn play(weights: &Weights, dice: &mut Dice, nodes: u64) -> Game {
    // A crowded board teaches little.
    let longest = [44, 56, 70, 120][dice.below(4)];
    let size = [15, 15, 15, 15, 15, 20, 20, 11][dice.below(8)];
    let (mut board, mut table) = (opening(weights, size, dice), TranspositionTable::new(1 << 19));
    let mut steps: Vec<Step> =
        board.marks.iter().map(|&(played, _)| Step { played, best: 0, score: 0 }).collect();
    while let Some(choice) =
        think(&mut board, weights, &mut table, nodes, dice).filter(|_| steps.len() < longest)
    {
        if choice.score >= WIN - 3 {
            return Game { size, is_won: true, steps };
        }
        let played = detour(&mut board, weights, dice).unwrap_or(choice.cell);
        let best = if choice.nodes > 0 { choice.cell } else { 0 };
        steps.push(Step { played, best, score: choice.score as i16 });
        board.play(played);
    }
    Game { size, is_won: false, steps }
}
