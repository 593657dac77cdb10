//! What suits, declarations and teams are called, and the order in which cards and moves are listed.

use super::declarations::Kind;
use super::{Bid, Card, Cards, Move, Round, Suit};
use crate::games::{Side, Table};
use crate::text::{Lang, tr};

pub(super) fn suit_name(suit: Suit, lang: Lang) -> &'static str {
    lang.pick(["pique", "cœur", "carreau", "trèfle"], ["spades", "hearts", "diamonds", "clubs"])
        [suit as usize]
}

pub(super) fn kind_name(kind: Kind, lang: Lang) -> &'static str {
    lang.pick(
        ["tierce", "cinquante", "cent", "carré"],
        ["a run of three", "a run of four", "a run of five", "four of a kind"],
    )[kind as usize]
}

pub(super) fn team(side: Side, table: &Table, lang: Lang) -> String {
    let (one, other) = (table.name(side.index(), lang), table.name(side.index() + 2, lang));
    tr!(lang, "{one} et {other}", "{one} and {other}")
}

/// Trumps first, then suits of alternating colours, each from its strongest card.
pub(super) fn sorted(hand: Cards, trump: Option<Suit>) -> Vec<Card> {
    let mut suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let start = suits.iter().position(|&suit| Some(suit) == trump).unwrap_or(0);
    suits.rotate_left(start);
    let strength = |card: Card| trump.map_or(card.rank() as u8, |trump| card.strength(trump));
    let mut cards: Vec<Card> = hand.iter().collect();
    cards.sort_by_key(|&card| (suits.iter().position(|&suit| suit == card.suit()), 7 - strength(card)));
    cards
}

pub(super) fn legal_moves(round: &Round) -> Vec<Move> {
    match (round.trump(), &round.auction) {
        (Some(trump), _) => sorted(round.legal(), Some(trump)).into_iter().map(Move::Card).collect(),
        (None, Some(auction)) => auction.suits().map(Bid::Take).chain([Bid::Pass]).map(Move::Bid).collect(),
        (None, None) => Suit::ALL.map(Move::Trump).into(),
    }
}
