//! A match's hidden cards or word, and how they are dealt among people who must not trust its seed.

use crate::game::{Kind, Match, NextDeal, Seats, Secrecy};
use crate::record::{Player, Seat, Stream};

impl Match {
    /// Whether the current round was dealt with hidden cards or a hidden word.
    pub fn has_secret(&self) -> bool {
        self.round().secrecy().is_some()
    }

    /// Whether the current round hides a word or cards that its record would give away.
    pub fn holds_secret(&self) -> bool {
        !self.is_over()
            && self.has_secret()
            && !self.history.is_known_deal()
            && self.kind != Kind::Study
            && !self.is_closed_puzzle()
    }

    /// Whether a study of the current round must do without its real cards or word.
    pub fn hides_from_study(&self) -> bool {
        self.holds_secret() && self.round().secrecy() != Some(Secrecy::Known)
    }

    /// Gives the current round from its start, with no name or score, if it is a riddle.
    pub fn challenge(&self) -> Option<Self> {
        let seats = Seats::new(vec![Player::Person(None); self.seats.players.len()]);
        self.round().racer().filter(|_| self.puzzle().is_none()).map(|_| Self {
            seats,
            skipped: 0,
            ..self.dealt_again()
        })
    }

    pub fn set_player(&mut self, seat: Seat, player: Player) {
        self.seats.players[seat.index()] = player;
        self.note_rewrite();
    }

    /// Starts the current round again. The stream gives the computers' seed too, since the old one may be known.
    pub fn deal_afresh(&mut self, mut stream: Stream) {
        self.history.deal_again(Some(&mut stream));
        self.studies.remove(self.round_number());
        self.reseed(stream.seed());
    }

    /// Begins the next round. A riddle that is not over is lost, and leaves the record.
    pub fn deal_next(&mut self, mut stream: Stream) {
        let is_left_unsolved = !self.is_over();
        self.history.next_round(NextDeal::New, &mut stream);
        if is_left_unsolved {
            *self = self.excerpt(self.round_number());
        }
        self.forget_round();
        self.reseed(stream.seed());
    }

    /// Keeps the current round from telling its secret when it ends.
    pub fn seal(&mut self) {
        self.history.seal();
    }
}
