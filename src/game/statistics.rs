//! The sums of the statistics: whose each round is, one person's results, and those between two people.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use crate::game::is_same_person;
use crate::record::{Ending, Name, Outcome, Seat, Stats};
use crate::syntax::fold;

/// The results of one game against one kind of opponent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// Wins in a row, up to the last round.
    pub streak: u32,
    pub best_streak: u32,
    /// The matches of several rounds that have been played to their end.
    pub matches: u32,
    pub matches_won: u32,
}

impl Tally {
    fn add(&mut self, &Outcome { ending, match_ending, .. }: &Outcome) {
        self.matches += u32::from(match_ending.is_some());
        self.matches_won += u32::from(match_ending == Some(Ending::Win));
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

fn named_seats(round: &Outcome) -> impl Iterator<Item = (Seat, &Name)> {
    let players = round.table.players.iter().enumerate();
    players.filter_map(|(seat, player)| Some((Seat(seat), player.own_name()?)))
}

/// Gives a round to the owner if one of its seats bears that name, unless another is known to be theirs.
pub(crate) fn claimed(round: Outcome, name: &Name) -> Outcome {
    let seat = named_seats(&round).find(|(_, other)| is_same_person(name, other)).map(|(seat, _)| seat);
    match seat.filter(|_| round.is_owners != Some(true)) {
        Some(seat) => Outcome { is_owners: Some(true), ..round.for_seat(seat) },
        None => round,
    }
}

/// Says whose a round of version 1 is. It is the owner's if it has their name, or if its first person has none.
pub(crate) fn credited(round: Outcome, owner: Option<&Name>) -> Outcome {
    if round.is_owners.is_some() {
        return round;
    }
    let round = owner.into_iter().fold(round, claimed);
    let is_unnamed = named_seats(&round).all(|(seat, _)| seat != round.first_person());
    Outcome { is_owners: round.is_owners.or(Some(is_unnamed)), ..round }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Person {
    Owner,
    /// Anyone else is known only by their name. This is its place in [`People::guests`].
    Guest(usize),
}

/// The people of a log, and the seats that they had.
pub(crate) struct People<'a> {
    /// In the order in which they first played.
    pub guests: Vec<&'a Name>,
    rounds: &'a [Outcome],
    places: HashMap<String, usize>,
}

impl<'a> People<'a> {
    pub fn of(stats: &'a Stats) -> Self {
        let mut people = Self { guests: Vec::new(), rounds: stats.rounds(), places: HashMap::new() };
        for (_, name) in stats.rounds().iter().flat_map(guests_of) {
            people.places.entry(fold(name.as_str()).into_owned()).or_insert_with(|| {
                people.guests.push(name);
                people.guests.len() - 1
            });
        }
        people
    }

    pub fn guest(&self, name: &Name) -> Option<Person> {
        self.places.get(&*fold(name.as_str())).copied().map(Person::Guest)
    }

    pub fn has_owner_played(&self) -> bool {
        self.rounds.iter().any(|round| owner_of(round).is_some())
    }

    fn at(&self, round: &'a Outcome) -> impl Iterator<Item = (Seat, Person)> {
        let guests = guests_of(round).filter_map(|(seat, name)| Some((seat, self.guest(name)?)));
        owner_of(round).map(|seat| (seat, Person::Owner)).into_iter().chain(guests)
    }

    /// A person's rounds, each as they had it.
    pub fn rounds_of(&self, person: Person) -> impl Iterator<Item = Outcome> {
        let as_theirs = move |round| {
            self.at(round).find(|&(_, other)| other == person).map(|(seat, _)| round.for_seat(seat))
        };
        self.rounds.iter().filter_map(as_theirs)
    }

    pub fn tallies(&self, person: Person) -> Tallies {
        let mut tallies = Tallies::default();
        self.rounds_of(person).for_each(|round| tallies.add(&round));
        tallies
    }

    /// The rounds that two people have played on opposite sides, for the first of them, by game. `first` comes first in
    /// each of their pairs.
    pub fn head_to_head(&self, first: Person) -> Vec<([Person; 2], &'a str, Tally)> {
        let mut duels: BTreeMap<_, Tally> = BTreeMap::new();
        for round in self.rounds {
            let ranked =
                Vec::from_iter(self.at(round).map(|(seat, person)| (seat, (person != first, person))));
            for &(seat, one) in &ranked {
                for &(_, other) in
                    ranked.iter().filter(|(at, other)| at.team() != seat.team() && one < *other)
                {
                    duels.entry((one, other, &*round.table.game)).or_default().add(&round.for_seat(seat));
                }
            }
        }
        duels.into_iter().map(|(((_, one), (_, other), game), tally)| ([one, other], game, tally)).collect()
    }
}

fn owner_of(round: &Outcome) -> Option<Seat> {
    (round.is_owners == Some(true)).then(|| round.first_person())
}

fn guests_of(round: &Outcome) -> impl Iterator<Item = (Seat, &Name)> {
    named_seats(round).filter(|&(seat, _)| Some(seat) != owner_of(round))
}

#[derive(Default)]
pub(crate) struct Tallies {
    /// By game and opponent.
    by_opponent: Vec<(String, String, Tally)>,
    /// How many wins took each number of tries.
    pub tries: BTreeMap<u8, u32>,
    /// Whether each day that was played was won.
    pub days: BTreeMap<i32, bool>,
}

impl Tallies {
    fn place(&self, game: &str, against: &str) -> Option<usize> {
        self.by_opponent.iter().position(|known| known.0 == game && known.1 == against)
    }

    pub fn get(&self, game: &str, against: &str) -> Option<&Tally> {
        self.place(game, against).map(|place| &self.by_opponent[place].2)
    }

    fn add(&mut self, round: &Outcome) {
        if let Some(day) = round.details.day {
            let Entry::Vacant(entry) = self.days.entry(day) else { return };
            entry.insert(round.ending == Ending::Win);
        }
        if let Some(tries) = round.details.tries {
            *self.tries.entry(tries).or_default() += 1;
        }
        let (game, against) = (&round.table.game, &round.table.against);
        let place = self.place(game, against).unwrap_or_else(|| {
            self.by_opponent.push((game.to_string(), against.to_string(), Tally::default()));
            self.by_opponent.len() - 1
        });
        self.by_opponent[place].2.add(round);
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
