//! The curve of an analysis, drawn as a chart.

use super::story::BARS;
use super::{Grade, Story};
use crate::text::{Canvas, Role, Text, Viewport};

const ROWS: usize = 5;
/// The columns of the scale on the left, with its axis.
const MARGIN: usize = 7;
const WIDEST: usize = 100;
const WIDEST_BAR: usize = 4;

/// Draws a bar for each step. Below the axis, each turning point has the sign that chess gives its grade.
pub(super) fn draw(story: &Story, viewport: Viewport, out: &mut Text) {
    let Story { curve, first_step, scale: [bottom, top], measure, .. } = story;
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
            canvas.right((MARGIN - 1, y), Role::Muted, &measure.spell(value, out.lang()));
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
    for point in &story.turning_points {
        let sign = match point.grade {
            Grade::Inaccuracy => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        };
        let x = point.step.saturating_sub(*first_step) * columns / curve.len();
        canvas.put((MARGIN + x.min(room - sign.len()), ROWS), Role::Red, sign);
    }
    canvas.show(out);
}
