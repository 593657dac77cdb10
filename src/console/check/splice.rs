//! Puts new reply lines into a file, and leaves each of its other bytes as it was.

use std::io::{self, Cursor};
use std::ops::Range;
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::syntax::Lines;
use crate::text::{Lang, clip, tr};

/// Lines to write in place of others. At least one line of the file stands above them.
pub(super) struct Edit {
    /// The numbers of the lines to remove, from 1. If the range is empty, the new lines go before line `old.start`.
    pub old: Range<usize>,
    /// Each line ends in LF.
    pub new: String,
}

impl Edit {
    /// The edit that turns `old`, which starts at line `first`, into `new`. Common leading and trailing lines are kept.
    pub fn between(first: usize, old: &[&str], new: &[&str]) -> Option<Self> {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[head..], &new[head..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        (old != new).then(|| Self {
            old: first + head..first + head + old.len() - tail,
            new: new[..new.len() - tail].iter().flat_map(|line| [line, "\n"]).collect(),
        })
    }
}

/// A new line that the file's encoding cannot hold.
pub(super) struct Unencodable {
    /// The number of the old line above the new one.
    pub number: usize,
    pub reason: String,
}

/// Returns the file's bytes after the edits, which are in file order.
pub(super) fn apply(old: Rc<[u8]>, edits: &[Edit], lang: Lang) -> io::Result<Result<Vec<u8>, Unencodable>> {
    let encoding = encoding_for(&old)?;
    let new: Rc<[u8]> = splice(&old, edits, encoding).into();
    let Some((number, line)) = first_misread(new.clone(), edits)? else { return Ok(Ok(new.to_vec())) };
    let (name, line) = (encoding.name(), clip(line, 50));
    let reason = tr!(
        lang,
        "l'encodage du fichier, {name}, ne peut pas écrire « {line} » : enregistrez-le en UTF-8.",
        "the file's encoding, {name}, cannot hold “{line}”: save it as UTF-8."
    );
    Ok(Err(Unencodable { number, reason }))
}

/// A file may mix UTF-8 lines with others, as when a recording is pasted into an old page. Its replies stay UTF-8.
fn encoding_for(file: &Rc<[u8]>) -> io::Result<&'static Encoding> {
    let encoding = Lines::new(Box::new(Cursor::new(file.clone())))?.into_encoding()?;
    let is_utf8 = |(line, _): (&[u8], _)| !line.is_ascii() && str::from_utf8(line).is_ok();
    Ok(if encoding.is_ascii_compatible() && raw_lines(file, encoding).any(is_utf8) {
        UTF_8
    } else {
        encoding
    })
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // encoding_rs reads UTF-16, but does not write it.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// Each line of a file, with the length in bytes of its line ending.
fn raw_lines<'a>(mut rest: &'a [u8], encoding: &'static Encoding) -> impl Iterator<Item = (&'a [u8], usize)> {
    let ends = ["\r\n", "\n", "\r"].map(|end| encode(end, encoding));
    std::iter::from_fn(move || {
        let end_at = |at: usize| Some((at, ends.iter().find(|end| rest[at..].starts_with(end))?.len()));
        let (at, end) = (0..rest.len()).step_by(ends[1].len()).find_map(end_at).unwrap_or((rest.len(), 0));
        rest.split_off(..at + end).filter(|line| !line.is_empty()).map(|line| (line, end))
    })
}

/// Applies the edits. A new line gets the line ending of the line above. A missing final line ending stays missing.
fn splice(old: &[u8], edits: &[Edit], encoding: &'static Encoding) -> Vec<u8> {
    let line_feed = encode("\n", encoding);
    let mut line_end = &line_feed[..];
    let mut new = Vec::with_capacity(old.len());
    let mut edits = edits.iter().peekable();
    let mut removed = 0..0;
    let mut lacks_end = false;
    // The length of the end of the last line written. It is zero for a blank line, which needs its end.
    let mut spare_end = 0;
    for (number, (line, end)) in (1..).zip(raw_lines(old, encoding)) {
        let text = &line[..line.len() - end];
        lacks_end = end == 0;
        if !lacks_end {
            line_end = &line[text.len()..];
        }
        let mut write = |text: &[u8]| {
            new.extend_from_slice(text);
            new.extend_from_slice(line_end);
            spare_end = if text.is_empty() { 0 } else { line_end.len() };
        };
        if !removed.contains(&number) {
            write(text);
        }
        while let Some(edit) = edits.next_if(|edit| edit.old.start == number + 1) {
            edit.new.lines().for_each(|line| write(&encode(line, encoding)));
            removed = edit.old.clone();
        }
    }
    if lacks_end {
        new.truncate(new.len() - spare_end);
    }
    new
}

/// The first new line that does not read back as it was meant, with the number of the old line above it.
fn first_misread(new: Rc<[u8]>, edits: &[Edit]) -> io::Result<Option<(usize, &str)>> {
    let mut lines = Lines::new(Box::new(Cursor::new(new)))?;
    let mut line = String::new();
    let mut next = 1;
    for edit in edits {
        for _ in next..edit.old.start {
            lines.read(&mut line)?;
        }
        next = edit.old.end;
        for meant in edit.new.lines() {
            if !lines.read(&mut line)? || line != meant {
                return Ok(Some((edit.old.start - 1, meant)));
            }
        }
    }
    Ok(None)
}
