//! One match in several tabs of a browser. Each has its own sitting, and they meet in the match's journal.

use super::Storage;
use super::journal::match_id;
use super::saves::{parse_match, read_save, save_text};
use crate::game::Match;

/// The effect that other tabs have had on the match in progress.
#[derive(PartialEq, Eq)]
pub(crate) enum Elsewhere {
    Nothing,
    WentOn,
    /// They have finished it and left it, so its journal is gone.
    Ended,
}

impl Storage<'_> {
    /// The id of the match in progress, unless it is not kept.
    pub fn match_id(&self) -> Option<&str> {
        self.journal.as_ref()?.key.as_deref().map(match_id)
    }

    pub fn elsewhere(&mut self, game: &Match) -> Elsewhere {
        let Some(journal) = &mut self.journal else { return Elsewhere::Nothing };
        let Some(key) = &journal.key else { return Elsewhere::Nothing };
        match read_save(self.store.open(key)) {
            Ok(text) if journal.recognises(&text) => Elsewhere::Nothing,
            Ok(text) => match parse_match(&text) {
                Ok(theirs)
                    if theirs.progress() >= game.progress() && save_text(&theirs) != save_text(game) =>
                {
                    Elsewhere::WentOn
                }
                _ => Elsewhere::Nothing,
            },
            Err(_) if !game.is_over() && !game.is_blank() && self.has_counted(game) => Elsewhere::Ended,
            Err(_) => Elsewhere::Nothing,
        }
    }
}
