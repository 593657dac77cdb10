//! The transposition table: the stored results of the positions already searched.
//!
//! An entry is one atomic word, so threads share the table without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use prefetch_index::prefetch_index;

use super::board::{CELLS, Cell};
use super::params::OVERWRITE_MARGIN;
use super::score::UNPROVEN_WIN;

/// How a stored score relates to the true one. Zero is left for an empty slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

// An entry is packed in one word. From the top: 26 bits of the hash, 16 of score, 8 of depth, 12 for the best
// cell and 2 for the bound.
const HASH_SHIFT: u32 = 38;
const SCORE_SHIFT: u32 = 22;
const DEPTH_SHIFT: u32 = 14;
const CELL_SHIFT: u32 = 2;
const BOUND_MASK: u64 = 0b11;
/// A stored depth is rounded up to a multiple of this.
const DEPTH_STEP: i32 = 4;

impl Entry {
    fn pack(self, hash: u64) -> u64 {
        let depth = ((self.depth + DEPTH_STEP - 1) / DEPTH_STEP).clamp(0, 255);
        hash >> HASH_SHIFT << HASH_SHIFT
            | u64::from(self.score as u16) << SCORE_SHIFT
            | (depth as u64) << DEPTH_SHIFT
            | (self.best.unwrap_or(0) as u64) << CELL_SHIFT
            | self.bound as u64
    }

    fn unpack(word: u64) -> Self {
        let cell = (word >> CELL_SHIFT) as usize % CELLS;
        Self {
            score: i32::from((word >> SCORE_SHIFT) as i16),
            depth: depth_of(word),
            best: (cell != 0).then_some(cell),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact][(word & BOUND_MASK) as usize - 1],
        }
    }
}

fn depth_of(word: u64) -> i32 {
    DEPTH_STEP * i32::from((word >> DEPTH_SHIFT) as u8)
}

fn has_hash(word: u64, hash: u64) -> bool {
    (word ^ hash) >> HASH_SHIFT == 0
}

/// Two slots: one keeps the deepest entry, the other the latest.
type Bucket = [AtomicU64; 2];

pub struct TranspositionTable(Vec<Bucket>);

impl TranspositionTable {
    /// The largest table that fits in `bytes`.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        // Zeroed memory costs no time until it is used.
        Self(bytemuck::zeroed_vec(1 << buckets.ilog2()))
    }

    /// The number of entries that fit, which is a power of two.
    pub(super) fn capacity(&self) -> usize {
        self.0.as_flattened().len()
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    /// Starts to load a position's bucket, which is seldom in the processor's cache.
    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch_index(&self.0, self.index(hash));
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64) -> Option<Entry> {
        let bucket = self.0[self.index(hash)].each_ref().map(|slot| slot.load(Relaxed));
        bucket.into_iter().find(|&word| has_hash(word, hash) && word & BOUND_MASK != 0).map(Entry::unpack)
    }

    #[inline]
    pub(super) fn store(&self, hash: u64, entry: Entry) {
        let word = entry.pack(hash);
        let [deepest, latest] = &self.0[self.index(hash)];
        let deepest_word = deepest.load(Relaxed);
        if has_hash(deepest_word, hash) {
            // A reduced search of a position must not erase a much deeper one.
            if depth_of(word) + OVERWRITE_MARGIN >= depth_of(deepest_word)
                || entry.score.abs() >= UNPROVEN_WIN
            {
                deepest.store(word, Relaxed);
            }
        } else if depth_of(word) >= depth_of(deepest_word) {
            latest.store(deepest_word, Relaxed);
            deepest.store(word, Relaxed);
        } else {
            latest.store(word, Relaxed);
        }
    }
}
