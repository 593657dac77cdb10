//! The building blocks of the command language and the games' notations: lines, tokens, parsers and refusals.
//!
//! Nothing here knows a game or a command.

mod codes;
mod error_messages;
mod fold;
mod lexer;
mod lines;
pub(crate) mod options;
pub(crate) mod parser;
mod refusal;
pub(crate) mod rows;
mod token;
mod variables;
mod verb;

pub(crate) use codes::CODES;
pub(crate) use error_messages::{unreadable, unwritable};
pub(crate) use fold::fold;
pub(crate) use lexer::{Form, Statement, Statements, quote, statements, with_quote_closed};
#[cfg(test)]
pub(crate) use lines::tests::{in_pieces, then_silent};
pub(crate) use lines::{LINE_LIMIT, Lines, read_log, read_text, read_whole};
pub(crate) use refusal::{Refusal, Result, nearest, refuse};
pub(crate) use token::{Token, Tokens, span};
pub(crate) use variables::{Variables, expand, is_name};
pub(crate) use verb::{Candidates, Param, Verb};
