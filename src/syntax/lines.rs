//! Bytes as lines of text, however the file was saved.
//!
//! Takes UTF-8 with or without a BOM, UTF-16 with one, and Windows-1252; LF, CRLF or CR.
//! It never waits for more input than the line it returns, so a program can talk through a pipe.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytes;

/// The most bytes in a line.
pub(crate) const LINE_LIMIT: usize = 64 * 1024;

pub(crate) struct Lines {
    input: BufReader<Box<dyn Read>>,
    bytes: Vec<u8>,
    after_cr: bool,
    number: usize,
}

impl Lines {
    /// Fails with [`io::ErrorKind::InvalidData`] on a binary file.
    pub fn new(input: Box<dyn Read>) -> io::Result<Self> {
        let mut input = BufReader::with_capacity(LINE_LIMIT, input);
        if is_utf16(input.fill_buf()?) {
            input = BufReader::new(Box::new(DecodeReaderBytes::new(input)));
        }
        refuse_binary(input.fill_buf()?)?;
        Ok(Self { input, bytes: Vec::new(), after_cr: false, number: 0 })
    }

    /// The number of the last line read, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// What has arrived of the next lines.
    pub fn waiting(&self) -> &[u8] {
        match self.input.buffer() {
            [b'\n', rest @ ..] if self.after_cr => rest,
            all => all,
        }
    }

    /// Whether reading the next line may have to wait, because it has not arrived whole.
    #[cfg(feature = "cli")]
    pub fn may_block(&self) -> bool {
        !self.waiting().iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Reads the next line into `line`, or returns false at the end.
    /// An overlong line is cut a little past the limit, and so still counts as too long.
    pub fn read(&mut self, line: &mut String) -> io::Result<bool> {
        if !self.read_bytes()? {
            return Ok(false);
        }
        self.number += 1;
        let bytes = self.bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&self.bytes);
        line.clear();
        match std::str::from_utf8(bytes) {
            Ok(text) => line.push_str(text),
            Err(_) if bytes.len() > LINE_LIMIT => line.push_str(&String::from_utf8_lossy(bytes)),
            Err(_) => line.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0),
        }
        Ok(true)
    }

    fn read_bytes(&mut self) -> io::Result<bool> {
        const KEPT: usize = LINE_LIMIT + 16;
        self.bytes.clear();
        loop {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            if chunk.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            if std::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let text = &chunk[..end.unwrap_or(chunk.len())];
            refuse_binary(text)?;
            self.bytes.extend_from_slice(&text[..text.len().min(KEPT - self.bytes.len())]);
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            let used = text.len() + usize::from(end.is_some());
            self.input.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

/// A whole file as UTF-8 with LF line ends, whatever git or an editor made of it.
pub(crate) fn read_text(input: Box<dyn Read>, limit: usize) -> io::Result<String> {
    let mut bytes = read_bytes(input, limit)?;
    // After a power cut, one of our files that was growing may have zeros from some point on.
    if bytes.starts_with(b"recre") {
        bytes.truncate(bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len()));
    }
    decode(bytes)
}

/// As [`read_text`], for a file whose lines each stand alone. Zeros cost only the lines that they replace.
pub(crate) fn read_log(input: Box<dyn Read>, limit: usize) -> io::Result<String> {
    let mut bytes = read_bytes(input, limit)?;
    if !is_utf16(&bytes) {
        bytes.iter_mut().filter(|byte| **byte == 0).for_each(|byte| *byte = b'\n');
    }
    decode(bytes)
}

fn is_utf16(start: &[u8]) -> bool {
    matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

fn read_bytes(input: Box<dyn Read>, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if input.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)? > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

fn decode(bytes: Vec<u8>) -> io::Result<String> {
    let mut lines = Lines::new(Box::new(io::Cursor::new(bytes)))?;
    let mut line = String::new();
    let mut text = String::new();
    while lines.read(&mut line)? {
        text.extend([&line, "\n"]);
    }
    Ok(text)
}

fn refuse_binary(bytes: &[u8]) -> io::Result<()> {
    if bytes.contains(&0) { Err(io::ErrorKind::InvalidData.into()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> io::Result<Vec<String>> {
        let mut lines = Lines::new(Box::new(io::Cursor::new(bytes.to_vec())))?;
        let mut all = Vec::new();
        let mut line = String::new();
        while lines.read(&mut line)? {
            all.push(line.clone());
        }
        Ok(all)
    }

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        let units = || "\u{feff}cœur\r\n\r\nété".encode_utf16();
        let files: [Vec<u8>; 6] = [
            "cœur\n\nété\n".into(),
            "\u{feff}cœur\r\n\r\nété".into(),
            "cœur\r\rété\r".into(),
            b"c\x9cur\r\n\r\n\xe9t\xe9\r\n".into(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        ];
        for file in files {
            assert_eq!(read_all(&file).unwrap(), ["cœur", "", "été"]);
        }
    }

    #[test]
    fn an_overlong_line_is_cut_and_the_next_is_whole() {
        let lines = read_all(format!("{}\nnext", "é".repeat(LINE_LIMIT * 2)).as_bytes()).unwrap();
        assert!((LINE_LIMIT + 1..LINE_LIMIT + 32).contains(&lines[0].len()));
        assert_eq!(lines[1], "next");
    }

    #[test]
    fn a_binary_file_is_refused_before_its_first_line() {
        assert_eq!(read_all(b"\x89PNG\r\n\x1a\n\0\0").unwrap_err().kind(), io::ErrorKind::InvalidData);
    }

    /// A pipe that gives these pieces, one a read.
    struct Pipe(Vec<io::Result<&'static str>>);

    impl Read for Pipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if self.0.is_empty() { Ok(0) } else { self.0.remove(0)?.as_bytes().read(buffer) }
        }
    }

    #[test]
    fn a_signal_does_not_cut_a_line_but_a_fault_does() {
        let fault = |kind: io::ErrorKind| Err(kind.into());
        let pieces =
            vec![Ok("a"), fault(io::ErrorKind::Interrupted), Ok("b\n"), fault(io::ErrorKind::BrokenPipe)];
        let mut lines = Lines::new(Box::new(Pipe(pieces))).unwrap();
        let mut line = String::new();
        assert!(lines.read(&mut line).unwrap() && line == "ab");
        assert_eq!(lines.read(&mut line).unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }

    #[test]
    fn a_file_may_reach_its_limit_and_not_pass_it() {
        let read = |limit| read_text(Box::new(&b"abc\n"[..]), limit).map_err(|error| error.kind());
        assert_eq!([4, 3].map(read), [Ok("abc\n".to_owned()), Err(io::ErrorKind::FileTooLarge)]);
    }
}
