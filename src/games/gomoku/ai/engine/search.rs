//! Principal variation search of one position, to a given depth.
//!
//! Depth is not counted in moves: the less likely the network finds a move, the more depth it costs.
//! So forced replies are nearly free, an attack is followed far, and an odd move gets a reduced search,
//! then a full one only if it turns out to be good.

use super::board::{Board, BoardThreats, Cell, LastMoves};
use super::correction::Corrections;
use super::deepening::Root;
use super::move_ordering::{History, MAX_PLY, ScoredMove, likeliest, next_best};
use super::network::{BIT, Evaluation, Network};
use super::params::*;
use super::score::{MAX_EVAL, UNPROVEN_WIN, WIN, WIN_THRESHOLD, is_decisive};
use super::threats::Threats;
use super::transposition::{Bound, Entry, TranspositionTable};
use super::vcf::Vcf;
use super::{BUDGET_CHECK_INTERVAL, BudgetUsed, FULL_BUDGET, mix64};

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub cell: Cell,
    pub score: i32,
}

/// A node's window, its remaining depth and its distance from the root.
#[derive(Clone, Copy)]
struct Frame {
    alpha: i32,
    beta: i32,
    depth: i32,
    ply: usize,
}

impl Frame {
    fn child(self, cost: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost, ply: self.ply + 1 }
    }

    fn is_root(self) -> bool {
        self.ply == 0
    }

    /// Whether the node may be on the principal variation. The others have a null window.
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The score of a win that is `plies` away from this node.
    fn win_in(self, plies: usize) -> i32 {
        WIN - (self.ply + plies) as i32
    }

    /// The search counts the plies to a win from the root, and the table from the position itself.
    fn score_to_table(self, score: i32) -> i32 {
        if is_decisive(score) { score + score.signum() * self.ply as i32 } else { score }
    }

    /// The score to return at once, if the table's entry is enough for this node.
    fn table_cutoff(self, entry: Entry) -> Option<i32> {
        let mut score = entry.score;
        if is_decisive(score) {
            score -= score.signum() * self.ply as i32;
        }
        let is_deep_enough = entry.depth >= self.depth;
        let is_outside_window = if score >= self.beta {
            entry.bound != Bound::Upper
        } else {
            score <= self.alpha && entry.bound != Bound::Lower
        };
        let cuts = (is_outside_window && (is_deep_enough || is_decisive(score)))
            || (entry.bound == Bound::Exact && is_deep_enough && !self.is_pv());
        cuts.then_some(score)
    }
}

/// The facts known about a node before its moves are listed.
struct Node {
    evaluation: Evaluation,
    /// The move to try first: the best one of an earlier search.
    hash_move: Option<Cell>,
    /// Whether the opponent has a double four to play, so that only defences are worth trying.
    is_threatened: bool,
    last_moves: LastMoves,
}

pub(super) struct Search<'a> {
    board: Board,
    network: Network<'a>,
    table: &'a TranspositionTable,
    /// Whether a cell may be played at the root.
    is_allowed: &'a dyn Fn(Cell) -> bool,
    budget_used: BudgetUsed<'a>,
    /// Seeds the noise in static values.
    seed: u64,
    pub nodes: u64,
    next_budget_check: u64,
    pub is_stopped: bool,
    history: History,
    corrections: Corrections,
    /// For each node from the root to the current one, its moves, and then those that it has tried.
    move_stack: Vec<ScoredMove>,
    best: Option<RootMove>,
    /// The last win by fours, in reverse order.
    vcf_line: Vec<Cell>,
}

impl<'a> Search<'a> {
    pub fn new(root: &Root<'a>, budget_used: BudgetUsed<'a>) -> Self {
        // A short search has a small transposition table, and would lose time clearing large histories.
        let history_length = root.table.capacity().min(MAX_HISTORY_LENGTH);
        Self {
            board: root.board.clone(),
            network: Network::new(root.weights, root.board),
            table: root.table,
            is_allowed: root.is_allowed,
            budget_used,
            seed: root.seed,
            nodes: 0,
            next_budget_check: 0,
            is_stopped: false,
            history: History::new(root.board, history_length),
            corrections: Corrections::new(history_length),
            move_stack: Vec::new(),
            best: None,
            vcf_line: Vec::new(),
        }
    }

    /// Searches the root in a narrow window around the last score, and widens it until the score falls inside.
    /// There is no best move if no allowed cell is near a mark.
    pub fn aspiration_search(&mut self, depth: i32) -> Option<RootMove> {
        let mut margin = ASPIRATION_WINDOW;
        let mut frame = Frame { alpha: -WIN, beta: WIN, depth, ply: 0 };
        if let Some(previous) = self.best
            && previous.score.abs() < MAX_EVAL
        {
            frame.alpha = previous.score - margin;
            frame.beta = previous.score + margin;
        }
        let threats = self.board.threats();
        loop {
            let root = Node {
                evaluation: self.network.evaluate(&self.board, threats),
                hash_move: self.best.map(|best| best.cell),
                is_threatened: threats.opponent.has(Threats::DOUBLE_FOUR),
                last_moves: self.board.last_moves(),
            };
            let (score, _) = self.search_moves(frame, &root);
            if self.is_stopped || self.best.is_none() {
                return self.best;
            }
            margin *= ASPIRATION_WIDENING;
            if score <= frame.alpha {
                frame.alpha = (score - margin).max(-WIN);
            } else if score >= frame.beta {
                frame.beta = (score + margin).min(WIN);
            } else {
                return self.best;
            }
        }
    }

    /// The score of a position below the root.
    fn alpha_beta(&mut self, frame: Frame) -> i32 {
        self.count_node();
        let threats = self.board.threats();
        if threats.own.has(Threats::FIVE) {
            return frame.win_in(1);
        }
        if frame.ply >= MAX_PLY || self.board.is_full() {
            return 0;
        }
        if threats.opponent.has(Threats::FIVE) {
            // Blocking a four costs no depth. Two cannot be blocked, nor can one whose point is forbidden.
            let fives = self.board.find(self.board.opponent(), Threats::FIVE);
            return match fives.first() {
                Some(block) if fives.len() == 1 && !self.board.is_forbidden(block, self.board.turn) => {
                    self.search_move(block, frame, 0)
                }
                _ => -frame.win_in(2),
            };
        }
        if threats.own.has(Threats::DOUBLE_FOUR) {
            return frame.win_in(3);
        }
        // Mate distance pruning: any other win takes at least five plies.
        if frame.win_in(5) <= frame.alpha {
            return frame.alpha;
        }
        let stored = self.table.probe(self.board.hash);
        if let Some(stored) = stored
            && let Some(score) = frame.table_cutoff(stored)
        {
            return score;
        }
        let entry = self.search_unforced(frame, stored, threats);
        if !self.is_stopped {
            self.table.store(self.board.hash, Entry { score: frame.score_to_table(entry.score), ..entry });
        }
        entry.score
    }

    /// Counts a node, and stops the search once the budget is spent and a move has had a fair look.
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_budget_check {
            self.next_budget_check = self.nodes + BUDGET_CHECK_INTERVAL;
            let has_looked = self.best.is_some() || self.nodes >= LEAST_NODES;
            self.is_stopped = has_looked && (self.budget_used)(self.nodes) >= FULL_BUDGET;
        }
    }

    /// Searches a position in which no move is forced, and returns its entry for the table.
    fn search_unforced(&mut self, frame: Frame, stored: Option<Entry>, threats: BoardThreats) -> Entry {
        // A position that is stored as anything but a win has already failed this test.
        let may_win_by_fours =
            threats.own.has(Threats::FOUR) && stored.is_none_or(|stored| stored.score > WIN_THRESHOLD);
        if may_win_by_fours && self.wins_by_fours() {
            return Entry {
                score: frame.win_in(self.vcf_line.len() + 2),
                bound: Bound::Exact,
                depth: frame.depth,
                best: self.vcf_line.last().copied(),
            };
        }

        let node = Node {
            evaluation: self.network.evaluate(&self.board, threats),
            hash_move: stored.and_then(|stored| stored.best),
            is_threatened: threats.opponent.has(Threats::DOUBLE_FOUR),
            last_moves: self.board.last_moves(),
        };
        let noise = (mix64(self.board.hash ^ self.seed) % EVAL_NOISE) as i32;
        let corrected = node.evaluation.value + self.corrections.get(node.last_moves);
        let static_value = corrected.clamp(-MAX_EVAL, MAX_EVAL) + noise;
        let depth = frame.depth.max(0);
        let stand_pat = |bound| Entry { score: static_value, bound, depth, best: node.hash_move };

        let horizon = if node.is_threatened { -THREAT_EXTENSION } else { 0 };
        if frame.depth <= horizon {
            return stand_pat(Bound::Exact);
        }
        if !frame.is_pv() && frame.beta.abs() < MAX_EVAL {
            let futility_margin = FUTILITY_MARGIN + depth * FUTILITY_MARGIN_PER_BIT / BIT;
            if !node.is_threatened && static_value - futility_margin >= frame.beta {
                // No move was tried, so little of the excess over beta is believed.
                return Entry {
                    score: frame.beta + (static_value - frame.beta) / 4,
                    ..stand_pat(Bound::Lower)
                };
            }
            let razoring_margin = RAZORING_MARGIN + depth * RAZORING_MARGIN_PER_BIT / BIT;
            if static_value + razoring_margin <= frame.alpha {
                return stand_pat(Bound::Upper);
            }
        }

        let (score, best) = self.search_moves(frame, &node);
        let bound = if score >= frame.beta {
            Bound::Lower
        } else if score > frame.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let shows_error = match bound {
            Bound::Lower => score > static_value,
            Bound::Upper => score < static_value,
            Bound::Exact => true,
        };
        if shows_error && score.abs() < MAX_EVAL && !self.is_stopped {
            self.corrections.record(node.last_moves, score - static_value, depth);
        }
        Entry { score, bound, depth, best: best.or(node.hash_move) }
    }

    fn wins_by_fours(&mut self) -> bool {
        let mut vcf = Vcf {
            board: &mut self.board,
            node_limit: self.nodes + VCF_NODES,
            nodes: &mut self.nodes,
            is_allowed: &|_| true,
            line: &mut self.vcf_line,
        };
        vcf.wins(VCF_FOURS)
    }

    /// Pushes a node's moves on the stack, each with its priority.
    fn generate_moves(&mut self, frame: Frame, node: &Node) {
        let board = &self.board;
        let defences = node.is_threatened.then(|| {
            let defences = board.defences();
            if defences.is_empty() && frame.is_root() {
                // The game is lost, but the opponent may not know it: block one of the threats.
                board.find(board.opponent(), Threats::DOUBLE_FOUR)
            } else {
                defences
            }
        });
        let bonus = self.history.bonuses(board, node.last_moves, frame.ply);
        let moves = &mut self.move_stack;
        let start = moves.len();
        self.network.policy(board, &node.evaluation, defences.as_ref(), |cell, logit| {
            moves.push(ScoredMove::new(cell, logit + bonus(cell)));
        });
        if board.restricts(board.turn) {
            moves.extract_if(start.., |scored| board.is_forbidden(scored.cell(), board.turn)).for_each(drop);
        }
        if frame.is_root() {
            moves.retain(|scored| (self.is_allowed)(scored.cell()));
        }
    }

    /// Searches a node's moves. Returns its score, and the last move that raised alpha.
    fn search_moves(&mut self, mut frame: Frame, node: &Node) -> (i32, Option<Cell>) {
        let start = self.move_stack.len();
        self.generate_moves(frame, node);
        let end = self.move_stack.len();

        let moves = &mut self.move_stack[start..];
        let (top_priority, surprisal) = likeliest(self.board.simd_level, moves);
        let cost = MOVE_COST + surprisal * SURPRISAL_COST / 64;
        if let Some(cell) = node.hash_move
            && let Some(scored) = moves.iter_mut().find(|scored| scored.cell() == cell)
        {
            *scored = ScoredMove::new(cell, top_priority + 1);
        }

        // With no defence to try, the opponent makes a double four and then five.
        let mut best_score = -frame.win_in(4);
        let mut best_move = None;
        for tried in 0..(end - start) as i32 {
            let (moves, earlier) = self.move_stack[start..].split_at(end - start);
            let scored = next_best(self.board.simd_level, moves, earlier.last().copied());
            let cell = scored.cell();
            let score = if tried == 0 {
                self.search_move(cell, frame, cost)
            } else {
                let gap = (top_priority - scored.priority()).max(0);
                let reduction = gap * LMR_PER_GAP / 64 + tried.min(LMR_MAX_MOVES) * LMR_PER_MOVE;
                if prunes_late_move(frame, node, reduction, best_score) {
                    best_score = best_score.max(-UNPROVEN_WIN);
                    break;
                }
                self.search_late_move(cell, frame, cost, softened(reduction, frame, node))
            };
            if self.is_stopped {
                if frame.is_root() {
                    let score = node.evaluation.value.clamp(-MAX_EVAL, MAX_EVAL);
                    self.best.get_or_insert(RootMove { cell, score });
                }
                break;
            }
            if frame.is_root() && (tried == 0 || score > frame.alpha) {
                self.best = Some(RootMove { cell, score });
            }
            best_score = best_score.max(score);
            if score > frame.alpha {
                frame.alpha = score;
                best_move = Some(cell);
                if score >= frame.beta {
                    let earlier = &self.move_stack[end..];
                    self.history.record_cutoff(
                        self.board.turn,
                        node.last_moves,
                        frame.ply,
                        frame.depth,
                        cell,
                        earlier,
                    );
                    break;
                }
            }
            self.move_stack.push(scored);
        }
        self.move_stack.truncate(start);
        (best_score, best_move)
    }

    /// Plays a move. The table's entry for the new position arrives while the board is updated.
    fn play(&mut self, cell: Cell) {
        self.table.prefetch(self.board.hash_after(cell));
        self.board.play(cell);
    }

    /// A move's score, searched with the full window.
    fn search_move(&mut self, cell: Cell, frame: Frame, cost: i32) -> i32 {
        self.play(cell);
        let score = -self.alpha_beta(frame.child(cost));
        self.board.undo();
        score
    }

    /// The score of a move after the first. It is searched reduced and with a null window, and then, for as
    /// long as it beats alpha, without the reduction and with the full window.
    fn search_late_move(&mut self, cell: Cell, frame: Frame, cost: i32, reduction: i32) -> i32 {
        let null_window = Frame { beta: frame.alpha + 1, ..frame };
        self.play(cell);
        let mut score = -self.alpha_beta(null_window.child(cost + reduction));
        if score > frame.alpha && score < WIN_THRESHOLD && frame.depth > cost && !self.is_stopped {
            score = -self.alpha_beta(null_window.child(cost));
        }
        if score > frame.alpha && score < frame.beta && !self.is_stopped {
            score = -self.alpha_beta(frame.child(cost));
        }
        self.board.undo();
        score
    }
}

/// Late move pruning: whether a move, and so all those after it, is too unlikely to be worth a search.
fn prunes_late_move(frame: Frame, node: &Node, reduction: i32, best_score: i32) -> bool {
    let is_losing = best_score < -MAX_EVAL;
    // Defences are few, and only trying them all proves a loss.
    if frame.is_root() || (node.is_threatened && is_losing) {
        return false;
    }
    let margin = if is_losing { LMP_MARGIN_WHEN_LOSING } else { LMP_MARGIN };
    reduction > margin + frame.depth.max(0) * LMP_PER_DEPTH / 64
}

/// A late move's reduction, lessened where overlooking a move costs most: far from the leaves, and in defence.
fn softened(reduction: i32, frame: Frame, node: &Node) -> i32 {
    let reduction = reduction * LMR_HALVING_DEPTH / (LMR_HALVING_DEPTH + frame.depth.max(0));
    if node.is_threatened { reduction * LMR_WHEN_THREATENED / 64 } else { reduction }
}
