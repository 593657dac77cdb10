//! Keeps the dialogue of a sitting, so that it can become a transcript at any moment.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::civil::Date;
use tempfile::SpooledTempFile;

use crate::console::disk;
use crate::language::{Header, Taken};

/// Past this many bytes the dialogue waits in a temporary file.
const IN_MEMORY: usize = 1 << 20;
/// After a rewrite of the transcripts, the next one waits this many times as long as that rewrite took.
/// Recording thus stays linear, however often the header changes.
const REWRITE_PAUSE: u32 = 20;

pub(crate) struct Recorder {
    header: Header,
    /// Whether `settle_date` has been called.
    is_date_settled: bool,
    /// The header has changed since the open transcripts were written.
    is_header_stale: bool,
    next_rewrite: Instant,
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
            is_header_stale: false,
            next_rewrite: Instant::now(),
            dialogue: Ok(dialogue),
            transcripts: Vec::new(),
            failures: Vec::new(),
        }
    }

    #[inline]
    pub fn add(&mut self, text: &str) {
        if let Ok(dialogue) = &mut self.dialogue
            && let Err(error) = dialogue.write_all(text.as_bytes())
        {
            self.dialogue = Err(error.kind());
        }
        self.each_transcript(|file| file.write_all(text.as_bytes()));
    }

    /// Adds saves loaded from the data folder to the header.
    pub fn add_to_header(&mut self, saves: Taken) {
        self.is_header_stale = true;
        self.header.taken.extend(saves);
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.transcripts.iter().map(|(path, _)| path.as_path())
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
            self.is_header_stale = true;
        }
    }

    /// Writes the open transcripts afresh after a change to the header. Pipes and devices cannot be rewritten.
    pub fn update_header(&mut self) {
        if !std::mem::take(&mut self.is_header_stale) {
            return;
        }
        let start = Instant::now();
        let files: Vec<PathBuf> = self.paths().filter(|path| path.is_file()).map(Path::to_owned).collect();
        for path in files {
            if let Err(error) = self.record(&path) {
                self.failures.push((path, error));
            }
        }
        self.next_rewrite = Instant::now() + start.elapsed() * REWRITE_PAUSE;
    }

    /// Writes out the dialogue. A changed header may have to wait for a later call, or for `update_header`.
    pub fn flush(&mut self) {
        if self.is_header_stale && Instant::now() >= self.next_rewrite {
            self.update_header();
        }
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

impl Drop for Recorder {
    /// A sitting that ends in an error still leaves whole transcripts.
    fn drop(&mut self) {
        self.update_header();
    }
}
