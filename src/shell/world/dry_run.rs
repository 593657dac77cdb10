//! The host of a dry run: it reads through another host, and keeps what it writes in memory.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::{Component, Path, PathBuf};

use super::Host;
use crate::game::Clock;
use crate::shell::Reply;
use crate::text::Text;

pub(crate) struct DryRun<'a> {
    base: &'a mut dyn Host,
    written: HashMap<PathBuf, Vec<u8>>,
    is_shown: bool,
}

impl<'a> DryRun<'a> {
    /// A dry run that shows nothing as it goes.
    pub fn new(base: &'a mut dyn Host) -> Self {
        Self { base, written: HashMap::new(), is_shown: false }
    }

    /// A dry run whose text and refusals reach the other host.
    pub fn shown(base: &'a mut dyn Host) -> Self {
        Self { is_shown: true, ..Self::new(base) }
    }
}

/// One spelling for `a.save` and `./a.save`.
pub(crate) fn normalised(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

impl Host for DryRun<'_> {
    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        match self.written.get(&normalised(path)) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes.clone()))),
            None => self.base.open(path),
        }
    }

    fn may_write(&mut self, path: &Path) -> io::Result<()> {
        self.base.may_write(path)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.written.insert(normalised(path), bytes.to_vec());
        Ok(())
    }

    fn record(&mut self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn is_own_transcript(&self, path: &Path) -> bool {
        self.base.is_own_transcript(path)
    }

    fn today(&mut self) -> Option<(i16, i8, i8)> {
        self.base.today()
    }

    fn clock(&self) -> Option<&dyn Clock> {
        self.base.clock()
    }

    fn show(&mut self, out: &mut Text) {
        if self.is_shown {
            self.base.show(out);
        }
    }

    fn failed(&mut self, place: &str, reply: &Reply) -> ControlFlow<()> {
        if self.is_shown { self.base.failed(place, reply) } else { ControlFlow::Continue(()) }
    }
}
