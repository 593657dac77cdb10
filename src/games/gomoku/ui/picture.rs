//! Five in a row as a picture: black dots and blue crosses on squared school paper.

use super::text;
use crate::game::drawing::{BLUE, FAINT, INK, LABEL, PAPER, RED};
use crate::game::{Colour, Scene, drawing};
use crate::games::gomoku::rules::point::{column_name, row_name};
use crate::games::gomoku::{Area, Gomoku, Point, Sheet};
use crate::text::{Pen, Svg, draw, tr};

/// A sheet of up to this many lines a side is drawn whole.
const WHOLE: i32 = 24;
/// The most lines a side that can still be read.
const MOST: i32 = 121;
const MARGIN: f32 = 54.0;

/// The area to draw, and whether it holds every mark. A small sheet is drawn whole. A larger one is cropped to
/// its marks, and if they are too far apart, to those around the last move.
fn crop(sheet: &Sheet) -> (Area, bool) {
    let area = sheet.area();
    let moves = sheet.marked();
    let (Some(marks), Some(&last)) = (Area::around(moves), moves.last()) else { return (area, true) };
    if area.columns().max(area.rows()) <= WHOLE {
        return (area, true);
    }
    let marks = marks.widened(3).within(area);
    let first = |at: i32, low: i32, high: i32| (at - MOST / 2).min(high - MOST + 1).max(low);
    let corner = Point::new(first(last.x, marks.min.x, marks.max.x), first(last.y, marks.min.y, marks.max.y));
    let shown = Area::sized(corner, MOST, MOST).within(marks);
    (shown, moves.iter().all(|&mark| shown.contains(mark)))
}

/// The mapping from the points of an area to coordinates in the picture.
struct Layout {
    area: Area,
    origin: (f32, f32),
    square: f32,
}

pub(super) fn draw(manche: &Gomoku, scene: &Scene) -> Svg {
    let lang = scene.lang();
    let (area, is_whole) = crop(&manche.sheet);
    let square = (1100 / area.columns().max(area.rows())).min(36) as f32;
    let width = (area.columns() - 1) as f32 * square;
    let height = (area.rows() - 1) as f32 * square;
    let mut svg = Svg::new((width + 2.0 * MARGIN + 14.0).max(612.0), LABEL + 26.0 + height + 44.0);
    let layout = Layout { area, origin: (((svg.width - width) / 2.0).round() + 7.0, LABEL + 26.0), square };
    drawing::paper(&mut svg, layout.origin, square);

    let score = manche.score();
    let title = scene.title();
    let [a, b] = score.streaks;
    let count = manche.numbered_moves().next_back().map_or(0, |(number, _)| number);
    let part = if is_whole { "" } else { lang.pick(" (extrait)", " (part)") };
    let title = tr!(
        lang,
        "{title} · coup {count} · sets {a}-{b}{part}",
        "{title} · move {count} · sets {a}-{b}{part}"
    );
    drawing::label(&mut svg, &title, &text::status(manche, scene));
    let [dot, cross] = Colour::BOTH.map(|colour| scene.name(manche.colours.seat(colour)));
    let manches = Colour::BOTH.map(|colour| score.manches[manche.colours.team(colour)]);
    drawing::duel(&mut svg, [format!("● {dot}"), format!("{cross} ✕")], [INK, BLUE], manches);
    layout.names(&mut svg);
    layout.sheet(manche, scene.is_review, &mut svg);
    svg
}

impl Layout {
    fn at(&self, point: Point) -> (f32, f32) {
        let along = |from: f32, lines: i32| from + lines as f32 * self.square;
        (along(self.origin.0, point.x - self.area.min.x), along(self.origin.1, point.y - self.area.min.y))
    }

    /// The names of the columns and rows, or of as many as fit.
    fn names(&self, svg: &mut Svg) {
        let Area { min, max } = self.area;
        let pen = Pen::new(11.0, FAINT);
        let every = (30.0 / self.square).ceil() as usize;
        for x in (min.x..=max.x).step_by(every) {
            svg.write((self.at(Point::new(x, min.y)).0, self.origin.1 - 22.0), pen, &column_name(x));
        }
        for y in (min.y..=max.y).step_by(every) {
            let left_of_row = (self.origin.0 - 17.0, self.at(Point::new(min.x, y)).1);
            svg.write(left_of_row, pen.ending(), &row_name(y).to_string());
        }
    }

    /// The lines and the marks, with the winning line highlighted, the last move ringed and a no-entry sign on each
    /// forbidden point.
    fn sheet(&self, manche: &Gomoku, is_numbered: bool, svg: &mut Svg) {
        let sheet = &manche.sheet;
        let Self { area: Area { min, max }, square, .. } = *self;
        let (left, top) = self.at(min);
        let (right, bottom) = self.at(max);
        let down = (min.x..=max.x).map(|x| format!("M{} {top}V{bottom}", self.at(Point::new(x, min.y)).0));
        let across = (min.y..=max.y).map(|y| format!("M{left} {}H{right}", self.at(Point::new(min.x, y)).1));
        draw!(svg, "<path d='{}' stroke='#93b1d8'/>", down.chain(across).collect::<String>());
        if let Some((from, to)) = sheet.winning_line() {
            drawing::highlight(svg, self.at(from), self.at(to), 0.95 * square);
        }
        let set_up =
            sheet.marked()[..sheet.marked().len() - sheet.moves().len()].iter().map(|&point| (None, point));
        let moves = manche.numbered_moves().map(|(number, point)| (Some(number), point));
        for (number, point) in set_up.chain(moves).filter(|&(_, point)| self.area.contains(point)) {
            self.mark(point, sheet.at(point) == Some(Colour::First), number.filter(|_| is_numbered), svg);
        }
        for (x, y) in sheet.forbidden_points().into_iter().map(|point| self.at(point)) {
            let (radius, arm, stroke) = (0.26 * square, 0.15 * square, 0.09 * square);
            draw!(svg, "<circle cx='{x}' cy='{y}' r='{radius:.1}' fill='{RED}'/>");
            let (left, right) = (x - arm, x + arm);
            draw!(svg, "<path d='M{left:.1} {y}H{right:.1}' stroke='{PAPER}' stroke-width='{stroke:.1}'/>");
        }
        if let Some((x, y)) = sheet.moves().last().map(|&point| self.at(point)) {
            let radius = 0.48 * square;
            let stroke = 0.07 * square;
            draw!(
                svg,
                "<circle cx='{x}' cy='{y}' r='{radius:.1}' fill='none' stroke='{RED}' stroke-width='{stroke:.1}'/>"
            );
        }
    }

    fn mark(&self, point: Point, is_dot: bool, number: Option<usize>, svg: &mut Svg) {
        let (x, y) = self.at(point);
        let square = self.square;
        let number = number.filter(|_| square >= 24.0).map(|number| number.to_string());
        let size = square * if number.is_some() { 0.37 } else { 0.27 };
        if is_dot {
            draw!(svg, "<circle cx='{x}' cy='{y}' r='{size:.1}' fill='{INK}'/>");
        } else {
            let path = drawing::cross((x, y), 0.88 * size);
            let stroke = 0.11 * square;
            draw!(
                svg,
                "<path d='{path}' stroke='{BLUE}' stroke-width='{stroke:.1}' stroke-linecap='round'/>"
            );
        }
        let Some(number) = number else { return };
        if !is_dot {
            draw!(svg, "<circle cx='{x}' cy='{y}' r='{:.1}' fill='{PAPER}'/>", 0.27 * square);
        }
        let pen = Pen::new(0.38 * square, if is_dot { PAPER } else { BLUE }).bold();
        svg.write((x, y), pen.fitting(&number, 0.6 * square), &number);
    }
}
