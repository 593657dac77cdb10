//! The Gomocup protocol ("Gomoku AI protocol", by Petr Laštovička), and what Yixin-Board adds to it.
//!
//! The engine's marks are of the first colour here, whoever began. Only [`Brain::sheet`] asks who is black.

mod limits;
mod messages;

use limits::{Limits, MAX_TABLE, MAX_THREADS};
use messages::Reporter;
use rustc_hash::FxHashSet;

use crate::game::{Clock, Colour, Machine, Thinking, WHOLE};
use crate::games::gomoku::ai::searcher::{NODES_PER_SECOND, Searcher};
use crate::games::gomoku::ai::swap2;
use crate::games::gomoku::engine::transposition::TranspositionTable;
use crate::games::gomoku::{BLACK, MAX_LINES, Point, Rule, Sheet, engine};
use crate::record::Stream;
use crate::text::joined;

/// Sends a line to the manager.
type Say<'a> = &'a mut dyn FnMut(&str);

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
    list: Vec<(Point, Colour)>,
    taken: FxHashSet<Point>,
}

impl Marks {
    fn add(&mut self, point: Point, colour: Colour) -> Answer<()> {
        if !self.taken.insert(point) {
            return Err("that point is taken");
        }
        self.list.push((point, colour));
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

/// The reason why the manager sends a list of stones.
#[derive(Clone, Copy)]
enum Purpose {
    Move,
    SetUp,
    /// The stones are those of a swap2 opening, and have no owners yet.
    Swap2,
    /// Yixin-Board looks up each position in the engine's database. There is none here.
    Lookup,
    /// The command was unknown, and has had its answer. Any list that follows it gets none.
    Unknown,
}

/// A list of stones that `DONE` has yet to end.
struct Incoming {
    /// The marks so far, or the first error.
    marks: Answer<Marks>,
    purpose: Purpose,
}

impl Incoming {
    fn new(purpose: Purpose) -> Self {
        Self { marks: Ok(Marks::default()), purpose }
    }
}

/// The engine's end of the conversation. "Brain" is the protocol's word for it.
pub(crate) struct Brain<'a> {
    clock: &'a dyn Clock,
    limits: Limits,
    size: Option<Size>,
    marks: Marks,
    incoming: Option<Incoming>,
    table: TranspositionTable,
    /// The size that was asked for when the table was made.
    table_bytes: usize,
    pub has_ended: bool,
}

impl<'a> Brain<'a> {
    pub fn new(clock: &'a dyn Clock) -> Self {
        Self {
            clock,
            limits: Limits::new(),
            size: None,
            marks: Marks::default(),
            incoming: None,
            table: TranspositionTable::new(0),
            table_bytes: 0,
            has_ended: false,
        }
    }

    /// Handles a line from the manager. Sends any messages, and then the answer if there is one.
    pub fn respond(&mut self, line: &str, say: Say) {
        let line = line.trim().to_ascii_lowercase();
        match self.answer(&line, say) {
            Some(Ok(answer)) => say(&answer),
            Some(Err(cause)) => say(&format!("ERROR {cause}")),
            None => {}
        }
    }

    fn answer(&mut self, line: &str, say: Say) -> Option<Answer> {
        let (command, arguments) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command, self.incoming.take()) {
            // The front end has heard `YXSTOP` already, if there was a search to stop.
            ("" | "yxstop", incoming) => self.incoming = incoming,
            ("end", _) => self.has_ended = true,
            (_, Some(Incoming { purpose: Purpose::Unknown, .. }))
                if command != "done" && !command.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                return self.answer(line, say);
            }
            ("board", None) => self.incoming = Some(Incoming::new(Purpose::Move)),
            ("swap2board", None) => self.incoming = Some(Incoming::new(Purpose::Swap2)),
            ("yxboard", None) => self.incoming = Some(Incoming::new(Purpose::SetUp)),
            ("yxquerydatabaseall", None) => self.incoming = Some(Incoming::new(Purpose::Lookup)),
            ("done", Some(Incoming { marks, purpose })) => match (purpose, marks) {
                (Purpose::Lookup | Purpose::Unknown, _) => {}
                (_, Err(cause)) => return Some(Err(cause)),
                (Purpose::SetUp, Ok(marks)) => self.marks = marks,
                (Purpose::Move, Ok(marks)) => return Some(self.think(marks, say)),
                (Purpose::Swap2, Ok(marks)) => return Some(self.open(&marks)),
            },
            (_, Some(Incoming { marks, purpose })) => {
                let marks = marks.and_then(|marks| self.with_stone(marks, line, purpose));
                self.incoming = Some(Incoming { marks, purpose });
            }
            ("info", None) => self.limits.set(arguments),
            ("yxhashclear", None) => self.reset_table(0),
            ("yxshowinfo", None) => {
                say(&format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"));
                say(&format!("MESSAGE INFO MAX_HASH_SIZE {}", (MAX_TABLE / 1024).ilog2()));
            }
            // No point is ever blocked.
            ("yxblockreset" | "yxblockpathreset", None) => {}
            ("yxshowforbid", None) => say(&format!("FORBID {}.", self.forbidden_points())),
            (_, None) => return Some(self.run(command, arguments, say)),
        }
        None
    }

    /// Runs one of the commands that take one line and get one answer.
    fn run(&mut self, command: &str, arguments: &str, say: Say) -> Answer {
        match command {
            "start" => {
                // Yixin-Board sends a width and a height, and then names a point by its row first.
                let [rows, columns] =
                    numbers(arguments.split_whitespace()).or_else(|_| numbers([arguments; 2].into_iter()))?;
                self.start(Size { columns, rows })
            }
            "rectstart" => {
                let [columns, rows] = numbers(arguments.split(','))?;
                self.start(Size { columns, rows })
            }
            "restart" => self.start(self.size()?),
            "begin" => self.think(self.marks.clone(), say),
            "turn" => {
                let mut marks = self.marks.clone();
                marks.add(self.read_point(arguments)?, Colour::Second)?;
                self.think(marks, say)
            }
            "play" => self.play(self.read_point(arguments)?),
            "takeback" => {
                self.marks.remove(self.read_point(arguments)?)?;
                Ok("OK".to_owned())
            }
            "about" => Ok(format!(r#"name="recre", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => {
                self.incoming = Some(Incoming::new(Purpose::Unknown));
                Ok("UNKNOWN command".to_owned())
            }
        }
    }

    fn start(&mut self, size: Size) -> Answer {
        if ![size.columns, size.rows].iter().all(|lines| (1..=MAX_LINES).contains(lines)) {
            return Err("a board has 1 to 2000 columns and rows");
        }
        self.size = Some(size);
        self.marks = Marks::default();
        self.limits.start_game();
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
        let [x, y] = numbers(text.split(','))?;
        self.on_board(x, y)
    }

    /// Adds the stone of one `x,y,owner` line of `BOARD`, or of one `x,y` line of `SWAP2BOARD`.
    fn with_stone(&self, mut marks: Marks, line: &str, purpose: Purpose) -> Answer<Marks> {
        let [x, y, owner] = match purpose {
            Purpose::Swap2 => numbers(line.split(',')).map(|[x, y]| [x, y, 1 + marks.list.len() as i32 % 2]),
            _ => numbers(line.split(',')),
        }?;
        let colour = match owner {
            1 => Colour::First,
            2 => Colour::Second,
            _ => return Err("a stone belongs to 1 or 2: continuous games are not supported"),
        };
        marks.add(self.on_board(x, y)?, colour)?;
        Ok(marks)
    }

    /// Marks a point for the engine, and answers with it.
    fn play(&mut self, point: Point) -> Answer {
        self.marks.add(point, Colour::First)?;
        Ok(coordinates(point))
    }

    /// Gives the position with the engine to move. Under renju, black is whoever has the first stone.
    fn sheet(&self, marks: &Marks) -> Answer<Sheet> {
        let (Size { columns, rows }, rule) = (self.size()?, self.limits.rule()?);
        let is_white =
            rule == Rule::Renju && marks.list.first().is_some_and(|&(_, owner)| owner == Colour::Second);
        let marks =
            Vec::from_iter(marks.list.iter().map(|&(point, owner)| (point, owner.after(is_white.into()))));
        let sheet = Sheet::arranged(columns, rows, &marks).under(rule);
        Ok(if is_white { sheet.passed() } else { sheet })
    }

    /// Lists the points that black may not play, if it is to move. Each coordinate has two digits.
    fn forbidden_points(&self) -> String {
        let sheet = self.sheet(&self.marks).ok().filter(|_| self.marks.list.len().is_multiple_of(2));
        let points = sheet.map(|sheet| sheet.forbidden_points()).unwrap_or_default();
        joined(
            points
                .iter()
                .filter(|point| point.x.max(point.y) < 100)
                .map(|Point { x, y }| format!("{x:02}{y:02}")),
            "",
        )
    }

    fn thinking(&self, marks: &Marks) -> Thinking<'a> {
        let machine = Machine { threads: Some(self.limits.thread_num), ..Machine::with_clock(self.clock) };
        Thinking {
            stream: Stream::for_move(0, marks.list.len(), 0),
            machine,
            time: Some(self.limits.move_time()),
        }
    }

    /// Answers `SWAP2BOARD`: with an opening, with `SWAP` to take black, or with white's move.
    fn open(&mut self, opening: &Marks) -> Answer {
        let (began, mut thinking) = (self.clock.now(), self.thinking(opening));
        let Size { columns, rows } = self.size()?;
        let mut sheet = Sheet::fixed(columns, rows, BLACK).under(self.limits.rule()?);
        let full = "the board is full";
        opening.list.iter().try_for_each(|&(point, _)| sheet.play(point)).map_err(|_| full)?;
        let own = match opening.list.len() {
            0 => {
                // An engine is expected to vary its openings, and the clock is all that differs between games.
                thinking.stream = Stream::for_deal(began.subsec_nanos());
                for _ in 0..3 {
                    swap2::place(&sheet, &mut thinking)
                        .and_then(|point| sheet.play(point).ok())
                        .ok_or(full)?;
                }
                BLACK
            }
            3 | 5 => {
                let (colour, decision) = swap2::choose(&sheet, &mut thinking).ok_or(full)?;
                if colour != BLACK {
                    sheet.play(decision.point).map_err(|_| full)?;
                }
                colour
            }
            _ => return Err("a swap2 opening has 0, 3 or 5 stones"),
        };
        self.limits.spend(self.clock.now().saturating_sub(began));
        self.marks = Marks::default();
        sheet.marks().try_for_each(|(point, colour)| self.marks.add(point, colour.after(own.index())))?;
        Ok(match &sheet.moves()[opening.list.len()..] {
            [] => "SWAP".to_owned(),
            added => joined(added.iter().map(|&point| coordinates(point)), " "),
        })
    }

    /// Chooses and plays a move in a new position, which replaces the old one only if all goes well.
    fn think(&mut self, marks: Marks, say: Say) -> Answer {
        let clock = self.clock;
        let (began, mut thinking) = (clock.now(), self.thinking(&marks));
        let budget = thinking.budget(WHOLE, NODES_PER_SECOND);
        let sheet = self.sheet(&marks)?;
        let bytes = self.limits.table_bytes(thinking.machine);
        if bytes != self.table_bytes {
            self.reset_table(bytes);
        }

        let mut reporter = Reporter::new(say, self.limits.show_detail == Some(true));
        let mut note = |progress| reporter.note(progress, clock.now().saturating_sub(began));
        let mut searcher = Searcher::on(&sheet).ok_or("the board is full")?;
        searcher.max_nodes = self.limits.max_node.unwrap_or(u64::MAX);
        searcher.max_depth = self.limits.max_depth.unwrap_or(i32::MAX);
        if self.limits.show_detail.unwrap_or(!self.limits.move_time().is_zero()) {
            searcher.on_progress = Some(&mut note);
        }
        let decision =
            searcher.decide_with(&self.table, budget, &mut thinking.stream).ok_or("the board is full")?;
        reporter.flush();

        self.limits.spend(clock.now().saturating_sub(began));
        self.marks = marks;
        self.play(decision.point)
    }
}

fn coordinates(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}

/// Parses exactly `N` numbers.
fn numbers<'a, const N: usize>(words: impl Iterator<Item = &'a str>) -> Answer<[i32; N]> {
    let numbers: Option<Vec<i32>> = words.map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or("bad parameters")
}
