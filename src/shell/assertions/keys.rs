//! The keys of `expect` and of `$KEY`: the value of each, and its type.

use serde_json::Value;

use crate::game::{FieldType, ItemType, Match, Shape};
use crate::games::GAMES;
use crate::language::claims::OWN_KEYS;
use crate::record::Level;
use crate::shell::sitting::Sitting;
use crate::syntax::{CODES, Refusal, Result, Token, fold, refuse};
use crate::text::{clip, joined};

/// The current value of a key, with its type.
pub(super) struct Field<'a> {
    pub value: Value,
    pub kind: FieldType<'a>,
    /// The key is `text`, and the reply was so long that only its end was kept.
    pub is_cut: bool,
}

pub(super) fn look_up<'a>(sitting: &'a Sitting, key: &Token) -> Result<Field<'a>> {
    let names = key.split('.');
    let last = &sitting.last;
    let root = &*names[0].folded;
    let mut parts = &names[1..];
    let value = match root {
        "result" => last.result.clone().unwrap_or_default(),
        "text" => {
            Some(joined(last.text.as_str().split_whitespace(), " ")).filter(|text| !text.is_empty()).into()
        }
        "refused" => last.refused.into(),
        "cell" => {
            let place = parts.split_off_first().ok_or_else(|| {
                refuse!(
                    bad_assertion,
                    "il manque la case, comme dans cell.B2.",
                    "the cell is missing, as in cell.B2."
                )
            });
            let no_cells = || refuse!(bad_assertion, "ce jeu n'a pas de cases.", "this game has no cells.");
            let board = sitting.game()?.round().board().ok_or_else(no_cells);
            let seat = place.and_then(|place| board?.seat_at(place));
            serde_json::json!(seat.map_err(|refusal| refusal.with_code("bad_assertion").on(key))?)
        }
        name => {
            sitting.game()?;
            let mut state = sitting.state().unwrap_or_default();
            let found = state.get_mut(name).map(Value::take);
            found.ok_or_else(|| unknown_key(&names[0], state.keys().map(String::as_str).chain(OWN_KEYS)))?
        }
    };
    let mut path = root.to_owned();
    let mut field = Field::new(value, &path, sitting);
    for name in parts {
        field = field.part(name, &mut path, sitting)?;
    }
    Ok(Field { is_cut: root == "text" && last.text.is_cut(), ..field })
}

impl<'a> Field<'a> {
    fn new(value: Value, path: &str, sitting: &'a Sitting) -> Self {
        let kind = declared_type(path, &value, sitting).unwrap_or_else(|| inferred_type(&value));
        Self { value, kind, is_cut: false }
    }

    fn of_one(value: impl Into<Value>, item: ItemType<'a>) -> Self {
        Self { value: value.into(), kind: Shape::One.of(item), is_cut: false }
    }

    /// Follows one dotted name of a key. `path` is the key so far, without its list indices.
    fn part(self, name: &Token, path: &mut String, sitting: &'a Sitting) -> Result<Self> {
        let typed = name.shown();
        let mut enter = |value: Value| {
            path.extend([".", &name.folded]);
            Self::new(value, path, sitting)
        };
        let items = match self.value {
            Value::Array(items) => items,
            whole @ Value::Object(_) => return field_of(whole, name).map(enter),
            other => {
                let whole = clip(&spell(&other), 40);
                let refusal = refuse!(
                    bad_assertion,
                    "il n'y a pas de « {typed} » dans {whole}.",
                    "there is no “{typed}” in {whole}."
                );
                return Err(refusal.on(name));
            }
        };
        let FieldType { shape, item } = self.kind;
        match (&*name.folded, name.folded.parse::<usize>()) {
            ("count", _) => Ok(Self::of_one(items.len(), ItemType::COUNT)),
            ("sum", _) => sum(&items, &item).ok_or_else(|| {
                refuse!(
                    bad_assertion,
                    "« sum » demande une liste de nombres.",
                    "“sum” takes a list of numbers."
                )
                .on(name)
            }),
            (_, Ok(number @ 1..)) if shape != Shape::Tuple || number <= items.len() => {
                let value = items.into_iter().nth(number - 1).unwrap_or_default();
                let shape = match shape {
                    _ if value.is_array() => Shape::List,
                    Shape::Tuple => Shape::One,
                    _ => Shape::Optional,
                };
                Ok(Self { value, kind: shape.of(item), is_cut: false })
            }
            (_, Ok(1..)) => {
                let count = items.len();
                Err(refuse!(
                    bad_assertion,
                    "cette liste a toujours {count} éléments.",
                    "this list always has {count} items."
                )
                .on(name))
            }
            (_, Err(_)) if items.first().is_some_and(Value::is_object) => {
                let each = items.into_iter().map(|object| field_of(object, name));
                let mut field = enter(each.collect::<Result<_, _>>()?);
                field.kind.shape = Shape::List;
                Ok(field)
            }
            _ => Err(refuse!(
                bad_assertion,
                "une liste a « count », « sum » et des numéros à partir de 1, pas « {typed} ».",
                "a list has “count”, “sum” and numbers from 1, not “{typed}”."
            )
            .on(name)),
        }
    }
}

fn field_of(mut object: Value, name: &Token) -> Result<Value> {
    let mut fields = object.as_object_mut().map(std::mem::take).unwrap_or_default();
    let found = fields.iter_mut().find(|(key, _)| fold(key) == name.folded).map(|(_, value)| value.take());
    found.ok_or_else(|| unknown_key(name, fields.keys().map(String::as_str)))
}

fn sum<'a>(items: &[Value], item: &ItemType) -> Option<Field<'a>> {
    match item {
        ItemType::Integer(range) => {
            let total = items.iter().filter_map(Value::as_i64).fold(0, i64::saturating_add);
            let least = if *range.start() < 0 { i64::MIN } else { 0 };
            Some(Field::of_one(total, ItemType::Integer(least..=i64::MAX)))
        }
        ItemType::Number => {
            let total = crate::game::rounded(items.iter().filter_map(Value::as_f64).sum());
            Some(Field::of_one(total, ItemType::Number))
        }
        _ => None,
    }
}

fn unknown_key<'a>(key: &Token, known: impl Iterator<Item = &'a str>) -> Refusal {
    let name = key.shown();
    refuse!(bad_assertion, "clé inconnue « {name} ».", "unknown key “{name}”.")
        .among(key, &Vec::from_iter(known))
}

/// The type of a field whose value does not reveal it: a choice of words, a move, or a field that may be null or empty.
fn declared_type<'a>(path: &str, value: &Value, sitting: &'a Sitting) -> Option<FieldType<'a>> {
    let path = path.strip_prefix("result.state.").unwrap_or(path);
    let game = sitting.game().ok();
    let of_game = |path| game?.round().position().field_type(path, sitting.locale);
    if let Some(own) = of_game(path) {
        return Some(own);
    }
    let a_move = || of_game("move").map_or(ItemType::Move, |own| own.item);
    let seats = game.map(Match::info).map_or(0, |info| info.seats.len());
    let holds_objects = value.get(0).is_some_and(Value::is_object);
    Some(match (path, path.rsplit('.').next()?) {
        _ if holds_objects => return None,
        ("text", _) => Shape::Optional.of(ItemType::Text),
        ("refused", _) => Shape::Optional.of(ItemType::one_of(CODES)),
        ("puzzle" | "result.puzzle", _) => Shape::One.of(ItemType::one_of(&["open", "solved", "failed"])),
        ("result.goal", _) => Shape::One.of(ItemType::one_of(&["win", "hold", "best", "word"])),
        ("result.grade", _) => Shape::Optional.of(ItemType::one_of(&["inaccuracy", "mistake", "blunder"])),
        ("result.ratings.course", _) => Shape::List.of(ItemType::Number),
        ("turn", _) => Shape::Optional.of(ItemType::seat(seats)),
        ("winner" | "match_winner", _) => Shape::Optional.of(ItemType::seat(seats.min(2))),
        ("scores", _) => Shape::Tuple.of(ItemType::COUNT),
        ("legal", _) => Shape::Set.of(a_move()),
        ("result.mistakes.kind", _) => Shape::One.of(ItemType::one_of(&["missed_win", "allowed_win"])),
        ("result.saves" | "result.unfinished" | "result.people", _) => Shape::List.of(ItemType::Text),
        ("result.games.status", _) => Shape::One.of(ItemType::one_of(&["unfinished", "finished", "study"])),
        ("result.games.result", _) => Shape::Optional.of(ItemType::one_of(&["win", "loss", "draw"])),
        ("result.games.title", _) => Shape::Optional.of(ItemType::Text),
        ("result.games.winner", _) => Shape::Optional.of(ItemType::seat(2)),
        ("result.games.day", _) => Shape::Optional.of(ItemType::Integer(i64::MIN..=i64::MAX)),
        ("result.curve", _) => Shape::List.of(ItemType::Number),
        ("result.seat" | "result.seats.seat", _) => Shape::Optional.of(ItemType::COUNT),
        (_, "seat") => Shape::One.of(ItemType::seat(seats)),
        (_, "game") => Shape::One.of(ItemType::Choice(GAMES.iter().map(|entry| entry.info.names).collect())),
        (_, "moves" | "line" | "tried" | "undone" | "threats" | "open_threes" | "punishment") => {
            Shape::List.of(a_move())
        }
        (_, "move" | "best") => Shape::One.of(a_move()),
        (_, "better" | "fair_better") => Shape::Optional.of(a_move()),
        (_, "name" | "challenge" | "challenge_link") => Shape::Optional.of(ItemType::Text),
        (_, "outcome") => Shape::One.of(ItemType::one_of(&["win", "loss", "draw", "unknown"])),
        (_, "measure") => Shape::One.of(ItemType::one_of(&["chance", "points", "tries"])),
        (_, "grade") => Shape::One.of(ItemType::one_of(&["inaccuracy", "mistake", "blunder"])),
        (_, "status") => Shape::One.of(ItemType::one_of(&["free", "computer", "connected", "away"])),
        (_, "against" | "level") => {
            let others = ["solo", "people", "program"].chunks(1);
            Shape::One.of(ItemType::Choice(others.chain(Level::all().map(Level::names)).collect()))
        }
        _ => return None,
    })
}

fn inferred_type<'a>(value: &Value) -> FieldType<'a> {
    const FLAGS: [&[&str]; 2] = [&["true", "vrai", "yes", "oui"], &["false", "faux", "no", "non"]];
    match value {
        Value::Bool(_) => Shape::One.of(ItemType::Choice(FLAGS.into())),
        Value::Number(number) if number.is_f64() => Shape::One.of(ItemType::Number),
        Value::Number(_) => Shape::One.of(ItemType::Integer(i64::MIN..=i64::MAX)),
        Value::String(_) => Shape::One.of(ItemType::Text),
        Value::Array(items) => Shape::List.of(inferred_type(items.first().unwrap_or(&Value::Null)).item),
        Value::Null | Value::Object(_) => Shape::Optional.of(ItemType::Object),
    }
}

/// A value as `expect` writes it.
pub(super) fn spell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.is_empty() => joined(items.iter().map(spell), ","),
        Value::Null | Value::Array(_) => "none".to_owned(),
        other => other.to_string(),
    }
}
