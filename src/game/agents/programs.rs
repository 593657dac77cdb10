//! Outside programs as players: what one is told, and what runs them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::{Agent, Choice, Forfeit, TimeLeft, Timer};
use crate::game::json::Fields;
use crate::game::{Match, Move};
use crate::record::{Concession, Name, Seat, Stream};
use crate::syntax::{Result, refuse, statements};
use crate::text::{Locale, clip, phrase, printable};

/// The programs that the command line has named.
pub(crate) trait Programs {
    fn names(&self) -> Vec<&Name>;

    /// Whether it speaks the Gomocup protocol.
    fn is_engine(&self, name: &Name) -> bool;

    /// The answer of the seat's program, or why it forfeits. None if the wait was interrupted.
    fn ask(&self, name: &Name, view: &AgentView, time: TimeLeft) -> Result<Option<Answer>>;

    /// Tells the seat's program how the round has ended.
    fn tell_end(&self, name: &Name, view: &AgentView);

    /// Stops the seat's program, and gives the end of its stderr.
    fn dismiss(&self, name: &Name, seat: Seat) -> String;

    /// Gives the final state to each program of a round that is over.
    fn tell_all_end(&self, game: &Match) {
        for (seat, name) in game.seats().programs() {
            self.tell_end(name, &AgentView { game, seat });
        }
    }
}

pub(crate) struct Answer {
    /// A move, as it would be typed.
    pub line: String,
    pub took: Duration,
}

pub(super) struct Program<'a> {
    pub name: &'a Name,
    pub programs: &'a dyn Programs,
}

impl Agent for Program<'_> {
    fn choose(&mut self, view: &AgentView, timer: &Timer) -> Result<Choice> {
        let Some(answer) = self.programs.ask(self.name, view, timer.time_left()).transpose() else {
            return Ok(Choice::None);
        };
        Ok(match answer.and_then(|Answer { line, took }| Ok((read_move(view.game, &line)?, took))) {
            Ok((step, took)) => Choice::Move(step, Some(took)),
            Err(cause) => {
                Choice::Forfeit(Forfeit { cause, stderr: self.programs.dismiss(self.name, view.seat) })
            }
        })
    }
}

/// A program may type one legal move, or `resign`, and no other command.
fn read_move(game: &Match, line: &str) -> Result<Move> {
    let line = printable(line.trim());
    let locale = Locale::default();
    let step = match Vec::from_iter(statements(&line).take(2)).as_slice() {
        [Ok(statement)] if !statement.is_negated => match &statement.tokens[..] {
            [word] if word.folded == "resign" => Ok(Move::Concession(Concession::Resignation)),
            tokens => {
                let (verb, tokens) = game.info().split_verb(tokens);
                game.round().parse(verb, tokens, locale)
            }
        },
        _ => Err(refuse!(bad_notation, "ce n'est pas un seul coup.", "it is not a single move.")),
    };
    step.and_then(|step| game.round().check(&step, locale).map(|()| step)).map_err(|refusal| {
        let line = clip(&line, 40);
        refusal.within(phrase!("sa réponse « {line} » est illégale", "its answer “{line}” is illegal"))
    })
}

/// A round from one seat. It gives no way to the match itself, and so to no other seat's cards.
pub(crate) struct AgentView<'a> {
    pub(super) game: &'a Match,
    pub seat: Seat,
}

/// Tells one position of a sitting from every other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PositionId {
    round: u32,
    revision: u64,
    ply: usize,
}

impl PositionId {
    /// Gives the id after so many moves, if nothing else happens.
    pub fn after(self, moves: usize) -> Self {
        Self { revision: self.revision + moves as u64, ply: self.ply + moves, ..self }
    }
}

impl AgentView<'_> {
    pub fn state(&self) -> Fields {
        self.game.round().state(Some(self.seat))
    }

    pub fn last_move(&self) -> Option<String> {
        self.game.round().last_move()
    }

    pub fn position_id(&self) -> PositionId {
        PositionId {
            round: self.game.round_id(),
            revision: self.game.revision(),
            ply: self.game.round().ply(),
        }
    }

    /// A number that tells the round's hidden cards or word from others. It must not reach the program.
    pub fn secret_id(&self) -> Option<u64> {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        self.game.has_secret().then(|| hasher.hash_one(self.game.history.start_figures()))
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
