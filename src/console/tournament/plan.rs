//! The plan of a `recre match` run, validated before anything is played.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;

use super::chance::{Chance, Purpose};
use super::entrants::{Entrant, Roster, token};
use super::openings;
use super::schedule::{Fixture, Schedule};
use crate::console::cli::arguments::Flags;
use crate::console::cli::match_flags::MatchOptions;
use crate::console::{disk, parallel};
use crate::game::options::{FIRST, PLAYERS, Surroundings, VERSUS};
use crate::game::{Entry, Match, NewMatch, Seats};
use crate::games;
use crate::record::{Level, Stream};
use crate::syntax::options::{self, Settings};
use crate::syntax::parser::parse_all;
use crate::syntax::{Refusal, Result, Token, read_whole, refuse, unreadable};
use crate::text::{Text, phrase};

pub(super) struct Plan<'a> {
    pub options: &'a MatchOptions,
    pub flags: &'a Flags,
    pub entry: &'static Entry,
    pub roster: Roster,
    pub schedule: Schedule,
    pub chance: Chance,
    /// The game options of each opening. Without `--openings`, a single entry serves for every deal.
    pub openings: Vec<Settings>,
    /// The files of `dict=` by their paths. Each is read once.
    files: Mutex<BTreeMap<String, Arc<[u8]>>>,
}

impl<'a> Plan<'a> {
    pub fn read(options: &'a MatchOptions, flags: &'a Flags) -> Result<Self> {
        let game = token(&options.words[0]);
        let entry = games::meant_by(&game.folded).ok_or_else(|| {
            let typed = game.shown();
            refuse!(unknown_game, "jeu inconnu « {typed} ».", "unknown game “{typed}”.")
                .among(&game, &games::names())
        })?;
        let mut roster = Roster::read(options, &flags.programs, entry.info.seats.len() == 1, flags.lang)?;
        if let Some((_, rules)) = games::with_rules_named(&game.folded) {
            roster.game_options = format!("{} {}", rules.option, roster.game_options).trim_end().to_owned();
        }
        if options.csv && flags.json {
            return Err(refuse!(
                conflicting_options,
                "--csv et --json ne vont pas ensemble.",
                "--csv and --json do not go together."
            ));
        }
        if roster.entrants.is_empty() {
            let name = entry.info.name();
            return Err(refuse!(missing_argument, "il manque les joueurs.", "the players are missing.")
                .example(&format!("recre match {name} @medium @easy")));
        }
        let mut plan = Self {
            options,
            flags,
            entry,
            schedule: schedule(entry, &roster, options)?,
            chance: Chance::new(flags.seed, roster.seated().count() > 0),
            roster,
            openings: Vec::new(),
            files: Mutex::default(),
        };
        let game_options = &plan.roster.game_options;
        let plain = plan.settings(game_options)?;
        plan.openings = match &options.openings {
            Some(path) => {
                openings::read(path, entry.info, |line| plan.settings(&format!("{game_options} {line}")))?
            }
            None => vec![plain],
        };
        Ok(plan)
    }

    /// Makes the schedule anew, once some entrants have been left out.
    pub fn reschedule(&mut self) -> Result<()> {
        self.schedule = schedule(self.entry, &self.roster, self.options)?;
        Ok(())
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.roster.entrants
    }

    pub fn jobs(&self) -> usize {
        let jobs = self.options.jobs.map_or_else(parallel::cores, usize::from);
        jobs.min(self.schedule.len().try_into().unwrap_or(usize::MAX))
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
        let players = (0..self.entry.info.seats.len())
            .map(|seat| self.entrants()[fixture.entrant(seat % 2)].player.clone());
        let new = NewMatch {
            settings,
            seats: Seats::new(players.collect()),
            seed: self.chance.round_seed(fixture.deal),
            lang: self.flags.lang,
            words: &[],
            surroundings: &mut PlanSurroundings { plan: self, deal: fixture.deal },
        };
        (self.entry.start)(new, &mut Text::new())
    }

    /// The number of rounds that a thread takes at a time. Only quick rounds are worth grouping.
    pub fn batch_size(&self) -> u64 {
        let is_quick = |entrant: &Entrant| entrant.player.level().is_some_and(|level| level <= Level::Medium);
        let may_group = self.entrants().iter().all(is_quick) && self.options.sprt.is_none();
        if may_group { (self.schedule.len() / 1000).clamp(1, 1000) } else { 1 }
    }
}

fn schedule(entry: &Entry, roster: &Roster, options: &MatchOptions) -> Result<Schedule> {
    let is_solo = entry.info.seats.len() == 1;
    match roster.entrants.len() {
        count if count < if is_solo { 1 } else { 2 } => {
            Err(refuse!(bad_players, "il ne reste pas assez de joueurs.", "not enough players are left."))
        }
        count if options.sprt.is_some() && (count != 2 || roster.is_self_play) => {
            Err(refuse!(bad_players, "--sprt compare deux joueurs.", "--sprt compares two players."))
        }
        count if is_solo => Ok(Schedule::solo(count, options.rounds)),
        _ if roster.is_self_play => Ok(Schedule::fixed(options.rounds)),
        count => Ok(Schedule::round_robin(count, options.rounds)),
    }
}

struct PlanSurroundings<'a> {
    plan: &'a Plan<'a>,
    deal: u64,
}

impl Surroundings for PlanSurroundings<'_> {
    fn open(&mut self, path: &Token) -> Result<Box<dyn Read>> {
        const LIMIT: usize = 256 << 20;
        let mut files = self.plan.files.lock().unwrap_or_else(PoisonError::into_inner);
        if !files.contains_key(&*path.raw) {
            let bytes = disk::open(Path::new(&*path.raw)).and_then(|file| read_whole(file, LIMIT));
            files.insert(path.raw.to_string(), bytes.map_err(|error| unreadable(&path.raw, &error))?.into());
        }
        Ok(Box::new(Cursor::new(Arc::clone(&files[&*path.raw]))))
    }

    fn today(&mut self) -> Option<Date> {
        None
    }

    /// One engine is enough, so that all the pairs play on the same board.
    fn has_engine(&self, _: &Seats) -> bool {
        self.plan.roster.seated().any(|program| program.is_engine)
    }

    fn secret_stream(&self) -> Option<Stream> {
        self.plan.chance.secret_stream(self.deal, 0, Purpose::Deal(0))
    }
}
