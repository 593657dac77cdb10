//! The range of scores, which are always for the side to move.

/// The score of a five on the board. A win in `n` plies is worth `n` less.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins that the search has seen to their end.
pub const WIN_THRESHOLD: i32 = WIN - 1000;
/// The score when every reply that was searched loses, but some replies were pruned.
pub const UNPROVEN_WIN: i32 = 3000;
/// The network's value is clamped to this.
pub const MAX_EVAL: i32 = 2500;

/// Whether a score is a win or a loss seen to its end: a mate score, in chess.
pub fn is_decisive(score: i32) -> bool {
    score.abs() > WIN_THRESHOLD
}
