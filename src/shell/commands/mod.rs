//! What each command does.

mod exchange;
pub(super) mod files;
pub(super) mod help;
pub(super) mod look;
mod play;
mod resume;
mod review;
mod saves;
mod settings;
mod share;
mod source;
pub(super) mod stats;
pub(super) mod study;
pub(super) mod table;

use super::run::{Run, Stop};
use super::{assertions, loops, turns};
use crate::game::CoachCommand;
use crate::game::options::Audience;
use crate::language::claims::{Claim, Operator};
use crate::language::{Command, FollowUp};
use crate::syntax::{Refusal, Statements};
use crate::text::say;

/// The commands whose replies a later release is free to change.
const MAY_CHANGE: [&str; 8] = ["help", "menu", "saves", "stats", "hint", "solve", "analyse", "words"];

/// `follow_up` is what the statement before this one had left open. A loop takes the `rest` of the line.
pub(super) fn execute(
    run: &mut Run,
    command: Command,
    follow_up: Option<FollowUp>,
    rest: &mut Statements,
) -> Result<(), Stop> {
    run.reply.command = command.name();
    if run.reply.command.is_some_and(|name| MAY_CHANGE.contains(&name)) {
        run.log.may_change();
    }
    match command {
        Command::Move { verb, tokens } => turns::play_move(run, verb, tokens)?,
        Command::Moves(moves) => turns::play_moves(run, &moves)?,
        Command::AnswerRules { is_wanted } => play::answer_rules(run, is_wanted)?,
        Command::AnswerCorrection { is_meant } => match follow_up {
            Some(FollowUp::Correction(line)) if is_meant => run.line(&line).map_err(Stop::Failed)?,
            _ => say!(run.out, "D'accord.", "All right."),
        },

        Command::Play { game } => play::start(run, &game, Audience::Players)?,
        Command::Demo { game } => play::start(run, &game, Audience::Demo)?,
        Command::Again { deal } if run.sitting.visit.is_some() => table::again(run, deal)?,
        Command::Again { deal } => play::again(run, deal)?,
        Command::Menu {} => play::menu(run.sitting, run.out),
        Command::Quit {} => {
            run.reply.quit = true;
            say!(run.out, "Au revoir !", "Goodbye!");
        }

        Command::Show { place } => look::show(run.sitting, place, run.out)?,
        Command::Score {} => look::score(run.sitting, run.out)?,
        Command::Rules { game } => look::rules(run.sitting, game, run.out)?,
        Command::Help { topic } => help::help(topic, run.out),
        Command::Threats {} => look::threats(run)?,
        Command::Hint { count: None } => look::coach(run, CoachCommand::Hint)?,
        Command::Hint { count: Some(count) } => look::coach(run, CoachCommand::Rank(count.0))?,
        Command::Words {} => look::coach(run, CoachCommand::Words)?,
        Command::Solve {} => look::coach(run, CoachCommand::Solve)?,
        Command::Analyse {} => look::coach(run, CoachCommand::Analyse)?,

        Command::Seed { seed } => settings::seed(run.sitting, seed, run.out),
        Command::Name { name } => play::set_name(run, name)?,
        Command::Lang { lang } => settings::lang(&mut run.sitting.session, lang, run.out),
        Command::Cards { courts } => settings::cards(&mut run.sitting.session, courts, run.out),

        Command::Source { file } => source::source(run, &file.0)?,
        Command::Record { file, force } => files::record(run, &file.0, force)?,
        Command::Expect { claims } => expect(run, &claims.0)?,
        Command::For { head } => loops::for_each(run, &head, &rest.take_body()?)?,
        Command::Until { claims } => loops::until(run, &claims.0, &rest.take_body()?)?,

        Command::Save { name, force } => saves::save(run, name, force)?,
        Command::Load { source } => saves::load(run, &source.0)?,
        Command::Saves {} => saves::list(run),
        Command::Resume { which } => resume::resume(run, which)?,
        Command::Stats { name } => {
            if run.storage.is_personal() {
                run.log.will_not_repeat();
            }
            let report = stats::show(run.sitting, run.storage, name.as_ref(), run.host, run.out)?;
            run.set_result(report);
        }

        Command::Review { wish } => review::start(run, wish)?,
        Command::Next {} => review::next(run)?,
        Command::Prev {} => review::prev(run)?,
        Command::Goto { step } => review::goto(run, step)?,
        Command::Auto {} => review::auto(run)?,
        Command::Back {} => review::back(run)?,

        Command::Undo {} => study::undo(run)?,
        Command::Resign {} => turns::resign(run)?,
        Command::Try { trial } => study::open(run, trial)?,
        Command::Variation { number: None } => study::list(run)?,
        Command::Variation { number: Some(number) } => study::go_to_variation(run, number)?,

        Command::Import { file } => exchange::import(run, &file.0)?,
        Command::Export { file, force } => exchange::export(run, &file.0, force)?,

        Command::Share {} => share::share(run)?,
        Command::Open { code } => share::open(run, &code.0)?,
        Command::Png { file, force } => share::picture(run, &file.0, force)?,

        Command::Invite { guests } => table::invite(run, &guests)?,
        Command::Join { code, wish } => table::join(run, &code.0, wish)?,
        Command::Table {} => table::describe(run)?,
        Command::Seat { seat, occupant } => table::give_seat(run, seat.0, occupant)?,
        Command::Leave {} => table::leave(run)?,
    }
    Ok(())
}

fn expect(run: &mut Run, claims: &[Claim]) -> Result<(), Refusal> {
    assertions::first_untrue(run.sitting, claims)?.map_or(Ok(()), Err)?;
    let names_the_code = |claim: &Claim| claim.key.folded == "refused" && claim.operator == Operator::Equal;
    if claims.iter().any(names_the_code) {
        run.log.negated_typos.explain();
    }
    Ok(())
}
