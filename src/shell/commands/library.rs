//! `games`, `title` and `delete`.

use serde_json::{Value, json};

use crate::activity::Activity;
use crate::language::library::{Reference, Selection};
use crate::record::Name;
use crate::shell::front_ends::library::{self, Row};
use crate::shell::{Sitting, World};
use crate::syntax::{Result, refuse};
use crate::text::{Role, Text, clip, joined, padded, say, steady};

const ROWS_A_PAGE: usize = 15;
/// The result goes on past the page, up to this many matches.
const ROWS_A_RESULT: usize = 1500;

pub(super) fn list(
    Selection { game, page }: Selection,
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<Value> {
    let (tables, lang, is_personal) = (world.services.tables, world.out.lang(), world.is_personal());
    let entries = library::entries(world.browse(), tables, game.map(|entry| entry.info.name()));
    let pages = entries.len().div_ceil(ROWS_A_PAGE).max(1);
    if !(1..=pages).contains(&page) {
        return Err(refuse!(bad_value, "les pages vont de 1 à {pages}.", "the pages run from 1 to {pages}."));
    }
    let skipped = (page - 1) * ROWS_A_PAGE;
    let shown = entries.iter().skip(skipped).take(ROWS_A_RESULT);
    let rows = Vec::from_iter(shown.map(|(entry, is_at_table)| Row::new(entry, *is_at_table, false, lang)));
    let out = &mut *world.out;
    out.in_both_layouts(|out| {
        for (number, (entry, is_at_table)) in (1..).zip(&entries).skip(skipped).take(ROWS_A_PAGE) {
            show(number, &Row::new(entry, *is_at_table, out.viewport().is_some(), lang), out);
        }
    });
    if !is_personal {
        say!(
            out,
            "Un script ne garde pas ses parties : seules l'invite et la page le font.",
            "A script does not keep its games: only the prompt and the page do."
        );
    } else if rows.is_empty() {
        say!(out, "Aucune partie pour l'instant.", "No game yet.");
    } else {
        say!(
            out,
            "« resume N » en ouvre une, à revoir, analyser, nommer (« title ») ou partager. « delete N » la supprime.",
            "“resume N” opens one, to review, analyse, name (“title”) or share. “delete N” deletes it."
        );
    }
    if page < pages {
        let line = joined(["games"].into_iter().chain(game.map(|entry| entry.info.name())), " ");
        let (next, count) = (page + 1, entries.len());
        say!(
            out,
            "Page {page}/{pages}, sur {count} parties. La suite : « {line} {next} ».",
            "Page {page}/{pages}, of {count} games. For more: “{line} {next}”."
        );
    }
    sitting.listed = Some(entries.iter().map(|(entry, _)| entry.id.clone()).collect());
    Ok(json!({ "games": rows, "total": entries.len() }))
}

fn show(number: usize, row: &Row, out: &mut Text) {
    let who = row.title.map_or_else(|| joined(&row.players, ", "), str::to_owned);
    let (game, who) = (padded(row.game, 7), padded(&clip(&steady(&who), 22), 22));
    // A narrow window breaks a row at its gaps.
    let gap = if out.viewport().is_some() { "  " } else { " " };
    let start = format!("  {}  {game}{gap}{who}{gap}", row.date);
    let state = clip(&row.state(out.lang()), 30);
    out.paint(Role::Strong, &format!("{number:>4}")).put(&start).line(Role::Plain, &state);
}

pub(super) fn title(title: Option<Name>, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if let Some(visit) = sitting.activities.real().and_then(Activity::visit) {
        let (id, tables) = (visit.table.library_id(&visit.game), world.services.tables);
        let storage = world.browse();
        library::shelve_tables(storage, tables);
        storage.set_title(&id, title.clone())?;
    }
    match &title {
        Some(title) => world.out.literally(|out| {
            say!(out, "Cette partie s'appelle « {title} ».", "This game is called “{title}”.")
        }),
        None => say!(world.out, "Cette partie n'a plus de nom.", "This game no longer has a name."),
    }
    sitting.filing.title = title;
    Ok(())
}

pub(super) fn delete(reference: &Reference, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let unknown = || {
        refuse!(
            no_such_game,
            "aucune partie listée ne répond à « {reference} ».",
            "no listed game answers to “{reference}”."
        )
        .offer("games")
    };
    let id = sitting.id_of(reference).ok_or_else(unknown)?;
    if world.table_of(&id).is_some() {
        return Err(refuse!(
            at_table,
            "cette partie continue à une table : quittez d'abord celle-ci.",
            "that game is going on at a table: leave the table first."
        ));
    }
    let kept = world.browse().kept(&id).ok_or_else(unknown)?;
    world.browse().delete(&id)?;
    if world.match_id() == Some(&id) {
        sitting.leave_game();
    }
    let summary =
        kept.filing.title.map_or_else(|| kept.game.summary(world.out.lang()), |title| title.to_string());
    say!(world.out, "Partie supprimée : {summary}.", "Game deleted: {summary}.");
    Ok(())
}
