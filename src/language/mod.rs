//! The command language: bytes become lines, a line becomes commands, a command is a list of words.
//!
//! Nothing here knows a game. Each game reads its own moves from the words.

mod fold;
mod lines;
mod refusal;
mod script;
mod verb;
mod words;

pub(crate) use fold::fold;
pub(crate) use lines::{LINE_LIMIT, Lines, read_text};
pub(crate) use refusal::{Refusal, nearest, refuse, unreadable, unwritable};
pub(crate) use script::{Header, Script};
pub(crate) use verb::{Group, Verb};
pub(crate) use words::{Command, Word, commands, span};
