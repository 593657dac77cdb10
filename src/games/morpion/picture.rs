//! Morpion as a picture: a grid drawn in pen on squared paper.

use super::{Cell, Round, view};
use crate::games::poster::{self, BLUE, FAINT, INK, LABEL, RED};
use crate::games::{Scene, Side};
use crate::text::{Lang, Pen, Svg, draw};

const SQUARE: f32 = 36.0;
const CELL: f32 = 4.0 * SQUARE;
const CORNER: (f32, f32) = (2.0 * SQUARE, LABEL + SQUARE);

fn centre(cell: Cell) -> (f32, f32) {
    (CORNER.0 + (cell.column() as f32 + 0.5) * CELL, CORNER.1 + (cell.row() as f32 + 0.5) * CELL)
}

pub(super) fn draw(round: &Round, scene: &Scene<Round>, lang: Lang) -> Svg {
    let ((left, top), side) = (CORNER, 3.0 * CELL);
    let mut svg = Svg::new(2.0 * left + side, top + side + 1.5 * SQUARE);
    poster::paper(&mut svg, CORNER, SQUARE);
    poster::label(
        &mut svg,
        &format!("morpion · {}", scene.title(lang)),
        &view::status(&round.board, scene.table, lang),
    );
    let names = [0, 1].map(|seat| scene.table.name(seat, lang).to_string());
    poster::duel(&mut svg, names, [RED, BLUE], round.points());

    if let Some((from, to)) = round.board.winning_line() {
        poster::highlight(&mut svg, centre(from), centre(to), 0.5 * CELL);
    }
    draw!(svg, "<g fill='none' stroke-linecap='round'>");
    for line in [CELL, 2.0 * CELL] {
        let (x, y) = (left + line, top + line);
        draw!(
            svg,
            "<path d='M{x} {top}q5 200 0 {side}M{left} {y}q200 -5 {side} 0' stroke='{INK}' stroke-width='5'/>"
        );
    }
    for (cell, side) in Cell::all().filter_map(|cell| Some((cell, round.board.at(cell)?))) {
        let (x, y) = centre(cell);
        match side {
            Side::First => {
                draw!(svg, "<path d='{}' stroke='{RED}' stroke-width='12'/>", poster::cross((x, y), 36.0))
            }
            Side::Second => {
                draw!(svg, "<circle cx='{x}' cy='{y}' r='40' stroke='{BLUE}' stroke-width='12'/>")
            }
        }
    }
    draw!(svg, "</g>");
    for (number, &cell) in (1..).zip(scene.moves).filter(|_| scene.is_review) {
        let (x, y) = centre(cell);
        svg.write((x + 56.0, y + 55.0), Pen::new(17.0, FAINT).bold(), &number.to_string());
    }
    svg
}
