//! The frames that the page is sent. Its `types.js` files have the same shapes, and a browser test compares them.

use serde::Serialize;
use serde_json::Value;

use crate::shell::Snapshot;
use crate::text::{Block, Display, Piece, Role, Text};

/// One step of an answer. There is one before each computer's move, one for each piece of a long reply, and a last
/// one with the outcome.
#[derive(Serialize)]
pub(super) struct Frame {
    blocks: Vec<PageBlock>,
    /// The same text in the drawn layout, for a terminal. Each line ends in a line end.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<Vec<(String, Role)>>,
    /// How long to dwell on the position, in milliseconds.
    pause: u32,
    sight: Option<Snapshot>,
    /// When a server sent it, in microseconds. A page that is pushed frames may get them out of order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sent_at: Option<u64>,
    /// How many thousandths of a long answer are done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<u32>,
    #[serde(flatten)]
    pub outcome: Option<Outcome>,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    pub done: bool,
    pub error: Option<String>,
    /// The error without its advice, which speaks of commands.
    pub cause: Option<String>,
    pub code: Option<&'static str>,
    /// The English name of the line's last command.
    pub command: Option<&'static str>,
    pub result: Option<Value>,
    pub lang: &'static str,
    /// The name of the browser's owner.
    pub name: Option<String>,
    /// `vdr` or `jqk`.
    pub cards: &'static str,
    /// The date that the word of the day goes by.
    pub today: Option<String>,
    pub notices: Vec<String>,
    /// The request's file, if the line has written it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The layout that the line has chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display: Option<Display>,
}

#[derive(Serialize)]
struct PageBlock {
    /// `typed`, `paragraph`, `row` or `frame`. A frame's first span is its title.
    kind: &'static str,
    spans: Vec<(String, Role)>,
}

impl PageBlock {
    fn new(kind: &'static str, parts: Vec<(&str, Role)>) -> Self {
        Self { kind, spans: parts.into_iter().map(|(words, role)| (words.to_owned(), role)).collect() }
    }
}

impl Frame {
    pub fn new(out: &Text, sight: Option<Snapshot>) -> Self {
        let words = |piece: Piece| match piece {
            Piece::Words(words, role) => Some((words.to_owned(), role)),
            Piece::Pause(_) | Piece::Sketch(_) => None,
        };
        let drawn = out.drawn().map(|layout| layout.pieces().filter_map(words).collect());
        let mut frame =
            Self { blocks: Vec::new(), drawn, pause: 0, sight, sent_at: None, progress: None, outcome: None };
        for block in out.blocks() {
            match block {
                Block::Typed(line) => frame.blocks.push(PageBlock::new("typed", line.parts())),
                Block::Paragraph(prose) => frame.blocks.push(PageBlock::new("paragraph", prose.parts())),
                Block::Row(line) => frame.blocks.push(PageBlock::new("row", line.parts())),
                Block::Frame { title, page } => frame.blocks.push(PageBlock {
                    kind: "frame",
                    spans: vec![(title.to_owned(), Role::Strong), (page.to_owned(), Role::Plain)],
                }),
                Block::Pause(millis) => frame.pause = millis,
            }
        }
        frame
    }
}
