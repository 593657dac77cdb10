//! Reading a point: `H8`, `-A3`, `B-2`, `-A-1`.

use nom::character::complete::{alpha1, char, digit1};
use nom::combinator::{all_consuming, opt};
use nom::{IResult, Parser};

use super::Point;
use crate::syntax::{Refusal, Token, refuse};

/// Beyond any sheet. A longer name is read as this far, and so is simply off the sheet.
const FAR: i32 = 1_000_000;

/// A column and a row as they are named: from 1, or from -1.
fn names(input: &str) -> IResult<&str, (i32, i32)> {
    let sign = || opt(char('-')).map(|minus| if minus.is_some() { -1 } else { 1 });
    let number = |digits: &str, zero: u8, base: i32| {
        digits.bytes().fold(0, |number, digit| (number * base + i32::from(digit - zero)).min(FAR))
    };
    let column = (sign(), alpha1).map(|(sign, letters)| sign * number(letters, b'a' - 1, 26));
    let row = (sign(), digit1).map(|(sign, digits)| sign * number(digits, b'0', 10));
    all_consuming((column, row)).parse(input)
}

pub(super) fn is_point(word: &Token) -> bool {
    names(&word.folded).is_ok()
}

pub(super) fn read_point(word: &Token) -> Result<Point, Refusal> {
    let index = |name: i32| name - i32::from(name > 0);
    match names(&word.folded) {
        Ok((_, (_, 0))) => Err(refuse!(
            "il n'y a pas de ligne 0 : la ligne -1 touche la ligne 1.",
            "there is no row 0: row -1 is next to row 1."
        )
        .on(word)),
        Ok((_, (column, row))) => Ok(Point::new(index(column), index(row))),
        Err(_) => {
            let typed = word.shown();
            Err(refuse!("« {typed} » n'est pas un point.", "“{typed}” is not a point.")
                .on(word)
                .example("H8"))
        }
    }
}
