//! How a stored match is described in a list, so that it can be told from the others.

use std::time::Duration;

use serde::Serialize;

use crate::game::{Match, Seat};
use crate::storage::{Kept, Storage, match_id};
use crate::table::Table;
use crate::text::{Lang, tr};

#[derive(Default, Serialize)]
pub(crate) struct Listed {
    /// The argument that `resume` takes for this match.
    pub id: String,
    game: &'static str,
    /// As the page names them.
    players: Vec<String>,
    /// The round and its moves.
    stage: String,
    /// The score, the day or the first letter, and when it was last played.
    pub details: String,
    /// The game, its players and its stage, as the console has them.
    #[serde(skip)]
    pub summary: String,
    /// The match is still on someone's screen, with nothing left to settle.
    #[serde(skip)]
    pub is_finished: bool,
}

impl Listed {
    pub fn new(game: &Match, age: Option<Duration>, lang: Lang) -> Self {
        let seats = game.seats().nicknamed();
        let caption = game.caption(lang);
        Self {
            id: String::new(),
            game: game.info().name(),
            players: seats.all().map(|seat| seats.name(seat, lang).to_string()).collect(),
            stage: game.stage(lang),
            details: age.map_or(caption.clone(), |age| format!("{caption}, {}", ago(age, lang))),
            summary: game.summary(lang),
            is_finished: game.is_finished(),
        }
    }

    pub fn of_table(table: &Table, age: Duration, lang: Lang) -> Self {
        let listed = Self::new(table.match_to_watch(), Some(age), lang);
        let names = table.names().nicknamed();
        let seated = (0..table.seats.len()).filter(|&seat| !table.seats[seat].is_free());
        Self {
            id: table.code.match_id(),
            players: seated.map(|seat| names.name(Seat(seat), lang).to_string()).collect(),
            stage: tr!(lang, "table en ligne", "online table"),
            is_finished: false,
            ..listed
        }
    }

    /// A file that gives no match.
    pub fn faulty(reason: &str) -> Self {
        Self { summary: format!("! {reason}"), ..Self::default() }
    }

    /// Lists the matches that `resume 1`, `resume 2`… would take up.
    pub fn unfinished(storage: &mut Storage, lang: Lang) -> Vec<Self> {
        let id = |kept: &Kept| kept.journal.as_deref().map(match_id).unwrap_or_default().to_owned();
        storage
            .unfinished()
            .map(|kept| Self { id: id(&kept), ..Self::new(&kept.game, kept.age, lang) })
            .collect()
    }
}

fn ago(age: Duration, lang: Lang) -> String {
    let span = match age.as_secs() / 60 {
        0 => return lang.pick("à l'instant", "just now").to_owned(),
        minutes @ ..60 => format!("{minutes} min"),
        minutes @ ..2880 => format!("{} h", minutes / 60),
        minutes => format!("{} {}", minutes / 1440, lang.pick("jours", "days")),
    };
    tr!(lang, "il y a {span}", "{span} ago")
}
