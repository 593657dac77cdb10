//! What a transcript must know to repeat a sitting: what came from the data folder, and what cannot repeat.
//!
//! It also covers the commands under `!`, since their refusals are part of the transcript.

use std::collections::BTreeMap;

use crate::game::Match;
use crate::storage::saves::{LoadError, parse_match, save_text};
use crate::text::{Lang, joined, tr};

#[derive(Default)]
pub(super) struct ReplayLog {
    /// How many lines have been run.
    lines: usize,
    /// The lines whose replies may differ when they are run again.
    unrepeatable: Vec<usize>,
    /// The first day whose round was asked for.
    first_day: Option<i32>,
    /// How many times a save, a match to resume or the round of the day has been asked of the data folder.
    requests: usize,
    /// The answers that a transcript's header gives to those requests, by number.
    given: BTreeMap<usize, String>,
    /// The answers that the data folder gave, for a transcript's header.
    taken: BTreeMap<usize, String>,
}

impl ReplayLog {
    pub fn begin_line(&mut self) {
        self.lines += 1;
    }

    pub fn will_not_repeat(&mut self) {
        if self.unrepeatable.last() != Some(&self.lines) {
            self.unrepeatable.push(self.lines);
        }
    }

    #[cfg(feature = "cli")]
    pub fn next_line_will_not_repeat(&mut self) {
        self.unrepeatable.push(self.lines + 1);
    }

    /// Notes a day that came from the host's calendar. A header holds only one date, so a second cannot repeat.
    pub fn note_day(&mut self, day: i32) {
        if *self.first_day.get_or_insert(day) != day {
            self.will_not_repeat();
        }
    }

    /// Takes in the saves of a header that starts to apply now.
    pub fn expect(&mut self, saves: &BTreeMap<usize, String>) {
        self.given =
            saves.iter().map(|(number, save)| (number.saturating_add(self.requests), save.clone())).collect();
    }

    /// Counts a request to the data folder, and gives the header's answer to it if there is one.
    pub fn request(&mut self) -> Option<Result<Match, LoadError>> {
        self.requests += 1;
        self.given.remove(&self.requests).map(|save| parse_match(&save))
    }

    /// Notes the data folder's answer to the last request.
    pub fn note_taken(&mut self, game: &Match) {
        self.taken.insert(self.requests, save_text(game));
    }

    pub fn take_saves(&mut self) -> BTreeMap<usize, String> {
        std::mem::take(&mut self.taken)
    }

    pub fn warning(&self, lang: Lang) -> Option<String> {
        const LISTED: usize = 12;
        if self.unrepeatable.is_empty() {
            return None;
        }
        let lines = joined(self.unrepeatable.iter().take(LISTED), ", ");
        let more = if self.unrepeatable.len() > LISTED { "…" } else { "" };
        Some(tr!(
            lang,
            "Attention : la réponse à ces lignes tapées dépend de l'horloge ou de vos données, et peut changer : {lines}{more}",
            "Note: the reply to these typed lines depends on the clock or on your data, and may change: {lines}{more}"
        ))
    }
}
