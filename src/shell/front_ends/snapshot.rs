//! The position on show, with all that the page needs to draw it.

use serde::Serialize;

use crate::activity::Activity;
use crate::game::json::Fields;
use crate::game::{CoachCommand, Match, Scene};
use crate::shell::Sitting;
use crate::shell::commands::{study, table};
use crate::shell::play::{self, Outline};
use crate::storage::Storage;
use crate::table::{Invitation, TableView};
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
    /// The round has other lines or comments, from a study or from a file.
    has_variations: bool,
    /// The comment on the position on show.
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
    may: Allowed,
    /// Why the round stays out of the statistics, if it does.
    unrated: Option<Unrated>,
    round: u64,
    /// The first round on record.
    first_round: u64,
    review: Option<Review>,
    table: Option<TableView>,
    /// Several people at this screen have hands to hide from each other.
    is_shared: bool,
}

/// The commands that would be accepted now. The page offers no other.
#[derive(Serialize)]
struct Allowed {
    undo: bool,
    resign: bool,
    r#try: bool,
    hint: bool,
    solve: bool,
    analyse: bool,
    why: bool,
    invite: bool,
}

impl Allowed {
    fn in_position(sitting: &Sitting, (shown, scene): (&Match, Scene)) -> Self {
        let activities = &sitting.activities;
        let has_coach = table::check_coach(sitting).is_ok();
        let takes = |command| has_coach && shown.round().check_question(command, &scene).is_ok();
        let is_in_play = !activities.is_aside() && activities.cursor().is_err();
        Self {
            undo: activities.visit().is_none() && study::ply_to_undo(sitting).is_ok(),
            resign: activities.cursor().is_err() && activities.seat_to_resign().is_ok(),
            r#try: has_coach && study::may_open(sitting),
            hint: takes(CoachCommand::Hint),
            solve: takes(CoachCommand::Solve),
            analyse: takes(CoachCommand::Analyse),
            why: takes(CoachCommand::Why),
            invite: is_in_play && sitting.own_game().is_some_and(|game| Invitation::check_game(game).is_ok()),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Unrated {
    /// It is someone else's round of the day.
    ForeignDay,
    /// A move has been taken back, or the position was set up or known.
    Other,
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
        let mut board = round.position().board(&scene);
        if let Some(status) =
            sitting.activities.visit().and_then(|visit| visit.status_from_outside(scene.lang()))
        {
            board.insert("status".to_owned(), status.into());
        }
        if let Some(words) = play::puzzle_words(game, &scene, sitting).filter(|_| !scene.is_review) {
            board.insert("status".to_owned(), words.into());
        }
        Some(Self {
            state: sitting.completed(round.state(scene.viewer.seat)),
            board,
            players: seats.all().map(player).collect(),
            title: scene.title(),
            news: news.blocks().filter_map(words).collect(),
            r#match: id,
            revision,
            is_practice: matches!(sitting.activities.current(), Some(Activity::Practising(_))),
            study: Outline::of(sitting),
            has_variations: game.has_study(),
            comment: match sitting.activities.cursor() {
                Ok(cursor) => cursor.comment().to_owned(),
                Err(_) => game.comments().into_iter().nth(round.ply()).unwrap_or_default(),
            },
            may: Allowed::in_position(sitting, sitting.on_show().ok()?),
            unrated: match game.day() {
                Some(_) if !sitting.filing.origin.is_own() => Some(Unrated::ForeignDay),
                _ => (!game.is_rated()).then_some(Unrated::Other),
            },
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
