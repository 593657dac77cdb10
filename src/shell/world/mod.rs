//! A command's only way to the host, to the data folder and to the reply's text.
//!
//! Each method notes in the [`ReplayLog`] what a transcript could not repeat, so that no command has to.

mod data_folder;
mod dry_run;
mod files;
mod host;
mod library;
mod puzzles;
mod replay_log;
mod services;

use std::ops::ControlFlow;

pub(crate) use dry_run::{DryRun, normalised};
pub(super) use files::add_force;
pub(crate) use files::{edited_transcript, is_edited_transcript, starts_as_ours};
pub use host::{Host, NoHost};
use jiff::civil::Date;
pub(super) use library::{Found, autosave};
pub(crate) use replay_log::FileUse;
pub(super) use replay_log::ReplayLog;
pub(crate) use services::{Page, Services};

use super::interpreter::Turn;
use super::{Reply, Sitting, Snapshot};
use crate::game::{Advice, Clock, CoachCommand, GivenHints, Machine, Match, Referee, Scene, Step};
use crate::record::{Level, Player};
use crate::storage::Storage;
use crate::syntax::{Result, refuse};
use crate::table::Tables;
use crate::text::{Text, phrase};

pub(super) struct World<'a, 's> {
    host: &'a mut dyn Host,
    storage: &'a mut Storage<'s>,
    pub services: Services<'a>,
    pub log: &'a mut ReplayLog,
    pub out: &'a mut Text,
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

impl<'a, 's> World<'a, 's> {
    pub fn new(
        host: &'a mut dyn Host,
        services: Services<'a>,
        storage: &'a mut Storage<'s>,
        log: &'a mut ReplayLog,
        out: &'a mut Text,
    ) -> Self {
        Self { host, storage, services, log, out, nesting: Nesting::default(), text_start: None }
    }

    /// Gives a world whose writes stay in memory: an unseen one for `!`, or one for someone else's transcript.
    pub fn sandboxed<T>(&mut self, is_guest: bool, run: impl FnOnce(World) -> T) -> T {
        let (mut host, mut storage) = if is_guest {
            // A replay is a script, which would stay under the guest's header.
            self.log.will_not_repeat();
            (DryRun::shown(self.host), self.storage.for_guest())
        } else {
            (DryRun::new(self.host), self.storage.dry_run())
        };
        let tables = self.services.tables.map(|tables| Tables { is_dry_run: true, ..tables });
        let mut world =
            World::new(&mut host, Services { tables, ..self.services }, &mut storage, self.log, self.out);
        world.nesting = self.nesting.clone();
        world.nesting.negations += usize::from(!is_guest);
        run(world)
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

    pub fn tables(&mut self) -> Result<Tables<'a>> {
        self.services.tables.inspect(|_| self.log.will_not_repeat()).ok_or_else(|| {
            refuse!(no_server, "une table demande un serveur.", "a table needs a server.").advise(phrase!(
                "Lancez « recre serve --lan » et invitez depuis sa page. Avec un lien : « recre join LIEN ».",
                "Run “recre serve --lan” and invite from its page. With a link: “recre join LINK”."
            ))
        })
    }

    /// Runs a search, which may depend on the clock, on Ctrl-C or on a server's load.
    fn think<T>(&mut self, is_timed: bool, search: impl FnOnce(Machine) -> Result<T>) -> Result<T> {
        let answer = search(Machine { clock: self.host.clock(), ..self.services.machine });
        if self.is_interrupted() || answer.as_ref().map_or_else(|it| it.code() == "server_busy", |_| is_timed)
        {
            self.log.will_not_repeat();
        }
        answer
    }

    pub fn consult(
        &mut self,
        command: CoachCommand,
        game: &Match,
        scene: &Scene,
        hints: &GivenHints,
    ) -> Result<Box<dyn Advice>> {
        self.think(game.time().is_some(), |machine| {
            let _memory = machine.supervisor.reserve(game.info().search_megabytes)?;
            game.round().consult(command, scene, hints, &game.thinker(machine))
        })
    }

    /// Has the referee play the move of a computer or of a program.
    pub fn step(&mut self, game: &mut Match) -> Result<Step> {
        let (level, programs) = (game.computer_to_move().and_then(Player::level), self.services.programs);
        if level > Some(Level::Medium) {
            self.log.may_change();
        }
        let is_timed = level.is_none() || game.time().is_some();
        self.think(is_timed, |machine| Referee::for_move(game, machine, programs).step(game))
    }

    /// Whether the user has asked to stop.
    pub fn is_interrupted(&mut self) -> bool {
        self.host.clock().is_some_and(Clock::interrupted) && self.unrepeatable(true)
    }

    /// Refuses to go on with a line that the user has stopped, or whose reply is too long.
    pub fn check_interruption(&mut self, sitting: &mut Sitting) -> Result<()> {
        if self.is_interrupted() {
            return Err(refuse!(interrupted, "la suite est abandonnée.", "the rest is dropped."));
        }
        self.make_room(sitting)
    }

    /// Lets the host take a long reply piece by piece, and says whether it may grow further.
    fn make_room(&mut self, sitting: &mut Sitting) -> Result<()> {
        const PIECE: usize = 32 << 10;
        if self.out.weight() > PIECE {
            self.flush(sitting);
        }
        if self.services.page.is_none_or(|page| page.has_room(self.out)) {
            return Ok(());
        }
        Err(self.unrepeatable(refuse!(
            too_large,
            "ici, une réponse fait au plus 2 Mio : la suite est abandonnée.",
            "here, a reply is at most 2 MiB: the rest is dropped."
        )))
    }

    /// Refuses to add to a match that is as long as the page takes.
    pub fn check_length(&mut self, game: &Match) -> Result<()> {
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
    pub fn flush(&mut self, sitting: &mut Sitting) {
        self.autosave(sitting);
        if let Some(page) = self.services.page {
            page.draw(Snapshot::of(sitting, self.storage));
        }
        self.offer_text(sitting, |host, out| host.show(out));
    }

    /// Marks a pause in a slide show, and says whether to go on.
    pub fn wait(&mut self, millis: u32, sitting: &mut Sitting) -> bool {
        let goes_on = self.make_room(sitting).is_ok()
            && self.offer_text(sitting, |host, out| host.wait(millis, out)).is_continue();
        goes_on || self.unrepeatable(false)
    }

    /// The host may take the text, so what `expect` needs of it is kept first.
    fn offer_text<T>(
        &mut self,
        sitting: &mut Sitting,
        offer: impl FnOnce(&mut dyn Host, &mut Text) -> T,
    ) -> T {
        let is_in_command = self.text_start.is_some();
        self.end_text(sitting);
        let answer = offer(self.host, self.out);
        self.text_start = is_in_command.then(|| self.out.size());
        answer
    }

    /// Ends the text of the command under way. What follows belongs to no command, until the next begins.
    pub fn end_text(&mut self, sitting: &mut Sitting) {
        if let Some(start) = self.text_start.take() {
            sitting.last.text.add(self.out.words_from(start));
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
