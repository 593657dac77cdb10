//! Perfect play. The game is small enough to search to its end at every move.

use crate::game::{Fault, Mistake, Verdict};
use crate::games::morpion::{Board, Cell};

/// Each legal move's worth: positive for a win, and the more so the sooner it comes.
pub(crate) fn values(board: Board) -> impl Iterator<Item = (Cell, i8)> {
    board.successors().map(|(cell, after)| (cell, -negamax(after, 1, -10, 10)))
}

fn negamax(board: Board, ply: i8, mut alpha: i8, beta: i8) -> i8 {
    if board.turn().is_none() {
        return if board.winner().is_some() { ply - 10 } else { 0 };
    }
    for (_, after) in board.successors() {
        alpha = alpha.max(-negamax(after, ply + 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

pub(crate) fn verdict(value: i8) -> Verdict {
    match value {
        1.. => Verdict::Win,
        0 => Verdict::Draw,
        _ => Verdict::Loss,
    }
}

/// The outcome for the side to move, and best play by both sides to the end.
pub(crate) fn solve(mut board: Board) -> (Verdict, Vec<Cell>) {
    let (mut first_value, mut line) = (None, Vec::new());
    while let Some((cell, value)) = values(board).min_by_key(|&(_, value)| -value) {
        first_value.get_or_insert(value);
        line.extend(board.play(cell).ok().map(|()| cell));
    }
    (verdict(first_value.unwrap_or(0)), line)
}

/// The moves that changed the outcome under best play.
pub(crate) fn mistakes(mut board: Board, moves: &[Cell]) -> Vec<Mistake<Cell>> {
    let judge = |(number, &played): (usize, &Cell)| {
        let (side, values) = (board.turn()?, Vec::from_iter(values(board)));
        let &(better, best) = values.iter().min_by_key(|&&(_, value)| -value)?;
        let &(_, value) = values.iter().find(|&&(cell, _)| cell == played)?;
        board.play(played).ok()?;
        let fault = if best > 0 { Fault::MissedWin } else { Fault::AllowedWin };
        (value.signum() < best.signum()).then_some(Mistake { number, side, played, better, fault })
    };
    (1..).zip(moves).filter_map(judge).collect()
}
