//! Morpion, five in a row, SUTOM and belote: their rules, and a shell that plays them from lines of text.
//!
//! ```
//! use recre::{Lang, NoHost, Shell, Text};
//!
//! let mut shell = Shell::new(42, Lang::Fr);
//! let mut out = Text::new();
//! let reply = shell.run("play morpion first=1; A1", &mut NoHost, &mut out);
//! assert_eq!(reply.error, None);
//! assert!(out.as_str().contains("Au tour de Joueur 2 (O)"));
//! assert_eq!(shell.state()["moves"][0], "A1");
//! ```
#![warn(missing_docs)]
// Without `cli` the code that only the console and the server call is still compiled.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod activity;
#[cfg(feature = "cli")]
mod console;
// The trainers use it too. It may change in any release.
#[doc(hidden)]
pub mod elo;
mod game;
mod games;
mod language;
mod protocol;
mod record;
mod shell;
mod storage;
mod syntax;
mod table;
mod text;
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use console::{main, pbrain_main};
pub use game::{Clock, Colour as Side};
pub use games::{belote, gomoku, morpion, sutom};
pub use shell::{Host, NoHost, Reply, Shell};
pub use text::{Lang, Piece, Role, Text};

/// The answers of `recre gomocup` to some lines, for `tests/fuzz`.
#[cfg(fuzzing)]
pub fn gomocup(lines: &str, clock: &dyn Clock) -> Vec<String> {
    let mut brain = protocol::gomocup::Brain::new(clock);
    let mut answers = Vec::new();
    for line in lines.lines() {
        if !brain.has_ended {
            brain.respond(line, &mut |answer| answers.push(answer.to_owned()));
        }
    }
    answers
}
