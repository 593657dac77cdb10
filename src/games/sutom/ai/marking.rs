//! The marks of many guesses against many secrets, as numbers.
//!
//! [`Word::mark`] is the rule. This is the same rule, turned so that one secret meets a whole block of guesses in
//! loops that the compiler vectorises.

use crate::games::sutom::{LENGTHS, Word};

/// The guesses handled at once.
pub(crate) const BLOCK: usize = 64;
const LONGEST: usize = *LENGTHS.end();

/// A bit for each red letter after the first, then one for each yellow.
pub(crate) type Code = u16;
type Lanes = [u8; BLOCK];

/// Some guesses, place by place. The last one fills any lanes left over.
struct Block {
    letters: [Lanes; LONGEST],
    /// How many times each letter has come before, not counting the first place.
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

    /// A letter that is not red is yellow if the secret has more of it than the guess has used up:
    /// at earlier places, and at later ones that are red.
    fn codes(&self, secret: &[u8]) -> [Code; BLOCK] {
        let (mut reds, mut yellows) = ([0u8; BLOCK], [0u8; BLOCK]);
        for place in 1..secret.len() {
            let (letters, mut held) = (&self.letters[place], [0u8; BLOCK]);
            for (other, &letter) in secret.iter().enumerate().skip(1) {
                let is_later = other > place;
                for lane in 0..BLOCK {
                    held[lane] += u8::from(
                        (letters[lane] == letter) & !(is_later & (self.letters[other][lane] == letter)),
                    );
                }
            }
            for lane in 0..BLOCK {
                let is_red = letters[lane] == secret[place];
                reds[lane] = 2 * reds[lane] + u8::from(is_red);
                yellows[lane] =
                    2 * yellows[lane] + u8::from(!is_red & (held[lane] > self.earlier[place][lane]));
            }
        }
        std::array::from_fn(|lane| Code::from_le_bytes([reds[lane], yellows[lane]]))
    }
}

/// The codes of words that all have one length and one first letter.
pub(crate) struct Matrix {
    /// By block of guesses, then by secret.
    codes: Vec<[Code; BLOCK]>,
    secrets: usize,
}

impl Matrix {
    pub fn new(guesses: &[Word], secrets: &[Word]) -> Self {
        let mut codes = Vec::with_capacity(guesses.len().div_ceil(BLOCK) * secrets.len());
        for block in guesses.chunks(BLOCK).map(Block::new) {
            codes.extend(secrets.iter().map(|secret| block.codes(secret.letters())));
        }
        Self { codes, secrets: secrets.len() }
    }

    pub fn code(&self, guess: usize, secret: usize) -> Code {
        self.codes[guess / BLOCK * self.secrets + secret][guess % BLOCK]
    }

    /// For each block of guesses, its codes against each secret.
    pub fn blocks(&self) -> impl Iterator<Item = &[[Code; BLOCK]]> {
        self.codes.chunks(self.secrets)
    }
}
