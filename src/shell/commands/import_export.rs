//! `import` and `export`: the files of other programs.

use std::io;

use serde_json::{Value, json};

use super::resume;
use crate::game::{Exported, Imported, Study};
use crate::games::{self, GAMES};
use crate::language::arguments::Force;
use crate::shell::{Sitting, World};
use crate::storage::Origin;
use crate::syntax::{Result, Token, read_text, refuse, unreadable};
use crate::text::{clip, phrase, say};

/// The most bytes in a file.
const LIMIT: usize = 1 << 20;

pub(super) fn import(name: &Token, sitting: &mut Sitting, world: &mut World) -> Result<Value> {
    let (file, _) = world.open(name, sitting)?;
    let path = clip(&name.raw, 200);
    let context = || phrase!("impossible d'importer « {path} »", "cannot import “{path}”");
    let text = read_text(file, LIMIT).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => {
            refuse!(too_large, "il dépasse 1 Mio.", "it is over 1 MiB.").within(context())
        }
        _ => unreadable(&path, &error),
    })?;
    let read = GAMES.iter().find_map(|entry| entry.info.import).expect("a game reads such files");
    let Imported { mut record, game_count } = read(&text).map_err(|refusal| refusal.within(context()))?;
    // The seed tells one round from another in the statistics.
    record.head.seed = crc32fast::hash(record.rounds[0].moves.as_bytes());
    let game = games::restore(&record).map_err(|refusal| refusal.within(context()))?;
    let variations = game.line_count().max(1);
    if game_count > 1 {
        say!(
            world.out,
            "Le fichier a {game_count} parties : voici la première.",
            "The file has {game_count} games: this is the first."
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
    Ok(json!({ "games": game_count, "variations": variations }))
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
    let Exported { text, is_whole, is_ours } = exporter.export(name, &lines, &scene.with_seats(&seats))?;
    world.write(name, force, is_ours, || Ok(text.into_bytes()))?;
    let path = &name.raw;
    say!(world.out, "La manche est dans « {path} ».", "The manche is in “{path}”.");
    if !is_whole {
        say!(
            world.out,
            "Ce format n'a que la variante en cours ; .sgf les garde toutes.",
            "That format has only the current variation; .sgf keeps them all."
        );
    }
    Ok(())
}
