//! Brings a sitting up to date with its table, and tells of each change as its viewer may know it.

use super::presenter::{Moment, show_turn, tell_move};
use super::roster;
use crate::shell::{Sitting, World};
use crate::syntax::Result;
use crate::table::{Change, Decision, News};

/// Asks the server for a change, and tells of all that has happened up to it.
pub(in crate::shell) fn ask_table(decide: Decision, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    world.tables()?.change(&sitting.activities.at_table()?.table.code, decide)?;
    follow_table(sitting, world)
}

pub(in crate::shell) fn follow_table(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let Some(visit) = sitting.activities.visit() else { return Ok(()) };
    let news = world.tables()?.server.news(&visit.table.code, visit.table.version);
    let (news, presence) = news.inspect_err(|_| sitting.leave_game())?;
    let visit = sitting.activities.at_table_mut()?;
    let before = std::mem::replace(&mut visit.presence, presence);
    roster::tell_comings_and_goings(visit, &before, world.out);
    match news {
        News::Whole(table) => {
            visit.table = *table;
            visit.refresh();
            show_turn(Moment::Opening, sitting, world)
        }
        News::Changes(changes) => changes.iter().enumerate().try_for_each(|(index, change)| {
            // The page shows each position for a moment.
            if index > 0 && matches!(change, Change::Move { .. }) {
                world.flush(sitting);
            }
            apply(change, sitting, world)
        }),
    }
}

fn apply(change: &Change, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let visit = sitting.activities.at_table_mut()?;
    let (was_over, was_dealing, old_names) =
        (visit.table.is_over(), visit.table.is_dealing(), visit.table.names());
    visit.table.apply(change)?;
    visit.refresh();
    let visit = sitting.activities.at_table()?;
    let is_seen_move =
        matches!(change, Change::Move { seat, .. } if !visit.table.is_race || visit.is_own(*seat));
    if is_seen_move {
        tell_move(sitting, world)?;
    } else if !was_dealing || matches!(change, Change::Rescore { .. }) {
        world.out.in_both_layouts(|out| roster::tell(change, visit, &old_names.named_in(out), out));
    }
    match change {
        _ if visit.table.is_dealing() => Ok(()),
        Change::Redeal { .. } | Change::NextRound { .. } | Change::Rescore { .. } => {
            show_turn(Moment::Opening, sitting, world)
        }
        _ if is_seen_move || visit.table.is_over() != was_over => {
            show_turn(Moment::AfterPerson, sitting, world)
        }
        _ => Ok(()),
    }
}
