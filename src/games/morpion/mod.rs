//! Morpion: noughts and crosses on a 3×3 grid.
//!
//! ```
//! use recre::Side;
//! use recre::morpion::Board;
//!
//! let mut board = Board::new(Side::First);
//! for cell in ["A1", "A2", "B1", "B2", "c1"] {
//!     board.play(cell.parse()?)?;
//! }
//! assert_eq!(board.winner(), Some(Side::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ai;
mod codec;
mod notation;
mod rules;
mod ui;

pub use notation::NotACell;
pub use rules::board::{Board, Cell, IllegalMove};
pub(crate) use rules::round::Morpion;

use crate::game::{
    BoardStart, Capabilities, Coach, Colour, Game, Info, NewMatch, Opening, Recipe, Seat, Setup, Shown,
    setup_option,
};
use crate::record::Level;
use crate::syntax::options::{Kind, OptionSpec};
use crate::syntax::{Refusal, Result};
use crate::text::{Text, label};

const MOVES: OptionSpec = OptionSpec::new(
    &["moves", "coups"],
    Kind::Text { examples: &["b2a1"], max_length: None },
    label("partir de ces coups", "start from these moves"),
);

const SETUP: OptionSpec = setup_option(&["A1,B2/C3"]);

impl Game for Morpion {
    const INFO: &'static Info = &Info {
        names: &["morpion", "tictactoe", "tic-tac-toe", "tic tac toe", "noughts and crosses"],
        named_rules: &[],
        seats: &[None, None],
        demo_level: Level::Random,
        strengths: &[
            (Level::Random, 917.0),
            (Level::Easy, 1066.0),
            (Level::Medium, 1500.0),
            (Level::Hard, 1556.0),
        ],
        puzzles: Recipe { options: "", player: Level::Easy, patience: 200 },
        options: &[&MOVES, &SETUP],
        opening_key: "moves",
        verbs: &[],
        is_move: Some(notation::is_cell),
        with_courts: None,
        in_letters: None,
        hides_hands: false,
        greeting: None,
        shown: Shown::Always,
        pace: 500,
        search_megabytes: 0,
        round_noun: label("partie", "game"),
        step_noun: label("coup", "move"),
        rules: ui::help::rules,
        help_title: label("aide pour le jeu du morpion", "help for the game of morpion"),
        help: ui::help::help,
        import: None,
        solo_stats: None,
        workloads: &[],
    };
    const COACH: Option<&'static dyn Coach<Self>> = Some(&ai::coach::MorpionCoach);

    fn options(new: &mut NewMatch, _: &mut Text) -> Result<Option<Setup<Cell>>> {
        let read = |value| {
            let setup =
                Setup::read(value, |cell| notation::read_cell(cell).map_err(|refusal| refusal.on(cell)))?;
            Board::set_up(&setup, Colour::First)
                .map(|_| setup)
                .map_err(|reason| Refusal::from(reason).on(value))
        };
        new.settings.token(&SETUP).map(read).transpose()
    }

    fn deal_first(setup: &Option<Setup<Cell>>, new: &mut NewMatch) -> Result<Opening<Self>> {
        let usual = || if setup.is_some() { Seat::FIRST } else { Seat(new.stream().below(2)) };
        let moves = new.settings.token(&MOVES).map(notation::read_line).transpose()?;
        Ok(Opening::new(BoardStart::first(new, usual, setup.is_some()), moves.unwrap_or_default()))
    }

    fn capabilities(&self) -> Capabilities<'_, Self> {
        Capabilities { puzzles: Some(self), board: Some(self), ..Capabilities::NONE }
    }
}
