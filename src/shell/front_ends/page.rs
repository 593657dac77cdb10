//! The shell's methods that only the page calls.

use jiff::civil::Date;

use super::{Listed, Snapshot};
use crate::game::Match;
use crate::record::Name;
use crate::shell::commands::stats;
use crate::shell::interpreter::Interpreter;
use crate::shell::{Host, Reply, Services, Shell, Sitting, World, play};
use crate::storage::saves::parse_match;
use crate::storage::{Elsewhere, Storage};
use crate::syntax::Result;
use crate::table::Tables;
use crate::text::{Locale, Text};

impl Shell {
    pub(crate) fn locale(&self) -> Locale {
        self.sitting.locale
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
        let (game, scene) = self.sitting.on_show().ok()?;
        let seats = scene.seats.nicknamed();
        Some(game.round().position().picture(&scene.with_seats(&seats)).to_string())
    }

    pub(crate) fn rules(&self) -> Result<String> {
        Ok(self.sitting.game()?.rules(self.locale()))
    }

    /// The tables at which the person has a seat, then their own matches.
    pub(crate) fn unfinished(&mut self, tables: Option<Tables>) -> Vec<Listed> {
        let lang = self.lang();
        let tables = tables.map(|tables| tables.server.own()).unwrap_or_default();
        let tables = tables.iter().map(|(table, age)| Listed::of_table(table, *age, lang));
        tables.chain(Listed::unfinished(&mut self.storage, lang)).collect()
    }

    /// Tells of what has happened at the table since the last line.
    pub(crate) fn follow_table(&mut self, host: &mut dyn Host, services: Services, out: &mut Text) {
        self.act(play::follow_table, host, services, out);
    }

    /// Lets the computers go on with the last line, from where the page had stopped them.
    pub(crate) fn step(&mut self, host: &mut dyn Host, services: Services, out: &mut Text) -> Reply {
        let reply = self.act(play::go_on, host, services, out);
        self.autosave();
        reply
    }

    fn act(
        &mut self,
        action: fn(&mut Sitting, &mut World) -> Result<()>,
        host: &mut dyn Host,
        services: Services,
        out: &mut Text,
    ) -> Reply {
        let world = World::new(host, services, &mut self.storage, &mut self.log, out);
        let mut run = Interpreter::new(&mut self.sitting, world);
        let outcome = action(run.sitting, &mut run.world).map_err(|refusal| run.tell(refusal.into(), ""));
        run.into_reply(outcome)
    }

    pub(crate) fn table_link(&self) -> Option<&str> {
        Some(&self.sitting.activities.visit()?.link)
    }

    pub(crate) fn stats(&mut self, name: Option<&Name>, today: Option<Date>) -> Result<stats::Report> {
        let stats = self.storage.read_stats()?;
        stats::show(&self.sitting, &stats, name, self.sitting.date.or(today), &mut Text::new())
    }

    /// Looks at what other tabs have done with the match in progress. If they have ended it, it is left.
    pub(crate) fn look_elsewhere(&mut self) -> Elsewhere {
        let Some(game) = self.sitting.own_game() else {
            return Elsewhere::Nothing;
        };
        let elsewhere = self.storage.elsewhere(game);
        if elsewhere == Elsewhere::Ended {
            self.sitting.leave_game();
            self.autosave();
            self.log.note_gap(0);
        }
        elsewhere
    }

    /// If the last line was stopped, the dialogue goes on without its end, which a replay will give.
    pub(crate) fn give_up_stopped_line(&mut self) {
        if self.sitting.stopped_at.is_some() {
            self.log.note_gap(0);
        }
    }

    /// The transcript leaves out the line that has just run. `had_effect` if the next ones may miss it.
    pub(crate) fn omit_line(&mut self, had_effect: bool) {
        if had_effect {
            self.log.note_gap(0);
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
        let moves: usize = self.sitting.activities.iter().map(|activity| activity.game().size()).sum();
        let remembered =
            self.sitting.last_study.iter().flat_map(|(_, lines)| lines).map(|line| line.moves.len());
        let moves = moves + remembered.sum::<usize>();
        let copies = if self.sitting.own_game().is_none() { 2 } else { 1 };
        copies * moves * A_MOVE + self.sitting.last.text.weight()
    }
}
