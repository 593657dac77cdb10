//! The computers in the swap2 opening. They place marks that leave the game even, and take the colour that they like
//! better. None adds two marks to an opening, since choosing is never worse for a player who can judge it.

use super::bots;
use super::searcher::{Decision, NODES_PER_SECOND, Searcher, new_table};
use crate::game::{Colour, Thinking, WHOLE};
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{Area, BLACK, Gomoku, Move, Point, Sheet, WHITE};
use crate::record::Stream;

/// The last mark of an opening is sought within this many lines of the others.
const RADIUS: i32 = 4;
/// That search has so many rounds, and each keeps one point in `KEPT`.
const ROUNDS: u64 = 3;
const KEPT: usize = 4;
/// The first mark keeps this many lines from the edges, if the sheet has room.
const BORDER: i32 = 3;

pub(super) fn at_random(manche: &Gomoku, stream: &mut Stream) -> Option<Move> {
    if manche.phase().allows_choice() {
        stream.pick(&Colour::BOTH).map(Move::Choice)
    } else {
        bots::random(&manche.sheet, stream).map(Move::Mark)
    }
}

/// Takes black if it has two marks in an open line, and places marks loosely.
pub(super) fn by_sight(manche: &Gomoku, stream: &mut Stream) -> Option<Move> {
    let sheet = &manche.sheet;
    if !manche.phase().allows_choice() {
        return loose_mark(sheet, stream).map(Move::Mark);
    }
    let is_in_line = |(point, colour)| colour == BLACK && sheet.shapes(point, BLACK)[0] >= Shape::OpenTwo;
    Some(Move::Choice(if sheet.marks().any(is_in_line) { BLACK } else { WHITE }))
}

pub(super) fn by_search(manche: &Gomoku, thinking: &mut Thinking) -> Option<Move> {
    if manche.phase().allows_choice() {
        choose(&manche.sheet, thinking).map(|(colour, _)| Move::Choice(colour))
    } else {
        place(&manche.sheet, thinking).map(Move::Mark)
    }
}

/// Gives the better colour, and white's best move.
pub(crate) fn choose(sheet: &Sheet, thinking: &mut Thinking) -> Option<(Colour, Decision)> {
    let decision = Searcher::on(sheet)?.decide(thinking, WHOLE)?;
    Some((if decision.score < Some(0) { BLACK } else { WHITE }, decision))
}

/// Gives the next mark of an opening.
pub(crate) fn place(sheet: &Sheet, thinking: &mut Thinking) -> Option<Point> {
    rank_marks(sheet, thinking).first().map(|&(point, _)| point)
}

/// Gives the next marks to consider, each with white's score after it. The most even comes first. The first two marks
/// are left to chance, since the third can make up for them.
pub(super) fn rank_marks(sheet: &Sheet, thinking: &mut Thinking) -> Vec<(Point, i32)> {
    let Some(marks) = Area::around(sheet.marked()).filter(|_| sheet.marked().len() >= 2) else {
        return Vec::from_iter(loose_mark(sheet, &mut thinking.stream).map(|point| (point, 0)));
    };
    let is_near = |point: &Point| sheet.marked().iter().any(|mark| mark.distance(*point) <= RADIUS);
    let near = marks.widened(RADIUS).within(sheet.area()).points().filter(is_near);
    let mut points = Vec::from_iter(near.filter(|&point| sheet.is_playable(point)));
    thinking.stream.shuffle(&mut points);

    let budget = thinking.budget(WHOLE, NODES_PER_SECOND);
    let (table, mut spent, mut ranked) = (new_table(budget), 0, Vec::new());
    for _ in 0..ROUNDS {
        let max_nodes = (budget.work() / ROUNDS / points.len().max(1) as u64).max(1);
        let mut scored = Vec::new();
        for &point in &points {
            let is_late = budget.used(spent) >= WHOLE && !(scored.is_empty() && ranked.is_empty());
            let Some(next) = sheet.after(point).filter(|_| !is_late) else { break };
            let Some(mut searcher) = Searcher::on(&next) else { continue };
            searcher.max_nodes = max_nodes;
            scored.extend(searcher.score(&table, budget.after(spent)).map(|score| (point, score)));
            spent += searcher.nodes;
        }
        scored.sort_by_key(|&(_, score)| score.abs());
        points = scored.iter().take(scored.len().div_ceil(KEPT)).map(|&(point, _)| point).collect();
        if !scored.is_empty() {
            ranked = scored;
        }
    }
    ranked
}

/// Any point away from the edges, and after that any point within two lines of the last mark.
fn loose_mark(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let area = match sheet.marked().last() {
        Some(&last) => Area::sized(last, 1, 1).widened(2),
        None => sheet.area().widened(-BORDER),
    };
    let points = Vec::from_iter(area.points().filter(|&point| sheet.is_playable(point)));
    stream.pick(&points).or_else(|| bots::random(sheet, stream))
}
