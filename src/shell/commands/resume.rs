//! Taking up a match: one that was paused, one from the autosave, or the round of the day.

use crate::game::Match;
use crate::language::arguments::Unfinished;
use crate::shell::run::Run;
use crate::shell::turns;
use crate::storage::Origin;
use crate::syntax::{Refusal, refuse};
use crate::text::say;

/// Goes on with a match from a save, a journal or a code.
pub(super) fn take_up(run: &mut Run, game: Match) -> Result<(), Refusal> {
    let summary = game.summary(run.out.lang());
    say!(run.out, "Reprise : {summary}.", "Resuming: {summary}.");
    run.sitting.set_game(game, Origin::TakenUp);
    turns::open_round(run)
}

pub(super) fn resume(run: &mut Run, which: Option<Unfinished>) -> Result<(), Refusal> {
    let is_paused = run.sitting.game.as_ref().is_some_and(|game| game.computer_to_move().is_some());
    if is_paused && which.is_none() {
        return turns::open_round(run);
    }
    if let Some(given) = run.log.request() {
        return take_up(run, given.map_err(|error| error.refusal("resume"))?);
    }
    let found = {
        let mut waiting = run.storage.unfinished();
        match which {
            None => waiting.next(),
            Some(Unfinished::Number(number)) => number.checked_sub(1).and_then(|index| waiting.nth(index)),
            Some(Unfinished::LatestOf(entry)) => {
                waiting.find(|(_, game)| game.info().name() == entry.info.name())
            }
        }
    };
    let (key, game) = found.ok_or_else(|| nothing_to_resume(which))?;
    run.log.note_taken(&game);
    run.storage.adopt(run.sitting.serial + 1, key);
    take_up(run, game)
}

fn nothing_to_resume(which: Option<Unfinished>) -> Refusal {
    let typed = which.map(|which| match which {
        Unfinished::Number(number) => number.to_string(),
        Unfinished::LatestOf(entry) => entry.info.name().to_owned(),
    });
    let refusal = match typed {
        Some(typed) => refuse!(
            nothing_to_resume,
            "aucune partie inachevée ne répond à « {typed} ».",
            "no unfinished game answers to “{typed}”."
        ),
        None => refuse!(
            nothing_to_resume,
            "aucune autre partie n'attend d'être reprise.",
            "no other game is waiting to be resumed."
        ),
    };
    refusal.offer("saves")
}

/// That day's round, wherever it was left, if it has been begun.
pub(super) fn round_of_the_day(run: &mut Run, day: i32) -> Option<Match> {
    if run.sitting.date.is_none() {
        run.log.note_day(day);
    }
    if let Some(Ok(given)) = run.log.request() {
        return Some(given);
    }
    if let Some(finished) = run.storage.day_finished_here(day) {
        return Some(finished);
    }
    let Some((journal, game)) = run.storage.stored_day(day) else {
        return run.sitting.left_day.clone().filter(|game| game.day() == Some(day));
    };
    run.log.note_taken(&game);
    if let Some(key) = journal {
        run.storage.adopt(run.sitting.serial + 1, key);
    }
    Some(game)
}
