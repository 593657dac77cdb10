//! The plan of a `recre match` run, validated before anything is played.

use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use jiff::civil::Date;

use super::openings;
use super::schedule::{Fixture, Schedule};
use crate::console::cli::arguments::{Flags, quoted};
use crate::console::cli::match_flags::MatchOptions;
use crate::console::{disk, header, parallel};
use crate::game::options::{FIRST, PLAYERS, Surroundings, VERSUS, read_computer};
use crate::game::{Entry, Match, NewMatch, Seats};
use crate::games;
use crate::record::{Level, Player, Stream};
use crate::syntax::options::{self, Settings};
use crate::syntax::parser::parse_all;
use crate::syntax::{Refusal, Result, Token, refuse, unreadable};
use crate::text::{Text, joined, phrase, printable};

pub(super) struct Plan<'a> {
    pub options: &'a MatchOptions,
    pub flags: &'a Flags,
    pub entry: &'static Entry,
    pub entrants: Vec<Entrant>,
    pub schedule: Schedule,
    pub seed: u64,
    pub jobs: usize,
    /// The game options of each opening. Without `--openings`, a single entry serves for every deal.
    openings: Vec<Settings>,
    /// The file of `dict=`, which is read once.
    file: OnceLock<Arc<[u8]>>,
}

#[derive(Clone)]
pub(super) struct Entrant {
    pub player: Player,
    /// `@hard`, or `@hard 2` if several are the same player.
    pub name: String,
    /// The factor by which the entrant's time is multiplied.
    pub odds: f64,
}

fn token(word: &str) -> Token<'static> {
    Token::new(printable(word), 0..0).to_static()
}

impl<'a> Plan<'a> {
    pub fn read(options: &'a MatchOptions, flags: &'a Flags) -> Result<Self> {
        let game = token(&options.words[0]);
        let entry = games::named(&game.folded).ok_or_else(|| {
            let typed = game.shown();
            refuse!(unknown_game, "jeu inconnu « {typed} ».", "unknown game “{typed}”.")
                .among(&game, &games::names())
        })?;
        let (mut players, game_options) = split_words(&options.words[1..], flags)?;
        let is_solo = entry.info.seats.len() == 1;
        if options.sprt.is_some() && players.len() != 2 {
            return Err(refuse!(bad_players, "--sprt compare deux joueurs.", "--sprt compares two players."));
        }
        if options.csv && flags.json {
            return Err(refuse!(
                conflicting_options,
                "--csv et --json ne vont pas ensemble.",
                "--csv and --json do not go together."
            ));
        }
        let schedule = match players.len() {
            0 => {
                let name = entry.info.name();
                return Err(refuse!(missing_argument, "il manque les joueurs.", "the players are missing.")
                    .example(&format!("recre match {name} @medium @easy")));
            }
            count if is_solo => Schedule::solo(count, options.rounds),
            1 => {
                players.push(players[0].clone());
                Schedule::fixed(options.rounds)
            }
            count => Schedule::round_robin(count, options.rounds),
        };
        let jobs = options.jobs.map_or_else(parallel::cores, usize::from);
        let mut plan = Self {
            options,
            flags,
            entry,
            entrants: entrants(&players, &options.odds, flags)?,
            jobs: jobs.min(schedule.len().try_into().unwrap_or(usize::MAX)),
            schedule,
            seed: header(flags, 0).seed,
            openings: Vec::new(),
            file: OnceLock::new(),
        };
        let plain = plan.settings(&game_options)?;
        plan.openings = match &options.openings {
            Some(path) => {
                openings::read(path, entry.info, |line| plan.settings(&format!("{game_options} {line}")))?
            }
            None => vec![plain],
        };
        Ok(plan)
    }

    /// Parses the options of a deal, and checks that a round can start with them.
    fn settings(&self, line: &str) -> Result<Settings> {
        let info = self.entry.info;
        let parse = |line: &str| {
            let tokens = openings::tokens(line)?;
            parse_all(
                |input| options::parse(&info.all_options(), info.seats.len(), input),
                &tokens,
                Refusal::no_game,
            )
        };
        let mut settings = parse(line)?;
        if !settings.has(&FIRST) {
            settings = parse(&format!("first=1 {line}"))?;
        }
        if settings.has(&PLAYERS) || settings.has(&VERSUS) {
            let name = info.name();
            return Err(refuse!(
                unknown_option,
                "match ne prend ni players= ni vs= : les joueurs suivent le nom du jeu.",
                "match takes neither players= nor vs=: the players follow the game's name."
            )
            .example(&format!("recre match {name} @medium @easy")));
        }
        let fixture = self.schedule.fixture(0);
        if self.start_with(&settings, fixture)?.is_over() {
            return Err(Refusal::round_is_over().within(phrase!("rien à jouer", "nothing to play")));
        }
        Ok(settings)
    }

    pub fn start(&self, fixture: Fixture) -> Result<Match> {
        self.start_with(&self.openings[(fixture.deal % self.openings.len() as u64) as usize], fixture)
    }

    fn start_with(&self, settings: &Settings, fixture: Fixture) -> Result<Match> {
        let entrant = |seat: usize| fixture.second.filter(|_| seat % 2 == 1).unwrap_or(fixture.first);
        let players =
            (0..self.entry.info.seats.len()).map(|seat| self.entrants[entrant(seat)].player.clone());
        let new = NewMatch {
            settings,
            seats: Seats::new(players.collect()),
            seed: Stream::game_seed(self.seed, fixture.deal),
            lang: self.flags.lang,
            words: &[],
            surroundings: &mut PlanSurroundings { plan: self },
        };
        (self.entry.start)(new, &mut Text::new())
    }

    /// The number of rounds that a thread takes at a time. Only quick rounds are worth grouping.
    pub fn batch_size(&self) -> u64 {
        let is_quick = |entrant: &Entrant| entrant.player.level().is_some_and(|level| level < Level::Hard);
        let may_group = self.entrants.iter().all(is_quick) && self.options.sprt.is_none();
        if may_group { (self.schedule.len() / 1000).clamp(1, 1000) } else { 1 }
    }
}

/// Splits the words into players and a line of options. If no player is named, all the programs play.
fn split_words(words: &[String], flags: &Flags) -> Result<(Vec<Player>, String)> {
    let programs = Vec::from_iter(flags.programs.iter().map(|program| &program.name));
    let mut players = Vec::new();
    let mut options = Vec::new();
    for word in words {
        match read_computer(&token(word), &programs) {
            Ok(player) => players.push(player),
            Err(refusal) if word.starts_with('@') => return Err(refusal),
            Err(_) => options.push(quoted(&printable(word))),
        }
    }
    if players.is_empty() {
        players.extend(programs.into_iter().cloned().map(Player::Program));
    }
    Ok((players, options.join(" ")))
}

/// Builds the entrants. `--odds` refers to a player by name, or by position counted from 1.
fn entrants(players: &[Player], odds: &[(String, f64)], flags: &Flags) -> Result<Vec<Entrant>> {
    let entrant = |(place, player): (usize, &Player)| {
        let has_twin = players.iter().filter(|&other| other == player).count() > 1;
        let name = if has_twin { format!("{player} {place}") } else { player.to_string() };
        Entrant { player: player.clone(), name, odds: 1.0 }
    };
    let mut entrants = Vec::from_iter((1..).zip(players).map(entrant));
    let programs = Vec::from_iter(flags.programs.iter().map(|program| &program.name));
    for (name, factor) in odds {
        let named = read_computer(&token(name), &programs).ok();
        let is_meant =
            |index: &usize| named.as_ref() == Some(&players[*index]) || name.parse() == Ok(index + 1);
        let meant = Vec::from_iter((0..players.len()).filter(is_meant));
        if meant.is_empty() {
            let (typed, known) = (token(name).shown(), joined(players, ", "));
            return Err(refuse!(
                bad_players,
                "--odds nomme « {typed} », qui n'est pas parmi {known}.",
                "--odds names “{typed}”, which is not among {known}."
            ));
        }
        meant.into_iter().for_each(|index| entrants[index].odds = *factor);
    }
    Ok(entrants)
}

struct PlanSurroundings<'a> {
    plan: &'a Plan<'a>,
}

impl Surroundings for PlanSurroundings<'_> {
    fn open(&mut self, path: &Token) -> Result<Box<dyn Read>> {
        const LIMIT: u64 = 256 << 20;
        if self.plan.file.get().is_none() {
            let mut bytes = Vec::new();
            let read =
                disk::open(Path::new(&*path.raw)).and_then(|file| file.take(LIMIT).read_to_end(&mut bytes));
            read.map_err(|error| unreadable(&path.raw, &error))?;
            self.plan.file.get_or_init(|| bytes.into());
        }
        Ok(Box::new(Cursor::new(self.plan.file.get().cloned().unwrap_or_default())))
    }

    fn today(&mut self) -> Option<Date> {
        None
    }

    /// One engine is enough, so that all the pairs play on the same board.
    fn has_engine(&self, _: &Seats) -> bool {
        self.plan.flags.programs.iter().any(|program| {
            program.is_engine
                && self.plan.entrants.iter().any(|it| it.player == Player::Program(program.name.clone()))
        })
    }
}
