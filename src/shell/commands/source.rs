//! `source`.

use std::path::Path;

use super::files;
use crate::language::{Header, Question, Script};
use crate::shell::dry_run::DryRun;
use crate::shell::run::{Failure, Reach, Run, Stop, cleaned};
use crate::shell::sitting::Sitting;
use crate::shell::{Reply, after_quit};
use crate::storage::Origin;
use crate::syntax::{Token, refuse, statements};
use crate::text::Role;

const DEEPEST: usize = 16;

pub(super) fn source(run: &mut Run, name: &Token) -> Result<(), Stop> {
    if run.depth == DEEPEST {
        let refusal = refuse!(
            too_deep,
            "plus de {DEEPEST} « source » imbriqués : un fichier s'appelle-t-il lui-même ?",
            "more than {DEEPEST} nested “source” commands: does a file source itself?"
        );
        // If the loop itself goes through a `!`, each turn would pass, and the next line would start another.
        let reach = if run.negations > 1 { Reach::Everything } else { Reach::Scripts };
        return Err(Stop::Failed(Failure { reach, ..run.tell(refusal.into(), "") }));
    }
    let (file, path) = files::open(run, name)?;
    let script = Script::open(&name.raw, file).map_err(|refusal| refusal.on(name))?;
    run.end_text();
    if let Some(header) = script.header().cloned() {
        run.log.expect(&header.taken);
        if run.storage.is_personal() {
            return watch(run, &header, script, &path);
        }
        run.sitting.restart(&header);
    }
    run_script(run, script, &path)
}

/// Runs someone's transcript in a sitting of its own, whose writes stay in memory. Only its last game comes out.
fn watch(run: &mut Run, header: &Header, script: Script, path: &Path) -> Result<(), Stop> {
    // A replay is a script, which would stay under the header.
    run.log.will_not_repeat();
    let mut theirs = Sitting::new(header);
    theirs.session.last = std::mem::take(&mut run.sitting.session.last);
    let outcome = {
        let mut storage = run.storage.for_guest();
        let mut host = DryRun::shown(run.host);
        let mut guest = Run::new(&mut theirs, &mut storage, run.log, &mut host, run.out);
        guest.depth = run.depth;
        guest.negations = run.negations;
        guest.loops.clone_from(&run.loops);
        run_script(&mut guest, script, path)
    };
    run.out.set_locale(run.sitting.session.locale);
    run.sitting.session.last = theirs.session.last;
    if let Some(game) = theirs.game {
        run.sitting.session.question = game.is_over().then_some(Question::Again);
        let origin = Origin::Sourced(game.revision());
        run.sitting.set_game(game, origin);
        run.sitting.session.review = theirs.session.review;
    }
    outcome
}

fn run_script(run: &mut Run, script: Script, path: &Path) -> Result<(), Stop> {
    let folder = std::mem::replace(&mut run.sitting.folder, path.parent().map(Path::to_owned));
    run.depth += 1;
    run.sitting.session.last.text.begin_source();
    let outcome = run_lines(run, script);
    run.sitting.session.last.text.end_source();
    run.depth -= 1;
    run.sitting.folder = folder;
    outcome
}

/// A refused line is reported, and the next ones still run.
fn run_lines(run: &mut Run, mut script: Script) -> Result<(), Stop> {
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
        if let Err(refusal) = run.check_interruption() {
            return Err(Stop::Failed(run.tell(refusal.into(), "")));
        }
        run.out.paint(Role::Muted, "..").spaces(1).put(&cleaned(&line)).end_line();
        let had_failed = std::mem::take(&mut run.reply.assertion_failed);
        let outcome = run.line(&line);
        let assertion_failed = run.reply.assertion_failed;
        run.reply.assertion_failed |= had_failed;
        run.log.negated_typos.locate(|| script.place());
        run.flush();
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
            if run.host.failed(&script.place(), &reply).is_break() {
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
fn report_after_quit(run: &mut Run, script: &Script) {
    run.reply.assertion_failed = true;
    if !std::mem::replace(&mut run.reply.was_reported, true) {
        let error = Some(after_quit(run.out.lang()).to_owned());
        // The sitting ends, whatever the host answers.
        let _ =
            run.host.failed(&script.place(), &Reply { error, assertion_failed: true, ..Reply::default() });
    }
}
