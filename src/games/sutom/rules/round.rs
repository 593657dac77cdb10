//! One word within a match.

use std::fmt;

use super::assist::{self, Contradiction};
use super::daily;
use super::strict::{self, IgnoredClue};
use crate::game::{Rules, Seat, Status, Team};
use crate::games::sutom::{Grid, IllegalGuess, LENGTHS, Marks, Options, Start, TRIES, Word};
use crate::record::{Details, Stream};

/// A word, and for the assistant the marks that it got.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Guess {
    pub word: Word,
    pub marks: Option<Marks>,
}

impl From<Word> for Guess {
    fn from(word: Word) -> Self {
        Self { word, marks: None }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.marks {
            Some(marks) => write!(f, "{} {marks}", self.word),
            None => self.word.fmt(f),
        }
    }
}

/// The event of a guess being marked.
#[derive(Clone)]
pub(crate) struct Marked {
    pub word: Word,
    pub marks: Marks,
    pub tries_left: usize,
}

pub(crate) enum Illegal {
    Guess(IllegalGuess),
    /// The assistant was given a word without its marks.
    NoMarks,
    Marks(Contradiction),
    Clue(IgnoredClue),
}

/// The words found and played, and the tries that they took. A lost word counts as one try more than the limit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    pub found: u32,
    pub words: u32,
    pub tries: u32,
}

#[derive(Clone)]
pub(crate) struct Sutom {
    pub options: Options,
    /// The standing before this word.
    pub earlier: Standing,
    pub start: Start,
    grid: Grid,
}

impl Sutom {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The standing, with this word if it is over.
    pub fn reached(&self) -> Standing {
        if self.grid.is_over() { self.counted() } else { self.earlier }
    }

    /// The standing with this word included. An unsolved word counts as lost.
    fn counted(&self) -> Standing {
        let grid = &self.grid;
        let used = if grid.is_won() { grid.rows().len() } else { TRIES + 1 } as u32;
        Standing {
            found: self.earlier.found.saturating_add(grid.is_won().into()),
            words: self.earlier.words.saturating_add(1),
            tries: self.earlier.tries.saturating_add(used),
        }
    }

    pub fn ends_series(&self) -> bool {
        self.options.series.is_some_and(|length| self.reached().words >= length)
    }

    /// Checks a word as typed. The assistant takes any word, since the other game has its own dictionary.
    pub fn check(&self, typed: &str) -> Result<Word, IllegalGuess> {
        if self.start.secret.is_some() { self.grid.check(typed) } else { self.grid.check_form(typed) }
    }

    /// The secret, once it may be revealed.
    pub fn answer(&self) -> Option<Word> {
        match self.grid.rows().last() {
            Some(&(word, marks)) if marks.is_win() => Some(word),
            _ if self.grid.is_over() && !self.start.is_sealed => self.start.secret,
            _ => None,
        }
    }
}

impl Rules for Sutom {
    type Options = Options;
    type Start = Start;
    type Standing = Standing;
    type Move = Guess;
    type Events = Marked;
    type Illegal = Illegal;

    fn begin(options: &Options, &earlier: &Standing, &start: &Start) -> Self {
        let (length, first) = match start.secret {
            Some(secret) => (secret.letters().len(), secret.letters()[0]),
            None => (options.length.unwrap_or(*LENGTHS.start()), options.letter.unwrap_or(b'a')),
        };
        let mut grid = Grid::new(options.dictionary.clone(), length, first);
        grid.is_strict = options.is_strict;
        Self { options: options.clone(), earlier, start, grid }
    }

    fn play(&mut self, Guess { word, marks }: Guess) -> Result<Marked, Illegal> {
        self.check(&word.to_string()).map_err(Illegal::Guess)?;
        if let Some(clue) = self.grid.is_strict.then(|| strict::ignored_clue(&self.grid, &word)).flatten() {
            return Err(Illegal::Clue(clue));
        }
        let marks = match self.start.secret {
            Some(secret) => secret.mark(&word),
            None => {
                let marks = marks.ok_or(Illegal::NoMarks)?;
                assist::check(&self.grid, word, marks).map_err(Illegal::Marks)?;
                marks
            }
        };
        self.grid.add(word, marks);
        Ok(Marked { word, marks, tries_left: self.grid.tries_left() })
    }

    fn resign(&mut self, _: Team) {
        self.grid.is_given_up = true;
    }

    fn standing(&self) -> Standing {
        let standing = self.counted();
        let ends_series = self.options.series.is_some_and(|length| standing.words >= length);
        if ends_series { Standing::default() } else { standing }
    }

    fn deal_next(&self, stream: &mut Stream) -> Start {
        // A rare `word=` may be the only word of its `length=` and `letter=`, and is then played again.
        let secret = self.start.secret.map(|last| self.options.draw(stream).unwrap_or(last));
        Start { secret, ..Start::default() }
    }
}

impl Status for Sutom {
    fn turn(&self) -> Option<Seat> {
        (!self.grid.is_over()).then_some(Seat::FIRST)
    }

    fn winner(&self) -> Option<Team> {
        self.grid.is_won().then_some(Team::First)
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.reached().found]
    }

    fn ends_match(&self) -> bool {
        self.options.series.is_none() || self.ends_series()
    }

    fn allows_undo(&self) -> bool {
        self.options.is_assist
    }

    fn details(&self) -> Option<Details> {
        if self.options.is_assist {
            return None;
        }
        let tries = self.grid.is_won().then(|| self.grid.rows().len() as u8);
        Some(Details { tries, day: self.start.day.map(daily::number) })
    }
}
