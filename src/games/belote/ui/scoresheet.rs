//! The scores as text, with a breakdown of each team's points.

use super::naming::{short_contract, team_name};
use crate::game::{Scene, ScoreLine, Seat};
use crate::games::belote::rules::scoring::{Bonuses, Outcome};
use crate::games::belote::{Belote, Play, Team};
use crate::text::{Lang, Role, Text, clip, joined, padded, say};

/// The lines of a finished deal's sheet, each with its figure for both teams.
pub(crate) fn rows(round: &Belote, lang: Lang) -> Option<Vec<(&'static str, [u32; 2])>> {
    let score = round.score()?;
    let play = round.table().filter(|_| round.has_resigned.is_none());
    let Bonuses { declarations, belote } = score.bonuses;
    let points = [0, 1].map(|team| score.total[team] - declarations[team] - belote[team]);
    let last = play.map(Play::last_trick_bonus).unwrap_or_default();
    let (kept, unrounded) = (score.earned, score.unrounded());
    let is_capot = play.and_then(Play::capot).is_some();
    let rows = [
        (lang.pick("Cartes", "Cards"), [0, 1].map(|team| points[team] - last[team])),
        (if is_capot { "Capot" } else { lang.pick("Dix de der", "Last trick") }, last),
        (lang.pick("Annonces", "Declarations"), declarations),
        ("Belote-rebelote", belote),
        ("Total", score.total),
        match score.outcome {
            Some(Outcome::Made) if kept != score.total => {
                (lang.pick("Tout aux preneurs", "All to the takers"), kept)
            }
            Some(Outcome::Failed) => {
                (lang.pick("Dedans : tout à la défense", "Dedans: all to the defence"), kept)
            }
            Some(Outcome::Tied) => (lang.pick("Litige : le preneur attend", "Litige: the takers wait"), kept),
            _ => ("", [0; 2]),
        },
        (lang.pick("Contrat", "Contract"), score.stake),
        (lang.pick("Litige précédent", "Earlier litige"), score.released),
        (
            lang.pick("Avant l'arrondi", "Before rounding"),
            if unrounded == score.scored { [0; 2] } else { unrounded },
        ),
        (lang.pick("Points marqués", "Points scored"), score.scored),
    ];
    Some(rows.into_iter().filter(|&(_, figures)| figures != [0; 2]).collect())
}

pub(super) fn line(round: &Belote, scene: &Scene) -> Option<ScoreLine> {
    let (score, lang) = (round.score()?, scene.lang());
    let note = match score.outcome {
        _ if round.has_resigned.is_some() => scene.manner().rsplit(' ').next(),
        Some(Outcome::Failed) => Some("dedans"),
        Some(Outcome::Tied) => Some("litige"),
        _ => round.table().and_then(Play::capot).map(|_| "capot"),
    };
    let trump = short_contract(round).or_else(|| round.trump().map(|suit| suit.to_string()));
    let taker = round.taker.map(|seat| clip(&scene.seats.name(Seat(seat), lang), 9));
    let caption = joined(trump.into_iter().chain(taker).chain(note.map(str::to_owned)), " ");
    Some(ScoreLine { caption, scored: score.scored })
}

fn breakdown(rows: &[(&str, [u32; 2])], scene: &Scene, out: &mut Text) {
    let figures = rows.iter().map(|&(label, figures)| (label, figures.map(|figure| figure.to_string())));
    if let Some(viewport) = out.viewport() {
        let heads = ("", Team::BOTH.map(|team| scene.side(team).to_owned()));
        let rows = [heads].into_iter().chain(figures).enumerate().map(|(index, (label, [first, second]))| {
            let role = if index % rows.len() == 0 { Role::Strong } else { Role::Plain };
            // The headline explains a dedans or a litige.
            let label = label.split(':').next().unwrap_or(label).trim_end();
            (role, vec![label.to_owned(), first, second])
        });
        return out.table(viewport, 1, &Vec::from_iter(rows));
    }
    let row =
        |label: &str, [first, second]: [String; 2]| format!("{}{first:>10}{second:>10}", padded(label, 28));
    let lang = out.lang();
    out.line(Role::Strong, &row("", [1, 2].map(|team| format!("{} {team}", lang.pick("Équipe", "Team")))));
    for (label, figures) in figures {
        out.line(Role::Plain, &row(label, figures));
    }
}

pub(crate) fn show(round: &Belote, scene: &Scene, out: &mut Text) {
    let lang = out.lang();
    let standing = round.reached();
    if let Some(rows) = rows(round, lang)
        && round.options.variant.has_contracts()
    {
        breakdown(&rows, scene, out);
    }
    let [first, second] = Team::BOTH.map(|team| team_name(team, scene));
    let [points1, points2] = standing.points;
    say!(
        out,
        "Scores — {first} : {points1}, {second} : {points2}",
        "Scores — {first}: {points1}, {second}: {points2}"
    );
    match (round.match_winner().map(|team| team_name(team, scene)), round.options.target, standing.held) {
        (Some(names), ..) => say!(out, Success: "{names} gagnent le match !", "{names} win the match!"),
        (None, Some(target), 0) => {
            let s = lang.plural(target);
            say!(out, "Le match se joue en {target} point{s}.", "The match is to {target} point{s}.")
        }
        (None, _, held @ 1..) => {
            say!(
                out,
                "{held} points en litige iront au gagnant de la prochaine donne.",
                "{held} points in litige will go to the next deal's winner."
            )
        }
        (None, None, 0) => {}
    }
}
