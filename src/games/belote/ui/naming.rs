//! The names of cards, suits, declarations and teams, and the order in which cards and moves are listed.

use crate::game::{Scene, Seat, Status, Team};
use crate::games::belote::rules::declarations::Kind;
use crate::games::belote::{Belote, Bid, Card, Cards, Move, Rank, Suit};
use crate::text::{Courts, Lang, joined, tr};

pub(crate) fn rank_name(rank: Rank, courts: Courts) -> String {
    let [jack, queen, king] = courts.letters();
    match rank {
        Rank::Jack => jack.to_owned(),
        Rank::Queen => queen.to_owned(),
        Rank::King => king.to_owned(),
        other => other.to_string(),
    }
}

pub(crate) fn card_name(card: Card, courts: Courts) -> String {
    format!("{}{}", rank_name(card.rank(), courts), card.suit())
}

/// The cards' names, separated by spaces.
pub(crate) fn card_list(cards: impl IntoIterator<Item = Card>, courts: Courts) -> String {
    joined(cards.into_iter().map(|card| card_name(card, courts)), " ")
}

pub(crate) fn move_name(step: Move, courts: Courts) -> String {
    match step {
        Move::Card(card) => card_name(card, courts),
        other => other.to_string(),
    }
}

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

pub(crate) fn team_name(team: Team, scene: &Scene) -> String {
    let one = scene.name(team.first_seat());
    let other = scene.name(Seat(team.index() + 2));
    tr!(scene.lang(), "{one} et {other}", "{one} and {other}")
}

/// Sorts a hand for display: trumps first, then suits of alternating colours, each from its strongest card.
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
    match round.trump() {
        Some(trump) => sorted(round.legal(), Some(trump)).into_iter().map(Move::Card).collect(),
        None => Move::calls(round.auction.as_ref()),
    }
}

/// The keys of a hand's cards, from the left, and those of the suits. None is a rank, a suit, a yes or a no.
const KEYS: [char; 8] = ['b', 'e', 'f', 'g', 'm', 'u', 'x', 'z'];

/// Gives the key of each card of the hand to move, legal or not, or else that of each call. A pass has the last.
pub(crate) fn keys(round: &Belote) -> Vec<(char, Move)> {
    let keyed = |step| match step {
        Move::Trump(suit) | Move::Bid(Bid::Take(suit)) => (KEYS[suit as usize], step),
        _ => (KEYS[KEYS.len() - 1], step),
    };
    match (round.turn(), round.trump()) {
        (None, _) => Vec::new(),
        (_, None) => legal_moves(round).into_iter().map(keyed).collect(),
        (Some(seat), trump) => {
            KEYS.into_iter().zip(sorted(round.hand(seat), trump).into_iter().map(Move::Card)).collect()
        }
    }
}

/// Spells each suit's sign in letters: `Vco` for a card, and `coeur` for the suit alone.
pub(crate) fn in_letters(line: &str, lang: Lang) -> String {
    let mut spelled = String::new();
    for character in line.chars() {
        let short = lang.pick(["pi", "co", "ca", "tr"], ["s", "h", "d", "c"]);
        match Suit::ALL.into_iter().find(|suit| suit.to_string().starts_with(character)) {
            Some(suit) if spelled.ends_with(char::is_alphanumeric) => spelled += short[suit as usize],
            Some(suit) => spelled += &suit_name(suit, lang).replace('œ', "oe"),
            None => spelled.push(character),
        }
    }
    spelled
}
