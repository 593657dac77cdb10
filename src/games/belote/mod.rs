//! Belote: 32 cards, four seats, two teams.
//!
//! ```
//! use recre::belote::{Card, Cards, Deal, Rank, Rules, Suit};
//!
//! let hands = Suit::ALL.map(|suit| Cards::ALL.of_suit(suit));
//! let mut deal = Deal::new(hands, Suit::Hearts, 0, Rules::Simple)?;
//! deal.play(Card::new(Rank::Ace, Suit::Spades))?;
//! while let Some(card) = deal.legal().iter().next() {
//!     deal.play(card)?;
//! }
//! assert_eq!(deal.table().points(), [0, 162]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod cards;
mod keep;
mod notation;
mod picture;
mod rules;
mod seat;
mod view;

use std::fmt;

pub use cards::{Card, Cards, Rank, Suit};
pub use rules::{Deal, IllegalCard, Misdeal, Play, Rules, Trick};
use seat::SeatView;
use serde_json::{Value, json};

use super::{
    Game, Given, Info, Pictured, Scene, Setting, Shown, Side, State, Table, Thinking, fields, spelled,
};
use crate::language::{Refusal, Verb, Word, refuse};
use crate::record::{Level, Stream};
use crate::text::{Lang, Svg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Trump(Suit),
    Card(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trump(suit) => write!(f, "trump {suit}"),
            Self::Card(card) => card.fmt(f),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    rules: Rules,
    /// The first person at the table, who chooses the trump. With none, the leader does.
    chooser: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Start {
    /// The cards in the order that they are dealt.
    pack: [Card; 32],
    leader: usize,
    trump: Option<Suit>,
    taker: Option<usize>,
    /// The hands were typed in, so they are no secret.
    is_typed: bool,
}

impl Start {
    fn shuffled(leader: usize, stream: &mut Stream) -> Self {
        let mut pack = std::array::from_fn(Card::at);
        stream.shuffle(&mut pack);
        Self { pack, leader, trump: None, taker: None, is_typed: false }
    }

    fn hands(&self) -> [Cards; 4] {
        [0, 1, 2, 3].map(|seat| self.pack[8 * seat..][..8].iter().copied().collect())
    }
}

/// One deal, and the scores before it.
#[derive(Clone)]
pub(crate) struct Round {
    options: Options,
    earlier: [u32; 2],
    start: Start,
    taker: Option<usize>,
    /// None until the trump is chosen.
    deal: Option<Deal>,
}

impl Round {
    fn set_trump(&mut self, trump: Suit) {
        self.deal = Deal::new(self.start.hands(), trump, self.start.leader, self.options.rules).ok();
    }

    fn chooser(&self) -> usize {
        self.options.chooser.unwrap_or(self.start.leader)
    }

    fn table(&self) -> Option<&Play> {
        self.deal.as_ref().map(Deal::table)
    }

    fn hand(&self, seat: usize) -> Cards {
        self.deal.as_ref().map_or(self.start.hands(), Deal::hands)[seat]
    }

    /// The eight cards that a seat began the play with.
    fn dealt(&self, seat: usize) -> Cards {
        self.start.hands()[seat]
    }

    fn legal(&self) -> Cards {
        self.deal.as_ref().map(Deal::legal).unwrap_or_default()
    }

    fn legal_moves(&self) -> Vec<Move> {
        match self.table() {
            Some(play) => {
                view::sorted(self.legal(), Some(play.trump())).into_iter().map(Move::Card).collect()
            }
            None => Suit::ALL.map(Move::Trump).into(),
        }
    }

    fn points(&self) -> [u32; 2] {
        self.table().map(Play::points).unwrap_or_default()
    }

    /// The line to type next, for a refusal to offer.
    fn next_line(&self) -> String {
        match self.table().and(self.legal_moves().first()) {
            Some(card) => format!("card {card}"),
            None => Move::Trump(bots::best_suit(self.hand(self.chooser()))).to_string(),
        }
    }
}

impl Game for Round {
    const INFO: &'static Info = &Info {
        names: &["belote"],
        seats: &[None, Some(Level::Medium), Some(Level::Medium), Some(Level::Medium)],
        demo_level: Level::Medium,
        options: &[
            Setting { names: &["rules", "regles"], values: &["simple"] },
            Setting { names: &["hands", "mains"], values: &["J♠,A♠,…/…/…/…"] },
            Setting { names: &["trump", "atout"], values: &["♠", "♥", "♦", "♣"] },
            Setting { names: &["taker", "preneur"], values: &["1", "2", "3", "4"] },
        ],
        verbs: &[Verb::Card, Verb::Trump, Verb::Take, Verb::Pass],
        example: "card 7♠",
        plays_words: false,
        greeting: None,
        shown: Shown::Never,
        pace: 450,
        nouns: |lang| lang.pick(["donne", "pli"], ["deal", "trick"]),
        tagline: view::tagline,
        rules: view::rules,
        help: view::help,
        workloads: &[],
    };

    const HIDES_HANDS: bool = true;

    type Options = Options;
    type Start = Start;
    type Standing = [u32; 2];
    type Move = Move;
    type View<'a> = SeatView<'a>;

    fn options(given: &mut Given, _: &mut Text) -> Result<Options, Refusal> {
        let rules = given.choice("rules", &[("simple", Rules::Simple)])?.unwrap_or(Rules::Simple);
        Ok(Options { rules, chooser: given.table.people().next() })
    }

    fn deal_first(_: &Options, given: &mut Given, lang: Lang) -> Result<Start, Refusal> {
        let hands = given.value("hands").map(|value| notation::read_hands(value, lang)).transpose()?;
        let trump = given.value("trump").map(|value| notation::read_suit(value, lang)).transpose()?;
        if let Some(taker) = given.value("taker").filter(|_| trump.is_none()) {
            return Err(refuse!("taker= ne va pas sans trump=.", "taker= needs trump=.").on(taker));
        }
        let mut start = Start::shuffled(given.first.unwrap_or(0), &mut given.stream);
        for (place, card) in start.pack.iter_mut().zip(hands.iter().flatten().flat_map(|hand| hand.iter())) {
            *place = card;
        }
        Ok(Start { trump, taker: given.seat("taker")?, is_typed: hands.is_some(), ..start })
    }

    fn begin(&options: &Options, &earlier: &[u32; 2], &start: &Start) -> Self {
        let mut round = Self { options, earlier, start, taker: start.taker, deal: None };
        start.trump.into_iter().for_each(|trump| round.set_trump(trump));
        round
    }

    fn deal_next(&self, stream: &mut Stream) -> Start {
        Start::shuffled((self.start.leader + 1) % 4, stream)
    }

    fn standing(&self) -> [u32; 2] {
        let won = if self.turn().is_none() { self.points() } else { [0; 2] };
        [0, 1].map(|team| self.earlier[team].saturating_add(won[team]))
    }

    fn is_move(words: &[Word]) -> bool {
        notation::is_card(words)
    }

    fn read(&self, verb: Option<Verb>, words: &[Word], lang: Lang) -> Result<Move, Refusal> {
        match verb {
            Some(Verb::Take | Verb::Pass) => Err(refuse!(
                "il n'y a pas d'enchères avec rules=simple.",
                "there is no bidding under rules=simple."
            )
            .offer(&self.next_line())),
            Some(Verb::Trump) => match Word::optional(words)? {
                Some(suit) => notation::read_suit(suit, lang).map(Move::Trump),
                None => {
                    Err(refuse!("il manque la couleur.", "the suit is missing.").example(&self.next_line()))
                }
            },
            _ => notation::read_card(words, lang).map(Move::Card),
        }
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        match (step, &mut self.deal) {
            (Move::Card(card), Some(deal)) => {
                deal.play(card).map_err(|error| view::refusal(error, card, deal.table(), deal.legal()))
            }
            (Move::Trump(suit), None) => {
                self.taker = Some(self.chooser());
                self.set_trump(suit);
                Ok(())
            }
            (Move::Card(_), None) => {
                Err(refuse!("il faut d'abord choisir l'atout.", "the trump must be chosen first.")
                    .offer(&self.next_line()))
            }
            (Move::Trump(_), Some(_)) => {
                Err(refuse!("l'atout est déjà choisi.", "the trump is already chosen.")
                    .example(&self.next_line()))
            }
        }
    }

    fn turn(&self) -> Option<usize> {
        self.table().map_or(Some(self.chooser()), Play::turn)
    }

    fn winner(&self) -> Option<usize> {
        let points = self.points();
        let leading = Side::BOTH.into_iter().find(|side| points[side.index()] > points[side.other().index()]);
        leading.filter(|_| self.turn().is_none()).map(Side::index)
    }

    fn scores(&self) -> Vec<u32> {
        self.standing().into()
    }

    fn view(&self, seat: usize) -> SeatView<'_> {
        SeatView { seat, hand: self.hand(seat), taker: self.taker, play: self.table() }
    }

    fn choose(view: &SeatView, level: Level, thinking: &mut Thinking) -> Option<Move> {
        bots::choose(view, level, &mut thinking.stream)
    }

    fn show(&self, table: &Table, out: &mut Text) {
        view::show(self, table, out);
    }

    fn narrate(&self, seat: usize, step: Move, table: &Table, out: &mut Text) {
        view::narrate(self, seat, step, table, out);
    }

    fn show_scores(&self, table: &Table, out: &mut Text) {
        view::scores(self, table, out);
    }

    fn state(&self, viewer: Option<usize>) -> State {
        let play = self.table();
        let trump = play.map(Play::trump);
        let legal = if viewer.is_some() && viewer == self.turn() { self.legal_moves() } else { Vec::new() };
        fields([
            ("moves", spelled(play.iter().flat_map(|play| play.cards()))),
            ("phase", json!(if play.is_some() { "play" } else { "trump" })),
            ("trump", json!(trump.map(|suit| suit.to_string()))),
            ("turned", Value::Null),
            ("bids", json!([])),
            ("taker", json!(self.taker.map(|seat| seat + 1))),
            ("trick", spelled(play.iter().flat_map(|play| play.current().cards()))),
            ("hand", spelled(viewer.iter().flat_map(|&seat| view::sorted(self.hand(seat), trump)))),
            ("legal", spelled(legal)),
            ("points", json!(self.points())),
            ("match_winner", Value::Null),
        ])
    }

    fn completions(&self) -> Vec<String> {
        let lines = |step| match step {
            Move::Card(card) => vec![card.to_string(), format!("card {card}")],
            other => vec![other.to_string()],
        };
        self.legal_moves().into_iter().flat_map(lines).collect()
    }
}

impl Pictured for Round {
    fn is_stop(&self) -> bool {
        self.table().is_some_and(|play| play.current().cards().is_empty())
    }

    fn show_step(&self, scene: &Scene<Self>, out: &mut Text) {
        view::step(self, scene, out);
    }

    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg {
        picture::draw(self, scene, lang)
    }
}
