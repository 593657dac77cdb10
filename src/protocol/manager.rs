//! The manager's end of the Gomocup protocol: what an `--engine` is sent, and what its lines mean.
//!
//! Lines end in LF, as under c-gomoku-cli. Piskvork writes CRLF, but Windows turns that into LF for its engines.

use std::fmt::Write;

use serde::Deserialize;

use crate::game::TimeLeft;
use crate::game::programs::AgentView;
use crate::games::gomoku::{BLACK, Move, Phase, Point, Rule, WHITE};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::clip;

/// The fields of the JSON `state` that the protocol needs.
#[derive(Deserialize)]
pub(crate) struct Board {
    columns: u32,
    rows: u32,
    moves: Vec<String>,
    turn: usize,
    rule: Rule,
    phase: Phase,
    #[serde(default)]
    setup: SetUpMarks,
}

#[derive(Default, Deserialize)]
struct SetUpMarks {
    first: Vec<String>,
    second: Vec<String>,
}

impl Board {
    pub fn of(view: &AgentView) -> Result<Self> {
        serde_json::from_value(view.state().into()).map_err(|_| {
            refuse!(other_game, "il ne joue qu'au cinq en ligne.", "it plays only five in a row.")
        })
    }

    /// The command that starts a game, which the engine answers with `OK`.
    pub fn start(&self) -> String {
        match (self.columns, self.rows) {
            (columns, rows) if columns == rows => format!("START {columns}\n"),
            (columns, rows) => format!("RECTSTART {columns},{rows}\n"),
        }
    }

    /// The commands that send the limits and the whole position, and ask for the engine's first move.
    pub fn set_up(&self, time: TimeLeft) -> String {
        let turn = time.for_move.as_millis();
        let whole = time.on_clock.unwrap_or_default().as_millis();
        let rule = match self.rule {
            Rule::Freestyle => 0,
            Rule::Exact => 1,
            Rule::Renju => 4,
        };
        let mut lines = format!("INFO rule {rule}\nINFO timeout_turn {turn}\nINFO timeout_match {whole}\n");
        lines += &time_left(time);
        let marks = Vec::from_iter(self.moves.iter().filter(|step| step.parse::<Point>().is_ok()));
        if self.is_opening() {
            let stones = String::from_iter(marks.iter().map(|name| coordinates(name) + "\n"));
            return format!("{lines}SWAP2BOARD\n{stones}DONE\n");
        }
        // The protocol gives the engine's own stones the number 1.
        let set_up = (1..).zip([&self.setup.first, &self.setup.second]);
        let set_up =
            set_up.flat_map(|(seat, names)| names.iter().map(move |name| (name, 1 + (seat + self.turn) % 2)));
        let moves = marks.iter().enumerate().map(|(index, &name)| (name, 1 + (marks.len() - index) % 2));
        let stones = Vec::from_iter(set_up.chain(moves));
        match stones[..] {
            [] => return lines + "BEGIN\n",
            // Some engines cannot read `BOARD`, which Piskvork sends only after an opening.
            [(name, 2)] => return lines + &format!("TURN {}\n", coordinates(name)),
            _ => {}
        }
        lines += "BOARD\n";
        for (name, owner) in stones {
            // Writing to a string cannot fail.
            let _ = writeln!(lines, "{},{owner}", coordinates(name));
        }
        lines + "DONE\n"
    }

    /// Whether the colours of swap2 are still to be settled.
    pub fn is_opening(&self) -> bool {
        self.phase != Phase::Play
    }

    /// Gives the moves that an answer to `SWAP2BOARD` stands for. `SWAP` comes as no point at all.
    pub fn opening_moves(&self, points: &[Point]) -> Result<Vec<Move>> {
        let colour = match (self.phase, points.len()) {
            (Phase::Opening, 3) if self.moves.is_empty() => None,
            (Phase::Choice, 2) => None,
            (Phase::Choice | Phase::LastChoice, 0) => Some(BLACK),
            (Phase::Choice | Phase::LastChoice, 1) => Some(WHITE),
            (_, count) => {
                let stones = self.moves.len();
                return Err(refuse!(
                    engine_error,
                    "sa réponse à un SWAP2BOARD de {stones} pierres en pose {count}.",
                    "its answer to a SWAP2BOARD of {stones} stones places {count}."
                ));
            }
        };
        Ok(colour.map(Move::Choice).into_iter().chain(points.iter().copied().map(Move::Mark)).collect())
    }
}

/// The commands that send the opponent's move and ask for the engine's answer.
pub(crate) fn turn(view: &AgentView, time: TimeLeft) -> String {
    format!("{}TURN {}\n", time_left(time), coordinates(&view.last_move().unwrap_or_default()))
}

pub(crate) const RESTART: &str = "RESTART\n";
pub(crate) const END: &str = "END\n";

fn time_left(time: TimeLeft) -> String {
    time.on_clock.map(|left| format!("INFO time_left {}\n", left.as_millis())).unwrap_or_default()
}

fn coordinates(name: &str) -> String {
    name.parse().map(|Point { x, y }| format!("{x},{y}")).unwrap_or_default()
}

/// An engine's answer to a command. Other lines, such as a `MESSAGE`, are ignored.
pub(crate) enum Reply {
    Ready,
    /// One point, or in swap2 any number of them.
    Points(Vec<Point>),
    /// The engine proposes a move, and waits for this command to play it.
    Suggestion(String),
    /// The engine has said `ERROR` or `UNKNOWN`.
    Complaint(Refusal),
}

pub(crate) fn read(line: &str) -> Option<Reply> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let point = |text: &str| {
        let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
        text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)))
    };
    match &*word.to_ascii_uppercase() {
        "OK" => Some(Reply::Ready),
        "ERROR" | "UNKNOWN" => {
            let line = clip(line, 200);
            Some(Reply::Complaint(refuse!(engine_error, "il a répondu « {line} ».", "it answered “{line}”.")))
        }
        "SUGGEST" => point(rest).map(|Point { x, y }| Reply::Suggestion(format!("PLAY {x},{y}\n"))),
        "SWAP" => Some(Reply::Points(Vec::new())),
        _ => {
            let several =
                || line.split_whitespace().map(point).collect::<Option<Vec<_>>>().filter(|it| it.len() > 1);
            point(line).map(|point| vec![point]).or_else(several).map(Reply::Points)
        }
    }
}
