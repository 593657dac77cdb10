//! One of two opponents.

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
}
