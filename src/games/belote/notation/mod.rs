//! Reading a move.
//!
//! ```text
//! move = "card"? card
//!      | "trump" suit
//!      | ("take" | "je prends") suit?       the turned suit, if none is named
//!      | "pass" | "je passe"
//!      | suit                               chooses or takes it, whichever is asked for
//!      | "oui" | "non"                      takes or passes, during the bidding
//! ```

mod cards;

use std::fmt;
use std::str::FromStr;

pub use cards::{NotACard, NotASuit};
pub(super) use cards::{is_card, read_hands, read_listed_card, read_suit};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, success, value};
use nom::sequence::preceded;

use super::rules::round::IllegalMove;
use super::ui::{messages, naming};
use super::{Belote, Bid, Move, Suit};
use crate::game::{FieldType, Input, ItemType, Notation, Shape};
use crate::syntax::parser::{NO_MATCH, Parsed, keyword, parse_all, remainder, skip, token, yes_or_no};
use crate::syntax::{Candidates, Param, Refusal, Result, Token, Tokens, Verb, fold, refuse};
use crate::text::{Courts, Lang, Locale, label};

const SUIT: Param = Param::new(label("COULEUR", "SUIT"), Candidates::Moves);

pub(super) const VERBS: &[Verb] = &[
    Verb {
        names: &["card", "carte"],
        params: || vec![Param::new(label("CARTE", "CARD"), Candidates::Moves)],
        description: label(
            "Joue une carte à la belote. La carte seule suffit : « 7♠ », « 7p », « Vco », « valet de pique ».",
            "Plays a card in belote. The card alone will do: “7♠”, “7s”, “Jh”, “jack of spades”.",
        ),
    },
    Verb {
        names: &["trump", "atout"],
        params: || vec![SUIT],
        description: label(
            "Choisit l'atout à la belote : « trump ♥ », « atout pique ». La couleur seule suffit.",
            "Chooses the trump in belote: “trump ♥”, “trump spades”. The suit alone will do.",
        ),
    },
    Verb {
        names: &["take", "prendre", "prends"],
        params: || vec![SUIT.optional()],
        description: label(
            "Aux enchères de la belote, prend la couleur retournée, ou une autre au second tour.",
            "In belote's bidding, takes the turned suit, or another one in the second round.",
        ),
    },
    Verb {
        names: &["pass", "passer", "passe"],
        params: Vec::new,
        description: label("Aux enchères de la belote, passe.", "In belote's bidding, passes."),
    },
];

/// The text is neither `pass` nor `take` with a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a bid is “pass”, or “take” and a suit")]
#[non_exhaustive]
pub struct NotABid;

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(suit) => write!(f, "take {suit}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Bid {
    type Err = NotABid;

    fn from_str(text: &str) -> Result<Self, NotABid> {
        match fold(text).split_whitespace().collect::<Vec<_>>()[..] {
            ["pass"] => Ok(Self::Pass),
            ["take", suit] => suit.parse().map(Self::Take).map_err(|_| NotABid),
            _ => Err(NotABid),
        }
    }
}

pub(super) fn with_courts(spelled: &str, courts: Courts) -> String {
    spelled.parse().map_or_else(|_| spelled.to_owned(), |card| naming::card_name(card, courts))
}

/// A suit, as in `prendre à cœur`.
fn suit<'a>(lang: Lang) -> impl Fn(Tokens<'a>) -> Parsed<'a, Suit> {
    move |input| {
        let (rest, name) = preceded(skip(&["a", "en", "in"]), token).parse(input)?;
        Ok((rest, read_suit(name, lang)?))
    }
}

impl Belote {
    /// Infers the verb of a line that has none. The remaining tokens are the verb's argument.
    fn implied_verb<'a>(&self, input: Tokens<'a>) -> Parsed<'a, &'static str> {
        let is_bidding = self.auction.is_some() && self.table().is_none();
        let short_answer = |input: Tokens<'a>| match (input, yes_or_no(input)) {
            (_, Some(true)) if is_bidding => Ok((&input[1..], "take")),
            (_, Some(false)) if is_bidding => Ok((&input[1..], "pass")),
            ([name], _) if cards::is_suit(name) => Ok((input, if is_bidding { "take" } else { "trump" })),
            _ => Err(NO_MATCH),
        };
        let take = value("take", keyword(&["je prends", "je prend", "prend", "i take"]));
        let pass = value("pass", keyword(&["je passe", "i pass"]));
        alt((take, pass, short_answer)).parse(input)
    }
}

impl Notation for Belote {
    fn parse(&self, verb: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Move> {
        let (tokens, verb) = match verb {
            Some(verb) => (tokens, verb),
            None => self.implied_verb(tokens).unwrap_or((tokens, "card")),
        };
        let no_suit = || {
            refuse!(missing_argument, "il manque la couleur.", "the suit is missing.")
                .example(&self.example(locale))
        };
        let no_card = || {
            refuse!(missing_argument, "il manque la carte.", "the card is missing.")
                .example(&self.example(locale))
        };
        match verb {
            "pass" => parse_all(success(Move::Bid(Bid::Pass)), tokens, no_suit),
            "take" => {
                // Without bidding any suit will do, as the rules then refuse the move for a better reason.
                let turned = self.auction.as_ref().map_or(Suit::Spades, |auction| auction.turned().suit());
                let named = parse_all(opt(suit(locale.lang)), tokens, no_suit)?;
                Ok(Move::Bid(Bid::Take(named.unwrap_or(turned))))
            }
            "trump" => parse_all(suit(locale.lang), tokens, no_suit).map(Move::Trump),
            _ => {
                let words = parse_all(remainder, tokens, no_card)?;
                cards::read_card(&Token::join(words, " "), locale).map(Move::Card)
            }
        }
    }

    fn explain(&self, step: Move, illegal: IllegalMove, locale: Locale) -> Refusal {
        messages::refusal(self, step, illegal, locale)
    }
}

impl Input for Belote {
    fn claims(&self, tokens: Tokens) -> bool {
        is_card(tokens) || self.implied_verb(tokens).is_ok()
    }

    fn may_continue(&self, folded: &str) -> bool {
        cards::may_continue(folded)
    }

    fn completions(&self, locale: Locale) -> Vec<String> {
        let lines = |step| match (step, naming::move_name(step, locale.courts)) {
            (Move::Card(_), card) => vec![card.clone(), format!("card {card}")],
            (_, line) => vec![line],
        };
        naming::legal_moves(self).into_iter().flat_map(lines).collect()
    }

    fn keyed(&self, key: char) -> Option<String> {
        naming::keys(self).into_iter().find(|&(own, _)| own == key).map(|(_, step)| step.to_string())
    }

    fn example(&self, locale: Locale) -> String {
        messages::next_line(self, locale.courts)
    }

    fn field_type(&self, path: &str, locale: Locale) -> Option<FieldType<'_>> {
        /// The points of all the tricks, with the bonus for a capot.
        const MOST_POINTS: i64 = 252;
        let card = || ItemType::notation("78910jqka♠♥♦♣", move |card| read_listed_card(card, locale));
        Some(match path {
            "hand" => Shape::Set.of(card()),
            "moves" | "trick" | "declarations.cards" => Shape::List.of(card()),
            "turned" => Shape::Optional.of(card()),
            "trump" => Shape::Optional
                .of(ItemType::notation("♠♥♦♣", move |suit| read_suit(suit, locale.lang))),
            "bids" => Shape::List.of(ItemType::Move),
            "phase" => Shape::One.of(ItemType::one_of(&["trump", "bid", "play"])),
            "contract" => Shape::Optional.of(ItemType::one_of(&["made", "failed", "tied"])),
            "declarations.kind" => Shape::One.of(ItemType::one_of(&["run3", "run4", "run5", "four"])),
            "declarations.points" | "result.bids.trick" | "result.cards.trick" => {
                Shape::Optional.of(ItemType::COUNT)
            }
            "points" => Shape::Tuple.of(ItemType::Integer(0..=MOST_POINTS)),
            "held" => Shape::One.of(ItemType::COUNT),
            "leader" => Shape::One.of(ItemType::seat(4)),
            "taker" | "belote" => Shape::Optional.of(ItemType::seat(4)),
            "move_seats" | "trick_seats" | "bid_seats" => Shape::List.of(ItemType::seat(4)),
            _ => return None,
        })
    }
}
