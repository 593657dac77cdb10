//! The table at the end of a tournament: as text, as JSON and as CSV.

use serde::Serialize;
use serde_json::Value;

use super::chance::Chance;
use super::plan::Plan;
use super::round::Fault;
use super::standings::{Incident, Standing, Standings};
use crate::elo::{Test, elo};
use crate::game::json::fields;
use crate::game::rounded;
use crate::text::{Lang, WIDTH, joined, padded, tr, width};

/// Fields may be added, and never removed. A figure that is infinite, or that the game does not have, is null.
#[derive(Serialize)]
pub(super) struct Report<'a> {
    #[serde(skip)]
    plan: &'a Plan<'a>,
    game: &'static str,
    seed: Value,
    interrupted: bool,
    players: Vec<Row<'a>>,
    sprt: Option<Sprt>,
    incidents: Vec<IncidentRow<'a>>,
    pub games: u64,
    distinct: u64,
    /// The points of each player against each other, in the order of `players`.
    crosstable: Vec<Vec<f64>>,
    left_out: Vec<Absence<'a>>,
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
    distinct: u64,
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
    #[serde(flatten)]
    fault: &'a Fault,
}

#[derive(Serialize)]
struct Absence<'a> {
    player: &'a str,
    #[serde(flatten)]
    fault: &'a Fault,
}

impl<'a> Row<'a> {
    fn new(name: &'a str, standing: &Standing, plan: &Plan) -> Self {
        let Standing { won, drawn, lost, forfeits, used, distinct, .. } = *standing;
        let (scores, figures) = (standing.scores(), standing.figures());
        let seats = plan.entry.info.seats.len();
        let only_if = |holds: bool, figure: f64| if holds { rounded(figure) } else { f64::NAN };
        let [low, high] = scores.score_interval();
        let rating = |score| only_if(plan.entrants().len() > 1, elo(score));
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
            distinct,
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
pub(super) fn incident(plan: &Plan, Incident { round, entrant, fault }: &Incident) -> String {
    let (lang, name) = (plan.flags.lang, &plan.entrants()[*entrant].name);
    fault.report(&fault.forfeit_of(&tr!(lang, "Partie {round} : {name}", "Round {round}: {name}"), lang))
}

pub(super) fn absence(name: &str, Fault { reason, .. }: &Fault, lang: Lang) -> String {
    tr!(lang, "{name} ne joue pas : {reason}", "{name} is left out: {reason}")
}

/// Excel reads UTF-8 only after a byte order mark.
pub(super) fn byte_order_mark(plan: &Plan) -> &'static str {
    if plan.entrants().iter().all(|entrant| entrant.name.is_ascii()) { "" } else { "\u{feff}" }
}

impl<'a> Report<'a> {
    pub fn new(plan: &'a Plan, standings: &'a Standings, interrupted: bool) -> Self {
        let rows = plan.entrants().iter().zip(&standings.rows);
        let incidents = standings.incidents.iter().map(|Incident { round, entrant, fault }| IncidentRow {
            round: *round,
            player: &plan.entrants()[*entrant].name,
            fault,
        });
        let mut crosstable = Vec::from_iter(standings.rows.iter().map(|row| row.against.clone()));
        crosstable.iter_mut().enumerate().for_each(|(own, points)| points[own] = f64::NAN);
        Self {
            plan,
            game: plan.entry.info.name(),
            seed: plan.chance.json(),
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
            games: standings.games,
            distinct: standings.distinct,
            crosstable,
            left_out: plan.roster.left_out.iter().map(|(player, fault)| Absence { player, fault }).collect(),
        }
    }

    /// The indices of the entrants, the best first.
    pub fn ranks(&self) -> Vec<usize> {
        let mut ranks = Vec::from_iter(0..self.players.len());
        ranks.sort_by(|&one, &other| self.players[other].points.total_cmp(&self.players[one].points));
        ranks
    }

    /// The table with the crosstable as its last columns.
    pub fn csv(&self) -> String {
        let (ranks, entrants) = (self.ranks(), self.plan.entrants());
        let number = |value: &Value| if value.is_null() { String::new() } else { value.to_string() };
        let rivals = joined(ranks.iter().map(|&rival| format!("vs_{}", entrants[rival].cell())), ",");
        let titles = format!(
            "{}{},{rivals}",
            byte_order_mark(self.plan),
            joined(fields(&self.players[0]).keys(), ",")
        );
        let row = |&own: &usize| {
            let points = ranks.iter().map(|&rival| Value::from(self.crosstable[own][rival]));
            let figures = fields(&self.players[own]).into_values().skip(1).chain(points);
            format!("{},{}", entrants[own].cell(), joined(figures.map(|value| number(&value)), ","))
        };
        joined([titles].into_iter().chain(ranks.iter().map(row)), "\n")
    }

    pub fn text(&self) -> String {
        let mut lines = vec![self.title()];
        lines.extend(aligned(&self.ranking()));
        lines.extend(self.remarks());
        if self.players.len() > 2 {
            lines.push(String::new());
            lines
                .push(self.plan.flags.lang.pick("Points contre chacun :", "Points against each:").to_owned());
            lines.extend(aligned(&self.crosstable()));
        }
        lines.join("\n")
    }

    pub fn title(&self) -> String {
        let (game, lang, rounds) = (self.game, self.plan.flags.lang, self.players[0].rounds);
        let seed = match self.plan.chance {
            Chance::Seed(seed) => tr!(lang, ", graine {seed}", ", seed {seed}"),
            Chance::Key(_) => String::new(),
        };
        let cut = if self.interrupted { lang.pick(", interrompu", ", interrupted") } else { "" };
        let s = lang.plural(rounds);
        tr!(
            lang,
            "{game}{seed}{cut} : {rounds} partie{s} par joueur",
            "{game}{seed}{cut}: {rounds} round{s} a player"
        )
    }

    /// The titles, then a row for each player.
    pub fn ranking(&self) -> Vec<Vec<String>> {
        let lang = self.plan.flags.lang;
        let titles = lang.pick(
            ["", "Gains", "Nuls", "Pertes", "Points", "%", "Elo (à 95 %)", "Forfaits", "ms/coup"],
            ["", "Won", "Drawn", "Lost", "Points", "%", "Elo (95 %)", "Forfeits", "ms/move"],
        );
        let rows = self.ranks().into_iter().map(|own| self.players[own].cells(lang));
        [titles.map(str::to_owned)].into_iter().chain(rows).map(Vec::from).collect()
    }

    /// The players' ranks, then each one's points against those.
    pub fn crosstable(&self) -> Vec<Vec<String>> {
        let ranks = self.ranks();
        let titles = [String::new()].into_iter().chain((1..=ranks.len()).map(|rank| rank.to_string()));
        let row = |(rank, &own): (usize, &usize)| {
            let points =
                ranks.iter().map(|&rival| figure(self.crosstable[own][rival], 1, self.plan.flags.lang));
            [format!("{rank}. {}", self.players[own].name)].into_iter().chain(points).collect()
        };
        [titles.collect()].into_iter().chain((1..).zip(&ranks).map(row)).collect()
    }

    /// The sentences that follow the ranking.
    pub fn remarks(&self) -> Vec<String> {
        let (lang, games, distinct) = (self.plan.flags.lang, self.games, self.distinct);
        let mut lines =
            Vec::from_iter(self.ranks().into_iter().filter_map(|own| own_figure(&self.players[own], lang)));
        if distinct < games {
            lines.push(tr!(
                lang,
                "Parties distinctes : {distinct} sur {games}. Les intervalles ne comptent qu'elles.",
                "Distinct games: {distinct} of {games}. The intervals count only those."
            ));
        }
        lines.extend(self.sprt.as_ref().map(|sprt| conclusion(sprt, self.players[0].name, lang)));
        lines.extend(self.key());
        lines
    }

    /// The sentence that gives away the key, which was secret during play.
    pub fn key(&self) -> Option<String> {
        let (lang, seed) = (self.plan.flags.lang, self.plan.chance);
        matches!(seed, Chance::Key(_))
            .then(|| tr!(lang, "Pour rejouer : --seed {seed}", "To replay: --seed {seed}"))
    }

    pub fn absences(&self) -> Vec<String> {
        self.left_out.iter().map(|it| absence(it.player, it.fault, self.plan.flags.lang)).collect()
    }
}

/// Lays out a table, with its first column to the left and the others to the right.
fn aligned(table: &[Vec<String>]) -> Vec<String> {
    let widths = Vec::from_iter(
        (0..table[0].len()).map(|at| table.iter().map(|row| width(&row[at])).max().unwrap_or(0)),
    );
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() > WIDTH + 2 { " " } else { "  " };
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).skip(1).map(|(cell, &width)| format!("{cell:>width$}"));
        format!("{}{gap}{}", padded(&row[0], widths[0]), joined(cells, gap))
    };
    table.iter().map(line).collect()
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
