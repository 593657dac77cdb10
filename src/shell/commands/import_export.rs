//! `import` and `export`: the files of other programs.

use std::cell::Cell;
use std::io;

use serde_json::{Value, json};

use super::resume;
use crate::game::{Exported, Imported, Loss, Study};
use crate::games::{self, GAMES};
use crate::language::arguments::{Force, StepNumber};
use crate::shell::world::add_force;
use crate::shell::{Sitting, World};
use crate::storage::Origin;
use crate::syntax::{Refusal, Result, Token, quote, read_whole, refuse, unreadable};
use crate::text::{Role, clip, phrase, say};

/// The most bytes in a file.
const LIMIT: usize = 1 << 20;

pub(super) fn import(
    name: &Token,
    number: Option<StepNumber>,
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<Value> {
    let (file, _) = world.open(name, sitting)?;
    let path = clip(&name.raw, 200);
    let context = || phrase!("impossible d'importer « {path} »", "cannot import “{path}”");
    let bytes = read_whole(file, LIMIT).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => {
            refuse!(too_large, "il dépasse 1 Mio.", "it is over 1 MiB.").within(context())
        }
        _ => unreadable(&path, &error),
    })?;
    let read = GAMES.iter().find_map(|entry| entry.info.import).expect("a game reads such files");
    let number = number.map_or(1, |StepNumber(number, _)| number);
    let Imported { mut record, game_count } =
        read(&bytes, number).map_err(|refusal| refusal.within(context()))?;
    // The seed tells one round from another in the statistics.
    record.head.seed = crc32fast::hash(record.rounds[0].moves.as_bytes());
    let game = games::restore(&record).map_err(|refusal| refusal.within(context()))?;
    let variations = game.line_count().max(1);
    let comments = game.comment_count();
    if number > 1 {
        say!(
            world.out,
            "Le fichier a {game_count} parties : voici la n° {number}.",
            "The file has {game_count} games: this is number {number}."
        );
    } else if game_count > 1 {
        say!(
            world.out,
            "Le fichier a {game_count} parties : voici la première.",
            "The file has {game_count} games: this is the first."
        );
        let line = format!("import {} 2", quote(&path));
        world.out.only_drawn(|out| say!(out, "« {line} » ouvre la suivante.", "“{line}” opens the next."));
    }
    if comments > 0 {
        say!(
            world.out,
            "La partie est commentée : « try 0 », puis « next ».",
            "The game has comments: “try 0”, then “next”."
        );
    }
    if variations > 1 {
        say!(
            world.out,
            "La partie a {variations} variantes : « variation » les liste.",
            "The game has {variations} variations: “variation” lists them."
        );
    }
    resume::take_up(world.own_copy_of_file(game, Origin::Received), sitting, world)?;
    Ok(json!({ "games": game_count, "variations": variations, "comments": comments }))
}

pub(super) fn export(name: &Token, force: Force, sitting: &Sitting, world: &mut World) -> Result<()> {
    let (game, scene) = sitting.on_show()?;
    let exporter = game.round().exporter().ok_or_else(|| {
        refuse!(not_in_this_game, "ce jeu n'a pas de format d'échange.", "this game has no exchange format.")
            .offer("save")
    })?;
    let lines = match sitting.activities.study().and_then(Study::tree) {
        Some(tree) => tree.clone(),
        None => game.variations()?.stopped_at(game.round().moves().len()),
    };
    let seats = if world.services.page.is_some() { scene.seats.nicknamed() } else { scene.seats.clone() };
    let Exported { text, remark, loss } = exporter.export(name, &lines, &scene.with_seats(&seats))?;
    let path = &name.raw;
    let last_loss = Cell::new(Loss::None);
    let may_replace = |old: &[u8]| {
        last_loss.set(loss(old, &text));
        last_loss.get() == Loss::None
    };
    world.write(name, force, &may_replace, || Ok(text.clone().into_bytes())).map_err(|refusal| {
        if last_loss.get() == Loss::Annotations { would_lose_annotations(path).on(name) } else { refusal }
    })?;
    say!(world.out, "La manche est dans « {path} ».", "The manche is in “{path}”.");
    if let Some(remark) = remark {
        world.out.say(Role::Plain, remark.get(world.out.lang()));
    }
    Ok(())
}

fn would_lose_annotations(path: &str) -> Refusal {
    let path = clip(path, 40);
    refuse!(
        file_exists,
        "« {path} » existe déjà, avec des commentaires ou d'autres parties que cet export perdrait.",
        "“{path}” exists, with comments or other games that this export would lose."
    )
    .advise(add_force())
}
