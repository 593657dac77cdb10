//! The cookies by which servers know this terminal's seats. A second terminal at the same time is a second person.

use crate::console::home::Home;
use crate::record::check_version;
use crate::storage::Store;
use crate::syntax::read_log;
use crate::table::Code;

const FOLDER: &str = "seats";

/// The cookie of a seat taken earlier at this table that no running program is using, or else a new cookie.
pub(super) fn cookie(home: &Home, code: &Code, seat: Option<&str>) -> String {
    let is_wanted = |key: &String| match seat {
        Some(seat) => *key == self::key(code, seat),
        None => key.starts_with(&self::key(code, "")),
    };
    let read = |key: String| {
        let text = read_log(home.open(&key).ok()?, 256).ok()?;
        let mut lines = text.lines();
        check_version(lines.next()?, "seat", 1).ok()?;
        u128::from_str_radix(lines.next()?.trim(), 16).ok()
    };
    let known =
        home.list(FOLDER).into_iter().filter(is_wanted).filter(|key| !home.is_held(key)).find_map(read);
    format!("{:032x}", known.unwrap_or_else(rand::random))
}

/// Keeps a seat's cookie, and marks it as this program's.
pub(super) fn keep(home: &mut Home, code: &Code, seat: u64, cookie: &str) -> std::io::Result<()> {
    let key = key(code, &seat.to_string());
    home.write(&key, format!("recre seat 1\n{cookie}\n").as_bytes())?;
    home.hold(&key);
    Ok(())
}

fn key(code: &Code, seat: &str) -> String {
    format!("{FOLDER}/{code}-{seat}")
}
