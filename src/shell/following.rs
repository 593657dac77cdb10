//! Brings a sitting up to date with its table, and tells of each change as its viewer may know it.

use super::commands::table::{tables, visit};
use super::roster;
use super::run::Run;
use super::turns::{self, Moment};
use crate::game::Shown;
use crate::language::Question;
use crate::storage::Origin;
use crate::syntax::Refusal;
use crate::table::{Change, News, Visit};
use crate::text::say;

pub(super) fn follow(run: &mut Run) -> Result<(), Refusal> {
    let Some(Visit { table, .. }) = &run.sitting.visit else { return Ok(()) };
    let news = tables(run.host)?.server.news(&table.code, table.version);
    let (news, presence) = news.inspect_err(|_| run.sitting.leave_game())?;
    if let Some(visit) = &mut run.sitting.visit {
        let before = std::mem::replace(&mut visit.presence, presence);
        roster::tell_comings_and_goings(visit, &before, run.out);
    }
    match news {
        News::Whole(table) => {
            update(run, |visit| {
                visit.table = *table;
                Ok(())
            })?;
            show(run, Moment::Opening)
        }
        News::Changes(changes) => {
            for (index, change) in changes.iter().enumerate() {
                // The page shows each position for a moment.
                if index > 0 && matches!(change, Change::Move { .. }) {
                    run.flush();
                }
                apply(run, change)?;
            }
            Ok(())
        }
    }
}

/// Changes the copy of the table, and the match that is drawn from it.
fn update(run: &mut Run, change: impl FnOnce(&mut Visit) -> Result<(), Refusal>) -> Result<(), Refusal> {
    let Some(visit) = &mut run.sitting.visit else { return Ok(()) };
    change(visit)?;
    run.sitting.game = Some(visit.game());
    Ok(())
}

fn apply(run: &mut Run, change: &Change) -> Result<(), Refusal> {
    let before = visit(run.sitting)?;
    let was_over = before.table.is_over();
    let was_dealing = before.table.is_dealing();
    let old_names = before.table.names();
    update(run, |visit| visit.table.apply(change))?;
    let visit = visit(run.sitting)?;
    let is_seen_move = match change {
        Change::Move { seat, .. } => !visit.table.is_race || visit.is_own(*seat),
        _ => false,
    };
    if is_seen_move {
        run.sitting.game()?.round().tell_last_move(&run.sitting.live()?.1, run.out);
    } else if !was_dealing {
        roster::tell(change, visit, &old_names, run.out);
    }
    match change {
        _ if visit.table.is_dealing() => Ok(()),
        Change::Redeal { .. } | Change::NextRound { .. } => show(run, Moment::Opening),
        _ if is_seen_move || visit.table.is_over() != was_over => show(run, Moment::AfterPerson),
        _ => Ok(()),
    }
}

/// Shows where the table stands, unless a review is on the screen. A round that has ended is counted.
pub(super) fn show(run: &mut Run, moment: Moment) -> Result<(), Refusal> {
    run.sitting.session.question = None;
    let visit = visit(run.sitting)?;
    let is_over = visit.table.is_over();
    let is_seated = visit.own_seats().next().is_some();
    if let Some(outcome) =
        visit.own_match().filter(|_| is_over).and_then(|(game, seat)| game.outcome_for(seat))
    {
        run.storage.count(outcome, Origin::Resumed);
    }
    let game = run.sitting.game()?;
    let is_wanted =
        moment == Moment::Opening || visit.may_move() || !is_seated || game.info().shown == Shown::Always;
    let is_reviewing = run.sitting.session.review.is_some();
    match game.turn() {
        Some(seat) if is_reviewing || !is_wanted => {
            if game.seats().is_person(seat) {
                let name = game.seats().name(seat, run.out.lang());
                say!(run.out, "Au tour de {name}.", "{name} to play.");
            }
        }
        None if is_reviewing => say!(run.out, "La partie est terminée.", "The round is over."),
        _ => turns::show(run, moment)?,
    }
    if is_over {
        roster::rank(self::visit(run.sitting)?, run.out);
    }
    if is_over && is_seated {
        run.sitting.session.question = Some(Question::Again);
        say!(
            run.out,
            "Vous continuez ? La suite commence quand chacun a dit « again » (oui).",
            "Play on? The next round starts once everyone has said “again” (yes)."
        );
    }
    Ok(())
}
