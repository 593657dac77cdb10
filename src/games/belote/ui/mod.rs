//! How the game is shown: as text, as a picture and as data.

mod contree_help;
mod events;
mod felt;
pub(super) mod help;
pub(super) mod messages;
pub(super) mod naming;
mod notes;
mod picture;
mod scoresheet;
mod state;
mod text;

use super::Belote;
use crate::game::json::{Fields, fields};
use crate::game::{Render, Scene, ScoreLine, Seat, Status};
use crate::text::{Locale, Svg, Text};

impl Render for Belote {
    fn show(&self, scene: &Scene, out: &mut Text) {
        match out.viewport().filter(|_| self.turn().is_some()) {
            Some(viewport) => felt::show(self, viewport, scene, out),
            None => text::show(self, scene, out),
        }
    }

    fn show_scores(&self, scene: &Scene, out: &mut Text) {
        scoresheet::show(self, scene, out);
    }

    fn score_line(&self, scene: &Scene) -> Option<ScoreLine> {
        scoresheet::line(self, scene)
    }

    fn rules_in_force(&self, locale: Locale) -> Option<String> {
        Some(help::rules_for(self.options, locale))
    }

    /// A review starts once the trump is known, and goes trick by trick unless asked.
    fn is_review_stop(&self, is_by_card: bool) -> bool {
        self.table().is_some_and(|play| is_by_card || play.current().cards().is_empty())
    }

    fn show_in_review(&self, scene: &Scene, out: &mut Text) {
        match out.viewport() {
            Some(viewport) => felt::show_in_review(self, viewport, scene, out),
            None => text::show_in_review(self, scene, out),
        }
    }

    fn picture(&self, scene: &Scene) -> Svg {
        picture::draw(self, scene)
    }

    fn state(&self, seat: Option<Seat>) -> Fields {
        fields(state::State::new(self, seat))
    }

    fn board(&self, scene: &Scene) -> Fields {
        fields(state::PageBoard::new(self, scene))
    }
}
