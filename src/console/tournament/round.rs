//! Plays one fixture, and keeps each side's clock.

use std::time::{Duration, Instant};

use super::plan::Plan;
use super::schedule::Fixture;
use crate::console::programs::out_of_time;
use crate::game::programs::TimeLeft;
use crate::game::{Clock, Deal, Forfeit, Match, Move, Referee, Seat, Step, Team, USUAL_TIME};
use crate::record::Level;
use crate::storage::saves::save_text;
use crate::syntax::Refusal;
use crate::text::Locale;

/// A whole match that has had so many rounds is a draw.
const MOST_ROUNDS: usize = 1000;
/// `@hard` uses the time on its clock, divided by this.
const MOVES_TO_GO: u32 = 12;

/// Arrays are by side.
pub(super) struct Played {
    pub fixture: Fixture,
    pub winner: Option<usize>,
    /// The game's own points, or SUTOM's tries.
    pub figures: [u32; 2],
    pub used: [TimeUsed; 2],
    pub forfeit: Option<(usize, Box<Forfeit>)>,
    pub save: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TimeUsed {
    pub moves: u64,
    pub total: Duration,
    pub longest: Duration,
}

impl TimeUsed {
    pub fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}

/// One side's limits.
struct Timer {
    a_move: Option<Duration>,
    /// What is left on the clock and of the margin, together.
    left: Option<Duration>,
    increment: Duration,
    margin: Duration,
}

impl Timer {
    fn new(plan: &Plan, game: &Match, entrant: usize) -> Self {
        let scaled = |time: Duration| time.mul_f64(plan.entrants[entrant].odds);
        let (clock, margin) = (plan.options.clock, plan.options.margin);
        let usual = Some(USUAL_TIME).filter(|_| clock.is_none() && plan.entrants[entrant].odds != 1.0);
        Self {
            a_move: game.thinker(None, None).time.or(usual).map(scaled),
            left: clock.map(|clock| scaled(clock.start) + margin),
            increment: clock.map_or(Duration::ZERO, |clock| scaled(clock.increment)),
            margin,
        }
    }

    fn time_left(&self) -> TimeLeft {
        let on_clock = self.left.map(|left| left.saturating_sub(self.margin));
        let for_move = self.a_move.into_iter().chain(on_clock).min().unwrap_or(USUAL_TIME);
        TimeLeft { for_move, on_clock, margin: self.left.map_or(self.margin, |left| self.margin.min(left)) }
    }

    /// None if there is no limit, and `@hard` does its usual work.
    fn thinking_time(&self) -> Option<Duration> {
        let share = |left: Duration| (left / MOVES_TO_GO + self.increment).min(left / 2);
        self.a_move.into_iter().chain(self.left.map(|left| share(left.saturating_sub(self.margin)))).min()
    }

    fn charge(&mut self, took: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(took) + self.increment);
    }
}

/// None if it was interrupted.
pub(super) fn play(plan: &Plan, fixture: Fixture, referee: Referee) -> Result<Option<Played>, Refusal> {
    let mut game = plan.start(fixture)?;
    let mut played = Played {
        fixture,
        winner: None,
        figures: [0; 2],
        used: Default::default(),
        forfeit: None,
        save: None,
    };
    for count in 1.. {
        let sides = [fixture.first, fixture.second.unwrap_or(fixture.first)];
        let timers = sides.map(|entrant| Timer::new(plan, &game, entrant));
        play_round(&mut game, timers, referee, &mut played)?;
        if !game.is_over() || referee.clock.is_some_and(Clock::interrupted) {
            return Ok(None);
        }
        referee.tell_end(&game);
        let position = game.round().position();
        if !plan.options.is_whole || played.forfeit.is_some() {
            played.winner = position.winner().map(Team::index);
        } else if position.ends_match() {
            played.winner = position.overall_winner().map(Team::index);
        } else if count < MOST_ROUNDS {
            game.next_round(Deal::New)?;
            continue;
        }
        break;
    }
    let position = game.round().position();
    played.figures = match game.round().racer() {
        Some(racer) => [racer.tries, 0],
        None => position.scores().try_into().unwrap_or_default(),
    };
    played.save = plan.options.games.is_some().then(|| save_text(&game));
    Ok(Some(played))
}

fn play_round(
    game: &mut Match,
    mut timers: [Timer; 2],
    referee: Referee,
    played: &mut Played,
) -> Result<(), Refusal> {
    // One stream serves the whole round: a new one for each move would cost more than a quick move does.
    let mut thinking = game.thinking(0, Seat::FIRST, referee.clock);
    let mut began = Instant::now();
    while let Some(seat) = game.turn() {
        let side = seat.team().index();
        let timer = &mut timers[side];
        let mut took = None;
        let forfeit = match game.seats()[seat].level() {
            Some(Level::Hard) => {
                thinking.time = timer.thinking_time();
                let Some(step) = game.round().bot_move(Level::Hard, &mut thinking) else { break };
                let time = timer.time_left();
                let is_late = thinking.time.is_some() && began.elapsed() > time.for_move + time.margin;
                game.play(seat, if is_late { &Move::Resignation } else { &step }, Locale::default())?;
                is_late
                    .then(|| Forfeit { cause: out_of_time(time.for_move.as_millis()), stderr: String::new() })
            }
            Some(level) if game.play_unwatched(level, &mut thinking) => None,
            Some(_) => break,
            None => match referee.ask_program(game, timer.time_left())? {
                (Step::Played, time) => {
                    took = Some(time);
                    None
                }
                (Step::Forfeited(forfeit), _) => Some(forfeit),
                (Step::Waiting, _) => break,
            },
        };
        if let Some(forfeit) = forfeit {
            played.forfeit = Some((side, Box::new(forfeit)));
            break;
        }
        let now = Instant::now();
        let took = took.unwrap_or(now - began);
        began = now;
        timer.charge(took);
        played.used[side].add(TimeUsed { moves: 1, total: took, longest: took });
    }
    Ok(())
}
