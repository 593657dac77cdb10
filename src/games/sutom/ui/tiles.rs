//! The grid drawn as six rows of tiles, with the keyboard beside it or below it.

use super::board::{KEYBOARD, bracketed, role};
use crate::games::sutom::{Grid, Mark, TRIES};
use crate::text::{Canvas, Role, Text, Viewport};

/// The columns of a tile, with the line on its left.
const TILE: usize = 4;
/// The rows that the dialogue takes around the grid, from the typed guess to the prompt.
const DIALOGUE: usize = 10;

pub(super) fn draw(grid: &Grid, viewport: Viewport, out: &mut Text) {
    let (grid_width, longest_row) = (TILE * grid.length() + 1, KEYBOARD[0].len());
    let fits = |key: &usize| grid_width + 2 + key * longest_row <= viewport.columns;
    let key_beside = [TILE, TILE - 1].into_iter().find(fits);
    let below = if key_beside.is_some() { 0 } else { KEYBOARD.len() + 1 };
    // In a short window the rows touch, and have no lines around them.
    let has_lines = 2 * TRIES + 1 + below + DIALOGUE <= viewport.rows;
    let grid_height = if has_lines { 2 * TRIES + 1 } else { TRIES };
    let mut canvas = Canvas::new(viewport.columns, grid_height + below);
    let face = |letter: u8, mark| bracketed(letter, if viewport.is_coloured { Mark::Absent } else { mark });

    if has_lines {
        rule(grid.length(), &mut canvas);
    }
    for row in 0..TRIES {
        let y = if has_lines { 2 * row + 1 } else { row };
        let tiles: Vec<(Role, String)> = match grid.rows().get(row) {
            Some((word, marks)) => {
                word.with_marks(marks).map(|(letter, mark)| (role(mark), face(letter, mark))).collect()
            }
            None if row == grid.rows().len() && !grid.is_over() => {
                let known =
                    |letter: Option<char>| format!(" {} ", letter.unwrap_or('_').to_ascii_uppercase());
                grid.placed().into_iter().map(|letter| (Role::Strong, known(letter))).collect()
            }
            None if has_lines => Vec::new(),
            None => vec![(Role::Muted, " · ".to_owned()); grid.length()],
        };
        for (x, (role, face)) in (1..).step_by(TILE).zip(tiles) {
            canvas.put((x, y), role, &face);
        }
    }

    let (key, left, top, row_step) = match key_beside {
        Some(key) if has_lines => (key, grid_width + 2, grid_height / 2 - 2, 2),
        Some(key) => (key, grid_width + 2, 1, 1),
        None => (TILE, 1, grid_height + 1, 1),
    };
    for (y, letters) in (top..).step_by(row_step).zip(KEYBOARD) {
        let start = left + (longest_row - letters.len()) * key / 2;
        for (x, letter) in (start..).step_by(key).zip(letters.bytes()) {
            match grid.known(letter) {
                Some(Mark::Absent) => canvas.put((x, y), Role::Muted, " · "),
                Some(mark) => canvas.put((x, y), role(mark), &face(letter, mark)),
                None => canvas.put((x, y), Role::Plain, &bracketed(letter, Mark::Absent)),
            }
        }
    }
    canvas.show(out);
}

fn rule(length: usize, canvas: &mut Canvas) {
    for y in 0..=2 * TRIES {
        let [left, tile, between, right] = match y {
            0 => ["┌", "───", "┬", "┐"],
            _ if y == 2 * TRIES => ["└", "───", "┴", "┘"],
            _ if y % 2 == 0 => ["├", "───", "┼", "┤"],
            _ => ["│", "   ", "│", "│"],
        };
        canvas.put((0, y), Role::Muted, &format!("{left}{}{right}", vec![tile; length].join(between)));
    }
}
