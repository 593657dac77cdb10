//! Plays one fixture.

use std::time::Duration;

use super::plan::Plan;
use super::schedule::Fixture;
use crate::game::programs::Programs;
use crate::game::{
    Forfeit, Machine, Match, NextDeal, Referee, Step, Team, TimeControl, TimeUsed, Timer, USUAL_TIME,
};
use crate::storage::saves::save_text;
use crate::syntax::Result;

/// A whole match that reaches this many rounds is a draw.
const MOST_ROUNDS: usize = 1000;

/// The result of one fixture. The arrays are indexed by team.
pub(super) struct FixtureResult {
    pub fixture: Fixture,
    pub winner: Option<Team>,
    /// The points scored in the game, or the number of tries in SUTOM.
    pub figures: [u32; 2],
    pub used: [TimeUsed; 2],
    pub forfeit: Option<(Team, Box<Forfeit>)>,
    pub save: Option<String>,
}

/// An entrant's timer, scaled by its odds.
fn timer(plan: &Plan, game: &Match, entrant: usize) -> Timer {
    let (odds, clock) = (plan.entrants[entrant].odds, plan.options.clock);
    let scaled = |time: Duration| time.mul_f64(odds);
    let usual = Some(USUAL_TIME).filter(|_| clock.is_none() && odds != 1.0);
    Timer::new(TimeControl {
        a_move: game.time().or(usual).map(scaled),
        clock: clock.map(|(start, increment)| (scaled(start), scaled(increment))),
        margin: plan.options.margin,
    })
}

/// Plays a fixture. Returns None if play was interrupted.
pub(super) fn play(
    plan: &Plan,
    fixture: Fixture,
    machine: Machine,
    programs: &dyn Programs,
) -> Result<Option<FixtureResult>> {
    let mut game = plan.start(fixture)?;
    let timers = [fixture.first, fixture.second.unwrap_or(fixture.first)].map(|it| timer(plan, &game, it));
    let (mut winner, mut forfeit, mut used) = (None, None, [TimeUsed::default(); 2]);
    for count in 1.. {
        let mut referee = Referee::for_contest(&game, machine, programs, timers);
        while let Some(seat) = game.turn() {
            match referee.step(&mut game)? {
                Step::Played => {}
                Step::Forfeited(cause) => forfeit = Some((seat.team(), Box::new(cause))),
                Step::Waiting => return Ok(None),
            }
        }
        if machine.is_interrupted() {
            return Ok(None);
        }
        programs.tell_all_end(&game);
        Team::BOTH.into_iter().for_each(|team| used[team].add(referee.timers[team].used));
        let position = game.round().position();
        if !plan.options.is_whole || forfeit.is_some() {
            winner = position.winner();
        } else if position.ends_match() {
            winner = position.overall_winner().or_else(|| position.winner());
        } else if count < MOST_ROUNDS {
            game.next_round(NextDeal::New)?;
            continue;
        }
        break;
    }
    let figures = match game.round().racer() {
        Some(racer) => [racer.tries, 0],
        None => game.round().position().scores().try_into().unwrap_or_default(),
    };
    let save = plan.options.games.is_some().then(|| save_text(&game));
    Ok(Some(FixtureResult { fixture, winner, figures, used, forfeit, save }))
}
