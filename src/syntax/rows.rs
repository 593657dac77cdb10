//! The rows of a spreadsheet.

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::opt;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::text::is_space;

/// A line without the `1;` that numbers a row.
pub(super) fn after_number(line: &str) -> &str {
    row_number(line).map_or(line, |(cells, _)| cells)
}

fn row_number(input: &str) -> IResult<&str, &str> {
    let number = alt((digit1, delimited(char('"'), digit1, char('"'))));
    delimited(take_while(is_space), number, (opt(one_of(".)")), take_while(is_space), char(';'))).parse(input)
}
