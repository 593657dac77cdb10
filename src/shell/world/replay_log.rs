//! The log from which a transcript learns what came from the data folder, and which lines cannot repeat.
//!
//! It also covers the commands under `!`, since their refusals are part of the transcript.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::dry_run::normalised;
use crate::game::Match;
use crate::language::{Request, Taken};
use crate::shell::interpreter::NegatedTypos;
use crate::storage::saves::{LoadError, parse_match, save_text};
use crate::text::{Lang, clip, joined, printable, tr};

/// The most lines that a warning lists.
const LISTED: usize = 12;
/// Past this many bytes, the saves that one line takes are no longer kept for the header.
const TAKEN_A_LINE: usize = 1 << 20;

/// A way in which a sitting has depended on the files around it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FileUse {
    /// `sought` is where a replay will look, from the transcript's folder.
    Read { sought: PathBuf, found: PathBuf },
    /// The file was to be written, which needs its folder.
    Written(PathBuf),
}

#[derive(Default)]
pub(in crate::shell) struct ReplayLog {
    /// How many lines have been run.
    lines: usize,
    /// The lines whose replies may differ when they are run again.
    unrepeatable: Vec<usize>,
    /// The first lines whose replies a later release may change, each with its start.
    changeable: Vec<(usize, String)>,
    /// The first lines with an assertion that has failed.
    failed: BTreeSet<usize>,
    pub negated_typos: NegatedTypos,
    /// The first line to use each file.
    files: BTreeMap<FileUse, usize>,
    /// The files that the sitting found there before it, and those that it has written.
    read: BTreeSet<PathBuf>,
    written: BTreeSet<PathBuf>,
    /// The lines that read a file which the sitting has since replaced.
    overwritten: BTreeSet<usize>,
    /// The first day whose round was asked for.
    first_day: Option<i32>,
    /// How many requests of each kind the data folder has had.
    requests: BTreeMap<Request, usize>,
    /// The answers that a transcript's header gives to those requests, by number.
    given: Taken,
    /// The answers that the data folder gave, for a transcript's header.
    taken: Taken,
    taken_bytes: usize,
}

impl ReplayLog {
    pub fn begin_line(&mut self) {
        self.lines += 1;
    }

    pub fn forget_line(&mut self) {
        self.lines -= 1;
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    /// An assertion of that line has failed, so a transcript will not pass.
    pub fn will_fail(&mut self, line: usize) {
        if self.failed.len() <= LISTED {
            self.failed.insert(line);
        }
    }

    pub fn close_negated_typo(&mut self) {
        if let Some(line) = self.negated_typos.open_line() {
            self.will_fail(line);
            self.negated_typos.close();
        }
    }

    pub fn end_line(&mut self, line: &str) {
        if let Some((number, start)) = self.changeable.last_mut()
            && *number == self.lines
        {
            *start = clip(&printable(line.trim()), 24);
        }
    }

    /// The line's reply comes from `@hard`, the coach or the help.
    pub fn may_change(&mut self) {
        let is_new = self.changeable.last().is_none_or(|(number, _)| *number != self.lines);
        if is_new && self.changeable.len() <= LISTED {
            self.changeable.push((self.lines, String::new()));
        }
    }

    pub(super) fn note_read(&mut self, sought: &Path, found: &Path) {
        // A replay writes it again, in memory.
        if !self.written.contains(&normalised(found)) {
            self.read.insert(normalised(found));
            self.note_use(FileUse::Read { sought: sought.to_owned(), found: found.to_owned() });
        }
    }

    pub(super) fn note_destination(&mut self, path: &Path) {
        self.note_use(FileUse::Written(path.to_owned()));
    }

    fn note_use(&mut self, file: FileUse) {
        self.files.entry(file).or_insert(self.lines);
    }

    /// If an earlier line has read the file, a replay of that line will find the new one.
    pub(super) fn note_written(&mut self, path: &Path) {
        if self.read.remove(&normalised(path)) {
            let is_reader = |(file, _): &(&FileUse, _)| matches!(file, FileUse::Read { found, .. } if normalised(found) == normalised(path));
            self.overwritten.extend(self.files.iter().filter(is_reader).map(|(_, line)| line));
        }
        self.written.insert(normalised(path));
    }

    pub(super) fn will_not_repeat(&mut self) {
        self.note_unrepeatable(self.lines);
    }

    /// Notes that the sitting has changed after so many more lines, in a way that its transcript does not tell.
    pub fn note_gap(&mut self, lines: usize) {
        self.note_unrepeatable(self.lines + lines);
    }

    fn note_unrepeatable(&mut self, line: usize) {
        if self.unrepeatable.last() != Some(&line) {
            self.unrepeatable.push(line);
        }
    }

    /// Notes a day that came from the host's calendar. A header holds only one date, so a second cannot repeat.
    pub(super) fn note_day(&mut self, day: i32) {
        if *self.first_day.get_or_insert(day) != day {
            self.will_not_repeat();
        }
    }

    /// Takes in the saves of a header that starts to apply now.
    pub fn expect(&mut self, saves: &Taken) {
        let renumbered = |(&(request, number), save): (&(Request, usize), &String)| {
            ((request, number.saturating_add(self.count(request))), save.clone())
        };
        self.given = saves.iter().map(renumbered).collect();
    }

    fn count(&self, request: Request) -> usize {
        self.requests.get(&request).copied().unwrap_or(0)
    }

    /// Counts a request to the data folder, and gives the header's answer to it if there is one.
    pub(super) fn request(&mut self, request: Request) -> Option<Result<Match, LoadError>> {
        *self.requests.entry(request).or_default() += 1;
        self.given.remove(&(request, self.count(request))).map(|save| parse_match(&save))
    }

    /// Notes the data folder's answer to the last request of that kind.
    pub(super) fn note_taken(&mut self, request: Request, game: &Match) {
        if self.taken_bytes > TAKEN_A_LINE {
            return self.will_not_repeat();
        }
        let save = save_text(game);
        self.taken_bytes += save.len();
        self.taken.insert((request, self.count(request)), save);
    }

    pub fn take_saves(&mut self) -> Option<Taken> {
        (std::mem::take(&mut self.taken_bytes) > 0).then(|| std::mem::take(&mut self.taken))
    }

    /// Names the lines that depend on the clock or on the data folder.
    pub fn warning(&self, lang: Lang) -> Option<String> {
        let lines = listed(&self.unrepeatable)?;
        Some(tr!(
            lang,
            "Attention : la réponse à ces lignes tapées dépend de l'horloge ou de vos données, et peut changer : {lines}",
            "Note: the reply to these typed lines depends on the clock or on your data, and may change: {lines}"
        ))
    }

    /// All that a transcript's author should know. `repeats` says whether a replay will find a file as it was.
    pub fn warnings(&self, lang: Lang, repeats: &dyn Fn(&FileUse) -> bool) -> Vec<String> {
        let mut lines = self.overwritten.clone();
        lines.extend(self.files.iter().filter(|(file, _)| !repeats(file)).map(|(_, line)| line));
        let files = listed(lines).map(|lines| {
            tr!(
                lang,
                "Attention : « recre check » cherche les fichiers à côté de la transcription, et ne retrouvera pas \
                 tels quels ceux de ces lignes tapées : {lines}",
                "Note: “recre check” looks for files beside the transcript, and will not find those of these typed \
                 lines as they were: {lines}"
            )
        });
        let changes = listed(self.changeable.iter().map(|(number, start)| format!("{number} ({start})"))).map(|lines| {
            tr!(
                lang,
                "Une prochaine version de recre peut répondre autrement à ces lignes tapées, où parlent @hard, les \
                 conseils ou l'aide : {lines}",
                "A later release of recre may reply otherwise to these typed lines, where @hard, the coach or the \
                 help speak: {lines}"
            )
        });
        let mut failed = self.failed.clone();
        failed.extend(self.negated_typos.open_line());
        let failures = listed(failed).map(|lines| {
            tr!(
                lang,
                "Attention : cette transcription ne passera pas « recre check », car un « expect » ou un « ! » échoue \
                 à ces lignes tapées : {lines}",
                "Note: this transcript will not pass “recre check”, since an “expect” or a “!” fails on these typed \
                 lines: {lines}"
            )
        });
        [failures, self.warning(lang), files, changes].into_iter().flatten().collect()
    }
}

/// None if there is nothing to list.
fn listed(lines: impl IntoIterator<Item = impl std::fmt::Display>) -> Option<String> {
    let mut lines = lines.into_iter();
    let first = joined(lines.by_ref().take(LISTED), ", ");
    let more = if lines.next().is_some() { "…" } else { "" };
    (!first.is_empty()).then(|| first + more)
}
