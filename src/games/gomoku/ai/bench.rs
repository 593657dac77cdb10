//! The engine's workload: the first moves of a few games against itself.

use serde_json::json;

use crate::game::{Side, Thinking, WHOLE, Work, Workload, fields};
use crate::games::gomoku::{Point, Searcher, Sheet};
use crate::record::Stream;

pub(crate) const WORKLOADS: &[Workload] = &[Workload { name: "search", run: search }];

const OPENINGS: [[(i32, i32); 3]; 4] = [
    [(2, 3), (5, 4), (3, 8)],
    [(7, 1), (8, 4), (11, 2)],
    [(12, 12), (9, 10), (13, 8)],
    [(1, 7), (4, 7), (1, 11)],
];

fn search(progress: &dyn Fn(u32)) -> Work {
    let (mut nodes, mut moves) = (0, 0);
    for (done, opening) in (0..).zip(OPENINGS) {
        progress(done * WHOLE / OPENINGS.len() as u32);
        let mut sheet = Sheet::fixed(15, 15, Side::First);
        let mut thinking = Thinking { stream: Stream::for_move(0, 0, 0), clock: None, time: None };
        let mut opening = opening.into_iter().map(|(x, y)| Point::new(x, y));
        let mut next = |sheet: &Sheet| {
            opening.next().or_else(|| {
                let mut searcher = Searcher::on(sheet).filter(|_| sheet.moves().len() < 23)?;
                let decision = searcher.decide(&mut thinking, WHOLE / 20)?;
                (nodes, moves) = (nodes + searcher.nodes, moves + 1);
                Some(decision.point)
            })
        };
        while next(&sheet).is_some_and(|point| sheet.play(point).is_ok()) {}
    }
    Work { nodes, findings: fields([("moves", json!(moves))]) }
}
