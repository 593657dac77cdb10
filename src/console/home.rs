//! The data folder, where the prompt keeps its history and the user's name.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::disk;
use crate::record::Name;

const NAME_FORMAT: &str = "recre name 1";

pub(super) struct Home {
    pub folder: PathBuf,
}

impl Home {
    /// `RECRE_HOME`, or the platform's place for a program's data.
    pub fn find() -> Self {
        let chosen = std::env::var_os("RECRE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let native = || {
            etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("recre"))
        };
        Self { folder: chosen.or_else(native).unwrap_or_else(|| PathBuf::from(".recre")) }
    }

    /// The path of a file to write, its folder made.
    pub fn prepare(&self, name: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.folder).map(|()| self.folder.join(name))
    }

    pub fn name(&self) -> Option<Name> {
        let text = fs::read_to_string(self.folder.join("name")).ok()?;
        Name::new(text.strip_prefix(NAME_FORMAT)?).ok()
    }

    pub fn remember(&self, name: &Name) -> io::Result<()> {
        disk::replace(&self.prepare("name")?, |file| writeln!(file, "{NAME_FORMAT}\n{name}")).map(drop)
    }
}
