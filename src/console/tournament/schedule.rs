//! The pairings and their deals. "Deal" also stands for an opening or a word.

/// One round to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fixture {
    pub deal: u64,
    /// The entrants on the first side and the second. SUTOM has only one.
    pub first: usize,
    pub second: Option<usize>,
}

impl Fixture {
    /// The entrant on side 0 or 1.
    pub fn entrant(self, side: usize) -> usize {
        self.second.filter(|_| side == 1).unwrap_or(self.first)
    }

    pub fn entrants(self) -> impl Iterator<Item = usize> {
        [self.first].into_iter().chain(self.second)
    }
}

/// A list of pairings that is played through once for each deal.
pub(super) struct Schedule {
    sides: Vec<(usize, Option<usize>)>,
    len: u64,
}

impl Schedule {
    /// Each entrant plays each deal alone.
    pub fn solo(entrants: usize, rounds: u64) -> Self {
        Self { sides: (0..entrants).map(|entrant| (entrant, None)).collect(), len: rounds * entrants as u64 }
    }

    /// Two entrants that keep their sides.
    pub fn fixed(rounds: u64) -> Self {
        Self { sides: vec![(0, Some(1))], len: rounds }
    }

    /// Each pair plays each deal from both sides. With an odd number of rounds, the last deal has no return.
    pub fn round_robin(entrants: usize, rounds: u64) -> Self {
        let pairs =
            Vec::from_iter((0..entrants).flat_map(|one| (one + 1..entrants).map(move |other| (one, other))));
        let returns = pairs.iter().map(|&(one, other)| (other, one));
        let sides =
            pairs.iter().copied().chain(returns).map(|(first, second)| (first, Some(second))).collect();
        Self { sides, len: rounds * pairs.len() as u64 }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn fixture(&self, index: u64) -> Fixture {
        let count = self.sides.len() as u64;
        let (first, second) = self.sides[(index % count) as usize];
        Fixture { deal: index / count, first, second }
    }

    pub fn rounds_a_deal(&self) -> usize {
        self.sides.len()
    }
}
