//! Belote: 32 cards, four seats, two teams.
//!
//! ```
//! use recre::belote::{Cards, Deal, Rules, Suit};
//!
//! let hands = Suit::ALL.map(|suit| Cards::ALL.of_suit(suit));
//! let mut deal = Deal::new(hands, Suit::Hearts, 0, Rules::Simple)?;
//! deal.play("A♠".parse()?)?;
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
mod setup;
mod ui;

/// The engine, for the tuning script. It may change in any release.
#[doc(hidden)]
pub use ai::{engine, practice::practice_deal};
pub use notation::{NotABid, NotACard, NotASuit};
use options::Options;
pub use rules::auction::{Auction, Bid, IllegalBid};
pub use rules::cards::{Card, Cards, Rank, Suit};
pub use rules::contree::{BidValue, Contract, ContreeAuction, Doubling};
pub use rules::duty::{IllegalCard, Rules};
pub use rules::play::{Deal, Misdeal, Play, Trick};
pub(crate) use rules::round::Belote;
use rules::round::Move;
use rules::scoring::Standing;
use rules::start::Start;

use crate::game::{Capabilities, Coach, Game, Info, NamedRules, NewMatch, Opening, Recipe, Shown, Team};
use crate::record::Level;
use crate::syntax::Result;
use crate::text::{Text, label};

const CONTREE: NamedRules =
    NamedRules { names: &["contree", "contrees"], option: "rules=contree", rules: ui::help::contree };
const COINCHE: NamedRules =
    NamedRules { names: &["coinche", "coinchee"], option: "rules=coinche", rules: ui::help::coinche };

impl Game for Belote {
    const INFO: &'static Info = &Info {
        names: &["belote"],
        named_rules: &[CONTREE, COINCHE],
        seats: &[None, Some(Level::Medium), Some(Level::Medium), Some(Level::Medium)],
        demo_level: Level::Medium,
        strengths: &[
            (Level::Random, 1314.0),
            (Level::Easy, 1423.0),
            (Level::Medium, 1500.0),
            (Level::Hard, 1574.0),
        ],
        puzzles: Recipe { options: "rules=classique", player: Level::Medium, patience: 48 },
        options: options::ALL,
        opening_key: "hands",
        verbs: notation::VERBS,
        is_move: Some(notation::is_card),
        with_courts: Some(notation::with_courts),
        in_letters: Some(ui::naming::in_letters),
        hides_hands: true,
        greeting: None,
        shown: Shown::Never,
        pace: 450,
        search_megabytes: 12,
        round_noun: label("donne", "deal"),
        step_noun: label("pli", "trick"),
        rules: ui::help::rules,
        help_title: label("aide pour le jeu de la belote", "help for the game of belote"),
        help: ui::help::help,
        import: None,
        solo_stats: None,
        workloads: ai::bench::WORKLOADS,
    };
    const COACH: Option<&'static dyn Coach<Self>> = Some(&ai::coach::BeloteCoach);

    fn options(new: &mut NewMatch, _: &mut Text) -> Result<Options> {
        Options::read(new)
    }

    fn deal_first(options: &Options, new: &mut NewMatch) -> Result<Opening<Self>> {
        setup::read(options, new)
    }

    fn capabilities(&self) -> Capabilities<'_, Self> {
        Capabilities { puzzles: Some(self), secret: Some(self), ..Capabilities::NONE }
    }
}
