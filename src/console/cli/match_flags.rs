//! The flags of `recre match`, and those that name programs.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

use super::{many, option, path_option, switch};
use crate::console::programs::{Program, is_name_taken};
use crate::game::TimeControl;
use crate::record::Name;
use crate::text::{Lang, clip, printable, tr};

pub(crate) const MOST_ROUNDS: u64 = 1_000_000_000;

pub(crate) struct MatchOptions {
    /// The game, then players and options.
    pub words: Vec<String>,
    pub rounds: u64,
    pub is_whole: bool,
    pub openings: Option<PathBuf>,
    pub jobs: Option<u16>,
    pub clock: Option<(Duration, Duration)>,
    /// Players' names, each with the factor by which that player's time is multiplied.
    pub odds: Vec<(String, f64)>,
    pub margin: Duration,
    /// The two Elo differences to decide between.
    pub sprt: Option<[f64; 2]>,
    pub games: Option<PathBuf>,
    pub csv: bool,
    /// The folders whose programs all play.
    pub bots: Vec<PathBuf>,
    pub startup: Option<Duration>,
    pub report: Option<PathBuf>,
}

pub(super) fn flags(lang: Lang) -> Vec<Arg> {
    let t = |french: &'static str, english: &'static str| lang.pick(french, english);
    vec![
        path_option("bots", t("DOSSIER", "DIR"), ValueHint::DirPath)
            .action(ArgAction::Append)
            .help(t("Fait jouer chaque programme de ce dossier", "Seats every program in that folder")),
        option("rounds", "N").value_parser(value_parser!(u64).range(1..=MOST_ROUNDS)).help(t(
            "Les parties de chaque paire de joueurs (100)",
            "The rounds of each pair of players (100)",
        )),
        switch("whole").help(t("Chacune est un match entier", "Each is a whole match")),
        path_option("openings", t("FICHIER", "FILE"), ValueHint::FilePath)
            .help(t("Une ouverture, une donne ou un mot par ligne", "An opening, a deal or a word a line")),
        option("jobs", "N")
            .value_parser(value_parser!(u16).range(1..=1024))
            .help(t("Les parties à la fois (une par cœur)", "The rounds at once (one a core)")),
        option("clock", "MS[+MS]").value_parser(clock).help(t(
            "Le temps d'une partie, et l'ajout par coup",
            "The time for a round, and what a move adds",
        )),
        option("odds", t("NOM=FACTEUR", "NAME=FACTOR"))
            .value_parser(odds)
            .action(ArgAction::Append)
            .help(t("Multiplie le temps de ce joueur", "Multiplies that player's time")),
        option("margin", "MS")
            .value_parser(value_parser!(u32))
            .help(t("Le retard toléré (250)", "How late an answer may be (250)")),
        option("sprt", "ELO0,ELO1")
            .value_parser(bounds)
            .num_args(0..=1)
            .default_missing_value("0,10")
            .help(t("S'arrête quand l'écart est tranché (0,10)", "Stops when the gap is settled (0,10)")),
        path_option("games", t("DOSSIER", "DIR"), ValueHint::DirPath).help(t(
            "Y garde chaque partie, et reprend de là",
            "Keeps each round there, and resumes from it",
        )),
        path_option("report", t("FICHIER.html", "FILE.html"), ValueHint::FilePath)
            .help(t("Y écrit une page à projeter", "Writes a page to project")),
        switch("csv").help(t("Écrit le classement en CSV", "Writes the table as CSV")),
    ]
}

pub(super) fn read(given: &ArgMatches) -> MatchOptions {
    let sprt = given.get_one("sprt").copied();
    MatchOptions {
        words: many(given, "game"),
        rounds: given.get_one("rounds").copied().unwrap_or(if sprt.is_some() { MOST_ROUNDS } else { 100 }),
        is_whole: given.get_flag("whole"),
        openings: given.get_one("openings").cloned(),
        jobs: given.get_one("jobs").copied(),
        clock: given.get_one("clock").copied(),
        odds: many(given, "odds"),
        margin: given.get_one("margin").copied().map_or(TimeControl::USUAL.margin, millis),
        sprt,
        games: given.get_one("games").cloned(),
        csv: given.get_flag("csv"),
        bots: many(given, "bots"),
        startup: startup(given),
        report: given.get_one("report").cloned(),
    }
}

fn startup(given: &ArgMatches) -> Option<Duration> {
    given.get_one("startup").copied().map(millis)
}

/// Turns `--sprt -5,5` into `--sprt=-5,5`. The value is optional, so clap would take a negative one for a flag.
pub(super) fn with_bounds_joined(arguments: &[OsString]) -> Vec<OsString> {
    let mut joined: Vec<OsString> = Vec::new();
    for argument in arguments {
        let is_negative = matches!(argument.as_encoded_bytes(), [b'-', b'0'..=b'9' | b'.', ..]);
        match joined.last_mut() {
            Some(flag) if flag == "--sprt" && is_negative => {
                flag.extend(["=".as_ref(), argument.as_os_str()])
            }
            _ => joined.push(argument.clone()),
        }
    }
    joined
}

fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

fn clock(text: &str) -> Result<(Duration, Duration), &'static str> {
    let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
    match (start.parse(), increment.parse()) {
        (Ok(start @ 1..), Ok(increment)) => Ok((millis(start), millis(increment))),
        _ => Err("not a clock"),
    }
}

fn odds(text: &str) -> Result<(String, f64), &'static str> {
    let odds = text.split_once('=').and_then(|(name, factor)| Some((name.to_owned(), factor.parse().ok()?)));
    odds.filter(|(_, factor)| (0.001..=1000.0).contains(factor)).ok_or("not odds")
}

fn bounds(text: &str) -> Result<[f64; 2], &'static str> {
    let bounds = text.split_once(',').and_then(|(low, high)| Some([low.parse().ok()?, high.parse().ok()?]));
    bounds.filter(|&[low, high]| -1000.0 <= low && low < high && high <= 1000.0).ok_or("not bounds")
}

/// Reads the programs of `--bot` and `--engine`. The error is a message for the user.
pub(super) fn programs(given: &ArgMatches, lang: Lang) -> Result<Vec<Program>, String> {
    let mut programs: Vec<Program> = Vec::new();
    for (flag, is_engine) in [("bot", false), ("engine", true)] {
        for value in many::<String>(given, flag) {
            let (name, command) = value.split_once('=').unwrap_or((&value, ""));
            let typed = clip(&printable(name), 40);
            if command.trim().is_empty() {
                return Err(tr!(
                    lang,
                    "--{flag} attend NOM=COMMANDE, comme --{flag} 'ana=python3 bot.py'.",
                    "--{flag} takes NAME=COMMAND, as in --{flag} 'ana=python3 bot.py'."
                ));
            }
            let name = Name::of_program(name.strip_prefix('@').unwrap_or(name)).ok_or_else(|| {
                tr!(
                    lang,
                    "« {typed} » ne peut pas nommer un programme : une lettre, puis au plus 31 lettres, chiffres, - ou _.",
                    "“{typed}” cannot name a program: a letter, then at most 31 letters, digits, - or _."
                )
            })?;
            if is_name_taken(&name, &programs) {
                return Err(tr!(
                    lang,
                    "il y a déjà un joueur @{name}.",
                    "there is already a player @{name}."
                ));
            }
            programs.push(Program {
                name,
                command: command.to_owned(),
                file: None,
                startup: startup(given),
                is_engine,
            });
        }
    }
    Ok(programs)
}
