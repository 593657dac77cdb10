//! The position on show, with all that the page needs to draw it.

use serde::Serialize;

use crate::activity::Activity;
use crate::game::json::Fields;
use crate::shell::Sitting;
use crate::shell::commands::study;
use crate::shell::play::Outline;
use crate::storage::Storage;
use crate::table::TableView;
use crate::text::{Block, Text};

#[derive(Serialize)]
pub(crate) struct Snapshot {
    /// As in `--json`.
    state: Fields,
    /// The game's own.
    board: Fields,
    players: Vec<Player>,
    title: String,
    /// The last move in words, for a screen reader.
    news: Vec<String>,
    /// The match's id, which is the same in every tab.
    r#match: String,
    revision: i64,
    is_practice: bool,
    study: Option<Outline>,
    /// Other lines have been tried in the round, or were imported with it.
    has_variations: bool,
    may_undo: bool,
    may_try: bool,
    round: u64,
    /// The first round on record.
    first_round: u64,
    review: Option<Review>,
    table: Option<TableView>,
    /// Several people at this screen have hands to hide from each other.
    is_shared: bool,
}

#[derive(Serialize)]
struct Player {
    name: String,
    /// The seat's name in the console.
    typed: String,
    is_person: bool,
    level: Option<&'static str>,
}

#[derive(Serialize)]
struct Review {
    step: usize,
    steps: usize,
    is_by_card: bool,
    /// The first and the last round that can be reviewed.
    rounds: (u64, u64),
}

impl Snapshot {
    /// The match's id and its revision. A study or a round of practice counts its own revisions, below zero.
    pub(in crate::shell) fn place(sitting: &Sitting, storage: &Storage) -> Option<(String, i64)> {
        if let Some(visit) = sitting.activities.visit() {
            return Some((visit.table.code.match_id(), visit.revision()));
        }
        let progress = sitting.game().ok()?.progress() as i64;
        let unkept = || format!("unkept-{}-{}", sitting.seed, sitting.serial);
        let id = match sitting.activities.real()?.visit() {
            Some(visit) => visit.table.code.match_id(),
            None => storage.match_id().map_or_else(unkept, str::to_owned),
        };
        Some((id, if sitting.activities.is_aside() { -1 - progress } else { progress }))
    }

    pub(in crate::shell) fn of(sitting: &Sitting, storage: &Storage) -> Option<Self> {
        let game = sitting.game().ok()?;
        let (id, revision) = Self::place(sitting, storage)?;
        let (round, scene) = sitting.on_show().ok().map(|(shown, scene)| (shown.round(), scene))?;
        let seats = game.seats().nicknamed();
        let scene = scene.with_seats(&seats);
        let mut news = Text::for_locale(scene.viewer.locale);
        round.tell_last_move(&scene, &mut news);
        let words = |block| match block {
            Block::Paragraph(prose) => Some(prose.words.to_owned()),
            Block::Row(line) => Some(line.words.to_owned()),
            _ => None,
        };
        let player = |seat| Player {
            name: scene.name(seat).to_string(),
            typed: game.seats().name(seat, scene.lang()).to_string(),
            is_person: seats.is_person(seat),
            level: seats[seat].level().map(|level| level.names()[0]),
        };
        Some(Self {
            state: sitting.with_real_scores(round.state(scene.viewer.seat)),
            board: round.position().board(&scene),
            players: seats.all().map(player).collect(),
            title: scene.title(),
            news: news.blocks().filter_map(words).collect(),
            r#match: id,
            revision,
            is_practice: matches!(sitting.activities.current(), Some(Activity::Practising(_))),
            study: Outline::of(sitting),
            has_variations: game.line_count() > 0,
            may_undo: study::ply_to_undo(sitting).is_ok(),
            may_try: !(game.hides_from_study()
                && game.info().hides_hands
                && scene.round == game.round_number()),
            table: sitting
                .activities
                .visit()
                .map(|visit| visit.view(&visit.table.names().nicknamed(), scene.lang())),
            is_shared: sitting.is_screen_shared(),
            round: scene.round,
            first_round: *game.round_numbers().start(),
            review: sitting.activities.review().map(|review| Review {
                step: review.steps().0,
                steps: review.steps().1,
                is_by_card: review.is_by_card(),
                rounds: game.round_numbers().into_inner(),
            }),
        })
    }
}
