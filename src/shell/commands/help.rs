//! The menu and `help`.

use crate::game::{list_options, options};
use crate::games::{self, FEATURED, GAMES};
use crate::language::Group;
use crate::language::arguments::Topic;
use crate::syntax::Verb;
use crate::text::{Role, Text, WIDTH, clip, joined, say, width};

/// `resume` is what that command would take up, if anything.
pub(crate) fn menu(resume: Option<&str>, out: &mut Text) {
    let lang = out.lang();
    say!(out, Strong: "recre — les jeux de la récré", "recre — the games of the French schoolyard");
    say!(out, "Tapez une de ces lignes :", "Type one of these lines:");
    if let Some(game) = resume {
        offer("resume", &clip(game, 54), out);
    }
    for entry in &GAMES {
        offer(&format!("play {}", entry.info.name()), entry.info.tagline.get(lang), out);
    }
    for (line, meaning) in FEATURED {
        offer(line, meaning.get(lang), out);
    }
    offer(lang.pick("lang en", "lang fr"), lang.pick("in English", "en français"), out);
    offer("help", lang.pick("toutes les commandes", "all the commands"), out);
    offer("quit", lang.pick("quitter", "leave"), out);
}

fn offer(line: &str, meaning: &str, out: &mut Text) {
    out.spaces(2)
        .paint(Role::Strong, line)
        .spaces(24usize.saturating_sub(line.len()))
        .put(meaning)
        .end_line();
}

pub(super) fn help(topic: Option<Topic>, out: &mut Text) {
    match topic {
        None => overview(out),
        Some(Topic::Game(entry)) => entry.info.show_help(out),
        Some(Topic::Verb(verb)) => explain(verb, out),
    }
}

fn explain(verb: &Verb, out: &mut Text) {
    let lang = out.lang();
    let aliases = joined(&verb.names[1..], ", ");
    out.paint(Role::Strong, &verb.usage(lang)).put(&format!("   ({aliases})")).end_line();
    out.say(Role::Plain, verb.description.get(lang));
    if verb.name() == "play" {
        for line in list_options(options::COMMON, lang).lines() {
            out.line(Role::Plain, line);
        }
    }
}

fn overview(out: &mut Text) {
    let lang = out.lang();
    let column = Group::ALL.map(|group| width(group.title().get(lang))).into_iter().fold(0, usize::max);
    for group in Group::ALL {
        let mut usages: Vec<String> = group.verbs().iter().map(|verb| verb.usage(lang)).collect();
        match group {
            Group::Move => usages.insert(0, "A1".to_owned()),
            Group::Script => usages.push(lang.pick("!COMMANDE", "!COMMAND").to_owned()),
            _ => {}
        }
        let title = group.title().get(lang);
        out.paint(Role::Strong, title).spaces(column + 1 - width(title));
        let mut line = Vec::new();
        for usage in usages {
            if column + 1 + width(&joined(line.iter().chain([&usage]), ", ")) >= WIDTH {
                out.put(&joined(line.drain(..), ", ")).put(",").end_line();
                out.spaces(column + 1);
            }
            line.push(usage);
        }
        out.put(&joined(line, ", ")).end_line();
    }
    let names = joined(games::names(), ", ");
    let last = GAMES[GAMES.len() - 1].info.name();
    say!(
        out,
        "\nLes jeux : {names}.\n\
         « help play » ou « help {last} » en disent plus. Chaque commande a un nom français (jouer, proposer, carte, \
         atout, aide…). Un point-virgule sépare deux commandes, et la touche Tab complète.",
        "\nThe games: {names}.\n\
         “help play” or “help {last}” say more. A semicolon separates two commands, and the Tab key completes."
    );
}
