//! Reading a point.
//!
//! ```text
//! point  = column (" " | ",")* row      H8, h 8, -A3, B-2
//! column = "-"? letter+                 … -B -A A B … Z AA …
//! row    = "-"? digit+                  … -2 -1 1 2 …
//! line   = (point (" " | "," | ";")*)+   h8i9h9, as other programs copy it
//!        | (offset "," offset ","?)+       0,0, 1,0, 1,2, from the centre, as Gomocup lists its openings
//! ```

use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::is_a;
use nom::character::complete::{alpha1, char, digit1};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::{separated_pair, terminated};
use nom::{IResult, Parser};

use super::rules::point::{column_name, row_name};
use super::{Area, Gomoku, IllegalMove, MAX_LINES, Point};
use crate::game::json::spelled;
use crate::game::{FieldType, Input, ItemType, Notation, Shape};
use crate::syntax::parser::{coordinates, parse_all};
use crate::syntax::{Refusal, Result, Token, Tokens, fold, refuse};
use crate::text::{Locale, clip, joined, phrase};

/// A coordinate beyond any sheet. A larger column or row is clamped to it, and so is simply off the sheet.
const FAR: i32 = 1_000_000;

/// The text does not name a point, as `H8` or `-A-1` do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is written as a column and a row, such as H8")]
#[non_exhaustive]
pub struct NotAPoint;

/// A column and a row as they are named: from 1 up, or from -1 down.
struct Name {
    column: i32,
    row: i32,
    /// The row came first.
    is_reversed: bool,
}

impl Name {
    /// Returns None for row 0, which does not exist.
    fn point(&self) -> Option<Point> {
        let index = |name: i32| if name > 0 { name - 1 } else { name };
        (self.row != 0).then(|| Point::new(index(self.column), index(self.row)))
    }
}

fn sign(input: &str) -> IResult<&str, i32> {
    opt(char('-')).map(|minus| if minus.is_some() { -1 } else { 1 }).parse(input)
}

fn number(digits: &str, zero: u8, base: i32) -> i32 {
    digits.bytes().fold(0, |number, digit| (number * base + i32::from(digit - zero)).min(FAR))
}

fn column(input: &str) -> IResult<&str, i32> {
    (sign, alpha1).map(|(sign, letters)| sign * number(letters, b'a' - 1, 26)).parse(input)
}

fn row(input: &str) -> IResult<&str, i32> {
    (sign, digit1).map(|(sign, digits)| sign * number(digits, b'0', 10)).parse(input)
}

fn read_name(folded: &str) -> Option<Name> {
    let gap = || opt(is_a(" ,"));
    let in_order =
        separated_pair(column, gap(), row).map(|(column, row)| Name { column, row, is_reversed: false });
    let reversed =
        separated_pair(row, gap(), column).map(|(row, column)| Name { column, row, is_reversed: true });
    all_consuming(alt((in_order, reversed))).parse(folded).ok().map(|(_, name)| name)
}

impl FromStr for Point {
    type Err = NotAPoint;

    fn from_str(text: &str) -> Result<Self, NotAPoint> {
        read_name(&fold(text)).filter(|name| !name.is_reversed).and_then(|name| name.point()).ok_or(NotAPoint)
    }
}

pub(super) fn is_point(tokens: Tokens) -> bool {
    coordinates(read_name)(tokens).is_ok()
}

/// `example` is the line to offer if the tokens are no point at all.
pub(super) fn read_point(tokens: Tokens, example: impl FnOnce() -> String) -> Result<Point> {
    let whole = || Token::join(tokens, " ");
    let (name, _) = parse_all(coordinates(read_name), tokens, || {
        let typed = whole().shown();
        let refusal = refuse!(bad_notation, "« {typed} » n'est pas un point.", "“{typed}” is not a point.");
        refusal.on(&whole()).example(&example())
    })?;
    match name.point() {
        None => Err(refuse!(
            off_board,
            "il n'y a pas de ligne 0 : la ligne -1 touche la ligne 1.",
            "there is no row 0: row -1 is next to row 1."
        )
        .on(&whole())),
        Some(point) if name.is_reversed => Err(refuse!(
            bad_notation,
            "la lettre de la colonne vient avant le numéro de la ligne.",
            "the column's letter comes before the row's number."
        )
        .suggest(&whole(), &point.to_string())),
        Some(point) => Ok(point),
    }
}

/// Reads the value of `moves=`, on a board of so many columns and rows.
pub(super) fn read_line(value: &Token, (columns, rows): (i32, i32)) -> Result<Vec<Point>> {
    let named = (column, row).map_opt(|(column, row)| Name { column, row, is_reversed: false }.point());
    let offset = separated_pair(row, is_a(" ,"), row).map(|(x, y)| Point::new(columns / 2 + x, rows / 2 + y));
    let gap = || opt(is_a(" ,;"));
    let (rest, points) = if value.folded.contains(char::is_alphabetic) {
        many0(terminated(named, gap())).parse(&value.folded).unwrap_or_default()
    } else {
        many0(terminated(offset, gap())).parse(&value.folded).unwrap_or_default()
    };
    if rest.is_empty() {
        return Ok(points);
    }
    let number = points.len() + 1;
    let rest = clip(rest, 12);
    let refusal = refuse!(
        bad_notation,
        "le coup {number} de moves= (« {rest} ») n'est pas un point.",
        "move {number} of moves= (“{rest}”) is not a point."
    );
    Err(refusal.on(value).example("play gomoku moves=h8i9h9"))
}

pub(super) fn off_sheet(sheet: Area) -> Refusal {
    let [left, right] = [sheet.min.x, sheet.max.x].map(column_name);
    let [top, bottom] = [sheet.min.y, sheet.max.y].map(row_name);
    refuse!(off_board, "ce point est hors de la feuille.", "that point is off the sheet.").advise(phrase!(
        "Les colonnes vont de {left} à {right}, les lignes de {top} à {bottom}.",
        "Columns run from {left} to {right}, rows from {top} to {bottom}."
    ))
}

impl Gomoku {
    /// Reads a point that is on the sheet, or that the sheet may grow to.
    pub(super) fn read_place(&self, token: &Token) -> Result<Point> {
        let point = read_point(std::slice::from_ref(token), || "H8".to_owned())?;
        let may_be_reached = self.options.grows && point.x.abs().max(point.y.abs()) < MAX_LINES;
        if may_be_reached || self.sheet.area().contains(point) {
            Ok(point)
        } else {
            Err(off_sheet(self.sheet.area()))
        }
    }

    fn free_points(&self, area: Area) -> impl Iterator<Item = Point> {
        area.points().filter(|&point| self.sheet.is_free(point))
    }
}

impl Notation for Gomoku {
    fn parse(&self, _: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Point> {
        read_point(tokens, || self.example(locale))
    }

    fn explain(&self, point: Point, illegal: IllegalMove, _: Locale) -> Refusal {
        match illegal {
            IllegalMove::Taken => {
                refuse!(taken, "le point {point} est déjà pris.", "the point {point} is taken.")
            }
            IllegalMove::OffSheet => off_sheet(self.sheet.area()),
            IllegalMove::Over => Refusal::round_is_over(),
        }
    }
}

impl Input for Gomoku {
    fn claims(&self, tokens: Tokens) -> bool {
        is_point(tokens)
    }

    fn may_continue(&self, folded: &str) -> bool {
        // A row of one digit may be the start of a row of two.
        ["1", "a1"].into_iter().any(|rest| {
            let point = format!("{folded}{rest}").parse();
            point.is_ok_and(|point| self.sheet.area().contains(point))
        })
    }

    fn completions(&self, _: Locale) -> Vec<String> {
        spelled(self.free_points(self.window.0))
    }

    /// The free point nearest to the middle of the screen.
    fn example(&self, _: Locale) -> String {
        let centre = self.window.0.centre();
        let distance = |point: &Point| (point.x - centre.x).abs() + (point.y - centre.y).abs();
        let on_screen = self.free_points(self.window.0).min_by_key(distance);
        joined(on_screen.or_else(|| self.free_points(self.sheet.area()).next()), "")
    }

    fn field_type(&self, path: &str, _: Locale) -> Option<FieldType<'_>> {
        const ALPHABET: &str = "-abcdefghijklmnopqrstuvwxyz0123456789";
        let column = |name: &Token| match all_consuming(column).parse(&name.folded) {
            Ok(_) => Ok(name.folded.to_string()),
            Err(_) => {
                Err(refuse!(bad_notation, "une colonne s'écrit H ou -A.", "a column is written as H or -A."))
            }
        };
        Some(match path {
            "move" => Shape::One.of(ItemType::notation(ALPHABET, |point| self.read_place(point))),
            "setup.first" | "setup.second" => {
                Shape::Set.of(ItemType::notation(ALPHABET, |point| self.read_place(point)))
            }
            "cell" => Shape::Optional.of(ItemType::Choice(vec![
                &["1", "●", "dot", "point", "black", "noir"],
                &["2", "x", "cross", "croix", "blue", "bleu"],
            ])),
            "columns" | "rows" => Shape::One.of(ItemType::Integer(1..=MAX_LINES.into())),
            "bounds.left" | "bounds.right" => Shape::One.of(ItemType::notation(ALPHABET, column)),
            "streaks" => Shape::Tuple.of(ItemType::COUNT),
            "starter" => Shape::One.of(ItemType::seat(2)),
            _ => return None,
        })
    }
}
