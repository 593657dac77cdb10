//! A tab's dialogue, kept for its console and its transcript.

use jiff::civil::Date;

use crate::language::{Header, Taken};
use crate::shell::Shell;
use crate::text::tr;

/// A transcript keeps the lines that begin within so many bytes.
const LIMIT: usize = 2 << 20;
/// How much of the dialogue a page is sent when it comes back.
const RECAP: usize = 1 << 15;

pub(super) struct Dialogue {
    header: Header,
    text: String,
    /// The bytes of the text and of the header's saves.
    size: usize,
}

impl Dialogue {
    pub fn new(header: Header) -> Self {
        Self { header, text: String::new(), size: 0 }
    }

    pub fn add(&mut self, texts: [&str; 2], taken: Taken) {
        if self.size < LIMIT {
            self.size +=
                texts.into_iter().chain(taken.values().map(String::as_str)).map(str::len).sum::<usize>();
            self.text.extend(texts);
            self.header.taken.extend(taken);
        }
    }

    /// The first date that a command has used is the transcript's.
    pub fn settle_date(&mut self, today: Option<Date>) {
        self.header.date = self.header.date.or(today);
    }

    pub fn weight(&self) -> usize {
        self.size + self.text.capacity() - self.text.len()
    }

    pub fn recap(&self) -> &str {
        &self.text[self.text.ceil_char_boundary(self.text.len().saturating_sub(RECAP))..]
    }

    /// The transcript, and what its author should know of it.
    pub fn transcript(&self, shell: &mut Shell, today: Option<Date>) -> (String, Option<String>) {
        let lang = shell.lang();
        let mut header = Header { date: self.header.date.or(today), ..self.header.clone() };
        header.taken.retain(|_, save| !shell.gives_away(save));
        shell.give_up_stopped_line();
        // The page has no files, so it refuses what a replay would do.
        let mut warnings = shell.transcript_warnings(&|_| false);
        if header.taken.len() < self.header.taken.len() {
            warnings.push(tr!(
                lang,
                "Attention : une partie reprise n'est pas terminée. Pour ne dévoiler ni son mot ni ses cartes, la \
                 transcription ne la contient pas, et ne se rejouera pas.",
                "Note: a game that was taken up is not over. To give away neither its word nor its cards, the \
                 transcript leaves it out, and will not replay."
            ));
        }
        if self.size >= LIMIT {
            warnings.push(tr!(lang, "La transcription s'arrête à 2 Mio.", "The transcript stops at 2 MiB."));
        }
        (format!("{header}{}", self.text), Some(warnings.join(" ")).filter(|all| !all.is_empty()))
    }
}
