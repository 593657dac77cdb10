//! Reading and spelling bids.
//!
//! ```text
//! bid  = value suit                  80 ♥, 80♥, 90 à cœur, capot pique
//! suit = ("à" | "en" | "in")? name
//! ```

use std::fmt;
use std::str::FromStr;

use nom::Parser;

use super::cards::read_suit;
use crate::games::belote::{Bid, BidValue, Suit};
use crate::syntax::parser::{Parsed, keyword, parse_all, skip, token};
use crate::syntax::{Result, Token, Tokens, fold, refuse};
use crate::text::Lang;

/// A number from this one up starts a bid, and is neither a misspelt card nor the number of a row.
const LEAST_NUMBER: u32 = 50;
const CAPOT: &str = "capot";

/// The text is not a call such as `pass`, `take ♥` or `bid 80 ♥`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a bid is “pass”, “take” and a suit, “bid” with a value and a suit, “double” or “redouble”")]
#[non_exhaustive]
pub struct NotABid;

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(suit) => write!(f, "take {suit}"),
            Self::Contract(value, suit) => write!(f, "bid {value} {suit}"),
            Self::Pass => f.write_str("pass"),
            Self::Double => f.write_str("double"),
            Self::Redouble => f.write_str("redouble"),
        }
    }
}

impl FromStr for Bid {
    type Err = NotABid;

    fn from_str(text: &str) -> Result<Self, NotABid> {
        match fold(text).split_whitespace().collect::<Vec<_>>()[..] {
            ["pass"] => Ok(Self::Pass),
            ["double"] => Ok(Self::Double),
            ["redouble"] => Ok(Self::Redouble),
            ["take", suit] => suit.parse().map(Self::Take).map_err(|_| NotABid),
            ["bid", value, suit] => {
                Ok(Self::Contract(value_named(value).ok_or(NotABid)?, suit.parse().map_err(|_| NotABid)?))
            }
            _ => Err(NotABid),
        }
    }
}

fn value_named(text: &str) -> Option<BidValue> {
    if text == CAPOT { Some(BidValue::CAPOT) } else { BidValue::of(text.parse().ok()?) }
}

/// The bytes of the value that folded text starts with: its digits, or `capot`.
fn value_length(text: &str) -> usize {
    if text.starts_with(CAPOT) { CAPOT.len() } else { text.bytes().take_while(u8::is_ascii_digit).count() }
}

/// Whether a token starts as a bid does, even a wrong one.
pub(super) fn starts_a_bid(token: &Token) -> bool {
    let (value, rest) = token.folded.split_at(value_length(&token.folded));
    !value.is_empty()
        && !rest.starts_with(['.', ')', ':', ','])
        && !value.parse().is_ok_and(|number: u32| number < LEAST_NUMBER)
}

/// Whether more typing could make a bid of this folded text.
pub(super) fn may_continue(text: &str) -> bool {
    let (value, suit) = text.split_at(value_length(text));
    let is_started = BidValue::LOWEST.and_above().any(|value| value.to_string().starts_with(text));
    is_started || (value_named(value).is_some() && super::cards::starts_a_suit(suit.trim_start()))
}

/// A suit, as in `prendre à cœur`.
pub(super) fn suit<'a>(lang: Lang) -> impl Fn(Tokens<'a>) -> Parsed<'a, Suit> {
    const UNPLAYED: &[&str] = &[
        "sans atout",
        "sans-atout",
        "sans atouts",
        "sansatout",
        "sa",
        "tout atout",
        "tout-atout",
        "tout atouts",
        "toutatout",
        "ta",
        "no trump",
        "no trumps",
        "no-trump",
        "notrump",
        "nt",
        "all trumps",
        "all trump",
    ];
    move |input| {
        let (input, ()) = skip(&["a", "en", "in"])(input)?;
        if let Ok((rest, _)) = keyword(UNPLAYED).parse(input) {
            let refusal = refuse!(
                no_such_trump,
                "le sans-atout et le tout-atout ne se jouent pas ici : l'atout est ♠, ♥, ♦ ou ♣.",
                "sans atout and tout atout are not played here: the trump is ♠, ♥, ♦ or ♣."
            );
            return Err(refusal.on(&Token::join(&input[..input.len() - rest.len()], " ")).into());
        }
        let (rest, name) = token(input)?;
        Ok((rest, read_suit(name, lang)?))
    }
}

/// Reads the value and the suit of a bid.
pub(super) fn read_bid(tokens: Tokens, lang: Lang) -> Result<Bid> {
    let Some((first, rest)) = tokens.split_first() else {
        return Err(refuse!(
            missing_argument,
            "il manque la valeur et la couleur.",
            "the value and the suit are missing."
        ));
    };
    let (value, attached) =
        first.raw.split_at_checked(value_length(&first.folded)).unwrap_or((&first.raw, ""));
    let value = value_named(&fold(value)).ok_or_else(|| {
        let typed = first.shown();
        let refusal = refuse!(
            bad_bid,
            "« {typed} » ne s'annonce pas : on annonce de 80 à 160, par dizaines, ou capot.",
            "“{typed}” cannot be bid: a bid is 80 to 160 in tens, or capot."
        );
        refusal.on(first)
    })?;
    let attached = (!attached.is_empty()).then(|| first.part(attached));
    let words = Vec::from_iter(attached.into_iter().chain(rest.iter().map(Token::to_static)));
    let no_suit = || refuse!(missing_argument, "il manque la couleur.", "the suit is missing.");
    Ok(Bid::Contract(value, parse_all(suit(lang), &words, no_suit)?))
}
