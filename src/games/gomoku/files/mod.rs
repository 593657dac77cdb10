//! Other programs' files: Piskvork's `.psq` and `.rec`, and `.sgf`.

mod psq;
mod sgf;
mod sgf_syntax;

use std::io::Cursor;

use super::options::{BOARD_SIDES, spell_board, spell_rule};
use super::{Area, Gomoku, IllegalMove, Move, Point, Rule, Sheet, WHITE};
use crate::game::json::spelled;
use crate::game::{
    BoardStart, Colour, Exported, Exporter, Game, Imported, Loss, Scene, Setup, Status, Variations, numbers,
};
use crate::record::{Concession, FormatError, Head, Name, Player, Record, RoundRecord, StudyRecord};
use crate::syntax::{Refusal, Result, Token, read_text, refuse};
use crate::text::{clip, label, phrase, printable};

/// A game as read from any of the formats. It has not been checked against the rules yet.
struct GameFile {
    /// The columns and rows of points.
    board: (i32, i32),
    rule: Rule,
    starter: Colour,
    setup: Option<Setup<Point>>,
    names: [Option<String>; 2],
    /// The lines of play, with the main line first, and all else that the file says.
    study: StudyRecord,
    /// The winner whom the file names, and how the other side has lost if no line of five says so.
    result: Option<(Colour, Concession)>,
}

impl GameFile {
    fn new(board: (i32, i32)) -> Self {
        let (starter, study) = (Colour::First, StudyRecord::default());
        Self { board, rule: Rule::Freestyle, starter, setup: None, names: [None, None], study, result: None }
    }

    fn main_line(&self) -> &[String] {
        self.study.variations.first().map_or(&[], |line| &line.moves)
    }

    /// The sheet before the first move. None if the rules refuse it.
    fn first_position(&self) -> Option<Sheet> {
        let (columns, rows) = Some(self.board).filter(super::options::is_board)?;
        let empty = Sheet::fixed(columns, rows, self.starter).under(self.rule);
        empty.set_up(self.setup.as_ref().unwrap_or(&Setup(Default::default()))).ok()
    }

    /// The sheet at the end of the main line. None if the rules refuse a move of it.
    fn last_position(&self) -> Option<Sheet> {
        let mut sheet = self.first_position()?;
        let is_legal = |step: &String| point_of(step).is_some_and(|point| sheet.play_or_lose(point).is_ok());
        self.main_line().iter().all(is_legal).then_some(sheet)
    }

    /// Gives the concession that brings about the file's result, if its moves do not.
    fn concession(&self) -> Result<Option<Concession>> {
        let Some(((winner, concession), sheet)) = self.result.zip(self.last_position()) else {
            return Ok(None);
        };
        match sheet.turn() {
            Some(turn) if turn == winner => Ok(Some(Concession::ResignationOutOfTurn)),
            Some(_) => Ok(Some(concession)),
            None if sheet.winner() == Some(winner) => Ok(None),
            None => Err(refuse!(
                other_game,
                "son résultat contredit ses coups : elle s'est jouée sous une règle qu'elle ne nomme pas.",
                "its result contradicts its moves: it was played under a rule that it does not name."
            )),
        }
    }

    /// Spells as a foul the last move of each line that ends on a forbidden point.
    fn mark_fouls(&mut self) {
        let Some(start) = self.first_position().filter(|_| self.rule == Rule::Renju) else { return };
        let mut line: Vec<Point> = Vec::new();
        for variation in &mut self.study.variations {
            line.truncate(variation.from);
            line.extend(variation.moves.iter().filter_map(|step| step.parse::<Point>().ok()));
            let (Some((&last, earlier)), Some(step)) = (line.split_last(), variation.moves.last_mut()) else {
                continue;
            };
            let mut sheet = start.clone();
            if earlier.iter().all(|&point| sheet.play(point).is_ok())
                && sheet.play(last) == Err(IllegalMove::Forbidden)
            {
                *step = Move::Foul(last).to_string();
            }
        }
    }

    fn into_record(mut self) -> Result<Record> {
        if self.rule == Rule::Renju && self.starter == WHITE && self.setup.is_none() {
            return Err(refuse!(not_your_turn, "au renju, les noirs commencent.", "in renju, black begins."));
        }
        self.mark_fouls();
        let start = BoardStart { starter: self.starter, is_set_up: self.setup.is_some() };
        let moves =
            self.main_line().iter().map(String::as_str).chain(self.concession()?.map(Concession::spelled));
        let moves = moves.flat_map(|step| [step, "; "]).collect();
        let has_more_than_moves = self.study.variations.len() > 1 || self.study.text_length() > 0;
        let round = RoundRecord {
            start: numbers::spell(BoardStart::FIGURES, &start.figures()),
            moves,
            study: if has_more_than_moves { self.study } else { StudyRecord::default() },
        };
        let head = Head {
            game: Gomoku::INFO.name().to_owned(),
            options: [spell_board(self.board)]
                .into_iter()
                .chain(spelled(self.setup))
                .chain(spell_rule(self.rule))
                .collect(),
            players: self.names.map(|name| Player::Person(person(&name.unwrap_or_default()))).into(),
            ..Head::default()
        };
        Ok(Record { head, rounds: vec![round], ..Record::default() })
    }
}

/// Gives as much of a file's name for a player as a person's name can hold.
fn person(name: &str) -> Option<Name> {
    Name::new(&String::from_iter(printable(name).trim().chars().take(Name::LIMIT))).ok()
}

fn other_rule(name: &str) -> Refusal {
    let name = clip(&printable(name), 40);
    refuse!(
        other_game,
        "elle s'est jouée sous la règle « {name} », et recre ne connaît que cinq ou plus, cinq exactement et le renju.",
        "it was played under the rule “{name}”, and recre knows only five or more, exactly five and renju."
    )
}

/// The format is detected from the content, since files are often misnamed.
pub(super) fn import(bytes: &[u8], number: usize) -> Result<Imported> {
    let foreign = || {
        refuse!(
            foreign,
            "ce n'est ni un fichier .psq ni un fichier .sgf.",
            "it is neither a .psq nor an .sgf file."
        )
    };
    let text = read_text(Box::new(Cursor::new(bytes.to_vec())), usize::MAX).map_err(|_| foreign())?;
    let (file, game_count) = match &*text {
        text if text.trim().is_empty() => return Err(FormatError::Empty.into()),
        text if psq::starts(text.trim_start()) => (only_game(psq::read(text), number)?, 1),
        text if sgf_syntax::has_game(text) => {
            let text = sgf_syntax::decode(bytes, text)?;
            let games = sgf_syntax::games(&text)?;
            (sgf::read(&games, index_of(number, games.len())?)?, games.len())
        }
        text if psq::is_rec(text) => (only_game(psq::read_rec(text), number)?, 1),
        _ => return Err(foreign()),
    };
    Ok(Imported { record: file.into_record()?, game_count })
}

fn only_game(file: Result<GameFile>, number: usize) -> Result<GameFile> {
    index_of(number, 1).and(file)
}

fn index_of(number: usize, count: usize) -> Result<usize> {
    number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| match count {
        1 => refuse!(no_such_game, "il n'a qu'une partie.", "it has only one game."),
        _ => refuse!(no_such_game, "ses parties vont de 1 à {count}.", "its games run from 1 to {count}."),
    })
}

/// A round to export. The file's board has its top left corner at `area.min`.
struct Export<'a> {
    area: Area,
    rule: Rule,
    starter: Colour,
    setup: Option<&'a Setup<Point>>,
    names: [String; 2],
    is_person: [bool; 2],
    lines: &'a Variations,
    /// The winner of the main line, and the concession by which they have won, if any.
    result: Option<(Colour, Option<Concession>)>,
}

impl Export<'_> {
    /// A point's column and row in the file, from 0.
    fn place(&self, point: Point) -> (i32, i32) {
        (point.x - self.area.min.x, point.y - self.area.min.y)
    }
}

/// The point that a move marks. The choice of a colour has none.
fn point_of(step: &str) -> Option<Point> {
    step.parse::<Move>().ok()?.point()
}

impl Gomoku {
    /// Says who has won the first of the lines, and by which concession if not by a line of five.
    fn result_of_main_line(&self, lines: &Variations, scene: &Scene) -> Option<(Colour, Option<Concession>)> {
        let empty = self.options.empty_sheet(self.sheet.starter());
        let mut sheet =
            empty.set_up(self.options.setup.as_deref().unwrap_or(&Setup(Default::default()))).ok()?;
        for step in lines.listed().first().into_iter().flat_map(|line| &line.moves) {
            point_of(step).map_or(Ok(()), |point| sheet.play_or_lose(point)).ok()?;
        }
        match self.winner().zip(scene.concession) {
            Some((team, concession)) => Some((self.colours.colour(team.first_seat()), Some(concession))),
            None => {
                sheet.winner().map(|colour| (colour, sheet.ends_in_foul().then_some(Concession::Forfeit)))
            }
        }
    }
}

impl Exporter for Gomoku {
    fn export(&self, name: &Token, lines: &Variations, scene: &Scene) -> Result<Exported> {
        let (columns, rows) = self.options.points;
        let first = Area::sized(Point::new(0, 0), columns, rows);
        let points = lines.walk().filter_map(|visited| point_of(visited.step));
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
        let seats = Colour::BOTH.map(|colour| self.colours.seat(colour));
        let export = Export {
            area,
            rule: self.options.rule,
            starter: self.sheet.starter(),
            setup,
            names: seats.map(|seat| scene.name(seat).to_string()),
            is_person: seats.map(|seat| scene.seats.is_person(seat)),
            lines,
            result: self.result_of_main_line(lines, scene),
        };
        let has_other_games = lines.other_games().iter().any(|text| !text.is_empty());
        let (text, remark) = match name.folded.rsplit_once('.') {
            Some((_, "sgf")) => {
                let remark = label(
                    "Les autres parties du fichier importé y sont aussi.",
                    "The other games of the imported file are there too.",
                );
                (sgf::write(&export), has_other_games.then_some(remark))
            }
            Some((_, "psq")) if setup.is_some() => {
                let refusal = refuse!(
                    bad_value,
                    "le format .psq n'a pas de position de départ : choisissez .sgf.",
                    "the .psq format has no starting position: choose .sgf."
                );
                return Err(refusal.on(name));
            }
            Some((_, "psq")) if lines.line_count() > 1 => {
                let remark = label(
                    "Ce format n'a que la variante en cours ; .sgf les garde toutes.",
                    "That format has only the current variation; .sgf keeps them all.",
                );
                (psq::write(&export), Some(remark))
            }
            Some((_, "psq")) => {
                let remark = label(
                    "Ce format n'a que les coups et les noms de cette partie ; .sgf garde tout.",
                    "That format has only this game's moves and names; .sgf keeps everything.",
                );
                let loses_text = has_other_games || lines.record().comments().count() > 0;
                (psq::write(&export), loses_text.then_some(remark))
            }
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
        let loss = |old: &[u8], new: &str| match str::from_utf8(old) {
            Ok(old) if psq::is_ours(old) => Loss::None,
            Ok(old) => sgf::loss(old, new),
            Err(_) => Loss::Foreign,
        };
        Ok(Exported { text, remark, loss })
    }
}
