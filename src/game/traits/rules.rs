//! The rules: no input or output, no clock and no wording.

use std::fmt::Display;

use crate::record::{Details, Stream};

pub(crate) trait Rules: Status + Clone + Send + 'static {
    /// What stays the same for a whole match.
    type Options: Clone + Send;
    /// What chance or the options decide for one round: the starter, the word, the cards.
    type Start: Clone + Send + Sync;
    /// What one round hands on to the next: the scores.
    type Standing: Clone + Default + Send + Sync;
    /// It is displayed as it would be typed.
    type Move: Copy + Display + Send + Sync;
    /// All that one move makes happen.
    type Events: Send + Sync;
    /// Why a move cannot be played.
    type Illegal;

    fn begin(options: &Self::Options, standing: &Self::Standing, start: &Self::Start) -> Self;

    /// Plays for the seat to move, or changes nothing.
    fn play(&mut self, step: Self::Move) -> Result<Self::Events, Self::Illegal>;

    /// Ends the round as a loss for the seat to move.
    fn resign(&mut self);

    /// What the next round starts from, once this one is over. A riddle that is not counts as lost.
    fn standing(&self) -> Self::Standing;

    /// Deals the round after this one.
    fn deal_next(&self, stream: &mut Stream) -> Self::Start;

    /// Deals this round again. It began from `start`.
    fn deal_same(&self, start: &Self::Start) -> Self::Start {
        start.clone()
    }

    /// Draws this round's cards or word anew. It began from `start`.
    fn deal_afresh(&self, start: &Self::Start, _stream: &mut Stream) -> Self::Start {
        start.clone()
    }

    /// The same start, for a round whose end must not tell its secret.
    fn sealed(start: &Self::Start) -> Self::Start {
        start.clone()
    }
}

/// How far someone has come with a riddle.
pub(crate) struct Racer {
    /// The colours of each try, as `R`, `J` and `B`.
    pub marks: Vec<String>,
    /// The tries of the earlier rounds, and with this one once it is over. The fewest win.
    pub earlier_tries: u32,
    pub tries: u32,
}

/// Where a round stands.
pub(crate) trait Status {
    /// The seat to move, until the round is over.
    fn turn(&self) -> Option<usize>;

    /// The seat or the team that has won the round.
    fn winner(&self) -> Option<usize>;

    /// By seat or by team, this round included.
    fn scores(&self) -> Vec<u32>;

    /// Whether this round, which is over, leaves nothing for later ones to settle.
    fn ends_match(&self) -> bool {
        true
    }

    /// The seat or the team that has won the match, if this round ends it.
    fn overall_winner(&self) -> Option<usize> {
        self.winner()
    }

    /// Whether a move may be taken back in a round that counts.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Whether the hands are known to all from the start.
    fn is_played_open(&self) -> bool {
        false
    }

    /// Whether the rules have dealt again in mid-round, with cards that follow from the first ones.
    fn is_redealt(&self) -> bool {
        false
    }

    /// What rivals may know of this round, in a game that is raced.
    fn racer(&self) -> Option<Racer> {
        None
    }

    /// What the statistics keep of this round besides its winner. None if they leave it out.
    fn details(&self) -> Option<Details> {
        Some(Details::default())
    }
}
