//! Bytes as lines of text, however the file was saved. Every file and pipe is decoded here.
//!
//! encoding_rs reads a BOM, and chardetng names the encoding of a line that is not UTF-8. Lines end in LF, CRLF or CR.
//! The reader never waits for more input than the line it returns, so a program can talk through a pipe.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr2, memchr3};

/// The most bytes in a line.
pub(crate) const LINE_LIMIT: usize = 64 * 1024;

pub(crate) struct Lines {
    input: BufReader<Box<dyn Read>>,
    /// The encoding is UTF-8 until a BOM or a line reveals another.
    encoding: &'static Encoding,
    /// The most bytes that are kept of a line.
    kept: usize,
    /// If true, a zero byte ends a line. If false, a zero byte means that the input is binary.
    ends_at_zero: bool,
    bytes: Vec<u8>,
    after_cr: bool,
    number: usize,
}

impl Lines {
    pub fn new(mut input: Box<dyn Read>) -> io::Result<Self> {
        let start = read_start(&mut input)?;
        let encoding = Encoding::for_bom(&start).map_or(UTF_8, |(encoding, _)| encoding);
        input = Box::new(Cursor::new(start).chain(input));
        if encoding != UTF_8 {
            input = Box::new(DecodeReaderBytesBuilder::new().build(input));
        }
        Ok(Self {
            input: BufReader::with_capacity(LINE_LIMIT, input),
            encoding,
            kept: LINE_LIMIT + 16,
            ends_at_zero: false,
            bytes: Vec::new(),
            after_cr: false,
            number: 0,
        })
    }

    /// Reads a file. If its first block is binary, the file is refused before any of its lines is used.
    pub fn of_file(input: Box<dyn Read>) -> io::Result<Self> {
        let mut lines = Self::new(input)?;
        match memchr(0, lines.input.fill_buf()?) {
            Some(_) => Err(io::ErrorKind::InvalidData.into()),
            None => Ok(lines),
        }
    }

    /// The number of the last line read, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether reading the next line may have to wait, because it has not arrived whole.
    pub fn may_block(&self) -> bool {
        let waiting = match self.input.buffer() {
            [b'\n', rest @ ..] if self.after_cr => rest,
            all => all,
        };
        memchr2(b'\n', b'\r', waiting).is_none()
    }

    /// Reads the next line into `line`, or returns false at the end. A binary line is [`io::ErrorKind::InvalidData`].
    /// An overlong line is cut a little past the limit and ends in `…`, so it is too long even once trimmed.
    pub fn read(&mut self, line: &mut String) -> io::Result<bool> {
        if !self.read_bytes()? {
            return Ok(false);
        }
        self.number += 1;
        // Concatenated files may each start with a BOM.
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.bytes);
        line.clear();
        if self.bytes.len() == self.kept {
            line.extend([&String::from_utf8_lossy(bytes), "…"]);
        } else if let Ok(text) = str::from_utf8(bytes) {
            line.push_str(text);
        } else {
            self.encoding = detect(bytes);
            line.push_str(&self.encoding.decode_without_bom_handling(bytes).0);
        }
        Ok(true)
    }

    fn read_bytes(&mut self) -> io::Result<bool> {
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
            let end = memchr3(b'\n', b'\r', 0, chunk);
            let length = end.unwrap_or(chunk.len());
            self.bytes.extend_from_slice(&chunk[..length.min(self.kept - self.bytes.len())]);
            let Some(end) = end else {
                self.input.consume(length);
                continue;
            };
            if chunk[end] == 0 && !self.ends_at_zero {
                return Err(io::ErrorKind::InvalidData.into());
            }
            self.after_cr = chunk[end] == b'\r';
            self.input.consume(end + 1);
            return Ok(true);
        }
    }

    /// Reads to the end, and gives the encoding of the BOM, or else of the last line that is not UTF-8.
    pub fn into_encoding(mut self) -> io::Result<&'static Encoding> {
        let mut line = String::new();
        self.kept = usize::MAX;
        while self.read(&mut line)? {}
        Ok(self.encoding)
    }

    /// Reads all the lines with no limit on their length, and ends each with an LF.
    fn into_text(mut self) -> io::Result<String> {
        self.kept = usize::MAX;
        let mut line = String::new();
        let mut text = String::new();
        while self.read(&mut line)? {
            text.extend([&line, "\n"]);
        }
        Ok(text)
    }
}

/// Reads enough bytes to hold a BOM, unless a line or the input ends first.
fn read_start(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    const LONGEST_BOM: usize = 3;
    let mut start = vec![0; LINE_LIMIT];
    let mut length = 0;
    while length < LONGEST_BOM && memchr2(b'\n', b'\r', &start[..length]).is_none() {
        match input.read(&mut start[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    start.truncate(length);
    Ok(start)
}

/// Guesses the encoding of one line. Lines are judged separately, so a damaged line cannot garble the others.
fn detect(line: &[u8]) -> &'static Encoding {
    // A line is too short a sample: without these words before it, `«é»` passes for Thai.
    const FRENCH: &[u8] = b"d\xe9j\xe0 le c\x9cur \xe0 l\x92\xe9t\xe9 ";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(FRENCH, false);
    detector.feed(line, true);
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// A whole file as UTF-8 with LF line ends, whatever git or an editor made of it.
pub(crate) fn read_text(input: Box<dyn Read>, limit: usize) -> io::Result<String> {
    let mut bytes = read_whole(input, limit)?;
    // After a power cut, one of our files that was growing may have zeros from some point on.
    if bytes.starts_with(b"recre") {
        bytes.truncate(memchr(0, &bytes).unwrap_or(bytes.len()));
    }
    Lines::new(Box::new(Cursor::new(bytes)))?.into_text()
}

/// Reads a whole file of independent lines as UTF-8. Zero bytes damage only the lines that they overwrite.
pub(crate) fn read_log(input: Box<dyn Read>, limit: usize) -> io::Result<String> {
    let lines = Lines::new(Box::new(Cursor::new(read_whole(input, limit)?)))?;
    Lines { ends_at_zero: true, ..lines }.into_text()
}

pub(crate) fn read_whole(input: Box<dyn Read>, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if input.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)? > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

#[cfg(test)]
pub(crate) mod tests {
    use std::collections::VecDeque;

    use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

    use super::*;

    /// A pipe that returns one of these pieces on each read.
    struct Pipe(VecDeque<io::Result<Vec<u8>>>);

    impl Read for Pipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Some(piece) = self.0.pop_front().transpose()? else { return Ok(0) };
            let (now, later) = piece.split_at(piece.len().min(buffer.len()));
            if !later.is_empty() {
                self.0.push_front(Ok(later.to_vec()));
            }
            (&*now).read(buffer)
        }
    }

    /// A pipe that returns `size` bytes on each read.
    pub(crate) fn in_pieces(bytes: &[u8], size: usize) -> Box<dyn Read> {
        Box::new(Pipe(bytes.chunks(size).map(|piece| Ok(piece.to_vec())).collect()))
    }

    /// A pipe that fails where a real one would wait for its writer.
    pub(crate) fn then_silent(input: Box<dyn Read>) -> Box<dyn Read> {
        Box::new(input.chain(Pipe([Err(io::ErrorKind::WouldBlock.into())].into())))
    }

    fn read_all(input: Box<dyn Read>) -> (Vec<String>, Result<&'static Encoding, io::ErrorKind>) {
        let mut lines = Lines::new(input).unwrap();
        let mut all = Vec::new();
        let mut line = String::new();
        loop {
            match lines.read(&mut line) {
                Ok(true) => all.push(line.clone()),
                end => return (all, end.map(|_| lines.encoding).map_err(|error| error.kind())),
            }
        }
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_lines_however_it_arrives() {
        let files = [
            ("cœur\n\nété\n".into(), UTF_8),
            ("\u{feff}cœur\r\n\r\nété".into(), UTF_8),
            ("cœur\r\rété\r".into(), UTF_8),
            (b"c\x9cur\r\n\r\n\xe9t\xe9\r\n".into(), WINDOWS_1252),
            (utf16("cœur\r\n\r\nété", u16::to_le_bytes), UTF_16LE),
            (utf16("cœur\r\n\r\nété", u16::to_be_bytes), UTF_16BE),
        ];
        for (file, encoding) in files {
            for size in 1..=file.len() {
                let (lines, end) = read_all(in_pieces(&file, size));
                assert_eq!((lines.join("|").as_str(), end), ("cœur||été", Ok(encoding)), "{size}");
            }
        }
    }

    #[test]
    fn a_line_is_returned_as_soon_as_it_has_arrived() {
        for text in ["\n", "q\n", "q\r", "é\n", "quit\r\n"] {
            let windows = WINDOWS_1252.encode(text).0.into_owned();
            for bytes in [text.into(), windows, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]
            {
                for size in 1..=bytes.len() {
                    let read = read_all(then_silent(in_pieces(&bytes, size)));
                    assert_eq!(read, (vec![text.trim_end().to_owned()], Err(io::ErrorKind::WouldBlock)));
                }
            }
        }
    }

    #[test]
    fn short_lines_in_windows_1252_come_out_right() {
        let bytes = Vec::from_iter(0x80..=0xff);
        let signs = WINDOWS_1252.decode(&bytes).0.replace(char::is_control, "");
        let pairs = signs.chars().flat_map(|one| {
            let forms =
                move |two| [format!("{one}{two}"), format!("«{one}{two}»"), format!("nom {one}l{two}a")];
            signs.chars().flat_map(forms).chain([one.to_string(), format!("«{one}»")])
        });
        let lines = ["nom Zoé", "cœur", "règles", "ÉLÈVES", "N°;X;O", "João", "Søren", "Þórður", "Íñigo"];
        let mut wrong = Vec::new();
        for line in pairs.chain(lines.map(str::to_owned)) {
            let bytes = WINDOWS_1252.encode(&line).0;
            // `É»` is also the UTF-8 of another letter, and nothing can tell which was meant.
            if str::from_utf8(&bytes).is_err() && detect(&bytes).decode_without_bom_handling(&bytes).0 != line
            {
                wrong.push(line);
            }
        }
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn an_overlong_line_is_cut_and_the_next_is_whole() {
        for filler in ["é", " "] {
            let text = format!("a{}b\nnext", filler.repeat(LINE_LIMIT * 2));
            let (lines, _) = read_all(Box::new(Cursor::new(text)));
            assert!((LINE_LIMIT + 1..LINE_LIMIT + 32).contains(&lines[0].trim_end().len()));
            assert_eq!(lines[1], "next");
        }
    }

    #[test]
    fn a_whole_file_keeps_its_longest_line() {
        let text = format!("{}\nnext\n", "é".repeat(LINE_LIMIT * 2));
        for read in [read_text, read_log] {
            assert!(read(Box::new(Cursor::new(text.clone())), usize::MAX).unwrap() == text);
        }
    }

    #[test]
    fn a_binary_file_is_refused_before_its_first_line_and_a_pipe_at_its_first_zero() {
        let png = b"\x89PNG\r\n\x1a\n\0\0";
        let refusal = Lines::of_file(Box::new(&png[..])).err().map(|error| error.kind());
        assert_eq!(refusal, Some(io::ErrorKind::InvalidData));
        for size in 1..=png.len() {
            let (lines, end) = read_all(in_pieces(png, size));
            assert_eq!((lines.len(), end), (2, Err(io::ErrorKind::InvalidData)));
        }
    }

    #[test]
    fn a_damaged_line_of_a_log_leaves_the_others_whole() {
        let log = ["Zoé\n".as_bytes(), b"\x82\xa0\x82\xa2\xff\0\0", "Éva\n".as_bytes(), b"L\xe9a\n"].concat();
        let text = read_log(Box::new(Cursor::new(log)), usize::MAX).unwrap();
        assert!(text.starts_with("Zoé\n") && text.ends_with("\nÉva\nLéa\n"), "{text}");
    }

    #[test]
    fn a_signal_does_not_cut_a_line_but_a_fault_does() {
        let signal = || Err(io::ErrorKind::Interrupted.into());
        let fault = Err(io::ErrorKind::BrokenPipe.into());
        let pieces = [signal(), Ok("abc".into()), signal(), Ok("d\n".into()), fault];
        let read = read_all(Box::new(Pipe(pieces.into())));
        assert_eq!(read, (vec!["abcd".to_owned()], Err(io::ErrorKind::BrokenPipe)));
    }

    #[test]
    fn a_file_may_reach_its_limit_and_not_pass_it() {
        let read = |limit| read_text(Box::new(&b"abc\n"[..]), limit).map_err(|error| error.kind());
        assert_eq!([4, 3].map(read), [Ok("abc\n".to_owned()), Err(io::ErrorKind::FileTooLarge)]);
    }
}
