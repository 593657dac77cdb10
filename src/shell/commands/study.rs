//! `undo`, `try` and `variation`.

use serde::Serialize;

use super::{review, table};
use crate::game::{Match, Variations};
use crate::language::arguments::StepNumber;
use crate::language::studying::Trial;
use crate::shell::run::Run;
use crate::shell::sitting::Sitting;
use crate::shell::turns;
use crate::syntax::{Refusal, refuse};
use crate::text::{Role, Text, WIDTH, clip, joined, phrase, say, tr};

/// Where a study stands. Variations are numbered from 1.
#[derive(Serialize)]
pub(in crate::shell) struct Outline {
    step: usize,
    /// The moves of the current variation.
    line: Vec<String>,
    variation: usize,
    variations: usize,
    /// The moves that have been tried in this position.
    tried: Vec<String>,
    /// Whether `back` has a game to return to.
    has_game: bool,
}

impl Outline {
    pub fn of(sitting: &Sitting) -> Option<Self> {
        let study = sitting.study()?;
        let variations = study.variations();
        let step = study.round().ply();
        Some(Self {
            step,
            line: variations.line(),
            variation: variations.current_index() + 1,
            variations: variations.line_count(),
            tried: variations.tried_after(step),
            has_game: !sitting.set_aside.is_empty(),
        })
    }
}

pub(in crate::shell) fn check_not_in_study(sitting: &Sitting) -> Result<(), Refusal> {
    if sitting.study().is_none() {
        return Ok(());
    }
    let refusal = refuse!(in_study, "cela ne se fait pas dans une étude.", "that cannot be done in a study.");
    Err(refusal.offer(if sitting.set_aside.is_empty() { "try 0" } else { "back" }))
}

/// The ply that `undo` would go back to.
pub(in crate::shell) fn ply_to_undo(sitting: &Sitting) -> Result<usize, Refusal> {
    let game = sitting.game()?;
    if sitting.session.review.is_some() {
        sitting.context().seat_to_move()?;
    }
    if sitting.visit.is_some() {
        return Err(refuse!(at_table, "à une table, un coup joué est joué.", "at a table, a move is final."));
    }
    let is_real = !game.is_study() && sitting.set_aside.is_empty();
    if is_real && !game.round().position().allows_undo() {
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

#[derive(Serialize)]
struct Undone {
    undone: Vec<String>,
}

pub(super) fn undo(run: &mut Run) -> Result<(), Refusal> {
    let ply = ply_to_undo(run.sitting)?;
    let locale = run.sitting.session.locale;
    let game = run.sitting.game_mut()?;
    let undone = game.round().moves().split_off(ply);
    let names = joined(undone.iter().map(|step| game.info().move_name(step, locale.courts)), ", ");
    let was_rated = game.is_rated();
    if let Some(id) = game.outcome().and_then(|outcome| outcome.id) {
        run.storage.uncount(id);
    }
    game.take_back_to(ply);
    match undone.len() {
        0 => say!(run.out, "L'abandon est annulé.", "The resignation is taken back."),
        _ => say!(run.out, "Annulé : {names}.", "Taken back: {names}."),
    }
    if was_rated {
        say!(
            run.out,
            "Cette partie ne comptera pas dans les statistiques.",
            "This round stays out of the statistics."
        );
    }
    run.set_result(Undone { undone });
    turns::open_round(run)
}

/// `try`.
pub(super) fn open(run: &mut Run, Trial { ply, level }: Trial) -> Result<(), Refusal> {
    let is_new = run.sitting.study().is_none();
    let mut study = new_study(run.sitting, ply.as_ref().map(|StepNumber(ply, _)| *ply))?;
    if is_new || level.is_some() || ply.is_none() {
        study.set_opponents(level)?;
    }
    enter(run, study)?;
    if level.is_some() {
        say!(run.out, "« try » vous rend tous les sièges.", "“try” gives you all the seats back.");
    }
    Ok(())
}

fn new_study(sitting: &Sitting, ply: Option<usize>) -> Result<Match, Refusal> {
    let game = sitting.game()?;
    let round = sitting.on_show()?.1.round;
    let is_current = round == *game.round_numbers().end();
    if table::check_coach(sitting)? && is_current && game.has_secret() && game.is_over() {
        return Err(refuse!(
            round_not_over,
            "les autres cherchent encore le mot.",
            "the others are still looking for the word."
        ));
    }
    let earlier = sitting.last_study.as_ref().filter(|(number, _)| *number == round);
    let mut study =
        game.study(sitting.session.review.as_ref(), ply, earlier.map_or(&[], |(_, lines)| lines))?;
    // At a table, the seed says how the computers will choose.
    if sitting.visit.is_some() {
        study.reseed(0);
    }
    Ok(study)
}

/// Shows a study, in place of the one in progress or in front of the game.
fn enter(run: &mut Run, study: Match) -> Result<(), Refusal> {
    run.sitting.session.question = None;
    if run.sitting.study().is_some() {
        run.sitting.game = Some(study);
        run.sitting.session.review = None;
        show(run.sitting, run.out)?;
        return review::set_result(run);
    }
    if table::check_coach(run.sitting)? {
        table::note_consultation(run)?;
    }
    let is_imagined = run.sitting.game()?.hides_from_study() && !study.has_secret();
    run.sitting.step_aside(study);
    show(run.sitting, run.out)?;
    if is_imagined {
        say!(
            run.out,
            "L'étude ne connaît pas le secret : après chaque mot, tapez les marques que vous supposez (R, J, B).",
            "The study does not know the secret: after each word, type the marks that you suppose (R, J, B)."
        );
    }
    say!(
        run.out,
        "Jouez, ou « undo », « variation », « hint 3 » ; « back » revient au jeu.",
        "Move, or “undo”, “variation”, “hint 3”; “back” returns to the game."
    );
    review::set_result(run)
}

/// The position of the study, below a line that says where that is.
pub(in crate::shell) fn show(sitting: &Sitting, out: &mut Text) -> Result<(), Refusal> {
    let Some(Outline { step, line, variation, variations, tried, .. }) = Outline::of(sitting) else {
        return Ok(());
    };
    let (position, scene) = sitting.live()?;
    let steps = line.len();
    let place = tr!(
        out.lang(),
        "Étude — coup {step}/{steps}, variante {variation}/{variations}",
        "Study — move {step}/{steps}, variation {variation}/{variations}"
    );
    out.line(Role::Strong, &place);
    position.show_in_review(&scene, out);
    if !tried.is_empty() {
        let moves = clip(&joined(tried.iter().map(|step| scene.move_name(step)), ", "), 60);
        say!(out, "Déjà joué ici : {moves}.", "Played here before: {moves}.");
    }
    Ok(())
}

#[derive(Serialize)]
struct Listing {
    variations: Vec<Listed>,
    variation: usize,
}

#[derive(Serialize)]
struct Listed {
    /// How many moves it shares with the variation before it.
    from: usize,
    moves: Vec<String>,
}

fn lines(sitting: &Sitting) -> Result<Variations, Refusal> {
    new_study(sitting, None).map(|study| study.variations().clone())
}

/// `variation`, without a number.
pub(super) fn list(run: &mut Run) -> Result<(), Refusal> {
    const LISTED: usize = 20;
    let lines = lines(run.sitting)?;
    let (_, scene) = run.sitting.live()?;
    let current = lines.current_index();
    let listed = lines.listed();
    let first = current.saturating_sub(LISTED / 2).min(listed.len().saturating_sub(LISTED));
    for (index, line) in listed.iter().enumerate().skip(first).take(LISTED) {
        let moves = joined(line.moves.iter().map(|step| scene.move_name(step)), ", ");
        let (number, from) = (index + 1, line.from + 1);
        let (sign, role) = if index == current { ('>', Role::Strong) } else { (' ', Role::Plain) };
        let row = tr!(
            run.out.lang(),
            "{sign}{number:>3}  dès le coup {from} : {moves}",
            "{sign}{number:>3}  from move {from}: {moves}"
        );
        run.out.line(role, &clip(&row, WIDTH));
    }
    match listed.len() {
        0 => say!(run.out, "Aucun coup n'a encore été joué.", "No move has been played yet."),
        count => say!(
            run.out,
            "« variation N » en ouvre une, de 1 à {count}.",
            "“variation N” opens one, from 1 to {count}."
        ),
    }
    let variations = listed.into_iter().map(|line| Listed { from: line.from, moves: line.moves }).collect();
    run.set_result(Listing { variations, variation: current + 1 });
    Ok(())
}

pub(super) fn go_to_variation(run: &mut Run, StepNumber(number, token): StepNumber) -> Result<(), Refusal> {
    let mut study = new_study(run.sitting, None)?;
    let count = study.variations().line_count();
    number.checked_sub(1).and_then(|index| study.go_to_variation(index)).ok_or_else(|| {
        refuse!(no_such_step, "les variantes vont de 1 à {count}.", "the variations run from 1 to {count}.")
            .on(&token)
    })?;
    if run.sitting.study().is_none() {
        study.set_opponents(None)?;
    }
    enter(run, study)
}
