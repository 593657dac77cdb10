//! The command line: its subcommands and flags, the completions and the man page.

pub(super) mod arguments;
pub(super) mod definition;
pub(super) mod manual;
pub(super) mod matches;
