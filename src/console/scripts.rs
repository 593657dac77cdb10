//! Running pipes, files and `-c` lines.

use std::io::{self, Cursor};
use std::ops::ControlFlow;
use std::path::Path;

use super::cli::arguments::{Flags, Source};
use super::cli::definition::definition;
use super::home::Home;
use super::host::{ConsoleHost, Echo};
use super::screen::Screen;
use super::{Status, disk};
use crate::games;
use crate::language::Script;
use crate::shell::Shell;
use crate::storage::User;
use crate::syntax::{Refusal, Result, nearest, unreadable};
use crate::text::{Lang, Text};

/// Runs the sources in one sitting. `opening` is the line that `recre play …` stands for.
pub(super) fn run(
    opening: Option<&str>,
    sources: &[Source],
    flags: &Flags,
    screen: &mut Screen,
) -> Result<Status> {
    // A missing file is reported before anything runs.
    for source in sources {
        if let Source::File(path) = source {
            std::fs::metadata(path).map_err(|error| missing(path, &error))?;
        }
    }
    // A program that talks through pipes waits for the reply to the opening line before it sends one.
    let mut first = match (sources.first(), opening) {
        (Some(source), None) => Some(open(source, flags)?),
        _ => None,
    };
    let header = first.as_ref().and_then(Script::header).cloned().unwrap_or_else(|| super::header(flags, 0));
    let mut shell = Shell::with_store(&header, Box::new(Home::find()), User::Script);
    let mut host = ConsoleHost::new(header, flags, screen)?;
    let mut out = Text::new();
    if let Some(reason) = opening.and_then(|line| host.exchange(&mut shell, line, Echo::Show, &mut out).error)
    {
        host.screen.warn(format_args!("recre: {reason}"));
        return Ok(host.finish(&shell).max(Status::Unusable));
    }
    for source in sources {
        host.flush(shell.lang());
        let script = match first.take() {
            Some(script) => script,
            None => {
                let script = open(source, flags)?;
                if let Some(header) = script.header() {
                    shell.obey(header);
                }
                script
            }
        };
        shell.set_folder(match source {
            Source::File(path) => path.parent().map(Path::to_owned),
            Source::Stdin | Source::Lines(_) => None,
        });
        if feed(script, &mut shell, &mut host, &mut out)?.is_break() {
            break;
        }
    }
    // If the output is closed, the line that explains a `!` may not have been read.
    if host.screen.failure.is_none() {
        for typo in shell.last_unexplained(shell.lang()) {
            host.report(&typo.place, &typo.reason);
        }
    }
    Ok(host.finish(&shell))
}

fn feed(
    mut script: Script,
    shell: &mut Shell,
    host: &mut ConsoleHost,
    out: &mut Text,
) -> Result<ControlFlow<()>> {
    let mut line = String::new();
    while script.read(&mut line)? {
        let reply = host.exchange(shell, &line, Echo::Show, out);
        if host.after(shell, &reply, &script).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        if script.may_block() {
            host.flush(shell.lang());
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn open(source: &Source, flags: &Flags) -> Result<Script> {
    match source {
        Source::Stdin => Script::piped(Box::new(io::stdin()), flags.json),
        Source::Lines(lines) => Script::open("-c", Box::new(Cursor::new(lines.clone()))),
        Source::File(path) => {
            Script::open(&path.to_string_lossy(), disk::open(path).map_err(|e| missing(path, &e))?)
        }
    }
}

/// The error for an unreadable script. Its name may be a mistyped subcommand, as in `recre morpion`.
fn missing(path: &Path, error: &io::Error) -> Refusal {
    let name = path.to_string_lossy();
    let refusal = unreadable(&name, error);
    let program = definition(Lang::En);
    let calls = program.get_subcommands().map(clap::Command::get_name);
    let meant = match (nearest(&name, games::names()), nearest(&name, calls)) {
        (Some(game), _) => format!("recre play {game}"),
        (_, Some(call)) => format!("recre {call}"),
        _ if name == "help" || name == "aide" => "recre --help".to_owned(),
        _ => return refusal,
    };
    refusal.did_you_mean(&meant)
}
