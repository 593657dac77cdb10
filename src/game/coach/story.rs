//! The story that `analyse` tells of any round: a curve, and the moves at which it turned.

use serde::Serialize;
use serde_json::json;

use super::{Advice, Chart, Measure};
use crate::game::json::{Fields, fields};
use crate::game::{Scene, Seat};
use crate::text::{Lang, Phrase, Role, Text, joined, say, tr};

/// The most turning points that the text lists, from the last.
const LISTED: usize = 12;
/// The most moves of a line that a sentence lists.
const LONGEST_LINE: usize = 15;
/// From a chance as low as this, the fall to a proven loss is told by how soon that loss comes.
const NEARLY_LOST: f64 = 0.05;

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
    /// What the move loses, on the scale by which it is graded.
    pub loss: f64,
    /// The figure that the seat could expect with the better move, and the one after its own.
    pub before: f64,
    pub after: f64,
    /// The points that the move gives away, in a game that counts some. The lead falls by twice as many.
    pub cost: Option<u32>,
    /// The moves that the winner needs before and after it, if the same side has a proven win both times.
    pub lengths: Option<[usize; 2]>,
    /// The opponent's proven win after it: both sides' moves in turn.
    pub punishment: Vec<String>,
    /// Whole sentences, to which `effect` adds what the better move does.
    pub explanation: Phrase,
    pub effect: Option<Phrase>,
    /// The words before the better move, in the line that tries it. None if a study could not play that move.
    pub verb: Option<&'static str>,
}

impl TurningPoint {
    fn reason(&self, scene: &Scene) -> String {
        let (lang, line) = (scene.lang(), spell_line(&self.punishment));
        let punishment =
            (!line.is_empty()).then(|| tr!(lang, "La punition : {line}", "The punishment: {line}"));
        let follows_fault = !self.explanation.get(lang).is_empty() || punishment.is_some();
        let lead = if follows_fault { lang.pick("Mieux : ", "Better: ") } else { "" };
        let effect = self
            .effect
            .as_ref()
            .map(|it| format!("{lead}{} {}.", scene.move_name(&self.better), it.get(lang)));
        let sentences = [self.explanation.get(lang).to_owned()].into_iter().chain(punishment).chain(effect);
        joined(sentences, " ").trim().to_owned()
    }

    /// Gives the figures before and after the move, in words.
    fn change(&self, measure: Measure, lang: Lang) -> String {
        match (self.cost, self.lengths) {
            (Some(cost), _) => format!("-{cost} points"),
            (_, Some([before, after])) if self.before > 0.5 => {
                tr!(lang, "gain en {after} coups au lieu de {before}", "a win in {after} moves, not {before}")
            }
            (_, Some([before, after])) => {
                let s = lang.plural(after);
                tr!(
                    lang,
                    "perte en {after} coup{s} au lieu de {before}",
                    "a loss in {after} move{s}, not {before}"
                )
            }
            _ if self.before <= NEARLY_LOST && !self.punishment.is_empty() => {
                let (before, after) = (measure.spell(self.before, lang), self.punishment.len().div_ceil(2));
                let s = lang.plural(after);
                tr!(lang, "{before} → perte en {after} coup{s}", "{before} → a loss in {after} move{s}")
            }
            _ => joined([self.before, self.after].map(|value| measure.spell(value, lang)), " → "),
        }
    }

    pub(super) fn tell(&self, measure: Measure, scene: &Scene, out: &mut Text) {
        let lang = out.lang();
        let (place, reason, line) = (self.place.get(lang), self.reason(scene), self.line(scene));
        let (who, played) = (scene.name(self.seat), scene.move_name(&self.played));
        let (grade, loss) = (self.grade.name(lang), self.change(measure, lang));
        let role = if self.grade == Grade::Blunder { Role::Red } else { Role::Strong };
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

    pub(super) fn report(&self, measure: Measure, scene: &Scene) -> Fields {
        fields(json!({
            "number": self.ply + 1, "step": self.step, "place": self.place.get(scene.lang()), "seat": self.seat,
            "move": self.played, "better": self.better, "grade": self.grade, "before": self.before,
            "after": self.after, "cost": self.cost, "reason": self.reason(scene), "try": self.line(scene),
            "change": self.change(measure, scene.lang()), "punishment": self.punishment,
        }))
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
        let Story { measure, title, curve, first_step, scale, turning_points } = &self.story;
        let decisive = self.story.decisive_plies(scene);
        let (leading, others): (Vec<_>, Vec<_>) =
            turning_points.iter().partition(|it| decisive.contains(&it.ply));
        if !leading.is_empty() {
            say!(out, "Ce qui a le plus compté :", "What mattered most:");
            leading.iter().for_each(|point| point.tell(*measure, scene, out));
        }
        let mut result = self.findings.report(scene, out);
        self.story.draw_curve(scene, out);
        match others.len() {
            0 if leading.is_empty() => say!(out, "Aucune erreur trouvée.", "No mistake found."),
            all if all > LISTED => say!(
                out,
                "Les {LISTED} derniers des {all} autres tournants :",
                "The last {LISTED} of the {all} other turning points:"
            ),
            1.. if !leading.is_empty() => say!(out, "Les autres tournants :", "The other turning points:"),
            _ => {}
        }
        others[others.len().saturating_sub(LISTED)..]
            .iter()
            .for_each(|point| point.tell(*measure, scene, out));
        let point = |it: &TurningPoint| {
            let mut report = it.report(*measure, scene);
            report.insert("decisive".to_owned(), decisive.contains(&it.ply).into());
            report
        };
        result.extend(fields(json!({
            "measure": measure, "title": title(scene), "curve": curve, "first_step": first_step, "scale": scale,
            "turning_points": Vec::from_iter(turning_points.iter().map(point)),
        })));
        result
    }
}

impl Story {
    /// Gives the viewer's costliest move, and the next if it is more than an inaccuracy. A viewer who has no seat of
    /// their own gets those of all seats.
    fn decisive_plies(&self, scene: &Scene) -> Vec<usize> {
        let own_seat = if scene.viewer.is_apart { scene.viewer.seat } else { scene.seats.lone_person() };
        let mut own = Vec::from_iter(
            self.turning_points.iter().filter(|it| own_seat.is_none_or(|seat| seat == it.seat)),
        );
        own.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let counts = |(rank, point): &(usize, &TurningPoint)| *rank == 0 || point.grade > Grade::Inaccuracy;
        own.into_iter().take(2).enumerate().filter(counts).map(|(_, point)| point.ply).collect()
    }

    fn draw_curve(&self, scene: &Scene, out: &mut Text) {
        let (title, lang) = ((self.title)(scene), out.lang());
        if !self.curve.is_empty() {
            say!(out, "{title} :", "{title}:");
        }
        // These are the signs that chess gives to the grades.
        let signs =
            self.turning_points.iter().map(|it| (it.step, ["?!", "?", "??"][it.grade as usize])).collect();
        let chart = Chart { curve: &self.curve, first_step: self.first_step, scale: self.scale, signs };
        chart.show(|value| self.measure.spell(value, lang), out);
    }
}

/// Lists the start of a line of play, to the end of its sentence. A line of no moves gives nothing.
pub(crate) fn spell_line(moves: &[impl ToString]) -> String {
    let listed = joined(moves.iter().take(LONGEST_LINE).map(ToString::to_string), " ");
    match moves.len() {
        0 => listed,
        1..=LONGEST_LINE => listed + ".",
        _ => listed + "…",
    }
}
