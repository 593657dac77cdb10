//! A table of running scores, for what the search learns as it goes.

/// The largest absolute value of a score.
pub const MAX_HISTORY: i32 = 4096;

/// Any number is an index. Indices that are equal modulo the length share a score, which does little harm.
pub struct HistoryTable(Box<[i16]>);

impl HistoryTable {
    /// The length must be a power of two.
    pub fn new(length: usize) -> Self {
        Self(vec![0; length].into())
    }

    #[inline]
    pub fn get(&self, index: usize) -> i32 {
        self.reader()(index)
    }

    /// Like [`Self::get`], for a loop: the table's address is read only once.
    #[inline]
    pub fn reader(&self) -> impl Fn(usize) -> i32 {
        let scores = &*self.0;
        // Once the compiler knows this, the lookups need no bounds check.
        assert!(!scores.is_empty());
        move |index| scores[index & (scores.len() - 1)].into()
    }

    /// History gravity: the nearer a score is to its limit, the less it moves towards it.
    #[inline]
    pub fn update(&mut self, index: usize, bonus: i32) {
        let score = &mut self.0[index & (self.0.len() - 1)];
        *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
    }
}
