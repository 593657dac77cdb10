//! `help`.

use super::study::ply_to_undo;
use crate::activity::Activity;
use crate::game::options;
use crate::games::{self, GAMES, MENU};
use crate::language::Group;
use crate::language::arguments::Topic;
use crate::shell::Sitting;
use crate::syntax::{Verb, fold};
use crate::text::{Label, Role, Text, joined, label, say, width};

pub(super) fn help(topic: Option<Topic>, sitting: &Sitting, out: &mut Text) {
    out.in_both_layouts(|out| match topic {
        None => {
            show_offers(&offers(sitting), out);
            overview(out);
        }
        Some(Topic::Game(entry)) => entry.info.show_help(out),
        Some(Topic::Verb(verb)) => explain(verb, out),
    });
}

/// Adds a row with something to type, then from a column on what it does.
pub(super) fn offer(line: &str, meaning: &str, column: usize, out: &mut Text) {
    out.spaces(2)
        .paint(Role::Strong, line)
        .spaces(column.saturating_sub(width(line)).max(2))
        .line(Role::Plain, meaning);
}

/// Gives the lines that are of use in what the person is doing. The lines of one row are parted by commas.
fn offers(sitting: &Sitting) -> Vec<(String, Label)> {
    let row = |lines: &str, french, english| (lines.to_owned(), label(french, english));
    let activities = &sitting.activities;
    let Some(activity) = activities.current() else {
        return vec![
            row(MENU[0].0, "jouer contre l'ordinateur", "play against the computer"),
            row("puzzle", "résoudre un exercice", "solve a puzzle"),
            row("menu", "choisir un jeu", "choose a game"),
            row("games, resume", "vos parties ; reprendre la dernière", "your games; take up the last one"),
        ];
    };
    let (is_over, is_reviewing) =
        (activity.game().is_over() || activity.game().is_closed_puzzle(), activities.review().is_some());
    let is_playing = !is_reviewing && !is_over && activities.study().is_none();
    let is_ended = !is_reviewing && is_over && activities.study().is_none();
    let example = sitting.context().example();
    let may_consult =
        example.is_some() && activity.visit().is_none_or(|visit| visit.table.consult(visit.member).is_ok());
    let rows = [
        (example.is_some(), row(&example.unwrap_or_default(), "un coup, par exemple", "a move, for example")),
        (may_consult, row("hint", "un conseil", "a hint")),
        (
            !is_ended && ply_to_undo(sitting).is_ok(),
            row("undo", "reprendre votre coup", "take your move back"),
        ),
        (
            is_playing,
            row(
                "show, score, rules",
                "la position, les scores, les règles",
                "the position, the scores, the rules",
            ),
        ),
        (is_ended, row("again", "continuer le match", "go on with the match")),
        (
            is_ended,
            row("analyse, review", "comprendre la partie, la revoir", "understand the round, go over it"),
        ),
        (is_ended, row("share", "l'envoyer à quelqu'un", "send it to someone")),
        (
            activities.cursor().is_ok(),
            row("next, prev, goto N", "aller d'un coup à l'autre", "go from move to move"),
        ),
        (is_reviewing, row("try", "jouer autrement à partir d'ici", "play otherwise from here")),
        (is_reviewing || activities.is_aside(), row("back", "revenir au jeu", "return to the game")),
        (
            matches!(activity, Activity::AtTable(_)),
            row("table, leave", "qui est là ; partir", "who is here; leave"),
        ),
    ];
    rows.into_iter().filter_map(|(applies, row)| applies.then_some(row)).collect()
}

fn show_offers(offers: &[(String, Label)], out: &mut Text) {
    let typed = Vec::from_iter(
        offers.iter().map(|(lines, _)| joined(lines.split(", ").map(|it| out.command(it)), ", ")),
    );
    let has_room = out.viewport().is_none_or(|viewport| viewport.columns >= 50);
    let column = typed.iter().map(|lines| width(lines) + 2).max().filter(|_| has_room).unwrap_or(0);
    say!(out, Strong: "Maintenant", "Now");
    for (lines, (_, meaning)) in typed.iter().zip(offers) {
        offer(lines, meaning.get(out.lang()), column, out);
    }
    out.end_line();
}

fn explain(verb: &Verb, out: &mut Text) {
    let (lang, name) = (out.lang(), out.command(verb.name()));
    let aliases = joined(verb.names.iter().filter(|&&alias| alias != fold(&name)), ", ");
    out.paint(Role::Strong, &out.command(&verb.usage(lang))).put(&format!("   ({aliases})")).end_line();
    out.say(Role::Plain, verb.description.get(lang));
    if verb.name() == "play" {
        let examples = Vec::from_iter(options::COMMON.iter().map(|spec| out.command(&spec.example(lang))));
        let column = examples.iter().map(|example| width(example) + 2).max().unwrap_or(0);
        for (example, spec) in examples.iter().zip(options::COMMON) {
            offer(example, spec.help.get(lang), column, out);
        }
    }
}

/// Lists only the commands' names, so that the start of the help stays in sight.
fn overview(out: &mut Text) {
    let lang = out.lang();
    let column = Group::ALL.map(|group| width(group.title().get(lang))).into_iter().fold(0, usize::max);
    for group in Group::ALL {
        let title = group.title().get(lang);
        let names = joined(group.verbs().iter().map(|verb| out.command(verb.name())), ", ");
        out.paint(Role::Strong, title).spaces(column + 2 - width(title)).line(Role::Plain, &names);
    }
    let names = joined(games::names(), ", ");
    let last = GAMES[GAMES.len() - 1].info.name();
    say!(
        out,
        "\nLes jeux : {names}. « help play » ou « help {last} » en disent plus. Un point-virgule sépare deux \
         commandes, et la touche Tab complète.",
        "\nThe games: {names}. “help play” or “help {last}” say more. A semicolon separates two commands, and the \
         Tab key completes."
    );
}
