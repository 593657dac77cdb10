//! Plays one fixture.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::chance::{Chance, Purpose};
use super::plan::Plan;
use super::schedule::Fixture;
use crate::game::programs::Programs;
use crate::game::{
    Forfeit, Machine, Match, NextDeal, Referee, Secrecy, Step, Team, TimeControl, TimeUsed, Timer, USUAL_TIME,
};
use crate::games;
use crate::record::code;
use crate::storage::saves::save_text;
use crate::syntax::Result;
use crate::text::{Lang, printable, tr};

/// A whole match that reaches this many rounds is a draw.
const MOST_ROUNDS: u16 = 1000;

/// The result of one fixture, as the journal of a tournament keeps it. A side is 0 or 1, and indexes the arrays.
#[derive(Serialize, Deserialize)]
pub(super) struct FixtureResult {
    pub winner: Option<usize>,
    /// The points scored in the game, or the number of tries in SUTOM.
    pub figures: [u32; 2],
    pub used: [TimeUsed; 2],
    pub forfeit: Option<(usize, Box<Fault>)>,
    /// This hash is the same for games in which the same entrants were dealt the same and played the same.
    pub fingerprint: u64,
    /// The share code of each round, if there is a folder or a page to keep them.
    pub codes: Vec<String>,
    #[serde(skip)]
    pub save: Option<String>,
}

/// Why a program has forfeited, or cannot play.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Fault {
    pub code: String,
    pub reason: String,
    pub stderr: String,
}

impl Fault {
    pub fn of(Forfeit { cause, stderr }: Forfeit, lang: Lang) -> Self {
        Self { code: cause.code().to_owned(), reason: printable(cause.cause(lang)).into_owned(), stderr }
    }

    /// A sentence, then the lines of stderr.
    pub fn report(&self, sentence: &str) -> String {
        let lines = self.stderr.lines().map(|line| format!("\n  | {}", printable(line)));
        printable(sentence).into_owned() + &String::from_iter(lines)
    }

    pub fn forfeit_of(&self, name: &str, lang: Lang) -> String {
        let reason = &self.reason;
        tr!(lang, "{name} perd par forfait : {reason}", "{name} forfeits: {reason}")
    }
}

/// An entrant's timer, scaled by its odds.
fn timer(plan: &Plan, game: &Match, entrant: usize) -> Timer {
    let (odds, clock) = (plan.entrants()[entrant].odds, plan.options.clock);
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
    let timers = [0, 1].map(|side| timer(plan, &game, fixture.entrant(side)));
    let (mut winner, mut forfeit, mut used) = (None, None, [TimeUsed::default(); 2]);
    let (lang, is_secret) = (plan.flags.lang, matches!(plan.chance, Chance::Key(_)));
    for round in 0.. {
        let secret_stream = |round, purpose| plan.chance.secret_stream(fixture.deal, round, purpose);
        let mut referee =
            Referee::for_contest(&game, machine, programs, timers, secret_stream(round, Purpose::Computers));
        let mut passed = 0u16;
        while let Some(seat) = game.turn() {
            match referee.step(&mut game)? {
                Step::Played => {}
                Step::Forfeited(cause) => {
                    forfeit = Some((seat.team().index(), Box::new(Fault::of(cause, lang))))
                }
                Step::Waiting => return Ok(None),
            }
            // The rules deal again from the last pack, through a key that is short enough to be found.
            if is_secret && game.round().secrecy() == Some(Secrecy::Redealt) && !game.is_over() {
                passed = passed.saturating_add(1);
                secret_stream(round, Purpose::Deal(passed))
                    .into_iter()
                    .for_each(|stream| game.deal_afresh(stream));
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
        } else if round + 1 < MOST_ROUNDS {
            match secret_stream(round + 1, Purpose::Deal(0)) {
                Some(stream) => game.deal_next(stream),
                None => game.next_round(NextDeal::New)?,
            }
            continue;
        }
        break;
    }
    let figures = match game.round().racer() {
        Some(racer) => [racer.tries, 0],
        None => game.round().position().scores().try_into().unwrap_or_default(),
    };
    let mut hasher = DefaultHasher::new();
    (fixture.first, fixture.second).hash(&mut hasher);
    game.hash_play(&mut hasher);
    let mut codes = Vec::new();
    if plan.options.games.is_some() || plan.options.report.is_some() {
        if let Some((side, fault)) = &forfeit {
            let name = &plan.entrants()[fixture.entrant(*side)].name;
            game.comment_on_position(&fault.forfeit_of(name, lang))?;
        }
        codes.extend(game.rounds_backwards().filter_map(|round| code::encode(games::pack(&round))));
        codes.reverse();
    }
    let save = plan.options.games.is_some().then(|| save_text(&game));
    let (winner, fingerprint) = (winner.map(Team::index), hasher.finish());
    Ok(Some(FixtureResult { winner, figures, used, forfeit, fingerprint, codes, save }))
}
