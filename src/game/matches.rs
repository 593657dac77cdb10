//! A match of any game. This is the one place where a game's types are erased.

use serde_json::json;

use super::code::Sharing;
use super::history::Keeping;
use super::playing::Playing;
use super::review::Reviewing;
use super::{Clock, Codec, Info, NewMatch, Pictured, Seats, Side, State, fields};
use crate::record::{Ending, Level, Outcome, Record, Stream, Unpacker};
use crate::syntax::{Refusal, Token, Verb, refuse, span};
use crate::text::{Text, phrase};

pub(crate) type Started = Result<Box<dyn Match>, Refusal>;

/// A game in the registry.
pub(crate) struct Entry {
    pub info: &'static Info,
    pub is_move: fn(&[Token]) -> bool,
    pub start: fn(NewMatch, &mut Text) -> Started,
    pub(crate) restore: fn(&Record) -> Started,
    pub(crate) unpack: fn(&mut Unpacker) -> Started,
}

impl Entry {
    pub const fn of<G: Codec + Pictured>() -> Self {
        Self {
            info: G::INFO,
            is_move: G::is_move,
            start: |invitation, out| Ok(Box::new(Playing::<G>::start(invitation, out)?)),
            restore: |record| Ok(Box::new(Playing::<G>::restore(record)?)),
            unpack: |bits| Ok(Box::new(Playing::<G>::unpack(bits)?)),
        }
    }
}

/// What the shell can do with a match. A method that fails changes nothing.
pub(crate) trait Match: Keeping + Sharing + Reviewing + Send {
    fn info(&self) -> &'static Info;
    fn table(&self) -> &Seats;
    fn table_mut(&mut self) -> &mut Seats;
    fn duplicate(&self) -> Box<dyn Match>;
    fn is_over(&self) -> bool;
    /// Whether the round is over, and no set or match is still to be won.
    fn is_finished(&self) -> bool;
    /// Whether computers think by the clock, so that their moves may not repeat.
    fn is_timed(&self) -> bool;
    /// The level of the computer whose turn it is.
    fn computer_to_move(&self) -> Option<Level>;
    fn is_move(&self, words: &[Token]) -> bool;
    /// How the round has ended for the first person at the table.
    fn outcome(&self) -> Option<Outcome<'static>>;
    /// The day's number, if this round is the same for everyone on that day.
    fn day(&self) -> Option<i32>;

    /// Plays a typed move.
    fn play(&mut self, verb: Option<Verb>, words: &[Token], out: &mut Text) -> Result<(), Refusal>;
    /// Plays the move of the computer whose turn it is.
    fn answer(&mut self, level: Level, clock: Option<&dyn Clock>, out: &mut Text) -> Result<(), Refusal>;
    /// Begins the next round, with a new deal or the same one.
    fn again(&mut self, same: bool) -> Result<(), Refusal>;
    fn reseed(&mut self, seed: u32);

    fn show(&self, out: &mut Text);
    fn introduce(&self, out: &mut Text);
    fn prompt(&self, out: &mut Text);
    fn show_around(&self, place: &Token, out: &mut Text) -> Result<(), Refusal>;
    fn show_scores(&self, out: &mut Text);
    fn state(&self) -> State;
    fn completions(&self) -> Vec<String>;

    /// The coach speaks of the reviewed position, if there is one.
    fn hint(&self, clock: Option<&dyn Clock>, out: &mut Text) -> Result<State, Refusal>;
    fn solve(&self, clock: Option<&dyn Clock>, out: &mut Text) -> Result<State, Refusal>;
    fn analyse(&self, clock: Option<&dyn Clock>, out: &mut Text) -> Result<State, Refusal>;
}

impl Clone for Box<dyn Match> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl<G: Codec + Pictured> Match for Playing<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn table(&self) -> &Seats {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Seats {
        &mut self.table
    }

    fn duplicate(&self) -> Box<dyn Match> {
        Box::new(self.clone())
    }

    fn is_over(&self) -> bool {
        self.game.turn().is_none()
    }

    fn is_finished(&self) -> bool {
        self.is_over() && self.game.ends_match()
    }

    fn is_timed(&self) -> bool {
        self.time.is_some()
    }

    fn computer_to_move(&self) -> Option<Level> {
        self.table.players[self.game.turn()?].level()
    }

    fn is_move(&self, words: &[Token]) -> bool {
        G::is_move(words)
    }

    fn outcome(&self) -> Option<Outcome<'static>> {
        let seat = self.table.people().next().filter(|_| self.is_over())?;
        let ending = match self.game.winner() {
            Some(winner) if Side::of_seat(winner) == Side::of_seat(seat) => Ending::Win,
            None if self.table.players.len() > 1 => Ending::Draw,
            _ => Ending::Loss,
        };
        Some(Outcome {
            game: G::INFO.name(),
            against: self.table.opposition(seat),
            ending,
            details: self.game.details()?,
        })
    }

    fn day(&self) -> Option<i32> {
        self.game.details()?.day
    }

    fn play(&mut self, verb: Option<Verb>, words: &[Token], out: &mut Text) -> Result<(), Refusal> {
        if self.review.is_some() {
            return Err(refuse!(
                "le jeu est suspendu pendant la revue.",
                "play is paused during the review."
            )
            .offer("back"));
        }
        let seat = self.turn()?;
        if !self.table.is_person(seat) {
            return Err(
                refuse!("c'est à l'ordinateur de jouer.", "it is the computer's turn.").offer("resume")
            );
        }
        let step = self.game.read(verb, words, out.lang())?;
        self.tell(seat, step, out)
            .map_err(|refusal| if words.is_empty() { refusal } else { refusal.at(span(words)) })
    }

    fn answer(&mut self, level: Level, clock: Option<&dyn Clock>, out: &mut Text) -> Result<(), Refusal> {
        let seat = self.turn()?;
        let step = G::choose(&self.game.view(seat), level, &mut self.thinking(self.moves.len(), seat, clock))
            .ok_or_else(Refusal::round_is_over)?;
        self.tell(seat, step, out)
    }

    fn again(&mut self, same: bool) -> Result<(), Refusal> {
        if !self.is_over() {
            let name = G::INFO.name();
            return Err(refuse!("la partie n'est pas terminée.", "the round is not over.").advise(phrase!(
                "Finissez-la, ou repartez de zéro avec « play {name} ».",
                "Finish it, or start afresh with “play {name}”."
            )));
        }
        let deal = || self.game.deal_next(&mut Stream::for_deal(self.seed.wrapping_add(1)));
        self.next_round(if same { self.game.deal_same(&self.start) } else { deal() });
        Ok(())
    }

    fn reseed(&mut self, seed: u32) {
        self.seed = seed;
    }

    fn show(&self, out: &mut Text) {
        match self.review {
            Some(_) => self.show_review(out),
            None => self.game.show(&self.table, out),
        }
    }

    fn introduce(&self, out: &mut Text) {
        self.game.introduce(&self.table, out);
    }

    fn prompt(&self, out: &mut Text) {
        self.game.prompt(&self.table, out);
    }

    fn show_around(&self, place: &Token, out: &mut Text) -> Result<(), Refusal> {
        let (game, scene) = self.scene();
        game.show_around(place, &scene, out)
    }

    fn show_scores(&self, out: &mut Text) {
        self.game.show_scores(&self.table, out);
    }

    fn state(&self) -> State {
        self.state_of(&self.game, &self.moves, self.table.viewer(self.game.turn()))
    }

    fn completions(&self) -> Vec<String> {
        match self.review {
            Some(_) => ["next", "prev", "goto", "auto", "back"].map(str::to_owned).into(),
            None if self.is_over() => Vec::new(),
            None => self.game.completions(),
        }
    }

    fn hint(&self, clock: Option<&dyn Clock>, out: &mut Text) -> Result<State, Refusal> {
        let (game, scene) = self.scene();
        let seat = game.turn().ok_or_else(|| scene.nothing_to_play())?;
        if G::HIDES_HANDS && !scene.is_open && scene.viewer != Some(seat) {
            return Err(refuse!(
                "ce conseil dévoilerait la main d'un autre joueur.",
                "that hint would give away another player's hand."
            ));
        }
        let step = G::hint(&game.view(seat), &mut self.thinking(scene.moves.len(), seat, clock), out)
            .ok_or_else(|| refuse!("il n'y a aucun coup à conseiller.", "there is no move to advise."))?;
        Ok(fields([("move", json!(step.to_string()))]))
    }

    fn solve(&self, clock: Option<&dyn Clock>, out: &mut Text) -> Result<State, Refusal> {
        let (game, scene) = self.scene();
        let seat = game.turn().ok_or_else(|| scene.nothing_to_play())?;
        game.solve(&scene, &mut self.thinking(scene.moves.len(), seat, clock), out)
    }

    fn analyse(&self, clock: Option<&dyn Clock>, out: &mut Text) -> Result<State, Refusal> {
        let (start, scene) = self.whole_round();
        if scene.moves.is_empty() {
            return Err(refuse!(
                "il n'y a pas encore de coup à analyser.",
                "there is no move to analyse yet."
            )
            .offer("hint"));
        }
        start.analyse(&scene, &mut self.thinking(0, 0, clock), out)
    }
}
