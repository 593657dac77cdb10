//! The options of `play gomoku`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::notation::read_point;
use super::rules::score::Format;
use super::{Point, Rule, Sheet};
use crate::game::{Colour, NewMatch, Setup, setup_option};
use crate::syntax::options::{Choice, Kind, OptionSpec, Settings, When};
use crate::syntax::{Refusal, Result, Token, refuse};
use crate::text::{Phrase, label, phrase};

pub(super) const ALL: &[&OptionSpec] =
    &[&SIZE, &GROW, &MANCHES, &SETS, &BOARD, &MOVES, &SETUP, &RULE, &OPENING];

/// The side lengths that `board=` accepts, in points. SGF cannot name the points of a larger board.
pub(super) const BOARD_SIDES: RangeInclusive<i32> = 5..=52;

/// The values of `size=`, in squares.
const SIZES: [Choice; 4] = [
    Choice { names: &["14x14"], label: Some(label("14×14", "14×14")) },
    Choice { names: &["10x10"], label: Some(label("10×10", "10×10")) },
    Choice { names: &["12x12"], label: Some(label("12×12", "12×12")) },
    Choice { names: &["20x10"], label: Some(label("20×10", "20×10")) },
];
/// The columns and rows of points for each of [`SIZES`].
const POINTS: [(i32, i32); 4] = [(15, 15), (11, 11), (13, 13), (21, 11)];

const RENJU_BOARD: (i32, i32) = (15, 15);
const OUTSIDE_RENJU: When = When::Among("rule", &["freestyle", "exact"]);

const SIZE: OptionSpec = OptionSpec::new(
    &["size", "taille"],
    Kind::Choice { choices: &SIZES, usual: 0 },
    label("en carreaux : 10x10, 12x12, 14x14 ou 20x10", "in squares: 10x10, 12x12, 14x14 or 20x10"),
)
.advising(advise_on_size)
.field(label("Feuille, en carreaux", "Sheet, in squares"), OUTSIDE_RENJU);

const GROW: OptionSpec = OptionSpec::new(
    &["grow", "grandir"],
    Kind::Switch { usual: true },
    label("la feuille ne grandit pas", "the sheet does not grow"),
)
.field(label("La feuille grandit", "The sheet grows"), OUTSIDE_RENJU);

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

const BOARD: OptionSpec = OptionSpec::new(
    &["board", "plateau"],
    Kind::Text { examples: &["15", "19", "20"], max_length: None },
    label("un plateau fixe, compté en points", "a fixed board, counted in points"),
)
.excluding(&["size"]);

const SETUP: OptionSpec = setup_option(&["H8,I9/A1"]);

pub(super) const MOVES: OptionSpec = OptionSpec::new(
    &["moves", "coups"],
    Kind::Text { examples: &["h8i9h9"], max_length: None },
    label("partir de ces coups", "start from these moves"),
);

/// The values of `rule=`, in the order of [`RULE_CHOICES`].
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Exact, Rule::Renju];
const RULE_CHOICES: [Choice; 3] = [
    Choice { names: &["freestyle", "libre"], label: Some(label("Cinq ou plus", "Five or more")) },
    Choice { names: &["exact", "exacte", "standard"], label: Some(label("Cinq exactement", "Exactly five")) },
    Choice { names: super::RENJU.names, label: Some(label("Renju", "Renju")) },
];

const RULE: OptionSpec = OptionSpec::new(
    &["rule", "regle", "rules", "regles"],
    Kind::Choice { choices: &RULE_CHOICES, usual: 0 },
    label("cinq ou plus ; ou exact, ou renju", "five or more; or exact, or renju"),
)
.field(label("Règle", "Rule"), When::Always);

const OPENING: OptionSpec = OptionSpec::new(
    &["opening", "ouverture"],
    Kind::Choice {
        choices: &[
            Choice { names: &["free", "libre"], label: Some(label("Libre", "Free")) },
            Choice { names: &["swap2"], label: Some(label("Swap2", "Swap2")) },
        ],
        usual: 0,
    },
    label("ou swap2 : l'un ouvre, l'autre choisit un camp", "or swap2: one opens, the other picks a colour"),
)
.field(label("Ouverture", "Opening"), When::Always);

/// Gives the option that sets a rule, unless it is the default.
pub(super) fn spell_rule(rule: Rule) -> Option<String> {
    let index = RULES.iter().position(|&known| known == rule).filter(|&index| index > 0)?;
    Some(format!("rule={}", RULE_CHOICES[index].names[0]))
}

/// Reads `15` or `20x15` as columns and rows.
pub(super) fn read_sides(folded: &str) -> Option<(i32, i32)> {
    let (columns, rows) = folded.split_once(['x', '×', ':']).unwrap_or((folded, folded));
    Some((columns.trim().parse().ok()?, rows.trim().parse().ok()?))
}

pub(super) fn spell_board((columns, rows): (i32, i32)) -> String {
    if columns == rows { format!("board={columns}") } else { format!("board={columns}x{rows}") }
}

pub(super) fn is_board(&(columns, rows): &(i32, i32)) -> bool {
    BOARD_SIDES.contains(&columns) && BOARD_SIDES.contains(&rows)
}

fn read_board(value: &Token) -> Result<(i32, i32)> {
    let (least, most) = BOARD_SIDES.into_inner();
    read_sides(&value.folded).filter(is_board).ok_or_else(|| {
        refuse!(
            bad_value,
            "un plateau a de {least} à {most} points de côté.",
            "a board has {least} to {most} points a side."
        )
        .on(value)
        .example("play gomoku board=15")
    })
}

/// Advises on a size that is not in [`SIZES`], which was probably counted in points.
fn advise_on_size(folded: &str) -> Option<Phrase> {
    let points @ (columns, rows) = read_sides(folded).filter(is_board)?;
    let board = spell_board(points);
    Some(match POINTS.iter().position(|&known| known == points).map(|size| SIZES[size].names[0]) {
        Some(size) => phrase!(
            "size= compte les carreaux. Pour {columns}×{rows} points, c'est sans doute {board} (un plateau fixe), \
             ou bien size={size} (une feuille qui grandit).",
            "size= counts squares. For {columns}×{rows} points you probably want {board} (a fixed board), \
             or else size={size} (a sheet that grows)."
        ),
        None => phrase!(
            "size= vaut 10x10, 12x12, 14x14 ou 20x10 carreaux. Pour {columns}×{rows} points, c'est sans doute {board}.",
            "size= is 10x10, 12x12, 14x14 or 20x10 squares. For {columns}×{rows} points you probably want {board}."
        ),
    })
}

#[derive(Clone)]
pub(crate) struct Options {
    /// The columns and rows of points that a sheet starts with.
    pub points: (i32, i32),
    pub grows: bool,
    pub rule: Rule,
    pub has_swap2: bool,
    pub format: Format,
    pub is_demo: bool,
    pub setup: Option<Arc<Setup<Point>>>,
}

impl Options {
    pub fn usual(rule: Rule) -> Self {
        let grows = rule != Rule::Renju;
        Self {
            points: POINTS[0],
            grows,
            rule,
            has_swap2: false,
            format: Format::USUAL,
            is_demo: false,
            setup: None,
        }
    }

    pub fn read(new @ NewMatch { settings, seats, .. }: &NewMatch) -> Result<Self> {
        let board = settings.token(&BOARD).map(read_board).transpose()?;
        let rule = RULES[settings.choice(&RULE).unwrap_or(0)];
        let is_fixed = board.is_some() || new.has_engine() || rule == Rule::Renju;
        let grows = settings.switch(&GROW).unwrap_or(!is_fixed);
        if grows && new.has_engine() {
            return Err(refuse!(
                conflicting_options,
                "un moteur Gomocup ne joue pas sur une feuille qui grandit.",
                "a Gomocup engine does not play on a sheet that grows."
            ));
        }
        if let (Some(value), true) = (settings.token(&BOARD), grows) {
            return Err(refuse!(conflicting_options, "un plateau ne grandit pas.", "a board does not grow.")
                .on(value));
        }
        let mut options = Self {
            points: board.unwrap_or(POINTS[settings.choice(&SIZE).unwrap_or(0)]),
            grows,
            rule,
            has_swap2: settings.choice(&OPENING) == Some(1),
            format: Format {
                manches: settings.number(&MANCHES).unwrap_or(Format::USUAL.manches),
                sets: settings.number(&SETS).unwrap_or(Format::USUAL.sets),
            },
            is_demo: seats.is_demo(),
            setup: None,
        };
        options.check_club_rules(settings)?;
        if let Some(value) = settings.token(&SETUP) {
            let example = || "play gomoku setup=H8,I9/A1".to_owned();
            let setup = Setup::read(value, |point| read_point(std::slice::from_ref(point), example))?;
            options
                .empty_sheet(Colour::First)
                .set_up(&setup)
                .map_err(|reason| Refusal::from(reason).on(value))?;
            options.setup = Some(setup.into());
        }
        Ok(options)
    }

    fn check_club_rules(&self, settings: &Settings) -> Result<()> {
        let misfit = match settings.token(&BOARD).or(settings.token(&SIZE)) {
            Some(size) if self.points != RENJU_BOARD => Some(size),
            _ => settings.token(&GROW).filter(|_| self.grows),
        };
        if let Some(value) = misfit.filter(|_| self.rule == Rule::Renju) {
            let refusal = refuse!(
                conflicting_options,
                "le renju se joue sur un plateau fixe de 15×15 points.",
                "renju is played on a fixed board of 15×15 points."
            );
            return Err(refusal.on(value));
        }
        match settings.token(&SETUP).filter(|_| self.has_swap2) {
            Some(value) => Err(refuse!(
                conflicting_options,
                "swap2 part d'une feuille vide : donnez ses marques par moves=.",
                "swap2 starts from an empty sheet: give its marks with moves=."
            )
            .on(value)),
            None => Ok(()),
        }
    }

    pub fn empty_sheet(&self, starter: Colour) -> Sheet {
        let (columns, rows) = self.points;
        let new = if self.grows { Sheet::growing } else { Sheet::fixed };
        new(columns, rows, starter).under(self.rule)
    }

    /// The place of the sheet among [`SIZES`], if it is one of them.
    pub fn size(&self) -> Option<usize> {
        POINTS.iter().position(|&points| points == self.points)
    }

    /// The options that differ from their defaults, as they would be typed.
    pub fn spell(&self) -> Vec<String> {
        let Format { manches, sets } = self.format;
        let options = [
            match self.size() {
                Some(0) => None,
                Some(size) => Some(format!("size={}", SIZES[size].names[0])),
                None => Some(spell_board(self.points)),
            },
            (!self.grows && self.rule != Rule::Renju).then(|| "grow=no".to_owned()),
            (manches != Format::USUAL.manches).then(|| format!("manches={manches}")),
            (sets != Format::USUAL.sets).then(|| format!("sets={sets}")),
            self.setup.as_ref().map(ToString::to_string),
            spell_rule(self.rule),
            self.has_swap2.then(|| "opening=swap2".to_owned()),
        ];
        options.into_iter().flatten().collect()
    }
}
