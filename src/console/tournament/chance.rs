//! Where a tournament's deals, words and computers' choices come from.

use std::fmt;

use serde_json::{Value, json};

use crate::console::cli::definition::Seed;
use crate::console::random_seed;
use crate::record::Stream;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chance {
    /// Each round follows from a seed of 32 bits, which a program could work out from what it is sent.
    Seed(u64),
    /// Each deal follows from all 128 bits.
    Key(u128),
}

/// The streams of one round. A round's seed is sent to the programs, in effect, so nothing else follows from it.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    RoundSeed,
    Computers,
    /// The cards or the word, after so many deals at which all have passed.
    Deal(u16),
}

impl Chance {
    pub fn new(seed: Option<Seed>, has_programs: bool) -> Self {
        match seed {
            Some(Seed::Fixed(seed)) => Self::Seed(seed),
            Some(Seed::Key(key)) => Self::Key(key),
            _ if has_programs => Self::Key(rand::random()),
            Some(Seed::Random) => Self::Seed(random_seed()),
            None => Self::Seed(0),
        }
    }

    pub fn round_seed(self, deal: u64) -> u32 {
        match self {
            Self::Seed(seed) => Stream::game_seed(seed, deal),
            Self::Key(key) => Self::keyed(key, deal, 0, Purpose::RoundSeed).seed(),
        }
    }

    /// Gives a stream for a round of a deal's match, counted from 0. None if the round's seed is to give it.
    pub fn secret_stream(self, deal: u64, round: u16, purpose: Purpose) -> Option<Stream> {
        let Self::Key(key) = self else { return None };
        Some(Self::keyed(key, deal, round, purpose))
    }

    fn keyed(key: u128, deal: u64, round: u16, purpose: Purpose) -> Stream {
        let purpose = match purpose {
            Purpose::RoundSeed => 0,
            Purpose::Computers => 1,
            Purpose::Deal(passed) => 2 + u64::from(passed),
        };
        Stream::for_tournament(key, deal << 32 | u64::from(round) << 20 | purpose)
    }

    /// A key is a string, since few readers of JSON could hold it as a number.
    pub fn json(self) -> Value {
        match self {
            Self::Seed(seed) => json!(seed),
            Self::Key(_) => json!(self.to_string()),
        }
    }
}

/// Writes the value that `--seed` takes.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed(seed) => seed.fmt(f),
            Self::Key(key) => write!(f, "{key:#034x}"),
        }
    }
}
