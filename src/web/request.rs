//! What a browser sends. A field of the wrong type counts as missing.

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::civil::Date;
use serde::Deserialize;
use serde_json::Value;

use crate::storage::archive::File;
use crate::text::Lang;

#[derive(Default)]
pub(super) struct Request {
    pub line: Option<String>,
    pub ask: String,
    /// Each tab has a sitting of its own. Requests without one share the browser's.
    pub tab: Option<String>,
    /// The id of the match on the tab's screen. It is empty if there is none.
    pub r#match: Option<String>,
    /// The revision of that match which the person saw.
    pub revision: Option<i64>,
    /// In a demo, the answer stops after one move, and `ask: step` gives the next. At a table, it does not wait for
    /// the computers.
    pub is_stepwise: bool,
    pub today: Option<Date>,
    /// These two count only for a new sitting.
    pub lang: Option<Lang>,
    pub seed: Option<u64>,
    /// Whose statistics are asked for.
    pub name: Option<String>,
    /// The start of a line, for Tab.
    pub text: String,
    /// Where an export goes on.
    pub from: usize,
    /// What an import brings.
    pub archive: Vec<File>,
    /// The bytes of the one file that the line may read or write, under any name.
    pub file: Option<Vec<u8>>,
}

impl From<&Value> for Request {
    fn from(json: &Value) -> Self {
        let text = |key: &str| json[key].as_str().map(str::to_owned);
        Self {
            line: text("line"),
            ask: text("ask").unwrap_or_default(),
            tab: text("tab").filter(|tab| tab.len() <= 64),
            r#match: text("match"),
            revision: json["revision"].as_i64(),
            is_stepwise: json["stepwise"] == true,
            today: json["today"].as_str().and_then(|date| date.parse().ok()),
            lang: json["lang"].as_str().and_then(Lang::from_code),
            seed: json["seed"].as_u64(),
            name: text("name"),
            text: text("text").unwrap_or_default(),
            from: usize::deserialize(&json["from"]).unwrap_or(0),
            archive: Vec::deserialize(&json["archive"]).unwrap_or_default(),
            file: text("file")
                .map(String::into_bytes)
                .or_else(|| BASE64_STANDARD.decode(text("file_base64")?).ok()),
        }
    }
}

impl Request {
    pub fn is_feed(&self) -> bool {
        self.line.is_none() && self.ask == "follow"
    }
}
