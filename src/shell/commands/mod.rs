//! The commands, each of which takes only what it needs: the sitting, the world, or the reply's text.

mod help;
mod import_export;
mod library;
pub(super) mod look;
pub(super) mod menu;
mod puzzle;
mod ratings;
mod resume;
mod review;
mod saves;
mod score;
pub(super) mod settings;
mod share;
mod start;
pub(super) mod stats;
pub(super) mod study;
pub(super) mod table;

use serde_json::{Value, json};

use super::{Sitting, World, assertions, play};
use crate::game::CoachCommand;
use crate::game::options::Audience;
use crate::language::Command;
use crate::syntax::Result;

/// Runs a command that runs no other, and gives its result if it has one.
pub(super) fn execute(command: Command, sitting: &mut Sitting, world: &mut World) -> Result<Option<Value>> {
    let mut result = None;
    match command {
        Command::Move { verb, tokens } => play::play_move(verb, tokens, sitting, world)?,
        Command::Moves(moves) => play::play_moves(&moves, sitting, world)?,
        Command::Keyed(step) => play::play_keyed(&step, sitting, world)?,
        Command::AnswerRules { is_wanted } => start::answer_rules(is_wanted, sitting, world)?,

        Command::Play { game } => start::start(&game, Audience::Players, sitting, world)?,
        Command::Demo { game } => start::start(&game, Audience::Demo, sitting, world)?,
        Command::Again { deal } if sitting.activities.visit().is_some() => {
            table::again(deal, sitting, world)?
        }
        Command::Again { deal } => start::again(deal, sitting, world)?,
        Command::Menu {} => menu::open(sitting, world.out),

        Command::Show { place } => look::show(sitting, place, world.out)?,
        Command::Score {} => score::show(sitting, world.out)?,
        Command::Rules { game } => look::rules(sitting, game, world.out)?,
        Command::Help { topic } => help::help(topic, sitting, world.out),
        Command::Threats {} => result = Some(look::threats(sitting, world.out)?),
        Command::Hint { count } => {
            let command = count.map_or(CoachCommand::Hint, |count| CoachCommand::Rank(count.0));
            result = Some(look::coach(command, sitting, world)?);
        }
        Command::Words {} => result = Some(look::coach(CoachCommand::Words, sitting, world)?),
        Command::Solve {} => result = Some(look::coach(CoachCommand::Solve, sitting, world)?),
        Command::Analyse {} => result = Some(look::coach(CoachCommand::Analyse, sitting, world)?),
        Command::Why {} => result = Some(look::coach(CoachCommand::Why, sitting, world)?),
        Command::Puzzle { wish } => result = Some(puzzle::start(wish, sitting, world)?),

        Command::Seed { seed } => settings::seed(sitting, seed, world.out),
        Command::Name { name } => start::set_name(name, sitting, world)?,
        Command::Lang { lang } => settings::lang(sitting, lang, world.out),
        Command::Cards { courts } => settings::cards(sitting, courts, world.out),
        Command::Record { file, force } => settings::record(&file.0, force, world)?,
        Command::Expect { claims } => assertions::expect(&claims.0, sitting, &mut world.log.negated_typos)?,

        Command::Save { name, force } => result = Some(saves::save(name, force, sitting, world)?),
        Command::Load { source } => result = saves::load(&source.0, sitting, world)?,
        Command::Saves {} => result = Some(saves::list(sitting, world)),
        Command::Games { selection } => result = Some(library::list(selection, sitting, world)?),
        Command::Title { title } => library::title(title, sitting, world)?,
        Command::Delete { which } => library::delete(&which, sitting, world)?,
        Command::Resume { which } => resume::resume(which, sitting, world)?,
        Command::Stats { name } => {
            let stats = world.stats()?;
            // Asking for the date puts it in the transcript, which only a streak of days calls for.
            let today =
                stats.rounds().iter().find_map(|round| round.details.day).and_then(|_| world.today(sitting));
            result = Some(json!(stats::show(sitting, &stats, name.as_ref(), today, world.out)?));
        }

        Command::Review { wish } => result = Some(review::start(wish, sitting, world.out)?),
        Command::Next {} => result = Some(review::next(sitting, world.out)?),
        Command::Prev {} => result = Some(review::prev(sitting, world.out)?),
        Command::Goto { step } => result = Some(review::goto(step, sitting, world.out)?),
        Command::Auto {} => result = Some(review::auto(sitting, world)?),
        Command::Back {} => review::back(sitting, world)?,

        Command::Undo {} => result = Some(study::undo(sitting, world)?),
        Command::Resign {} => play::resign(sitting, world)?,
        Command::Try { trial } => result = Some(study::open(trial, sitting, world)?),
        Command::Variation { number: None } => result = Some(study::list(sitting, world.out)?),
        Command::Variation { number: Some(number) } => {
            result = Some(study::go_to_variation(number, sitting, world)?)
        }
        Command::Note { comment } => result = Some(study::note(comment, sitting, world)?),

        Command::Import { file, number } => {
            result = Some(import_export::import(&file.0, number, sitting, world)?)
        }
        Command::Export { file, force } => import_export::export(&file.0, force, sitting, world)?,
        Command::Share {} => result = Some(share::share(sitting, world.out)?),
        Command::Open { code } => result = share::open(&code.0, sitting, world)?,
        Command::Png { file, force } => share::picture(&file.0, force, sitting, world)?,

        Command::Invite { guests } => result = Some(table::invite(&guests, sitting, world)?),
        Command::Join { code, wish } => result = Some(table::join(&code.0, wish, sitting, world)?),
        Command::Table {} => result = Some(table::describe(sitting, world.out)?),
        Command::Seat { seat, occupant } => table::give_seat(seat.0, occupant, sitting, world)?,
        Command::Leave {} => table::leave(sitting, world)?,

        Command::AnswerCorrection { .. }
        | Command::Shortcut(_)
        | Command::Display { .. }
        | Command::Quit {}
        | Command::Source { .. }
        | Command::For { .. }
        | Command::Until { .. } => unreachable!("the interpreter runs these"),
    }
    Ok(result)
}
