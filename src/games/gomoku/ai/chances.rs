//! The engine's scores as chances to win, a draw counting for half.

use std::sync::LazyLock;

use serde::Deserialize;

use super::engine::score::MAX_EVAL;
use super::searcher::{Decision, NODES_PER_SECOND, Searcher, new_table};
use crate::game::{Thinking, WHOLE};
use crate::games::gomoku::{Point, Sheet};

/// The most forced moves in a row that are played out to find a position worth searching.
const MOST_FORCED: usize = 20;

/// The chances of 0 and 1 are kept for what is proven.
const LEAST_DOUBT: f64 = 0.01;
/// The share of the thinking time for the proof of a ranked move.
const PROOF: u32 = WHOLE / 50;

/// The figures that `scripts/dev/calibrate_gomoku.py --fit` writes.
#[derive(Deserialize)]
struct Curve {
    /// The score that multiplies the odds by e on an empty sheet, and what each mark adds to it.
    scale: f64,
    scale_a_mark: f64,
}

const CURVE_FILE: &str = include_str!("engine/curve.json");
static CURVE: LazyLock<Curve> =
    LazyLock::new(|| serde_json::from_str(CURVE_FILE).expect("a test reads the curve"));

/// A logistic curve, fitted to games of the engine against itself. The more marks there are, the less a lead is worth.
pub(super) fn of_score(score: i32, marks: usize) -> f64 {
    let scale = CURVE.scale + CURVE.scale_a_mark * marks.min(100) as f64;
    let chance = if score.abs() > MAX_EVAL {
        f64::from(score > 0)
    } else {
        1.0 / (1.0 + (-f64::from(score) / scale).exp())
    };
    chance.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
}

/// Gives a move's chance as 0 or 1, if it looks so and a short search proves it.
fn proven(sheet: &Sheet, point: Point, chance: f64, thinking: &Thinking) -> Option<f64> {
    let (next, budget) = (sheet.after(point)?, thinking.budget(PROOF, NODES_PER_SECOND));
    match Searcher::on(&next) {
        None => next.winner().map(|_| 1.0),
        Some(mut reply) if chance <= LEAST_DOUBT => reply.win(budget).map(|_| 0.0),
        Some(mut reply) if chance >= 1.0 - LEAST_DOUBT => reply.loss(budget).map(|_| 1.0),
        Some(_) => None,
    }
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
        let chance = after(&decision, sheet, thinking, WHOLE / 10);
        let proof =
            decision.win.as_ref().map(|_| 1.0).or_else(|| proven(sheet, decision.point, chance, thinking));
        ranked.push((decision.point, proof.unwrap_or(chance).min(ceiling)));
        points.push(decision.point);
    }
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    ranked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_has_been_fitted_to_the_shipped_weights() {
        let curve: serde_json::Value = serde_json::from_str(CURVE_FILE).unwrap();
        let checksum = crc32fast::hash(super::super::engine::weights::SHIPPED);
        assert_eq!(curve["weights"], checksum, "run scripts/dev/calibrate_gomoku.py --fit");
        assert_eq!([-1_000_000, 0, 1_000_000].map(|score| of_score(score, 9)), [0.01, 0.5, 0.99]);
    }
}
