//! The program in a terminal: its arguments, the prompt, scripts and transcripts.

mod bench;
mod browser_folders;
mod check;
mod cli;
mod disk;
mod gomocup;
mod home;
mod host;
mod join;
mod parallel;
mod privacy;
mod programs;
mod recorder;
mod repl;
mod screen;
mod scripts;
mod serve;
mod signals;
mod spinner;
mod syncer;
mod terminal;
mod tournament;
mod window;
mod words;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use cli::arguments::{Call, EarlyExit, Flags, Source};
use cli::definition::Seed;
pub use gomocup::pbrain_main;
use repl::prompt;
use screen::Screen;

use crate::language::Header;
use crate::syntax::{Refusal, unwritable};
use crate::text::{Lang, printable};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    /// A script's line was refused, or a checked file fails.
    Refused = 1,
    /// The command line is invalid, or a file cannot be used.
    Unusable = 2,
    /// Ctrl-C has cut `match` short.
    Interrupted = 130,
}

/// Runs the `recre` program on a command line, its own name first.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let status = match cli::arguments::parse(&Vec::from_iter(arguments)) {
        Ok((call, flags)) => run(&call, &flags),
        Err(EarlyExit::Answer(text, lang)) => {
            let mut screen = Screen::new(Some(false));
            screen.send(text.trim_end());
            close(screen, Status::Fine, lang)
        }
        Err(EarlyExit::Wrong(reason)) => {
            Screen::new(Some(false)).warn(format_args!("recre: {reason}"));
            Status::Unusable
        }
    };
    ExitCode::from(status as u8)
}

fn run(call: &Call, flags: &Flags) -> Status {
    let mut screen = Screen::new(flags.colour);
    let is_interactive = || io::stdin().is_terminal() && io::stdout().is_terminal() && !flags.json;
    let outcome = match call {
        Call::Sit(opening) if is_interactive() => prompt::run(opening.as_deref(), flags, &mut screen),
        Call::Sit(opening) => scripts::run(opening.as_deref(), &[Source::Stdin], flags, &mut screen),
        Call::Run(sources) => scripts::run(None, sources, flags, &mut screen),
        Call::Check(options) => check::run(options, flags, &mut screen),
        Call::Serve(options) => serve::run(options, flags, &mut screen),
        Call::Join(options) => join::run(options, is_interactive(), flags, &mut screen),
        Call::Match(options) => tournament::run(options, flags, &mut screen),
        Call::Words { are_secrets } => Ok(words::run(*are_secrets, flags, &mut screen)),
        Call::Gomocup => gomocup::run(&mut screen),
        Call::Bench(names) => Ok(bench::run(names, flags, &mut screen)),
    };
    let status = outcome.unwrap_or_else(|refusal| complain(&mut screen, &refusal, flags.lang));
    let status = close(screen, status, flags.lang);
    programs::kill_all();
    syncer::finish();
    status
}

/// Flushes the output and returns the exit status, which reflects any failure to write.
fn close(mut screen: Screen, status: Status, lang: Lang) -> Status {
    screen.flush();
    match &screen.failure {
        // A reader that stops early, such as `head`, is not an error.
        Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let refusal = unwritable("stdout", error);
            complain(&mut screen, &refusal, lang)
        }
        _ => status,
    }
}

fn complain(screen: &mut Screen, refusal: &Refusal, lang: Lang) -> Status {
    screen.warn(format_args!("recre: {}", printable(&refusal.summary(lang))));
    Status::Unusable
}

fn header(flags: &Flags, default_seed: u64) -> Header {
    let seed = match flags.seed {
        None | Some(Seed::Key(_)) => default_seed,
        Some(Seed::Random) => random_seed(),
        Some(Seed::Fixed(seed)) => seed,
    };
    let link = std::env::var("RECRE_LINK_BASE").ok().filter(|base| !base.trim().is_empty());
    let link = link.map(|base| printable(base.trim()).replace(char::is_whitespace, "%20"));
    Header { date: flags.date, link, ..Header::new(seed, flags.lang) }
}

/// A random seed that is short enough to read out or type back.
fn random_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}
