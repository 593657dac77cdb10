//! The commands that only look at a position: `show`, `rules`, `threats` and the coach.

use serde_json::{Value, json};

use super::{puzzle, table};
use crate::game::{CoachCommand, always_shown_whole, name_marks};
use crate::games::GAMES;
use crate::language::arguments::{GameAndRules, Point};
use crate::shell::{Sitting, World, play};
use crate::syntax::{Result, refuse};
use crate::text::{Role, Text, joined, say};

pub(in crate::shell) fn show(sitting: &Sitting, place: Option<Point>, out: &mut Text) -> Result<()> {
    let (game, scene) = sitting.on_show()?;
    let round = game.round();
    match place {
        Some(Point(place)) => {
            let board = round.board().ok_or_else(|| always_shown_whole(&place))?;
            scene.write(out, |scene, out| board.show_around(&place, scene, out))?;
        }
        None if scene.is_review => play::show_cursor(sitting, out)?,
        None if game.puzzle().is_some() => play::show_puzzle(sitting, out)?,
        None if let Some(status) =
            sitting.activities.visit().and_then(|it| it.status_from_outside(out.lang())) =>
        {
            out.say(Role::Plain, status)
        }
        None => scene.write(out, |scene, out| round.position().show(scene, out)),
    }
    Ok(())
}

pub(super) fn rules(sitting: &Sitting, game: Option<GameAndRules>, out: &mut Text) -> Result<()> {
    let example = format!("rules {}", GAMES[GAMES.len() - 1].info.name());
    match game {
        Some(GameAndRules { rules: Some(named), .. }) => out.say(Role::Plain, (named.rules)(out.locale())),
        Some(GameAndRules { entry, .. }) => entry.info.show_rules(out),
        None => out.say(
            Role::Plain,
            sitting.game().map_err(|refusal| refusal.example(&example))?.rules(out.locale()),
        ),
    }
    Ok(())
}

pub(super) fn threats(sitting: &Sitting, out: &mut Text) -> Result<Value> {
    const LISTED: usize = 12;
    let (game, scene) = sitting.on_show()?;
    let board = game.round().board().ok_or_else(|| {
        refuse!(not_in_this_game, "ce jeu n'a pas de menaces à montrer.", "this game has no threats to show.")
    })?;
    let open_threes = board.open_threes();
    let threats = scene.write(out, |scene, out| {
        let threats = board.show_threats(out);
        for (seat, points) in scene.seats.all().zip(&threats) {
            let name = scene.name(seat);
            let end = if points.len() > LISTED { "…" } else { "." };
            match &*joined(points.iter().take(LISTED), " ") {
                "" => say!(out, "{name} n'a aucun coup gagnant.", "{name} has no winning move."),
                list => say!(out, "{name} gagnerait en {list}{end}", "{name} would win at {list}{end}"),
            }
            for marks in open_threes[seat].iter().take(LISTED).map(|marks| name_marks(marks, scene.lang())) {
                say!(out, "{name} a un trois ouvert : {marks}.", "{name} has an open three: {marks}.");
            }
        }
        threats
    });
    Ok(json!({ "threats": threats, "open_threes": open_threes }))
}

pub(super) fn coach(command: CoachCommand, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let must_be_told = table::check_coach(sitting)?;
    let (game, scene) = sitting.on_show()?;
    let advice = world.consult(command, game, &scene, &sitting.hints)?;
    let mut hints = sitting.hints.clone();
    advice.candidates().into_iter().take(1).for_each(|hint| hints.add(game.round(), hint));
    let bookmark = world.out.bookmark();
    let result = scene.write(world.out, |scene, out| {
        let moves = advice.candidates();
        if let Some(board) = game.round().board().filter(|_| out.viewport().is_some() && !moves.is_empty()) {
            board.show_candidates(&moves, out);
        }
        advice.report(scene, out)
    });
    if world.is_interrupted() {
        say!(
            world.out,
            "Recherche interrompue : la réponse est incomplète.",
            "Search interrupted: the answer is incomplete."
        );
    }
    sitting.hints = hints;
    puzzle::note_help(sitting, world);
    if must_be_told {
        table::note_consultation(sitting, world).inspect_err(|_| world.out.rewind(bookmark))?;
    }
    Ok(result.into())
}
