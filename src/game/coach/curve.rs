//! A curve as a chart: that of an analysis, or the course of a rating.

use crate::text::{Canvas, Role, Text, Viewport};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The most points of the curve on one line of the plain layout.
const ROW: usize = 70;
const ROWS: usize = 5;
/// The columns of the scale on the left, with its axis.
const MARGIN: usize = 7;
const WIDEST: usize = 100;
const WIDEST_BAR: usize = 4;

pub(crate) struct Chart<'a> {
    /// One figure for each step, from `first_step` on.
    pub curve: &'a [f64],
    pub first_step: usize,
    /// The bottom and the top of its scale.
    pub scale: [f64; 2],
    /// The signs to draw below the axis, each with its step.
    pub signs: Vec<(usize, &'static str)>,
}

impl Chart<'_> {
    /// `spell` writes a figure of the scale.
    pub fn show(&self, spell: impl Fn(f64) -> String, out: &mut Text) {
        if let Some(viewport) = out.viewport() {
            return draw(self, spell, viewport, out);
        }
        let [bottom, top] = self.scale;
        let bar = |value: &f64| {
            let height = (value - bottom) / (top - bottom) * BARS.len() as f64;
            BARS[(height as usize).min(BARS.len() - 1)]
        };
        for (step, row) in (self.first_step..).step_by(ROW).zip(self.curve.chunks(ROW)) {
            out.paint(Role::Muted, &format!("{step:>2} "))
                .paint(Role::Blue, &String::from_iter(row.iter().map(bar)));
            out.line(Role::Muted, &format!(" {}", step + row.len() - 1));
        }
    }
}

/// Draws a bar for each step.
fn draw(chart: &Chart, spell: impl Fn(f64) -> String, viewport: Viewport, out: &mut Text) {
    let Chart { curve, first_step, scale: [bottom, top], signs } = chart;
    if curve.is_empty() {
        return;
    }
    let room = viewport.columns.min(WIDEST) - MARGIN;
    // Several steps share a column if there are more steps than columns.
    let columns = room.min(curve.len() * (room / curve.len()).clamp(1, WIDEST_BAR));
    let mut canvas = Canvas::new(MARGIN + columns.max(room), ROWS + 2);
    for y in 0..ROWS {
        let is_ticked = y % 2 == 0;
        canvas.put((MARGIN - 1, y), Role::Muted, if is_ticked { "┤" } else { "│" });
        if is_ticked {
            let value = top - (top - bottom) * y as f64 / (ROWS - 1) as f64;
            canvas.right((MARGIN - 1, y), Role::Muted, &spell(value));
        }
    }
    for x in 0..columns {
        let value = curve[((x + 1) * curve.len()).div_ceil(columns) - 1];
        let eighths =
            (((value - bottom) / (top - bottom) * (ROWS * BARS.len()) as f64).round() as usize).max(1);
        for (level, y) in (0..ROWS).rev().enumerate().take(eighths.div_ceil(BARS.len())) {
            let bar = BARS[(eighths - level * BARS.len()).min(BARS.len()) - 1];
            canvas.put((MARGIN + x, y), Role::Blue, &bar.to_string());
        }
    }
    canvas.put((MARGIN - 1, ROWS), Role::Muted, &format!("└{}", "─".repeat(columns)));
    canvas.put((MARGIN, ROWS + 1), Role::Muted, &first_step.to_string());
    let last = (first_step + curve.len() - 1).to_string();
    if columns > 2 * last.len() {
        canvas.right((MARGIN + columns, ROWS + 1), Role::Muted, &last);
    }
    for (step, sign) in signs {
        let x = step.saturating_sub(*first_step) * columns / curve.len();
        canvas.put((MARGIN + x.min(room - sign.len()), ROWS), Role::Red, sign);
    }
    canvas.show(out);
}
