//! The viewer, and the round that they look at.

use std::borrow::Cow;

use crate::game::{Info, Seat, Seats, Team};
use crate::record::Concession;
use crate::text::{Lang, Locale, Text, joined};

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
#[derive(Clone, Copy)]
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
    /// The round ends in this, even if an earlier position of it is on show.
    pub concession: Option<Concession>,
    pub info: &'static Info,
}

impl<'a> Scene<'a> {
    /// Gives the seats other names.
    pub fn with_seats(self, seats: &'a Seats) -> Self {
        Scene { seats, ..self }
    }

    /// Runs a writer for both layouts, each with its own names for the computers.
    #[inline]
    pub fn write<T>(&self, out: &mut Text, write: impl Fn(&Scene, &mut Text) -> T) -> T {
        out.in_both_layouts(|out| match out.viewport() {
            None => write(self, out),
            Some(_) => write(&self.with_seats(&self.seats.nicknamed()), out),
        })
    }

    /// Gives the words that follow "wins" in a headline, if the round was not played out.
    pub fn manner(&self) -> &'static str {
        match self.concession {
            None => "",
            Some(Concession::Resignation | Concession::ResignationOutOfTurn) => {
                self.lang().pick(" par abandon", " by resignation")
            }
            Some(Concession::Forfeit) => self.lang().pick(" par forfait", " by forfeit"),
        }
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

    /// Gives a move as the layout that is being written has it typed. Where any word is a move, none is a command.
    pub fn line_for(&self, step: &str, out: &Text) -> String {
        let name = self.move_name(step);
        if self.info.is_move.is_some() { out.command(&name) } else { name }
    }

    pub fn lines_for(&self, steps: &[String], out: &Text) -> String {
        joined(steps.iter().map(|step| self.line_for(step, out)), ", ")
    }

    /// Gives the head of a team's column of scores.
    pub fn side(&self, team: Team) -> &'static str {
        match self.viewer.seat.filter(|_| !self.is_study) {
            Some(seat) if seat.team() == team => self.lang().pick("Nous", "We"),
            Some(_) => self.lang().pick("Eux", "They"),
            None => self.lang().pick(["Équipe 1", "Équipe 2"], ["Team 1", "Team 2"])[team],
        }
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
