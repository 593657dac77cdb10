//! The computers and the coach.

use super::Rules;
use crate::game::json::Fields;
use crate::game::{Scene, Thinking};
use crate::record::Level;
use crate::syntax::Refusal;
use crate::text::Text;

pub(crate) trait Bots: Rules {
    /// All that one seat may know. A computer is given nothing else, so it cannot cheat.
    type View<'a>;

    fn view(&self, seat: usize) -> Self::View<'_>;

    /// A legal move for the seat to move.
    fn choose(view: &Self::View<'_>, level: Level, thinking: &mut Thinking) -> Option<Self::Move>;
}

/// Each method writes its answer to `out`. The last two also give the command's `result`.
pub(crate) trait Coach<G: Bots> {
    /// Advises the seat to move, from its view alone.
    fn hint(&self, view: &G::View<'_>, thinking: &mut Thinking, out: &mut Text) -> Option<G::Move>;

    fn solve(
        &self,
        game: &G,
        scene: &Scene,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<Fields, Refusal>;

    /// Goes over the moves that were played from `start`.
    fn analyse(
        &self,
        start: &G,
        moves: &[G::Move],
        scene: &Scene,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<Fields, Refusal>;
}
