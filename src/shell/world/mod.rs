//! A command's only way to the host and to the data folder.
//!
//! Each method notes in the [`ReplayLog`] what a transcript could not repeat, so that no command has to.

mod data_folder;
mod dry_run;
mod files;
mod host;
mod replay_log;
mod services;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(crate) use dry_run::{DryRun, normalised};
pub(crate) use files::{edited_transcript, is_edited_transcript, starts_as_ours};
pub use host::{Host, NoHost};
use jiff::civil::Date;
pub(crate) use replay_log::FileUse;
pub(super) use replay_log::ReplayLog;
pub(crate) use services::{Page, Services};

use super::interpreter::Turn;
use super::{Reply, Sitting, Snapshot};
use crate::game::{Clock, Machine, Match, Referee, Step};
use crate::record::{Level, Player};
use crate::storage::Storage;
use crate::syntax::{Refusal, refuse};
use crate::table::Tables;
use crate::text::{Text, phrase};

pub(super) struct World<'a, 's> {
    host: &'a mut dyn Host,
    storage: &'a mut Storage<'s>,
    pub services: Services<'a>,
    pub log: &'a mut ReplayLog,
    pub nesting: Nesting,
    /// Where the text of the command under way starts in `out`, but for what has been kept already.
    pub text_start: Option<usize>,
}

/// The `source`s, the `!`s and the loops that a command runs inside.
#[derive(Clone, Default)]
pub(super) struct Nesting {
    pub sources: usize,
    pub negations: usize,
    /// The outermost comes first.
    pub loops: Vec<Turn>,
}

/// The host's clock, which remembers whether it has had a say in a search.
struct WatchedClock<'a> {
    clock: &'a dyn Clock,
    has_mattered: AtomicBool,
}

impl Clock for WatchedClock<'_> {
    fn now(&self) -> Duration {
        self.has_mattered.store(true, Ordering::Relaxed);
        self.clock.now()
    }

    fn interrupted(&self) -> bool {
        self.clock.interrupted()
    }
}

impl<'a, 's> World<'a, 's> {
    pub fn new(
        host: &'a mut dyn Host,
        services: Services<'a>,
        storage: &'a mut Storage<'s>,
        log: &'a mut ReplayLog,
    ) -> Self {
        Self { host, storage, services, log, nesting: Nesting::default(), text_start: None }
    }

    /// Gives `!` a world in which nothing lasts and nothing is shown.
    pub fn dry_run<T>(&mut self, run: impl FnOnce(World) -> T) -> T {
        let tables = self.services.tables.map(|tables| Tables { is_dry_run: true, ..tables });
        let (mut host, mut storage) = (DryRun::new(self.host), self.storage.dry_run());
        let nesting = Nesting { negations: self.nesting.negations + 1, ..self.nesting.clone() };
        run(World {
            nesting,
            ..World::new(&mut host, Services { tables, ..self.services }, &mut storage, self.log)
        })
    }

    /// Gives someone else's transcript a world that is shown, but whose writes stay in memory.
    pub fn for_guest<T>(&mut self, run: impl FnOnce(World) -> T) -> T {
        // A replay is a script, which would stay under the guest's header.
        self.log.will_not_repeat();
        let tables = self.services.tables.map(|tables| Tables { is_dry_run: true, ..tables });
        let (mut host, mut storage) = (DryRun::shown(self.host), self.storage.for_guest());
        let nesting = self.nesting.clone();
        run(World {
            nesting,
            ..World::new(&mut host, Services { tables, ..self.services }, &mut storage, self.log)
        })
    }

    /// Passes on a failure that another machine or another day might not have.
    fn unrepeatable<E>(&mut self, failure: E) -> E {
        self.log.will_not_repeat();
        failure
    }

    pub fn today(&mut self, sitting: &Sitting) -> Option<Date> {
        sitting
            .date
            .or_else(|| self.host.today().and_then(|(year, month, day)| Date::new(year, month, day).ok()))
    }

    pub fn tables(&mut self) -> Result<Tables<'a>, Refusal> {
        self.services.tables.inspect(|_| self.log.will_not_repeat()).ok_or_else(|| {
            refuse!(no_server, "une table demande un serveur.", "a table needs a server.").advise(phrase!(
                "Lancez « recre serve --lan » et invitez depuis sa page. Avec un lien : « recre join LIEN ».",
                "Run “recre serve --lan” and invite from its page. With a link: “recre join LINK”."
            ))
        })
    }

    /// Runs a search on the front end's machine.
    pub fn think<T>(&mut self, search: impl FnOnce(Machine) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let clock = self.host.clock().map(|clock| WatchedClock { clock, has_mattered: false.into() });
        let answer =
            search(Machine { clock: clock.as_ref().map(|it| it as &dyn Clock), ..self.services.machine });
        let was_busy = answer.as_ref().is_err_and(|refusal| refusal.code() == "server_busy");
        if was_busy || clock.is_some_and(|clock| clock.interrupted() || clock.has_mattered.into_inner()) {
            self.log.will_not_repeat();
        }
        answer
    }

    /// Has the referee play the move of a computer or of a program.
    pub fn step(&mut self, game: &mut Match) -> Result<Step, Refusal> {
        match game.computer_to_move() {
            Some(Player::Program(_)) => self.log.will_not_repeat(),
            Some(Player::Computer(Level::Hard)) => self.log.may_change(),
            _ => {}
        }
        let programs = self.services.programs;
        self.think(|machine| Referee::for_move(game, machine, programs).step(game))
    }

    /// Whether the user has asked to stop.
    pub fn is_interrupted(&mut self) -> bool {
        self.host.clock().is_some_and(Clock::interrupted) && self.unrepeatable(true)
    }

    /// Refuses to go on with a line that the user has stopped, or whose reply is too long.
    pub fn check_interruption(&mut self, sitting: &mut Sitting, out: &mut Text) -> Result<(), Refusal> {
        if self.is_interrupted() {
            return Err(refuse!(interrupted, "la suite est abandonnée.", "the rest is dropped."));
        }
        self.make_room(sitting, out)
    }

    /// Lets the host take a long reply piece by piece, and says whether it may grow further.
    fn make_room(&mut self, sitting: &mut Sitting, out: &mut Text) -> Result<(), Refusal> {
        const PIECE: usize = 32 << 10;
        if out.size() > PIECE {
            self.flush(sitting, out);
        }
        if self.services.page.is_none_or(|page| page.has_room(out)) {
            return Ok(());
        }
        Err(self.unrepeatable(refuse!(
            too_large,
            "ici, une réponse fait au plus 2 Mio : la suite est abandonnée.",
            "here, a reply is at most 2 MiB: the rest is dropped."
        )))
    }

    /// Refuses to add to a match that is as long as the page takes.
    pub fn check_length(&mut self, game: &Match) -> Result<(), Refusal> {
        let Some(most) = self.services.page.map(Page::most_moves).filter(|&most| game.size() >= most) else {
            return Ok(());
        };
        let refusal = refuse!(
            too_large,
            "ici, un match compte au plus {most} coups.",
            "here, a match has at most {most} moves."
        );
        Err(self.unrepeatable(refusal))
    }

    /// Lets the host show what is ready, once it is safe in the journal.
    pub fn flush(&mut self, sitting: &mut Sitting, out: &mut Text) {
        self.autosave(sitting);
        if let Some(page) = self.services.page {
            page.draw(Snapshot::of(sitting, self.storage));
        }
        self.offer_text(sitting, out, |host, out| host.show(out));
    }

    /// Marks a pause in a slide show, and says whether to go on.
    pub fn wait(&mut self, millis: u32, sitting: &mut Sitting, out: &mut Text) -> bool {
        let goes_on = self.make_room(sitting, out).is_ok()
            && self.offer_text(sitting, out, |host, out| host.wait(millis, out)).is_continue();
        goes_on || self.unrepeatable(false)
    }

    /// The host may take the text, so what `expect` needs of it is kept first.
    fn offer_text<T>(
        &mut self,
        sitting: &mut Sitting,
        out: &mut Text,
        offer: impl FnOnce(&mut dyn Host, &mut Text) -> T,
    ) -> T {
        let is_in_command = self.text_start.is_some();
        self.end_text(sitting, out);
        let answer = offer(self.host, out);
        self.text_start = is_in_command.then(|| out.size());
        answer
    }

    /// Ends the text of the command under way. What follows belongs to no command, until the next begins.
    pub fn end_text(&mut self, sitting: &mut Sitting, out: &Text) {
        if let Some(start) = self.text_start.take() {
            sitting.last.text.add(out.words_from(start));
        }
    }

    /// Tells the host of a sourced line that has failed, and asks whether to go on.
    pub fn report(&mut self, place: &str, reply: &Reply) -> ControlFlow<()> {
        self.host.failed(place, reply)
    }

    pub fn bails(&self) -> bool {
        self.host.bails()
    }
}
