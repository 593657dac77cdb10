//! The players that the program moves for.

mod parallel;
pub(crate) mod programs;
mod referee;
mod thinking;

pub(crate) use parallel::run_next_few;
pub(crate) use referee::{Forfeit, Referee, Step};
pub use thinking::Clock;
pub(crate) use thinking::{Budget, Thinker, Thinking, USUAL_TIME, WHOLE};
