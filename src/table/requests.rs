//! The requests that a member may make. Each method gives the changes that grant one, or a refusal.

use super::{Change, Key, Member, Presence, Table};
use crate::game::{Seat, is_same_person};
use crate::record::{Level, Name};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::phrase;

/// The seat that `join` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Anywhere,
    Seat(usize),
    /// No new seat. One that is held already is kept.
    Watch,
}

/// The occupant to whom the host gives a seat.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Occupant {
    Computer(Level),
    Nobody,
}

type Granted = Result<Vec<Change>>;

pub(super) fn not_seated() -> Refusal {
    refuse!(
        not_seated,
        "vous regardez cette table sans y jouer.",
        "you are watching this table, not playing."
    )
}

fn taken(seat: usize) -> Refusal {
    let number = seat + 1;
    refuse!(seat_taken, "le siège {number} est pris.", "seat {number} is taken.")
}

impl Table {
    pub(super) fn check_seat(&self, seat: usize) -> Result<()> {
        let count = self.seats.len();
        if seat >= count {
            return Err(refuse!(
                bad_value,
                "les sièges vont de 1 à {count}.",
                "the seats run from 1 to {count}."
            ));
        }
        Ok(())
    }

    fn is_open_to(&self, seat: usize, member: Member) -> bool {
        self.seats[seat].is_free() || self.seats[seat].absentee == Some(member)
    }

    /// Whether a seat would show a member a second hand of this deal.
    fn would_reveal(&self, seat: usize, member: Member) -> bool {
        let seen = || self.seen.iter().filter(|(seen, _)| *seen == member);
        !self.is_race
            && self.holds_secret()
            && seen().next().is_some()
            && seen().all(|&(_, other)| other != seat)
    }

    /// The member's own seat, or else the one that bears their name, or else the first.
    fn best_seat(&self, member: Member, name: Option<&Name>) -> Option<usize> {
        let bears_name = |seat: usize| {
            self.seats[seat].name.as_ref().zip(name).is_some_and(|(one, other)| is_same_person(one, other))
        };
        let open = (0..self.seats.len())
            .filter(|&seat| self.is_open_to(seat, member) && !self.would_reveal(seat, member));
        open.min_by_key(|&seat| (self.seats[seat].is_free(), !bears_name(seat)))
    }

    /// Whether a member may take a seat. Before the first move, a new deal makes up for the hand that they have seen.
    pub(super) fn check_taking(&self, member: Member, seat: usize) -> Result<()> {
        if !self.is_open_to(seat, member) {
            return Err(taken(seat));
        }
        let is_seated = self.seats_of(member).next().is_some();
        let has_begun = || !self.is_over() && self.game.last_ply_of_person().is_some();
        if (self.is_race && is_seated) || ((is_seated || self.would_reveal(seat, member)) && has_begun()) {
            return Err(refuse!(
                round_begun,
                "la partie est commencée : vous ne pouvez plus changer de siège.",
                "the round has begun: you can no longer change seats."
            ));
        }
        Ok(())
    }

    pub fn join(&self, member: Member, name: Option<&Name>, wish: Wish, key: Key) -> Granted {
        let held = self.seats_of(member).next();
        let seat = match wish {
            Wish::Seat(seat) => self.check_seat(seat).map(|()| Some(seat))?,
            Wish::Anywhere if held.is_none() => self.best_seat(member, name),
            Wish::Anywhere | Wish::Watch => None,
        };
        let Some(seat) = seat.filter(|&seat| self.seats[seat].holder != Some(member)) else {
            return Ok(Vec::new());
        };
        self.check_taking(member, seat)?;
        let name = held.and_then(|old| self.seats[old].name.as_ref()).or(name).map(Name::to_string);
        let mut changes = vec![Change::Sit { seat, member, name }];
        changes.extend(held.map(|seat| Change::Free { seat }));
        changes.extend(self.would_reveal(seat, member).then_some(Change::Redeal { key }));
        Ok(changes)
    }

    pub fn rename(&self, member: Member, name: &Name) -> Vec<Change> {
        let seat = self.seats_of(member).next().filter(|&seat| self.seats[seat].name.as_ref() != Some(name));
        Vec::from_iter(seat.map(|seat| Change::Sit { seat, member, name: Some(name.to_string()) }))
    }

    pub fn leave(&self, member: Member) -> Vec<Change> {
        self.seats_of(member).map(|seat| Change::Free { seat }).collect()
    }

    /// If the host has gone, anyone seated acts as the host.
    pub(super) fn may_seat_others(&self, member: Member, presence: &Presence) -> bool {
        let host = self.host();
        host == Some(member)
            || (self.seats_of(member).next().is_some() && host.is_some_and(|host| presence.has_gone(host)))
    }

    pub fn give_seat(&self, member: Member, seat: usize, to: Occupant, presence: &Presence) -> Granted {
        self.check_seat(seat)?;
        if let Occupant::Computer(level) = to {
            self.game.info().check_level(level)?;
        }
        if !self.may_seat_others(member, presence) {
            return Err(refuse!(
                not_host,
                "seul l'hôte de la table dispose des sièges.",
                "only the table's host gives out seats."
            ));
        }
        if self.seats[seat].holder.is_some_and(|holder| holder == member || !presence.has_gone(holder)) {
            let seconds = Presence::PATIENCE.as_secs();
            return Err(taken(seat).advise(phrase!(
                "Un siège est abandonné après {seconds} s d'absence.",
                "A seat is abandoned after {seconds} s away."
            )));
        }
        Ok(vec![match to {
            Occupant::Computer(level) => Change::Computer { seat, level: level.names()[0].to_owned() },
            Occupant::Nobody => Change::Free { seat },
        }])
    }

    /// The member's seat that is to move.
    pub fn seat_to_move(&self, member: Member) -> Result<usize> {
        let own = self.seats_of(member).next().ok_or_else(not_seated)?;
        match self.seats_of(member).find(|&seat| self.is_to_move(seat)) {
            Some(seat) => Ok(seat),
            None if self.is_over() && !self.seats[own].is_ready => Err(Refusal::round_is_over()),
            None if self.is_over() || self.is_race => Err(refuse!(
                not_your_turn,
                "il faut attendre les autres joueurs.",
                "you must wait for the other players."
            )),
            None => Err(refuse!(not_your_turn, "ce n'est pas votre tour.", "it is not your turn.")),
        }
    }

    /// The member's seat that may give up, whoever is to move. Nobody ends the round of another person in their team.
    pub fn seat_to_resign(&self, member: Member) -> Result<usize> {
        let is_in_play = |&seat: &usize| self.match_of(seat).is_some_and(|(game, _)| !game.is_over());
        let seat = self
            .seat_to_move(member)
            .or_else(|refusal| self.seats_of(member).find(is_in_play).ok_or(refusal))?;
        let is_partner = |other: usize| {
            Seat(other).team() == Seat(seat).team()
                && self.seats[other].holder.is_some_and(|holder| holder != member)
        };
        if !self.is_race && (0..self.seats.len()).any(is_partner) {
            return Err(refuse!(
                at_table,
                "à une table, abandonner finirait aussi la donne de votre partenaire.",
                "at a table, resigning would end your partner's deal too."
            )
            .offer("leave"));
        }
        Ok(seat)
    }

    pub fn agree(&self, member: Member) -> Granted {
        self.seats_of(member).next().ok_or_else(not_seated)?;
        if !self.is_over() {
            return Err(refuse!(round_not_over, "la partie n'est pas terminée.", "the round is not over."));
        }
        let waiting = self.seats_of(member).filter(|&seat| !self.seats[seat].is_ready);
        Ok(waiting.map(|seat| Change::Ready { seat }).collect())
    }

    /// Asks for the coach's help with a round that is not over.
    pub fn consult(&self, member: Member) -> Granted {
        if !self.allows_coach {
            return Err(refuse!(
                coach_off,
                "à cette table, les conseils attendent la fin de la partie.",
                "at this table, the coach waits for the end of the round."
            ));
        }
        let seat =
            self.seat_to_move(member).or_else(|_| self.seats_of(member).next().ok_or_else(not_seated))?;
        Ok(Vec::from_iter((!self.seats[seat].has_used_coach).then_some(Change::Coached { seat })))
    }
}
