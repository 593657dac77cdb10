//! The command line, with its help in both languages.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use jiff::civil::Date;

use super::serve;
use crate::text::{Lang, printable, tr};

#[derive(Clone, Copy)]
pub(super) enum Seed {
    Random,
    Fixed(u64),
}

pub(super) enum Call {
    /// The prompt, or the lines of stdin, after an optional first line.
    Sit(Option<String>),
    Run(Vec<Source>),
    Check {
        paths: Vec<PathBuf>,
        accept: bool,
    },
    Serve(serve::Options),
    Gomocup,
    /// The workloads of these games, or of all.
    Bench(Vec<String>),
}

pub(super) enum Source {
    Stdin,
    File(PathBuf),
    Lines(String),
}

pub(super) struct Flags {
    pub seed: Option<Seed>,
    pub date: Option<Date>,
    pub lang: Lang,
    /// None leaves it to the terminal and the environment.
    pub colour: Option<bool>,
    pub record: Option<PathBuf>,
    pub bail: bool,
    pub json: bool,
}

/// Why there is nothing to run.
pub(super) enum Early {
    /// `--help` or `--version`.
    Answer(String),
    Wrong(String),
}

pub(super) fn parse(arguments: &[OsString]) -> Result<(Call, Flags), Early> {
    // The language is needed before parsing, for the help and the errors.
    let is_english = arguments.iter().any(|argument| argument == "--lang=en")
        || arguments.windows(2).any(|pair| pair[0] == "--lang" && pair[1] == "en");
    let lang = if is_english { Lang::En } else { Lang::Fr };
    let matches = definition(lang).try_get_matches_from(arguments).map_err(|error| explain(&error, lang))?;
    let flags = Flags {
        seed: matches.get_one("seed").copied(),
        date: matches.get_one("date").copied(),
        lang,
        colour: matches
            .get_one::<String>("color")
            .filter(|when| *when != "auto")
            .map(|when| when == "always"),
        record: matches.get_one("record").cloned(),
        bail: matches.get_flag("bail"),
        json: matches.get_flag("json"),
    };
    let mut sources: Vec<Source> = many(&matches, "lines").into_iter().map(Source::Lines).collect();
    let files = |matches| many::<PathBuf>(matches, "files").into_iter().map(Source::from);
    sources.splice(..0, files(&matches));
    let call = match matches.subcommand() {
        None if sources.is_empty() => Call::Sit(None),
        None => Call::Run(sources),
        Some(("run", run)) => Call::Run(files(run).chain(sources).collect()),
        Some((verb @ ("play" | "demo"), play)) => {
            let words = many::<String>(play, "game").into_iter().map(|word| quoted(&word));
            let line = words.fold(verb.to_owned(), |line, word| format!("{line} {word}"));
            if sources.is_empty() {
                Call::Sit(Some(line))
            } else {
                Call::Run([Source::Lines(line)].into_iter().chain(sources).collect())
            }
        }
        Some(("serve", serve)) => Call::Serve(serve::Options {
            port: serve.get_one("port").copied().unwrap_or(8080),
            is_lan: serve.get_flag("lan"),
            browsers: serve.get_one("browsers").copied().unwrap_or(500),
        }),
        Some(("gomocup", _)) => Call::Gomocup,
        Some(("bench", bench)) => Call::Bench(many(bench, "games")),
        Some((_, check)) => Call::Check { paths: many(check, "paths"), accept: check.get_flag("accept") },
    };
    Ok((call, flags))
}

impl From<PathBuf> for Source {
    fn from(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::File(path) }
    }
}

fn many<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Vec<T> {
    matches.get_many(id).into_iter().flatten().cloned().collect()
}

/// An argument as one word of a line: the system's shell has already taken its quotes off.
fn quoted(argument: &str) -> String {
    let (key, value) = argument.split_at(argument.find('=').map_or(0, |at| at + 1));
    if !value.contains(|c: char| c.is_whitespace() || c == ';') || value.starts_with(['"', '\'']) {
        return argument.to_owned();
    }
    let quote = if value.contains('"') { '\'' } else { '"' };
    format!("{key}{quote}{value}{quote}")
}

fn definition(lang: Lang) -> Command {
    let t = |french: &'static str, english: &'static str| lang.pick(french, english);
    let option =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value).global(true);
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let paths = |id: &'static str, name| {
        Arg::new(id).value_name(name).num_args(1..).value_parser(value_parser!(PathBuf))
    };
    let files = || {
        paths("files", t("FICHIER", "FILE"))
            .help(t("Scripts à exécuter (- : l'entrée standard)", "Scripts to run (- is stdin)"))
    };
    let game = || {
        Arg::new("game").value_name(t("JEU", "GAME")).num_args(1..).required(true).help(t(
            "morpion, gomoku, sutom ou belote, puis ses options (vs=hard…)",
            "morpion, gomoku, sutom or belote, then its options (vs=hard…)",
        ))
    };
    let template = t("{about}\n\nUsage : {usage}\n\n{all-args}", "{about}\n\nUsage: {usage}\n\n{all-args}");
    let command = |name: &'static str, about| Command::new(name).about(about).help_template(template);
    command(
        "recre",
        t(
            "Morpion, cinq en ligne, SUTOM et belote. Sans argument : l'invite de jeu.",
            "Morpion, five in a row, SUTOM and belote. With no argument: the prompt.",
        ),
    )
    .version(env!("CARGO_PKG_VERSION"))
    .disable_help_flag(true)
    .disable_version_flag(true)
    .disable_help_subcommand(true)
    .subcommand_help_heading(t("Commandes", "Commands"))
    .subcommand_value_name(t("COMMANDE", "COMMAND"))
    .args([
        files(),
        Arg::new("lines")
            .short('c')
            .value_name(t("LIGNE", "LINE"))
            .action(ArgAction::Append)
            .global(true)
            .help(t("Exécute cette ligne", "Runs this line")),
        option("seed", "N|random")
            .value_parser(seed)
            .help(t("La graine du hasard (0 dans un script)", "The random seed (0 in a script)")),
        option("date", t("AAAA-MM-JJ", "YYYY-MM-DD"))
            .value_parser(|text: &str| text.parse::<Date>())
            .help(t("La date du jour", "Today's date")),
        option("lang", "fr|en")
            .value_parser(["fr", "en"])
            .hide_possible_values(true)
            .help(t("La langue des réponses", "The language of the replies")),
        option("color", t("QUAND", "WHEN"))
            .value_parser(["auto", "always", "never"])
            .hide_possible_values(true)
            .help(t("Couleurs : auto, always ou never", "Colours: auto, always or never")),
        option("record", t("FICHIER", "FILE"))
            .value_parser(value_parser!(PathBuf))
            .help(t("Écrit la transcription de la séance", "Writes a transcript of the sitting")),
        switch("bail")
            .global(true)
            .help(t("S'arrête à la première ligne refusée", "Stops at the first refused line")),
        switch("json")
            .global(true)
            .help(t("Répond par un objet JSON par ligne", "Answers each line with a JSON object")),
        switch("help")
            .short('h')
            .action(ArgAction::Help)
            .global(true)
            .help(t("Affiche cette aide", "Shows this help")),
        switch("version")
            .short('V')
            .action(ArgAction::Version)
            .help(t("Affiche la version", "Shows the version")),
    ])
    .subcommands([
        command("play", t("Commence une partie", "Starts a game")).arg(game()),
        command("demo", t("Fait jouer les ordinateurs", "Has the computers play")).arg(game()),
        command("run", t("Exécute des scripts ou des transcriptions", "Runs scripts or transcripts"))
            .arg(files().required(true)),
        command(
            "check",
            t("Rejoue des transcriptions et les compare", "Replays transcripts and compares them"),
        )
        .args([
            paths("paths", t("CHEMIN", "PATH")).required(true).help(t(
                "Transcriptions, ou dossiers de *.transcript",
                "Transcripts, or folders of *.transcript",
            )),
            switch("accept").help(t("Réécrit celles qui diffèrent", "Rewrites those that differ")),
        ]),
        command("serve", t("Sert les jeux à un navigateur", "Serves the games to a browser")).args([
            Arg::new("port")
                .long("port")
                .value_name("N")
                .value_parser(value_parser!(u16))
                .help(t("Le port (8080 ; 0 en choisit un libre)", "The port (8080; 0 picks a free one)")),
            switch("lan").help(t(
                "Accepte aussi les appareils du réseau local",
                "Also takes devices on the local network",
            )),
            Arg::new("browsers")
                .long("browsers")
                .value_name("N")
                .value_parser(value_parser!(u16).range(1..))
                .help(t("Le plus de navigateurs à la fois (500)", "The most browsers at once (500)")),
        ]),
        command(
            "gomocup",
            t(
                "Le moteur de cinq en ligne, en protocole Gomocup",
                "The five-in-a-row engine, by the Gomocup protocol",
            ),
        ),
        command(
            "bench",
            t("Mesure les moteurs sur des tâches fixes", "Measures the engines on fixed workloads"),
        )
        .arg(
            Arg::new("games")
                .value_name(t("JEU", "GAME"))
                .num_args(1..)
                .value_parser(super::bench::games())
                .hide_possible_values(true)
                .help(t("Seulement celles de ces jeux", "Only those of these games")),
        ),
    ])
}

fn seed(text: &str) -> Result<Seed, std::num::ParseIntError> {
    if text == "random" { Ok(Seed::Random) } else { text.parse().map(Seed::Fixed) }
}

/// clap speaks only English, so its findings are put into our own words.
fn explain(error: &clap::Error, lang: Lang) -> Early {
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string()).into_owned()).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let reason = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => return Early::Answer(error.to_string()),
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
    let near = [ContextKind::SuggestedArg, ContextKind::SuggestedValue].map(context).concat();
    Early::Wrong(if near.is_empty() {
        tr!(lang, "{reason} Voir « recre --help ».", "{reason} See “recre --help”.")
    } else {
        tr!(lang, "{reason} Vouliez-vous dire « {near} » ?", "{reason} Did you mean “{near}”?")
    })
}
