//! A person's move, the computers' answers, and what is shown around them.

use super::Host;
use super::commands::{study, table};
use super::following;
use super::run::Run;
use crate::game::{Move, Referee, Seat, Shown, Step};
use crate::language::{ListedMove, Question};
use crate::record::{Level, Player};
use crate::syntax::{Refusal, Tokens, refuse, span};
use crate::text::{Role, say};

/// Why a position is being shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    /// The round begins, or is taken up.
    Opening,
    AfterPerson,
    AfterComputer,
}

pub(super) fn play_move(run: &mut Run, verb: Option<&str>, tokens: Tokens) -> Result<(), Refusal> {
    let seat = run.sitting.context().seat_to_move()?;
    let locale = run.sitting.session.locale;
    run.check_length(run.sitting.game()?.size())?;
    let step = run.sitting.game()?.round().parse(verb, tokens, locale)?;
    play(run, seat, &step).map_err(|refusal| refusal.at(span(tokens)))
}

pub(super) fn resign(run: &mut Run) -> Result<(), Refusal> {
    study::check_not_in_study(run.sitting)?;
    let seat = run.sitting.context().seat_to_move()?;
    if run.sitting.visit.is_some() && run.sitting.game()?.info().hides_hands {
        return Err(refuse!(
            at_table,
            "à une table, abandonner finirait aussi la donne de votre partenaire.",
            "at a table, resigning would end your partner's deal too."
        )
        .offer("leave"));
    }
    play(run, seat, &Move::Resignation)
}

fn play(run: &mut Run, seat: Seat, step: &Move) -> Result<(), Refusal> {
    if run.sitting.visit.is_some() {
        return table::play(run, step);
    }
    let locale = run.sitting.session.locale;
    let bookmark = run.out.bookmark();
    if run.sitting.session.is_greeting() {
        // A question had held back the first screen.
        show(run, Moment::Opening)?;
    }
    match run.sitting.game_mut()?.play(seat, step, locale) {
        Ok(()) => after_move(run)?,
        Err(refusal) => {
            run.out.rewind(bookmark);
            return Err(refusal);
        }
    }
    let_computers_play(run, Moment::AfterPerson)
}

/// Plays the moves of a list, as if each were a statement.
pub(super) fn play_moves(run: &mut Run, moves: &[ListedMove]) -> Result<(), Refusal> {
    for (index, ListedMove { verb, tokens }) in moves.iter().enumerate() {
        if index > 0 {
            run.check_interruption()?;
        }
        play_move(run, *verb, tokens).map_err(|refusal| refusal.at(span(tokens)))?;
    }
    Ok(())
}

/// Shows the round in progress, and lets the computers play if it is their turn. Any review ends.
pub(super) fn open_round(run: &mut Run) -> Result<(), Refusal> {
    run.sitting.session.review = None;
    if run.sitting.visit.is_some() {
        return following::show(run, Moment::Opening);
    }
    let_computers_play(run, Moment::Opening)
}

/// Lets the computers go on from where the host had stopped them.
pub(super) fn go_on(run: &mut Run) -> Result<(), Refusal> {
    let moment = run.sitting.stopped_at.take().unwrap_or(Moment::AfterComputer);
    let is_due = run.sitting.visit.is_none() && run.sitting.game()?.computer_to_move().is_some();
    if is_due { let_computers_play(run, moment) } else { Ok(()) }
}

/// Goes on until a person is to move or the round is over, then shows where things stand.
fn let_computers_play(run: &mut Run, mut moment: Moment) -> Result<(), Refusal> {
    let mut moves_made = 0;
    while let Some(player) = run.sitting.game()?.computer_to_move().cloned() {
        let is_demo = run.sitting.game()?.seats().is_demo();
        run.sitting.session.question = None;
        if run.host.limits().is_some_and(|limits| !limits.lets_computer_move(is_demo, moves_made)) {
            run.sitting.stopped_at = Some(moment);
            return Ok(());
        }
        before_computer(run, moment)?;
        let is_stopped = moment == Moment::AfterComputer && run.is_interrupted();
        if is_stopped || !computer_move(run, &player)? {
            say!(
                run.out,
                "Partie en pause : « resume » la relance.",
                "Game paused: “resume” goes on with it."
            );
            return Ok(());
        };
        after_move(run)?;
        moment = Moment::AfterComputer;
        moves_made += 1;
    }
    show(run, moment)?;
    let is_over = run.sitting.game()?.is_over() && run.sitting.study().is_none();
    run.sitting.session.question = is_over.then_some(Question::Again);
    if is_over {
        say!(
            run.out,
            "Vous continuez ? « again » (oui) pour rejouer, « menu » (non) pour le menu.",
            "Play on? “again” (yes) for another round, “menu” (no) for the menu."
        );
    }
    Ok(())
}

/// None if the computer could not think, or if its search was abandoned.
fn computer_move(run: &mut Run, player: &Player) -> Result<bool, Refusal> {
    if let Player::Program(name) = player
        && !referee(run.host).programs.is_some_and(|programs| programs.names().contains(&name))
    {
        say!(
            run.out,
            "{player} est un programme, que seul l'appel de recre peut lancer :\n--bot {name}=COMMANDE",
            "{player} is a program, which only the call of recre can start:\n--bot {name}=COMMAND"
        );
        return Ok(false);
    }
    let _memory = match (player.level() == Some(Level::Hard)).then(|| run.reserve_search()).transpose() {
        Ok(memory) => memory,
        Err(refusal) => {
            run.out.say(Role::Error, refusal.summary(run.out.lang()));
            return Ok(false);
        }
    };
    let game = run.sitting.game_mut()?;
    let step = referee(run.host).step(game)?;
    // Ctrl-C may have cut the search short, which the log must know.
    run.is_interrupted();
    Ok(match step {
        Step::Played => true,
        Step::Forfeited(forfeit) => {
            for line in forfeit.report(&player.to_string(), run.out.lang()) {
                run.out.say(Role::Error, line);
            }
            true
        }
        Step::Waiting => false,
    })
}

fn referee(host: &dyn Host) -> Referee<'_> {
    Referee { clock: host.clock(), programs: host.programs().map(|lent| lent.0) }
}

fn before_computer(run: &mut Run, moment: Moment) -> Result<(), Refusal> {
    let game = run.sitting.game()?;
    let info = game.info();
    let is_demo = game.seats().is_demo();
    if game.is_timed() || matches!(game.computer_to_move(), Some(Player::Program(_))) {
        run.log.will_not_repeat();
    }
    if game.computer_to_move() == Some(&Player::Computer(Level::Hard)) {
        run.log.may_change();
    }
    if info.shown == Shown::Always || (info.shown == Shown::InDemos && is_demo) {
        show(run, moment)?;
    }
    // A person gets the first answer at once, and time to follow the next ones. A loop runs at full speed.
    if (is_demo || moment == Moment::AfterComputer) && run.loops.is_empty() {
        run.out.pause(info.pace);
    }
    run.flush();
    Ok(())
}

pub(super) fn show(run: &mut Run, moment: Moment) -> Result<(), Refusal> {
    let (position, scene) = run.sitting.live()?;
    match moment {
        _ if scene.is_study => study::show(run.sitting, run.out)?,
        Moment::Opening => position.introduce(&scene, run.out),
        Moment::AfterPerson | Moment::AfterComputer => position.prompt(&scene, run.out),
    }
    Ok(())
}

/// Tells what a move did. If it ended the round, counts that.
fn after_move(run: &mut Run) -> Result<(), Refusal> {
    let (_, scene) = run.sitting.live()?;
    run.sitting.game()?.round().tell_last_move(&scene, run.out);
    let game = run.sitting.game()?;
    if game.is_over() {
        referee(run.host).tell_end(game);
        if let Some(outcome) = game.outcome() {
            run.storage.count(outcome, run.sitting.origin);
        }
    }
    Ok(())
}
