//! `--report`: one page with the ranking, the crosstable, and a link to each game. It has no script.

use std::collections::BTreeMap;
use std::path::Path;

use super::plan::Plan;
use super::report::Report;
use super::round::FixtureResult;
use crate::console::{disk, header};
use crate::shell::starts_as_ours;
use crate::syntax::{Result, refuse, unwritable};
use crate::text::{DEFAULT_LINK, escape_xml, is_local, joined, link_to, tr};

/// How our pages start.
const SIGNATURE: &str = "<!doctype html>\n<!-- recre match -->";
/// The page lists no more games than this, so that a browser can still show it.
const MOST_GAMES: u64 = 50_000;

/// The games of a tournament, as items of a list for each pair of entrants.
pub(super) struct Page<'a> {
    path: &'a Path,
    link: String,
    games: BTreeMap<[usize; 2], String>,
}

/// Escapes a text for an element, or for an attribute between double quotes.
fn escaped(text: &str) -> String {
    escape_xml(text).replace('"', "&quot;")
}

fn pair(one: usize, other: usize) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

impl<'a> Page<'a> {
    /// Checks that the page can be written, and would replace nothing but an earlier one.
    pub fn new(path: &'a Path, plan: &Plan) -> Result<Self> {
        let name = path.to_string_lossy();
        // The page may go into the folder of `--games`, which is made later.
        if path.parent() != plan.options.games.as_deref() {
            disk::may_write(path).map_err(|error| unwritable(&name, &error))?;
        }
        if path.is_file()
            && !starts_as_ours(disk::open(path), &|start| start.starts_with(SIGNATURE.as_bytes()))
        {
            return Err(refuse!(
                file_exists,
                "« {name} » existe déjà, et n'est pas un rapport de recre : donnez un autre nom à --report.",
                "“{name}” exists, and is not a report of recre's: give --report another name."
            ));
        }
        let link = header(plan.flags, 0).link.unwrap_or_else(|| DEFAULT_LINK.to_owned());
        Ok(Self { path, link, games: BTreeMap::new() })
    }

    /// Lists the game of that number, from 1.
    pub fn add(&mut self, plan: &Plan, number: u64, played: &FixtureResult) {
        if number > MOST_GAMES {
            return;
        }
        let (fixture, lang) = (plan.schedule.fixture(number - 1), plan.flags.lang);
        let name = |side| &plan.entrants()[fixture.entrant(side)].name;
        let player = |side| {
            let tag = if played.winner == Some(side) { "strong" } else { "span" };
            format!("<{tag}>{}</{tag}>", escaped(name(side)))
        };
        let (first, second, [score1, score2]) = (player(0), player(1), played.figures);
        let s = lang.plural(score1);
        let result = match (fixture.second, played.winner) {
            (None, _) => tr!(lang, "{first}, {score1} essai{s}", "{first}, tries: {score1}"),
            _ if plan.entry.info.hides_hands => format!("{first} {score1} – {score2} {second}"),
            (_, None) => format!("{first} ½ – ½ {second}"),
            (_, Some(side)) => format!("{first} {} – {side} {second}", 1 - side),
        };
        let link = |(round, code): (usize, &String)| {
            let words = if played.codes.len() == 1 {
                lang.pick("Revoir", "Replay").to_owned()
            } else {
                round.to_string()
            };
            format!("<a href=\"{}\">{words}</a>", escaped(&link_to(&self.link, code)))
        };
        let links = joined((1..).zip(&played.codes).map(link), " ");
        let forfeit =
            played.forfeit.iter().map(|(side, fault)| escaped(&fault.forfeit_of(name(*side), lang)));
        let forfeit = String::from_iter(forfeit.map(|words| format!(" <small>{words}</small>")));
        *self.games.entry(pair(fixture.entrant(0), fixture.entrant(1))).or_default() +=
            &format!("<li value={number}>{result} {links}{forfeit}</li>\n");
    }

    pub fn write(&self, plan: &Plan, report: &Report) -> Result<()> {
        let lang = plan.flags.lang;
        let game = plan.entry.info.name();
        let (title, style, code) =
            (escaped(&report.title()), include_str!("page.css"), lang.pick("fr", "en"));
        let mut html = format!(
            "{SIGNATURE}\n<html lang={code}>\n<meta charset=utf-8>\n\
             <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n<main>\n<h1>{}</h1>\n<p>{title}</p>\n",
            tr!(lang, "Tournoi de {game}", "A tournament of {game}")
        );
        html += &table(lang.pick("Classement", "Ranking"), &report.ranking(), |_, _| None);
        html.extend(
            report.remarks().iter().chain(&report.absences()).map(|it| format!("<p>{}</p>\n", escaped(it))),
        );
        let ranks = report.ranks();
        if ranks.len() > 1 {
            let is_solo = plan.entry.info.seats.len() == 1;
            let games_of = |row: usize, column: usize| {
                let (own, rival) = (ranks[row], *ranks.get(column)?);
                let [one, other] = pair(own, if is_solo { own } else { rival });
                (own != rival).then(|| format!("games-{one}-{other}"))
            };
            html += &table(
                lang.pick("Points contre chacun", "Points against each"),
                &report.crosstable(),
                games_of,
            );
        }
        html += &self.list_of_games(plan, report);
        html += "</main>\n";
        disk::write(self.path, html.as_bytes())
            .map_err(|error| unwritable(&self.path.to_string_lossy(), &error))
    }

    fn list_of_games(&self, plan: &Plan, report: &Report) -> String {
        let lang = plan.flags.lang;
        let mut html = format!("<h2>{}</h2>\n", lang.pick("Parties", "Games"));
        if is_local(&self.link) && !self.link.starts_with("file:") {
            html += lang.pick(
                "<p>Les liens s'ouvrent pendant que <code>recre serve</code> tourne sur cet ordinateur.</p>\n",
                "<p>The links open while <code>recre serve</code> runs on this computer.</p>\n",
            );
        }
        if report.games > MOST_GAMES {
            html += &tr!(
                lang,
                "<p>Voici les {MOST_GAMES} premières.</p>\n",
                "<p>These are the first {MOST_GAMES}.</p>\n"
            );
        }
        for (&[one, other], games) in &self.games {
            let mut names = vec![&plan.entrants()[one].name, &plan.entrants()[other].name];
            names.dedup();
            let names = escaped(&joined(names, " – "));
            html += &format!(
                "<details><summary>{names}</summary><ol id=games-{one}-{other}>\n{games}</ol></details>\n"
            );
        }
        html
    }
}

/// Writes a table whose first row and first column are headings. `target` gives the id that another cell links to.
fn table(title: &str, rows: &[Vec<String>], target: impl Fn(usize, usize) -> Option<String>) -> String {
    let mut html = format!("<h2>{title}</h2>\n<div tabindex=0><table>\n");
    for (row, cells) in rows.iter().enumerate() {
        html += "<tr>";
        for (column, cell) in cells.iter().map(|cell| escaped(cell)).enumerate() {
            html += &match (row, column) {
                (0, 0) => "<td>".to_owned(),
                (0, _) => format!("<th scope=col>{cell}"),
                (_, 0) => format!("<th scope=row>{cell}"),
                _ if let Some(id) = target(row - 1, column - 1) => {
                    format!("<td><a href=\"#{id}\">{cell}</a>")
                }
                _ => format!("<td>{cell}"),
            };
        }
        html += "\n";
    }
    html + "</table></div>\n"
}
