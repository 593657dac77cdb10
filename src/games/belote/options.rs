//! The options of `play belote`, and the dealing of the cards.

use super::{Card, Cards, Rules, Side, Suit, notation};
use crate::game::{Setting, Settings};
use crate::record::Stream;
use crate::syntax::{Refusal, refuse};
use crate::text::Lang;

pub(super) const SETTINGS: &[Setting] = &[
    Setting { names: &["rules", "regles"], values: &["classique", "simple"] },
    Setting { names: &["hands", "mains"], values: &["J♠,A♠,…/…/…/…"] },
    Setting { names: &["trump", "atout"], values: &["♠", "♥", "♦", "♣"] },
    Setting { names: &["taker", "preneur"], values: &["1", "2", "3", "4"] },
    Setting { names: &["undertrump", "souscoupe", "pisser"], values: &["no", "yes"] },
    Setting { names: &["declarations", "annonces"], values: &["no", "yes"] },
    Setting { names: &["target", "objectif"], values: &["1000", "500"] },
];

pub(super) const USUAL_TARGET: u32 = 1000;
const HIGHEST_TARGET: u32 = 1_000_000;
/// Where the turned card lies in the pack.
const TURNED: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub rules: Rules,
    pub has_declarations: bool,
    pub target: Option<u32>,
    /// The first person at the table, who chooses the trump where there is no bidding. With none, the leader does.
    pub chooser: Option<usize>,
}

impl Options {
    pub fn read(given: &Settings) -> Result<Self, Refusal> {
        let is_classique = given.choice("rules", &[("simple", false), ("classique", true)])?.unwrap_or(false);
        let (undertrump, declarations) = (given.yes_or_no("undertrump")?, given.yes_or_no("declarations")?);
        for (key, is_on) in [("undertrump", undertrump), ("declarations", declarations)] {
            // The simple rules have no declarations, and always call for a trump.
            if let Some(value) =
                given.value(key).filter(|_| !is_classique && is_on == Some(key == "declarations"))
            {
                return Err(refuse!(
                    "cette valeur de {key}= demande rules=classique.",
                    "that value of {key}= needs rules=classique."
                )
                .on(value));
            }
        }
        Ok(Self {
            rules: if is_classique {
                Rules::Classique { undertrump: undertrump.unwrap_or(true) }
            } else {
                Rules::Simple
            },
            has_declarations: declarations.unwrap_or(is_classique),
            target: given.number("target", 1..=HIGHEST_TARGET)?.or(is_classique.then_some(USUAL_TARGET)),
            chooser: given.table.people().next(),
        })
    }

    /// The team that must score more than the other, under rules that have contracts.
    pub fn takers(self, taker: Option<usize>) -> Option<Side> {
        taker.filter(|_| self.rules.has_contracts()).map(Side::of_seat)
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
}

impl Start {
    pub fn shuffled(leader: usize, stream: &mut Stream) -> Self {
        let mut pack = std::array::from_fn(Card::at);
        stream.shuffle(&mut pack);
        Self { pack, leader: leader % 4, trump: None, taker: None, is_typed: false }
    }

    pub fn read(given: &mut Settings, lang: Lang) -> Result<Self, Refusal> {
        let hands = given.value("hands").map(|value| notation::read_hands(value, lang)).transpose()?;
        let trump = given.value("trump").map(|value| notation::read_suit(value, lang)).transpose()?;
        if let Some(taker) = given.value("taker").filter(|_| trump.is_none()) {
            return Err(refuse!("taker= ne va pas sans trump=.", "taker= needs trump=.").on(taker));
        }
        let mut start = Self::shuffled(given.first.unwrap_or(0), &mut given.stream);
        for (place, card) in start.pack.iter_mut().zip(hands.iter().flatten().flat_map(|hand| hand.iter())) {
            *place = card;
        }
        Ok(Self { trump, taker: given.seat("taker")?, is_typed: hands.is_some(), ..start })
    }

    /// The next seat's deal, after all have passed. It follows from this pack, so a record need not hold it.
    pub fn dealt_again(&self) -> Self {
        let key =
            self.pack.iter().fold(0u32, |key, card| key.wrapping_mul(37).wrapping_add(card.index() as u32));
        Self::shuffled(self.leader + 1, &mut Stream::for_deal(key))
    }

    /// The card to bid on, unless the rules or the options skip the bidding.
    pub fn turned(&self, options: Options) -> Option<Card> {
        (options.rules != Rules::Simple && !self.is_typed && self.trump.is_none())
            .then_some(self.pack[TURNED])
    }

    /// Eight cards a seat, when there is no bidding.
    pub fn eights(&self) -> [Cards; 4] {
        [0, 1, 2, 3].map(|seat| self.pack[8 * seat..][..8].iter().copied().collect())
    }

    /// Three cards each and then two, and once a seat has taken, the rest.
    pub fn hands(&self, taker: Option<usize>) -> [Cards; 4] {
        let (mut hands, mut pack) = ([Cards::default(); 4], self.pack.into_iter());
        let mut give = |seat: usize, count: usize| {
            hands[seat % 4] = hands[seat % 4] | pack.by_ref().take(count).collect()
        };
        let seats = self.leader..self.leader + 4;
        [3, 2].into_iter().for_each(|count| seats.clone().for_each(|seat| give(seat, count)));
        if let Some(taker) = taker {
            give(taker, 1);
            seats.for_each(|seat| give(seat, if seat % 4 == taker { 2 } else { 3 }));
        }
        hands
    }
}
