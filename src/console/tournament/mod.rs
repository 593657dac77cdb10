//! `recre match`: plays many rounds on all cores, and counts them in the order of the schedule.

mod chance;
mod entrants;
mod folder;
mod openings;
mod page;
mod plan;
mod report;
mod round;
mod schedule;
mod standings;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use folder::Folder;
use indicatif::ProgressBar;
use page::Page;
use plan::Plan;
use report::Report;
use round::FixtureResult;
use standings::Standings;

use super::cli::arguments::Flags;
use super::cli::match_flags::MatchOptions;
use super::programs::Running;
use super::screen::Screen;
use super::signals::{self, RealClock};
use super::{Status, parallel};
use crate::game::json::fields;
use crate::game::{Clock, Machine, WHOLE};
use crate::syntax::{Result, refuse};
use crate::text::{printable, tr};

pub(super) fn run(options: &MatchOptions, flags: &Flags, screen: &mut Screen) -> Result<Status> {
    let mut plan = Plan::read(options, flags)?;
    let page = options.report.as_ref().map(|path| Page::new(path, &plan)).transpose()?;
    call_the_roll(&mut plan, screen)?;
    let folder = options.games.as_ref().map(|path| Folder::open(path, &mut plan)).transpose()?;
    signals::watch();
    let bar = signals::progress_bar("match");
    let mut tally = Tally { plan: &plan, standings: Standings::new(&plan), folder, page, bar, screen };
    tally.resume()?;
    let (first, is_final) = (tally.standings.games, tally.standings.is_final());
    let outcome = if is_final { Ok(()) } else { play_all(&plan, first, |batch| tally.add(&batch)) };
    let status = tally.finish()?;
    outcome.map(|()| status)
}

/// Leaves out the programs that cannot start, and says who is left out and who plays under another name.
fn call_the_roll(plan: &mut Plan, screen: &mut Screen) -> Result<()> {
    let lang = plan.flags.lang;
    plan.roster.leave_out_those_that_cannot_start(lang);
    for program in plan.roster.seated() {
        let name = &program.name;
        if let Some(file) =
            program.file.as_ref().filter(|file| file.file_stem() != Some(name.as_str().as_ref()))
        {
            let file = printable(&file.file_name().unwrap_or_default().to_string_lossy()).into_owned();
            screen.warn(tr!(lang, "« {file} » joue sous le nom @{name}.", "“{file}” plays as @{name}."));
        }
    }
    for (name, fault) in &plan.roster.left_out {
        screen.warn(fault.report(&report::absence(name, fault, lang)));
    }
    plan.reschedule()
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

/// Plays the rounds from that index on, and passes their results to `take` in order, until `take` breaks or Ctrl-C is
/// pressed.
fn play_all(
    plan: &Plan,
    first: u64,
    mut take: impl FnMut(Vec<FixtureResult>) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let clock = MatchClock::default();
    let next = AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(4 * plan.jobs());
        for _ in 0..plan.jobs() {
            let (sender, clock, next) = (sender.clone(), &clock, &next);
            // A pool of its own keeps an engine's search on one core.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(|error| {
                refuse!(too_large, "--jobs est trop grand : {error}.", "--jobs is too large: {error}.")
            });
            let pool = pool.inspect_err(|_| clock.has_ended.store(true, Ordering::Relaxed))?;
            scope.spawn(move || pool.install(|| work(plan, first, next, clock, &sender)));
        }
        drop(sender);
        let mut batches = parallel::in_order(batches);
        let end =
            batches.find_map(|batch| batch.and_then(&mut take).map(ControlFlow::break_value).transpose());
        clock.has_ended.store(true, Ordering::Relaxed);
        end.unwrap_or(Ok(()))
    })
}

fn work(plan: &Plan, first: u64, next: &AtomicU64, clock: &MatchClock, sender: &SyncSender<Batch>) {
    let programs = Running::new(&plan.roster.programs, clock);
    let machine = Machine::with_clock(clock);
    let size = plan.batch_size();
    loop {
        let number = next.fetch_add(1, Ordering::Relaxed);
        let indices = first + number * size..plan.schedule.len().min(first + (number + 1) * size);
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

/// Keeps and counts each finished round, and updates the progress bar.
struct Tally<'a> {
    plan: &'a Plan<'a>,
    standings: Standings<'a>,
    folder: Option<Folder>,
    page: Option<Page<'a>>,
    bar: ProgressBar,
    screen: &'a mut Screen,
}

impl Tally<'_> {
    /// Counts the rounds that an earlier run has left in the folder.
    fn resume(&mut self) -> Result<()> {
        while let Some(folder) = &mut self.folder
            && !self.standings.is_final()
            && let Some(played) = folder.next_earlier(self.plan, self.standings.games + 1)?
        {
            self.count(&played);
        }
        let (lang, count) = (self.plan.flags.lang, self.standings.games);
        if count > 0 {
            let s = lang.plural(count);
            let news = tr!(lang, "Reprise, après {count} partie{s}.", "Resuming, after {count} round{s}.");
            self.bar.suspend(|| self.screen.warn(news));
        }
        Ok(())
    }

    fn count(&mut self, played: &FixtureResult) {
        if let Some(incident) = self.standings.add(played) {
            self.bar.suspend(|| self.screen.warn(report::incident(self.plan, incident)));
        }
        if let Some(page) = &mut self.page {
            page.add(self.plan, self.standings.games, played);
        }
    }

    fn add(&mut self, batch: &[FixtureResult]) -> Result<ControlFlow<()>> {
        for played in batch {
            if let Some(folder) = &mut self.folder {
                folder.keep(self.plan, self.standings.games + 1, played)?;
            }
            self.count(played);
            if self.standings.is_final() {
                return Ok(ControlFlow::Break(()));
            }
        }
        let played = self.standings.games as f64 / self.plan.schedule.len() as f64;
        let progress = self.standings.test().map_or(played, |test| test.progress().max(played));
        self.bar.set_position((progress * f64::from(WHOLE)) as u64);
        Ok(ControlFlow::Continue(()))
    }

    /// Writes the report.
    fn finish(mut self) -> Result<Status> {
        self.bar.finish_and_clear();
        let (plan, is_interrupted) = (self.plan, !self.standings.is_final());
        self.standings.close_deal();
        let report = Report::new(plan, &self.standings, is_interrupted);
        if plan.flags.json {
            self.screen.send(serde_json::Value::Object(fields(&report)));
        } else if plan.options.csv {
            self.screen.send(report.csv());
            report.key().into_iter().for_each(|key| self.screen.warn(key));
        } else {
            self.screen.send(report.text());
        }
        if is_interrupted && self.folder.is_some() {
            let advice =
                ("La même commande reprend ce tournoi.", "The same command resumes this tournament.");
            self.screen.warn(plan.flags.lang.pick(advice.0, advice.1));
        }
        self.page.map(|page| page.write(plan, &report)).transpose()?;
        Ok(if is_interrupted { Status::Interrupted } else { Status::Fine })
    }
}
