//! `save`, `load` and `saves`.

use serde_json::{Value, json};

use super::{resume, share};
use crate::language::arguments::{Force, SaveName};
use crate::record::{code, save};
use crate::shell::{Listed, Sitting, World};
use crate::storage::Origin;
use crate::storage::saves::{LoadError, Place, read_match, save_text};
use crate::syntax::{Refusal, Result, Token, quote, unwritable};
use crate::text::{Role, Text, clip, padded, printable, say, width};

/// `games` lists the older ones.
const MOST_UNFINISHED: usize = 200;

pub(super) fn save(
    name: Option<SaveName>,
    force: Force,
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<Value> {
    let game = sitting.game_to_copy()?;
    let (text, usual_name) = (save_text(game), game.info().name());
    let saved_as = sitting.activities.saved_as()?;
    let place = match (name, &saved_as) {
        (Some(SaveName(name)), _) => Place::read(&name.raw).map_err(|refusal| refusal.on(&name))?,
        (None, Some(label)) => Place::read(label)?,
        (None, None) => Place::Name(world.free_name(usual_name)),
    };
    let label = clip(place.label(), 200);
    if text.len() > save::LIMIT {
        return Err(unwritable(&label, &std::io::ErrorKind::FileTooLarge.into()));
    }
    if let Some(new_name) = world.save(&place, &text, force)? {
        say!(
            world.out,
            "L'ancien fichier était abîmé : il est mis de côté dans « {new_name} ».",
            "The old file was damaged: it is set aside as “{new_name}”."
        );
    }
    let label = quote(&label);
    say!(
        world.out,
        "Partie sauvegardée. Pour la reprendre : « load {label} ».",
        "Game saved. To take it up again: “load {label}”."
    );
    Ok(json!({ "name": saved_as.insert(place.label().to_owned()) }))
}

pub(super) fn load(tokens: &[Token], sitting: &mut Sitting, world: &mut World) -> Result<Option<Value>> {
    let pasted = Token::join(tokens, " ").raw.into_owned();
    // A save may have a name that looks like a code.
    let is_save = |typed| matches!(Place::read(typed), Ok(Place::Name(name)) if world.has_save(&name));
    if code::looks_like_code(&pasted) && (code::decode(&pasted).is_ok() || !is_save(&pasted)) {
        return share::open(&pasted, sitting, world);
    }
    let name = &tokens[0];
    if let Some(extra) = tokens.get(1) {
        return Err(Refusal::extra(extra));
    }
    let place = Place::read(&name.raw).map_err(|refusal| refusal.on(name))?;
    let (game, origin) = match &place {
        Place::Name(label) => (world.load(label).map_err(|refusal| refusal.on(name))?, Origin::Loaded),
        Place::Path(path) => {
            let game = read_match(Ok(world.open(name, sitting)?.0));
            (game.map_err(|error| error.refusal(&clip(path, 200)))?, Origin::Received)
        }
    };
    resume::take_up(world.own_copy_of_file(game, origin), sitting, world)?;
    *sitting.activities.saved_as()? = Some(place.label().to_owned());
    Ok(None)
}

pub(super) fn list(sitting: &mut Sitting, world: &mut World) -> Value {
    sitting.listed = None;
    let (lang, storage) = (world.out.lang(), world.browse());
    let names = storage.save_names();
    let describe = |name: &String| {
        let reason = match read_match(storage.open_save(name)) {
            Ok(game) => return Listed::new(&game, storage.save_age(name), lang),
            Err(LoadError::Alien(reason) | LoadError::Damaged(reason)) => reason,
            Err(error) => error.refusal(name),
        };
        Listed::faulty(&reason.summary(lang))
    };
    let saves: Vec<Row> =
        names.iter().map(|name| (format!("load {}", quote(name)), describe(name))).collect();
    let waiting = Listed::unfinished(storage, MOST_UNFINISHED, lang);
    let unfinished = Vec::from_iter(waiting.iter().map(|it| format!("{}, {}", it.summary, it.details)));
    let waiting: Vec<Row> = (1..).zip(waiting).map(|(n, game)| (format!("resume {n}"), game)).collect();

    world.out.in_both_layouts(|out| {
        let widest = saves.iter().chain(&waiting).map(|(line, _)| width(&out.command(line)) + 2).max();
        let column = widest.unwrap_or(0).min(22);
        section(lang.pick("Sauvegardes :", "Saves:"), &saves, column, out);
        section(lang.pick("Parties inachevées :", "Unfinished games:"), &waiting, column, out);
    });
    if waiting.len() == MOST_UNFINISHED {
        say!(world.out, "« games » liste toutes vos parties.", "“games” lists all your games.");
    }
    if saves.is_empty() && waiting.is_empty() {
        say!(
            world.out,
            "Aucune sauvegarde : « save » garde la partie en cours.",
            "No saves: “save” keeps the game in progress."
        );
    }
    json!({ "saves": names, "unfinished": unfinished })
}

/// The line that takes up a match, and its description.
type Row = (String, Listed);

fn section(title: &str, rows: &[Row], column: usize, out: &mut Text) {
    if !rows.is_empty() {
        out.line(Role::Plain, title);
    }
    for (line, Listed { summary, details, .. }) in rows {
        let line = padded(&format!("{}  ", printable(&out.command(line))), column);
        let summary = clip(summary, 78usize.saturating_sub(width(&line)).max(12));
        out.spaces(2).paint(Role::Strong, &line).line(Role::Plain, &summary);
        if !details.is_empty() {
            out.spaces(2 + column).line(Role::Muted, details);
        }
    }
}
