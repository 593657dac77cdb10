//! The analysis of a board game: the chances after each move, and the forced wins missed or allowed.

use std::f64::consts::FRAC_PI_2;
use std::fmt::Display;

use serde::Serialize;

use super::{Advice, Analysis, Grade, Measure, Story, TurningPoint, Why, rounded, spell_line};
use crate::game::json::{Fields, fields, spelled};
use crate::game::{Colour, Colours, Scene, Seat};
use crate::text::{Lang, Phrase, Text, joined, phrase, say, tr};

/// The losses of [worth](Outlook::worth) that make an inaccuracy, a mistake and a blunder. From even chances, they are
/// 10, 20 and 30 points.
const GRADES: [f64; 3] = [0.064, 0.13, 0.2];
/// A win in one move is worth this much more than a win that is only proven.
const HASTE: f64 = 0.3;

/// How a position stands for the first colour.
#[derive(Clone)]
pub(crate) struct Outlook<M> {
    /// This is 0 or 1 only with a proof.
    pub chance: f64,
    /// The proven win: both sides' moves in turn, to the end. It is empty if there is none, or once the round is over.
    pub proof: Vec<M>,
    /// The best move, unless the round is over.
    pub best: Option<M>,
}

impl<M> Outlook<M> {
    fn chance_of(&self, colour: Colour) -> f64 {
        rounded(if colour == Colour::First { self.chance } else { 1.0 - self.chance })
    }

    /// The moves that the winner still needs, if there is a proof.
    fn length(&self) -> Option<usize> {
        Some(self.proof.len().div_ceil(2)).filter(|&length| length > 0)
    }

    /// Gives the one scale on which moves are graded. The arcsine of the chance stretches its ends, where a point
    /// matters more than in the middle. A proven win lies beyond the end, and the further the sooner it comes.
    fn worth(&self, colour: Colour) -> f64 {
        let chance = self.chance_of(colour);
        let haste =
            if chance == 0.0 || chance == 1.0 { HASTE / self.length().unwrap_or(1) as f64 } else { 0.0 };
        chance.sqrt().asin() / FRAC_PI_2 + haste.copysign(chance - 0.5)
    }
}

/// A position that can put its moves and its threats into words, with the marks that they concern.
pub(crate) trait Explain<M>: Sized {
    fn after(&self, step: M) -> Option<Self>;

    /// Says what a move does, in the words that follow its name. Of an attack, it says only what the move builds.
    fn effect(&self, step: M, is_attack: bool) -> Phrase;

    /// Says which marks of a colour must be stopped at once, if any must: "A1 and B1 are in line".
    fn threat(&self, colour: Colour) -> Option<Phrase>;
}

/// Lists some marks: `G6, G7 et G8`.
pub(crate) fn name_marks(marks: &[impl Display], lang: Lang) -> String {
    match marks {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {} {last}", joined(others, ", "), lang.pick("et", "and"))
        }
        _ => joined(marks, ""),
    }
}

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
    /// The outlook before each judged move, and after the last.
    pub outlooks: Vec<Outlook<M>>,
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

impl<M: Copy + Display + PartialEq> BoardAnalysis<M> {
    /// The round has `length` moves. `position` gives the position after so many of them.
    pub fn told<P: Explain<M>>(
        &self,
        length: usize,
        colours: Colours,
        position: impl Fn(usize) -> P,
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
            curve: self.outlooks.iter().map(|it| it.chance_of(colours.colour(Seat::FIRST))).collect(),
            first_step: self.skipped,
            scale: [0.0, 1.0],
            turning_points: (0..self.moves.len())
                .filter_map(|it| self.turning_point(it, colours, &position))
                .collect(),
        };
        Analysis { findings: Box::new(Mistakes { mistakes: mistakes.collect(), last }), story }
    }

    /// Explains the last move, which is played in `before`.
    pub fn why<P: Explain<M> + Clone>(&self, played: M, colours: Colours, before: &P) -> Why {
        let fault = self
            .moves
            .len()
            .checked_sub(1)
            .and_then(|last| self.turning_point(last, colours, |_| before.clone()));
        Why { measure: Measure::Chance, effect: before.effect(played, false), fault }
    }

    /// A move that the coach would have played too is never blamed for a fall of the curve.
    fn grade(&self, index: usize) -> Option<(Grade, f64, M)> {
        let Judged { colour, played, best, mistake } = self.moves[index];
        let better =
            Some(mistake.map_or(best, |mistake| mistake.better)).filter(|&better| better != played)?;
        let loss = self.outlooks[index].worth(colour) - self.outlooks[index + 1].worth(colour);
        Some((Grade::of(loss, GRADES)?, loss, better))
    }

    fn turning_point<P: Explain<M>>(
        &self,
        index: usize,
        colours: Colours,
        position: impl Fn(usize) -> P,
    ) -> Option<TurningPoint> {
        let (grade, loss, better) = self.grade(index)?;
        let Judged { colour, played, .. } = self.moves[index];
        let [earlier, later] = [index, index + 1].map(|index| &self.outlooks[index]);
        let [before, after] = [earlier, later].map(|outlook| outlook.chance_of(colour));
        let (ply, number) = (self.skipped + index, self.skipped + index + 1);
        let position = position(ply);
        Some(TurningPoint {
            ply,
            step: number,
            place: phrase!("Coup {number}", "Move {number}"),
            seat: colours.seat(colour),
            played: played.to_string(),
            better: better.to_string(),
            grade,
            loss,
            before,
            after,
            cost: None,
            lengths: earlier.length().zip(later.length()).filter(|_| before == after).map(
                |(before_move, after_move)| {
                    // The winner's own move counts in both lengths.
                    [before_move, after_move + usize::from(before == 1.0)]
                },
            ),
            punishment: if after == 0.0 { spelled(&later.proof) } else { Vec::new() },
            explanation: self.explanation(index, &position),
            effect: Some(position.effect(better, before == 1.0)),
            verb: Some(""),
        })
    }

    /// Says which win a move has let slip, and what it has allowed the opponent.
    fn explanation(&self, index: usize, position: &impl Explain<M>) -> Phrase {
        let Judged { colour, played, mistake, .. } = self.moves[index];
        let [earlier, later] = [index, index + 1].map(|index| &self.outlooks[index]);
        let [before, after] = [earlier, later].map(|outlook| outlook.chance_of(colour));
        let next = position.after(played);
        let ignored =
            position.threat(colour.other()).and(next.as_ref().and_then(|it| it.threat(colour.other())));
        let reply = later.proof.first().copied().or(later.best);
        let attack = next.zip(reply).map(|(next, step)| (step, next.effect(step, true)));
        Phrase::each(|lang| {
            let line = spell_line(&earlier.proof);
            let missed = (before == 1.0).then(|| match after {
                1.0 => tr!(lang, "Il y avait plus court : {line}", "There was a shorter win: {line}"),
                _ => tr!(
                    lang,
                    "Ce coup laisse échapper un gain forcé : {line}",
                    "This lets a forced win slip: {line}"
                ),
            });
            let allowed = match (&ignored, &attack) {
                (_, Some((step, effect))) if after > 0.0 && before < 1.0 => {
                    let effect = effect.get(lang);
                    Some(tr!(
                        lang,
                        "L'adversaire en profite : {step} {effect}.",
                        "The opponent gains by it: {step} {effect}."
                    ))
                }
                _ if after > 0.0 => None,
                (Some(threat), _) => {
                    let threat = threat.get(lang);
                    Some(tr!(
                        lang,
                        "{threat}, et ce coup ne l'arrête pas.",
                        "{threat}, and this move does not stop it."
                    ))
                }
                (None, Some((step, effect))) => {
                    let effect = effect.get(lang);
                    Some(tr!(
                        lang,
                        "Ce coup offre un gain forcé : {step} {effect}.",
                        "This allows a forced win: {step} {effect}."
                    ))
                }
                // The opponent has won without a move, as after a foul.
                (None, None) => Some(format!("{played} {}.", position.effect(played, false).get(lang))),
            };
            let doubt = mistake.filter(|mistake| !mistake.is_rescued).map(|_| {
                tr!(
                    lang,
                    "Rien ne prouve qu'un autre coup suffisait.",
                    "Nothing proves that another move was enough."
                )
            });
            joined(missed.into_iter().chain(allowed).chain(doubt), " ")
        })
    }
}
