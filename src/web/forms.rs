//! The page's new-game dialogs, made from the descriptions of the games' options.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::Info;
use crate::game::options::VERSUS;
use crate::games::GAMES;
use crate::record::Name;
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
        usual: u32,
    },
    Text {
        max_length: Option<u32>,
        required: bool,
    },
    /// One name of `players=`. `stand_in` takes its place if it is empty and a later one is not.
    Player {
        max_length: usize,
        stand_in: String,
    },
}

#[derive(Serialize)]
struct Radio {
    value: String,
    label: String,
    /// What choosing it adds to the line.
    words: String,
    /// Computers cannot play it alone.
    needs_person: bool,
}

/// That field must have one of those values.
#[derive(Serialize)]
struct Condition {
    field: &'static str,
    values: Vec<&'static str>,
}

fn radio(value: &str, label: &str, words: &str) -> Radio {
    Radio { value: value.to_owned(), label: label.to_owned(), words: words.to_owned(), needs_person: false }
}

/// Each game's fields, by its name.
pub(super) fn all(lang: Lang) -> BTreeMap<&'static str, Vec<Field>> {
    GAMES.iter().map(|entry| (entry.info.name(), form(entry.info, lang))).collect()
}

fn form(info: &Info, lang: Lang) -> Vec<Field> {
    let mut fields = players(info, lang);
    fields.extend(modes(info, lang));
    fields.extend(info.options.iter().filter_map(|spec| option(spec, info, lang)));
    fields
}

/// The opponents, and the names.
fn players(info: &Info, lang: Lang) -> Vec<Field> {
    let name = |name, label: &str, seat: usize, when| Field {
        name,
        label: label.to_owned(),
        control: Control::Player {
            max_length: Name::LIMIT,
            stand_in: tr!(lang, "Joueur {seat}", "Player {seat}"),
        },
        when,
        needed_by: Vec::new(),
    };
    let you = name("you", lang.pick("Votre nom", "Your name"), 1, None);
    let Some(mut versus) = option(&VERSUS, info, lang).filter(|_| info.seats.len() > 1) else {
        return vec![you];
    };
    if info.seats.len() > 2 {
        versus.label = lang.pick("Les autres joueurs", "The other players").to_owned();
        return vec![versus, you];
    }
    if let Control::Radios { choices, .. } = &mut versus.control {
        choices.push(radio("", lang.pick("Une personne", "A person"), ""));
    }
    let against_person = Condition { field: VERSUS.name(), values: vec![""] };
    vec![versus, you, name("other", lang.pick("Son nom", "Their name"), 2, Some(against_person))]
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
        When::Is(field, value) => Some(Condition { field, values: vec![value] }),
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
    Some(match spec.kind {
        Kind::Switch => Control::Radios {
            choices: vec![radio("", lang.pick("Oui", "Yes"), ""), setting("no", lang.pick("Non", "No"))],
            usual: String::new(),
        },
        Kind::Choice { choices, usual } => Control::Radios {
            choices: choices
                .iter()
                .filter_map(|it| Some(setting(it.names[0], it.label?.get(lang))))
                .collect(),
            usual: choices[usual].names[0].to_owned(),
        },
        Kind::Number { min, max, usual } if values.is_empty() => Control::Number { min, max, usual },
        Kind::Number { .. } | Kind::Seat => {
            let any = radio("", lang.pick("Au hasard", "Any"), "");
            let choices = std::iter::once(any).chain(values.iter().map(|value| setting(value, value)));
            Control::Radios { choices: choices.collect(), usual: String::new() }
        }
        Kind::Text { max_length, .. } => Control::Text { max_length, required: spec.mode.is_some() },
        Kind::Flag | Kind::File { .. } => return None,
    })
}
