//! How the game is shown: as text, as a picture and as data.

pub(super) mod board;
pub(super) mod help;
pub(super) mod messages;
mod picture;
pub(super) mod text;
mod tiles;

use std::collections::BTreeMap;

use serde::Serialize;

use super::rules::daily;
use super::{Sutom, TRIES};
use crate::game::json::{Fields, fields, spelled};
use crate::game::{Render, Scene, Seat};
use crate::text::{Lang, Svg, Text};

#[derive(Serialize)]
struct State {
    /// The words alone, without the assistant's marks.
    moves: Vec<String>,
    length: usize,
    first: char,
    tries_left: usize,
    marks: Vec<String>,
    secret: Option<String>,
    day: Option<i32>,
    series: Option<u32>,
    words: u32,
    total: u32,
    emoji: Option<String>,
}

#[derive(Serialize)]
struct PageBoard {
    status: String,
    tries: usize,
    placed: Vec<Option<char>>,
    /// The best mark that each letter has had.
    keys: BTreeMap<char, char>,
    is_assist: bool,
    /// The date of the word of the day.
    date: Option<String>,
}

impl Render for Sutom {
    fn show(&self, scene: &Scene, out: &mut Text) {
        text::heading(self, out);
        text::concession(self, scene, out);
        board::draw(self.grid(), out);
        text::footer(self, out);
    }

    /// The plain layout leaves an empty grid out.
    fn introduce(&self, scene: &Scene, out: &mut Text) {
        text::heading(self, out);
        text::concession(self, scene, out);
        if !self.grid().rows().is_empty() || out.viewport().is_some() {
            board::draw(self.grid(), out);
        }
        text::footer(self, out);
    }

    fn prompt(&self, _: &Scene, out: &mut Text) {
        text::prompt(self, out);
    }

    fn show_scores(&self, scene: &Scene, out: &mut Text) {
        text::scores(self, scene, out);
    }

    fn caption(&self, lang: Lang) -> Option<String> {
        Some(text::caption(self, lang))
    }

    fn show_in_review(&self, scene: &Scene, out: &mut Text) {
        text::concession(self, scene, out);
        board::draw(self.grid(), out);
        text::ending(self, out);
    }

    fn picture(&self, scene: &Scene) -> Svg {
        picture::draw(self, scene)
    }

    fn state(&self, _: Option<Seat>) -> Fields {
        let grid = self.grid();
        let standing = self.reached();
        fields(State {
            moves: spelled(grid.rows().iter().map(|(word, _)| word)),
            length: grid.length(),
            first: grid.first(),
            tries_left: grid.tries_left(),
            marks: spelled(grid.rows().iter().map(|(_, marks)| marks)),
            secret: self.answer().map(|secret| secret.to_string()),
            day: self.start.day.map(daily::number),
            series: self.options.series,
            words: standing.words,
            total: standing.tries,
            emoji: grid.is_over().then(|| board::emoji(self)),
        })
    }

    fn board(&self, scene: &Scene) -> Fields {
        let key =
            |letter: u8| Some((char::from(letter), ['R', 'J', 'B'][self.grid().known(letter)? as usize]));
        fields(PageBoard {
            status: text::status(self, scene),
            tries: TRIES,
            placed: self.grid().placed(),
            keys: (b'a'..=b'z').filter_map(key).collect(),
            is_assist: self.options.is_assist,
            date: self.start.day.map(|day| day.to_string()),
        })
    }
}
