//! Behaviour tests, in one binary so that they link once.

mod belote;
mod calls;
mod gomoku;
mod morpion;
#[cfg(unix)]
mod prompt;
mod shell;
mod support;
mod sutom;
