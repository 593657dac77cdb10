//! A table's file: a line for its opening, then a line for each set of changes.

use serde::{Deserialize, Serialize};

use super::{Change, Code, Member, Table};
use crate::games;
use crate::record::save::{self, Kind, Writer};
use crate::record::{FormatError, check_version};
use crate::syntax::Result;

const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Opening {
    code: Code,
    host: Member,
    allows_coach: bool,
    save: String,
}

/// The start of the file of a table to which nothing has happened yet.
pub(crate) fn opening(table: &Table) -> String {
    let save = Writer::new(Kind::Save, &table.game.record()).commit();
    let Table { code, founder, allows_coach, .. } = table;
    let opening = Opening { code: code.clone(), host: *founder, allows_coach: *allows_coach, save };
    format!("recre table {VERSION}{}", line(&opening))
}

/// The line end comes first, so that a line cut short by a kill cannot swallow this one.
pub(crate) fn line(value: &impl Serialize) -> String {
    format!("\n{}", serde_json::to_string(value).unwrap_or_default())
}

/// Replays a file through the rules. A line that was cut short was never told to anyone, and is skipped.
pub(crate) fn read(text: &str) -> Result<Table> {
    let mut lines = text.lines();
    check_version(lines.next().unwrap_or_default(), "table", VERSION)?;
    let Opening { code, host, allows_coach, save } =
        serde_json::from_str(lines.next().unwrap_or_default()).map_err(|_| FormatError::Line(2))?;
    let mut table = Table::new(code, games::restore(&save::read(&save)?.0)?, host, allows_coach);
    for change in lines.filter_map(|line| serde_json::from_str::<Vec<Change>>(line).ok()).flatten() {
        table.apply(&change)?;
    }
    Ok(table)
}
