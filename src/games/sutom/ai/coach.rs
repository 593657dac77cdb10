//! `hint`, `words` and `solve`.

use serde::Serialize;

use super::analysis;
use super::knowledge::{Candidates, Knowledge, Pool};
use crate::game::json::{Fields, fields, spelled};
use crate::game::{
    Advice, Analysis, Asker, Bots, Coach, Hint, Measure, Ranked, Ranking, Scene, Seat, Thinker, Thinking,
    WHOLE, Why, rounded,
};
use crate::games::sutom::{Guess, Sutom, Word};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Lang, Phrase, Role, Text, joined, label, phrase, say, tr};

pub(crate) struct SutomCoach;

impl Coach<Sutom> for SutomCoach {
    fn hint(&self, &knowledge: &Knowledge, thinking: &mut Thinking) -> Option<Hint> {
        let candidates = knowledge.candidates();
        let guess = knowledge.best_guess(&candidates, thinking)?;
        let grid = knowledge.grid;
        let effect = match candidates.words.binary_search(&guess) {
            _ if candidates.words.len() == 1 && grid.fitting(grid.dictionary().accepted()).len() > 1 => {
                label("est le seul mot courant qui convienne", "is the only common word that fits")
            }
            _ if candidates.words.len() == 1 => {
                label("est le seul qui convienne", "is the only one that fits")
            }
            Ok(_) => label(
                "peut être le secret, et départage les autres",
                "may be the secret, and tells the others apart",
            ),
            Err(_) => label(
                "n'en fait pas partie, mais les départage le mieux",
                "is not one of them, but tells them apart best",
            ),
        };
        Some(Hint { preface: count(knowledge, &candidates), ..Hint::new(guess, effect) })
    }

    fn rank(&self, &knowledge: &Knowledge, count: usize, thinking: &mut Thinking) -> Ranking {
        let candidates = knowledge.candidates();
        let ranked = |(guess, tries): (Word, f64)| Ranked {
            step: guess.to_string(),
            value: rounded(tries),
            effect: match candidates.words.binary_search(&guess) {
                Ok(_) => label("peut être le secret", "may be the secret"),
                Err(_) => label("sert seulement à départager", "only serves to tell words apart"),
            },
        };
        let moves = knowledge.rank(&candidates, count, thinking).into_iter().map(ranked).collect();
        Ranking { measure: Measure::Tries, moves }
    }

    fn words(&self, Knowledge { grid, .. }: &Knowledge) -> Result<Box<dyn Advice>> {
        let common = grid.fitting(grid.dictionary().secrets());
        let mut rare = grid.fitting(grid.dictionary().accepted());
        rare.retain(|word| common.binary_search(word).is_err());
        Ok(Box::new(Words { words: spelled(common.iter().chain(&rare)), common: common.len() }))
    }

    fn solve(&self, game: &Sutom, _: Asker, thinking: &mut Thinking) -> Result<Box<dyn Advice>> {
        let knowledge = game.view(Seat::FIRST);
        let candidates = knowledge.candidates();
        let plan = knowledge.plan(&candidates.words, None, thinking, WHOLE).ok_or_else(no_word_fits)?;
        Ok(Box::new(Solution {
            preface: count(knowledge, &candidates),
            r#move: plan.guess.to_string(),
            candidates: candidates.words.len(),
            total: plan.total,
            exact: plan.is_exact,
            missed: plan.missed,
            widened: candidates.is_widened,
            common: candidates.common.len(),
        }))
    }

    fn analyse(&self, start: &Sutom, guesses: &[Guess], asker: Asker, thinker: &Thinker) -> Result<Analysis> {
        analysis::analyse(start, guesses, asker, thinker).ok_or_else(no_word_fits)
    }

    fn why(&self, start: &Sutom, guesses: &[Guess], asker: Asker, thinker: &Thinker) -> Result<Why> {
        analysis::why(start, guesses, asker, thinker).ok_or_else(no_word_fits)
    }
}

fn no_word_fits() -> Refusal {
    refuse!(
        no_answer,
        "aucun des mots que le jeu propose ne convient.",
        "none of the words that the game offers fits."
    )
}

/// Says why all the accepted words are considered, if they are.
pub(super) fn pool_note(pool: Pool) -> Option<Phrase> {
    match pool {
        Pool::Common => None,
        Pool::Rare => Some(phrase!(
            "Le secret n'est pas un mot courant : tous les mots acceptés sont pris en compte.",
            "The secret is not a common word: all accepted words are considered."
        )),
        Pool::Unknown => Some(phrase!(
            "Cette grille vient d'ailleurs : tous les mots acceptés sont pris en compte.",
            "This grid comes from elsewhere: all accepted words are considered."
        )),
    }
}

/// Says how many words remain.
fn count(knowledge: Knowledge, Candidates { words, common, is_widened }: &Candidates) -> Vec<Phrase> {
    let (count, common) = (words.len(), common.len());
    let is_from_elsewhere = *is_widened && knowledge.pool == Pool::Unknown;
    let remaining = Phrase::each(|lang| {
        let (s, many) = (lang.plural(count), lang.plural(common));
        let verb = if count == 1 { "remains" } else { "remain" };
        let start = tr!(lang, "Il reste {count} mot{s} possible{s}", "{count} possible word{s} {verb}");
        if is_from_elsewhere {
            tr!(lang, "{start}, dont {common} courant{many}.", "{start}, {common} of them common.")
        } else {
            start + "."
        }
    });
    let note = pool_note(Pool::Rare).filter(|_| *is_widened && !is_from_elsewhere);
    note.into_iter().chain([remaining]).collect()
}

pub(super) fn decimal(number: f64, lang: Lang) -> String {
    format!("{number:.2}").replace('.', lang.pick(",", "."))
}

#[derive(Serialize)]
struct Words {
    words: Vec<String>,
    /// The number of common words, which come first in `words`.
    common: usize,
}

impl Advice for Words {
    fn report(&self, _: &Scene, out: &mut Text) -> Fields {
        const LISTED: usize = 60;
        if self.words.is_empty() {
            say!(
                out,
                "Aucun des mots que le jeu propose ne convient.",
                "None of the words that the game offers fits."
            );
        }
        let (common, rare) = self.words.split_at(self.common);
        let titles = out
            .lang()
            .pick(["Mots courants possibles", "Mots plus rares"], ["Common words that fit", "Rarer words"]);
        for (title, words) in titles.into_iter().zip([common, rare]).filter(|(_, words)| !words.is_empty()) {
            let count = words.len();
            say!(out, Strong: "{title} ({count}) :", "{title} ({count}):");
            let end = if count > LISTED { "…" } else { "" };
            out.say(Role::Plain, format_args!("{}{end}", joined(words.iter().take(LISTED), " ")));
        }
        fields(self)
    }
}

#[derive(Serialize)]
struct Solution {
    #[serde(skip)]
    preface: Vec<Phrase>,
    r#move: String,
    candidates: usize,
    total: u64,
    exact: bool,
    missed: u64,
    widened: bool,
    common: usize,
}

impl Advice for Solution {
    fn report(&self, _: &Scene, out: &mut Text) -> Fields {
        let &Self { r#move: ref guess, candidates: count, total, missed, .. } = self;
        let mean = decimal(total as f64 / count as f64, out.lang());
        let s = out.lang().plural(total / count as u64);
        out.say_all(&self.preface);
        out.literally(|out| {
            say!(
                out,
                "Meilleur mot : « {guess} », pour finir en {mean} essai{s} en moyenne ({total}/{count}).",
                "Best word: “{guess}”, to finish in {mean} tries on average ({total}/{count})."
            )
        });
        if missed > 0 {
            say!(
                out,
                "Faute d'essais, des mots restent hors d'atteinte : {missed} sur {count}.",
                "For lack of tries, some words will escape: {missed} of {count}."
            );
        }
        if !self.exact {
            say!(
                out,
                "La recherche a été écourtée : il existe peut-être un meilleur mot.",
                "The search was cut short: there may be better."
            );
        }
        fields(self)
    }
}
