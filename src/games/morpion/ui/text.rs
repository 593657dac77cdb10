//! Morpion as text.

use crate::game::{Scene, Side};
use crate::games::morpion::{Board, Cell, Morpion};
use crate::text::{Role, Text, tr};

fn symbol(side: Side) -> (&'static str, Role) {
    match side {
        Side::First => ("X", Role::Red),
        Side::Second => ("O", Role::Blue),
    }
}

/// Who is to play, or how the game has ended.
pub(super) fn status(game: &Morpion, scene: &Scene) -> String {
    let lang = scene.lang();
    let who = |side: Side| (scene.name(side.index()), symbol(side).0);
    match (game.side_to_move().map(who), game.winning_side().map(who)) {
        (Some((name, mark)), _) => tr!(lang, "Au tour de {name} ({mark})", "{name} ({mark}) to play"),
        (_, Some((name, mark))) => tr!(lang, "{name} ({mark}) a gagné !", "{name} ({mark}) wins!"),
        (None, None) => tr!(lang, "Match nul : la grille est pleine.", "A draw: the grid is full."),
    }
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
    for cell in Cell::all() {
        match cell.column() {
            0 => out.put(["1 ", "2 ", "3 "][cell.row()]),
            _ => out.put("|"),
        };
        match board.at(cell).map(symbol) {
            Some((mark, role)) => out.paint(role, mark),
            None => out.put("_"),
        };
        if cell.column() == 2 {
            out.end_line();
        }
    }
}
