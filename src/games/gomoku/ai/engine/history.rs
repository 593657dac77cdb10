//! A table of running scores, for what the search learns as it goes.

use super::boxed_array;

/// The largest absolute value of a score.
pub const MAX_HISTORY: i32 = 4096;

/// Any number is an index. Indices that are equal modulo `N` share a score, which does little harm.
pub struct HistoryTable<const N: usize>(Box<[i16; N]>);

impl<const N: usize> HistoryTable<N> {
    pub fn new() -> Self {
        Self(boxed_array(|_| 0))
    }

    #[inline]
    pub fn get(&self, index: usize) -> i32 {
        self.0[index % N].into()
    }

    /// Like [`Self::get`], for a loop: the table's address is read only once.
    #[inline]
    pub fn reader(&self) -> impl Fn(usize) -> i32 {
        let scores = &*self.0;
        move |index| scores[index % N].into()
    }

    /// History gravity: the nearer a score is to its limit, the less it moves towards it.
    #[inline]
    pub fn update(&mut self, index: usize, bonus: i32) {
        let score = &mut self.0[index % N];
        *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
    }
}
