//! The command language: the parsing of statements, completion at the prompt, and script files.
//!
//! The grammar is at the top of `parser.rs`.

pub(crate) mod arguments;
pub(crate) mod claims;
mod column_titles;
mod command;
pub(crate) mod complete;
mod context;
mod header;
pub(crate) mod library;
pub(crate) mod loops;
mod move_list;
mod parser;
pub(crate) mod preview;
mod respell;
mod script;
pub(crate) mod seating;
mod shortcuts;
pub(crate) mod studying;
#[cfg(test)]
mod tests;
mod unknown;

pub(crate) use command::{Command, Group, verb_named, verbs};
pub(crate) use context::{Context, FollowUp, Question};
pub(crate) use header::{Header, Request, Taken};
pub(crate) use move_list::{ListedMove, check_row};
pub(crate) use parser::parse;
pub(crate) use respell::respell;
pub(crate) use script::Script;
pub(crate) use shortcuts::RESUME;
