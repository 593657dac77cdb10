//! Proofs of forced wins: victory by continuous threats (VCT).
//!
//! The attacker tries only threats, the likeliest first. The defender tries every move that could matter,
//! counter-fours included. So a win found here is certain, and a failure proves nothing. On a board that is
//! the whole sheet, the attacker may also make a quiet move, which is then tried against every reply.

use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::board::{Board, BoardThreats, Cell};
use super::network::{BIT, Network, POLICY_RADIUS, log_sum_exp};
use super::threats::Threats;
use super::vcf::Vcf;
use super::weights::Weights;
use super::{BUDGET_CHECK_INTERVAL, BudgetUsed, FULL_BUDGET};

/// The most moves that the attacker may take.
const MAX_MOVES: u32 = 30;
/// The depth that each iteration adds. As in the search, depth is counted in surprisal.
const ITERATION_DEPTH: i32 = 2 * BIT;
const MAX_ITERATIONS: i32 = 100;
/// An attacking move costs this much depth, plus its surprisal up to a maximum.
const MOVE_COST: i32 = BIT / 2;
const MAX_SURPRISAL: i32 = 6 * BIT;
/// The extra depth that a quiet move costs.
const QUIET_MOVE_COST: i32 = 5 * BIT;
/// The nodes for each search for a win by fours.
const VCF_NODES: u64 = 300;
/// On a growing sheet, only the cells within this many steps of a mark are sure to exist.
const SAFE_RADIUS: usize = 2;

/// A forced win.
#[derive(Clone, Debug)]
pub struct Proof {
    /// The most moves that the winner needs, not counting the blocks of the loser's fours.
    pub moves: u32,
    /// Both sides' moves against the longest defence, to the five.
    pub line: Rc<[Cell]>,
}

impl Proof {
    /// Extends the proof one ply back, with `cell` as its first move, and adds `moves` to its count.
    fn preceded_by(&self, cell: Cell, moves: u32) -> Self {
        Self {
            moves: self.moves + moves,
            line: [cell].into_iter().chain(self.line.iter().copied()).collect(),
        }
    }
}

/// The moves and the depth that the attacker has left.
#[derive(Clone, Copy)]
struct Limits {
    moves: u32,
    depth: i32,
}

/// The replies that might stop a threat.
struct Defences {
    cells: Vec<Cell>,
    /// The moves in which the attacker wins after any other reply.
    moves_otherwise: u32,
}

/// [`Prover::attack`] or [`Prover::defend`], according to who is to move.
type Prove<'a> = fn(&mut Prover<'a>, Limits) -> Option<Proof>;

pub struct Prover<'a> {
    board: &'a mut Board,
    network: Network<'a>,
    budget_used: BudgetUsed<'a>,
    /// Whether the board shows everything that a mark on a cell would affect. A proof uses only such cells.
    is_in_view: &'a dyn Fn(Cell) -> bool,
    /// The defender could make fours off the board, so the attacker must force every reply with a four.
    pub fours_only: bool,
    /// The board shows every cell there is, so a quiet move can be tried against all replies.
    pub is_whole_sheet: bool,
    pub nodes: u64,
    next_budget_check: u64,
    node_limit: u64,
    /// Whether this iteration left an attack untried for lack of depth.
    hit_depth_limit: bool,
    /// By hash, the positions that are won, and the limits within which others were not.
    proofs: FxHashMap<u64, Proof>,
    failures: FxHashMap<u64, Limits>,
    /// The last attack that won, by the number of marks on the board. It is tried first, at the lowest cost.
    killers: FxHashMap<usize, Cell>,
}

impl<'a> Prover<'a> {
    pub fn new(
        board: &'a mut Board,
        weights: &'a Weights,
        is_in_view: &'a dyn Fn(Cell) -> bool,
        budget_used: BudgetUsed<'a>,
    ) -> Self {
        Self {
            network: Network::new(weights, board),
            board,
            budget_used,
            is_in_view,
            fours_only: false,
            is_whole_sheet: false,
            nodes: 0,
            next_budget_check: 0,
            node_limit: u64::MAX,
            hit_depth_limit: false,
            proofs: FxHashMap::default(),
            failures: FxHashMap::default(),
            killers: FxHashMap::default(),
        }
    }

    /// A win for the side to move, as short as can be found.
    pub fn win(&mut self) -> Option<Proof> {
        self.shortest(Self::attack)
    }

    /// A win for the other side, whatever the side to move does.
    pub fn loss(&mut self) -> Option<Proof> {
        self.shortest(Self::defend)
    }

    fn shortest(&mut self, prove: Prove<'a>) -> Option<Proof> {
        let mut proof = self.iterative_deepening(prove, MAX_MOVES)?;
        // Shortening a proof gets about twice the nodes that finding it took.
        self.node_limit = self.node_limit.min(3 * self.nodes + 50_000);
        while let Some(shorter) = self.iterative_deepening(prove, proof.moves - 1)
            && shorter.moves < proof.moves
        {
            proof = shorter;
        }
        Some(proof)
    }

    /// Tries ever less likely attacks, until one wins or none is left.
    fn iterative_deepening(&mut self, prove: Prove<'a>, moves: u32) -> Option<Proof> {
        for iteration in 0..MAX_ITERATIONS {
            self.hit_depth_limit = false;
            self.failures.clear();
            let proof = prove(self, Limits { moves, depth: iteration * ITERATION_DEPTH });
            if proof.is_some() || !self.hit_depth_limit || self.is_out_of_budget() {
                return proof;
            }
        }
        None
    }

    fn is_out_of_budget(&mut self) -> bool {
        if self.nodes >= self.next_budget_check {
            self.next_budget_check = self.nodes + BUDGET_CHECK_INTERVAL;
            if (self.budget_used)(self.nodes) >= FULL_BUDGET {
                self.node_limit = 0;
            }
        }
        self.nodes >= self.node_limit
    }

    fn prove_after(&mut self, cell: Cell, prove: Prove<'a>, limits: Limits) -> Option<Proof> {
        self.nodes += 1;
        if !(self.is_in_view)(cell) || self.board.is_forbidden(cell, self.board.turn) {
            return None;
        }
        self.board.play(cell);
        let proof = prove(self, limits);
        self.board.undo();
        proof
    }

    /// The attacker is to move: one winning move is enough.
    fn attack(&mut self, limits: Limits) -> Option<Proof> {
        let threats = self.board.threats();
        if threats.own.has(Threats::FIVE) {
            let five = self.board.find(self.board.turn, Threats::FIVE).first()?;
            return Some(Proof { moves: 1, line: [five].into() });
        }
        let hash = self.board.hash;
        if let Some(proof) = self.proofs.get(&hash)
            && proof.moves <= limits.moves
        {
            return Some(proof.clone());
        }
        if threats.opponent.has(Threats::FIVE) {
            return self.win_after_block(limits);
        }
        let has_failed = self
            .failures
            .get(&hash)
            .is_some_and(|tried| tried.moves >= limits.moves && tried.depth >= limits.depth);
        if limits.moves < 2
            || has_failed
            || (!threats.own.has(Threats::DOUBLE_FOUR) && self.is_out_of_budget())
        {
            return None;
        }
        let proof = self.win_by_fours(limits.moves).or_else(|| self.win_by_threats(limits, threats));
        if let Some(proof) = &proof {
            self.proofs.insert(hash, proof.clone());
        } else {
            self.failures.insert(hash, limits);
        }
        proof
    }

    /// A block costs no depth, and the defender may play its fours in any order. So only the budget ends this.
    fn win_after_block(&mut self, limits: Limits) -> Option<Proof> {
        if self.is_out_of_budget() {
            return None;
        }
        let block = self.board.find(self.board.opponent(), Threats::FIVE).first()?;
        let proof = self.prove_after(block, Self::defend, limits)?.preceded_by(block, 0);
        self.proofs.insert(self.board.hash, proof.clone());
        Some(proof)
    }

    fn win_by_fours(&mut self, moves: u32) -> Option<Proof> {
        let attacker = self.board.turn;
        let mut line = Vec::new();
        let mut vcf = Vcf {
            board: self.board,
            node_limit: self.nodes + VCF_NODES,
            nodes: &mut self.nodes,
            is_allowed: self.is_in_view,
            line: &mut line,
        };
        if !vcf.wins(moves - 1) {
            return None;
        }
        // The line stops at the last four. Play it out to add the vain reply, and the five.
        line.reverse();
        for &cell in &line {
            self.board.play(cell);
        }
        let fives = self.board.find(attacker, Threats::FIVE);
        let reply = fives.iter().find(|&five| self.board.is_playable(five)).or_else(|| self.any_move());
        for _ in &line {
            self.board.undo();
        }
        line.extend([reply?, fives.iter().find(|&five| Some(five) != reply)?]);
        Some(Proof { moves: line.len().div_ceil(2) as u32, line: line.into() })
    }

    /// A legal move, for a defender who may not play any of those that matter.
    fn any_move(&self) -> Option<Cell> {
        self.board.cells().find(|&cell| self.board.is_near(cell, SAFE_RADIUS) && self.board.is_playable(cell))
    }

    /// Adds every other free cell to the defences. In renju any mark may change what is forbidden, so this is needed
    /// when a threat depends on that.
    fn add_all_others(&self, cells: &mut Vec<Cell>) {
        let others = Vec::from_iter(
            self.board.cells().filter(|cell| self.board.is_free(*cell) && !cells.contains(cell)),
        );
        cells.extend(others);
    }

    fn win_by_threats(&mut self, limits: Limits, threats: BoardThreats) -> Option<Proof> {
        if limits.moves < 3 {
            return None;
        }
        let mut attacks = self.attacking_moves(limits, threats);
        let total = log_sum_exp(attacks.iter().map(|&(logit, _)| logit));
        let marks = self.board.moves.len();
        if let Some(&killer) = self.killers.get(&marks)
            && let Some(index) = attacks.iter().position(|&(_, cell)| cell == killer)
        {
            attacks[..=index].rotate_right(1);
            attacks[0] = (total, killer);
        }
        for (logit, cell) in attacks {
            let depth = limits.depth - MOVE_COST - (total - logit).min(MAX_SURPRISAL);
            if depth < 0 {
                self.hit_depth_limit = true;
                break;
            }
            if let Some(proof) =
                self.prove_after(cell, Self::defend, Limits { moves: limits.moves - 1, depth })
            {
                self.killers.insert(marks, cell);
                return Some(proof.preceded_by(cell, 1));
            }
        }
        None
    }

    /// The moves that the attacker may try, each after its logit, the likeliest first.
    fn attacking_moves(&mut self, limits: Limits, threats: BoardThreats) -> Vec<(i32, Cell)> {
        let board = &*self.board;
        let must_defend = threats.opponent.has(Threats::DOUBLE_FOUR);
        let may_be_quiet = self.is_whole_sheet && limits.depth > QUIET_MOVE_COST;
        let shapes = if self.fours_only {
            Threats::FOUR
        } else {
            Threats::FOUR | Threats::OPEN_THREE | Threats::THREE | Threats::OPEN_TWO
        };
        let defences = must_defend.then(|| board.defences());
        let evaluation = self.network.evaluate(board, threats);
        let mut attacks = Vec::new();
        self.network.policy(board, &evaluation, defences.as_ref(), |cell, logit| {
            let is_candidate = must_defend || may_be_quiet || board.threats_at(cell, board.turn).has(shapes);
            if is_candidate && board.is_near(cell, SAFE_RADIUS) {
                attacks.push((logit, cell));
            }
        });
        attacks.sort_unstable_by(|a, b| b.cmp(a));
        attacks
    }

    /// The defender is to move: every reply must lose.
    fn defend(&mut self, limits: Limits) -> Option<Proof> {
        let threats = self.board.threats();
        if threats.own.has(Threats::FIVE) || limits.moves == 0 {
            return None;
        }
        let defences = if threats.opponent.has(Threats::FIVE) {
            let block = self.board.find(self.board.opponent(), Threats::FIVE).first()?;
            Defences { cells: vec![block], moves_otherwise: 1 }
        } else if threats.own.has(Threats::DOUBLE_FOUR) || self.fours_only || limits.moves < 2 {
            return None;
        } else if threats.opponent.has(Threats::DOUBLE_FOUR) {
            self.defences_to_double_four()?
        } else if let Some(defences) = self.defences_to_vcf(limits) {
            defences
        } else {
            return self.defend_quiet_move(limits);
        };
        self.refute_all(defences, |_| limits)
    }

    /// Proves a win after each defence, within limits that may depend on what the defence threatens.
    fn refute_all(&mut self, defences: Defences, limits: impl Fn(Threats) -> Limits) -> Option<Proof> {
        let mut moves = defences.moves_otherwise;
        let mut longest: Option<Proof> = None;
        let mut replies = defences.cells;
        replies.retain(|&reply| !self.board.is_forbidden(reply, self.board.turn));
        if replies.is_empty() {
            replies.push(self.any_move()?);
        }
        for reply in replies {
            let limits = limits(self.board.threats_at(reply, self.board.turn));
            let proof = self.prove_after(reply, Self::attack, limits)?;
            moves = moves.max(proof.moves);
            let is_longer = longest.as_ref().is_none_or(|longest| proof.line.len() >= longest.line.len());
            if is_longer && self.board.is_near(reply, SAFE_RADIUS) {
                longest = Some(proof.preceded_by(reply, 0));
            }
        }
        Some(Proof { moves, line: longest?.line })
    }

    /// The blocks, then the defender's own fours. None if there are too many to list.
    fn defences_to_double_four(&self) -> Option<Defences> {
        let board = &*self.board;
        let defences = board.defences();
        if defences.is_full() {
            return None;
        }
        let mut cells: Vec<Cell> = defences.iter().collect();
        // The proof's line needs a reply even when none helps.
        let threats = board.find(board.opponent(), Threats::DOUBLE_FOUR);
        if let Some(threat) = threats.first()
            && !defences.contains(threat)
        {
            cells.push(threat);
        }
        cells.sort_by_key(|&cell| board.threats_at(cell, board.turn).has(Threats::FOUR));
        if threats.iter().any(|threat| board.is_doubtful(threat, board.opponent())) {
            self.add_all_others(&mut cells);
        }
        Some(Defences { cells, moves_otherwise: 2 })
    }

    /// If the attacker threatens to win by fours, the replies that could upset that: the cells of the winning
    /// line, and those where the defender would make a four, now or along the way.
    fn defences_to_vcf(&mut self, limits: Limits) -> Option<Defences> {
        let defender = self.board.turn;
        self.board.pass();
        let Some(threat) = self.win_by_fours(limits.moves) else {
            self.board.pass();
            return None;
        };
        let mut cells = threat.line.to_vec();
        let (mut is_complete, mut is_doubtful) = (true, false);
        let to_double_four = &threat.line[..threat.line.len().saturating_sub(2)];
        for &cell in to_double_four {
            if self.board.turn != defender {
                is_doubtful |= self.board.is_doubtful(cell, self.board.turn);
                // A four that is forbidden along the way may be allowed now.
                let fours = self.board.find_where(defender, Threats::FOUR, |_| true);
                is_complete &= !fours.is_full();
                for four in fours.iter() {
                    if !cells.contains(&four) {
                        cells.push(four);
                    }
                }
            }
            self.board.play(cell);
        }
        let is_trap = self.board.find(self.board.opponent(), Threats::FIVE).len() < 2;
        for _ in to_double_four {
            self.board.undo();
        }
        self.board.set_turn(defender);
        if is_doubtful || is_trap {
            self.add_all_others(&mut cells);
        }
        is_complete.then_some(Defences { cells, moves_otherwise: threat.moves })
    }

    /// The attacker threatens nothing at once, so every free cell is a defence.
    fn defend_quiet_move(&mut self, limits: Limits) -> Option<Proof> {
        if !self.is_whole_sheet {
            return None;
        }
        let reduced = Limits { depth: limits.depth - QUIET_MOVE_COST, ..limits };
        if reduced.depth < 0 {
            self.hit_depth_limit = true;
            return None;
        }
        if self.board.is_full() || !self.loses_after_pass(Limits { depth: reduced.depth / 2, ..reduced }) {
            return None;
        }
        let defences = Defences { cells: self.all_replies(), moves_otherwise: 0 };
        // After a four and its block the defender has a free move again, which will cost the depth then.
        self.refute_all(defences, |reply| if reply.has(Threats::FOUR) { limits } else { reduced })
    }

    /// The null-move test: an attack that does not beat a pass is not worth trying against every reply.
    fn loses_after_pass(&mut self, limits: Limits) -> bool {
        self.board.pass();
        let proof = self.attack(limits);
        self.board.pass();
        proof.is_some()
    }

    /// Every free cell: those that the policy covers, the likeliest first, then the rest.
    fn all_replies(&mut self) -> Vec<Cell> {
        let board = &*self.board;
        let evaluation = self.network.evaluate(board, board.threats());
        let mut near = Vec::new();
        self.network.policy(board, &evaluation, None, |cell, logit| near.push((Reverse(logit), cell)));
        near.sort_unstable();
        let far = board.cells().filter(|&cell| board.is_free(cell) && !board.is_near(cell, POLICY_RADIUS));
        near.into_iter().map(|(_, cell)| cell).chain(far).collect()
    }
}
