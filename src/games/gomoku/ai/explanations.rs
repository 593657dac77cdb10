//! The words for what a move does, and for the lines that threaten.

use std::cmp::Reverse;

use crate::game::{Colour, Explain, name_marks};
use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::rules::shape::Shape::{Five, Four, Nothing, OpenFour, OpenThree, OpenTwo, Three};
use crate::games::gomoku::{Point, Sheet};
use crate::text::{Label, Phrase, label, tr};

/// The lines through a point that an effect speaks of: so many of the mover's best, or of the opponent's.
#[derive(Clone, Copy)]
pub(super) enum Lines {
    Own(usize),
    Theirs(usize),
}
use Lines::{Own, Theirs};

/// Says what a move does, from the shapes that it makes and those that it denies the opponent.
pub(super) fn effect(sheet: &Sheet, point: Point, is_attack: bool) -> (Label, Lines) {
    let (Some(colour), Some(&last)) = (sheet.turn(), sheet.marked().last()) else {
        return (label("ouvre près du centre", "opens near the centre"), Own(0));
    };
    let is_threatened = sheet.shapes(last, colour.other()).contains(&OpenThree);
    let (made, denied) = (sheet.shapes(point, colour), sheet.prospects(point, colour.other()));
    let denied = if is_attack && denied[0] < OpenFour && made[0] >= OpenTwo { [Nothing; 4] } else { denied };
    let (french, english, lines) = match (made, denied) {
        _ if sheet.is_forbidden(point, colour) => {
            ("est interdit, et perd", "is forbidden, and loses", Own(0))
        }
        ([Five, ..], _) => ("aligne cinq marques et gagne", "makes five and wins", Own(1)),
        (_, [Five, ..]) => ("bloque un quatre", "blocks a four", Theirs(1)),
        ([OpenFour, ..], _) => ("fait un quatre ouvert", "makes an open four", Own(1)),
        ([Four, Four, ..], _) => ("fait un double quatre", "makes a double four", Own(2)),
        ([Four, ..], _) if sheet.prospects(point, colour)[0] == OpenFour => {
            ("fait un quatre dont la parade est interdite", "makes a four whose block is forbidden", Own(1))
        }
        ([Four, OpenThree, ..], _) => {
            ("fait un quatre et un trois ouvert", "makes a four and an open three", Own(2))
        }
        ([Four, ..], _) => {
            ("fait un quatre et force la réponse", "makes a four and forces the reply", Own(1))
        }
        (_, [OpenFour, ..]) if sheet.shapes(point, colour.other())[0] == Four => (
            "évite un quatre dont la parade serait interdite",
            "avoids a four whose block would be forbidden",
            Theirs(1),
        ),
        (_, [shape @ (OpenFour | Four), ..]) if shape == OpenFour || is_threatened => {
            ("bloque un trois ouvert", "blocks an open three", Theirs(1))
        }
        (_, [Four, Four, ..]) => ("empêche un double quatre", "prevents a double four", Theirs(2)),
        ([OpenThree, OpenThree, ..], _) if !sheet.rule().restricts(colour) => {
            ("fait un double trois", "makes a double three", Own(2))
        }
        (_, [Four, OpenThree, ..]) => ("empêche un quatre-trois", "prevents a four-three", Theirs(2)),
        (_, [OpenThree, OpenThree, ..]) => ("empêche un double trois", "prevents a double three", Theirs(2)),
        ([OpenThree, ..], _) => ("fait un trois ouvert", "makes an open three", Own(1)),
        (_, [Four, ..]) => ("bloque un trois", "blocks a three", Theirs(1)),
        (_, [OpenThree, ..]) => (
            "coupe une paire avant qu'elle ne devienne un trois",
            "cuts a pair before it becomes a three",
            Theirs(1),
        ),
        ([OpenTwo | Three, OpenTwo | Three, ..], _) => {
            ("prépare deux lignes à la fois", "builds two lines at once", Own(2))
        }
        ([OpenTwo | Three, ..], _) => ("prépare une ligne", "builds a line", Own(1)),
        _ => ("prend de la place à l'adversaire", "takes room from the opponent", Own(0)),
    };
    (label(french, english), lines)
}

impl Explain<Point> for Sheet {
    fn after(&self, point: Point) -> Option<Self> {
        Self::after(self, point)
    }

    fn effect(&self, point: Point, is_attack: bool) -> Phrase {
        let (words, lines) = effect(self, point, is_attack);
        let mover = self.turn().unwrap_or(Colour::First);
        let (colour, count) = match lines {
            Own(count) => (mover, count),
            Theirs(count) => (mover.other(), count),
        };
        let mut directions = DIRECTIONS;
        directions.sort_by_key(|&direction| Reverse(self.shape_along(point, colour, direction)));
        let marks =
            Vec::from_iter(directions[..count].iter().flat_map(|&it| self.partners(point, colour, it)));
        Phrase::each(|lang| match (words.get(lang), name_marks(&marks, lang), lines) {
            (words, _, Own(0)) => words.to_owned(),
            (words, marks, Own(_)) => tr!(lang, "{words}, avec {marks}", "{words}, with {marks}"),
            (words, marks, Theirs(_)) => format!("{words} ({marks})"),
        })
    }

    fn threat(&self, colour: Colour) -> Option<Phrase> {
        let shapes = [
            (OpenFour, label("un quatre ouvert", "an open four")),
            (Four, label("un quatre", "a four")),
            (OpenThree, label("un trois ouvert", "an open three")),
        ];
        let (marks, name) =
            shapes.into_iter().find_map(|(shape, name)| Some((self.lines_of(shape, colour).pop()?, name)))?;
        Some(Phrase::each(|lang| {
            let (marks, name) = (name_marks(&marks, lang), name.get(lang));
            tr!(lang, "{marks} forment {name}", "{marks} are {name}")
        }))
    }
}
