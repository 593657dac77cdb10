//! SUTOM: find a French word in six tries, given its first letter.
//!
//! ```
//! use recre::sutom::{Dictionary, Puzzle};
//!
//! let mut puzzle = Puzzle::new("poubelle".parse()?, Dictionary::french());
//! assert_eq!(puzzle.guess("personne")?.to_string(), "RJBBJBBR");
//! assert!(puzzle.guess("POUBELLE")?.is_win());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ai;
mod codec;
mod notation;
mod options;
mod riddle;
mod rules;
mod ui;
mod word_list;

use options::{Options, Start};
pub use rules::dictionary::Dictionary;
pub use rules::grid::{Grid, IllegalGuess, Puzzle, TRIES};
pub(crate) use rules::round::Sutom;
use rules::round::{Guess, Standing};
pub use rules::word::{LENGTHS, Mark, Marks, NotAWord, Word};

use crate::game::{Capabilities, Coach, Game, Info, NewMatch, Opening, Recipe, Shown, SoloStats};
use crate::record::Level;
use crate::syntax::Result;
use crate::text::{Text, label};

impl Game for Sutom {
    const INFO: &'static Info = &Info {
        names: &["sutom", "motus"],
        named_rules: &[],
        seats: &[None],
        demo_level: Level::Medium,
        strengths: &[
            (Level::Random, 600.0),
            (Level::Easy, 1135.0),
            (Level::Medium, 1500.0),
            (Level::Hard, 1675.0),
        ],
        puzzles: Recipe { options: "", player: Level::Easy, patience: 60 },
        options: options::ALL,
        opening_key: "word",
        verbs: notation::VERBS,
        is_move: None,
        with_courts: None,
        in_letters: None,
        hides_hands: false,
        greeting: Some(ui::text::greeting),
        shown: Shown::Always,
        pace: 1200,
        search_megabytes: 100,
        round_noun: label("mot", "word"),
        step_noun: label("essai", "try"),
        rules: ui::help::rules,
        help_title: label("aide pour le jeu du SUTOM", "help for the game of SUTOM"),
        help: ui::help::help,
        import: None,
        solo_stats: Some(SoloStats {
            tries: TRIES as u8,
            par: 3,
            par_strength: 1360.0,
            chart_title: label("SUTOM, selon le nombre d'essais", "SUTOM, by number of tries"),
            daily_title: label("Mot du jour", "Word of the day"),
            day_number: rules::daily::number,
        }),
        workloads: ai::bench::WORKLOADS,
    };
    const COACH: Option<&'static dyn Coach<Self>> = Some(&ai::coach::SutomCoach);

    fn options(new: &mut NewMatch, out: &mut Text) -> Result<Options> {
        Options::read(new, out)
    }

    fn deal_first(options: &Options, new: &mut NewMatch) -> Result<Opening<Self>> {
        Ok(Opening::new(options.first_start(new)?, Vec::new()))
    }

    fn capabilities(&self) -> Capabilities<'_, Self> {
        let has_secret = self.start.secret.is_some();
        Capabilities {
            puzzles: (!self.options.is_assist).then_some(self),
            secret: has_secret.then_some(self),
            riddle: has_secret.then_some(self),
            ..Capabilities::NONE
        }
    }
}
