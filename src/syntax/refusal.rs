//! Why a command is refused, where the fault lies, and what to type instead.

use std::ops::Range;

use super::Token;
use crate::text::{Lang, Phrase, Role, Text, clip, joined, phrase, tr, width};

/// `refuse!("français", "English")`. The reason follows `Erreur : `, so it starts in lower case.
macro_rules! refuse {
    ($fr:literal, $en:literal $(,)?) => {
        $crate::syntax::Refusal::new($crate::text::phrase!($fr, $en))
    };
}
pub(crate) use refuse;

#[derive(Clone, Debug)]
pub(crate) struct Refusal(Box<Details>);

#[derive(Clone, Debug, Default)]
struct Details {
    reason: Phrase,
    /// The reason is a line fixed by the rules, to be shown as it is.
    verbatim: bool,
    span: Option<Range<usize>>,
    advice: Option<Phrase>,
    /// A line that comes back after the refusal.
    reminder: Option<Phrase>,
}

impl Refusal {
    pub fn new(reason: Phrase) -> Self {
        Self(Box::new(Details { reason, ..Details::default() }))
    }

    pub fn verbatim(reason: Phrase) -> Self {
        Self(Box::new(Details { reason, verbatim: true, ..Details::default() }))
    }

    pub fn no_game() -> Self {
        refuse!("aucune partie n'est en cours.", "no game is in progress.")
    }

    /// Says what was being done, before the reason.
    pub fn within(mut self, context: Phrase) -> Self {
        let Details { reason, .. } = std::mem::take(&mut *self.0);
        let (fr, en) = (format!("{} : {}", context.fr, reason.fr), format!("{}: {}", context.en, reason.en));
        Self::new(Phrase { fr, en })
    }

    pub fn round_is_over() -> Self {
        refuse!("la partie est terminée.", "the round is over.").offer("again")
    }

    /// Points at a part of the line, unless a closer look already has.
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub fn on(self, word: &Token) -> Self {
        self.at(word.span.clone())
    }

    pub fn advise(mut self, advice: Phrase) -> Self {
        self.0.advice = Some(advice);
        self
    }

    pub fn remind(mut self, line: Phrase) -> Self {
        self.0.reminder = Some(line);
        self
    }

    /// Offers the line to type next.
    pub fn offer(self, line: &str) -> Self {
        self.advise(phrase!("Tapez « {line} ».", "Type “{line}”."))
    }

    /// Offers an example of what was expected.
    pub fn example(self, line: &str) -> Self {
        self.advise(phrase!("Par exemple : « {line} ».", "For example: “{line}”."))
    }

    pub fn suggest(self, word: &str) -> Self {
        self.advise(phrase!("Vouliez-vous dire « {word} » ?", "Did you mean “{word}”?"))
    }

    /// Points at a word that is none of the choices, and offers the nearest one, or else all of them.
    pub fn among(self, word: &Token, choices: &[&str]) -> Self {
        let all = joined(choices, ", ");
        match nearest(&word.folded, choices.iter().copied()) {
            Some(choice) => self.suggest(choice),
            None if choices.is_empty() => self,
            None => self.advise(phrase!("Au choix : {all}.", "Choose from: {all}.")),
        }
        .on(word)
    }

    /// The reason and the advice on one line, for stderr and `--json`.
    pub fn summary(&self, lang: Lang) -> String {
        let sentences = [Some(&self.0.reason), self.0.advice.as_ref()];
        joined(sentences.into_iter().flatten().map(|sentence| sentence.get(lang)), " ")
    }

    pub fn write(&self, line: &str, out: &mut Text) {
        let lang = out.lang();
        let reason = self.0.reason.get(lang);
        if self.0.verbatim {
            out.line(Role::Error, reason);
        } else {
            out.say(Role::Error, tr!(lang, "Erreur : {reason}", "Error: {reason}"));
            // Underlining the whole line would tell nothing.
            if let Some(span) = self.0.span.clone().filter(|span| span.len() < line.trim().len()) {
                underline(line, span, out);
            }
        }
        if let Some(advice) = &self.0.advice {
            out.say(Role::Plain, advice.get(lang));
        }
        if let Some(reminder) = &self.0.reminder {
            out.line(Role::Plain, reminder.get(lang));
        }
    }
}

/// Shows the neighbourhood of a fault, with carets under it.
fn underline(line: &str, span: Range<usize>, out: &mut Text) {
    const BEFORE: usize = 36;
    const FAULT: usize = 28;
    const AFTER: usize = 14;
    let reversed = |words: &str| words.chars().rev().collect::<String>();
    let before = reversed(&clip(&reversed(line[..span.start].trim_start()), BEFORE));
    let fault = clip(&line[span.clone()], FAULT);
    out.spaces(2).put(&before).put(&fault).put(&clip(&line[span.end..], AFTER)).end_line();
    out.spaces(2 + width(&before)).line(Role::Error, &"^".repeat(width(&fault).max(1)));
}

/// The choice that a folded word is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_CHOICE: usize = 24;
    if word.is_empty() || word.len() > LONGEST_CHOICE {
        return None;
    }
    let tolerance = if word.len() <= 4 { 1 } else { 2 };
    let distance = |choice: &str| match strsim::osa_distance(word, choice) {
        _ if word.len() >= 3 && choice.starts_with(word) => 1,
        edits => edits,
    };
    let near = choices.into_iter().map(|choice| (distance(choice), choice));
    near.filter(|&(edits, _)| edits <= tolerance).min_by_key(|&(edits, _)| edits).map(|(_, choice)| choice)
}

impl Token<'_> {
    /// Refuses any words that are left over.
    pub fn none(words: &[Self]) -> Result<(), Refusal> {
        let Some(extra) = words.first() else { return Ok(()) };
        let typed = extra.shown();
        Err(refuse!("« {typed} » est en trop.", "“{typed}” is one word too many.").on(extra).advise(phrase!(
            "Un point-virgule sépare deux commandes ; des guillemets gardent les espaces.",
            "A semicolon separates two commands; quotes keep spaces."
        )))
    }

    /// The word, if there is one, and no more.
    pub fn optional(words: &[Self]) -> Result<Option<&Self>, Refusal> {
        Self::none(words.get(1..).unwrap_or_default()).map(|()| words.first())
    }

    /// The one word of a move.
    pub fn alone(words: &[Self]) -> Result<&Self, Refusal> {
        Self::optional(words)?.ok_or_else(|| refuse!("il manque le coup à jouer.", "the move is missing."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_a_beginning_finds_its_word() {
        let cases = [
            ("plya", Some("play")),
            ("sauv", Some("sauvegardes")),
            ("sa", None),
            ("plyaa", Some("play")),
            ("pyla", None),
        ];
        for (typed, meant) in cases {
            assert_eq!(nearest(typed, ["play", "sauvegardes"]), meant, "{typed}");
        }
        assert_eq!(nearest("", ["a"]), None);
        let long = "x".repeat(30);
        assert_eq!(
            [24, 25, 26].map(|length| nearest(&long[..length], [&*long]).is_some()),
            [true, false, false]
        );
    }

    #[test]
    fn no_choices_make_no_advice() {
        let refusal = refuse!("non.", "no.").among(&Token::new("x".into(), 0..1), &[]);
        assert_eq!(refusal.summary(Lang::En), "no.");
    }
}
