//! The table at the end of a tournament: as text, as JSON and as CSV.

use serde::Serialize;
use serde_json::Value;

use super::plan::Plan;
use super::rating::{Test, elo};
use super::standings::{Incident, Standing, Standings};
use crate::console::screen::Screen;
use crate::game::json::fields;
use crate::game::rounded;
use crate::text::{Lang, WIDTH, joined, padded, tr, width};

/// Fields may be added, and never removed. A figure that is infinite, or that the game does not have, is null.
#[derive(Serialize)]
struct Report<'a> {
    game: &'static str,
    seed: u64,
    interrupted: bool,
    players: Vec<Row<'a>>,
    sprt: Option<Sprt>,
    incidents: Vec<IncidentRow<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    rounds: u64,
    won: u64,
    drawn: u64,
    lost: u64,
    points: f64,
    forfeits: u64,
    score: f64,
    score_low: f64,
    score_high: f64,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    lead: f64,
    lead_error: f64,
    tries: f64,
    tries_error: f64,
    ms_per_move: f64,
    longest_ms: f64,
}

#[derive(Serialize)]
struct Sprt {
    elo0: f64,
    elo1: f64,
    llr: f64,
    bound: f64,
    accepted: Option<&'static str>,
}

#[derive(Serialize)]
struct IncidentRow<'a> {
    round: u64,
    player: &'a str,
    code: &'static str,
    reason: &'a str,
    stderr: &'a str,
}

impl<'a> Row<'a> {
    fn new(name: &'a str, standing: &Standing, plan: &Plan) -> Self {
        let Standing { won, drawn, lost, forfeits, used, scores, figures, .. } = *standing;
        let seats = plan.entry.info.seats.len();
        let only_if = |holds: bool, figure: f64| if holds { rounded(figure) } else { f64::NAN };
        let [low, high] = scores.score_interval();
        let rating = |score| only_if(plan.entrants.len() > 1, elo(score));
        Self {
            name,
            rounds: standing.rounds(),
            won,
            drawn,
            lost,
            points: standing.points(),
            forfeits,
            score: rounded(100.0 * scores.mean()),
            score_low: rounded(100.0 * low),
            score_high: rounded(100.0 * high),
            elo: rating(scores.mean()),
            elo_low: rating(low),
            elo_high: rating(high),
            lead: only_if(seats > 2, figures.mean()),
            lead_error: only_if(seats > 2, figures.error()),
            tries: only_if(seats == 1, figures.mean()),
            tries_error: only_if(seats == 1, figures.error()),
            ms_per_move: rounded(1000.0 * used.total.as_secs_f64() / used.moves as f64),
            longest_ms: rounded(1000.0 * used.longest.as_secs_f64()),
        }
    }

    fn cells(&self, lang: Lang) -> [String; 9] {
        let figure = |value, digits| figure(value, digits, lang);
        // Adding zero turns -0 into 0.
        let [elo, low, high] =
            [self.elo, self.elo_low, self.elo_high].map(|elo| signed(elo.round() + 0.0, 0, lang));
        [
            self.name.to_owned(),
            self.won.to_string(),
            self.drawn.to_string(),
            self.lost.to_string(),
            figure(self.points, 1),
            figure(self.score, 1),
            if self.elo.is_nan() { elo } else { format!("{elo} ({low} {} {high})", lang.pick("à", "to")) },
            self.forfeits.to_string(),
            figure(self.ms_per_move, if self.ms_per_move < 10.0 { 3 } else { 0 }),
        ]
    }
}

fn figure(value: f64, digits: usize, lang: Lang) -> String {
    if value.is_nan() {
        return "–".to_owned();
    }
    format!("{value:.digits$}").replace('.', lang.pick(",", ".")).replace("inf", "∞")
}

fn signed(value: f64, digits: usize, lang: Lang) -> String {
    let sign = if value > 0.0 { "+" } else { "" };
    format!("{sign}{}", figure(value, digits, lang))
}

/// The lines that report a forfeit as soon as it is counted.
pub(super) fn incident(plan: &Plan, Incident { round, entrant, forfeit }: &Incident) -> Vec<String> {
    let (lang, name) = (plan.flags.lang, &plan.entrants[*entrant].name);
    forfeit.report(&tr!(lang, "Partie {round} : {name}", "Round {round}: {name}"), lang)
}

pub(super) fn write(plan: &Plan, standings: &Standings, interrupted: bool, screen: &mut Screen) {
    let lang = plan.flags.lang;
    let rows = plan.entrants.iter().zip(&standings.rows);
    let incidents = standings.incidents.iter().map(|Incident { round, entrant, forfeit }| IncidentRow {
        round: *round,
        player: &plan.entrants[*entrant].name,
        code: forfeit.cause.code(),
        reason: forfeit.cause.cause(lang),
        stderr: &forfeit.stderr,
    });
    let mut report = Report {
        game: plan.entry.info.name(),
        seed: plan.seed,
        interrupted,
        players: rows.map(|(entrant, standing)| Row::new(&entrant.name, standing, plan)).collect(),
        sprt: standings.test().map(|test| Sprt {
            elo0: test.elos[0],
            elo1: test.elos[1],
            llr: rounded(test.llr),
            bound: rounded(Test::bound()),
            accepted: test.verdict().map(|is_higher| if is_higher { "elo1" } else { "elo0" }),
        }),
        incidents: incidents.collect(),
    };
    if plan.flags.json {
        return screen.send(Value::Object(fields(report)));
    }
    report.players.sort_by(|one, other| other.points.total_cmp(&one.points));
    let lines = if plan.options.csv { csv(&report.players) } else { text(&report, plan) };
    screen.send(lines.join("\n"));
}

/// The table as CSV. Names lose their `@`, which a spreadsheet takes for a formula, and so start with a letter.
fn csv(players: &[Row]) -> Vec<String> {
    let cell = |value: &Value| match value {
        Value::String(name) => name.trim_start_matches('@').to_owned(),
        Value::Null => String::new(),
        number => number.to_string(),
    };
    // Excel reads UTF-8 only after a byte order mark.
    let mark = if players.iter().all(|row| row.name.is_ascii()) { "" } else { "\u{feff}" };
    let titles = format!("{mark}{}", joined(fields(&players[0]).keys(), ","));
    let rows = players.iter().map(|row| joined(fields(row).values().map(cell), ","));
    [titles].into_iter().chain(rows).collect()
}

fn text(report: &Report, plan: &Plan) -> Vec<String> {
    let lang = plan.flags.lang;
    let Report { game, seed, players, .. } = report;
    let cut = if report.interrupted { lang.pick(", interrompu", ", interrupted") } else { "" };
    let rounds = players[0].rounds;
    let s = lang.plural(rounds);
    let mut lines = vec![tr!(
        lang,
        "{game}, graine {seed}{cut} : {rounds} partie{s} par joueur",
        "{game}, seed {seed}{cut}: {rounds} round{s} a player"
    )];
    let titles = lang.pick(
        ["", "Gains", "Nuls", "Pertes", "Points", "%", "Elo (à 95 %)", "Forfaits", "ms/coup"],
        ["", "Won", "Drawn", "Lost", "Points", "%", "Elo (95 %)", "Forfeits", "ms/move"],
    );
    let table = Vec::from_iter(
        [titles.map(str::to_owned)].into_iter().chain(players.iter().map(|it| it.cells(lang))),
    );
    let widths: [usize; 9] =
        std::array::from_fn(|at| table.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() > WIDTH + 2 { " " } else { "  " };
    for [name, cells @ ..] in &table {
        let cells = cells.iter().zip(&widths[1..]).map(|(cell, &width)| format!("{cell:>width$}"));
        lines.push(format!("{}{gap}{}", padded(name, widths[0]), joined(cells, gap)));
    }
    lines.extend(players.iter().filter_map(|row| own_figure(row, lang)));
    lines.extend(report.sprt.as_ref().map(|sprt| conclusion(sprt, &plan.entrants[0].name, lang)));
    lines
}

/// The line for the game's own measure: the lead in points, or the number of tries.
fn own_figure(&Row { name, lead, lead_error, tries, tries_error, .. }: &Row, lang: Lang) -> Option<String> {
    if !lead.is_nan() {
        let (lead, error) = (signed(lead, 1, lang), figure(lead_error, 1, lang));
        return Some(tr!(
            lang,
            "{name} : {lead} ± {error} points par partie",
            "{name}: {lead} ± {error} points a round"
        ));
    }
    let [mean, error] = [tries, tries_error].map(|value| figure(value, 3, lang));
    (!tries.is_nan()).then(|| tr!(lang, "{name} : {mean} ± {error} essais", "{name}: {mean} ± {error} tries"))
}

fn conclusion(&Sprt { elo0, elo1, llr, bound, accepted }: &Sprt, name: &str, lang: Lang) -> String {
    let [llr, bound] = [llr, bound].map(|value| figure(value, 2, lang));
    let verdict = match accepted {
        Some("elo1") => tr!(lang, "{name} dépasse {elo0:+} Elo", "{name} is above {elo0:+} Elo"),
        Some(_) => tr!(lang, "{name} n'atteint pas {elo1:+} Elo", "{name} is below {elo1:+} Elo"),
        None => {
            tr!(lang, "indécis entre {elo0:+} et {elo1:+} Elo", "undecided between {elo0:+} and {elo1:+} Elo")
        }
    };
    tr!(
        lang,
        "SPRT : {verdict} (LLR {llr}, bornes ±{bound}).",
        "SPRT: {verdict} (LLR {llr}, bounds ±{bound})."
    )
}
