//! The arguments of `review`, `try`, `note`, `hint` and `puzzle`.

use nom::Parser;
use nom::combinator::{not, opt};
use nom::sequence::preceded;

use super::arguments::{Argument, GameAndRules, RoundNumber, StepNumber, param, whole_number};
use crate::game::options::{VERSUS, versus};
use crate::record::Level;
use crate::syntax::parser::{Parsed, keyword, remainder, token};
use crate::syntax::{Candidates, Param, Token, Tokens, options, refuse};

#[derive(Debug)]
pub(crate) struct ReviewWish {
    pub round: Option<RoundNumber>,
    pub is_by_card: bool,
}

const CARDS: Candidates = Candidates::Words(&["cards"]);

impl Argument for ReviewWish {
    const PARAMS: &[Param] =
        &[param("PARTIE", "ROUND", CARDS).optional(), param("cards", "cards", CARDS).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let by_card = || keyword(&["carte par carte", "card by card", "cards", "cartes"]);
        let round = preceded(not(by_card()), RoundNumber::parse);
        (opt(round), opt(by_card()))
            .map(|(round, word)| Self { round, is_by_card: word.is_some() })
            .parse(input)
    }
}

/// The arguments of `try`: the move at which a study starts, and the level that plays the other seats.
#[derive(Debug)]
pub(crate) struct Trial {
    pub ply: Option<StepNumber>,
    pub level: Option<Level>,
}

const LEVELS: Candidates = Candidates::Words(&["vs=easy", "vs=medium", "vs=hard"]);

impl Argument for Trial {
    const PARAMS: &[Param] =
        &[param("N", "N", LEVELS).optional(), param("vs=NIVEAU", "vs=LEVEL", LEVELS).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let is_number = token(input)
            .is_ok_and(|(_, first)| !first.folded.starts_with(|c: char| c.is_alphabetic() || c == '@'));
        let (rest, ply) = if is_number { opt(StepNumber::parse).parse(input)? } else { (input, None) };
        let (rest, settings) = options::parse(&[&VERSUS], 2, rest)?;
        let level = versus(&settings, &[])?.and_then(|player| player.level());
        Ok((rest, Self { ply, level }))
    }
}

#[derive(Debug)]
pub(crate) struct Comment(pub String);

impl Argument for Comment {
    const PARAMS: &[Param] = &[param("TEXTE", "TEXT", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        remainder.map(|tokens| Self(Token::join(tokens, " ").raw.trim().to_owned())).parse(input)
    }
}

#[derive(Debug)]
pub(crate) struct HintCount(pub usize);

impl Argument for HintCount {
    const PARAMS: &[Param] = &[param("N", "N", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        const MOST: usize = 20;
        match whole_number(input)? {
            (rest, (count @ 1..=MOST, _)) => Ok((rest, Self(count))),
            (_, (_, typed)) => {
                let refusal = refuse!(
                    bad_value,
                    "hint attend un nombre de 1 à {MOST}.",
                    "hint takes a number from 1 to {MOST}."
                );
                Err(refusal.on(&typed).into())
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct PuzzleWish {
    pub game: Option<GameAndRules>,
    pub is_daily: bool,
}

impl Argument for PuzzleWish {
    const PARAMS: &[Param] = &[
        GameAndRules::PARAMS[0].optional(),
        param("daily", "daily", Candidates::Words(&["daily"])).optional(),
    ];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let daily = || keyword(&["du jour", "of the day", "daily", "jour", "quotidien"]);
        let (rest, before) = opt(daily()).parse(input)?;
        let (rest, game) = opt(GameAndRules::parse).parse(rest)?;
        let (rest, after) = if before.is_none() { opt(daily()).parse(rest)? } else { (rest, None) };
        Ok((rest, Self { game, is_daily: before.or(after).is_some() }))
    }
}
