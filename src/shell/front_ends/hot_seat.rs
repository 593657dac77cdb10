//! The hiding of hands at the prompt, when several people share its screen.

use crate::game::Seat;
use crate::shell::{Shell, commands};
use crate::text::{Text, say};

/// A seat's hand, in one round of one match of the sitting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hand {
    serial: u64,
    round: u64,
    seat: Seat,
}

impl Shell {
    /// The hand that replies show now, if others at the screen must not see it.
    pub(crate) fn private_hand(&self) -> Option<Hand> {
        let (_, scene) = self.sitting.is_screen_shared().then(|| self.sitting.live().ok())??;
        Some(Hand { serial: self.sitting.serial, round: scene.round, seat: scene.viewer.seat? })
    }

    /// The position as all may see it, and a call for the hand's owner.
    pub(crate) fn call_for(&self, hand: Hand, out: &mut Text) {
        out.set_locale(self.sitting.locale);
        let Ok((game, mut scene)) = self.sitting.live() else { return };
        scene.viewer.seat = None;
        scene.write(out, |scene, out| {
            game.round().tell_last_move(scene, out);
            game.round().position().show(scene, out);
        });
        let name = scene.name(hand.seat);
        say!(
            out,
            Strong: "Passez l'écran à {name}. Entrée montre sa main.",
            "Pass the screen to {name}. Enter shows their hand."
        );
    }

    /// The position as `show` gives it.
    pub(crate) fn position(&self, out: &mut Text) {
        out.set_locale(self.sitting.locale);
        // Without a game there is nothing to show.
        let _ = commands::look::show(&self.sitting, None, out);
    }
}
