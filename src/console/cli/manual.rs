//! `recre completions` and `recre man`.

use std::io;

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::definition::definition;
use crate::language::verbs;
use crate::text::{Lang, tr};

pub(crate) fn completions(shell: clap_complete::Shell, lang: Lang) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(lang), "recre", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// A single page that covers every call, so that there is only one file to install.
pub(crate) fn page(lang: Lang) -> String {
    let program = definition(lang);
    let man = Man::new(program.clone()).title("RECRE").date(env!("CARGO_PKG_VERSION"));
    let mut page = ".\\\" -*- coding: utf-8 -*-\n".to_owned();
    for part in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        page += &rendered(&man, part);
    }
    page += &heading(lang.pick("COMMANDES", "COMMANDS"));
    for call in program.get_subcommands() {
        page += &call_section(call, &program, lang);
    }
    let commands = verbs().map(|verb| {
        (verb.usage(lang), verb.description.get(lang).replace("\n  ", "\n").replace('\n', "\n\n"))
    });
    page += &list(lang.pick("À L'INVITE ET DANS LES SCRIPTS", "AT THE PROMPT AND IN SCRIPTS"), commands);
    for (title, entries) in [
        (lang.pick("ENVIRONNEMENT", "ENVIRONMENT"), VARIABLES),
        (lang.pick("CODE DE RETOUR", "EXIT STATUS"), STATUSES),
    ] {
        page +=
            &list(title, entries.iter().map(|&[name, french, english]| (name, lang.pick(french, english))));
    }
    page.replace(".SH NAME", lang.pick(".SH NOM", ".SH NAME"))
}

/// Describes a call's own arguments. The shared flags that it obeys are only named: OPTIONS describes them.
fn call_section(call: &Command, program: &Command, lang: Lang) -> String {
    let mut own = Command::new("recre").disable_help_flag(true);
    let mut shared = Vec::new();
    for argument in call.get_arguments() {
        if program.get_arguments().any(|other| other.get_id() == argument.get_id())
            && let Some(name) = flag_name(argument)
        {
            shared.push(name);
        } else {
            own = own.arg(argument);
        }
    }
    let mut about = format!("{}.", call.get_about().unwrap_or_default());
    if !shared.is_empty() {
        let shared = shared.join(", ");
        about += &tr!(lang, " Options communes : {shared}.", " Shared options: {shared}.");
    }
    let title = Roff::new().control("SS", ["recre", call.get_name()]).text([roman(about)]).to_roff();
    title + &rendered(&Man::new(own), Man::render_options_section).replace(".SH OPTIONS\n", "")
}

/// `--seed` or `-c`. A positional argument has no such name.
fn flag_name(argument: &Arg) -> Option<String> {
    match argument.get_long() {
        Some(long) => Some(format!("--{long}")),
        None => argument.get_short().map(|short| format!("-{short}")),
    }
}

/// Each entry is a name, then its meaning in French and in English.
const VARIABLES: &[[&str; 3]] = &[
    [
        "RECRE_HOME",
        "Le dossier de données : sauvegardes, statistiques, historique.",
        "The data folder: saves, statistics, history.",
    ],
    [
        "RECRE_LINK_BASE",
        "L'adresse où mènent les liens de « share ».",
        "The address that the links of “share” point to.",
    ],
    [
        "ACCESSIBLE",
        "Sauf à 0, donne à l'invite du texte simple, pour un lecteur d'écran. « display » l'emporte sur elle.",
        "Unless it is 0, gives the prompt plain text, for a screen reader. “display” overrides it.",
    ],
    [
        "NO_COLOR",
        "Supprime les couleurs. Seul --color l'emporte sur elle.",
        "Turns colours off. Only --color overrides it.",
    ],
    [
        "CLICOLOR_FORCE",
        "Sauf à 0, met les couleurs même hors d'un terminal.",
        "Unless it is 0, turns colours on even outside a terminal.",
    ],
    [
        "CLICOLOR",
        "À 0, supprime les couleurs, sauf avec CLICOLOR_FORCE.",
        "If it is 0, turns colours off, except with CLICOLOR_FORCE.",
    ],
];

const STATUSES: &[[&str; 3]] = &[
    ["0", "Tout s'est bien passé.", "All went well."],
    [
        "1",
        "Une ligne d'un script est refusée, ou un fichier échoue à « check ».",
        "A script's line was refused, or a file fails “check”.",
    ],
    [
        "2",
        "L'appel est incorrect, ou un fichier est inutilisable.",
        "The call is wrong, or a file cannot be used.",
    ],
    ["130", "Ctrl-C a arrêté « match ».", "Ctrl-C has stopped “match”."],
];

fn rendered(man: &Man, part: fn(&Man, &mut dyn io::Write) -> io::Result<()>) -> String {
    let mut roff = Vec::new();
    // Writing to memory cannot fail.
    let _ = part(man, &mut roff);
    String::from_utf8_lossy(&roff).into_owned()
}

fn heading(title: &str) -> String {
    Roff::new().control("SH", [title]).to_roff()
}

fn list<S: Into<String>>(title: &str, entries: impl IntoIterator<Item = (S, S)>) -> String {
    let mut roff = Roff::new();
    for (term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    heading(title) + &roff.to_roff()
}
