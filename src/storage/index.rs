//! The library's index, with which it is listed without replaying its matches.
//!
//! The index is only a cache. Each line has the stamp of its journal, and is made again if that has changed.

use std::cmp::Reverse;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Kept, Origin, Storage, journal};
use crate::game::json::fields;
use crate::game::{Seat, Seats, Team};
use crate::record::{Name, Player};
use crate::text::joined;

const KEY: &str = "index";
const FIRST_LINE: &str = "recre index 1";

/// A line of the index has these fields, as a JSON list.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Entry {
    pub id: String,
    stamp: Option<u64>,
    /// When it was last played, in milliseconds since 1970 and as a local date.
    pub time: u64,
    pub date: String,
    pub game: String,
    players: String,
    pub title: Option<String>,
    seat: Option<usize>,
    pub stage: Stage,
    pub round: u64,
    pub moves: usize,
    pub scores: Vec<u32>,
    winner: Option<usize>,
    /// How many of its rounds have a study.
    pub studies: usize,
    pub(super) first_seed: u32,
    /// The day's number, if it is a first try at that day's round.
    pub day: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    /// The match has been begun here, and nothing has happened in it. A puzzle is kept no longer than such a match.
    Blank,
    Unfinished,
    Finished,
    Study,
}

impl Entry {
    pub fn new(id: &str, kept: &Kept) -> Self {
        let Kept { game, filing, time, stamp, .. } = kept;
        let studies = if game.is_study() { 0 } else { game.studies().count() };
        let stage = match game {
            _ if game.is_study() => Stage::Study,
            _ if game.is_not_worth_keeping(filing.origin.is_own())
                && filing.title.is_none()
                && studies == 0 =>
            {
                Stage::Blank
            }
            _ if game.is_finished() || game.is_closed_puzzle() => Stage::Finished,
            _ => Stage::Unfinished,
        };
        let instant = Timestamp::from_millisecond(*time as i64).unwrap_or_default();
        Self {
            id: id.to_owned(),
            stamp: *stamp,
            time: *time,
            date: TimeZone::system().to_datetime(instant).date().to_string(),
            game: game.info().name().to_owned(),
            players: Player::spell_all(&game.seats().players),
            title: filing.title.as_ref().map(Name::to_string),
            seat: filing.seat.map(Seat::index),
            stage,
            round: game.round_number(),
            moves: game.round().ply(),
            scores: game.round().position().scores(),
            winner: game.winner().filter(|_| stage == Stage::Finished).map(Team::index),
            studies,
            first_seed: game.first_seed(),
            day: game.first_try_of_day(),
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::new(Player::read_all(&self.players))
    }

    /// The owner's seat, once it is settled.
    pub fn seat(&self) -> Option<Seat> {
        self.seat.map(Seat)
    }

    pub fn winner(&self) -> Option<Team> {
        self.winner.map(Team::of)
    }

    pub(super) fn origin(&self) -> Origin {
        Origin::of_id(&self.id)
    }

    fn line(&self) -> String {
        Value::from_iter(fields(self).into_values()).to_string()
    }
}

impl Storage<'_> {
    /// Lists the library, the latest match first.
    pub fn entries(&mut self) -> Vec<Entry> {
        if !self.is_personal() {
            return Vec::new();
        }
        self.migrate_finished_matches();
        self.indexed_entries()
    }

    pub(super) fn indexed_entries(&mut self) -> Vec<Entry> {
        let mut bytes = Vec::new();
        let _ = self.store.open(KEY).and_then(|mut file| file.read_to_end(&mut bytes));
        let text = String::from_utf8_lossy(&bytes);
        let lines = Vec::from_iter(text.strip_prefix(FIRST_LINE).unwrap_or_default().lines());
        let read = lines.iter().filter_map(|line| serde_json::from_str::<Entry>(line).ok());
        let mut known = FxHashMap::from_iter(read.map(|entry| (entry.id.clone(), entry)));
        let (mut entries, mut added) = (Vec::new(), Vec::new());
        for file in self.store.files(journal::FOLDER) {
            let Some(id) = journal::id_of(&file.key) else { continue };
            entries.extend(known.remove(id).filter(|entry| entry.stamp == Some(file.stamp)).or_else(|| {
                self.kept(id).map(|kept| Entry::new(id, &kept)).inspect(|entry| added.push(entry.line()))
            }));
        }
        // The index must not keep the names and the title of a deleted match.
        let is_stale = lines.len() > 2 * entries.len() + 64 || !known.is_empty();
        if is_stale || (lines.is_empty() && !added.is_empty()) {
            let text = format!("{FIRST_LINE}\n{}", joined(entries.iter().map(Entry::line), "\n"));
            // A cache that cannot be written only costs time.
            let _ = self.store.write(KEY, text.as_bytes());
        } else if !added.is_empty() {
            self.add_to_index(&added.join("\n"));
        }
        entries.sort_by_key(|entry| Reverse(entry.time));
        entries
    }

    /// Indexes a match now, so that the next listing has no need to.
    pub(super) fn index(&mut self, id: &str) {
        if let Some(kept) = self.kept(id) {
            self.add_to_index(&Entry::new(id, &kept).line());
        }
    }

    fn add_to_index(&mut self, lines: &str) {
        let first_line = if self.store.open(KEY).is_ok() { "" } else { FIRST_LINE };
        let _ = self.store.append(KEY, format!("{first_line}\n{lines}").as_bytes());
    }
}
