//! The sums of the statistics: one person's results, and those between two people.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::game::is_same_person;
use crate::record::{Details, Ending, Name, Outcome, Player, Seat, Stats, opposition};

/// The results of one game against one kind of opponent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// Wins in a row, up to the last round.
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    fn add(&mut self, ending: Ending) {
        self.played += 1;
        self.won += u32::from(ending == Ending::Win);
        self.drawn += u32::from(ending == Ending::Draw);
        self.streak = if ending == Ending::Win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn lost(&self) -> u32 {
        self.played - self.won - self.drawn
    }
}

/// The person whose results are summed.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub name: Option<&'a Name>,
    /// The rounds whose first person gave no name are theirs too.
    pub is_owner: bool,
}

#[derive(Default)]
pub(crate) struct Tallies<'a> {
    /// By game and opponent.
    pub by_opponent: BTreeMap<(&'a str, &'a str), Tally>,
    /// How many wins took each number of tries.
    pub tries: BTreeMap<u8, u32>,
    /// Whether each day that was played was won.
    pub days: BTreeMap<i32, bool>,
}

/// The seat whose result the log gives.
fn first_person(round: &Outcome) -> Seat {
    Seat(round.table.players.iter().position(Player::is_person).unwrap_or(0))
}

fn ending_for(round: &Outcome, seat: Seat) -> Ending {
    if seat.team() == first_person(round).team() { round.ending } else { round.ending.reversed() }
}

fn named_seats(round: &Outcome) -> impl Iterator<Item = (Seat, &Name)> {
    round.table.players.iter().enumerate().filter_map(|(seat, player)| Some((Seat(seat), player.name()?)))
}

impl<'a> Tallies<'a> {
    pub fn of(subject: Subject, stats: &'a Stats) -> Self {
        let mut tallies = Self::default();
        for round in stats.rounds() {
            let table = &*round.table;
            let is_subject =
                |(_, name): &(Seat, &Name)| subject.name.is_some_and(|it| is_same_person(it, name));
            if let Some((seat, _)) = named_seats(round).find(is_subject) {
                tallies.add(
                    (&table.game, opposition(&table.players, seat)),
                    ending_for(round, seat),
                    round.details,
                );
            } else if subject.is_owner && named_seats(round).all(|(seat, _)| seat != first_person(round)) {
                tallies.add((&table.game, &table.against), round.ending, round.details);
            }
        }
        tallies
    }

    fn add(&mut self, key: (&'a str, &'a str), ending: Ending, details: Details) {
        if let Some(day) = details.day {
            let Entry::Vacant(entry) = self.days.entry(day) else { return };
            entry.insert(ending == Ending::Win);
        }
        if let Some(tries) = details.tries {
            *self.tries.entry(tries).or_default() += 1;
        }
        self.by_opponent.entry(key).or_default().add(ending);
    }

    /// The days won in a row up to today, or up to yesterday if today is still to play; and the longest such run.
    pub fn day_streaks(&self, today: i32) -> (usize, usize) {
        let days_won: Vec<i64> =
            self.days.iter().filter(|&(_, &is_won)| is_won).map(|(&day, _)| day.into()).collect();
        let last_day = if self.days.contains_key(&today) { i64::from(today) } else { i64::from(today) - 1 };
        let mut current = 0;
        let mut longest = 0;
        for run in days_won.chunk_by(|day, next| day + 1 == *next) {
            longest = longest.max(run.len());
            if let Some(index) = run.iter().position(|&day| day == last_day) {
                current = index + 1;
            }
        }
        (current, longest)
    }
}

/// Everyone who has a name in the log, in the order in which they first played.
pub(crate) fn people(stats: &Stats) -> Vec<&Name> {
    let mut people: Vec<&Name> = Vec::new();
    for (_, name) in stats.rounds().iter().flat_map(named_seats) {
        if !people.iter().any(|known| is_same_person(known, name)) {
            people.push(name);
        }
    }
    people
}

/// The rounds that two people have played on opposite sides, for the first of them. The key is their places in
/// `people`, the lower first, and the game.
pub(crate) fn head_to_head<'a>(
    stats: &'a Stats,
    people: &[&Name],
) -> BTreeMap<(usize, usize, &'a str), Tally> {
    let place = |name| people.iter().position(|known| is_same_person(known, name));
    let mut duels: BTreeMap<_, Tally> = BTreeMap::new();
    for round in stats.rounds() {
        for (seat, name) in named_seats(round) {
            for (_, rival) in named_seats(round).filter(|(other, _)| other.team() != seat.team()) {
                if let Some((one, other)) = place(name).zip(place(rival)).filter(|(one, other)| one < other) {
                    duels.entry((one, other, &*round.table.game)).or_default().add(ending_for(round, seat));
                }
            }
        }
    }
    duels
}
