//! Taking up a match: one that was paused, or one from the autosave.

use crate::activity::Activity;
use crate::game::Match;
use crate::language::arguments::Unfinished;
use crate::shell::{Sitting, World, play};
use crate::storage::Origin;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::say;

pub(super) fn take_up(
    (game, origin): (Match, Origin),
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<()> {
    let summary = game.summary(world.out.lang());
    say!(world.out, "Reprise : {summary}.", "Resuming: {summary}.");
    sitting.begin(Activity::of(game), origin);
    play::open_round(sitting, world)
}

pub(super) fn resume(which: Option<Unfinished>, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if which.is_none() && play::is_paused(sitting) {
        return play::open_round(sitting, world);
    }
    let found = world.unfinished(which.as_ref(), sitting)?;
    take_up(found.ok_or_else(|| nothing_to_resume(which))?, sitting, world)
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
