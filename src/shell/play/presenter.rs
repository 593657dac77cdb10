//! Tells each move and shows where a round stands, whoever has moved and wherever they sit.

use serde::Serialize;

use super::{roster, show_puzzle};
use crate::activity::Activity;
use crate::game::Shown;
use crate::language::Question;
use crate::shell::{Sitting, World};
use crate::syntax::Result;
use crate::text::{Role, Text, breakable, clip, label, printable, say, tr};

/// Why a position is being shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::shell) enum Moment {
    /// The round begins, or is taken up.
    Opening,
    AfterPerson,
    AfterComputer,
}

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
        let study = sitting.activities.study()?;
        let (tree, step) = (study.tree()?, study.game().round().ply());
        Some(Self {
            step,
            line: tree.line(),
            variation: tree.current_index() + 1,
            variations: tree.line_count(),
            tried: tree.tried_after(step),
            has_game: sitting.activities.is_aside(),
        })
    }
}

/// Tells what the last move did. If it has ended a round at home, counts that. A table's server counts its own.
pub(super) fn tell_move(sitting: &Sitting, world: &mut World) -> Result<()> {
    let (game, scene) = sitting.live()?;
    scene.write(world.out, |scene, out| game.round().tell_last_move(scene, out));
    if game.is_over() && !scene.viewer.is_apart {
        world.services.programs.inspect(|programs| programs.tell_all_end(game));
        game.outcome(sitting.own_seat(None))
            .into_iter()
            .for_each(|outcome| world.count(outcome, sitting.filing.origin));
    }
    Ok(())
}

pub(super) fn show_position(moment: Moment, sitting: &Sitting, out: &mut Text) -> Result<()> {
    let (game, scene) = sitting.live()?;
    match moment {
        _ if scene.is_study => show_cursor(sitting, out)?,
        _ if game.puzzle().is_some() => show_puzzle(sitting, out)?,
        Moment::Opening => scene.write(out, |scene, out| game.round().position().introduce(scene, out)),
        Moment::AfterPerson | Moment::AfterComputer => {
            scene.write(out, |scene, out| game.round().position().prompt(scene, out))
        }
    }
    Ok(())
}

/// Shows the position in which a computer is about to move. A window shows each one, but keeps only those of a game
/// that is always shown.
pub(super) fn show_wait(moment: Moment, sitting: &Sitting, world: &mut World) -> Result<()> {
    let game = sitting.game()?;
    let is_live = world.services.page.is_none() && world.nesting.loops.is_empty();
    match game.info().shown {
        Shown::Always => return show_position(moment, sitting, world.out),
        Shown::InDemos if game.seats().is_demo() => {
            world.out.only_plain(|out| show_position(moment, sitting, out))?
        }
        Shown::InDemos | Shown::Never => {}
    }
    if is_live {
        // The game is known to be there, and nothing else can fail.
        world.out.sketch(|out| drop(show_position(moment, sitting, out)));
    }
    Ok(())
}

/// Shows where things stand once the computers have stopped, and offers another round after the end of one.
pub(super) fn show_turn(moment: Moment, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    // Each piped move comes here, and needs none of the rest.
    if let Some(activity @ Activity::Playing(game)) = sitting.activities.top()
        && moment != Moment::Opening
        && !game.is_over()
        && game.puzzle().is_none()
    {
        activity
            .live(sitting.locale)
            .1
            .write(world.out, |scene, out| game.round().position().prompt(scene, out));
        sitting.question = None;
        return Ok(());
    }
    let (game, visit) = (sitting.game()?, sitting.activities.visit());
    let is_waiting = visit.is_some_and(|visit| visit.own_seats().next().is_some() && !visit.may_move());
    let is_unwanted = is_waiting && moment != Moment::Opening && game.info().shown != Shown::Always;
    let is_reviewing = sitting.activities.review().is_some();
    match game.turn() {
        _ if let Some(status) = visit.and_then(|visit| visit.status_from_outside(world.out.lang())) => {
            world.out.say(Role::Plain, status)
        }
        Some(seat) if is_reviewing || is_unwanted => {
            if game.seats().is_person(seat) {
                let name = game.seats().name(seat, world.out.lang());
                say!(world.out, "Au tour de {name}.", "{name} to play.");
            }
        }
        None if is_reviewing => say!(world.out, "La partie est terminée.", "The round is over."),
        _ => show_position(moment, sitting, world.out)?,
    }
    if sitting.game()?.is_closed_puzzle() {
        say!(
            world.out,
            "Un autre ? « again » (oui) ; « try » étudie celui-ci.",
            "Another? “again” (yes); “try” studies this one."
        );
        sitting.question = Some(Question::Again);
        return Ok(());
    }
    let offer = match sitting.activities.current() {
        Some(Activity::AtTable(visit)) if visit.table.is_over() => {
            world.keep_studies(visit);
            world.out.in_both_layouts(|out| roster::rank(visit, out));
            visit.own_seats().next().map(|_| true)
        }
        Some(Activity::Playing(game) | Activity::Practising(game)) if game.is_over() => Some(false),
        _ => None,
    };
    if let Some(is_at_table) = offer {
        world.out.in_both_layouts(|out| offer_more(is_at_table, out));
    }
    sitting.question = offer.map(|_| Question::Again);
    Ok(())
}

/// Asks whether to play on. A window also offers to look back at the round.
fn offer_more(is_at_table: bool, out: &mut Text) {
    let is_drawn = out.viewport().is_some();
    if is_drawn {
        say!(out, "Cette partie : « analyse », « review ».", "This round: “analyse”, “review”.");
    }
    match (is_at_table, is_drawn) {
        (true, _) => say!(
            out,
            "Vous continuez ? La suite commence quand chacun a dit « again » (oui).",
            "Play on? The next round starts once everyone has said “again” (yes)."
        ),
        (false, true) => say!(
            out,
            "Vous continuez ? « oui », ou « non » pour le menu.",
            "Play on? “yes”, or “no” for the menu."
        ),
        (false, false) => say!(
            out,
            "Vous continuez ? « again » (oui) pour rejouer, « menu » (non) pour le menu.",
            "Play on? “again” (yes) for another round, “menu” (no) for the menu."
        ),
    }
}

/// Shows the position of a review or a study, below a line that says where that is.
pub(in crate::shell) fn show_cursor(sitting: &Sitting, out: &mut Text) -> Result<()> {
    let (game, scene) = sitting.on_show()?;
    let (cursor, lang) = (sitting.activities.cursor()?, out.lang());
    let (step, last) = cursor.steps();
    let place = match cursor.tree().map(|tree| (tree.current_index() + 1, tree.line_count())) {
        Some((number, count)) => tr!(
            lang,
            "Étude — coup {step}/{last}, variante {number}/{count}",
            "Study — move {step}/{last}, variation {number}/{count}"
        ),
        None => {
            let unit =
                if cursor.is_by_card() { label("carte", "card") } else { scene.info.step_noun }.get(lang);
            let title = scene.title();
            tr!(lang, "Revue — {title}, {unit} {step}/{last}", "Review — {title}, {unit} {step}/{last}")
        }
    };
    out.line(Role::Strong, &place);
    scene.write(out, |scene, out| game.round().position().show_in_review(scene, out));
    show_comment(cursor.comment(), out);
    let tried = cursor.tree().map(|tree| tree.tried_after(step)).unwrap_or_default();
    if !tried.is_empty() {
        out.in_both_layouts(|out| {
            let moves = clip(&scene.lines_for(&tried, out), 60);
            say!(out, "Déjà joué ici : {moves}.", "Played here before: {moves}.");
        });
    }
    Ok(())
}

/// Shows a comment, with a bar before each of its paragraphs. Chinese and Japanese ones have no spaces to wrap at.
pub(in crate::shell) fn show_comment(comment: &str, out: &mut Text) {
    for line in comment.lines().filter(|line| !line.trim().is_empty()) {
        out.literally(|out| out.say(Role::Plain, format!("| {}", breakable(&printable(line), 76))));
    }
}
