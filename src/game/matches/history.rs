//! The rounds of a match: those that are over, and the current one.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash};
use std::sync::Arc;

use crate::game::matches::round::RoundOf;
use crate::game::{Game, Imagined, NextDeal, Round, Seat, Secrecy, Secret, numbers};
use crate::record::{Concession, Packer, RoundRecord, Stream};
use crate::text::{Label, Locale};

/// Rounds are counted from 0, among those on record. The last index is the current round's.
pub(in crate::game) trait History: Send {
    fn duplicate(&self) -> Box<dyn History>;
    fn current(&self) -> &dyn Round;
    fn current_mut(&mut self) -> &mut dyn Round;
    fn current_index(&self) -> usize;
    /// The seat to move in the current round.
    fn turn(&self) -> Option<Seat>;
    /// Copies one round alone, with the scores before it, at its end.
    fn excerpt(&self, index: usize) -> Box<dyn History>;
    /// Files the current round and begins the next. An unsolved riddle counts as lost.
    fn next_round(&mut self, deal: NextDeal, stream: &mut Stream);
    /// Starts the current round again. With a stream it gets new cards or a new word, and otherwise the same.
    fn deal_again(&mut self, afresh: Option<&mut Stream>);
    /// Forgets the scores before the current round.
    fn clear_scores(&mut self);
    /// Gives each team the other's scores from before the current round.
    fn swap_scores(&mut self);
    /// Keeps the current round from telling its secret when it ends.
    fn seal(&mut self);
    /// Copies the current round alone, as far as it can be played without its secret. A note says how to go on.
    fn without_secret(&self) -> Option<(Box<dyn History>, Label)>;
    /// Whether the current round has the cards or the word of the one before, which everyone has seen.
    fn is_known_deal(&self) -> bool;
    /// How many moves and finished rounds there are.
    fn progress(&self) -> usize;

    /// Hashes the start and the moves of every round.
    fn hash_rounds(&self, hasher: &mut DefaultHasher);
    fn start_figures(&self) -> Vec<u128>;
    /// The options that differ from their defaults, as `key=value`.
    fn options(&self) -> Vec<String>;
    fn words(&self) -> Vec<String>;
    /// The scores before a round.
    fn standing(&self, index: usize) -> String;
    /// A round's start, and its moves from that ply on.
    fn record(&self, index: usize, from_ply: usize) -> RoundRecord;
    /// Packs the current round: the scores before it, its start and its moves.
    fn pack(&self, bits: &mut Packer);
}

impl Clone for Box<dyn History> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

#[derive(Clone)]
pub(in crate::game) struct HistoryOf<G: Game> {
    /// Shared, so that copying a match for `!` costs the same however long it is.
    past: Arc<Past<G>>,
    pub current: RoundOf<G>,
    is_known_deal: bool,
}

/// The finished rounds. Their moves share one list, as a match may have a million rounds.
#[derive(Clone)]
struct Past<G: Game> {
    rounds: Vec<PastRound<G>>,
    moves: Vec<G::Move>,
    resignations: usize,
}

#[derive(Clone)]
struct PastRound<G: Game> {
    standing: G::Standing,
    start: G::Start,
    /// Where its moves end in the shared list.
    end: usize,
    concession: Option<Concession>,
}

impl<G: Game> HistoryOf<G> {
    pub fn new(options: G::Options, standing: G::Standing, start: G::Start) -> Self {
        let past = Arc::new(Past { rounds: Vec::new(), moves: Vec::new(), resignations: 0 });
        Self { past, current: RoundOf::new(options, standing, start), is_known_deal: false }
    }

    pub fn begin_round(&mut self, start: G::Start) {
        let game = &self.current.game;
        let is_same =
            |secret: &dyn Secret<G>| G::start_figures(&secret.deal_same()) == G::start_figures(&start);
        self.is_known_deal = game.capabilities().secret.is_some_and(is_same);
        let standing = game.standing();
        let next = RoundOf::new(self.current.options.clone(), standing, start);
        let RoundOf { standing, start, mut moves, concession, .. } =
            std::mem::replace(&mut self.current, next);
        let past = Arc::make_mut(&mut self.past);
        past.moves.append(&mut moves);
        // The emptied list keeps its memory for the new round.
        self.current.moves = moves;
        past.resignations += usize::from(concession.is_some());
        past.rounds.push(PastRound { standing, start, end: past.moves.len(), concession });
    }

    fn concession(&self, index: usize) -> Option<Concession> {
        self.past.rounds.get(index).map_or(self.current.concession, |round| round.concession)
    }

    fn round(&self, index: usize) -> (&G::Standing, &G::Start, &[G::Move]) {
        let Past { rounds, moves, .. } = &*self.past;
        let Some(PastRound { standing, start, end, .. }) = rounds.get(index) else {
            return (&self.current.standing, &self.current.start, &self.current.moves);
        };
        let begin = rounds[..index].last().map_or(0, |before| before.end);
        (standing, start, &moves[begin..*end])
    }
}

impl<G: Game> History for HistoryOf<G> {
    fn duplicate(&self) -> Box<dyn History> {
        Box::new(self.clone())
    }

    fn current(&self) -> &dyn Round {
        &self.current
    }

    fn current_mut(&mut self) -> &mut dyn Round {
        &mut self.current
    }

    fn current_index(&self) -> usize {
        self.past.rounds.len()
    }

    fn turn(&self) -> Option<Seat> {
        self.current.game.turn()
    }

    fn excerpt(&self, index: usize) -> Box<dyn History> {
        let (standing, start, moves) = self.round(index);
        let mut excerpt = Self::new(self.current.options.clone(), standing.clone(), start.clone());
        excerpt.is_known_deal = self.is_known_deal && index == self.current_index();
        excerpt.current.moves = moves.to_vec();
        excerpt.current.concession = self.concession(index);
        excerpt.current.seek(moves.len());
        Box::new(excerpt)
    }

    fn next_round(&mut self, deal: NextDeal, stream: &mut Stream) {
        self.begin_round(match deal {
            NextDeal::New => self.current.game.deal_next(stream),
            NextDeal::Same | NextDeal::Practice => self.current.same_start(),
        });
    }

    fn deal_again(&mut self, afresh: Option<&mut Stream>) {
        let RoundOf { options, standing, game, .. } = &self.current;
        self.is_known_deal = afresh.is_none();
        let start = match game.capabilities().secret.zip(afresh) {
            Some((secret, stream)) => secret.deal_afresh(stream),
            None => self.current.same_start(),
        };
        let mut round = RoundOf::new(options.clone(), standing.clone(), start);
        // The pass that has called for this deal is still the last thing that happened.
        if !self.is_known_deal && self.current.secrecy() == Some(Secrecy::Redealt) {
            round.last_move = self.current.last_move.take();
        }
        self.current = round;
    }

    fn clear_scores(&mut self) {
        self.current.standing = G::Standing::default();
        self.current.refresh();
    }

    fn swap_scores(&mut self) {
        let mut figures = G::standing_figures(&self.current.standing);
        // A figure of the first team has a name that ends in 1, and that of the second follows it.
        for (index, _) in G::STANDING.iter().enumerate().filter(|(_, name)| name.ends_with('1')) {
            figures.swap(index, index + 1);
        }
        self.current.standing = G::standing_from(&figures, &self.current.options).unwrap_or_default();
        self.current.refresh();
    }

    fn seal(&mut self) {
        if let Some(start) = self.current.game.capabilities().riddle.map(|riddle| riddle.sealed()) {
            self.current.start = start;
            self.current.refresh();
        }
    }

    fn is_known_deal(&self) -> bool {
        self.is_known_deal
    }

    fn progress(&self) -> usize {
        let finished = self.past.rounds.len() + self.past.moves.len() + self.past.resignations;
        finished + self.current.moves.len() + usize::from(self.current.concession.is_some())
    }

    fn without_secret(&self) -> Option<(Box<dyn History>, Label)> {
        let Imagined { options, start, moves, note } = self.current.game.capabilities().riddle?.imagined();
        let mut imagined = Self::new(options, G::Standing::default(), start);
        for step in moves {
            imagined.current.apply(step, Locale::default()).ok()?;
        }
        Some((Box::new(imagined), note))
    }

    fn hash_rounds(&self, hasher: &mut DefaultHasher) {
        for index in 0..=self.current_index() {
            let (_, start, moves) = self.round(index);
            (G::start_figures(start), moves, self.concession(index)).hash(hasher);
        }
    }

    fn start_figures(&self) -> Vec<u128> {
        G::start_figures(&self.current.start)
    }

    fn options(&self) -> Vec<String> {
        G::spell(&self.current.options)
    }

    fn words(&self) -> Vec<String> {
        G::words(&self.current.options)
    }

    fn standing(&self, index: usize) -> String {
        let (standing, ..) = self.round(index);
        numbers::spell(G::STANDING, &G::standing_figures(standing))
    }

    fn record(&self, index: usize, from_ply: usize) -> RoundRecord {
        let (_, start, played) = self.round(index);
        let mut moves = String::new();
        for step in &played[from_ply..] {
            // Writing to a string cannot fail.
            let _ = write!(moves, "{step}; ");
        }
        if let Some(concession) = self.concession(index) {
            moves.extend([concession.spelled(), "; "]);
        }
        RoundRecord {
            start: numbers::spell(G::START, &G::start_figures(start)),
            moves,
            ..RoundRecord::default()
        }
    }

    fn pack(&self, bits: &mut Packer) {
        let RoundOf { standing, start, moves, .. } = &self.current;
        for figures in [G::standing_figures(standing), G::start_figures(start)] {
            bits.count(figures.len());
            for figure in figures {
                bits.number(figure);
            }
        }
        bits.count(moves.len());
        self.current.opening().pack(moves, bits);
    }
}
