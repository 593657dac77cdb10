//! `hint`, `words` and `solve`.

use serde::Serialize;

use super::analysis;
use super::knowledge::{Candidates, Knowledge, Pool};
use super::solver::Plan;
use crate::game::json::{Fields, fields, spelled};
use crate::game::{Bots, Coach, Measure, Ranked, Ranking, Scene, Thinker, Thinking, WHOLE, rounded};
use crate::games::sutom::rules::withdrawn::is_unfit;
use crate::games::sutom::{Grid, Guess, Sutom, Word};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Role, Text, joined, say};

pub(crate) struct SutomCoach;

impl Coach<Sutom> for SutomCoach {
    fn hint(&self, &knowledge: &Knowledge, thinking: &mut Thinking, out: &mut Text) -> Option<Guess> {
        hint(knowledge, thinking, out).map(Guess::from)
    }

    fn rank(&self, &knowledge: &Knowledge, count: usize, thinking: &mut Thinking, lang: Lang) -> Ranking {
        let candidates = knowledge.candidates();
        let ranked = |(guess, tries): (Word, f64)| Ranked {
            r#move: guess.to_string(),
            value: rounded(tries),
            reason: match candidates.words.binary_search(&guess) {
                Ok(_) => lang.pick("peut être le secret", "may be the secret"),
                Err(_) => lang.pick("sert seulement à départager", "only serves to tell words apart"),
            },
        };
        let moves = knowledge.rank(&candidates, count, thinking).into_iter().map(ranked).collect();
        Ranking { measure: Measure::Tries, moves }
    }

    fn words(&self, knowledge: &Knowledge, out: &mut Text) -> Result<Fields, Refusal> {
        Ok(fields(words(knowledge.grid, out)))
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
        scene: &Scene,
        thinker: &Thinker,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        analysis::analyse(start, guesses, scene, thinker, out).map(fields).ok_or_else(no_word_fits)
    }
}

fn no_word_fits() -> Refusal {
    refuse!(no_answer, "aucun mot du dictionnaire ne convient.", "no word in the dictionary fits.")
}

pub(super) fn tell_pool(pool: Pool, out: &mut Text) {
    match pool {
        Pool::Common => {}
        Pool::Rare => say!(
            out,
            "Le secret n'est pas un mot courant : tous les mots acceptés sont pris en compte.",
            "The secret is not a common word: all accepted words are considered."
        ),
        Pool::Unknown => say!(
            out,
            "Cette grille vient d'ailleurs : tous les mots acceptés sont pris en compte.",
            "This grid comes from elsewhere: all accepted words are considered."
        ),
    }
}

fn tell_count(knowledge: Knowledge, Candidates { words, common, is_widened }: &Candidates, out: &mut Text) {
    let count = words.len();
    let s = out.lang().plural(count);
    let verb = if count == 1 { "remains" } else { "remain" };
    if *is_widened && knowledge.pool == Pool::Unknown {
        let common = common.len();
        let many = out.lang().plural(common);
        return say!(
            out,
            "Il reste {count} mot{s} possible{s}, dont {common} courant{many}.",
            "{count} possible word{s} {verb}, {common} of them common."
        );
    }
    tell_pool(if *is_widened { Pool::Rare } else { Pool::Common }, out);
    say!(out, "Il reste {count} mot{s} possible{s}.", "{count} possible word{s} {verb}.");
}

pub(super) fn decimal(number: f64, lang: Lang) -> String {
    format!("{number:.2}").replace('.', lang.pick(",", "."))
}

fn hint(knowledge: Knowledge, thinking: &Thinking, out: &mut Text) -> Option<Word> {
    let candidates = knowledge.candidates();
    let guess = knowledge.best_guess(&candidates, thinking)?;
    tell_count(knowledge, &candidates, out);
    let grid = knowledge.grid;
    let reason = match candidates.words.binary_search(&guess) {
        _ if candidates.words.len() == 1 && grid.fitting(grid.dictionary().accepted()).len() > 1 => {
            out.lang().pick("est le seul mot courant qui convienne", "is the only common word that fits")
        }
        _ if candidates.words.len() == 1 => {
            out.lang().pick("est le seul qui convienne", "is the only one that fits")
        }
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
struct Words {
    words: Vec<String>,
    /// How many of the first ones are common.
    common: usize,
}

fn words(grid: &Grid, out: &mut Text) -> Words {
    const LISTED: usize = 60;
    let common = grid.fitting(grid.dictionary().secrets());
    let mut rare = grid.fitting(grid.dictionary().accepted());
    rare.retain(|word| common.binary_search(word).is_err());
    rare.sort_by_cached_key(is_unfit);
    if common.is_empty() && rare.is_empty() {
        say!(out, "Aucun mot du dictionnaire ne convient.", "No word in the dictionary fits.");
    }
    let lang = out.lang();
    let titles =
        lang.pick(["Mots courants possibles", "Mots plus rares"], ["Common words that fit", "Rarer words"]);
    for (title, words) in titles.into_iter().zip([&common, &rare]).filter(|(_, words)| !words.is_empty()) {
        let count = words.len();
        say!(out, Strong: "{title} ({count}) :", "{title} ({count}):");
        let end = if count > LISTED { "…" } else { "" };
        out.say(Role::Plain, format_args!("{}{end}", joined(words.iter().take(LISTED), " ")));
    }
    Words { words: spelled(common.iter().chain(&rare)), common: common.len() }
}

#[derive(Serialize)]
struct Solution {
    r#move: String,
    candidates: usize,
    total: u64,
    exact: bool,
    missed: u64,
    widened: bool,
    common: usize,
}

fn solve(knowledge: Knowledge, thinking: &Thinking, out: &mut Text) -> Option<Solution> {
    let candidates = knowledge.candidates();
    let Plan { guess, total, missed, is_exact } = knowledge.plan(&candidates.words, None, thinking, WHOLE)?;
    let count = candidates.words.len();
    let mean = decimal(total as f64 / count as f64, out.lang());
    let s = out.lang().plural(total / count as u64);
    tell_count(knowledge, &candidates, out);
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
        widened: candidates.is_widened,
        common: candidates.common.len(),
    })
}
