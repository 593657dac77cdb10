//! Reading a cell.
//!
//! ```text
//! cell      = letter separator* number       B2, b 2, B,2
//! separator = " " | "," | "-" | "." | ":"
//! ```

use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{digit1, satisfy};
use nom::combinator::all_consuming;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use super::{Cell, IllegalMove, Morpion};
use crate::game::json::spelled;
use crate::game::{FieldType, Input, ItemType, Notation, Shape};
use crate::syntax::parser::{coordinates, parse_all};
use crate::syntax::{Refusal, Result, Token, Tokens, fold, refuse};
use crate::text::{Locale, joined, phrase};

/// The text is not a cell from `A1` to `C3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is written A1 to C3")]
#[non_exhaustive]
pub struct NotACell;

/// A letter with a number.
enum Name {
    Cell(Cell),
    /// The number came first.
    Reversed(Cell),
    OffGrid,
}

fn name(input: &str) -> IResult<&str, Name> {
    let letter = || satisfy(|c| c.is_ascii_lowercase());
    let separator = || take_while(|c| matches!(c, ' ' | ',' | '-' | '.' | ':'));
    let cell = |letter: char, number: &str| {
        let row = number.parse::<usize>().ok()?.checked_sub(1)?;
        Cell::new(letter as usize - 'a' as usize, row)
    };
    let in_order = separated_pair(letter(), separator(), digit1)
        .map(|(letter, number)| cell(letter, number).map_or(Name::OffGrid, Name::Cell));
    let reversed = separated_pair(digit1, separator(), letter())
        .map(|(number, letter)| cell(letter, number).map_or(Name::OffGrid, Name::Reversed));
    all_consuming(alt((in_order, reversed))).parse(input)
}

fn read_name(folded: &str) -> Option<Name> {
    match *folded.as_bytes() {
        // Nearly every piped move is spelled this way, so it skips the parser for speed.
        [letter @ b'a'..=b'c', digit @ b'1'..=b'3'] => {
            Cell::new((letter - b'a').into(), (digit - b'1').into()).map(Name::Cell)
        }
        _ => name(folded).ok().map(|(_, name)| name),
    }
}

impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Self, NotACell> {
        match read_name(&fold(text)) {
            Some(Name::Cell(cell)) => Ok(cell),
            _ => Err(NotACell),
        }
    }
}

/// Reads the value of `moves=`.
pub(super) fn read_line(value: &Token) -> Result<Vec<Cell>> {
    let cells = value.folded.split_inclusive(|c: char| c.is_ascii_digit());
    let names = cells.map(|name| name.trim_matches([' ', ',', ';'])).filter(|name| !name.is_empty());
    names.map(str::parse).collect::<Result<_, _>>().map_err(|NotACell| {
        refuse!(bad_notation, "moves= attend des cases, de A1 à C3.", "moves= takes cells, from A1 to C3.")
            .on(value)
            .example("play morpion moves=b2a1")
    })
}

fn unknown_cell(token: &Token) -> Refusal {
    let typed = token.shown();
    refuse!(off_board, "la case « {typed} » n'existe pas.", "there is no cell “{typed}”.")
}

pub(super) fn read_cell(token: &Token) -> Result<Cell> {
    token.folded.parse().map_err(|NotACell| unknown_cell(token))
}

pub(super) fn is_cell(tokens: Tokens) -> bool {
    coordinates(read_name)(tokens).is_ok()
}

impl Morpion {
    fn with_free_cells(&self, refusal: Refusal) -> Refusal {
        let free = joined(self.board.legal(), " ");
        refusal.advise(phrase!("Cases libres : {free}.", "Free cells: {free}."))
    }
}

impl Notation for Morpion {
    fn parse(&self, _: Option<&str>, tokens: Tokens, _: Locale) -> Result<Cell> {
        let no_such_cell = || {
            let token = Token::join(tokens, " ");
            self.with_free_cells(unknown_cell(&token).on(&token))
        };
        match parse_all(coordinates(read_name), tokens, no_such_cell)? {
            (Name::Cell(cell), _) => Ok(cell),
            (Name::OffGrid, _) => Err(no_such_cell()),
            (Name::Reversed(cell), _) if self.board.at(cell).is_some() => Ok(cell),
            (Name::Reversed(cell), typed) => Err(refuse!(
                bad_notation,
                "la lettre de la colonne vient avant le numéro de la ligne.",
                "the column's letter comes before the row's number."
            )
            .suggest(&Token::join(typed, " "), &cell.to_string())),
        }
    }

    fn explain(&self, cell: Cell, illegal: IllegalMove, _: Locale) -> Refusal {
        match illegal {
            IllegalMove::Taken => self.with_free_cells(refuse!(
                taken,
                "la case {cell} est déjà prise.",
                "the cell {cell} is taken."
            )),
            IllegalMove::Over => Refusal::round_is_over(),
        }
    }
}

impl Input for Morpion {
    fn claims(&self, tokens: Tokens) -> bool {
        is_cell(tokens)
    }

    fn may_continue(&self, folded: &str) -> bool {
        matches!(folded.trim_end_matches([' ', ',', '-', '.', ':']), "a" | "b" | "c")
    }

    fn completions(&self, _: Locale) -> Vec<String> {
        spelled(self.board.legal())
    }

    /// The free cell nearest to the centre.
    fn example(&self, _: Locale) -> String {
        let nearest =
            self.board.legal().min_by_key(|cell| cell.column().abs_diff(1) + cell.row().abs_diff(1));
        joined(nearest, "")
    }

    fn field_type(&self, path: &str, _: Locale) -> Option<FieldType<'_>> {
        Some(match path {
            "move" => Shape::One.of(ItemType::notation("abc123", read_cell)),
            "setup.first" | "setup.second" => Shape::Set.of(ItemType::notation("abc123", read_cell)),
            "cell" => Shape::Optional.of(ItemType::Choice(vec![&["1", "x"], &["2", "o"]])),
            _ => return None,
        })
    }
}
