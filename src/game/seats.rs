//! The players of a match, and what each is called.

use std::borrow::Cow;
use std::fmt::{self, Display};

use crate::record::{Name, Player};
use crate::syntax::fold;
use crate::text::Lang;

#[derive(Clone, Debug)]
pub(crate) struct Seats {
    pub players: Vec<Player>,
    /// Computers go by a first name, and not by the level that is typed for them.
    has_nicknames: bool,
}

/// Enough for the eight seats of a race.
const NICKNAMES: [&str; 8] = ["Odette", "Gaston", "Margot", "Hector", "Lucette", "Firmin", "Suzon", "Basile"];

/// Case and accents do not make another person.
pub(crate) fn is_same_person(one: &Name, other: &Name) -> bool {
    one == other || fold(one.as_str()) == fold(other.as_str())
}

impl Seats {
    pub fn new(players: Vec<Player>) -> Self {
        Self { players, has_nicknames: false }
    }

    /// The same seats as the page names them.
    pub fn nicknamed(&self) -> Self {
        Self { has_nicknames: true, ..self.clone() }
    }

    fn nickname(&self, seat: usize) -> &'static str {
        let people = self.players.iter().filter_map(Player::name).map(|name| fold(name.as_str()));
        let is_free = |nickname: &&str| people.clone().all(|name| name != fold(nickname));
        NICKNAMES.into_iter().filter(is_free).cycle().nth(seat).unwrap_or_default()
    }

    /// What a seat is called. Computers of the same level are told apart by their seats.
    pub fn name(&self, seat: usize, lang: Lang) -> Cow<'_, str> {
        match &self.players[seat] {
            Player::Person(Some(name)) => name.as_str().into(),
            // Each piped move on a board shows one of these, so they are not formatted.
            Player::Person(None) if seat < 2 => {
                lang.pick(["Joueur 1", "Joueur 2"], ["Player 1", "Player 2"])[seat].into()
            }
            Player::Person(None) => format!("{} {}", lang.pick("Joueur", "Player"), seat + 1).into(),
            Player::Computer(_) if self.has_nicknames => self.nickname(seat).into(),
            twin if self.players.iter().filter(|&other| other == twin).count() > 1 => {
                format!("{twin} {}", seat + 1).into()
            }
            computer => computer.to_string().into(),
        }
    }

    pub fn is_person(&self, seat: usize) -> bool {
        self.players[seat].is_person()
    }

    /// The seats of outside programs, with their names.
    pub fn programs(&self) -> impl Iterator<Item = (usize, &Name)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| match player {
            Player::Program(name) => Some((seat, name)),
            Player::Person(_) | Player::Computer(_) => None,
        })
    }

    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| self.is_person(seat))
    }

    /// The seat of the only person at the table.
    pub fn lone_person(&self) -> Option<usize> {
        let mut people = self.people();
        let first = people.next()?;
        people.next().is_none().then_some(first)
    }

    pub fn is_demo(&self) -> bool {
        self.people().next().is_none()
    }

    /// When several people share one screen: the one to move, or else the only person at the table.
    pub fn at_keyboard(&self, turn: Option<usize>) -> Option<usize> {
        turn.filter(|&seat| self.is_person(seat)).or_else(|| self.lone_person())
    }

    /// Gives the user's name to the only person at the table, unless `players=` has named them.
    pub fn introduce(&mut self, name: &Name) {
        if let Some(seat) = self.lone_person()
            && let Player::Person(unnamed @ None) = &mut self.players[seat]
        {
            *unnamed = Some(name.clone());
        }
    }

    /// Each seat's name with its figure: `Alice 25, Bob 0`.
    pub fn tally(&self, figures: &[u32], lang: Lang) -> impl Display {
        fmt::from_fn(move |f| {
            for (seat, figure) in figures.iter().enumerate() {
                f.write_str(if seat == 0 { "" } else { ", " })?;
                f.write_str(&self.name(seat, lang))?;
                f.write_str(lang.pick(" : ", ": "))?;
                figure.fmt(f)?;
            }
            Ok(())
        })
    }
}
