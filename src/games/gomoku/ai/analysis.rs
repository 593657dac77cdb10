//! `analyse`: the moves that threw away a forced win, or allowed one.
//!
//! The wins are proven. That another move would have held is the engine's opinion: no win was found after it.
//! If no such move is found for a side that has lost, its losing move is named all the same.

use super::searcher::{NODES_PER_SECOND, Searcher};
use crate::game::{Fault, Mistake, Side, Thinking, WHOLE};
use crate::games::gomoku::{Point, Sheet};

/// Only so many moves are analysed, from the end.
pub(crate) const MAX_MOVES: usize = 200;
/// The share of the thinking time for a second look at a position.
const SECOND_LOOK: u32 = WHOLE / 12;

/// The most moves that are gone back over, when the engine would have played the losing move too.
const MOST_STEPS_BACK: usize = 8;

pub(crate) fn mistakes(start: &Sheet, moves: &[Point], thinking: &mut Thinking) -> Vec<Mistake<Point>> {
    let mut sheet = start.clone();
    let skipped = moves.len().saturating_sub(MAX_MOVES);
    let first_look = (WHOLE / (moves.len() - skipped + 1) as u32).clamp(WHOLE / 100, SECOND_LOOK);
    let mut mistakes = Vec::new();
    // The first move of a forced win for the side to move on `sheet`.
    let mut win = None;
    // For each side, the move since which its opponent has had a forced win at every turn.
    let mut lost_since = [None; 2];
    for (index, &played) in moves.iter().enumerate() {
        let Some(side) = sheet.turn() else { break };
        let before = (index >= skipped).then(|| sheet.clone());
        if sheet.play(played).is_err() || thinking.is_interrupted() {
            break;
        }
        // The position after the last skipped move is still needed, to judge the next.
        if index + 1 < skipped {
            continue;
        }
        let own_win = win;
        win = winning_move(&sheet, thinking, first_look);
        let Some(before) = before else { continue };
        lost_since[side.index()] = win.and(lost_since[side.index()].or(Some(index)));
        let mistake =
            |fault, better| Mistake { number: index + 1, side, played, better, fault, is_rescued: true };
        if let Some(better) = own_win {
            let may_have_missed = better != played && sheet.winner().is_none();
            if may_have_missed && (win.is_some() || escape(&sheet, thinking).is_some()) {
                mistakes.push(mistake(Fault::MissedWin, better));
                lost_since[side.other().index()] = None;
            }
        } else if win.is_some()
            && let Some(better) = escape(&before, thinking)
            && better != played
        {
            mistakes.push(mistake(Fault::AllowedWin, better));
        }
    }
    if let Some(loser) = sheet.winner().map(Side::other) {
        let since = lost_since[loser.index()].unwrap_or(moves.len() - 2);
        let last_named =
            mistakes.iter().rfind(|mistake| mistake.side == loser).map(|mistake| mistake.number - 1);
        if last_named < Some(since) {
            let found = losing_move(start, moves, since, thinking);
            mistakes.extend(found.filter(|found| last_named < Some(found.number - 1)));
            mistakes.sort_by_key(|mistake| mistake.number);
        }
    }
    mistakes
}

/// The move of that index, or else the last one before it where the engine would have defended otherwise.
fn losing_move(
    start: &Sheet,
    moves: &[Point],
    index: usize,
    thinking: &mut Thinking,
) -> Option<Mistake<Point>> {
    let mut judge = |index: usize| {
        let mut sheet = start.clone();
        moves[..index].iter().try_for_each(|&point| sheet.play(point).map(drop)).ok()?;
        let better = Searcher::on(&sheet)?.decide(thinking, SECOND_LOOK)?.point;
        let side = sheet.turn()?;
        Some(Mistake {
            number: index + 1,
            side,
            played: moves[index],
            better,
            fault: Fault::AllowedWin,
            is_rescued: false,
        })
    };
    let mut judged = (0..=index).rev().step_by(2).take(MOST_STEPS_BACK).filter_map(&mut judge).peekable();
    let first = judged.peek().copied();
    judged.find(|mistake| mistake.better != mistake.played).or(first)
}

fn winning_move(sheet: &Sheet, thinking: &Thinking, share: u32) -> Option<Point> {
    Searcher::on(sheet)?.win(thinking.budget(share, NODES_PER_SECOND)).map(|line| line[0])
}

/// A move for the side to move, after which no win is found for the opponent.
fn escape(sheet: &Sheet, thinking: &mut Thinking) -> Option<Point> {
    let decision = Searcher::on(sheet)?.decide(thinking, SECOND_LOOK)?;
    if decision.is_hopeless {
        return None;
    }
    let mut after = sheet.clone();
    after.play(decision.point).ok()?;
    winning_move(&after, thinking, SECOND_LOOK).is_none().then_some(decision.point)
}
