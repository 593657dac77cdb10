//! SUTOM as a picture: red squares and yellow discs on a blue grid.

use super::text;
use crate::game::drawing::{HIGHLIGHT, INK, LABEL, RED};
use crate::game::{Scene, Seat, drawing};
use crate::games::sutom::{Mark, Sutom, TRIES};
use crate::text::{Pen, Svg, draw, tr};

const TILE: f32 = 60.0;
const BOARD: &str = "#1468b3";

pub(crate) fn draw(round: &Sutom, scene: &Scene) -> Svg {
    let lang = scene.lang();
    let grid = round.grid();
    let mut svg = Svg::new(630.0, LABEL + TRIES as f32 * TILE + 60.0);
    let corner = ((svg.width - grid.length() as f32 * TILE) / 2.0, LABEL + 15.0);
    drawing::paper(&mut svg, corner, TILE / 2.0);

    let tries = grid.rows().len();
    let caption = text::status(round, scene);
    drawing::label(&mut svg, &format!("sutom · {}", scene.title()), &caption);
    let name = scene.name(Seat::FIRST);
    let found = round.reached().found;
    let s = lang.plural(found);
    let score = tr!(lang, "{name} : {found} mot{s} trouvé{s}", "{name}: {found} word{s} found");
    svg.write((svg.width / 2.0, 75.0), Pen::new(24.0, INK).bold().fitting(&score, 540.0), &score);

    let known = grid.placed();
    for (row, column) in (0..TRIES).flat_map(|row| (0..grid.length()).map(move |column| (row, column))) {
        let (letter, mark) = match grid.rows().get(row) {
            Some((word, marks)) => (char::from(word.letters()[column]), marks.as_slice()[column]),
            None if row == tries && !grid.is_over() => (known[column].unwrap_or('·'), Mark::Absent),
            None => (' ', Mark::Absent),
        };
        tile((corner.0 + column as f32 * TILE, corner.1 + row as f32 * TILE), letter, mark, &mut svg);
    }
    svg
}

fn tile((x, y): (f32, f32), letter: char, mark: Mark, svg: &mut Svg) {
    let fill = if mark == Mark::Placed { RED } else { BOARD };
    let half = TILE / 2.0;
    draw!(
        svg,
        "<rect x='{x}' y='{y}' width='{TILE}' height='{TILE}' fill='{fill}' stroke='#fff' stroke-width='2'/>"
    );
    if mark == Mark::Misplaced {
        draw!(svg, "<circle cx='{}' cy='{}' r='{}' fill='{HIGHLIGHT}'/>", x + half, y + half, half - 3.0);
    }
    let pen = Pen::new(32.0, if mark == Mark::Misplaced { INK } else { "#fff" }).bold();
    svg.write((x + half, y + half), pen, &letter.to_ascii_uppercase().to_string());
}
