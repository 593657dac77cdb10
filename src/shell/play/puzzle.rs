//! The play of a puzzle: the solver's move is judged, and the defence answers.

use super::presenter::{Moment, show_turn, tell_move};
use crate::game::{Judgement, Match, Move, Scene, Seat};
use crate::record::{Event, Goal, PuzzleStatus};
use crate::shell::{Sitting, World};
use crate::syntax::Result;
use crate::text::{Phrase, Role, Text, tr};

/// Plays the solver's move. A resignation plays nothing, and asks for the solution.
pub(super) fn answer(seat: Seat, step: &Move, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let (before, locale) = (sitting.game()?.clone(), sitting.locale);
    let is_move = matches!(step, Move::OfGame(_));
    before.round().check(step, locale)?;
    let (judgement, solution) = world.think_about(before.info(), || {
        let judgement =
            is_move.then(|| before.judge(step)).flatten().unwrap_or(Judgement::Wrong(Phrase::default()));
        let solution = matches!(judgement, Judgement::Wrong(_)).then(|| before.puzzle_solution()).flatten();
        (judgement, solution)
    })?;
    if is_move {
        sitting.activities.change(|game| game.play(seat, step, locale))?;
        tell_move(sitting, world)?;
    }
    let (status, event) = match judgement {
        Judgement::Answered(reply) => {
            sitting
                .activities
                .change(|game| game.play(game.turn().unwrap_or(seat), &game.round().read(&reply)?, locale))?;
            tell_move(sitting, world)?;
            if !sitting.game()?.is_over() {
                return show_turn(Moment::AfterComputer, sitting, world);
            }
            // The defence has filled the board, and so has not won.
            (PuzzleStatus::Solved, Event::Solved)
        }
        Judgement::Solved => (PuzzleStatus::Solved, Event::Solved),
        Judgement::Wrong(fault) => {
            sitting.verdict = Some(Phrase::each(|lang| {
                let name = solution.as_ref().map(|step| before.info().move_name(step, locale.courts));
                let solution =
                    name.map(|name| tr!(lang, "Il fallait jouer « {name} ».", "The move was “{name}”."));
                format!("{} {}", fault.get(lang), solution.unwrap_or_default()).trim().to_owned()
            }));
            (PuzzleStatus::Failed, Event::Missed)
        }
    };
    sitting.activities.edit(|game| game.close_puzzle(status));
    world.note_puzzle(event, &before, sitting);
    show_turn(Moment::AfterPerson, sitting, world)
}

/// Gives the task, or else how the puzzle has ended.
pub(in crate::shell) fn puzzle_words(game: &Match, scene: &Scene, sitting: &Sitting) -> Option<String> {
    let (puzzle, lang) = (game.puzzle()?, scene.lang());
    let verdict = sitting.verdict.as_ref().map_or("", |verdict| verdict.get(lang));
    let has_begun = game.round().ply() > puzzle.from;
    Some(match (puzzle.status, puzzle.goal) {
        (PuzzleStatus::Solved, Goal::Word) if !game.is_over() => {
            tr!(lang, "Résolu ! Ce mot convient aussi.", "Solved! That word fits too.")
        }
        (PuzzleStatus::Solved, _) => tr!(lang, "Résolu !", "Solved!"),
        (PuzzleStatus::Failed, _) => tr!(lang, "Manqué. {verdict}", "Missed. {verdict}").trim().to_owned(),
        (_, Goal::Win) if has_begun => tr!(lang, "Bien. Continuez jusqu'au gain.", "Good. Go on to the win."),
        (_, Goal::Win) => tr!(
            lang,
            "Jouez et gagnez, contre la meilleure défense.",
            "Play and win, against the best defence."
        ),
        (_, Goal::Hold) => {
            tr!(lang, "Trouvez le coup qui évite de perdre.", "Find the move that keeps you from losing.")
        }
        (_, Goal::Best) => tr!(
            lang,
            "Trouvez le meilleur coup, vu de votre place.",
            "Find the best move, as seen from your seat."
        ),
        (_, Goal::Word) => tr!(
            lang,
            "Trouvez en un essai le mot que laissent ces marques.",
            "Find in one try the word that these marks leave."
        ),
    })
}

pub(in crate::shell) fn show_puzzle(sitting: &Sitting, out: &mut Text) -> Result<()> {
    let (game, scene) = sitting.live()?;
    let position = game.round().position();
    scene.write(out, |scene, out| {
        if game.is_closed_puzzle() { position.show_in_review(scene, out) } else { position.show(scene, out) }
    });
    let role = match game.puzzle().map(|puzzle| puzzle.status) {
        Some(PuzzleStatus::Solved) => Role::Success,
        Some(PuzzleStatus::Failed) => Role::Red,
        _ => Role::Strong,
    };
    out.say(role, puzzle_words(game, &scene, sitting).unwrap_or_default());
    Ok(())
}
