//! One deal from its bidding to its score.

use std::fmt;

use super::bidding::Bidding;
use super::declarations::{best_team, declared};
use super::event::{self, Event};
use super::scoring::{Bonuses, DealScore, Promise, Standing};
use super::seat_view::{Announcement, SeatView};
use crate::game::{self, Seat, Secrecy, Secret, Status};
use crate::games::belote::{
    Bid, Card, Cards, Deal, IllegalBid, IllegalCard, Options, Play, Start, Suit, Team,
};
use crate::record::{Details, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Trump(Suit),
    Bid(Bid),
    Card(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trump(suit) => write!(f, "trump {suit}"),
            Self::Bid(bid) => bid.fmt(f),
            Self::Card(card) => card.fmt(f),
        }
    }
}

#[derive(Debug)]
pub(crate) enum IllegalMove {
    Bid(IllegalBid),
    Card(IllegalCard),
    /// The move belongs to another phase of the deal, or to other rules.
    OutOfTurn,
}

/// One deal, and the scores before it.
#[derive(Clone)]
pub(crate) struct Belote {
    pub(crate) options: Options,
    pub(crate) earlier: Standing,
    /// If all have passed, this is the start of the deal that replaced the first.
    pub(crate) start: Start,
    pub(crate) was_redealt: bool,
    pub(crate) bidding: Bidding,
    pub(crate) taker: Option<usize>,
    /// The hands and the cards played. None until the trump is known.
    pub(crate) deal: Option<Deal>,
    pub(crate) has_resigned: Option<Team>,
}

impl Belote {
    pub(crate) fn new(options: Options, earlier: Standing, start: Start) -> Self {
        let mut round = Self {
            options,
            earlier,
            start,
            was_redealt: start.follows_passes,
            bidding: start.bidding(options),
            taker: start.taker,
            deal: None,
            has_resigned: None,
        };
        if let Some(trump) = start.trump {
            round.set_trump(trump);
        }
        round
    }

    fn set_trump(&mut self, trump: Suit) {
        self.deal = Deal::new(self.dealt(), trump, self.start.leader, self.options.rules).ok();
    }

    fn apply(&mut self, step: Move) -> Result<(), IllegalMove> {
        match (step, self.bidding.is_auction(), &mut self.deal) {
            (Move::Card(card), _, Some(deal)) => deal.play(card).map_err(IllegalMove::Card)?,
            (Move::Bid(bid), true, _) => {
                self.bidding.bid(bid).map_err(IllegalMove::Bid)?;
                if let Some((taker, trump)) = self.bidding.outcome() {
                    self.taker = Some(taker);
                    self.set_trump(trump);
                } else if self.bidding.turn().is_none() {
                    *self = Self::new(self.options, self.earlier, self.start.dealt_again());
                    self.was_redealt = true;
                }
            }
            (Move::Trump(suit), false, None) => {
                // Under rules with contracts this is a typed-in deal, and only `taker=` gives it a taker.
                if !self.options.variant.has_contracts() {
                    self.taker = self.turn().map(Seat::index);
                }
                self.set_trump(suit);
            }
            _ => return Err(IllegalMove::OutOfTurn),
        }
        Ok(())
    }

    pub(crate) fn table(&self) -> Option<&Play> {
        self.deal.as_ref().map(Deal::table)
    }

    pub(crate) fn trump(&self) -> Option<Suit> {
        self.table().map(Play::trump)
    }

    /// The cards that each seat has been given so far.
    pub(crate) fn dealt(&self) -> [Cards; 4] {
        if self.bidding.turned().is_some() { self.start.hands(self.taker) } else { self.start.eights() }
    }

    pub(crate) fn hand(&self, seat: Seat) -> Cards {
        self.deal.as_ref().map_or_else(|| self.dealt(), Deal::hands)[seat]
    }

    pub(crate) fn legal(&self) -> Cards {
        self.deal.as_ref().map(Deal::legal).unwrap_or_default()
    }

    pub(crate) fn points(&self) -> [u32; 2] {
        self.table().map(Play::points).unwrap_or_default()
    }

    /// The deal's score, once it is over.
    pub(crate) fn score(&self) -> Option<DealScore> {
        let bonuses =
            || self.trump().map(|trump| Bonuses::of(self.dealt(), trump, self.options)).unwrap_or_default();
        let (bid, held) = (self.bidding.contract(), self.earlier.held);
        if let Some(losers) = self.has_resigned {
            return Some(DealScore::conceded(losers, bonuses(), bid, held, self.options));
        }
        let play = self.table().filter(|play| play.turn().is_none())?;
        let promise = Promise::of(self.taker, bid, self.options);
        Some(DealScore::new(play.points(), bonuses(), promise, held, self.options))
    }

    /// The scores, with this deal if it is over.
    pub(crate) fn reached(&self) -> Standing {
        self.score().map_or(self.earlier, |score| self.earlier.after(&score))
    }

    pub(crate) fn match_winner(&self) -> Option<Team> {
        self.reached().match_winner(self.options.target)
    }

    /// The declarations so far. Each seat declares with its first card; after that trick, the best team shows its
    /// cards.
    pub(crate) fn announcements(&self) -> Vec<Announcement> {
        let (Some(play), true) = (self.table(), self.options.has_declarations) else { return Vec::new() };
        let all = self.dealt().map(declared);
        let is_settled = !play.finished().is_empty();
        let best = best_team(&all, play.trump()).map(|(team, _)| team);
        let mut announcements = Vec::new();
        for (seat, _) in play.first_trick().plays() {
            let is_shown = is_settled && best == Some(Team::of(seat));
            announcements.extend(all[seat].iter().map(|&declaration| Announcement {
                seat: Seat(seat),
                kind: declaration.kind,
                shown: is_shown.then_some(declaration),
            }));
        }
        announcements
    }

    /// The seat that has announced belote, by playing the first of its two cards.
    pub(crate) fn belote(&self) -> Option<Seat> {
        let play = self.table()?;
        let pair = Cards::belote(play.trump());
        if !self.options.variant.has_belote || !play.cards().any(|card| pair.contains(card)) {
            return None;
        }
        self.dealt().iter().position(|hand| hand.includes(pair)).map(Seat)
    }

    /// A seat's cards for a review or a picture. Once all is played, that is the hand as it was dealt.
    pub(crate) fn hand_on_show(&self, seat: Seat) -> Cards {
        if self.turn().is_some() { self.hand(seat) } else { self.dealt()[seat] }
    }

    pub(crate) fn seen_from(&self, seat: Seat) -> SeatView<'_> {
        SeatView {
            seat: seat.index(),
            hand: self.hand(seat),
            options: self.options,
            earlier: self.earlier,
            leader: self.start.leader,
            bidding: &self.bidding,
            taker: self.taker,
            play: self.table(),
            announcements: self.announcements(),
            belote: self.belote(),
        }
    }
}

impl game::Rules for Belote {
    type Options = Options;
    type Start = Start;
    type Standing = Standing;
    type Move = Move;
    type Events = Vec<Event>;
    type Illegal = IllegalMove;

    fn begin(&options: &Options, &earlier: &Standing, &start: &Start) -> Self {
        Self::new(options, earlier, start)
    }

    fn play(&mut self, step: Move) -> Result<Vec<Event>, IllegalMove> {
        let seat = self.turn().ok_or(IllegalMove::Card(IllegalCard::Over))?;
        self.apply(step)?;
        Ok(event::caused_by(step, seat, self))
    }

    fn resign(&mut self, loser: Team) {
        self.has_resigned = Some(loser);
    }

    fn standing(&self) -> Standing {
        if self.match_winner().is_some() { Standing::default() } else { self.reached() }
    }

    fn deal_next(&self, stream: &mut Stream) -> Start {
        Start::shuffled(self.start.leader + 1, stream)
    }
}

impl Secret<Self> for Belote {
    fn secrecy(&self) -> Secrecy {
        match self.start {
            Start { is_typed: true, .. } | Start { is_set_up: true, .. } => Secrecy::Known,
            Start { follows_passes: false, .. } if self.was_redealt => Secrecy::Redealt,
            _ => Secrecy::Hidden,
        }
    }

    /// Returns the deal that was really played, which is not the first one dealt if every seat passed.
    fn deal_same(&self) -> Start {
        self.start
    }

    fn deal_afresh(&self, stream: &mut Stream) -> Start {
        let Start { leader, trump, taker, .. } = self.start;
        let follows_passes = self.secrecy() == Secrecy::Redealt;
        Start { trump, taker, follows_passes, ..Start::shuffled(leader, stream) }
    }
}

impl Status for Belote {
    fn turn(&self) -> Option<Seat> {
        match self.table() {
            _ if self.has_resigned.is_some() => None,
            Some(play) => play.turn().map(Seat),
            None if self.bidding.is_auction() => self.bidding.turn().map(Seat),
            None => Some(self.options.chooser.unwrap_or(Seat(self.start.leader))),
        }
    }

    fn winner(&self) -> Option<Team> {
        self.score()?.winner
    }

    fn scores(&self) -> Vec<u32> {
        self.reached().points.into()
    }

    fn overall_winner(&self) -> Option<Team> {
        self.match_winner()
    }

    fn details(&self) -> Option<Details> {
        (!self.start.is_set_up).then(Details::default)
    }

    fn ends_match(&self) -> bool {
        self.options.target.is_none() || self.match_winner().is_some()
    }
}
