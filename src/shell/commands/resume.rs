//! Taking up a match: one that was paused, one from the autosave, or the round of the day.

use crate::game::Match;
use crate::language::Request;
use crate::language::arguments::Unfinished;
use crate::shell::run::Run;
use crate::shell::turns;
use crate::storage::{Kept, Origin, is_same_day};
use crate::syntax::{Refusal, refuse};
use crate::text::say;

pub(super) fn take_up(run: &mut Run, game: Match, origin: Origin) -> Result<(), Refusal> {
    let summary = game.summary(run.out.lang());
    say!(run.out, "Reprise : {summary}.", "Resuming: {summary}.");
    run.sitting.set_game(game, origin);
    turns::open_round(run)
}

/// Takes up a match of the data folder, with its journal. `in_replay` is the origin that a replay will give it.
fn take_up_kept(run: &mut Run, kept: Kept, in_replay: Origin) -> Result<(), Refusal> {
    if kept.journal.is_some() && kept.game.day().is_some() && kept.origin.is_own() != in_replay.is_own() {
        run.log.will_not_repeat();
    }
    run.storage.adopt(run.sitting.serial + 1, &kept);
    take_up(run, kept.game, kept.origin)
}

/// Takes up a match from a save, or the player's own copy of it if that is in the same state.
pub(super) fn take_up_save(run: &mut Run, game: Match) -> Result<(), Refusal> {
    match run.storage.own_copy(&game, Origin::Loaded) {
        Some(kept) => take_up_kept(run, kept, Origin::Loaded),
        None => take_up(run, game, Origin::Loaded),
    }
}

/// Takes up a match from a share code, or what the player has already made of it.
pub(super) fn take_up_link(run: &mut Run, game: Match) -> Result<(), Refusal> {
    let origin = Origin::link_to(&game);
    if let Some(Ok(given)) = run.log.request(Request::Open) {
        return take_up(run, given, origin);
    }
    let Some(kept) = run.storage.own_copy(&game, origin) else { return take_up(run, game, origin) };
    if Origin::link_to(&kept.game) != origin {
        run.log.note_taken(Request::Open, &kept.game);
    }
    take_up_kept(run, kept, origin)
}

pub(super) fn resume(run: &mut Run, which: Option<Unfinished>) -> Result<(), Refusal> {
    let is_paused = run.sitting.visit.is_none()
        && run.sitting.game.as_ref().is_some_and(|game| game.computer_to_move().is_some());
    if is_paused && which.is_none() {
        return turns::open_round(run);
    }
    if let Some(given) = run.log.request(Request::Take) {
        return take_up(run, given.map_err(|error| error.refusal("resume"))?, Origin::Resumed);
    }
    let found = match &which {
        None => run.storage.unfinished().next(),
        Some(Unfinished::Number(number)) => {
            number.checked_sub(1).and_then(|index| run.storage.unfinished().nth(index))
        }
        Some(Unfinished::LatestOf(entry)) => {
            run.storage.unfinished().find(|kept| kept.game.info().name() == entry.info.name())
        }
        Some(Unfinished::Journal(id)) => run.storage.journal_named(id),
    };
    let kept = found.ok_or_else(|| nothing_to_resume(which))?;
    run.log.note_taken(Request::Take, &kept.game);
    take_up_kept(run, kept, Origin::Resumed)
}

fn nothing_to_resume(which: Option<Unfinished>) -> Refusal {
    let typed = which.map(|which| match which {
        Unfinished::Number(number) => number.to_string(),
        Unfinished::LatestOf(entry) => entry.info.name().to_owned(),
        Unfinished::Journal(id) => id,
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

/// Takes up the player's own try at the day of a new match, wherever it was left. None if they have not begun it.
pub(super) fn own_day(run: &mut Run, new: &Match) -> Option<Result<(), Refusal>> {
    let day = new.day()?;
    if run.sitting.origin.is_own() && run.sitting.real_game().is_some_and(|current| is_same_day(current, new))
    {
        run.sitting.return_to_real_game();
        return Some(turns::open_round(run));
    }
    if run.sitting.date.is_none() {
        run.log.note_day(day);
    }
    if let Some(Ok(given)) = run.log.request(Request::Take) {
        return Some(take_up(run, given, Origin::Resumed));
    }
    let here = run.storage.day_here(new).cloned();
    // Another program may have gone further with an unfinished one.
    if !here.as_ref().is_some_and(Match::is_over)
        && let Some(kept) = run.storage.stored_day(new)
    {
        run.log.note_taken(Request::Take, &kept.game);
        return Some(take_up_kept(run, kept, Origin::Resumed));
    }
    Some(take_up(run, here?, Origin::Resumed))
}
