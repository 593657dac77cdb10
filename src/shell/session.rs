//! What belongs to one person, apart from any match.

use serde_json::Value;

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

/// What `expect` can ask of the command before it.
#[derive(Clone, Default)]
pub(super) struct LastCommand {
    pub text: String,
    pub result: Option<Value>,
    /// The code of its refusal.
    pub refused: Option<&'static str>,
}

impl LastCommand {
    /// How many bytes of a long reply's end are sure to be kept.
    const KEPT: usize = 1 << 20;

    pub fn clear(&mut self) {
        self.text.clear();
        self.result = None;
        self.refused = None;
    }

    pub fn add_text(&mut self, text: &str) {
        self.text.push_str(text);
        if self.text.len() > 2 * Self::KEPT {
            self.text.drain(..self.text.floor_char_boundary(self.text.len() - Self::KEPT));
        }
    }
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
