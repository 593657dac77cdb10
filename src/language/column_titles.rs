//! The row of titles that a spreadsheet puts above its moves, such as `Tour;X;O`.

use super::{Context, parse};
use crate::activity::Activities;
use crate::games::{self, GAMES};
use crate::syntax::rows::{self, Rows};
use crate::syntax::{Form, Token, fold, statements};
use crate::text::Lang;

/// The usual titles of a column of row numbers.
const NUMBERING: &[&str] =
    &["n°", "num", "numero", "number", "tour", "turn", "coup", "move", "pli", "trick", "essai", "round"];

/// The answers to a question, except `O`, `N` and `No`, which are common titles.
const ANSWERS: [&str; 3] = ["oui", "non", "yes"];

/// The evidence that the first row of a file holds titles.
pub(super) enum Titles {
    /// The row starts with a usual title.
    Usual,
    /// The row holds titles only if the row below is numbered 1, with this separator.
    AboveFirstRow(u8),
}

/// Detects a row of titles. Returns None if the line is a command, or holds anything else that may be meant to run.
pub(super) fn titles(line: &str) -> Option<Titles> {
    let separator = rows::separator(line)?;
    let cells = Rows::default().cells(line);
    let is_usual = NUMBERING.contains(&&*fold(&cells[0]));
    if (!is_usual && is_command(&cells[0])) || cells.iter().any(|cell| is_meant_to_run(cell)) {
        return None;
    }
    Some(if is_usual { Titles::Usual } else { Titles::AboveFirstRow(separator) })
}

/// Whether the parser knows the cell's first word. A number counts too, since it starts a row of moves.
fn is_command(cell: &str) -> bool {
    let context = Context {
        activities: &Activities::default(),
        question: None,
        follow_up: None,
        locale: Lang::Fr.into(),
    };
    let Some(Ok(statement)) = statements(cell).next() else { return false };
    cell.starts_with(|c: char| c.is_ascii_digit())
        || !parse(&statement, &context)
            .is_err_and(|refusal| matches!(refusal.code(), "unknown_command" | "no_question"))
}

/// Whether a cell holds a move, an answer, a game's name, an option or an assertion, even beside a misspelt command.
fn is_meant_to_run(cell: &str) -> bool {
    let words = Vec::from_iter(cell.split([' ', ',', ';']).filter(|word| !word.is_empty()));
    let tokens = Vec::from_iter(words.iter().map(|&word| Token::new(word.into(), 0..0)));
    let is_move = |tokens| GAMES.iter().filter_map(|entry| entry.info.is_move).any(|is_move| is_move(tokens));
    cell.contains(['=', '~', '<', '>', '$'])
        || cell.starts_with(['!', '/'])
        || ANSWERS.contains(&&*fold(cell))
        || tokens
            .iter()
            .any(|word| Form::of(&word.folded) == Form::Expect || games::named(&word.folded).is_some())
        || (0..tokens.len())
            .any(|start| is_move(&tokens[start..=start]) || (start < 2 && is_move(&tokens[start..])))
}
