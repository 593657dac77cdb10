//! The coach. It answers with values in no language, which are rendered afterwards for whoever looks.

mod board_analysis;
mod curve;
mod hints;
mod story;
mod verdict;

pub(crate) use board_analysis::{BoardAnalysis, Fault, Judged, Mistake};
pub(crate) use hints::{Hint, Measure, Ranked, Ranking, rounded};
pub(crate) use story::{Analysis, Grade, Story, TurningPoint};
pub(crate) use verdict::{Solution, Verdict};

use crate::game::json::Fields;
use crate::game::matches::round::RoundOf;
use crate::game::{Bots, Game, Round, Scene, Seat, Seats, Thinker, Thinking, WHOLE};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::Text;

/// An answer of the coach.
pub(crate) trait Advice {
    /// Tells the answer, and gives it as the command's `result`.
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields;

    /// Gives the moves that it proposes, the best first.
    fn candidates(&self) -> Vec<&str> {
        Vec::new()
    }
}

pub(crate) trait Coach<G: Bots> {
    /// Advises the seat to move, from its view alone.
    fn hint(&self, view: &G::View<'_>, thinking: &mut Thinking) -> Option<Hint>;

    /// Ranks at most `count` of the best moves, from the same view.
    fn rank(&self, view: &G::View<'_>, count: usize, thinking: &mut Thinking) -> Ranking;

    fn words(&self, _view: &G::View<'_>) -> Result<Box<dyn Advice>> {
        Err(refuse!(not_in_this_game, "ce jeu n'a pas de mots à lister.", "this game has no words to list."))
    }

    fn solve(&self, game: &G, asker: Asker, thinking: &mut Thinking) -> Result<Box<dyn Advice>>;

    /// Goes over the moves that were played from `start`.
    fn analyse(&self, start: &G, moves: &[G::Move], asker: Asker, thinker: &Thinker) -> Result<Analysis>;
}

/// The facts about the asker that change what the coach may say.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub seats: &'a Seats,
    /// Nothing of the round is hidden from them any more.
    pub may_see_all: bool,
    pub is_reviewing: bool,
}

/// A question to the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CoachCommand {
    Hint,
    /// `hint N`.
    Rank(usize),
    Words,
    Solve,
    Analyse,
}

pub(in crate::game) fn consult<G: Game>(
    round: &RoundOf<G>,
    command: CoachCommand,
    scene: &Scene,
    thinker: &Thinker,
) -> Result<Box<dyn Advice>> {
    let coach = G::COACH.ok_or_else(|| {
        refuse!(not_in_this_game, "ce jeu n'a pas de conseiller.", "this game has no coach.")
    })?;
    let RoundOf { game, moves, .. } = round;
    let asker = Asker { seats: scene.seats, may_see_all: scene.is_open, is_reviewing: scene.is_review };
    // A hint draws the same random numbers as `@hard` would in that seat.
    let thinking = |seat| thinker.at(round.ply(), seat);
    let no_move = || refuse!(no_answer, "il n'y a aucun coup à conseiller.", "there is no move to advise.");
    match (command, game.turn()) {
        (CoachCommand::Analyse, _) if moves.is_empty() => Err(refuse!(
            no_moves,
            "il n'y a pas encore de coup à analyser.",
            "there is no move to analyse yet."
        )),
        (CoachCommand::Analyse, _) => {
            let analysis = coach.analyse(&round.opening(), moves, asker, thinker);
            thinker.show_progress(WHOLE);
            Ok(Box::new(analysis?))
        }
        (CoachCommand::Words, seat) => coach.words(&game.view(seat.unwrap_or(Seat::FIRST))),
        (_, None) if scene.is_review => Err(Refusal::round_is_over().offer("prev")),
        (_, None) => Err(Refusal::round_is_over()),
        (CoachCommand::Solve, Some(seat)) => coach.solve(game, asker, &mut thinking(seat)),
        (_, Some(seat)) if G::INFO.hides_hands && !scene.reveals(seat) => Err(refuse!(
            hidden_hands,
            "ce conseil dévoilerait la main d'un autre joueur.",
            "that hint would give away another player's hand."
        )),
        (CoachCommand::Hint, Some(seat)) => {
            Ok(Box::new(coach.hint(&game.view(seat), &mut thinking(seat)).ok_or_else(no_move)?))
        }
        (CoachCommand::Rank(count), Some(seat)) => {
            let ranking = coach.rank(&game.view(seat), count, &mut thinking(seat));
            if ranking.moves.is_empty() { Err(no_move()) } else { Ok(Box::new(ranking)) }
        }
    }
}
