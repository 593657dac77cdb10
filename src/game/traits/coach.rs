//! The computers and the coach.

use super::Rules;
use crate::game::json::Fields;
use crate::game::{Ranking, Scene, Thinker, Thinking};
use crate::record::Level;
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Text};

pub(crate) trait Bots: Rules {
    /// All that one seat may know. A computer is given nothing else, so it cannot cheat.
    type View<'a>;

    fn view(&self, seat: usize) -> Self::View<'_>;

    /// A legal move for the seat to move.
    fn choose(view: &Self::View<'_>, level: Level, thinking: &mut Thinking) -> Option<Self::Move>;

    /// A round that looks like this one to the first seat, and is made from that seat's view alone.
    fn imagine(_view: &Self::View<'_>, _options: &Self::Options) -> Option<Imagined<Self>> {
        None
    }
}

pub(crate) type Imagined<G> = (<G as Rules>::Options, <G as Rules>::Start, Vec<<G as Rules>::Move>);

/// A method writes its answer to `out`, and the fields that it gives are the command's `result`.
pub(crate) trait Coach<G: Bots> {
    /// Advises the seat to move, from its view alone.
    fn hint(&self, view: &G::View<'_>, thinking: &mut Thinking, out: &mut Text) -> Option<G::Move>;

    /// At most `count` of the best moves, from the same view.
    fn rank(&self, view: &G::View<'_>, count: usize, thinking: &mut Thinking, lang: Lang) -> Ranking;

    fn words(&self, _view: &G::View<'_>, _out: &mut Text) -> Result<Fields, Refusal> {
        Err(refuse!(not_in_this_game, "ce jeu n'a pas de mots à lister.", "this game has no words to list."))
    }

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
        thinker: &Thinker,
        out: &mut Text,
    ) -> Result<Fields, Refusal>;
}
