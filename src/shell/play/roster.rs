//! The people at a table, in words.

use crate::game::{Seat, Seats};
use crate::record::RESIGNATION;
use crate::table::{Change, Presence, SeatView, Status, TableView, Visit};
use crate::text::{Lang, Role, Text, clip, joined, padded, say};

/// The width of a name in a list.
const NAME: usize = 20;

fn condition(seat: &SeatView, lang: Lang) -> String {
    let status = match seat.status {
        _ if seat.is_own => lang.pick("vous", "you"),
        Status::Free => lang.pick("libre", "free"),
        Status::Computer => lang.pick("ordinateur", "computer"),
        Status::Connected => lang.pick("en ligne", "connected"),
        Status::Away => lang.pick("hors ligne", "away"),
    };
    let notes = [
        (true, status),
        (seat.is_host, lang.pick("hôte", "host")),
        (seat.is_to_move, lang.pick("à jouer", "to play")),
        (seat.is_ready, lang.pick("veut continuer", "ready")),
        (seat.has_used_coach, lang.pick("a pris conseil", "used the coach")),
    ];
    joined(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)), ", ")
}

/// A line for each seat. A race does not list its empty ones.
pub(in crate::shell) fn list(view: &TableView, out: &mut Text) {
    let is_race = view.seats.iter().any(|seat| seat.race.is_some());
    for seat in view.seats.iter().filter(|seat| !is_race || seat.status != Status::Free) {
        let name = padded(&clip(&seat.name, NAME), NAME);
        out.line(Role::Plain, &format!("{} {name} {}", seat.seat, condition(seat, out.lang())));
        for signs in seat.race.iter().flat_map(|race| &race.signs).filter(|_| !seat.is_own) {
            out.spaces(2).line(Role::Plain, signs);
        }
    }
    let count = view.watchers;
    if count > 0 {
        say!(out, "Spectateurs : {count}.", "Watching: {count}.");
    }
}

/// The ranking, if the table is a race.
pub(super) fn rank(visit: &Visit, out: &mut Text) {
    let view = visit.view(&visit.table.names().named_in(out), out.lang());
    let racers = view.ranking();
    if !racers.is_empty() {
        say!(out, Strong: "Classement, au total des essais :", "Ranking, by tries in all:");
    }
    for (name, race) in racers {
        out.line(Role::Plain, &format!("{}. {} {}", race.rank, padded(&clip(name, NAME), NAME), race.tries));
    }
    if let Some(verdict) = &view.verdict {
        out.say(Role::Success, verdict);
    }
}

/// Tells of a change that has just been made. Of a rival's move, only its colours are told.
pub(super) fn tell(change: &Change, visit: &Visit, old_names: &Seats, out: &mut Text) {
    let lang = out.lang();
    let names = visit.table.names().named_in(out);
    let name = |seat: usize| names.name(Seat(seat), lang).to_string();
    match *change {
        Change::Sit { seat, .. } if visit.is_own(seat) => {}
        Change::Sit { seat, .. } => {
            let name = name(seat);
            let number = seat + 1;
            say!(out, "{name} est au siège {number}.", "{name} is in seat {number}.");
        }
        Change::Free { seat } => {
            let number = seat + 1;
            say!(out, "Le siège {number} est libre.", "Seat {number} is free.");
        }
        Change::Computer { seat, .. } => {
            let name = name(seat);
            let old = old_names.name(Seat(seat), lang);
            say!(out, "{name} joue à la place de {old}.", "{name} plays in place of {old}.");
        }
        Change::Move { seat, ref step } if step == RESIGNATION => {
            let name = name(seat);
            say!(out, "{name} abandonne.", "{name} resigns.");
        }
        Change::Move { seat, .. } => {
            let racer = visit.table.match_of(seat).and_then(|(grid, _)| grid.round().racer());
            let mut answers = racer.map(|racer| racer.answers).unwrap_or_default();
            let (name, number) = (name(seat), answers.len());
            let (_, colours) = answers.pop().unwrap_or_default();
            say!(out, "{name}, essai {number} : {colours}", "{name}, try {number}: {colours}");
        }
        Change::Ready { seat } => {
            let name = name(seat);
            say!(out, "{name} veut continuer.", "{name} is ready to go on.");
        }
        Change::Coached { seat } => {
            let name = name(seat);
            say!(out, "{name} a pris conseil.", "{name} has used the coach.");
        }
        Change::Redeal { .. } => {
            say!(out, Strong: "Quelqu'un a changé de siège : nouvelle donne.", "Someone has changed seats: a new deal.");
        }
        Change::Rescore { is_swap: true } => {
            say!(
                out,
                "Les joueurs ont changé de côté : leurs scores les suivent.",
                "The players have changed sides: their scores follow them."
            );
        }
        Change::Rescore { is_swap: false } => {
            say!(out, Strong: "Les équipes ont changé : les scores repartent de zéro.", "The teams have changed: the scores start again from zero.");
        }
        Change::NextRound { .. } => {}
    }
}

pub(super) fn tell_comings_and_goings(visit: &Visit, before: &Presence, out: &mut Text) {
    for (seat, place) in visit.table.seats.iter().enumerate().filter(|&(seat, _)| !visit.is_own(seat)) {
        let was_connected = place.holder.is_some_and(|holder| before.connected.contains(&holder));
        if visit.is_connected(seat) == was_connected {
            continue;
        }
        let name = visit.table.names().name(Seat(seat), out.lang()).to_string();
        if was_connected {
            say!(out, Muted: "{name} n'est plus en ligne.", "{name} is no longer connected.");
        } else {
            say!(out, Muted: "{name} est en ligne.", "{name} is connected.");
        }
    }
}
