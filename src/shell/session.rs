//! What belongs to one person, apart from any match.

use super::last_command::LastCommand;
use crate::game::Review;
use crate::language::{FollowUp, Header, Question};
use crate::record::Name;
use crate::text::{Courts, Lang, Locale};

#[derive(Clone)]
pub(super) struct Session {
    pub locale: Locale,
    /// At the prompt and on the page, the court cards' letters change with the language until they are chosen.
    courts_follow_lang: bool,
    pub name: Option<Name>,
    /// The name and the rules are asked about once a sitting.
    pub has_greeted: bool,
    pub question: Option<Question>,
    pub follow_up: Option<FollowUp>,
    pub review: Option<Review>,
    pub last: LastCommand,
}

impl Session {
    pub fn new(header: &Header) -> Self {
        Self {
            locale: Locale { lang: header.lang, courts: header.courts.unwrap_or_default() },
            courts_follow_lang: header.courts.is_some(),
            name: header.name.clone(),
            has_greeted: header.skips_greeting,
            question: None,
            follow_up: None,
            review: None,
            last: LastCommand::default(),
        }
    }

    pub fn set_lang(&mut self, lang: Lang) {
        if self.courts_follow_lang && lang != self.locale.lang {
            self.locale.courts = Courts::usual_in(lang);
        }
        self.locale.lang = lang;
    }

    pub fn set_courts(&mut self, courts: Courts) {
        self.locale.courts = courts;
        self.courts_follow_lang = false;
    }

    /// Whether a question holds back the game's first screen.
    pub fn is_greeting(&self) -> bool {
        matches!(self.question, Some(Question::Name | Question::Rules))
    }
}
