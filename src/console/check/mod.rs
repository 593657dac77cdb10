//! `recre check`: runs transcripts, scripts and Markdown pages on all cores, and reports on them in order.

mod diff;
mod exchange;
mod fences;
mod file;
mod find;
mod findings;
mod junit;
mod markdown;
mod pattern;
mod refusals;
mod report;
pub(super) mod sandbox;
mod script;
mod splice;
mod transcript;

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use file::Checked;
use find::Found;
use report::{Outcome, Reporter};

use super::cli::arguments::{CheckOptions, Flags};
use super::screen::Screen;
use super::{Status, parallel};
use crate::language::Header;
use crate::syntax::{Refusal, Result};
use crate::text::{Lang, phrase};

/// The settings and state shared by all the files of one run.
struct Job {
    accept: bool,
    lang: Lang,
    /// The header under which scripts run. A transcript has its own header.
    script_header: Header,
    /// `--bail` has met a failure, so nothing more will be reported.
    is_cancelled: AtomicBool,
}

impl Job {
    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

pub(super) fn run(options: &CheckOptions, flags: &Flags, screen: &mut Screen) -> Result<Status> {
    let files = find::files(&options.paths, options.takes_all)?;
    if let Some(path) = &options.junit {
        junit::may_write(path)?;
    }
    let script_header =
        Header { date: flags.date.or(Header::default().date), link: None, ..super::header(flags, 0) };
    let job = Job { accept: options.accept, lang: flags.lang, script_header, is_cancelled: false.into() };
    let mut reporter = Reporter { screen, options, flags };
    let mut outcomes: Vec<Outcome> = Vec::new();
    check_in_order(&files, &job, |checked| {
        // Files are rewritten here, and not by the workers, so that none is touched after `--bail` has stopped.
        let outcome = checked.conclude();
        reporter.file(&outcome);
        job.is_cancelled.store(flags.bail && outcome.status() != Status::Fine, Ordering::Relaxed);
        outcomes.push(outcome);
    });
    let skipped = &files[outcomes.len()..];
    reporter.summary(&outcomes, skipped.len());
    if let Some(path) = &options.junit {
        junit::write(path, &outcomes, skipped)?;
    }
    Ok(outcomes.iter().map(Outcome::status).fold(Status::Fine, Status::max))
}

/// Each core takes the next file as soon as it is free. `report` gets the results in the order of the files.
///
/// These are plain threads: the engines use rayon, whose waiting workers would start other files in mid-search.
fn check_in_order(files: &[Found], job: &Job, report: impl FnMut(Checked)) {
    let next = AtomicUsize::new(0);
    let take_file = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        files.get(index).filter(|_| !job.is_cancelled()).map(|found| (index, found))
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; parallel::cores().min(files.len())] {
            scope.spawn(move || {
                while let Some((index, found)) = take_file()
                    && sender.send((index as u64, file::check(found, job))).is_ok()
                {}
            });
        }
        parallel::in_order(results).take_while(|_| !job.is_cancelled()).for_each(report);
    });
}

/// Tests a file's extension, ignoring case. A name such as `.md` counts as having that extension.
fn has_extension(path: &Path, extension: &str) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let dot = name.iter().rposition(|&byte| byte == b'.');
    dot.is_some_and(|dot| name[dot + 1..].eq_ignore_ascii_case(extension.as_bytes()))
}

/// Adds the location to a header's error. The error for an unreadable file already names the file.
fn in_header(refusal: Refusal, place: &str) -> Refusal {
    if refusal.code() == "unreadable" { refusal } else { refusal.within(phrase!("{place}", "{place}")) }
}
