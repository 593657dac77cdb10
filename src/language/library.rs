//! The arguments of `games`, `resume` and `delete`.

use nom::Parser;
use nom::combinator::opt;

use super::arguments::{Argument, GameName, param};
use crate::game::Entry;
use crate::storage::is_match_id;
use crate::syntax::parser::{Parsed, token};
use crate::syntax::{Candidates, Param, Tokens};

fn number(input: Tokens<'_>) -> Parsed<'_, usize> {
    token.map_opt(|number| number.folded.parse().ok()).parse(input)
}

/// The part of the library to list.
#[derive(Debug)]
pub(crate) struct Selection {
    pub game: Option<&'static Entry>,
    /// The page of the list, from 1.
    pub page: usize,
}

impl Argument for Selection {
    const PARAMS: &[Param] =
        &[GameName::PARAMS[0].optional(), param("PAGE", "PAGE", Candidates::None).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let of_game = (opt(GameName::parse), opt(number)).map(|(game, page)| (game.map(|it| it.0), page));
        let selection = |(game, page): (_, Option<usize>)| Self { game, page: page.unwrap_or(1) };
        number.map(|page| (None, Some(page))).or(of_game).map(selection).parse(input)
    }
}

/// One match of the library.
#[derive(Debug)]
pub(crate) enum Reference {
    /// Its number in a list, from 1.
    Number(usize),
    /// Such as `gomoku-3b380beb`.
    Id(String),
}

impl Argument for Reference {
    const PARAMS: &[Param] = &[param("N", "N", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let id = token.map_opt(|id| is_match_id(&id.folded).then(|| Self::Id(id.folded.to_string())));
        number.map(Self::Number).or(id).parse(input)
    }
}

impl std::fmt::Display for Reference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Id(id) => id.fmt(f),
        }
    }
}

/// The match to take up.
#[derive(Debug)]
pub(crate) enum Wanted {
    Listed(Reference),
    /// The latest unfinished match of a game.
    LatestOf(&'static Entry),
}

impl Argument for Wanted {
    const PARAMS: &[Param] = &[param("JEU|N", "GAME|N", Candidates::Games)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let latest = GameName::parse.map(|GameName(entry)| Self::LatestOf(entry));
        Reference::parse.map(Self::Listed).or(latest).parse(input)
    }
}
