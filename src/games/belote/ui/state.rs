//! Belote as data, for `--json` and for the page. Seats count from 1, and court cards are J, Q and K.

use serde::Serialize;

use super::{naming, notes, scoresheet, text};
use crate::game::json::spelled;
use crate::game::{Scene, Seat, Status, Team};
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::declarations::Kind;
use crate::games::belote::rules::scoring::Outcome;
use crate::games::belote::rules::seat_view::Announcement;
use crate::games::belote::{Belote, Bid, Card, Contract, Move, Play, Trick};

#[derive(Serialize)]
pub(super) struct State {
    /// The cards alone, without the bids.
    moves: Vec<String>,
    phase: &'static str,
    trump: Option<String>,
    turned: Option<String>,
    bids: Vec<String>,
    /// The highest bid of contrée so far.
    bid: Option<HighestBid>,
    taker: Option<Seat>,
    trick: Vec<String>,
    hand: Vec<String>,
    legal: Vec<String>,
    points: [u32; 2],
    match_winner: Option<Team>,
    declarations: Vec<Declared>,
    belote: Option<Seat>,
    contract: Option<&'static str>,
    held: u32,
    /// The seat after the dealer.
    leader: Seat,
    /// The seat that played each item of `moves`, `trick` and `bids`.
    move_seats: Vec<Seat>,
    trick_seats: Vec<Seat>,
    bid_seats: Vec<Seat>,
}

#[derive(Serialize)]
struct HighestBid {
    value: u32,
    suit: String,
    seat: Seat,
    multiplier: u32,
}

/// The moves that a seat may make now.
fn legal_moves(round: &Belote, seat: Option<Seat>) -> Vec<Move> {
    if seat.is_some() && seat == round.turn() { naming::legal_moves(round) } else { Vec::new() }
}

fn seats<T>(moves: impl Iterator<Item = (usize, T)>) -> Vec<Seat> {
    moves.map(|(seat, _)| Seat(seat)).collect()
}

impl State {
    pub fn new(round: &Belote, seat: Option<Seat>) -> Self {
        let play = round.table();
        let bids = round.bidding.bids();
        let hand = seat.map(|seat| round.hand(seat)).unwrap_or_default();
        Self {
            moves: spelled(play.iter().flat_map(|play| play.cards())),
            phase: match play {
                Some(_) => "play",
                None if round.bidding.is_auction() => "bid",
                None => "trump",
            },
            trump: round.trump().map(|suit| suit.to_string()),
            turned: round.bidding.turned().map(|card| card.to_string()),
            bids: spelled(bids.iter().map(|(_, bid)| bid)),
            bid: round.bidding.contract().map(|Contract { value, suit, seat, doubling }| HighestBid {
                value: value.points(),
                suit: suit.to_string(),
                seat: Seat(seat),
                multiplier: round.options.scale.multiplier(doubling),
            }),
            taker: round.taker.map(Seat),
            trick: spelled(play.iter().flat_map(|play| play.current().cards())),
            hand: spelled(naming::sorted(hand, round.trump())),
            legal: spelled(legal_moves(round, seat)),
            points: round.points(),
            match_winner: round.match_winner(),
            declarations: round.announcements().into_iter().map(Declared::from).collect(),
            belote: round.belote(),
            contract: round.score().and_then(|score| score.outcome).map(|outcome| match outcome {
                Outcome::Made => "made",
                Outcome::Failed => "failed",
                Outcome::Tied => "tied",
            }),
            held: round.reached().held,
            leader: Seat(round.start.leader),
            move_seats: seats(play.iter().flat_map(|play| play.tricks()).flat_map(Trick::plays)),
            trick_seats: seats(play.iter().flat_map(|play| play.current().plays())),
            bid_seats: seats(bids.into_iter()),
        }
    }
}

#[derive(Serialize)]
struct Declared {
    seat: Seat,
    kind: &'static str,
    cards: Option<Vec<String>>,
    points: Option<u32>,
}

impl From<Announcement> for Declared {
    fn from(Announcement { seat, kind, shown }: Announcement) -> Self {
        Self {
            seat,
            kind: match kind {
                Kind::Tierce => "run3",
                Kind::Cinquante => "run4",
                Kind::Cent => "run5",
                Kind::Carre => "four",
            },
            cards: shown.map(|it| spelled(it.cards.iter())),
            points: shown.map(|it| it.points()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct PageBoard {
    status: String,
    viewer: Option<Seat>,
    seats: [PageSeat; 4],
    /// The bids or the trumps that the viewer may choose from.
    calls: Vec<PageCall>,
    /// Every call of an auction of contrée, from the leader's.
    auction: Option<Vec<PageCall>>,
    trick: Option<Vec<PageCard>>,
    last_trick: Option<Vec<PageCard>>,
    sheet: Option<Vec<(&'static str, [u32; 2])>>,
    target: Option<u32>,
    dealer: Seat,
    is_second_round: bool,
    was_redealt: bool,
    has_rebelote: bool,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct PageSeat {
    count: usize,
    /// The seat's hand, or None if the viewer may not see it.
    cards: Option<Vec<String>>,
    /// The seat's bid in this round of the auction.
    bid: Option<PageCall>,
}

#[derive(Serialize)]
struct PageCall {
    /// The command line that makes this call.
    line: String,
    kind: &'static str,
    value: Option<String>,
    suit: Option<String>,
}

#[derive(Serialize)]
struct PageCard {
    seat: Seat,
    card: String,
    /// Whether this card is winning the trick.
    holds: bool,
}

impl PageCall {
    fn new(step: Move) -> Option<Self> {
        let (kind, value, suit) = match step {
            Move::Trump(suit) => ("trump", None, Some(suit)),
            Move::Bid(Bid::Take(suit)) => ("take", None, Some(suit)),
            Move::Bid(Bid::Contract(value, suit)) => ("bid", Some(value.to_string()), Some(suit)),
            Move::Bid(Bid::Pass) => ("pass", None, None),
            Move::Bid(Bid::Double) => ("double", None, None),
            Move::Bid(Bid::Redouble) => ("redouble", None, None),
            Move::Card(_) => return None,
        };
        Some(Self { line: step.to_string(), kind, value, suit: suit.map(|suit| suit.to_string()) })
    }
}

impl PageBoard {
    pub fn new(round: &Belote, scene: &Scene) -> Self {
        let play = round.table();
        let bids = round.bidding.bids();
        let is_contree = matches!(round.bidding, Bidding::Contree(_));
        let first_bid = if !is_contree && matches!(bids.get(3), Some((_, Bid::Pass))) { 4 } else { 0 };
        let seat = |seat: usize| {
            let hand = round.hand_on_show(Seat(seat));
            let last_bid = bids[first_bid..].iter().rfind(|&&(bidder, _)| bidder == seat);
            PageSeat {
                count: hand.len(),
                cards: scene.reveals(Seat(seat)).then(|| spelled(naming::sorted(hand, round.trump()))),
                bid: last_bid.and_then(|&(_, bid)| PageCall::new(Move::Bid(bid))),
            }
        };
        let cards = |trick: &Trick| {
            let holder = round.trump().and_then(|trump| trick.holder(trump));
            let card = |played @ (seat, card): (usize, Card)| PageCard {
                seat: Seat(seat),
                card: card.to_string(),
                holds: Some(played) == holder,
            };
            trick.plays().map(card).collect()
        };
        Self {
            status: text::status(round, scene),
            viewer: scene.viewer.seat,
            seats: std::array::from_fn(seat),
            calls: legal_moves(round, scene.viewer.seat).into_iter().filter_map(PageCall::new).collect(),
            auction: is_contree
                .then(|| bids.iter().filter_map(|&(_, bid)| PageCall::new(Move::Bid(bid))).collect()),
            trick: play.and_then(Play::last_visible_trick).map(cards),
            last_trick: play.and_then(|play| play.finished().last()).map(cards),
            sheet: scoresheet::rows(round, scene.lang()),
            target: round.options.target,
            dealer: Seat((round.start.leader + 3) % 4),
            is_second_round: first_bid > 0,
            was_redealt: round.was_redealt,
            has_rebelote: notes::has_rebelote(round),
            notes: notes::notes(round, scene),
        }
    }
}
