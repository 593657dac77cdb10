//! The options of `play belote`.

use super::Rules;
use super::rules::contree_scoring::Scale;
use super::rules::variant::{CLASSIQUE, SIMPLE, Trumps, VARIANTS, Variant};
use crate::game::{NewMatch, Seat};
use crate::syntax::options::{Choice, Kind, OptionSpec, Settings, When};
use crate::syntax::{Result, refuse};
use crate::text::{label, phrase};

pub(super) const ALL: &[&OptionSpec] = &[
    &RULES,
    &HANDS,
    &TRUMP,
    &TAKER,
    &UNDERTRUMP,
    &DECLARATIONS,
    &TARGET,
    &TURNED,
    &MOVES,
    &SCORE,
    &SCORING,
    &ROUNDING,
];

const WITH_CONTRACTS: When = When::Among("rules", &["classique", "contree", "coinche"]);

/// The choices are in the order of [`VARIANTS`].
const RULES: OptionSpec = OptionSpec::new(
    &["rules", "regles"],
    Kind::Choice {
        choices: &[
            Choice {
                names: &["classique", "classiques", "classic"],
                label: Some(label("Classiques, avec enchères", "Classic, with bidding")),
            },
            Choice { names: &["simple", "simples"], label: Some(label("Simples", "Simple")) },
            Choice { names: super::CONTREE.names, label: Some(label("Contrée", "Contrée")) },
            Choice { names: super::COINCHE.names, label: Some(label("Coinche", "Coinche")) },
        ],
        usual: 0,
    },
    label("avec la retourne ; ou contree, ou coinche", "with a turned card; or contree, or coinche"),
)
.field(label("Règles", "Rules"), When::Always);

pub(super) const HANDS: OptionSpec = OptionSpec::new(
    &["hands", "mains"],
    Kind::Text { examples: &["7♠,A♠,…/…/…/…"], max_length: None },
    label("votre donne ; le hasard complète les mains", "your own deal; chance completes the hands"),
);

pub(super) const TURNED: OptionSpec = OptionSpec::new(
    &["turned", "retourne"],
    Kind::Text { examples: &["J♥"], max_length: None },
    label("la retourne ; les mains ont alors 5 cartes", "the turned card; hands then have 5 cards"),
)
.excluding(&["trump", "taker"]);

pub(super) const TRUMP: OptionSpec = OptionSpec::new(
    &["trump", "atout"],
    Kind::Text { examples: &["♠", "♥", "♦", "♣"], max_length: None },
    label("l'atout de la première donne", "the first deal's trump"),
);

pub(super) const TAKER: OptionSpec = OptionSpec::new(
    &["taker", "preneur"],
    Kind::Seat,
    label("le siège qui l'a prise", "the seat that took it"),
);

const UNDERTRUMP: OptionSpec = OptionSpec::new(
    &["undertrump", "souscoupe", "pisser"],
    Kind::Switch { usual: true },
    label("sans obligation de sous-couper", "no duty to undertrump"),
)
.field(label("Obligation de sous-couper", "Must undertrump"), WITH_CONTRACTS)
.following_the_rules();

const DECLARATIONS: OptionSpec = OptionSpec::new(
    &["declarations", "annonces"],
    Kind::Switch { usual: true },
    label("sans annonces", "no declarations"),
)
.field(label("Annonces", "Declarations"), When::Among("rules", &["classique", "coinche"]));

const TARGET: OptionSpec = OptionSpec::new(
    &["target", "objectif"],
    Kind::Number { min: 1, max: 1_000_000, usual: 1000 },
    label("les points du match", "the points of the match"),
)
.field(label("Points du match", "Points of the match"), WITH_CONTRACTS)
.following_the_rules();

pub(super) const MOVES: OptionSpec = OptionSpec::new(
    &["moves", "coups"],
    Kind::Text { examples: &["♥,A♠,7♠"], max_length: None },
    label("les premières enchères et cartes", "the first bids and cards"),
);

pub(super) const SCORE: OptionSpec = OptionSpec::new(
    &["score"],
    Kind::Text { examples: &["990,980"], max_length: None },
    label("le score dont part le match", "the score that the match starts from"),
);

const SCORING: OptionSpec = OptionSpec::new(
    &["scoring", "bareme"],
    Kind::Choice {
        choices: &[
            Choice {
                names: &["championship", "championnat", "cannes"],
                label: Some(label("Championnat", "Championship")),
            },
            Choice { names: &["federation", "ffb"], label: Some(label("Fédération", "Federation")) },
        ],
        usual: 0,
    },
    label("le barème de la contrée ; ou federation", "contrée's scale of points; or federation"),
)
.field(label("Barème", "Scoring"), When::Among("rules", &["contree", "coinche"]));

const ROUNDING: OptionSpec = OptionSpec::new(
    &["rounding", "arrondi"],
    Kind::Switch { usual: false },
    label("les scores à la dizaine", "scores to the nearest ten"),
)
.field(label("Arrondir à la dizaine", "Round to the nearest ten"), WITH_CONTRACTS);

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub variant: &'static Variant,
    /// The duties of the card play.
    pub rules: Rules,
    pub has_declarations: bool,
    pub target: Option<u32>,
    pub scale: Scale,
    pub is_rounded: bool,
    /// The first person at the table, who chooses the trump where there is no bidding. With none, the leader does.
    pub chooser: Option<Seat>,
}

impl Options {
    pub const fn usual(variant: &'static Variant) -> Self {
        Self {
            variant,
            rules: variant.duties,
            has_declarations: variant.has_declarations,
            target: variant.usual_target,
            scale: Scale::Championship,
            is_rounded: false,
            chooser: None,
        }
    }

    pub fn read(NewMatch { settings, seats, .. }: &NewMatch) -> Result<Self> {
        let implied = if settings.has(&TURNED) { &CLASSIQUE } else { &SIMPLE };
        let variant = settings.choice(&RULES).map_or(implied, |index| VARIANTS[index]);
        check(variant, settings)?;
        let rules = match (variant.duties, settings.switch(&UNDERTRUMP)) {
            (Rules::Classique { .. }, Some(undertrump)) => Rules::Classique { undertrump },
            (usual, _) => usual,
        };
        Ok(Self {
            variant,
            rules,
            has_declarations: settings.switch(&DECLARATIONS).unwrap_or(variant.has_declarations),
            target: settings.number(&TARGET).or(variant.usual_target),
            scale: if settings.choice(&SCORING) == Some(1) { Scale::Federation } else { Scale::Championship },
            is_rounded: settings.switch(&ROUNDING).unwrap_or(false),
            chooser: seats.people().next(),
        })
    }

    /// Spells the options that differ from their usual values.
    pub fn spell(self) -> Vec<String> {
        let usual = Self::usual(self.variant);
        let must_undertrump = self.rules == Rules::Classique { undertrump: true };
        let words = [
            (self.variant.name != SIMPLE.name).then(|| format!("rules={}", self.variant.name)),
            (self.rules != usual.rules)
                .then(|| format!("undertrump={}", if must_undertrump { "yes" } else { "no" })),
            (self.has_declarations != usual.has_declarations).then(|| "declarations=no".to_owned()),
            self.target.filter(|_| self.target != usual.target).map(|target| format!("target={target}")),
            (self.scale != usual.scale).then(|| "scoring=federation".to_owned()),
            self.is_rounded.then(|| "rounding=yes".to_owned()),
        ];
        words.into_iter().flatten().collect()
    }
}

/// Refuses the options that a variant has no use for.
fn check(variant: &Variant, settings: &Settings) -> Result<()> {
    let is = |spec, value| settings.switch(spec) == Some(value);
    let with_declarations = if variant.is_contree() { "coinche" } else { "classique" };
    let misfits = [
        (&UNDERTRUMP, is(&UNDERTRUMP, false) && variant.duties == Rules::Simple, "classique"),
        (&DECLARATIONS, is(&DECLARATIONS, true) && !variant.has_declarations, with_declarations),
        (&TURNED, variant.trumps != Trumps::Turned, "classique"),
        (&ROUNDING, is(&ROUNDING, true) && !variant.has_contracts(), "classique"),
        (&SCORING, !variant.is_contree(), "contree"),
    ];
    for (spec, is_misfit, needed) in misfits {
        if let Some(value) = settings.token(spec).filter(|_| is_misfit) {
            let key = spec.name();
            let refusal = refuse!(
                conflicting_options,
                "cette valeur de {key}= demande rules={needed}.",
                "that value of {key}= needs rules={needed}."
            );
            return Err(refusal.on(value));
        }
    }
    match settings.token(&TRUMP).or(settings.token(&TAKER)).filter(|_| variant.is_contree()) {
        Some(value) => Err(refuse!(
            conflicting_options,
            "à la contrée, l'atout et le preneur viennent des enchères.",
            "in contrée, the trump and the taker come from the auction."
        )
        .on(value)
        .advise(phrase!(
            "Donnez-les ainsi : moves=80♥,pass,pass,pass",
            "Give them like this: moves=80♥,pass,pass,pass"
        ))),
        None => Ok(()),
    }
}
