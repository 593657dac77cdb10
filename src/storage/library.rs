//! The library: every match and study of the owner's, each in its journal. Only its owner removes one.

use std::io;
use std::time::Duration;

use super::journal;
use super::saves::{LoadError, parse_journal, read_save};
use super::{Filing, Origin, Stage, Storage};
use crate::game::{Match, Seat};
use crate::record::save::{Kind, Writer};
use crate::record::{Name, Notes, Record};
use crate::syntax::{Refusal, Result, refuse, unreadable, unwritable};
use crate::table::Table;
use crate::text::phrase;

/// A match, with its place in the library if it has one.
#[derive(Clone)]
pub(crate) struct Kept {
    pub game: Match,
    pub filing: Filing,
    pub id: Option<String>,
    /// When it was last played, in milliseconds since 1970.
    pub time: u64,
    pub(super) stamp: Option<u64>,
}

impl Kept {
    pub fn new(game: Match, filing: impl Into<Filing>) -> Self {
        Self { game, filing: filing.into(), id: None, time: 0, stamp: None }
    }

    /// Reads a journal. `modified` stands for its date if it has none.
    pub(super) fn parse(id: &str, text: &str, modified: Duration) -> Result<Self, LoadError> {
        let (game, Notes { title, owner, played }) = parse_journal(text)?;
        let filing = Filing { origin: Origin::of_id(id), seat: owner, title };
        let time = played.unwrap_or(modified.as_millis() as u64);
        Ok(Self { id: Some(id.to_owned()), time, ..Self::new(game, filing) })
    }

    pub(super) fn notes(&self) -> Notes {
        Notes { title: self.filing.title.clone(), owner: self.filing.seat, played: Some(self.time) }
    }

    pub(super) fn text(&self) -> String {
        Writer::new(Kind::Journal, &Record { notes: self.notes(), ..self.game.record() }).commit()
    }

    /// Takes in what another copy of the match has more, and says whether it had anything. None if they have parted ways.
    pub(super) fn merge(&mut self, other: &Self) -> Option<bool> {
        let is_behind = !self.game.continues(&other.game);
        if is_behind {
            other.game.continues(&self.game).then_some(())?;
            let old = std::mem::replace(&mut self.game, other.game.clone());
            self.game.add_studies(old.studies());
            (self.time, self.filing.seat) = (other.time, other.filing.seat.or(self.filing.seat));
        }
        let gains_title = self.filing.title.is_none() && other.filing.title.is_some();
        if gains_title {
            self.filing.title.clone_from(&other.filing.title);
        }
        Some(self.game.add_studies(other.game.studies()) || is_behind || gains_title)
    }
}

impl Storage<'_> {
    /// Reads the match of that id. A damaged journal is set aside.
    pub fn kept(&mut self, id: &str) -> Option<Kept> {
        let key = journal::key(id);
        let file = self.store.info(&key).filter(|_| self.is_personal())?;
        match read_save(self.store.open(&key)).and_then(|text| Kept::parse(id, &text, file.modified)) {
            Ok(kept) => return Some(Kept { stamp: Some(file.stamp), ..kept }),
            Err(LoadError::Damaged(reason)) => self.discard(&key, &reason),
            Err(LoadError::Unreadable(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.discard(&key, &unreadable(&key, &error));
            }
            Err(_) => {}
        }
        None
    }

    /// The unfinished matches but for the one in progress, the latest first, and of one game if it is named.
    pub fn unfinished(&mut self, game: Option<&str>) -> impl Iterator<Item = Kept> {
        let mut entries = self.entries();
        entries.retain(|entry| {
            entry.stage != Stage::Finished
                && Some(&*entry.id) != self.match_id()
                && game.is_none_or(|game| entry.game == game)
        });
        entries.into_iter().filter_map(|entry| self.kept(&entry.id))
    }

    /// Puts a match in the library, and says whether that has added anything. A copy that is there already never goes
    /// backwards. If the two have parted ways, both are kept.
    pub fn shelve(&mut self, id: &str, new: &Kept) -> io::Result<bool> {
        let _lock = self.store.lock();
        let mut ids =
            [id.to_owned()].into_iter().chain((2..).map(|n| id.replacen('-', &format!("-{n}-"), 1)));
        loop {
            let id = ids.next().unwrap_or_default();
            if self.store.info(&journal::key(&id)).is_none() {
                return self.put(&id, new).map(|()| true);
            }
            let Some(mut here) = self.kept(&id) else { continue };
            match here.merge(new) {
                Some(true) => return self.put(&id, &here).map(|()| true),
                Some(false) => return Ok(false),
                None => {}
            }
        }
    }

    /// Puts the owner's part in a table's match in the library. The table last changed `age` ago.
    pub fn shelve_part(
        &mut self,
        table: &Table,
        game: &Match,
        seat: Option<Seat>,
        age: Duration,
    ) -> io::Result<()> {
        if !self.is_personal() {
            return Ok(());
        }
        let seat = seat.filter(|&seat| game.seats().is_person(seat));
        let kept = Kept::new(game.clone(), Filing { seat, ..Origin::Resumed.into() });
        let time = self.store.now().saturating_sub(age).as_millis() as u64;
        self.shelve(&table.library_id(game), &Kept { time, ..kept }).map(drop)
    }

    /// Changes a match of the library, if it is there. `change` says whether it has changed anything.
    pub fn amend(&mut self, id: &str, change: impl FnOnce(&mut Kept) -> bool) -> io::Result<()> {
        let _lock = self.store.lock();
        let Some(mut kept) = self.kept(id) else { return Ok(()) };
        if change(&mut kept) { self.put(id, &kept) } else { Ok(()) }
    }

    pub fn set_title(&mut self, id: &str, title: Option<Name>) -> Result<()> {
        if !journal::is_match_id(id) || self.kept(id).is_none() {
            return Err(refuse!(
                no_such_game,
                "cette partie n'est pas dans vos parties. Celle d'une table y entre une fois jouée.",
                "that game is not among your games. A table's goes there once it has been played."
            ));
        }
        self.amend(id, |kept| std::mem::replace(&mut kept.filing.title, title.clone()) != title)
            .map_err(|error| unwritable(id, &error))
    }

    fn put(&mut self, id: &str, kept: &Kept) -> io::Result<()> {
        self.store.write(&journal::key(id), kept.text().as_bytes())?;
        self.index(id);
        Ok(())
    }

    pub fn delete(&mut self, id: &str) -> Result<()> {
        self.store.remove(&journal::key(id)).map_err(|error| unwritable(id, &error))?;
        self.days.clear();
        Ok(())
    }

    /// Refuses one more match if the store is full.
    pub fn check_room(&mut self) -> Result<()> {
        if self.is_personal() && self.store.is_full() { Err(library_full()) } else { Ok(()) }
    }

    /// How long ago a match's journal was last written.
    pub fn age(&self, id: &str) -> Duration {
        self.store.age(&journal::key(id)).unwrap_or_default()
    }

    /// The time in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.store.now().as_millis() as u64
    }
}

fn library_full() -> Refusal {
    refuse!(
        library_full,
        "il n'y a plus de place pour une partie. Téléchargez vos parties depuis l'accueil, puis supprimez-en dans « Mes parties ».",
        "there is no room for another game. Download your games from the home screen, then delete some in “My games”."
    )
    .advise(phrase!("« games » les liste, et « delete N » en supprime une.", "“games” lists them, and “delete N” deletes one."))
}
