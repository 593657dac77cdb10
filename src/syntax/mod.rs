//! The command language: bytes become lines, a line becomes commands, a command is a list of words.
//!
//! Nothing here knows a game. Each game reads its own moves from the words.

mod causes;
mod fold;
mod lexer;
mod lines;
mod refusal;
mod script;
mod token;
mod verb;

pub(crate) use causes::{unreadable, unwritable};
pub(crate) use fold::fold;
pub(crate) use lexer::{Command, commands};
pub(crate) use lines::{LINE_LIMIT, Lines, read_text};
pub(crate) use refusal::{Refusal, nearest, refuse};
pub(crate) use script::{Header, Script};
pub(crate) use token::{Token, span};
pub(crate) use verb::{Group, Verb};
