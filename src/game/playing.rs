//! A match in progress: its table, the rounds behind it and the one being played.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::{Clock, Game, NewMatch, Seats, Settings, State, Thinking, fields, spelled};
use crate::record::Stream;
use crate::syntax::Refusal;
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Playing<G: Game> {
    pub table: Seats,
    pub time: Option<u32>,
    pub options: G::Options,
    /// Shared, so that trying a command on a copy costs the same however long the match is.
    pub past: Arc<Past<G>>,
    /// The seed of the current round.
    pub seed: u32,
    pub standing: G::Standing,
    pub start: G::Start,
    pub moves: Vec<G::Move>,
    /// The seat that made the last of them.
    pub last_mover: usize,
    pub game: G,
    pub review: Option<Review<G>>,
}

/// The rounds that are over and done with.
#[derive(Clone)]
pub(crate) struct Past<G: Game> {
    /// How many came before the first that is known.
    pub skipped: u32,
    /// Each with the place in `moves` where it ends.
    rounds: Vec<(G::Standing, G::Start, usize)>,
    moves: Vec<G::Move>,
}

impl<G: Game> Past<G> {
    pub fn after(skipped: u32) -> Self {
        Self { skipped, rounds: Vec::new(), moves: Vec::new() }
    }

    fn add(&mut self, standing: &G::Standing, start: &G::Start, moves: &[G::Move]) {
        self.moves.extend(moves);
        self.rounds.push((standing.clone(), start.clone(), self.moves.len()));
    }

    pub fn len(&self) -> usize {
        self.rounds.len()
    }
}

/// Where a review stands.
#[derive(Clone)]
pub(crate) struct Review<G> {
    /// Among the rounds on record.
    pub round: usize,
    /// How many moves have been played at each step.
    pub stops: Vec<usize>,
    pub step: usize,
    pub game: G,
}

impl<G: Game> Playing<G> {
    pub fn start(invitation: NewMatch, out: &mut Text) -> Result<Self, Refusal> {
        let seed = invitation.seed;
        let mut given = Settings::new(G::INFO, invitation)?;
        let options = G::options(&mut given, out)?;
        let start = G::deal_first(&options, &mut given, out.lang())?;
        Ok(Self::new(given, options, seed, G::Standing::default(), start))
    }

    pub fn new(
        given: Settings,
        options: G::Options,
        seed: u32,
        standing: G::Standing,
        start: G::Start,
    ) -> Self {
        let (Settings { table, time, .. }, game) = (given, G::begin(&options, &standing, &start));
        Self {
            table,
            time,
            options,
            past: Arc::new(Past::after(0)),
            seed,
            standing,
            start,
            moves: Vec::new(),
            last_mover: 0,
            game,
            review: None,
        }
    }

    /// Files the round, which is over, and begins the next.
    pub fn next_round(&mut self, start: G::Start) {
        Arc::make_mut(&mut self.past).add(&self.standing, &self.start, &self.moves);
        (self.standing, self.start, self.seed) = (self.game.standing(), start, self.seed.wrapping_add(1));
        self.game = G::begin(&self.options, &self.standing, &self.start);
        self.moves.clear();
        self.review = None;
    }

    pub fn apply(&mut self, step: G::Move) -> Result<(), Refusal> {
        let seat = self.turn()?;
        self.game.play(step)?;
        self.moves.push(step);
        self.last_mover = seat;
        Ok(())
    }

    pub fn turn(&self) -> Result<usize, Refusal> {
        self.game.turn().ok_or_else(Refusal::round_is_over)
    }

    pub fn thinking<'a>(&self, ply: usize, seat: usize, clock: Option<&'a dyn Clock>) -> Thinking<'a> {
        let time = self.time.map(|millis| Duration::from_millis(millis.into()));
        Thinking { stream: Stream::for_move(self.seed, ply, seat), clock, time }
    }

    pub fn tell(&mut self, seat: usize, step: G::Move, out: &mut Text) -> Result<(), Refusal> {
        self.apply(step).map(|()| self.game.narrate(seat, step, &self.table, out))
    }

    /// A position as `--json` gives it.
    pub fn state_of(&self, game: &G, moves: &[G::Move], viewer: Option<usize>) -> State {
        let mut state = fields([
            ("game", json!(G::INFO.name())),
            ("over", json!(game.turn().is_none())),
            ("turn", json!(game.turn().map(|seat| seat + 1))),
            ("winner", json!(game.winner().map(|seat| seat + 1))),
            ("moves", spelled(moves)),
            ("scores", json!(game.scores())),
        ]);
        state.extend(game.state(viewer));
        state
    }

    /// A round on record, from 0. Past the last, the current one.
    pub fn round(&self, index: usize) -> (&G::Standing, &G::Start, &[G::Move]) {
        let Past { rounds, moves, .. } = &*self.past;
        let Some((standing, start, end)) = rounds.get(index) else {
            return (&self.standing, &self.start, &self.moves);
        };
        (standing, start, &moves[index.checked_sub(1).map_or(0, |before| rounds[before].2)..*end])
    }

    /// What a round is called, from 1.
    pub fn number(&self, index: usize) -> u64 {
        u64::from(self.past.skipped) + index as u64 + 1
    }
}
