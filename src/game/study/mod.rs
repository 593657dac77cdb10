//! Going back in a round: a move taken back, and a study, which keeps every line that is tried.

mod review;
pub(crate) mod variations;

pub(crate) use review::Review;
pub(crate) use variations::Variations;

use crate::game::{Match, Round, Secrecy, illegal_move};
use crate::record::{FormatError, Level, Player, Variation};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, phrase, printable};

/// Plays a line after so many of a round's moves.
fn play_line(round: &mut dyn Round, from: usize, moves: &[String]) -> Result<(), Refusal> {
    round.take_back_to(from);
    for (number, spelled) in (from + 1..).zip(moves) {
        let played = round.read(&printable(spelled)).and_then(|step| round.play(&step, Lang::En.into()));
        played.map_err(|refusal| refusal.within(illegal_move(number, spelled)))?;
    }
    Ok(())
}

impl Match {
    pub fn is_study(&self) -> bool {
        self.is_study
    }

    /// A study's lines, or those that came with an imported round.
    pub fn variations(&self) -> &Variations {
        &self.variations
    }

    /// The lines of a round, of which the one that was played is the current one.
    pub fn lines_of(&self, review: Option<&Review>) -> Result<Variations, Refusal> {
        let index = self.index_of(review);
        let is_current = index == self.history.current_index();
        let mut variations = if is_current { self.variations.clone() } else { Variations::default() };
        variations.follow(&self.history.replay(index).moves())?;
        Ok(variations)
    }

    fn index_of(&self, review: Option<&Review>) -> usize {
        let number = review.map_or(*self.round_numbers().end(), Review::round_number);
        (number - self.round_numbers().start()) as usize
    }

    /// Adds lines to those of the current round, if the rules accept them all.
    pub fn add_variations(&mut self, lines: &[Variation]) -> Result<(), Refusal> {
        let mut variations = self.variations.clone();
        let mut round = self.history.replay(self.history.current_index());
        round.take_back_to(0);
        for (index, Variation { from, moves }) in lines.iter().enumerate() {
            if *from > round.ply() || moves.is_empty() || index > crate::game::variations::MOST_MOVES {
                return Err(FormatError::Impossible.into());
            }
            play_line(&mut *round, *from, moves)?;
            variations.follow(&round.moves())?;
        }
        if self.is_study {
            variations.follow(&self.round().moves())?;
        }
        self.variations = variations;
        Ok(())
    }

    /// The ply before the last move that a person made.
    pub fn last_ply_of_person(&self) -> Option<usize> {
        if self.round().is_resigned() {
            return Some(self.round().ply());
        }
        let mut round = self.history.replay(self.history.current_index());
        (0..self.round().ply()).rev().find(|&ply| {
            round.seek(ply);
            round.position().turn().is_some_and(|seat| self.seats.is_person(seat))
        })
    }

    /// Drops the moves from that ply on, and keeps the round out of the statistics. A study keeps them as a line.
    pub fn take_back_to(&mut self, ply: usize) {
        self.detour(|game| game.history.current_mut().take_back_to(ply));
        self.is_unrated = true;
    }

    /// Goes to the position after so many moves of a study's current line.
    pub fn go_to(&mut self, ply: usize) -> Result<(), Refusal> {
        let line = self.variations.line();
        let from = ply.min(self.round().ply());
        self.detour(|game| play_line(game.history.current_mut(), from, &line[from..ply]))
    }

    /// Goes to the end of a study's line of that index. None if there is no such line.
    pub fn go_to_variation(&mut self, index: usize) -> Option<()> {
        self.variations.select(index).then_some(())?;
        self.take_back_to(0);
        self.go_to(self.variations.line().len()).ok()
    }

    /// Makes a change that may shorten the round, while the match's progress still grows.
    fn detour<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.progress();
        let outcome = change(self);
        self.detours += (before + 1).saturating_sub(self.progress());
        let ply = self.round().ply();
        self.history.current_mut().seek(ply);
        self.note_rewrite();
        outcome
    }

    /// A study of the round on show, at the position on show, or else after `ply` moves of the round as it was
    /// played. In a study, that is the first line.
    ///
    /// If the round still holds a secret, the study holds only what is known of it. `earlier` are the lines of an
    /// earlier study of the same round.
    pub fn study(
        &self,
        review: Option<&Review>,
        ply: Option<usize>,
        earlier: &[Variation],
    ) -> Result<Self, Refusal> {
        let index = self.index_of(review);
        let is_current = index == self.history.current_index();
        let mut study = self.clone();
        if !self.is_study {
            let is_secret = is_current && self.hides_from_study();
            study.history = if is_secret {
                self.history.without_secret().map(|it| it.0).ok_or_else(|| {
                    refuse!(
                        hidden_hands,
                        "une étude dévoilerait les cartes : attendez la fin de la donne.",
                        "a study would give away the cards: wait for the end of the deal."
                    )
                    .advise(phrase!(
                        "« hint 3 » compare vos coups sans les voir.",
                        "“hint 3” compares your moves without seeing them."
                    ))
                })?
            } else {
                self.history.alone(index)
            };
            study.skipped = self.skipped.saturating_add(index as u32);
            // The deal follows from the seed.
            study.seed = if is_secret { 0 } else { self.thinker(review, None).seed };
            study.variations = if is_current { self.variations.clone() } else { Variations::default() };
            study.variations.follow(&study.history.current().moves())?;
            study.is_study = true;
            study.detours = 0;
            // They do not fit if the secret has come out since.
            let _ = study.add_variations(earlier);
        }
        if self.is_study && ply.is_some() && review.is_none() {
            study.go_to_variation(0);
        }
        let on_show = review.map_or(self.round(), Review::round).ply();
        let last = study.variations.line().len();
        match ply.unwrap_or(on_show) {
            ply if ply <= last => study.go_to(ply).map(|()| study),
            _ => Err(refuse!(
                no_such_step,
                "try attend un nombre de 0 à {last}.",
                "try takes a number from 0 to {last}."
            )),
        }
    }

    /// Whether a study of the current round must do without its real cards or word.
    pub fn hides_from_study(&self) -> bool {
        self.holds_secret() && self.round().secrecy() != Some(Secrecy::Known)
    }

    /// Gives a study's seats to people, or all but the seat to move to a computer.
    pub fn set_opponents(&mut self, level: Option<Level>) -> Result<(), Refusal> {
        if level.is_some() && self.seats.players.len() == 1 {
            return Err(refuse!(not_in_this_game, "ce jeu se joue seul.", "this game is played alone."));
        }
        let to_move = self.turn();
        if level.is_some() && to_move.is_none() {
            return Err(Refusal::round_is_over().example("try 0"));
        }
        for (seat, player) in self.seats.all().zip(&mut self.seats.players) {
            *player = match level.filter(|_| Some(seat) != to_move) {
                Some(level) => Player::Computer(level),
                None => Player::Person(player.name().cloned()),
            };
        }
        self.note_rewrite();
        Ok(())
    }
}
