//! The growing sheet. Only the marks are stored, so a move costs the same on a sheet of any size.

use rustc_hash::FxHashMap;

use super::point::{Area, DIRECTIONS, Point};
use super::shape::Shape;
use crate::game::{Colour, Impossible, Setup};

/// The most columns, and the most rows, that a sheet can have.
pub const MAX_LINES: i32 = 2000;
/// The lines that a side of the sheet gains at a time.
const GROWTH: i32 = 3;
const WINNING_RUN: i32 = 5;
/// The points on either side of a mark that decide its shape.
const DISTANCES: [i32; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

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
    /// The manche has ended.
    #[error("the manche is over")]
    Over,
}

/// A position: the sheet and the marks on it.
#[derive(Clone, Debug)]
pub struct Sheet {
    area: Area,
    grows: bool,
    starter: Colour,
    /// The marked points in order: those that were set up, then the moves.
    marked: Vec<Point>,
    set_up_count: usize,
    marks: FxHashMap<Point, Colour>,
    winning_line: Option<(Point, Point)>,
}

impl Sheet {
    /// A sheet that never grows, of `columns` by `rows` points, each kept within 1 to [`MAX_LINES`].
    pub fn fixed(columns: i32, rows: i32, starter: Colour) -> Self {
        let area = Area::sized(Point::new(0, 0), columns.clamp(1, MAX_LINES), rows.clamp(1, MAX_LINES));
        Self {
            area,
            grows: false,
            starter,
            marked: Vec::new(),
            set_up_count: 0,
            marks: FxHashMap::default(),
            winning_line: None,
        }
    }

    /// A sheet that gains three lines on a side when a move falls on either of that side's two outer lines.
    pub fn growing(columns: i32, rows: i32, starter: Colour) -> Self {
        Self { grows: true, ..Self::fixed(columns, rows, starter) }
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

    /// The colour to move, until someone has won or the sheet is full.
    pub fn turn(&self) -> Option<Colour> {
        let is_full = self.marked.len() == (self.area.columns() * self.area.rows()) as usize;
        (self.winning_line.is_none() && !is_full).then(|| self.starter.after(self.moves().len()))
    }

    /// The colour that has five or more in a line.
    pub fn winner(&self) -> Option<Colour> {
        self.at(self.winning_line?.0)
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

    /// The shapes that a mark of `colour` on a point makes, or would make, strongest first.
    pub(crate) fn shapes(&self, point: Point, colour: Colour) -> [Shape; 4] {
        let mut shapes = DIRECTIONS.map(|direction| self.shape_along(point, colour, direction));
        shapes.sort_unstable_by(|a, b| b.cmp(a));
        shapes
    }

    pub(crate) fn shape_along(&self, point: Point, colour: Colour, direction: (i32, i32)) -> Shape {
        let (own, blocked) = self.surroundings(point, colour, direction);
        Shape::of(own, blocked)
    }

    /// Gives the masks that [`Shape::of`] takes.
    fn surroundings(&self, point: Point, colour: Colour, direction: (i32, i32)) -> (u8, u8) {
        let (reach, mut own, mut blocked) = (self.reach(), 0, 0);
        for (bit, distance) in DISTANCES.into_iter().enumerate() {
            let neighbour = point.step(direction, distance);
            let mark = self.at(neighbour);
            own |= u8::from(mark == Some(colour)) << bit;
            blocked |= u8::from(mark == Some(colour.other()) || !reach.contains(neighbour)) << bit;
        }
        (own, blocked)
    }

    /// The other marks with which a mark of `colour` on a point makes its shape in one direction.
    pub(crate) fn partners(&self, point: Point, colour: Colour, direction: (i32, i32)) -> Vec<Point> {
        let (mut own, blocked) = self.surroundings(point, colour, direction);
        // The marks that the shape can do without are dropped, the farthest first.
        for bit in [0, 7, 1, 6, 2, 5, 3, 4] {
            if Shape::of(own & !(1 << bit), blocked) == Shape::of(own, blocked) {
                own &= !(1 << bit);
            }
        }
        let kept = DISTANCES.into_iter().enumerate().filter(|(bit, _)| own >> bit & 1 == 1);
        kept.map(|(_, distance)| point.step(direction, distance)).collect()
    }

    /// The marks of each line of a colour that has that shape.
    pub(crate) fn lines_of(&self, shape: Shape, colour: Colour) -> Vec<Vec<Point>> {
        let mut lines = Vec::new();
        for (mark, _) in self.marks().filter(|&(_, owner)| owner == colour && self.turn().is_some()) {
            for direction in DIRECTIONS.into_iter().filter(|&it| self.shape_along(mark, colour, it) == shape)
            {
                let mut line = [vec![mark], self.partners(mark, colour, direction)].concat();
                line.sort_unstable();
                lines.push(line);
            }
        }
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The same marks, with the other colour to move.
    pub(crate) fn passed(&self) -> Self {
        Self { starter: self.starter.other(), ..self.clone() }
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
        self.mark(point, colour);
        self.winning_line = self.line_through(point, colour);
        Ok(())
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
            (back + 1 + forward >= WINNING_RUN)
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
