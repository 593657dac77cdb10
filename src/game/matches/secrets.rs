//! What a match needs to be shared by people who must not trust its seed, or each other.

use crate::game::{Deal, Match};
use crate::record::{Player, Seat, Stream};

impl Match {
    /// Whether the current round was dealt with hidden cards or a hidden word.
    pub fn has_secret(&self) -> bool {
        self.round().secrecy().is_some()
    }

    pub fn has_person_moved(&self) -> bool {
        let mut round = self.history.replay(self.history.current_index());
        (0..self.round().ply()).any(|ply| {
            round.seek(ply);
            round.position().turn().is_some_and(|seat| self.seats.is_person(seat))
        })
    }

    pub fn set_player(&mut self, seat: Seat, player: Player) {
        self.seats.players[seat.index()] = player;
        self.note_rewrite();
    }

    /// Starts the current round again. The stream gives the computers' seed too, since the old one may be known.
    pub fn deal_afresh(&mut self, mut stream: Stream) {
        self.history.deal_afresh(&mut stream);
        self.reseed(stream.seed());
    }

    /// Begins the next round. A riddle that is not over is lost, and leaves the record.
    pub fn deal_next(&mut self, mut stream: Stream) {
        if self.is_over() {
            self.history.next_round(Deal::New, &mut stream);
        } else {
            self.skipped = self.head().skipped.saturating_add(1);
            self.history = self.history.after_forfeit(&mut stream);
        }
        self.forget_round();
        self.reseed(stream.seed());
    }

    /// Keeps the current round from telling its secret when it ends.
    pub fn seal(&mut self) {
        self.history.seal();
    }
}
