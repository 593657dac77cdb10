//! The transposition table: what the search has found out about positions.

use super::board::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

/// An entry is one word: 26 bits of the hash, then the score, the depth, the best cell and the bound.
/// The depth loses its two low bits.
pub struct TranspositionTable(Vec<[u64; 2]>);

const CHECK: u32 = 38;

impl TranspositionTable {
    /// The largest table within so many bytes.
    pub fn new(bytes: usize) -> Self {
        Self(vec![[0; 2]; 1 << (bytes / 16).max(1).ilog2()])
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    pub fn get(&self, hash: u64) -> Option<Finding> {
        let entry = self.0[self.slot(hash)]
            .into_iter()
            .find(|entry| (entry ^ hash) >> CHECK == 0 && entry & 3 != 0)?;
        Some(Finding {
            score: i32::from((entry >> 22) as i16),
            depth: depth(entry),
            best: Some((entry >> 2) as usize & 0xfff).filter(|&cell| cell != 0),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][(entry & 3) as usize - 1],
        })
    }

    /// A slot keeps its deepest entry and its latest.
    pub fn put(&mut self, hash: u64, finding: Finding) {
        let fields = u64::from(finding.score as u16) << 22
            | (((finding.depth + 3) / 4).clamp(0, 255) as u64) << 14
            | (finding.best.unwrap_or(0) as u64) << 2;
        let (entry, slot) = (hash >> CHECK << CHECK | fields | finding.bound as u64, self.slot(hash));
        let [deep, latest] = &mut self.0[slot];
        if (*deep ^ hash) >> CHECK == 0 {
            *deep = entry;
        } else if depth(entry) >= depth(*deep) {
            (*deep, *latest) = (entry, *deep);
        } else {
            *latest = entry;
        }
    }
}

fn depth(entry: u64) -> i32 {
    4 * i32::from((entry >> 14) as u8)
}
