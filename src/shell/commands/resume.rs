//! Taking up a match: one that was paused, one from the autosave, or the round of the day.

use std::time::Duration;

use serde::Serialize;

use crate::game::Match;
use crate::language::Request;
use crate::language::arguments::Unfinished;
use crate::shell::run::Run;
use crate::shell::turns;
use crate::storage::{Kept, Origin, Storage, is_same_day};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, say, tr};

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
    let is_paused = run.sitting.game.as_ref().is_some_and(|game| game.computer_to_move().is_some());
    if is_paused && which.is_none() {
        return turns::open_round(run);
    }
    if let Some(given) = run.log.request(Request::Take) {
        return take_up(run, given.map_err(|error| error.refusal("resume"))?, Origin::Resumed);
    }
    let found = {
        let mut waiting = run.storage.unfinished();
        match which {
            None => waiting.next(),
            Some(Unfinished::Number(number)) => number.checked_sub(1).and_then(|index| waiting.nth(index)),
            Some(Unfinished::LatestOf(entry)) => {
                waiting.find(|kept| kept.game.info().name() == entry.info.name())
            }
        }
    };
    let kept = found.ok_or_else(|| nothing_to_resume(which))?;
    run.log.note_taken(Request::Take, &kept.game);
    take_up_kept(run, kept, Origin::Resumed)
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

/// Takes up the player's own try at the day of a new match, wherever it was left. None if they have not begun it.
pub(super) fn own_day(run: &mut Run, new: &Match) -> Option<Result<(), Refusal>> {
    let day = new.day()?;
    if run.sitting.origin.is_own()
        && run.sitting.game.as_ref().is_some_and(|current| is_same_day(current, new))
    {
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

/// A match that `resume` can take up.
#[derive(Serialize)]
pub(crate) struct Waiting {
    /// The game, its players and its moves.
    pub summary: String,
    /// What tells it from the others.
    pub details: String,
}

impl Waiting {
    pub fn on_one_line(&self) -> String {
        format!("{}, {}", self.summary, self.details)
    }
}

pub(crate) fn waiting(storage: &mut Storage, lang: Lang) -> Vec<Waiting> {
    let all: Vec<Kept> = storage.unfinished().collect();
    let describe = |kept: &Kept| Waiting {
        summary: kept.game.summary(lang),
        details: details(&kept.game, storage.age(kept), lang),
    };
    all.iter().map(describe).collect()
}

/// A match's caption, and when it was last played.
pub(super) fn details(game: &Match, age: Option<Duration>, lang: Lang) -> String {
    let caption = game.caption(lang);
    let span = match age.map(|age| age.as_secs() / 60) {
        None => return caption,
        Some(0) => return tr!(lang, "{caption}, à l'instant", "{caption}, just now"),
        Some(minutes @ ..60) => format!("{minutes} min"),
        Some(minutes @ ..2880) => format!("{} h", minutes / 60),
        Some(minutes) => format!("{} {}", minutes / 1440, lang.pick("jours", "days")),
    };
    tr!(lang, "{caption}, il y a {span}", "{caption}, {span} ago")
}
