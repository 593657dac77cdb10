//! The sheet drawn as squared paper, as much of it as the window has room for.

use super::window::{FORBIDDEN, Numbers, is_on, symbol};
use crate::game::Colour;
use crate::games::gomoku::rules::point::{Area, Point, column_name, row_name};
use crate::games::gomoku::rules::window::Window;
use crate::games::gomoku::{Rule, Sheet};
use crate::text::{Canvas, Role, Text, Viewport, WIDTH};

/// The sizes of a square in columns and rows, the largest first. A number after each mark needs more room.
const SQUARES: &[(usize, usize)] = &[(4, 2), (3, 1), (2, 1)];
const NUMBERED_SQUARES: &[(usize, usize)] = &[(4, 2), (4, 1), (3, 1)];
/// However small the window, so many lines are shown.
const FEWEST_LINES: usize = 7;

/// The part of the sheet to show.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub viewport: Viewport,
    /// The paper is centred on this, and then scrolls to each of the points.
    pub window: Window,
    pub points: &'a [Point],
    /// The lines of text that must stay on the screen with it, the prompt included.
    pub captions: usize,
}

pub(super) struct Paper<'a> {
    sheet: &'a Sheet,
    area: Area,
    square: (usize, usize),
    /// The columns on each side of the lines, and the rows above and below them.
    margin: (usize, usize),
    is_coloured: bool,
    canvas: Canvas,
}

impl<'a> Paper<'a> {
    /// Draws the marks, with the last move in brackets and the winning line highlighted.
    pub fn new(sheet: &'a Sheet, view: View) -> Self {
        let mut paper = Self::ruled(sheet, view, SQUARES);
        for point in paper.area.points() {
            let Some((mark, role)) = sheet.at(point).map(symbol) else { continue };
            paper.mark(point, role, mark);
        }
        let winners =
            paper.area.points().filter(|&point| sheet.winning_line().is_some_and(|line| is_on(line, point)));
        let stressed =
            Vec::from_iter(winners.chain(sheet.moves().last().copied().filter(|_| sheet.winner().is_none())));
        for (point, (mark, role)) in
            stressed.into_iter().filter_map(|point| Some((point, symbol(sheet.at(point)?))))
        {
            match (sheet.winner(), paper.is_coloured) {
                (Some(_), true) => paper.mark(point, Role::Highlight, &format!(" {mark} ")),
                (Some(_), false) => paper.mark(point, Role::Highlight, &format!("({mark})")),
                (None, _) => {
                    paper.mark(point, Role::Red, "[ ]");
                    paper.mark(point, role, mark);
                }
            }
        }
        paper
    }

    /// Draws the marks. Some of them are followed by their numbers.
    pub fn numbered(sheet: &'a Sheet, numbers: &Numbers, view: View) -> Self {
        let mut paper = Self::ruled(sheet, view, NUMBERED_SQUARES);
        for point in paper.area.points() {
            let Some((mark, role)) = sheet.at(point).map(symbol) else { continue };
            let is_stressed =
                sheet.winning_line().map_or(sheet.moves().last() == Some(&point), |line| is_on(line, point));
            let number = numbers.get(&point).map(usize::to_string).unwrap_or_default();
            paper.canvas.put(
                paper.cell(point),
                if is_stressed { Role::Highlight } else { role },
                &format!("{mark}{number}"),
            );
        }
        paper
    }

    /// Takes the largest squares with which the whole sheet fits, or else its whole width, or else the smallest.
    fn ruled(sheet: &'a Sheet, view: View, squares: &[(usize, usize)]) -> Self {
        let whole @ Area { min, max } = sheet.area();
        let side = 2 + row_name(min.y).to_string().len().max(row_name(max.y).to_string().len());
        let longest_name = column_name(min.x).len().max(column_name(max.x).len());
        // A caption may take more than one row of a narrow window.
        let rows_for = |captions: usize| captions * WIDTH / view.viewport.columns.min(WIDTH);
        let forbidden = sheet.forbidden_points();
        let captions = rows_for(view.captions + usize::from(sheet.rule() == Rule::Renju));
        let plan = |&square: &(usize, usize)| {
            let margin = (side, (longest_name + 1).div_ceil(square.0));
            let columns = (view.viewport.columns - 2 * side - 1) / square.0 + 1;
            let rows = view.viewport.rows.saturating_sub(captions + 2 * margin.1).div_ceil(square.1);
            (square, margin, columns as i32, rows as i32)
        };
        let is_whole =
            |&(.., columns, rows): &(_, _, i32, i32)| columns >= whole.columns() && rows >= whole.rows();
        let (square, margin, columns, rows) = squares.iter().map(plan).find(is_whole).unwrap_or_else(|| {
            // One more caption says where the sheet goes on.
            let is_wide_enough = |&((_, height), _, columns, _): &((_, usize), _, i32, _)| {
                height == 1 && columns >= whole.columns()
            };
            let smallest = plan(&squares[squares.len() - 1]);
            let (square, margin, columns, rows) =
                squares.iter().map(plan).find(is_wide_enough).unwrap_or(smallest);
            (
                square,
                margin,
                columns,
                (rows - 1 - i32::from(view.viewport.columns < 60)).max(FEWEST_LINES as i32),
            )
        });
        let sized = Window(Area::sized(min, columns.min(whole.columns()), rows.min(whole.rows())));
        let centred = sized.centred(view.window.0.centre(), whole);
        let Window(area) = view.points.iter().fold(centred, |window, &point| window.following(point, whole));
        let canvas = Canvas::new(
            (area.columns() as usize - 1) * square.0 + 1 + 2 * margin.0,
            (area.rows() as usize - 1) * square.1 + 1 + 2 * margin.1,
        );
        let mut paper = Self { sheet, area, square, margin, is_coloured: view.viewport.is_coloured, canvas };
        paper.rule();
        paper.name_lines();
        forbidden.into_iter().for_each(|point| paper.mark(point, FORBIDDEN.1, FORBIDDEN.0));
        paper
    }

    fn cell(&self, point: Point) -> (usize, usize) {
        let (x, y) = ((point.x - self.area.min.x) as usize, (point.y - self.area.min.y) as usize);
        (self.margin.0 + x * self.square.0, self.margin.1 + y * self.square.1)
    }

    /// The lines are closed only along the sheet's own edges.
    fn rule(&mut self) {
        const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        let (Area { min, max }, whole) = (self.area, self.sheet.area());
        let third = |at: i32, low: i32, high: i32| usize::from(at > low) + usize::from(at == high);
        let uprights = vec!["│"; self.area.columns() as usize].join(&" ".repeat(self.square.0 - 1));
        for y in min.y..=max.y {
            let crossings = CROSSINGS[third(y, whole.min.y, whole.max.y)];
            let row = Vec::from_iter((min.x..=max.x).map(|x| crossings[third(x, whole.min.x, whole.max.x)]));
            let (left, top) = self.cell(Point::new(min.x, y));
            self.canvas.put((left, top), Role::Ruling, &row.join(&"─".repeat(self.square.0 - 1)));
            if self.square.1 > 1 && y < max.y {
                self.canvas.put((left, top + 1), Role::Ruling, &uprights);
            }
        }
    }

    /// Names each line at both its ends, and those of the last move in bold. Columns' names that would touch take turns
    /// on several rows.
    fn name_lines(&mut self) {
        let (Area { min, max }, last) = (self.area, self.sheet.moves().last());
        let ((left, top), (right, bottom)) = (self.cell(min), self.cell(max));
        let role = |is_last| if is_last { Role::Strong } else { Role::Plain };
        for x in min.x..=max.x {
            let (name, role) = (column_name(x), role(last.is_some_and(|last| last.x == x)));
            let (column, _) = self.cell(Point::new(x, min.y));
            let away = 1 + x.rem_euclid(self.margin.1 as i32) as usize;
            self.canvas.centre((column, top - away), role, &name);
            self.canvas.centre((column, bottom + away), role, &name);
        }
        for y in min.y..=max.y {
            let (name, role) = (row_name(y).to_string(), role(last.is_some_and(|last| last.y == y)));
            let (_, row) = self.cell(Point::new(min.x, y));
            self.canvas.right((left - 2, row), role, &name);
            self.canvas.put((right + 3, row), role, &name);
        }
    }

    fn mark(&mut self, point: Point, role: Role, words: &str) {
        if self.area.contains(point) {
            self.canvas.centre(self.cell(point), role, words);
        }
    }

    /// Rings each point where a colour would win.
    pub fn with_threats(mut self, threats: &[Vec<Point>; 2]) -> Self {
        for point in threats.iter().flatten() {
            self.mark(*point, Role::Red, "( )");
            let colours = Colour::BOTH.into_iter().filter(|&colour| threats[colour].contains(point));
            let (sign, role) = colours
                .map(|colour| (["○", "x"][colour], symbol(colour).1))
                .reduce(|_, _| ("!", Role::Red))
                .unwrap_or(("", Role::Plain));
            self.mark(*point, role, sign);
        }
        self
    }

    /// Writes the rank of each of the coach's moves on its point.
    pub fn with_candidates(mut self, points: &[Point]) -> Self {
        for (index, &point) in points.iter().enumerate().rev() {
            self.mark(point, Role::Highlight, &(index + 1).to_string());
        }
        self
    }

    pub fn show(self, out: &mut Text) {
        self.canvas.show(out);
        Window(self.area).beyond(self.sheet.area(), out);
    }
}
