//! `hint` and `solve`.

use serde::Serialize;

use super::analysis;
use super::solver::{Plan, WORK_PER_SECOND, best_guess, plan};
use crate::game::json::{Fields, fields};
use crate::game::{Bots, Coach, Scene, Thinking, WHOLE};
use crate::games::sutom::{Grid, Guess, Sutom, Word};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Text, say};

pub(crate) struct SutomCoach;

impl Coach<Sutom> for SutomCoach {
    fn hint(&self, &knowledge: &Knowledge, thinking: &mut Thinking, out: &mut Text) -> Option<Guess> {
        hint(knowledge, thinking, out).map(Guess::from)
    }

    fn solve(
        &self,
        game: &Sutom,
        _: &Scene,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        solve(game.view(0), thinking, out).map(fields).ok_or_else(no_word_fits)
    }

    fn analyse(
        &self,
        start: &Sutom,
        guesses: &[Guess],
        _: &Scene,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        analysis::analyse(start, guesses, thinking, out).map(fields).ok_or_else(no_word_fits)
    }
}

fn no_word_fits() -> Refusal {
    refuse!(no_answer, "aucun mot du dictionnaire ne convient.", "no word in the dictionary fits.")
}

/// All that the coach and the computers know.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub grid: &'a Grid,
    /// The secret is known not to be in the list of secrets.
    pub is_rare: bool,
}

/// The words that could be the secret.
pub(super) struct Candidates {
    pub words: Vec<Word>,
    /// They had to be sought among all accepted words, and not only among the secrets.
    pub is_widened: bool,
}

impl Knowledge<'_> {
    pub(super) fn candidates(self) -> Candidates {
        let dictionary = self.grid.dictionary();
        let common = self.grid.fitting(dictionary.secrets());
        if self.is_rare || common.is_empty() {
            return Candidates { words: self.grid.fitting(dictionary.accepted()), is_widened: true };
        }
        Candidates { words: common, is_widened: false }
    }

    pub(super) fn plan(
        self,
        secrets: &[Word],
        first: Option<Word>,
        thinking: &Thinking,
        share: u32,
    ) -> Option<Plan> {
        let budget = thinking.budget(share, WORK_PER_SECOND);
        plan(secrets, &self.guesses(), self.grid.tries_left(), first, budget, &mut 0)
    }

    pub fn best_guess(self, thinking: &Thinking) -> Option<Word> {
        let budget = thinking.budget(WHOLE, WORK_PER_SECOND);
        best_guess(&self.candidates().words, &self.guesses(), self.grid.tries_left(), budget)
    }

    fn guesses(self) -> Vec<Word> {
        self.grid.words(self.grid.dictionary().accepted()).collect()
    }
}

pub(super) fn tell_widening(is_widened: bool, out: &mut Text) {
    if is_widened {
        say!(
            out,
            "Le secret n'est pas un mot courant : tous les mots acceptés sont pris en compte.",
            "The secret is not a common word: all accepted words are considered."
        );
    }
}

fn tell_count(count: usize, out: &mut Text) {
    let s = out.lang().plural(count);
    let verb = if count == 1 { "remains" } else { "remain" };
    say!(out, "Il reste {count} mot{s} possible{s}.", "{count} possible word{s} {verb}.");
}

pub(super) fn decimal(number: f64, lang: Lang) -> String {
    format!("{number:.2}").replace('.', lang.pick(",", "."))
}

fn hint(knowledge: Knowledge, thinking: &Thinking, out: &mut Text) -> Option<Word> {
    let budget = thinking.budget(WHOLE, WORK_PER_SECOND);
    let Candidates { words: secrets, is_widened } = knowledge.candidates();
    let guess = best_guess(&secrets, &knowledge.guesses(), knowledge.grid.tries_left(), budget)?;
    tell_widening(is_widened, out);
    tell_count(secrets.len(), out);
    let reason = match secrets.binary_search(&guess) {
        _ if secrets.len() == 1 => out.lang().pick("est le seul qui convienne", "is the only one that fits"),
        Ok(_) => out.lang().pick(
            "peut être le secret, et départage les autres",
            "may be the secret, and tells the others apart",
        ),
        Err(_) => out.lang().pick(
            "n'en fait pas partie, mais les départage le mieux",
            "is not one of them, but tells them apart best",
        ),
    };
    say!(out, "Conseil : « {guess} » {reason}.", "Hint: “{guess}” {reason}.");
    Some(guess)
}

#[derive(Serialize)]
struct Solution {
    r#move: String,
    candidates: usize,
    total: u64,
    exact: bool,
    missed: u64,
    widened: bool,
}

fn solve(knowledge: Knowledge, thinking: &Thinking, out: &mut Text) -> Option<Solution> {
    let Candidates { words: secrets, is_widened } = knowledge.candidates();
    let Plan { guess, total, missed, is_exact } = knowledge.plan(&secrets, None, thinking, WHOLE)?;
    let count = secrets.len();
    let mean = decimal(total as f64 / count as f64, out.lang());
    let s = out.lang().plural(total / count as u64);
    tell_widening(is_widened, out);
    tell_count(count, out);
    say!(
        out,
        "Meilleur mot : « {guess} », pour finir en {mean} essai{s} en moyenne ({total}/{count}).",
        "Best word: “{guess}”, to finish in {mean} tries on average ({total}/{count})."
    );
    if missed > 0 {
        say!(
            out,
            "Faute d'essais, des mots restent hors d'atteinte : {missed} sur {count}.",
            "For lack of tries, some words will escape: {missed} of {count}."
        );
    }
    if !is_exact {
        say!(
            out,
            "La recherche a été écourtée : il existe peut-être un meilleur mot.",
            "The search was cut short: there may be better."
        );
    }
    Some(Solution {
        r#move: guess.to_string(),
        candidates: count,
        total,
        exact: is_exact,
        missed,
        widened: is_widened,
    })
}
