//! Reading a move.
//!
//! ```text
//! move   = point | "foul" point | colour
//! colour = "black" | "white" | "noir" | "blanc"
//! point  = column (" " | ",")* row      H8, h 8, -A3, B-2
//! column = "-"? letter+                 … -B -A A B … Z AA …
//! row    = "-"? digit+                  … -2 -1 1 2 …
//! line   = (move (" " | "," | ";")*)+    h8i9h9, as other programs copy it
//!        | (offset "," offset ","?)+     0,0, 1,0, 1,2, from the centre, as Gomocup lists its openings
//! ```

use std::fmt;
use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag};
use nom::character::complete::{alpha1, char, digit1};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use super::rules::point::{column_name, row_name};
use super::rules::round::Illegal;
use super::ui::describe_foul;
use super::{Area, BLACK, Gomoku, IllegalMove, MAX_LINES, Move, Options, Phase, Point, Rule};
use crate::game::json::spelled;
use crate::game::{Colour, FieldType, Input, ItemType, Notation, Seat, Shape};
use crate::syntax::parser::{coordinates, parse_all};
use crate::syntax::{Refusal, Result, Token, Tokens, fold, refuse};
use crate::text::{Lang, Locale, Phrase, clip, joined, phrase};

/// A coordinate beyond any sheet. A larger column or row is clamped to it, and so is simply off the sheet.
const FAR: i32 = 1_000_000;

/// The names of each colour in swap2: the standard one, the French one, then any other.
const COLOURS: [[&str; 3]; 2] = [["black", "noir", "noirs"], ["white", "blanc", "blancs"]];
const FOUL: &str = "foul";

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Mark(point) => point.fmt(f),
            Self::Foul(point) => write!(f, "{FOUL} {point}"),
            Self::Choice(colour) => f.write_str(COLOURS[colour][0]),
        }
    }
}

/// Reads a move as it is displayed.
impl FromStr for Move {
    type Err = NotAPoint;

    fn from_str(text: &str) -> Result<Self, NotAPoint> {
        match (colour_named(text), text.split_once(' ')) {
            (Some(colour), _) => Ok(Self::Choice(colour)),
            (None, Some((FOUL, point))) => point.parse().map(Self::Foul),
            (None, _) => text.parse().map(Self::Mark),
        }
    }
}

fn colour_named(folded: &str) -> Option<Colour> {
    Colour::BOTH.into_iter().find(|&colour| COLOURS[colour].contains(&folded))
}

/// Spells the choice of a colour in the reader's language.
pub(super) fn in_words(word: &str, lang: Lang) -> String {
    let names = COLOURS.into_iter().find(|names| names[0] == word);
    names.map_or(word, |names| names[lang.pick(1, 0)]).to_owned()
}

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

/// Reads the value of `moves=`.
pub(super) fn read_line(value: &Token, options: &Options) -> Result<Vec<Move>> {
    let (columns, rows) = options.points;
    let point = || (column, row).map_opt(|(column, row)| Name { column, row, is_reversed: false }.point());
    let named = alt((
        preceded((tag(FOUL), char(' ')), point()).map(Move::Foul),
        point().map(Move::Mark),
        alpha1.map_opt(|name| colour_named(name).map(Move::Choice)),
    ));
    let offset = separated_pair(row, is_a(" ,"), row)
        .map(|(x, y)| Move::Mark(Point::new(columns / 2 + x, rows / 2 + y)));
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
        area.points().filter(|&point| self.phase() != Phase::LastChoice && self.sheet.is_playable(point))
    }

    /// The colours that the seat to move may choose.
    pub(super) fn choices(&self) -> Vec<Move> {
        Colour::BOTH.into_iter().filter(|_| self.phase().allows_choice()).map(Move::Choice).collect()
    }

    /// Reads the moves that only some rules have. Under the others, their words mean nothing.
    fn read_special(&self, tokens: Tokens) -> Option<Move> {
        match tokens {
            [word] if self.options.has_swap2 => colour_named(&word.folded).map(Move::Choice),
            [word, point] if self.options.rule == Rule::Renju && word.folded == FOUL => {
                point.folded.parse().ok().map(Move::Foul)
            }
            _ => None,
        }
    }

    /// Reads a move that an assertion names.
    fn read_named_move(&self, token: &Token) -> Result<Move> {
        self.read_special(&token.split(' ')).map_or_else(|| self.read_place(token).map(Move::Mark), Ok)
    }
}

impl Notation for Gomoku {
    fn parse(&self, _: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Move> {
        let mark = || read_point(tokens, || self.example(locale)).map(Move::Mark);
        self.read_special(tokens).map_or_else(mark, Ok)
    }

    fn explain(&self, _: Move, illegal: Illegal, locale: Locale) -> Refusal {
        match illegal {
            Illegal::Point(point, IllegalMove::Taken) => {
                refuse!(taken, "le point {point} est déjà pris.", "the point {point} is taken.")
            }
            Illegal::Point(_, IllegalMove::OffSheet) => off_sheet(self.sheet.area()),
            Illegal::Point(point, IllegalMove::Forbidden) => {
                let Phrase { fr, en } = describe_foul(&self.sheet, point);
                refuse!(
                    forbidden_point,
                    "{point} est interdit aux noirs : il ferait {fr}.",
                    "{point} is forbidden to black: it would make {en}."
                )
            }
            Illegal::NoFoul(point) => {
                refuse!(bad_notation, "{point} n'est pas interdit.", "{point} is not forbidden.")
                    .example(&point.to_string())
            }
            Illegal::NoChoice if self.options.has_swap2 && self.phase() == Phase::Play => {
                refuse!(wrong_phase, "les couleurs sont déjà choisies.", "the colours have been chosen.")
                    .example(&self.example(locale))
            }
            Illegal::NoChoice => refuse!(
                wrong_phase,
                "une couleur se choisit sous opening=swap2, après trois ou cinq marques.",
                "a colour is chosen under opening=swap2, after three or five marks."
            )
            .example(&self.example(locale)),
            Illegal::MustChoose => refuse!(
                wrong_phase,
                "après cinq marques, il faut choisir sa couleur : « noir » ou « blanc ».",
                "after five marks, a colour must be chosen: “black” or “white”."
            ),
            Illegal::Over | Illegal::Point(_, IllegalMove::Over) => Refusal::round_is_over(),
        }
    }
}

impl Input for Gomoku {
    fn claims(&self, tokens: Tokens) -> bool {
        is_point(tokens) || self.read_special(tokens).is_some()
    }

    fn may_continue(&self, folded: &str) -> bool {
        let is_colour =
            self.options.has_swap2 && COLOURS.as_flattened().iter().any(|it| it.starts_with(folded));
        // A row of one digit may be the start of a row of two.
        is_colour
            || ["1", "a1"].into_iter().any(|rest| {
                let point = format!("{folded}{rest}").parse();
                point.is_ok_and(|point| self.sheet.area().contains(point))
            })
    }

    fn completions(&self, _: Locale) -> Vec<String> {
        spelled(self.choices().into_iter().chain(self.free_points(self.window.0).map(Move::Mark)))
    }

    /// A colour if one may be chosen, or else the free point nearest to the middle of the screen.
    fn example(&self, _: Locale) -> String {
        if let Some(choice) = self.choices().first() {
            return choice.to_string();
        }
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
            "move" => Shape::One.of(ItemType::notation(ALPHABET, |step| self.read_named_move(step))),
            "setup.first" | "setup.second" | "forbidden" => {
                Shape::Set.of(ItemType::notation(ALPHABET, |point| self.read_place(point)))
            }
            "cell" => Shape::Optional.of(ItemType::Choice(match self.colours.seat(BLACK) {
                Seat::FIRST => vec![
                    &["1", "●", "dot", "point", "black", "noir"],
                    &["2", "x", "cross", "croix", "blue", "bleu", "white", "blanc"],
                ],
                _ => vec![
                    &["1", "x", "cross", "croix", "blue", "bleu", "white", "blanc"],
                    &["2", "●", "dot", "point", "black", "noir"],
                ],
            })),
            "rule" => Shape::One.of(ItemType::one_of(&["freestyle", "exact", "renju"])),
            "phase" => {
                Shape::One.of(ItemType::one_of(&["opening", "choice", "adding", "last_choice", "play"]))
            }
            "columns" | "rows" => Shape::One.of(ItemType::Integer(1..=MAX_LINES.into())),
            "bounds.left" | "bounds.right" => Shape::One.of(ItemType::notation(ALPHABET, column)),
            "streaks" => Shape::Tuple.of(ItemType::COUNT),
            "starter" => Shape::One.of(ItemType::seat(2)),
            "black" => Shape::Optional.of(ItemType::seat(2)),
            _ => return None,
        })
    }
}
