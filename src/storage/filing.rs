//! What a match is to the library's owner: how it came to them, which seat they play, and what they call it.

use crate::game::{Match, Seat};
use crate::record::Name;

#[derive(Clone, Debug, Default)]
pub(crate) struct Filing {
    pub origin: Origin,
    /// The owner's seat. It is settled at their first move, so that no later change of name moves it.
    pub seat: Option<Seat>,
    pub title: Option<Name>,
}

impl From<Origin> for Filing {
    fn from(origin: Origin) -> Self {
        Self { origin, seat: None, title: None }
    }
}

impl Filing {
    /// Gives the owner's seat, if they play. In someone else's match, it is the first that is moved for here.
    pub fn own_seat(&self, game: &Match, owner: Option<&Name>, mover: Option<Seat>) -> Option<Seat> {
        self.seat.or_else(|| match self.origin {
            Origin::Begun | Origin::Resumed | Origin::Loaded => game.seats().own_seat(owner),
            Origin::Received | Origin::Link(_) | Origin::Sourced(_) => {
                owner.and_then(|name| game.seats().named(name)).or(mover)
            }
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Begun,
    /// The player's own match, taken up again.
    Resumed,
    /// From a save that was made here.
    Loaded,
    /// From a file that may be anyone's.
    Received,
    /// From the share code that has this checksum.
    Link(u32),
    /// A sourced transcript left the match at this revision. It is not kept unless the player goes on with it.
    Sourced(u64),
}

impl Origin {
    /// Whether the player began the match. Only then is a round of the day theirs.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Begun | Self::Resumed)
    }

    /// Gives the end of the match's id.
    pub(super) fn suffix(self) -> String {
        match self {
            Self::Begun | Self::Resumed => String::new(),
            Self::Loaded => "-copy".to_owned(),
            Self::Received | Self::Sourced(_) => "-file".to_owned(),
            Self::Link(checksum) => format!("-link{checksum:08x}"),
        }
    }

    pub(super) fn of_id(id: &str) -> Self {
        match id.rsplit('-').next().unwrap_or_default() {
            "copy" => Self::Loaded,
            "file" => Self::Received,
            suffix => {
                let checksum = suffix.strip_prefix("link").and_then(|hex| u32::from_str_radix(hex, 16).ok());
                checksum.map_or(Self::Resumed, Self::Link)
            }
        }
    }
}
