//! What every game has in common.

mod code;
pub(crate) mod codec;
pub(crate) mod drawing;
mod history;
mod info;
mod matches;
mod mistakes;
mod options;
mod playing;
mod review;
mod seats;
mod side;
mod state;
mod thinking;
mod traits;
mod verdict;
mod workload;

pub(crate) use codec::Codec;
pub(crate) use history::Progress;
pub(crate) use info::{Info, Setting, Shown};
pub(crate) use matches::{Entry, Match, Started};
pub(crate) use mistakes::{Fault, Mistake};
pub(crate) use options::{COMMON_OPTIONS, NewMatch, Settings};
pub(crate) use review::Pictured;
pub(crate) use seats::Seats;
pub use side::Side;
pub(crate) use state::{State, fields, spelled};
pub use thinking::Clock;
pub(crate) use thinking::{Budget, Thinking, WHOLE};
pub(crate) use traits::{Game, Scene};
pub(crate) use verdict::Verdict;
pub(crate) use workload::{Work, Workload};
