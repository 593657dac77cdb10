//! `analyse`: the moves that threw away a forced win, or allowed one.
//!
//! The wins are proven. That another move would have held is the engine's opinion: no win was found after it.

use super::searcher::{NODES_PER_SECOND, Searcher};
use crate::game::{Fault, Mistake, Thinking, WHOLE};
use crate::games::gomoku::{Point, Sheet};

/// Only so many moves are analysed, from the end.
pub(crate) const MAX_MOVES: usize = 200;
/// The share of the thinking time for a second look at a position.
const SECOND_LOOK: u32 = WHOLE / 12;

pub(crate) fn mistakes(mut sheet: Sheet, moves: &[Point], thinking: &mut Thinking) -> Vec<Mistake<Point>> {
    let skipped = moves.len().saturating_sub(MAX_MOVES);
    let first_look = (WHOLE / (moves.len() - skipped + 1) as u32).clamp(WHOLE / 100, SECOND_LOOK);
    let mut mistakes = Vec::new();
    // The first move of a forced win for the side to move on `sheet`.
    let mut win = None;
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
        let mistake = |fault, better| Mistake { number: index + 1, side, played, better, fault };
        if let Some(better) = own_win {
            let may_have_missed = better != played && sheet.winner().is_none();
            if may_have_missed && (win.is_some() || escape(&sheet, thinking).is_some()) {
                mistakes.push(mistake(Fault::MissedWin, better));
            }
        } else if win.is_some()
            && let Some(better) = escape(&before, thinking)
            && better != played
        {
            mistakes.push(mistake(Fault::AllowedWin, better));
        }
    }
    mistakes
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
