//! Morpion as text.

use std::borrow::Cow;

use crate::game::{Colour, Scene};
use crate::games::morpion::{Board, Cell, Morpion};
use crate::text::{Role, Text, joined, tr};

fn symbol(colour: Colour) -> (&'static str, Role) {
    match colour {
        Colour::First => ("X", Role::Red),
        Colour::Second => ("O", Role::Blue),
    }
}

/// The status line: the player to move, or the result. It stays in pieces to avoid allocating on each piped move.
pub(super) fn status<'a>(game: &Morpion, scene: &Scene<'a>) -> [Cow<'a, str>; 4] {
    let lang = scene.lang();
    let about = |colour: Colour, before: &'static str, after: Cow<'a, str>| {
        let name = scene.name(Morpion::COLOURS.seat(colour));
        [before.into(), name, [" (X)", " (O)"][colour].into(), after]
    };
    if let Some(colour) = game.colour_to_move() {
        return about(colour, lang.pick("Au tour de ", ""), lang.pick("", " to play").into());
    }
    match game.winning_colour() {
        Some(colour) if scene.concession.is_none() => {
            about(colour, "", lang.pick(" a gagné !", " wins!").into())
        }
        Some(colour) => {
            let manner = scene.manner();
            about(colour, "", tr!(lang, " a gagné{manner} !", " wins{manner}!").into())
        }
        None => [lang.pick("Match nul : la grille est pleine.", "A draw: the grid is full."), "", "", ""]
            .map(Cow::from),
    }
}

/// The grid with each mark's number after it.
pub(super) fn numbered_grid(game: &Morpion, out: &mut Text) {
    wide_grid(out, |cell| {
        let (mark, role) = symbol(game.board.at(cell)?);
        Some((format!("{mark}{:<2}", joined(game.move_number(cell), "")), role))
    });
}

/// The grid with a ring on each winning cell.
pub(super) fn ringed_grid(board: &Board, threats: &[Vec<Cell>; 2], out: &mut Text) {
    wide_grid(out, |cell| match Colour::ring(threats, &cell, |colour| symbol(colour).1) {
        Some(role) => Some(("( )".to_owned(), role)),
        None => board.at(cell).map(symbol).map(|(mark, role)| (format!(" {mark} "), role)),
    });
}

/// The grid with the rank of each of the coach's moves.
pub(super) fn ranked_grid(board: &Board, moves: &[&str], out: &mut Text) {
    wide_grid(out, |cell| match moves.iter().position(|&step| step == cell.to_string()) {
        Some(index) => Some((format!("({})", index + 1), Role::Highlight)),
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
    const WIDTH: usize = "  A B C\n".len();
    let mut rows = *b"  A B C\n1 _|_|_\n2 _|_|_\n3 _|_|_\n";
    let place = |cell: Cell| (1 + cell.row()) * WIDTH + 2 + 2 * cell.column();
    for (cell, colour) in board.marks() {
        rows[place(cell)] = symbol(colour).0.as_bytes()[0];
    }
    let rows = str::from_utf8(&rows).unwrap_or_default();
    let painted = board.marks().map(|(cell, colour)| (place(cell), symbol(colour).1));
    let Some((from, to)) = out.viewport().and_then(|_| board.winning_line()) else {
        return out.rows(rows, WIDTH, painted);
    };
    let line = [place(from), (place(from) + place(to)) / 2, place(to)];
    out.rows(
        rows,
        WIDTH,
        painted.map(|(at, role)| (at, if line.contains(&at) { Role::Highlight } else { role })),
    );
}
