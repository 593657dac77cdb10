//! The commands that only look at a position: `show`, `score`, `rules`, `threats` and the coach.

use serde::Serialize;

use super::{review, table};
use crate::game::{CoachCommand, always_shown_whole};
use crate::games::GAMES;
use crate::language::arguments::{GameName, Point};
use crate::shell::run::Run;
use crate::shell::sitting::Sitting;
use crate::syntax::{Refusal, refuse};
use crate::text::{Role, Text, joined, say};

pub(crate) fn show(sitting: &Sitting, place: Option<Point>, out: &mut Text) -> Result<(), Refusal> {
    let (round, scene) = sitting.on_show()?;
    match place {
        Some(Point(place)) => {
            round.board().ok_or_else(|| always_shown_whole(&place))?.show_around(&place, &scene, out)?
        }
        None if scene.is_review => review::show(sitting, out)?,
        None => round.position().show(&scene, out),
    }
    Ok(())
}

pub(super) fn score(sitting: &Sitting, out: &mut Text) -> Result<(), Refusal> {
    let (position, scene) = sitting.live()?;
    position.show_scores(&scene, out);
    Ok(())
}

pub(super) fn rules(sitting: &Sitting, game: Option<GameName>, out: &mut Text) -> Result<(), Refusal> {
    let example = format!("rules {}", GAMES[GAMES.len() - 1].info.name());
    match game {
        Some(GameName(entry)) => entry.info.show_rules(out),
        None => out.say(
            Role::Plain,
            sitting.game().map_err(|refusal| refusal.example(&example))?.rules(out.locale()),
        ),
    }
    Ok(())
}

#[derive(Serialize)]
struct Threats {
    threats: [Vec<String>; 2],
}

pub(super) fn threats(run: &mut Run) -> Result<(), Refusal> {
    const LISTED: usize = 12;
    let (round, scene) = run.sitting.on_show()?;
    let threats = round
        .board()
        .ok_or_else(|| {
            refuse!(
                not_in_this_game,
                "ce jeu n'a pas de menaces à montrer.",
                "this game has no threats to show."
            )
        })?
        .show_threats(run.out);
    for (seat, points) in scene.seats.all().zip(&threats) {
        let name = scene.name(seat);
        let end = if points.len() > LISTED { "…" } else { "." };
        match &*joined(points.iter().take(LISTED), " ") {
            "" => say!(run.out, "{name} n'a aucun coup gagnant.", "{name} has no winning move."),
            list => say!(run.out, "{name} gagnerait en {list}{end}", "{name} would win at {list}{end}"),
        }
    }
    run.set_result(Threats { threats });
    Ok(())
}

pub(super) fn coach(run: &mut Run, command: CoachCommand) -> Result<(), Refusal> {
    let must_be_told = table::check_coach(run.sitting)?;
    let _memory = run.reserve_search()?;
    let game = run.sitting.game()?;
    let (round, scene) = run.sitting.on_show()?;
    let thinker = game.thinker(run.sitting.session.review.as_ref(), run.host.clock());
    let bookmark = run.out.bookmark();
    let result = round.consult(command, &scene, &thinker)?.report(&scene, run.out);
    if game.is_timed() {
        run.log.will_not_repeat();
    }
    if run.is_interrupted() {
        say!(
            run.out,
            "Recherche interrompue : la réponse est incomplète.",
            "Search interrupted: the answer is incomplete."
        );
    }
    if must_be_told && let Err(refusal) = table::note_consultation(run) {
        run.out.rewind(bookmark);
        return Err(refusal);
    }
    run.reply.result = Some(result.into());
    Ok(())
}
