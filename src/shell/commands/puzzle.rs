//! `puzzle`.

use serde_json::{Value, json};

use super::ratings;
use crate::activity::Activity;
use crate::game::{DIFFICULTIES, Match, NextDeal};
use crate::games::{self, GAMES};
use crate::language::arguments::GameAndRules;
use crate::language::studying::PuzzleWish;
use crate::record::{Event, Stream};
use crate::shell::{Sitting, World, play};
use crate::storage::Origin;
use crate::syntax::{Result, refuse};
use crate::text::{Label, Role, label};

const DAILY_DIFFICULTY: u8 = 3;
/// This number keeps the seeds of the days apart from those that people choose.
const DAILY_SEED: u64 = 0x7075_7a7a_6c65;

pub(super) fn start(wish: PuzzleWish, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let (puzzle, source) = match wish {
        PuzzleWish { game, is_daily: true } => (daily(game, sitting, world)?, Source::Daily),
        PuzzleWish { game, .. } => match world.due_puzzle(game, sitting)? {
            Some((puzzle, true)) => (puzzle, Source::Mistake),
            Some((puzzle, false)) => (puzzle, Source::Missed),
            None => (new(game, sitting, world)?, Source::New),
        },
    };
    give(puzzle, source, sitting, world)
}

#[derive(Clone, Copy)]
enum Source {
    New,
    Daily,
    Mistake,
    Missed,
}

impl Source {
    fn name_and_heading(self) -> (&'static str, Label) {
        match self {
            Self::New => ("new", label("Un nouvel exercice.", "A new puzzle.")),
            Self::Daily => ("daily", label("L'exercice du jour.", "The puzzle of the day.")),
            Self::Mistake => {
                ("mistake", label("Une de vos parties : faites mieux.", "One of your games: do better."))
            }
            Self::Missed => ("again", label("Un exercice à refaire.", "A puzzle to try again.")),
        }
    }
}

fn give(puzzle: Match, source: Source, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let (name, heading) = source.name_and_heading();
    let result = json!({ "source": name, "goal": puzzle.puzzle().map(|it| it.goal.name()) });
    world.note_puzzle(Event::Given, &puzzle, sitting);
    world.out.say(Role::Plain, heading.get(world.out.lang()));
    begin(puzzle, sitting, world).map(|()| result)
}

fn begin(mut puzzle: Match, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    sitting.name.iter().for_each(|name| puzzle.name_lone_person(name));
    sitting.begin(Activity::Playing(puzzle), Origin::Begun);
    play::open_round(sitting, world)
}

fn in_turn(number: usize) -> GameAndRules {
    GameAndRules { entry: &GAMES[number % GAMES.len()], rules: None }
}

fn kind_of(game: &Match) -> Option<GameAndRules> {
    Some(GameAndRules { entry: games::named(game.info().name())?, rules: game.named_rules() })
}

/// With no game named, the games take turns from day to day.
fn daily(game: Option<GameAndRules>, sitting: &Sitting, world: &mut World) -> Result<Match> {
    let day = world.day_number(sitting).ok_or_else(|| {
        refuse!(
            no_date,
            "la date du jour est inconnue : donnez --date.",
            "today's date is unknown: give --date."
        )
    })?;
    let GameAndRules { entry, rules } = game.unwrap_or(in_turn(day.rem_euclid(GAMES.len() as i32) as usize));
    let seed = Stream::game_seed(DAILY_SEED, day as u64);
    world.think_about(entry.info, || Match::new_puzzle(entry, rules, seed, DAILY_DIFFICULTY))?
}

/// With no game named, it is the one in progress, or else one that the seed picks.
fn new(game: Option<GameAndRules>, sitting: &mut Sitting, world: &mut World) -> Result<Match> {
    let seed = sitting.next_game_seed();
    let current = sitting.game().ok().and_then(kind_of);
    let GameAndRules { entry, rules } = game.or(current).unwrap_or(in_turn(seed as usize));
    let rating = ratings::of(None, entry.info, sitting, world)?;
    // A newcomer starts low, and then climbs by what they solve.
    let height = if rating.course.is_empty() { 0.25 } else { rating.height(entry.info) };
    let steps = (height * f64::from(DIFFICULTIES.end() - DIFFICULTIES.start())).round() as i32;
    let difficulty =
        (i32::from(*DIFFICULTIES.start()) + steps + world.deck()?.adjustment(entry.info.name())).max(0);
    let puzzle =
        world.think_about(entry.info, || Match::new_puzzle(entry, rules, seed, difficulty as u8))??;
    sitting.games_begun += 1;
    Ok(puzzle)
}

/// `again` after a puzzle gives the next one of its game, or the same.
pub(super) fn again(deal: NextDeal, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let game = sitting.game()?;
    match game.puzzle_afresh().filter(|_| deal != NextDeal::New) {
        // The log does not take this for a new try, since the solution has just been shown.
        Some(same) => begin(same, sitting, world),
        None => start(PuzzleWish { game: kind_of(game), is_daily: false }, sitting, world).map(drop),
    }
}

/// A puzzle with which the coach or a study has helped comes back later, as one that was missed does.
pub(super) fn note_help(sitting: &Sitting, world: &mut World) {
    if let Some(puzzle) =
        sitting.real_game().filter(|game| game.puzzle().is_some() && !game.is_closed_puzzle())
    {
        world.note_puzzle(Event::Missed, puzzle, sitting);
    }
}
