//! Checking a script, which passes if no line is refused.

use std::path::Path;
use std::sync::mpsc;

use super::Job;
use super::exchange::is_comment;
use super::findings::{Findings, failed_assertion};
use super::sandbox::Sandbox;
use crate::language::Script;
use crate::shell::{DryRun, Shell};
use crate::syntax::{Refusal, refuse};
use crate::text::Text;

pub(super) fn check(
    mut lines: Script,
    path: &Path,
    job: &Job,
    findings: &mut Findings,
) -> Result<(), Refusal> {
    let mut shell = Shell::from_header(&job.script_header);
    shell.set_folder(path.parent().map(Path::to_owned));
    let (sender, sourced_refusals) = mpsc::channel();
    let mut sandbox = Sandbox::for_script(sender);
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
        findings.warn(shell.warnings(|| lines.place(), job.lang));
        for (place, reason) in sourced_refusals.try_iter() {
            findings.fault_at(number, &place, &reason);
        }
        match &reply.error {
            Some(reason) if !reply.was_reported => findings.fault(number, reason),
            None if reply.assertion_failed => findings.fault(number, &failed_assertion(None, job.lang)),
            _ => {}
        }
    }
    findings.warn(shell.last_warnings(job.lang));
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
