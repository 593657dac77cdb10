//! The tools that make the five-in-a-row engine. `docs/engines.md` explains them.
//!
//! ```text
//! RUSTFLAGS=-Ctarget-cpu=native cargo run --release --features tuning --example tune_gomoku -- train FOLDER GAMES
//! ```
//!
//! They use all cores, or as many as `RAYON_NUM_THREADS` says.

mod backprop;
mod folder;
mod game;
mod model;
mod openings;
mod player;
mod rng;
mod self_play;
mod speed;
mod sprt;
mod training;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use folder::Folder;
use model::Model;
use recre::gomoku::engine::weights::{SHIPPED, Weights};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: tune_gomoku COMMAND
  train FOLDER GAMES    plays, trains and tests until FOLDER holds GAMES games; a new run starts from the shipped network
  blank FOLDER          makes a run that starts from random weights instead
  openings RULE COUNT   writes even openings for 15×15
  speed                 times the search with each kind of vector that the processor has";

/// A generation doubles the games, and adds at least this many.
/// With fewer, the gain is too small for the SPRT to see.
const LEAST_GENERATION: usize = 110_000;
/// The games are written in batches of this many, so a kill loses few.
const BATCH: usize = 500;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match run(&Vec::from_iter(arguments.iter().map(String::as_str))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["train", folder, games] => train(Path::new(folder), games.parse()?)?,
        ["blank", folder] => Folder::create(Path::new(folder), &Model::random())?,
        ["openings", rule, count] => openings::write(serde_json::from_value(rule.into())?, count.parse()?),
        ["speed"] => speed::report(),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// In each generation the best network so far plays, the model learns from the games, and it becomes the best
/// network if it passes the SPRT.
fn train(path: &Path, total: usize) -> Result<()> {
    if !Folder::exists(path) {
        Folder::create(path, &Model::import(SHIPPED))?;
    }
    let mut folder = Folder::open(path)?;
    while folder.learned < total {
        let best = Weights::read(&folder.best_weights()?);
        let end = total.min(folder.learned + LEAST_GENERATION.max(folder.learned));
        while folder.games.len() < end {
            let first = folder.games.len();
            folder.add_games(self_play::play_games(&best, first..end.min(first + BATCH)))?;
        }

        let unseen_loss = training::loss(&folder.model, &folder.games[folder.learned..]);
        // The first games were played by the weakest network.
        let loss = training::train(&mut folder.model, &folder.games[folder.games.len() / 10..]);
        println!("{} games. Loss on new games: {unseen_loss}. In training: {loss}.", folder.games.len());

        let trial = sprt::run(&Weights::read(&folder.model.export()), &best, folder.games.len());
        println!("{trial}");
        folder.end_generation(trial.is_passed())?;
    }
    Ok(())
}
