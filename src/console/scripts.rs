//! Running pipes, files and `-c` lines.

use std::io::{self, Cursor};
use std::ops::ControlFlow;
use std::path::Path;

use super::cli::arguments::{Flags, Source};
use super::cli::definition::definition;
use super::home::Home;
use super::screen::Screen;
use super::session::Session;
use super::{Status, disk};
use crate::games;
use crate::shell::Shell;
use crate::syntax::{Refusal, Script, nearest, unreadable};
use crate::text::{Lang, Text};

/// Runs the sources in one sitting. `opening` is the line that `recre play …` stands for.
pub(super) fn run(
    opening: Option<&str>,
    sources: &[Source],
    flags: &Flags,
    screen: &mut Screen,
) -> Result<Status, Refusal> {
    // A missing file is reported before anything runs.
    for source in sources {
        if let Source::File(path) = source {
            std::fs::metadata(path).map_err(|error| missing(path, &error))?;
        }
    }
    // A program that talks through pipes waits for the reply to the opening line before it sends one.
    let mut first = sources.first().filter(|_| opening.is_none()).map(open).transpose()?;
    let header = first.as_ref().and_then(Script::header).cloned().unwrap_or_else(|| super::header(flags, 0));
    let (mut shell, mut out) = (Shell::from_header(&header), Text::new());
    shell.set_store(Box::new(Home::find()), false);
    let mut session = Session::new(header, flags, screen)?;
    if let Some(reason) = opening.and_then(|line| session.exchange(&mut shell, line, true, &mut out).error) {
        session.screen.warn(format_args!("recre: {reason}"));
        return Ok(session.finish(&shell).max(Status::Unusable));
    }
    for source in sources {
        session.flush(shell.lang());
        let script = match first.take() {
            Some(script) => script,
            None => open(source)
                .inspect(|script| script.header().into_iter().for_each(|header| shell.obey(header)))?,
        };
        shell.set_folder(if let Source::File(path) = source {
            path.parent().map(Path::to_owned)
        } else {
            None
        });
        if feed(script, &mut shell, &mut session, &mut out)?.is_break() {
            break;
        }
    }
    Ok(session.finish(&shell))
}

fn feed(
    mut script: Script,
    shell: &mut Shell,
    session: &mut Session,
    out: &mut Text,
) -> Result<ControlFlow<()>, Refusal> {
    let mut line = String::new();
    while script.read(&mut line)? {
        let reply = session.exchange(shell, &line, true, out);
        if session.after(&reply, || script.place()).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        if script.is_dry() {
            session.flush(shell.lang());
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn open(source: &Source) -> Result<Script, Refusal> {
    match source {
        Source::Stdin => Script::open("stdin", Box::new(io::stdin())),
        Source::Lines(lines) => Script::open("-c", Box::new(Cursor::new(lines.clone()))),
        Source::File(path) => {
            Script::open(&path.to_string_lossy(), disk::open(path).map_err(|e| missing(path, &e))?)
        }
    }
}

/// What looks like a missing file may be a mistyped call, such as `recre morpion`.
fn missing(path: &Path, error: &io::Error) -> Refusal {
    let name = path.to_string_lossy();
    let refusal = unreadable(&name, error);
    let program = definition(Lang::En);
    let calls = program.get_subcommands().map(clap::Command::get_name);
    match (nearest(&name, games::names()), nearest(&name, calls)) {
        (Some(game), _) => refusal.suggest(&format!("recre play {game}")),
        (_, Some(call)) => refusal.suggest(&format!("recre {call}")),
        _ if name == "help" || name == "aide" => refusal.suggest("recre --help"),
        _ => refusal,
    }
}
