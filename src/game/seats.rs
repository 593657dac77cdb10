//! The players of a match, and what each is called.

use std::fmt::{self, Display};

use crate::record::{Name, Player};
use crate::text::{Lang, Text, joined, say};

#[derive(Clone, Debug)]
pub(crate) struct Seats {
    pub players: Vec<Player>,
}

impl Seats {
    /// What a seat is called. Computers of the same level are told apart by their seats.
    pub fn name(&self, seat: usize, lang: Lang) -> impl Display {
        fmt::from_fn(move |f| match &self.players[seat] {
            Player::Person(Some(name)) => name.fmt(f),
            Player::Person(None) => write!(f, "{} {}", lang.pick("Joueur", "Player"), seat + 1),
            twin @ Player::Computer(level)
                if self.players.iter().filter(|&other| other == twin).count() > 1 =>
            {
                write!(f, "{level} {}", seat + 1)
            }
            Player::Computer(level) => level.fmt(f),
        })
    }

    pub fn is_person(&self, seat: usize) -> bool {
        self.players[seat].level().is_none()
    }

    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| self.is_person(seat))
    }

    /// The seat of the only person at the table.
    pub fn lone_person(&self) -> Option<usize> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    pub fn is_demo(&self) -> bool {
        self.people().next().is_none()
    }

    /// The seat whose hidden cards the screen may show.
    pub fn viewer(&self, turn: Option<usize>) -> Option<usize> {
        turn.filter(|&seat| self.is_person(seat)).or(self.lone_person())
    }

    /// Whom a seat plays against, for the statistics: the strongest computer, `people` or `solo`.
    pub fn opposition(&self, seat: usize) -> &'static str {
        let opponents = self.players.iter().skip((seat + 1) % 2).step_by(2);
        match opponents.map(Player::level).max() {
            Some(Some(level)) => level.names()[0],
            Some(None) => "people",
            None => "solo",
        }
    }

    pub fn name_lone_person(&mut self, name: &Name) {
        if let Some(seat) = self.lone_person() {
            self.players[seat] = Player::Person(Some(name.clone()));
        }
    }

    /// Each seat's name with its figure: `Alice 25, Bob 0`.
    pub fn tally(&self, figures: &[u32], lang: Lang) -> String {
        let colon = lang.pick(" :", ":");
        let each =
            figures.iter().enumerate().map(|(seat, n)| format!("{}{colon} {n}", self.name(seat, lang)));
        joined(each, ", ")
    }

    /// Tells of a computer's move. A person's is already on the screen, as typed.
    pub fn announce(&self, seat: usize, step: impl Display, out: &mut Text) {
        if !self.is_person(seat) {
            let name = self.name(seat, out.lang());
            say!(out, "{name} joue {step}.", "{name} plays {step}.");
        }
    }
}
