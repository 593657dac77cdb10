//! Taking up a match: one that was paused, or one from the library.

use super::table;
use crate::activity::Activity;
use crate::language::library::Wanted;
use crate::shell::world::Found;
use crate::shell::{Sitting, World, play};
use crate::storage::Kept;
use crate::syntax::{Refusal, Result, refuse};
use crate::table::Wish;
use crate::text::say;

pub(super) fn take_up(kept: Kept, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    world.adopt(&kept, sitting)?;
    let summary = kept.game.summary(world.out.lang());
    say!(world.out, "Reprise : {summary}.", "Resuming: {summary}.");
    if kept.game.day().is_some() && !kept.filing.origin.is_own() {
        world.out.only_drawn(|out| {
            say!(
                out,
                "Cette grille du jour n'est pas la vôtre : elle ne compte pas.",
                "This grid of the day is not yours: it does not count."
            );
        });
    }
    if let Some(comment) = kept.game.comments().get(kept.game.round().ply()).filter(|_| !kept.game.is_study())
    {
        play::show_comment(comment, world.out);
    }
    sitting.begin(Activity::of(kept.game), kept.filing);
    play::open_round(sitting, world)
}

pub(super) fn resume(wanted: Option<Wanted>, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if wanted.is_none() && play::is_paused(sitting) {
        return play::open_round(sitting, world);
    }
    match world.find(wanted.as_ref(), sitting)?.ok_or_else(|| nothing_to_resume(wanted, sitting))? {
        Found::AtHome(kept) => take_up(*kept, sitting, world),
        Found::AtTable(code) => table::join(&code.to_string(), Wish::Watch, sitting, world).map(drop),
    }
}

fn nothing_to_resume(wanted: Option<Wanted>, sitting: &Sitting) -> Refusal {
    let typed = wanted.map(|wanted| match wanted {
        Wanted::Listed(reference) => reference.to_string(),
        Wanted::LatestOf(entry) => entry.info.name().to_owned(),
    });
    let refusal = match typed {
        Some(typed) if sitting.listed.is_some() => {
            let refusal = refuse!(
                nothing_to_resume,
                "aucune partie à reprendre ne répond à « {typed} ».",
                "no game to take up answers to “{typed}”."
            );
            return refusal.offer("games");
        }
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
