//! The features that only some games have: a board, a secret, a riddle, files of other programs.

use super::Rules;
use crate::game::{Puzzles, Scene, Seat, Variations};
use crate::record::Stream;
use crate::syntax::{Refusal, Result, Token, refuse};
use crate::text::{Label, Text};

pub(crate) struct Capabilities<'a, G: Rules> {
    pub board: Option<&'a dyn BoardGame>,
    pub secret: Option<&'a dyn Secret<G>>,
    pub riddle: Option<&'a dyn Riddle<G>>,
    pub exporter: Option<&'a dyn Exporter>,
    pub puzzles: Option<&'a dyn Puzzles>,
}

impl<G: Rules> Capabilities<'_, G> {
    pub const NONE: Self = Self { board: None, secret: None, riddle: None, exporter: None, puzzles: None };
}

/// A game of marks on a board.
pub(crate) trait BoardGame {
    /// Gives the seat whose mark stands on a place.
    fn seat_at(&self, place: &Token) -> Result<Option<Seat>>;

    /// Draws a ring on each point where a seat would win in one move, and gives those points by seat.
    fn show_threats(&self, out: &mut Text) -> [Vec<String>; 2];

    /// Gives the marks of each open three, by seat.
    fn open_threes(&self) -> [Vec<Vec<String>>; 2] {
        Default::default()
    }

    /// Draws the rank of each of the coach's moves on its point. The best comes first.
    fn show_candidates(&self, moves: &[&str], out: &mut Text);

    /// Shows the part of the board around a place.
    fn show_around(&self, place: &Token, _scene: &Scene, _out: &mut Text) -> Result<()> {
        Err(always_shown_whole(place))
    }
}

pub(crate) fn always_shown_whole(place: &Token) -> Refusal {
    refuse!(not_in_this_game, "ce jeu s'affiche toujours en entier.", "this game is always shown whole.")
        .on(place)
        .offer("show")
}

/// A round that is dealt with hidden cards or a hidden word.
pub(crate) trait Secret<G: Rules> {
    fn secrecy(&self) -> Secrecy {
        Secrecy::Hidden
    }

    /// Gives the start that plays the same cards or the same word again.
    fn deal_same(&self) -> G::Start;

    /// Draws this round's cards or word anew.
    fn deal_afresh(&self, stream: &mut Stream) -> G::Start;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Secrecy {
    Hidden,
    /// The hands were typed in or set up, so everyone may see them.
    Known,
    /// The rules have dealt again in mid-round, with cards that follow from the first ones.
    Redealt,
}

/// A secret that one person seeks alone. It can be raced, sent as a challenge, and studied before it is found.
pub(crate) trait Riddle<G: Rules> {
    fn racer(&self) -> Racer;

    /// Gives the start of the same round, but one whose end does not tell the secret.
    fn sealed(&self) -> G::Start;

    /// Gives a round that looks like this one to its player, and is made only of what they know.
    fn imagined(&self) -> Imagined<G>;
}

/// A player's progress with a riddle, as far as rivals may know it.
pub(crate) struct Racer {
    /// The answer to each try, as `state` spells it and as coloured signs.
    pub answers: Vec<(String, String)>,
    /// The tries of the earlier rounds, and those with this round once it is over. The fewest win.
    pub earlier_tries: u32,
    pub tries: u32,
    /// The solution, once the player has finished.
    pub solution: Option<String>,
}

pub(crate) struct Imagined<G: Rules> {
    pub options: G::Options,
    pub start: G::Start,
    pub moves: Vec<G::Move>,
    /// This note tells the player how to go on without the secret.
    pub note: Label,
}

/// A game that other programs' files can hold.
pub(crate) trait Exporter {
    /// Writes the lines in the format that the file's name asks for.
    fn export(&self, name: &Token, lines: &Variations, scene: &Scene) -> Result<Exported>;
}

pub(crate) struct Exported {
    pub text: String,
    /// This remark says what the file leaves out, or what it holds besides the round.
    pub remark: Option<Label>,
    /// Tells what would be lost if the new text replaced an old file.
    pub loss: fn(old: &[u8], new: &str) -> Loss,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The old file is an earlier export, which holds only moves besides what the new one has.
    None,
    /// An earlier export has comments, details or other games that the new one lacks.
    Annotations,
    /// The old file is not an export.
    Foreign,
}
