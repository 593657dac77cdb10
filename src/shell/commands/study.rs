//! `undo`, `try`, `variation` and `note`.

use serde_json::{Value, json};

use super::{puzzle, review, table};
use crate::activity::Activity;
use crate::game::{Study, Variations};
use crate::language::Command;
use crate::language::arguments::StepNumber;
use crate::language::studying::{Comment, Trial};
use crate::shell::{Sitting, World, play};
use crate::syntax::{Result, refuse};
use crate::text::{Role, Text, WIDTH, clip, phrase, say, tr};

/// Gives the ply that `undo` would go back to.
pub(in crate::shell) fn ply_to_undo(sitting: &Sitting) -> Result<usize> {
    sitting.activities.check_all(Command::Undo {}.needs())?;
    let game = sitting.game()?;
    if game.puzzle().is_some() {
        return Err(refuse!(move_is_final, "ici, un coup joué est joué.", "here, a move is final.")
            .offer("again same"));
    }
    if matches!(sitting.activities.current(), Some(Activity::Playing(_)))
        && !game.round().position().allows_undo()
    {
        let ply = game.round().ply().saturating_sub(if game.seats().lone_person().is_some() {
            game.seats().players.len()
        } else {
            1
        });
        return Err(refuse!(move_is_final, "ici, un coup joué est joué.", "here, a move is final.").advise(
            phrase!(
                "« try » ouvre une étude, où tout se reprend ; « try {ply} » l'ouvre avant votre coup.",
                "“try” opens a study, where any move can be taken back; “try {ply}” opens it before yours."
            ),
        ));
    }
    game.last_ply_of_person().ok_or_else(|| {
        refuse!(no_moves, "vous n'avez aucun coup à reprendre.", "you have no move to take back.")
    })
}

pub(super) fn undo(sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let ply = ply_to_undo(sitting)?;
    let (game, scene) = sitting.live()?;
    let undone = game.round().moves().split_off(ply);
    world.out.in_both_layouts(|out| match &*scene.lines_for(&undone, out) {
        "" => say!(out, "L'abandon est annulé.", "The resignation is taken back."),
        names => say!(out, "Annulé : {names}.", "Taken back: {names}."),
    });
    let was_rated = game.is_rated();
    if let Some(id) = game.outcome(None).and_then(|outcome| outcome.id) {
        world.uncount(id);
    }
    sitting.activities.edit(|game| game.take_back_to(ply));
    if was_rated {
        say!(
            world.out,
            "Cette partie ne comptera pas dans les statistiques.",
            "This round stays out of the statistics."
        );
    }
    play::open_round(sitting, world).map(|()| json!({ "undone": undone }))
}

/// `try`.
pub(super) fn open(Trial { ply, level }: Trial, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let is_new = sitting.activities.study().is_none();
    let mut study = study_of(sitting)?;
    if let Some(StepNumber(ply, _)) = ply {
        // In a study, the moves are counted along the first line.
        if !is_new && sitting.activities.review().is_none() {
            study.go_to_variation(0);
        }
        let (_, last) = study.steps();
        if ply > last {
            return Err(refuse!(
                no_such_step,
                "try attend un nombre de 0 à {last}.",
                "try takes a number from 0 to {last}."
            ));
        }
        study.go_to(ply)?;
    }
    let goes_on = !is_new && ply.is_none() && sitting.activities.review().is_none();
    if !goes_on {
        let own = sitting.activities.real().and_then(Activity::lone_seat).filter(|_| level.is_none());
        study.side = own.or(study.game().turn());
    }
    if is_new || level.is_some() || ply.is_none() {
        study.set_opponents(level, study.side)?;
    }
    let result = enter(study, sitting, world)?;
    if level.is_some() {
        say!(world.out, "« try » vous rend tous les sièges.", "“try” gives you all the seats back.");
        if play::is_paused(sitting) {
            return play::open_round(sitting, world).and_then(|()| review::result(sitting));
        }
    }
    Ok(result)
}

/// Says whether [`study_of`] would give a study, without making it.
pub(in crate::shell) fn may_open(sitting: &Sitting) -> bool {
    let (Ok(game), Ok((_, scene))) = (sitting.game(), sitting.on_show()) else { return false };
    let shows_hands =
        game.hides_from_study() && game.info().hides_hands && scene.round == game.round_number();
    !shows_hands
        && table::check_coach(sitting).is_ok_and(|is_told| !(is_told && game.has_secret() && game.is_over()))
}

/// Gives the study in progress or a new one, at the position on show.
fn study_of(sitting: &Sitting) -> Result<Study> {
    let (game, (shown, _)) = (sitting.game()?, sitting.on_show()?);
    if table::check_coach(sitting)? && game.has_secret() && game.is_over() {
        return Err(refuse!(
            round_not_over,
            "les autres cherchent encore le mot.",
            "the others are still looking for the word."
        ));
    }
    let mut study = match sitting.activities.study() {
        Some(study) => study.clone(),
        None => {
            let mut source = if shown.round_number() == game.round_number() { game } else { shown }.clone();
            // A round of practice shares the study of the round that it replays.
            source.add_studies(sitting.real_game().unwrap_or(game).studies());
            Study::of(&source)?
        }
    };
    // At a table, the seed says how the computers will choose.
    if sitting.activities.visit().is_some() {
        study.change(|game| {
            game.reseed(0);
            Ok(())
        })?;
    }
    study.go_to(shown.round().ply().min(study.steps().1)).map(|()| study)
}

/// Shows a study, in place of the one in progress or in front of the game.
fn enter(study: Study, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    sitting.question = None;
    if let Some(Activity::Studying(current)) = sitting.activities.current_mut() {
        *current = study;
        sitting.activities.end_review();
        return review::show(sitting, world.out);
    }
    if table::check_coach(sitting)? {
        table::note_consultation(sitting, world)?;
    }
    puzzle::note_help(sitting, world);
    let note = study.note;
    sitting.step_aside(Activity::Studying(study));
    let result = review::show(sitting, world.out);
    if let Some(note) = note {
        world.out.say(Role::Plain, note.get(world.out.lang()));
    }
    say!(
        world.out,
        "Jouez, ou « undo », « variation », « hint 3 » ; « back » revient au jeu.",
        "Move, or “undo”, “variation”, “hint 3”; “back” returns to the game."
    );
    result
}

/// `variation`, without a number.
pub(super) fn list(sitting: &Sitting, out: &mut Text) -> Result<Value> {
    const LISTED: usize = 20;
    let lines = study_of(sitting)?.tree().cloned().unwrap_or_default();
    let (_, scene) = sitting.live()?;
    let current = lines.current_index();
    let listed = lines.listed();
    let first = current.saturating_sub(LISTED / 2).min(listed.len().saturating_sub(LISTED));
    for (index, line) in listed.iter().enumerate().skip(first).take(LISTED) {
        let (number, from) = (index + 1, line.from + 1);
        let (sign, role) = if index == current { ('>', Role::Strong) } else { (' ', Role::Plain) };
        out.in_both_layouts(|out| {
            let moves = scene.lines_for(&line.moves, out);
            let row = tr!(
                out.lang(),
                "{sign}{number:>3}  dès le coup {from} : {moves}",
                "{sign}{number:>3}  from move {from}: {moves}"
            );
            out.line(role, &clip(&row, out.viewport().map_or(WIDTH, |viewport| viewport.columns)));
        });
    }
    match listed.len() {
        0 => say!(out, "Aucun coup n'a encore été joué.", "No move has been played yet."),
        count => say!(
            out,
            "« variation N » en ouvre une, de 1 à {count}.",
            "“variation N” opens one, from 1 to {count}."
        ),
    }
    let variations =
        Vec::from_iter(listed.iter().map(|line| json!({ "from": line.from, "moves": line.moves })));
    Ok(json!({ "variations": variations, "variation": current + 1 }))
}

pub(super) fn go_to_variation(
    StepNumber(number, token): StepNumber,
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<Value> {
    let mut study = study_of(sitting)?;
    let count = study.tree().map_or(0, Variations::line_count);
    number.checked_sub(1).and_then(|index| study.go_to_variation(index)).ok_or_else(|| {
        refuse!(no_such_step, "les variantes vont de 1 à {count}.", "the variations run from 1 to {count}.")
            .on(&token)
    })?;
    enter_as_people(study, sitting, world)
}

/// Shows a study. If it is new, people have all its seats.
fn enter_as_people(mut study: Study, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    if sitting.activities.study().is_none() {
        study.side = sitting.activities.real().and_then(Activity::lone_seat);
        study.set_opponents(None, None)?;
    }
    enter(study, sitting, world)
}

/// Writes the comment on the position on show, or else shows it.
pub(super) fn note(comment: Option<Comment>, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let mut study = study_of(sitting)?;
    if let Some(Comment(comment)) = &comment {
        study.set_comment(comment)?;
        return enter_as_people(study, sitting, world);
    }
    match study.comment() {
        "" => say!(world.out, "Cette position n'a pas de commentaire.", "This position has no comment."),
        comment => play::show_comment(comment, world.out),
    }
    Ok(json!({ "comment": study.comment() }))
}
