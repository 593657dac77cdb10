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

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use file::Checked;
use find::Found;
use report::{Outcome, Reporter};

use super::Status;
use super::cli::arguments::{Checking, Flags};
use super::screen::Screen;
use crate::language::Header;
use crate::syntax::Refusal;
use crate::text::Lang;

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

pub(super) fn run(options: &Checking, flags: &Flags, screen: &mut Screen) -> Result<Status, Refusal> {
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
fn check_in_order(files: &[Found], job: &Job, mut report: impl FnMut(Checked)) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let next = AtomicUsize::new(0);
    let take_file = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        files.get(index).filter(|_| !job.is_cancelled()).map(|found| (index, found))
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; cores.min(files.len())] {
            scope.spawn(move || {
                while let Some((index, found)) = take_file()
                    && sender.send((index, file::check(found, job))).is_ok()
                {}
            });
        }
        let mut waiting = BTreeMap::new();
        let mut reported = 0;
        for (index, checked) in results {
            waiting.insert(index, checked);
            while let Some(checked) = waiting.remove(&reported).filter(|_| !job.is_cancelled()) {
                report(checked);
                reported += 1;
            }
        }
    });
}
