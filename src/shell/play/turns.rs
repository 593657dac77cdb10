//! A person's move, and the computers' answers.

use super::presenter::{Moment, show_position, show_turn, show_wait, tell_move};
use super::puzzle;
use super::table_sync::ask_table;
use crate::activity::Activity;
use crate::game::{Move, Seat, Step};
use crate::language::{ListedMove, Question};
use crate::record::{Concession, Player};
use crate::shell::{Sitting, World};
use crate::syntax::{Result, Tokens, span};
use crate::table::{Change, Table};
use crate::text::{Role, say};

pub(in crate::shell) fn play_move(
    verb: Option<&str>,
    tokens: Tokens,
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<()> {
    let (seat, game) = (sitting.activities.seat_to_move()?, sitting.game()?);
    world.check_length(game)?;
    let step = game.round().parse(verb, tokens, sitting.locale)?;
    play(seat, &step, sitting, world).map_err(|refusal| refusal.at(span(tokens)))
}

/// Plays the move that a key stands for.
pub(in crate::shell) fn play_keyed(step: &str, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let (seat, game) = (sitting.activities.seat_to_move()?, sitting.game()?);
    world.check_length(game)?;
    play(seat, &game.round().read(step)?, sitting, world)
}

/// Plays the moves of a list, as if each were a statement.
pub(in crate::shell) fn play_moves(
    moves: &[ListedMove],
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<()> {
    for (index, ListedMove { verb, tokens }) in moves.iter().enumerate() {
        if index > 0 {
            world.check_interruption(sitting)?;
        }
        play_move(*verb, tokens, sitting, world).map_err(|refusal| refusal.at(span(tokens)))?;
    }
    Ok(())
}

pub(in crate::shell) fn resign(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let seat = sitting.activities.seat_to_resign()?;
    play(seat, &Move::Concession(Concession::Resignation), sitting, world)
}

fn play(seat: Seat, step: &Move, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let locale = sitting.locale;
    if let Some(round) = sitting.activities.visit().map(|visit| visit.game.round()) {
        let seat_of =
            if matches!(step, Move::Concession(_)) { Table::seat_to_resign } else { Table::seat_to_move };
        let step = round.check(step, locale).map(|()| round.spell(step))?;
        let change = |seat| vec![Change::Move { seat, step: step.clone() }];
        return ask_table(&|table, _, _, member| seat_of(table, member).map(change), sitting, world);
    }
    if sitting.game()?.puzzle().is_some() {
        return puzzle::answer(seat, step, sitting, world);
    }
    let bookmark = world.out.bookmark();
    if matches!(sitting.question, Some(Question::Name | Question::Rules)) {
        // The question had held back the first screen.
        show_position(Moment::Opening, sitting, world.out)?;
    }
    sitting
        .activities
        .change(|game| game.play(seat, step, locale))
        .inspect_err(|_| world.out.rewind(bookmark))?;
    if sitting.filing.seat.is_none() && matches!(sitting.activities.current(), Some(Activity::Playing(_))) {
        sitting.filing.seat = sitting.own_seat(Some(seat));
    }
    tell_move(sitting, world)?;
    let_computers_play(Moment::AfterPerson, sitting, world)
}

/// Shows the round in progress, and lets the computers play if it is their turn. Any review ends.
pub(in crate::shell) fn open_round(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    sitting.activities.end_review();
    let_computers_play(Moment::Opening, sitting, world)
}

/// Whether a computer is to move. At a table, that is the server's business.
pub(in crate::shell) fn is_paused(sitting: &Sitting) -> bool {
    sitting
        .activities
        .current()
        .is_some_and(|it| it.game().computer_to_move().is_some() && it.visit().is_none())
}

/// Lets the computers go on from where the page had stopped them.
pub(in crate::shell) fn go_on(sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let moment = sitting.stopped_at.take().unwrap_or(Moment::AfterComputer);
    if is_paused(sitting) { let_computers_play(moment, sitting, world) } else { sitting.game().map(drop) }
}

/// Goes on until a person is to move or the round is over, then shows where things stand.
fn let_computers_play(mut moment: Moment, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    let mut moves_made = 0;
    while is_paused(sitting) {
        let (info, is_demo) = sitting.game().map(|game| (game.info(), game.seats().is_demo()))?;
        sitting.question = None;
        if world.services.page.is_some_and(|page| !page.lets_computer_move(is_demo, moves_made)) {
            sitting.stopped_at = Some(moment);
            return Ok(());
        }
        show_wait(moment, sitting, world)?;
        // A person gets the first answer at once, and time to follow the next ones. A loop runs at full speed.
        if (is_demo || moment == Moment::AfterComputer) && world.nesting.loops.is_empty() {
            world.out.pause(info.pace);
        }
        world.flush(sitting);
        let is_stopped = moment == Moment::AfterComputer && world.is_interrupted();
        if is_stopped || !computer_move(sitting, world)? {
            say!(
                world.out,
                "Partie en pause : « resume » la relance.",
                "Game paused: “resume” goes on with it."
            );
            return Ok(());
        }
        tell_move(sitting, world)?;
        moment = Moment::AfterComputer;
        moves_made += 1;
    }
    show_turn(moment, sitting, world)
}

/// False if the computer could not think, or if its search was abandoned.
fn computer_move(sitting: &mut Sitting, world: &mut World) -> Result<bool> {
    let Some(player) = sitting.game()?.computer_to_move().cloned() else { return Ok(false) };
    let step = sitting.activities.change(|game| Ok(world.step(game)))?;
    let is_known = |name| world.services.programs.is_some_and(|programs| programs.names().contains(&name));
    match (&step, &player) {
        (Ok(Step::Forfeited(forfeit)), _) => {
            forfeit
                .report(&player.to_string(), world.out.lang())
                .iter()
                .for_each(|line| world.out.say(Role::Error, line));
        }
        (Ok(Step::Waiting), Player::Program(name)) if !is_known(name) => say!(
            world.out,
            "{player} est un programme, que seul l'appel de recre peut lancer :\n--bot {name}=COMMANDE",
            "{player} is a program, which only the call of recre can start:\n--bot {name}=COMMAND"
        ),
        (Err(refusal), _) => world.out.say(Role::Error, refusal.summary(world.out.lang())),
        _ => {}
    }
    Ok(matches!(step, Ok(Step::Played | Step::Forfeited(_))))
}
