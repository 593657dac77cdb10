//! The statements that stand for a longer line: a key of the menu, the key of a move, and `contre l'ordinateur`.

use super::{Command, Context, FollowUp};
use crate::game::options::VERSUS;
use crate::games::{GAMES, MENU};
use crate::syntax::{Refusal, Result, Tokens, quote};
use crate::text::joined;

/// The line of the menu's key 0.
pub(crate) const RESUME: &str = "resume";

/// Reads a statement of one character. The menu's keys count outside a game, and just after the menu.
#[inline]
pub(super) fn key<'a>(tokens: Tokens, context: &Context) -> Option<Command<'a>> {
    let [token] = tokens else { return None };
    let &[key] = token.folded.as_bytes() else { return None };
    let is_at_menu = context.game().is_none() || matches!(context.follow_up, Some(FollowUp::Menu));
    match key {
        b'0' if is_at_menu => Some(Command::Shortcut(RESUME.to_owned())),
        b'1'..=b'9' if is_at_menu => {
            MENU.get(usize::from(key - b'1')).map(|(line, _)| Command::Shortcut((*line).to_owned()))
        }
        _ => context.position()?.keyed(key.into()).map(Command::Keyed),
    }
}

/// Reads `vs=hard` alone. It starts the game in progress afresh under the same rules, or sets a study's opponent.
pub(super) fn versus<'a>(tokens: Tokens, context: &Context) -> Option<Result<Command<'a>>> {
    let (key, _) =
        tokens.first()?.folded.split_once('=').or(tokens.get(1).map(|_| (&*tokens[0].folded, "")))?;
    VERSUS.names.contains(&key).then_some(())?;
    let words = tokens.iter().map(|token| match token.raw.split_once('=') {
        Some((key, value)) => format!("{key}={}", quote(value)),
        None => quote(&token.raw),
    });
    let start = match context.game() {
        None => {
            return Some(
                Err(Refusal::no_game().example(&format!("play {} vs=medium", GAMES[0].info.name()))),
            );
        }
        Some(game) if game.is_study() => vec!["try".to_owned()],
        Some(game) => [vec![format!("play {}", game.info().name())], game.house_rules()].concat(),
    };
    Some(Ok(Command::Shortcut(joined(start.into_iter().chain(words), " "))))
}
