//! Iterative-deepening alpha-beta.
//!
//! Depth is counted in surprise, not in moves: a move costs the more the less likely the network finds it.
//! So forced replies are nearly free, an attack is followed far, and an odd move gets a short look,
//! and a full one only if that shows it to be good.

use super::board::{Board, CELLS, Cell, Tally, boxed};
use super::fours::Fours;
use super::network::{BIT, Judgement, Network, Weights, certainty};
pub use super::table::TranspositionTable;
use super::table::{Bound, Finding};
use super::{Meter, SPENT, scramble};

/// The score of a five on the board. A win in `n` plies is worth `n` less.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins that the search has seen to their end.
pub const WON: i32 = WIN - 1000;
/// Every reply that was looked at loses, but some were not looked at.
const ALL_BUT_WON: i32 = 3000;
/// The network values no position higher.
pub const BEST_VALUE: i32 = 2500;
const DEEPEST: usize = 120;

// The settings below were chosen by matches of the engine against itself.

/// The depth that each round adds.
const ROUND: i32 = 50;
/// Half the root's first window.
const WINDOW: i32 = 36;
/// How far past its depth a line goes on while an open three must be answered.
const THREAT_DEPTH: i32 = 12;
/// A value this far above beta, and more with each bit of depth, is taken on trust.
const LEAD: i32 = 27;
const LEAD_GROWTH: i32 = 39;
/// The same, below alpha.
const LAG: i32 = 130;
const LAG_GROWTH: i32 = 88;
/// What the best history, and being the killer, add to a move's rank.
const HISTORY_RANK: i32 = 53;
const KILLER_RANK: i32 = 42;
/// The cost of the first move, and the 64ths of its surprise that are added to it.
const MOVE_COST: i32 = 9;
const SURPRISE_COST: i32 = 54;
/// What a later move costs more: 64ths of its gap in rank, and quarters for each move before it.
const DOUBT_COST: i32 = 51;
const LATENESS_COST: i32 = 8;
/// The extra cost past which a move is not tried: as a rule, when all so far lose, and in 64ths of the depth.
const PATIENCE: i32 = 24;
const PATIENCE_WHEN_LOST: i32 = 80;
const PATIENCE_GROWTH: i32 = 53;
/// How fast the history learns, in 16ths.
const HISTORY_SPEED: i32 = 36;

/// What a search ends with.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    pub score: i32,
    pub nodes: u64,
}

pub struct Search<'a> {
    board: &'a mut Board,
    network: Network<'a>,
    table: &'a mut TranspositionTable,
    meter: Meter<'a>,
    /// Blurs the values a little, so that equal moves are not always settled the same way.
    seed: u64,
    nodes: u64,
    next_check: u64,
    is_stopped: bool,
    /// How well each cell has done lately, for each side.
    history: Box<[[i16; 2]; CELLS]>,
    /// The last move to refute a sibling, at each ply.
    killers: [Cell; DEEPEST + 1],
    /// The moves of all the nodes on the path: a rank in the high bits, a cell in the low twelve.
    moves: Vec<i32>,
    /// The cells that may be played at the root, and the best so far.
    allowed: &'a dyn Fn(Cell) -> bool,
    choice: Option<(Cell, i32)>,
    scratch: Vec<Cell>,
}

/// A node's window, and what is left to spend below it.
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

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The score of a win so many plies from here.
    fn win_in(self, plies: usize) -> i32 {
        WIN - (self.ply + plies) as i32
    }
}

/// The table counts a win from its position, the search from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > WON { score + score.signum() * plies } else { score }
}

impl<'a> Search<'a> {
    pub fn new(
        board: &'a mut Board,
        weights: &'a Weights,
        table: &'a mut TranspositionTable,
        allowed: &'a dyn Fn(Cell) -> bool,
        meter: Meter<'a>,
        seed: u64,
    ) -> Self {
        Self {
            network: Network::new(weights, board),
            board,
            table,
            meter,
            seed,
            nodes: 0,
            next_check: 0,
            is_stopped: false,
            history: boxed(|_| [0; 2]),
            killers: [0; DEEPEST + 1],
            moves: Vec::new(),
            allowed,
            choice: None,
            scratch: Vec::new(),
        }
    }

    /// The best move, unless no allowed cell is near a mark.
    pub fn run(mut self) -> Option<Choice> {
        let (own, other) = (self.board.turn, self.board.turn ^ 1);
        let urgent =
            [(own, Tally::FIVE, WIN - 1), (other, Tally::FIVE, 0), (own, Tally::DOUBLE_FOUR, WIN - 3)];
        for (side, shape, score) in urgent {
            if let Some(cell) = self.board.find(side, shape).first() {
                return Some(Choice { cell, score, nodes: 0 });
            }
        }
        let (mut steady, mut decided) = (0, 0);
        for depth in (1..60).map(|round| round * ROUND) {
            let before = self.choice;
            self.aspire(depth, before.map(|(_, score)| score));
            let (cell, score) = self.choice?;
            steady = if before.is_some_and(|(best, old)| best == cell && score > old - 40) {
                steady + 1
            } else {
                0
            };
            decided = if score.abs() > WON { decided + 1 } else { 0 };
            // A round that cannot be finished is mostly wasted, and a move that keeps its place needs less.
            if self.is_stopped || decided > 2 || (self.meter)(self.nodes) > 800 - 60 * steady.min(6) {
                break;
            }
        }
        self.choice.map(|(cell, score)| Choice { cell, score, nodes: self.nodes })
    }

    /// Searches the root in a narrow window around the last score, and wider as need be.
    fn aspire(&mut self, depth: i32, last: Option<i32>) {
        let mut margin = WINDOW;
        let (mut alpha, mut beta) = last
            .filter(|score| score.abs() < BEST_VALUE)
            .map_or((-WIN, WIN), |score| (score - margin, score + margin));
        loop {
            let is_threatened = self.board.survey().1.has(Tally::DOUBLE_FOUR);
            let (first, judgement) = (self.choice.map(|(cell, _)| cell), self.network.judge(self.board));
            let (score, _) =
                self.branch(Frame { alpha, beta, depth, ply: 0 }, &judgement, first, is_threatened);
            margin *= 3;
            match score {
                _ if self.is_stopped || self.choice.is_none() => return,
                _ if score <= alpha => alpha = (score - margin).max(-WIN),
                _ if score >= beta => beta = (score + margin).min(WIN),
                _ => return,
            }
        }
    }

    fn after(&mut self, cell: Cell, frame: Frame) -> i32 {
        self.board.play(cell);
        let score = -self.node(frame);
        self.board.undo();
        score
    }

    fn node(&mut self, frame: Frame) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + 256;
            self.is_stopped = self.choice.is_some() && (self.meter)(self.nodes) >= SPENT;
        }
        let (own, other) = self.board.survey();
        if own.has(Tally::FIVE) {
            return frame.win_in(1);
        }
        if frame.ply >= DEEPEST || self.board.is_full() {
            return 0;
        }
        if other.has(Tally::FIVE) {
            let fives = self.board.find(self.board.turn ^ 1, Tally::FIVE);
            return match fives.first() {
                Some(block) if fives.len() == 1 => self.after(block, frame.child(0)),
                _ => -frame.win_in(2),
            };
        }
        if own.has(Tally::DOUBLE_FOUR) {
            return frame.win_in(3);
        }
        if frame.win_in(5) <= frame.alpha {
            return frame.alpha;
        }
        let known = self.table.get(self.board.hash);
        if let Some(Finding { score, bound, depth, .. }) = known {
            let score = shifted(score, -(frame.ply as i32));
            let settles = if score >= frame.beta {
                bound != Bound::AtMost
            } else {
                score <= frame.alpha && bound != Bound::AtLeast
            };
            if (settles && (depth >= frame.depth || score.abs() > WON))
                || (bound == Bound::Exact && depth >= frame.depth && !frame.is_principal())
            {
                return score;
            }
        }
        let finding = self.explore(frame, known, own, other.has(Tally::DOUBLE_FOUR));
        if !self.is_stopped {
            self.table
                .put(self.board.hash, Finding { score: shifted(finding.score, frame.ply as i32), ..finding });
        }
        finding.score
    }

    /// A position in which nothing is forced at once.
    fn explore(&mut self, frame: Frame, known: Option<Finding>, own: Tally, is_threatened: bool) -> Finding {
        let first = known.and_then(|known| known.best);
        if own.has(Tally::FOUR) && known.is_none_or(|known| known.score > WON) && self.wins_by_fours() {
            let score = frame.win_in(self.scratch.len() + 2);
            return Finding {
                score,
                bound: Bound::Exact,
                depth: frame.depth,
                best: self.scratch.last().copied(),
            };
        }
        let judgement = self.network.judge(self.board);
        let blur = (scramble(self.board.hash ^ self.seed) % 8) as i32;
        let value = judgement.value.clamp(-BEST_VALUE, BEST_VALUE) + blur;
        let depth = frame.depth.max(0);
        let standing = |bound| Finding { score: value, bound, depth, best: first };
        if frame.depth <= if is_threatened { -THREAT_DEPTH } else { 0 } {
            return standing(Bound::Exact);
        }
        if !frame.is_principal() && frame.beta.abs() < BEST_VALUE {
            if !is_threatened && value - LEAD - depth * LEAD_GROWTH / BIT >= frame.beta {
                return standing(Bound::AtLeast);
            }
            if value + LAG + depth * LAG_GROWTH / BIT <= frame.alpha {
                return standing(Bound::AtMost);
            }
        }
        let (score, best) = self.branch(frame, &judgement, first, is_threatened);
        let bound = match score {
            _ if score >= frame.beta => Bound::AtLeast,
            _ if score > frame.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        Finding { score, bound, depth, best: best.or(first) }
    }

    fn wins_by_fours(&mut self) -> bool {
        let last_node = self.nodes + 200;
        let (board, nodes, line) = (&mut *self.board, &mut self.nodes, &mut self.scratch);
        Fours { board, nodes, last_node, allows: &|_| true, is_hasty: true, line }.wins(16)
    }

    /// Adds the moves worth a look to the stack, ranked.
    fn list_moves(&mut self, ply: usize, judgement: &Judgement, is_threatened: bool) {
        let (board, killer, moves) = (&*self.board, self.killers[ply], &mut self.moves);
        let defences = is_threatened.then(|| match board.defences() {
            // All is lost, but the opponent may not know it.
            none if none.len() == 0 && ply == 0 => board.find(board.turn ^ 1, Tally::DOUBLE_FOUR),
            some => some,
        });
        self.network.rank(board, judgement, defences.as_ref(), |cell, rank| {
            let learned = i32::from(self.history[cell % CELLS][board.turn]) * HISTORY_RANK / 4096
                + if cell == killer { KILLER_RANK } else { 0 };
            moves.push((rank + learned) << 12 | cell as i32);
        });
        if ply == 0 {
            moves.retain(|&entry| (self.allowed)(entry as Cell % CELLS));
        }
    }

    /// Searches a node's moves, and gives its score with the move that raised alpha.
    fn branch(
        &mut self,
        mut frame: Frame,
        judgement: &Judgement,
        first: Option<Cell>,
        is_threatened: bool,
    ) -> (i32, Option<Cell>) {
        let start = self.moves.len();
        self.list_moves(frame.ply, judgement, is_threatened);
        let end = self.moves.len();
        let certain = certainty(self.moves[start..].iter().map(|entry| entry >> 12));
        let top = self.moves[start..].iter().max().map_or(certain, |entry| entry >> 12);
        let full_cost = MOVE_COST + (certain - top) * SURPRISE_COST / 64;
        if let Some(entry) =
            self.moves[start..].iter_mut().find(|entry| Some(**entry as Cell % CELLS) == first)
        {
            *entry = (top + 1) << 12 | *entry & 0xfff;
        }
        let (mut best_score, mut best) = (-frame.win_in(4), None);
        for at in start..end {
            let (tried, entry) = ((at - start) as i32, self.bring_forward(at));
            let (cell, doubt) = (entry as Cell % CELLS, (top - (entry >> 12)).max(0));
            let cost = full_cost + doubt * DOUBT_COST / 64 + tried.min(12) * LATENESS_COST / 4;
            let patience = if best_score < -BEST_VALUE { PATIENCE_WHEN_LOST } else { PATIENCE };
            if frame.ply > 0
                && tried > 0
                && cost - full_cost > frame.depth.max(0) * PATIENCE_GROWTH / 64 + patience
                && !(is_threatened && best_score < -BEST_VALUE)
            {
                best_score = best_score.max(-ALL_BUT_WON);
                break;
            }
            let score = self.probe(cell, frame, if tried == 0 { None } else { Some(cost) }, full_cost);
            if self.is_stopped {
                break;
            }
            if frame.ply == 0 && (tried == 0 || score > frame.alpha) {
                self.choice = Some((cell, score));
            }
            best_score = best_score.max(score);
            if score > frame.alpha {
                (frame.alpha, best) = (score, Some(cell));
                if score >= frame.beta {
                    self.learn(frame, start..at + 1);
                    break;
                }
            }
        }
        self.moves.truncate(start);
        (best_score, best)
    }

    /// Swaps the best of the moves from `at` on into that place.
    fn bring_forward(&mut self, at: usize) -> i32 {
        let rest = &mut self.moves[at..];
        let best = rest.iter().copied().fold(i32::MIN, i32::max);
        rest.swap(0, rest.iter().position(|&entry| entry == best).unwrap_or(0));
        best
    }

    /// A move's score. One that is not the first gets a short look, which only asks whether it beats alpha.
    fn probe(&mut self, cell: Cell, frame: Frame, short_cost: Option<i32>, full_cost: i32) -> i32 {
        let Some(cost) = short_cost else { return self.after(cell, frame.child(full_cost)) };
        let narrow = Frame { beta: frame.alpha + 1, ..frame };
        self.board.play(cell);
        let mut score = -self.node(narrow.child(cost));
        if score > frame.alpha && score < WON && frame.depth > full_cost && !self.is_stopped {
            score = -self.node(narrow.child(full_cost));
        }
        if score > frame.alpha && score < frame.beta && !self.is_stopped {
            score = -self.node(frame.child(full_cost));
        }
        self.board.undo();
        score
    }

    /// Rewards the last of the moves tried, which refuted the position, and marks the others down.
    fn learn(&mut self, frame: Frame, tried: std::ops::Range<usize>) {
        let (bonus, last) = ((frame.depth.max(0) + BIT).min(400) * HISTORY_SPEED / 16, tried.end - 1);
        for at in tried {
            let cell = self.moves[at] as Cell % CELLS;
            let history = &mut self.history[cell][self.board.turn];
            let change = if at == last { bonus } else { -bonus } - i32::from(*history) * bonus / 4096;
            *history += change as i16;
            self.killers[frame.ply] = cell;
        }
    }
}
