//! The analysis of a board game: the chances after each move, and the forced wins missed or allowed.

use std::fmt::Display;

use serde::Serialize;

use super::{Advice, Analysis, Grade, Measure, Story, TurningPoint, rounded};
use crate::game::json::{Fields, fields};
use crate::game::{Colour, Colours, Scene, Seat};
use crate::text::{Label, Phrase, Text, phrase, say, tr};

/// The loss of chances that makes an inaccuracy, a mistake and a blunder.
const GRADES: [f64; 3] = [0.1, 0.2, 0.3];
/// A side with fewer chances than that can still err, by losing nine tenths of them, if it had at least so many.
const LAST_CHANCES: f64 = 0.03;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    /// The player had a forced win, and let it go.
    MissedWin,
    /// The move gave the opponent one.
    AllowedWin,
}

#[derive(Clone, Copy)]
pub(crate) struct Mistake<M> {
    pub better: M,
    pub fault: Fault,
    /// False if no move was found that holds, so that `better` only resists best.
    pub is_rescued: bool,
}

/// A move, beside the one that the coach would have played.
pub(crate) struct Judged<M> {
    pub colour: Colour,
    pub played: M,
    pub best: M,
    pub mistake: Option<Mistake<M>>,
}

pub(crate) struct BoardAnalysis<M> {
    /// How many moves come before the first that is judged.
    pub skipped: usize,
    /// The first colour's chances before each judged move, and after the last.
    pub chances: Vec<f64>,
    pub moves: Vec<Judged<M>>,
}

#[derive(Serialize)]
struct Mistakes {
    mistakes: Vec<MistakeReport>,
    /// How many moves were analysed from the end, if that is not all of them.
    #[serde(skip)]
    last: Option<usize>,
}

#[derive(Serialize)]
struct MistakeReport {
    number: usize,
    seat: Seat,
    r#move: String,
    better: String,
    kind: Fault,
    rescued: bool,
}

impl Advice for Mistakes {
    fn report(&self, _: &Scene, out: &mut Text) -> Fields {
        if let Some(last) = self.last {
            say!(
                out,
                "Seuls les {last} derniers coups sont analysés.",
                "Only the last {last} moves are analysed."
            );
        }
        fields(self)
    }
}

impl<M> Mistake<M> {
    fn explanation(self) -> Phrase {
        match self.fault {
            Fault::MissedWin => {
                phrase!("Ce coup laisse échapper un gain forcé.", "This lets a forced win slip.")
            }
            Fault::AllowedWin if self.is_rescued => {
                phrase!("Ce coup offre un gain forcé.", "This allows a forced win.")
            }
            Fault::AllowedWin => phrase!(
                "Ce coup perd, et rien ne prouve qu'un autre suffisait.",
                "This loses, and nothing proves that another move was enough."
            ),
        }
    }
}

impl<M: Copy + Display + PartialEq> BoardAnalysis<M> {
    /// The round has `length` moves. `effect` says what a move does after so many others.
    pub fn told(
        &self,
        length: usize,
        colours: Colours,
        effect: impl Fn(usize, M) -> Option<Label>,
    ) -> Analysis {
        let mistakes = (self.skipped + 1..).zip(&self.moves).filter_map(|(number, judged)| {
            let Mistake { better, fault, is_rescued } = judged.mistake?;
            Some(MistakeReport {
                number,
                seat: colours.seat(judged.colour),
                r#move: judged.played.to_string(),
                better: better.to_string(),
                kind: fault,
                rescued: is_rescued,
            })
        });
        let last = (self.skipped > 0).then(|| length - self.skipped);
        let story = Story {
            measure: Measure::Chance,
            title: |scene| {
                let name = scene.name(Seat::FIRST);
                tr!(
                    scene.lang(),
                    "Les chances de {name}, coup par coup",
                    "The chances of {name}, move by move"
                )
            },
            curve: (0..self.chances.len())
                .map(|index| self.chance(colours.colour(Seat::FIRST), index))
                .collect(),
            first_step: self.skipped,
            scale: [0.0, 1.0],
            turning_points: (0..self.moves.len())
                .filter_map(|it| self.turning_point(it, colours, &effect))
                .collect(),
        };
        Analysis { findings: Box::new(Mistakes { mistakes: mistakes.collect(), last }), story }
    }

    fn chance(&self, colour: Colour, index: usize) -> f64 {
        rounded(if colour == Colour::First { self.chances[index] } else { 1.0 - self.chances[index] })
    }

    /// A move that the coach would have played too is never blamed for a fall of the curve.
    fn turning_point(
        &self,
        index: usize,
        colours: Colours,
        effect: impl Fn(usize, M) -> Option<Label>,
    ) -> Option<TurningPoint> {
        let Judged { colour, played, best, mistake } = self.moves[index];
        let [before, after] = [index, index + 1].map(|index| self.chance(colour, index));
        let better = mistake.map(|mistake| mistake.better).or((best != played).then_some(best))?;
        let loses_last_chances = before >= LAST_CHANCES && after <= before / 10.0;
        let least_grade = (mistake.is_some() || loses_last_chances).then_some(Grade::Inaccuracy);
        let ply = self.skipped + index;
        let number = ply + 1;
        Some(TurningPoint {
            cost: None,
            ply,
            step: number,
            place: phrase!("Coup {number}", "Move {number}"),
            seat: colours.seat(colour),
            played: played.to_string(),
            better: better.to_string(),
            grade: Grade::of(before - after, GRADES).max(least_grade)?,
            before,
            after,
            explanation: mistake.map(Mistake::explanation).unwrap_or_default(),
            effect: (better != played).then(|| effect(ply, better)).flatten(),
            verb: Some(""),
        })
    }
}
