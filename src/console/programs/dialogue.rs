//! The conversation with the program that plays one seat, in either protocol.

use std::time::{Duration, Instant};

use super::{Fault, Process, Program, Wait};
use crate::game::programs::{AgentView, Answer, PositionId};
use crate::game::{Clock, Seat, TimeControl, TimeLeft};
use crate::protocol::bot;
use crate::protocol::manager::{self, Board, Reply};
use crate::syntax::refuse;

/// The extra time allowed for a bot's first answer, while the bot starts up.
const BOT_START: Duration = Duration::from_secs(2);
/// The time allowed for an engine to answer `START`.
const ENGINE_START: Duration = Duration::from_secs(10);
/// The pause after an engine's answer. Some engines that search in another thread drop a line that comes sooner.
const ENGINE_REST: Duration = Duration::from_millis(5);

pub(super) struct Dialogue<'a> {
    pub program: &'a Program,
    pub seat: Seat,
    pub process: Process,
    clock: &'a dyn Clock,
    /// The position in which the program was last asked to move. None between rounds.
    last_asked: Option<PositionId>,
    last_answered: Instant,
    answers: u32,
    time_used: Duration,
}

impl<'a> Dialogue<'a> {
    pub fn start(program: &'a Program, seat: Seat, clock: &'a dyn Clock) -> Result<Self, Fault> {
        let process = Process::start(&program.command).map_err(|error| {
            Fault::Other(refuse!(crashed, "il ne démarre pas : {error}.", "it does not start: {error}."))
        })?;
        Ok(Self {
            program,
            seat,
            process,
            clock,
            last_asked: None,
            last_answered: Instant::now(),
            answers: 0,
            time_used: Duration::ZERO,
        })
    }

    pub fn is_between_rounds(&self) -> bool {
        self.last_asked.is_none()
    }

    fn wait(&self, time: Duration) -> Wait<'a> {
        Wait { began: Instant::now(), time, clock: self.clock }
    }

    pub fn ask(&mut self, view: &AgentView, time: TimeLeft) -> Result<Answer, Fault> {
        let answer =
            if self.program.is_engine { self.ask_engine(view, time) } else { self.ask_bot(view, time) }?;
        self.last_asked = Some(view.position_id());
        self.last_answered = Instant::now();
        self.answers = self.answers.saturating_add(1);
        self.time_used += answer.took;
        Ok(answer)
    }

    fn ask_bot(&mut self, view: &AgentView, time: TimeLeft) -> Result<Answer, Fault> {
        let message = bot::message(view, Some(time));
        let start = if self.answers == 0 { BOT_START } else { Duration::ZERO };
        let wait = self.wait(time.for_move + time.margin + start);
        self.process.send(&message, &wait)?;
        let line = self.process.read_line(&wait)?;
        Ok(Answer { line, took: wait.began.elapsed().saturating_sub(start) })
    }

    fn ask_engine(&mut self, view: &AgentView, time: TimeLeft) -> Result<Answer, Fault> {
        let is_searcher = self.time_used > self.answers * Duration::from_millis(1);
        if is_searcher {
            std::thread::sleep(ENGINE_REST.saturating_sub(self.last_answered.elapsed()));
        }
        let request = if self.last_asked.is_some_and(|last| last.after(2) == view.position_id()) {
            manager::turn(view, time)
        } else {
            let board = Board::of(view).map_err(Fault::Other)?;
            let wait = self.wait(ENGINE_START);
            self.process.send(&board.start(), &wait)?;
            while !matches!(self.reply(&wait)?, Some(Reply::Ready)) {}
            board.set_up(time)
        };
        let wait = self.wait(time.for_move + time.margin);
        self.process.send(&request, &wait)?;
        loop {
            if let Some(Reply::Move(line)) = self.reply(&wait)? {
                return Ok(Answer { line, took: wait.began.elapsed() });
            }
        }
    }

    fn reply(&mut self, wait: &Wait) -> Result<Option<Reply>, Fault> {
        manager::read(&self.process.read_line(wait)?).map_err(Fault::Other)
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
