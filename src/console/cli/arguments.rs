//! Reading the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use axum::http::Uri;
use clap::ArgMatches;
use clap::error::{ContextKind, ErrorKind};
use jiff::civil::Date;

use super::definition::{Seed, parser};
use super::match_flags::{self, MatchOptions};
use super::{manual, many};
use crate::console::programs::Program;
use crate::text::{Lang, printable, tr};

pub(crate) enum Call {
    /// The prompt, or the lines of stdin, after an optional first line.
    Sit(Option<String>),
    Run(Vec<Source>),
    Check(CheckOptions),
    Serve(ServeOptions),
    Join(JoinOptions),
    Match(MatchOptions),
    Words {
        are_secrets: bool,
    },
    Gomocup,
    /// Runs the benchmarks of these games, or of all games if the list is empty.
    Bench(Vec<String>),
}

pub(crate) struct CheckOptions {
    pub paths: Vec<PathBuf>,
    pub accept: bool,
    /// A folder's scripts and Markdown pages are checked too.
    pub takes_all: bool,
    pub is_quiet: bool,
    pub junit: Option<PathBuf>,
}

pub(crate) struct ServeOptions {
    pub port: u16,
    pub is_lan: bool,
    pub browsers: u16,
    pub url: Option<Uri>,
}

pub(crate) struct JoinOptions {
    pub link: String,
    pub seat: Option<String>,
}

pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Lines(String),
}

pub(crate) struct Flags {
    pub seed: Option<Seed>,
    pub date: Option<Date>,
    pub lang: Lang,
    /// `None` is `--color auto`.
    pub colour: Option<bool>,
    pub record: Option<PathBuf>,
    pub bail: bool,
    pub json: bool,
    pub programs: Vec<Program>,
}

/// A reason to exit without running a subcommand.
pub(crate) enum EarlyExit {
    /// The help, the version, a completion script or the man page.
    Answer(String, Lang),
    /// The error message for an invalid command line.
    Wrong(String),
}

pub(crate) fn parse(arguments: &[OsString]) -> Result<(Call, Flags), EarlyExit> {
    // The language is needed before parsing, for the help and the errors.
    let is_english = arguments.iter().any(|argument| argument == "--lang=en")
        || arguments.windows(2).any(|pair| pair[0] == "--lang" && pair[1] == "en");
    let lang = if is_english { Lang::En } else { Lang::Fr };
    let matches = parser(lang)
        .try_get_matches_from(match_flags::with_bounds_joined(arguments))
        .map_err(|error| explain(&error, lang))?;
    let flags = Flags {
        seed: matches.get_one("seed").copied(),
        date: matches.get_one("date").copied(),
        lang,
        colour: match matches.get_one::<String>("color").map(String::as_str) {
            Some("always") => Some(true),
            Some("never") => Some(false),
            _ => None,
        },
        record: matches.get_one("record").cloned(),
        bail: matches.get_flag("bail"),
        json: matches.get_flag("json"),
        programs: match_flags::programs(&matches, lang).map_err(EarlyExit::Wrong)?,
    };
    if matches!(flags.seed, Some(Seed::Key(_))) && matches.subcommand_name() != Some("match") {
        let reason = lang
            .pick("cette graine ne vaut que pour « recre match ».", "that seed is only for “recre match”.");
        return Err(EarlyExit::Wrong(reason.to_owned()));
    }
    let mut sources = files(&matches);
    sources.extend(many(&matches, "lines").into_iter().map(Source::Lines));
    let call = match matches.subcommand() {
        None if sources.is_empty() => Call::Sit(None),
        None => Call::Run(sources),
        Some(("run", run)) => Call::Run(files(run).into_iter().chain(sources).collect()),
        Some((verb @ ("play" | "demo"), play)) => {
            let mut line = verb.to_owned();
            for word in many::<String>(play, "game") {
                line.push(' ');
                line.push_str(&quoted(&word));
            }
            if sources.is_empty() {
                Call::Sit(Some(line))
            } else {
                sources.insert(0, Source::Lines(line));
                Call::Run(sources)
            }
        }
        Some(("serve", serve)) => Call::Serve(ServeOptions {
            port: serve.get_one("port").copied().unwrap_or(8080),
            is_lan: serve.get_flag("lan"),
            browsers: serve.get_one("browsers").copied().unwrap_or(2500),
            url: serve.get_one("url").cloned(),
        }),
        Some(("join", join)) => Call::Join(JoinOptions {
            link: join.get_one("link").cloned().unwrap_or_default(),
            seat: join.get_one("seat").cloned(),
        }),
        Some(("completions", completions)) => {
            let shell = *completions.get_one("shell").expect("clap requires the shell");
            return Err(EarlyExit::Answer(manual::completions(shell, lang), lang));
        }
        Some(("man", _)) => return Err(EarlyExit::Answer(manual::page(lang), lang)),
        Some(("match", given)) => Call::Match(match_flags::read(given)),
        Some(("words", words)) => {
            Call::Words { are_secrets: words.get_one::<String>("list").is_some_and(|list| list == "secrets") }
        }
        Some(("gomocup", _)) => Call::Gomocup,
        Some(("bench", bench)) => Call::Bench(many(bench, "games")),
        Some((_, check)) => Call::Check(CheckOptions {
            paths: many(check, "paths"),
            accept: check.get_flag("accept"),
            takes_all: check.get_flag("all"),
            is_quiet: check.get_flag("quiet"),
            junit: check.get_one("junit").cloned(),
        }),
    };
    Ok((call, flags))
}

fn files(matches: &ArgMatches) -> Vec<Source> {
    let source = |path: PathBuf| if path.as_os_str() == "-" { Source::Stdin } else { Source::File(path) };
    many(matches, "files").into_iter().map(source).collect()
}

/// Quotes an argument's value if it would not be read as one word. The user's shell has removed its own quotes.
pub(crate) fn quoted(argument: &str) -> String {
    let (key, value) = argument.split_at(argument.find('=').map_or(0, |at| at + 1));
    if !value.contains(|c: char| c.is_whitespace() || matches!(c, ';' | '$'))
        || value.starts_with(['"', '\''])
    {
        return argument.to_owned();
    }
    let quote = if value.contains('"') { '\'' } else { '"' };
    format!("{key}{quote}{value}{quote}")
}

/// Rewords clap's errors, which exist only in English.
fn explain(error: &clap::Error, lang: Lang) -> EarlyExit {
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string()).into_owned()).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let reason = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return EarlyExit::Answer(error.to_string(), lang);
        }
        ErrorKind::UnknownArgument => {
            tr!(lang, "argument inconnu « {argument} ».", "unknown argument “{argument}”.")
        }
        ErrorKind::MissingRequiredArgument => tr!(lang, "il manque {argument}.", "{argument} is missing."),
        ErrorKind::InvalidValue if value.is_empty() => {
            tr!(lang, "il manque la valeur de {argument}.", "the value of {argument} is missing.")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            tr!(
                lang,
                "valeur invalide « {value} » pour {argument}.",
                "invalid value “{value}” for {argument}."
            )
        }
        ErrorKind::ArgumentConflict => {
            tr!(lang, "{argument} est donné deux fois.", "{argument} is given twice.")
        }
        ErrorKind::InvalidUtf8 => tr!(lang, "un argument n'est pas en UTF-8.", "an argument is not UTF-8."),
        _ => tr!(lang, "appel incorrect.", "wrong call."),
    };
    let choices = context(ContextKind::ValidValue);
    let suggestion = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedValue);
    EarlyExit::Wrong(if !suggestion.is_empty() {
        tr!(lang, "{reason} Vouliez-vous dire « {suggestion} » ?", "{reason} Did you mean “{suggestion}”?")
    } else if !choices.is_empty() {
        tr!(lang, "{reason} Au choix : {choices}.", "{reason} Choose from: {choices}.")
    } else {
        tr!(lang, "{reason} Voir « recre --help ».", "{reason} See “recre --help”.")
    })
}
