//! The computers that play by habit. A seed keeps their moves for good.

use crate::games::belote::rules::seat::SeatView;
use crate::games::belote::{Auction, Bid, Card, Cards, Move, Play, Rank, Suit};
use crate::record::Stream;

/// The strength at which a club player takes.
pub(crate) const ENOUGH: i32 = 51;

pub(crate) fn random(view: &SeatView, stream: &mut Stream) -> Option<Move> {
    match (view.play, view.auction) {
        (Some(play), _) => stream.best(play.legal(view.hand).iter().map(|card| (card, ()))).map(Move::Card),
        (None, Some(auction)) => {
            stream.pick(&Vec::from_iter(auction.suits().map(Bid::Take).chain([Bid::Pass]))).map(Move::Bid)
        }
        (None, None) => stream.pick(&Suit::ALL).map(Move::Trump),
    }
}

pub(crate) fn easy(view: &SeatView, stream: &mut Stream) -> Option<Move> {
    match (view.play, view.auction) {
        (Some(play), _) => beginner(view, play, stream).map(Move::Card),
        // Any three trumps look like a good hand.
        (None, Some(auction)) => {
            let hand = view.hand | auction.turned().into();
            Some(Move::Bid(
                auction.suits().find(|&suit| hand.of_suit(suit).len() >= 3).map_or(Bid::Pass, Bid::Take),
            ))
        }
        (None, None) => {
            stream.best(Suit::ALL.map(|suit| (suit, view.hand.of_suit(suit).len()))).map(Move::Trump)
        }
    }
}

pub(crate) fn medium(view: &SeatView) -> Option<Move> {
    match (view.play, view.auction) {
        (Some(play), _) => Club { view, play, trump: play.trump() }.card().map(Move::Card),
        (None, Some(auction)) => Some(Move::Bid(club_bid(view.hand, auction))),
        (None, None) => Some(Move::Trump(best_suit(view.hand))),
    }
}

pub(crate) fn club_bid(five: Cards, auction: &Auction) -> Bid {
    let strength = |suit| strength(five | auction.turned().into(), suit);
    auction
        .suits()
        .max_by_key(|&suit| strength(suit))
        .filter(|&suit| strength(suit) >= ENOUGH)
        .map_or(Bid::Pass, Bid::Take)
}

/// How a club player counts a hand: the jack and the nine first, then length in trumps, aces and belote.
pub(crate) fn strength(hand: Cards, trump: Suit) -> i32 {
    let worth = |card: Card| match (card.rank(), card.suit() == trump) {
        (Rank::Jack, true) => 30,
        (Rank::Nine, true) => 20,
        (Rank::Ace, true) => 14,
        (Rank::Ten, true) => 12,
        (_, true) => 10,
        (Rank::Ace, false) => 9,
        (Rank::Ten, false) if hand.contains(Card::new(Rank::Ace, card.suit())) => 5,
        (Rank::Ten, false) => 2,
        _ => 0,
    };
    hand.iter().map(worth).sum::<i32>() + if hand.includes(Cards::belote(trump)) { 10 } else { 0 }
}

/// The suit that makes the strongest trump for a hand: length counts as much as honours.
pub(crate) fn best_suit(hand: Cards) -> Suit {
    let worth = |suit| hand.of_suit(suit).iter().map(|card| card.points(suit) + 12).sum::<u32>();
    Suit::ALL.into_iter().fold(Suit::Spades, |best, suit| if worth(suit) > worth(best) { suit } else { best })
}

/// Takes every trick that it can with its biggest card, even from its partner, and counts nothing.
fn beginner(view: &SeatView, play: &Play, stream: &mut Stream) -> Option<Card> {
    let (legal, trump) = (play.legal(view.hand), play.trump());
    let Some((_, holder)) = play.current().holder(trump) else {
        return stream.best(legal.iter().map(|card| (card, card.rank() == Rank::Ace)));
    };
    let winning = legal.filter(|card| card.beats(holder, trump));
    let biggest = winning.iter().max_by_key(|card| card.strength(trump));
    biggest.or_else(|| stream.best(legal.iter().map(|card| (card, card.points(trump) < 10))))
}

/// A club player: draws trumps as taker, cashes aces, loads the partner's tricks and wins cheaply.
struct Club<'a> {
    view: &'a SeatView<'a>,
    play: &'a Play,
    trump: Suit,
}

impl Club<'_> {
    fn card(&self) -> Option<Card> {
        let legal = self.play.legal(self.view.hand);
        match self.play.current().holder(self.trump) {
            None => self.lead(legal),
            Some((seat, holder)) if self.view.is_partner(seat) && self.is_safe(holder) => self.load(legal),
            Some((seat, holder)) => self.contest(legal, holder, self.view.is_partner(seat)),
        }
    }

    fn lead(&self, hand: Cards) -> Option<Card> {
        let trumps = hand.of_suit(self.trump);
        let opponents_may_trump = self.opponents_to_play().any(|cards| !cards.of_suit(self.trump).is_empty());
        let we_took = self.view.taker.is_some_and(|taker| self.view.is_partner(taker));
        let master_trump = trumps.iter().find(|&card| self.view.is_master(card, self.trump));
        if opponents_may_trump && (we_took || trumps.len() >= 3) {
            let draw = master_trump
                .or_else(|| self.cheapest(trumps).filter(|card| we_took && card.points(self.trump) < 10));
            if draw.is_some() {
                return draw;
            }
        }
        let plain = hand - trumps;
        let winners = plain.filter(|card| self.is_safe(card));
        self.dearest(winners)
            .or_else(|| self.cheapest(plain))
            .or(master_trump)
            .or_else(|| self.cheapest(hand))
    }

    /// The trick is the partner's: gives it points, but no trump or master that could take another.
    fn load(&self, legal: Cards) -> Option<Card> {
        let plain = legal - legal.of_suit(self.trump);
        let spare = plain.filter(|card| !self.view.is_master(card, self.trump));
        self.dearest(spare).or_else(|| self.cheapest(legal))
    }

    fn contest(&self, legal: Cards, holder: Card, is_partners: bool) -> Option<Card> {
        let winning = legal.filter(|card| card.beats(holder, self.trump));
        let sure = winning.filter(|card| self.is_safe(card));
        let plain = sure - sure.of_suit(self.trump);
        let modest = winning.filter(|card| !is_partners && card.points(self.trump) < 10);
        let weakest_sure = sure.iter().min_by_key(|card| card.strength(self.trump));
        self.dearest(plain).or(weakest_sure).or_else(|| self.cheapest(modest.or(legal)))
    }

    /// Whether the opponents still to play are unlikely to beat a card that holds the trick.
    fn is_safe(&self, card: Card) -> bool {
        let led = self.play.current().cards().first().unwrap_or(&card).suit();
        self.opponents_to_play().all(|possible| {
            // With three of the suit still out, an opponent is taken to have one.
            let following = possible.of_suit(led);
            let playable =
                if following.len() >= 3 { following } else { following | possible.of_suit(self.trump) };
            !playable.iter().any(|other| other.beats(card, self.trump))
        })
    }

    /// The cards that each opponent still to play in this trick might hold.
    fn opponents_to_play(&self) -> impl Iterator<Item = Cards> {
        let later = 1..4 - self.play.current().cards().len();
        later.step_by(2).map(|offset| self.view.possible((self.view.seat + offset) % 4))
    }

    fn dearest(&self, cards: Cards) -> Option<Card> {
        cards.iter().max_by_key(|card| card.points(self.trump))
    }

    /// The card that costs least to give up. It keeps trumps, and a ten's last guard.
    fn cheapest(&self, cards: Cards) -> Option<Card> {
        cards.iter().min_by_key(|&card| {
            let suit = self.view.hand.of_suit(card.suit());
            let ten = Card::new(Rank::Ten, card.suit());
            let guards_ten = suit.len() == 2 && suit.contains(ten) && !self.view.is_master(ten, self.trump);
            let cost = card.points(self.trump) + if guards_ten { 4 } else { 0 };
            (card.suit() == self.trump, cost, card.strength(self.trump))
        })
    }
}
