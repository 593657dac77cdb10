//! Behaviour tests, in one binary so that they link once.

#[cfg(unix)]
mod autosave;
mod belote;
mod calls;
mod classique;
mod daily;
mod gomocup;
mod gomoku;
mod gomoku_engine;
mod keep;
mod morpion;
mod pictures;
#[cfg(unix)]
mod prompt;
mod server;
mod shell;
mod support;
mod sutom;
