//! Counting finished rounds, and `stats`.

use std::io::{self, Read};

use serde_json::{Value, json};

use super::Run;
use super::daily::today;
use super::keeper::{Keeper, Trouble};
use crate::game::fields;
use crate::games;
use crate::games::sutom;
use crate::record::{Damage, Level, Outcome, Stats, save};
use crate::syntax::{Refusal, read_text, unreadable};
use crate::text::{Lang, Role, padded, phrase, say};

const KEY: &str = "stats";

impl Keeper {
    pub fn count(&mut self, outcome: &Outcome) {
        if !self.is_personal {
            return self.stats.add(outcome);
        }
        let first_line = match self.check_log() {
            Ok(()) => String::new(),
            Err(Damage::Newer(_)) => return,
            Err(_) => Stats::first_line(),
        };
        // The line end comes first, so that a line cut short by a kill cannot swallow this one.
        if let Err(error) = self.store.append(KEY, format!("{first_line}\n{outcome}").as_bytes()) {
            self.troubles.push(Trouble::Unwritable(error));
        }
    }

    /// Whether there is a log to add to. A damaged one is set aside.
    fn check_log(&mut self) -> Result<(), Damage> {
        let start = self.store.open(KEY).map_err(|_| Damage::Empty)?;
        let start = read_text(Box::new(start.take(64)), usize::MAX).map_err(|_| Damage::Foreign);
        let checked = start.and_then(|text| Stats::check(text.lines().next().unwrap_or_default()));
        if let Err(damage @ (Damage::Foreign | Damage::Cut | Damage::Line(_))) = checked {
            self.discard(KEY, &damage.into());
        }
        checked
    }

    fn read_stats(&mut self) -> Result<Stats, Refusal> {
        if !self.is_personal {
            return Ok(self.stats.clone());
        }
        if let Err(newer @ Damage::Newer(_)) = self.check_log() {
            return Err(
                Refusal::from(newer).within(phrase!("statistiques illisibles", "unreadable statistics"))
            );
        }
        match self.store.open(KEY).and_then(|file| read_text(file, save::LIMIT)) {
            Ok(log) => Ok(Stats::read(&log)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(Stats::default())
            }
            Err(error) => Err(unreadable(KEY, &error)),
        }
    }
}

fn opposition(against: &str, lang: Lang) -> String {
    match against {
        "solo" => "—".to_owned(),
        "people" => lang.pick("une personne", "a person").to_owned(),
        level => format!("@{level}"),
    }
}

impl Run<'_> {
    pub(super) fn stats(&mut self) -> Result<(), Refusal> {
        let (stats, lang) = (self.shell.keeper.read_stats()?, self.out.lang());
        if self.shell.keeper.is_personal {
            self.will_not_repeat();
        }
        let oppositions = || ["solo", "people"].into_iter().chain(Level::ALL.map(|level| level.names()[0]));
        let pairs =
            games::names().into_iter().flat_map(|game| oppositions().map(move |against| (game, against)));
        let rows: Vec<_> =
            pairs.filter_map(|(game, against)| Some((game, against, stats.tally(game, against)?))).collect();
        let row = |game: &str, against: &str, figures: [String; 5]| {
            padded(game, 9) + &padded(against, 13) + &figures.map(|figure| format!("{figure:>9}")).concat()
        };
        if rows.is_empty() {
            say!(self.out, "Aucune partie terminée pour l'instant.", "No finished game yet.");
        } else {
            let [game, against, figures @ ..] = lang.pick(
                ["Jeu", "Contre", "Jouées", "Gagnées", "Nulles", "Série", "Record"],
                ["Game", "Against", "Played", "Won", "Drawn", "Streak", "Best"],
            );
            self.out.line(Role::Strong, &row(game, against, figures.map(str::to_owned)));
        }
        let mut result = Vec::new();
        for (game, against, it) in rows {
            let figures @ [played, won, drawn, streak, best] =
                [it.played, it.won, it.drawn, it.streak, it.best_streak];
            self.out
                .line(Role::Plain, &row(game, &opposition(against, lang), figures.map(|n| n.to_string())));
            result.push(json!({
                "game": game, "against": against, "played": played, "won": won, "drawn": drawn,
                "streak": streak, "best_streak": best,
            }));
        }
        if stats.skipped > 0 {
            let (count, s) = (stats.skipped, lang.plural(stats.skipped));
            say!(
                self.out,
                "{count} ligne{s} illisible{s} dans les statistiques.",
                "{count} unreadable line{s} in the statistics."
            );
        }
        let (tries, daily) = (self.chart(&stats), self.day_streaks(&stats));
        self.set_result(fields([("stats", result.into()), ("tries", json!(tries)), ("daily", daily)]));
        Ok(())
    }

    /// SUTOM's wins by their tries, then its losses.
    fn chart(&mut self, stats: &Stats) -> Vec<u32> {
        const LONGEST_BAR: u64 = 40;
        let lost = stats.tally("sutom", "solo").map_or(0, |it| it.played - it.won);
        let counts = Vec::from_iter(
            (1..=sutom::TRIES as u8).map(|tries| stats.tries.get(&tries).copied().unwrap_or(0)).chain([lost]),
        );
        if let Some(&most @ 1..) = counts.iter().max() {
            say!(self.out, Strong: "SUTOM, selon le nombre d'essais", "SUTOM, by number of tries");
            for (label, &count) in ["1", "2", "3", "4", "5", "6", "-"].into_iter().zip(&counts) {
                let bar = "█".repeat((u64::from(count) * LONGEST_BAR).div_ceil(most.into()) as usize);
                self.out
                    .put(&format!("  {label} │"))
                    .paint(Role::Blue, &bar)
                    .line(Role::Plain, &format!(" {count}"));
            }
        }
        counts
    }

    fn day_streaks(&mut self, stats: &Stats) -> Value {
        let Some(&latest) = stats.days.keys().next_back() else { return Value::Null };
        let today = self.shell.sitting.date.or_else(|| today(self.host)).map_or(latest, sutom::daily::number);
        let (played, (streak, best)) = (stats.days.len(), stats.day_streaks(today));
        let (s, days) = (self.out.lang().plural(played), self.out.lang().plural(streak));
        say!(
            self.out,
            "Mot du jour : {played} joué{s}, série de {streak} jour{days}, record {best}.",
            "Word of the day: {played} played, a streak of {streak} day{days}, best {best}."
        );
        json!({"played": played, "streak": streak, "best_streak": best})
    }
}
