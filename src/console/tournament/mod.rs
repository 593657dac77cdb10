//! `recre match`: plays many rounds on all cores, and counts them in the order of the schedule.

mod openings;
mod plan;
mod rating;
mod report;
mod round;
mod schedule;
mod standings;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use std::{fs, thread};

use indicatif::ProgressBar;
use plan::Plan;
use round::FixtureResult;
use standings::Standings;

use super::cli::arguments::Flags;
use super::cli::match_flags::MatchOptions;
use super::programs::Running;
use super::screen::Screen;
use super::signals::{self, RealClock};
use super::{Status, disk, parallel};
use crate::game::{Clock, Machine, WHOLE};
use crate::syntax::{Result, refuse, unwritable};
use crate::text::joined;

pub(super) fn run(options: &MatchOptions, flags: &Flags, screen: &mut Screen) -> Result<Status> {
    let plan = Plan::read(options, flags)?;
    if let Some(folder) = &options.games {
        prepare_folder(folder)?;
    }
    signals::watch();
    let bar = signals::progress_bar("match");
    let mut count = Tally { plan: &plan, standings: Standings::new(&plan), bar, screen, done: 0 };
    let outcome = play_all(&plan, |batch| count.add(batch));
    let Tally { mut standings, bar, done, screen, .. } = count;
    bar.finish_and_clear();
    standings.close_deal();
    let is_interrupted = done < plan.schedule.len() && standings.verdict().is_none();
    report::write(&plan, &standings, is_interrupted, screen);
    outcome.map(|()| if is_interrupted { Status::Interrupted } else { Status::Fine })
}

/// Creates the `--games` folder. A folder that holds saves is refused, so that they are not replaced or mixed in.
fn prepare_folder(folder: &Path) -> Result<()> {
    let name = folder.to_string_lossy();
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let mut paths = entries.map_err(|error| unwritable(&name, &error))?.flatten().map(|entry| entry.path());
    if paths.any(|path| path.extension().is_some_and(|extension| extension == "save")) {
        return Err(refuse!(
            file_exists,
            "« {name} » contient déjà des parties : donnez un autre dossier à --games.",
            "“{name}” already holds games: give --games another folder."
        ));
    }
    Ok(())
}

/// The real clock, which also interrupts the rounds under way once the match has ended.
#[derive(Default)]
struct MatchClock {
    has_ended: AtomicBool,
}

impl Clock for MatchClock {
    fn now(&self) -> Duration {
        RealClock.now()
    }

    fn interrupted(&self) -> bool {
        self.has_ended.load(Ordering::Relaxed) || signals::interrupted()
    }
}

/// A batch's number, and the results of its rounds, which are consecutive in the schedule.
type Batch = (u64, Result<Vec<FixtureResult>>);

/// Plays the rounds and passes their results to `take` in order, until `take` breaks or Ctrl-C is pressed.
fn play_all(plan: &Plan, mut take: impl FnMut(Vec<FixtureResult>) -> Result<ControlFlow<()>>) -> Result<()> {
    let clock = MatchClock::default();
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(4 * plan.jobs);
        for _ in 0..plan.jobs {
            let (sender, clock, next) = (sender.clone(), &clock, &next);
            // A pool of its own keeps an engine's search on one core.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(|error| {
                refuse!(too_large, "--jobs est trop grand : {error}.", "--jobs is too large: {error}.")
            });
            let pool = pool.inspect_err(|_| clock.has_ended.store(true, Ordering::Relaxed))?;
            scope.spawn(move || pool.install(|| work(plan, next, clock, &sender)));
        }
        drop(sender);
        let mut batches = parallel::in_order(batches);
        let end =
            batches.find_map(|batch| batch.and_then(&mut take).map(ControlFlow::break_value).transpose());
        clock.has_ended.store(true, Ordering::Relaxed);
        end.unwrap_or(Ok(()))
    })
}

fn work(plan: &Plan, next: &AtomicU64, clock: &MatchClock, sender: &SyncSender<Batch>) {
    let programs = Running::new(&plan.flags.programs, clock);
    let machine = Machine::with_clock(clock);
    let size = plan.batch_size();
    loop {
        let number = next.fetch_add(1, Ordering::Relaxed);
        let indices = number * size..plan.schedule.len().min((number + 1) * size);
        if indices.is_empty() {
            return;
        }
        let rounds = indices.map(|index| round::play(plan, plan.schedule.fixture(index), machine, &programs));
        let Some(batch) = rounds.collect::<Result<Option<Vec<_>>, _>>().transpose() else { return };
        if sender.send((number, batch)).is_err() {
            return;
        }
    }
}

/// Saves and counts each finished round, and updates the progress bar.
struct Tally<'a> {
    plan: &'a Plan<'a>,
    standings: Standings<'a>,
    bar: ProgressBar,
    screen: &'a mut Screen,
    done: u64,
}

impl Tally<'_> {
    fn add(&mut self, batch: Vec<FixtureResult>) -> Result<ControlFlow<()>> {
        for mut played in batch {
            self.done += 1;
            if let (Some(folder), Some(save)) = (&self.plan.options.games, played.save.take()) {
                self.keep(folder, &played, &save)?;
            }
            if let Some(incident) = self.standings.add(self.done, played) {
                let lines = report::incident(self.plan, incident).join("\n");
                self.bar.suspend(|| self.screen.warn(lines));
            }
            if self.standings.verdict().is_some() {
                return Ok(ControlFlow::Break(()));
            }
        }
        let played = self.done as f64 / self.plan.schedule.len() as f64;
        let progress = self.standings.test().map_or(played, |test| test.progress().max(played));
        self.bar.set_position((progress * f64::from(WHOLE)) as u64);
        Ok(ControlFlow::Continue(()))
    }

    fn keep(&self, folder: &Path, played: &FixtureResult, save: &str) -> Result<()> {
        let players = played.fixture.entrants().map(|index| self.plan.entrants[index].player.to_string());
        let digits = self.plan.schedule.len().to_string().len().clamp(3, 6);
        let path =
            folder.join(format!("{:0digits$}-{}.save", self.done, joined(players, "-").replace('@', "")));
        disk::write(&path, save.as_bytes()).map_err(|error| unwritable(&path.to_string_lossy(), &error))
    }
}
