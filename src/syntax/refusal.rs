//! Why a command is refused, where the fault lies, and what to type instead.

use std::ops::Range;

use super::Token;
use crate::text::{Lang, Phrase, Role, Text, WIDTH, clip, joined, phrase, tr, width};

/// `refuse!(code, "français", "English")`. The reason follows `Erreur : `, so it starts in lower case.
///
/// Programs rely on the code, which must never change. `docs/refusals.md` lists them all.
macro_rules! refuse {
    ($code:ident, $fr:literal, $en:literal $(,)?) => {
        $crate::syntax::Refusal::new(stringify!($code), $crate::text::phrase!($fr, $en))
    };
}
pub(crate) use refuse;

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

#[derive(Clone, Debug)]
pub(crate) struct Refusal(Box<Details>);

#[derive(Clone, Debug, Default)]
struct Details {
    code: &'static str,
    reason: Phrase,
    /// The reason is a line fixed by the rules, to be shown as it is.
    is_verbatim: bool,
    span: Option<Range<usize>>,
    advice: Option<Phrase>,
    /// The advice in the drawn layout, if that differs.
    drawn_advice: Option<Phrase>,
    correction: Option<Correction>,
    /// A line to repeat after the refusal, such as the game's prompt.
    reminder: Option<Phrase>,
}

/// A typo, and the replacement that "did you mean…?" offers.
#[derive(Clone, Debug)]
struct Correction {
    typed: String,
    meant: String,
}

impl Refusal {
    pub fn new(code: &'static str, reason: Phrase) -> Self {
        Self(Box::new(Details { code, reason, ..Details::default() }))
    }

    pub fn no_game() -> Self {
        refuse!(no_game, "aucune partie n'est en cours.", "no game is in progress.")
    }

    pub fn in_review() -> Self {
        refuse!(in_review, "le jeu est suspendu pendant la revue.", "play is paused during the review.")
            .offer("back")
    }

    pub fn server_busy() -> Self {
        refuse!(
            server_busy,
            "le serveur a trop de travail : réessayez dans un instant.",
            "the server has too much to do: try again in a moment."
        )
    }

    pub fn round_is_over() -> Self {
        refuse!(round_over, "la partie est terminée.", "the round is over.").offer("again")
    }

    pub fn unknown_option(key: &Token) -> Self {
        let typed = key.shown();
        refuse!(unknown_option, "option inconnue « {typed} ».", "unknown option “{typed}”.")
    }

    /// Refuses a token that is left over after a whole command.
    pub fn extra(token: &Token) -> Self {
        let typed = token.shown();
        let refusal = refuse!(extra_argument, "« {typed} » est en trop.", "“{typed}” is one word too many.");
        refusal.on(token).advise(phrase!(
            "Un point-virgule sépare deux commandes ; des guillemets gardent les espaces.",
            "A semicolon separates two commands; quotes keep spaces."
        ))
    }

    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// Replaces the code of a refusal that comes from another module.
    pub fn with_code(mut self, code: &'static str) -> Self {
        self.0.code = code;
        self
    }

    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// Shows the reason as it is, with no `Erreur : ` before it and no carets.
    pub fn verbatim(mut self) -> Self {
        self.0.is_verbatim = true;
        self
    }

    /// Prefixes the reason with the action that failed. Drops the span and the advice, which refer to other text.
    pub fn within(self, context: Phrase) -> Self {
        let Details { code, reason, .. } = *self.0;
        let fr = format!("{} : {}", context.fr, reason.fr);
        let en = format!("{}: {}", context.en, reason.en);
        Self::new(code, Phrase { fr, en })
    }

    /// Points at a part of the line, unless the refusal already points somewhere.
    pub fn at(mut self, span: Range<usize>) -> Self {
        // `span` of no tokens gives 0..0, which is no place.
        if span.end > 0 {
            self.0.span.get_or_insert(span);
        }
        self
    }

    pub fn on(self, token: &Token) -> Self {
        self.at(token.span.clone())
    }

    pub fn advise(mut self, advice: Phrase) -> Self {
        (self.0.advice, self.0.drawn_advice) = (Some(advice), None);
        self
    }

    pub fn advise_in_window(mut self, advice: Phrase) -> Self {
        self.0.drawn_advice = Some(advice);
        self
    }

    /// Whether the refusal asks "did you mean…?".
    pub fn has_correction(&self) -> bool {
        self.0.correction.is_some()
    }

    pub fn remind(mut self, line: Phrase) -> Self {
        self.0.reminder = Some(line);
        self
    }

    /// Suggests the line to type next. The caller must pass a line that would be accepted now.
    pub fn offer(self, line: &str) -> Self {
        self.advise(phrase!("Tapez « {line} ».", "Type “{line}”."))
    }

    /// Suggests an example of valid input. The caller must pass a line that would be accepted now.
    pub fn example(self, line: &str) -> Self {
        self.advise(phrase!("Par exemple : « {line} ».", "For example: “{line}”."))
    }

    /// Points at a token and asks whether something else was meant. A "yes" then runs the corrected line.
    pub fn suggest(mut self, token: &Token, meant: &str) -> Self {
        self.0.correction = Some(Correction { typed: token.raw.to_string(), meant: meant.to_owned() });
        self.on(token).did_you_mean(meant)
    }

    pub fn did_you_mean(self, meant: &str) -> Self {
        let meant = clip(meant, 40);
        self.advise(phrase!("Vouliez-vous dire « {meant} » ?", "Did you mean “{meant}”?"))
    }

    /// Points at a token that is none of the choices, and suggests the nearest one, or else lists them all.
    pub fn among(self, token: &Token, choices: &[&str]) -> Self {
        if let Some(choice) = nearest(&token.folded, choices.iter().copied()) {
            return self.suggest(token, choice);
        }
        if choices.is_empty() {
            return self.on(token);
        }
        let all = joined(choices, ", ");
        self.on(token).advise(phrase!("Au choix : {all}.", "Choose from: {all}."))
    }

    /// The line from byte `start` on, with the suggested correction made.
    pub fn corrected(&self, line: &str, start: usize) -> Option<String> {
        let Correction { typed, meant } = self.0.correction.as_ref()?;
        let span = self.0.span.clone()?;
        // If the token has quotes, the span covers a whole `key=value`, of which only the typo is replaced.
        let typo = match line[span.clone()].rfind(typed) {
            Some(at) => span.start + at..span.start + at + typed.len(),
            None => span,
        };
        Some(format!("{}{meant}{}", &line[start..typo.start], &line[typo.end..]))
    }

    /// The reason alone. Unlike the advice, it offers nothing to type.
    pub fn cause(&self, lang: Lang) -> &str {
        self.0.reason.get(lang)
    }

    /// The reason and the advice on one line, for stderr and `--json`.
    pub fn summary(&self, lang: Lang) -> String {
        let reason = self.0.reason.get(lang);
        match &self.0.advice {
            Some(advice) => format!("{reason} {}", advice.get(lang)),
            None => reason.to_owned(),
        }
    }

    pub fn write(&self, line: &str, out: &mut Text) {
        out.in_both_layouts(|out| self.write_one(line, out));
    }

    /// A reason quotes what was typed, so it is not respelled. The one for a missing argument quotes a usage instead.
    fn write_one(&self, line: &str, out: &mut Text) {
        let lang = out.lang();
        let reason = self.0.reason.get(lang);
        if self.0.is_verbatim {
            out.line(Role::Error, reason);
        } else {
            let say =
                |out: &mut Text| out.say(Role::Error, tr!(lang, "Erreur : {reason}", "Error: {reason}"));
            if self.0.code == "missing_argument" {
                say(out)
            } else {
                out.literally(say)
            }
            // Underlining the whole line would tell nothing.
            if let Some(span) = self.0.span.clone().filter(|span| span.len() < line.trim().len()) {
                underline(line, span, out);
            }
        }
        if let Some(advice) = out.viewport().and(self.0.drawn_advice.as_ref()).or(self.0.advice.as_ref()) {
            let say = |out: &mut Text| out.say(Role::Plain, advice.get(lang));
            if self.has_correction() { out.literally(say) } else { say(out) }
        }
        if let Some(reminder) = &self.0.reminder {
            out.line(Role::Plain, reminder.get(lang));
        }
    }
}

/// Shows the part of the line around an error, with carets under the error.
fn underline(line: &str, span: Range<usize>, out: &mut Text) {
    let columns = out.viewport().map_or(WIDTH, |viewport| viewport.columns.min(WIDTH));
    let [before, fault, after] = [36, 28, 14].map(|share| share * (columns - 2) / (WIDTH - 2));
    let reversed = |words: &str| words.chars().rev().collect::<String>();
    let before = reversed(&clip(&reversed(line[..span.start].trim_start()), before));
    let fault = clip(&line[span.clone()], fault);
    out.spaces(2).put(&before).put(&fault).put(&clip(&line[span.end..], after)).end_line();
    out.spaces(2 + width(&before)).line(Role::Error, &"^".repeat(width(&fault).max(1)));
}

/// The choice closest to a mistyped, folded word, if any choice is close enough.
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
        let refusal = Refusal::no_game().among(&Token::new("x".into(), 0..1), &[]);
        assert_eq!(refusal.summary(Lang::En), "no game is in progress.");
    }
}
