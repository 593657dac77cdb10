//! Perfect play. The game is small enough to search to its end at every move.

use std::cmp::Reverse;

use crate::game::{BoardAnalysis, Colour, Fault, Judged, Mistake, Outlook, Verdict};
use crate::games::morpion::{Board, Cell};

/// The value of a win, less one for each move that it takes.
const WIN: i8 = 10;

/// Each legal move's value: positive for a win, and the more so the sooner it comes.
pub(crate) fn values(board: Board) -> impl Iterator<Item = (Cell, i8)> {
    board.successors().map(|(cell, after)| (cell, -negamax(after, 1, -WIN, WIN)))
}

/// The first of the best moves, with its value.
fn best_move(values: impl IntoIterator<Item = (Cell, i8)>) -> Option<(Cell, i8)> {
    values.into_iter().min_by_key(|&(_, value)| Reverse(value))
}

/// Alpha-beta: the value for the side to move, `ply` moves below the root.
fn negamax(board: Board, ply: i8, mut alpha: i8, beta: i8) -> i8 {
    if board.turn().is_none() {
        return if board.winner().is_some() { ply - WIN } else { 0 };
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
    let mut first_value = None;
    let mut line = Vec::new();
    while let Some((cell, value)) = best_move(values(board))
        && board.play(cell).is_ok()
    {
        first_value.get_or_insert(value);
        line.push(cell);
    }
    (verdict(first_value.unwrap_or(0)), line)
}

/// The chance that a value stands for, a draw counting for half.
pub(crate) fn chance(value: i8) -> f64 {
    f64::from(value.signum() + 1) / 2.0
}

/// The outcome under best play in each position, and the moves that changed it. Also returns the positions.
pub(crate) fn analyse(start: Board, moves: &[Cell]) -> (BoardAnalysis<Cell>, Vec<Board>) {
    let mut boards = vec![start];
    for &cell in moves {
        let mut board = boards[boards.len() - 1];
        boards.extend(board.play(cell).ok().map(|()| board));
    }
    let outlook = |&board: &Board| {
        let (verdict, line) = solve(board);
        let winner = match (verdict, board.turn()) {
            (Verdict::Win, to_move) => to_move,
            (Verdict::Loss, to_move) => to_move.map(Colour::other),
            _ => board.winner(),
        };
        let chance = winner.map_or(0.5, |winner| f64::from(winner == Colour::First));
        Outlook {
            chance,
            best: line.first().copied(),
            proof: if winner.is_some() { line } else { Vec::new() },
        }
    };
    let analysis = BoardAnalysis {
        skipped: 0,
        outlooks: boards.iter().map(outlook).collect(),
        moves: boards.iter().zip(moves).filter_map(|(&board, &played)| judge(board, played)).collect(),
    };
    (analysis, boards)
}

fn judge(board: Board, played: Cell) -> Option<Judged<Cell>> {
    let values: Vec<(Cell, i8)> = values(board).collect();
    let &(_, value) = values.iter().find(|&&(cell, _)| cell == played)?;
    let (best, best_value) = best_move(values)?;
    let fault = if best_value > 0 { Fault::MissedWin } else { Fault::AllowedWin };
    let mistake =
        (value.signum() < best_value.signum()).then_some(Mistake { better: best, fault, is_rescued: true });
    Some(Judged { colour: board.turn()?, played, best, mistake })
}
