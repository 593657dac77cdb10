//! The engine against plain references that know only the rules.

use std::time::Duration;

use super::engine::board::{Board, Tally};
use super::engine::network::{Network, Weights};
use super::{bots, coach};
use crate::game::{Side, Thinking, Verdict, WHOLE};
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{Point, Searcher, Sheet};
use crate::record::Stream;

fn thinking(millis: u64) -> Thinking<'static> {
    Thinking { stream: Stream::for_move(0, 0, 0), clock: None, time: Some(Duration::from_millis(millis)) }
}

fn after(sheet: &Sheet, point: Point) -> Sheet {
    let mut sheet = sheet.clone();
    sheet.play(point).unwrap();
    sheet
}

fn free(sheet: &Sheet) -> impl Iterator<Item = Point> {
    sheet.area().points().filter(|&point| sheet.is_free(point))
}

#[test]
fn the_incremental_tables_match_a_recount() {
    let weights = Weights::learned();
    for seed in 0..12 {
        let mut stream = Stream::for_deal(seed);
        let (columns, rows) = (5 + stream.below(12), 5 + stream.below(12));
        let mut board = Board::new(columns, rows);
        let mut network = Network::new(weights, &board);
        for _ in 0..120 {
            match stream.pick(&Vec::from_iter(board.cells().filter(|&cell| board.is_free(cell)))) {
                Some(cell) if stream.below(4) > 0 => board.play(cell),
                _ => board.undo(),
            }
            let point = |cell| Board::column_and_row(columns, cell);
            let point = |cell| Point::new(point(cell).0 as i32, point(cell).1 as i32);
            let marks =
                Vec::from_iter(board.marks.iter().map(|&(cell, side)| (point(cell), Side::of_seat(side))));
            let sheet = Sheet::arranged(columns as i32, rows as i32, &marks);
            for side in Side::BOTH {
                let mut fours = Vec::new();
                for cell in board.cells().filter(|&cell| board.is_free(cell)) {
                    let (tally, shapes) = (board.tally(cell, side.index()), sheet.shapes(point(cell), side));
                    let count = |shape| shapes.iter().filter(|&&it| it == shape).count();
                    let ways = count(Shape::Four) + 2 * count(Shape::OpenFour);
                    assert_eq!(tally.has(Tally::FIVE), sheet.line_through(point(cell), side).is_some());
                    assert_eq!((tally.has(Tally::FOUR), tally.has(Tally::DOUBLE_FOUR)), (ways > 0, ways > 1));
                    assert_eq!(tally.has(Tally::OPEN_THREE), count(Shape::OpenThree) > 0);
                    fours.extend((ways > 0).then_some(cell));
                }
                assert!(board.find(side.index(), Tally::FOUR).iter().eq(fours.into_iter().take(63)));
            }
            if stream.below(3) == 0 {
                let mut fresh = Board::new(columns, rows);
                let mut marks = board.marks.clone();
                marks.sort_unstable();
                for (cell, side) in marks {
                    fresh.give_turn(side);
                    fresh.play(cell);
                }
                fresh.give_turn(board.turn);
                assert_eq!(board.hash, fresh.hash);
                assert_eq!(network.judge(&board).value, Network::new(weights, &fresh).judge(&fresh).value);
            }
        }
    }
}

/// Every position of some untidy games on a small sheet.
fn small_positions(size: i32, games: u32) -> impl Iterator<Item = Sheet> {
    (0..games).flat_map(move |seed| {
        let mut stream = Stream::for_deal(seed);
        std::iter::successors(Some(Sheet::fixed(size, size, Side::First)), move |sheet| {
            let bot = if stream.below(2) == 0 { bots::easy } else { bots::random };
            Some(after(sheet, bot(sheet, &mut stream)?)).filter(|sheet| sheet.turn().is_some())
        })
    })
}

/// Whether the side to move wins by the solver's moves, whichever point the other answers with.
fn attack_holds(sheet: &Sheet) -> bool {
    let Some(side) = sheet.turn() else { return false };
    !sheet.threats(side).is_empty()
        || matches!(coach::solve(sheet, &thinking(1000)), (Verdict::Win, line) if no_defence(&after(sheet, line[0])))
}

fn no_defence(sheet: &Sheet) -> bool {
    sheet.turn().is_some() && free(sheet).all(|reply| attack_holds(&after(sheet, reply)))
}

#[test]
fn every_proof_holds_against_all_defences() {
    let (mut long, mut with_counter_fours) = (0, 0);
    for sheet in small_positions(7, 40) {
        let (side, (verdict, line)) = (sheet.turn().unwrap(), coach::solve(&sheet, &thinking(2)));
        let (holds, winner) = match verdict {
            Verdict::Win => (attack_holds(&sheet), Some(side)),
            Verdict::Loss => (no_defence(&sheet), Some(side.other())),
            Verdict::Draw => (true, None),
            Verdict::Unknown => continue,
        };
        assert!(holds, "{verdict:?} after {:?}", sheet.moves());
        let ends = Vec::from_iter(line.iter().scan(sheet.clone(), |sheet, &point| {
            sheet.play(point).unwrap();
            Some(sheet.clone())
        }));
        assert_eq!(ends.last().map(|end| (end.turn(), end.winner())), Some((None, winner)));
        long += usize::from(winner.is_some() && line.len() >= 7);
        with_counter_fours += usize::from(
            winner.is_some_and(|winner| ends.iter().any(|it| !it.threats(winner.other()).is_empty())),
        );
    }
    assert!(long > 10 && with_counter_fours > 5, "{long} {with_counter_fours}");
}

/// Whether the side to move makes five within so many moves, trying every point for both sides.
fn wins_within(sheet: &Sheet, moves: u32) -> bool {
    let is_lost = |sheet: Sheet| {
        sheet.turn().is_some() && free(&sheet).all(|reply| wins_within(&after(&sheet, reply), moves - 1))
    };
    sheet.turn().is_some_and(|side| {
        !sheet.threats(side).is_empty()
            || (moves > 1 && free(sheet).any(|point| is_lost(after(sheet, point))))
    })
}

#[test]
fn the_engine_takes_the_shortest_win() {
    let mut found = [0; 3];
    for sheet in small_positions(9, 15).filter(|sheet| coach::solve(sheet, &thinking(2)).0 == Verdict::Win) {
        let Some(moves) = (1..=3).find(|&moves| wins_within(&sheet, moves)) else { continue };
        found[moves as usize - 1] += 1;
        let next =
            after(&sheet, Searcher::on(&sheet).unwrap().decide(&mut thinking(100), WHOLE).unwrap().point);
        let is_on_time =
            || moves > 1 && free(&next).all(|reply| wins_within(&after(&next, reply), moves - 1));
        assert!(next.winner().is_some() || is_on_time(), "{moves} after {:?}", sheet.moves());
    }
    assert!(found.iter().all(|&count| count > 1), "{found:?}");
}

/// The first side, which is to move, has `own`; the other has `other`. Each item is a run along a row.
fn arranged(size: i32, own: &[(i32, i32, i32)], other: &[(i32, i32, i32)]) -> Sheet {
    let rows = |rows: &[(i32, i32, i32)], side| {
        Vec::from_iter(
            rows.iter().flat_map(|&(x, y, count)| (x..x + count).map(move |x| (Point::new(x, y), side))),
        )
    };
    Sheet::arranged(size, size, &[rows(other, Side::Second), rows(own, Side::First)].concat())
}

#[test]
fn on_a_huge_sheet_the_engine_looks_where_it_is_urgent_and_proves_only_what_it_sees() {
    let choice = |sheet: &Sheet| Searcher::on(sheet).unwrap().decide(&mut thinking(5), WHOLE).unwrap().point;
    let verdict = |sheet: &Sheet| coach::solve(sheet, &thinking(50)).0;
    let (three, fork) = ((1500, 1500, 3), [(1500, 1500, 2), (1502, 1501, 1), (1502, 1502, 1)]);
    assert_eq!(choice(&arranged(2000, &[three], &[(0, 9, 4)])), Point::new(4, 9));
    assert_eq!(verdict(&arranged(2000, &[three], &[(0, 9, 4)])), Verdict::Unknown);
    assert_eq!(verdict(&arranged(2000, &[three], &[(9, 9, 3)])), Verdict::Win);
    // A double three is too slow against an open three, however far away.
    assert_eq!(verdict(&arranged(2000, &fork, &[(9, 9, 1)])), Verdict::Win);
    assert_eq!(verdict(&arranged(2000, &fork, &[(9, 9, 3)])), Verdict::Unknown);
    assert_eq!(choice(&arranged(2000, &fork, &[(9, 9, 3)])).y, 9);
    // It cannot follow what the defender's distant fours would lead to.
    assert_eq!(verdict(&arranged(2000, &fork, &[(0, 9, 3)])), Verdict::Unknown);
}

#[test]
fn a_growing_sheet_reaches_2000_lines_from_its_far_edges() {
    let reach = Sheet::growing(15, 11, Side::First).reach();
    assert_eq!((reach.min, reach.max), (Point::new(-1985, -1989), Point::new(1999, 1999)));
}

#[test]
fn a_shape_counts_four_points_on_each_side() {
    for gap in 0..5 {
        let marks = Vec::from_iter((0..5).filter(|&x| x != gap).map(|x| (Point::new(5 + x, 7), Side::First)));
        let sheet = Sheet::arranged(15, 15, &marks);
        assert_eq!(sheet.shapes(Point::new(5 + gap, 7), Side::First)[0], Shape::Five);
        assert_eq!(Vec::from_iter(sheet.marks()), marks);
    }
}
