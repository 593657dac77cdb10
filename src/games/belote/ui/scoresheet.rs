//! The scores as text, with a breakdown of each team's points.

use super::naming::team_name;
use crate::game::Scene;
use crate::games::belote::rules::scoring::{Bonuses, Contract};
use crate::games::belote::{Belote, Play, Team};
use crate::text::{Lang, Role, Text, padded, say};

/// The lines of a finished deal's sheet, each with its figure for both teams.
pub(crate) fn rows(round: &Belote, lang: Lang) -> Option<Vec<(&'static str, [u32; 2])>> {
    let score = round.score()?;
    let play = round.table().filter(|_| round.has_resigned.is_none());
    let Bonuses { declarations, belote } = score.bonuses;
    let points = [0, 1].map(|team| score.total[team] - declarations[team] - belote[team]);
    let last = play.map(Play::last_trick_bonus).unwrap_or_default();
    let kept = [0, 1].map(|team| score.scored[team] - score.released[team]);
    let is_capot = play.and_then(Play::capot).is_some();
    let rows = [
        (lang.pick("Cartes", "Cards"), [0, 1].map(|team| points[team] - last[team])),
        (if is_capot { "Capot" } else { lang.pick("Dix de der", "Last trick") }, last),
        (lang.pick("Annonces", "Declarations"), declarations),
        ("Belote-rebelote", belote),
        ("Total", score.total),
        match score.contract {
            Some(Contract::Failed) => {
                (lang.pick("Dedans : tout à la défense", "Dedans: all to the defence"), kept)
            }
            Some(Contract::Tied) => {
                (lang.pick("Litige : le preneur attend", "Litige: the takers wait"), kept)
            }
            _ => ("", [0; 2]),
        },
        (lang.pick("Litige précédent", "Earlier litige"), score.released),
        (lang.pick("Points marqués", "Points scored"), score.scored),
    ];
    Some(rows.into_iter().filter(|&(_, figures)| figures != [0; 2]).collect())
}

pub(crate) fn show(round: &Belote, scene: &Scene, out: &mut Text) {
    let lang = out.lang();
    let standing = round.reached();
    if let Some(rows) = rows(round, lang)
        && round.options.rules.has_contracts()
    {
        let row = |label: &str, [first, second]: [String; 2]| {
            format!("{}{first:>10}{second:>10}", padded(label, 28))
        };
        out.line(
            Role::Strong,
            &row("", [1, 2].map(|team| format!("{} {team}", lang.pick("Équipe", "Team")))),
        );
        for (label, figures) in rows {
            out.line(Role::Plain, &row(label, figures.map(|figure| figure.to_string())));
        }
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
