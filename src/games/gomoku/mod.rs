//! Five in a row, on a sheet that grows.
//!
//! ```
//! use recre::Side;
//! use recre::gomoku::{Point, Sheet};
//!
//! let mut sheet = Sheet::growing(15, 15, Side::First);
//! sheet.play(Point::new(0, 7))?;
//! assert_eq!(sheet.area().min.to_string(), "-C1");
//! assert_eq!(sheet.turn(), Some(Side::Second));
//! # Ok::<(), recre::gomoku::IllegalMove>(())
//! ```

pub(crate) mod ai;
mod codec;
mod notation;
mod rules;
mod ui;

/// The engine, for the tuning script. It may change in any release.
#[doc(hidden)]
pub use ai::engine;
use ai::searcher::Searcher;
use ai::{analysis, bench, bots, coach};
pub use rules::point::{Area, Point};
use rules::score::{Format, Score};
pub use rules::sheet::{IllegalMove, MAX_LINES, Sheet};
use serde_json::{Value, json};
use ui::window::Window;
use ui::{picture, text};

use crate::game::{
    Game, Info, Mistake, Pictured, Scene, Seats, Setting, Settings, Shown, Side, State, Thinking, WHOLE,
    fields, spelled,
};
use crate::record::{Level, Stream};
use crate::syntax::{Refusal, Token, Verb};
use crate::text::{Lang, Svg, Text, say};

/// The sizes in squares, and in points.
const SIZES: [(&str, (i32, i32)); 4] =
    [("14x14", (15, 15)), ("10x10", (11, 11)), ("12x12", (13, 13)), ("20x10", (21, 11))];
/// Two computers could block each other for ever on a growing sheet.
const DEMO_MOVES: usize = 400;
/// The most manches in a set, and sets in a match.
const LONGEST_FORMAT: u32 = 99;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    size: (i32, i32),
    grows: bool,
    format: Format,
    is_demo: bool,
}

/// One manche, and the score before it.
#[derive(Clone)]
pub(crate) struct Gomoku {
    options: Options,
    earlier: Score,
    sheet: Sheet,
    window: Window,
}

impl Gomoku {
    fn score(&self) -> Score {
        self.sheet.winner().map_or(self.earlier, |side| self.earlier.after_win(side, self.options.format))
    }
}

impl Game for Gomoku {
    const INFO: &'static Info = &Info {
        names: &["gomoku", "morpion5"],
        seats: &[None, None],
        demo_level: Level::Medium,
        options: &[
            Setting { names: &["size", "taille"], values: &["14x14", "10x10", "12x12", "20x10"] },
            Setting { names: &["grow", "grandir"], values: &["no", "yes"] },
            Setting { names: &["manches"], values: &["3"] },
            Setting { names: &["sets"], values: &["5"] },
        ],
        verbs: &[],
        example: "H8",
        plays_words: false,
        greeting: None,
        shown: Shown::InDemos,
        pace: 350,
        nouns: |lang| lang.pick(["manche", "coup"], ["manche", "move"]),
        tagline: text::tagline,
        rules: text::rules,
        help: text::help,
        workloads: bench::WORKLOADS,
    };

    type Options = Options;
    type Start = Side;
    type Standing = Score;
    type Move = Point;
    type View<'a> = &'a Sheet;

    fn options(given: &mut Settings, _: &mut Text) -> Result<Options, Refusal> {
        Ok(Options {
            size: given.choice("size", &SIZES)?.unwrap_or(SIZES[0].1),
            grows: given.yes_or_no("grow")?.unwrap_or(true),
            format: Format {
                manches: given.number("manches", 1..=LONGEST_FORMAT)?.unwrap_or(Format::USUAL.manches),
                sets: given.number("sets", 1..=LONGEST_FORMAT)?.unwrap_or(Format::USUAL.sets),
            },
            is_demo: given.table.is_demo(),
        })
    }

    fn deal_first(_: &Options, given: &mut Settings, _: Lang) -> Result<Side, Refusal> {
        Ok(Side::of_seat(given.first.unwrap_or(0)))
    }

    fn begin(&options: &Options, &earlier: &Score, &starter: &Side) -> Self {
        let new_sheet = if options.grows { Sheet::growing } else { Sheet::fixed };
        let sheet = new_sheet(options.size.0, options.size.1, starter);
        Self { options, earlier, window: Window(sheet.area()), sheet }
    }

    fn deal_next(&self, _: &mut Stream) -> Side {
        self.sheet.starter().other()
    }

    fn standing(&self) -> Score {
        self.score().carried(self.options.format)
    }

    fn is_move(words: &[Token]) -> bool {
        notation::is_point(&words[0])
    }

    fn read(&self, _: Option<Verb>, words: &[Token], _: Lang) -> Result<Point, Refusal> {
        notation::read_point(Token::alone(words)?)
    }

    fn play(&mut self, point: Point) -> Result<(), Refusal> {
        self.sheet.play(point).map_err(|error| text::refusal(error, point, self.sheet.area()))?;
        self.window = self.window.following(point, self.sheet.area());
        if let Some((from, to)) = self.sheet.winning_line() {
            self.window = self.window.following(from, self.sheet.area()).following(to, self.sheet.area());
        }
        Ok(())
    }

    fn turn(&self) -> Option<usize> {
        let is_called_off = self.options.is_demo && self.sheet.moves().len() >= DEMO_MOVES;
        self.sheet.turn().filter(|_| !is_called_off).map(Side::index)
    }

    fn winner(&self) -> Option<usize> {
        self.sheet.winner().map(Side::index)
    }

    fn scores(&self) -> Vec<u32> {
        self.score().manches.into()
    }

    fn ends_match(&self) -> bool {
        self.score().match_winner(self.options.format).is_some()
    }

    fn view(&self, _: usize) -> &Sheet {
        &self.sheet
    }

    fn choose(sheet: &&Sheet, level: Level, thinking: &mut Thinking) -> Option<Point> {
        match level {
            Level::Random => bots::random(sheet, &mut thinking.stream),
            Level::Easy => bots::easy(sheet, &mut thinking.stream),
            Level::Medium => bots::medium(sheet, &mut thinking.stream),
            Level::Hard => Searcher::on(sheet)?.decide(thinking, WHOLE).map(|decision| decision.point),
        }
    }

    fn show(&self, table: &Seats, out: &mut Text) {
        text::show(self, self.window, table, out);
    }

    fn show_around(&self, place: &Token, scene: &Scene<Self>, out: &mut Text) -> Result<(), Refusal> {
        let (point, area) = (notation::read_point(place)?, self.sheet.area());
        if !area.contains(point) {
            return Err(text::refusal(IllegalMove::OffSheet, point, area).on(place));
        }
        let window = self.window.centred(point, area);
        if scene.is_review {
            text::step(self, window, scene.table, out)
        } else {
            text::show(self, window, scene.table, out)
        }
        Ok(())
    }

    fn narrate(&self, seat: usize, point: Point, table: &Seats, out: &mut Text) {
        table.announce(seat, point, out);
    }

    fn show_scores(&self, table: &Seats, out: &mut Text) {
        text::scores(self, table, out);
    }

    fn state(&self, _: Option<usize>) -> State {
        let score = self.score();
        fields([
            ("columns", json!(self.sheet.area().columns())),
            ("rows", json!(self.sheet.area().rows())),
            ("streaks", json!(score.streaks)),
            ("match_winner", json!(score.match_winner(self.options.format).map(|side| side.index() + 1))),
        ])
    }

    fn completions(&self) -> Vec<String> {
        self.window
            .0
            .points()
            .filter(|&point| self.sheet.is_free(point))
            .map(|point| point.to_string())
            .collect()
    }

    fn hint(sheet: &&Sheet, thinking: &mut Thinking, out: &mut Text) -> Option<Point> {
        coach::hint(sheet, thinking, out)
    }

    fn solve(&self, scene: &Scene<Self>, thinking: &mut Thinking, out: &mut Text) -> Result<State, Refusal> {
        let side = self.sheet.turn().ok_or_else(Refusal::round_is_over)?;
        let (verdict, line) = coach::solve(&self.sheet, thinking);
        Ok(verdict.report(side, &line, scene.table, out))
    }

    fn analyse(
        &self,
        scene: &Scene<Self>,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<State, Refusal> {
        let last = analysis::LONGEST;
        if scene.moves.len() > last {
            say!(
                out,
                "Seuls les {last} derniers coups sont analysés.",
                "Only the last {last} moves are analysed."
            );
        }
        Ok(Mistake::report(&analysis::mistakes(self.sheet.clone(), scene.moves, thinking), scene.table, out))
    }
}

impl Pictured for Gomoku {
    fn show_step(&self, scene: &Scene<Self>, out: &mut Text) {
        text::step(self, self.window, scene.table, out);
    }

    fn threats(&self, out: &mut Text) -> Option<[Vec<Point>; 2]> {
        let threats = Side::BOTH.map(|side| self.sheet.threats(side));
        self.window.draw(&self.sheet, &threats, out);
        Some(threats)
    }

    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg {
        picture::draw(self, scene, lang)
    }

    fn sight(&self, scene: &Scene<Self>, lang: Lang) -> Value {
        let (sheet, Format { manches, sets }) = (&self.sheet, self.options.format);
        json!({
            "status": text::status(self, scene.table, lang),
            "corners": spelled([sheet.area().min, sheet.area().max]),
            "starter": sheet.starter().index() + 1,
            "line": sheet.winning_line().map(|(from, to)| spelled([from, to])),
            "threats": Side::BOTH.map(|side| spelled(sheet.threats(side))),
            "manches": manches,
            "sets": sets,
        })
    }
}
