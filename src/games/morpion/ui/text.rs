//! Morpion as text.

use std::fmt::{self, Display};

use crate::game::{Scene, Side};
use crate::games::morpion::{Board, Cell, Morpion};
use crate::text::{Role, Text};

fn symbol(side: Side) -> (&'static str, Role) {
    match side {
        Side::First => ("X", Role::Red),
        Side::Second => ("O", Role::Blue),
    }
}

/// Who is to play, or how the game has ended.
pub(super) fn status(game: &Morpion, scene: &Scene) -> impl Display {
    let lang = scene.lang();
    let (before, side, after) = match (game.side_to_move(), game.winning_side()) {
        (Some(side), _) => (lang.pick("Au tour de ", ""), Some(side), lang.pick("", " to play")),
        (_, Some(side)) => ("", Some(side), lang.pick(" a gagné !", " wins!")),
        (None, None) => {
            (lang.pick("Match nul : la grille est pleine.", "A draw: the grid is full."), None, "")
        }
    };
    // Each piped move shows this line, so it is written without a string of its own.
    fmt::from_fn(move |f| {
        f.write_str(before)?;
        if let Some(side) = side {
            scene.name(side.index()).fmt(f)?;
            f.write_str([" (X)", " (O)"][side.index()])?;
        }
        f.write_str(after)
    })
}

/// The grid with each mark's number after it.
pub(super) fn numbered_grid(game: &Morpion, out: &mut Text) {
    wide_grid(out, |cell| {
        let (mark, role) = symbol(game.board.at(cell)?);
        Some((format!("{mark}{} ", game.move_number(cell)?), role))
    });
}

/// The grid with a ring on each winning cell.
pub(super) fn ringed_grid(board: &Board, threats: &[Vec<Cell>; 2], out: &mut Text) {
    wide_grid(out, |cell| match Side::ring(threats, &cell, |side| symbol(side).1) {
        Some(role) => Some(("( )".to_owned(), role)),
        None => board.at(cell).map(symbol).map(|(mark, role)| (format!(" {mark} "), role)),
    });
}

fn wide_grid(out: &mut Text, content: impl Fn(Cell) -> Option<(String, Role)>) {
    out.line(Role::Plain, "   A   B   C");
    for cell in Cell::all() {
        out.put(if cell.column() == 0 { ["1 ", "2 ", "3 "][cell.row()] } else { "|" });
        let (words, role) = content(cell).unwrap_or(("___".to_owned(), Role::Plain));
        out.paint(role, words.trim_end()).spaces(words.len() - words.trim_end().len());
        if cell.column() == 2 {
            out.end_line();
        }
    }
}

pub(super) fn grid(board: &Board, out: &mut Text) {
    out.line(Role::Plain, "  A B C");
    for row in 0..3 {
        out.put_char(['1', '2', '3'][row]);
        for cell in (0..3).filter_map(|column| Cell::new(column, row)) {
            out.put_char(if cell.column() == 0 { ' ' } else { '|' });
            match board.at(cell) {
                Some(side) => out.paint(symbol(side).1, symbol(side).0),
                None => out.put_char('_'),
            };
        }
        out.end_line();
    }
}
