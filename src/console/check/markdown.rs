//! Checking the `transcript` blocks of a Markdown page, each in a sitting of its own.

use std::io::{self, Cursor, Write};
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::find::has_extension;
use super::findings::Findings;
use super::{Job, transcript};
use crate::console::disk;
use crate::language::Script;
use crate::syntax::{LINE_LIMIT, Refusal, read_text, unreadable, unwritable};

/// The most bytes in a page, which is held in memory.
const LIMIT: usize = 64 << 20;

struct Block {
    /// The number of the opening fence's line.
    fence: usize,
    /// What starts each of its lines, in a list or a quotation.
    margin: String,
    content: String,
}

pub(super) fn is_page(path: &Path) -> bool {
    has_extension(path, "md") || has_extension(path, "markdown")
}

/// Also true of a page that cannot be read, so that checking it says why.
pub(super) fn has_blocks(path: &Path) -> bool {
    !read(path).is_ok_and(|page| blocks(&page).is_empty())
}

fn read(path: &Path) -> io::Result<String> {
    read_text(disk::open(path)?, LIMIT)
}

fn blocks(page: &str) -> Vec<Block> {
    let line_ends: Vec<usize> = page.match_indices('\n').map(|(at, _)| at).collect();
    let mut blocks = Vec::new();
    let mut events = Parser::new(page).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
        if !info.split([' ', ',']).next().is_some_and(|word| word.eq_ignore_ascii_case("transcript")) {
            continue;
        }
        let mut content = String::new();
        while let Some((Event::Text(text), _)) = events.next() {
            content.push_str(&text);
        }
        let before_fence = page[..range.start].rsplit('\n').next().unwrap_or_default();
        blocks.push(Block {
            fence: line_ends.partition_point(|&end| end < range.start) + 1,
            margin: before_fence.replace(|c: char| !c.is_whitespace() && c != '>', " "),
            content,
        });
    }
    blocks
}

/// `copy` gets the page as `--accept` would leave it.
pub(super) fn check(
    path: &Path,
    job: &Job,
    findings: &mut Findings,
    copy: &mut dyn Write,
) -> Result<(), Refusal> {
    let name = findings.name.clone();
    let page = read(path).map_err(|error| unreadable(&name, &error))?;
    let mut lines: Vec<String> = page.lines().map(str::to_owned).collect();
    if let Some(index) = lines.iter().position(|line| line.len() > LINE_LIMIT) {
        findings.forbid_rewriting(
            index + 1,
            job.lang.pick("la ligne dépasse 64 Kio.", "the line is over 64 KiB."),
        );
    }
    let old_blocks = blocks(&page);
    let mut contents = Vec::new();
    for block in &old_blocks {
        let script =
            Script::open(&name, Box::new(Cursor::new(block.content.clone())))?.below_line(block.fence);
        let mut content = Vec::new();
        transcript::check(script, path, job, findings, &mut content)?;
        contents.push(String::from_utf8_lossy(&content).into_owned());
    }
    for (block, content) in
        old_blocks.iter().zip(&contents).rev().filter(|(block, new)| block.content != **new)
    {
        let indented = |line: &str| {
            if line.is_empty() { block.margin.trim_end().to_owned() } else { block.margin.clone() + line }
        };
        lines.splice(block.fence..block.fence + block.content.lines().count(), content.lines().map(indented));
    }
    let new_page = lines.join("\n") + "\n";
    let new_blocks = blocks(&new_page);
    let reads_back =
        |index: usize| new_blocks.get(index).is_some_and(|block| block.content == contents[index]);
    if let Some(index) = (0..contents.len()).find(|&index| !reads_back(index)) {
        let reason = job.lang.pick(
            "une réponse fermerait ce bloc : allongez ses délimiteurs.",
            "a reply would close this block: make its fences longer.",
        );
        findings.forbid_rewriting(old_blocks[index].fence, reason);
    }
    copy.write_all(new_page.as_bytes()).map_err(|error| unwritable(&name, &error))
}
