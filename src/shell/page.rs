//! What only the page asks of the shell. None of it is a line of the dialogue.

use jiff::civil::Date;

use super::commands::stats;
use super::listing::{self, Listed};
use super::run::Run;
use super::{Host, Reply, Shell, Snapshot, following, turns};
use crate::game::Match;
use crate::record::Name;
use crate::storage::saves::parse_match;
use crate::storage::{Elsewhere, Storage};
use crate::syntax::Refusal;
use crate::text::{Locale, Text};

impl Shell {
    pub(crate) fn locale(&self) -> Locale {
        self.sitting.session.locale
    }

    /// The date, if the sitting has one of its own.
    pub(crate) fn date(&self) -> Option<Date> {
        self.sitting.date
    }

    pub(crate) fn storage(&mut self) -> &mut Storage<'static> {
        &mut self.storage
    }

    pub(crate) fn snapshot(&self) -> Option<Snapshot> {
        Snapshot::of(&self.sitting, &self.storage)
    }

    /// The id and the revision of the match in progress, as its snapshot has them.
    pub(crate) fn place(&self) -> Option<(String, i64)> {
        Snapshot::place(&self.sitting, &self.storage)
    }

    /// The position on show, as SVG.
    pub(crate) fn drawing(&self) -> Option<String> {
        let (round, scene) = self.sitting.on_show().ok()?;
        let seats = scene.seats.nicknamed();
        Some(round.position().picture(&scene.with_seats(&seats)).to_string())
    }

    pub(crate) fn rules(&self) -> Result<String, Refusal> {
        Ok(self.sitting.game()?.rules(self.locale()))
    }

    /// The tables at which the person has a seat, then their own matches.
    pub(crate) fn unfinished(&mut self, host: &dyn Host) -> Vec<Listed> {
        let lang = self.lang();
        let tables = host.tables().map(|tables| tables.server.own()).unwrap_or_default();
        let tables = tables.iter().map(|(table, age)| Listed::of_table(table, *age, lang));
        tables.chain(listing::unfinished(&mut self.storage, lang)).collect()
    }

    /// Tells of what has happened at the table since the last line.
    pub(crate) fn follow_table(&mut self, host: &mut dyn Host, out: &mut Text) {
        let Self { sitting, storage, log } = self;
        out.set_locale(sitting.session.locale);
        let mut run = Run::new(sitting, storage, log, host, out);
        if let Err(refusal) = following::follow(&mut run) {
            run.tell(refusal.into(), "");
        }
    }

    pub(crate) fn table_link(&self) -> Option<&str> {
        Some(&self.sitting.visit.as_ref()?.link)
    }

    pub(crate) fn stats(
        &mut self,
        name: Option<&Name>,
        host: &mut dyn Host,
    ) -> Result<stats::Report, Refusal> {
        stats::show(&self.sitting, &mut self.storage, name, host, &mut Text::new())
    }

    /// Looks at what other tabs have done with the match in progress. If they have ended it, it is left.
    pub(crate) fn look_elsewhere(&mut self) -> Elsewhere {
        let Some(game) = self.sitting.own_game() else {
            return Elsewhere::Nothing;
        };
        let elsewhere = self.storage.elsewhere(game);
        if elsewhere == Elsewhere::Ended {
            self.sitting.leave_game();
            self.sitting.autosave(&mut self.storage);
            self.log.will_not_repeat();
        }
        elsewhere
    }

    /// Lets the computers go on with the last line, from where the host had stopped them.
    pub(crate) fn step(&mut self, host: &mut dyn Host, out: &mut Text) -> Reply {
        let Self { sitting, storage, log } = self;
        out.set_locale(sitting.session.locale);
        let mut run = Run::new(sitting, storage, log, host, out);
        let outcome = turns::go_on(&mut run).map_err(|refusal| run.tell(refusal.into(), ""));
        run.sitting.autosave(run.storage);
        run.into_reply(outcome)
    }

    /// If the last line was stopped, the dialogue goes on without its end, which a replay will give.
    pub(crate) fn give_up_stopped_line(&mut self) {
        if self.sitting.stopped_at.is_some() {
            self.log.will_not_repeat();
        }
    }

    /// The transcript leaves out the line that has just run. `had_effect` if the next ones may miss it.
    pub(crate) fn omit_line(&mut self, had_effect: bool) {
        if had_effect {
            self.log.will_not_repeat();
        }
        self.log.forget_line();
    }

    /// Whether a save would give away the word or the cards of a round that is not over yet.
    pub(crate) fn gives_away(&mut self, save: &str) -> bool {
        let Some(saved) = parse_match(save).ok().filter(Match::holds_secret) else { return false };
        let has_ended_here = self
            .sitting
            .real_game()
            .is_some_and(|game| game.is_over() && game.round_id() == saved.round_id());
        !has_ended_here && !self.storage.has_counted(&saved)
    }

    /// About how many bytes of memory the sitting's matches and last reply take.
    pub(crate) fn weight(&self) -> usize {
        const A_MOVE: usize = 200;
        let aside = self.sitting.set_aside.iter().map(|aside| &aside.game);
        let moves: usize = self.sitting.game.iter().chain(aside).map(Match::size).sum();
        let remembered =
            self.sitting.last_study.iter().flat_map(|(_, lines)| lines).map(|line| line.moves.len());
        let moves = moves + remembered.sum::<usize>();
        let copies = if self.sitting.real_visit().is_some() { 2 } else { 1 };
        copies * moves * A_MOVE + self.sitting.session.last.text.weight()
    }
}
