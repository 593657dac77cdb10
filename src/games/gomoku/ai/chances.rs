//! The engine's scores as chances to win, a draw counting for half.

use super::engine::score::MAX_EVAL;
use super::searcher::{Decision, NODES_PER_SECOND, Searcher, new_table};
use crate::game::{Thinking, WHOLE};
use crate::games::gomoku::{Point, Sheet};

/// The most forced moves in a row that are played out to find a position worth searching.
const MOST_FORCED: usize = 20;

/// A logistic curve, fitted to games of `@hard` against itself. The more marks there are, the less a lead is worth.
fn of_score(score: i32, marks: usize) -> f64 {
    if score.abs() > MAX_EVAL {
        return f64::from(score > 0);
    }
    let scale = 150.0 + 8.0 * marks.min(100) as f64;
    1.0 / (1.0 + (-f64::from(score) / scale).exp())
}

/// The chance of the side that has made a decision. A move that was not searched is valued by the reply to it.
pub(super) fn after(decision: &Decision, sheet: &Sheet, thinking: &mut Thinking, share: u32) -> f64 {
    let mut sheet = sheet.clone();
    let mut point = decision.point;
    let mut score = decision.score;
    let mut sign = 1;
    for _ in 0..MOST_FORCED {
        if let Some(score) = score {
            return of_score(sign * score, sheet.marked().len());
        }
        let reply = sheet.play(point).ok().and_then(|()| Searcher::on(&sheet)?.decide(thinking, share));
        let Some(reply) = reply else { break };
        (point, score, sign) = (reply.point, reply.score, -sign);
    }
    0.5
}

/// The best moves with their chances. The first is the move of `hint`, and each later one is the best of the moves
/// left.
pub(super) fn rank(sheet: &Sheet, count: usize, thinking: &mut Thinking) -> Vec<(Point, f64)> {
    let table = new_table(thinking.budget(WHOLE, NODES_PER_SECOND));
    let mut points = Vec::new();
    let mut ranked: Vec<(Point, f64)> = Vec::new();
    while let Some(mut searcher) = Searcher::on(sheet).filter(|_| ranked.len() < count) {
        let share = if ranked.is_empty() { WHOLE } else { WHOLE / count as u32 };
        searcher.excluded = &points;
        let budget = thinking.budget(share, NODES_PER_SECOND);
        let Some(decision) = searcher.decide_with(&table, budget, &mut thinking.stream) else { break };
        // The first search is the longest, so no shorter search may rank a move above its result.
        let ceiling = ranked.first().map_or(1.0, |&(_, chance)| chance);
        ranked.push((decision.point, after(&decision, sheet, thinking, WHOLE / 10).min(ceiling)));
        points.push(decision.point);
    }
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    ranked
}
