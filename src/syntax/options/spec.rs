//! The description of an option.

use crate::text::{Label, Lang, Phrase};

#[derive(Debug)]
pub(crate) struct OptionSpec {
    /// The option's English name, then its aliases. A flag's alias may be a phrase of several words.
    pub names: &'static [&'static str],
    pub kind: Kind,
    /// One short line for `help GAME`.
    pub help: Label,
    /// The options that cannot be given with this one.
    pub excludes: &'static [&'static str],
    /// The options that must be given with this one.
    pub needs: &'static [&'static str],
    /// The option needs a human player, so it makes no sense in a demo.
    pub needs_person: bool,
    /// The option's usual value depends on the rules that are chosen, so the dialog suggests none.
    pub follows_the_rules: bool,
    /// Besides its choices, the option accepts any `@NAME` or number as text.
    pub(super) takes_programs: bool,
    /// The option's field in the page's dialog, if it has one.
    pub field: Option<Field>,
    /// The dialog's name for the game mode that this option selects, if it selects one.
    pub mode: Option<Label>,
    /// Returns advice for a folded value that is not among the option's choices.
    pub(super) advice: fn(&str) -> Option<Phrase>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// A bare word.
    Flag,
    /// `yes` or `no`.
    Switch {
        usual: bool,
    },
    Number {
        min: u32,
        max: u32,
        usual: u32,
    },
    /// A seat's number, from 1.
    Seat,
    /// A choice may also be typed without its key: `hard` for `vs=hard`. The dialog starts on `usual`.
    Choice {
        choices: &'static [Choice],
        usual: usize,
    },
    /// Text that the game reads itself. Tab offers the examples if there are several.
    Text {
        examples: &'static [&'static str],
        max_length: Option<u32>,
    },
    File {
        example: Label,
    },
}

#[derive(Debug)]
pub(crate) struct Choice {
    /// The choice's name, then its aliases.
    pub names: &'static [&'static str],
    /// The choice's label in the dialog. The dialog omits a choice that has no label.
    pub label: Option<Label>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub label: Label,
    pub when: When,
}

/// The condition under which the dialog shows a field.
#[derive(Clone, Copy, Debug)]
pub(crate) enum When {
    Always,
    /// The option named first has one of the values.
    Among(&'static str, &'static [&'static str]),
    /// None of the listed modes is chosen.
    Outside(&'static [&'static str]),
}

impl OptionSpec {
    pub const fn new(names: &'static [&'static str], kind: Kind, help: Label) -> Self {
        Self {
            names,
            kind,
            help,
            excludes: &[],
            needs: &[],
            needs_person: false,
            follows_the_rules: false,
            takes_programs: false,
            field: None,
            mode: None,
            advice: |_| None,
        }
    }

    pub const fn excluding(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    pub const fn needing(self, needs: &'static [&'static str]) -> Self {
        Self { needs, ..self }
    }

    pub const fn advising(self, advice: fn(&str) -> Option<Phrase>) -> Self {
        Self { advice, ..self }
    }

    pub const fn or_a_program(self) -> Self {
        Self { takes_programs: true, ..self }
    }

    pub const fn following_the_rules(self) -> Self {
        Self { follows_the_rules: true, ..self }
    }

    pub const fn for_a_person(self) -> Self {
        Self { needs_person: true, ..self }
    }

    pub const fn field(self, label: Label, when: When) -> Self {
        Self { field: Some(Field { label, when }), ..self }
    }

    pub const fn mode(self, label: Label) -> Self {
        Self { mode: Some(label), ..self }
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_flag(&self) -> bool {
        matches!(self.kind, Kind::Flag)
    }

    /// The text that starts the option: `size=`, or a flag's name.
    pub fn prefix(&self) -> String {
        format!("{}{}", self.name(), if self.is_flag() { "" } else { "=" })
    }

    /// Whether folded text is a prefix of one of the option's names or choices, or of `name=choice`.
    pub fn may_start_with(&self, typed: &str) -> bool {
        let choices: Vec<&str> = match self.kind {
            Kind::Choice { choices, .. } => choices.iter().flat_map(|choice| choice.names).copied().collect(),
            Kind::Switch { .. } => vec!["yes", "no", "oui", "non"],
            _ => Vec::new(),
        };
        match typed.split_once('=') {
            Some((key, value)) => {
                self.names.contains(&key) && choices.iter().any(|name| name.starts_with(value))
            }
            None => self.names.iter().chain(&choices).any(|name| name.starts_with(typed)),
        }
    }

    /// All the option's values in a game that has `seats` seats, or none if there are too many to list.
    pub fn values(&self, seats: usize) -> Vec<String> {
        const FEW: u32 = 4;
        match self.kind {
            Kind::Switch { .. } => vec!["no".to_owned(), "yes".to_owned()],
            Kind::Number { min, max, .. } if max - min < FEW => (min..=max).map(|n| n.to_string()).collect(),
            Kind::Seat => (1..=seats).map(|seat| seat.to_string()).collect(),
            Kind::Choice { choices, .. } => choices.iter().map(|choice| choice.names[0].to_owned()).collect(),
            Kind::Text { examples: examples @ [_, _, ..], .. } => {
                examples.iter().map(|&example| example.to_owned()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A value to show in help. None for a flag.
    pub fn example_value(&self, lang: Lang) -> Option<String> {
        Some(match self.kind {
            Kind::Flag => return None,
            Kind::Switch { usual } => if usual { "no" } else { "yes" }.to_owned(),
            Kind::Number { usual, .. } => usual.to_string(),
            Kind::Seat => "1".to_owned(),
            Kind::Choice { choices, usual } => choices[usual].names[0].to_owned(),
            Kind::Text { examples, .. } => examples[0].to_owned(),
            Kind::File { example } => example.get(lang).to_owned(),
        })
    }

    /// `size=14x14`, or a flag's name.
    pub fn example(&self, lang: Lang) -> String {
        self.prefix() + &self.example_value(lang).unwrap_or_default()
    }
}
