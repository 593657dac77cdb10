//! The layer that all games share: the traits that a game implements, and the match that is built on them.
//!
//! A [`Match`] is a series of [`Round`]s between some [`Seats`]. A seat plays a [`Move`], which a person types or
//! the [`Referee`] gets from a computer. Its events and the position are then rendered for a [`Viewer`].

mod agents;
mod coach;
mod colour;
mod definition;
mod display;
mod formats;
mod matches;
mod rating;
mod setup;
pub(crate) mod statistics;
mod study;

pub use agents::Clock;
pub(crate) use agents::*;
pub(crate) use coach::*;
pub use colour::Colour;
pub(crate) use colour::Colours;
pub(crate) use definition::*;
pub(crate) use display::*;
pub(crate) use formats::*;
pub(crate) use matches::*;
pub(crate) use rating::Rating;
pub(crate) use setup::{BoardStart, Impossible, Setup, setup_option};
pub(crate) use study::*;

pub(crate) use crate::record::{Seat, Team};
