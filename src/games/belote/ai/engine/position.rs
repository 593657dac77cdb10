//! All that every seat knows of a deal in play.

use super::{CAPOT, LAST_TRICK, POINTS, Trick};
use crate::games::belote::rules::duty::Rules;

#[derive(Clone, Copy)]
pub struct Position {
    pub rules: Rules,
    pub taker: Option<u8>,
    /// The cards not yet played.
    pub left: u32,
    pub turn: usize,
    /// How many cards the trick has. Without one, `trick` means nothing.
    pub count: usize,
    pub trick: Trick,
    /// By team.
    pub points: [u8; 2],
    pub tricks: [u8; 2],
    /// The cards that each seat has shown it does not hold.
    pub absent: [u32; 4],
    /// For each suit, the seat that led it first.
    pub opener: [Option<u8>; 4],
    /// The cards that each seat has thrown away on another suit.
    pub shed: [u32; 4],
}

impl Position {
    pub fn new(rules: Rules, leader: usize, taker: Option<usize>) -> Self {
        Self {
            rules,
            taker: taker.map(|seat| seat as u8),
            left: u32::MAX,
            turn: leader,
            count: 0,
            trick: Trick::default(),
            points: [0; 2],
            tricks: [0; 2],
            absent: [0; 4],
            opener: [None; 4],
            shed: [0; 4],
        }
    }

    pub fn tricks_done(&self) -> usize {
        usize::from(self.tricks[0] + self.tricks[1])
    }

    pub fn legal(&self, hand: u32) -> u32 {
        if self.count == 0 { hand } else { self.trick.demand(self.turn).on(hand, self.rules).0 }
    }

    pub fn play(&mut self, card: usize) {
        let seat = self.turn % 4;
        if self.count == 0 {
            self.trick = Trick::led(seat, card, POINTS[card]);
            self.opener[card / 8].get_or_insert(seat as u8);
        } else {
            self.absent[seat] |= self.trick.demand(seat).rules_out(1 << card, self.rules);
            self.shed[seat] |= 1 << card & !self.trick.led;
            self.trick = self.trick.with(seat, card, POINTS[card]);
        }
        self.left &= !(1 << card);
        (self.turn, self.count) = ((seat + 1) % 4, (self.count + 1) % 4);
        if self.count == 0 {
            self.turn = self.trick.holder.into();
            self.points[self.turn % 2] +=
                self.trick.points + if self.left == 0 { LAST_TRICK as u8 } else { 0 };
            self.tricks[self.turn % 2] += 1;
        }
    }

    /// Whether a team has lost no trick yet, and would score for a capot.
    pub fn may_sweep(&self, team: usize) -> bool {
        self.rules.has_capot() && self.tricks[1 - team] == 0
    }

    /// What the finished deal is worth to a team.
    pub fn worth(&self, team: usize) -> i32 {
        i32::from(self.points[team])
            + CAPOT * (i32::from(self.may_sweep(team)) - i32::from(self.may_sweep(1 - team)))
    }
}
