//! The Gomocup protocol ("Gomoku AI protocol", by Petr Laštovička), under the freestyle rule.
//!
//! The engine is always the first side here, whoever began.

use std::time::Duration;

use rustc_hash::FxHashSet;

use crate::game::{Clock, Side, Thinking, WHOLE};
use crate::games::gomoku::ai::searcher::{NODES_PER_SECOND, Searcher, table_bytes};
use crate::games::gomoku::engine::transposition::TranspositionTable;
use crate::games::gomoku::{MAX_LINES, Point, Sheet, engine};
use crate::record::Stream;

/// The bytes that the program needs besides its transposition table.
const BASE_MEMORY: i64 = 16 << 20;
/// A move may use the time left in the match, divided by this.
const MOVES_TO_GO: i64 = 12;

/// What the manager has set with `INFO`, under the protocol's names. Times are in milliseconds.
struct Info {
    timeout_turn: i64,
    /// 0 for no limit.
    timeout_match: i64,
    time_left: Option<i64>,
    /// In bytes; 0 for no limit.
    max_memory: i64,
    rule: i64,
}

impl Info {
    const DEFAULT: Self =
        Self { timeout_turn: 1000, timeout_match: 0, time_left: None, max_memory: 0, rule: 0 };

    /// Takes a `key value` pair. `INFO` has no answer, so what is not understood is ignored.
    fn set(&mut self, setting: &str) {
        let Some((key, value)) = setting.trim().split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse() else { return };
        match key {
            "timeout_turn" => self.timeout_turn = value,
            "timeout_match" => self.timeout_match = value,
            "time_left" => self.time_left = Some(value),
            "max_memory" => self.max_memory = value,
            "rule" => self.rule = value,
            _ => {}
        }
    }

    /// The longest that the next move may take, less a margin for answering.
    fn move_time(&self, time_used: Duration) -> Duration {
        let mut millis = self.timeout_turn;
        if let Some(left) = self.time_left {
            millis = millis.min(left / MOVES_TO_GO);
        } else if self.timeout_match > 0 {
            let left = self.timeout_match.saturating_sub(time_used.as_millis() as i64);
            millis = millis.min(left / MOVES_TO_GO);
        }
        let time = duration(millis);
        let margin = (time / 10 + Duration::from_millis(1)).min(Duration::from_millis(100));
        time.saturating_sub(margin)
    }

    fn table_bytes(&self) -> usize {
        let time = Some(duration(self.timeout_turn));
        let thinking = Thinking { stream: Stream::for_move(0, 0, 0), clock: None, time };
        // The table serves for a whole game, so it gets four times what one move needs.
        let wanted = table_bytes(thinking.budget(4 * WHOLE, NODES_PER_SECOND));
        if self.max_memory <= 0 {
            return wanted;
        }
        let spare = (self.max_memory - BASE_MEMORY).clamp(0, 1 << 30);
        wanted.min((spare * 3 / 4) as usize)
    }
}

fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.clamp(0, u32::MAX.into()) as u64)
}

/// A result whose error is the text of an `ERROR` line.
type Answer<T = String> = Result<T, &'static str>;

#[derive(Clone, Copy)]
struct Size {
    columns: i32,
    rows: i32,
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

    fn remove(&mut self, point: Point) -> Answer<()> {
        if !self.taken.remove(&point) {
            return Err("that point is free");
        }
        self.list.retain(|&(marked, _)| marked != point);
        Ok(())
    }
}

/// The engine's end of the conversation. "Brain" is the protocol's word for it.
pub(crate) struct Brain<'a> {
    clock: &'a dyn Clock,
    info: Info,
    size: Option<Size>,
    marks: Marks,
    /// Between `BOARD` and `DONE`: the marks so far, or the first error.
    incoming: Option<Answer<Marks>>,
    table: TranspositionTable,
    /// The size that was asked for when the table was made.
    table_bytes: usize,
    /// The time spent in this game.
    time_used: Duration,
    pub has_ended: bool,
}

impl<'a> Brain<'a> {
    pub fn new(clock: &'a dyn Clock) -> Self {
        Self {
            clock,
            info: Info::DEFAULT,
            size: None,
            marks: Marks::default(),
            incoming: None,
            table: TranspositionTable::new(0),
            table_bytes: 0,
            time_used: Duration::ZERO,
            has_ended: false,
        }
    }

    /// Takes a line from the manager, and gives the answer if there is one.
    pub fn respond(&mut self, line: &str) -> Option<String> {
        let line = line.trim().to_ascii_lowercase();
        let (command, arguments) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        if command.is_empty() {
            return None;
        }
        let answer = match (command, self.incoming.take()) {
            ("end", _) => {
                self.has_ended = true;
                return None;
            }
            ("board", None) => {
                self.incoming = Some(Ok(Marks::default()));
                return None;
            }
            ("done", Some(marks)) => marks.and_then(|marks| self.think(marks)),
            (_, Some(marks)) => {
                self.incoming = Some(marks.and_then(|marks| self.with_stone(marks, &line)));
                return None;
            }
            ("info", None) => {
                self.info.set(arguments);
                return None;
            }
            (_, None) => self.run(command, arguments),
        };
        Some(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    /// Runs one of the commands that take one line and get one answer.
    fn run(&mut self, command: &str, arguments: &str) -> Answer {
        match command {
            "start" => {
                let [lines] = numbers(arguments)?;
                self.start(Size { columns: lines, rows: lines })
            }
            "rectstart" => {
                let [columns, rows] = numbers(arguments)?;
                self.start(Size { columns, rows })
            }
            "restart" => self.start(self.size()?),
            "begin" => self.think(self.marks.clone()),
            "turn" => {
                let mut marks = self.marks.clone();
                marks.add(self.read_point(arguments)?, Side::Second)?;
                self.think(marks)
            }
            "play" => self.play(self.read_point(arguments)?),
            "takeback" => {
                self.marks.remove(self.read_point(arguments)?)?;
                Ok("OK".to_owned())
            }
            "about" => Ok(format!(r#"name="recre", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN command".to_owned()),
        }
    }

    fn start(&mut self, size: Size) -> Answer {
        if ![size.columns, size.rows].iter().all(|lines| (1..=MAX_LINES).contains(lines)) {
            return Err("a board has 1 to 2000 columns and rows");
        }
        self.size = Some(size);
        self.marks = Marks::default();
        self.time_used = Duration::ZERO;
        self.info.time_left = None;
        self.reset_table(0);
        engine::prepare();
        Ok("OK".to_owned())
    }

    fn reset_table(&mut self, bytes: usize) {
        self.table = TranspositionTable::new(bytes);
        self.table_bytes = bytes;
    }

    fn size(&self) -> Answer<Size> {
        self.size.ok_or("START must come first")
    }

    fn on_board(&self, x: i32, y: i32) -> Answer<Point> {
        let Size { columns, rows } = self.size()?;
        if (0..columns).contains(&x) && (0..rows).contains(&y) {
            Ok(Point::new(x, y))
        } else {
            Err("that point is off the board")
        }
    }

    fn read_point(&self, text: &str) -> Answer<Point> {
        let [x, y] = numbers(text)?;
        self.on_board(x, y)
    }

    /// Adds the stone of one `x,y,owner` line of `BOARD`.
    fn with_stone(&self, mut marks: Marks, line: &str) -> Answer<Marks> {
        let [x, y, owner] = numbers(line)?;
        let side = match owner {
            1 => Side::First,
            2 => Side::Second,
            _ => return Err("a stone belongs to 1 or 2: continuous games are not supported"),
        };
        marks.add(self.on_board(x, y)?, side)?;
        Ok(marks)
    }

    /// Marks a point for the engine, and answers with it.
    fn play(&mut self, point: Point) -> Answer {
        self.marks.add(point, Side::First)?;
        Ok(format!("{},{}", point.x, point.y))
    }

    /// Chooses and plays a move in a new position, which replaces the old one only if all goes well.
    fn think(&mut self, marks: Marks) -> Answer {
        let clock = self.clock;
        let began = clock.now();
        let elapsed = || clock.now().saturating_sub(began);
        let size = self.size()?;
        if self.info.rule != 0 {
            return Err("only the freestyle rule (0) is supported");
        }
        let sheet = Sheet::arranged(size.columns, size.rows, &marks.list);
        let mut searcher = Searcher::on(&sheet).ok_or("the board is full")?;
        let bytes = self.info.table_bytes();
        if bytes != self.table_bytes {
            self.reset_table(bytes);
        }
        let mut thinking = Thinking {
            stream: Stream::for_move(0, marks.list.len(), 0),
            clock: Some(clock),
            time: Some(self.info.move_time(self.time_used).saturating_sub(elapsed())),
        };
        let decision =
            searcher.decide_with(&mut self.table, &mut thinking, WHOLE).ok_or("the board is full")?;
        let spent = elapsed();
        self.time_used += spent;
        if let Some(left) = &mut self.info.time_left {
            *left = left.saturating_sub(spent.as_millis() as i64);
        }
        self.marks = marks;
        self.play(decision.point)
    }
}

/// Exactly `N` numbers, separated by commas.
fn numbers<const N: usize>(text: &str) -> Answer<[i32; N]> {
    let numbers: Option<Vec<i32>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or("bad parameters")
}
