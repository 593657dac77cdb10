//! Five in a row, on a sheet that grows.
//!
//! ```
//! use recre::Side;
//! use recre::gomoku::Sheet;
//!
//! let mut sheet = Sheet::growing(15, 15, Side::First);
//! sheet.play("A8".parse()?)?;
//! assert_eq!(sheet.area().min.to_string(), "-C1");
//! assert_eq!(sheet.turn(), Some(Side::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod ai;
mod codec;
mod files;
mod notation;
mod options;
mod rules;
mod ui;

/// The engine, for the tuning script. It may change in any release.
#[doc(hidden)]
pub use ai::engine;
use ai::searcher::Searcher;
pub use notation::NotAPoint;
use options::Options;
pub use rules::point::{Area, Point};
pub(crate) use rules::round::Gomoku;
pub use rules::sheet::{IllegalMove, MAX_LINES, Sheet};

use crate::game::{BoardStart, Capabilities, Coach, Game, Info, NewMatch, Opening, Recipe, Seat, Shown};
use crate::record::Level;
use crate::syntax::Result;
use crate::text::{Text, label};

impl Game for Gomoku {
    const INFO: &'static Info = &Info {
        names: &["gomoku", "morpion5", "cinq en ligne", "5 en ligne", "five in a row", "5 in a row"],
        named_rules: &[],
        seats: &[None, None],
        demo_level: Level::Medium,
        strengths: ai::STRENGTHS,
        puzzles: Recipe { options: "first=1 board=15", player: Level::Rung(5), patience: 100 },
        options: options::ALL,
        opening_key: "moves",
        verbs: &[],
        is_move: Some(notation::is_point),
        with_courts: None,
        in_letters: None,
        hides_hands: false,
        greeting: None,
        shown: Shown::InDemos,
        pace: 350,
        search_megabytes: 24,
        round_noun: label("manche", "manche"),
        step_noun: label("coup", "move"),
        rules: ui::help::rules,
        help_title: label("aide pour le jeu du gomoku", "help for the game of five in a row"),
        help: ui::help::help,
        import: Some(files::import),
        solo_stats: None,
        workloads: ai::bench::WORKLOADS,
    };
    const COACH: Option<&'static dyn Coach<Self>> = Some(&ai::coach::GomokuCoach);
    const SEATS_ENGINES: bool = true;

    fn options(new: &mut NewMatch, _: &mut Text) -> Result<Options> {
        Options::read(new)
    }

    fn deal_first(options: &Options, new: &mut NewMatch) -> Result<Opening<Self>> {
        let read_line = |line| notation::read_line(line, options.points);
        let moves = new.settings.token(&options::MOVES).map(read_line).transpose()?;
        Ok(Opening::new(
            BoardStart::first(new, Seat::default, options.setup.is_some()),
            moves.unwrap_or_default(),
        ))
    }

    fn capabilities(&self) -> Capabilities<'_, Self> {
        Capabilities { puzzles: Some(self), board: Some(self), exporter: Some(self), ..Capabilities::NONE }
    }
}
