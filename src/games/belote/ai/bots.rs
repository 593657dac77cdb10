//! `@random`, `@easy` and `@medium`, which follow rules of thumb. A seed must give the same moves in every release.

use std::cmp::Reverse;

use super::bidding::heuristic_bid;
use super::convention::Situation;
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Bid, BidValue, Card, Cards, ContreeAuction, Move, Play, Rank, Suit};
use crate::record::Stream;

pub(crate) fn random(view: &SeatView, stream: &mut Stream) -> Option<Move> {
    match view.play {
        Some(play) => stream.best(play.legal(view.hand).iter().map(|card| (card, ()))).map(Move::Card),
        None => stream.pick(&view.bidding.calls()),
    }
}

pub(crate) fn easy(view: &SeatView, stream: &mut Stream) -> Option<Move> {
    match (view.play, view.bidding) {
        (Some(play), _) => greedy_card(view, play, stream).map(Move::Card),
        (None, Bidding::Contree(auction)) => Some(Move::Bid(bid_on_length(view.hand, auction))),
        (None, Bidding::Turned(auction)) => {
            // Any three trumps look like a good hand.
            let hand = view.hand | auction.turned().into();
            let long_suit = auction.suits().find(|&suit| hand.of_suit(suit).len() >= 3);
            Some(Move::Bid(long_suit.map_or(Bid::Pass, Bid::Take)))
        }
        (None, Bidding::Choice) => {
            let lengths = Suit::ALL.map(|suit| (suit, view.hand.of_suit(suit).len()));
            stream.best(lengths).map(Move::Trump)
        }
    }
}

pub(crate) fn medium(view: &SeatView) -> Option<Move> {
    match (view.play, view.bidding) {
        (Some(play), _) => HeuristicPlayer { view, play, trump: play.trump() }.card().map(Move::Card),
        (None, Bidding::Contree(auction)) => Some(Move::Bid(Situation::of(auction)?.bid(view.hand))),
        (None, Bidding::Turned(auction)) => Some(Move::Bid(heuristic_bid(view.hand, auction))),
        (None, Bidding::Choice) => Some(Move::Trump(best_suit(view.hand))),
    }
}

/// The suit that makes the strongest trump for a hand: length counts as much as honours.
pub(crate) fn best_suit(hand: Cards) -> Suit {
    let strength = |suit| hand.of_suit(suit).iter().map(|card| card.points(suit) + 12).sum::<u32>();
    Suit::ALL.into_iter().min_by_key(|&suit| Reverse(strength(suit))).unwrap_or(Suit::Spades)
}

/// Bids its longest suit as low as it can, up to 80 with three cards and 10 more for each other. It leaves its partner's
/// bids alone.
fn bid_on_length(hand: Cards, auction: &ContreeAuction) -> Bid {
    let suit = best_suit(hand);
    let is_ours = auction.contract().zip(auction.turn()).is_some_and(|(it, seat)| it.seat % 2 == seat % 2);
    let is_in_reach = |value: &BidValue| value.points() <= 50 + 10 * hand.of_suit(suit).len() as u32;
    auction
        .lowest_value()
        .filter(|value| !is_ours && is_in_reach(value))
        .map_or(Bid::Pass, |value| Bid::Contract(value, suit))
}

/// Leads its aces, and takes every trick that it can with its strongest card, even from its partner.
fn greedy_card(view: &SeatView, play: &Play, stream: &mut Stream) -> Option<Card> {
    let legal = play.legal(view.hand);
    let trump = play.trump();
    let Some((_, best)) = play.current().holder(trump) else {
        return stream.best(legal.iter().map(|card| (card, card.rank() == Rank::Ace)));
    };
    let winners = legal.filter(|card| card.beats(best, trump));
    if winners.is_empty() {
        stream.best(legal.iter().map(|card| (card, is_cheap(card, trump))))
    } else {
        winners.iter().max_by_key(|card| card.strength(trump))
    }
}

/// Whether the card is worth few points, so that losing it matters little.
fn is_cheap(card: Card, trump: Suit) -> bool {
    card.points(trump) < 10
}

/// Plays as a club player would: draws trumps as taker, cashes aces, gives points to the partner's tricks and
/// wins cheaply.
struct HeuristicPlayer<'a> {
    view: &'a SeatView<'a>,
    play: &'a Play,
    trump: Suit,
}

impl HeuristicPlayer<'_> {
    fn card(&self) -> Option<Card> {
        let legal = self.play.legal(self.view.hand);
        let Some((holder, best)) = self.play.current().holder(self.trump) else {
            return self.draw_trumps(legal).or_else(|| self.lead(legal));
        };
        let partner_holds = self.view.is_partner(holder);
        if partner_holds && self.is_safe(best) {
            return self.give_points(legal);
        }
        let winners = legal.filter(|card| card.beats(best, self.trump));
        if let Some(card) = self.win_safely(winners) {
            return Some(card);
        }
        // A cheap card that overtakes an opponent is worth the risk of being beaten in turn.
        let cheap_winners = winners.filter(|card| is_cheap(card, self.trump));
        self.cheapest(if partner_holds || cheap_winners.is_empty() { legal } else { cheap_winners })
    }

    /// A trump to lead, if the opponents may have some and this team has taken or is long in them.
    fn draw_trumps(&self, hand: Cards) -> Option<Card> {
        let trumps = hand.of_suit(self.trump);
        let opponents_may_trump = self.opponents_to_play().any(|cards| !cards.of_suit(self.trump).is_empty());
        let we_took = self.view.taker.is_some_and(|taker| self.view.is_partner(taker));
        if opponents_may_trump && we_took {
            let low_trump = self.cheapest(trumps).filter(|&card| is_cheap(card, self.trump));
            self.master_trump(hand).or(low_trump)
        } else if opponents_may_trump && trumps.len() >= 3 {
            self.master_trump(hand)
        } else {
            None
        }
    }

    /// Cashes a winner in a side suit, or else gives up the lead cheaply.
    fn lead(&self, hand: Cards) -> Option<Card> {
        let side_cards = self.without_trumps(hand);
        self.most_points(side_cards.filter(|card| self.is_safe(card)))
            .or_else(|| self.cheapest(side_cards))
            .or_else(|| self.master_trump(hand))
            .or_else(|| self.cheapest(hand))
    }

    /// Adds points to the partner's trick, but keeps the trumps and masters that could win another.
    fn give_points(&self, legal: Cards) -> Option<Card> {
        let spare = self.without_trumps(legal).filter(|card| !self.view.is_master(card, self.trump));
        self.most_points(spare).or_else(|| self.cheapest(legal))
    }

    /// A winning card that is unlikely to be beaten: the one worth most in a side suit, or else the weakest trump.
    fn win_safely(&self, winners: Cards) -> Option<Card> {
        let safe = winners.filter(|card| self.is_safe(card));
        self.most_points(self.without_trumps(safe))
            .or_else(|| safe.iter().min_by_key(|card| card.strength(self.trump)))
    }

    /// Whether the opponents still to play are unlikely to beat a card that holds the trick.
    fn is_safe(&self, card: Card) -> bool {
        let led = self.play.current().cards().first().unwrap_or(&card).suit();
        self.opponents_to_play().all(|possible| {
            // While three cards of the suit may be with an opponent, it is assumed to follow rather than trump.
            let following = possible.of_suit(led);
            let playable =
                if following.len() >= 3 { following } else { following | possible.of_suit(self.trump) };
            !playable.iter().any(|other| other.beats(card, self.trump))
        })
    }

    /// The cards that each opponent still to play in this trick might hold.
    fn opponents_to_play(&self) -> impl Iterator<Item = Cards> {
        let later_seats = 1..4 - self.play.current().cards().len();
        later_seats.step_by(2).map(|offset| self.view.possible((self.view.seat + offset) % 4))
    }

    fn without_trumps(&self, cards: Cards) -> Cards {
        cards - cards.of_suit(self.trump)
    }

    fn master_trump(&self, cards: Cards) -> Option<Card> {
        cards.of_suit(self.trump).iter().find(|&card| self.view.is_master(card, self.trump))
    }

    fn most_points(&self, cards: Cards) -> Option<Card> {
        cards.iter().max_by_key(|card| card.points(self.trump))
    }

    /// The card that costs least to give up. It keeps trumps, and the last card that guards a ten from the ace.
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
