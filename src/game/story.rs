//! What `analyse` tells of any round: a curve, and the moves at which it turned.

use serde::Serialize;

use super::{Measure, Scene};
use crate::text::{Lang, Role, Text, say, tr};

/// The most turning points that the text lists, from the last.
const LISTED: usize = 12;
/// The most points of the curve on one line.
const ROW: usize = 70;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of a loss, given the least loss for each. None if it is smaller than all three.
    pub fn of(loss: f64, thresholds: [f64; 3]) -> Option<Self> {
        let grades = [Self::Inaccuracy, Self::Mistake, Self::Blunder].into_iter().zip(thresholds);
        grades.filter(|&(_, least)| loss >= least).map(|(grade, _)| grade).max()
    }

    fn name(self, lang: Lang) -> &'static str {
        lang.pick(["imprécision", "erreur", "gaffe"], ["inaccuracy", "mistake", "blunder"])[self as usize]
    }
}

#[derive(Serialize)]
pub(crate) struct TurningPoint {
    /// The move's place in the round, from 1. Bids count.
    pub number: usize,
    /// The step of the curve, and of a review move by move, that comes after it.
    pub step: usize,
    /// Where it is, in the game's words: `Coup 12`, `Pli 3`.
    pub place: String,
    /// From 1.
    pub seat: usize,
    pub r#move: String,
    pub better: String,
    pub grade: Grade,
    /// What the seat could expect with the better move, and after its own.
    pub before: f64,
    pub after: f64,
    /// Whole sentences.
    pub reason: String,
    /// The line that plays the better move in a study.
    pub r#try: String,
}

#[derive(Serialize)]
pub(crate) struct Story {
    pub measure: Measure,
    /// What the curve shows.
    pub title: String,
    /// One figure for each step, from `first_step` on.
    pub curve: Vec<f64>,
    pub first_step: usize,
    /// The bottom and the top of its scale.
    pub scale: [f64; 2],
    pub turning_points: Vec<TurningPoint>,
}

impl Story {
    /// `name` gives a move as the viewer spells it.
    pub fn tell(&self, name: impl Fn(&str) -> String, scene: &Scene, out: &mut Text) {
        self.draw_curve(out);
        let all = self.turning_points.len();
        if all == 0 {
            say!(out, "Aucune erreur trouvée.", "No mistake found.");
        } else if all > LISTED {
            say!(
                out,
                "Les {LISTED} derniers tournants, sur {all} :",
                "The last {LISTED} turning points, of {all}:"
            );
        }
        let lang = out.lang();
        for point in &self.turning_points[all.saturating_sub(LISTED)..] {
            let TurningPoint { place, reason, r#try: line, .. } = point;
            let who = scene.name(point.seat - 1);
            let played = name(&point.r#move);
            let grade = point.grade.name(lang);
            let [before, after] = [point.before, point.after].map(|value| self.measure.spell(value, lang));
            let role = if point.grade == Grade::Blunder { Role::Red } else { Role::Strong };
            out.say(
                role,
                tr!(
                    lang,
                    "{place}, {who} : {played}, {grade} ({before} → {after}).",
                    "{place}, {who}: {played}, {grade} ({before} → {after})."
                ),
            );
            say!(out, "{reason} Pour l'essayer : « {line} ».", "{reason} To try it: “{line}”.");
        }
    }

    fn draw_curve(&self, out: &mut Text) {
        let [bottom, top] = self.scale;
        let bar = |value: &f64| {
            let height = (value - bottom) / (top - bottom) * BARS.len() as f64;
            BARS[(height as usize).min(BARS.len() - 1)]
        };
        let title = &self.title;
        if !self.curve.is_empty() {
            say!(out, "{title} :", "{title}:");
        }
        for (step, row) in (self.first_step..).step_by(ROW).zip(self.curve.chunks(ROW)) {
            out.paint(Role::Muted, &format!("{step:>2} "))
                .paint(Role::Blue, &String::from_iter(row.iter().map(bar)));
            out.line(Role::Muted, &format!(" {}", step + row.len() - 1));
        }
    }
}
