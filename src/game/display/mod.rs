//! The helpers that all games use for their text, their pictures and their JSON.

pub(crate) mod drawing;
pub(crate) mod json;
mod scene;

pub(crate) use scene::{Scene, Viewer};

use crate::game::Status;
use crate::text::Role;

/// Gives the role of the line that says where a round stands.
pub(crate) fn status_role(round: &impl Status) -> Role {
    match (round.turn(), round.winner()) {
        (Some(_), _) => Role::Plain,
        (_, Some(_)) => Role::Success,
        (None, None) => Role::Strong,
    }
}
