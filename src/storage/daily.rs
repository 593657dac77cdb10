//! Each person's first try at the round of each day.

use super::{Entry, Filing, Kept, Origin, Stage, Storage};
use crate::game::{Match, Seat, Seats};
use crate::record::{Name, Stream};
use crate::syntax::fold;

/// One person's day.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Day {
    number: i32,
    /// The folded name of the player, unless they are the owner.
    guest: Option<String>,
}

impl Day {
    fn new(number: i32, seats: &Seats, seat: Option<Seat>, owner: Option<&Name>) -> Self {
        let guest = seats[Seat::FIRST].name().filter(|_| seat.or_else(|| seats.own_seat(owner)).is_none());
        Self { number, guest: guest.map(|name| fold(name.as_str()).into_owned()) }
    }
}

impl Filing {
    /// Gives the day at which a match is the first try. Someone else's match is nobody's day here.
    pub fn day(&self, game: &Match, owner: Option<&Name>) -> Option<Day> {
        let number = game.first_try_of_day().filter(|_| self.origin.is_own())?;
        Some(Day::new(number, game.seats(), self.seat, owner))
    }
}

impl Entry {
    pub(super) fn is_of(&self, day: &Day, owner: Option<&Name>) -> bool {
        self.day == Some(day.number)
            && self.origin().is_own()
            && Day::new(day.number, &self.seats(), self.seat(), owner) == *day
    }
}

impl Storage<'_> {
    /// Gives the library's try at a day, a finished one before any other. A script has only those of its sitting.
    pub fn own_day(&mut self, day: &Day, owner: Option<&Name>) -> Option<Kept> {
        let tries = self.entries().into_iter().filter(|entry| entry.is_of(day, owner));
        let best = tries.min_by_key(|entry| (entry.stage != Stage::Finished, entry.stage == Stage::Blank));
        let here = self.days.iter().find(|(known, _)| known == day).map(|(_, game)| game.clone());
        best.and_then(|entry| self.kept(&entry.id)).or(here.map(|game| Kept::new(game, Origin::Resumed)))
    }

    /// Follows a match if it is a first try at a day, and says whether it is. Once that is over, it never changes.
    pub(super) fn keep_day(&mut self, game: &Match, filing: &Filing, owner: Option<&Name>) -> bool {
        let Some(day) = filing.day(game, owner) else { return false };
        match self.days.iter_mut().find(|(known, _)| *known == day) {
            Some((_, kept)) if kept.is_over() => {}
            Some((_, kept)) => *kept = game.clone(),
            None => self.days.push((day, game.clone())),
        }
        true
    }

    /// The player goes on from a finished day to another round. If they do so again, it must not be the same one.
    pub fn reseed_day(&mut self, game: &Match, filing: &Filing, owner: Option<&Name>) {
        let Some(number) = game.day().filter(|_| filing.origin.is_own()) else { return };
        let day = Day::new(number, game.seats(), filing.seat, owner);
        let seed = Stream::game_seed(game.seed().into(), 0);
        for (_, kept) in self.days.iter_mut().filter(|(known, _)| *known == day) {
            kept.reseed(seed);
        }
        if let Some(id) = self.own_day(&day, owner).and_then(|kept| kept.id) {
            let written = self.amend(&id, |kept| {
                kept.game.reseed(seed);
                true
            });
            self.note(written);
        }
    }
}
