//! One of two opponents.

use crate::text::Role;

/// One of the two sides of a game: a player on a board, a team at belote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Seat 1: morpion's X, the black dot, seats 1 and 3 at belote.
    First,
    /// Seat 2: morpion's O, the blue cross, seats 2 and 4 at belote.
    Second,
}

impl Side {
    /// Both sides, in seat order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::of_seat(self.index() + 1)
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The side of a seat counted from 0.
    pub(crate) fn of_seat(seat: usize) -> Self {
        Self::BOTH[seat % 2]
    }

    /// How the line that says where a game stands is shown.
    pub(crate) fn status_role(turn: Option<Self>, winner: Option<Self>) -> Role {
        match (turn, winner) {
            (Some(_), _) => Role::Plain,
            (_, Some(_)) => Role::Success,
            (None, None) => Role::Strong,
        }
    }

    /// The colour of the ring on a point where a side would win, or both would.
    pub(crate) fn ring<T: PartialEq>(
        threats: &[Vec<T>; 2],
        point: &T,
        colour: fn(Self) -> Role,
    ) -> Option<Role> {
        let sides = Self::BOTH.into_iter().filter(|side| threats[side.index()].contains(point));
        sides.map(colour).reduce(|_, _| Role::Success)
    }
}
