//! Warnings about a `!` that may have passed only because its command is mistyped.

use crate::text::clip;

/// The refusals that a slip of the keyboard gets.
pub(super) const SLIPS: [&str; 3] = ["unknown_command", "unknown_game", "unknown_option"];
/// The most that wait for a front end to ask for them.
const MOST: usize = 100;

#[derive(Clone)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
struct Doubt {
    statement: String,
    code: &'static str,
    reason: String,
    /// `FILE:LINE`, once the front end has said where the line is.
    place: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct Doubts {
    /// The last command's, which an `expect refused=` may still explain.
    open: Option<Doubt>,
    confirmed: Vec<Doubt>,
}

impl Doubts {
    pub fn raise(&mut self, statement: &str, code: &'static str, reason: String) {
        self.open = Some(Doubt { statement: clip(statement, 40), code, reason, place: None });
    }

    pub fn explain(&mut self) {
        self.open = None;
    }

    /// Another command has come, or the end of the sitting.
    pub fn confirm(&mut self) {
        if let Some(doubt) = self.open.take()
            && self.confirmed.len() < MOST
        {
            self.confirmed.push(doubt);
        }
    }

    /// Says where the line that has just run is.
    pub fn locate(&mut self, place: impl Fn() -> String) {
        for doubt in self.open.iter_mut().chain(&mut self.confirmed) {
            doubt.place.get_or_insert_with(&place);
        }
    }

    #[cfg(feature = "cli")]
    pub fn take_warnings(&mut self, lang: crate::text::Lang) -> Vec<String> {
        let warning = |Doubt { statement, code, reason, place }| {
            let place = place.unwrap_or_default();
            crate::text::tr!(
                lang,
                "{place}: attention, « {statement} » passe peut-être par une faute de frappe : {reason} \
                 Si ce refus est voulu, ajoutez « expect refused={code} ».",
                "{place}: warning, “{statement}” may pass only through a typo: {reason} \
                 If that refusal is meant, add “expect refused={code}”."
            )
        };
        std::mem::take(&mut self.confirmed).into_iter().map(warning).collect()
    }
}
