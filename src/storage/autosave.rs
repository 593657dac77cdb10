//! The autosave: the journal of the match in progress is added to before each move is shown.

use super::journal::{self, Journal};
use super::{Filing, Kept, Origin, Storage};
use crate::game::Match;
use crate::record::Name;

/// What other tabs or programs have done with the match in progress.
pub(crate) enum Elsewhere {
    Nothing,
    Changed(Box<Kept>),
    Deleted,
}

impl Storage<'_> {
    /// Brings the journal up to date with the sitting's `serial`th match.
    #[inline]
    pub fn autosave(&mut self, serial: u64, game: Option<&Match>, filing: &Filing, owner: Option<&Name>) {
        let is_day = game.is_some_and(|game| game.day().is_some() && self.keep_day(game, filing, owner));
        if self.is_personal() {
            self.update_journal(serial, game, filing, is_day);
        }
    }

    fn update_journal(&mut self, serial: u64, game: Option<&Match>, filing: &Filing, is_day: bool) {
        if game.is_none() || self.journal.as_ref().is_some_and(|journal| journal.serial != serial) {
            self.leave_match();
        }
        let Some(game) = game else { return };
        let has_notes = filing.title.is_some() || game.studies().count() > 0;
        let is_watched = game.seats().is_demo() && !has_notes;
        if is_watched || (filing.origin == Origin::Sourced(game.revision()) && filing.title.is_none()) {
            return;
        }
        // A first try at a day stays as it ended, so the rounds after it make a match of their own.
        let is_past_day =
            self.journal.as_ref().is_some_and(|journal| journal.is_day) && game.round_number() > 1;
        if is_past_day {
            self.close_journal();
        }
        let mut journal = self.journal.take().unwrap_or_default();
        journal.serial = serial;
        journal.first_round = if is_past_day { 2 } else { journal.first_round };
        journal.is_day = is_day;
        journal.is_blank = game.is_not_worth_keeping(filing.origin.is_own()) && !has_notes;
        if journal.is_behind(game, filing) {
            let _lock = self.store.lock();
            self.give_way(&mut journal, game);
            let written = journal.update(&mut *self.store, game, filing);
            self.note(written);
        }
        self.journal = Some(journal);
    }

    /// If another program has put something in the journal that this match lacks, the match goes on as a copy.
    fn give_way(&mut self, journal: &mut Journal, game: &Match) {
        let Some(id) = journal.id.clone().filter(|id| self.stamp(id) != journal.stamp) else { return };
        let is_included = |theirs: &Kept| {
            game.continues(&theirs.game)
                && theirs.filing.title == journal.notes.title
                && !game.clone().add_studies(theirs.game.studies())
        };
        if self.stamp(&id).is_some() && !self.kept(&id).as_ref().is_some_and(is_included) {
            journal.id = None;
        }
        journal.renew();
    }

    fn stamp(&self, id: &str) -> Option<u64> {
        Some(self.store.info(&journal::key(id))?.stamp)
    }

    /// Closes the journal of a match that the player has left for something else. A blank match is not kept.
    fn leave_match(&mut self) {
        if let Some(Journal { id: Some(id), stamp, is_blank: true, .. }) = &self.journal
            && self.stamp(id) == *stamp
        {
            // If this fails, the only harm is that the match is offered again.
            let _ = self.store.remove(&journal::key(id));
        }
        self.close_journal();
    }

    pub fn close_journal(&mut self) {
        if let Some(id) = self.journal.take().and_then(|journal| journal.id) {
            self.index(&id);
        }
    }

    /// Makes a match's journal that of the sitting's `serial`th match. An unfinished match becomes the latest.
    pub fn adopt(&mut self, serial: u64, kept: &Kept) {
        if self.match_id() != kept.id.as_deref() || kept.id.is_none() {
            self.leave_match();
        }
        self.follow(serial, kept);
        if let Some(journal) = self.journal.as_mut().filter(|_| !kept.game.is_finished()) {
            journal.renew();
        }
    }

    /// Goes on from the journal as another tab has left it.
    pub fn follow(&mut self, serial: u64, kept: &Kept) {
        self.journal = Some(Journal::of(serial, kept));
    }

    /// The id of the match in progress, unless it is not kept.
    pub fn match_id(&self) -> Option<&str> {
        self.journal.as_ref()?.id.as_deref()
    }

    pub fn elsewhere(&mut self) -> Elsewhere {
        let Some(Journal { id: Some(id), stamp: Some(ours), is_blank, .. }) = self.journal.clone() else {
            return Elsewhere::Nothing;
        };
        match self.stamp(&id) {
            Some(stamp) if stamp != ours => {
                self.kept(&id).map(Box::new).map_or(Elsewhere::Nothing, Elsewhere::Changed)
            }
            None if !is_blank => Elsewhere::Deleted,
            _ => Elsewhere::Nothing,
        }
    }
}
