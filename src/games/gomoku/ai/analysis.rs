//! `analyse`: the moves that threw away a forced win, or allowed one.
//!
//! The wins are proven. That another move would have held is the engine's opinion: no win was found after it.

use super::searcher::{PACE, Searcher};
use crate::game::{Fault, Mistake, Thinking, WHOLE};
use crate::games::gomoku::{Point, Sheet};

/// The most moves that are looked at.
pub(crate) const LONGEST: usize = 200;
/// The share of the thinking time for a second look at a position.
const SECOND_LOOK: u32 = WHOLE / 12;

pub(crate) fn mistakes(mut sheet: Sheet, moves: &[Point], thinking: &mut Thinking) -> Vec<Mistake<Point>> {
    let skipped = moves.len().saturating_sub(LONGEST);
    let first_look = (WHOLE / (moves.len() - skipped + 1) as u32).clamp(WHOLE / 100, SECOND_LOOK);
    let (mut mistakes, mut win) = (Vec::new(), None);
    for (index, &played) in moves.iter().enumerate() {
        let before = (index >= skipped).then(|| sheet.clone());
        if sheet.play(played).is_err() || thinking.is_interrupted() {
            break;
        }
        if index + 1 < skipped {
            continue;
        }
        let had = std::mem::replace(&mut win, winning_move(&sheet, thinking, first_look));
        let Some((before, side)) = before.as_ref().and_then(|before| Some((before, before.turn()?))) else {
            continue;
        };
        let finding = match had {
            Some(better) if better == played || sheet.winner().is_some() => None,
            Some(better) => {
                (win.is_some() || escape(&sheet, thinking).is_some()).then_some((Fault::MissedWin, better))
            }
            None => win.and_then(|_| escape(before, thinking)).map(|better| (Fault::AllowedWin, better)),
        };
        if let Some((fault, better)) = finding.filter(|&(_, better)| better != played) {
            mistakes.push(Mistake { number: index + 1, side, played, better, fault });
        }
    }
    mistakes
}

fn winning_move(sheet: &Sheet, thinking: &Thinking, share: u32) -> Option<Point> {
    Searcher::on(sheet)?.win(thinking.budget(share, PACE)).map(|line| line[0])
}

/// A move after which the side to move is not found to be lost.
fn escape(sheet: &Sheet, thinking: &mut Thinking) -> Option<Point> {
    let point =
        Searcher::on(sheet)?.decide(thinking, SECOND_LOOK).filter(|decision| !decision.is_hopeless)?.point;
    let mut after = sheet.clone();
    after.play(point).ok()?;
    winning_move(&after, thinking, SECOND_LOOK).is_none().then_some(point)
}
