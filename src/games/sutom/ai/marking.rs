//! The pattern matrix: the marks of every guess against every secret.
//!
//! [`Word::mark`] defines the rule. This module rearranges that rule to mark a whole block of guesses against one
//! secret at a time, in loops that the compiler vectorises. The first letter is given, so it is never marked.

use crate::games::sutom::{LENGTHS, Word};

/// The guesses handled at once.
pub(crate) const BLOCK: usize = 64;
const LONGEST: usize = *LENGTHS.end();

/// The marks of one guess. The low byte has a bit for each red letter, and the high byte for each yellow one.
pub(crate) type Pattern = u16;
/// One byte for each guess of a block.
type Lanes = [u8; BLOCK];

/// Up to [`BLOCK`] guesses, stored letter by letter. The last guess is repeated in any lanes left over.
struct Block {
    letters: [Lanes; LONGEST],
    /// How many times the letter at each place occurs earlier in its guess.
    earlier: [Lanes; LONGEST],
}

impl Block {
    fn new(guesses: &[Word]) -> Self {
        let mut block = Self { letters: [[0; BLOCK]; LONGEST], earlier: [[0; BLOCK]; LONGEST] };
        for lane in 0..BLOCK {
            let letters = guesses[lane.min(guesses.len() - 1)].letters();
            for (place, letter) in letters.iter().enumerate().skip(1) {
                block.letters[place][lane] = *letter;
                block.earlier[place][lane] =
                    letters[1..place].iter().filter(|&other| other == letter).count() as u8;
            }
        }
        block
    }

    /// A letter that is not red is yellow if the secret has a copy of it to spare. Copies go first to the red
    /// letters, and then to the others from left to right.
    fn patterns(&self, secret: &[u8]) -> [Pattern; BLOCK] {
        let mut reds: Lanes = [0; BLOCK];
        let mut yellows: Lanes = [0; BLOCK];
        for place in 1..secret.len() {
            let letters = &self.letters[place];
            // The secret's copies of the letter, less those that a red letter further right takes.
            let mut copies: Lanes = [0; BLOCK];
            for (other, &letter) in secret.iter().enumerate().skip(1) {
                let is_later = other > place;
                for lane in 0..BLOCK {
                    // `&` rather than `&&`: a branch would keep the loop from being vectorised.
                    let is_taken = is_later & (self.letters[other][lane] == letter);
                    copies[lane] += u8::from((letters[lane] == letter) & !is_taken);
                }
            }
            for lane in 0..BLOCK {
                let is_red = letters[lane] == secret[place];
                let is_yellow = !is_red & (copies[lane] > self.earlier[place][lane]);
                reds[lane] = 2 * reds[lane] + u8::from(is_red);
                yellows[lane] = 2 * yellows[lane] + u8::from(is_yellow);
            }
        }
        std::array::from_fn(|lane| Pattern::from_le_bytes([reds[lane], yellows[lane]]))
    }
}

/// The patterns of words that all have one length and one first letter.
pub(crate) struct PatternMatrix {
    /// The patterns, indexed by block of guesses and then by secret.
    patterns: Vec<[Pattern; BLOCK]>,
    secrets: usize,
}

impl PatternMatrix {
    pub fn new(guesses: &[Word], secrets: &[Word]) -> Self {
        let mut patterns = Vec::with_capacity(guesses.len().div_ceil(BLOCK) * secrets.len());
        for block in guesses.chunks(BLOCK).map(Block::new) {
            patterns.extend(secrets.iter().map(|secret| block.patterns(secret.letters())));
        }
        Self { patterns, secrets: secrets.len() }
    }

    pub fn pattern(&self, guess: usize, secret: usize) -> Pattern {
        self.patterns[guess / BLOCK * self.secrets + secret][guess % BLOCK]
    }

    /// For each block of guesses, its patterns against each secret.
    pub fn blocks(&self) -> impl Iterator<Item = &[[Pattern; BLOCK]]> {
        self.patterns.chunks(self.secrets)
    }
}
