//! Seeded random streams.
//!
//! A seed must keep its meaning for good, and `rand` may change how it shuffles or picks in a range.
//! So only the raw ChaCha words come from `rand`, and the few ways of using them are fixed here.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// One independent sequence of random choices.
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    /// Creates a stream from a key. The key's first word identifies the use, so that no two uses share a stream.
    fn keyed(words: [u64; 4]) -> Self {
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(8).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The seed of the first round of a sitting's `nth` game. Each later round adds one to it.
    pub fn game_seed(sitting_seed: u64, nth: u64) -> u32 {
        Self::keyed([0, sitting_seed, nth, 0]).0.next_u32()
    }

    /// The stream that deals the cards, picks the secret or draws the starter.
    pub fn for_deal(round_seed: u32) -> Self {
        Self::keyed([1, round_seed.into(), 0, 0])
    }

    /// The stream that a computer uses for one move. Nothing carries over from one move to the next.
    pub fn for_move(round_seed: u32, ply: usize, seat: usize) -> Self {
        Self::keyed([2, round_seed.into(), ply as u64, seat as u64])
    }

    /// A table's stream for one deal. Unlike a seed, its key is too long to find by brute force.
    pub fn for_table([first, second, third]: [u64; 3]) -> Self {
        Self::keyed([3, first, second, third])
    }

    /// One of the streams of a tournament whose key is too long to find by brute force.
    pub fn for_tournament(key: u128, number: u64) -> Self {
        Self::keyed([4, key as u64, (key >> 64) as u64, number])
    }

    pub fn seed(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`. With 64 bits drawn, the bias is too small to observe.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Picks at random among the items that have the highest score.
    pub fn best<T: Copy, S: Ord + Copy>(&mut self, scored: impl IntoIterator<Item = (T, S)>) -> Option<T> {
        let mut best = Vec::with_capacity(16);
        let mut top = None;
        for (item, score) in scored {
            if Some(score) > top {
                top = Some(score);
                best.clear();
            }
            if Some(score) == top {
                best.push(item);
            }
        }
        top.and_then(|_| self.pick(&best))
    }

    /// Shuffles with the Fisher–Yates algorithm.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
