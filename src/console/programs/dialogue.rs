//! The conversation with the program that plays one seat, in either protocol.

use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::{Fault, Process, Program, Reuse, Wait, does_not_start};
use crate::game::json::spelled;
use crate::game::programs::{AgentView, Answer, PositionId};
use crate::game::{Clock, Seat, TimeControl, TimeLeft};
use crate::protocol::bot;
use crate::protocol::manager::{self, Board, Reply};
use crate::syntax::refuse;

/// The extra time allowed for a bot's first answer, while the bot starts up.
const BOT_START: Duration = Duration::from_secs(2);
/// The time allowed for an engine to answer `START`.
const ENGINE_START: Duration = Duration::from_secs(10);
/// The time allowed for an engine to answer `RESTART`, which some ignore.
const ENGINE_RESTART: Duration = Duration::from_secs(1);
/// A process is replaced once it has met this many deals, so that their list stays small.
const MOST_SECRETS: usize = 100_000;
/// The pause after an engine's answer. Some engines that search in another thread drop a line that comes sooner.
const ENGINE_REST: Duration = Duration::from_millis(5);

pub(super) struct Dialogue<'a> {
    pub program: &'a Program,
    pub seat: Seat,
    pub process: Process,
    clock: &'a dyn Clock,
    /// The position in which the program was last asked to move. None between rounds.
    last_asked: Option<PositionId>,
    /// The engine's board has every move up to its last answer, so that `TURN` is enough.
    is_in_step: bool,
    /// The moves of its last answer in a swap2 opening that are still to be played, the next one last.
    queued: Vec<String>,
    last_answered: Instant,
    answers: u32,
    time_used: Duration,
    /// The deals and the words that the process has played.
    secrets: FxHashSet<u64>,
}

impl<'a> Dialogue<'a> {
    pub fn start(program: &'a Program, seat: Seat, clock: &'a dyn Clock) -> Result<Self, Fault> {
        let process = Process::start(program).map_err(|error| Fault::Other(does_not_start(&error)))?;
        Ok(Self {
            program,
            seat,
            process,
            clock,
            last_asked: None,
            is_in_step: false,
            queued: Vec::new(),
            last_answered: Instant::now(),
            answers: 0,
            time_used: Duration::ZERO,
            secrets: FxHashSet::default(),
        })
    }

    pub fn is_between_rounds(&self) -> bool {
        self.last_asked.is_none()
    }

    /// Whether the process may remember the hidden cards or the word of this round.
    pub fn may_know_secret(&self, view: &AgentView) -> bool {
        self.secrets.len() == MOST_SECRETS || view.secret_id().is_some_and(|id| self.secrets.contains(&id))
    }

    fn wait(&self, time: Duration) -> Wait<'a> {
        Wait { began: Instant::now(), time, clock: self.clock }
    }

    pub fn ask(&mut self, view: &AgentView, time: TimeLeft, reuse: Reuse) -> Result<Answer, Fault> {
        self.secrets.extend(view.secret_id());
        let answer = if self.program.is_engine {
            self.ask_engine(view, time, reuse)
        } else {
            self.ask_bot(view, time)
        }?;
        self.last_asked = Some(view.position_id());
        self.last_answered = Instant::now();
        self.answers = self.answers.saturating_add(1);
        self.time_used += answer.took;
        Ok(answer)
    }

    fn ask_bot(&mut self, view: &AgentView, time: TimeLeft) -> Result<Answer, Fault> {
        let message = bot::message(view, Some(time));
        let start =
            if self.answers == 0 { self.program.startup.unwrap_or(BOT_START) } else { Duration::ZERO };
        let wait = self.wait(time.for_move + time.margin + start);
        self.process.send(&message, &wait)?;
        let line = self.process.read_line(&wait)?;
        Ok(Answer { line, took: wait.began.elapsed().saturating_sub(start) })
    }

    fn ask_engine(&mut self, view: &AgentView, time: TimeLeft, reuse: Reuse) -> Result<Answer, Fault> {
        let follows = |moves| self.last_asked.is_some_and(|last| last.after(moves) == view.position_id());
        let (is_own_sequel, is_answer) = (follows(1), follows(2) && self.is_in_step);
        if let Some(line) = self.queued.pop().filter(|_| is_own_sequel) {
            return Ok(Answer { line, took: Duration::ZERO });
        }
        self.queued.clear();
        let is_searcher = self.time_used > self.answers * Duration::from_millis(1);
        if is_searcher {
            std::thread::sleep(ENGINE_REST.saturating_sub(self.last_answered.elapsed()));
        }
        let (request, opening) = if is_answer {
            (manager::turn(view, time), None)
        } else {
            let board = Board::of(view).map_err(Fault::Other)?;
            self.start_game(&board, reuse)?;
            (board.set_up(time), Some(board).filter(Board::is_opening))
        };
        self.is_in_step = opening.is_none();
        let wait = self.wait(time.for_move + time.margin);
        self.process.send(&request, &wait)?;
        // An engine may complain of an `INFO` that it does not know, and still move.
        let mut complaint = None;
        loop {
            match self.process.read_line(&wait).map(|line| manager::read(&line)) {
                Ok(Some(Reply::Points(points))) => {
                    self.queued = match &opening {
                        Some(board) => {
                            spelled(board.opening_moves(&points).map_err(Fault::Other)?.iter().rev())
                        }
                        None => spelled(points.iter().filter(|_| points.len() == 1)),
                    };
                    if let Some(line) = self.queued.pop() {
                        return Ok(Answer { line, took: wait.began.elapsed() });
                    }
                }
                Ok(Some(Reply::Suggestion(command))) => self.process.write(&command, &wait)?,
                Ok(Some(Reply::Complaint(cause))) => complaint = Some(cause),
                Ok(Some(Reply::Ready) | None) => {}
                Err(Fault::Late | Fault::Ended(_)) if let Some(cause) = complaint => {
                    return Err(Fault::Other(cause));
                }
                Err(fault) => return Err(fault),
            }
        }
    }

    /// Some engines clear their board on `RESTART`, as Piskvork expects, and others on `START`, as c-gomoku-cli does.
    fn start_game(&mut self, board: &Board, reuse: Reuse) -> Result<(), Fault> {
        let is_used = self.answers > 0;
        let cannot = |reuse| {
            move |fault| {
                if is_used && !matches!(fault, Fault::Interrupted) {
                    Fault::NotReusable(reuse)
                } else {
                    fault
                }
            }
        };
        if is_used && reuse == Reuse::Restart {
            self.command(manager::RESTART, ENGINE_RESTART).map_err(cannot(Reuse::Start))?;
        }
        let time = self.program.startup.unwrap_or(ENGINE_START);
        match self.command(&board.start(), time).map_err(cannot(Reuse::Never)) {
            Err(Fault::Late) => {
                let millis = time.as_millis();
                Err(Fault::Other(refuse!(
                    out_of_time,
                    "il n'a pas répondu à START en {millis} ms ; --startup MS lui laisse plus de temps.",
                    "it did not answer START in {millis} ms; --startup MS gives it longer."
                )))
            }
            started => started,
        }
    }

    /// Sends a command, and waits for its `OK`.
    fn command(&mut self, command: &str, time: Duration) -> Result<(), Fault> {
        let wait = self.wait(time);
        self.process.send(command, &wait)?;
        loop {
            match manager::read(&self.process.read_line(&wait)?) {
                Some(Reply::Ready) => return Ok(()),
                Some(Reply::Complaint(cause)) => return Err(Fault::Other(cause)),
                _ => {}
            }
        }
    }

    /// Gives a bot the final state, if it has played in the round.
    pub fn end_round(&mut self, view: &AgentView) -> Result<(), Fault> {
        if self.last_asked.take().is_none() || self.program.is_engine {
            return Ok(());
        }
        self.process.send(&bot::message(view, None), &self.wait(TimeControl::USUAL.margin))
    }

    pub fn end(mut self) {
        if self.program.is_engine {
            // An engine that ignores `END` is killed.
            let _ = self.process.send(manager::END, &self.wait(Duration::ZERO));
        }
        self.process.hang_up();
    }
}
