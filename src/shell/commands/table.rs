//! `invite`, `join`, `table`, `seat` and `leave`, and what the other commands do at a table.

use super::study;
use crate::game::{Deal, Move};
use crate::language::seating::Guests;
use crate::record::Name;
use crate::shell::run::Run;
use crate::shell::sitting::Sitting;
use crate::shell::turns::Moment;
use crate::shell::{Host, following, roster};
use crate::storage::Origin;
use crate::syntax::{Refusal, refuse};
use crate::table::{Change, Code, Decision, Invitation, Occupant, Presence, Table, Tables, Visit, Wish};
use crate::text::{Role, phrase, say};

pub(in crate::shell) fn tables(host: &dyn Host) -> Result<Tables<'_>, Refusal> {
    host.tables().ok_or_else(|| {
        refuse!(no_server, "une table demande un serveur.", "a table needs a server.").advise(phrase!(
            "Lancez « recre serve --lan » et invitez depuis sa page. Avec un lien : « recre join LIEN ».",
            "Run “recre serve --lan” and invite from its page. With a link: “recre join LINK”."
        ))
    })
}

pub(in crate::shell) fn visit(sitting: &Sitting) -> Result<&Visit, Refusal> {
    sitting.visit.as_ref().ok_or_else(|| {
        refuse!(no_table, "vous n'êtes à aucune table.", "you are at no table.").offer("help invite")
    })
}

/// Asks the server for a change, and tells of all that has happened up to it.
fn request(run: &mut Run, decide: Decision) -> Result<(), Refusal> {
    tables(run.host)?.change(&visit(run.sitting)?.table.code, decide)?;
    following::follow(run)
}

fn arrive(run: &mut Run, table: Table, presence: Presence) -> Result<(), Refusal> {
    let server = tables(run.host)?.server;
    let visit = Visit { link: table.code.link(server.address()), member: server.member(), table, presence };
    run.log.will_not_repeat();
    run.sitting.set_game(visit.game(), Origin::Resumed);
    run.sitting.visit = Some(visit);
    Ok(())
}

pub(super) fn invite(run: &mut Run, Guests { seats, allows_coach }: &Guests) -> Result<(), Refusal> {
    let tables = tables(run.host)?;
    study::check_not_in_study(run.sitting)?;
    if run.sitting.visit.is_some() {
        if seats.is_empty() && !allows_coach {
            return describe(run);
        }
        return Err(refuse!(conflicting_options, "la table est déjà ouverte.", "the table is open already.")
            .offer("table"));
    }
    let game = run.sitting.real_game().map_or_else(|| run.sitting.game(), Ok)?;
    let name = run.sitting.session.name.as_ref();
    let table = tables.open(&Invitation { game, seats, allows_coach: *allows_coach, name })?;
    if game.has_secret() {
        say!(run.out, "Pour la table, tout est tiré à nouveau.", "For the table, all is dealt afresh.");
    }
    arrive(run, table, Presence::default())?;
    describe(run)?;
    following::show(run, Moment::Opening)
}

pub(super) fn join(run: &mut Run, pasted: &str, wish: Wish) -> Result<(), Refusal> {
    let tables = tables(run.host)?;
    let code = Code::read(pasted).ok_or_else(Code::unknown)?;
    let member = tables.server.member();
    let name = run.sitting.session.name.as_ref();
    tables.change(&code, &|table, _, key| table.join(member, name, wish, key))?;
    let (table, presence) = tables.server.find(&code)?;
    arrive(run, table, presence)?;
    match visit(run.sitting)?.own_seats().next().map(|seat| seat + 1) {
        Some(seat) => say!(run.out, Strong: "Vous avez le siège {seat}.", "You have seat {seat}."),
        None => say!(run.out, Strong: "Vous regardez la partie.", "You are watching the game."),
    }
    list(run)?;
    following::show(run, Moment::Opening)
}

fn list(run: &mut Run) -> Result<(), Refusal> {
    let visit = visit(run.sitting)?;
    let view = visit.view(&visit.table.names(), run.out.lang());
    roster::list(&view, run.out);
    run.set_result(view);
    Ok(())
}

pub(super) fn describe(run: &mut Run) -> Result<(), Refusal> {
    let link = &visit(run.sitting)?.link;
    say!(run.out, "Le lien de la table :", "The table's link:");
    run.out.line(Role::Strong, link);
    if crate::text::is_local(link) {
        say!(
            run.out,
            "Il ne s'ouvre que sur cet ordinateur : « recre serve --lan » accueille aussi les autres.",
            "It opens only on this computer: “recre serve --lan” takes others too."
        );
    }
    list(run)
}

pub(super) fn give_seat(run: &mut Run, seat: usize, to: Occupant) -> Result<(), Refusal> {
    let member = visit(run.sitting)?.member;
    request(run, &|table, presence, _| table.give_seat(member, seat, to, presence))
}

pub(super) fn leave(run: &mut Run) -> Result<(), Refusal> {
    let Visit { table, member, .. } = visit(run.sitting)?;
    tables(run.host)?.change(&table.code, &|table, _, _| Ok(table.leave(*member)))?;
    run.sitting.leave_game();
    say!(run.out, "Vous avez quitté la table.", "You have left the table.");
    Ok(())
}

pub(super) fn rename(run: &mut Run, name: &Name) -> Result<(), Refusal> {
    let member = visit(run.sitting)?.member;
    request(run, &|table, _, _| Ok(table.rename(member, name)))
}

pub(in crate::shell) fn play(run: &mut Run, step: &Move) -> Result<(), Refusal> {
    let round = run.sitting.game()?.round();
    round.check(step, run.sitting.session.locale)?;
    let step = round.spell(step);
    let member = visit(run.sitting)?.member;
    request(run, &|table, _, _| {
        Ok(vec![Change::Move { seat: table.seat_to_move(member)?, step: step.clone() }])
    })
}

pub(super) fn again(run: &mut Run, deal: Deal) -> Result<(), Refusal> {
    if deal != Deal::New {
        return Err(refuse!(
            conflicting_options,
            "à une table, chaque partie est tirée à nouveau.",
            "at a table, each round is dealt afresh."
        )
        .offer("again"));
    }
    let Visit { table, member, .. } = visit(run.sitting)?;
    let member = *member;
    table.agree(member)?;
    run.sitting.session.review = None;
    request(run, &|table, _, _| table.agree(member))
}

/// Whether the others must be told that the coach is used, as it is on a round that is not over.
pub(super) fn check_coach(sitting: &Sitting) -> Result<bool, Refusal> {
    let Some(visit) = sitting.visit.as_ref().filter(|visit| !visit.table.is_over()) else { return Ok(false) };
    if sitting.on_show()?.1.round < *sitting.game()?.round_numbers().end() {
        return Ok(false);
    }
    visit.table.consult(visit.member).map(|_| true)
}

pub(super) fn note_consultation(run: &mut Run) -> Result<(), Refusal> {
    let member = visit(run.sitting)?.member;
    request(run, &|table, _, _| table.consult(member))
}
