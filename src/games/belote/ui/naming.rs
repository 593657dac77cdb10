//! What suits, declarations and teams are called, and the order in which cards and moves are listed.

use crate::game::{Seats, Side};
use crate::games::belote::rules::declarations::Kind;
use crate::games::belote::{Belote, Bid, Card, Cards, Move, Suit};
use crate::text::{Lang, tr};

pub(crate) fn suit_name(suit: Suit, lang: Lang) -> &'static str {
    lang.pick(["pique", "cœur", "carreau", "trèfle"], ["spades", "hearts", "diamonds", "clubs"])
        [suit as usize]
}

pub(crate) fn kind_name(kind: Kind, lang: Lang) -> &'static str {
    lang.pick(
        ["tierce", "cinquante", "cent", "carré"],
        ["a run of three", "a run of four", "a run of five", "four of a kind"],
    )[kind as usize]
}

pub(crate) fn team(side: Side, table: &Seats, lang: Lang) -> String {
    let (one, other) = (table.name(side.index(), lang), table.name(side.index() + 2, lang));
    tr!(lang, "{one} et {other}", "{one} and {other}")
}

/// Trumps first, then suits of alternating colours, each from its strongest card.
pub(crate) fn sorted(hand: Cards, trump: Option<Suit>) -> Vec<Card> {
    let mut suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let start = suits.iter().position(|&suit| Some(suit) == trump).unwrap_or(0);
    suits.rotate_left(start);
    let strength = |card: Card| trump.map_or(card.rank() as u8, |trump| card.strength(trump));
    let mut cards: Vec<Card> = hand.iter().collect();
    cards.sort_by_key(|&card| (suits.iter().position(|&suit| suit == card.suit()), 7 - strength(card)));
    cards
}

pub(crate) fn legal_moves(round: &Belote) -> Vec<Move> {
    match (round.trump(), &round.auction) {
        (Some(trump), _) => sorted(round.legal(), Some(trump)).into_iter().map(Move::Card).collect(),
        (None, Some(auction)) => auction.suits().map(Bid::Take).chain([Bid::Pass]).map(Move::Bid).collect(),
        (None, None) => Suit::ALL.map(Move::Trump).into(),
    }
}
