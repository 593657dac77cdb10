//! The options of `play gomoku`.

use super::rules::score::Format;
use crate::game::NewMatch;
use crate::syntax::options::{Choice, Kind, OptionSpec, When};
use crate::text::label;

pub(super) const ALL: &[&OptionSpec] = &[&SIZE, &GROW, &MANCHES, &SETS];

/// In squares.
const SIZES: [Choice; 4] = [
    Choice { names: &["14x14"], label: Some(label("14×14", "14×14")) },
    Choice { names: &["10x10"], label: Some(label("10×10", "10×10")) },
    Choice { names: &["12x12"], label: Some(label("12×12", "12×12")) },
    Choice { names: &["20x10"], label: Some(label("20×10", "20×10")) },
];
/// The columns and rows of points that each of those has.
const POINTS: [(i32, i32); 4] = [(15, 15), (11, 11), (13, 13), (21, 11)];

const SIZE: OptionSpec = OptionSpec::new(
    &["size", "taille"],
    Kind::Choice { choices: &SIZES, usual: 0 },
    label("en carreaux : 10x10, 12x12, 14x14 ou 20x10", "in squares: 10x10, 12x12, 14x14 or 20x10"),
)
.field(label("Feuille, en carreaux", "Sheet, in squares"), When::Always);

const GROW: OptionSpec = OptionSpec::new(
    &["grow", "grandir"],
    Kind::Switch,
    label("la feuille ne grandit pas", "the sheet does not grow"),
)
.field(label("La feuille grandit", "The sheet grows"), When::Always);

const MANCHES: OptionSpec = OptionSpec::new(
    &["manches"],
    Kind::Number { min: 1, max: 99, usual: Format::USUAL.manches },
    label("les manches d'un set", "the manches in a set"),
)
.field(label("Manches par set", "Manches in a set"), When::Always);

const SETS: OptionSpec = OptionSpec::new(
    &["sets"],
    Kind::Number { min: 1, max: 99, usual: Format::USUAL.sets },
    label("les sets d'affilée du match", "the sets in a row for the match"),
)
.field(label("Sets d'affilée", "Sets in a row"), When::Always);

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// The place of the sheet's first size among [`SIZES`].
    size: usize,
    pub grows: bool,
    pub format: Format,
    pub is_demo: bool,
}

impl Options {
    pub fn read(NewMatch { settings, seats, .. }: &NewMatch) -> Self {
        Self {
            size: settings.choice(&SIZE).unwrap_or(0),
            grows: settings.switch(&GROW).unwrap_or(true),
            format: Format {
                manches: settings.number(&MANCHES).unwrap_or(Format::USUAL.manches),
                sets: settings.number(&SETS).unwrap_or(Format::USUAL.sets),
            },
            is_demo: seats.is_demo(),
        }
    }

    /// The columns and rows of points that a sheet starts with.
    pub fn points(&self) -> (i32, i32) {
        POINTS[self.size]
    }

    /// Those that differ from their defaults, as they would be typed.
    pub fn spell(&self) -> Vec<String> {
        let Format { manches, sets } = self.format;
        let options = [
            (self.size != 0).then(|| format!("size={}", SIZES[self.size].names[0])),
            (!self.grows).then(|| "grow=no".to_owned()),
            (manches != Format::USUAL.manches).then(|| format!("manches={manches}")),
            (sets != Format::USUAL.sets).then(|| format!("sets={sets}")),
        ];
        options.into_iter().flatten().collect()
    }
}
