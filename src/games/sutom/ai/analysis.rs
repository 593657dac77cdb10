//! `analyse`: compares each guess with the best one available, and measures the player's luck.

use serde::Serialize;

use super::coach::{decimal, pool_note};
use super::knowledge::{Knowledge, Pool};
use super::solver::Plan;
use crate::game::json::{Fields, fields};
use crate::game::{
    Advice, Analysis, Asker, Bots, Grade, Measure, Rules, Scene, Seat, Story, Thinker, TurningPoint, WHOLE,
    Why, rounded,
};
use crate::games::sutom::{Grid, Guess, Sutom, TRIES, Word};
use crate::text::{Lang, Role, Text, phrase, say, tr};

/// The share of the thinking time for each search.
const SHARE: u32 = WHOLE / 4;
/// The tries lost that make an inaccuracy, a mistake and a blunder.
const GRADES: [f64; 3] = [0.15, 0.3, 0.6];

#[derive(Serialize)]
struct Findings {
    #[serde(skip)]
    pool: Pool,
    guesses: Vec<GuessReport>,
    /// The tries that the player's choices cost.
    lost: f64,
    luck: f64,
}

/// The analysis of one guess. Expected tries count this guess and the later ones.
#[derive(Serialize)]
struct GuessReport {
    r#move: String,
    /// How many words could be the secret before the guess.
    before: usize,
    after: usize,
    expected: f64,
    best: String,
    best_expected: f64,
    /// The tries that the marks saved, compared with what could be expected of the guess.
    luck: f64,
    exact: bool,
}

/// The words that could be the secret in a position, and the best plan to find it.
struct Survey {
    secrets: Vec<Word>,
    best: Option<Plan>,
}

impl Survey {
    /// The mean tries of a plan. A word that is never found counts as one try more than the limit.
    fn mean(&self, plan: Plan) -> f64 {
        (plan.total + plan.missed) as f64 / self.secrets.len() as f64
    }
}

fn reports(mut round: Sutom, guesses: &[Guess], pool: Pool, thinker: &Thinker) -> Option<Vec<GuessReport>> {
    let thinking = &thinker.at(0, Seat::FIRST);
    let survey = |grid: &Grid| {
        let knowledge = Knowledge { grid, pool };
        let mut secrets = knowledge.candidates().words;
        // The player may have found a secret that the coach would never offer.
        let typed = guesses.iter().map(|guess| guess.word);
        secrets.extend(typed.filter(|word| grid.allows(word) && !grid.dictionary().may_offer(word)));
        secrets.sort_unstable();
        secrets.dedup();
        Survey { best: knowledge.plan(&secrets, None, thinking, SHARE), secrets }
    };
    let mut before = survey(round.grid());
    let mut reports = Vec::new();
    for &guess in guesses {
        thinker.show_progress((WHOLE as usize * reports.len() / guesses.len()) as u32);
        let best = before.best?;
        let knowledge = Knowledge { grid: round.grid(), pool };
        let played = knowledge.plan(&before.secrets, Some(guess.word), thinking, SHARE)?;
        let is_hinted = || {
            let view = round.view(Seat::FIRST);
            view.best_guess(&view.candidates(), thinking) == Some(guess.word)
        };
        // `hint` knows less of the secret's list than the analysis does, and is not to be faulted for that.
        let is_as_good = (played.missed, played.total) <= (best.missed, best.total) || is_hinted();
        round.play(guess).ok()?;
        let after = survey(round.grid());
        let to_come =
            if round.grid().is_won() { 0.0 } else { after.best.map_or(1.0, |plan| after.mean(plan)) };
        let expected = before.mean(played);
        reports.push(GuessReport {
            r#move: guess.word.to_string(),
            before: before.secrets.len(),
            after: after.secrets.len(),
            expected,
            best: if is_as_good { guess.word } else { best.guess }.to_string(),
            best_expected: if is_as_good { expected } else { before.mean(best).min(expected) },
            luck: expected - 1.0 - to_come,
            exact: best.is_exact && played.is_exact,
        });
        before = after;
    }
    Some(reports)
}

pub(super) fn why(start: &Sutom, guesses: &[Guess], asker: Asker, thinker: &Thinker) -> Option<Why> {
    let (findings, mut story) = examine(start, guesses, asker, thinker)?;
    let GuessReport { before, after, .. } = findings.guesses.last()?;
    let effect = phrase!(
        "ramène les mots possibles de {before} à {after}",
        "brings the possible words from {before} to {after}"
    );
    let fault = story.turning_points.pop().filter(|point| point.step == guesses.len());
    Some(Why { measure: Measure::Tries, effect, fault })
}

pub(super) fn analyse(start: &Sutom, guesses: &[Guess], asker: Asker, thinker: &Thinker) -> Option<Analysis> {
    examine(start, guesses, asker, thinker)
        .map(|(findings, story)| Analysis { findings: Box::new(findings), story })
}

fn examine(start: &Sutom, guesses: &[Guess], asker: Asker, thinker: &Thinker) -> Option<(Findings, Story)> {
    let mut end = start.clone();
    for &guess in guesses {
        end.play(guess).ok()?;
    }
    let pool = match end.view(Seat::FIRST) {
        view if !view.candidates().is_widened => Pool::Common,
        Knowledge { pool: Pool::Unknown, .. } => Pool::Unknown,
        _ => Pool::Rare,
    };
    let guesses = reports(start.clone(), guesses, pool, thinker)?;
    let lost = guesses.iter().map(|it| it.expected - it.best_expected).sum();
    let luck = guesses.iter().map(|it| it.luck).sum();
    let story = story(&guesses, asker.may_see_all && start.start.secret.is_some());
    Some((Findings { pool, guesses, lost, luck }, story))
}

impl Advice for Findings {
    fn report(&self, _: &Scene, out: &mut Text) -> Fields {
        out.say_all(&pool_note(self.pool));
        table(&self.guesses, out);
        let [par, choices] =
            [self.guesses[0].best_expected, self.lost].map(|tries| decimal(tries, out.lang()));
        let chance = signed(self.luck, out.lang());
        say!(
            out,
            "En essais : {par} attendus en jouant au mieux, {choices} perdus par vos choix. Chance, en essais épargnés : {chance}.",
            "In tries: {par} expected with best play, {choices} lost by your choices. Luck, in tries saved: {chance}."
        );
        if out.viewport().is_some() {
            say!(
                out,
                Muted: "Attendus : les essais qu'il faut en moyenne à partir de votre mot. Au mieux : à partir du meilleur.",
                "Expected: the tries that it takes on average from your word on. At best: from the best word on."
            );
        }
        if self.guesses.iter().any(|it| !it.exact) {
            say!(
                out,
                "La recherche a été écourtée : ces chiffres sont approchés.",
                "The search was cut short: these figures are estimates."
            );
        }
        fields(self)
    }
}

/// Without the secret, a study cannot mark the better word, and only goes back to before the guess.
fn story(guesses: &[GuessReport], knows_secret: bool) -> Story {
    let after_each = (0..).zip(guesses).map(|(made, it)| f64::from(made) + it.expected - it.luck);
    let turning_point = |(made, it): (usize, &GuessReport)| {
        let GuessReport { best, before: count, .. } = it;
        let number = made + 1;
        Some(TurningPoint {
            ply: made,
            step: number,
            place: phrase!("Essai {number}", "Guess {number}"),
            seat: Seat::FIRST,
            played: it.r#move.clone(),
            better: best.clone(),
            grade: Grade::of(it.expected - it.best_expected, GRADES)?,
            loss: it.expected - it.best_expected,
            lengths: None,
            punishment: Vec::new(),
            before: rounded(made as f64 + it.best_expected),
            after: rounded(made as f64 + it.expected),
            explanation: match count {
                1 => phrase!("Il ne restait que {best}.", "Only {best} was left."),
                _ => phrase!(
                    "{best} départageait mieux les {count} mots restants.",
                    "{best} told the {count} remaining words apart better."
                ),
            },
            cost: None,
            effect: None,
            verb: knows_secret.then_some("guess "),
        })
    };
    Story {
        measure: Measure::Tries,
        title: |scene| {
            tr!(
                scene.lang(),
                "Les essais à prévoir en tout, après chaque mot",
                "The tries to expect in all, after each word"
            )
        },
        curve: guesses.iter().take(1).map(|it| it.best_expected).chain(after_each).map(rounded).collect(),
        first_step: 0,
        scale: [1.0, TRIES as f64 + 1.0],
        turning_points: guesses.iter().enumerate().filter_map(turning_point).collect(),
    }
}

fn signed(number: f64, lang: Lang) -> String {
    format!("{}{}", if number <= -0.005 { '-' } else { '+' }, decimal(number.abs(), lang))
}

fn table(reports: &[GuessReport], out: &mut Text) {
    let lang = out.lang();
    let heads = lang.pick(
        ["Essai", "Mots restants", "Attendus", "Meilleur", "Au mieux", "Chance"],
        ["Guess", "Words left", "Expected", "Best", "At best", "Luck"],
    );
    let row = |it: &GuessReport| {
        let words = format!("{} → {}", it.before, it.after);
        let [expected, best_expected] = [it.expected, it.best_expected].map(|tries| decimal(tries, lang));
        (
            Role::Plain,
            vec![it.r#move.clone(), words, expected, it.best.clone(), best_expected, signed(it.luck, lang)],
        )
    };
    out.columns(&[11, 15, 10, 11, 10], 1, &heads, reports.iter().map(row));
}
