//! The values of `rule=`.

use serde::{Deserialize, Serialize};

use crate::game::Colour;

/// Black plays the dots and white the crosses.
pub(crate) const BLACK: Colour = Colour::First;
pub(crate) const WHITE: Colour = Colour::Second;

/// Which lines win, and which moves are forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Six or more win nothing, for either side.
    Exact,
    /// The first colour, black, needs exactly five. It may not make an overline, two fours or two threes.
    Renju,
}

impl Rule {
    /// Whether an overline, of six marks or more, wins nothing for a colour.
    pub(crate) fn needs_exactly_five(self, colour: Colour) -> bool {
        self == Self::Exact || self.restricts(colour)
    }

    /// Whether some points may be forbidden to a colour.
    pub(crate) fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == BLACK
    }

    pub(crate) fn wins(self, colour: Colour, length: i32) -> bool {
        length == 5 || (length > 5 && !self.needs_exactly_five(colour))
    }
}
