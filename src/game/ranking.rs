//! What `hint N` finds: the best moves, each with a figure that a player understands.

use serde::Serialize;

use super::json::{Fields, fields};
use crate::text::{Lang, Role, Text, padded, tr, width};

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

#[derive(Serialize)]
pub(crate) struct Ranked {
    pub r#move: String,
    pub value: f64,
    /// What the move does.
    pub reason: &'static str,
}

#[derive(Serialize)]
pub(crate) struct Ranking {
    pub measure: Measure,
    /// The best first.
    pub moves: Vec<Ranked>,
}

impl Ranking {
    /// Lists the moves, and gives them as the command's result. None if there is no move.
    pub(super) fn report(self, name: impl Fn(&str) -> String, out: &mut Text) -> Option<Fields> {
        let best = self.moves.first()?.r#move.clone();
        let lang = out.lang();
        let title = match self.measure {
            Measure::Chance => tr!(
                lang,
                "Vos chances, un nul comptant pour moitié :",
                "Your chances, a draw counting for half:"
            ),
            Measure::Points => tr!(
                lang,
                "L'écart de points à attendre pour votre équipe :",
                "The margin of points that your team can expect:"
            ),
            Measure::Tries => tr!(
                lang,
                "Les essais à prévoir, celui-ci compris :",
                "The tries to expect, this one included:"
            ),
        };
        out.say(Role::Plain, title);
        let column = self.moves.iter().map(|it| width(&name(&it.r#move))).max()?;
        for (rank, Ranked { r#move, value, reason }) in (1..).zip(&self.moves) {
            out.put(&format!("{rank:>2}. ")).paint(Role::Strong, &padded(&name(r#move), column));
            out.line(Role::Plain, &format!(" {:>5}  {reason}", self.measure.spell(*value, lang)));
        }
        Some(Fields::from_iter([("move".to_owned(), best.into())].into_iter().chain(fields(self))))
    }
}
