//! The public state of a deal in play: all that every seat knows.

use super::trick::Trick;
use super::{HALF_CAPOT, LAST_TRICK, POINTS};
use crate::games::belote::rules::duty::Rules;

/// The seat that named the trump first for the team that plays it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Taker {
    pub seat: u8,
    pub support: Support,
}

/// What the taker's partner has said of the trump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Support {
    /// The rules have no raises.
    NotAsked,
    Silent,
    Raised,
}

impl Taker {
    /// The taker under rules that have no raises.
    pub fn alone(seat: usize) -> Self {
        Self { seat: seat as u8, support: Support::NotAsked }
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    pub rules: Rules,
    pub taker: Option<Taker>,
    /// The cards still in the four hands.
    pub unplayed: u32,
    /// The seat to move.
    pub turn: usize,
    /// The place of the next card in its trick, from 0 for a lead to 3.
    pub place: usize,
    /// The trick in progress. It means nothing while `place` is 0.
    pub trick: Trick,
    /// The points that each team has won.
    pub points: [u8; 2],
    /// The tricks that each team has won.
    pub tricks: [u8; 2],
    /// The cards that each seat has shown it does not hold.
    pub absent: [u32; 4],
    /// For each suit, the seat that led it first.
    pub first_to_lead: [Option<u8>; 4],
    /// The cards that each seat has played.
    pub played: [u32; 4],
    /// The cards that each seat has played without following suit.
    pub discards: [u32; 4],
}

impl Position {
    /// The position before the first card.
    pub fn new(rules: Rules, leader: usize, taker: Option<Taker>) -> Self {
        Self {
            rules,
            taker,
            unplayed: u32::MAX,
            turn: leader,
            place: 0,
            trick: Trick::default(),
            points: [0; 2],
            tricks: [0; 2],
            absent: [0; 4],
            first_to_lead: [None; 4],
            played: [0; 4],
            discards: [0; 4],
        }
    }

    pub fn is_over(&self) -> bool {
        self.unplayed == 0
    }

    pub fn team_to_move(&self) -> usize {
        self.turn % 2
    }

    pub fn tricks_done(&self) -> usize {
        usize::from(self.tricks[0] + self.tricks[1])
    }

    /// The remaining hand of the seat to move, given the cards that each seat was dealt.
    pub fn hand_to_move(&self, dealt: &[u32; 4]) -> u32 {
        dealt[self.turn % 4] & self.unplayed
    }

    /// The cards of its hand that the seat to move may play.
    #[inline(always)]
    pub fn legal(&self, hand: u32) -> u32 {
        if self.place == 0 { hand } else { self.trick.legal(self.turn, hand, self.rules) }
    }

    /// Plays a card for the seat to move.
    #[inline(always)]
    pub fn play(&mut self, card: usize) {
        let seat = self.turn % 4;
        if self.place == 0 {
            self.trick = Trick::led(seat, card, POINTS[card]);
            self.first_to_lead[card / 8].get_or_insert(seat as u8);
        } else {
            self.absent[seat] |= self.trick.demand(seat).rules_out(1 << card, self.rules);
            self.discards[seat] |= (1 << card) & !self.trick.led;
            self.trick = self.trick.with(seat, card, POINTS[card]);
        }
        self.played[seat] |= 1 << card;
        self.unplayed &= !(1 << card);
        self.turn = (seat + 1) % 4;
        self.place = (self.place + 1) % 4;
        if self.place == 0 {
            self.collect_trick();
        }
    }

    fn collect_trick(&mut self) {
        let winner = usize::from(self.trick.holder);
        let bonus = if self.is_over() { LAST_TRICK } else { 0 };
        self.points[winner % 2] += self.trick.points + bonus;
        self.tricks[winner % 2] += 1;
        self.turn = winner;
    }

    /// The position after a card.
    pub fn after(mut self, card: usize) -> Self {
        self.play(card);
        self
    }

    /// Whether a team has lost no trick yet, under rules that reward a capot.
    pub fn may_make_capot(&self, team: usize) -> bool {
        self.rules.has_capot() && self.tricks[1 - team] == 0
    }

    /// The value of the finished deal to a team: see [`HALF_CAPOT`].
    pub fn value(&self, team: usize) -> i32 {
        let capot_bonus = |team| if self.may_make_capot(team) { HALF_CAPOT } else { 0 };
        i32::from(self.points[team]) + capot_bonus(team) - capot_bonus(1 - team)
    }
}
