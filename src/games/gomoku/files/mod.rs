//! Other programs' files: Piskvork's `.psq`, and `.sgf`.

mod psq;
mod sgf;

use super::options::{BOARD_SIDES, spell_board};
use super::{Area, Gomoku, Point};
use crate::game::json::spelled;
use crate::game::{
    BoardStart, Colour, Exported, Exporter, Game, Imported, Scene, Setup, Variations, numbers,
};
use crate::record::{FormatError, Head, Name, Player, Record, RoundRecord, StudyRecord, Variation};
use crate::syntax::{Result, Token, refuse};
use crate::text::{phrase, printable};

/// A game as read from either format. It has not been checked against the rules yet.
struct GameFile {
    /// The columns and rows of points.
    board: (i32, i32),
    starter: Colour,
    setup: Option<Setup<Point>>,
    names: [Option<String>; 2],
    /// The lines of play, with the main line first.
    lines: Vec<Variation>,
}

impl GameFile {
    fn into_record(self) -> Record {
        let person = |name: Option<String>| {
            let name = String::from_iter(printable(&name?).trim().chars().take(Name::LIMIT));
            Name::new(&name).ok()
        };
        let main_line = self.lines.first().map_or(&[][..], |line| &line.moves);
        let start = BoardStart { starter: self.starter, is_set_up: self.setup.is_some() };
        let round = RoundRecord {
            start: numbers::spell(BoardStart::FIGURES, &start.figures()),
            moves: main_line.iter().flat_map(|step| [step, "; "]).collect(),
            study: StudyRecord {
                variations: if self.lines.len() > 1 { self.lines } else { Vec::new() },
                is_supposed: false,
            },
        };
        let head = Head {
            game: Gomoku::INFO.name().to_owned(),
            options: [spell_board(self.board)].into_iter().chain(spelled(self.setup)).collect(),
            players: self.names.map(person).map(Player::Person).into(),
            ..Head::default()
        };
        Record { head, rounds: vec![round], ..Record::default() }
    }
}

/// The format is detected from the content, since files are often misnamed.
pub(super) fn import(text: &str) -> Result<Imported> {
    let text = text.trim_start();
    let (file, game_count) = match text.find('(') {
        _ if text.is_empty() => return Err(FormatError::Empty.into()),
        _ if psq::starts(text) => (psq::read(text)?, 1),
        Some(start) if text[start + 1..].trim_start().starts_with([';', '(']) => sgf::read(&text[start..])?,
        _ => {
            return Err(refuse!(
                foreign,
                "ce n'est ni un fichier .psq ni un fichier .sgf.",
                "it is neither a .psq nor an .sgf file."
            ));
        }
    };
    Ok(Imported { record: file.into_record(), game_count })
}

/// A round to export. The file's board has its top left corner at `area.min`.
struct Export<'a> {
    area: Area,
    starter: Colour,
    setup: Option<&'a Setup<Point>>,
    names: [String; 2],
    lines: &'a Variations,
}

impl Export<'_> {
    /// A move's column and row in the file, from 0.
    fn place(&self, step: &str) -> (i32, i32) {
        let point = step.parse().unwrap_or(self.area.min);
        (point.x - self.area.min.x, point.y - self.area.min.y)
    }
}

impl Exporter for Gomoku {
    fn export(&self, name: &Token, lines: &Variations, scene: &Scene) -> Result<Exported> {
        let (columns, rows) = self.options.points;
        let first = Area::sized(Point::new(0, 0), columns, rows);
        let points = lines.walk().filter_map(|visited| visited.step.parse().ok());
        let setup = self.options.setup.as_deref();
        let points = points.chain(setup.into_iter().flat_map(Setup::marks).map(|(point, _)| point));
        let area = Area::around(&Vec::from_iter(points.chain([first.min, first.max]))).unwrap_or(first);
        let most = *BOARD_SIDES.end();
        if area.columns().max(area.rows()) > most {
            let refusal = refuse!(
                too_large,
                "ces formats vont jusqu'à {most} lignes de côté.",
                "these formats go up to {most} lines a side."
            );
            return Err(refusal.offer("save"));
        }
        let names = Colour::BOTH.map(|colour| scene.name(self.colours.seat(colour)).to_string());
        let export = Export { area, starter: self.sheet.starter(), setup, names, lines };
        let (text, is_whole) = match name.folded.rsplit_once('.') {
            Some((_, "sgf")) => (sgf::write(&export), true),
            Some((_, "psq")) if setup.is_some() => {
                let refusal = refuse!(
                    bad_value,
                    "le format .psq n'a pas de position de départ : choisissez .sgf.",
                    "the .psq format has no starting position: choose .sgf."
                );
                return Err(refusal.on(name));
            }
            Some((_, "psq")) => (psq::write(&export), lines.line_count() == 1),
            _ => {
                let refusal = refuse!(
                    bad_value,
                    "le nom doit finir par .sgf ou .psq.",
                    "the name must end in .sgf or .psq."
                );
                let advice = phrase!("Seul .sgf garde les variantes.", "Only .sgf keeps variations.");
                return Err(refusal.on(name).advise(advice));
            }
        };
        let is_ours = |start: &[u8]| start.starts_with(sgf::SIGNATURE.as_bytes()) || psq::is_ours(start);
        Ok(Exported { text, is_whole, is_ours })
    }
}
