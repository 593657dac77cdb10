//! The arguments of the commands about tables.

use nom::Parser;
use nom::combinator::opt;

use super::arguments::{Argument, converted, param};
use crate::record::Level;
use crate::syntax::parser::{Parsed, keyword, token};
use crate::syntax::{Candidates, Param, Tokens, refuse};
use crate::table::{Occupant, Wish};

/// A seat's index, from 0. Users type it from 1.
#[derive(Debug)]
pub(crate) struct SeatNumber(pub usize);

impl Argument for SeatNumber {
    const PARAMS: &[Param] = &[param("SIÈGE", "SEAT", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        converted(input, |token| {
            let typed = token.shown();
            let index = token.folded.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.map(Self).ok_or_else(|| {
                refuse!(
                    bad_value,
                    "« {typed} » n'est pas un numéro de siège.",
                    "“{typed}” is not a seat's number."
                )
            })
        })
    }
}

#[derive(Debug)]
pub(crate) struct Guests {
    pub seats: Vec<usize>,
    pub allows_coach: bool,
}

const COACH: Candidates = Candidates::Words(&["coach"]);

impl Argument for Guests {
    const PARAMS: &[Param] =
        &[param("SIÈGE…", "SEAT…", COACH).optional(), param("coach", "coach", COACH).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let seat = SeatNumber::parse.map(|SeatNumber(seat)| Some(seat));
        let mut word = keyword(&["coach", "conseils"]).map(|_| None).or(seat);
        let mut guests = Self { seats: Vec::new(), allows_coach: false };
        let mut rest = input;
        while !rest.is_empty() {
            let seat;
            (rest, seat) = word.parse(rest)?;
            guests.seats.extend(seat);
            guests.allows_coach |= seat.is_none();
        }
        Ok((rest, guests))
    }
}

/// A table's code or link, as it was pasted.
#[derive(Debug)]
pub(crate) struct TableCode(pub String);

impl Argument for TableCode {
    const PARAMS: &[Param] = &[param("CODE|LIEN", "CODE|LINK", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        token.map(|code| Self(code.raw.to_string())).parse(input)
    }
}

impl Argument for Wish {
    const PARAMS: &[Param] = &[param("SIÈGE|watch", "SEAT|watch", Candidates::Words(&["watch"])).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let watch = keyword(&["watch", "regarder"]).map(|_| Self::Watch);
        let seat = SeatNumber::parse.map(|SeatNumber(seat)| Self::Seat(seat));
        opt(watch.or(seat)).map(|wish| wish.unwrap_or(Self::Anywhere)).parse(input)
    }
}

const OCCUPANTS: &[&str] = &["@easy", "@medium", "@hard", "free"];

impl Argument for Occupant {
    const PARAMS: &[Param] = &[param("@NIVEAU|free", "@LEVEL|free", Candidates::Words(OCCUPANTS))];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        converted(input, |word| match word.folded.trim_start_matches('@') {
            "free" | "libre" => Ok(Self::Nobody),
            name => Level::from_name(name).map(Self::Computer).ok_or_else(|| {
                let typed = word.shown();
                refuse!(bad_players, "niveau inconnu « {typed} ».", "unknown level “{typed}”.")
                    .among(word, OCCUPANTS)
            }),
        })
    }
}
