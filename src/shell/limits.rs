//! The bounds that a host may set on a line, as a server that many people share does.

use std::any::Any;

use super::run::Run;
use crate::game::Match;
use crate::syntax::{Refusal, refuse};
use crate::text::Text;

pub trait Limits {
    /// Whether the reply may grow further. `out` is the part of it that the host has not taken yet.
    fn has_room(&self, out: &Text) -> bool;

    /// The most moves that a match may hold.
    fn most_moves(&self) -> usize;

    /// Waits until a search may use so much memory, which stays reserved until the answer is dropped.
    fn reserve(&self, megabytes: u32) -> Option<Box<dyn Any>>;

    /// Whether a computer may move, after so many moves of computers in a row. If not, a later step goes on.
    fn lets_computer_move(&self, is_demo: bool, moves_made: usize) -> bool;
}

impl Run<'_, '_> {
    /// Lets the host take a long reply piece by piece, and says whether it may grow further.
    pub fn make_room(&mut self) -> Result<(), Refusal> {
        const PIECE: usize = 32 << 10;
        if self.out.size() > PIECE {
            self.flush();
        }
        if self.host.limits().is_none_or(|limits| limits.has_room(self.out)) {
            return Ok(());
        }
        self.log.will_not_repeat();
        Err(refuse!(
            too_large,
            "ici, une réponse fait au plus 2 Mio : la suite est abandonnée.",
            "here, a reply is at most 2 MiB: the rest is dropped."
        ))
    }

    /// Refuses to add to a match of that many moves, if the host takes none so long.
    pub fn check_length(&mut self, moves: usize) -> Result<(), Refusal> {
        let Some(most) = self.host.limits().map(Limits::most_moves).filter(|&most| moves >= most) else {
            return Ok(());
        };
        self.log.will_not_repeat();
        Err(refuse!(
            too_large,
            "ici, un match compte au plus {most} coups.",
            "here, a match has at most {most} moves."
        ))
    }

    /// Reserves the memory of one search in the game in progress, until the answer is dropped.
    pub fn reserve_search(&mut self) -> Result<Option<Box<dyn Any>>, Refusal> {
        let megabytes = self.sitting.game.as_ref().map(Match::info).map_or(0, |info| info.search_megabytes);
        let Some(limits) = self.host.limits().filter(|_| megabytes > 0) else { return Ok(None) };
        limits.reserve(megabytes).map(Some).ok_or_else(|| {
            self.log.will_not_repeat();
            server_busy()
        })
    }
}

pub(crate) fn server_busy() -> Refusal {
    refuse!(
        server_busy,
        "le serveur a trop de travail : réessayez dans un instant.",
        "the server has too much to do: try again in a moment."
    )
}
