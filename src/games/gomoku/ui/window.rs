//! The window on the sheet, in the plain layout.

use rustc_hash::FxHashMap;

use super::paper::{Paper, View};
use crate::game::Colour;
use crate::games::gomoku::Sheet;
use crate::games::gomoku::rules::point::{Area, Point, column_name, row_name};
use crate::games::gomoku::rules::window::Window;
use crate::text::{Role, Text, joined, say};

/// The width of a point, in characters.
const CELL: usize = 3;
const FREE: (&str, Role) = ("·", Role::Muted);
pub(super) const FORBIDDEN: (&str, Role) = ("#", Role::Red);

/// The last two digits of the number of each of the last hundred moves.
pub(super) type Numbers = FxHashMap<Point, usize>;

pub(crate) fn symbol(colour: Colour) -> (&'static str, Role) {
    match colour {
        Colour::First => ("●", Role::Strong),
        Colour::Second => ("X", Role::Blue),
    }
}

/// Gives the sign of a point: its mark, or else whether black may play on it.
fn sign(sheet: &Sheet, forbidden: &[Point], point: Point) -> (&'static str, Role) {
    sheet.at(point).map_or(if forbidden.contains(&point) { FORBIDDEN } else { FREE }, symbol)
}

impl Window {
    /// Draws the marks, the last move in square brackets, and the winning line and the threats in round ones.
    pub fn draw(self, sheet: &Sheet, threats: &[Vec<Point>; 2], out: &mut Text) {
        let forbidden = sheet.forbidden_points();
        self.grid(CELL, sheet.area(), out, |point, out| {
            if let Some(role) = Colour::ring(threats, &point, |colour| symbol(colour).1) {
                out.paint(role, "( )");
                return;
            }
            let (mark, role) = sign(sheet, &forbidden, point);
            let (open, close) = match sheet.winning_line() {
                Some(line) if is_on(line, point) => ("(", ")"),
                _ if sheet.moves().last() == Some(&point) => ("[", "]"),
                _ => (" ", " "),
            };
            out.put(open).paint(role, mark).put(close);
        });
    }

    /// Draws the last hundred marks each with the last two digits of its number.
    pub fn draw_numbered(self, sheet: &Sheet, numbers: &Numbers, out: &mut Text) {
        let narrow = self.narrowed();
        let window = match sheet.moves().last() {
            Some(&last) if narrow.0 != self.0 && self.0.contains(last) => narrow.following(last, self.0),
            _ => narrow,
        };
        window.draw_numbers(sheet, numbers, out);
    }

    /// Draws a line of play that follows the position, numbered from 1.
    pub fn draw_line(self, sheet: &Sheet, line: &[Point], out: &mut Text) {
        let mut end = sheet.clone();
        if let (Some(area), Ok(())) = (Area::around(line), line.iter().try_for_each(|&point| end.play(point)))
        {
            let window = self.narrowed().centred(area.centre(), end.area());
            let numbers = numbers(line.iter().enumerate().map(|(index, &point)| (index + 1, point)));
            match out.viewport() {
                Some(viewport) => {
                    Paper::numbered(&end, &numbers, View { viewport, window, points: line, captions: 3 })
                        .show(out)
                }
                None => window.draw_numbers(&end, &numbers, out),
            }
        }
    }

    /// Numbered points are wider, so fewer fit on the screen.
    fn narrowed(self) -> Self {
        const COLUMNS: i32 = 18;
        Self(Area::sized(self.0.min, self.0.columns().min(COLUMNS), self.0.rows()))
    }

    fn draw_numbers(self, sheet: &Sheet, numbers: &Numbers, out: &mut Text) {
        let forbidden = sheet.forbidden_points();
        self.grid(CELL + 1, sheet.area(), out, |point, out| {
            let (mark, role) = sign(sheet, &forbidden, point);
            let number = numbers.get(&point).map(usize::to_string).unwrap_or_default();
            out.put(" ").paint(role, &format!("{mark}{number}")).spaces(2 - number.len());
        });
    }

    fn grid(self, cell: usize, sheet: Area, out: &mut Text, draw: impl Fn(Point, &mut Text)) {
        let Area { min, max } = self.0;
        let margin = [min.y, max.y].map(|y| row_name(y).to_string().len()).into_iter().fold(2, usize::max);
        self.column_names(margin + 1, cell, out);
        for y in min.y..=max.y {
            out.put(&format!("{:>margin$} ", row_name(y)));
            for x in min.x..=max.x {
                draw(Point::new(x, y), out);
            }
            out.end_line();
        }
        self.beyond(sheet, out);
    }

    /// Names that would touch their neighbours take turns on two lines.
    fn column_names(self, margin: usize, cell: usize, out: &mut Text) {
        let names: Vec<String> = (self.0.min.x..=self.0.max.x).map(column_name).collect();
        let lines = if names.iter().all(|name| name.len() < cell) { 1 } else { 2 };
        for line in 0..lines {
            let mut used = 0;
            for (column, name) in names.iter().enumerate().skip(line).step_by(lines) {
                let start = margin + column * cell + 1 - name.len() / 2;
                out.spaces(start - used).put(name);
                used = start + name.len();
            }
            out.end_line();
        }
    }

    /// Says how many lines lie past each edge.
    pub(super) fn beyond(self, sheet: Area, out: &mut Text) {
        let Area { min, max } = self.0;
        let hidden = [
            ("←", min.x - sheet.min.x),
            ("↑", min.y - sheet.min.y),
            ("↓", sheet.max.y - max.y),
            ("→", sheet.max.x - max.x),
        ];
        // The drawn layout would take a double space for the start of a column.
        let gap = if out.viewport().is_some() { " " } else { "  " };
        let sides =
            joined(hidden.iter().filter(|(_, n)| *n > 0).map(|(arrow, n)| format!("{arrow} {n}")), gap);
        if !sides.is_empty() {
            let far = if hidden[0].1 + hidden[1].1 > 0 { sheet.min } else { sheet.max };
            say!(
                out,
                "La feuille continue : {sides}{gap}(« show {far} »)",
                "More sheet: {sides}{gap}(“show {far}”)"
            );
        }
    }
}

pub(super) fn numbers(moves: impl DoubleEndedIterator<Item = (usize, Point)>) -> Numbers {
    moves.rev().take(100).map(|(number, point)| (point, number % 100)).collect()
}

pub(super) fn is_on((from, to): (Point, Point), point: Point) -> bool {
    let direction = ((to.x - from.x).signum(), (to.y - from.y).signum());
    from.distance(point) <= from.distance(to) && from.step(direction, from.distance(point)) == point
}
