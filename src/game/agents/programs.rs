//! Outside programs as players: what one is told, and what runs them.

use std::time::Duration;

use crate::game::Match;
use crate::game::json::Fields;
use crate::record::{Name, Seat, Stream};
use crate::syntax::Refusal;

/// The programs that the command line has named.
pub(crate) trait Programs {
    fn names(&self) -> Vec<&Name>;

    /// Whether it speaks the Gomocup protocol.
    fn is_engine(&self, name: &Name) -> bool;

    /// The answer of the seat's program, or why it forfeits. None if the wait was interrupted.
    fn ask(&self, name: &Name, view: &View, time: TimeLeft) -> Result<Option<Answer>, Refusal>;

    /// Tells the seat's program how the round has ended.
    fn tell_end(&self, name: &Name, view: &View);

    /// Stops the seat's program, and gives the end of its stderr.
    fn dismiss(&self, name: &Name, seat: Seat) -> String;
}

/// The programs, as a host lends them.
#[derive(Clone, Copy)]
pub struct LentPrograms<'a>(pub(crate) &'a dyn Programs);

pub(crate) struct Answer {
    /// A move, as it would be typed.
    pub line: String,
    pub took: Duration,
}

#[derive(Clone, Copy)]
pub(crate) struct TimeLeft {
    pub for_move: Duration,
    /// For all the seat's moves in this round, if there is such a limit.
    pub on_clock: Option<Duration>,
    /// How late an answer may be.
    pub margin: Duration,
}

impl TimeLeft {
    pub const USUAL_MARGIN: Duration = Duration::from_millis(250);
}

/// A round from one seat. It gives no way to the match itself, and so to no other seat's cards.
pub(crate) struct View<'a> {
    game: &'a Match,
    pub seat: Seat,
}

/// A moment in a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Moment {
    round: u32,
    revision: u64,
    ply: usize,
}

impl Moment {
    /// The moment after so many moves, if nothing else happens.
    pub fn after(self, moves: usize) -> Self {
        Self { revision: self.revision + moves as u64, ply: self.ply + moves, ..self }
    }
}

impl<'a> View<'a> {
    pub(in crate::game) fn new(game: &'a Match, seat: Seat) -> Self {
        Self { game, seat }
    }

    pub fn state(&self) -> Fields {
        self.game.round().state(Some(self.seat))
    }

    pub fn last_move(&self) -> Option<String> {
        self.game.round().last_move()
    }

    pub fn moment(&self) -> Moment {
        Moment { round: self.game.round_id(), revision: self.game.revision(), ply: self.game.round().ply() }
    }

    /// The options of the match that differ from their defaults.
    pub fn options(&self) -> Vec<String> {
        self.game.history.options()
    }

    /// A number from which a program can draw the same choices each time that this position is played.
    pub fn seed(&self) -> u32 {
        Stream::for_move(self.game.seed(), self.game.round().ply(), self.seat.index()).seed()
    }
}
