//! The requests that a browser sends.

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::civil::Date;
use serde::Deserialize;
use serde::de::{Deserializer, Error};
use serde_json::Value;

use crate::storage::archive::File;
use crate::text::{Lang, Viewport};

#[derive(Default, Deserialize)]
pub(super) struct Request {
    #[serde(flatten)]
    pub action: Action,
    /// Each tab has a sitting of its own. Requests without one share the browser's.
    pub tab: Option<String>,
    /// The id of the match on the tab's screen. It is empty if there is none.
    pub r#match: Option<String>,
    /// The revision of that match which the person saw.
    pub revision: Option<i64>,
    /// In a demo, the answer stops after one move, and [`Action::Step`] gives the next. At a table, it does not wait
    /// for the computers.
    #[serde(default, rename = "stepwise")]
    pub is_stepwise: bool,
    pub today: Option<Date>,
    /// These two count only for a new sitting.
    pub lang: Option<Lang>,
    pub seed: Option<u64>,
    /// A terminal gives its window, and its frames then have the drawn layout too.
    pub viewport: Option<Viewport>,
}

#[derive(Default, Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
pub(super) enum Action {
    /// Runs a line, which may read or write one file under any name.
    Line {
        line: String,
        file: Option<String>,
        #[serde(default, deserialize_with = "base64")]
        file_base64: Option<Vec<u8>>,
    },
    Step,
    Hello,
    #[default]
    Look,
    /// The request is answered again at each change of its table.
    Follow,
    Games,
    Library {
        game: Option<String>,
        most: usize,
    },
    /// Names a match of the library, without taking it up.
    Title {
        id: String,
        title: Option<String>,
    },
    Stats {
        name: Option<String>,
    },
    Complete {
        #[serde(default)]
        text: String,
    },
    Qr,
    Rules,
    Picture,
    Transcript,
    Export {
        from: Option<usize>,
    },
    Import {
        archive: Vec<File>,
    },
    /// The request cannot be read, for this reason.
    #[serde(skip)]
    Faulty(String),
}

fn base64<'de, D: Deserializer<'de>>(text: D) -> Result<Option<Vec<u8>>, D::Error> {
    Option::<String>::deserialize(text)?
        .map(|text| BASE64_STANDARD.decode(text).map_err(Error::custom))
        .transpose()
}

impl Request {
    /// A request that has a `line` needs no `ask`.
    pub fn read(mut json: Value) -> Self {
        if !json["line"].is_null() {
            json["ask"] = "line".into();
        }
        let is_short = |request: &Self| request.tab.as_ref().is_none_or(|tab| tab.len() <= 64);
        let read = Self::deserialize(json).map_err(|error| error.to_string());
        let read =
            read.and_then(|it| if is_short(&it) { Ok(it) } else { Err("`tab` is over 64 bytes".to_owned()) });
        read.unwrap_or_else(|reason| Self { action: Action::Faulty(reason), ..Self::default() })
    }

    pub fn is_feed(&self) -> bool {
        matches!(self.action, Action::Follow)
    }
}
