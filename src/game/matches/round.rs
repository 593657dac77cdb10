//! One round of any game. [`Round`] hides the game's types from the rest of the program.

use std::any::Any;

use serde::Serialize;

use crate::game::json::{Fields, fields, spelled};
use crate::game::{
    Advice, BoardGame, CoachCommand, Exporter, Game, GivenHints, Narrate, Position, Puzzles, Racer, Scene,
    Seat, Secrecy, Team, Thinker, Thinking, check_question, consult,
};
use crate::record::{Concession, FormatError, Level};
use crate::syntax::{Refusal, Result, Tokens, refuse, statements};
use crate::text::{Lang, Locale, Text, say};

/// A move that one round has read or chosen, and that the same round can play.
pub(crate) enum Move {
    OfGame(Box<dyn Any + Send>),
    Concession(Concession),
}

/// A start, the moves played from it, and the position after some or all of them.
pub(crate) trait Round: Send {
    fn position(&self) -> &dyn Position;
    /// How many moves led to the position.
    fn ply(&self) -> usize;
    /// All its moves, in their standard spelling. A resignation is not one of them.
    fn moves(&self) -> Vec<String>;
    fn last_move(&self) -> Option<String>;
    fn concession(&self) -> Option<Concession>;
    /// The position as `--json` gives it to a seat.
    fn state(&self, seat: Option<Seat>) -> Fields;

    fn parse(&self, verb: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Move>;
    /// Reads a move as a record spells it.
    fn read(&self, spelled: &str) -> Result<Move>;
    fn spell(&self, step: &Move) -> String;
    /// Asks the rules whether the move is legal, without playing it.
    fn check(&self, step: &Move, locale: Locale) -> Result<()>;
    /// Plays for the seat to move, or concedes for any seat. Any later moves are dropped.
    fn play(&mut self, seat: Seat, step: &Move, locale: Locale) -> Result<()>;
    /// Tells what the last move made happen, unless the round has been loaded or rewound since.
    fn tell_last_move(&self, scene: &Scene, out: &mut Text);
    /// A computer's choice for the seat to move.
    fn bot_move(&self, level: Level, thinking: &mut Thinking) -> Option<Move>;

    /// Visits the position before each move, with its ply.
    fn visit_positions(&self, visit: &mut dyn FnMut(usize, &dyn Position));
    /// Goes to the position after so many of the moves.
    fn seek(&mut self, ply: usize);
    /// Goes to that position, and drops the later moves and any resignation.
    fn take_back_to(&mut self, ply: usize);

    /// Says whether the coach takes a question, without a search.
    fn check_question(&self, command: CoachCommand, scene: &Scene) -> Result<()>;
    fn consult(
        &self,
        command: CoachCommand,
        scene: &Scene,
        hints: &GivenHints,
        thinker: &Thinker,
    ) -> Result<Box<dyn Advice>>;
    fn board(&self) -> Option<&dyn BoardGame>;
    fn exporter(&self) -> Option<&dyn Exporter>;
    fn puzzles(&self) -> Option<&dyn Puzzles>;
    /// None if the round was dealt with nothing hidden.
    fn secrecy(&self) -> Option<Secrecy>;
    /// None unless the round is a riddle.
    fn racer(&self) -> Option<Racer>;
}

#[derive(Clone)]
pub(in crate::game) struct RoundOf<G: Game> {
    pub options: G::Options,
    pub standing: G::Standing,
    pub start: G::Start,
    pub moves: Vec<G::Move>,
    /// A team has given up after all the moves.
    pub concession: Option<Concession>,
    ply: usize,
    /// The position after `ply` moves.
    pub game: G,
    pub last_move: Option<LastMove<G::Events>>,
}

#[derive(Clone)]
pub(in crate::game) enum LastMove<E> {
    Played(E),
    Resigned(Seat),
}

impl<G: Game> RoundOf<G> {
    pub fn new(options: G::Options, standing: G::Standing, start: G::Start) -> Self {
        let game = G::begin(&options, &standing, &start);
        Self { options, standing, start, moves: Vec::new(), concession: None, ply: 0, game, last_move: None }
    }

    pub fn opening(&self) -> G {
        G::begin(&self.options, &self.standing, &self.start)
    }

    /// Gives the start that plays this round again.
    pub fn same_start(&self) -> G::Start {
        self.game.capabilities().secret.map_or_else(|| self.start.clone(), |secret| secret.deal_same())
    }

    /// Works the position out again from the start.
    pub fn refresh(&mut self) {
        self.game = self.opening();
        self.advance(0, self.ply);
    }

    fn advance(&mut self, from: usize, to: usize) {
        for &step in &self.moves[from..to] {
            replay(&mut self.game, step);
        }
        if to == self.moves.len() {
            self.apply_concession();
        }
    }

    fn apply_concession(&mut self) {
        match (self.concession, self.game.turn()) {
            (Some(Concession::ResignationOutOfTurn), Some(seat)) => self.game.resign(seat.team().other()),
            (Some(_), Some(seat)) => self.game.resign(seat.team()),
            _ => {}
        }
    }

    pub fn apply(&mut self, step: G::Move, locale: Locale) -> Result<G::Events> {
        self.game.turn().ok_or_else(Refusal::round_is_over)?;
        let events = self.game.play(step).map_err(|illegal| self.game.explain(step, illegal, locale))?;
        self.moves.truncate(self.ply);
        self.moves.push(step);
        self.concession = None;
        self.ply += 1;
        Ok(events)
    }

    pub fn concede(&mut self, concession: Concession) -> Result<()> {
        self.game.turn().ok_or_else(Refusal::round_is_over)?;
        self.moves.truncate(self.ply);
        if concession == Concession::ResignationOutOfTurn && G::INFO.seats.len() == 1 {
            return Err(FormatError::Impossible.into());
        }
        self.concession = Some(concession);
        self.apply_concession();
        Ok(())
    }

    /// A record uses no aliases, so a guess that is also a French verb, such as `proposer`, is a guess.
    pub fn read_recorded(&self, tokens: Tokens) -> Result<G::Move> {
        let verb = G::INFO.verbs.iter().map(|verb| verb.name()).find(|&name| name == tokens[0].folded);
        self.game.parse(verb, if verb.is_some() { &tokens[1..] } else { tokens }, Lang::En.into())
    }

    fn typed(step: &Move) -> Result<G::Move, Concession> {
        match step {
            Move::OfGame(step) => {
                Ok(*step.downcast_ref().expect("a move is played in the game that made it"))
            }
            Move::Concession(concession) => Err(*concession),
        }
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
    turn: Option<Seat>,
    winner: Option<Team>,
    moves: Vec<String>,
    scores: Vec<u32>,
}

impl<G: Game> Round for RoundOf<G> {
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

    fn concession(&self) -> Option<Concession> {
        self.concession
    }

    fn state(&self, seat: Option<Seat>) -> Fields {
        let mut state = fields(CommonState {
            game: G::INFO.name(),
            over: self.game.turn().is_none(),
            turn: self.game.turn(),
            winner: self.game.winner(),
            moves: spelled(&self.moves[..self.ply]),
            scores: self.game.scores(),
        });
        state.extend(self.game.state(seat));
        state
    }

    fn parse(&self, verb: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Move> {
        self.game.parse(verb, tokens, locale).map(|step| Move::OfGame(Box::new(step)))
    }

    fn read(&self, spelled: &str) -> Result<Move> {
        if let Some(concession) = Concession::read(spelled) {
            return Ok(Move::Concession(concession));
        }
        let statement = statements(spelled).next().ok_or(FormatError::Impossible)??;
        self.read_recorded(&statement.tokens).map(|step| Move::OfGame(Box::new(step)))
    }

    fn spell(&self, step: &Move) -> String {
        Self::typed(step).map_or_else(|concession| concession.spelled().to_owned(), |step| step.to_string())
    }

    fn check(&self, step: &Move, locale: Locale) -> Result<()> {
        let Ok(step) = Self::typed(step) else { return Ok(()) };
        match self.game.clone().play(step) {
            Ok(_) => Ok(()),
            Err(illegal) => Err(self.game.explain(step, illegal, locale)),
        }
    }

    fn play(&mut self, seat: Seat, step: &Move, locale: Locale) -> Result<()> {
        let turn = self.game.turn().ok_or_else(Refusal::round_is_over)?;
        self.last_move = Some(match Self::typed(step) {
            Ok(step) if seat == turn => LastMove::Played(self.apply(step, locale)?),
            Ok(_) => return Err(refuse!(not_your_turn, "ce n'est pas votre tour.", "it is not your turn.")),
            Err(concession) => {
                self.concede(if seat.team() == turn.team() {
                    concession
                } else {
                    Concession::ResignationOutOfTurn
                })?;
                LastMove::Resigned(seat)
            }
        });
        Ok(())
    }

    fn tell_last_move(&self, scene: &Scene, out: &mut Text) {
        match &self.last_move {
            Some(LastMove::Played(events)) => events.narrate(scene, out),
            // The referee's report has told of a forfeit, with its cause.
            Some(LastMove::Resigned(seat)) if self.concession != Some(Concession::Forfeit) => {
                let name = scene.name(*seat);
                say!(out, "{name} abandonne.", "{name} resigns.");
            }
            _ => {}
        }
    }

    fn bot_move(&self, level: Level, thinking: &mut Thinking) -> Option<Move> {
        Some(Move::OfGame(Box::new(G::choose(&self.game.view(self.game.turn()?), level, thinking)?)))
    }

    fn visit_positions(&self, visit: &mut dyn FnMut(usize, &dyn Position)) {
        let mut game = self.opening();
        for (ply, &step) in self.moves.iter().enumerate() {
            visit(ply, &game);
            replay(&mut game, step);
        }
    }

    fn seek(&mut self, ply: usize) {
        self.last_move = None;
        match std::mem::replace(&mut self.ply, ply) {
            from if from <= ply => self.advance(from, ply),
            _ => self.refresh(),
        }
    }

    fn take_back_to(&mut self, ply: usize) {
        if self.concession.take().is_some() {
            self.refresh();
        }
        self.seek(ply);
        self.moves.truncate(ply);
    }

    fn check_question(&self, command: CoachCommand, scene: &Scene) -> Result<()> {
        check_question(self, command, scene).map(drop)
    }

    fn consult(
        &self,
        command: CoachCommand,
        scene: &Scene,
        hints: &GivenHints,
        thinker: &Thinker,
    ) -> Result<Box<dyn Advice>> {
        consult(self, command, scene, hints, thinker)
    }

    fn board(&self) -> Option<&dyn BoardGame> {
        self.game.capabilities().board
    }

    fn exporter(&self) -> Option<&dyn Exporter> {
        self.game.capabilities().exporter
    }

    fn puzzles(&self) -> Option<&dyn Puzzles> {
        self.game.capabilities().puzzles
    }

    fn secrecy(&self) -> Option<Secrecy> {
        self.game.capabilities().secret.map(|secret| secret.secrecy())
    }

    fn racer(&self) -> Option<Racer> {
        self.game.capabilities().riddle.map(|riddle| riddle.racer())
    }
}
