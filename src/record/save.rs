//! Saves and journals: a [`Record`] as lines of text.
//!
//! An `end` line carries the checksum of all the lines before it. A save has one. A journal gains one with
//! each addition, and whatever follows the last is a write that was cut short.

use std::fmt::Display;

use crc32fast::Hasher;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::{
    Annotation, FormatError, Level, Name, Notes, Player, Puzzle, Record, RoundRecord, Seat, Variation,
    check_version,
};

const VERSION: u32 = 3;
/// A list goes on to a new line once it is this long.
const WRAP_AT: usize = 96;
const MOVES_A_VARIATION_LINE: usize = 16;

/// The most bytes in a save.
pub(crate) const LIMIT: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Save,
    Journal,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Journal => "journal",
        }
    }
}

/// Adds a line to the checksum word by word, so that an editor may change spacing, line ends and the form of accents.
fn hash_line(hasher: &mut Hasher, line: &str) {
    for word in line.split_whitespace() {
        if word.is_ascii() {
            hasher.update(word.as_bytes());
        } else {
            hasher.update(word.nfc().collect::<String>().as_bytes());
        }
        hasher.update(b" ");
    }
}

fn checksum(hasher: &Hasher) -> String {
    format!("{:08x}", hasher.clone().finalize())
}

/// Writes a record, and then any rounds and moves that are added to it.
#[derive(Clone, Default)]
pub(crate) struct Writer {
    text: String,
    hasher: Hasher,
}

impl Writer {
    pub fn new(kind: Kind, record: &Record) -> Self {
        Self::under_version(VERSION, kind, record)
    }

    /// Writes a record under a given version number, which the checksum of a link needs.
    pub fn under_version(version: u32, kind: Kind, Record { head, rounds, notes }: &Record) -> Self {
        let mut writer = Self::default();
        writer.line("recre", format_args!("{} {version}", kind.name()));
        writer.line("game", &head.game);
        writer.list("options", &head.options);
        writer.list("words", &head.words);
        for player in &head.players {
            match player {
                Player::Person(None) => writer.line("person", ""),
                Player::Person(Some(name)) => writer.line("person", name),
                Player::Computer(level) => writer.line("computer", level.names()[0]),
                Player::Program(name) => writer.line("program", name),
            }
        }
        writer.line("seed", head.seed);
        if head.skipped > 0 {
            writer.line("skipped", head.skipped);
        }
        writer.line("standing", &head.standing);
        if head.detours > 0 {
            writer.line("detours", head.detours);
        }
        for (key, holds) in [("unrated", head.is_unrated), ("study", head.is_study)] {
            if holds {
                writer.line(key, "");
            }
        }
        head.puzzle.inspect(|puzzle| writer.line("puzzle", puzzle));
        writer.notes(&Notes::default(), notes);
        for round in rounds {
            writer.round(round);
        }
        writer
    }

    /// Writes the notes that have changed. A later line replaces an earlier one.
    pub fn notes(&mut self, old: &Notes, new: &Notes) {
        if new.title != old.title {
            self.line("title", new.title.as_ref().map_or("", Name::as_str));
        }
        if let Some(seat) = new.owner.filter(|_| new.owner != old.owner) {
            self.line("owner", seat);
        }
        if let Some(time) = new.played.filter(|_| new.played != old.played) {
            self.line("played", time);
        }
    }

    pub fn round(&mut self, round: &RoundRecord) {
        self.line("round", &round.start);
        self.moves(&round.moves);
        if round.study.is_supposed {
            self.line("supposed", "");
        }
        for Variation { from, moves } in &round.study.variations {
            for (from, moves) in
                (*from..).step_by(MOVES_A_VARIATION_LINE).zip(moves.chunks(MOVES_A_VARIATION_LINE))
            {
                self.line("variation", format_args!("{from} {};", moves.join("; ")));
            }
        }
        for (place, Annotation { comment, edits, properties }) in &round.study.annotations {
            self.line("note", json!([place, comment, edits, properties]));
        }
        if round.study.other_games.iter().any(|text| !text.is_empty()) {
            self.line("collection", json!(round.study.other_games));
        }
    }

    pub fn moves(&mut self, moves: &str) {
        self.list("moves", moves.split_inclusive(';').map(str::trim).filter(|step| !step.is_empty()));
    }

    /// Returns the text written since the last commit, followed by its `end` line.
    pub fn commit(&mut self) -> String {
        std::mem::take(&mut self.text) + &self.end_line()
    }

    /// The `end` line, with the checksum of everything written so far.
    pub fn end_line(&self) -> String {
        format!("end {}\n", checksum(&self.hasher))
    }

    fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut line = String::new();
        for item in items {
            line.extend([item.as_ref(), " "]);
            if line.len() >= WRAP_AT {
                self.line(key, std::mem::take(&mut line));
            }
        }
        if !line.is_empty() {
            self.line(key, line);
        }
    }

    fn line(&mut self, key: &str, value: impl Display) {
        let line = format!("{key} {value}");
        hash_line(&mut self.hasher, &line);
        self.text.extend([line.trim_end(), "\n"]);
    }
}

/// Parses a record, and also returns whether it matches its checksums.
///
/// A mismatch is not an error here, so that the caller can first replay the record: naming the illegal move
/// in an edited file helps more than saying that it was edited.
pub(crate) fn read(text: &str) -> Result<(Record, bool), FormatError> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let first = lines.clone().next().map_or("", |(_, line)| line);
    let kind = if first.contains(Kind::Journal.name()) { Kind::Journal } else { Kind::Save };
    check_version(first, kind.name(), VERSION)?;
    let is_end = |line| matches!(split(line), ("end", sum) if sum.len() == 8 && sum.is_ascii());
    let (last_end, _) =
        lines.clone().filter(|&(_, line)| is_end(line)).last().ok_or(FormatError::Truncated)?;
    let mut record = Record::default();
    let mut hasher = Hasher::new();
    let mut is_intact = true;
    for (number, line) in lines {
        if number > last_end {
            match kind {
                Kind::Journal => break,
                Kind::Save => return Err(FormatError::Line(number)),
            }
        }
        let (key, value) = split(line);
        if key == "end" {
            is_intact &= value == checksum(&hasher);
        } else {
            hash_line(&mut hasher, line);
            read_field(&mut record, key, value).ok_or(FormatError::Line(number))?;
        }
    }
    Ok((record, is_intact))
}

/// A line's key and its value.
fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(key, value)| (key, value.trim_start()))
}

/// Adds one line to the record. None if its key is unknown or its value invalid.
fn read_field(Record { head, rounds, notes }: &mut Record, key: &str, value: &str) -> Option<()> {
    let items = value.split_whitespace().map(str::to_owned);
    match key {
        "recre" => {}
        "game" => head.game = value.to_owned(),
        "options" => head.options.extend(items),
        "words" => head.words.extend(items),
        "person" if value.is_empty() => head.players.push(Player::Person(None)),
        "person" => head.players.push(Player::Person(Some(Name::new(value).ok()?))),
        "computer" => head.players.push(Player::Computer(Level::from_name(value)?)),
        "program" => head.players.push(Player::Program(Name::of_program(value)?)),
        "seed" => head.seed = value.parse().ok()?,
        "skipped" => head.skipped = value.parse().ok()?,
        "standing" => head.standing = value.to_owned(),
        "round" => rounds.push(RoundRecord { start: value.to_owned(), ..RoundRecord::default() }),
        "moves" => rounds.last_mut()?.moves.extend([value, " "]),
        "detours" => head.detours = value.parse::<u32>().ok()? as usize,
        "unrated" => head.is_unrated = true,
        "study" => head.is_study = true,
        "puzzle" => head.puzzle = Some(Puzzle::read(value)?),
        "title" => notes.title = Name::new(value).ok(),
        "owner" => {
            let seat = value.parse::<usize>().ok()?.checked_sub(1)?;
            notes.owner = Some(head.players.get(seat).map(|_| Seat(seat))?);
        }
        "played" => notes.played = Some(value.parse().ok()?),
        "supposed" => rounds.last_mut()?.study.is_supposed = true,
        "variation" => {
            let (from, moves) = split(value);
            let moves = moves.split_terminator(';').map(|step| step.trim().to_owned()).collect();
            rounds.last_mut()?.study.variations.push(Variation { from: from.parse().ok()?, moves });
        }
        "note" => {
            let (place, comment, edits, properties) = serde_json::from_str(value).ok()?;
            rounds.last_mut()?.study.annotations.insert(place, Annotation { comment, edits, properties });
        }
        "collection" => rounds.last_mut()?.study.other_games = serde_json::from_str(value).ok()?,
        _ => return None,
    }
    Some(())
}
