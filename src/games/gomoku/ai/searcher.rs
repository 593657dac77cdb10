//! Runs the engine on a sheet.
//!
//! A sheet may have 2,000 lines, and the engine's board only 56, so the engine is shown a rectangle of it:
//! see [`choose_view`]. No proof is accepted that could depend on what lies outside.

use std::ops::ControlFlow;

use super::bots;
use super::engine::board::{Board, Cell, MAX_SIZE};
use super::engine::deepening::{Root, SearchResult};
use super::engine::mix64;
use super::engine::prover::Prover;
use super::engine::score::MAX_EVAL;
use super::engine::transposition::TranspositionTable;
use super::engine::weights::Weights;
use crate::game::{Budget, Colour, Thinking, WHOLE};
use crate::games::gomoku::rules::shape::{self, Shape};
use crate::games::gomoku::{Area, Point, Rule, Sheet};
use crate::record::Stream;

/// The nodes that count as one second, when there is no clock.
pub(crate) const NODES_PER_SECOND: u64 = 2_000_000;
/// The free lines shown around the marks.
const MARGIN: i32 = 12;

pub(crate) struct Searcher<'a> {
    sheet: &'a Sheet,
    colour: Colour,
    /// The part of the sheet that the board shows.
    view: Area,
    /// The points of the view whose four lines are wholly in it.
    interior: Area,
    /// Each side's best shape through a mark outside the interior.
    best_outside: [Shape; 2],
    board: Board,
    pub nodes: u64,
    /// The points that a decision must leave out.
    pub excluded: &'a [Point],
    /// Limits of a decision's search, besides the thinking time.
    pub max_nodes: u64,
    pub max_depth: i32,
    /// A callback that receives the result of each iteration, and finally the decision.
    pub on_progress: Option<&'a mut dyn FnMut(Progress)>,
}

/// The result of a search so far.
pub(crate) struct Progress {
    /// The depth in iterations, since the search does not count depth in moves.
    pub depth: i32,
    pub score: i32,
    pub line: Line,
}

/// Both sides' moves in turn. In a forced win they go against the longest defence, to the five.
pub(crate) type Line = Vec<Point>;

pub(crate) struct Decision {
    pub point: Point,
    /// The winning line, if the move is proven to win.
    pub win: Option<Line>,
    /// The search's score. None if there was nothing to search: the move opens the manche, or blocks a four.
    pub score: Option<i32>,
}

impl Decision {
    /// Whether the search found no way to hold out.
    pub fn is_hopeless(&self) -> bool {
        self.score.is_some_and(|score| score < -MAX_EVAL)
    }
}

impl<'a> Searcher<'a> {
    /// A searcher for the side to move, or None once the manche is over.
    pub fn on(sheet: &'a Sheet) -> Option<Self> {
        let colour = sheet.turn()?;
        let view = choose_view(sheet, colour);
        let interior = interior(view, sheet.reach(), sheet.rule());
        let mut board = Board::new(view.columns() as usize, view.rows() as usize, sheet.rule());
        let mut best_outside = [Shape::Nothing; 2];
        for (point, owner) in sheet.marks() {
            if view.contains(point) {
                board.set_turn(owner.index());
                board.play(board.cell((point.x - view.min.x) as usize, (point.y - view.min.y) as usize));
            }
            if !interior.contains(point) {
                let best = &mut best_outside[owner];
                *best = sheet.shapes(point, owner)[0].max(*best);
            }
        }
        board.set_turn(colour.index());
        // A transposition table may be kept from move to move, while the view shifts.
        let edges = [view.min.x, view.min.y, view.max.x, view.max.y];
        board.hash ^= edges.into_iter().fold(0, |hash, edge| mix64(hash ^ edge as u64));
        Some(Self {
            sheet,
            colour,
            view,
            interior,
            best_outside,
            board,
            nodes: 0,
            excluded: &[],
            max_nodes: u64::MAX,
            max_depth: i32::MAX,
            on_progress: None,
        })
    }

    /// A forced win for the side to move.
    pub fn win(&mut self, budget: Budget) -> Option<Line> {
        self.prove(self.colour, budget)
    }

    /// A forced win for the other side.
    pub fn loss(&mut self, budget: Budget) -> Option<Line> {
        self.prove(self.colour.other(), budget)
    }

    fn prove(&mut self, winner: Colour, budget: Budget) -> Option<Line> {
        let loser_outside = self.best_outside[winner.other()];
        let is_in_view = |cell| self.interior.contains(point_at(self.view, cell));
        let budget_used = |nodes| budget.used(nodes);
        let mut prover = Prover::new(&mut self.board, Weights::embedded(), &is_in_view, &budget_used);
        prover.fours_only = loser_outside >= Shape::Three;
        prover.is_whole_sheet = self.view == self.sheet.reach() && self.view == self.sheet.area();
        let proof = if winner == self.colour { prover.win() } else { prover.loss() };
        self.nodes += prover.nodes;
        let line = proof?.line;
        // Only an immediate five beats a four that the engine cannot see.
        if loser_outside >= Shape::Four && line.len() > 1 {
            return None;
        }
        Some(line.iter().map(|&cell| point_at(self.view, cell)).collect())
    }

    /// The engine's move, for a share of the thinking time.
    pub fn decide(&mut self, thinking: &mut Thinking, share: u32) -> Option<Decision> {
        let budget = thinking.budget(share, NODES_PER_SECOND);
        self.decide_with(&new_table(budget), budget, &mut thinking.stream)
    }

    /// Like [`Self::decide`], with a table that the caller keeps from move to move.
    pub fn decide_with(
        &mut self,
        table: &TranspositionTable,
        budget: Budget,
        stream: &mut Stream,
    ) -> Option<Decision> {
        let Some((result, line)) = self.search(table, budget, stream.below(1 << 30) as u64) else {
            let point = match self.excluded {
                [] => bots::opening(self.sheet, stream),
                &[first, ..] => self.nearest_to(first),
            };
            return Some(Decision { point: point?, win: None, score: None });
        };
        self.nodes += result.nodes;
        // The search stops at the first win that it sees. The prover looks for the shortest.
        let win = if result.score > MAX_EVAL && self.excluded.is_empty() {
            self.win(budget.after(result.nodes))
        } else {
            None
        };
        let line = win.clone().unwrap_or(line);
        let point = line[0];
        let is_block = result.score == 0 && self.sheet.line_through(point, self.colour.other()).is_some();
        if let Some(report) = self.on_progress.as_mut().filter(|_| !is_block) {
            report(Progress { depth: result.iterations, score: result.score, line });
        }
        Some(Decision { point, win, score: (!is_block).then_some(result.score) })
    }

    /// The position's score for the side to move, with no proof of a win.
    pub fn score(&mut self, table: &TranspositionTable, budget: Budget) -> Option<i32> {
        let (result, _) = self.search(table, budget, 0)?;
        self.nodes += result.nodes;
        Some(result.score)
    }

    /// The search's result, and its principal variation.
    fn search(
        &mut self,
        table: &TranspositionTable,
        budget: Budget,
        seed: u64,
    ) -> Option<(SearchResult, Line)> {
        let Self { sheet, view, excluded, max_nodes, max_depth, .. } = *self;
        let budget_used = |nodes| budget.used(nodes).max((nodes * u64::from(WHOLE) / max_nodes) as u32);
        // The view may reach past the sheet, to where it has yet to grow.
        let is_allowed = &|cell| {
            let point = point_at(view, cell);
            sheet.is_playable(point) && !excluded.contains(&point)
        };
        let root = Root { board: &self.board, weights: Weights::embedded(), table, is_allowed, seed };
        let line = |first| root.principal_variation(first).iter().map(|&cell| point_at(view, cell)).collect();
        let result = root.search(budget.threads(), &budget_used, &mut |result| {
            if let Some(report) = &mut self.on_progress {
                report(Progress { depth: result.iterations, score: result.score, line: line(result.cell) });
            }
            if result.iterations < max_depth { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Some((result, line(result.cell)))
    }

    /// The nearest point that may be played.
    fn nearest_to(&self, target: Point) -> Option<Point> {
        let allowed = self
            .view
            .points()
            .filter(|point| self.sheet.is_playable(*point) && !self.excluded.contains(point));
        allowed.min_by_key(|point| (point.x - target.x).abs() + (point.y - target.y).abs())
    }
}

/// A table for one search.
pub(super) fn new_table(budget: Budget) -> TranspositionTable {
    TranspositionTable::new(table_bytes(budget))
}

/// The size of transposition table that suits a search.
pub(crate) fn table_bytes(budget: Budget) -> usize {
    let wanted = budget.work() * budget.threads() as u64 * 8;
    (wanted.clamp(1 << 14, 1 << 28) as usize).min(budget.table_limit())
}

fn point_at(view: Area, cell: Cell) -> Point {
    let (column, row) = Board::column_and_row(view.columns() as usize, cell);
    Point::new(view.min.x + column as i32, view.min.y + row as i32)
}

/// Picks the first area that fits the engine's board: the sheet at its largest, the marks with a margin
/// around them, or the surroundings of the most urgent mark.
fn choose_view(sheet: &Sheet, colour: Colour) -> Area {
    let fits = |area: Area| area.columns().max(area.rows()) <= MAX_SIZE as i32;
    let reach = sheet.reach();
    if fits(reach) {
        return reach;
    }
    let marks = Area::around(sheet.marked()).unwrap_or(Area::sized(sheet.area().centre(), 1, 1));
    let around_marks = marks.widened(MARGIN).within(reach);
    if fits(around_marks) {
        return around_marks;
    }
    let urgency = |&(point, owner): &(Point, Colour)| match sheet.shapes(point, owner)[0] {
        Shape::Four | Shape::OpenFour => (2, owner == colour),
        Shape::OpenThree => (1, owner == colour),
        _ => (0, false),
    };
    // Among equals, `max_by_key` takes the latest.
    let focus = sheet.marks().max_by_key(urgency).map_or(marks.min, |(point, _)| point);
    Area::sized(focus, 1, 1).widened(2 * MARGIN).within(reach)
}

/// The view, less a border along each edge that is not also an edge of the sheet's reach.
fn interior(view: Area, reach: Area, rule: Rule) -> Area {
    let border =
        |edge: i32, limit: i32| if edge == limit { 0 } else { shape::Line::radius(rule != Rule::Freestyle) };
    let Area { min, max } = view;
    Area {
        min: Point::new(min.x + border(min.x, reach.min.x), min.y + border(min.y, reach.min.y)),
        max: Point::new(max.x - border(max.x, reach.max.x), max.y - border(max.y, reach.max.y)),
    }
}
