//! The search's parameters, tuned by matches of the engine against itself.
//!
//! Depths, costs and logits share one unit: [`BIT`](super::network::BIT), or 32, is one bit of surprisal.

// Iterative deepening.

/// The depth that each iteration adds.
pub const ITERATION_DEPTH: i32 = 50;
pub const MAX_ITERATIONS: i32 = 59;
/// The search ends after this many iterations in a row with a decisive score.
pub const DECISIVE_ITERATIONS: u32 = 3;
/// Half the width of the first aspiration window, and the factor by which each failure widens it.
pub const ASPIRATION_WINDOW: i32 = 36;
pub const ASPIRATION_WIDENING: i32 = 3;
/// However small the budget, the first move may use this many nodes.
pub const LEAST_NODES: u64 = 2000;

// Time management, in thousandths of the budget.

/// No iteration starts past this share of the budget, since one that cannot finish is mostly wasted.
pub const SOFT_LIMIT: u32 = 800;
/// Each stable iteration in a row, up to a maximum, lowers the soft limit by this.
pub const STABILITY_DISCOUNT: u32 = 60;
pub const MAX_STABILITY: u32 = 6;
/// An iteration is stable if it keeps the best move, and its score drops by less than this.
pub const STABILITY_MARGIN: i32 = 40;

// Pruning and extension at a node.

/// Reverse futility pruning: how far the static value must be above beta, and how much more per bit of depth.
pub const FUTILITY_MARGIN: i32 = 27;
pub const FUTILITY_MARGIN_PER_BIT: i32 = 36;
/// Razoring: how far the static value must be below alpha, and how much more per bit of depth.
pub const RAZORING_MARGIN: i32 = 130;
pub const RAZORING_MARGIN_PER_BIT: i32 = 88;
/// How far past depth zero a line goes on while an open three must be answered.
pub const THREAT_EXTENSION: i32 = 48;
/// The limits of the search for a win by fours at each new node.
pub const VCF_NODES: u64 = 200;
pub const VCF_FOURS: u32 = 16;
/// Noise below this is added to static values, so that the seed decides between equal moves.
pub const EVAL_NOISE: u64 = 8;
/// The most that each of a position's correction histories adds to its value, and that one search moves them.
pub const CORRECTION_WEIGHT: i32 = 90;
pub const CORRECTION_MAX_BONUS: i32 = 1024;
/// A position's stored result gives way to one that is shallower by no more than this.
pub const OVERWRITE_MARGIN: i32 = 64;

// The depth that a move costs.

/// Every move costs this, plus a share, in 64ths, of the surprisal of the node's likeliest move.
pub const MOVE_COST: i32 = 12;
pub const SURPRISAL_COST: i32 = 58;
/// Late move reductions: 64ths of the gap between a move's priority and the best one's.
pub const LMR_PER_GAP: i32 = 51;
/// A move's reduction also grows by this much for each move tried before it, up to a maximum count.
pub const LMR_PER_MOVE: i32 = 2;
pub const LMR_MAX_MOVES: i32 = 12;
/// Reductions shrink as depth grows, and are halved at this depth.
pub const LMR_HALVING_DEPTH: i32 = 1400;
/// A defence against an open three gets this many 64ths of the usual reduction.
pub const LMR_WHEN_THREATENED: i32 = 44;
/// Late move pruning: a move is skipped if its reduction passes a margin plus a share of the depth, in 64ths.
pub const LMP_MARGIN: i32 = 24;
pub const LMP_MARGIN_WHEN_LOSING: i32 = 104;
pub const LMP_PER_DEPTH: i32 = 44;

// Move ordering.

/// The bonuses added to a move's logit: for the best possible history, for each such continuation history, for being
/// in line with the side's previous move, and for being the killer.
pub const HISTORY_WEIGHT: i32 = 80;
pub const CONTINUATION_WEIGHT: i32 = 40;
pub const FOLLOW_UP_BONUS: i32 = 24;
pub const KILLER_BONUS: i32 = 42;
/// A cutoff's history bonus is this many 16ths of its depth, up to a maximum depth.
pub const HISTORY_BONUS: i32 = 36;
pub const HISTORY_MAX_DEPTH: i32 = 400;
/// The most scores in the continuation history, and in the correction history.
pub const MAX_HISTORY_LENGTH: usize = 1 << 16;
