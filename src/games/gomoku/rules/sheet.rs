//! The growing sheet. Only the marks are stored, so a move costs the same on a sheet of any size.

use rustc_hash::FxHashMap;

use super::point::{Area, DIRECTIONS, Point};
use super::rule::Rule;
use crate::game::{Colour, Impossible, Setup};

/// The most columns, and the most rows, that a sheet can have.
pub const MAX_LINES: i32 = 2000;
/// The lines that a side of the sheet gains at a time.
const GROWTH: i32 = 3;

/// Why a point cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point holds a mark.
    #[error("the point is taken")]
    Taken,
    /// The sheet does not reach the point.
    #[error("the point is off the sheet")]
    OffSheet,
    /// Renju forbids the point to black.
    #[error("the point is forbidden")]
    Forbidden,
    /// The manche has ended.
    #[error("the manche is over")]
    Over,
}

/// A position: the sheet and the marks on it.
#[derive(Clone, Debug)]
pub struct Sheet {
    area: Area,
    grows: bool,
    rule: Rule,
    starter: Colour,
    /// The marked points in order: those that were set up, then the moves.
    marked: Vec<Point>,
    set_up_count: usize,
    marks: FxHashMap<Point, Colour>,
    winning_line: Option<(Point, Point)>,
    /// The last move was forbidden, and has lost.
    ends_in_foul: bool,
}

impl Sheet {
    /// A sheet that never grows, of `columns` by `rows` points, each kept within 1 to [`MAX_LINES`].
    pub fn fixed(columns: i32, rows: i32, starter: Colour) -> Self {
        let area = Area::sized(Point::new(0, 0), columns.clamp(1, MAX_LINES), rows.clamp(1, MAX_LINES));
        Self {
            area,
            grows: false,
            rule: Rule::Freestyle,
            starter,
            marked: Vec::new(),
            set_up_count: 0,
            marks: FxHashMap::default(),
            winning_line: None,
            ends_in_foul: false,
        }
    }

    /// A sheet that gains three lines on a side when a move falls on either of that side's two outer lines.
    pub fn growing(columns: i32, rows: i32, starter: Colour) -> Self {
        Self { grows: true, ..Self::fixed(columns, rows, starter) }
    }

    /// The same sheet under another rule than freestyle. This comes before any move.
    #[must_use]
    pub fn under(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// A fixed sheet with any arrangement of marks, and the first colour to move. A five that is already there
    /// counts for nothing.
    pub(crate) fn arranged(columns: i32, rows: i32, marks: &[(Point, Colour)]) -> Self {
        let mut sheet = Self::fixed(columns, rows, Colour::First);
        marks.iter().for_each(|&(point, colour)| sheet.mark(point, colour));
        Self { set_up_count: marks.len(), ..sheet }
    }

    /// Puts marks on an empty sheet, if a manche can go on from them. A growing sheet first grows to reach each.
    pub(crate) fn set_up(mut self, setup: &Setup<Point>) -> Result<Self, Impossible<Point>> {
        for (point, colour) in setup.marks() {
            if !self.reach().contains(point) {
                return Err(Impossible::OffBoard(point));
            }
            if self.at(point).is_some() {
                return Err(Impossible::Twice(point));
            }
            self.area = Area::around(&[self.area.min, self.area.max, point]).unwrap_or(self.area);
            self.mark(point, colour);
        }
        self.set_up_count = self.marked.len();
        let line = self.marks().find_map(|(point, colour)| self.line_through(point, colour));
        match line {
            Some((from, to)) => Err(Impossible::Won(from, to)),
            None if self.turn().is_none() => Err(Impossible::Full),
            None => Ok(self),
        }
    }

    /// The rule that the sheet is played under.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The points that exist now.
    pub fn area(&self) -> Area {
        self.area
    }

    /// The points that exist, or that the sheet could still grow to.
    pub(crate) fn reach(&self) -> Area {
        let Area { min, max } = self.area;
        let far = (MAX_LINES - 1, MAX_LINES - 1);
        if self.grows { Area { min: max.step(far, -1), max: min.step(far, 1) } } else { self.area }
    }

    /// The colour that made the first move, or will.
    pub fn starter(&self) -> Colour {
        self.starter
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Point] {
        &self.marked[self.set_up_count..]
    }

    /// Every point that holds a mark, in order.
    pub(crate) fn marked(&self) -> &[Point] {
        &self.marked
    }

    /// Each mark with its owner, in order.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.marked.iter().map(|point| (*point, self.marks[point]))
    }

    /// The colour of the mark on a point, if there is one.
    pub fn at(&self, point: Point) -> Option<Colour> {
        self.marks.get(&point).copied()
    }

    /// Whether the point is on the sheet and holds no mark.
    pub fn is_free(&self, point: Point) -> bool {
        self.area.contains(point) && self.at(point).is_none()
    }

    /// Whether the point is free, and not forbidden to the colour whose move comes next.
    pub fn is_playable(&self, point: Point) -> bool {
        self.is_free(point) && !self.is_forbidden(point, self.next_colour())
    }

    fn next_colour(&self) -> Colour {
        self.starter.after(self.moves().len())
    }

    /// The colour to move, until someone has won or it has no point left to play.
    pub fn turn(&self) -> Option<Colour> {
        let has_move = if self.rule.restricts(self.next_colour()) {
            self.area.points().any(|point| self.is_playable(point))
        } else {
            self.marked.len() < (self.area.columns() * self.area.rows()) as usize
        };
        (self.winner().is_none() && has_move).then(|| self.next_colour())
    }

    /// The colour that has won.
    pub fn winner(&self) -> Option<Colour> {
        if self.ends_in_foul { Some(self.next_colour()) } else { self.at(self.winning_line?.0) }
    }

    pub(crate) fn ends_in_foul(&self) -> bool {
        self.ends_in_foul
    }

    /// The two ends of the line that won.
    pub fn winning_line(&self) -> Option<(Point, Point)> {
        self.winning_line
    }

    /// The free points where a mark of `colour` would win, column by column.
    pub fn threats(&self, colour: Colour) -> Vec<Point> {
        if self.turn().is_none() {
            return Vec::new();
        }
        let mut points = Vec::new();
        for (mark, _) in self.marks().filter(|&(_, owner)| owner == colour) {
            for direction in DIRECTIONS {
                for point in [mark.step(direction, -1), mark.step(direction, 1)] {
                    if self.is_free(point) && self.line_through(point, colour).is_some() {
                        points.push(point);
                    }
                }
            }
        }
        points.sort_unstable();
        points.dedup();
        points
    }

    /// The same marks, with the other colour to move.
    pub(crate) fn passed(&self) -> Self {
        Self { starter: self.starter.other(), ..self.clone() }
    }

    /// The sheet with one more mark, whatever the rules say. Only its marks mean anything.
    pub(super) fn with_mark(&self, point: Point, colour: Colour) -> Self {
        let mut sheet = self.clone();
        sheet.mark(point, colour);
        sheet
    }

    /// The sheet after a move, if the move is legal.
    pub(crate) fn after(&self, point: Point) -> Option<Self> {
        let mut sheet = self.clone();
        sheet.play(point).ok().map(|()| sheet)
    }

    /// Marks a point for the colour to move, and grows the sheet if need be.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        let colour = self.turn().ok_or(IllegalMove::Over)?;
        if !self.is_free(point) {
            return Err(if self.area.contains(point) { IllegalMove::Taken } else { IllegalMove::OffSheet });
        }
        if self.is_forbidden(point, colour) {
            return Err(IllegalMove::Forbidden);
        }
        self.mark(point, colour);
        self.winning_line = self.line_through(point, colour);
        Ok(())
    }

    /// Like [`Self::play`], but a forbidden point is marked too, and loses the manche.
    pub(crate) fn play_or_lose(&mut self, point: Point) -> Result<(), IllegalMove> {
        match self.play(point) {
            Err(IllegalMove::Forbidden) => {
                self.mark(point, self.next_colour());
                self.ends_in_foul = true;
                Ok(())
            }
            played => played,
        }
    }

    fn mark(&mut self, point: Point, colour: Colour) {
        self.marks.insert(point, colour);
        self.marked.push(point);
        if self.grows {
            let Area { min, max } = &mut self.area;
            grow(&mut min.x, &mut max.x, point.x);
            grow(&mut min.y, &mut max.y, point.y);
        }
    }

    /// The ends of a winning line that a mark of `colour` on `point` makes.
    pub(crate) fn line_through(&self, point: Point, colour: Colour) -> Option<(Point, Point)> {
        DIRECTIONS.into_iter().find_map(|direction| {
            let run = |sign: i32| {
                (1..).take_while(|n| self.at(point.step(direction, sign * n)) == Some(colour)).count()
            };
            let back = run(-1) as i32;
            let forward = run(1) as i32;
            self.rule
                .wins(colour, back + 1 + forward)
                .then(|| (point.step(direction, -back), point.step(direction, forward)))
        })
    }
}

/// Moves the edges of one axis outwards, if the move fell on one of their two outer lines.
fn grow(low: &mut i32, high: &mut i32, played: i32) {
    if played - *low <= 1 {
        *low = (*low - GROWTH).max(*high - (MAX_LINES - 1));
    }
    if *high - played <= 1 {
        *high = (*high + GROWTH).min(*low + (MAX_LINES - 1));
    }
}
