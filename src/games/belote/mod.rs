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

mod ai;
mod codec;
mod notation;
mod options;
mod rules;
mod ui;

/// The engine, for the tuning script. It may change in any release.
#[doc(hidden)]
pub use ai::engine;
use ai::{bench, bots, coach, expert};
use options::{Options, Start};
pub use rules::auction::{Auction, Bid, IllegalBid};
pub use rules::cards::{Card, Cards, Rank, Suit};
pub use rules::duty::{IllegalCard, Rules};
pub use rules::play::{Deal, Misdeal, Play, Trick};
pub(crate) use rules::round::Belote;
use rules::round::Move;
use rules::scoring::Standing;
use rules::seat::SeatView;
use ui::{help, messages, naming, picture, scoresheet, state, text};

use crate::game::{Game, Info, Pictured, Scene, Seats, Settings, Shown, Side, State, Thinking};
use crate::record::{Level, Stream};
use crate::syntax::{Refusal, Token, Verb, refuse};
use crate::text::{Lang, Svg, Text};

impl Game for Belote {
    const INFO: &'static Info = &Info {
        names: &["belote"],
        seats: &[None, Some(Level::Medium), Some(Level::Medium), Some(Level::Medium)],
        demo_level: Level::Medium,
        options: options::SETTINGS,
        verbs: &[Verb::Card, Verb::Trump, Verb::Take, Verb::Pass],
        example: "card 7♠",
        plays_words: false,
        greeting: None,
        shown: Shown::Never,
        pace: 450,
        nouns: |lang| lang.pick(["donne", "pli"], ["deal", "trick"]),
        tagline: help::tagline,
        rules: help::rules,
        help: help::help,
        workloads: bench::WORKLOADS,
    };

    const HIDES_HANDS: bool = true;

    type Options = Options;
    type Start = Start;
    type Standing = Standing;
    type Move = Move;
    type View<'a> = SeatView<'a>;

    fn options(given: &mut Settings, _: &mut Text) -> Result<Options, Refusal> {
        Options::read(given)
    }

    fn deal_first(_: &Options, given: &mut Settings, lang: Lang) -> Result<Start, Refusal> {
        Start::read(given, lang)
    }

    fn begin(&options: &Options, &earlier: &Standing, &start: &Start) -> Self {
        Self::new(options, earlier, start)
    }

    fn deal_next(&self, stream: &mut Stream) -> Start {
        Start::shuffled(self.start.leader + 1, stream)
    }

    fn deal_same(&self, _: &Start) -> Start {
        self.start
    }

    fn standing(&self) -> Standing {
        if self.match_winner().is_some() { Standing::default() } else { self.reached() }
    }

    fn is_move(words: &[Token]) -> bool {
        notation::is_card(words)
    }

    fn read(&self, verb: Option<Verb>, words: &[Token], lang: Lang) -> Result<Move, Refusal> {
        let suit = |usual: Option<Suit>| match Token::optional(words)? {
            Some(word) => notation::read_suit(word, lang),
            None => usual.ok_or_else(|| {
                refuse!("il manque la couleur.", "the suit is missing.").example(&messages::next_line(self))
            }),
        };
        match verb {
            Some(Verb::Pass) => Token::none(words).map(|()| Move::Bid(Bid::Pass)),
            // Without bidding any suit will do, as the move is refused for a better reason.
            Some(Verb::Take) => {
                let turned = self.auction.as_ref().map_or(Suit::Spades, |auction| auction.turned().suit());
                suit(Some(turned)).map(|suit| Move::Bid(Bid::Take(suit)))
            }
            Some(Verb::Trump) => suit(None).map(Move::Trump),
            _ => notation::read_card(words, lang).map(Move::Card),
        }
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.apply(step).map_err(|error| messages::refusal(self, step, error))
    }

    fn turn(&self) -> Option<usize> {
        self.seat_to_move()
    }

    fn winner(&self) -> Option<usize> {
        self.sheet()?.winner.map(Side::index)
    }

    fn scores(&self) -> Vec<u32> {
        self.reached().points.into()
    }

    fn ends_match(&self) -> bool {
        self.options.target.is_none() || self.match_winner().is_some()
    }

    fn view(&self, seat: usize) -> SeatView<'_> {
        self.seen_from(seat)
    }

    fn choose(view: &SeatView, level: Level, thinking: &mut Thinking) -> Option<Move> {
        match level {
            Level::Random => bots::random(view, &mut thinking.stream),
            Level::Easy => bots::easy(view, &mut thinking.stream),
            Level::Medium => bots::medium(view),
            Level::Hard => expert::choose(view, thinking),
        }
    }

    fn show(&self, table: &Seats, out: &mut Text) {
        text::show(self, table, out);
    }

    fn narrate(&self, seat: usize, step: Move, table: &Seats, out: &mut Text) {
        messages::narrate(self, seat, step, table, out);
    }

    fn show_scores(&self, table: &Seats, out: &mut Text) {
        scoresheet::show(self, table, out);
    }

    fn state(&self, viewer: Option<usize>) -> State {
        state::of(self, viewer)
    }

    fn completions(&self) -> Vec<String> {
        let lines = |step| match step {
            Move::Card(card) => vec![card.to_string(), format!("card {card}")],
            other => vec![other.to_string()],
        };
        naming::legal_moves(self).into_iter().flat_map(lines).collect()
    }

    fn hint(view: &SeatView, thinking: &mut Thinking, out: &mut Text) -> Option<Move> {
        coach::hint(view, thinking, out)
    }

    fn solve(&self, scene: &Scene<Self>, _: &mut Thinking, out: &mut Text) -> Result<State, Refusal> {
        coach::solve(self, scene, out)
    }

    fn analyse(&self, scene: &Scene<Self>, _: &mut Thinking, out: &mut Text) -> Result<State, Refusal> {
        coach::analyse(self.clone(), scene, out)
    }
}

impl Pictured for Belote {
    fn is_stop(&self) -> bool {
        self.table().is_some_and(|play| play.current().cards().is_empty())
    }

    fn show_step(&self, scene: &Scene<Self>, out: &mut Text) {
        text::step(self, scene, out);
    }

    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg {
        picture::draw(self, scene, lang)
    }

    fn sight(&self, scene: &Scene<Self>, lang: Lang) -> serde_json::Value {
        state::sight(self, scene, lang)
    }
}
