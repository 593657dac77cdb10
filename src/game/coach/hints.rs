//! The answers to `hint` and to `hint N`.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::Advice;
use crate::game::json::{Fields, fields};
use crate::game::{Round, Scene};
use crate::text::{Label, Lang, Phrase, Role, Text, padded, say, width};

#[derive(Debug, Default)]
pub(crate) struct Hint {
    /// The paragraphs that come before the move.
    pub preface: Vec<Phrase>,
    pub step: String,
    /// The words for what the move does. Without them, the remark must name the move.
    pub effect: Option<Label>,
    pub remark: Option<Phrase>,
}

impl Hint {
    pub fn new(step: impl ToString, effect: Label) -> Self {
        Self { step: step.to_string(), effect: Some(effect), ..Self::default() }
    }
}

impl Advice for Hint {
    fn candidates(&self) -> Vec<&str> {
        vec![&self.step]
    }

    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        out.say_all(&self.preface);
        if let Some(effect) = self.effect.map(|effect| effect.get(out.lang())) {
            let step = scene.line_for(&self.step, out);
            out.literally(|out| say!(out, "Conseil : « {step} » {effect}.", "Hint: “{step}” {effect}."));
        }
        out.say_all(&self.remark);
        fields(json!({ "move": self.step }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Measure {
    /// The chance of winning, from 0 to 1. A draw counts for half.
    Chance,
    Points,
    Tries,
}

impl Measure {
    pub fn spell(self, value: f64, lang: Lang) -> String {
        match self {
            Self::Chance => format!("{:.0}{}%", 100.0 * value, lang.pick("\u{a0}", "")),
            Self::Points => format!("{:+}", value.round() as i64),
            Self::Tries => format!("{value:.2}").replace('.', lang.pick(",", ".")),
        }
    }
}

/// A figure with no more digits than mean something.
pub(crate) fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

pub(crate) struct Ranked {
    pub step: String,
    pub value: f64,
    pub effect: Label,
}

/// The best moves, each with a figure that a player understands. The best comes first.
pub(crate) struct Ranking {
    pub measure: Measure,
    pub moves: Vec<Ranked>,
}

impl Advice for Ranking {
    fn candidates(&self) -> Vec<&str> {
        self.moves.iter().map(|ranked| &*ranked.step).collect()
    }

    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        let lang = out.lang();
        match self.measure {
            Measure::Chance => {
                say!(
                    out,
                    "Vos chances, un nul comptant pour moitié :",
                    "Your chances, a draw counting for half:"
                )
            }
            Measure::Points => say!(
                out,
                "L'écart de points à attendre pour votre équipe :",
                "The margin of points that your team can expect:"
            ),
            Measure::Tries => {
                say!(
                    out,
                    "Les essais à prévoir, celui-ci compris :",
                    "The tries to expect, this one included:"
                )
            }
        }
        let names = Vec::from_iter(self.moves.iter().map(|it| scene.line_for(&it.step, out)));
        let column = names.iter().map(|name| width(name)).max().unwrap_or(0);
        let mut moves = Vec::new();
        for (rank, Ranked { step, value, effect }) in (1..).zip(&self.moves) {
            let reason = effect.get(lang);
            out.put(&format!("{rank:>2}. ")).paint(Role::Strong, &padded(&names[rank - 1], column));
            out.line(Role::Plain, &format!(" {:>5}  {reason}", self.measure.spell(*value, lang)));
            moves.push(json!({ "move": step, "value": value, "reason": reason }));
        }
        fields(json!({ "move": self.moves[0].step, "measure": self.measure, "moves": moves }))
    }
}

/// The hints that a person has been given, each as a checksum of the moves up to it and with it.
#[derive(Clone, Default)]
pub(crate) struct GivenHints(Arc<BTreeSet<u32>>);

impl GivenHints {
    pub fn add(&mut self, round: &dyn Round, hint: &str) {
        let line = round.moves().into_iter().take(round.ply()).chain([hint.to_owned()]);
        Arc::make_mut(&mut self.0).extend(checksums(line).last());
    }

    /// Gives the plies at which a hint was played.
    pub(super) fn followed(&self, round: &dyn Round) -> Vec<usize> {
        let checksums = checksums(round.moves()).enumerate();
        checksums.filter(|(_, checksum)| self.0.contains(checksum)).map(|(ply, _)| ply).collect()
    }
}

fn checksums(moves: impl IntoIterator<Item = String>) -> impl Iterator<Item = u32> {
    moves.into_iter().scan(crc32fast::Hasher::new(), |hasher, step| {
        hasher.update(step.as_bytes());
        Some(hasher.clone().finalize())
    })
}
