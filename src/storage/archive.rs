//! All of a person's games and statistics, as files to carry to another browser. Taking them in loses nothing.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::saves::{Place, parse_match, read_match, save_text};
use super::{Entry, Stage, Storage, deck, journal, migration, owner, saves, stats};
use crate::game::Seat;
use crate::game::statistics::credited;
use crate::record::{FormatError, Name, Outcome, Player};
use crate::syntax::{Refusal, Result, unwritable};
use crate::text::{clip, joined, phrase, printable};

/// The most lines of statistics in one file, so that each fits in a request.
const LINES_A_FILE: usize = 500;
/// An export stops after the file that takes it past this many bytes.
const PAGE: usize = 256 << 10;

#[derive(Deserialize, Serialize)]
pub(crate) struct File {
    key: String,
    text: String,
}

/// A part of an export or an import.
#[derive(Default)]
pub(crate) struct Batch {
    pub files: Vec<File>,
    /// Where the next part of an export starts.
    pub next: Option<usize>,
    /// How many files of an import held anything new.
    pub added: usize,
    pub faults: Vec<Refusal>,
}

impl Storage<'_> {
    /// Gives some of the files, from the one of that index on. The list is drawn up at the first.
    pub fn export(&mut self, from: usize) -> Batch {
        if from == 0 || self.exported.is_empty() {
            // The oldest come first, so that they keep their order where they are written.
            let matches = self.entries().into_iter().rev().filter(|entry| entry.stage != Stage::Blank);
            let saves = self.save_names().into_iter().map(|name| saves::key(&name));
            let keys = saves.chain(matches.map(|entry| journal::key(&entry.id)));
            self.exported =
                [owner::KEY, stats::KEY, deck::KEY].map(str::to_owned).into_iter().chain(keys).collect();
        }
        let (mut batch, mut size) = (Batch::default(), 0);
        for index in from..self.exported.len() {
            if size > PAGE {
                return Batch { next: Some(index), ..batch };
            }
            let key = self.exported[index].clone();
            for text in self.texts(&key).map_err(|refusal| batch.faults.push(refusal)).unwrap_or_default() {
                size += text.len();
                batch.files.push(File { key: key.clone(), text });
            }
        }
        self.exported = Vec::new();
        batch
    }

    fn texts(&mut self, key: &str) -> Result<Vec<String>> {
        Ok(match (key, journal::id_of(key)) {
            (owner::KEY, _) => self.owner().iter().map(Name::to_string).collect(),
            (stats::KEY, _) => {
                // Each line says how many times its round has come so far, so that a second import adds nothing.
                let mut counts = HashMap::new();
                let numbered = |round| format!("{} {round}", count(&mut counts, round));
                let stats = self.read_stats()?;
                let lines = Vec::from_iter(stats.rounds().iter().map(numbered));
                lines.chunks(LINES_A_FILE).map(|lines| joined(lines, "\n")).collect()
            }
            (deck::KEY, _) => {
                // A line has a share code, and so is several times as long as one of the statistics.
                let log = self.deck_log()?;
                Vec::from_iter(log.lines())
                    .chunks(LINES_A_FILE / 8)
                    .map(|lines| joined(lines, "\n"))
                    .collect()
            }
            (_, Some(id)) => self.kept(id).iter().map(|kept| kept.text()).collect(),
            _ => vec![save_text(&read_match(self.store.open(key)).map_err(|error| error.refusal(key))?)],
        })
    }

    /// Adds some files to those that are here. Each faulty one is named.
    pub fn import(&mut self, files: &[File]) -> Batch {
        let (mut batch, mut entries) = (Batch::default(), None);
        for File { key, text } in files {
            if let Err(full) = self.check_room() {
                batch.faults.push(full);
                break;
            }
            match self.import_file(&clip(&printable(key), 200), text, &mut entries) {
                Ok(is_new) => batch.added += usize::from(is_new),
                Err(refusal) => batch.faults.push(refusal),
            }
        }
        batch
    }

    fn import_file(&mut self, key: &str, text: &str, entries: &mut Option<Vec<Entry>>) -> Result<bool> {
        let faulty = |reason: Refusal| {
            reason.within(phrase!("impossible de charger « {key} »", "cannot load “{key}”"))
        };
        let save_name =
            key.strip_prefix("saves/").and_then(|file| file.strip_suffix(".save")).map(Place::read);
        let written = match (key, save_name) {
            (owner::KEY, _) => {
                let name = Name::new(text).map_err(|error| faulty(error.into()))?;
                return Ok(self.owner().is_none().then(|| self.rename(None, &name)).is_some());
            }
            (stats::KEY, _) => {
                let (lines, fault) = self.missing_rounds(text)?;
                let written = if lines.is_empty() {
                    Ok(false)
                } else {
                    self.add_to_log(&joined(lines, "\n")).map(|()| true)
                };
                fault.map_or(Ok(()), |fault| Err(faulty(fault.into())))?;
                written
            }
            (deck::KEY, _) => self.merge_deck(text),
            (_, Some(Ok(Place::Name(name)))) => {
                let text = save_text(&parse_match(text).map_err(|error| error.refusal(key))?);
                // Another save of that name is kept, and this one takes a number.
                let mut names = [name.clone()]
                    .into_iter()
                    .chain((2..).map(|n| format!("{}-{n}", name.chars().take(36).collect::<String>())));
                let is_same =
                    |name: &String| read_match(self.open_save(name)).is_ok_and(|it| save_text(&it) == text);
                let free = names
                    .find(|name| self.open_save(name).is_err() || is_same(name))
                    .filter(|name| !is_same(name));
                free.map_or(Ok(false), |name| {
                    self.store.write(&saves::key(&name), text.as_bytes()).map(|()| true)
                })
            }
            _ => {
                let kept = migration::read(key, text, self.store.now())
                    .ok_or_else(|| faulty(FormatError::Foreign.into()))?;
                self.take_in(kept.map_err(|error| error.refusal(key))?, entries)
            }
        };
        written.map_err(|error| unwritable(key, &error))
    }

    /// Gives the rounds that the log lacks and has not taken back, and the first line that cannot be read.
    fn missing_rounds(&mut self, numbered: &str) -> Result<(Vec<Outcome>, Option<FormatError>)> {
        let (stats, owner) = (self.read_stats()?, self.owner());
        let mut counts = HashMap::new();
        for round in stats.rounds() {
            count(&mut counts, round);
        }
        let (mut missing, mut fault) = (Vec::new(), None);
        for (index, line) in numbered.lines().enumerate() {
            let read = |(number, round): (&str, &str)| number.parse::<usize>().ok().zip(Outcome::read(round));
            let Some((number, round)) = line.split_once(' ').and_then(read) else {
                fault.get_or_insert(FormatError::Line(index + 1));
                continue;
            };
            let is_undone = round.id.is_some_and(|id| stats.has_undone(id));
            if counts.get(&identity(&round)).copied().unwrap_or(0) < number && !is_undone {
                missing.push(credited(round, owner.as_ref()));
            }
        }
        Ok((missing, fault))
    }
}

/// Gives a text that is the same for every copy of a round, whichever of its people the line speaks of.
fn identity(round: &Outcome) -> String {
    let players = &round.table.players;
    let people = Seat::all(players.len()).filter(|&seat| players[seat.index()].is_person());
    let side = |round: Outcome| {
        let me = round.table.players.get(round.first_person().index()).and_then(Player::name);
        format!(
            "{me:?} {} {} {:?} {:?} {:?}",
            round.table.game, round.table.against, round.ending, round.details, round.id
        )
    };
    people.map(|seat| side(round.for_seat(seat))).min().unwrap_or_else(|| side(round.clone()))
}

/// Counts a round once more, and gives its count.
fn count(counts: &mut HashMap<String, usize>, round: &Outcome) -> usize {
    *counts.entry(identity(round)).and_modify(|count| *count += 1).or_insert(1)
}
