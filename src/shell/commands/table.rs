//! `invite`, `join`, `table`, `seat` and `leave`, and what `again` and the coach do at a table.

use serde_json::{Value, json};

use crate::activity::Activity;
use crate::game::NextDeal;
use crate::language::seating::Guests;
use crate::shell::play::{self, roster};
use crate::shell::{Sitting, World};
use crate::syntax::{Result, refuse};
use crate::table::{Code, Invitation, Occupant, Presence, Table, Tables, Visit, Wish};
use crate::text::{Role, Text, is_local, say};

fn arrive(
    table: Table,
    presence: Presence,
    Tables { server, .. }: Tables,
    sitting: &mut Sitting,
    world: &mut World,
) {
    let mut visit = Visit::new(table, presence, server.member(), server.address());
    let (filing, studies) = world.notes_of(&visit.table.library_id(&visit.game));
    visit.game.add_studies(&studies);
    sitting.begin(Activity::AtTable(Box::new(visit)), filing);
}

pub(super) fn invite(guests: &Guests, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let &Guests { ref seats, allows_coach } = guests;
    let tables = world.tables()?;
    if sitting.activities.visit().is_some() {
        if seats.is_empty() && !allows_coach {
            return describe(sitting, world.out);
        }
        return Err(refuse!(conflicting_options, "la table est déjà ouverte.", "the table is open already.")
            .offer("table"));
    }
    let game = sitting.real_game().map_or_else(|| sitting.game(), Ok)?;
    let table = tables.open(&Invitation {
        game,
        id: world.match_id(),
        seats,
        allows_coach,
        name: sitting.name.as_ref(),
    })?;
    if game.has_secret() {
        say!(world.out, "Pour la table, tout est tiré à nouveau.", "For the table, all is dealt afresh.");
    }
    arrive(table, Presence::default(), tables, sitting, world);
    let result = describe(sitting, world.out);
    play::open_round(sitting, world).and(result)
}

pub(super) fn join(pasted: &str, wish: Wish, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let tables = world.tables()?;
    let code = Code::read(pasted).ok_or_else(Code::unknown)?;
    if wish != Wish::Watch && !tables.server.find(&code)?.0.knows(tables.server.member()) {
        world.check_room()?;
    }
    tables.change(&code, &|table, _, key, member| table.join(member, sitting.name.as_ref(), wish, key))?;
    let (table, presence) = tables.server.find(&code)?;
    arrive(table, presence, tables, sitting, world);
    let visit = sitting.activities.at_table()?;
    match visit.own_seats().next().map(|seat| seat + 1) {
        Some(seat) => say!(world.out, Strong: "Vous avez le siège {seat}.", "You have seat {seat}."),
        None => say!(world.out, Strong: "Vous regardez la partie.", "You are watching the game."),
    }
    let result = list(visit, world.out);
    play::open_round(sitting, world).map(|()| result)
}

fn list(visit: &Visit, out: &mut Text) -> Value {
    out.in_both_layouts(|out| {
        let view = visit.view(&visit.table.names().named_in(out), out.lang());
        roster::list(&view, out);
        json!(view)
    })
}

pub(super) fn describe(sitting: &Sitting, out: &mut Text) -> Result<Value> {
    let visit = sitting.activities.at_table()?;
    say!(out, "Le lien de la table :", "The table's link:");
    out.line(Role::Strong, &visit.link);
    if is_local(&visit.link) {
        say!(
            out,
            "Il ne s'ouvre que sur cet ordinateur : « recre serve --lan » accueille aussi les autres.",
            "It opens only on this computer: “recre serve --lan” takes others too."
        );
    }
    Ok(list(visit, out))
}

pub(super) fn give_seat(seat: usize, to: Occupant, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    play::ask_table(&|table, presence, _, member| table.give_seat(member, seat, to, presence), sitting, world)
}

pub(super) fn leave(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let code = &sitting.activities.at_table()?.table.code;
    world.tables()?.change(code, &|table, _, _, member| Ok(table.leave(member)))?;
    sitting.leave_game();
    say!(world.out, "Vous avez quitté la table.", "You have left the table.");
    Ok(())
}

pub(super) fn again(deal: NextDeal, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if deal != NextDeal::New {
        return Err(refuse!(
            conflicting_options,
            "à une table, chaque partie est tirée à nouveau.",
            "at a table, each round is dealt afresh."
        )
        .offer("again"));
    }
    let visit = sitting.activities.at_table()?;
    visit.table.agree(visit.member)?;
    sitting.activities.end_review();
    play::ask_table(&|table, _, _, member| table.agree(member), sitting, world)
}

/// Says whether the others must be told that the coach is used, as they are during a round.
pub(in crate::shell) fn check_coach(sitting: &Sitting) -> Result<bool> {
    let Some(visit) = sitting.activities.visit().filter(|visit| !visit.table.is_over()) else {
        return Ok(false);
    };
    if sitting.on_show()?.0.round_number() < visit.game.round_number() {
        return Ok(false);
    }
    visit.table.consult(visit.member).map(|_| true)
}

pub(super) fn note_consultation(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    play::ask_table(&|table, _, _, member| table.consult(member), sitting, world)
}
