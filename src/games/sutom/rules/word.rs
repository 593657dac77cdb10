//! A word, and how a guess is marked against it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::syntax::fold;

/// How many letters a word may have.
pub const LENGTHS: RangeInclusive<usize> = 6..=LONGEST;
const LONGEST: usize = 9;

/// Six to nine letters from a to z. Parsing folds case, accents and ligatures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    length: u8,
    letters: [u8; LONGEST],
}

/// The text is not six to nine letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a word has 6 to 9 letters")]
#[non_exhaustive]
pub struct NotAWord;

impl Word {
    pub(crate) fn from_letters(text: &[u8]) -> Option<Self> {
        if !LENGTHS.contains(&text.len()) || !text.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        let mut letters = [0; LONGEST];
        letters[..text.len()].copy_from_slice(text);
        Some(Self { length: text.len() as u8, letters })
    }

    /// The letters, in lower-case ASCII.
    pub fn letters(&self) -> &[u8] {
        &self.letters[..usize::from(self.length)]
    }

    /// Each letter with its mark.
    pub(crate) fn with_marks(&self, marks: &Marks) -> impl Iterator<Item = (u8, Mark)> {
        self.letters().iter().copied().zip(marks.as_slice().iter().copied())
    }

    /// How a guess of the same length is marked when this word is the secret.
    pub fn mark(&self, guess: &Self) -> Marks {
        let mut marks = Marks { length: guess.length, marks: [Mark::Absent; LONGEST] };
        // First the red letters. The secret's other letters are counted, as spare.
        let mut spare = [0u8; 26];
        for (place, &letter) in self.letters().iter().enumerate() {
            if letter == guess.letters[place] {
                marks.marks[place] = Mark::Placed;
            } else {
                spare[usize::from(letter - b'a')] += 1;
            }
        }
        // Then, from left to right, each spare letter turns one letter of the guess yellow.
        for (mark, &letter) in marks.marks.iter_mut().zip(guess.letters()) {
            let spare = &mut spare[usize::from(letter - b'a')];
            if *mark != Mark::Placed && *spare > 0 {
                *spare -= 1;
                *mark = Mark::Misplaced;
            }
        }
        marks
    }
}

impl FromStr for Word {
    type Err = NotAWord;

    fn from_str(text: &str) -> Result<Self, NotAWord> {
        Self::from_letters(fold(text).as_bytes()).ok_or(NotAWord)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(self.letters()))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The feedback on one letter of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Red, `R`: in its place.
    Placed,
    /// Yellow, `J`: elsewhere in the word.
    Misplaced,
    /// Blue, `B`: not in the word, or not that many times.
    Absent,
}

/// The marks of one guess, written as `RJBBJBBR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Marks {
    length: u8,
    marks: [Mark; LONGEST],
}

impl Marks {
    pub(crate) fn new(each: &[Mark]) -> Option<Self> {
        let mut marks = [Mark::Absent; LONGEST];
        marks.get_mut(..each.len())?.copy_from_slice(each);
        Some(Self { length: each.len() as u8, marks })
    }

    /// One mark a letter.
    pub fn as_slice(&self) -> &[Mark] {
        &self.marks[..usize::from(self.length)]
    }

    /// Whether the guess was the secret.
    pub fn is_win(&self) -> bool {
        self.as_slice().iter().all(|&mark| mark == Mark::Placed)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for mark in self.as_slice() {
            f.write_str(match mark {
                Mark::Placed => "R",
                Mark::Misplaced => "J",
                Mark::Absent => "B",
            })?;
        }
        Ok(())
    }
}
