//! The Gomocup protocol ("Gomoku AI protocol", by Petr Laštovička), under the freestyle rule.
//!
//! The engine is always the first side here, whoever began.

use std::time::Duration;

use rustc_hash::FxHashSet;

use crate::game::{Clock, Side, Thinking, WHOLE};
use crate::games::gomoku::ai::searcher::{PACE, Searcher, table_bytes};
use crate::games::gomoku::engine::transposition::TranspositionTable;
use crate::games::gomoku::{MAX_LINES, Point, Sheet, engine};
use crate::record::Stream;

/// What the program needs besides its table.
const BASE_MEMORY: i64 = 16 << 20;

/// What the manager has set with `INFO`. Times are in milliseconds; a match or memory limit of 0 is none.
struct Limits {
    turn: i64,
    whole_match: i64,
    left: Option<i64>,
    memory: i64,
    rule: i64,
}

impl Limits {
    /// The longest that the next move may take, less a margin for answering.
    fn time(&self, used: Duration) -> Duration {
        const MOVES_TO_COME: i64 = 12;
        let by_own_count =
            (self.whole_match > 0).then(|| self.whole_match.saturating_sub(used.as_millis() as i64));
        let left = self.left.or(by_own_count);
        let millis =
            left.map_or(self.turn, |left| self.turn.min(left / MOVES_TO_COME)).clamp(0, u32::MAX.into());
        let time = Duration::from_millis(millis as u64);
        time.saturating_sub((time / 10 + Duration::from_millis(1)).min(Duration::from_millis(100)))
    }

    fn table_bytes(&self) -> usize {
        let time = Some(Duration::from_millis(self.turn.clamp(0, u32::MAX.into()) as u64));
        let thinking = Thinking { stream: Stream::for_move(0, 0, 0), clock: None, time };
        // It serves for a whole game.
        let wanted = table_bytes(thinking.budget(4 * WHOLE, PACE));
        if self.memory > 0 {
            wanted.min(((self.memory - BASE_MEMORY).clamp(0, 1 << 30) * 3 / 4) as usize)
        } else {
            wanted
        }
    }
}

/// The marks on the board, in the order given.
#[derive(Clone, Default)]
struct Marks {
    list: Vec<(Point, Side)>,
    taken: FxHashSet<Point>,
}

impl Marks {
    fn add(&mut self, point: Point, side: Side) -> Answer<()> {
        if !self.taken.insert(point) {
            return Err("that point is taken");
        }
        self.list.push((point, side));
        Ok(())
    }
}

type Answer<T = String> = Result<T, &'static str>;

pub(crate) struct Brain<'a> {
    clock: &'a dyn Clock,
    limits: Limits,
    size: Option<(i32, i32)>,
    marks: Marks,
    /// Between `BOARD` and `DONE`: the marks so far, or the first fault.
    incoming: Option<Answer<Marks>>,
    /// With the size that it was asked for.
    table: (usize, TranspositionTable),
    /// The time spent in this game.
    used: Duration,
    pub has_ended: bool,
}

impl<'a> Brain<'a> {
    pub fn new(clock: &'a dyn Clock) -> Self {
        let limits = Limits { turn: 1000, whole_match: 0, left: None, memory: 0, rule: 0 };
        let (marks, table, used) = (Marks::default(), (0, TranspositionTable::new(0)), Duration::ZERO);
        Self { clock, limits, size: None, marks, incoming: None, table, used, has_ended: false }
    }

    /// Takes a line from the manager, and gives the answer if there is one.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        let line = line.trim().to_ascii_lowercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let answer = match (command, self.incoming.take()) {
            ("end", _) => {
                self.has_ended = true;
                return None;
            }
            ("", incoming) => {
                self.incoming = incoming;
                return None;
            }
            ("done", Some(marks)) => marks.and_then(|marks| self.reply(marks)),
            (_, Some(marks)) => {
                self.incoming = Some(marks.and_then(|marks| self.with_stone(marks, &line)));
                return None;
            }
            ("board", None) => {
                self.incoming = Some(Ok(Marks::default()));
                return None;
            }
            ("info", None) => {
                self.set(rest);
                return None;
            }
            ("start", None) => numbers(rest).and_then(|[size]| self.start(size, size)),
            ("rectstart", None) => numbers(rest).and_then(|[columns, rows]| self.start(columns, rows)),
            ("restart", None) => self.size().and_then(|(columns, rows)| self.start(columns, rows)),
            ("begin", None) => self.reply(self.marks.clone()),
            ("turn", None) => self.turn(rest),
            ("play", None) => self.point(rest).and_then(|point| self.mark(point)),
            ("takeback", None) => self.take_back(rest),
            ("about", None) => Ok(format!(r#"name="recre", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN command".to_owned()),
        };
        Some(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    /// `INFO` has no answer, so what is not understood is left aside.
    fn set(&mut self, setting: &str) {
        let Some((key, Ok(value))) =
            setting.trim().split_once(char::is_whitespace).map(|(key, value)| (key, value.trim().parse()))
        else {
            return;
        };
        match key {
            "timeout_turn" => self.limits.turn = value,
            "timeout_match" => self.limits.whole_match = value,
            "time_left" => self.limits.left = Some(value),
            "max_memory" => self.limits.memory = value,
            "rule" => self.limits.rule = value,
            _ => {}
        }
    }

    fn start(&mut self, columns: i32, rows: i32) -> Answer {
        if ![columns, rows].iter().all(|lines| (1..=MAX_LINES).contains(lines)) {
            return Err("a board has 1 to 2000 columns and rows");
        }
        (self.size, self.marks, self.used) = (Some((columns, rows)), Marks::default(), Duration::ZERO);
        (self.limits.left, self.table) = (None, (0, TranspositionTable::new(0)));
        engine::prepare();
        Ok("OK".to_owned())
    }

    fn size(&self) -> Answer<(i32, i32)> {
        self.size.ok_or("START must come first")
    }

    fn on_board(&self, x: i32, y: i32) -> Answer<Point> {
        let (columns, rows) = self.size()?;
        ((0..columns).contains(&x) && (0..rows).contains(&y))
            .then_some(Point::new(x, y))
            .ok_or("that point is off the board")
    }

    fn point(&self, text: &str) -> Answer<Point> {
        numbers(text).and_then(|[x, y]| self.on_board(x, y))
    }

    fn with_stone(&self, mut marks: Marks, line: &str) -> Answer<Marks> {
        let [x, y, owner] = numbers(line)?;
        let side = match owner {
            1 => Side::First,
            2 => Side::Second,
            _ => return Err("a stone belongs to 1 or 2: continuous games are not supported"),
        };
        marks.add(self.on_board(x, y)?, side).map(|()| marks)
    }

    fn turn(&mut self, text: &str) -> Answer {
        let mut marks = self.marks.clone();
        marks.add(self.point(text)?, Side::Second)?;
        self.reply(marks)
    }

    fn take_back(&mut self, text: &str) -> Answer {
        let point = self.point(text)?;
        if !self.marks.taken.remove(&point) {
            return Err("that point is free");
        }
        self.marks.list.retain(|&(marked, _)| marked != point);
        Ok("OK".to_owned())
    }

    fn mark(&mut self, point: Point) -> Answer {
        self.marks.add(point, Side::First).map(|()| format!("{},{}", point.x, point.y))
    }

    /// Plays on a new position, which replaces the old one only if all goes well.
    fn reply(&mut self, marks: Marks) -> Answer {
        let (began, (columns, rows)) = (self.clock.now(), self.size()?);
        if self.limits.rule != 0 {
            return Err("only the freestyle rule (0) is supported");
        }
        let (sheet, bytes) = (Sheet::arranged(columns, rows, &marks.list), self.limits.table_bytes());
        let mut searcher = Searcher::on(&sheet).ok_or("the board is full")?;
        if self.table.0 != bytes {
            self.table = (bytes, TranspositionTable::new(bytes));
        }
        let time = self.limits.time(self.used).saturating_sub(self.clock.now().saturating_sub(began));
        let stream = Stream::for_move(0, marks.list.len(), 0);
        let mut thinking = Thinking { stream, clock: Some(self.clock), time: Some(time) };
        let decision =
            searcher.decide_with(&mut self.table.1, &mut thinking, WHOLE).ok_or("the board is full")?;
        let spent = self.clock.now().saturating_sub(began);
        self.limits.left = self.limits.left.map(|left| left.saturating_sub(spent.as_millis() as i64));
        (self.marks, self.used) = (marks, self.used + spent);
        self.mark(decision.point)
    }
}

fn numbers<const N: usize>(text: &str) -> Answer<[i32; N]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<i32>>>();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or("bad parameters")
}
