//! `hint`, `solve` and `analyse`.

use serde_json::{Value, json};

use super::solver::{PACE, Plan, plan};
use crate::game::{Game, State, Thinking, WHOLE, fields};
use crate::games::sutom::{Grid, Guess, Sutom, Word};
use crate::text::{Lang, Role, Text, padded, say};

/// All that the coach and the computers know.
#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a> {
    pub grid: &'a Grid,
    /// The secret is known not to be in the list of secrets.
    pub is_rare: bool,
}

impl Outlook<'_> {
    /// The words that could be the secret, and whether they had to be sought among all accepted words.
    pub fn candidates(self) -> (Vec<Word>, bool) {
        let (grid, dictionary) = (self.grid, self.grid.dictionary());
        let usual =
            Some(grid.fitting(dictionary.secrets())).filter(|words| !self.is_rare && !words.is_empty());
        usual.map_or_else(|| (grid.fitting(dictionary.accepted()), true), |words| (words, false))
    }

    fn plan(self, secrets: &[Word], first: Option<Word>, thinking: &Thinking, share: u32) -> Option<Plan> {
        let guesses = Vec::from_iter(self.grid.words(self.grid.dictionary().accepted()));
        plan(secrets, &guesses, self.grid.tries_left(), first, thinking.budget(share, PACE), &mut 0)
    }

    pub fn best_guess(self, thinking: &Thinking) -> Option<Word> {
        self.plan(&self.candidates().0, None, thinking, WHOLE).map(|plan| plan.guess)
    }
}

fn tell_widening(is_widened: bool, out: &mut Text) {
    if is_widened {
        say!(
            out,
            "Le secret n'est pas un mot courant : tous les mots acceptés sont pris en compte.",
            "The secret is not a common word: all accepted words are considered."
        );
    }
}

fn tell_count(count: usize, out: &mut Text) {
    let (s, verb) = (out.lang().plural(count), if count == 1 { "remains" } else { "remain" });
    say!(out, "Il reste {count} mot{s} possible{s}.", "{count} possible word{s} {verb}.");
}

fn decimal(number: f64, lang: Lang) -> String {
    format!("{number:.2}").replace('.', lang.pick(",", "."))
}

pub(crate) fn hint(outlook: Outlook, thinking: &Thinking, out: &mut Text) -> Option<Word> {
    let (secrets, is_widened) = outlook.candidates();
    let guess = outlook.plan(&secrets, None, thinking, WHOLE)?.guess;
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

pub(crate) fn solve(outlook: Outlook, thinking: &Thinking, out: &mut Text) -> Option<State> {
    let (secrets, is_widened) = outlook.candidates();
    let (Plan { guess, total, missed, is_exact }, count) =
        (outlook.plan(&secrets, None, thinking, WHOLE)?, secrets.len());
    let (mean, s) =
        (decimal(total as f64 / count as f64, out.lang()), out.lang().plural(total / count as u64));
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
    Some(fields([
        ("move", json!(guess.to_string())),
        ("candidates", json!(count)),
        ("total", json!(total)),
        ("exact", json!(is_exact)),
        ("missed", json!(missed)),
        ("widened", json!(is_widened)),
    ]))
}

/// One guess, against the best there was. The tries are those expected from this guess on.
struct Verdict {
    guess: Word,
    before: usize,
    after: usize,
    tries: f64,
    best: Word,
    best_tries: f64,
    /// The tries that the marks saved, beside what could be expected of the guess.
    luck: f64,
    is_exact: bool,
}

impl Verdict {
    fn json(&self) -> Value {
        let Self { before, after, tries, best_tries, luck, is_exact, .. } = self;
        json!({
            "move": self.guess.to_string(), "before": before, "after": after, "expected": tries,
            "best": self.best.to_string(), "best_expected": best_tries, "luck": luck, "exact": is_exact,
        })
    }
}

fn verdicts(mut round: Sutom, guesses: &[Guess], is_rare: bool, thinking: &Thinking) -> Option<Vec<Verdict>> {
    const SHARE: u32 = WHOLE / 4;
    // A word that is never found counts as one try more than there were.
    let mean = |plan: Plan, count: usize| (plan.total + plan.missed) as f64 / count as f64;
    let survey = |grid: &Grid| {
        let (outlook, secrets) = (Outlook { grid, is_rare }, Outlook { grid, is_rare }.candidates().0);
        let best = outlook.plan(&secrets, None, thinking, SHARE);
        (secrets, best)
    };
    let (mut now, mut verdicts) = (survey(&round.grid), Vec::new());
    for &guess in guesses {
        let (secrets, best) = (now.0, now.1?);
        let played =
            Outlook { grid: &round.grid, is_rare }.plan(&secrets, Some(guess.word), thinking, SHARE)?;
        let best = if (played.missed, played.total) <= (best.missed, best.total) {
            Plan { guess: guess.word, ..best }
        } else {
            best
        };
        round.play(guess).ok()?;
        now = survey(&round.grid);
        let to_come =
            if round.grid.is_won() { 0.0 } else { now.1.map_or(1.0, |plan| mean(plan, now.0.len())) };
        let (before, tries) = (secrets.len(), mean(played, secrets.len()));
        verdicts.push(Verdict {
            guess: guess.word,
            before,
            after: now.0.len(),
            tries,
            best: best.guess,
            best_tries: mean(best, before).min(tries),
            luck: tries - 1.0 - to_come,
            is_exact: best.is_exact && played.is_exact,
        });
    }
    Some(verdicts)
}

pub(crate) fn analyse(
    start: &Sutom,
    guesses: &[Guess],
    thinking: &Thinking,
    out: &mut Text,
) -> Option<State> {
    let (mut end, lang) = (start.clone(), out.lang());
    guesses.iter().try_for_each(|&guess| end.play(guess).ok())?;
    let is_rare = end.view(0).candidates().1;
    let verdicts = verdicts(start.clone(), guesses, is_rare, thinking)?;
    let signed =
        |number: f64| format!("{}{}", if number <= -0.005 { '-' } else { '+' }, decimal(number.abs(), lang));
    let row = |cells: [&str; 6]| {
        cells
            .into_iter()
            .zip([11, 15, 10, 11, 10, 0])
            .map(|(cell, width)| padded(cell, width))
            .collect::<String>()
    };
    tell_widening(is_rare, out);
    out.line(
        Role::Strong,
        &row(lang.pick(
            ["Essai", "Mots restants", "Attendus", "Meilleur", "Attendus", "Chance"],
            ["Guess", "Words left", "Expected", "Best", "Expected", "Luck"],
        )),
    );
    for it in &verdicts {
        let (words, tries, best) =
            (format!("{} → {}", it.before, it.after), decimal(it.tries, lang), decimal(it.best_tries, lang));
        out.line(
            Role::Plain,
            &row([&it.guess.to_string(), &words, &tries, &it.best.to_string(), &best, &signed(it.luck)]),
        );
    }
    let (lost, luck): (f64, f64) =
        (verdicts.iter().map(|it| it.tries - it.best_tries).sum(), verdicts.iter().map(|it| it.luck).sum());
    let (par, choices, chance) = (decimal(verdicts.first()?.best_tries, lang), signed(lost), signed(-luck));
    say!(
        out,
        "En essais : {par} attendus en jouant au mieux, {choices} par vos choix, {chance} par le hasard.",
        "In tries: {par} expected with best play, {choices} from your choices, {chance} from chance."
    );
    if verdicts.iter().any(|it| !it.is_exact) {
        say!(
            out,
            "La recherche a été écourtée : ces chiffres sont approchés.",
            "The search was cut short: these figures are estimates."
        );
    }
    Some(fields([
        ("guesses", verdicts.iter().map(Verdict::json).collect()),
        ("lost", json!(lost)),
        ("luck", json!(luck)),
    ]))
}
