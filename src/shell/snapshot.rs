//! The position on show, with all that the page needs to draw it.

use serde::Serialize;

use super::sitting::Sitting;
use crate::game::json::Fields;
use crate::text::{Block, Text};

#[derive(Serialize)]
pub(crate) struct Snapshot {
    /// As in `--json`.
    state: Fields,
    /// The game's own.
    board: Fields,
    players: Vec<Player>,
    title: String,
    /// What the last move did, in words, for a screen reader.
    news: Vec<String>,
    /// Which match of the sitting this is.
    r#match: u64,
    revision: u64,
    round: u64,
    review: Option<Review>,
}

#[derive(Serialize)]
struct Player {
    name: String,
    is_person: bool,
}

#[derive(Serialize)]
struct Review {
    step: usize,
    steps: usize,
    /// The first and the last round that can be reviewed.
    rounds: (u64, u64),
}

impl Snapshot {
    pub(super) fn of(sitting: &Sitting) -> Option<Self> {
        let game = sitting.game.as_ref()?;
        let (round, scene) = sitting.on_show().ok()?;
        let mut news = Text::for_locale(scene.viewer.locale);
        if let (Some(events), false) = (game.last_events(), scene.is_review) {
            events.narrate(&scene, &mut news);
        }
        let words = |block| match block {
            Block::Paragraph(prose) => Some(prose.words.to_owned()),
            Block::Row(line) => Some(line.words.to_owned()),
            _ => None,
        };
        let player =
            |seat| Player { name: scene.name(seat).to_string(), is_person: scene.seats.is_person(seat) };
        Some(Self {
            state: round.state(scene.viewer.seat),
            board: round.position().board(&scene),
            players: (0..scene.seats.players.len()).map(player).collect(),
            title: scene.title(),
            news: news.blocks().filter_map(words).collect(),
            r#match: sitting.serial,
            revision: game.revision(),
            round: scene.round,
            review: sitting.session.review.as_ref().map(|review| Review {
                step: review.step(),
                steps: review.last_step(),
                rounds: game.round_numbers().into_inner(),
            }),
        })
    }
}
