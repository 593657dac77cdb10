//! What the prompt needs when several people share its screen. None of it is a line of the dialogue.

use super::Shell;
use crate::game::{Seat, Viewer};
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
        let game = self.sitting.game.as_ref().filter(|_| self.sitting.is_screen_shared())?;
        let seat = self.sitting.viewer(game).seat?;
        Some(Hand { serial: self.sitting.serial, round: *game.round_numbers().end(), seat })
    }

    /// The position as all may see it, and a call for the hand's owner.
    pub(crate) fn call_for(&self, hand: Hand) -> Text {
        let mut out = Text::for_locale(self.sitting.session.locale);
        if let Some(game) = &self.sitting.game {
            let scene = game.scene(Viewer { seat: None, ..self.sitting.viewer(game) }, None);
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
        let mut out = Text::for_locale(self.sitting.session.locale);
        // Without a game there is nothing to show.
        let _ = super::commands::look::show(&self.sitting, None, &mut out);
        out
    }
}
