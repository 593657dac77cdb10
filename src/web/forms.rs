//! The page's new-game dialogs, made from the descriptions of the games' options.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::Info;
use crate::game::options::VERSUS;
use crate::games::GAMES;
use crate::record::{Level, Name};
use crate::syntax::options::{Kind, OptionSpec, When};
use crate::text::{Label, Lang, tr};

#[derive(Serialize)]
pub(super) struct Field {
    name: &'static str,
    label: String,
    #[serde(flatten)]
    control: Control,
    /// Without a condition, the field is always shown.
    when: Option<Condition>,
    /// The kinds of game, among the values of the field `mode`, that cannot start without it.
    needed_by: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "control", rename_all = "lowercase")]
enum Control {
    Radios {
        choices: Vec<Radio>,
        usual: String,
    },
    Number {
        min: u32,
        max: u32,
        /// The words that the empty field shows.
        usual: String,
    },
    Text {
        max_length: Option<u32>,
        required: bool,
    },
    /// The name of a seat, from 1. `stand_in` takes its place in `players=` if it is empty.
    Player {
        seat: usize,
        max_length: usize,
        stand_in: String,
    },
}

#[derive(Serialize)]
struct Radio {
    value: String,
    label: String,
    /// The words that this choice adds to the line.
    words: String,
    /// Computers cannot play it alone.
    needs_person: bool,
}

/// A condition holds when the field has one of the values.
#[derive(Serialize)]
struct Condition {
    field: &'static str,
    values: Vec<&'static str>,
}

fn radio(value: &str, label: &str, words: &str) -> Radio {
    Radio { value: value.to_owned(), label: label.to_owned(), words: words.to_owned(), needs_person: false }
}

/// Each game's fields, by its name.
pub(super) fn all(lang: Lang, has_tables: bool) -> BTreeMap<&'static str, Vec<Field>> {
    GAMES.iter().map(|entry| (entry.info.name(), form(entry.info, lang, has_tables))).collect()
}

fn form(info: &Info, lang: Lang, has_tables: bool) -> Vec<Field> {
    let mut fields = players(info, lang, has_tables);
    fields.extend(modes(info, lang));
    fields.extend(info.options.iter().filter_map(|spec| option(spec, info, lang)));
    fields
}

fn radios(name: &'static str, label: &str, choices: Vec<Radio>, when: Option<Condition>) -> Field {
    let usual = choices[0].value.clone();
    Field {
        name,
        label: label.to_owned(),
        control: Control::Radios { choices, usual },
        when,
        needed_by: Vec::new(),
    }
}

/// For each seat after the first, the field that says who has it, and that of their name.
const SEATS: [(&str, &str); 3] = [("seat2", "other"), ("seat3", "other3"), ("seat4", "other4")];

/// Who has each seat: a computer, someone `here`, or someone `invited`. With two seats, `vs` says so.
fn players(info: &Info, lang: Lang, has_tables: bool) -> Vec<Field> {
    let name = |name, label: &str, seat: usize, when| Field {
        name,
        label: label.to_owned(),
        control: Control::Player {
            seat,
            max_length: Name::LIMIT,
            stand_in: tr!(lang, "Joueur {seat}", "Player {seat}"),
        },
        when,
        needed_by: Vec::new(),
    };
    let their_name = |field, (seat, key): (usize, &'static str)| {
        name(key, lang.pick("Son nom", "Their name"), seat, Some(Condition { field, values: vec!["here"] }))
    };
    let people = || {
        let invited = has_tables.then(|| radio("invited", lang.pick("Un invité", "A guest"), ""));
        [radio("here", lang.pick("Une personne ici", "A person here"), "")].into_iter().chain(invited)
    };
    let you = name("you", lang.pick("Votre nom", "Your name"), 1, None);
    let mut fields = match option(&VERSUS, info, lang).filter(|_| info.seats.len() > 1) {
        None if has_tables => {
            let alone = radio("", lang.pick("Vous", "You"), "");
            let race = radio("invited", lang.pick("Une course, avec des invités", "A race, with guests"), "");
            let when = Some(Condition { field: "mode", values: vec!["", "series"] });
            vec![you, radios("race", lang.pick("Qui joue", "Who plays"), vec![alone, race], when)]
        }
        None => vec![you],
        Some(mut versus) if info.seats.len() == 2 => {
            let rungs = rungs(info, lang);
            if let Control::Radios { choices, .. } = &mut versus.control {
                choices.extend(rungs.as_ref().map(|_| radio(RUNG, lang.pick("Un échelon", "A rung"), "")));
                choices.extend(people());
            }
            let names = [you, their_name(VERSUS.name(), (2, SEATS[0].1))];
            [versus].into_iter().chain(rungs).chain(names).collect()
        }
        Some(mut versus) => {
            versus.label = lang.pick("Les ordinateurs", "The computers").to_owned();
            let mut fields = vec![versus, you];
            let labels = lang.pick(
                ["À votre droite", "Votre partenaire", "À votre gauche"],
                ["On your right", "Your partner", "On your left"],
            );
            for (seat, ((field, key), label)) in (2..).zip(SEATS.into_iter().zip(labels)) {
                let computer = radio("", lang.pick("Ordinateur", "Computer"), "");
                fields.push(radios(field, label, [computer].into_iter().chain(people()).collect(), None));
                fields.push(their_name(field, (seat, key)));
            }
            fields
        }
    };
    if has_tables {
        let choices =
            vec![radio("", lang.pick("Non", "No"), ""), radio("coach", lang.pick("Oui", "Yes"), "")];
        fields.push(radios(
            "coach",
            lang.pick("Conseils pendant la partie", "Hints during play"),
            choices,
            None,
        ));
    }
    fields
}

const RUNG: &str = "rung";

/// The choice of a rung, in a game that has a ladder.
fn rungs(info: &Info, lang: Lang) -> Option<Field> {
    let rungs = info.strengths.iter().filter(|(level, _)| matches!(level, Level::Rung(_)));
    let choice = |name: &str| radio(name, name, &format!("{}={name}", VERSUS.name()));
    let choices = Vec::from_iter(rungs.map(|(level, _)| choice(level.names()[0])));
    let when = Some(Condition { field: VERSUS.name(), values: vec![RUNG] });
    let label = lang.pick("Échelon, du plus faible au plus fort", "Rung, from the weakest to the strongest");
    (!choices.is_empty()).then(|| radios(RUNG, label, choices, when))
}

/// The choice between the plain game and the options that make another kind of game.
fn modes(info: &Info, lang: Lang) -> Option<Field> {
    let noun = info.round_noun.get(lang);
    let mut choices = vec![radio("", &tr!(lang, "Un {noun}", "One {noun}"), "")];
    for spec in info.options {
        // An option with a field of its own gets its value from there.
        let words = if spec.field.is_some() { String::new() } else { spec.example(lang) };
        let choice = |label: Label| Radio {
            needs_person: spec.needs_person,
            ..radio(spec.name(), label.get(lang), &words)
        };
        choices.extend(spec.mode.map(choice));
    }
    (choices.len() > 1).then(|| Field {
        name: "mode",
        label: lang.pick("Partie", "Game").to_owned(),
        control: Control::Radios { choices, usual: String::new() },
        when: None,
        needed_by: Vec::new(),
    })
}

fn option(spec: &OptionSpec, info: &Info, lang: Lang) -> Option<Field> {
    let field = spec.field?;
    let name = spec.name();
    let when = match field.when {
        _ if spec.mode.is_some() => Some(Condition { field: "mode", values: vec![name] }),
        When::Always => None,
        When::Among(field, values) => Some(Condition { field, values: values.into() }),
        When::Outside(excluded) => {
            let modes = info.options.iter().filter(|spec| spec.mode.is_some()).map(|spec| spec.name());
            let values = modes.filter(|mode| !excluded.contains(mode)).chain([""]).collect();
            Some(Condition { field: "mode", values })
        }
    };
    let needed_by =
        info.options.iter().filter(|mode| mode.needs.contains(&name)).map(|mode| mode.name()).collect();
    Some(Field {
        name,
        label: field.label.get(lang).to_owned(),
        control: control(spec, info, lang)?,
        when,
        needed_by,
    })
}

fn control(spec: &OptionSpec, info: &Info, lang: Lang) -> Option<Control> {
    let setting = |value: &str, label: &str| radio(value, label, &format!("{}={value}", spec.name()));
    let values = spec.values(info.seats.len());
    let by_the_rules = lang.pick("Selon les règles", "As the rules say");
    Some(match spec.kind {
        Kind::Switch { usual } => {
            let (yes, no) = (lang.pick("Oui", "Yes"), lang.pick("Non", "No"));
            let choices = match usual {
                _ if spec.follows_the_rules => {
                    vec![radio("", by_the_rules, ""), setting("yes", yes), setting("no", no)]
                }
                true => vec![radio("", yes, ""), setting("no", no)],
                false => vec![radio("", no, ""), setting("yes", yes)],
            };
            Control::Radios { choices, usual: String::new() }
        }
        Kind::Choice { choices, usual } => Control::Radios {
            choices: choices
                .iter()
                .filter_map(|it| Some(setting(it.names[0], it.label?.get(lang))))
                .collect(),
            usual: choices[usual].names[0].to_owned(),
        },
        Kind::Number { min, max, usual } if values.is_empty() => {
            let usual = if spec.follows_the_rules { by_the_rules.to_owned() } else { usual.to_string() };
            Control::Number { min, max, usual }
        }
        Kind::Number { .. } | Kind::Seat => {
            let any = radio("", lang.pick("Au hasard", "Any"), "");
            let choices = std::iter::once(any).chain(values.iter().map(|value| setting(value, value)));
            Control::Radios { choices: choices.collect(), usual: String::new() }
        }
        Kind::Text { max_length, .. } => Control::Text { max_length, required: spec.mode.is_some() },
        Kind::Flag => Control::Radios {
            choices: vec![
                radio("", lang.pick("Non", "No"), ""),
                radio("yes", lang.pick("Oui", "Yes"), spec.name()),
            ],
            usual: String::new(),
        },
        Kind::File { .. } => return None,
    })
}
