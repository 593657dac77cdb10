//! The part of the sheet that the screen shows, and its drawing in characters.

use super::Sheet;
use super::point::{Area, Point, column_name, row_name};
use crate::games::Side;
use crate::text::{Role, Text, joined, say};

/// How close to the window's edge a move may fall before the window scrolls.
const MARGIN: i32 = 3;
/// The characters that a point takes across.
const CELL: usize = 3;

/// A window the size of the sheet as it began.
#[derive(Clone, Copy)]
pub(super) struct Window(pub Area);

pub(super) fn symbol(side: Side) -> (&'static str, Role) {
    match side {
        Side::First => ("●", Role::Strong),
        Side::Second => ("X", Role::Blue),
    }
}

impl Window {
    /// Scrolls as little as keeps the point clear of the edge.
    pub fn following(self, point: Point, sheet: Area) -> Self {
        let Area { min, max } = self.0;
        let shift =
            |at: i32, low: i32, high: i32| (at - (high - MARGIN)).max(0) + (at - (low + MARGIN)).min(0);
        self.moved(shift(point.x, min.x, max.x), shift(point.y, min.y, max.y), sheet)
    }

    pub fn centred(self, point: Point, sheet: Area) -> Self {
        let centre = self.0.centre();
        self.moved(point.x - centre.x, point.y - centre.y, sheet)
    }

    fn moved(self, dx: i32, dy: i32, sheet: Area) -> Self {
        let Area { min, max } = self.0;
        let dx = dx.clamp(sheet.min.x - min.x, sheet.max.x - max.x);
        let dy = dy.clamp(sheet.min.y - min.y, sheet.max.y - max.y);
        Self(Area { min: min.step((dx, dy), 1), max: max.step((dx, dy), 1) })
    }

    /// Draws the marks, the last move in square brackets and the winning line in round ones.
    pub fn draw(self, sheet: &Sheet, out: &mut Text) {
        let Area { min, max } = self.0;
        let margin = [min.y, max.y].map(|y| row_name(y).to_string().len()).into_iter().fold(2, usize::max);
        self.column_names(margin + 1, out);
        for y in min.y..=max.y {
            out.put(&format!("{:>margin$} ", row_name(y)));
            for point in (min.x..=max.x).map(|x| Point::new(x, y)) {
                let (mark, role) = sheet.at(point).map_or(("·", Role::Muted), symbol);
                let (open, close) = match sheet.winning_line() {
                    Some(line) if is_on(line, point) => ("(", ")"),
                    _ if sheet.moves().last() == Some(&point) => ("[", "]"),
                    _ => (" ", " "),
                };
                out.put(open).paint(role, mark).put(close);
            }
            out.end_line();
        }
        self.beyond(sheet.area(), out);
    }

    /// Names that would touch their neighbours take turns on two lines.
    fn column_names(self, margin: usize, out: &mut Text) {
        let names: Vec<String> = (self.0.min.x..=self.0.max.x).map(column_name).collect();
        let lines = if names.iter().all(|name| name.len() < CELL) { 1 } else { 2 };
        for line in 0..lines {
            let mut used = 0;
            for (column, name) in names.iter().enumerate().skip(line).step_by(lines) {
                let start = margin + column * CELL + 1 - name.len() / 2;
                out.spaces(start - used).put(name);
                used = start + name.len();
            }
            out.end_line();
        }
    }

    /// Says how many lines lie past each edge.
    fn beyond(self, sheet: Area, out: &mut Text) {
        let Area { min, max } = self.0;
        let hidden = [
            ("←", min.x - sheet.min.x),
            ("↑", min.y - sheet.min.y),
            ("↓", sheet.max.y - max.y),
            ("→", sheet.max.x - max.x),
        ];
        let sides =
            joined(hidden.iter().filter(|(_, n)| *n > 0).map(|(arrow, n)| format!("{arrow} {n}")), "  ");
        if !sides.is_empty() {
            let far = if hidden[0].1 + hidden[1].1 > 0 { sheet.min } else { sheet.max };
            say!(
                out,
                "La feuille continue : {sides}  (« show {far} »)",
                "More sheet: {sides}  (“show {far}”)"
            );
        }
    }
}

fn is_on((from, to): (Point, Point), point: Point) -> bool {
    let direction = ((to.x - from.x).signum(), (to.y - from.y).signum());
    let distance = |end: Point| (end.x - from.x).abs().max((end.y - from.y).abs());
    distance(point) <= distance(to) && from.step(direction, distance(point)) == point
}
