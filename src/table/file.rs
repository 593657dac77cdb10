//! A table's file: a line for its opening, then a line for each set of changes.

use serde::{Deserialize, Serialize};

use super::{Change, Code, Member, Table};
use crate::games;
use crate::record::save::{self, Kind, Writer};
use crate::record::{FormatError, check_version};
use crate::syntax::Result;

const VERSION: u32 = 2;

#[derive(Deserialize, Serialize)]
struct Opening {
    code: Code,
    id: Option<String>,
    host: Member,
    allows_coach: bool,
    save: String,
}

/// The start of the file of a table to which nothing has happened yet.
pub(crate) fn opening(table: &Table) -> String {
    let save = Writer::new(Kind::Save, &table.game.record()).commit();
    let Table { code, id, founder, allows_coach, .. } = table;
    let opening = Opening {
        code: code.clone(),
        id: Some(id.clone()),
        host: *founder,
        allows_coach: *allows_coach,
        save,
    };
    format!("recre table {VERSION}{}", line(&opening))
}

/// The line end comes first, so that a line cut short by a kill cannot swallow this one.
pub(crate) fn line(value: &impl Serialize) -> String {
    format!("\n{}", serde_json::to_string(value).unwrap_or_default())
}

/// Brings a file of version 1 to the current version. Its members were their cookies, which `hash` replaces.
pub(crate) fn migrated(text: &str, hash: impl Fn(u128) -> Member) -> Option<String> {
    let mut lines = text.lines();
    lines.next().filter(|line| line.trim() == "recre table 1")?;
    let opening: Opening = serde_json::from_str(lines.next()?).ok()?;
    let mut text =
        format!("recre table {VERSION}{}", line(&Opening { host: hash(opening.host.0), ..opening }));
    for mut changes in lines.filter_map(|line| serde_json::from_str::<Vec<Change>>(line).ok()) {
        for change in &mut changes {
            if let Change::Sit { member, .. } = change {
                *member = hash(member.0);
            }
        }
        text += &line(&changes);
    }
    Some(text)
}

/// Replays a file through the rules. A line that was cut short was never told to anyone, and is skipped.
pub(crate) fn read(text: &str) -> Result<Table> {
    let mut lines = text.lines();
    check_version(lines.next().unwrap_or_default(), "table", VERSION)?;
    let Opening { code, id, host, allows_coach, save } =
        serde_json::from_str(lines.next().unwrap_or_default()).map_err(|_| FormatError::Line(2))?;
    let mut table = Table::new(code, id, games::restore(&save::read(&save)?.0)?, host, allows_coach);
    for change in lines.filter_map(|line| serde_json::from_str::<Vec<Change>>(line).ok()).flatten() {
        table.apply(&change)?;
    }
    Ok(table)
}
