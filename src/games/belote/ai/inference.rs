//! The engine's model of the game outside the card play: the evidence that bids and announcements give about the hidden
//! hands, and the score that a deal's points lead to.

use super::bid_reading::Heard;
use super::bidding::{bids_likelihood, trump_likelihood};
use super::engine::TOTAL;
use super::engine::chain::Evidence;
use super::engine::dealer::{Constraints, Dealer};
use super::engine::information_set::InformationSet;
use super::engine::position::Taker;
use super::engine::rng::Rng;
use super::engine::sampling::DealModel;
use super::goal::Goal;
use super::numbering::{Numbering, taker_of};
use crate::game::Seat;
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::declarations::{best_team, declared};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Cards, Play, Trick};

pub(crate) struct Inference<'a> {
    view: &'a SeatView<'a>,
    play: &'a Play,
    goal: Goal,
    /// The calls of contrée.
    heard: Option<Heard>,
    pub numbering: Numbering,
    pub seen: InformationSet,
}

impl<'a> Inference<'a> {
    pub fn new(view: &'a SeatView<'a>, play: &'a Play, goal: Goal) -> Self {
        let numbering = Numbering::new(play.trump());
        let (taker, heard) = match view.bidding {
            Bidding::Contree(auction) => (taker_of(auction), Some(Heard::in_auction(auction))),
            _ => (view.taker.map(Taker::alone), None),
        };
        let played = play.cards().map(|card| numbering.number(card));
        let seen = InformationSet::new(Numbering::opening(play, taker), played, numbering.set(view.hand));
        Self { view, play, goal, heard, numbering, seen }
    }

    /// Gives a dealer of the hands that fit the play, the turned card, the declarations and belote.
    pub fn dealer(&self) -> Option<Dealer> {
        let Self { view, play, numbering, .. } = self;
        let Constraints { mut held, mut not_held } = self.seen.constraints();
        if let (Some(taker), Some(turned)) = (view.taker, view.bidding.turned()) {
            held[taker] |= numbering.set(turned.into());
        }
        for announcement in &view.announcements {
            if let Some(declaration) = announcement.shown {
                held[announcement.seat] |= numbering.set(declaration.cards);
            }
        }
        let belote = Cards::belote(play.trump());
        if let Some(seat) = view.belote {
            held[seat] |= numbering.set(belote);
        } else if view.options.variant.has_belote {
            // A seat that played the king or the queen of trumps without announcing belote lacks the other.
            for (seat, card) in play.tricks().flat_map(Trick::plays) {
                if belote.contains(card) {
                    not_held[seat] |= numbering.set(belote - card.into());
                }
            }
        }
        Dealer::new(view.seat, &Constraints { held, not_held })
    }

    /// Whether these hands would have made exactly the declarations that were heard.
    fn explains_declarations(&self, dealt: [Cards; 4]) -> bool {
        let heard = &self.view.announcements;
        let declarations = dealt.map(declared);
        // Each seat declares as it plays to the first trick.
        for (seat, _) in self.play.first_trick().plays() {
            let kinds_heard = heard.iter().filter(|said| said.seat == Seat(seat)).map(|said| said.kind);
            if !kinds_heard.eq(declarations[seat].iter().map(|declaration| declaration.kind)) {
                return false;
            }
        }
        if self.play.finished().is_empty() {
            return true;
        }
        // After that trick, the team with the best declaration shows its cards.
        let team_that_showed = heard.iter().find(|said| said.shown.is_some()).map(|said| said.seat.team());
        best_team(&declarations, self.play.trump()).map(|(team, _)| team) == team_that_showed
    }
}

impl Evidence for Inference<'_> {
    fn likelihood(&self, seat: usize, hand: u32, _: f64, rng: &mut Rng) -> f64 {
        let view = self.view;
        let hand = || self.numbering.cards(hand);
        match (view.bidding, &self.heard) {
            (_, Some(heard)) => heard.likelihood_of(seat, hand()),
            (Bidding::Turned(auction), _) => {
                // Nobody knows which five of its cards a seat was bidding on, so they are sampled too.
                bids_likelihood(auction, seat, Cards(rng.draw((hand() - auction.turned().into()).0, 5)))
            }
            _ if view.taker == Some(seat) && !view.options.variant.has_contracts() => {
                trump_likelihood(hand(), self.play.trump())
            }
            _ => 1.0,
        }
    }

    fn allows(&self, dealt: [u32; 4]) -> bool {
        !self.view.options.has_declarations
            || self.explains_declarations(dealt.map(|hand| self.numbering.cards(hand)))
    }
}

impl DealModel for Inference<'_> {
    fn gain(&self, dealt: [u32; 4]) -> impl Fn(i32) -> i32 {
        let dealt = dealt.map(|hand| self.numbering.cards(hand));
        self.goal.gain(self.view, dealt, self.play.trump(), self.view.taker)
    }
}

/// A team's points from its tricks, given the engine's value. The engine shares a capot's bonus between the two
/// teams, as a gain and a loss; here all of it goes to the team that made the capot.
pub(crate) fn points(value: i32) -> u32 {
    let half_capot = (value - TOTAL).max(0);
    (value + half_capot).max(0) as u32
}
