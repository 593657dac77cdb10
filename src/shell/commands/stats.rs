//! `stats`.

use jiff::civil::Date;
use serde::Serialize;

use super::ratings;
use crate::game::statistics::{People, Person, Tallies, Tally};
use crate::game::{SoloStats, is_same_person};
use crate::games::{self, GAMES};
use crate::record::{Level, Name, Stats};
use crate::shell::Sitting;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Role, Text, clip, joined, padded, phrase, say};

#[derive(Default, Serialize)]
pub(crate) struct Report {
    stats: Vec<Row>,
    /// The wins in one try, in two tries and so on, then the losses.
    tries: Vec<u32>,
    daily: Option<Daily>,
    /// The person whose results these are.
    name: Option<String>,
    /// They are those of the data folder's owner.
    is_own: bool,
    /// Everyone who has results and a name.
    people: Vec<String>,
    head_to_head: Vec<Duel>,
    ratings: Vec<ratings::Row>,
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
    matches: u32,
    matches_won: u32,
}

#[derive(Serialize)]
struct Daily {
    played: usize,
    streak: usize,
    best_streak: usize,
}

/// Without `asked`, the results are the owner's. If the owner has neither a name nor a result, they are the first guest's.
pub(in crate::shell) fn show(
    sitting: &Sitting,
    stats: &Stats,
    asked: Option<&Name>,
    today: Option<Date>,
    out: &mut Text,
) -> Result<Report> {
    let (people, owner) = (People::of(stats), sitting.name.as_ref());
    let has_played = people.has_owner_played();
    let name_of = |person| match person {
        Person::Owner => owner,
        Person::Guest(place) => Some(people.guests[place]),
    };
    let mut names =
        Vec::from_iter(owner.filter(|_| has_played).into_iter().chain(people.guests.iter().copied()));
    let person = match asked {
        None if owner.is_none() && !has_played && !names.is_empty() => Person::Guest(0),
        Some(asked) if owner.is_none_or(|owner| !is_same_person(owner, asked)) => {
            people.guest(asked).ok_or_else(|| unknown_person(asked, &names))?
        }
        _ => Person::Owner,
    };
    let name = name_of(person);
    if let Some(place) = names.iter().position(|&known| Some(known) == name) {
        names[..=place].rotate_right(1);
    }
    let duel = |([one, other], game, tally): ([Person; 2], &str, Tally)| {
        Some(Duel {
            game: games::named(game).filter(|_| asked.is_none() || one == person)?.info.name().to_owned(),
            name: name_of(one)?.to_string(),
            opponent: name_of(other)?.to_string(),
            played: tally.played,
            won: tally.won,
            drawn: tally.drawn,
            lost: tally.lost(),
        })
    };
    let tallies = people.tallies(person);
    let mut report = Report {
        stats: rows(&tallies),
        name: name.map(Name::to_string),
        is_own: person == Person::Owner,
        people: names.iter().map(ToString::to_string).collect(),
        head_to_head: people.head_to_head(person).into_iter().filter_map(duel).collect(),
        ratings: ratings::rows(&people, person),
        ..Report::default()
    };
    if let Some(name) = name {
        say!(out, Strong: "Statistiques — {name}", "Statistics — {name}");
    }
    out.in_both_layouts(|out| table(&report.stats, out));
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
        report.tries = out.in_both_layouts(|out| chart(&tallies, game, solo, out));
        report.daily = day_streaks(&tallies, solo, today, out);
    }
    out.in_both_layouts(|out| ratings::tell(&report.ratings, out));
    tell_duels(&report.head_to_head, out);
    let others = clip(&joined(names.iter().filter(|&&other| Some(other) != name), ", "), 400);
    if asked.is_none() && !others.is_empty() {
        say!(out, "« stats NOM » donne celles de : {others}.", "“stats NAME” gives those of: {others}.");
    }
    Ok(report)
}

fn unknown_person(name: &Name, people: &[&Name]) -> Refusal {
    let refusal =
        refuse!(unknown_person, "« {name} » n'a terminé aucune partie.", "“{name}” has finished no game.");
    match &*clip(&joined(people, ", "), 200) {
        "" => refusal,
        all => refusal.advise(phrase!("Au choix : {all}.", "Choose from: {all}.")),
    }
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
            ["solo", "people", "program"].into_iter().chain(Level::all().map(|level| level.names()[0]))
        {
            rows.extend(tallies.get(game, against).map(|tally| Row {
                game,
                against,
                played: tally.played,
                won: tally.won,
                drawn: tally.drawn,
                streak: tally.streak,
                best_streak: tally.best_streak,
                matches: tally.matches,
                matches_won: tally.matches_won,
            }));
        }
    }
    rows
}

fn opposition(against: &str, out: &Text) -> String {
    let lang = out.lang();
    match against {
        "solo" => "—".to_owned(),
        "people" => lang.pick("une personne", "a person").to_owned(),
        "program" => lang.pick("un programme", "a program").to_owned(),
        level => out.command(&format!("@{level}")),
    }
}

fn table(rows: &[Row], out: &mut Text) {
    if rows.is_empty() {
        return say!(out, "Aucune partie terminée pour l'instant.", "No finished game yet.");
    }
    let lang = out.lang();
    let heads = lang.pick(
        ["Jeu", "Contre", "Jouées", "Gagnées", "Nulles", "Série", "Record"],
        ["Game", "Against", "Played", "Won", "Drawn", "Streak", "Best"],
    );
    let mut lines = vec![(Role::Strong, Vec::from(heads.map(str::to_owned)))];
    for row in rows {
        let figures = [row.played, row.won, row.drawn, row.streak, row.best_streak].map(|n| n.to_string());
        lines.push((
            Role::Plain,
            [&[row.game.to_owned(), opposition(row.against, out)][..], &figures].concat(),
        ));
    }
    if let Some(viewport) = out.viewport() {
        let bars = [lang.pick("Bilan", "Results").to_owned()].into_iter().chain(rows.iter().map(shares));
        lines.iter_mut().zip(bars).for_each(|((_, cells), bar)| cells.insert(2, bar));
        out.table(viewport, 2, &lines);
    } else {
        for (role, cells) in lines {
            let figures: String = cells[2..].iter().map(|figure| format!("{figure:>9}")).collect();
            out.line(role, &(padded(&cells[0], 9) + &padded(&cells[1], 13) + &figures));
        }
    }
    for &Row { game, against, matches, matches_won: won, .. } in rows.iter().filter(|row| row.matches > 0) {
        let (against, s) = (opposition(against, out), lang.plural(won));
        say!(
            out,
            "Matchs de {game} contre {against} : {won} gagné{s} sur {matches}.",
            "Matches of {game} against {against}: {won} won of {matches}."
        );
    }
}

/// Draws the share of wins, of draws and of losses, in three shades.
fn shares(row: &Row) -> String {
    const LENGTH: u64 = 10;
    let length =
        |count: u32| ((u64::from(count) * LENGTH * 2 / u64::from(row.played.max(1))).div_ceil(2)) as usize;
    let (won, unbeaten) = (length(row.won), length(row.won + row.drawn));
    ["█".repeat(won), "▒".repeat(unbeaten - won), "·".repeat((LENGTH as usize).saturating_sub(unbeaten))]
        .concat()
}

fn chart(tallies: &Tallies, game: &str, solo: &SoloStats, out: &mut Text) -> Vec<u32> {
    let longest_bar = out.viewport().map_or(40, |viewport| viewport.columns.min(52) as u64 - 12);
    let lost = tallies.get(game, "solo").map_or(0, Tally::lost);
    let wins = (1..=solo.tries).map(|tries| tallies.tries.get(&tries).copied().unwrap_or(0));
    let counts: Vec<u32> = wins.chain([lost]).collect();
    if let Some(&most @ 1..) = counts.iter().max() {
        out.say(Role::Strong, solo.chart_title.get(out.lang()));
        let labels = (1..=solo.tries).map(|tries| tries.to_string()).chain(["-".to_owned()]);
        for (label, &count) in labels.zip(&counts) {
            let bar = "█".repeat((u64::from(count) * longest_bar).div_ceil(most.into()) as usize);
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
