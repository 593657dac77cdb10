//! The random numbers of the sampling, which must be fast and the same on every machine.

use super::each;

/// The SplitMix64 generator.
pub struct Rng {
    state: u64,
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// The generator of one batch of samples, which is independent of the seed's other batches.
    pub fn for_batch(seed: u64, batch: usize) -> Self {
        Self::new(Self::new(seed.wrapping_add(batch as u64)).below(u64::MAX))
    }

    fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = self.state;
        let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// A number in `0.0..1.0`, in steps of 1/1024.
    pub fn fraction(&mut self) -> f64 {
        self.below(1024) as f64 / 1024.0
    }

    /// Draws `count` different cards from a set.
    pub fn draw(&mut self, cards: u32, count: u32) -> u32 {
        let mut pool = [0; 32];
        let mut len = 0;
        for card in each(cards) {
            pool[len % 32] = card as u8;
            len += 1;
        }
        let mut drawn = 0;
        for _ in 0..count {
            let index = self.below(len as u64) as usize;
            drawn |= 1 << pool[index];
            len -= 1;
            pool[index] = pool[len];
        }
        drawn
    }
}
