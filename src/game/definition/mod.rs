//! The traits that a game implements. One value of the game's type is one position of one round.

mod capabilities;
mod codec;
mod entry;
mod field_type;
mod info;
mod notation;
pub(crate) mod options;
mod render;
mod rules;
mod workload;

pub(crate) use capabilities::*;
pub(crate) use codec::Codec;
pub(crate) use entry::Entry;
pub(crate) use field_type::{FieldType, ItemType, Shape};
pub(crate) use info::{Imported, Info, NamedRules, Shown, SoloStats};
pub(crate) use notation::{Input, Notation};
pub(crate) use options::NewMatch;
pub(crate) use render::{Narrate, Played, Render, ScoreLine};
pub(crate) use rules::{Bots, Rules, Status};
pub(crate) use workload::{Work, Workload};

use crate::game::Coach;
use crate::syntax::Result;
use crate::text::Text;

/// A game that the shell can play.
pub(crate) trait Game: Rules<Events: Narrate> + Notation + Position + Bots + Codec {
    const INFO: &'static Info;
    /// Without a coach, `hint`, `solve` and `analyse` are refused.
    const COACH: Option<&'static dyn Coach<Self>> = None;
    /// Whether a Gomocup engine can take a seat.
    const SEATS_ENGINES: bool = false;

    /// Reads the options that last for the whole match.
    fn options(new: &mut NewMatch, out: &mut Text) -> Result<Self::Options>;
    /// Deals the first round, as far as the options leave it to chance.
    fn deal_first(options: &Self::Options, new: &mut NewMatch) -> Result<Opening<Self>>;

    /// Says what this round has beyond the rules of any game.
    fn capabilities(&self) -> Capabilities<'_, Self>;
}

/// The position that a match begins with.
pub(crate) struct Opening<G: Rules> {
    pub standing: G::Standing,
    pub start: G::Start,
    /// The moves, legal or not, that the options play before anyone does.
    pub moves: Vec<G::Move>,
}

impl<G: Rules> Opening<G> {
    pub fn new(start: G::Start, moves: Vec<G::Move>) -> Self {
        Self { standing: G::Standing::default(), start, moves }
    }
}

/// The traits that do not mention a game's own types, and so can be used without knowing the game.
pub(crate) trait Position: Status + Input + Render {}

impl<G: Status + Input + Render> Position for G {}
