//! The answer to `why`: what one move does, and what is wrong with it.

use serde_json::json;

use super::{Advice, Measure, TurningPoint};
use crate::game::json::{Fields, fields};
use crate::game::{Round, Scene, Seat};
use crate::text::{Phrase, Text, say};

pub(crate) struct Why {
    pub measure: Measure,
    /// The words for what the move does, which follow its name.
    pub effect: Phrase,
    /// None if the move is sound.
    pub fault: Option<TurningPoint>,
}

pub(super) struct Explained {
    pub ply: usize,
    pub seat: Seat,
    pub played: String,
    pub why: Why,
}

/// Gives the ply and the seat of the move that `why` speaks of. In play that is the viewer's last move, or else a
/// person's. In a review, a study or a demo it is the last of all.
pub(super) fn last_move(round: &dyn Round, scene: &Scene) -> Option<(usize, Seat)> {
    let mut movers = Vec::new();
    round.visit_positions(&mut |ply, position| movers.extend(position.turn().map(|seat| (ply, seat))));
    movers.truncate(round.ply());
    let is_meant = |seat: Seat| match scene.viewer.seat {
        _ if scene.is_review || scene.seats.is_demo() => true,
        Some(own) if scene.viewer.is_apart || scene.info.hides_hands => seat == own,
        _ => scene.seats.is_person(seat),
    };
    movers.into_iter().rfind(|&(_, seat)| is_meant(seat))
}

impl Advice for Explained {
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        let Self { ply, seat, played, why: Why { measure, effect, fault } } = self;
        let (name, effect) = (scene.move_name(played), effect.get(out.lang()));
        if let Some(fault) = fault {
            fault.tell(*measure, scene, out);
            return fault.report(*measure, scene);
        }
        say!(out, "{name} {effect}. Rien à redire.", "{name} {effect}. Nothing is wrong with it.");
        fields(json!({
            "number": ply + 1, "seat": seat, "move": played, "better": null, "grade": null,
            "reason": format!("{name} {effect}."), "punishment": [],
        }))
    }
}
