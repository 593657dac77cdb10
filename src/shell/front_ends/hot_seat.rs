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
    pub(crate) fn call_for(&self, hand: Hand) -> Text {
        let mut out = Text::for_locale(self.sitting.locale);
        if let Ok((game, mut scene)) = self.sitting.live() {
            scene.viewer.seat = None;
            game.round().tell_last_move(&scene, &mut out);
            game.round().position().show(&scene, &mut out);
            let name = scene.name(hand.seat);
            say!(
                out,
                Strong: "Passez l'écran à {name}. Entrée montre sa main.",
                "Pass the screen to {name}. Enter shows their hand."
            );
        }
        out
    }

    /// The position as `show` gives it.
    pub(crate) fn position(&self) -> Text {
        let mut out = Text::for_locale(self.sitting.locale);
        // Without a game there is nothing to show.
        let _ = commands::look::show(&self.sitting, None, &mut out);
        out
    }
}
