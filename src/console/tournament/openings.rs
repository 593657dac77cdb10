//! The `--openings` file. A line holds either options, or just the value of the game's opening option.

use std::io;
use std::path::Path;

use crate::console::disk;
use crate::game::Info;
use crate::syntax::options::Settings;
use crate::syntax::{Result, Token, quote, read_text, refuse, statements, unreadable};
use crate::text::{phrase, printable};

const LIMIT: usize = 16 << 20;

/// Reads the openings. `settings` parses one line of options.
pub(super) fn read(
    path: &Path,
    info: &Info,
    settings: impl Fn(&str) -> Result<Settings>,
) -> Result<Vec<Settings>> {
    let name = path.to_string_lossy();
    let text =
        disk::open(path).and_then(|file| read_text(file, LIMIT)).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => {
                refuse!(too_large, "« {name} » dépasse 16 Mio.", "“{name}” is over 16 MiB.")
            }
            _ => unreadable(&name, &error),
        })?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let opening =
            as_options(&printable(line), info).and_then(|line| line.map(|it| settings(&it)).transpose());
        let place = || phrase!("{name}, ligne {number}", "{name}, line {number}");
        openings.extend(opening.map_err(|refusal| refusal.within(place()))?);
    }
    if openings.is_empty() {
        return Err(refuse!(damaged, "« {name} » n'a aucune ouverture.", "“{name}” has no opening."));
    }
    Ok(openings)
}

/// Turns a line of the file into a line of options. Returns None for a blank line or a comment.
fn as_options(line: &str, info: &Info) -> Result<Option<String>> {
    Ok(match &tokens(line)?[..] {
        [] => None,
        tokens if tokens.iter().any(|token| token.key_value().is_some()) => Some(line.to_owned()),
        tokens => Some(format!("{}={}", info.opening_key, quote(&Token::join(tokens, " ").raw))),
    })
}

/// The tokens of all the statements on a line.
pub(super) fn tokens(line: &str) -> Result<Vec<Token<'_>>> {
    let statements = statements(line).collect::<Result<Vec<_>, _>>()?;
    Ok(statements.into_iter().flat_map(|statement| statement.tokens).collect())
}
