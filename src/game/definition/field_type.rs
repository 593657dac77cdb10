//! The values that a field of a `state` or of a `result` can have, so that `expect` reads a claim as that type.

use std::ops::RangeInclusive;

use crate::syntax::{Result, Token};

pub(crate) struct FieldType<'a> {
    pub shape: Shape,
    /// The type of its value, or of each of its items.
    pub item: ItemType<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    One,
    /// One value, or null.
    Optional,
    List,
    /// A list whose order is only a matter of display.
    Set,
    /// A list that always has the same length.
    Tuple,
}

/// Gives the standard spelling of what was typed.
type Reader<'a> = Box<dyn Fn(&Token) -> Result<String> + 'a>;

pub(crate) enum ItemType<'a> {
    Integer(RangeInclusive<i64>),
    Number,
    /// Each choice is its standard name, then its aliases.
    Choice(Vec<&'static [&'static str]>),
    /// Something in a game's own notation, whose standard spellings are made of the folded characters of `alphabet`.
    Notation {
        read: Reader<'a>,
        alphabet: &'static str,
    },
    /// A move of the game in progress.
    Move,
    Text,
    /// An object, of which only the fields can be compared.
    Object,
}

impl<'a> ItemType<'a> {
    pub const COUNT: Self = Self::Integer(0..=i64::MAX);

    /// A seat or a team among so many, counted from 1.
    pub fn seat(count: usize) -> Self {
        Self::Integer(1..=count as i64)
    }

    pub fn one_of(names: &'static [&'static str]) -> Self {
        Self::Choice(names.chunks(1).collect())
    }

    pub fn notation<T: ToString>(alphabet: &'static str, read: impl Fn(&Token) -> Result<T> + 'a) -> Self {
        Self::Notation { read: Box::new(move |token| read(token).map(|value| value.to_string())), alphabet }
    }
}

impl Shape {
    pub fn of(self, item: ItemType<'_>) -> FieldType<'_> {
        FieldType { shape: self, item }
    }

    pub fn is_list(self) -> bool {
        !matches!(self, Self::One | Self::Optional)
    }
}
