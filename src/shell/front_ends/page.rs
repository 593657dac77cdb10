//! The shell's methods that only the page calls.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::library::{self, Row};
use super::{Listed, Snapshot};
use crate::game::Match;
use crate::game::json::fields;
use crate::record::Name;
use crate::shell::commands::stats;
use crate::shell::interpreter::Interpreter;
use crate::shell::{Host, Reply, Services, Shell, Sitting, World, play};
use crate::storage::archive::Batch;
use crate::storage::saves::{parse_match, save_text};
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

    pub(crate) fn name(&self) -> Option<&Name> {
        self.sitting.name.as_ref()
    }

    /// The tables at which the person has a seat, then the latest of their unfinished matches.
    pub(crate) fn unfinished(&mut self, tables: Option<Tables>) -> Vec<Listed> {
        const MOST: usize = 12;
        let (lang, tables) = (self.lang(), tables.map(Tables::in_play).unwrap_or_default());
        let mut own = Listed::unfinished(&mut self.storage, MOST, lang);
        own.retain(|listed| tables.iter().all(|table| table.id != listed.id));
        tables.iter().map(|it| Listed::of_table(&it.table, it.age, lang)).chain(own).collect()
    }

    /// Gives the first matches of the library, each with the words for where it stands, and how many there are.
    pub(crate) fn library(&mut self, tables: Option<Tables>, game: Option<&str>, most: usize) -> Value {
        let (lang, entries) = (self.lang(), library::entries(&mut self.storage, tables, game));
        let row = |(entry, is_at_table): &(_, bool)| {
            let row = Row::new(entry, *is_at_table, true, lang);
            let mut fields = fields(&row);
            fields.insert("state".to_owned(), row.state(lang).into());
            fields
        };
        json!({ "library": Vec::from_iter(entries.iter().take(most).map(row)), "total": entries.len() })
    }

    pub(crate) fn export(&mut self, tables: Option<Tables>, from: usize) -> Batch {
        library::shelve_tables(&mut self.storage, tables.filter(|_| from == 0));
        self.storage.export(from)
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

    /// Takes in what other tabs have done with the owner's name and with the match in progress. A study or a round of
    /// practice stays on the screen. Returns true if the match has gone on in sight, and is to be taken up again.
    pub(crate) fn look_elsewhere(&mut self) -> bool {
        if let Some(name) = self.storage.owner().filter(|name| self.name() != Some(name)) {
            self.sitting.name = Some(name);
            self.log.note_gap(0);
        }
        let is_aside = self.sitting.activities.is_aside();
        let Some(ours) = self.sitting.own_game() else { return false };
        match self.storage.elsewhere() {
            Elsewhere::Nothing => {}
            Elsewhere::Deleted => {
                self.sitting.leave_game();
                self.autosave();
                self.log.note_gap(0);
            }
            // Our last move could not be stored. The autosave will keep both.
            Elsewhere::Changed(theirs) if theirs.game.progress() < ours.progress() => {}
            Elsewhere::Changed(theirs) => {
                let is_same = save_text(&theirs.game) == save_text(ours);
                let has_gone_on = theirs.game.progress() > ours.progress() || ours.is_study();
                if !is_same && has_gone_on && !is_aside {
                    return true;
                }
                self.storage.follow(self.sitting.serial, &theirs);
                self.sitting.filing = theirs.filing;
                if let Some(game) = self.sitting.activities.real_game_mut() {
                    *game = theirs.game;
                }
                if !is_same {
                    self.log.note_gap(0);
                }
            }
        }
        false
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
        const A_LISTED_MATCH: usize = 2000;
        let moves: usize = self.sitting.activities.iter().map(|activity| activity.game().size()).sum();
        let copies = if self.sitting.own_game().is_none() { 2 } else { 1 };
        let listed = self.sitting.listed.as_ref().map_or(0, |ids| ids.len());
        copies * moves * A_MOVE + listed * A_LISTED_MATCH + self.sitting.last.text.weight()
    }
}
