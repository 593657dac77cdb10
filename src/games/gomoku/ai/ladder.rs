//! The rungs from a beginner up to `@hard`.
//!
//! The low rungs play by sight, as `@medium` does, but overlook lines. The middle ones stop to calculate now and then,
//! and the high ones always do, ever further. None reads a clock, so a seed gives the same moves on any machine.

use std::cmp::Reverse;
use std::time::Duration;

use super::engine::mix64;
use super::searcher::{NODES_PER_SECOND, Searcher, new_table};
use super::{bots, swap2};
use crate::game::{Colour, Thinking, WHOLE};
use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{Gomoku, Move, Point, Sheet};
use crate::record::{Level, Stream};

#[derive(Clone, Copy)]
struct Rung {
    /// The chance in a thousand to overlook the opponent's threat on a row or a column near the last move.
    lapses: u64,
    /// The chance in a hundred to calculate a move, and the nodes that are then searched.
    calculates: usize,
    nodes: u64,
}

const fn by_sight(lapses: u64) -> Rung {
    Rung { lapses, calculates: 0, nodes: 0 }
}

const fn calculating(calculates: usize, nodes: u64) -> Rung {
    Rung { lapses: 0, calculates, nodes }
}

const RUNGS: [Rung; Level::RUNGS] = [
    by_sight(500),
    by_sight(330),
    by_sight(200),
    by_sight(110),
    by_sight(45),
    by_sight(0),
    calculating(34, 256),
    calculating(69, 256),
    calculating(100, 256),
    calculating(100, 780),
    calculating(100, 2_200),
    calculating(100, 5_800),
    calculating(100, 20_000),
    calculating(100, 75_000),
    calculating(100, 350_000),
];

/// A line is far from the last move beyond this many points.
const NEAR: i32 = 4;
/// An even opening cannot be found with fewer nodes.
const OPENING_NODES: u64 = 40_000;

pub(super) fn choose(sheet: &Sheet, rung: u8, thinking: &mut Thinking) -> Option<Point> {
    let Rung { lapses, calculates, nodes } = RUNGS[usize::from(rung) - 1];
    let stream = &mut thinking.stream;
    if stream.below(100) >= calculates {
        return look(sheet, lapses, stream);
    }
    let budget = thinking_for(nodes, 0).budget(WHOLE, NODES_PER_SECOND);
    Searcher::on(sheet)?.decide_with(&new_table(budget), budget, stream).map(|decision| decision.point)
}

/// A rung's move in the swap2 opening.
pub(super) fn open(manche: &Gomoku, rung: u8, stream: &mut Stream) -> Option<Move> {
    match RUNGS[usize::from(rung) - 1] {
        Rung { calculates: 100, nodes, .. } => {
            swap2::by_search(manche, &mut thinking_for(nodes.max(OPENING_NODES), stream.seed()))
        }
        _ => swap2::by_sight(manche, stream),
    }
}

fn thinking_for(nodes: u64, seed: u32) -> Thinking<'static> {
    Thinking::by_work(
        Stream::for_deal(seed),
        Some(Duration::from_micros(nodes * 1_000_000 / NODES_PER_SECOND)),
    )
}

/// Takes the point that matters most on the lines that the player notices.
fn look(sheet: &Sheet, lapses: u64, stream: &mut Stream) -> Option<Point> {
    let (own, Some(&last)) = (sheet.turn()?, sheet.marked().last()) else {
        return bots::opening(sheet, stream);
    };
    let glance = u64::from(stream.seed());
    let distance = |point: Point| point.distance(last);
    let noticed = |point: Point, colour: Colour| {
        let mut shapes = DIRECTIONS.map(|direction @ (dx, dy)| {
            let shape = sheet.shape_along(point, colour, direction);
            // A line is noticed or overlooked as a whole, so all its points share one draw.
            let line = [dx, dy, point.x * dy - point.y * dx, colour.index() as i32];
            let draw = line.into_iter().fold(glance, |hash, part| mix64(hash ^ part as u64)) % 1000;
            let harder = [dx != 0 && dy != 0, distance(point) > NEAR].into_iter().filter(|&it| it).count();
            let easier = usize::from(colour == own) + 2 * usize::from(shape == Shape::Five);
            if draw < (lapses << harder >> easier) { Shape::Nothing } else { shape }
        });
        shapes.sort_unstable_by_key(|&shape| Reverse(shape));
        shapes
    };
    let score =
        |point| (bots::weight(noticed(point, own), noticed(point, own.other())), Reverse(distance(point)));
    stream
        .best(bots::candidates(sheet).map(|point| (point, score(point))))
        .or_else(|| bots::opening(sheet, stream))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many times in 400 a rung blocks one of the ends of the opponent's three.
    fn blocks(rung: u8, moves: &str, ends: [&str; 2]) -> usize {
        let mut sheet = Sheet::fixed(20, 20, Colour::First);
        moves.split(' ').for_each(|name| sheet.play(name.parse().unwrap()).unwrap());
        let answer =
            |seed| choose(&sheet, rung, &mut Thinking::by_work(Stream::for_deal(seed), None)).unwrap();
        (0..400).map(answer).filter(|point| ends.contains(&&*point.to_string())).count()
    }

    #[test]
    fn a_weak_rung_overlooks_a_diagonal_or_a_far_threat_more_than_a_near_row() {
        let row = blocks(3, "H8 A1 I8 T1 J8", ["G8", "K8"]);
        let diagonal = blocks(3, "H8 A1 I9 T1 J10", ["G7", "K11"]);
        let far = blocks(3, "H8 A1 I8 T1 J8 A20 R18", ["G8", "K8"]);
        assert!(row < 400 && diagonal + 30 < row && far + 30 < row, "{row} {diagonal} {far}");
        assert_eq!(blocks(9, "H8 A1 I9 T1 J10", ["G7", "K11"]), 400);
    }
}
