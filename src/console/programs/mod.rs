//! Runs the programs of `--bot` and `--engine`. Each seat has a process of its own, so none sees two hands.
#![cfg_attr(not(unix), expect(dead_code))]

mod dialogue;
pub(super) mod folder;
#[cfg(unix)]
mod groups;
#[cfg(unix)]
mod process;
#[cfg(not(unix))]
mod unsupported;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use dialogue::Dialogue;
#[cfg(unix)]
pub(super) use groups::kill_all;
#[cfg(unix)]
use process::Process;
#[cfg(not(unix))]
use unsupported::Process;
#[cfg(not(unix))]
pub(super) use unsupported::kill_all;

use crate::game::programs::{AgentView, Answer, Programs};
use crate::game::{Clock, Forfeit, Seat, TimeLeft, is_same_person, out_of_time};
use crate::record::{Level, Name};
use crate::syntax::{Refusal, Result, fold, refuse};

/// The most processes that are kept for later rounds.
const MOST_KEPT: usize = 16;

#[derive(Clone)]
pub(crate) struct Program {
    pub name: Name,
    pub command: String,
    /// The file that the command gets as `$1`.
    pub file: Option<PathBuf>,
    /// The time that it has to start in, if not the usual.
    pub startup: Option<Duration>,
    /// The program speaks the Gomocup protocol instead of JSON.
    pub is_engine: bool,
}

impl Program {
    /// Starts the program and stops it again. Gives the cause if it ends before it has read anything.
    pub fn check_start(&self, clock: &dyn Clock) -> Result<(), Forfeit> {
        /// A program that has neither read nor ended by then is taken to be starting.
        const PATIENCE: Duration = Duration::from_secs(2);
        match Process::probe(self, &Wait { began: Instant::now(), time: PATIENCE, clock }) {
            Ok(None) => Ok(()),
            Ok(Some((status, stderr))) => Err(Forfeit { cause: does_not_start(&status), stderr }),
            Err(error) => Err(Forfeit { cause: does_not_start(&error), stderr: String::new() }),
        }
    }
}

fn does_not_start(cause: &dyn std::fmt::Display) -> Refusal {
    refuse!(crashed, "il ne démarre pas ({cause}).", "it does not start ({cause}).")
}

/// Whether a computer or one of these programs has that name already.
pub(super) fn is_name_taken(name: &Name, programs: &[Program]) -> bool {
    Level::from_name(&fold(name.as_str())).is_some()
        || programs.iter().any(|other| is_same_person(&other.name, name))
}

/// How an engine's process is made ready for another game. Each way is tried once the one before has failed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Reuse {
    /// It is sent `RESTART`, then `START`.
    #[default]
    Restart,
    Start,
    Never,
}

struct Wait<'a> {
    began: Instant,
    time: Duration,
    clock: &'a dyn Clock,
}

impl Wait<'_> {
    fn left(&self) -> Duration {
        self.time.saturating_sub(self.began.elapsed())
    }
}

/// The reason why a program gave no answer.
enum Fault {
    /// The program has exited, or closed its output.
    Ended(Option<ExitStatus>),
    Late,
    /// The program does not read its input.
    NotReading,
    Flood,
    /// An engine has not taken a new game. Its next process is to be reused in this way.
    NotReusable(Reuse),
    Other(Refusal),
    Interrupted,
}

impl Fault {
    /// The reason for a forfeit, or None if the program is not to blame.
    fn cause(self, time: TimeLeft) -> Option<Refusal> {
        Some(match self {
            Self::Ended(Some(status)) => {
                refuse!(crashed, "il s'est arrêté ({status}).", "it has stopped ({status}).")
            }
            Self::Ended(None) => refuse!(crashed, "il a fermé sa sortie.", "it has closed its output."),
            Self::Late => out_of_time(time),
            Self::NotReading => {
                refuse!(out_of_time, "il ne lit pas son entrée.", "it does not read its input.")
            }
            Self::Flood => {
                refuse!(too_large, "il a écrit plus de 1 Mio sans jouer.", "it wrote over 1 MiB and no move.")
            }
            Self::Other(cause) => cause,
            Self::Interrupted | Self::NotReusable(_) => return None,
        })
    }
}

/// The running programs of one thread. Each is started on its first turn.
pub(super) struct Running<'a> {
    programs: &'a [Program],
    clock: &'a dyn Clock,
    /// Ordered from the least to the most recently used.
    dialogues: RefCell<Vec<Dialogue<'a>>>,
    reuses: RefCell<BTreeMap<&'a str, Reuse>>,
}

impl<'a> Running<'a> {
    pub fn new(programs: &'a [Program], clock: &'a dyn Clock) -> Self {
        Self { programs, clock, dialogues: RefCell::default(), reuses: RefCell::default() }
    }

    fn program(&self, name: &Name) -> Option<&'a Program> {
        self.programs.iter().find(|program| program.name == *name)
    }

    fn take(&self, name: &Name, seat: Seat) -> Option<Dialogue<'a>> {
        let mut dialogues = self.dialogues.borrow_mut();
        let index = dialogues.iter().position(|it| it.seat == seat && it.program.name == *name)?;
        Some(dialogues.remove(index))
    }

    fn keep(&self, dialogue: Dialogue<'a>) {
        let mut dialogues = self.dialogues.borrow_mut();
        dialogues.push(dialogue);
        if dialogues.len() > MOST_KEPT {
            dialogues.remove(0).end();
        }
    }

    /// Asks a program for a move. Between rounds, its process is replaced without penalty if it has exited, has kept
    /// writing, or has already played the new round's cards or word.
    fn answer(&self, program: &'a Program, view: &AgentView, time: TimeLeft) -> Result<Answer, Fault> {
        let reuse = self.reuses.borrow().get(program.name.as_str()).copied().unwrap_or_default();
        if let Some(mut dialogue) = self.take(&program.name, view.seat) {
            let is_idle = dialogue.is_between_rounds();
            if is_idle && (reuse == Reuse::Never || dialogue.may_know_secret(view)) {
                dialogue.end();
            } else if !is_idle || program.is_engine || !dialogue.process.has_unread_output() {
                match dialogue.ask(view, time, reuse) {
                    Err(Fault::NotReusable(reuse)) => {
                        self.reuses.borrow_mut().insert(program.name.as_str(), reuse);
                    }
                    Err(Fault::Ended(_)) if is_idle => {}
                    answer => {
                        self.keep(dialogue);
                        return answer;
                    }
                }
            }
        }
        let mut dialogue = Dialogue::start(program, view.seat, self.clock)?;
        let answer = dialogue.ask(view, time, reuse);
        self.keep(dialogue);
        answer
    }
}

impl Programs for Running<'_> {
    fn names(&self) -> Vec<&Name> {
        self.programs.iter().map(|program| &program.name).collect()
    }

    fn is_engine(&self, name: &Name) -> bool {
        self.program(name).is_some_and(|program| program.is_engine)
    }

    fn ask(&self, name: &Name, view: &AgentView, time: TimeLeft) -> Result<Option<Answer>> {
        let Some(program) = self.program(name) else { return Ok(None) };
        match self.answer(program, view, time).map_err(|fault| fault.cause(time)) {
            Ok(answer) => Ok(Some(answer)),
            Err(Some(cause)) => Err(cause),
            Err(None) => {
                // After an interruption, the program's late answer would be mistaken for its next one.
                self.dismiss(name, view.seat);
                Ok(None)
            }
        }
    }

    fn tell_end(&self, name: &Name, view: &AgentView) {
        if let Some(mut dialogue) = self.take(name, view.seat)
            && dialogue.end_round(view).is_ok()
        {
            self.keep(dialogue);
        }
    }

    fn dismiss(&self, name: &Name, seat: Seat) -> String {
        self.take(name, seat).map(|dialogue| dialogue.process.kill()).unwrap_or_default()
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.dialogues.take().into_iter().for_each(Dialogue::end);
    }
}
