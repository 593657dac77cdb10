//! The referee asks each seat's agent for its move, and plays it. It prints nothing and never waits.

use super::{Clock, Events, Match, Move, Seats};
use crate::record::{Level, Player};
use crate::syntax::Refusal;
use crate::text::Locale;

/// Whoever chooses the moves of a seat.
pub(crate) trait Agent {
    /// A move, or None if it is not ready.
    fn choose(&mut self, turn: Turn) -> Option<Move>;
}

/// What an agent is given. It cannot reach the match itself, and so no other seat's cards.
pub(crate) struct Turn<'a> {
    game: &'a Match,
    seat: usize,
}

impl Turn<'_> {
    /// The move that a built-in computer would make from this seat.
    pub fn bot_move(&self, level: Level, clock: Option<&dyn Clock>) -> Option<Move> {
        let round = self.game.round();
        round.bot_move(level, &mut self.game.thinking(round.ply(), self.seat, clock))
    }
}

/// A person is never ready when asked: their move comes later, as a line.
struct Person;

impl Agent for Person {
    fn choose(&mut self, _: Turn) -> Option<Move> {
        None
    }
}

struct Computer<'a> {
    level: Level,
    clock: Option<&'a dyn Clock>,
}

impl Agent for Computer<'_> {
    fn choose(&mut self, turn: Turn) -> Option<Move> {
        let is_cut_short = || self.level == Level::Hard && self.clock.is_some_and(Clock::is_abandoned);
        turn.bot_move(self.level, self.clock).filter(|_| !is_cut_short())
    }
}

pub(crate) enum Step {
    Played(Events),
    /// The agent of the seat to move is not ready.
    Waiting,
    Over,
}

pub(crate) struct Referee<'a> {
    /// By seat.
    agents: Vec<Box<dyn Agent + 'a>>,
}

impl<'a> Referee<'a> {
    pub fn new(seats: &Seats, clock: Option<&'a dyn Clock>) -> Self {
        let agent = |player: &Player| -> Box<dyn Agent> {
            match *player {
                Player::Person(_) => Box::new(Person),
                Player::Computer(level) => Box::new(Computer { level, clock }),
            }
        };
        Self { agents: seats.players.iter().map(agent).collect() }
    }

    /// Plays at most one move.
    pub fn step(&mut self, game: &mut Match) -> Result<Step, Refusal> {
        let Some(seat) = game.turn() else { return Ok(Step::Over) };
        match self.agents[seat].choose(Turn { game, seat }) {
            Some(step) => game.play(seat, &step, Locale::default()).map(Step::Played),
            None => Ok(Step::Waiting),
        }
    }
}
