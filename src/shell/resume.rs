//! `resume`: a paused game, or one from the autosave.

use super::Run;
use crate::games;
use crate::syntax::{Refusal, Token, refuse};

impl Run<'_> {
    pub(super) fn resume(&mut self, which: Option<&Token>) -> Result<(), Refusal> {
        let paused = self.shell.sitting.game.as_mut().filter(|game| game.computer_to_move().is_some());
        if let Some(game) = paused.filter(|_| which.is_none()) {
            game.leave_review();
            return self.proceed(true);
        }
        let number = which.and_then(|word| word.folded.parse::<usize>().ok());
        let game =
            which.filter(|_| number.is_none()).map(games::find).transpose()?.map(|entry| entry.info.name());
        let keeper = &mut self.shell.keeper;
        if let Some(given) = keeper.request() {
            return self.take_up(given.map_err(|fault| fault.refusal("resume"))?, None);
        }
        let mut waiting =
            keeper.unfinished().filter(|(_, it)| game.is_none_or(|name| name == it.info().name()));
        let found = number.unwrap_or(1).checked_sub(1).and_then(|index| waiting.nth(index));
        drop(waiting);
        let (key, game) = found.ok_or_else(|| {
            let refusal = match which.map(Token::shown) {
                Some(typed) => refuse!(
                    "aucune partie inachevée ne répond à « {typed} ».",
                    "no unfinished game answers to “{typed}”."
                ),
                None => refuse!(
                    "aucune autre partie n'attend d'être reprise.",
                    "no other game is waiting to be resumed."
                ),
            };
            refusal.offer("saves")
        })?;
        keeper.note_taken(&*game);
        if !self.rehearsal {
            keeper.adopt(self.shell.sitting.serial + 1, key);
        }
        self.take_up(game, None)
    }
}
