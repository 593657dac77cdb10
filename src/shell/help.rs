//! The menu and `help`.

use crate::games;
use crate::games::GAMES;
use crate::syntax::{Group, Refusal, Token, Verb, nearest, refuse};
use crate::text::{Role, Text, clip, joined, say, width};

/// `resume` is what that command would take up, if anything.
pub(super) fn menu(resume: Option<&str>, out: &mut Text) {
    let lang = out.lang();
    say!(out, Strong: "recre — les jeux de la récré", "recre — the games of the French schoolyard");
    say!(out, "Tapez une de ces lignes :", "Type one of these lines:");
    resume.into_iter().for_each(|game| offer("resume", &clip(game, 54), out));
    for entry in &GAMES {
        offer(&format!("play {}", entry.info.name()), (entry.info.tagline)(lang), out);
    }
    offer("play sutom daily", lang.pick("le mot du jour", "the word of the day"), out);
    offer("play gomoku vs=medium", lang.pick("contre l'ordinateur", "against the computer"), out);
    offer("demo belote", lang.pick("regarder les ordinateurs jouer", "watch the computers play"), out);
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

pub(super) fn help(topic: Option<&Token>, out: &mut Text) -> Result<(), Refusal> {
    let Some(topic) = topic else {
        overview(out);
        return Ok(());
    };
    if let Some(entry) = games::named(&topic.folded) {
        (entry.info.help)(out);
    } else if let Some(verb) = Verb::named(&topic.folded) {
        let (lang, aliases) = (out.lang(), joined(&verb.names()[1..], ", "));
        out.paint(Role::Strong, &verb.usage(lang)).put(&format!("   ({aliases})")).end_line();
        out.say(Role::Plain, verb.description(lang));
    } else {
        let typed = topic.shown();
        let refusal = refuse!("pas d'aide pour « {typed} ».", "no help for “{typed}”.").on(topic);
        let near = nearest(&topic.folded, games::names().into_iter().chain(Verb::all_names()));
        return Err(match near {
            Some(name) => refusal.suggest(name),
            None => refusal.offer("help"),
        });
    }
    Ok(())
}

fn overview(out: &mut Text) {
    let lang = out.lang();
    for group in Group::ALL {
        let usages = Verb::ALL.iter().filter(|verb| verb.group() == group).map(|verb| verb.usage(lang));
        let mut usages: Vec<String> = usages.collect();
        match group {
            Group::Move => usages.insert(0, "A1".to_owned()),
            Group::Script => usages.push(lang.pick("!COMMANDE", "!COMMAND").to_owned()),
            _ => {}
        }
        out.paint(Role::Strong, group.title(lang)).spaces(11 - width(group.title(lang)));
        out.put(&joined(usages, ", ")).end_line();
    }
    let names = joined(games::names(), ", ");
    say!(
        out,
        "\nLes jeux : {names}.\n\
         « help play » ou « help belote » en disent plus. Chaque commande a un nom français (jouer, proposer, carte, \
         atout, aide…). Un point-virgule sépare deux commandes, et la touche Tab complète.",
        "\nThe games: {names}.\n\
         “help play” or “help belote” say more. A semicolon separates two commands, and the Tab key completes."
    );
}
