//! A person's display preferences: the language and the letters of the court cards.

use super::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Locale {
    pub lang: Lang,
    pub courts: Courts,
}

impl From<Lang> for Locale {
    fn from(lang: Lang) -> Self {
        Self { lang, courts: Courts::default() }
    }
}

/// The letters on the court cards. Data always uses J, Q and K.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Courts {
    #[default]
    Jqk,
    Vdr,
}

impl Courts {
    /// The letters printed on a pack where that language is spoken.
    pub fn usual_in(lang: Lang) -> Self {
        lang.pick(Self::Vdr, Self::Jqk)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Jqk => "jqk",
            Self::Vdr => "vdr",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::Jqk, Self::Vdr].into_iter().find(|courts| courts.code() == code)
    }

    /// The letters of the jack, the queen and the king.
    pub fn letters(self) -> [&'static str; 3] {
        match self {
            Self::Jqk => ["J", "Q", "K"],
            Self::Vdr => ["V", "D", "R"],
        }
    }
}
