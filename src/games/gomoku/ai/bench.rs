//! The engine's workload: the first moves of a few games against itself.

use serde::Serialize;

use crate::game::json::fields;
use crate::game::{Colour, Thinking, WHOLE, Work, Workload};
use crate::games::gomoku::{Point, Searcher, Sheet};
use crate::record::Stream;

pub(crate) const WORKLOADS: &[Workload] = &[Workload { name: "search", run: search }];

const OPENINGS: [[(i32, i32); 3]; 4] = [
    [(2, 3), (5, 4), (3, 8)],
    [(7, 1), (8, 4), (11, 2)],
    [(12, 12), (9, 10), (13, 8)],
    [(1, 7), (4, 7), (1, 11)],
];

/// Each game stops after this many moves.
const PLIES: usize = 23;

#[derive(Serialize)]
struct Findings {
    moves: u32,
}

fn search(progress: &dyn Fn(u32)) -> Work {
    let mut nodes = 0;
    let mut moves = 0;
    for (done, opening) in (0..).zip(OPENINGS) {
        progress(done * WHOLE / OPENINGS.len() as u32);
        let mut sheet = Sheet::fixed(15, 15, Colour::First);
        for (x, y) in opening {
            sheet.play(Point::new(x, y)).expect("the openings are legal");
        }
        let mut thinking = Thinking::by_work(Stream::for_move(0, 0, 0), None);
        while sheet.moves().len() < PLIES
            && let Some(mut searcher) = Searcher::on(&sheet)
            && let Some(decision) = searcher.decide(&mut thinking, WHOLE / 20)
        {
            nodes += searcher.nodes;
            moves += 1;
            sheet.play(decision.point).expect("the engine's moves are legal");
        }
    }
    Work { nodes, findings: fields(Findings { moves }) }
}
