//! What each command does.

pub(super) mod help;
mod import_export;
pub(super) mod look;
mod resume;
mod review;
mod saves;
mod settings;
mod share;
mod start;
pub(super) mod stats;
pub(super) mod study;
mod table;

use serde_json::{Value, json};

use super::{Sitting, World, assertions, play};
use crate::game::CoachCommand;
use crate::game::options::Audience;
use crate::language::Command;
use crate::syntax::Refusal;
use crate::text::Text;

/// Runs a command that runs no other, and gives its result if it has one.
pub(super) fn execute(
    command: Command,
    sitting: &mut Sitting,
    world: &mut World,
    out: &mut Text,
) -> Result<Option<Value>, Refusal> {
    let mut result = None;
    match command {
        Command::Move { verb, tokens } => play::play_move(verb, tokens, sitting, world, out)?,
        Command::Moves(moves) => play::play_moves(&moves, sitting, world, out)?,
        Command::AnswerRules { is_wanted } => start::answer_rules(is_wanted, sitting, world, out)?,

        Command::Play { game } => start::start(&game, Audience::Players, sitting, world, out)?,
        Command::Demo { game } => start::start(&game, Audience::Demo, sitting, world, out)?,
        Command::Again { deal } if sitting.activities.visit().is_some() => {
            table::again(deal, sitting, world, out)?
        }
        Command::Again { deal } => start::again(deal, sitting, world, out)?,
        Command::Menu {} => start::menu(sitting, out),

        Command::Show { place } => look::show(sitting, place, out)?,
        Command::Score {} => look::score(sitting, out)?,
        Command::Rules { game } => look::rules(sitting, game, out)?,
        Command::Help { topic } => help::help(topic, out),
        Command::Threats {} => result = Some(look::threats(sitting, out)?),
        Command::Hint { count } => {
            let command = count.map_or(CoachCommand::Hint, |count| CoachCommand::Rank(count.0));
            result = Some(look::coach(command, sitting, world, out)?);
        }
        Command::Words {} => result = Some(look::coach(CoachCommand::Words, sitting, world, out)?),
        Command::Solve {} => result = Some(look::coach(CoachCommand::Solve, sitting, world, out)?),
        Command::Analyse {} => result = Some(look::coach(CoachCommand::Analyse, sitting, world, out)?),

        Command::Seed { seed } => settings::seed(sitting, seed, out),
        Command::Name { name } => start::set_name(name, sitting, world, out)?,
        Command::Lang { lang } => settings::lang(sitting, lang, out),
        Command::Cards { courts } => settings::cards(sitting, courts, out),
        Command::Record { file, force } => settings::record(&file.0, force, world, out)?,
        Command::Expect { claims } => assertions::expect(&claims.0, sitting, &mut world.log.negated_typos)?,

        Command::Save { name, force } => result = Some(saves::save(name, force, sitting, world, out)?),
        Command::Load { source } => result = saves::load(&source.0, sitting, world, out)?,
        Command::Saves {} => result = Some(saves::list(world.browse(), out)),
        Command::Resume { which } => resume::resume(which, sitting, world, out)?,
        Command::Stats { name } => {
            let stats = world.stats()?;
            result = Some(json!(stats::show(sitting, &stats, name.as_ref(), || world.today(sitting), out)?));
        }

        Command::Review { wish } => result = Some(review::start(wish, sitting, out)?),
        Command::Next {} => result = Some(review::next(sitting, out)?),
        Command::Prev {} => result = Some(review::prev(sitting, out)?),
        Command::Goto { step } => result = Some(review::goto(step, sitting, out)?),
        Command::Auto {} => result = Some(review::auto(sitting, world, out)?),
        Command::Back {} => review::back(sitting, world, out)?,

        Command::Undo {} => result = Some(study::undo(sitting, world, out)?),
        Command::Resign {} => play::resign(sitting, world, out)?,
        Command::Try { trial } => result = Some(study::open(trial, sitting, world, out)?),
        Command::Variation { number: None } => result = Some(study::list(sitting, out)?),
        Command::Variation { number: Some(number) } => {
            result = Some(study::go_to_variation(number, sitting, world, out)?)
        }

        Command::Import { file } => result = Some(import_export::import(&file.0, sitting, world, out)?),
        Command::Export { file, force } => import_export::export(&file.0, force, sitting, world, out)?,
        Command::Share {} => result = Some(share::share(sitting, out)?),
        Command::Open { code } => result = share::open(&code.0, sitting, world, out)?,
        Command::Png { file, force } => share::picture(&file.0, force, sitting, world, out)?,

        Command::Invite { guests } => result = Some(table::invite(&guests, sitting, world, out)?),
        Command::Join { code, wish } => result = Some(table::join(&code.0, wish, sitting, world, out)?),
        Command::Table {} => result = Some(table::describe(sitting, out)?),
        Command::Seat { seat, occupant } => table::give_seat(seat.0, occupant, sitting, world, out)?,
        Command::Leave {} => table::leave(sitting, world, out)?,

        Command::AnswerCorrection { .. }
        | Command::Quit {}
        | Command::Source { .. }
        | Command::For { .. }
        | Command::Until { .. } => unreachable!("the interpreter runs these"),
    }
    Ok(result)
}
