//! The grid and the keyboard. Brackets repeat the meaning of the colours: `[P]` is red, `(O)` yellow, a bare letter
//! blue.

use super::tiles;
use crate::games::sutom::rules::daily;
use crate::games::sutom::{Grid, Mark, Marks, Sutom, TRIES};
use crate::text::{Role, Text, joined};

pub(super) const KEYBOARD: [&str; 3] = ["azertyuiop", "qsdfghjklm", "wxcvbn"];

pub(crate) fn role(mark: Mark) -> Role {
    match mark {
        Mark::Placed => Role::Placed,
        Mark::Misplaced => Role::Misplaced,
        Mark::Absent => Role::Absent,
    }
}

pub(super) fn bracketed(letter: u8, mark: Mark) -> String {
    let (open, close) = match mark {
        Mark::Placed => ('[', ']'),
        Mark::Misplaced => ('(', ')'),
        Mark::Absent => (' ', ' '),
    };
    String::from_iter([open, char::from(letter.to_ascii_uppercase()), close])
}

fn tile(letter: u8, mark: Mark, out: &mut Text) {
    out.paint(role(mark), &bracketed(letter, mark));
}

/// The guesses, then the letters already placed. The keyboard stands beside them.
pub(crate) fn draw(grid: &Grid, out: &mut Text) {
    if let Some(viewport) = out.viewport() {
        return tiles::draw(grid, viewport, out);
    }
    let rows = grid.rows().len() + usize::from(!grid.is_over());
    for row in 0..rows.max(KEYBOARD.len()) {
        if let Some((word, marks)) = grid.rows().get(row) {
            for (letter, mark) in word.with_marks(marks) {
                tile(letter, mark, out);
            }
        } else if row < rows {
            let tile = |letter: Option<char>| format!(" {} ", letter.unwrap_or('_').to_ascii_uppercase());
            out.paint(Role::Strong, &joined(grid.placed().into_iter().map(tile), ""));
        } else {
            out.spaces(3 * grid.length());
        }
        out.put(" ").paint(Role::Muted, "│").spaces(if row == 2 { 7 } else { 1 });
        for letter in KEYBOARD.get(row).into_iter().flat_map(|keys| keys.bytes()) {
            key(letter, grid.known(letter), out);
        }
        out.end_line();
    }
}

fn key(letter: u8, mark: Option<Mark>, out: &mut Text) {
    match mark {
        Some(Mark::Absent) => {
            out.put(" ").paint(Role::Muted, "·").put(" ");
        }
        Some(mark) => tile(letter, mark, out),
        None => {
            out.put(&format!(" {} ", char::from(letter.to_ascii_uppercase())));
        }
    }
}

/// The result as emoji, for sharing. It gives no letter away.
pub(crate) fn emoji(round: &Sutom) -> String {
    let grid = round.grid();
    let day = round.start.day.map(|day| format!(" #{}", daily::number(day))).unwrap_or_default();
    let tries = if grid.is_won() { grid.rows().len().to_string() } else { "-".to_owned() };
    let rows = grid.rows().iter().map(|(_, marks)| squares(marks));
    format!("SUTOM{day} {tries}/{TRIES}\n{}", joined(rows, "\n"))
}

pub(crate) fn squares(marks: &Marks) -> String {
    joined(marks.as_slice().iter().map(|&mark| ["🟥", "🟡", "🟦"][mark as usize]), "")
}
