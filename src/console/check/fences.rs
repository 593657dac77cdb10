//! Finds the `transcript` blocks of a Markdown page, including malformed and misspelled ones.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::text::{Phrase, clip, phrase};

const WORD: &str = "transcript";

pub(super) struct Block {
    /// The number of the opening fence's line.
    pub line: usize,
    pub fence: Fence,
    /// The prefix of each of the block's lines, when it is in a list or a quotation.
    pub margin: String,
    pub content: String,
}

/// Three or more backticks or tildes.
#[derive(Clone, Copy)]
pub(super) struct Fence {
    mark: char,
    length: usize,
}

impl Fence {
    /// The first fence on a line, with the text before it and after it.
    fn find(line: &str) -> Option<(&str, Self, &str)> {
        let (before, rest) = line.split_at(["```", "~~~"].iter().filter_map(|marks| line.find(marks)).min()?);
        let mark = rest.chars().next()?;
        let info = rest.trim_start_matches(mark);
        Some((before, Self { mark, length: rest.len() - info.len() }, info.trim()))
    }

    /// The fence that a line opens, with its info string. Only a margin or an HTML tag may precede the fence.
    fn opened_by(line: &str) -> Option<(Self, &str)> {
        let (before, fence, info) = Self::find(line)?;
        let is_first =
            !before.contains(|c: char| c.is_alphabetic() || c == '`') || before.trim_end().ends_with('>');
        (is_first && (fence.mark == '~' || !info.contains('`'))).then_some((fence, info))
    }

    fn is_within(self, other: Self) -> bool {
        self.mark == other.mark && self.length <= other.length
    }

    pub fn is_closed_by(self, line: &str) -> bool {
        Self::find(line).is_some_and(|(before, fence, info)| {
            self.is_within(fence) && info.is_empty() && before.chars().all(|c| c.is_whitespace() || c == '>')
        })
    }
}

/// The language that an info string names: `transcript` in `{.transcript title=x}`.
fn language(info: &str) -> String {
    let mut words = info.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default().to_lowercase()
}

#[derive(Default)]
pub(super) struct Fences {
    pub blocks: Vec<Block>,
    /// The line of each block that cannot be checked, and why.
    pub faults: Vec<(usize, Phrase)>,
}

impl Fences {
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty() && self.faults.is_empty()
    }

    pub fn of(page: &str) -> Self {
        let line_ends: Vec<usize> = page.match_indices('\n').map(|(at, _)| at).collect();
        let number = |at: usize| line_ends.partition_point(|&end| end < at) + 1;
        let mut fences = Self::default();
        let mut prose_start = 0;
        let mut events = Parser::new(page).into_offset_iter();
        while let Some((event, Range { start, end })) = events.next() {
            let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
            let Some((_, fence, _)) = page[start..end].lines().next().and_then(Fence::find) else { continue };
            fences.search_prose(number(prose_start), &page[prose_start..start]);
            prose_start = end;
            let mut content = String::new();
            while let Some((Event::Text(text), _)) = events.next() {
                content.push_str(&text);
            }
            let before_fence = page[..start].rsplit('\n').next().unwrap_or_default();
            let margin = before_fence.replace(|c: char| !c.is_whitespace() && c != '>', " ");
            let last_line = page[start..end].lines().nth(content.lines().count() + 1);
            let is_closed = last_line.is_some_and(|line| fence.is_closed_by(line));
            fences.add(Block { line: number(start), fence, margin, content }, &language(&info), is_closed);
        }
        fences.search_prose(number(prose_start), &page[prose_start..]);
        fences
    }

    fn add(&mut self, block: Block, language: &str, is_closed: bool) {
        let mut lines = block.content.lines();
        // A longer fence, or one of the other mark, may show a block as an example.
        let swallows_block = lines.clone().filter_map(Fence::opened_by).any(|(inner, info)| {
            self::language(info) == WORD && (!is_closed || block.fence.is_within(inner))
        });
        let is_near =
            language.starts_with(WORD) || (language.len() < 16 && strsim::osa_distance(language, WORD) <= 2);
        if swallows_block || (language == WORD && !is_closed) {
            let reason = phrase!(
                "ce bloc n'est pas fermé : ajoutez son dernier délimiteur.",
                "this block is not closed: add its last fence."
            );
            self.faults.push((block.line, reason));
        } else if language == WORD {
            self.blocks.push(block);
        } else if is_near && lines.any(|line| line.trim_start().starts_with(">>")) {
            let language = clip(language, 30);
            let reason = phrase!(
                "un bloc « {language} » n'est pas vérifié : écrivez « transcript », ou « text » pour un exemple.",
                "a “{language}” block is not checked: write “transcript”, or “text” for an example."
            );
            self.faults.push((block.line, reason));
        }
    }

    /// Looks between two fenced blocks for a fence that Markdown takes for HTML, indented code or a paragraph.
    fn search_prose(&mut self, first_line: usize, prose: &str) {
        let mut example: Option<Fence> = None;
        for (number, line) in (first_line..).zip(prose.lines()) {
            let Some((fence, info)) = Fence::opened_by(line) else { continue };
            if let Some(outer) = example.take() {
                if !outer.is_within(fence) {
                    example = Some(outer);
                    continue;
                } else if info.is_empty() {
                    continue;
                }
            }
            example = Some(fence);
            if language(info) == WORD {
                let reason = phrase!(
                    "Markdown ne voit pas ce bloc, qui est indenté ou dans du HTML : mettez une ligne vide avant lui, \
                     et ne l'indentez pas. Un exemple se met entre des délimiteurs plus longs.",
                    "Markdown does not see this block, which is indented or within HTML: put a blank line before it, \
                     and do not indent it. An example goes between longer fences."
                );
                self.faults.push((number, reason));
            }
        }
    }
}
