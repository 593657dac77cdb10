//! What the bids and the announcements say of the hidden hands, and what a deal's points will score.

use super::bots::{ENOUGH, strength};
use super::engine::TOTAL;
use super::engine::sampling::Lore;
use super::engine::worlds::{Dice, halved};
use super::layout::Layout;
use crate::games::belote::rules::declarations::{best_team, declared};
use crate::games::belote::rules::scoring::{Bonuses, DealScore};
use crate::games::belote::rules::seat::SeatView;
use crate::games::belote::{Auction, Bid, Cards, Options, Play, Side, Suit};

pub(crate) struct Inference<'a> {
    pub view: &'a SeatView<'a>,
    pub play: &'a Play,
    pub layout: Layout,
}

impl Inference<'_> {
    /// The cards known to be with each seat, and those known not to be, beyond what the play itself shows.
    pub fn certainties(&self) -> [[u32; 4]; 2] {
        let (view, pair) = (self.view, Cards::belote(self.play.trump()));
        let (mut shown, mut denied) = ([Cards::default(); 4], [Cards::default(); 4]);
        let turned = view.taker.zip(view.auction.map(|auction| auction.turned().into()));
        let declared = view.announcements.iter().filter_map(|it| Some((it.seat, it.shown?.cards)));
        for (seat, cards) in declared.chain(turned).chain(view.belote.map(|seat| (seat, pair))) {
            shown[seat] = shown[seat] | cards;
        }
        // One of the pair, played without a word.
        for (seat, card) in self.play.tricks().flat_map(|trick| trick.plays()) {
            if pair.contains(card) && view.belote.is_none() && view.options.rules.has_belote() {
                denied[seat] = pair - card.into();
            }
        }
        [shown, denied].map(|sets| sets.map(|cards| self.layout.set(cards)))
    }

    /// Whether these hands would have made the very announcements that were heard.
    fn agrees(&self, dealt: [Cards; 4]) -> bool {
        let (heard, all) = (&self.view.announcements, dealt.map(declared));
        let mut speakers = self.play.tricks().take(1).flat_map(|trick| trick.plays());
        let showing = heard.iter().find(|it| it.shown.is_some()).map(|it| Side::of_seat(it.seat));
        speakers.all(|(seat, _)| {
            heard.iter().filter(|it| it.seat == seat).map(|it| it.kind).eq(all[seat].iter().map(|it| it.kind))
        }) && (self.play.finished().is_empty()
            || best_team(&all, self.play.trump()).map(|(side, _)| side) == showing)
    }
}

impl Lore for Inference<'_> {
    fn likelihood(&self, dealt: [u32; 4], dice: &mut Dice) -> f64 {
        let (view, trump, dealt) = (self.view, self.play.trump(), dealt.map(|hand| self.layout.cards(hand)));
        match (view.auction, view.taker) {
            _ if view.options.has_declarations && !self.agrees(dealt) => 0.0,
            (Some(auction), _) => {
                // Nobody knows which five of its cards a seat was bidding on.
                let fives = dealt.map(|hand| Cards(dice.draw((hand - auction.turned().into()).0, 5)));
                chance_of_bids(auction, fives, view.seat)
            }
            (None, Some(chooser)) if !view.options.rules.has_bidding() => {
                let others = Suit::ALL
                    .into_iter()
                    .filter(|&suit| suit != trump)
                    .map(|suit| strength(dealt[chooser], suit));
                chance_of_yes(strength(dealt[chooser], trump) - others.max().unwrap_or(0))
            }
            _ => 1.0,
        }
    }

    fn gain(&self, dealt: [u32; 4]) -> impl Fn(i32) -> i32 {
        let SeatView { seat, options, taker, .. } = *self.view;
        gain(
            dealt.map(|hand| self.layout.cards(hand)),
            self.play.trump(),
            options,
            taker,
            Side::of_seat(seat),
        )
    }
}

/// What a team gains on the other in the score, by what its cards are worth to the engine.
pub(crate) fn gain(
    dealt: [Cards; 4],
    trump: Suit,
    options: Options,
    taker: Option<usize>,
    side: Side,
) -> impl Fn(i32) -> i32 {
    let bonuses = Bonuses::of(dealt, trump, options);
    move |worth| {
        let tricks = Side::BOTH.map(|team| points(if team == side { worth } else { TOTAL - worth }));
        let DealScore { scored, .. } = DealScore::new(tricks, bonuses, options.takers(taker), 0);
        scored[side.index()] as i32 - scored[side.other().index()] as i32
    }
}

/// A team's points from its tricks, by what they are worth to the engine.
pub(crate) fn points(worth: i32) -> u32 {
    (worth + (worth - TOTAL).max(0)).max(0) as u32
}

/// The chance that club players with these cards would have bid as the other seats did.
pub(crate) fn chance_of_bids(auction: &Auction, fives: [Cards; 4], own_seat: usize) -> f64 {
    let chance = |(number, (seat, bid)): (usize, (usize, Bid))| {
        let margin = |suit| strength(fives[seat] | auction.turned().into(), suit) - ENOUGH;
        match bid {
            _ if seat == own_seat => 1.0,
            Bid::Take(suit) => chance_of_yes(margin(suit)),
            Bid::Pass => chance_of_yes(-auction.suits_at(number).map(margin).max().unwrap_or(0)),
        }
    };
    auction.bids().enumerate().map(chance).product()
}

/// The odds double with every four points of margin, but nobody is ever quite predictable.
fn chance_of_yes(margin: i32) -> f64 {
    let (likelier, other) = (f64::from(halved(0)), f64::from(halved(4 * margin.abs())));
    0.02 + 0.96 * if margin >= 0 { likelier } else { other } / (likelier + other)
}
