//! All of a person's games and statistics, as files to carry to another browser. Taking them in loses nothing.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::saves::{parse_match, read_match, save_text};
use super::{Storage, copies, daily, journal, name, saves, stats, stored_name};
use crate::game::Match;
use crate::record::{FormatError, Name, Outcome, save};
use crate::syntax::{Result, read_log, unwritable};
use crate::text::joined;

/// The most lines of statistics in one file, so that each fits in a request.
const LINES_A_FILE: usize = 500;
/// An export stops after the file that takes it past this many bytes.
const PAGE: usize = 256 << 10;

#[derive(Deserialize, Serialize)]
pub(crate) struct File {
    key: String,
    text: String,
}

/// Whether the name of a stored file could not lead out of its folder.
fn is_plain(stem: &str) -> bool {
    (1..=64).contains(&stem.chars().count())
        && stem.chars().all(|c| c.is_alphanumeric() || " -_'’".contains(c))
}

impl Storage<'_> {
    /// Some of the files, from the one of that index on, and the index of the next.
    pub fn export(&self, from: usize) -> (Vec<File>, Option<usize>) {
        let mut keys = [name::KEY, stats::KEY, daily::SINGLE_DAY].map(str::to_owned).to_vec();
        for folder in [daily::FOLDER, copies::FOLDER, saves::FOLDER, journal::FOLDER] {
            // The oldest first, so that they keep their order where they are written.
            keys.extend(self.store.list(folder).into_iter().rev().filter(|key| !key.contains(".damaged")));
        }
        let mut files: Vec<File> = Vec::new();
        for (index, key) in keys.iter().enumerate().skip(from) {
            if files.iter().map(|file| file.text.len()).sum::<usize>() > PAGE {
                return (files, Some(index));
            }
            files.extend(self.texts(key).into_iter().map(|text| File { key: key.clone(), text }));
        }
        (files, None)
    }

    fn texts(&self, key: &str) -> Vec<String> {
        match key {
            name::KEY => stored_name(&*self.store).iter().map(Name::to_string).collect(),
            stats::KEY => {
                // Each line says how many times it has come so far, so that a second import adds nothing.
                let mut counts = HashMap::new();
                let numbered = |line: String| format!("{} {line}", count(&mut counts, line.clone()));
                let lines: Vec<String> = self.logged_lines().map(numbered).collect();
                lines.chunks(LINES_A_FILE).map(|lines| joined(lines, "\n")).collect()
            }
            _ => read_match(self.store.open(key)).iter().map(save_text).collect(),
        }
    }

    fn logged_lines(&self) -> impl Iterator<Item = String> + use<> {
        let log =
            self.store.open(stats::KEY).and_then(|file| read_log(file, save::LIMIT)).unwrap_or_default();
        Vec::from_iter(log.lines().filter_map(Outcome::read).map(|round| round.to_string())).into_iter()
    }

    /// Adds a file to those that are here, and says whether it held anything new.
    pub fn import(&mut self, File { key, text }: &File) -> Result<bool> {
        let written = match &**key {
            name::KEY => {
                let is_new = stored_name(&*self.store).is_none();
                if is_new {
                    self.remember_name(&Name::new(text)?);
                }
                return Ok(is_new);
            }
            stats::KEY => {
                let lines = self.missing_rounds(text)?;
                (!lines.is_empty()).then(|| self.add_to_log(&joined(lines, "\n")))
            }
            _ => {
                let game = parse_match(text).map_err(|error| error.refusal(key))?;
                if key == daily::SINGLE_DAY || key.split('/').next() == Some(daily::FOLDER) {
                    return Ok(self.add_finished_day(&game));
                }
                self.place_for(key, &game)?.map(|key| self.store.write(&key, save_text(&game).as_bytes()))
            }
        };
        written.transpose().map(|done| done.is_some()).map_err(|error| unwritable(key, &error))
    }

    fn missing_rounds(&self, numbered: &str) -> Result<Vec<String>, FormatError> {
        let mut counts = HashMap::new();
        for line in self.logged_lines() {
            count(&mut counts, line);
        }
        let mut missing = Vec::new();
        for (index, line) in numbered.lines().enumerate() {
            let read = |(number, round): (&str, &str)| number.parse::<usize>().ok().zip(Outcome::read(round));
            let (number, round) = line.split_once(' ').and_then(read).ok_or(FormatError::Line(index + 1))?;
            let round = round.to_string();
            if counts.get(&round).copied().unwrap_or(0) < number {
                missing.push(round);
            }
        }
        Ok(missing)
    }

    /// The key to write a match under. None if it is here already, as far on or further.
    fn place_for(&self, key: &str, game: &Match) -> Result<Option<String>, FormatError> {
        let parts = key.split_once('/').and_then(|(folder, file)| Some((folder, file.rsplit_once('.')?)));
        match parts.filter(|(_, (stem, _))| is_plain(stem)) {
            Some((saves::FOLDER, (stem, "save"))) => {
                // Another save of that name is kept, and this one takes a number.
                let numbered = (2..).map(|number| format!("{}/{stem}-{number}.save", saves::FOLDER));
                let is_same = |key: &String| {
                    read_match(self.store.open(key)).is_ok_and(|it| save_text(&it) == save_text(game))
                };
                let mut keys = [key.to_owned()].into_iter().chain(numbered);
                Ok(keys.find(|key| self.store.open(key).is_err() || is_same(key)).filter(|key| !is_same(key)))
            }
            Some((journal::FOLDER, (_, "journal")) | (copies::FOLDER, (_, "save"))) => {
                let is_here =
                    read_match(self.store.open(key)).is_ok_and(|here| here.progress() >= game.progress());
                Ok((!is_here).then(|| key.to_owned()))
            }
            _ => Err(FormatError::Foreign),
        }
    }
}

/// Counts a line once more, and gives its count.
fn count(counts: &mut HashMap<String, usize>, line: String) -> usize {
    *counts.entry(line).and_modify(|count| *count += 1).or_insert(1)
}
