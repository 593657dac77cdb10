//! The subcommands ("calls") and flags. The help, the completions and the man page are all made from them.

use std::ffi::OsStr;
use std::path::PathBuf;

use axum::http::Uri;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use jiff::civil::Date;

use super::{match_flags, option, path_option, switch};
use crate::games::{self, GAMES};
use crate::text::Lang;

#[derive(Clone, Copy)]
pub(crate) enum Seed {
    Random,
    Fixed(u64),
    /// The key of a tournament, which only `match` takes.
    Key(u128),
}

/// All the shared flags, as obeyed by the calls that run lines. `lines` is the id of `-c`.
const ALL_FLAGS: &[&str] =
    &["lines", "seed", "date", "lang", "color", "record", "bail", "json", "bot", "engine", "startup"];

/// The shared flags that each call obeys. It accepts the others too, but ignores them and does not list them.
const OBEYED_FLAGS: &[(&str, &[&str])] = &[
    ("play", ALL_FLAGS),
    ("demo", ALL_FLAGS),
    ("run", ALL_FLAGS),
    ("check", &["seed", "date", "lang", "color", "bail", "json"]),
    ("serve", &["seed", "date", "lang"]),
    ("join", &["lang", "color", "bail", "json"]),
    ("match", &["seed", "lang", "json", "bot", "engine", "startup"]),
    ("words", &["lang", "json"]),
    ("gomocup", &[]),
    ("bench", &["lang", "json"]),
    ("completions", &["lang"]),
    ("man", &["lang"]),
];

fn obeys(call: &Command, flag: &Arg) -> bool {
    OBEYED_FLAGS
        .iter()
        .any(|(name, flags)| *name == call.get_name() && flags.contains(&flag.get_id().as_str()))
}

/// The command line as it is documented: each call has only the flags that it obeys.
/// The completions and the man page are made from it, since `clap_complete` would offer hidden flags too.
pub(crate) fn definition(lang: Lang) -> Command {
    let flags = shared_flags(lang);
    let mut program = program(lang, flags.clone());
    for call in calls(lang) {
        let obeyed: Vec<&Arg> = flags.iter().filter(|flag| obeys(&call, flag)).collect();
        program = program.subcommand(call.args(obeyed));
    }
    program
}

/// The command line as it is parsed: any shared flag may come before or after any call.
/// A call's help hides the flags that the call ignores.
pub(super) fn parser(lang: Lang) -> Command {
    let flags: Vec<Arg> = shared_flags(lang).into_iter().map(|flag| flag.global(true)).collect();
    let mut program = program(lang, flags.clone());
    for mut call in calls(lang) {
        for flag in &flags {
            let is_ignored = !obeys(&call, flag);
            call = call.arg(flag.clone().hide(is_ignored));
        }
        program = program.subcommand(call);
    }
    program
}

/// `recre` itself, without its calls.
fn program(lang: Lang, shared_flags: Vec<Arg>) -> Command {
    let about = lang.pick(
        "Morpion, cinq en ligne, SUTOM et belote. Sans argument : l'invite de jeu.",
        "Morpion, five in a row, SUTOM and belote. With no argument: the prompt.",
    );
    let help = switch("help").short('h').action(ArgAction::Help).global(true);
    let version = switch("version").short('V').action(ArgAction::Version);
    command("recre", about, lang)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(lang.pick("Commandes", "Commands"))
        .subcommand_value_name(lang.pick("COMMANDE", "COMMAND"))
        .arg(script_files(lang))
        .args(shared_flags)
        .arg(help.help(lang.pick("Affiche cette aide", "Shows this help")))
        .arg(version.help(lang.pick("Affiche la version", "Shows the version")))
}

fn shared_flags(lang: Lang) -> Vec<Arg> {
    let t = |french: &'static str, english: &'static str| lang.pick(french, english);
    vec![
        Arg::new("lines")
            .short('c')
            .value_hint(ValueHint::Other)
            .value_name(t("LIGNE", "LINE"))
            .action(ArgAction::Append)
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
        path_option("record", t("FICHIER", "FILE"), ValueHint::FilePath)
            .help(t("Écrit la transcription de la séance", "Writes a transcript of the sitting")),
        switch("bail").help(t("S'arrête au premier échec", "Stops at the first failure")),
        switch("json").help(t("Répond en JSON, un objet par ligne", "Answers in JSON, one object a line")),
        option("bot", t("NOM=COMMANDE", "NAME=COMMAND"))
            .action(ArgAction::Append)
            .help(t("Fait de ce programme le joueur @NOM", "Makes that program the player @NAME")),
        option("engine", t("NOM=COMMANDE", "NAME=COMMAND"))
            .action(ArgAction::Append)
            .help(t("De même, pour un moteur Gomocup", "The same, for a Gomocup engine")),
        option("startup", "MS")
            .value_parser(value_parser!(u32).range(1..))
            .help(t("Le temps qu'a un programme pour démarrer", "The time that a program has to start in")),
    ]
}

/// The subcommands, each with its own arguments but without the shared flags.
fn calls(lang: Lang) -> Vec<Command> {
    let t = |french: &'static str, english: &'static str| lang.pick(french, english);
    let call = |name, about| command(name, about, lang);
    let game = Arg::new("game")
        .value_name(t("JEU", "GAME"))
        .num_args(1..)
        .required(true)
        .value_parser(AnyWord { completions: games::names() })
        .hide_possible_values(true)
        .help(t(
            "morpion, gomoku, sutom ou belote, puis ses options (vs=hard…)",
            "morpion, gomoku, sutom or belote, then its options (vs=hard…)",
        ));
    let benchmarked_games: Vec<&str> = GAMES
        .iter()
        .map(|entry| entry.info)
        .filter(|info| !info.workloads.is_empty())
        .map(|info| info.name())
        .collect();
    vec![
        call("play", t("Commence une partie", "Starts a game")).arg(&game),
        call("demo", t("Fait jouer les ordinateurs", "Has the computers play")).arg(&game),
        call("run", t("Exécute des scripts ou des transcriptions", "Runs scripts or transcripts"))
            .arg(script_files(lang).required(true)),
        call("check", t("Vérifie des transcriptions et des scripts", "Checks transcripts and scripts")).args(
            [
                paths("paths", t("CHEMIN", "PATH")).required(true).help(t(
                    "Transcriptions, *.recre, *.md, ou dossiers de *.transcript",
                    "Transcripts, *.recre, *.md, or folders of *.transcript",
                )),
                switch("accept")
                    .help(t("Réécrit les réponses qui diffèrent", "Rewrites the replies that differ")),
                switch("all").help(t(
                    "Prend aussi les *.recre et *.md des dossiers",
                    "Also takes a folder's *.recre and *.md",
                )),
                switch("quiet")
                    .short('q')
                    .help(t("Tait les fichiers qui passent", "Leaves out the files that pass")),
                path_option("junit", t("FICHIER", "FILE"), ValueHint::FilePath)
                    .help(t("Écrit un rapport JUnit", "Writes a JUnit report")),
            ],
        ),
        call("serve", t("Sert les jeux à un navigateur", "Serves the games to a browser")).args([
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
                .help(t("Le plus de navigateurs à la fois (2500)", "The most browsers at once (2500)")),
            option("url", "URL").value_parser(public_address).help(t(
                "Son adresse derrière un proxy ou un tunnel",
                "Its address behind a proxy or a tunnel",
            )),
        ]),
        call("join", t("Rejoint une table, par son lien", "Joins a table, by its link")).args([
            Arg::new("link")
                .value_name(t("LIEN", "LINK"))
                .value_hint(ValueHint::Url)
                .required(true)
                .help(t("Le lien qu'a donné « invite »", "The link that “invite” gave")),
            Arg::new("seat")
                .value_name(t("SIÈGE", "SEAT"))
                .value_hint(ValueHint::Other)
                .help(t("Un numéro de siège, ou watch", "A seat's number, or watch")),
        ]),
        call(
            "match",
            t(
                "Fait s'affronter des ordinateurs et des programmes",
                "Plays computers and programs against each other",
            ),
        )
        .arg(game.clone().help(t(
            "Le jeu, les joueurs (@hard…), puis ses options",
            "The game, the players (@hard…), then its options",
        )))
        .args(match_flags::flags(lang)),
        call("words", t("Écrit les listes de mots du SUTOM", "Writes SUTOM's word lists")).arg(
            Arg::new("list")
                .value_name(t("LISTE", "LIST"))
                .value_parser(["accepted", "secrets"])
                .hide_possible_values(true)
                .help(t("accepted (par défaut) ou secrets", "accepted (the default) or secrets")),
        ),
        call(
            "gomocup",
            t(
                "Le moteur de cinq en ligne, en protocole Gomocup",
                "The five-in-a-row engine, by the Gomocup protocol",
            ),
        ),
        call(
            "bench",
            t("Mesure les moteurs sur des tâches fixes", "Measures the engines on fixed workloads"),
        )
        .arg(
            Arg::new("games")
                .value_name(t("JEU", "GAME"))
                .num_args(1..)
                .value_parser(benchmarked_games)
                .hide_possible_values(true)
                .help(t("Seulement celles de ces jeux", "Only those of these games")),
        ),
        call(
            "completions",
            t("Écrit le script de complétion d'un shell", "Writes a shell's completion script"),
        )
        .arg(
            Arg::new("shell")
                .value_name("SHELL")
                .required(true)
                .value_parser(value_parser!(clap_complete::Shell))
                .hide_possible_values(true)
                .help(t("bash, elvish, fish, powershell ou zsh", "bash, elvish, fish, powershell or zsh")),
        ),
        call("man", t("Écrit la page de manuel", "Writes the man page")),
    ]
}

fn command(name: &'static str, about: &'static str, lang: Lang) -> Command {
    let template =
        lang.pick("{about}\n\nUsage : {usage}\n\n{all-args}", "{about}\n\nUsage: {usage}\n\n{all-args}");
    Command::new(name).about(about).help_template(template)
}

fn paths(id: &'static str, value_name: &'static str) -> Arg {
    Arg::new(id).value_name(value_name).num_args(1..).value_parser(value_parser!(PathBuf))
}

fn script_files(lang: Lang) -> Arg {
    paths("files", lang.pick("FICHIER", "FILE"))
        .help(lang.pick("Scripts à exécuter (- : l'entrée standard)", "Scripts to run (- is stdin)"))
}

pub(crate) fn seed(text: &str) -> Result<Seed, std::num::ParseIntError> {
    match text.strip_prefix("0x").filter(|digits| digits.len() == 32) {
        Some(digits) => u128::from_str_radix(digits, 16).map(Seed::Key),
        None if text == "random" => Ok(Seed::Random),
        None => text.parse().map(Seed::Fixed),
    }
}

/// An `http` or `https` address, which is made to end in a slash.
fn public_address(text: &str) -> Result<Uri, &'static str> {
    let uri = format!("{}/", text.trim_end_matches('/')).parse::<Uri>().ok();
    let is_web =
        |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && !text.contains(['?', '#', '@']);
    uri.filter(is_web).ok_or("not a web address")
}

/// Accepts any word, and gives Tab a few to offer. `Shell` checks the word later, with a better message than clap's.
#[derive(Clone)]
struct AnyWord {
    completions: Vec<&'static str>,
}

impl TypedValueParser for AnyWord {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, word: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.completions.iter().map(PossibleValue::new)))
    }
}
