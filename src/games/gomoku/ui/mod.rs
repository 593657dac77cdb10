//! How the game is shown: as text, as a picture and as data.

pub(super) mod help;
mod paper;
mod picture;
mod text;
mod window;

use paper::{Paper, View};
use serde::Serialize;
use serde_json::Value;

use super::rules::point::{column_name, row_name};
use super::rules::renju::FoulKind;
use super::rules::shape::Shape;
use super::{Area, BLACK, Gomoku, Phase, Point, Rule, Sheet, notation};
use crate::game::json::{Fields, fields, spelled};
use crate::game::{BoardGame, Colour, Render, Scene, Seat, Setup, Status, Team, name_marks};
use crate::syntax::{Result, Token};
use crate::text::{Lang, Locale, Phrase, Svg, Text, joined, tr};

#[derive(Serialize)]
struct State {
    columns: i32,
    rows: i32,
    streaks: [u32; 2],
    match_winner: Option<Team>,
    bounds: Bounds,
    starter: Seat,
    rule: Rule,
    phase: Phase,
    /// The seat that plays the dots, once that is settled.
    black: Option<Seat>,
    forbidden: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Value>,
}

/// The names of the sheet's outer columns and rows.
#[derive(Serialize)]
struct Bounds {
    left: String,
    right: String,
    top: i64,
    bottom: i64,
}

#[derive(Serialize)]
struct PageBoard {
    status: String,
    /// The top left point of the sheet, and the bottom right.
    corners: Vec<String>,
    /// The colour of the first move, from 0, and the seat that plays each colour.
    starter: usize,
    seats: [Seat; 2],
    /// The colours that the seat to move may choose.
    choices: Vec<String>,
    /// The two ends of the line that won.
    line: Option<Vec<String>>,
    threats: [Vec<String>; 2],
    /// The marks that are in an open three.
    threes: Vec<String>,
    manches: u32,
    sets: u32,
    grows: bool,
    /// The marks that stood on the sheet before the first move, by colour.
    setup: [Vec<String>; 2],
}

/// Says what a forbidden mark makes, and with which other marks.
pub(super) fn describe_foul(sheet: &Sheet, point: Point) -> Phrase {
    let Some(foul) = sheet.foul_at(point) else { return Phrase::default() };
    Phrase::each(|lang| {
        let kind = match foul.kind {
            FoulKind::Overline => lang.pick("une ligne de six ou plus", "a line of six or more"),
            FoulKind::DoubleFour => lang.pick("un double quatre", "a double four"),
            FoulKind::DoubleThree => lang.pick("un double trois", "a double three"),
        };
        let others = |line: &Vec<Point>| Vec::from_iter(line.iter().copied().filter(|&mark| mark != point));
        let lines = foul.lines.iter().map(|line| name_marks(&others(line), lang));
        let lines = joined(lines, lang.pick(", et avec ", ", and with "));
        tr!(lang, "{kind}, avec {lines}", "{kind}, with {lines}")
    })
}

impl BoardGame for Gomoku {
    fn seat_at(&self, place: &Token) -> Result<Option<Seat>> {
        Ok(self.sheet.at(self.read_place(place)?).map(|colour| self.colours.seat(colour)))
    }

    fn show_threats(&self, out: &mut Text) -> [Vec<String>; 2] {
        let threats = Colour::BOTH.map(|colour| self.sheet.threats(colour));
        match out.viewport() {
            Some(viewport) => {
                let view = View { viewport, window: self.window, points: &threats.concat(), captions: 3 };
                Paper::new(&self.sheet, view).with_threats(&threats).show(out);
            }
            None => self.window.draw(&self.sheet, &threats, out),
        }
        [Seat(0), Seat(1)].map(|seat| spelled(&threats[self.colours.colour(seat)]))
    }

    fn open_threes(&self) -> [Vec<Vec<String>>; 2] {
        let lines = |seat| self.sheet.lines_of(Shape::OpenThree, self.colours.colour(seat));
        [Seat(0), Seat(1)].map(|seat| lines(seat).iter().map(spelled).collect())
    }

    fn show_candidates(&self, moves: &[&str], out: &mut Text) {
        let Some(viewport) = out.viewport() else { return };
        let ranked: Vec<Point> = moves.iter().filter_map(|step| step.parse().ok()).collect();
        // The paper scrolls to the best move last.
        let points = Vec::from_iter(ranked.iter().rev().copied());
        let view = View { viewport, window: self.window, points: &points, captions: 2 + moves.len().min(3) };
        Paper::new(&self.sheet, view).with_candidates(&ranked).show(out);
    }

    fn show_around(&self, place: &Token, scene: &Scene, out: &mut Text) -> Result<()> {
        let area = self.sheet.area();
        let point = notation::read_point(std::slice::from_ref(place), || format!("show {}", area.centre()))?;
        if !area.contains(point) {
            return Err(notation::off_sheet(area).on(place));
        }
        let show = if scene.is_review { text::show_in_review } else { text::show };
        show(self, Some(point), scene, out);
        Ok(())
    }
}

impl Render for Gomoku {
    fn show(&self, scene: &Scene, out: &mut Text) {
        text::show(self, None, scene, out);
    }

    fn show_scores(&self, scene: &Scene, out: &mut Text) {
        text::scores(self, scene, out);
    }

    fn rules_in_force(&self, locale: Locale) -> Option<String> {
        Some(help::rules_for(&self.options, locale.lang))
    }

    fn caption(&self, lang: Lang) -> Option<String> {
        text::rule_name(self.options.rule, lang)
            .map(|name| format!("{name}, score {}", joined(self.scores(), "–")))
    }

    fn show_in_review(&self, scene: &Scene, out: &mut Text) {
        text::show_in_review(self, None, scene, out);
    }

    fn picture(&self, scene: &Scene) -> Svg {
        picture::draw(self, scene)
    }

    fn state(&self, _: Option<Seat>) -> Fields {
        let Area { min, max } = self.sheet.area();
        fields(State {
            columns: self.sheet.area().columns(),
            rows: self.sheet.area().rows(),
            streaks: self.score().streaks,
            match_winner: self.match_winner(),
            bounds: Bounds {
                left: column_name(min.x),
                right: column_name(max.x),
                top: row_name(min.y),
                bottom: row_name(max.y),
            },
            starter: self.opener,
            rule: self.options.rule,
            phase: self.phase(),
            black: (self.phase() == Phase::Play).then(|| self.colours.seat(BLACK)),
            forbidden: spelled(self.turn().map(|_| self.sheet.forbidden_points()).unwrap_or_default()),
            setup: self.options.setup.as_deref().map(Setup::json),
        })
    }

    fn board(&self, scene: &Scene) -> Fields {
        let sheet = &self.sheet;
        fields(PageBoard {
            status: text::status(self, scene),
            corners: spelled([sheet.area().min, sheet.area().max]),
            starter: sheet.starter().index(),
            seats: Colour::BOTH.map(|colour| self.colours.seat(colour)),
            choices: spelled(self.turn().map(|_| self.choices()).unwrap_or_default()),
            line: sheet.winning_line().map(|(from, to)| spelled([from, to])),
            threats: Colour::BOTH.map(|colour| spelled(sheet.threats(colour))),
            threes: self.open_threes().concat().concat(),
            manches: self.options.format.manches,
            sets: self.options.format.sets,
            grows: self.options.grows,
            setup: Colour::BOTH.map(|colour| spelled(self.options.setup.iter().flat_map(|it| &it.0[colour]))),
        })
    }
}
