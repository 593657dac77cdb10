//! The changes that a table takes. These types are a stored format: add to them, and never change them.

use serde::{Deserialize, Serialize};

/// A browser or a terminal, by the hash of its cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Member(pub u128);

/// Fresh random bits, from which one deal is drawn.
pub(crate) type Key = [u64; 3];

/// Seats count from 0.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// A person takes a seat, or gives their name. Without a name, the seat keeps its own.
    Sit {
        seat: usize,
        member: Member,
        name: Option<String>,
    },
    Free {
        seat: usize,
    },
    Computer {
        seat: usize,
        level: String,
    },
    /// `step` is spelled as in a save.
    Move {
        seat: usize,
        step: String,
    },
    /// The seat agrees to the next round.
    Ready {
        seat: usize,
    },
    Coached {
        seat: usize,
    },
    /// The current round starts again, with new cards or a new word.
    Redeal {
        key: Key,
    },
    NextRound {
        key: Key,
    },
    /// People have changed sides. The teams exchange their scores, or else start from none.
    Rescore {
        is_swap: bool,
    },
}
