//! How positions and events are shown, in the plain layout or for [`Text::viewport`].
//!
//! Nothing here may show what the scene's viewer must not know.

use std::fmt::Display;

use crate::game::json::Fields;
use crate::game::{Scene, Seat};
use crate::text::{Lang, Locale, Svg, Text, say};

pub(crate) trait Render {
    /// The whole position, or the result once the round is over.
    fn show(&self, scene: &Scene, out: &mut Text);

    /// Shows a round that begins or is taken up.
    fn introduce(&self, scene: &Scene, out: &mut Text) {
        self.show(scene, out);
    }

    /// Shows the position after a move.
    fn prompt(&self, scene: &Scene, out: &mut Text) {
        self.show(scene, out);
    }

    fn show_scores(&self, scene: &Scene, out: &mut Text);

    /// Gives the round's line on the score sheet of its match, once it is over. Some games keep no such sheet.
    fn score_line(&self, _scene: &Scene) -> Option<ScoreLine> {
        None
    }

    /// The rules, if the options of the match change them.
    fn rules_in_force(&self, _locale: Locale) -> Option<String> {
        None
    }

    /// Gives the words that tell this match from others in a list, if the scores are not enough.
    fn caption(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Whether a review stops at this position. One that goes card by card may stop at more.
    fn is_review_stop(&self, _is_by_card: bool) -> bool {
        true
    }

    /// The position in a review, with its moves numbered.
    fn show_in_review(&self, scene: &Scene, out: &mut Text);

    fn picture(&self, scene: &Scene) -> Svg;

    /// The game's own fields of `state`, as far as a seat may know them.
    fn state(&self, seat: Option<Seat>) -> Fields;

    /// Gives the data that the page needs besides `state`, to draw the position without knowing a rule.
    fn board(&self, scene: &Scene) -> Fields;
}

pub(crate) struct ScoreLine {
    /// A few words on how the round went.
    pub caption: String,
    /// The points that each team has scored in it.
    pub scored: [u32; 2],
}

/// An event that can be told.
pub(crate) trait Narrate {
    fn narrate(&self, scene: &Scene, out: &mut Text);
}

impl<E: Narrate> Narrate for Vec<E> {
    fn narrate(&self, scene: &Scene, out: &mut Text) {
        for event in self {
            event.narrate(scene, out);
        }
    }
}

/// The simplest event: a seat has made a move.
#[derive(Clone)]
pub(crate) struct Played<M> {
    pub seat: Seat,
    pub step: M,
}

impl<M: Display> Narrate for Played<M> {
    /// The move of a person at this screen is on it already, as they typed it.
    fn narrate(&self, scene: &Scene, out: &mut Text) {
        let is_elsewhere = scene.viewer.is_apart && scene.viewer.seat != Some(self.seat);
        if is_elsewhere || !scene.seats.is_person(self.seat) {
            let name = scene.name(self.seat);
            let step = &self.step;
            say!(out, "{name} joue {step}.", "{name} plays {step}.");
        }
    }
}
