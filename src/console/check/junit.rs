//! `check --junit FILE`: one test case a file, in the form that both Ant's schema and Jenkins's accept.

use std::fmt::{self, Write as _};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::report::{Outcome, Verdict};
use crate::console::disk;
use crate::shell::starts_as_ours;
use crate::syntax::{Refusal, refuse, unwritable};
use crate::text::escape_xml;

/// Refuses a place where the report cannot go, or where it would replace something else.
pub(super) fn may_write(path: &Path) -> Result<(), Refusal> {
    let name = path.to_string_lossy();
    disk::may_write(path).map_err(|error| unwritable(&name, &error))?;
    let is_report = |start: &[u8]| String::from_utf8_lossy(start).contains("<testsuite");
    if !path.is_file() || starts_as_ours(disk::open(path), is_report) {
        return Ok(());
    }
    Err(refuse!(
        file_exists,
        "« {name} » existe déjà et n'est pas un rapport JUnit : il n'a pas été écrasé.",
        "“{name}” exists and is not a JUnit report: it was not overwritten."
    ))
}

pub(super) fn write(path: &Path, outcomes: &[Outcome], skipped: &[PathBuf]) -> Result<(), Refusal> {
    let mut xml = String::new();
    // Writing to a string cannot fail.
    let _ = write_suite(&mut xml, outcomes, skipped);
    let written = disk::replace(path, |file| file.write_all(xml.as_bytes()));
    written.map(drop).map_err(|error| unwritable(&path.to_string_lossy(), &error))
}

fn write_suite(xml: &mut String, outcomes: &[Outcome], skipped: &[PathBuf]) -> fmt::Result {
    let count =
        |is_counted: fn(&Verdict) -> bool| outcomes.iter().filter(|it| is_counted(&it.verdict)).count();
    writeln!(xml, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        xml,
        r#"<testsuite name="recre check" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3}" timestamp="{}" hostname="localhost">"#,
        outcomes.len() + skipped.len(),
        count(|verdict| matches!(verdict, Verdict::Failed)),
        count(|verdict| matches!(verdict, Verdict::Unusable(_))),
        skipped.len(),
        outcomes.iter().map(|outcome| outcome.time).sum::<Duration>().as_secs_f64(),
        jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%S"),
    )?;
    writeln!(xml, "  <properties/>")?;
    for outcome in outcomes {
        let message = attribute(outcome.error.as_deref().unwrap_or_default());
        let content = match &outcome.verdict {
            Verdict::Passed | Verdict::Rewritten => String::new(),
            Verdict::Failed => {
                let details = lines(outcome.details.as_str().lines());
                format!(r#"<failure type="failed" message="{message}">{details}</failure>"#)
            }
            Verdict::Unusable(refusal) => {
                format!(r#"<error type="{}" message="{message}"/>"#, refusal.code())
            }
        };
        write_case(xml, &outcome.path, outcome.time, &content)?;
    }
    for path in skipped {
        write_case(xml, &path.to_string_lossy(), Duration::ZERO, "<skipped/>")?;
    }
    let warnings = lines(outcomes.iter().flat_map(|outcome| &outcome.warnings).map(String::as_str));
    writeln!(xml, "  <system-out/>\n  <system-err>{warnings}</system-err>\n</testsuite>")
}

fn write_case(xml: &mut String, path: &str, time: Duration, content: &str) -> fmt::Result {
    let name = attribute(path);
    let seconds = time.as_secs_f64();
    writeln!(xml, r#"  <testcase classname="recre" name="{name}" time="{seconds:.3}">{content}</testcase>"#)
}

fn attribute(value: &str) -> String {
    escape_xml(value).replace('"', "&quot;")
}

fn lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| escape_xml(line) + "\n").collect()
}
