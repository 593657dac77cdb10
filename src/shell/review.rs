//! `review`, and the commands that move through it.

use super::Run;
use crate::syntax::{Refusal, Token, Verb, refuse};
use crate::text::say;

impl Run<'_> {
    pub(super) fn review(&mut self, round: Option<&Token>) -> Result<(), Refusal> {
        let game = self.shell.sitting.game()?;
        match round {
            Some(word) => {
                game.review(Some(word.folded.parse().unwrap_or(0))).map_err(|refusal| refusal.on(word))?
            }
            None => game.review(None)?,
        }
        self.show_step()?;
        say!(
            self.out,
            "« next », « prev », « goto N », « auto » ; « back » revient au jeu.",
            "“next”, “prev”, “goto N”, “auto”; “back” returns to the game."
        );
        Ok(())
    }

    /// The step being reviewed, and the last one.
    fn place(&mut self) -> Result<(usize, usize), Refusal> {
        let place = self.shell.sitting.game()?.place();
        place.ok_or_else(|| {
            refuse!("aucune revue n'est en cours.", "no review is in progress.").offer("review")
        })
    }

    /// `next`, `prev` and `goto`.
    pub(super) fn step(&mut self, verb: Verb, words: &[Token]) -> Result<(), Refusal> {
        let (step, last) = self.place()?;
        let step = match verb {
            Verb::Next if step == last => {
                return Err(refuse!("la revue est à sa fin.", "the review is at its end.").offer("back"));
            }
            Verb::Next => step + 1,
            Verb::Prev => step.checked_sub(1).ok_or_else(|| {
                refuse!("la revue est à son début.", "the review is at its start.").offer("next")
            })?,
            _ => {
                let word = self.argument(verb, words)?;
                word.folded.parse().ok().filter(|&step| step <= last).ok_or_else(|| {
                    refuse!("goto attend un nombre de 0 à {last}.", "goto takes a number from 0 to {last}.")
                        .on(word)
                })?
            }
        };
        self.shell.sitting.game()?.go_to(step);
        self.show_step()
    }

    /// Plays on to the end, from the start if that is where the review stands.
    pub(super) fn auto(&mut self) -> Result<(), Refusal> {
        const SLOWER_THAN_PLAY: u32 = 2;
        let game = self.shell.sitting.game()?;
        if game.place().is_none() {
            game.review(None)?;
        }
        let (pace, (from, last)) = (SLOWER_THAN_PLAY * game.info().pace, self.place()?);
        let first = if from == last { 0 } else { from + 1 };
        for step in first..=last {
            if step > first && !self.rehearsal && self.host.wait(pace, self.out).is_break() {
                self.will_not_repeat();
                break;
            }
            let game = self.shell.sitting.game()?;
            game.go_to(step);
            game.show_review(self.out);
        }
        let result = self.shell.sitting.game()?.review_result();
        self.set_result(result);
        Ok(())
    }

    pub(super) fn back(&mut self) -> Result<(), Refusal> {
        self.place()?;
        self.shell.sitting.game()?.leave_review();
        self.proceed(true)
    }

    fn show_step(&mut self) -> Result<(), Refusal> {
        let game = self.shell.sitting.game()?;
        game.show_review(self.out);
        let result = game.review_result();
        self.set_result(result);
        Ok(())
    }
}
