//! Reading a move.
//!
//! ```text
//! move = "card"? card
//!      | "trump" suit
//!      | ("take" | "je prends") suit?       the turned suit, if none is named
//!      | "pass" | "je passe"
//!      | "bid"? value suit                  in contrée; `bids.rs` reads these
//!      | "double" | "redouble"
//!      | suit                               chooses or takes it, whichever is asked for
//!      | "oui" | "non"                      takes or passes, during the bidding
//! ```

mod bids;
mod cards;

pub use bids::NotABid;
use bids::suit;
pub use cards::{NotACard, NotASuit};
pub(super) use cards::{is_card, read_hands, read_listed_card, read_suit};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, success, value};

use super::rules::round::IllegalMove;
use super::ui::{messages, naming};
use super::{Belote, Bid, Card, Move, Suit};
use crate::game::{FieldType, Input, ItemType, Notation, Shape};
use crate::syntax::parser::{NO_MATCH, Parsed, keyword, parse_all, remainder, yes_or_no};
use crate::syntax::{Candidates, Param, Refusal, Result, Token, Tokens, Verb, refuse};
use crate::text::{Courts, Locale, label};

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
    Verb {
        names: &["bid", "annoncer", "annonce", "encherir"],
        params: || vec![Param::new(label("VALEUR", "VALUE"), Candidates::Moves), SUIT],
        description: label(
            "À la contrée, annonce de 80 à 160, ou capot : « bid 80 ♥ », « bid capot pique ». « 80 cœur » suffit.",
            "In contrée, bids 80 to 160, or capot: “bid 80 ♥”, “bid capot spades”. “80 hearts” will do.",
        ),
    },
    Verb {
        names: &["double", "contre", "contrer", "coinche", "coincher"],
        params: Vec::new,
        description: label(
            "À la contrée, contre l'annonce d'un adversaire.",
            "In contrée, doubles an opponent's bid.",
        ),
    },
    Verb {
        names: &["redouble", "surcontre", "surcontrer", "surcoinche", "surcoincher"],
        params: Vec::new,
        description: label(
            "À la contrée, surcontre quand votre équipe est contrée.",
            "In contrée, redoubles once your team has been doubled.",
        ),
    },
];

pub(super) fn with_courts(spelled: &str, courts: Courts) -> String {
    spelled.parse().map_or_else(|_| spelled.to_owned(), |card| naming::card_name(card, courts))
}

impl Belote {
    /// Infers the verb of a line that has none. The remaining tokens are the verb's argument.
    fn implied_verb<'a>(&self, input: Tokens<'a>) -> Parsed<'a, &'static str> {
        let is_bidding = self.bidding.turn().is_some();
        let short_answer = |input: Tokens<'a>| match (input, yes_or_no(input)) {
            ([first, ..], _) if bids::starts_a_bid(first) => Ok((input, "bid")),
            (_, Some(true)) if is_bidding => Ok((&input[1..], "take")),
            (_, Some(false)) if is_bidding => Ok((&input[1..], "pass")),
            ([name], _) if cards::is_suit(name) => Ok((input, if is_bidding { "take" } else { "trump" })),
            _ => Err(NO_MATCH),
        };
        let take = value("take", keyword(&["je prends", "je prend", "prend", "i take"]));
        let pass = value("pass", keyword(&["je passe", "i pass"]));
        let bid = value("bid", keyword(&["j'annonce", "j’annonce", "i bid"]));
        let double = value("double", keyword(&["je contre", "je coinche", "i double"]));
        let redouble = value("redouble", keyword(&["je surcontre", "je surcoinche", "i redouble"]));
        alt((take, pass, bid, double, redouble, short_answer)).parse(input)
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
            "double" => parse_all(success(Move::Bid(Bid::Double)), tokens, no_suit),
            "redouble" => parse_all(success(Move::Bid(Bid::Redouble)), tokens, no_suit),
            "bid" => bids::read_bid(tokens, locale.lang)
                .map(Move::Bid)
                .map_err(|refusal| refusal.example(&self.example(locale))),
            // In contrée, `je prends 80 cœur` is a bid.
            "take" if self.options.variant.is_contree() && tokens.first().is_some_and(bids::starts_a_bid) => {
                self.parse(Some("bid"), tokens, locale)
            }
            "take" => {
                // Without a turned card any suit will do, as the rules then refuse the move for a better reason.
                let turned = self.bidding.turned().map_or(Suit::Spades, Card::suit);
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
        cards::may_continue(folded) || (self.options.variant.is_contree() && bids::may_continue(folded))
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
            "bid.value" => Shape::One.of(ItemType::Integer(80..=250)),
            "bid.multiplier" => Shape::One.of(ItemType::Integer(1..=4)),
            "trump" | "bid.suit" => Shape::Optional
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
            "taker" | "belote" | "bid.seat" => Shape::Optional.of(ItemType::seat(4)),
            "move_seats" | "trick_seats" | "bid_seats" => Shape::List.of(ItemType::seat(4)),
            _ => return None,
        })
    }
}
