//! The players that the program moves for: its own computers, and outside programs.

mod parallel;
pub(crate) mod programs;
mod referee;
mod thinking;
mod timer;

use std::time::Duration;

pub(crate) use parallel::run_next_few;
use programs::AgentView;
pub(crate) use referee::{Forfeit, Referee, Step};
pub use thinking::Clock;
pub(crate) use thinking::{Budget, Machine, Supervisor, Thinker, Thinking, USUAL_TIME, WHOLE};
pub(crate) use timer::{TimeControl, TimeLeft, TimeUsed, Timer, out_of_time};

use crate::game::Move;
use crate::record::Level;
use crate::syntax::Result;

/// A player that is asked for its moves. It is given only its seat's view.
trait Agent {
    /// A refusal means that the agent could not be asked, and is not to blame.
    fn choose(&mut self, view: &AgentView, timer: &Timer) -> Result<Choice>;
}

enum Choice {
    /// A legal move, and its time if the agent has been timed already.
    Move(Move, Option<Duration>),
    Forfeit(Forfeit),
    /// The agent was interrupted.
    None,
}

struct Computer<'a, 'm> {
    level: Level,
    thinking: &'a mut Thinking<'m>,
}

impl Agent for Computer<'_, '_> {
    fn choose(&mut self, view: &AgentView, timer: &Timer) -> Result<Choice> {
        let supervisor = self.thinking.machine.supervisor;
        let searches = self.level == Level::Hard;
        let mut _memory = None;
        if searches {
            _memory = supervisor.reserve(view.game.info().search_megabytes)?;
            self.thinking.time = timer.thinking_time();
        }
        let step = view.game.round().bot_move(self.level, self.thinking);
        let is_cut_short = searches && supervisor.is_abandoned();
        Ok(step.filter(|_| !is_cut_short).map_or(Choice::None, |step| Choice::Move(step, None)))
    }
}
