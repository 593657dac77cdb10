//! Morpion: noughts and crosses on a 3×3 grid.
//!
//! ```
//! use recre::Side;
//! use recre::morpion::{Board, Cell};
//!
//! let mut board = Board::new(Side::First);
//! for (column, row) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)] {
//!     board.play(Cell::new(column, row).unwrap())?;
//! }
//! assert_eq!(board.winner(), Some(Side::First));
//! # Ok::<(), recre::morpion::IllegalMove>(())
//! ```

mod ai;
mod codec;
mod notation;
mod rules;
mod ui;

use ai::{bots, solver};
pub use rules::{Board, Cell, IllegalMove};
use serde_json::{Value, json};
use ui::{picture, text};

use crate::game::{
    Game, Info, Mistake, Pictured, Scene, Seats, Settings, Shown, Side, State, Thinking, fields, spelled,
};
use crate::record::{Level, Stream};
use crate::syntax::{Refusal, Token, Verb};
use crate::text::{Lang, Svg, Text};

const POINTS_FOR_A_WIN: u32 = 25;

/// One game, and the points from those before it.
#[derive(Clone)]
pub(crate) struct Morpion {
    board: Board,
    starter: Side,
    earlier: [u32; 2],
}

impl Morpion {
    fn points(&self) -> [u32; 2] {
        let won = |side| if self.board.winner() == Some(side) { POINTS_FOR_A_WIN } else { 0 };
        Side::BOTH.map(|side| self.earlier[side.index()].saturating_add(won(side)))
    }
}

impl Game for Morpion {
    const INFO: &'static Info = &Info {
        names: &["morpion", "tictactoe"],
        seats: &[None, None],
        demo_level: Level::Random,
        options: &[],
        verbs: &[],
        example: "B2",
        plays_words: false,
        greeting: None,
        shown: Shown::Always,
        pace: 500,
        nouns: |lang| lang.pick(["partie", "coup"], ["game", "move"]),
        tagline: text::tagline,
        rules: text::rules,
        help: text::help,
        workloads: &[],
    };

    type Options = ();
    type Start = Side;
    type Standing = [u32; 2];
    type Move = Cell;
    type View<'a> = Board;

    fn options(_: &mut Settings, _: &mut Text) -> Result<(), Refusal> {
        Ok(())
    }

    fn deal_first((): &(), given: &mut Settings, _: Lang) -> Result<Side, Refusal> {
        Ok(Side::of_seat(given.first.unwrap_or_else(|| given.stream.below(2))))
    }

    fn begin((): &(), &earlier: &[u32; 2], &starter: &Side) -> Self {
        Self { board: Board::new(starter), starter, earlier }
    }

    fn deal_next(&self, _: &mut Stream) -> Side {
        self.board.winner().unwrap_or(self.starter.other())
    }

    fn standing(&self) -> [u32; 2] {
        self.points()
    }

    fn is_move(words: &[Token]) -> bool {
        notation::is_cell(&words[0])
    }

    fn read(&self, _: Option<Verb>, words: &[Token], _: Lang) -> Result<Cell, Refusal> {
        notation::read_cell(Token::alone(words)?)
    }

    fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.board.play(cell).map_err(|error| text::refusal(error, cell, &self.board))
    }

    fn turn(&self) -> Option<usize> {
        self.board.turn().map(Side::index)
    }

    fn winner(&self) -> Option<usize> {
        self.board.winner().map(Side::index)
    }

    fn scores(&self) -> Vec<u32> {
        self.points().into()
    }

    fn view(&self, _: usize) -> Board {
        self.board
    }

    fn choose(&board: &Board, level: Level, thinking: &mut Thinking) -> Option<Cell> {
        bots::choose(board, level, &mut thinking.stream)
    }

    fn show(&self, table: &Seats, out: &mut Text) {
        text::show(self, table, out);
    }

    fn narrate(&self, seat: usize, cell: Cell, table: &Seats, out: &mut Text) {
        table.announce(seat, cell, out);
    }

    fn show_scores(&self, table: &Seats, out: &mut Text) {
        text::scores(self, table, out);
    }

    fn state(&self, _: Option<usize>) -> State {
        fields([("legal", spelled(self.board.legal()))])
    }

    fn completions(&self) -> Vec<String> {
        self.board.legal().map(|cell| cell.to_string()).collect()
    }

    fn hint(&board: &Board, thinking: &mut Thinking, out: &mut Text) -> Option<Cell> {
        let cell = bots::choose(board, Level::Hard, &mut thinking.stream)?;
        text::hint(board, cell, out).map(|()| cell)
    }

    fn solve(&self, scene: &Scene<Self>, _: &mut Thinking, out: &mut Text) -> Result<State, Refusal> {
        let side = self.board.turn().ok_or_else(Refusal::round_is_over)?;
        let (verdict, line) = solver::solve(self.board);
        Ok(verdict.report(side, &line, scene.table, out))
    }

    fn analyse(&self, scene: &Scene<Self>, _: &mut Thinking, out: &mut Text) -> Result<State, Refusal> {
        Ok(Mistake::report(&solver::mistakes(self.board, scene.moves), scene.table, out))
    }
}

impl Pictured for Morpion {
    fn show_step(&self, scene: &Scene<Self>, out: &mut Text) {
        text::step(self, scene, out);
    }

    fn threats(&self, out: &mut Text) -> Option<[Vec<Cell>; 2]> {
        let threats = Side::BOTH.map(|side| self.board.threats(side).collect());
        text::ringed(&self.board, &threats, out);
        Some(threats)
    }

    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg {
        picture::draw(self, scene, lang)
    }

    fn sight(&self, scene: &Scene<Self>, lang: Lang) -> Value {
        let cell = |cell: Cell| json!({"name": cell.to_string(), "seat": self.board.at(cell).map(|side| side.index() + 1)});
        json!({
            "status": text::status(&self.board, scene.table, lang),
            "cells": Vec::from_iter(Cell::all().map(cell)),
            "line": self.board.winning_line().map(|(from, to)| spelled([from, to])),
            "threats": Side::BOTH.map(|side| spelled(self.board.threats(side))),
        })
    }
}
