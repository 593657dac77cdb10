//! The viewer, and the round that they look at.

use std::borrow::Cow;

use crate::game::{Info, Seat, Seats};
use crate::text::{Lang, Locale};

/// The person for whom something is rendered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    /// The seat whose hidden cards they may see. None for a spectator.
    pub seat: Option<Seat>,
    pub locale: Locale,
    /// The other people are at other screens.
    pub is_apart: bool,
}

/// All that rendering needs besides the position itself.
pub(crate) struct Scene<'a> {
    pub seats: &'a Seats,
    pub viewer: Viewer,
    /// The round has ended, even if an earlier position of it is on show, so nothing is hidden any more.
    pub is_open: bool,
    /// A review or a study, in which moves are numbered.
    pub is_review: bool,
    pub is_study: bool,
    /// The round's number, from 1.
    pub round: u64,
    pub info: &'static Info,
}

impl<'a> Scene<'a> {
    /// Gives the seats other names.
    pub fn with_seats(self, seats: &'a Seats) -> Self {
        Scene { seats, ..self }
    }

    pub fn lang(&self) -> Lang {
        self.viewer.locale.lang
    }

    /// Gives a seat's name in the viewer's language.
    pub fn name(&self, seat: Seat) -> Cow<'a, str> {
        self.seats.name(seat, self.lang())
    }

    /// Gives the viewer's spelling of a move that is in its standard one.
    pub fn move_name(&self, step: &str) -> String {
        self.info.move_name(step, self.viewer.locale.courts)
    }

    /// Whether the viewer may see a seat's hidden cards.
    pub fn reveals(&self, seat: Seat) -> bool {
        self.is_open || self.viewer.seat == Some(seat)
    }

    /// The command that leads to a study of the position after so many moves.
    pub fn way_to(&self, ply: usize) -> String {
        format!("{} {ply}", if self.is_study { "goto" } else { "try" })
    }

    /// `manche 2`
    pub fn title(&self) -> String {
        format!("{} {}", self.info.round_noun.get(self.lang()), self.round)
    }
}
