//! The output of `check`: each file's verdict, as text or as JSON, and the totals.

use std::time::Duration;

use serde::Serialize;

use crate::console::Status;
use crate::console::cli::arguments::{CheckOptions, Flags};
use crate::console::screen::Screen;
use crate::game::json::fields;
use crate::syntax::Refusal;
use crate::text::{Role, Text, printable, say};

/// The verdict of a file that took longer than this is flushed at once. Quicker verdicts are buffered.
const NOTICEABLE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Transcript,
    Script,
    Markdown,
}

pub(super) enum Verdict {
    Passed,
    Rewritten,
    Failed,
    /// The file cannot be read or rewritten, or is not a test.
    Unusable(Refusal),
}

pub(super) struct Outcome {
    pub path: String,
    /// None if the file is not a test.
    pub kind: Option<Kind>,
    pub verdict: Verdict,
    /// The line of the first failure.
    pub line: Option<usize>,
    /// The reason why the file does not pass.
    pub error: Option<String>,
    /// The diffs and the faults.
    pub details: Text,
    pub differs: bool,
    pub may_be_accepted: bool,
    pub time: Duration,
}

impl Outcome {
    pub fn status(&self) -> Status {
        match self.verdict {
            Verdict::Passed | Verdict::Rewritten => Status::Fine,
            Verdict::Failed => Status::Refused,
            Verdict::Unusable(_) => Status::Unusable,
        }
    }

    fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::Passed => "passed",
            Verdict::Rewritten => "rewritten",
            Verdict::Failed => "failed",
            Verdict::Unusable(_) => "unusable",
        }
    }
}

/// Fields may be added, and never removed.
#[derive(Serialize)]
struct JsonOutcome<'a> {
    path: &'a str,
    ok: bool,
    kind: Option<Kind>,
    verdict: &'a str,
    line: Option<usize>,
    error: Option<&'a str>,
    text: &'a str,
    /// This list is always empty, since anything doubtful is a failure.
    warnings: [&'a str; 0],
}

pub(super) struct Reporter<'a> {
    pub screen: &'a mut Screen,
    pub options: &'a CheckOptions,
    pub flags: &'a Flags,
}

impl Reporter<'_> {
    pub fn file(&mut self, outcome: &Outcome) {
        if let (Verdict::Unusable(_), Some(error)) = (&outcome.verdict, &outcome.error) {
            self.screen.warn(format_args!("recre: {error}"));
        }
        if self.flags.json {
            return self.screen.send(serde_json::Value::from(fields(JsonOutcome {
                path: &outcome.path,
                ok: outcome.status() == Status::Fine,
                kind: outcome.kind,
                verdict: outcome.verdict_name(),
                line: outcome.line,
                error: outcome.error.as_deref(),
                text: outcome.details.as_str(),
                warnings: [],
            })));
        }
        let lang = self.flags.lang;
        let (role, word) = match outcome.verdict {
            Verdict::Passed if !self.options.is_quiet => (Role::Success, "ok"),
            Verdict::Passed | Verdict::Unusable(_) => return,
            Verdict::Rewritten => (Role::Strong, lang.pick("réécrit", "rewritten")),
            Verdict::Failed if outcome.differs => (Role::Error, lang.pick("DIFFÉRENT", "DIFFERENT")),
            Verdict::Failed => (Role::Error, lang.pick("ÉCHEC", "FAILED")),
        };
        let mut out = Text::new();
        out.paint(role, word).spaces(1).line(Role::Plain, &printable(&outcome.path));
        self.screen.print(&out);
        self.screen.print(&outcome.details);
        if outcome.time > NOTICEABLE {
            self.screen.flush();
        }
    }

    pub fn summary(&mut self, outcomes: &[Outcome], skipped: usize) {
        let has_news = outcomes.iter().any(|outcome| !matches!(outcome.verdict, Verdict::Passed));
        if self.flags.json || (self.options.is_quiet && !has_news) {
            return;
        }
        let count = |is_script: bool, verdict: &str| {
            let is_counted =
                |it: &&Outcome| (it.kind == Some(Kind::Script)) == is_script && it.verdict_name() == verdict;
            outcomes.iter().filter(is_counted).count()
        };
        let [same, different, rewritten, unusable] =
            ["passed", "failed", "rewritten", "unusable"].map(|it| count(false, it));
        let [passed, failed] = ["passed", "failed"].map(|it| count(true, it));
        let lang = self.flags.lang;
        let mut out = Text::for_locale(lang);
        if same + different + rewritten > 0 || passed + failed == 0 {
            say!(
                out,
                "Identiques : {same}. Différentes : {different}. Réécrites : {rewritten}.",
                "Matching: {same}. Different: {different}. Rewritten: {rewritten}."
            );
        }
        if passed + failed > 0 {
            say!(
                out,
                "Scripts réussis : {passed}. En échec : {failed}.",
                "Scripts passed: {passed}. Failed: {failed}."
            );
        }
        if unusable > 0 {
            say!(out, "Fichiers inutilisables : {unusable}.", "Unusable files: {unusable}.");
        }
        if skipped > 0 {
            say!(out, "Fichiers laissés par « --bail » : {skipped}.", "Files left by “--bail”: {skipped}.");
        }
        if !self.options.accept && outcomes.iter().any(|outcome| outcome.may_be_accepted) {
            say!(
                out,
                "Si le changement est voulu, ajoutez « --accept ».",
                "If the change is intended, add “--accept”."
            );
        }
        self.screen.print(&out);
    }
}
