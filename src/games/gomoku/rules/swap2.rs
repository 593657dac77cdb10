//! The swap2 opening. The opener places three marks. The other seat chooses a colour, or places two more marks and
//! leaves that choice to the opener. The marks alternate from black throughout, so white moves after the choice.

use serde::{Deserialize, Serialize};

use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    /// The opener places the first three marks.
    Opening,
    /// The other seat chooses a colour, or places a fourth mark.
    Choice,
    /// It has placed the fourth mark, and must place the fifth.
    Adding,
    /// The opener must choose.
    LastChoice,
    /// The colours are settled.
    Play,
}

impl Phase {
    /// The phase after so many marks, while no colour is chosen.
    pub fn of(marks: usize) -> Self {
        match marks {
            0..3 => Self::Opening,
            3 => Self::Choice,
            4 => Self::Adding,
            _ => Self::LastChoice,
        }
    }

    /// The seat to act, unless that goes by colour.
    pub fn seat(self, opener: Seat) -> Option<Seat> {
        match self {
            Self::Opening | Self::LastChoice => Some(opener),
            Self::Choice | Self::Adding => Some(opener.team().other().first_seat()),
            Self::Play => None,
        }
    }

    pub fn allows_choice(self) -> bool {
        matches!(self, Self::Choice | Self::LastChoice)
    }
}
