//! Seats and teams. JSON and messages count both from 1.

use std::fmt;

use serde::{Serialize, Serializer};

/// A player's place in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat(pub usize);

impl Seat {
    pub const FIRST: Self = Self(0);

    /// The seats of a game that has `count` seats.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn team(self) -> Team {
        Team::of(self.0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// The seats that win and score together: the odd ones or the even ones. On a board, a team is one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Team {
    First,
    Second,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The team of the seat that has this index.
    pub fn of(seat: usize) -> Self {
        Self::BOTH[seat % 2]
    }

    pub fn other(self) -> Self {
        Self::of(self.index() + 1)
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn first_seat(self) -> Seat {
        Seat(self.index())
    }
}

/// Lets a seat, a team or a colour index a list that is in its order, and gives it to JSON as a number from 1.
macro_rules! ordinal {
    ($type:ty) => {
        impl<T> std::ops::Index<$type> for [T] {
            type Output = T;

            fn index(&self, at: $type) -> &T {
                &self[at.index()]
            }
        }

        impl<T> std::ops::IndexMut<$type> for [T] {
            fn index_mut(&mut self, at: $type) -> &mut T {
                &mut self[at.index()]
            }
        }

        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                (self.index() + 1).serialize(serializer)
            }
        }
    };
}

pub(crate) use ordinal;
ordinal!(Seat);
ordinal!(Team);
