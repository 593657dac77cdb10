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
pub(crate) use rules::round::{Gomoku, Move};
pub use rules::rule::Rule;
pub(crate) use rules::rule::{BLACK, WHITE};
pub use rules::sheet::{IllegalMove, MAX_LINES, Sheet};
pub(crate) use rules::swap2::Phase;

use crate::game::{
    BoardStart, Capabilities, Coach, Game, Info, NamedRules, NewMatch, Opening, Recipe, Seat, Shown,
};
use crate::record::Level;
use crate::syntax::{Result, refuse};
use crate::text::{Text, label};

const RENJU: NamedRules = NamedRules { names: &["renju"], option: "rule=renju", rules: ui::help::renju };

impl Game for Gomoku {
    const INFO: &'static Info = &Info {
        names: &["gomoku", "morpion5", "cinq en ligne", "5 en ligne", "five in a row", "5 in a row"],
        named_rules: &[RENJU],
        seats: &[None, None],
        demo_level: Level::Medium,
        strengths: ai::STRENGTHS,
        puzzles: Recipe { options: "first=1 board=15", player: Level::Rung(5), patience: 100 },
        options: options::ALL,
        opening_key: "moves",
        verbs: &[],
        is_move: Some(notation::is_point),
        with_courts: None,
        in_letters: Some(notation::in_words),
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
        let line = new.settings.token(&options::MOVES);
        let moves = line.map(|line| notation::read_line(line, options)).transpose()?.unwrap_or_default();
        let is_half_placed = options.has_swap2
            && matches!(moves.len(), 1 | 2 | 4)
            && moves.iter().all(|step| step.point().is_some());
        if let Some(line) = line.filter(|_| is_half_placed && new.has_engine()) {
            let refusal = refuse!(
                conflicting_options,
                "un moteur Gomocup ne reprend un swap2 qu'après trois ou cinq marques.",
                "a Gomocup engine takes up a swap2 only after three or five marks."
            );
            return Err(refusal.on(line));
        }
        Ok(Opening::new(BoardStart::first(new, Seat::default, options.setup.is_some()), moves))
    }

    fn capabilities(&self) -> Capabilities<'_, Self> {
        Capabilities { puzzles: Some(self), board: Some(self), exporter: Some(self), ..Capabilities::NONE }
    }
}
