//! Points and rectangles of the sheet.

use std::fmt;

/// A step in `x` and `y`.
pub(crate) type Direction = (i32, i32);
/// The four directions of a line.
pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An intersection of the sheet. It keeps its name when the sheet grows.
///
/// `A1` is `(0, 0)`. Names have no zero, so `(-1, -1)` is `-A-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, (dx, dy): Direction, count: i32) -> Self {
        Self::new(self.x + dx * count, self.y + dy * count)
    }

    /// The lines between two points, across or down, whichever are more.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.x), row_name(self.y))
    }
}

/// `… -B -A A B … Z AA AB …`
pub(crate) fn column_name(x: i32) -> String {
    let mut number = row_name(x).unsigned_abs();
    let mut name = String::new();
    while number > 0 {
        name.insert(0, char::from(b'A' + ((number - 1) % 26) as u8));
        number = (number - 1) / 26;
    }
    if x < 0 {
        name.insert(0, '-');
    }
    name
}

/// `… -2 -1 1 2 …`
pub(crate) fn row_name(y: i32) -> i64 {
    i64::from(y) + i64::from(y >= 0)
}

/// A rectangle of points, corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Area {
    pub(crate) fn sized(min: Point, columns: i32, rows: i32) -> Self {
        Self { min, max: Point::new(min.x + columns - 1, min.y + rows - 1) }
    }

    /// The smallest area that holds the points, if there are any.
    pub(crate) fn around(points: &[Point]) -> Option<Self> {
        points.iter().map(|&point| Self { min: point, max: point }).reduce(|a, b| Self {
            min: Point::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: Point::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        })
    }

    /// The area extended by `lines` on each side.
    pub(crate) fn widened(self, lines: i32) -> Self {
        Self { min: self.min.step((1, 1), -lines), max: self.max.step((1, 1), lines) }
    }

    /// The part that lies in the other area too. It has no columns or no rows if they do not meet.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Point::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    /// The number of vertical lines.
    pub fn columns(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    /// The number of horizontal lines.
    pub fn rows(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// Whether the point is inside or on the edge.
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    pub(crate) fn centre(self) -> Point {
        Point::new(self.min.x + self.columns() / 2, self.min.y + self.rows() / 2)
    }

    /// The area's points, row by row.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Point::new(x, y)))
    }
}
