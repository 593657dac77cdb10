//! The options of `play`. One [`OptionSpec`] serves the parser, the help, Tab and the page's dialog.

mod parser;
mod spec;

pub(crate) use parser::{FILLERS, parse, says_the_game};
pub(crate) use spec::{Choice, Kind, OptionSpec, When};

use super::Token;
use crate::record::Seat;

/// An option's value, checked against its [`Kind`].
#[derive(Clone, Copy, Debug)]
enum Value {
    Flag,
    Switch(bool),
    Number(u32),
    /// An index into the option's choices.
    Choice(usize),
    /// Free text, which the game parses from the token.
    Text,
}

/// The options that were given, by name.
#[derive(Clone, Default)]
pub(crate) struct Settings(Vec<(&'static str, Value, Token<'static>)>);

impl Settings {
    fn get(&self, name: &str) -> Option<(Value, &Token<'static>)> {
        self.0.iter().find(|(given, ..)| *given == name).map(|(_, value, token)| (*value, token))
    }

    pub fn has(&self, spec: &OptionSpec) -> bool {
        self.token(spec).is_some()
    }

    /// The value as it was typed, or a flag's own name.
    pub fn token(&self, spec: &OptionSpec) -> Option<&Token<'static>> {
        self.get(spec.name()).map(|(_, token)| token)
    }

    pub fn switch(&self, spec: &OptionSpec) -> Option<bool> {
        let (Value::Switch(is_on), _) = self.get(spec.name())? else { return None };
        Some(is_on)
    }

    pub fn number(&self, spec: &OptionSpec) -> Option<u32> {
        let (Value::Number(number), _) = self.get(spec.name())? else { return None };
        Some(number)
    }

    /// A seat, counted from 0.
    pub fn seat(&self, spec: &OptionSpec) -> Option<Seat> {
        self.number(spec).map(|seat| Seat(seat as usize - 1))
    }

    /// The index of the value among the option's choices.
    pub fn choice(&self, spec: &OptionSpec) -> Option<usize> {
        let (Value::Choice(index), _) = self.get(spec.name())? else { return None };
        Some(index)
    }
}

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut map = f.debug_map();
        for (name, value, token) in &self.0 {
            match value {
                Value::Text => map.entry(name, token),
                _ => map.entry(name, value),
            };
        }
        map.finish()
    }
}
