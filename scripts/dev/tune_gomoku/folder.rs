//! The files of a run. A kill at any moment leaves them in a state that the run goes on from.
//!
//! | File | Content |
//! |---|---|
//! | `games` | The games of self-play, in the form of [`Game::to_bytes`] |
//! | `model` | The number of games that it has learned from, in 64 bits, then [`Model::to_bytes`] |
//! | `weights.bin` | The best network so far |

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Result;
use crate::game::Game;
use crate::model::Model;

pub struct Folder {
    path: PathBuf,
    /// The file `games`. Its lock keeps a second run out.
    log: File,
    pub games: Vec<Game>,
    pub model: Model,
    /// The number of games at the end of the last generation.
    pub learned: usize,
}

impl Folder {
    pub fn exists(path: &Path) -> bool {
        path.join("model").exists()
    }

    pub fn create(path: &Path, model: &Model) -> Result<()> {
        if Self::exists(path) {
            return Err(format!("{} already holds a run", path.display()).into());
        }
        fs::create_dir_all(path)?;
        replace(path, "weights.bin", &model.export())?;
        save_model(path, 0, model)
    }

    pub fn open(path: &Path) -> Result<Self> {
        let mut log = File::options().create(true).read(true).append(true).open(path.join("games"))?;
        log.try_lock().map_err(|_| format!("another run is using {}", path.display()))?;
        let saved = fs::read(path.join("model"))?;
        let (learned, model) = saved
            .split_first_chunk()
            .and_then(|(count, rest)| Some((u64::from_le_bytes(*count) as usize, Model::from_bytes(rest)?)))
            .ok_or_else(|| format!("{} holds a network of another size", path.display()))?;

        let mut bytes = Vec::new();
        log.read_to_end(&mut bytes)?;
        let mut rest = &bytes[..];
        let games = Vec::from_iter(std::iter::from_fn(|| Game::read(&mut rest)));
        if games.len() < learned {
            return Err(
                format!("{} has lost games: {} of {learned} are left", path.display(), games.len()).into()
            );
        }
        // A kill may have cut the last game short.
        log.set_len((bytes.len() - rest.len()) as u64)?;
        Ok(Self { path: path.to_owned(), log, games, model, learned })
    }

    pub fn best_weights(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.path.join("weights.bin"))?)
    }

    pub fn add_games(&mut self, games: Vec<Game>) -> Result<()> {
        self.log.write_all(&Vec::from_iter(games.iter().flat_map(Game::to_bytes)))?;
        self.games.extend(games);
        Ok(self.log.sync_data()?)
    }

    /// The model is saved last: a generation that is cut short is trained and tested again.
    pub fn end_generation(&mut self, is_best: bool) -> Result<()> {
        if is_best {
            replace(&self.path, "weights.bin", &self.model.export())?;
        }
        self.learned = self.games.len();
        save_model(&self.path, self.learned, &self.model)
    }
}

fn save_model(folder: &Path, learned: usize, model: &Model) -> Result<()> {
    replace(folder, "model", &[&(learned as u64).to_le_bytes()[..], &model.to_bytes()].concat())
}

/// Writes a file whole or not at all.
fn replace(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.persist(folder.join(name))?.sync_all()?;
    Ok(())
}
