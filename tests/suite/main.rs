//! Behaviour tests, in one binary so that they link once.

#[cfg(unix)]
mod autosave;
mod belote;
#[cfg(unix)]
mod bots;
mod calls;
mod check;
mod classique;
mod daily;
mod exchange;
mod expect;
mod fairness;
mod family;
mod forms;
mod gomocup;
mod gomoku;
mod gomoku_engine;
#[cfg(unix)]
mod join;
mod keep;
mod language;
#[cfg(unix)]
mod limits;
mod loops;
#[cfg(unix)]
mod manual;
mod morpion;
mod move_files;
mod mutations;
mod pictures;
#[cfg(unix)]
mod prompt;
#[cfg(unix)]
mod recording;
mod server;
mod shell;
mod snapshots;
mod soak;
mod story;
mod study;
mod support;
mod sutom;
mod tables;
mod tournaments;
mod verdicts;
