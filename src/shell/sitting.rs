//! All that a command can change.

use jiff::civil::Date;

use crate::game::Match;
use crate::record::{Name, Stream};
use crate::syntax::{Header, Refusal};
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
    /// The date, if it is set. Otherwise the host is asked each time.
    pub date: Option<Date>,
    pub name: Option<Name>,
    /// The name and the rules are asked about once a sitting.
    pub has_greeted: bool,
    pub question: Option<Question>,
    /// Where share links point, if not to the default.
    pub link: Option<String>,
    pub game: Option<Box<dyn Match>>,
    /// The last round of the day that another match replaced. A script has no journal to find it in.
    pub left_day: Option<Box<dyn Match>>,
    /// Counts the matches of the sitting, to tell one from the next.
    pub serial: u64,
    /// The match was begun here, not taken up.
    pub is_new: bool,
    /// The name or the path that the match was last saved under or loaded from.
    pub saved_as: Option<String>,
}

impl Sitting {
    pub fn new(header: &Header) -> Self {
        Self {
            seed: header.seed,
            games_begun: 0,
            lang: header.lang,
            date: header.date,
            name: header.name.clone(),
            has_greeted: false,
            question: None,
            link: header.link.clone(),
            game: None,
            left_day: None,
            serial: 0,
            is_new: false,
            saved_as: None,
        }
    }

    /// Makes a match the one in progress.
    pub fn seat(&mut self, game: Box<dyn Match>, is_new: bool) {
        self.left_day = self.game.take().filter(|old| old.day().is_some()).or(self.left_day.take());
        (self.game, self.serial, self.is_new, self.saved_as) = (Some(game), self.serial + 1, is_new, None);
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
