//! The players of a match, and what each is called.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::Index;

use crate::record::{Level, Name, Player, Seat};
use crate::syntax::fold;
use crate::text::{Lang, Text};

#[derive(Clone, Debug)]
pub(crate) struct Seats {
    pub players: Vec<Player>,
    /// Computers go by a first name, and not by the level that is typed for them.
    has_nicknames: bool,
    /// A bit for each seat that a person has taken over from a computer, and that keeps its first name.
    borrowed: u8,
}

/// Enough for the eight seats of a race.
const NICKNAMES: [&str; 8] = ["Odette", "Gaston", "Margot", "Hector", "Lucette", "Firmin", "Suzon", "Basile"];

/// Case and accents do not make another person.
pub(crate) fn is_same_person(one: &Name, other: &Name) -> bool {
    one == other || fold(one.as_str()) == fold(other.as_str())
}

impl Index<Seat> for Seats {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl Seats {
    pub fn new(players: Vec<Player>) -> Self {
        Self { players, has_nicknames: false, borrowed: 0 }
    }

    /// Gives the seats as the page and the drawn layout name them.
    pub fn nicknamed(&self) -> Self {
        Self { has_nicknames: true, ..self.clone() }
    }

    /// Gives the seats as the layout that is being written names them.
    pub fn named_in(&self, out: &Text) -> Self {
        Self { has_nicknames: out.viewport().is_some(), ..self.clone() }
    }

    /// Gives the seats of a study: all are a person's, but for those to which `computer` gives a level.
    pub fn for_study(&self, computer: impl Fn(Seat) -> Option<Level>) -> Self {
        let player = |seat| {
            computer(seat).map_or_else(|| Player::Person(self[seat].name().cloned()), Player::Computer)
        };
        let computers = self.all().filter(|&seat| self[seat].level().is_some());
        let borrowed = computers.fold(self.borrowed, |bits, seat| bits | 1 << seat.index());
        Self { players: self.all().map(player).collect(), borrowed, ..*self }
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len())
    }

    fn nickname(&self, seat: Seat) -> &'static str {
        let people = self.players.iter().filter_map(Player::name).map(|name| fold(name.as_str()));
        let is_free = |nickname: &&str| people.clone().all(|name| name != fold(nickname));
        NICKNAMES.into_iter().filter(is_free).cycle().nth(seat.index()).unwrap_or_default()
    }

    /// Gives a seat's name. Computers of the same level are told apart by their seats.
    pub fn name(&self, seat: Seat, lang: Lang) -> Cow<'_, str> {
        match &self[seat] {
            Player::Person(Some(name)) => name.as_str().into(),
            Player::Person(None) if self.has_nicknames && self.borrowed >> seat.index() & 1 == 1 => {
                self.nickname(seat).into()
            }
            // Each piped move on a board shows one of these, so they are not formatted.
            Player::Person(None) if seat.index() < 2 => {
                lang.pick(["Joueur 1", "Joueur 2"], ["Player 1", "Player 2"])[seat].into()
            }
            Player::Person(None) => format!("{} {seat}", lang.pick("Joueur", "Player")).into(),
            Player::Computer(_) if self.has_nicknames => self.nickname(seat).into(),
            twin if self.players.iter().filter(|&other| other == twin).count() > 1 => {
                format!("{twin} {seat}").into()
            }
            computer => computer.to_string().into(),
        }
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self[seat].is_person()
    }

    /// The seats of outside programs, with their names.
    pub fn programs(&self) -> impl Iterator<Item = (Seat, &Name)> {
        self.all().zip(&self.players).filter_map(|(seat, player)| match player {
            Player::Program(name) => Some((seat, name)),
            Player::Person(_) | Player::Computer(_) => None,
        })
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.is_person(seat))
    }

    /// The seat of the only person at the table.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = self.people();
        let first = people.next()?;
        people.next().is_none().then_some(first)
    }

    /// The seat that bears a name.
    pub fn named(&self, name: &Name) -> Option<Seat> {
        self.all().find(|&seat| self[seat].name().is_some_and(|other| is_same_person(name, other)))
    }

    /// The seat of whoever has begun the match: the one with their name, or else the first person if they have none.
    pub fn own_seat(&self, name: Option<&Name>) -> Option<Seat> {
        let first = self.people().next().filter(|&seat| self[seat].own_name().is_none());
        name.and_then(|name| self.named(name)).or(first)
    }

    pub fn is_demo(&self) -> bool {
        self.people().next().is_none()
    }

    /// When several people share one screen: the one to move, or else the only person at the table.
    pub fn at_keyboard(&self, turn: Option<Seat>) -> Option<Seat> {
        turn.filter(|&seat| self.is_person(seat)).or_else(|| self.lone_person())
    }

    /// Gives the user's name to the only person at the table, unless `players=` has named them.
    pub fn introduce(&mut self, name: &Name) {
        if let Some(seat) = self.lone_person()
            && let Player::Person(unnamed @ None) = &mut self.players[seat.index()]
        {
            *unnamed = Some(name.clone());
        }
    }

    /// Each seat's name with its figure: `Alice 25, Bob 0`.
    pub fn tally(&self, figures: &[u32], lang: Lang) -> impl Display {
        fmt::from_fn(move |f| {
            for (seat, figure) in self.all().zip(figures) {
                f.write_str(if seat == Seat::FIRST { "" } else { ", " })?;
                f.write_str(&self.name(seat, lang))?;
                f.write_str(lang.pick(" : ", ": "))?;
                figure.fmt(f)?;
            }
            Ok(())
        })
    }
}
