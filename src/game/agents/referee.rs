//! The referee asks a computer or a program for its move, and plays it. It prints nothing.

use std::time::Duration;

use super::programs::{AgentView, Program, Programs};
use super::{Agent, Choice, Computer, Machine, Thinking, TimeControl, Timer};
use crate::game::{Match, Move, Seat};
use crate::record::{Concession, Level, Player, Stream};
use crate::syntax::{Refusal, Result};
use crate::text::{Lang, Locale, printable, tr};

/// Why a seat has lost its round without playing it out.
pub(crate) struct Forfeit {
    pub cause: Refusal,
    /// The last lines that its program wrote to stderr.
    pub stderr: String,
}

impl Forfeit {
    /// The reason, then the lines of stderr.
    pub fn report(&self, name: &str, lang: Lang) -> Vec<String> {
        let cause = printable(self.cause.cause(lang));
        let reason = tr!(lang, "{name} perd par forfait : {cause}", "{name} forfeits: {cause}");
        let lines = self.stderr.lines().map(|line| format!("  | {}", printable(line)));
        [reason].into_iter().chain(lines).collect()
    }
}

pub(crate) enum Step {
    Played,
    Forfeited(Forfeit),
    /// Nobody is to move, or whoever is to move has not.
    Waiting,
}

pub(crate) struct Referee<'a> {
    thinking: Thinking<'a>,
    programs: Option<&'a dyn Programs>,
    /// By team.
    pub timers: [Timer; 2],
    /// When the last move was made, in a contest. Other moves are not timed.
    last_moved: Option<Duration>,
}

impl<'a> Referee<'a> {
    /// Makes the referee of the next move, which keeps to `time=`.
    pub fn for_move(game: &Match, machine: Machine<'a>, programs: Option<&'a dyn Programs>) -> Self {
        let thinker = game.thinker(machine);
        let timer = Timer::new(TimeControl { a_move: thinker.time, ..TimeControl::USUAL });
        let thinking = thinker.at(game.round().ply(), game.turn().unwrap_or_default());
        Self { thinking, programs, timers: [timer; 2], last_moved: None }
    }

    /// Makes the referee of a whole round of `recre match`, in which a late computer forfeits. One random stream
    /// serves the round: a new one for each move would cost more than a quick move does. It follows from the
    /// round's seed, unless a secret one is given.
    pub fn for_contest(
        game: &Match,
        machine: Machine<'a>,
        programs: &'a dyn Programs,
        timers: [Timer; 2],
        secret_stream: Option<Stream>,
    ) -> Self {
        let thinking = game.thinker(machine).at(0, Seat::FIRST);
        let thinking = Thinking { stream: secret_stream.unwrap_or(thinking.stream), ..thinking };
        Self {
            thinking,
            programs: Some(programs),
            timers,
            last_moved: machine.clock.map(|clock| clock.now()),
        }
    }

    /// Plays at most one move.
    pub fn step(&mut self, game: &mut Match) -> Result<Step> {
        let Some(seat) = game.turn() else { return Ok(Step::Waiting) };
        let player = &game.seats()[seat];
        let agent: &mut dyn Agent = match (player, self.programs) {
            (&Player::Computer(level), _) => &mut Computer { level, thinking: &mut self.thinking },
            (Player::Program(name), Some(programs)) => &mut Program { name, programs },
            _ => return Ok(Step::Waiting),
        };
        let mut choice = agent.choose(&AgentView { game, seat }, &self.timers[seat.team()])?;
        if let (&Choice::Move(_, took), Some(began), Some(clock)) =
            (&choice, self.last_moved, self.thinking.machine.clock)
        {
            let took = took.unwrap_or(*self.last_moved.insert(clock.now()) - began);
            let timer = &mut self.timers[seat.team()];
            match (player.level() == Some(Level::Hard)).then(|| timer.check(took)) {
                Some(Err(cause)) => choice = Choice::Forfeit(Forfeit { cause, stderr: String::new() }),
                _ => timer.charge(took),
            }
        }
        match choice {
            Choice::Move(step, _) => game.play(seat, &step, Locale::default()).map(|()| Step::Played),
            Choice::Forfeit(forfeit) => game
                .play(seat, &Move::Concession(Concession::Forfeit), Locale::default())
                .map(|()| Step::Forfeited(forfeit)),
            Choice::None => Ok(Step::Waiting),
        }
    }
}
