//! What all games have in common: the traits that a game implements, and the match that is built on them.
//!
//! A [`Match`] is a series of [`Round`]s between some [`Seats`]. A seat plays a [`Move`], which gives
//! [`Events`]. Those, and the position, are rendered for a [`Viewer`].

mod code;
pub(crate) mod drawing;
mod entry;
mod field_type;
pub(crate) mod figures;
mod history;
mod info;
pub(crate) mod json;
mod matches;
mod mistakes;
pub(crate) mod options;
mod parallel;
pub(crate) mod programs;
mod ranking;
mod record;
mod referee;
mod review;
mod round;
mod scene;
mod seats;
mod shared;
mod side;
mod story;
mod study;
pub(crate) mod tallies;
mod thinking;
mod traits;
pub(crate) mod variations;
mod verdict;
mod workload;

pub(crate) use entry::Entry;
pub(crate) use field_type::{FieldType, ItemType, Shape};
pub(crate) use info::{Imported, Info, Shown, SoloStats, list_options};
pub(crate) use matches::{Deal, Match};
pub(crate) use mistakes::{BoardAnalysis, Fault, Judged, Mistake};
pub(crate) use options::NewMatch;
pub(crate) use parallel::run_next_few;
pub(crate) use ranking::{Measure, Ranked, Ranking, rounded};
pub(crate) use record::{Checkpoint, illegal_move};
pub(crate) use referee::Forfeit;
pub(crate) use referee::{Referee, Step};
pub(crate) use review::Review;
pub(crate) use round::{CoachCommand, Events, Move, Round};
pub(crate) use scene::{Scene, Viewer};
pub(crate) use seats::{Seats, is_same_person};
pub use side::Side;
pub(crate) use story::{Grade, Story, TurningPoint};
pub use thinking::Clock;
pub(crate) use thinking::USUAL_TIME;
pub(crate) use thinking::{Budget, Thinker, Thinking, WHOLE};
pub(crate) use traits::{
    Bots, Coach, Codec, Exporter, Game, Imagined, Input, Narrate, Notation, Played, Position, Racer, Render,
    Rules, Status,
};
pub(crate) use variations::Variations;
pub(crate) use verdict::Verdict;
pub(crate) use workload::{Work, Workload};
