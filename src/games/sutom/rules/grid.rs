//! One secret being guessed.

use super::dictionary::WordList;
use crate::games::sutom::{Dictionary, Mark, Marks, Word};
use crate::syntax::fold;

/// How many guesses a player has.
pub const TRIES: usize = 6;

/// The reason why a guess is refused. A refused guess costs no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalGuess {
    /// The guess is longer or shorter than the secret.
    #[error("the guess has the wrong length")]
    Length,
    /// The guess does not start with the given letter.
    #[error("the guess has the wrong first letter")]
    FirstLetter,
    /// The dictionary does not have the guess.
    #[error("the guess is not in the dictionary")]
    Unknown,
    /// The word is found, or the tries are used up.
    #[error("the game is over")]
    Over,
}

/// All that the player knows: the length, the first letter, and the marks so far.
#[derive(Clone, Debug)]
pub struct Grid {
    dictionary: Dictionary,
    length: usize,
    first: u8,
    rows: Vec<(Word, Marks)>,
    pub(crate) is_given_up: bool,
    /// Only a word that could be the secret may be guessed.
    pub(crate) is_strict: bool,
}

impl Grid {
    pub(crate) fn new(dictionary: Dictionary, length: usize, first: u8) -> Self {
        Self { dictionary, length, first, rows: Vec::new(), is_given_up: false, is_strict: false }
    }

    pub(crate) fn add(&mut self, guess: Word, marks: Marks) {
        self.rows.push((guess, marks));
    }

    /// The words of a list that have the secret's length and first letter.
    pub(crate) fn words<'a>(&self, list: &'a WordList) -> impl Iterator<Item = Word> + use<'a> {
        list.starting(self.length, &[self.first]).iter()
    }

    /// The words of a list that could be the secret, without those that the program never offers.
    pub(crate) fn fitting(&self, list: &WordList) -> Vec<Word> {
        self.words(list).filter(|word| self.allows(word) && self.dictionary().may_offer(word)).collect()
    }

    /// The best mark that a letter has had.
    pub(crate) fn known(&self, letter: u8) -> Option<Mark> {
        let marked = self.rows.iter().flat_map(|(word, marks)| word.with_marks(marks));
        let with_first = marked.chain([(self.first, Mark::Placed)]);
        with_first.filter(|&(other, _)| other == letter).map(|(_, mark)| mark).min()
    }

    /// The words that may be guessed.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// How many letters the secret has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The secret's first letter.
    pub fn first(&self) -> char {
        char::from(self.first)
    }

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[(Word, Marks)] {
        &self.rows
    }

    /// How many guesses may still be made.
    pub fn tries_left(&self) -> usize {
        TRIES - self.rows.len()
    }

    /// Whether the last guess was the secret.
    pub fn is_won(&self) -> bool {
        self.rows.last().is_some_and(|(_, marks)| marks.is_win())
    }

    /// Whether the word is found or the tries are used up.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.tries_left() == 0 || self.is_given_up
    }

    /// The letter at each place, where it has been given or marked red.
    pub fn placed(&self) -> Vec<Option<char>> {
        let letter = |place: usize| {
            let red = self.rows.iter().find(|(_, marks)| marks.as_slice()[place] == Mark::Placed);
            red.map(|(word, _)| word.letters()[place]).or((place == 0).then_some(self.first))
        };
        (0..self.length).map(|place| letter(place).map(char::from)).collect()
    }

    /// Whether the word could be the secret, by every mark so far.
    pub fn allows(&self, word: &Word) -> bool {
        let fits = word.letters().len() == self.length && word.letters()[0] == self.first;
        fits && self.rows.iter().all(|(guess, marks)| word.mark(guess) == *marks)
    }

    /// Checks a guess as typed: its length, then its first letter, then the dictionary.
    pub fn check(&self, typed: &str) -> Result<Word, IllegalGuess> {
        let word = self.check_form(typed)?;
        if self.dictionary.accepts(&word) { Ok(word) } else { Err(IllegalGuess::Unknown) }
    }

    /// Checks the length and the first letter, but not the dictionary.
    pub(crate) fn check_form(&self, typed: &str) -> Result<Word, IllegalGuess> {
        let folded = fold(typed);
        if self.is_over() {
            Err(IllegalGuess::Over)
        } else if folded.chars().count() != self.length {
            Err(IllegalGuess::Length)
        } else if !folded.starts_with(self.first()) {
            Err(IllegalGuess::FirstLetter)
        } else {
            Word::from_letters(folded.as_bytes()).ok_or(IllegalGuess::Unknown)
        }
    }
}

/// A secret, and the guesses made at it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    secret: Word,
    grid: Grid,
}

impl Puzzle {
    /// A new puzzle. It can be won only if the dictionary accepts the secret.
    pub fn new(secret: Word, dictionary: Dictionary) -> Self {
        let letters = secret.letters();
        Self { secret, grid: Grid::new(dictionary, letters.len(), letters[0]) }
    }

    /// The word to find.
    pub fn secret(&self) -> Word {
        self.secret
    }

    /// The grid, which holds all that the player knows.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Spends a try, unless the guess is refused.
    pub fn guess(&mut self, typed: &str) -> Result<Marks, IllegalGuess> {
        let word = self.grid.check(typed)?;
        let marks = self.secret.mark(&word);
        self.grid.add(word, marks);
        Ok(marks)
    }
}
