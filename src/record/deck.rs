//! The log of a person's puzzles, which says which are due again.
//!
//! As in the statistics, lines are only appended, and each ends in a full stop so that one cut short is skipped.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::{FormatError, check_version};

const VERSION: u32 = 1;
/// A puzzle that was missed comes back on a later day, or after so many others.
const OTHERS_BETWEEN: usize = 3;
/// The difficulty follows the results of this many puzzles.
const RECENT: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    /// The puzzle has been found among the person's own mistakes.
    Found,
    Given,
    /// It has been answered wrongly, given up, or helped with.
    Missed,
    Solved,
}

const EVENTS: [(Event, &str); 4] =
    [(Event::Found, "found"), (Event::Given, "given"), (Event::Missed, "missed"), (Event::Solved, "solved")];

pub(crate) enum DeckLine<'a> {
    /// The round of this id has been searched for mistakes.
    Searched(u32),
    /// A puzzle is known by its share code. The day counts from 1970.
    Puzzle { event: Event, game: &'a str, day: i32, code: &'a str },
}

impl<'a> DeckLine<'a> {
    fn read(line: &'a str) -> Option<Self> {
        match Vec::from_iter(line.split_once('.')?.0.split_whitespace())[..] {
            ["searched", id] => u32::from_str_radix(id, 16).ok().map(Self::Searched),
            [event, game, day, code] => {
                let (event, _) = EVENTS.into_iter().find(|&(_, name)| name == event)?;
                Some(Self::Puzzle { event, game, day: day.parse().ok()?, code })
            }
            _ => None,
        }
    }
}

impl fmt::Display for DeckLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Searched(id) => write!(f, "searched {id:08x}."),
            Self::Puzzle { event, game, day, code } => {
                write!(f, "{} {game} {day} {code}.", EVENTS[event as usize].1)
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct Deck {
    searched: BTreeSet<u32>,
    /// The key is the puzzle's share code.
    cards: BTreeMap<String, Card>,
    /// The number of times that a puzzle has been given.
    given: usize,
    /// Each try's game, and whether the puzzle was solved without help.
    results: Vec<(String, bool)>,
}

#[derive(Default)]
struct Card {
    game: String,
    /// The place of its first line in the log.
    rank: usize,
    is_own_mistake: bool,
    /// The puzzle is to be given again.
    is_owed: bool,
    /// The latest try has gone wrong already.
    is_missed: bool,
    /// The day on which it was last given, and how many puzzles had been given by then.
    last_given: Option<(i32, usize)>,
}

/// A puzzle that is due.
pub(crate) struct Due<'a> {
    pub code: &'a str,
    pub is_own_mistake: bool,
}

impl Deck {
    pub fn first_line() -> String {
        format!("recre puzzles {VERSION}")
    }

    pub fn read(log: &str) -> Result<Self, FormatError> {
        if let Err(newer @ FormatError::Newer(_)) =
            check_version(log.lines().next().unwrap_or(""), "puzzles", VERSION)
        {
            return Err(newer);
        }
        let mut deck = Self::default();
        log.lines().filter_map(DeckLine::read).for_each(|line| deck.add(line));
        Ok(deck)
    }

    pub fn is_line(line: &str) -> bool {
        DeckLine::read(line).is_some()
    }

    fn add(&mut self, line: DeckLine) {
        let (event, game, day, code) = match line {
            DeckLine::Searched(id) => return self.searched.extend([id]),
            DeckLine::Puzzle { event, game, day, code } => (event, game, day, code),
        };
        let rank = self.cards.len();
        let card = self.cards.entry(code.to_owned()).or_insert(Card {
            game: game.to_owned(),
            rank,
            ..Card::default()
        });
        match event {
            Event::Found => (card.is_own_mistake, card.is_owed) = (true, true),
            Event::Given => {
                self.given += 1;
                (card.is_missed, card.last_given) = (false, Some((day, self.given)));
            }
            Event::Missed | Event::Solved if card.is_missed => {}
            Event::Missed | Event::Solved => {
                (card.is_missed, card.is_owed) = (event == Event::Missed, event == Event::Missed);
                card.last_given.get_or_insert((day, self.given));
                self.results.push((game.to_owned(), event == Event::Solved));
            }
        }
    }

    pub fn has_searched(&self, round: u32) -> bool {
        self.searched.contains(&round)
    }

    /// Gives the puzzles that are due, of one game if it is named. Those that have waited longest come first.
    pub fn due(&self, game: Option<&str>, today: i32) -> Vec<Due<'_>> {
        let has_waited = |(day, given): (i32, usize)| day < today || given + OTHERS_BETWEEN <= self.given;
        let is_due = |card: &Card| {
            card.is_owed
                && game.is_none_or(|game| card.game == game)
                && card.last_given.is_none_or(has_waited)
        };
        let mut due = Vec::from_iter(self.cards.iter().filter(|(_, card)| is_due(card)));
        due.sort_by_key(|(_, card)| (card.last_given.map(|(_, given)| given), card.rank));
        due.into_iter().map(|(code, card)| Due { code, is_own_mistake: card.is_own_mistake }).collect()
    }

    /// Says by how many steps a game's next puzzle is to be harder: one for three solved, and one less for two missed.
    pub fn adjustment(&self, game: &str) -> i32 {
        let recent = self.results.iter().rev().filter(|(known, _)| known == game).take(RECENT);
        recent.map(|&(_, is_solved)| if is_solved { 2 } else { -3 }).sum::<i32>() / 6
    }
}
