//! `check --junit FILE`: one test case a file.

use std::io;
use std::path::Path;
use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::find::Found;
use super::report::{Outcome, Verdict};
use crate::console::disk;
use crate::shell::starts_as_ours;
use crate::syntax::{Result, refuse, unwritable};
use crate::text::{is_space, printable};

const NAME: &str = "recre check";

/// Refuses a path that cannot be written, or that holds a file other than a JUnit report.
pub(super) fn may_write(path: &Path) -> Result<()> {
    let name = path.to_string_lossy();
    disk::may_write(path).map_err(|error| unwritable(&name, &error))?;
    let is_report = |start: &[u8]| {
        let start = String::from_utf8_lossy(start);
        start.contains("<testsuite")
            && ["<?xml", "<testsuite"].iter().any(|tag| start.trim_start_matches(is_space).starts_with(tag))
    };
    if !path.is_file() || starts_as_ours(disk::open(path), &is_report) {
        return Ok(());
    }
    Err(refuse!(
        file_exists,
        "« {name} » existe déjà et n'est pas un rapport JUnit : il n'a pas été écrasé.",
        "“{name}” exists and is not a JUnit report: it was not overwritten."
    ))
}

pub(super) fn write(path: &Path, outcomes: &[Outcome], skipped: &[Found]) -> Result<()> {
    let time = outcomes.iter().map(|outcome| outcome.time).sum();
    let left = |found: &Found| case(&found.path.to_string_lossy(), TestCaseStatus::skipped(), Duration::ZERO);
    let mut suite = TestSuite::new(NAME);
    suite
        .set_time(time)
        .add_test_cases(outcomes.iter().map(|outcome| case(&outcome.path, status(outcome), outcome.time)))
        .add_test_cases(skipped.iter().map(left));
    let now = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%S").to_string();
    suite.extra.insert("timestamp".into(), now.into());
    let mut report = Report::new(NAME);
    report.set_time(time).add_test_suite(suite);
    let xml = report.to_string().map_err(io::Error::other);
    let written = xml.and_then(|xml| disk::write(path, xml.as_bytes()));
    written.map_err(|error| unwritable(&path.to_string_lossy(), &error))
}

fn case(path: &str, status: TestCaseStatus, time: Duration) -> TestCase {
    // The crate would drop control characters, and keep some that XML forbids.
    let path = printable(path);
    let mut case = TestCase::new(&*path, status);
    case.set_classname("recre").set_time(time).extra.insert("file".into(), (&*path).into());
    case
}

fn status(outcome: &Outcome) -> TestCaseStatus {
    let (kind, name) = match &outcome.verdict {
        Verdict::Passed | Verdict::Rewritten => return TestCaseStatus::success(),
        Verdict::Failed => (NonSuccessKind::Failure, "failed"),
        Verdict::Unusable(refusal) => (NonSuccessKind::Error, refusal.code()),
    };
    let details = String::from_iter(outcome.details.as_str().lines().map(|line| printable(line) + "\n"));
    let mut status = TestCaseStatus::non_success(kind);
    status
        .set_type(name)
        .set_message(&*printable(outcome.error.as_deref().unwrap_or_default()))
        .set_description(details);
    status
}
