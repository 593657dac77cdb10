//! The options of `play belote`, and the dealing of the cards.

use super::{Card, Cards, Rules, Suit, Team};
use crate::game::{NewMatch, Seat};
use crate::record::Stream;
use crate::syntax::options::{Choice, Kind, OptionSpec, When};
use crate::syntax::{Result, refuse};
use crate::text::label;

pub(super) const ALL: &[&OptionSpec] =
    &[&RULES, &HANDS, &TRUMP, &TAKER, &UNDERTRUMP, &DECLARATIONS, &TARGET, &TURNED, &MOVES, &SCORE];

const CLASSIQUE: usize = 0;
const UNDER_CLASSIQUE: When = When::Is("rules", "classique");

const RULES: OptionSpec = OptionSpec::new(
    &["rules", "regles"],
    Kind::Choice {
        choices: &[
            Choice {
                names: &["classique", "classiques", "classic"],
                label: Some(label("Classiques, avec enchères", "Classic, with bidding")),
            },
            Choice { names: &["simple", "simples"], label: Some(label("Simples", "Simple")) },
        ],
        usual: CLASSIQUE,
    },
    label("enchères, annonces, belote, capot, dedans", "bidding, declarations, belote, capot, dedans"),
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
    Kind::Switch,
    label("sans obligation de sous-couper", "no duty to undertrump"),
)
.field(label("Obligation de sous-couper", "Must undertrump"), UNDER_CLASSIQUE);

const DECLARATIONS: OptionSpec =
    OptionSpec::new(&["declarations", "annonces"], Kind::Switch, label("sans annonces", "no declarations"))
        .field(label("Annonces", "Declarations"), UNDER_CLASSIQUE);

const TARGET: OptionSpec = OptionSpec::new(
    &["target", "objectif"],
    Kind::Number { min: 1, max: 1_000_000, usual: USUAL_TARGET },
    label("les points du match", "the points of the match"),
)
.field(label("Points du match", "Points of the match"), UNDER_CLASSIQUE);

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

pub(super) const USUAL_TARGET: u32 = 1000;
/// Where the turned card lies in the pack.
pub(super) const TURNED_PLACE: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub rules: Rules,
    pub has_declarations: bool,
    pub target: Option<u32>,
    /// The first person at the table, who chooses the trump where there is no bidding. With none, the leader does.
    pub chooser: Option<Seat>,
}

impl Options {
    pub fn read(NewMatch { settings, seats, .. }: &NewMatch) -> Result<Self> {
        let chooser = seats.people().next();
        let target = settings.number(&TARGET);
        if settings.choice(&RULES).map_or(settings.has(&TURNED), |rules| rules == CLASSIQUE) {
            return Ok(Self {
                rules: Rules::Classique { undertrump: settings.switch(&UNDERTRUMP).unwrap_or(true) },
                has_declarations: settings.switch(&DECLARATIONS).unwrap_or(true),
                target: target.or(Some(USUAL_TARGET)),
                chooser,
            });
        }
        // The simple rules always call for a trump, and have no declarations and no turned card.
        for (spec, impossible) in [(&UNDERTRUMP, Some(false)), (&DECLARATIONS, Some(true)), (&TURNED, None)] {
            if let Some(value) = settings.token(spec)
                && settings.switch(spec) == impossible
            {
                let key = spec.name();
                let refusal = refuse!(
                    conflicting_options,
                    "cette valeur de {key}= demande rules=classique.",
                    "that value of {key}= needs rules=classique."
                );
                return Err(refusal.on(value));
            }
        }
        Ok(Self { rules: Rules::Simple, has_declarations: false, target, chooser })
    }

    /// The team that must score more than the other, under rules that have contracts.
    pub fn takers(self, taker: Option<usize>) -> Option<Team> {
        if self.rules.has_contracts() { taker.map(Team::of) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Start {
    /// The cards in the order that they are dealt.
    pub pack: [Card; 32],
    pub leader: usize,
    pub trump: Option<Suit>,
    pub taker: Option<usize>,
    /// The hands were typed in, so they are no secret.
    pub is_typed: bool,
    /// Options have made an exercise of the deal, so it is no secret and stays out of the statistics.
    pub is_set_up: bool,
    /// A shared table dealt this pack because every seat had passed. Records do not store this flag.
    pub follows_passes: bool,
}

impl Start {
    pub fn shuffled(leader: usize, stream: &mut Stream) -> Self {
        let mut pack = std::array::from_fn(Card::at);
        stream.shuffle(&mut pack);
        Self {
            pack,
            leader: leader % 4,
            trump: None,
            taker: None,
            is_typed: false,
            is_set_up: false,
            follows_passes: false,
        }
    }

    /// The next seat's deal, after all have passed. It follows from this pack, so a record need not hold it.
    pub fn dealt_again(&self) -> Self {
        let key =
            self.pack.iter().fold(0u32, |key, card| key.wrapping_mul(37).wrapping_add(card.index() as u32));
        Self { is_set_up: self.is_set_up, ..Self::shuffled(self.leader + 1, &mut Stream::for_deal(key)) }
    }

    /// The card to bid on, unless the rules or the options skip the bidding.
    pub fn turned(&self, options: Options) -> Option<Card> {
        (options.rules.has_bidding() && !self.is_typed && self.trump.is_none())
            .then_some(self.pack[TURNED_PLACE])
    }

    /// Eight cards a seat, when there is no bidding.
    pub fn eights(&self) -> [Cards; 4] {
        [0, 1, 2, 3].map(|seat| self.pack[8 * seat..][..8].iter().copied().collect())
    }

    /// Three cards each and then two, and once a seat has taken, the rest.
    pub fn hands(&self, taker: Option<usize>) -> [Cards; 4] {
        let mut hands = [Cards::default(); 4];
        let mut pack = self.pack.into_iter();
        let mut give = |seat: usize, count: usize| {
            hands[seat % 4] = hands[seat % 4] | pack.by_ref().take(count).collect()
        };
        let seats = self.leader..self.leader + 4;
        for count in [3, 2] {
            for seat in seats.clone() {
                give(seat, count);
            }
        }
        if let Some(taker) = taker {
            give(taker, 1);
            for seat in seats {
                give(seat, if seat % 4 == taker { 2 } else { 3 });
            }
        }
        hands
    }
}
