//! The description of a command word and its arguments, which help, Tab and the prompt's hint all read.

use crate::text::{Label, Lang, joined};

#[derive(Debug)]
pub(crate) struct Verb {
    /// The verb's English name, then its aliases.
    pub names: &'static [&'static str],
    pub params: fn() -> Vec<Param>,
    pub description: Label,
}

impl Verb {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_named(&self, folded: &str) -> bool {
        self.names.contains(&folded)
    }

    /// `record FILE [force]`
    pub fn usage(&self, lang: Lang) -> String {
        let params = (self.params)().into_iter().map(|param| param.usage(lang));
        joined(std::iter::once(self.name().to_owned()).chain(params), " ")
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Param {
    label: Label,
    is_optional: bool,
    pub candidates: Candidates,
}

impl Param {
    pub const fn new(label: Label, candidates: Candidates) -> Self {
        Self { label, is_optional: false, candidates }
    }

    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn usage(self, lang: Lang) -> String {
        let label = self.label.get(lang);
        if self.is_optional { format!("[{label}]") } else { label.to_owned() }
    }
}

/// The completions that Tab offers for an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Candidates {
    None,
    Words(&'static [&'static str]),
    Games,
    /// The games and the commands.
    Topics,
    /// The options of the game just named. This argument takes any number of tokens.
    Options,
    /// The keys of the game's state. This argument takes any number of tokens.
    StateKeys,
    Files,
    /// The names of the saves, and files.
    Saves,
    /// The arguments that make a legal move with this verb.
    Moves,
}

impl Candidates {
    pub fn repeats(self) -> bool {
        matches!(self, Self::Options | Self::StateKeys)
    }
}
