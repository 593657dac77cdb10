//! The engine's model of the game outside the card play: the evidence that bids and announcements give about the hidden
//! hands, and the score that a deal's points lead to.

use super::bidding::{bids_likelihood, trump_likelihood};
use super::engine::TOTAL;
use super::engine::dealer::Constraints;
use super::engine::rng::Rng;
use super::engine::sampling::DealModel;
use super::goal::Goal;
use super::numbering::Numbering;
use crate::game::Seat;
use crate::games::belote::rules::declarations::{best_team, declared};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Cards, Play, Trick};

pub(crate) struct Inference<'a> {
    pub view: &'a SeatView<'a>,
    pub play: &'a Play,
    pub numbering: Numbering,
    pub goal: Goal,
}

impl Inference<'_> {
    /// The cards that each hand must or cannot hold, given the turned card, the declarations and belote.
    pub fn constraints(&self) -> Constraints {
        let Self { view, play, numbering, .. } = self;
        let mut held = [0; 4];
        let mut not_held = [0; 4];
        if let (Some(taker), Some(auction)) = (view.taker, view.auction) {
            held[taker] |= numbering.set(auction.turned().into());
        }
        for announcement in &view.announcements {
            if let Some(declaration) = announcement.shown {
                held[announcement.seat] |= numbering.set(declaration.cards);
            }
        }
        let belote = Cards::belote(play.trump());
        if let Some(seat) = view.belote {
            held[seat] |= numbering.set(belote);
        } else if view.options.rules.has_belote() {
            // A seat that played the king or the queen of trumps without announcing belote lacks the other.
            for (seat, card) in play.tricks().flat_map(Trick::plays) {
                if belote.contains(card) {
                    not_held[seat] = numbering.set(belote - card.into());
                }
            }
        }
        Constraints { held, not_held }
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

impl DealModel for Inference<'_> {
    fn likelihood(&self, dealt: [u32; 4], rng: &mut Rng) -> f64 {
        let view = self.view;
        let dealt = dealt.map(|hand| self.numbering.cards(hand));
        if view.options.has_declarations && !self.explains_declarations(dealt) {
            return 0.0;
        }
        match (view.auction, view.taker) {
            (Some(auction), _) => {
                // Nobody knows which five of its cards a seat was bidding on, so they are sampled too.
                let fives = dealt.map(|hand| Cards(rng.draw((hand - auction.turned().into()).0, 5)));
                bids_likelihood(auction, fives, view.seat)
            }
            (None, Some(chooser)) if !view.options.rules.has_bidding() => {
                trump_likelihood(dealt[chooser], self.play.trump())
            }
            _ => 1.0,
        }
    }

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
