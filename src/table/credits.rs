//! Whose a table's results are. A seat may change hands, so its result goes to whoever made most of its moves.

use super::{Change, Member, Table};
use crate::game::{Match, Seat, Team};
use crate::record::Player;

/// Someone who has moved for a seat in this round.
#[derive(Clone)]
pub(super) struct Mover {
    pub seat: usize,
    /// None for a computer.
    member: Option<Member>,
    player: Player,
    moves: usize,
}

/// A member's part in a match.
#[derive(Clone)]
pub(crate) struct Part {
    pub member: Member,
    /// The match has the names of those who played it, whoever sits there now.
    pub game: Match,
    pub seat: Seat,
}

impl Table {
    pub(super) fn note_move(&mut self, seat: usize) {
        let (member, player) = (self.seats[seat].holder, self.seats[seat].player());
        let known = self.movers.iter().position(|mover| (mover.seat, mover.member) == (seat, member));
        let moves = known.map_or(0, |index| self.movers.remove(index).moves) + 1;
        self.movers.push(Mover { seat, member, player, moves });
    }

    /// Gives whoever made most of a seat's moves, the latest if several did, or else its holder.
    fn player_of(&self, seat: usize) -> (Option<Member>, Player) {
        let chair = &self.seats[seat];
        match self.movers.iter().filter(|mover| mover.seat == seat).max_by_key(|mover| mover.moves) {
            Some(mover) if mover.member != chair.holder || chair.holder.is_none() => {
                (mover.member, mover.player.clone())
            }
            _ => (chair.holder, chair.player()),
        }
    }

    /// Gives the parts in the match that a seat plays. A member who plays several seats has the first.
    fn parts_with(&self, seat: usize) -> Vec<Part> {
        let Some(mut game) = self.match_of(seat).map(|(game, _)| game.clone()) else { return Vec::new() };
        let chairs = if self.is_race { seat..seat + 1 } else { 0..self.seats.len() };
        let mut seats: Vec<(Member, Seat)> = Vec::new();
        for (seat, chair) in game.seats().all().zip(chairs) {
            let (member, player) = self.player_of(chair);
            game.set_player(seat, player);
            seats.extend(
                member.filter(|&member| seats.iter().all(|&(known, _)| known != member)).zip(Some(seat)),
            );
        }
        seats.into_iter().map(|(member, seat)| Part { member, game: game.clone(), seat }).collect()
    }

    /// Notes the results, if a seat's move has ended its round.
    pub(super) fn note_results(&mut self, seat: usize) {
        if !self.match_of(seat).is_some_and(|(game, _)| game.is_over()) {
            return;
        }
        let parts = self.parts_with(seat);
        if !self.is_race {
            self.sides = parts.iter().map(|part| (part.member, part.seat.team())).collect();
        }
        self.results.extend(parts);
    }

    /// Gives the parts in this round that are over. One that is lost waits until it can give no secret away.
    pub fn results(&self) -> impl Iterator<Item = &Part> {
        self.results
            .iter()
            .filter(|part| !self.holds_secret() || part.game.round().position().winner().is_some())
    }

    /// Gives a member's part as it stands, if they have had one. It may hold the round's secret.
    pub fn part_of(&self, member: Member) -> Option<Part> {
        if let Some(part) = self.results.iter().find(|part| part.member == member) {
            return Some(part.clone());
        }
        let seat = self
            .seats_of(member)
            .next()
            .or_else(|| self.seats.iter().position(|it| it.absentee == Some(member)))?;
        let has_played = member == self.founder
            || self.movers.iter().any(|mover| mover.member == Some(member))
            || self.sides.iter().any(|&(known, _)| known == member);
        let (game, own) = self.match_of(seat).filter(|(game, _)| has_played && !game.is_blank())?;
        let part =
            self.parts_with(seat).into_iter().find(|part| part.member == member).filter(|_| !game.is_over());
        Some(part.unwrap_or_else(|| Part { member, game: game.clone(), seat: own }))
    }

    /// Gives a member's part, unless it holds a secret that they must not know yet.
    pub fn open_part_of(&self, member: Member) -> Option<Part> {
        if self.holds_secret() {
            self.results().find(|part| part.member == member).cloned()
        } else {
            self.part_of(member)
        }
    }

    /// The members who have a seat, or one that a computer keeps for them.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        self.seats.iter().filter_map(|seat| seat.holder.or(seat.absentee))
    }

    /// Gives the id of a table's match in each library. A match that has dropped its earlier rounds has another.
    pub fn library_id(&self, game: &Match) -> String {
        match *game.round_numbers().start() {
            first if first == self.first_round => self.id.clone(),
            first => self.id.replacen('-', &format!("-r{first}-"), 1),
        }
    }

    /// Makes the scores follow the people, if they have changed sides since the last round and this one has not begun.
    pub(super) fn rescoring(&self) -> Option<Change> {
        let has_begun = self.game.is_over() || self.movers.iter().any(|mover| mover.member.is_some());
        let has_changed = |&(member, team): &(Member, Team)| {
            let mut seats = self.seats_of(member).peekable();
            seats.peek().is_some().then(|| seats.all(|seat| Seat(seat).team() != team))
        };
        let mut changes = self.sides.iter().filter(|_| !has_begun).filter_map(has_changed);
        changes
            .clone()
            .any(|is_changed| is_changed)
            .then(|| Change::Rescore { is_swap: changes.all(|is_changed| is_changed) })
    }

    pub(super) fn rescore(&mut self, is_swap: bool) {
        self.game.rescore(is_swap);
        self.sides.retain(|_| is_swap);
        self.sides.iter_mut().for_each(|(_, team)| *team = team.other());
    }
}
