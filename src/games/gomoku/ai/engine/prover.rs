//! Proofs of forced wins (VCT).
//!
//! The attacker tries only threats, the likeliest first. The defender tries every move that could matter,
//! his own fours included, so a win found here is certain, and a failure proves nothing. On a board that is
//! the whole sheet, the attacker may also make a quiet move, which is then tried against every cell.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::board::{Board, Cell, Tally};
use super::fours::Fours;
use super::network::{BIT, Network, Weights, certainty};
use super::{Meter, SPENT};

/// The most moves that the attacker may choose.
const LONGEST: u32 = 30;
/// The surprise that a quiet move costs, beyond its own.
const QUIET: i32 = 5 * BIT;

/// A forced win.
#[derive(Clone, Debug)]
pub struct Proof {
    /// The most moves that the winner needs, not counting his answers to the loser's fours.
    pub moves: u32,
    /// Both sides' moves against the longest defence, to the five.
    pub line: Rc<[Cell]>,
}

impl Proof {
    fn after(&self, cell: Cell, moves: u32) -> Self {
        Self {
            moves: self.moves + moves,
            line: [cell].into_iter().chain(self.line.iter().copied()).collect(),
        }
    }
}

/// What the attacker may still spend.
#[derive(Clone, Copy)]
struct Means {
    moves: u32,
    surprise: i32,
}

pub struct Prover<'a> {
    board: &'a mut Board,
    network: Network<'a>,
    meter: Meter<'a>,
    /// Whether the board shows all that a mark on a cell would bear on. No proof passes through another.
    is_sure: &'a dyn Fn(Cell) -> bool,
    /// The defender has fours that the board does not show, so only fours keep him from them.
    pub fours_only: bool,
    /// The board shows every cell there is, so a threat can be tried against all of them.
    pub is_whole: bool,
    pub nodes: u64,
    next_check: u64,
    /// The node count past which to give up.
    last_node: u64,
    /// Whether an attack was left untried for want of means.
    was_short: bool,
    proofs: FxHashMap<u64, Proof>,
    failures: FxHashMap<u64, Means>,
    /// The last attack that won, by the number of marks on the board. It is tried first, for nothing.
    favourites: FxHashMap<usize, Cell>,
}

impl<'a> Prover<'a> {
    pub fn new(
        board: &'a mut Board,
        weights: &'a Weights,
        is_sure: &'a dyn Fn(Cell) -> bool,
        meter: Meter<'a>,
    ) -> Self {
        Self {
            network: Network::new(weights, board),
            board,
            meter,
            is_sure,
            fours_only: false,
            is_whole: false,
            nodes: 0,
            next_check: 0,
            last_node: u64::MAX,
            was_short: false,
            proofs: FxHashMap::default(),
            failures: FxHashMap::default(),
            favourites: FxHashMap::default(),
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

    fn shortest(&mut self, prove: fn(&mut Self, Means) -> Option<Proof>) -> Option<Proof> {
        let mut proof = self.widening(prove, LONGEST)?;
        self.last_node = self.last_node.min(3 * self.nodes + 50_000);
        while let Some(shorter) = self.widening(prove, proof.moves - 1).filter(|new| new.moves < proof.moves)
        {
            proof = shorter;
        }
        Some(proof)
    }

    /// Tries ever less likely attacks, until one wins or none is left.
    fn widening(&mut self, prove: fn(&mut Self, Means) -> Option<Proof>, moves: u32) -> Option<Proof> {
        for bits in (0..200).step_by(2) {
            self.was_short = false;
            self.failures.clear();
            let proof = prove(self, Means { moves, surprise: bits * BIT });
            if proof.is_some() || !self.was_short || self.is_spent() {
                return proof;
            }
        }
        None
    }

    fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + 256;
            self.last_node = if (self.meter)(self.nodes) >= SPENT { 0 } else { self.last_node };
        }
        self.nodes >= self.last_node
    }

    fn after(
        &mut self,
        cell: Cell,
        prove: fn(&mut Self, Means) -> Option<Proof>,
        means: Means,
    ) -> Option<Proof> {
        self.nodes += 1;
        if !(self.is_sure)(cell) {
            return None;
        }
        self.board.play(cell);
        let proof = prove(self, means);
        self.board.undo();
        proof
    }

    /// The attacker is to move.
    fn attack(&mut self, means: Means) -> Option<Proof> {
        let (side, (own, other)) = (self.board.turn, self.board.survey());
        if own.has(Tally::FIVE) {
            return self
                .board
                .find(side, Tally::FIVE)
                .first()
                .map(|five| Proof { moves: 1, line: [five].into() });
        }
        if other.has(Tally::FIVE) {
            let block = self.board.find(side ^ 1, Tally::FIVE).first()?;
            return self.after(block, Self::defend, means).map(|proof| proof.after(block, 0));
        }
        let hash = self.board.hash;
        if let Some(proof) = self.proofs.get(&hash).filter(|proof| proof.moves <= means.moves) {
            return Some(proof.clone());
        }
        let has_failed = self
            .failures
            .get(&hash)
            .is_some_and(|then| then.moves >= means.moves && then.surprise >= means.surprise);
        if means.moves < 2 || has_failed || (!own.has(Tally::DOUBLE_FOUR) && self.is_spent()) {
            return None;
        }
        let proof =
            self.by_fours(means.moves).or_else(|| self.by_threats(means, other.has(Tally::DOUBLE_FOUR)));
        match &proof {
            Some(proof) => drop(self.proofs.insert(hash, proof.clone())),
            None => drop(self.failures.insert(hash, means)),
        }
        proof
    }

    fn by_fours(&mut self, moves: u32) -> Option<Proof> {
        let (mut line, side, last_node) = (Vec::new(), self.board.turn, self.nodes + 300);
        let (board, nodes) = (&mut *self.board, &mut self.nodes);
        if !(Fours { board, nodes, last_node, allows: self.is_sure, is_hasty: true, line: &mut line })
            .wins(moves - 1)
        {
            return None;
        }
        line.reverse();
        line.iter().for_each(|&cell| self.board.play(cell));
        let fives = self.board.find(side, Tally::FIVE);
        line.iter().for_each(|_| self.board.undo());
        line.extend(fives.iter().take(2));
        Some(Proof { moves: line.len().div_ceil(2) as u32, line: line.into() })
    }

    fn by_threats(&mut self, means: Means, is_threatened: bool) -> Option<Proof> {
        if means.moves < 3 {
            return None;
        }
        let (board, side, may_wait) =
            (&*self.board, self.board.turn, self.is_whole && means.surprise > QUIET);
        let shapes = if self.fours_only {
            Tally::FOUR
        } else {
            Tally::FOUR | Tally::OPEN_THREE | Tally::THREE | Tally::OPEN_TWO
        };
        let (defences, judgement, mut ranked) =
            (is_threatened.then(|| board.defences()), self.network.judge(board), Vec::new());
        self.network.rank(board, &judgement, defences.as_ref(), |cell, rank| {
            // Only a cell within two steps of a mark is sure to exist on a growing sheet.
            if (is_threatened || may_wait || board.tally(cell, side).has(shapes)) && board.is_near(cell, 2) {
                ranked.push((rank, cell));
            }
        });
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let certain = certainty(ranked.iter().map(|&(rank, _)| rank));
        let count = board.marks.len();
        if let Some(at) = ranked.iter().position(|(_, cell)| self.favourites.get(&count) == Some(cell)) {
            ranked[..=at].rotate_right(1);
            ranked[0].0 = certain;
        }
        for (rank, cell) in ranked {
            let surprise = means.surprise - BIT / 2 - (certain - rank).min(6 * BIT);
            if surprise < 0 {
                self.was_short = true;
                break;
            }
            if let Some(proof) = self.after(cell, Self::defend, Means { moves: means.moves - 1, surprise }) {
                self.favourites.insert(count, cell);
                return Some(proof.after(cell, 1));
            }
        }
        None
    }

    /// The defender is to move.
    fn defend(&mut self, means: Means) -> Option<Proof> {
        let (attacker, (own, other)) = (self.board.turn ^ 1, self.board.survey());
        let (replies, moves) = match () {
            () if own.has(Tally::FIVE) || means.moves == 0 => return None,
            () if other.has(Tally::FIVE) => {
                (self.board.find(attacker, Tally::FIVE).iter().take(1).collect(), 1)
            }
            () if own.has(Tally::DOUBLE_FOUR) || self.fours_only || means.moves < 2 => return None,
            () if other.has(Tally::DOUBLE_FOUR) => {
                let (defences, threats) =
                    (self.board.defences(), self.board.find(attacker, Tally::DOUBLE_FOUR));
                // The line needs a reply even when none helps.
                let futile = threats.first().filter(|&threat| defences.iter().all(|cell| cell != threat));
                let mut replies: Vec<Cell> = defences.iter().chain(futile).collect();
                replies.sort_by_key(|&cell| self.board.tally(cell, attacker ^ 1).has(Tally::FOUR));
                (Some(replies).filter(|_| !defences.is_full())?, 2)
            }
            () => match self.answers_to_fours(means) {
                Some(answers) => answers,
                None => return self.after_quiet_move(means),
            },
        };
        self.against_each(replies, moves, |_| means)
    }

    /// The attacker must win after each reply, and after any other in so many `moves`.
    fn against_each(
        &mut self,
        replies: Vec<Cell>,
        mut moves: u32,
        means: impl Fn(Tally) -> Means,
    ) -> Option<Proof> {
        let mut longest: Option<Proof> = None;
        for reply in replies {
            let proof = self.after(reply, Self::attack, means(self.board.tally(reply, self.board.turn)))?;
            moves = moves.max(proof.moves);
            let is_longer = longest.as_ref().is_none_or(|longest| proof.line.len() >= longest.line.len());
            if is_longer && self.board.is_near(reply, 2) {
                longest = Some(proof.after(reply, 0));
            }
        }
        longest.map(|longest| Proof { moves, ..longest })
    }

    /// Nothing is threatened at once. If the attacker would win against a pass, every reply is tried.
    fn after_quiet_move(&mut self, means: Means) -> Option<Proof> {
        let less = Means { surprise: means.surprise - QUIET, ..means };
        self.was_short |= self.is_whole && less.surprise < 0;
        if !self.is_whole || less.surprise < 0 || self.board.is_full() {
            return None;
        }
        self.board.pass();
        let threat = self.attack(Means { surprise: less.surprise / 2, ..less });
        self.board.pass();
        let (board, mut ranked) = (threat.map(|_| &*self.board)?, Vec::new());
        let judgement = self.network.judge(board);
        self.network.rank(board, &judgement, None, |cell, rank| ranked.push((-rank, cell)));
        ranked.sort_unstable();
        let far = board.cells().filter(|&cell| board.is_free(cell) && !board.is_near(cell, 3));
        let replies = ranked.into_iter().map(|(_, cell)| cell).chain(far).collect();
        // A four only puts the question off.
        self.against_each(replies, 0, |reply| if reply.has(Tally::FOUR) { means } else { less })
    }

    /// If the attacker threatens to win by fours: the replies that could upset that, and the length of the win.
    /// They are the cells of its line, and those where the defender would make a four, now or on the way.
    fn answers_to_fours(&mut self, means: Means) -> Option<(Vec<Cell>, u32)> {
        let defender = self.board.turn;
        self.board.pass();
        let threat = self.by_fours(means.moves);
        let mut replies = threat.as_ref().map(|threat| threat.line.to_vec()).unwrap_or_default();
        let (played, mut is_whole) = (replies.len().saturating_sub(2), true);
        for step in 0..played {
            if self.board.turn != defender {
                let fours = self.board.find(defender, Tally::FOUR);
                is_whole &= !fours.is_full();
                replies.extend(fours.iter().filter(|cell| !replies.contains(cell)).collect::<Vec<_>>());
            }
            self.board.play(replies[step]);
        }
        (0..played).for_each(|_| self.board.undo());
        self.board.give_turn(defender);
        threat.filter(|_| is_whole).map(|threat| (replies, threat.moves))
    }
}
