//! The referee asks a computer or a program for its move, and plays it. It prints nothing.

use std::time::Duration;

use crate::game::USUAL_TIME;
use crate::game::programs::{Answer, Programs, TimeLeft, View};
use crate::game::{Clock, Match, Move};
use crate::record::{Level, Player, Seat};
use crate::syntax::{Refusal, refuse, statements};
use crate::text::{Lang, Locale, clip, phrase, printable, tr};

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
    /// The seat has been made to resign.
    Forfeited(Forfeit),
    /// Nobody is to move, or whoever is to move has not.
    Waiting,
}

#[derive(Clone, Copy)]
pub(crate) struct Referee<'a> {
    pub clock: Option<&'a dyn Clock>,
    pub programs: Option<&'a dyn Programs>,
}

impl Referee<'_> {
    /// Plays at most one move.
    pub fn step(self, game: &mut Match) -> Result<Step, Refusal> {
        match (game.turn(), game.computer_to_move()) {
            (Some(seat), Some(&Player::Computer(level))) => {
                let round = game.round();
                let choice = round.bot_move(level, &mut game.thinking(round.ply(), seat, self.clock));
                let is_cut_short = level == Level::Hard && self.clock.is_some_and(Clock::is_abandoned);
                match choice.filter(|_| !is_cut_short) {
                    Some(step) => game.play(seat, &step, Locale::default()).map(|()| Step::Played),
                    None => Ok(Step::Waiting),
                }
            }
            _ => {
                let for_move = game.thinker(None, None).time.unwrap_or(USUAL_TIME);
                let time = TimeLeft { for_move, on_clock: None, margin: TimeLeft::USUAL_MARGIN };
                self.ask_program(game, time).map(|(step, _)| step)
            }
        }
    }

    /// Plays the move of the program whose turn it is, and says how long it took.
    pub fn ask_program(self, game: &mut Match, time: TimeLeft) -> Result<(Step, Duration), Refusal> {
        let waiting = Ok((Step::Waiting, Duration::ZERO));
        let (Some(seat), Some(Player::Program(name)), Some(programs)) =
            (game.turn(), game.computer_to_move().cloned(), self.programs)
        else {
            return waiting;
        };
        let (played, took) = match programs.ask(&name, &View::new(game, seat), time) {
            Ok(Some(Answer { line, took })) => (play_typed(game, seat, &line), took),
            Ok(None) => return waiting,
            Err(cause) => (Err(cause), time.for_move),
        };
        let step = match played {
            Ok(()) => Step::Played,
            Err(cause) => {
                game.play(seat, &Move::Resignation, Locale::default())?;
                Step::Forfeited(Forfeit { cause, stderr: programs.dismiss(&name, seat) })
            }
        };
        Ok((step, took))
    }

    /// Gives each program the final state, if the round is over.
    pub fn tell_end(self, game: &Match) {
        if let Some(programs) = self.programs.filter(|_| game.is_over()) {
            for (seat, name) in game.seats().programs() {
                programs.tell_end(name, &View::new(game, seat));
            }
        }
    }
}

/// A program may type one move, or `resign`, and no other command.
fn play_typed(game: &mut Match, seat: Seat, line: &str) -> Result<(), Refusal> {
    let line = printable(line.trim());
    let locale = Locale::default();
    let step = match Vec::from_iter(statements(&line).take(2)).as_slice() {
        [Ok(statement)] if !statement.is_negated => match &statement.tokens[..] {
            [word] if word.folded == "resign" => Ok(Move::Resignation),
            tokens => {
                let (verb, tokens) = game.info().split_verb(tokens);
                game.round().parse(verb, tokens, locale)
            }
        },
        _ => Err(refuse!(bad_notation, "ce n'est pas un seul coup.", "it is not a single move.")),
    };
    step.and_then(|step| game.play(seat, &step, locale)).map_err(|refusal| {
        let line = clip(&line, 40);
        refusal.within(phrase!("sa réponse « {line} » est illégale", "its answer “{line}” is illegal"))
    })
}
