//! The library as `games` and the page list it.

use serde::Serialize;

use crate::game::Team;
use crate::record::Ending;
use crate::storage::{Entry, Kept, Origin, Stage, Storage};
use crate::table::{InPlay, Tables};
use crate::text::{Lang, joined, tr};

/// Brings the library up to date with the tables at which the owner has a seat, and lists those.
pub(in crate::shell) fn shelve_tables(storage: &mut Storage, tables: Option<Tables>) -> Vec<InPlay> {
    let Some(tables) = tables else { return Vec::new() };
    let in_play = tables.in_play();
    for InPlay { table, age, .. } in &in_play {
        if let Some(part) = table.open_part_of(tables.server.member()) {
            let written = storage.shelve_part(table, &part.game, Some(part.seat), *age);
            storage.note(written);
        }
    }
    in_play
}

/// Lists the matches of one game or of all, the latest first. Each comes with whether it goes on at a table.
pub(in crate::shell) fn entries(
    storage: &mut Storage,
    tables: Option<Tables>,
    game: Option<&str>,
) -> Vec<(Entry, bool)> {
    let in_play = shelve_tables(storage, tables);
    let mut entries = storage.entries();
    entries.retain(|entry| entry.stage != Stage::Blank);
    // A table has no copy in the library until its first secret is out.
    for InPlay { table, id, age } in &in_play {
        if entries.iter().all(|entry| entry.id != *id) {
            let mut kept = Kept::new(table.match_to_watch().clone(), Origin::Received);
            kept.time = storage.now().saturating_sub(age.as_millis() as u64);
            entries.insert(entries.partition_point(|entry| entry.time > kept.time), Entry::new(id, &kept));
        }
    }
    entries.retain(|entry| game.is_none_or(|game| entry.game == game));
    let with_table = |entry: Entry| {
        let is_at_table = in_play.iter().any(|table| table.id == entry.id);
        (entry, is_at_table)
    };
    entries.into_iter().map(with_table).collect()
}

#[derive(Serialize)]
pub(in crate::shell) struct Row<'a> {
    id: &'a str,
    pub game: &'a str,
    pub title: Option<&'a str>,
    pub date: &'a str,
    time: u64,
    pub players: Vec<String>,
    status: Stage,
    at_table: bool,
    /// How a finished match has ended for the owner, if they played it.
    result: Option<&'static str>,
    winner: Option<Team>,
    scores: &'a [u32],
    round: u64,
    day: Option<i32>,
    studies: usize,
}

impl<'a> Row<'a> {
    pub fn new(entry: &'a Entry, at_table: bool, has_nicknames: bool, lang: Lang) -> Self {
        let seats = if has_nicknames { entry.seats().nicknamed() } else { entry.seats() };
        let seat = entry.seat().filter(|_| entry.stage == Stage::Finished);
        Self {
            id: &entry.id,
            game: &entry.game,
            title: entry.title.as_deref(),
            date: &entry.date,
            time: entry.time / 1000,
            players: seats.all().map(|seat| seats.name(seat, lang).into_owned()).collect(),
            status: entry.stage,
            at_table,
            result: seat.map(|seat| Ending::of(seat.team(), entry.winner(), seats.players.len()).name()),
            winner: entry.winner(),
            scores: &entry.scores,
            round: entry.round,
            day: entry.day,
            studies: entry.studies,
        }
    }

    /// Says where the match stands: `gagnée 25–0, 1 étude`.
    pub fn state(&self, lang: Lang) -> String {
        let word = match (self.status, self.result) {
            (Stage::Study, _) => return lang.pick("étude", "study").to_owned(),
            _ if self.at_table => lang.pick("à une table", "at a table"),
            (_, Some("win")) => lang.pick("gagnée", "won"),
            (_, Some("draw")) => lang.pick("nulle", "drawn"),
            (_, Some(_)) => lang.pick("perdue", "lost"),
            (Stage::Finished, None) => lang.pick("terminée", "finished"),
            (_, None) => lang.pick("en cours", "in progress"),
        };
        let score = match (self.day, self.scores) {
            (Some(day), _) => tr!(lang, ", jour n° {day}", ", day {day}"),
            (None, [_]) if self.round == 1 => String::new(),
            (None, [found]) => format!(" {found}/{}", self.round),
            (None, scores) => format!(" {}", joined(scores, "–")),
        };
        let studies = match self.studies {
            0 => String::new(),
            1 => lang.pick(", 1 étude", ", 1 study").to_owned(),
            count => tr!(lang, ", {count} études", ", {count} studies"),
        };
        format!("{word}{score}{studies}")
    }
}
