//! What a game implements. One value of the game's type is one position of one round. Seats count from 0.

mod coach;
mod codec;
mod notation;
mod render;
mod rules;

pub(crate) use coach::{Bots, Coach, Imagined};
pub(crate) use codec::Codec;
pub(crate) use notation::{Input, Notation};
pub(crate) use render::{Exporter, Narrate, Played, Render, Resigned};
pub(crate) use rules::{Racer, Rules, Status};

use super::{Info, NewMatch};
use crate::syntax::Refusal;
use crate::text::Text;

/// A game that the shell can play.
pub(crate) trait Game: Rules<Events: Narrate> + Notation + Position + Bots + Codec {
    const INFO: &'static Info;
    /// Without a coach, `hint`, `solve` and `analyse` are refused.
    const COACH: Option<&'static dyn Coach<Self>> = None;
    /// Whether a Gomocup engine can take a seat.
    const SEATS_ENGINES: bool = false;

    /// Reads the options that last for the whole match.
    fn options(new: &mut NewMatch, out: &mut Text) -> Result<Self::Options, Refusal>;
    /// Deals the first round, as far as the options leave it to chance.
    fn deal_first(options: &Self::Options, new: &mut NewMatch) -> Result<Self::Start, Refusal>;

    /// The moves, legal or not, that the options play before anyone does.
    fn first_moves(_new: &NewMatch) -> Result<Vec<Self::Move>, Refusal> {
        Ok(Vec::new())
    }
}

/// The traits that do not mention a game's own types, and so can be used without knowing the game.
pub(crate) trait Position: Status + Input + Render {}

impl<G: Status + Input + Render> Position for G {}
