//! What `analyse` finds on a board: the chances after each move, and the forced wins missed or allowed.

use std::fmt::Display;

use serde::Serialize;

use super::json::{Fields, fields};
use super::{Grade, Measure, Scene, Side, Story, TurningPoint, rounded};
use crate::text::{Lang, Text, tr};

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
    pub side: Side,
    pub played: M,
    pub best: M,
    pub mistake: Option<Mistake<M>>,
}

pub(crate) struct BoardAnalysis<M> {
    /// How many moves come before the first that is judged.
    pub skipped: usize,
    /// The first side's chances before each judged move, and after the last.
    pub chances: Vec<f64>,
    pub moves: Vec<Judged<M>>,
}

#[derive(Serialize)]
struct Report {
    mistakes: Vec<MistakeReport>,
    #[serde(flatten)]
    story: Story,
}

#[derive(Serialize)]
struct MistakeReport {
    number: usize,
    seat: usize,
    r#move: String,
    better: String,
    kind: Fault,
    rescued: bool,
}

impl<M> Mistake<M> {
    fn explanation(&self, lang: Lang) -> &'static str {
        match self.fault {
            Fault::MissedWin => {
                lang.pick("Ce coup laisse échapper un gain forcé. ", "This lets a forced win slip. ")
            }
            Fault::AllowedWin if self.is_rescued => {
                lang.pick("Ce coup offre un gain forcé. ", "This allows a forced win. ")
            }
            Fault::AllowedWin => lang.pick(
                "Ce coup perd, et rien ne prouve qu'un autre suffisait. ",
                "This loses, and nothing proves that another move was enough. ",
            ),
        }
    }
}

impl<M: Copy + Display + PartialEq> BoardAnalysis<M> {
    /// Tells the story, and gives the command's result. `effect` says what a move does after so many others.
    pub fn report(&self, effect: impl Fn(usize, M) -> &'static str, scene: &Scene, out: &mut Text) -> Fields {
        let lang = out.lang();
        let name = scene.name(0);
        let story = Story {
            measure: Measure::Chance,
            title: tr!(lang, "Les chances de {name}, coup par coup", "The chances of {name}, move by move"),
            curve: self.chances.iter().copied().map(rounded).collect(),
            first_step: self.skipped,
            scale: [0.0, 1.0],
            turning_points: (0..self.moves.len())
                .filter_map(|index| self.turning_point(index, &effect, scene))
                .collect(),
        };
        story.tell(str::to_owned, scene, out);
        let mistakes = (self.skipped + 1..).zip(&self.moves).filter_map(|(number, judged)| {
            let Mistake { better, fault, is_rescued } = judged.mistake?;
            Some(MistakeReport {
                number,
                seat: judged.side.index() + 1,
                r#move: judged.played.to_string(),
                better: better.to_string(),
                kind: fault,
                rescued: is_rescued,
            })
        });
        fields(Report { mistakes: mistakes.collect(), story })
    }

    /// A move that the coach would have played too is never blamed for a fall of the curve.
    fn turning_point(
        &self,
        index: usize,
        effect: impl Fn(usize, M) -> &'static str,
        scene: &Scene,
    ) -> Option<TurningPoint> {
        let lang = scene.lang();
        let Judged { side, played, best, mistake } = self.moves[index];
        let own = |chance: f64| rounded(if side == Side::First { chance } else { 1.0 - chance });
        let [before, after] = [index, index + 1].map(|index| own(self.chances[index]));
        let better = mistake.map(|mistake| mistake.better).or((best != played).then_some(best))?;
        let loses_last_chances = before >= LAST_CHANCES && after <= before / 10.0;
        let least_grade = (mistake.is_some() || loses_last_chances).then_some(Grade::Inaccuracy);
        let grade = Grade::of(before - after, GRADES).max(least_grade)?;
        let ply = self.skipped + index;
        let number = ply + 1;
        let explanation = mistake.map_or("", |mistake| mistake.explanation(lang));
        Some(TurningPoint {
            number,
            step: number,
            place: tr!(lang, "Coup {number}", "Move {number}"),
            seat: side.index() + 1,
            r#move: played.to_string(),
            better: better.to_string(),
            grade,
            before,
            after,
            reason: if better == played {
                explanation.trim_end().to_owned()
            } else {
                format!("{explanation}{better} {}.", effect(ply, better))
            },
            r#try: format!("{}; {better}", scene.way_to(ply)),
        })
    }
}
