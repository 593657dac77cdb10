//! The reminders that the page shows during a deal: a redeal, declarations, belote and held points.

use super::naming::kind_name;
use crate::game::{Narrate, Scene, Status};
use crate::games::belote::rules::event::Event;
use crate::games::belote::{Belote, Cards};
use crate::text::{Text, say};

/// Whether both cards of the belote have been played.
pub(super) fn has_rebelote(round: &Belote) -> bool {
    let holder = round.belote().zip(round.trump());
    holder.is_some_and(|(seat, trump)| (round.hand(seat) & Cards::belote(trump)).is_empty())
}

pub(super) fn notes(round: &Belote, scene: &Scene) -> Vec<String> {
    let mut out = Text::for_locale(scene.viewer.locale);
    if round.was_redealt && round.table().is_none_or(|play| play.finished().is_empty()) {
        Event::Redealt.narrate(scene, &mut out);
    }
    let announcements = round.announcements();
    let is_settled = round.table().is_some_and(|play| !play.finished().is_empty());
    for announcement in &announcements {
        let name = scene.name(announcement.seat);
        let kind = kind_name(announcement.kind, scene.lang());
        match announcement.shown {
            Some(declaration) => {
                Event::DeclarationShown { seat: announcement.seat, declaration }.narrate(scene, &mut out)
            }
            None if is_settled => {
                say!(out, "{name} : {kind}, qui ne compte pas.", "{name}: {kind}, which does not count.")
            }
            None => say!(out, "{name} annonce : {kind}.", "{name} announces {kind}."),
        }
    }
    if is_settled && !announcements.is_empty() && announcements.iter().all(|it| it.shown.is_none()) {
        Event::DeclarationsCancelled.narrate(scene, &mut out);
    }
    if let Some(name) = round.belote().map(|seat| scene.name(seat)) {
        let call = if has_rebelote(round) { "belote, rebelote" } else { "belote" };
        say!(out, "{name} annonce : {call}.", "{name} announces {call}.");
    }
    match round.earlier.held {
        held if held == 0 || round.turn().is_none() => {}
        held => say!(
            out,
            "{held} points en litige iront au gagnant de cette donne.",
            "{held} points in litige will go to this deal's winner."
        ),
    }
    out.words_from(0).lines().map(str::to_owned).collect()
}
