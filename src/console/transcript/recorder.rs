//! Keeps the dialogue of a sitting, so that it can become a transcript at any moment.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use tempfile::SpooledTempFile;

use crate::console::disk;
use crate::language::Header;

/// Past this many bytes the dialogue waits in a temporary file.
const IN_MEMORY: usize = 1 << 20;

pub(crate) struct Recorder {
    header: Header,
    /// Whether `settle_date` has been called.
    is_date_settled: bool,
    /// The dialogue so far, or the error that lost it. Such an error stops recording, but not play.
    dialogue: Result<BufWriter<SpooledTempFile>, io::ErrorKind>,
    /// The files being recorded to.
    transcripts: Vec<(PathBuf, BufWriter<File>)>,
    /// The transcripts whose writing failed. The caller takes and reports them.
    pub failures: Vec<(PathBuf, io::Error)>,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        let dialogue = BufWriter::with_capacity(1 << 16, SpooledTempFile::new(IN_MEMORY));
        Self {
            header,
            is_date_settled: false,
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

    /// Adds saves loaded from the data folder to the header, and rewrites the open transcripts with it.
    pub fn add_to_header(&mut self, saves: BTreeMap<usize, String>) {
        if saves.is_empty() {
            return;
        }
        self.header.taken.extend(saves);
        self.rewrite();
    }

    /// Sets the header's date the first time that a command uses today's date. It may differ from the date
    /// already written, if the sitting began before midnight.
    pub fn settle_date(&mut self, today: Date) {
        if self.is_date_settled {
            return;
        }
        self.is_date_settled = true;
        if self.header.date != Some(today) {
            self.header.date = Some(today);
            self.rewrite();
        }
    }

    /// Writes the open transcripts afresh after a change to the header. Pipes and devices cannot be rewritten.
    fn rewrite(&mut self) {
        let paths = self.transcripts.iter().map(|(path, _)| path.clone());
        let files: Vec<PathBuf> = paths.filter(|path| path.is_file()).collect();
        for path in files {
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
        if self.header.date.is_none() {
            self.header.date = Some(jiff::ZonedDateTime::now().date());
        }
        let dialogue = self.dialogue.as_mut().map_err(|kind| io::Error::from(*kind))?;
        dialogue.rewind()?;
        let written = disk::replace(path, |file| {
            file.write_all(self.header.to_string().as_bytes())?;
            io::copy(dialogue.get_mut(), file)?;
            Ok(())
        });
        dialogue.seek(io::SeekFrom::End(0))?;
        let file = BufWriter::new(written?);
        self.transcripts.retain(|(other, _)| other != path);
        self.transcripts.push((path.to_owned(), file));
        Ok(())
    }

    /// Writes to each open transcript, and closes those that fail.
    fn each_transcript(&mut self, write: impl Fn(&mut BufWriter<File>) -> io::Result<()>) {
        self.transcripts.retain_mut(|(path, file)| match write(file) {
            Ok(()) => true,
            Err(error) => {
                self.failures.push((path.clone(), error));
                false
            }
        });
    }
}
