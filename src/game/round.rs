//! One round of any game. [`Round`] hides the game's types from the rest of the program.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::json::{Fields, fields, spelled};
use super::traits::Resigned;
use super::{Game, Narrate, Position, Scene, Thinker, Thinking, WHOLE};
use crate::record::{FormatError, Level, RESIGNATION};
use crate::syntax::{Refusal, Tokens, refuse, statements};
use crate::text::{Lang, Locale, Text};

/// A move that one round has read or chosen, and that the same round can play.
pub(crate) enum Move {
    OfGame(Box<dyn Any + Send>),
    Resignation,
}

/// What one move made happen. It can be told to any viewer, at any later time.
pub(crate) type Events = Arc<dyn Narrate>;

/// What the coach can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoachCommand {
    Hint,
    /// `hint N`.
    Rank(usize),
    Words,
    Solve,
    Analyse,
}

/// A start, the moves played from it, and the position after some or all of them.
pub(crate) trait Round: Send {
    fn duplicate(&self) -> Box<dyn Round>;
    fn position(&self) -> &dyn Position;
    /// How many moves led to the position.
    fn ply(&self) -> usize;
    /// All its moves, in their standard spelling. A resignation is not one of them.
    fn moves(&self) -> Vec<String>;
    fn last_move(&self) -> Option<String>;
    fn is_resigned(&self) -> bool;
    /// The position as `--json` gives it to a seat.
    fn state(&self, seat: Option<usize>) -> Fields;

    fn parse(&self, verb: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Move, Refusal>;
    /// Reads a move as a record spells it.
    fn read(&self, spelled: &str) -> Result<Move, Refusal>;
    fn spell(&self, step: &Move) -> String;
    /// Asks the rules whether the move is legal, without playing it.
    fn check(&self, step: &Move, locale: Locale) -> Result<(), Refusal>;
    /// Plays for the seat to move. Any later moves are dropped.
    fn play(&mut self, step: &Move, locale: Locale) -> Result<Events, Refusal>;
    /// A computer's choice for the seat to move.
    fn bot_move(&self, level: Level, thinking: &mut Thinking) -> Option<Move>;
    /// Plays that choice, and keeps no event. False if there is none.
    fn play_bot_move(&mut self, level: Level, thinking: &mut Thinking) -> bool;

    /// The plies at which a review stops, the last one included.
    fn review_stops(&self, is_by_card: bool) -> Vec<usize>;
    /// Goes to the position after so many of the moves.
    fn seek(&mut self, ply: usize);
    /// The same, but the later moves and any resignation are dropped.
    fn take_back_to(&mut self, ply: usize);

    /// Writes the coach's answer, and gives it as a `result`.
    fn coach(
        &self,
        command: CoachCommand,
        scene: &Scene,
        thinker: &Thinker,
        out: &mut Text,
    ) -> Result<Fields, Refusal>;
}

impl Clone for Box<dyn Round> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

#[derive(Clone)]
pub(super) struct RoundOf<G: Game> {
    pub options: G::Options,
    pub standing: G::Standing,
    pub start: G::Start,
    pub moves: Vec<G::Move>,
    /// The seat to move after all the moves has given up.
    pub is_resigned: bool,
    ply: usize,
    /// The position after `ply` moves.
    pub game: G,
}

impl<G: Game> RoundOf<G> {
    /// A round at its start. The moves must be ones that the rules have accepted before.
    pub fn new(options: G::Options, standing: G::Standing, start: G::Start, moves: Vec<G::Move>) -> Self {
        let game = G::begin(&options, &standing, &start);
        Self { options, standing, start, moves, is_resigned: false, ply: 0, game }
    }

    pub fn opening(&self) -> G {
        G::begin(&self.options, &self.standing, &self.start)
    }

    pub fn rewind(&mut self) {
        self.game = self.opening();
        self.ply = 0;
    }

    pub fn apply(&mut self, step: G::Move, locale: Locale) -> Result<G::Events, Refusal> {
        self.game.turn().ok_or_else(Refusal::round_is_over)?;
        let events = self.game.play(step).map_err(|illegal| self.game.explain(step, illegal, locale))?;
        self.moves.truncate(self.ply);
        self.moves.push(step);
        self.is_resigned = false;
        self.ply += 1;
        Ok(events)
    }

    pub fn resign(&mut self) -> Result<Resigned, Refusal> {
        let seat = self.game.turn().ok_or_else(Refusal::round_is_over)?;
        self.moves.truncate(self.ply);
        self.is_resigned = true;
        self.game.resign();
        Ok(Resigned { seat })
    }

    /// A record uses no aliases, so a guess that is also a French verb, such as `proposer`, is a guess.
    pub fn read_recorded(&self, tokens: Tokens) -> Result<G::Move, Refusal> {
        let verb = G::INFO.verbs.iter().map(|verb| verb.name()).find(|&name| name == tokens[0].folded);
        self.game.parse(verb, if verb.is_some() { &tokens[1..] } else { tokens }, Lang::En.into())
    }

    fn choose(&self, level: Level, thinking: &mut Thinking) -> Option<G::Move> {
        G::choose(&self.game.view(self.game.turn()?), level, thinking)
    }

    /// None for a resignation.
    fn typed(step: &Move) -> Option<G::Move> {
        let Move::OfGame(step) = step else { return None };
        Some(*step.downcast_ref().expect("a move is played in the game that made it"))
    }
}

/// Plays a move that the rules have already accepted once.
fn replay<G: Game>(game: &mut G, step: G::Move) {
    let played = game.play(step);
    debug_assert!(played.is_ok());
}

/// The fields of `state` that every game has.
#[derive(Serialize)]
struct CommonState {
    game: &'static str,
    over: bool,
    turn: Option<usize>,
    winner: Option<usize>,
    moves: Vec<String>,
    scores: Vec<u32>,
}

#[derive(Serialize)]
struct Hint {
    r#move: String,
}

impl<G: Game> Round for RoundOf<G> {
    fn duplicate(&self) -> Box<dyn Round> {
        Box::new(self.clone())
    }

    fn position(&self) -> &dyn Position {
        &self.game
    }

    fn ply(&self) -> usize {
        self.ply
    }

    fn moves(&self) -> Vec<String> {
        spelled(&self.moves)
    }

    fn last_move(&self) -> Option<String> {
        self.moves.last().map(ToString::to_string)
    }

    fn is_resigned(&self) -> bool {
        self.is_resigned
    }

    fn state(&self, seat: Option<usize>) -> Fields {
        let mut state = fields(CommonState {
            game: G::INFO.name(),
            over: self.game.turn().is_none(),
            turn: self.game.turn().map(|seat| seat + 1),
            winner: self.game.winner().map(|seat| seat + 1),
            moves: spelled(&self.moves[..self.ply]),
            scores: self.game.scores(),
        });
        state.extend(self.game.state(seat));
        state
    }

    fn parse(&self, verb: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Move, Refusal> {
        self.game.parse(verb, tokens, locale).map(|step| Move::OfGame(Box::new(step)))
    }

    fn read(&self, spelled: &str) -> Result<Move, Refusal> {
        if spelled == RESIGNATION {
            return Ok(Move::Resignation);
        }
        let statement = statements(spelled).next().ok_or(FormatError::Impossible)??;
        self.read_recorded(&statement.tokens).map(|step| Move::OfGame(Box::new(step)))
    }

    fn spell(&self, step: &Move) -> String {
        Self::typed(step).map_or_else(|| RESIGNATION.to_owned(), |step| step.to_string())
    }

    fn check(&self, step: &Move, locale: Locale) -> Result<(), Refusal> {
        let Some(step) = Self::typed(step) else { return Ok(()) };
        match self.game.clone().play(step) {
            Ok(_) => Ok(()),
            Err(illegal) => Err(self.game.explain(step, illegal, locale)),
        }
    }

    fn play(&mut self, step: &Move, locale: Locale) -> Result<Events, Refusal> {
        Ok(match Self::typed(step) {
            Some(step) => Arc::new(self.apply(step, locale)?),
            None => Arc::new(self.resign()?),
        })
    }

    fn bot_move(&self, level: Level, thinking: &mut Thinking) -> Option<Move> {
        self.choose(level, thinking).map(|step| Move::OfGame(Box::new(step)))
    }

    fn play_bot_move(&mut self, level: Level, thinking: &mut Thinking) -> bool {
        self.choose(level, thinking).is_some_and(|step| self.apply(step, Locale::default()).is_ok())
    }

    fn review_stops(&self, is_by_card: bool) -> Vec<usize> {
        let mut game = self.opening();
        let mut stops = Vec::new();
        for (ply, &step) in self.moves.iter().enumerate() {
            if game.is_review_stop(is_by_card) {
                stops.push(ply);
            }
            replay(&mut game, step);
        }
        stops.push(self.moves.len());
        stops
    }

    fn seek(&mut self, ply: usize) {
        if ply < self.ply {
            self.rewind();
        }
        for &step in &self.moves[self.ply..ply] {
            replay(&mut self.game, step);
        }
        self.ply = ply;
        if self.is_resigned && ply == self.moves.len() && self.game.turn().is_some() {
            self.game.resign();
        }
    }

    fn take_back_to(&mut self, ply: usize) {
        if std::mem::take(&mut self.is_resigned) {
            self.rewind();
        }
        self.seek(ply);
        self.moves.truncate(ply);
    }

    fn coach(
        &self,
        command: CoachCommand,
        scene: &Scene,
        thinker: &Thinker,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        let coach = G::COACH.ok_or_else(|| {
            refuse!(not_in_this_game, "ce jeu n'a pas de conseiller.", "this game has no coach.")
        })?;
        // A hint draws the same random numbers as `@hard` would in that seat.
        let thinking = |seat| thinker.at(self.ply, seat);
        let no_move =
            || refuse!(no_answer, "il n'y a aucun coup à conseiller.", "there is no move to advise.");
        match (command, self.game.turn()) {
            (CoachCommand::Analyse, _) if self.moves.is_empty() => Err(refuse!(
                no_moves,
                "il n'y a pas encore de coup à analyser.",
                "there is no move to analyse yet."
            )),
            (CoachCommand::Analyse, _) => {
                let analysis = coach.analyse(&self.opening(), &self.moves, scene, thinker, out);
                thinker.show_progress(WHOLE);
                analysis
            }
            (CoachCommand::Words, seat) => coach.words(&self.game.view(seat.unwrap_or(0)), out),
            (_, None) if scene.is_review => Err(Refusal::round_is_over().offer("prev")),
            (_, None) => Err(Refusal::round_is_over()),
            (CoachCommand::Solve, Some(seat)) => coach.solve(&self.game, scene, &mut thinking(seat), out),
            (_, Some(seat)) if G::INFO.hides_hands && !scene.reveals(seat) => Err(refuse!(
                hidden_hands,
                "ce conseil dévoilerait la main d'un autre joueur.",
                "that hint would give away another player's hand."
            )),
            (CoachCommand::Hint, Some(seat)) => {
                let step = coach.hint(&self.game.view(seat), &mut thinking(seat), out).ok_or_else(no_move)?;
                Ok(fields(Hint { r#move: step.to_string() }))
            }
            (CoachCommand::Rank(count), Some(seat)) => {
                let ranking = coach.rank(&self.game.view(seat), count, &mut thinking(seat), out.lang());
                ranking.report(|step| self.game.move_name(step, scene.viewer.locale), out).ok_or_else(no_move)
            }
        }
    }
}
