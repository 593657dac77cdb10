//! The text, the result and the refusal of the last command, which `expect` can test.

use serde_json::Value;

#[derive(Clone, Default)]
pub(in crate::shell) struct LastCommand {
    pub text: ReplyText,
    pub result: Option<Value>,
    /// The code of its refusal.
    pub refused: Option<&'static str>,
}

impl LastCommand {
    pub fn clear(&mut self) {
        self.text.begin();
        self.result = None;
        self.refused = None;
    }
}

/// The reply to the last command. The reply to a `source` is made of the replies to all its commands.
#[derive(Clone, Default)]
pub(in crate::shell) struct ReplyText {
    /// The end of all that has been said since the outermost command began.
    kept: String,
    /// How many bytes came before that end.
    dropped: usize,
    /// Where the last command's reply starts, counting the dropped bytes.
    start: usize,
    /// Where the reply to each `source` under way starts.
    sources: Vec<usize>,
}

impl ReplyText {
    /// The most bytes of a reply that `expect` sees.
    pub const LIMIT: usize = 4 << 20;

    fn end(&self) -> usize {
        self.dropped + self.kept.len()
    }

    fn begin(&mut self) {
        if self.sources.is_empty() {
            self.kept.clear();
            self.dropped = 0;
        }
        self.start = self.end();
    }

    pub fn begin_source(&mut self) {
        self.sources.push(self.start);
    }

    pub fn end_source(&mut self) {
        self.start = self.sources.pop().unwrap_or_default();
    }

    pub fn add(&mut self, text: &str) {
        let kept = &mut self.kept;
        kept.push_str(text);
        if kept.len() > 2 * Self::LIMIT {
            let cut = kept.floor_char_boundary(kept.len() - Self::LIMIT);
            kept.drain(..cut);
            self.dropped += cut;
        }
    }

    /// Whether [`Self::as_str`] lacks the start of the reply.
    pub fn is_cut(&self) -> bool {
        self.end() - self.start > Self::LIMIT
    }

    pub fn as_str(&self) -> &str {
        let start = self.start.max(self.end().saturating_sub(Self::LIMIT));
        &self.kept[self.kept.ceil_char_boundary(start - self.dropped)..]
    }

    /// The bytes of memory that it takes.
    pub fn weight(&self) -> usize {
        self.kept.capacity()
    }
}
