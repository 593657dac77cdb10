//! The names of cards, suits, declarations and teams, and the order in which cards and moves are listed.

use crate::game::{Scene, Seat, Status, Team};
use crate::games::belote::rules::declarations::Kind;
use crate::games::belote::{Belote, Bid, Card, Cards, Contract, Doubling, Move, Rank, Suit};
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

/// What a seat says at the table.
pub(crate) fn call_name(bid: Bid, lang: Lang) -> String {
    match bid {
        Bid::Take(suit) => suit.to_string(),
        Bid::Contract(value, suit) => format!("{value} {suit}"),
        Bid::Pass => lang.pick("passe", "pass").to_owned(),
        Bid::Double => lang.pick("contre", "double").to_owned(),
        Bid::Redouble => lang.pick("surcontre", "redouble").to_owned(),
    }
}

pub(crate) fn contract_name(Contract { value, suit, doubling, .. }: Contract, lang: Lang) -> String {
    let doubling = match doubling {
        Doubling::Undoubled => "",
        Doubling::Doubled => lang.pick(" contré", " doubled"),
        Doubling::Redoubled => lang.pick(" surcontré", " redoubled"),
    };
    format!("{value} {suit}{doubling}")
}

/// The contract of contrée where room is short: `90♥×2`.
pub(crate) fn short_contract(round: &Belote) -> Option<String> {
    let Contract { value, suit, doubling, .. } = round.bidding.contract()?;
    Some(match round.options.scale.multiplier(doubling) {
        1 => format!("{value}{suit}"),
        multiplier => format!("{value}{suit}×{multiplier}"),
    })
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
        None => round.bidding.calls(),
    }
}

/// The legal moves, with only the lowest of contrée's bids in each suit.
pub(crate) fn listed_moves(round: &Belote) -> Vec<Move> {
    let value = |step: &Move| if let Move::Bid(Bid::Contract(value, _)) = *step { Some(value) } else { None };
    let mut moves = legal_moves(round);
    let lowest = moves.first().and_then(value);
    moves.retain(|step| value(step).is_none_or(|value| Some(value) == lowest));
    moves
}

/// The keys of a hand's cards, from the left, and those of the suits. None is a rank, a suit, a yes or a no.
const KEYS: [char; 8] = ['b', 'e', 'f', 'g', 'm', 'u', 'x', 'z'];

/// Gives the key of each card of the hand to move, legal or not, or else that of each listed call. A pass has the last.
pub(crate) fn keys(round: &Belote) -> Vec<(char, Move)> {
    let keyed = |step| match step {
        Move::Trump(suit) | Move::Bid(Bid::Take(suit) | Bid::Contract(_, suit)) => {
            (KEYS[suit as usize], step)
        }
        Move::Bid(Bid::Double | Bid::Redouble) => (KEYS[KEYS.len() - 2], step),
        _ => (KEYS[KEYS.len() - 1], step),
    };
    match (round.turn(), round.trump()) {
        (None, _) => Vec::new(),
        (_, None) => listed_moves(round).into_iter().map(keyed).collect(),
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
