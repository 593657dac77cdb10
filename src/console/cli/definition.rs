//! The calls and flags of the command line. The help, the completions and the man page all come from here.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use jiff::civil::Date;

use crate::games;
use crate::games::GAMES;
use crate::text::Lang;

#[derive(Clone, Copy)]
pub(crate) enum Seed {
    Random,
    Fixed(u64),
}

pub(crate) fn definition(lang: Lang) -> Command {
    let t = |french: &'static str, english: &'static str| lang.pick(french, english);
    let option = |name: &'static str, value: &'static str| {
        Arg::new(name).long(name).value_name(value).value_hint(ValueHint::Other).global(true)
    };
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let paths = |id: &'static str, name| {
        Arg::new(id).value_name(name).num_args(1..).value_parser(value_parser!(PathBuf))
    };
    let files = || {
        paths("files", t("FICHIER", "FILE"))
            .help(t("Scripts à exécuter (- : l'entrée standard)", "Scripts to run (- is stdin)"))
    };
    let game = || {
        let words = Arg::new("game").value_name(t("JEU", "GAME")).num_args(1..).required(true);
        words.value_parser(Offering(games::names())).hide_possible_values(true).help(t(
            "morpion, gomoku, sutom ou belote, puis ses options (vs=hard…)",
            "morpion, gomoku, sutom or belote, then its options (vs=hard…)",
        ))
    };
    let measured = GAMES.iter().map(|entry| entry.info).filter(|info| !info.workloads.is_empty());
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
            .value_hint(ValueHint::Other)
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
            .value_hint(ValueHint::FilePath)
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
                .value_parser(Vec::from_iter(measured.map(|info| info.name())))
                .hide_possible_values(true)
                .help(t("Seulement celles de ces jeux", "Only those of these games")),
        ),
        command(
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
        command("man", t("Écrit la page de manuel", "Writes the man page")),
    ])
}

fn seed(text: &str) -> Result<Seed, std::num::ParseIntError> {
    if text == "random" { Ok(Seed::Random) } else { text.parse().map(Seed::Fixed) }
}

/// Any word, of which completion offers a few. The shell knows the others, and explains a wrong one better.
#[derive(Clone)]
struct Offering(Vec<&'static str>);

impl TypedValueParser for Offering {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, word: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
