//! The two colours of marks on a board, and who plays them.

use serde::{Serialize, Serializer};

use crate::record::{Seat, Team, ordinal};
use crate::text::Role;

/// One of the two sides of a game: the colour of a mark on a board, or a team at belote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Morpion's X, the black dot, seats 1 and 3 at belote.
    First,
    /// Morpion's O, the blue cross, seats 2 and 4 at belote.
    Second,
}

ordinal!(Colour);

impl Colour {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        self.after(1)
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The colour to move once so many moves have been made in turn, from this one on.
    pub(crate) fn after(self, moves: usize) -> Self {
        Self::BOTH[(self.index() + moves) % 2]
    }

    /// Gives the role of the ring on a point where one colour would win, or both would.
    pub(crate) fn ring<T: PartialEq>(
        threats: &[Vec<T>; 2],
        point: &T,
        role: fn(Self) -> Role,
    ) -> Option<Role> {
        let winners = Self::BOTH.into_iter().filter(|&colour| threats[colour].contains(point));
        winners.map(role).reduce(|_, _| Role::Success)
    }
}

/// The seat that plays each colour. Only this leads from a colour to a seat.
#[derive(Clone, Copy)]
pub(crate) struct Colours([Seat; 2]);

impl Colours {
    pub const USUAL: Self = Self([Seat(0), Seat(1)]);

    /// The seat plays that colour, and the other seat the other.
    pub fn giving(seat: Seat, colour: Colour) -> Self {
        if Self::USUAL.seat(colour) == seat { Self::USUAL } else { Self([Seat(1), Seat(0)]) }
    }

    pub fn seat(self, colour: Colour) -> Seat {
        self.0[colour]
    }

    pub fn team(self, colour: Colour) -> Team {
        self.seat(colour).team()
    }

    pub fn colour(self, seat: Seat) -> Colour {
        if seat == self.0[0] { Colour::First } else { Colour::Second }
    }
}
