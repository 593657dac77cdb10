//! `source`.

use std::path::Path;

use super::{Failure, Interpreter, Reach, Stop, cleaned};
use crate::activity::Activity;
use crate::language::{Header, Question, Script};
use crate::shell::{Reply, Sitting, after_quit};
use crate::storage::Origin;
use crate::syntax::{Token, refuse, statements};
use crate::text::Role;

const DEEPEST: usize = 16;

pub(super) fn source(run: &mut Interpreter, name: &Token) -> Result<(), Stop> {
    if run.world.nesting.sources == DEEPEST {
        let refusal = refuse!(
            too_deep,
            "plus de {DEEPEST} « source » imbriqués : un fichier s'appelle-t-il lui-même ?",
            "more than {DEEPEST} nested “source” commands: does a file source itself?"
        );
        // If the loop itself goes through a `!`, each turn would pass, and the next line would start another.
        let reach = if run.world.nesting.negations > 1 { Reach::Everything } else { Reach::Scripts };
        return Err(Stop::Failed(Failure { reach, ..run.tell(refusal.into(), "") }));
    }
    let (file, path) = run.world.open(name, run.sitting)?;
    let script = Script::open(&name.raw, file).map_err(|refusal| refusal.on(name))?;
    run.world.end_text(run.sitting);
    if let Some(header) = script.header().cloned() {
        run.world.log.expect(&header.taken);
        if run.world.is_personal() {
            return watch(run, &header, script, &path);
        }
        run.sitting.restart(&header);
    }
    run_script(run, script, &path)
}

/// Runs someone's transcript in a sitting of its own, whose writes stay in memory. Only its last game comes out.
fn watch(run: &mut Interpreter, header: &Header, script: Script, path: &Path) -> Result<(), Stop> {
    let mut theirs = Sitting { last: std::mem::take(&mut run.sitting.last), ..Sitting::new(header) };
    let outcome = run
        .world
        .sandboxed(true, |world| run_script(&mut Interpreter::new(&mut theirs, world), script, path));
    run.world.out.set_locale(run.sitting.locale);
    run.sitting.last = theirs.last;
    if let Ok(game) = theirs.activities.game() {
        run.sitting.question = game.is_over().then_some(Question::Again);
        run.sitting.begin(Activity::of(game.clone()), Origin::Sourced(game.revision()));
    }
    if let Some(review) = theirs.activities.review() {
        run.sitting.activities.push(Activity::Studying(review.clone()));
    }
    outcome
}

fn run_script(run: &mut Interpreter, script: Script, path: &Path) -> Result<(), Stop> {
    let folder = std::mem::replace(&mut run.sitting.folder, path.parent().map(Path::to_owned));
    run.world.nesting.sources += 1;
    run.sitting.last.text.begin_source();
    let outcome = run_lines(run, script);
    run.sitting.last.text.end_source();
    run.world.nesting.sources -= 1;
    run.sitting.folder = folder;
    outcome
}

/// A refused line is reported, and the next ones still run.
fn run_lines(run: &mut Interpreter, mut script: Script) -> Result<(), Stop> {
    let mut line = String::new();
    let mut first_failure = None;
    while script.read(&mut line)? {
        if run.reply.quit {
            if statements(&line).next().is_none() {
                continue;
            }
            report_after_quit(run, &script);
            break;
        }
        if let Err(refusal) = run.world.check_interruption(run.sitting) {
            return Err(Stop::Failed(run.tell(refusal.into(), "")));
        }
        run.world.out.paint(Role::Muted, "..").spaces(1).put(&cleaned(&line)).end_line();
        let had_failed = std::mem::take(&mut run.reply.assertion_failed);
        let outcome = run.line(&line);
        let assertion_failed = run.reply.assertion_failed;
        run.reply.assertion_failed |= had_failed;
        run.world.log.negated_typos.locate(|| script.place());
        run.world.flush(run.sitting);
        let Err(mut failure) = outcome else {
            if assertion_failed {
                report_after_quit(run, &script);
            }
            continue;
        };
        if !failure.was_reported {
            failure.was_reported = true;
            let (error, cause) = (Some(failure.reason.clone()), Some(failure.cause.clone()));
            let reply =
                Reply { error, cause, code: Some(failure.code), assertion_failed, ..Reply::default() };
            if run.world.report(&script.place(), &reply).is_break() {
                failure.reach = failure.reach.max(Reach::Scripts);
            }
        }
        if failure.reach > Reach::Line {
            return Err(Stop::Failed(failure));
        }
        first_failure.get_or_insert(failure);
    }
    first_failure.map_or(Ok(()), |failure| Err(Stop::Failed(failure)))
}

/// Tells the host of the first statement that `quit` has left unrun.
fn report_after_quit(run: &mut Interpreter, script: &Script) {
    run.reply.assertion_failed = true;
    if !std::mem::replace(&mut run.reply.was_reported, true) {
        let error = Some(after_quit(run.world.out.lang()).to_owned());
        // The sitting ends, whatever the host answers.
        let _ =
            run.world.report(&script.place(), &Reply { error, assertion_failed: true, ..Reply::default() });
    }
}
