//! A match in progress, of any game. This is the one place where a game's types are erased.

use serde_json::json;

use super::{Game, Given, Info, Invitation, State, Table, Thinking, fields, spelled};
use crate::language::{Refusal, Verb, Word, refuse, span};
use crate::record::{Level, Stream};
use crate::text::{Text, phrase};

type Started = Result<Box<dyn Match>, Refusal>;

/// A game in the registry.
pub(crate) struct Entry {
    pub info: &'static Info,
    pub is_move: fn(&[Word]) -> bool,
    pub start: fn(Invitation, &mut Text) -> Started,
}

impl Entry {
    pub const fn of<G: Game>() -> Self {
        Self { info: G::INFO, is_move: G::is_move, start: Playing::<G>::start }
    }
}

/// What the shell can do with a match. A method that fails changes nothing.
pub(crate) trait Match: Send {
    fn info(&self) -> &'static Info;
    fn table(&self) -> &Table;
    fn table_mut(&mut self) -> &mut Table;
    fn duplicate(&self) -> Box<dyn Match>;
    fn is_over(&self) -> bool;
    /// Whether computers think by the clock, so that their moves may not repeat.
    fn is_timed(&self) -> bool;
    /// The level of the computer whose turn it is.
    fn computer_to_move(&self) -> Option<Level>;
    fn is_move(&self, words: &[Word]) -> bool;

    /// Plays a typed move.
    fn play(&mut self, verb: Option<Verb>, words: &[Word], out: &mut Text) -> Result<(), Refusal>;
    /// Plays the move of the computer whose turn it is.
    fn answer(&mut self, level: Level, out: &mut Text) -> Result<(), Refusal>;
    /// Begins the next round, with a new deal or the same one.
    fn again(&mut self, same: bool) -> Result<(), Refusal>;
    fn reseed(&mut self, seed: u32);

    fn show(&self, out: &mut Text);
    fn prompt(&self, out: &mut Text);
    fn show_around(&self, place: &Word, out: &mut Text) -> Result<(), Refusal>;
    fn show_scores(&self, out: &mut Text);
    fn state(&self) -> State;
    fn completions(&self) -> Vec<String>;

    fn hint(&self, out: &mut Text) -> Result<State, Refusal>;
    fn solve(&self, out: &mut Text) -> Result<State, Refusal>;
}

#[derive(Clone)]
struct Playing<G: Game> {
    table: Table,
    time: Option<u32>,
    options: G::Options,
    /// The seed of the current round.
    seed: u32,
    start: G::Start,
    moves: Vec<G::Move>,
    game: G,
}

impl<G: Game> Playing<G> {
    fn start(invitation: Invitation, out: &mut Text) -> Started {
        let seed = invitation.seed;
        let mut given = Given::new(G::INFO, invitation)?;
        let (options, start) = G::set_up(&mut given, out)?;
        let game = G::begin(&options, &G::Standing::default(), &start);
        Ok(Box::new(Self {
            table: given.table,
            time: given.time,
            options,
            seed,
            start,
            moves: Vec::new(),
            game,
        }))
    }

    fn turn(&self) -> Result<usize, Refusal> {
        self.game.turn().ok_or_else(Refusal::round_is_over)
    }

    fn thinking(&self, seat: usize) -> Thinking {
        Thinking { stream: Stream::for_move(self.seed, self.moves.len(), seat) }
    }

    fn apply(&mut self, seat: usize, step: G::Move, out: &mut Text) -> Result<(), Refusal> {
        self.game.play(step)?;
        self.moves.push(step);
        self.game.narrate(seat, step, &self.table, out);
        Ok(())
    }
}

impl<G: Game> Match for Playing<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn duplicate(&self) -> Box<dyn Match> {
        Box::new(self.clone())
    }

    fn is_over(&self) -> bool {
        self.game.turn().is_none()
    }

    fn is_timed(&self) -> bool {
        self.time.is_some()
    }

    fn computer_to_move(&self) -> Option<Level> {
        self.table.players[self.game.turn()?].level()
    }

    fn is_move(&self, words: &[Word]) -> bool {
        G::is_move(words)
    }

    fn play(&mut self, verb: Option<Verb>, words: &[Word], out: &mut Text) -> Result<(), Refusal> {
        let seat = self.turn()?;
        let step = self.game.read(verb, words, out.lang())?;
        self.apply(seat, step, out)
            .map_err(|refusal| if words.is_empty() { refusal } else { refusal.at(span(words)) })
    }

    fn answer(&mut self, level: Level, out: &mut Text) -> Result<(), Refusal> {
        let seat = self.turn()?;
        let step = G::choose(&self.game.view(seat), level, &mut self.thinking(seat))
            .ok_or_else(Refusal::round_is_over)?;
        self.apply(seat, step, out)
    }

    fn again(&mut self, same: bool) -> Result<(), Refusal> {
        if !self.is_over() {
            let name = G::INFO.name();
            return Err(refuse!("la partie n'est pas terminée.", "the round is not over.").advise(phrase!(
                "Finissez-la, ou repartez de zéro avec « play {name} ».",
                "Finish it, or start afresh with “play {name}”."
            )));
        }
        self.seed = self.seed.wrapping_add(1);
        if !same {
            self.start = self.game.deal_next(&mut Stream::for_deal(self.seed));
        }
        self.game = G::begin(&self.options, &self.game.standing(), &self.start);
        self.moves.clear();
        Ok(())
    }

    fn reseed(&mut self, seed: u32) {
        self.seed = seed;
    }

    fn show(&self, out: &mut Text) {
        self.game.show(&self.table, out);
    }

    fn prompt(&self, out: &mut Text) {
        self.game.prompt(&self.table, out);
    }

    fn show_around(&self, place: &Word, out: &mut Text) -> Result<(), Refusal> {
        self.game.show_around(place, &self.table, out)
    }

    fn show_scores(&self, out: &mut Text) {
        self.game.show_scores(&self.table, out);
    }

    fn state(&self) -> State {
        let mut state = fields([
            ("game", json!(G::INFO.name())),
            ("over", json!(self.is_over())),
            ("turn", json!(self.game.turn().map(|seat| seat + 1))),
            ("winner", json!(self.game.winner().map(|seat| seat + 1))),
            ("moves", spelled(&self.moves)),
            ("scores", json!(self.game.scores())),
        ]);
        state.extend(self.game.state(&self.table));
        state
    }

    fn completions(&self) -> Vec<String> {
        if self.is_over() { Vec::new() } else { self.game.completions() }
    }

    fn hint(&self, out: &mut Text) -> Result<State, Refusal> {
        let seat = self.turn()?;
        let step = G::hint(&self.game.view(seat), &mut self.thinking(seat), out)
            .ok_or_else(Refusal::round_is_over)?;
        Ok(fields([("move", json!(step.to_string()))]))
    }

    fn solve(&self, out: &mut Text) -> Result<State, Refusal> {
        self.game.solve(&self.table, &mut self.thinking(self.turn()?), out)
    }
}
