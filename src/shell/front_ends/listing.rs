//! How a stored match is described in a list, so that it can be told from the others.

use std::time::Duration;

use serde::Serialize;

use crate::game::{Match, Seat};
use crate::storage::{Kept, Storage};
use crate::table::Table;
use crate::text::{Lang, tr};

#[derive(Default, Serialize)]
pub(crate) struct Listed {
    /// The argument that `resume` takes for this match.
    pub id: String,
    game: &'static str,
    title: Option<String>,
    /// As the page names them.
    players: Vec<String>,
    /// The round and its moves.
    stage: String,
    /// The score, the day or the first letter, and when it was last played.
    pub details: String,
    /// The game, its players and its stage, as the console has them.
    #[serde(skip)]
    pub summary: String,
}

impl Listed {
    pub fn new(game: &Match, age: Option<Duration>, lang: Lang) -> Self {
        let seats = game.seats().nicknamed();
        let caption = game.caption(lang);
        Self {
            id: String::new(),
            title: None,
            game: game.info().name(),
            players: seats.all().map(|seat| seats.name(seat, lang).to_string()).collect(),
            stage: game.stage(lang),
            details: age.map_or(caption.clone(), |age| format!("{caption}, {}", ago(age, lang))),
            summary: game.summary(lang),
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
            ..listed
        }
    }

    /// A file that gives no match.
    pub fn faulty(reason: &str) -> Self {
        Self { summary: format!("! {reason}"), ..Self::default() }
    }

    /// Lists the first of the matches that `resume 1`, `resume 2`… would take up.
    pub fn unfinished(storage: &mut Storage, most: usize, lang: Lang) -> Vec<Self> {
        let now = storage.now();
        let listed = |Kept { game, id, time, filing, .. }| Self {
            id: id.unwrap_or_default(),
            title: filing.title.map(|title| title.to_string()),
            ..Self::new(&game, Some(Duration::from_millis(now.saturating_sub(time))), lang)
        };
        storage.unfinished(None).take(most).map(listed).collect()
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
