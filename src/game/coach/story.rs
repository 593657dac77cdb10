//! The story that `analyse` tells of any round: a curve, and the moves at which it turned.

use serde::Serialize;
use serde_json::json;

use super::{Advice, Measure, curve};
use crate::game::json::{Fields, fields};
use crate::game::{Scene, Seat};
use crate::text::{Label, Lang, Phrase, Role, Text, say, tr};

/// The most turning points that the text lists, from the last.
const LISTED: usize = 12;
/// The most points of the curve on one line.
const ROW: usize = 70;
pub(super) const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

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

pub(crate) struct TurningPoint {
    /// How many moves come before this one. Bids count.
    pub ply: usize,
    /// The step of the curve, and of a review move by move, that comes after it.
    pub step: usize,
    /// The move's place, in the game's words: `Coup 12`, `Pli 3`.
    pub place: Phrase,
    pub seat: Seat,
    pub played: String,
    pub better: String,
    pub grade: Grade,
    /// The figure that the seat could expect with the better move, and the one after its own.
    pub before: f64,
    pub after: f64,
    /// The points that the move gives away, in a game that counts some. The lead falls by twice as many.
    pub cost: Option<u32>,
    /// Whole sentences, to which `effect` adds what the better move does.
    pub explanation: Phrase,
    pub effect: Option<Label>,
    /// The words before the better move, in the line that tries it. None if a study could not play that move.
    pub verb: Option<&'static str>,
}

impl TurningPoint {
    fn reason(&self, scene: &Scene) -> String {
        let lang = scene.lang();
        let effect =
            self.effect.map(|effect| format!("{} {}.", scene.move_name(&self.better), effect.get(lang)));
        format!("{} {}", self.explanation.get(lang), effect.unwrap_or_default()).trim().to_owned()
    }

    /// Gives the line that plays the better move in a study.
    fn line(&self, scene: &Scene) -> String {
        let step = self.verb.map(|verb| format!("; {verb}{}", scene.move_name(&self.better)));
        scene.way_to(self.ply) + &step.unwrap_or_default()
    }
}

pub(crate) struct Story {
    pub measure: Measure,
    /// Says what the curve shows.
    pub title: fn(&Scene) -> String,
    /// One figure for each step, from `first_step` on.
    pub curve: Vec<f64>,
    pub first_step: usize,
    /// The bottom and the top of its scale.
    pub scale: [f64; 2],
    pub turning_points: Vec<TurningPoint>,
}

/// The answer to `analyse`.
pub(crate) struct Analysis {
    /// The findings that are particular to the game. They are told first.
    pub findings: Box<dyn Advice>,
    pub story: Story,
}

impl Advice for Analysis {
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        let mut result = self.findings.report(scene, out);
        self.story.tell(scene, out);
        let Story { measure, title, curve, first_step, scale, turning_points } = &self.story;
        let point = |it: &TurningPoint| {
            json!({
                "number": it.ply + 1, "step": it.step, "place": it.place.get(scene.lang()), "seat": it.seat,
                "move": it.played, "better": it.better, "grade": it.grade, "before": it.before, "after": it.after, "cost": it.cost,
                "reason": it.reason(scene), "try": it.line(scene),
            })
        };
        result.extend(fields(json!({
            "measure": measure, "title": title(scene), "curve": curve, "first_step": first_step, "scale": scale,
            "turning_points": Vec::from_iter(turning_points.iter().map(point)),
        })));
        result
    }
}

impl Story {
    fn tell(&self, scene: &Scene, out: &mut Text) {
        self.draw_curve(&(self.title)(scene), out);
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
            let (place, reason, line) = (point.place.get(lang), point.reason(scene), point.line(scene));
            let (who, played) = (scene.name(point.seat), scene.move_name(&point.played));
            let grade = point.grade.name(lang);
            let [before, after] = [point.before, point.after].map(|value| self.measure.spell(value, lang));
            let loss =
                point.cost.map_or_else(|| format!("{before} → {after}"), |cost| format!("-{cost} points"));
            let role = if point.grade == Grade::Blunder { Role::Red } else { Role::Strong };
            out.say(
                role,
                tr!(
                    lang,
                    "{place}, {who} : {played}, {grade} ({loss}).",
                    "{place}, {who}: {played}, {grade} ({loss})."
                ),
            );
            say!(out, "{reason} Pour l'essayer : « {line} ».", "{reason} To try it: “{line}”.");
        }
    }

    fn draw_curve(&self, title: &str, out: &mut Text) {
        let [bottom, top] = self.scale;
        let bar = |value: &f64| {
            let height = (value - bottom) / (top - bottom) * BARS.len() as f64;
            BARS[(height as usize).min(BARS.len() - 1)]
        };
        if !self.curve.is_empty() {
            say!(out, "{title} :", "{title}:");
        }
        if let Some(viewport) = out.viewport() {
            return curve::draw(self, viewport, out);
        }
        for (step, row) in (self.first_step..).step_by(ROW).zip(self.curve.chunks(ROW)) {
            out.paint(Role::Muted, &format!("{step:>2} "))
                .paint(Role::Blue, &String::from_iter(row.iter().map(bar)));
            out.line(Role::Muted, &format!(" {}", step + row.len() - 1));
        }
    }
}
