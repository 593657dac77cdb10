//! What is known of a game before one is begun: its names, seats, options and pages.

use super::Workload;
use crate::record::Level;
use crate::syntax::Verb;
use crate::text::{Lang, Text};

pub(crate) struct Info {
    /// The game's name, then its aliases.
    pub names: &'static [&'static str],
    /// Who sits at each seat by default: a computer of that level, or a person.
    pub seats: &'static [Option<Level>],
    pub demo_level: Level,
    /// The options beyond those of every game. Share codes name one by its place, so a new one goes last.
    pub options: &'static [Setting],
    /// The commands that make a move.
    pub verbs: &'static [Verb],
    /// A move, to show a newcomer.
    pub example: &'static str,
    /// Whether any word is a move, so that the game cannot be guessed from one.
    pub plays_words: bool,
    /// For a game that asks for a name and offers its rules: the line that does so.
    pub greeting: Option<fn(&str, Lang) -> String>,
    pub shown: Shown,
    /// How long a terminal waits before a computer's move, in milliseconds.
    pub pace: u32,
    /// What a round is called, and a step of its review.
    pub nouns: fn(Lang) -> [&'static str; 2],
    /// One line for the menu.
    pub tagline: fn(Lang) -> &'static str,
    pub rules: fn(&mut Text),
    pub help: fn(&mut Text),
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub workloads: &'static [Workload],
}

impl Info {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }
}

/// When the position is shown before a computer's move. It always is before a person's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Always,
    InDemos,
    Never,
}

/// An option that a game takes.
pub(crate) struct Setting {
    /// The option's name, then its French aliases.
    pub names: &'static [&'static str],
    /// Values to offer, the first as an example. None for an option that is a bare word.
    pub values: &'static [&'static str],
}
