//! The differences and faults found by running one file.

use std::path::Path;

use super::diff;
use super::splice::Edit;
use crate::shell::Unexplained;
use crate::text::{Lang, Role, Text, clip, printable, say, tr};

/// The most replies that differ, and the most faults, that are shown for a file.
const SHOWN: usize = 100;

pub(super) struct Findings {
    /// The file's path, fit to print.
    pub name: String,
    /// The diffs and the faults, in the order of the file.
    details: Text,
    /// The line and the cause of the first failure.
    pub first: Option<(usize, String)>,
    /// The number of replies that differ, which `--accept` may rewrite.
    differences: usize,
    /// The number of failures that `--accept` cannot fix.
    faults: usize,
    /// A reason not to rewrite the file. It does not by itself make the file fail.
    obstacle: Option<String>,
    /// Whether every difference so far is one that an editor could have made.
    is_cosmetic: bool,
    /// The edits that `--accept` would make, in the order of the file. None without that flag.
    pub edits: Option<Vec<Edit>>,
}

impl Findings {
    pub fn new(path: &Path, lang: Lang, keeps_edits: bool) -> Self {
        Self {
            name: printable(&path.to_string_lossy()).into_owned(),
            details: Text::for_locale(lang),
            first: None,
            differences: 0,
            faults: 0,
            obstacle: None,
            is_cosmetic: true,
            edits: keeps_edits.then(Vec::new),
        }
    }

    pub fn lang(&self) -> Lang {
        self.details.lang()
    }

    pub fn has_passed(&self) -> bool {
        self.first.is_none()
    }

    pub fn differs(&self) -> bool {
        self.differences > 0
    }

    pub fn may_be_accepted(&self) -> bool {
        self.differs() && self.faults == 0 && self.obstacle.is_none()
    }

    /// Records that the reply to `typed`, at line `number` of the file, differs from the reply written below it.
    pub fn difference(&mut self, number: usize, typed: &str, expected: &[&str], actual: &[&str]) {
        self.differences += 1;
        if self.differences > SHOWN {
            return;
        }
        let typed = clip(&printable(typed.trim()), 50);
        let reason = tr!(self.lang(), "la réponse à « {typed} » diffère.", "the reply to “{typed}” differs.");
        self.first.get_or_insert((number, reason));
        self.is_cosmetic &= diff::is_cosmetic(expected, actual);
        diff::show(number + 1, &typed, expected, actual, &mut self.details);
    }

    pub fn fault(&mut self, number: usize, reason: &str) {
        self.fault_at(number, &format!("{}:{number}", self.name), reason);
    }

    /// Records a fault at `place`, which may be in a file that line `number` sources.
    pub fn fault_at(&mut self, number: usize, place: &str, reason: &str) {
        self.faults += 1;
        self.first.get_or_insert_with(|| (number, reason.to_owned()));
        if self.faults <= SHOWN {
            self.details.line(Role::Error, &format!("{place}: {reason}"));
        }
    }

    pub fn never_reached(&mut self, number: usize) {
        let reason = self.lang().pick(
            "cette ligne n'est jamais exécutée : elle vient après « quit ».",
            "this line is never run: it comes after “quit”.",
        );
        self.fault(number, reason);
    }

    pub fn forbid_rewriting(&mut self, number: usize, reason: &str) {
        self.obstacle.get_or_insert_with(|| format!("{}:{number}: {reason}", self.name));
    }

    pub fn unexplained(&mut self, typos: Vec<Unexplained>) {
        for typo in typos {
            self.fault_at(typo.number, &typo.place, &typo.reason);
        }
    }

    /// The full text of the failure report.
    pub fn into_details(self) -> Text {
        let Self { details: mut out, differences, faults, obstacle, is_cosmetic, .. } = self;
        let hidden = differences.saturating_sub(SHOWN) + faults.saturating_sub(SHOWN);
        if hidden > 0 {
            say!(out, "Échecs non montrés : {hidden}.", "Failures not shown: {hidden}.");
        }
        if differences == 0 {
            return out;
        }
        if is_cosmetic {
            say!(
                out,
                "Seuls les espaces, la casse ou la forme des accents diffèrent : un éditeur a pu les changer.",
                "Only spaces, case or the form of accents differ: an editor may have changed them."
            );
        }
        if let Some(obstacle) = &obstacle {
            out.line(Role::Error, obstacle);
        }
        if faults > 0 || obstacle.is_some() {
            say!(
                out,
                "« --accept » ne réécrit donc pas ce fichier.",
                "So “--accept” does not rewrite this file."
            );
        }
        out
    }
}
