//! Reading a cell.

use nom::branch::alt;
use nom::character::complete::{digit1, satisfy};
use nom::combinator::all_consuming;
use nom::{IResult, Parser};

use super::Cell;
use crate::syntax::{Refusal, Token, refuse};
use crate::text::phrase;

/// A letter and a number, and whether they were typed in that order.
fn coordinates(input: &str) -> IResult<&str, (char, &str, bool)> {
    let letter = || satisfy(|c| c.is_ascii_lowercase());
    let in_order = (letter(), digit1).map(|(letter, number)| (letter, number, true));
    let reversed = (digit1, letter()).map(|(number, letter)| (letter, number, false));
    all_consuming(alt((in_order, reversed))).parse(input)
}

pub(super) fn is_cell(word: &Token) -> bool {
    coordinates(&word.folded).is_ok()
}

pub(super) fn read_cell(word: &Token) -> Result<Cell, Refusal> {
    let read = coordinates(&word.folded).ok().and_then(|(_, (letter, number, in_order))| {
        let row = number.parse::<usize>().ok()?.checked_sub(1)?;
        Some((Cell::new(letter as usize - 'a' as usize, row)?, in_order))
    });
    match read {
        Some((cell, true)) => Ok(cell),
        Some((cell, false)) => Err(refuse!(
            "la lettre de la colonne vient avant le numéro de la ligne.",
            "the column's letter comes before the row's number."
        )
        .on(word)
        .suggest(&cell.to_string())),
        None => {
            let typed = word.shown();
            Err(refuse!("la case « {typed} » n'existe pas.", "there is no cell “{typed}”.")
                .on(word)
                .advise(phrase!("Les cases vont de « A1 » à « C3 ».", "Cells run from “A1” to “C3”.")))
        }
    }
}
