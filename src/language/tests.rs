//! Tests of parse trees, and of the prompt's preview of a line being typed.

use std::fmt::Write;

use super::complete::Names;
use super::{Context, FollowUp, Question, parse};
use crate::activity::{Activities, Activity};
use crate::storage::saves::parse_match;
use crate::syntax::statements;
use crate::text::Lang;

fn saved(text: &str) -> Activities {
    let mut activities = Activities::default();
    activities.push(Activity::of(parse_match(text).ok().expect("the sample loads")));
    activities
}

fn context(activities: &Activities) -> Context<'_> {
    Context { activities, question: None, follow_up: None, locale: Lang::En.into() }
}

/// Each statement of a line, then its command or its refusal's code.
fn trees(line: &str, context: &Context) -> String {
    let mut trees = String::new();
    for typed in line.split("; ") {
        let statement = statements(typed).next().unwrap().unwrap();
        match parse(&statement, context) {
            Ok(command) => writeln!(trees, "{typed:44}{command:?}"),
            Err(refusal) => writeln!(trees, "{typed:44}refused: {}", refusal.code()),
        }
        .unwrap();
    }
    trees
}

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "../../tests/snapshots", prepend_module_to_snapshot => false, omit_expression => true
    }, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn commands_parse_into_these_trees() {
    let line = "play morpion; JOUER Gomoku taille=10x10 grow=non; play belote players=\"Jean Paul\",@hard; \
        demo sutom vs=@hard series=3; jouer au morpion contre l'ordinateur; play gomoku vs = hard; belote classique; \
        cinq en ligne facile; mot du jour; play morpion players=Alice, Bob; again same; show h 8; rules; règles du jeu; \
        help carte; aide motus; seed 7; nom Jean Paul; english; cards VDR; source \"a b.recre\"; record t force; \
        expect over=true scores=25,0; save force; save a force; load a; resume 2; resume belote; review 3; goto 0; \
        open R1 abc; png a.svg; hint; q; play; play morpoin; play morpion first=3; play sutom daily series=2; \
        play morpion vs=easy hard; goto; goto x; hint now; expect turn; /morpion; A1; oui";
    assert_snapshot("parse-commands", &trees(line, &context(&Activities::default())));
}

#[test]
fn the_game_and_the_question_decide_what_bare_words_are() {
    let sutom = saved(include_str!("../../tests/formats/sutom-1.save"));
    let belote = saved(include_str!("../../tests/formats/belote-1.save"));
    let correction = FollowUp::Correction("hint".to_owned());
    let asking = |question| Context { question: Some(question), ..context(&sutom) };
    let cases = [
        (
            "belote",
            context(&belote),
            "7♠; carte valet de pique; jouer 7♠; cœur; je passe; guess poubelle; B2",
        ),
        (
            "sutom",
            context(&sutom),
            "personne; proposer x; pomme; fin; morpion; jouer personne; jouer morpoin",
        ),
        ("the name", asking(Question::Name), "Aide; aide; morpion; cards vdr; /cards vdr; personne; oui"),
        ("the rules", asking(Question::Rules), "oui; N; personne"),
        (
            "did you mean",
            Context { follow_up: Some(&correction), ..asking(Question::Again) },
            "oui; non; menu",
        ),
    ];
    let sections = cases.map(|(title, context, line)| format!("# {title}\n{}", trees(line, &context)));
    assert_snapshot("parse-in-context", &sections.join("\n"));
}

struct NoNames;

impl Names for NoNames {
    fn saves(&self) -> Vec<String> {
        Vec::new()
    }

    fn paths(&self, _: &str) -> Vec<String> {
        Vec::new()
    }
}

#[test]
fn a_fault_is_marked_once_it_cannot_become_right() {
    use super::preview::colours;
    use crate::text::Role;

    let sutom = saved(include_str!("../../tests/formats/sutom-1.save"));
    let gomoku = saved(include_str!("../../tests/formats/gomoku-1.save"));
    let cases = [
        (None, "pla", ""),
        (None, "plya", "plya"),
        (None, "pla morpion", "pla"),
        (None, "play mor", ""),
        (None, "play morpion fac", ""),
        (None, "play morpion vs=fac", ""),
        (None, "play morpion vs=x first=1", "vs=x"),
        (None, "play morpion players=\"Jean P", ""),
        (None, "play morpion; A1; lang de", "de"),
        (None, "!plya", ""),
        (Some(&gomoku), "H", ""),
        (Some(&gomoku), "H8", "H8"),
        (Some(&gomoku), "H99", "H99"),
        (Some(&gomoku), "B2", ""),
        (Some(&sutom), "zorg", ""),
        (Some(&sutom), "zorglub", ""),
        (Some(&sutom), "guess zxrglub", "zxrglub"),
    ];
    let no_game = Activities::default();
    for (game, line, fault) in cases {
        let parts = colours(line, &context(game.unwrap_or(&no_game)), &NoNames);
        let marked = parts.into_iter().filter(|(_, role)| *role == Role::Error);
        assert_eq!(marked.map(|(range, _)| &line[range]).collect::<String>(), fault, "{line}");
    }
}

#[test]
fn the_hint_names_what_comes_next() {
    let cases = [
        ("play", " GAME [options]"),
        ("play ", "GAME [options]"),
        ("gomoku size=10x10 ", "[grow=] [manches=] [sets=] [board=]"),
        ("play gomoku size=", "14x14|10x10|12x12|20x10"),
        ("play gomoku sets=", "5"),
        ("hint; record a ", "[force]"),
        ("record a force ", ""),
        ("play # ", ""),
    ];
    for (line, hint) in cases {
        assert_eq!(
            super::preview::hint(line, &context(&Activities::default())).unwrap_or_default(),
            hint,
            "{line}"
        );
    }
}
