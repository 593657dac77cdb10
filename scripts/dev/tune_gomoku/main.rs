//! Learns the five-in-a-row network by self-play, from nothing.
//!
//! ```text
//! cargo run --release --example tune_gomoku -- FOLDER GENERATIONS GAMES NODES
//! ```
//!
//! Each generation plays GAMES games at NODES nodes a move on all cores, then trains on the latest games.
//! With no GAMES it trains longer, which is the way to end a run.
//! FOLDER keeps the games and the model, so a run can be taken up again, and gets `weights.bin`,
//! to be copied into `src/games/gomoku/ai/engine/`.

mod games;
mod model;
mod training;

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use games::Game;
use model::Model;
use recre::gomoku::engine::network::Weights;

/// A seeded generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (recre::gomoku::engine::scramble(self.0) % bound as u64) as usize
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, generations, count, nodes] = &arguments[..] else {
        return Err("usage: tune_gomoku FOLDER GENERATIONS GAMES NODES".into());
    };
    let (folder, count, nodes) = (PathBuf::from(folder), count.parse::<usize>()?, nodes.parse()?);
    fs::create_dir_all(&folder)?;
    let mut games = Game::read_all(&fs::read(folder.join("games")).unwrap_or_default());
    let mut model =
        fs::read(folder.join("model")).map_or_else(|_| Model::random(), |bytes| Model::read(&bytes));
    for _ in 0..generations.parse()? {
        let (weights, first) = (Weights::read(&model.export()), games.len());
        games.extend(games::self_play(&weights, first..first + count, nodes));
        let mut log = fs::File::options().create(true).append(true).open(folder.join("games"))?;
        games[first..].iter().try_for_each(|game| log.write_all(&game.bytes()))?;
        // The early games were played by a much weaker network.
        let recent = &games[games.len() / 3..];
        let fresh = training::loss(&model, &games[first.min(games.len().saturating_sub(1000))..]);
        let seen = training::train(
            &mut model,
            recent,
            if count == 0 { recent.len() } else { count.max(recent.len() / 8) },
        );
        println!("{} games; losses on the latest {fresh}, in training {seen}", games.len());
        fs::write(folder.join("model"), model.bytes())?;
        fs::write(folder.join("weights.bin"), model.export())?;
    }
    Ok(())
}
