//! The options of `play belote`, and the dealing of the cards.

use super::{Card, Cards, Rules, Suit, Team, notation};
use crate::game::{NewMatch, Seat};
use crate::record::Stream;
use crate::syntax::options::{Choice, Kind, OptionSpec, When};
use crate::syntax::{Result, refuse};
use crate::text::label;

pub(super) const ALL: &[&OptionSpec] =
    &[&RULES, &HANDS, &TRUMP, &TAKER, &UNDERTRUMP, &DECLARATIONS, &TARGET, &TURNED];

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

const HANDS: OptionSpec = OptionSpec::new(
    &["hands", "mains"],
    Kind::Text { examples: &["7♠,A♠,…/…/…/…"], max_length: None },
    label("votre donne ; ? pour une main inconnue", "your own deal; ? for an unknown hand"),
);

const TURNED: OptionSpec = OptionSpec::new(
    &["turned", "retourne"],
    Kind::Text { examples: &["J♥"], max_length: None },
    label("la retourne ; les mains ont alors 5 cartes", "the turned card; hands then have 5 cards"),
)
.excluding(&["trump", "taker"]);

const TRUMP: OptionSpec = OptionSpec::new(
    &["trump", "atout"],
    Kind::Text { examples: &["♠", "♥", "♦", "♣"], max_length: None },
    label("l'atout de la première donne", "the first deal's trump"),
);

const TAKER: OptionSpec = OptionSpec::new(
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

pub(super) const USUAL_TARGET: u32 = 1000;
/// Where the turned card lies in the pack.
const TURNED_PLACE: usize = 20;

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
    /// A shared table dealt this pack because every seat had passed. Records do not store this flag.
    pub follows_passes: bool,
}

impl Start {
    pub fn shuffled(leader: usize, stream: &mut Stream) -> Self {
        let mut pack = std::array::from_fn(Card::at);
        stream.shuffle(&mut pack);
        Self { pack, leader: leader % 4, trump: None, taker: None, is_typed: false, follows_passes: false }
    }

    pub fn read(options: &Options, new: &NewMatch) -> Result<Self> {
        let settings = new.settings;
        let mut start = Self::shuffled(new.first().map_or(0, Seat::index), &mut new.stream());
        let turned = settings
            .token(&TURNED)
            .map(|card| notation::read_listed_card(card, new.lang.into()))
            .transpose()?;
        let size = if turned.is_some() { 5 } else { 8 };
        let read_hands = |hands| notation::read_hands(hands, size, turned.into_iter().collect(), new.lang);
        let hands = settings.token(&HANDS).map(read_hands).transpose()?.unwrap_or_default();
        start.stack(hands, turned);
        start.is_typed = hands.iter().all(|hand| hand.len() == 8);
        let is_dealt_in_fives = !start.is_typed && options.rules.has_bidding() && !settings.has(&TRUMP);
        if let (Some(hands), true, None) = (settings.token(&HANDS), is_dealt_in_fives, turned) {
            let refusal = refuse!(
                missing_argument,
                "avec une main inconnue, il faut turned= (et cinq cartes par main), ou trump=.",
                "an unknown hand needs turned= (and five cards a hand), or trump=."
            );
            return Err(refusal.on(hands));
        }
        start.trump = settings.token(&TRUMP).map(|suit| notation::read_suit(suit, new.lang)).transpose()?;
        start.taker = settings.seat(&TAKER).map(Seat::index);
        if let (Some(taker), None) = (settings.token(&TAKER), start.trump) {
            return Err(
                refuse!(missing_argument, "taker= ne va pas sans trump=.", "taker= needs trump=.").on(taker)
            );
        }
        Ok(start)
    }

    /// Puts the cards that were typed where they will be dealt from. The others stay shuffled.
    fn stack(&mut self, hands: [Cards; 4], turned: Option<Card>) {
        let mut placed = [None; 32];
        placed[TURNED_PLACE] = turned;
        for (seat, hand) in hands.into_iter().enumerate() {
            let order = (seat + 4 - self.leader) % 4;
            let place = |nth: usize| match (turned, nth) {
                (None, _) => 8 * seat + nth,
                (Some(_), 0..3) => 3 * order + nth,
                (Some(_), _) => 12 + 2 * order + nth - 3,
            };
            for (nth, card) in hand.iter().enumerate() {
                placed[place(nth)] = Some(card);
            }
        }
        let mut others = self.pack.into_iter().filter(|&card| !placed.contains(&Some(card)));
        for (card, typed) in self.pack.iter_mut().zip(placed) {
            *card = typed.or_else(|| others.next()).unwrap_or(*card);
        }
    }

    /// The next seat's deal, after all have passed. It follows from this pack, so a record need not hold it.
    pub fn dealt_again(&self) -> Self {
        let key =
            self.pack.iter().fold(0u32, |key, card| key.wrapping_mul(37).wrapping_add(card.index() as u32));
        Self::shuffled(self.leader + 1, &mut Stream::for_deal(key))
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
