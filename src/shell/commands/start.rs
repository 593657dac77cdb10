//! Beginning a match or a round, and the questions that come with it.

use std::io::Read;

use jiff::civil::Date;

use super::{puzzle, ratings, resume};
use crate::activity::Activity;
use crate::game::options::{self, Audience, PLAYERS, Surroundings};
use crate::game::programs::Programs;
use crate::game::{Match, NewMatch, NextDeal, Seat, Seats};
use crate::language::Question;
use crate::language::arguments::NewGame;
use crate::record::{Level, Name, Player};
use crate::shell::{Sitting, World, play};
use crate::storage::{Filing, Origin};
use crate::syntax::{Result, Token};
use crate::text::{Role, Text, joined, say};

/// The files, the date and the programs that the options of `play` can reach.
struct Reach<'a, 'w, 's> {
    sitting: &'a Sitting,
    world: &'a mut World<'w, 's>,
}

impl Surroundings for Reach<'_, '_, '_> {
    fn open(&mut self, path: &Token) -> Result<Box<dyn Read>> {
        self.world.open(path, self.sitting).map(|(file, _)| file)
    }

    fn today(&mut self) -> Option<Date> {
        self.world.today(self.sitting)
    }

    fn has_engine(&self, seats: &Seats) -> bool {
        self.world.services.programs.is_some_and(|all| seats.programs().any(|(_, name)| all.is_engine(name)))
    }
}

/// `play` and `demo`.
pub(super) fn start(
    new: &NewGame,
    audience: Audience,
    sitting: &mut Sitting,
    world: &mut World,
) -> Result<()> {
    let game = new_match(new, audience, Reach { sitting, world })?;
    let owner = sitting.name.as_ref();
    let day = Filing::default().day(&game, owner);
    if day.is_some() && sitting.real_game().is_some_and(|current| sitting.filing.day(current, owner) == day) {
        sitting.return_to_real_game();
        return play::open_round(sitting, world);
    }
    if let Some(begun) = world.own_day(&game, sitting) {
        return resume::take_up(begun, sitting, world);
    }
    if !game.seats().is_demo() {
        world.check_room()?;
    }
    let greets = game.info().greeting.is_some() && !game.seats().is_demo() && !sitting.has_greeted;
    let is_nameless = game.seats()[Seat::FIRST] == Player::Person(None);
    world.out.only_drawn(|out| introduce_players(game.seats(), out));
    sitting.games_begun += 1;
    let level =
        game.seats().players.iter().find_map(Player::level).filter(|_| options::adapts(&new.settings));
    level.inspect(|&level| tell_level(level, world.out));
    sitting.begin(Activity::Playing(game), Origin::Begun);
    sitting.adapts = level.is_some();
    if !greets {
        return play::open_round(sitting, world);
    }
    sitting.has_greeted = true;
    if !is_nameless {
        return greet(sitting, world.out);
    }
    sitting.question = Some(Question::Name);
    say!(world.out, "Entrez votre nom :", "Enter your name:");
    Ok(())
}

fn new_match(new: &NewGame, audience: Audience, mut reach: Reach) -> Result<Match> {
    let NewGame { entry, settings } = new;
    let programs = reach.world.services.programs.map(Programs::names).unwrap_or_default();
    let first_named = settings
        .token(&PLAYERS)
        .and_then(|list| list.split(',').iter().find_map(|it| Name::typed(&it.raw).ok()));
    let auto = || {
        Ok(ratings::of(first_named.as_ref(), entry.info, reach.sitting, reach.world)?
            .nearest_level(entry.info))
    };
    let mut seats = options::seats(entry.info, settings, audience, &programs, auto)?;
    if let Some(name) = &reach.sitting.name {
        seats.introduce(name);
    }
    let (seed, mut notes) = (reach.sitting.next_game_seed(), Text::for_locale(reach.sitting.locale));
    let new = NewMatch { settings, seats, seed, lang: notes.lang(), words: &[], surroundings: &mut reach };
    let game = (entry.start)(new, &mut notes)?;
    reach.world.out.literally(|out| notes.words_from(0).lines().for_each(|note| out.say(Role::Plain, note)));
    Ok(game)
}

/// Says which names stand for computers. If there is none, tells someone who is alone how to get one.
fn introduce_players(seats: &Seats, out: &mut Text) {
    let (seats, lang) = (seats.nicknamed(), out.lang());
    for level in Level::all() {
        let names =
            seats.all().filter(|&seat| seats[seat].level() == Some(level)).map(|seat| seats.name(seat, lang));
        let (names, level) = (joined(names, ", "), level.name(lang));
        if !names.is_empty() {
            say!(out, Muted: "{names} : l'ordinateur, niveau {level}.", "{names}: the computer, at level {level}.");
        }
    }
    if matches!(seats.players[..], [Player::Person(None), Player::Person(None)]) {
        say!(
            out,
            "À deux. Pour jouer en solo : « contre l'ordinateur ».",
            "For two. To play alone: “against the computer”."
        );
    }
}

/// `name`, and the answer to the name question.
pub(super) fn set_name(name: Name, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if sitting.activities.visit().is_some() {
        play::ask_table(&|table, _, _, member| Ok(table.rename(member, &name)), sitting, world)?;
    } else if !is_guests_day(sitting) {
        sitting.activities.edit(|game| game.name_lone_person(&name));
    }
    if sitting.name.as_ref() != Some(&name) {
        // The match in progress goes with the owner too, even if they have not moved in it yet.
        sitting.filing.seat =
            sitting.own_seat(None).filter(|_| sitting.name.is_some()).or(sitting.filing.seat);
        world.rename(sitting.name.as_ref(), &name);
    }
    let name = sitting.name.insert(name);
    if sitting.question == Some(Question::Name) {
        return greet(sitting, world.out);
    }
    say!(world.out, "Bonjour, {name} !", "Hello, {name}!");
    Ok(())
}

/// Whether someone else has begun the round of the day that is in progress. It stays theirs.
fn is_guests_day(sitting: &Sitting) -> bool {
    let is_owners = sitting.filing.origin.is_own() && sitting.own_seat(None).is_some();
    sitting.game().is_ok_and(|game| {
        game.day().is_some() && !game.is_blank() && game.seats()[Seat::FIRST].name().is_some() && !is_owners
    })
}

fn greet(sitting: &mut Sitting, out: &mut Text) -> Result<()> {
    let game = sitting.game()?;
    if let Some(greeting) = game.info().greeting {
        out.line(Role::Plain, &greeting(&game.seats().name(Seat::FIRST, out.lang()), out.lang()));
    }
    sitting.question = Some(Question::Rules);
    Ok(())
}

pub(super) fn answer_rules(is_wanted: bool, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    if is_wanted {
        sitting.game()?.info().show_rules(world.out);
        say!(world.out, "Commençons !", "Let's begin!");
    }
    play::open_round(sitting, world)
}

pub(super) fn again(deal: NextDeal, sitting: &mut Sitting, world: &mut World) -> Result<()> {
    sitting.real_game().map_or(Ok(()), |game| world.check_length(game))?;
    sitting.return_to_real_game();
    let game = sitting.game()?;
    if game.puzzle().is_some() {
        return puzzle::again(deal, sitting, world);
    }
    if deal == NextDeal::Practice {
        sitting.step_aside(Activity::Practising(game.practice()?));
        say!(
            world.out,
            Strong: "Entraînement : rien ne compte pour le match. « back » y revient.",
            "Practice: nothing counts for the match. “back” returns to it."
        );
        return play::open_round(sitting, world);
    }
    if game.is_over() && deal == NextDeal::New {
        world.reseed_day(game, sitting);
    }
    let level = sitting.adapts.then(|| suitable_level(sitting, world)).transpose()?;
    sitting.activities.change(|game| game.next_round(deal))?;
    if let Some(level) = level {
        sitting.activities.edit(|game| {
            let is_other = |seat: &Seat| game.seats()[*seat].level().is_some_and(|old| old != level);
            let seats = Vec::from_iter(game.seats().all().filter(is_other));
            seats.iter().for_each(|&seat| game.set_player(seat, Player::Computer(level)));
            seats.first().inspect(|_| tell_level(level, world.out));
        });
    }
    play::open_round(sitting, world)
}

/// Gives the level that is nearest to the rating of the match's first person.
fn suitable_level(sitting: &Sitting, world: &mut World) -> Result<Level> {
    let game = sitting.game()?;
    let name = game.seats().people().next().and_then(|seat| game.seats()[seat].own_name());
    Ok(ratings::of(name, game.info(), sitting, world)?.nearest_level(game.info()))
}

fn tell_level(level: Level, out: &mut Text) {
    say!(out, "À votre niveau : {level}.", "At your level: {level}.");
}
