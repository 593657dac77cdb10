//! The state that affects how a statement is parsed.

use crate::activity::{Activities, Activity};
use crate::game::{Info, Match, Position};
use crate::syntax::{Result, Tokens, span};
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

/// A follow-up that a reply allows, for the very next statement only.
#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    /// "Did you mean…?", with the line that a yes runs.
    Correction(String),
    /// The start of a truncated share code.
    CutCode(String),
    /// A key of the menu, even during a game.
    Menu,
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub activities: &'a Activities,
    pub question: Option<Question>,
    pub follow_up: Option<&'a FollowUp>,
    pub locale: Locale,
}

impl<'a> Context<'a> {
    pub(super) fn game(&self) -> Option<&'a Match> {
        self.activities.current().map(Activity::game)
    }

    pub(super) fn is_playing(&self, info: &Info) -> bool {
        self.game().is_some_and(|game| game.info().name() == info.name())
    }

    pub(super) fn position(&self) -> Option<&'a dyn Position> {
        self.game().map(|game| game.round().position())
    }

    /// Finds out whether a move would be played, without playing it.
    pub(super) fn check_move(&self, verb: Option<&str>, tokens: Tokens) -> Result<()> {
        self.activities.seat_to_move()?;
        let round = self.activities.game()?.round();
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
    pub fn example(&self) -> Option<String> {
        self.activities.seat_to_move().ok()?;
        self.position().map(|position| position.example(self.locale))
    }
}
