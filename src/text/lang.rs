//! The two languages. Every message is written in both at once, so a missing translation does not compile.

/// The language of the replies. Commands are understood in both, whichever is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// French.
    #[default]
    Fr,
    /// English.
    En,
}

impl Lang {
    /// `fr` or `en`.
    pub fn code(self) -> &'static str {
        self.pick("fr", "en")
    }

    /// Reads a code or the name of a language, in lower case and without accents.
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "fr" | "francais" | "french" => Some(Self::Fr),
            "en" | "anglais" | "english" => Some(Self::En),
            _ => None,
        }
    }

    pub(crate) fn pick<T>(self, french: T, english: T) -> T {
        match self {
            Self::Fr => french,
            Self::En => english,
        }
    }

    /// The plural ending of a regular noun: French counts zero as singular, English does not.
    pub(crate) fn plural(self, count: impl TryInto<u8>) -> &'static str {
        match (self, count.try_into()) {
            (_, Ok(1)) | (Self::Fr, Ok(0)) => "",
            _ => "s",
        }
    }
}

/// Fixed words in both languages.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    fr: &'static str,
    en: &'static str,
}

pub(crate) const fn label(fr: &'static str, en: &'static str) -> Label {
    Label { fr, en }
}

impl Label {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.fr, self.en)
    }
}

/// A message in both languages, from code that need not know which one is spoken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub fr: String,
    pub en: String,
}

impl Phrase {
    pub fn each(words: impl Fn(Lang) -> String) -> Self {
        Self { fr: words(Lang::Fr), en: words(Lang::En) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.fr, &self.en)
    }
}

impl From<Label> for Phrase {
    fn from(label: Label) -> Self {
        Self::each(|lang| label.get(lang).to_owned())
    }
}

/// `phrase!("français", "English")` formats a message in both languages.
macro_rules! phrase {
    ($fr:literal, $en:literal $(,)?) => {
        $crate::text::Phrase { fr: format!($fr), en: format!($en) }
    };
}

/// `tr!(lang, "français", "English")` formats a message in the given language.
macro_rules! tr {
    ($lang:expr, $fr:literal, $en:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::Fr => format!($fr),
            $crate::text::Lang::En => format!($en),
        }
    };
}

/// `say!(out, "français", "English")` adds a paragraph; `say!(out, Success: …)` gives it a role.
macro_rules! say {
    ($out:expr, $fr:literal, $en:literal $(,)?) => {
        $crate::text::say!($out, Plain: $fr, $en)
    };
    ($out:expr, $role:ident: $fr:literal, $en:literal $(,)?) => {
        match $out.lang() {
            $crate::text::Lang::Fr => $out.say($crate::text::Role::$role, format_args!($fr)),
            $crate::text::Lang::En => $out.say($crate::text::Role::$role, format_args!($en)),
        }
    };
}

pub(crate) use {phrase, say, tr};
