//! The engine against plain references that know only the rules.

use std::time::Duration;

use super::engine::RULES;
use super::engine::board::{Board, Cell, Move};
use super::engine::network::Network;
use super::engine::threats::Threats;
use super::engine::weights::Weights;
use super::{bots, coach};
use crate::game::{Colour, Thinking, Verdict, WHOLE};
use crate::games::gomoku::rules::renju::FoulKind;
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{BLACK, Point, Rule, Searcher, Sheet};
use crate::record::Stream;

fn thinking(millis: u64) -> Thinking<'static> {
    Thinking::by_work(Stream::for_move(0, 0, 0), Some(Duration::from_millis(millis)))
}

fn after(sheet: &Sheet, point: Point) -> Sheet {
    let mut sheet = sheet.clone();
    sheet.play(point).unwrap();
    sheet
}

fn free(sheet: &Sheet) -> impl Iterator<Item = Point> {
    sheet.area().points().filter(|&point| sheet.is_playable(point))
}

fn free_cells(board: &Board) -> Vec<Cell> {
    board.cells().filter(|&cell| board.is_free(cell)).collect()
}

fn point_of(board: &Board, cell: Cell) -> Point {
    let (column, row) = Board::column_and_row(board.columns, cell);
    Point::new(column as i32, row as i32)
}

fn sheet_of(board: &Board) -> Sheet {
    let marks =
        Vec::from_iter(board.moves.iter().map(|it| (point_of(board, it.cell), Colour::BOTH[it.side])));
    Sheet::arranged(board.columns as i32, board.rows as i32, &marks).under(board.rule)
}

#[test]
fn the_fast_forbidden_points_match_the_definition_in_100_000_positions() {
    let (mut stream, mut positions) = (Stream::for_deal(1), 0);
    // The overlines, double fours and double threes, then the points whose two threes do not both count.
    let mut seen = [0; 4];
    while positions < 100_000 {
        let size = stream.pick(&[7, 8, 9, 9, 10, 15]).unwrap();
        let (mut board, whites_in_ten) = (Board::new(size, size, Rule::Renju), stream.below(5));
        while board.moves.len() < size * size / 2 {
            board.set_turn(usize::from(stream.below(10) < whites_in_ten));
            board.play(stream.pick(&free_cells(&board)).unwrap());
            if board.moves.len() < size * size / 6 {
                continue;
            }
            let sheet = sheet_of(&board);
            for cell in free_cells(&board) {
                let foul = sheet.foul_at(point_of(&board, cell)).map(|foul| foul.kind);
                assert_eq!(board.is_forbidden(cell, 0), foul.is_some(), "{cell} in {:?}", board.moves);
                match foul {
                    Some(FoulKind::Overline) => seen[0] += 1,
                    Some(FoulKind::DoubleFour) => seen[1] += 1,
                    Some(FoulKind::DoubleThree) => seen[2] += 1,
                    None => seen[3] += usize::from(board.is_doubtful(cell, 0)),
                }
            }
            positions += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 5_000), "{seen:?}");
}

fn assert_threats_match_the_rules(board: &Board) {
    let (point, sheet) = (|cell| point_of(board, cell), sheet_of(board));
    for colour in Colour::BOTH {
        let mut fours = Vec::new();
        for cell in free_cells(board).into_iter().filter(|&cell| !sheet.is_forbidden(point(cell), colour)) {
            let threats = board.threats_at(cell, colour.index());
            let shapes = sheet.shapes(point(cell), colour);
            let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
            let ways_to_five = count(Shape::Four) + 2 * count(Shape::OpenFour);
            assert_eq!(threats.has(Threats::FIVE), sheet.line_through(point(cell), colour).is_some());
            if board.restricts(colour.index()) && threats.has(Threats::FIVE) {
                // An overline beside black's five is counted among its fours.
                fours.extend(threats.has(Threats::FOUR).then_some(cell));
                continue;
            }
            assert_eq!(threats.has(Threats::FOUR), ways_to_five > 0);
            assert_eq!(threats.has(Threats::DOUBLE_FOUR), ways_to_five > 1);
            assert_eq!(threats.has(Threats::OPEN_THREE), count(Shape::OpenThree) > 0);
            if ways_to_five > 0 {
                fours.push(cell);
            }
        }
        assert!(board.find(colour.index(), Threats::FOUR).iter().eq(fours.into_iter().take(63)));
    }
}

/// A copy of the position, reached in another order and with no move taken back.
fn rebuilt(board: &Board) -> Board {
    let mut fresh = Board::new(board.columns, board.rows, board.rule);
    let mut moves = board.moves.clone();
    moves.sort_unstable();
    for Move { cell, side } in moves {
        fresh.set_turn(side);
        fresh.play(cell);
    }
    fresh.set_turn(board.turn);
    fresh
}

#[test]
fn the_incremental_tables_match_a_recount() {
    let weights = Weights::embedded();
    for seed in 0..24 {
        let mut stream = Stream::for_deal(seed);
        let mut board = Board::new(5 + stream.below(12), 5 + stream.below(12), RULES[seed as usize % 3]);
        let mut network = Network::new(weights, &board);
        for _ in 0..120 {
            match stream.pick(&free_cells(&board)) {
                Some(cell) if stream.below(4) > 0 => {
                    let foreseen = board.hash_after(cell);
                    board.play(cell);
                    assert_eq!(board.hash, foreseen);
                }
                _ => board.undo(),
            }
            assert_threats_match_the_rules(&board);
            // Only now and then, so that the network has several moves to catch up on.
            if stream.below(3) == 0 {
                let fresh = rebuilt(&board);
                assert_eq!(board.hash, fresh.hash);
                assert_eq!(
                    network.evaluate(&board, board.threats()).value,
                    Network::new(weights, &fresh).evaluate(&fresh, fresh.threats()).value
                );
            }
        }
    }
}

/// Every position of some untidy games on a small sheet.
fn small_positions(size: i32, games: u32, rule: Rule) -> impl Iterator<Item = Sheet> {
    (0..games).flat_map(move |seed| {
        let mut stream = Stream::for_deal(seed);
        std::iter::successors(Some(Sheet::fixed(size, size, Colour::First).under(rule)), move |sheet| {
            let bot = if stream.below(2) == 0 { bots::easy } else { bots::random };
            Some(after(sheet, bot(sheet, &mut stream)?)).filter(|sheet| sheet.turn().is_some())
        })
    })
}

/// Whether the side to move wins by the solver's moves, whichever point the other answers with.
fn attack_holds(sheet: &Sheet) -> bool {
    let Some(colour) = sheet.turn() else { return false };
    !sheet.threats(colour).is_empty()
        || matches!(coach::solve(sheet, &thinking(1000)), (Verdict::Win, line) if no_defence(&after(sheet, line[0])))
}

fn no_defence(sheet: &Sheet) -> bool {
    sheet.turn().is_some() && free(sheet).all(|reply| attack_holds(&after(sheet, reply)))
}

#[test]
fn every_proof_holds_against_all_defences() {
    check_proofs(small_positions(7, 40, Rule::Freestyle));
    check_proofs(small_positions(7, 60, Rule::Exact));
    let traps = check_proofs(small_positions(7, 150, Rule::Renju));
    assert!(traps > 5, "{traps}");
}

/// Gives the number of proofs in which black is forced onto a forbidden point.
fn check_proofs(positions: impl Iterator<Item = Sheet>) -> usize {
    let mut long = 0;
    let mut with_counter_fours = 0;
    let mut traps = 0;
    for sheet in positions {
        let colour = sheet.turn().unwrap();
        let (verdict, line) = coach::solve(&sheet, &thinking(2));
        let (holds, winner) = match verdict {
            Verdict::Win => (attack_holds(&sheet), Some(colour)),
            Verdict::Loss => (no_defence(&sheet), Some(colour.other())),
            Verdict::Draw => (true, None),
            Verdict::Unknown => continue,
        };
        assert!(holds, "{verdict:?} after {:?}", sheet.moves());
        let mut end = sheet.clone();
        let mut has_counter_four = false;
        for &point in &line {
            traps += usize::from(
                end.turn() != Some(BLACK)
                    && end.threats(BLACK.other()) == [point]
                    && end.is_forbidden(point, BLACK),
            );
            end.play(point).unwrap();
            has_counter_four |= winner.is_some_and(|winner| !end.threats(winner.other()).is_empty());
        }
        assert_eq!(end.turn(), None);
        assert_eq!(end.winner(), winner);
        long += usize::from(winner.is_some() && line.len() >= 7);
        with_counter_fours += usize::from(has_counter_four);
    }
    assert!(long > 10 && with_counter_fours > 5, "{long} {with_counter_fours}");
    traps
}

/// Whether the side to move makes five within `moves` moves, trying every point for both sides.
fn wins_within(sheet: &Sheet, moves: u32) -> bool {
    let is_lost = |sheet: Sheet| {
        sheet.turn().is_some() && free(&sheet).all(|reply| wins_within(&after(&sheet, reply), moves - 1))
    };
    sheet.turn().is_some_and(|colour| {
        !sheet.threats(colour).is_empty()
            || (moves > 1 && free(sheet).any(|point| is_lost(after(sheet, point))))
    })
}

#[test]
fn the_engine_takes_the_shortest_win() {
    let mut found = [0; 3];
    for sheet in small_positions(9, 15, Rule::Freestyle)
        .filter(|sheet| coach::solve(sheet, &thinking(2)).0 == Verdict::Win)
    {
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

/// The first side, which is to move, has `own`; the other has `other`. Each item is a run along a row:
/// its first column, its row and its length.
fn arranged(size: i32, own: &[(i32, i32, i32)], other: &[(i32, i32, i32)]) -> Sheet {
    let rows = |rows: &[(i32, i32, i32)], colour| {
        Vec::from_iter(
            rows.iter().flat_map(|&(x, y, count)| (x..x + count).map(move |x| (Point::new(x, y), colour))),
        )
    };
    Sheet::arranged(size, size, &[rows(other, Colour::Second), rows(own, Colour::First)].concat())
}

#[test]
fn on_a_huge_sheet_the_engine_looks_where_it_is_urgent_and_proves_only_what_it_sees() {
    let choice = |sheet: &Sheet| Searcher::on(sheet).unwrap().decide(&mut thinking(5), WHOLE).unwrap().point;
    let verdict = |sheet: &Sheet| coach::solve(sheet, &thinking(50)).0;
    let three = (1500, 1500, 3);
    let fork = [(1500, 1500, 2), (1502, 1501, 1), (1502, 1502, 1)];
    assert_eq!(choice(&arranged(2000, &[three], &[(0, 9, 4)])), Point::new(4, 9));
    assert_eq!(verdict(&arranged(2000, &[three], &[(0, 9, 4)])), Verdict::Unknown);
    assert_eq!(verdict(&arranged(2000, &[three], &[(9, 9, 3)])), Verdict::Win);
    // A double three is too slow against an open three, however far away.
    assert_eq!(verdict(&arranged(2000, &fork, &[(9, 9, 1)])), Verdict::Win);
    assert_eq!(verdict(&arranged(2000, &fork, &[(9, 9, 3)])), Verdict::Unknown);
    assert_eq!(choice(&arranged(2000, &fork, &[(9, 9, 3)])).y, 9);
    // The engine cannot see where the defender's distant fours would lead.
    assert_eq!(verdict(&arranged(2000, &fork, &[(0, 9, 3)])), Verdict::Unknown);
}

#[test]
fn a_growing_sheet_reaches_2000_lines_from_its_far_edges() {
    let reach = Sheet::growing(15, 11, Colour::First).reach();
    assert_eq!((reach.min, reach.max), (Point::new(-1985, -1989), Point::new(1999, 1999)));
}

#[test]
fn a_shape_counts_four_points_on_each_side() {
    for gap in 0..5 {
        let marks =
            Vec::from_iter((0..5).filter(|&x| x != gap).map(|x| (Point::new(5 + x, 7), Colour::First)));
        let sheet = Sheet::arranged(15, 15, &marks);
        assert_eq!(sheet.shapes(Point::new(5 + gap, 7), Colour::First)[0], Shape::Five);
        assert_eq!(Vec::from_iter(sheet.marks()), marks);
    }
}
