//! `recre bench`: each engine on a fixed workload. The node count is the same on every machine.

use std::time::Instant;

use serde::Serialize;

use super::Status;
use super::cli::arguments::Flags;
use super::screen::Screen;
use super::signals::progress_bar;
use crate::game::Work;
use crate::game::json::{Fields, fields};
use crate::games::GAMES;
use crate::text::tr;

#[derive(Serialize)]
struct Measure {
    workload: String,
    nodes: u64,
    seconds: f64,
    nodes_per_second: u64,
    findings: Fields,
}

pub(super) fn run(names: &[String], flags: &Flags, screen: &mut Screen) -> Status {
    let infos = GAMES.iter().map(|entry| entry.info);
    for info in infos.filter(|info| names.is_empty() || names.iter().any(|name| name == info.name())) {
        for workload in info.workloads {
            let name = format!("{} {}", info.name(), workload.name);
            let began = Instant::now();
            let bar = progress_bar(&name);
            let Work { nodes, findings } = (workload.run)(&|done| bar.set_position(done.into()));
            bar.finish_and_clear();
            let seconds = began.elapsed().as_secs_f64();
            let speed = (nodes as f64 / seconds) as u64;
            if flags.json {
                let measure = Measure { workload: name, nodes, seconds, nodes_per_second: speed, findings };
                screen.send(serde_json::Value::Object(fields(measure)));
                continue;
            }
            screen.send(tr!(
                flags.lang,
                "{name:<16}{nodes:>12} nœuds {seconds:>8.3} s {speed:>11} nœuds/s",
                "{name:<16}{nodes:>12} nodes {seconds:>8.3} s {speed:>11} nodes/s"
            ));
            screen.send(
                findings.iter().fold(" ".to_owned(), |line, (key, value)| format!("{line} {key}={value}")),
            );
        }
    }
    Status::Fine
}
