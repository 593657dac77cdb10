//! The marks that `setup=` puts on a board before the first move. A game's rules say whether they are possible.

use std::fmt::{self, Display};

use serde_json::{Value, json};

use super::json::spelled;
use super::{Colour, Colours, NewMatch, Seat, numbers};
use crate::syntax::options::{Kind, OptionSpec};
use crate::syntax::{Refusal, Result, Token, refuse};
use crate::text::{joined, label};

/// The places of each colour's marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup<P>(pub [Vec<P>; 2]);

/// The reason why a setup is no position to play from.
pub(crate) enum Impossible<P> {
    OffBoard(P),
    Twice(P),
    /// The line between these two places has won already.
    Won(P, P),
    Full,
}

pub(crate) const fn setup_option(examples: &'static [&'static str]) -> OptionSpec {
    OptionSpec::new(
        &["setup", "position"],
        Kind::Text { examples, max_length: None },
        label("les marques du joueur 1 / du joueur 2", "the marks of player 1 / of player 2"),
    )
}

impl<P: Copy + Display> Setup<P> {
    /// Reads `H8,I9/A1`. Either list may be empty.
    pub fn read(value: &Token, read_place: impl Fn(&Token) -> Result<P>) -> Result<Self> {
        let lists = value.split('/');
        if let Some(extra) = lists.get(2) {
            let refusal = refuse!(
                bad_value,
                "setup= attend deux listes de marques, séparées par « / ».",
                "setup= takes two lists of marks, separated by “/”."
            );
            return Err(refusal.on(extra));
        }
        let mut marks = [Vec::new(), Vec::new()];
        for (list, places) in lists.iter().zip(&mut marks).filter(|(list, _)| !list.raw.is_empty()) {
            *places = list.split(',').iter().map(&read_place).collect::<Result<_>>()?;
        }
        Ok(Self(marks))
    }

    pub fn marks(&self) -> impl Iterator<Item = (P, Colour)> {
        Colour::BOTH.into_iter().flat_map(|colour| self.0[colour].iter().map(move |&place| (place, colour)))
    }

    /// Gives the field `setup` of a `state`.
    pub fn json(&self) -> Value {
        json!({ "first": spelled(&self.0[0]), "second": spelled(&self.0[1]) })
    }
}

impl<P: Display> Display for Setup<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "setup={}/{}", joined(&self.0[0], ","), joined(&self.0[1], ","))
    }
}

impl<P: Display> From<Impossible<P>> for Refusal {
    fn from(reason: Impossible<P>) -> Self {
        match reason {
            Impossible::OffBoard(place) => {
                refuse!(
                    off_board,
                    "la marque {place} est hors du plateau.",
                    "the mark {place} is off the board."
                )
            }
            Impossible::Twice(place) => {
                refuse!(taken, "il y a deux marques en {place}.", "there are two marks at {place}.")
            }
            Impossible::Won(from, to) => refuse!(
                bad_value,
                "cette position est déjà gagnée, de {from} à {to}.",
                "that position is won already, from {from} to {to}."
            ),
            Impossible::Full => {
                refuse!(
                    bad_value,
                    "cette position n'a plus de place libre.",
                    "that position has no free place."
                )
            }
        }
    }
}

/// The start of a round on a board.
#[derive(Clone, Copy)]
pub(crate) struct BoardStart {
    pub starter: Colour,
    /// The round starts from the match's setup, and stays out of the statistics.
    pub is_set_up: bool,
}

impl BoardStart {
    pub const FIGURES: &[&str] = &["first", "setup"];

    pub fn empty(starter: Colour) -> Self {
        Self { starter, is_set_up: false }
    }

    /// Gives the start of a match. Without `first=`, the `usual` seat moves.
    pub fn first(new: &NewMatch, usual: impl FnOnce() -> Seat, is_set_up: bool) -> Self {
        Self { starter: Colours::USUAL.colour(new.first().unwrap_or_else(usual)), is_set_up }
    }

    pub fn figures(self) -> Vec<u128> {
        [self.starter.index() as u128 + 1].into_iter().chain(self.is_set_up.then_some(1)).collect()
    }

    pub fn from_figures(figures: &[u128], has_setup: bool) -> Option<Self> {
        let starter = Colour::BOTH[numbers::index(figures[0], 2)?];
        (figures[1] <= has_setup.into()).then_some(Self { starter, is_set_up: figures[1] == 1 })
    }
}
