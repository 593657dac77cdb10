//! Who is looking, and at which round.

use std::borrow::Cow;

use super::Seats;
use crate::text::{Label, Lang, Locale};

/// The person for whom something is rendered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    /// The seat whose hidden cards they may see. None for a spectator.
    pub seat: Option<usize>,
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
    pub(super) round_noun: Label,
}

impl<'a> Scene<'a> {
    /// The same scene, with other names for the seats.
    pub fn with_seats(self, seats: &Seats) -> Scene<'_> {
        let Self { viewer, is_open, is_review, is_study, round, round_noun, .. } = self;
        Scene { seats, viewer, is_open, is_review, is_study, round, round_noun }
    }

    pub fn lang(&self) -> Lang {
        self.viewer.locale.lang
    }

    /// What a seat is called.
    pub fn name(&self, seat: usize) -> Cow<'a, str> {
        self.seats.name(seat, self.lang())
    }

    /// Whether the viewer may see a seat's hidden cards.
    pub fn reveals(&self, seat: usize) -> bool {
        self.is_open || self.viewer.seat == Some(seat)
    }

    /// The command that leads to a study of the position after so many moves.
    pub fn way_to(&self, ply: usize) -> String {
        format!("{} {ply}", if self.is_study { "goto" } else { "try" })
    }

    /// `manche 2`
    pub fn title(&self) -> String {
        format!("{} {}", self.round_noun.get(self.lang()), self.round)
    }
}
