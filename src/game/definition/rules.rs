//! The rules: no input or output, no clock and no wording.

use std::fmt::Display;
use std::hash::Hash;

use crate::game::Thinking;
use crate::record::{Details, Level, Seat, Stream, Team};

pub(crate) trait Rules: Status + Clone + Send + 'static {
    /// The settings that stay the same for a whole match.
    type Options: Clone + Send;
    /// The starter, the word or the cards, which chance or the options decide for one round.
    type Start: Clone + Send + Sync;
    /// The scores that one round hands on to the next.
    type Standing: Clone + Default + Send + Sync;
    /// A move is displayed as it would be typed.
    type Move: Copy + Display + Hash + Send + Sync;
    /// All that one move makes happen.
    type Events: Clone + Send;
    /// Why a move cannot be played.
    type Illegal;

    fn begin(options: &Self::Options, standing: &Self::Standing, start: &Self::Start) -> Self;

    /// Plays for the seat to move, or changes nothing.
    fn play(&mut self, step: Self::Move) -> Result<Self::Events, Self::Illegal>;

    /// Ends the round as a loss for a team.
    fn resign(&mut self, loser: Team);

    /// Gives the scores that the next round starts from. An unsolved riddle counts as lost.
    fn standing(&self) -> Self::Standing;

    /// Deals the round after this one.
    fn deal_next(&self, stream: &mut Stream) -> Self::Start;
}

/// The computers.
pub(crate) trait Bots: Rules {
    /// All that one seat may know. A computer is given nothing else, so it cannot cheat.
    type View<'a>;

    fn view(&self, seat: Seat) -> Self::View<'_>;

    /// Chooses a legal move for the seat to move.
    fn choose(view: &Self::View<'_>, level: Level, thinking: &mut Thinking) -> Option<Self::Move>;
}

/// Where a round stands.
pub(crate) trait Status {
    /// The seat to move, until the round is over.
    fn turn(&self) -> Option<Seat>;

    /// The team that has won the round.
    fn winner(&self) -> Option<Team>;

    /// The scores by team, this round included.
    fn scores(&self) -> Vec<u32>;

    /// Whether this round, which is over, leaves nothing for later ones to settle.
    fn ends_match(&self) -> bool {
        true
    }

    /// The team that has won a match of several rounds, if this round decides it.
    fn overall_winner(&self) -> Option<Team> {
        None
    }

    /// Whether a move may be taken back in a round that counts.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Gives the details that the statistics keep besides the winner. None if they leave the round out.
    fn details(&self) -> Option<Details> {
        Some(Details::default())
    }
}
