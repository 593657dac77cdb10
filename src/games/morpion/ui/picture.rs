//! Morpion as a picture: a grid drawn in pen on squared paper.

use super::text;
use crate::game::drawing::{BLUE, FAINT, INK, LABEL, RED};
use crate::game::{Colour, Scene, drawing};
use crate::games::morpion::{Cell, Morpion};
use crate::text::{Pen, Svg, draw};

const SQUARE: f32 = 36.0;
const CELL: f32 = 4.0 * SQUARE;
const CORNER: (f32, f32) = (2.0 * SQUARE, LABEL + SQUARE);

fn centre(cell: Cell) -> (f32, f32) {
    (CORNER.0 + (cell.column() as f32 + 0.5) * CELL, CORNER.1 + (cell.row() as f32 + 0.5) * CELL)
}

pub(super) fn draw(round: &Morpion, scene: &Scene) -> Svg {
    let (left, top) = CORNER;
    let side = 3.0 * CELL;
    let mut svg = Svg::new(2.0 * left + side, top + side + 1.5 * SQUARE);
    drawing::paper(&mut svg, CORNER, SQUARE);
    drawing::label(&mut svg, &format!("morpion · {}", scene.title()), &text::status(round, scene).concat());
    let names = Colour::BOTH.map(|colour| scene.name(Morpion::COLOURS.seat(colour)).to_string());
    drawing::duel(&mut svg, names, [RED, BLUE], round.points());

    if let Some((from, to)) = round.board.winning_line() {
        drawing::highlight(&mut svg, centre(from), centre(to), 0.5 * CELL);
    }
    draw!(svg, "<g fill='none' stroke-linecap='round'>");
    for line in [CELL, 2.0 * CELL] {
        let x = left + line;
        let y = top + line;
        draw!(
            svg,
            "<path d='M{x} {top}q5 200 0 {side}M{left} {y}q200 -5 {side} 0' stroke='{INK}' stroke-width='5'/>"
        );
    }
    for (cell, colour) in round.board.marks() {
        let (x, y) = centre(cell);
        match colour {
            Colour::First => {
                draw!(svg, "<path d='{}' stroke='{RED}' stroke-width='12'/>", drawing::cross((x, y), 36.0))
            }
            Colour::Second => {
                draw!(svg, "<circle cx='{x}' cy='{y}' r='40' stroke='{BLUE}' stroke-width='12'/>")
            }
        }
    }
    draw!(svg, "</g>");
    if scene.is_review {
        for (cell, number) in Cell::all().filter_map(|cell| Some((cell, round.move_number(cell)?))) {
            let (x, y) = centre(cell);
            svg.write((x + 56.0, y + 55.0), Pen::new(17.0, FAINT).bold(), &number.to_string());
        }
    }
    svg
}
