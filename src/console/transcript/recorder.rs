//! Keeps the dialogue of a sitting, so that it can become a transcript at any moment.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use tempfile::SpooledTempFile;

use crate::console::disk;
use crate::syntax::Header;

/// Past this many bytes the dialogue waits in a temporary file.
const IN_MEMORY: usize = 1 << 20;

pub(crate) struct Recorder {
    header: Header,
    is_dated: bool,
    /// Or why it could not be kept. Play goes on regardless.
    dialogue: Result<BufWriter<SpooledTempFile>, io::ErrorKind>,
    transcripts: Vec<(PathBuf, BufWriter<File>)>,
    /// The transcripts that could not be written to the end, not yet reported.
    pub failures: Vec<(PathBuf, io::Error)>,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        let dialogue = BufWriter::with_capacity(1 << 16, SpooledTempFile::new(IN_MEMORY));
        Self {
            header,
            is_dated: false,
            dialogue: Ok(dialogue),
            transcripts: Vec::new(),
            failures: Vec::new(),
        }
    }

    pub fn add(&mut self, text: &str) {
        if let Ok(dialogue) = &mut self.dialogue
            && let Err(error) = dialogue.write_all(text.as_bytes())
        {
            self.dialogue = Err(error.kind());
        }
        self.each_transcript(|file| file.write_all(text.as_bytes()));
    }

    /// Puts saves that came from the data folder into the header, of the transcripts under way too.
    pub fn add_to_header(&mut self, saves: BTreeMap<usize, String>) {
        if saves.is_empty() {
            return;
        }
        self.header.taken.extend(saves);
        self.rewrite();
    }

    /// Dates the sitting by the first day that mattered to it, even if it began the evening before.
    pub fn settle_date(&mut self, today: Date) {
        if !std::mem::replace(&mut self.is_dated, true) && self.header.date.replace(today) != Some(today) {
            self.rewrite();
        }
    }

    fn rewrite(&mut self) {
        let paths = self.transcripts.iter().map(|(path, _)| path.clone());
        for path in paths.filter(|path| path.is_file()).collect::<Vec<_>>() {
            if let Err(error) = self.record(&path) {
                self.failures.push((path, error));
            }
        }
    }

    pub fn flush(&mut self) {
        self.each_transcript(Write::flush);
    }

    /// Writes the sitting so far to a file, and keeps that file up to date.
    pub fn record(&mut self, path: &Path) -> io::Result<()> {
        // Looking up the time zone is slow, so the date is asked for only when it is needed.
        self.header.date.get_or_insert_with(|| jiff::ZonedDateTime::now().date());
        let dialogue = self.dialogue.as_mut().map_err(|kind| io::Error::from(*kind))?;
        dialogue.rewind()?;
        let written = disk::replace(path, |file| {
            file.write_all(self.header.to_string().as_bytes())?;
            io::copy(dialogue.get_mut(), file).map(drop)
        });
        dialogue.seek(io::SeekFrom::End(0))?;
        let file = BufWriter::new(written?);
        self.transcripts.retain(|(other, _)| other != path);
        self.transcripts.push((path.to_owned(), file));
        Ok(())
    }

    fn each_transcript(&mut self, write: impl Fn(&mut BufWriter<File>) -> io::Result<()>) {
        self.transcripts.retain_mut(|(path, file)| {
            write(file).map_err(|error| self.failures.push((path.clone(), error))).is_ok()
        });
    }
}
