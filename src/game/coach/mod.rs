//! The coach. It answers with values in no language, which are rendered afterwards for whoever looks.

mod board_analysis;
mod curve;
mod hints;
mod puzzles;
mod story;
mod verdict;
mod why;

pub(crate) use board_analysis::{BoardAnalysis, Explain, Fault, Judged, Mistake, Outlook, name_marks};
pub(crate) use curve::Chart;
pub(crate) use hints::{GivenHints, Hint, Measure, Ranked, Ranking, rounded};
pub(crate) use puzzles::{DIFFICULTIES, Judgement, Puzzles, Recipe};
pub(crate) use story::{Analysis, Grade, Story, TurningPoint, spell_line};
pub(crate) use verdict::{Solution, Verdict};
pub(crate) use why::Why;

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

    /// Refuses a question for a reason of the game's own. The other methods are called only after this one.
    fn check(&self, _command: CoachCommand, _game: &G, _asker: Asker) -> Result<()> {
        Ok(())
    }

    fn words(&self, _view: &G::View<'_>) -> Result<Box<dyn Advice>> {
        Err(refuse!(not_in_this_game, "ce jeu n'a pas de mots à lister.", "this game has no words to list."))
    }

    fn solve(&self, game: &G, asker: Asker, thinking: &mut Thinking) -> Result<Box<dyn Advice>>;

    /// Goes over the moves that were played from `start`.
    fn analyse(&self, start: &G, moves: &[G::Move], asker: Asker, thinker: &Thinker) -> Result<Analysis>;

    /// Explains the last of the moves that were played from `start`, from what its seat could know.
    fn why(&self, start: &G, moves: &[G::Move], asker: Asker, thinker: &Thinker) -> Result<Why>;
}

/// The facts about the asker that change what the coach may say.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub seats: &'a Seats,
    /// Nothing of the round is hidden from them any more.
    pub may_see_all: bool,
    pub is_reviewing: bool,
    /// They have played the move of `hint` at these plies.
    pub followed_hints: &'a [usize],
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
    Why,
}

/// Gives the coach, if it takes the question.
pub(in crate::game) fn check_question<'a, G: Game>(
    round: &RoundOf<G>,
    command: CoachCommand,
    scene: &Scene<'a>,
) -> Result<(&'static dyn Coach<G>, Asker<'a>)> {
    let coach = G::COACH.ok_or_else(|| {
        refuse!(not_in_this_game, "ce jeu n'a pas de conseiller.", "this game has no coach.")
    })?;
    let asker = Asker {
        seats: scene.seats,
        may_see_all: scene.is_open,
        is_reviewing: scene.is_review,
        followed_hints: &[],
    };
    match (command, round.game.turn()) {
        (CoachCommand::Analyse, _) if round.moves.is_empty() => Err(refuse!(
            no_moves,
            "il n'y a pas encore de coup à analyser.",
            "there is no move to analyse yet."
        )),
        (CoachCommand::Why, _) => match why::last_move(round, scene) {
            None => Err(no_move_to_explain()),
            Some((_, seat)) if G::INFO.hides_hands && !scene.reveals(seat) => Err(gives_hand_away()),
            Some(_) => Ok(()),
        },
        (CoachCommand::Analyse | CoachCommand::Words, _) => Ok(()),
        (_, None) if scene.is_review => Err(Refusal::round_is_over().offer("prev")),
        (_, None) => Err(Refusal::round_is_over()),
        (CoachCommand::Hint | CoachCommand::Rank(_), Some(seat))
            if G::INFO.hides_hands && !scene.reveals(seat) =>
        {
            Err(gives_hand_away())
        }
        _ => Ok(()),
    }?;
    coach.check(command, &round.game, asker).map(|()| (coach, asker))
}

fn gives_hand_away() -> Refusal {
    refuse!(
        hidden_hands,
        "ce conseil dévoilerait la main d'un autre joueur.",
        "that hint would give away another player's hand."
    )
}

fn no_move_to_explain() -> Refusal {
    refuse!(no_moves, "il n'y a pas encore de coup à expliquer.", "there is no move to explain yet.")
}

pub(in crate::game) fn consult<G: Game>(
    round: &RoundOf<G>,
    command: CoachCommand,
    scene: &Scene,
    hints: &GivenHints,
    thinker: &Thinker,
) -> Result<Box<dyn Advice>> {
    let (coach, asker) = check_question(round, command, scene)?;
    let is_grading = matches!(command, CoachCommand::Analyse | CoachCommand::Why);
    let followed_hints = if is_grading { hints.followed(round) } else { Vec::new() };
    let asker = Asker { followed_hints: &followed_hints, ..asker };
    let (game, seat) = (&round.game, round.game.turn().unwrap_or(Seat::FIRST));
    // A hint draws the same random numbers as `@hard` would in that seat.
    let thinking = || thinker.at(round.ply(), seat);
    let no_move = || refuse!(no_answer, "il n'y a aucun coup à conseiller.", "there is no move to advise.");
    match command {
        CoachCommand::Analyse => {
            let analysis = coach.analyse(&round.opening(), &round.moves, asker, thinker);
            thinker.show_progress(WHOLE);
            Ok(Box::new(analysis?))
        }
        CoachCommand::Why => {
            let (ply, seat) = why::last_move(round, scene).ok_or_else(no_move_to_explain)?;
            let why = coach.why(&round.opening(), &round.moves[..=ply], asker, thinker);
            thinker.show_progress(WHOLE);
            Ok(Box::new(why::Explained { ply, seat, played: round.moves[ply].to_string(), why: why? }))
        }
        CoachCommand::Words => coach.words(&game.view(seat)),
        CoachCommand::Solve => coach.solve(game, asker, &mut thinking()),
        CoachCommand::Hint => {
            Ok(Box::new(coach.hint(&game.view(seat), &mut thinking()).ok_or_else(no_move)?))
        }
        CoachCommand::Rank(count) => {
            let ranking = coach.rank(&game.view(seat), count, &mut thinking());
            if ranking.moves.is_empty() { Err(no_move()) } else { Ok(Box::new(ranking)) }
        }
    }
}
