//! The engine, brought to bear on a sheet.
//!
//! The engine works on a small rectangle. That is the whole of a small fixed sheet, else the marks with room
//! to grow around them, else the part of a huge sheet where play is most urgent. No proof is accepted that
//! could depend on what lies outside.

use super::bots;
use super::engine::board::{Board, Cell, LARGEST};
use super::engine::network::Weights;
use super::engine::prover::{Proof, Prover};
use super::engine::scramble;
use super::engine::search::{BEST_VALUE, Search, TranspositionTable};
use crate::game::{Budget, Side, Thinking};
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{Area, Point, Sheet};

/// The nodes that stand for a second.
pub(crate) const PACE: u64 = 2_000_000;
/// The free lines shown around the marks.
const ROOM: i32 = 12;
/// How far a mark bears on other points.
const SIGHT: i32 = 4;

pub(crate) struct Searcher<'a> {
    sheet: &'a Sheet,
    side: Side,
    area: Area,
    /// The points whose lines are all in view.
    sure: Area,
    /// Each side's best shape through a mark that lies elsewhere.
    unseen: [Shape; 2],
    board: Board,
    pub nodes: u64,
}

/// A forced win: both sides' moves against the longest defence, to the five.
pub(crate) type Line = Vec<Point>;

pub(crate) struct Decision {
    pub point: Point,
    /// The proof that it wins.
    pub win: Option<Line>,
    /// Whether the search found no way to hold out.
    pub is_hopeless: bool,
}

impl<'a> Searcher<'a> {
    /// None once the manche is over.
    pub fn on(sheet: &'a Sheet) -> Option<Self> {
        let (side, reach) = (sheet.turn()?, sheet.reach());
        let area = frame(sheet, side);
        let inner = area.widened(-SIGHT);
        let edge = |shown, real, inner| if shown == real { real } else { inner };
        let corner = |shown: Point, real: Point, inner: Point| {
            Point::new(edge(shown.x, real.x, inner.x), edge(shown.y, real.y, inner.y))
        };
        let sure =
            Area { min: corner(area.min, reach.min, inner.min), max: corner(area.max, reach.max, inner.max) };
        let board = Board::new(area.columns() as usize, area.rows() as usize);
        let mut searcher = Self { sheet, side, area, sure, unseen: [Shape::Nothing; 2], board, nodes: 0 };
        for (point, owner) in sheet.marks() {
            if area.contains(point) {
                searcher.board.give_turn(owner.index());
                searcher.board.play(searcher.cell(point));
            }
            if !sure.contains(point) {
                searcher.unseen[owner.index()] =
                    searcher.unseen[owner.index()].max(sheet.shapes(point, owner)[0]);
            }
        }
        searcher.board.give_turn(side.index());
        // A table may outlive the rectangle that it was filled for.
        let bounds = [area.min.x, area.min.y, area.max.x, area.max.y];
        searcher.board.hash ^= bounds.into_iter().fold(0, |hash, bound| scramble(hash ^ bound as u64));
        Some(searcher)
    }

    fn cell(&self, point: Point) -> Cell {
        self.board.cell((point.x - self.area.min.x) as usize, (point.y - self.area.min.y) as usize)
    }

    /// Names the cells, without borrowing the board.
    fn namer(&self) -> impl Fn(Cell) -> Point + use<> {
        let (corner, columns) = (self.area.min, self.board.columns);
        move |cell| {
            let (column, row) = Board::column_and_row(columns, cell);
            Point::new(corner.x + column as i32, corner.y + row as i32)
        }
    }

    /// A forced win for the side to move.
    pub fn win(&mut self, budget: Budget) -> Option<Line> {
        self.prove(self.side, budget)
    }

    /// A forced win for the other side.
    pub fn loss(&mut self, budget: Budget) -> Option<Line> {
        self.prove(self.side.other(), budget)
    }

    fn prove(&mut self, winner: Side, budget: Budget) -> Option<Line> {
        let (point, sure, unseen) = (self.namer(), self.sure, self.unseen[winner.other().index()]);
        let (is_sure, meter) = (|cell| sure.contains(point(cell)), |nodes| budget.used(nodes));
        let is_whole = self.area == self.sheet.reach() && self.area == self.sheet.area();
        let mut prover = Prover::new(&mut self.board, Weights::learned(), &is_sure, &meter);
        (prover.fours_only, prover.is_whole) = (unseen >= Shape::Three, is_whole);
        let proof = if winner == self.side { prover.win() } else { prover.loss() };
        self.nodes += prover.nodes;
        let is_sound = |proof: &Proof| unseen < Shape::Four || proof.line.len() == 1;
        proof.filter(is_sound).map(|proof| proof.line.iter().map(|&cell| point(cell)).collect())
    }

    /// The engine's move, for a share of the thinking time.
    pub fn decide(&mut self, thinking: &mut Thinking, share: u32) -> Option<Decision> {
        let mut table = TranspositionTable::new(table_bytes(thinking.budget(share, PACE)));
        self.decide_with(&mut table, thinking, share)
    }

    pub fn decide_with(
        &mut self,
        table: &mut TranspositionTable,
        thinking: &mut Thinking,
        share: u32,
    ) -> Option<Decision> {
        let (point, sheet, budget) = (self.namer(), self.sheet, thinking.budget(share, PACE));
        let (allowed, meter) = (|cell| sheet.is_free(point(cell)), |nodes| budget.used(nodes));
        let seed = thinking.stream.below(1 << 30) as u64;
        let Some(choice) =
            Search::new(&mut self.board, Weights::learned(), table, &allowed, &meter, seed).run()
        else {
            let point = bots::opening(sheet, &mut thinking.stream)?;
            return Some(Decision { point, win: None, is_hopeless: false });
        };
        self.nodes += choice.nodes;
        // The search stops at the first win that it sees. The prover looks for the shortest.
        let win = (choice.score > BEST_VALUE).then(|| self.win(budget.after(choice.nodes))).flatten();
        let point = win.as_ref().map_or(point(choice.cell), |line| line[0]);
        Some(Decision { point, win, is_hopeless: choice.score < -BEST_VALUE })
    }
}

/// The size of table that suits a search.
pub(crate) fn table_bytes(budget: Budget) -> usize {
    (budget.work() * 8).clamp(1 << 14, 1 << 28) as usize
}

/// The rectangle to give to the engine.
fn frame(sheet: &Sheet, side: Side) -> Area {
    let fits = |area: &Area| area.columns().max(area.rows()) <= LARGEST as i32;
    let (reach, marks) =
        (sheet.reach(), Area::around(sheet.moves()).unwrap_or(Area::sized(sheet.area().centre(), 1, 1)));
    [reach, marks.widened(ROOM).within(reach)].into_iter().find(fits).unwrap_or_else(|| {
        let urgency = |&(point, owner): &(Point, Side)| match sheet.shapes(point, owner)[0] {
            Shape::Four | Shape::OpenFour => (2, owner == side),
            Shape::OpenThree => (1, owner == side),
            _ => (0, false),
        };
        // Among equals, the latest.
        let focus = sheet.marks().max_by_key(urgency).map_or(marks.min, |(point, _)| point);
        Area::sized(focus, 1, 1).widened(2 * ROOM).within(reach)
    })
}
