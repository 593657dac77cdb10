//! The command line: its subcommands and flags, the completions and the man page.

pub(super) mod arguments;
pub(super) mod definition;
pub(super) mod manual;
pub(super) mod match_flags;

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

fn option(name: &'static str, value_name: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value_name).value_hint(ValueHint::Other)
}

fn switch(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

fn path_option(name: &'static str, value_name: &'static str, hint: ValueHint) -> Arg {
    option(name, value_name).value_parser(value_parser!(PathBuf)).value_hint(hint)
}

fn many<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Vec<T> {
    matches.get_many(id).into_iter().flatten().cloned().collect()
}
