//! `import` and `export`: the files of other programs.

use std::io;

use serde::Serialize;

use super::{files, resume};
use crate::game::{Exported, Imported};
use crate::games::{self, GAMES};
use crate::language::arguments::Force;
use crate::shell::run::Run;
use crate::syntax::{Refusal, Token, read_text, refuse, unreadable, unwritable};
use crate::text::{clip, phrase, say};

/// The most bytes in a file.
const LIMIT: usize = 1 << 20;

#[derive(Serialize)]
struct Contents {
    games: usize,
    variations: usize,
}

pub(super) fn import(run: &mut Run, name: &Token) -> Result<(), Refusal> {
    let (file, _) = files::open(run, name)?;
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
    let variations = game.variations().line_count();
    if game_count > 1 {
        say!(
            run.out,
            "Le fichier a {game_count} parties : voici la première.",
            "The file has {game_count} games: this is the first."
        );
    }
    if variations > 1 {
        say!(
            run.out,
            "La partie a {variations} variantes : « variation » les liste.",
            "The game has {variations} variations: “variation” lists them."
        );
    }
    run.set_result(Contents { games: game_count, variations });
    resume::take_up_save(run, game)
}

pub(super) fn export(run: &mut Run, name: &Token, force: Force) -> Result<(), Refusal> {
    let (round, scene) = run.sitting.on_show()?;
    let exporter = round.exporter().ok_or_else(|| {
        refuse!(not_in_this_game, "ce jeu n'a pas de format d'échange.", "this game has no exchange format.")
            .offer("save")
    })?;
    let lines = run.sitting.game()?.lines_of(run.sitting.session.review.as_ref())?;
    let Exported { text, is_whole, is_ours } = exporter.export(name, &lines, &scene)?;
    let path = files::writable(run, name, force, is_ours)?;
    files::write(run, path, text.as_bytes()).map_err(|error| unwritable(&name.raw, &error).on(name))?;
    let path = &name.raw;
    say!(run.out, "La manche est dans « {path} ».", "The manche is in “{path}”.");
    if !is_whole {
        say!(
            run.out,
            "Ce format n'a que la variante en cours ; .sgf les garde toutes.",
            "That format has only the current variation; .sgf keeps them all."
        );
    }
    Ok(())
}
