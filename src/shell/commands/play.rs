//! Beginning a match or a round, and the questions that come with it.

use std::io::Read;

use jiff::civil::Date;

use super::{files, help, resume, study, table};
use crate::game::options::{self, Audience, Surroundings};
use crate::game::{Deal, Match, NewMatch, Seat, Seats};
use crate::language::Question;
use crate::language::arguments::NewGame;
use crate::record::{Name, Player};
use crate::shell::run::Run;
use crate::shell::sitting::Sitting;
use crate::shell::turns;
use crate::storage::Origin;
use crate::syntax::{Refusal, Token};
use crate::text::{Role, Text, say};

impl Surroundings for Run<'_, '_> {
    fn open(&mut self, path: &Token) -> Result<Box<dyn Read>, Refusal> {
        files::open(self, path).map(|(file, _)| file)
    }

    fn today(&mut self) -> Option<Date> {
        self.sitting.today(self.host)
    }

    fn has_engine(&self, seats: &Seats) -> bool {
        self.host.programs().is_some_and(|lent| seats.programs().any(|(_, name)| lent.0.is_engine(name)))
    }
}

/// `play` and `demo`.
pub(super) fn start(run: &mut Run, new: &NewGame, audience: Audience) -> Result<(), Refusal> {
    let game = new_match(run, new, audience)?;
    if let Some(taken_up) = resume::own_day(run, &game) {
        return taken_up;
    }
    let greets =
        game.info().greeting.is_some() && !game.seats().is_demo() && !run.sitting.session.has_greeted;
    let is_nameless = game.seats().players[0] == Player::Person(None);
    run.sitting.games_begun += 1;
    run.sitting.set_game(game, Origin::Begun);
    if !greets {
        return turns::open_round(run);
    }
    run.sitting.session.has_greeted = true;
    if !is_nameless {
        return greet(run.sitting, run.out);
    }
    run.sitting.session.question = Some(Question::Name);
    say!(run.out, "Entrez votre nom :", "Enter your name:");
    Ok(())
}

fn new_match(
    run: &mut Run,
    NewGame { entry, settings }: &NewGame,
    audience: Audience,
) -> Result<Match, Refusal> {
    let programs = run.host.programs().map(|lent| lent.0.names()).unwrap_or_default();
    let mut seats = options::seats(entry.info, settings, audience, &programs)?;
    if let Some(name) = &run.sitting.session.name {
        seats.introduce(name);
    }
    let seed = run.sitting.next_game_seed();
    let mut notes = Text::for_locale(run.out.locale());
    let new = NewMatch { settings, seats, seed, lang: notes.lang(), words: &[], surroundings: run };
    let game = (entry.start)(new, &mut notes)?;
    for note in notes.words_from(0).lines() {
        run.out.say(Role::Plain, note);
    }
    Ok(game)
}

/// `name`, and the answer to the name question.
pub(super) fn set_name(run: &mut Run, name: Name) -> Result<(), Refusal> {
    if run.sitting.visit.is_some() {
        table::rename(run, &name)?;
    } else if let Some(game) = &mut run.sitting.game {
        game.name_lone_person(&name);
    }
    let session = &mut run.sitting.session;
    if session.name.as_ref() != Some(&name) {
        run.storage.remember_name(&name);
    }
    let name = session.name.insert(name);
    if session.question == Some(Question::Name) {
        return greet(run.sitting, run.out);
    }
    say!(run.out, "Bonjour, {name} !", "Hello, {name}!");
    Ok(())
}

fn greet(sitting: &mut Sitting, out: &mut Text) -> Result<(), Refusal> {
    let game = sitting.game()?;
    if let Some(greeting) = game.info().greeting {
        let name = game.seats().name(Seat::FIRST, out.lang()).to_string();
        out.line(Role::Plain, &greeting(&name, out.lang()));
    }
    sitting.session.question = Some(Question::Rules);
    Ok(())
}

pub(super) fn answer_rules(run: &mut Run, is_wanted: bool) -> Result<(), Refusal> {
    if is_wanted {
        run.sitting.game()?.info().show_rules(run.out);
        say!(run.out, "Commençons !", "Let's begin!");
    }
    turns::open_round(run)
}

pub(super) fn again(run: &mut Run, deal: Deal) -> Result<(), Refusal> {
    study::check_not_in_study(run.sitting)?;
    run.check_length(run.sitting.real_game().map_or(0, Match::size))?;
    run.sitting.return_to_real_game();
    let game = run.sitting.game()?;
    if deal == Deal::Practice {
        let practice = game.practice()?;
        run.sitting.step_aside(practice);
        say!(
            run.out,
            Strong: "Entraînement : rien ne compte pour le match. « back » y revient.",
            "Practice: nothing counts for the match. “back” returns to it."
        );
        return turns::open_round(run);
    }
    if game.is_over() && game.day().is_some() && deal == Deal::New && run.sitting.origin.is_own() {
        run.storage.reseed_day(game);
    }
    run.sitting.game_mut()?.next_round(deal)?;
    turns::open_round(run)
}

/// Shows the menu, and leaves a game whose round is over.
pub(super) fn menu(sitting: &mut Sitting, out: &mut Text) {
    help::menu(Some(out.lang().pick("reprendre une partie inachevée", "take up an unfinished game")), out);
    if sitting.visit.is_none()
        && sitting.study().is_none()
        && sitting.game.as_ref().is_some_and(Match::is_over)
    {
        sitting.leave_game();
    }
    if let Some(name) = sitting.game.as_ref().map(|game| game.info().name()) {
        say!(
            out,
            "Votre partie de {name} est toujours en cours : « show » l'affiche.",
            "Your game of {name} is still in progress: “show” displays it."
        );
    }
}
