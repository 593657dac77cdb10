//! The parts of a reply, before any layout.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The purpose of a stretch of text. A front end picks the look; the words alone carry every meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// Ordinary text.
    Plain,
    /// A heading, or something that the user can type.
    Strong,
    /// Background detail: grid lines, cards that cannot be played.
    Muted,
    /// A refusal.
    Error,
    /// A win.
    Success,
    /// A mark in red: morpion's X, hearts and diamonds.
    Red,
    /// A mark in blue: morpion's O, the cross of five in a row.
    Blue,
    /// A SUTOM letter in its place.
    Placed,
    /// A SUTOM letter that is elsewhere in the word.
    Misplaced,
    /// A SUTOM letter that is not in the word.
    Absent,
    /// The edge of a card table.
    Felt,
    /// The lines of squared paper.
    Ruling,
    /// A stroke of highlighter: a winning line, a move that the coach proposes.
    Highlight,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Block<'a> {
    /// A line that the user typed, after its prompt.
    Typed(Line<'a>),
    /// Prose, to be wrapped to the width of the screen.
    Paragraph(Prose<'a>),
    /// One row of a board or a table, which must keep its spacing.
    Row(Line<'a>),
    /// A page of help, to be shown in a box.
    Frame { title: &'a str, page: &'a str },
    /// A wait, in milliseconds.
    Pause(u32),
}

/// Words with their roles, and no line end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub words: &'a str,
    /// Where `words` starts in the buffer that `spans` refers to.
    pub(super) start: usize,
    /// The ranges that have a role, in order. Text between two spans is plain.
    pub(super) spans: &'a [(Range<usize>, Role)],
}

impl<'a> Line<'a> {
    /// The line, cut wherever the role changes.
    pub fn parts(self) -> Vec<(&'a str, Role)> {
        let end = self.start + self.words.len();
        let first = self.spans.partition_point(|(range, _)| range.end <= self.start);
        let mut parts = Vec::new();
        let mut done = 0;
        for (range, role) in self.spans[first..].iter().take_while(|(range, _)| range.start < end) {
            let from = range.start.max(self.start) - self.start;
            let to = range.end.min(end) - self.start;
            parts.push((&self.words[done..from], Role::Plain));
            parts.push((&self.words[from..to], *role));
            done = to;
        }
        parts.push((&self.words[done..], Role::Plain));
        parts.retain(|(words, _)| !words.is_empty());
        parts
    }
}

/// A paragraph in one role. In plain prose, quotations are highlighted, since they are things to type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prose<'a> {
    pub words: &'a str,
    pub(super) role: Role,
    /// Its quotations are names or words, even if they look like commands.
    pub(super) is_literal: bool,
}

impl<'a> Prose<'a> {
    /// The paragraph, cut around each quotation.
    pub fn parts(self) -> Vec<(&'a str, Role)> {
        self.parts_within(0..self.words.len())
    }

    pub(super) fn parts_within(self, range: Range<usize>) -> Vec<(&'a str, Role)> {
        let mut parts = Vec::new();
        let mut start = 0;
        while start < range.end {
            let rest = &self.words[start..];
            let (length, is_quoted) = match rest.find(['«', '“']) {
                Some(0) => (rest.split_inclusive(['»', '”']).next().map_or(rest.len(), str::len), true),
                Some(opening) => (opening, false),
                None => (rest.len(), false),
            };
            let role = if is_quoted && self.role == Role::Plain { Role::Strong } else { self.role };
            let visible = start.max(range.start)..(start + length).min(range.end);
            if !visible.is_empty() {
                parts.push((&self.words[visible], role));
            }
            start += length;
        }
        parts
    }
}
