//! One person's sitting: their settings, what they are doing, and what the next matches will be dealt from.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::interpreter::LastCommand;
use super::play::Moment;
use crate::activity::{Activities, Activity};
use crate::game::json::Fields;
use crate::game::{GivenHints, Match, Scene, Seat};
use crate::language::library::Reference;
use crate::language::{Context, FollowUp, Header, Question};
use crate::record::{Name, Stream};
use crate::storage::Filing;
use crate::syntax::{Result, refuse};
use crate::text::{Locale, Phrase};

#[derive(Clone, Default)]
pub(super) struct Sitting {
    pub locale: Locale,
    /// At the prompt and on the page, the court cards' letters change with the language until they are chosen.
    pub courts_follow_lang: bool,
    pub name: Option<Name>,
    /// The name and the rules are asked about once a sitting.
    pub has_greeted: bool,
    pub question: Option<Question>,
    pub follow_up: Option<FollowUp>,
    pub last: LastCommand,

    pub activities: Activities,
    /// Where the page has stopped the computers.
    pub stopped_at: Option<Moment>,
    /// The number of matches begun in the sitting, which tells one from the next.
    pub serial: u64,
    pub filing: Filing,
    /// The match has been begun with `vs=auto`, so each of its rounds has the level that suits the person by then.
    pub adapts: bool,
    pub hints: GivenHints,
    /// What the coach has said of the answer that closed the puzzle in progress.
    pub verdict: Option<Phrase>,
    /// The ids of the matches that `games` has listed, unless `saves` has listed others since.
    pub listed: Option<Arc<[String]>>,

    pub seed: u64,
    /// The games begun since the seed was set.
    pub games_begun: u64,
    /// The date, if it is set. Otherwise the host is asked each time.
    pub date: Option<Date>,
    /// Where share links point, if not to the default.
    pub link: Option<String>,
    /// The folder of the script being run, where a file that it names may also be.
    pub folder: Option<PathBuf>,
}

impl Sitting {
    pub fn new(header: &Header) -> Self {
        Self {
            locale: Locale { lang: header.lang, courts: header.courts.unwrap_or_default() },
            courts_follow_lang: header.courts.is_some(),
            name: header.name.clone(),
            has_greeted: header.skips_greeting,
            seed: header.seed,
            date: header.date,
            link: header.link.clone(),
            ..Self::default()
        }
    }

    /// Starts afresh under a transcript's header.
    pub fn restart(&mut self, header: &Header) {
        let (last, folder) = (std::mem::take(&mut self.last), self.folder.take());
        *self = Self { serial: self.serial, last, folder, ..Self::new(header) };
    }

    /// Drops all that the person was doing for something new.
    pub fn begin(&mut self, activity: Activity, filing: impl Into<Filing>) {
        self.activities = Activities::default();
        self.serial += 1;
        self.filing = filing.into();
        (self.adapts, self.verdict) = Default::default();
        self.step_aside(activity);
    }

    pub fn leave_game(&mut self) {
        (self.activities, self.question) = Default::default();
    }

    /// Puts a study or a round of practice in front of the match in progress.
    pub fn step_aside(&mut self, activity: Activity) {
        self.activities.push(activity);
        self.stopped_at = None;
    }

    pub fn return_to_real_game(&mut self) {
        while self.activities.is_aside() {
            self.activities.pop();
        }
    }

    pub fn next_game_seed(&self) -> u32 {
        Stream::game_seed(self.seed, self.games_begun)
    }

    pub fn game(&self) -> Result<&Match> {
        self.activities.game()
    }

    /// The match that counts, even during a study or a round of practice.
    pub fn real_game(&self) -> Option<&Match> {
        self.activities.real().map(Activity::game)
    }

    /// The match that is autosaved. A table's is kept by its server instead.
    pub fn own_game(&self) -> Option<&Match> {
        self.activities.real().filter(|real| real.visit().is_none()).map(Activity::game)
    }

    /// Gives the id of a match of the library. A number counts in the last list of `games`.
    pub fn id_of(&self, reference: &Reference) -> Option<String> {
        match reference {
            Reference::Number(number) => self.listed.as_ref()?.get(number.checked_sub(1)?).cloned(),
            Reference::Id(id) => Some(id.clone()),
        }
    }

    /// The owner's seat in the match at home. `mover` is the seat that has just been moved for.
    pub fn own_seat(&self, mover: Option<Seat>) -> Option<Seat> {
        self.filing.own_seat(self.own_game()?, self.name.as_ref(), mover)
    }

    /// Gives the match for a save or a share code, either of which holds every hand and the word.
    pub fn game_to_copy(&self) -> Result<&Match> {
        if self.activities.visit().is_some_and(|visit| visit.table.holds_secret()) {
            return Err(refuse!(
                hidden_hands,
                "à une table, une copie dévoilerait les cartes ou le mot : attendez la fin de la partie.",
                "at a table, a copy would give away the cards or the word: wait for the end of the round."
            ));
        }
        self.game()
    }

    /// Whether several people at this screen have hands to hide from each other.
    pub fn is_screen_shared(&self) -> bool {
        let (game, here) = match self.activities.current() {
            Some(Activity::AtTable(visit)) => (&visit.game, visit.own_seats().count()),
            Some(Activity::Playing(game) | Activity::Practising(game)) => {
                (game, game.seats().people().count())
            }
            Some(Activity::Studying(_)) | None => return false,
        };
        game.info().hides_hands && !game.is_over() && here > 1 && game.puzzle().is_none()
    }

    /// Gives the current match with its scene, even during a review.
    pub fn live(&self) -> Result<(&Match, Scene<'_>)> {
        self.activities.live(self.locale)
    }

    /// Gives the round under review, or else the current one.
    pub fn on_show(&self) -> Result<(&Match, Scene<'_>)> {
        self.activities.on_show(self.locale)
    }

    pub fn state(&self) -> Option<Fields> {
        let (game, scene) = self.live().ok()?;
        Some(self.completed(game.round().state(scene.viewer.seat)))
    }

    /// Adds to a round's state how a puzzle stands. A study or a round of practice changes no score.
    pub fn completed(&self, mut state: Fields) -> Fields {
        if let Some(puzzle) = self.real_game().and_then(Match::puzzle) {
            state.insert("puzzle".to_owned(), puzzle.status.name().into());
        }
        if let Some(real) = self.real_game().filter(|_| self.activities.is_aside()) {
            let is_score = |(key, _): &(String, _)| matches!(&**key, "scores" | "streaks" | "match_winner");
            state.extend(real.round().state(None).into_iter().filter(is_score));
        }
        state
    }

    pub fn context(&self) -> Context<'_> {
        let Self { activities, question, follow_up, locale, .. } = self;
        Context { activities, question: *question, follow_up: follow_up.as_ref(), locale: *locale }
    }
}
