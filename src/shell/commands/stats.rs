//! `stats`.

use jiff::civil::Date;
use serde::Serialize;

use crate::game::statistics::{self, Subject, Tallies, Tally};
use crate::game::{SoloStats, is_same_person};
use crate::games::{self, GAMES};
use crate::record::{Level, Name, Stats};
use crate::shell::Sitting;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Lang, Role, Text, clip, joined, padded, phrase, say};

#[derive(Default, Serialize)]
pub(crate) struct Report {
    stats: Vec<Row>,
    /// The wins in one try, in two tries and so on, then the losses.
    tries: Vec<u32>,
    daily: Option<Daily>,
    /// The person whose results these are.
    name: Option<String>,
    /// Everyone who has results.
    people: Vec<String>,
    head_to_head: Vec<Duel>,
}

#[derive(Serialize)]
struct Duel {
    game: String,
    name: String,
    opponent: String,
    played: u32,
    won: u32,
    drawn: u32,
    lost: u32,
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

/// Without `asked`, the results are those of the sitting's name, or else of the first person who gave one.
pub(in crate::shell) fn show(
    sitting: &Sitting,
    stats: &Stats,
    asked: Option<&Name>,
    today: Option<Date>,
    out: &mut Text,
) -> Result<Report> {
    let mut people = statistics::people(stats);
    let owner = sitting.name.as_ref().or(people.first().copied());
    let is_owner = asked.is_none_or(|asked| owner.is_some_and(|owner| is_same_person(owner, asked)));
    let mut name = asked.or(owner);
    match people.iter().position(|known| name.is_some_and(|name| is_same_person(known, name))) {
        Some(place) => {
            people[..=place].rotate_right(1);
            name = Some(people[0]);
        }
        None if is_owner => {}
        None => return Err(unknown_person(name, &people)),
    }
    let tallies = Tallies::of(Subject { name, is_owner }, stats);
    let mut report = Report {
        stats: rows(&tallies),
        name: name.map(Name::to_string),
        people: people.iter().map(ToString::to_string).collect(),
        head_to_head: duels(stats, &people),
        ..Report::default()
    };
    report.head_to_head.retain(|duel| asked.is_none() || Some(&duel.name) == report.name.as_ref());
    if let Some(name) = name {
        say!(out, Strong: "Statistiques — {name}", "Statistics — {name}");
    }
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
        report.tries = chart(&tallies, game, solo, out);
        report.daily = day_streaks(&tallies, solo, today, out);
    }
    tell_duels(&report.head_to_head, out);
    let others = joined(people.iter().filter(|&&other| Some(other) != name), ", ");
    if asked.is_none() && !others.is_empty() {
        say!(out, "« stats NOM » donne celles de : {others}.", "“stats NAME” gives those of: {others}.");
    }
    Ok(report)
}

fn unknown_person(name: Option<&Name>, people: &[&Name]) -> Refusal {
    let name = name.map_or("", Name::as_str);
    let refusal =
        refuse!(unknown_person, "« {name} » n'a terminé aucune partie.", "“{name}” has finished no game.");
    match &*clip(&joined(people, ", "), 200) {
        "" => refusal,
        all => refusal.advise(phrase!("Au choix : {all}.", "Choose from: {all}.")),
    }
}

fn duels(stats: &Stats, people: &[&Name]) -> Vec<Duel> {
    let mut duels = Vec::new();
    for ((one, other, game), tally) in statistics::head_to_head(stats, people) {
        duels.extend(games::named(game).map(|entry| Duel {
            game: entry.info.name().to_owned(),
            name: people[one].to_string(),
            opponent: people[other].to_string(),
            played: tally.played,
            won: tally.won,
            drawn: tally.drawn,
            lost: tally.lost(),
        }));
    }
    duels
}

fn tell_duels(duels: &[Duel], out: &mut Text) {
    if !duels.is_empty() {
        say!(out, Strong: "Face-à-face", "Head-to-head");
    }
    for Duel { game, name, opponent, won, drawn, lost, .. } in duels {
        let s = out.lang().plural(*drawn);
        say!(
            out,
            "{game} : {name} {won} – {lost} {opponent}, {drawn} nulle{s}.",
            "{game}: {name} {won} – {lost} {opponent}, {drawn} draw{s}."
        );
    }
}

fn rows(tallies: &Tallies) -> Vec<Row> {
    let mut rows = Vec::new();
    for game in games::names() {
        for against in
            ["solo", "people", "program"].into_iter().chain(Level::ALL.map(|level| level.names()[0]))
        {
            rows.extend(tallies.by_opponent.get(&(game, against)).map(|tally| Row {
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
        "program" => lang.pick("un programme", "a program").to_owned(),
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

fn chart(tallies: &Tallies, game: &str, solo: &SoloStats, out: &mut Text) -> Vec<u32> {
    const LONGEST_BAR: u64 = 40;
    let lost = tallies.by_opponent.get(&(game, "solo")).map_or(0, Tally::lost);
    let wins = (1..=solo.tries).map(|tries| tallies.tries.get(&tries).copied().unwrap_or(0));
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

fn day_streaks(tallies: &Tallies, solo: &SoloStats, today: Option<Date>, out: &mut Text) -> Option<Daily> {
    let &latest = tallies.days.keys().next_back()?;
    let (streak, best_streak) = tallies.day_streaks(today.map_or(latest, solo.day_number));
    let played = tallies.days.len();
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
