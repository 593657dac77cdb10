//! Learns the five-in-a-row network by self-play, from nothing.
//!
//! ```text
//! cargo run --release --features tuning --example tune_gomoku -- FOLDER GENERATIONS GAMES NODES
//! ```
//!
//! Each generation plays GAMES games at NODES nodes a move on all cores, then trains on the latest games.
//! With GAMES at 0 it trains longer, which is the way to end a run.
//! FOLDER keeps the games and the model, so a run can be resumed, and gets `weights.bin`.
//! `scripts/dev/ship_gomoku.sh FOLDER` ends the training: it puts those weights in the engine and fits the coach's curve.

mod backprop;
mod game;
mod model;
mod rng;
mod self_play;
mod training;

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use game::Game;
use model::Model;
use recre::gomoku::engine::weights::Weights;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, generations, count, nodes] = &arguments[..] else {
        return Err("usage: tune_gomoku FOLDER GENERATIONS GAMES NODES".into());
    };
    let folder = PathBuf::from(folder);
    let generations: usize = generations.parse()?;
    let count: usize = count.parse()?;
    let nodes: u64 = nodes.parse()?;

    fs::create_dir_all(&folder)?;
    let mut games = Game::read_all(&fs::read(folder.join("games")).unwrap_or_default());
    let mut model = match fs::read(folder.join("model")) {
        Ok(bytes) => Model::from_bytes(&bytes),
        Err(_) => Model::random(),
    };
    for _ in 0..generations {
        let weights = Weights::read(&model.export());
        let first_new = games.len();
        games.extend(self_play::play_games(&weights, first_new..first_new + count, nodes));
        let mut log = fs::File::options().create(true).append(true).open(folder.join("games"))?;
        for game in &games[first_new..] {
            log.write_all(&game.to_bytes())?;
        }

        // The new games, or the last thousand if that is more.
        let latest = &games[first_new.min(games.len().saturating_sub(1000))..];
        let latest_loss = training::loss(&model, latest);
        // The early games were played by a much weaker network.
        let recent = &games[games.len() / 3..];
        let epoch_games = if count == 0 { recent.len() } else { count.max(recent.len() / 8) };
        let training_loss = training::train(&mut model, recent, epoch_games);
        println!("{} games; losses on the latest {latest_loss}, in training {training_loss}", games.len());
        fs::write(folder.join("model"), model.to_bytes())?;
        fs::write(folder.join("weights.bin"), model.export())?;
    }
    Ok(())
}
