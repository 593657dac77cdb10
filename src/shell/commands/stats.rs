//! `stats`.

use jiff::civil::Date;
use serde::Serialize;

use crate::game::SoloStats;
use crate::games::{self, GAMES};
use crate::record::{Level, Stats};
use crate::text::{Lang, Role, Text, padded, say};

#[derive(Default, Serialize)]
pub(crate) struct Report {
    stats: Vec<Row>,
    /// The wins in one try, in two tries and so on, then the losses.
    tries: Vec<u32>,
    daily: Option<Daily>,
}

#[derive(Serialize)]
struct Row {
    game: &'static str,
    against: &'static str,
    played: u32,
    won: u32,
    drawn: u32,
    streak: u32,
    best_streak: u32,
}

#[derive(Serialize)]
struct Daily {
    played: usize,
    streak: usize,
    best_streak: usize,
}

/// `today` is asked for only if a round of the day has been played.
pub(crate) fn show(stats: &Stats, today: impl FnOnce() -> Option<Date>, out: &mut Text) -> Report {
    let mut report = Report { stats: rows(stats), ..Report::default() };
    table(&report.stats, out);
    if stats.skipped > 0 {
        let count = stats.skipped;
        let s = out.lang().plural(count);
        say!(
            out,
            "{count} ligne{s} illisible{s} dans les statistiques.",
            "{count} unreadable line{s} in the statistics."
        );
    }
    let solo = GAMES.iter().find_map(|entry| Some((entry.info.name(), entry.info.solo_stats.as_ref()?)));
    if let Some((game, solo)) = solo {
        report.tries = chart(stats, game, solo, out);
        report.daily = day_streaks(stats, solo, today, out);
    }
    report
}

fn rows(stats: &Stats) -> Vec<Row> {
    let mut rows = Vec::new();
    for game in games::names() {
        for against in ["solo", "people"].into_iter().chain(Level::ALL.map(|level| level.names()[0])) {
            rows.extend(stats.tally(game, against).map(|tally| Row {
                game,
                against,
                played: tally.played,
                won: tally.won,
                drawn: tally.drawn,
                streak: tally.streak,
                best_streak: tally.best_streak,
            }));
        }
    }
    rows
}

fn opposition(against: &str, lang: Lang) -> String {
    match against {
        "solo" => "—".to_owned(),
        "people" => lang.pick("une personne", "a person").to_owned(),
        level => format!("@{level}"),
    }
}

fn table(rows: &[Row], out: &mut Text) {
    if rows.is_empty() {
        return say!(out, "Aucune partie terminée pour l'instant.", "No finished game yet.");
    }
    let lang = out.lang();
    let line = |game: &str, against: &str, figures: [String; 5]| {
        padded(game, 9) + &padded(against, 13) + &figures.map(|figure| format!("{figure:>9}")).concat()
    };
    let [game, against, figures @ ..] = lang.pick(
        ["Jeu", "Contre", "Jouées", "Gagnées", "Nulles", "Série", "Record"],
        ["Game", "Against", "Played", "Won", "Drawn", "Streak", "Best"],
    );
    out.line(Role::Strong, &line(game, against, figures.map(str::to_owned)));
    for row in rows {
        let figures = [row.played, row.won, row.drawn, row.streak, row.best_streak].map(|n| n.to_string());
        out.line(Role::Plain, &line(row.game, &opposition(row.against, lang), figures));
    }
}

fn chart(stats: &Stats, game: &str, solo: &SoloStats, out: &mut Text) -> Vec<u32> {
    const LONGEST_BAR: u64 = 40;
    let lost = stats.tally(game, "solo").map_or(0, |tally| tally.played - tally.won);
    let wins = (1..=solo.tries).map(|tries| stats.tries.get(&tries).copied().unwrap_or(0));
    let counts: Vec<u32> = wins.chain([lost]).collect();
    if let Some(&most @ 1..) = counts.iter().max() {
        out.say(Role::Strong, solo.chart_title.get(out.lang()));
        let labels = (1..=solo.tries).map(|tries| tries.to_string()).chain(["-".to_owned()]);
        for (label, &count) in labels.zip(&counts) {
            let bar = "█".repeat((u64::from(count) * LONGEST_BAR).div_ceil(most.into()) as usize);
            out.put(&format!("  {label} │")).paint(Role::Blue, &bar).line(Role::Plain, &format!(" {count}"));
        }
    }
    counts
}

fn day_streaks(
    stats: &Stats,
    solo: &SoloStats,
    today: impl FnOnce() -> Option<Date>,
    out: &mut Text,
) -> Option<Daily> {
    let &latest = stats.days.keys().next_back()?;
    let (streak, best_streak) = stats.day_streaks(today().map_or(latest, solo.day_number));
    let played = stats.days.len();
    let title = solo.daily_title.get(out.lang());
    let s = out.lang().plural(played);
    let days = out.lang().plural(streak);
    say!(
        out,
        "{title} : {played} joué{s}, série de {streak} jour{days}, record {best_streak}.",
        "{title}: {played} played, a streak of {streak} day{days}, best {best_streak}."
    );
    Some(Daily { played, streak, best_streak })
}
