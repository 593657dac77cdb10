//! What the meaning of a statement depends on, besides its words.

use crate::game::{Match, Position, Seat};
use crate::syntax::{Refusal, Tokens, refuse, span};
use crate::table::Visit;
use crate::text::Locale;

/// A question that waits for its answer. A move or a command may be given instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Name,
    /// Whether to show the rules before the game.
    Rules,
    /// Whether to play another round.
    Again,
}

/// What a refusal has left open, for the very next statement only.
#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    /// "Did you mean…?", with the line that a yes runs.
    Correction(String),
    /// The start of a share code that stopped short.
    CutCode(String),
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub game: Option<&'a Match>,
    pub visit: Option<&'a Visit>,
    pub is_reviewing: bool,
    pub question: Option<Question>,
    pub follow_up: Option<&'a FollowUp>,
    pub locale: Locale,
}

impl<'a> Context<'a> {
    pub(super) fn position(&self) -> Option<&'a dyn Position> {
        self.game.map(|game| game.round().position())
    }

    /// The seat that a typed move would be for.
    pub fn seat_to_move(&self) -> Result<Seat, Refusal> {
        let game = self.game.ok_or_else(Refusal::no_game)?;
        if self.is_reviewing {
            let refusal = refuse!(
                in_review,
                "le jeu est suspendu pendant la revue.",
                "play is paused during the review."
            );
            return Err(refusal.offer("back"));
        }
        if let Some(visit) = self.visit {
            return visit.table.seat_to_move(visit.member).map(Seat);
        }
        if game.is_study() {
            return game.turn().ok_or_else(|| Refusal::round_is_over().offer("prev"));
        }
        let seat = game.turn().ok_or_else(Refusal::round_is_over)?;
        if !game.seats().is_person(seat) {
            let refusal =
                refuse!(not_your_turn, "c'est à l'ordinateur de jouer.", "it is the computer's turn.");
            return Err(refusal.offer("resume"));
        }
        Ok(seat)
    }

    /// Finds out whether a move would be played, without playing it.
    pub(super) fn check_move(&self, verb: Option<&str>, tokens: Tokens) -> Result<(), Refusal> {
        self.seat_to_move()?;
        let round = self.game.ok_or_else(Refusal::no_game)?.round();
        let step = round.parse(verb, tokens, self.locale)?;
        round.check(&step, self.locale).map_err(|refusal| refusal.at(span(tokens)))
    }

    /// Whether tokens without a verb are meant as a move of the game in progress, legal or not.
    pub(super) fn claims(&self, tokens: Tokens) -> bool {
        self.position().is_some_and(|position| position.claims(tokens))
    }

    pub(super) fn is_legal_move(&self, tokens: Tokens) -> bool {
        self.claims(tokens) && self.check_move(None, tokens).is_ok()
    }

    /// A line that makes a legal move, if one can be typed now.
    pub(super) fn example(&self) -> Option<String> {
        self.seat_to_move().ok()?;
        self.position().map(|position| position.example(self.locale))
    }
}
