//! The folder of `--games`: a save for each game, their index, and a journal from which a tournament resumes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::plan::Plan;
use super::report::byte_order_mark;
use super::round::FixtureResult;
use crate::console::cli::definition::{Seed, seed};
use crate::console::disk;
use crate::record::{FormatError, check_version};
use crate::syntax::{Refusal, Result, refuse, unwritable};
use crate::text::{Lang, joined, phrase};

const JOURNAL: &str = "tournament";
const VERSION: u32 = 1;
const INDEX: &str = "index.csv";

/// The journal's second line. A result follows on each further line.
#[derive(Serialize, Deserialize)]
struct Head {
    seed: String,
    /// All that must be the same for a tournament to resume, by the name of its flag.
    settings: BTreeMap<String, String>,
}

impl Head {
    fn of(plan: &Plan) -> Self {
        let (options, roster) = (plan.options, &plan.roster);
        let openings = options.openings.iter().flat_map(fs::read).map(|bytes| crc32fast::hash(&bytes));
        let millis = |(start, increment): (std::time::Duration, std::time::Duration)| {
            format!("{}+{}", start.as_millis(), increment.as_millis())
        };
        let settings = [
            ("game", format!("{} {}", plan.entry.info.name(), roster.game_options)),
            ("players", joined(roster.entrants.iter().map(|it| &it.name), ",")),
            ("--bot", joined(roster.seated().map(|it| &it.command), "\n")),
            ("--odds", joined(roster.entrants.iter().map(|it| it.odds), ",")),
            ("--rounds", options.rounds.to_string()),
            ("--whole", options.is_whole.to_string()),
            ("--openings", joined(openings, "")),
            ("--clock", joined(options.clock.map(millis), "")),
            ("--margin", options.margin.as_millis().to_string()),
            ("--sprt", joined(options.sprt.into_iter().flatten(), ",")),
        ];
        Self {
            seed: plan.chance.to_string(),
            settings: settings.map(|(key, value)| (key.to_owned(), value)).into(),
        }
    }

    /// Gives this stored tournament's chance, if the plan is the same.
    fn resumed_by(&self, plan: &Plan, name: &str) -> Result<Chance> {
        let chance =
            Chance::new(Some(seed(&self.seed).map_err(|_| damaged(name, FormatError::Line(2)))?), false);
        let is_seeded = matches!(plan.flags.seed, Some(Seed::Fixed(_) | Seed::Key(_)));
        let new = Self::of(plan).settings;
        // The flags come last, since a change of players also changes their commands and odds.
        let mut changed = new.iter().rev().filter(|(key, value)| self.settings.get(*key) != Some(value));
        let other = match changed.next().map(|(key, _)| &**key) {
            None if !is_seeded || chance == plan.chance => return Ok(chance),
            None => phrase!("une autre graine", "another seed"),
            Some("game") => phrase!("un autre jeu ou d'autres options", "another game or other options"),
            Some("players") => phrase!("d'autres joueurs", "other players"),
            Some(flag) => phrase!("un autre {flag}", "another {flag}"),
        };
        let [french, english] = [Lang::Fr, Lang::En].map(|lang| other.get(lang));
        Err(refuse!(
            file_exists,
            "« {name} » contient déjà un tournoi, avec {french} : reprenez sa commande, ou donnez un autre dossier à --games.",
            "“{name}” already holds a tournament, with {english}: use its command, or give --games another folder."
        ))
    }
}

fn damaged(name: &str, error: FormatError) -> Refusal {
    Refusal::from(error).within(phrase!("impossible de reprendre « {name} »", "cannot resume “{name}”"))
}

pub(super) struct Folder {
    path: PathBuf,
    /// The journal stays locked for as long as the tournament runs.
    journal: BufReader<File>,
    index: File,
}

impl Folder {
    /// Opens or creates the folder. If it holds the same tournament, the plan takes that one's seed.
    pub fn open(path: &Path, plan: &mut Plan) -> Result<Self> {
        let name = path.to_string_lossy();
        let failed = |error: io::Error| unwritable(&name, &error);
        let entries = fs::create_dir_all(path).and_then(|()| fs::read_dir(path)).map_err(failed)?;
        let is_in_the_way =
            |file: PathBuf| file.ends_with(INDEX) || file.extension().is_some_and(|it| it == "save");
        if !path.join(JOURNAL).exists() && entries.flatten().map(|entry| entry.path()).any(is_in_the_way) {
            return Err(refuse!(
                file_exists,
                "« {name} » contient déjà des parties : donnez un autre dossier à --games.",
                "“{name}” already holds games: give --games another folder."
            ));
        }
        let journal =
            File::options().read(true).append(true).create(true).open(path.join(JOURNAL)).map_err(failed)?;
        if let Err(fs::TryLockError::WouldBlock) = journal.try_lock() {
            return Err(refuse!(
                folder_in_use,
                "un autre tournoi se joue dans « {name} ».",
                "another tournament is being played in “{name}”."
            ));
        }
        let mut journal = BufReader::new(journal);
        let [first, second] = [(); 2].map(|()| whole_line(&mut journal));
        if journal.stream_position().map_err(failed)? == 0 {
            let head = serde_json::json!(Head::of(plan));
            journal
                .get_ref()
                .write_all(format!("recre {JOURNAL} {VERSION}\n{head}\n").as_bytes())
                .map_err(failed)?;
            journal.seek(io::SeekFrom::End(0)).map_err(failed)?;
        } else {
            check_version(&first.unwrap_or_default(), JOURNAL, VERSION)
                .map_err(|error| damaged(&name, error))?;
            let head = second.and_then(|line| serde_json::from_str::<Head>(&line).ok());
            plan.chance =
                head.ok_or_else(|| damaged(&name, FormatError::Line(2)))?.resumed_by(plan, &name)?;
        }
        let titles =
            format!("{}round,save,first,second,winner,score1,score2,forfeit\n", byte_order_mark(plan));
        let index =
            disk::replace(&path.join(INDEX), |file| file.write_all(titles.as_bytes())).map_err(failed)?;
        Ok(Self { path: path.to_owned(), journal, index })
    }

    fn failed(&self, error: &io::Error) -> Refusal {
        unwritable(&self.path.to_string_lossy(), error)
    }

    /// Gives the next result of an earlier run, and lists it in the index. A line that was cut short ends the journal.
    pub fn next_earlier(&mut self, plan: &Plan, number: u64) -> Result<Option<FixtureResult>> {
        let start = self.journal.stream_position().map_err(|error| self.failed(&error))?;
        let Some(line) = whole_line(&mut self.journal) else {
            return self.journal.get_ref().set_len(start).map(|()| None).map_err(|error| self.failed(&error));
        };
        let is_sound =
            |it: &FixtureResult| it.winner < Some(2) && it.forfeit.as_ref().is_none_or(|(side, _)| *side < 2);
        let played = serde_json::from_str(&line).ok().filter(is_sound);
        let played = played
            .ok_or_else(|| damaged(&self.path.to_string_lossy(), FormatError::Line(number as usize + 2)))?;
        self.list(plan, number, &played).map(|()| Some(played)).map_err(|error| self.failed(&error))
    }

    /// Keeps the game of that number, from 1.
    pub fn keep(&mut self, plan: &Plan, number: u64, played: &FixtureResult) -> Result<()> {
        let save = played.save.as_deref().unwrap_or_default();
        let line = format!("{}\n", serde_json::json!(played));
        disk::write(&self.path.join(save_name(plan, number)), save.as_bytes())
            .and_then(|()| self.journal.get_ref().write_all(line.as_bytes()))
            .and_then(|()| self.list(plan, number, played))
            .map_err(|error| self.failed(&error))
    }

    fn list(&mut self, plan: &Plan, number: u64, played: &FixtureResult) -> io::Result<()> {
        let fixture = plan.schedule.fixture(number - 1);
        let name = |entrant: Option<usize>| entrant.map_or("", |it| plan.entrants()[it].cell());
        let [first, second] = [Some(fixture.first), fixture.second].map(name);
        let winner = name(played.winner.map(|side| fixture.entrant(side)));
        let (save, [score1, score2]) = (save_name(plan, number), played.figures);
        let forfeit = played.forfeit.as_ref().map_or("", |(_, fault)| &fault.code);
        let row = format!("{number},{save},{first},{second},{winner},{score1},{score2},{forfeit}\n");
        self.index.write_all(row.as_bytes())
    }
}

/// Reads a line, unless the file ends before the line does.
fn whole_line(file: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    file.read_until(b'\n', &mut line).ok()?;
    line.ends_with(b"\n").then(|| String::from_utf8_lossy(&line).into_owned())
}

fn save_name(plan: &Plan, number: u64) -> String {
    let players =
        plan.schedule.fixture(number - 1).entrants().map(|index| plan.entrants()[index].player.to_string());
    let digits = plan.schedule.len().to_string().len().clamp(3, 6);
    format!("{number:0digits$}-{}.save", joined(players, "-").replace('@', ""))
}
