//! Checking a script, which passes if no line is refused.

use std::path::Path;

use super::Job;
use super::exchange::is_comment;
use super::findings::Findings;
use super::sandbox::{Sandbox, Sourced};
use crate::language::Script;
use crate::shell::{DryRun, Shell, after_quit};
use crate::syntax::{Result, refuse};
use crate::text::Text;

pub(super) fn check(mut lines: Script, path: &Path, job: &Job, findings: &mut Findings) -> Result<()> {
    let mut shell = Shell::from_header(&job.script_header);
    shell.set_folder(path.parent().map(Path::to_owned));
    let sourced = Sourced::default();
    let mut sandbox = Sandbox::for_script().reporting_to(&sourced);
    let mut host = DryRun::shown(&mut sandbox);
    let mut line = String::new();
    let mut out = Text::new();
    let mut has_command = false;
    let mut has_quit = false;
    while !job.is_cancelled() && lines.read(&mut line)? {
        let number = lines.number();
        if line.trim().is_empty() || is_comment(&line) {
            continue;
        }
        if has_quit {
            findings.never_reached(number);
            break;
        }
        out.clear();
        let reply = shell.run(&line, &mut host, &mut out);
        has_command |= reply.has_command;
        has_quit = reply.quit;
        findings.unexplained(shell.unexplained(number, || lines.place(), job.lang));
        for (place, failed) in sourced.take() {
            findings.fault_at(number, &place, &failed.error.unwrap_or_default());
        }
        match &reply.error {
            _ if reply.was_reported => {}
            Some(reason) => findings.fault(number, reason),
            None if reply.assertion_failed => findings.fault(number, after_quit(job.lang)),
            None => {}
        }
    }
    findings.unexplained(shell.last_unexplained(job.lang));
    if has_command {
        return Ok(());
    }
    let name = &findings.name;
    Err(refuse!(
        no_transcript,
        "« {name} » ne vérifie rien : il n'a aucune commande.",
        "“{name}” tests nothing: it has no command."
    ))
}
