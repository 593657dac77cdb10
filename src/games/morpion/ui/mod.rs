//! How the game is shown: as text, as a picture and as data.

pub(super) mod help;
mod picture;
mod text;

use serde::Serialize;
use serde_json::Value;

use super::notation::read_cell;
use super::{Cell, Morpion};
use crate::game::json::{Fields, fields, spelled};
use crate::game::{BoardGame, Colour, Render, Scene, Seat, Setup, status_role};
use crate::syntax::{Result, Token};
use crate::text::{Role, Svg, Text};

#[derive(Serialize)]
struct State {
    legal: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Value>,
}

#[derive(Serialize)]
struct PageBoard {
    status: String,
    cells: Vec<PageCell>,
    /// The two ends of the line that won.
    line: Option<Vec<String>>,
    threats: [Vec<String>; 2],
}

#[derive(Serialize)]
struct PageCell {
    name: String,
    seat: Option<Seat>,
}

impl BoardGame for Morpion {
    fn seat_at(&self, place: &Token) -> Result<Option<Seat>> {
        Ok(self.owner(read_cell(place)?))
    }

    fn show_threats(&self, out: &mut Text) -> [Vec<String>; 2] {
        let threats = Colour::BOTH.map(|colour| self.board.threats(colour).collect());
        text::ringed_grid(&self.board, &threats, out);
        threats.map(spelled)
    }

    fn show_candidates(&self, moves: &[&str], out: &mut Text) {
        text::ranked_grid(&self.board, moves, out);
    }
}

impl Render for Morpion {
    fn show(&self, scene: &Scene, out: &mut Text) {
        out.paragraph(status_role(self), &text::status(self, scene));
        text::grid(&self.board, out);
        if self.colour_to_move().is_none() {
            self.show_scores(scene, out);
        }
    }

    fn show_scores(&self, scene: &Scene, out: &mut Text) {
        out.say(Role::Plain, format_args!("Scores — {}", scene.seats.tally(&self.points(), scene.lang())));
    }

    fn show_in_review(&self, scene: &Scene, out: &mut Text) {
        out.paragraph(Role::Plain, &text::status(self, scene));
        text::numbered_grid(self, out);
    }

    fn picture(&self, scene: &Scene) -> Svg {
        picture::draw(self, scene)
    }

    fn state(&self, _: Option<Seat>) -> Fields {
        fields(State {
            legal: spelled(self.board.legal().filter(|_| self.colour_to_move().is_some())),
            setup: self.setup.as_ref().map(Setup::json),
        })
    }

    fn board(&self, scene: &Scene) -> Fields {
        let cell = |cell: Cell| PageCell { name: cell.to_string(), seat: self.owner(cell) };
        fields(PageBoard {
            status: text::status(self, scene).concat(),
            cells: Cell::all().map(cell).collect(),
            line: self.board.winning_line().map(|(from, to)| spelled([from, to])),
            threats: Colour::BOTH.map(|colour| spelled(self.board.threats(colour))),
        })
    }
}
