//! The events that a move causes. They are all public.

use super::declarations::{Declaration, Kind};
use crate::game::Seat;
use crate::games::belote::{Belote, Bid, BidValue, Card, Cards, Contract, Move, Play, Suit, Trick};

#[derive(Clone)]
pub(crate) enum Event {
    TrumpChosen {
        seat: Seat,
        trump: Suit,
    },
    Took {
        seat: Seat,
        trump: Suit,
        turned: Card,
    },
    Passed {
        seat: Seat,
    },
    Offered {
        seat: Seat,
        value: BidValue,
        suit: Suit,
    },
    Doubled {
        seat: Seat,
    },
    Redoubled {
        seat: Seat,
    },
    /// An auction of contrée has ended on this bid.
    ContractSet(Contract),
    /// All have passed, and the next seat has dealt.
    Redealt,
    CardPlayed {
        seat: Seat,
        card: Card,
    },
    /// A seat announces its declarations or belote as it plays a card.
    Announced {
        seat: Seat,
        declarations: Vec<Kind>,
        call: Option<Call>,
    },
    TrickTaken {
        seat: Seat,
        card: Card,
        trick: Trick,
        points: u32,
        bonus: Option<Bonus>,
    },
    DeclarationShown {
        seat: Seat,
        declaration: Declaration,
    },
    /// The two teams' best declarations tie, so none counts.
    DeclarationsCancelled,
}

/// The calls made when playing the first, then the second, of the king and queen of trumps.
#[derive(Clone, Copy)]
pub(crate) enum Call {
    Belote,
    Rebelote,
}

/// The bonus that the last trick earns on top of its cards.
#[derive(Clone, Copy)]
pub(crate) enum Bonus {
    LastTrick,
    Capot,
}

/// The events of a move that `seat` has just played, and that led to `round`.
pub(super) fn caused_by(step: Move, seat: Seat, round: &Belote) -> Vec<Event> {
    match step {
        Move::Trump(trump) => vec![Event::TrumpChosen { seat, trump }],
        Move::Bid(bid) => caused_by_bid(bid, seat, round),
        Move::Card(card) => {
            round.table().map_or_else(Vec::new, |play| caused_by_card(card, seat, round, play))
        }
    }
}

fn caused_by_bid(bid: Bid, seat: Seat, round: &Belote) -> Vec<Event> {
    let said = match bid {
        Bid::Pass => Some(Event::Passed { seat }),
        Bid::Take(trump) => round.bidding.turned().map(|turned| Event::Took { seat, trump, turned }),
        Bid::Contract(value, suit) => Some(Event::Offered { seat, value, suit }),
        Bid::Double => Some(Event::Doubled { seat }),
        Bid::Redouble => Some(Event::Redoubled { seat }),
    };
    let redeal = round.bidding.bids().is_empty().then_some(Event::Redealt);
    let contract = round.table().and(round.bidding.contract()).map(Event::ContractSet);
    [said, redeal, contract].into_iter().flatten().collect()
}

fn caused_by_card(card: Card, seat: Seat, round: &Belote, play: &Play) -> Vec<Event> {
    let mut events = vec![Event::CardPlayed { seat, card }];
    let played = play.cards().count();
    let announcements = if played <= 4 { round.announcements() } else { Vec::new() };

    let declarations: Vec<Kind> =
        announcements.iter().filter(|it| it.seat == seat).map(|it| it.kind).collect();
    let pair = Cards::belote(play.trump());
    let call = (pair.contains(card) && round.belote() == Some(seat))
        .then(|| if (round.hand(seat) & pair).is_empty() { Call::Rebelote } else { Call::Belote });
    if !declarations.is_empty() || call.is_some() {
        events.push(Event::Announced { seat, declarations, call });
    }

    if play.current().cards().is_empty() {
        events.extend(trick_taken(play));
    }
    if played == 4 && !announcements.is_empty() {
        let shown = announcements.iter().filter_map(|it| Some((it.seat, it.shown?)));
        events.extend(shown.map(|(seat, declaration)| Event::DeclarationShown { seat, declaration }));
        if announcements.iter().all(|it| it.shown.is_none()) {
            events.push(Event::DeclarationsCancelled);
        }
    }
    events
}

fn trick_taken(play: &Play) -> Option<Event> {
    let trick = play.finished().last()?;
    let (seat, card) = trick.holder(play.trump())?;
    let bonus = match (play.turn(), play.capot()) {
        (Some(_), _) => None,
        (None, None) => Some(Bonus::LastTrick),
        (None, Some(_)) => Some(Bonus::Capot),
    };
    Some(Event::TrickTaken {
        seat: Seat(seat),
        card,
        trick: trick.clone(),
        points: trick.points(play.trump()),
        bonus,
    })
}
