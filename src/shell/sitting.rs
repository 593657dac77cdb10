//! All that a command can change.

use crate::games::Match;
use crate::language::{Header, Refusal};
use crate::record::{Name, Stream};
use crate::text::Lang;

/// A question waiting for its answer. It never swallows a move or a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Name,
    Rules,
    Again,
}

#[derive(Clone)]
pub(super) struct Sitting {
    pub seed: u64,
    /// The games begun since the seed was set.
    pub games_begun: u64,
    pub lang: Lang,
    pub name: Option<Name>,
    /// The name and the rules are asked about once a sitting.
    pub has_greeted: bool,
    pub question: Option<Question>,
    pub game: Option<Box<dyn Match>>,
}

impl Sitting {
    pub fn new(header: &Header) -> Self {
        let Header { seed, lang, name, .. } = header.clone();
        Self { seed, games_begun: 0, lang, name, has_greeted: false, question: None, game: None }
    }

    pub fn next_game_seed(&self) -> u32 {
        Stream::game_seed(self.seed, self.games_begun)
    }

    pub fn game(&mut self) -> Result<&mut dyn Match, Refusal> {
        match &mut self.game {
            Some(game) => Ok(game.as_mut()),
            None => Err(Refusal::no_game().example("play morpion")),
        }
    }

    /// Whether a question holds back the game's first screen.
    pub fn is_greeting(&self) -> bool {
        matches!(self.question, Some(Question::Name | Question::Rules))
    }
}

impl Clone for Box<dyn Match> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}
