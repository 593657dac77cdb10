//! The course of a game: its start, its questions, the moves, and the computers' answers.

use std::cell::RefCell;

use super::sitting::Question;
use super::{Run, daily, files, help};
use crate::game::{Match, NewMatch, Shown};
use crate::games;
use crate::record::{Name, Player};
use crate::syntax::{Refusal, Token, Verb, refuse, span};
use crate::text::{Role, joined, say};

impl Run<'_> {
    /// `play` and `demo`.
    pub(super) fn start(&mut self, verb: Verb, words: &[Token]) -> Result<(), Refusal> {
        let Some((game, options)) = words.split_first() else {
            let names = joined(games::names(), ", ");
            return Err(refuse!(
                "il manque le nom du jeu : {names}.",
                "the game's name is missing: {names}."
            )
            .example(&format!("{} morpion", verb.name())));
        };
        let entry = games::find(game)?;
        let (sitting, folder, text) =
            (&mut self.shell.sitting, self.shell.folder.as_deref(), self.out.bookmark());
        let host = RefCell::new(&mut *self.host);
        let invitation = NewMatch {
            options,
            demo: verb == Verb::Demo,
            name: sitting.name.as_ref(),
            seed: sitting.next_game_seed(),
            files: &mut |path| files::open(*host.borrow_mut(), folder, path).map(|(file, _)| file),
            today: &|| sitting.date.or_else(|| daily::today(*host.borrow_mut())),
        };
        let game = (entry.start)(invitation, self.out).inspect_err(|_| self.out.rewind(text))?;
        if let Some(day) = game.day() {
            if let Some(current) = sitting.game.as_mut().filter(|current| current.day() == Some(day)) {
                current.leave_review();
                return self.proceed(true);
            }
            if let Some(begun) = self.begun_on(day) {
                return self.take_up(begun, None);
            }
        }
        let sitting = &mut self.shell.sitting;
        let greets = entry.info.greeting.is_some() && !game.table().is_demo() && !sitting.has_greeted;
        let is_nameless = game.table().players[0] == Player::Person(None);
        sitting.games_begun += 1;
        sitting.has_greeted |= greets;
        sitting.seat(game, true);
        match (greets, is_nameless) {
            (true, true) => {
                sitting.question = Some(Question::Name);
                say!(self.out, "Entrez votre nom :", "Enter your name:");
                Ok(())
            }
            (true, false) => self.greet(),
            (false, _) => self.proceed(true),
        }
    }

    /// Goes on with a match from a save, a journal or a code.
    pub(super) fn take_up(&mut self, game: Box<dyn Match>, saved_as: Option<String>) -> Result<(), Refusal> {
        let summary = game.summary(self.out.lang());
        say!(self.out, "Reprise : {summary}.", "Resuming: {summary}.");
        self.shell.sitting.seat(game, false);
        self.shell.sitting.saved_as = saved_as;
        self.proceed(true)
    }

    /// `name`, and the answer to the name question.
    pub(super) fn answer_name(&mut self, words: &[Token]) -> Result<(), Refusal> {
        let typed = joined(words.iter().map(|word| &word.raw), " ");
        let name = Name::new(&typed).map_err(|error| Refusal::from(error).at(span(words)))?;
        let sitting = &mut self.shell.sitting;
        sitting.game.iter_mut().for_each(|game| game.table_mut().name_lone_person(&name));
        let name = sitting.name.insert(name);
        if sitting.question == Some(Question::Name) {
            return self.greet();
        }
        say!(self.out, "Bonjour, {name} !", "Hello, {name}!");
        Ok(())
    }

    fn greet(&mut self) -> Result<(), Refusal> {
        let (game, lang) = (self.shell.sitting.game()?, self.out.lang());
        if let Some(greeting) = game.info().greeting {
            self.out.line(Role::Plain, &greeting(&game.table().name(0, lang).to_string(), lang));
        }
        self.shell.sitting.question = Some(Question::Rules);
        Ok(())
    }

    pub(super) fn answer_rules(&mut self, wanted: bool) -> Result<(), Refusal> {
        if wanted {
            (self.shell.sitting.game()?.info().rules)(self.out);
            say!(self.out, "Commençons !", "Let's begin!");
        }
        self.shell.sitting.game()?.leave_review();
        self.proceed(true)
    }

    pub(super) fn play_move(&mut self, verb: Option<Verb>, words: &[Token]) -> Result<(), Refusal> {
        let (text, is_held_back) = (self.out.bookmark(), self.shell.sitting.is_greeting());
        let game = self.shell.sitting.game()?;
        if is_held_back {
            game.introduce(self.out);
        }
        game.play(verb, words, self.out).inspect_err(|_| self.out.rewind(text))?;
        self.count_if_over();
        self.proceed(false)
    }

    fn count_if_over(&mut self) {
        if let Some(outcome) =
            self.shell.sitting.game.as_ref().and_then(|game| game.outcome()).filter(|_| !self.rehearsal)
        {
            self.shell.keeper.count(&outcome);
            self.keep_day();
        }
    }

    pub(super) fn again(&mut self, words: &[Token]) -> Result<(), Refusal> {
        let same = Token::optional(words)?;
        if let Some(word) = same.filter(|word| !matches!(&*word.folded, "same" | "meme" | "pareil")) {
            let typed = word.shown();
            return Err(
                refuse!("option inconnue « {typed} ».", "unknown option “{typed}”.").among(word, &["same"])
            );
        }
        self.shell.sitting.game()?.again(same.is_some())?;
        self.proceed(true)
    }

    /// Shows the menu, and leaves a game whose round is over.
    pub(super) fn menu(&mut self) {
        let sitting = &mut self.shell.sitting;
        help::menu(
            Some(self.out.lang().pick("reprendre une partie inachevée", "take up an unfinished game")),
            self.out,
        );
        if sitting.game.take_if(|game| game.is_over()).is_some() {
            sitting.question = None;
        }
        if let Some(name) = sitting.game.as_ref().map(|game| game.info().name()) {
            say!(
                self.out,
                "Votre partie de {name} est toujours en cours : « show » l'affiche.",
                "Your game of {name} is still in progress: “show” displays it."
            );
        }
    }

    /// Lets the computers play until a person is to move or the round is over, then shows where things stand.
    pub(super) fn proceed(&mut self, is_opening: bool) -> Result<(), Refusal> {
        let (mut is_opening, mut is_paced) = (is_opening, false);
        loop {
            let game = self.shell.sitting.game()?;
            let (info, computer, is_demo) = (game.info(), game.computer_to_move(), game.table().is_demo());
            if computer.is_none() || info.shown == Shown::Always || (info.shown == Shown::InDemos && is_demo)
            {
                if is_opening { game.introduce(self.out) } else { game.prompt(self.out) }
            }
            let Some(level) = computer else { break };
            // A person gets the first answer at once, and time to follow the next ones.
            if is_demo || is_paced {
                self.out.pause(info.pace);
            }
            if game.is_timed() {
                self.will_not_repeat();
            }
            self.flush();
            if is_paced && self.is_interrupted() {
                self.shell.sitting.question = None;
                self.will_not_repeat();
                say!(
                    self.out,
                    "Partie en pause : « resume » la relance.",
                    "Game paused: “resume” goes on with it."
                );
                return Ok(());
            }
            self.shell.sitting.game()?.answer(level, self.host.clock(), self.out)?;
            if self.is_interrupted() {
                self.will_not_repeat();
            }
            self.count_if_over();
            (is_opening, is_paced) = (false, true);
        }
        let is_over = self.shell.sitting.game()?.is_over();
        self.shell.sitting.question = is_over.then_some(Question::Again);
        if is_over {
            say!(
                self.out,
                "Vous continuez ? « again » (oui) pour rejouer, « menu » (non) pour le menu.",
                "Play on? “again” (yes) for another round, “menu” (no) for the menu."
            );
        }
        Ok(())
    }
}
