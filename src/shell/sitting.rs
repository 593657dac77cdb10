//! A person's session, the match in front of them, and what the next matches will be dealt from.

use std::path::PathBuf;

use jiff::civil::Date;

use super::Host;
use super::session::Session;
use super::turns::Moment;
use crate::game::json::Fields;
use crate::game::{Match, Position, Round, Scene, Viewer};
use crate::games::GAMES;
use crate::language::{Context, Header};
use crate::record::{Stream, Variation};
use crate::storage::{Origin, Storage};
use crate::syntax::{Refusal, refuse};
use crate::table::Visit;

#[derive(Clone)]
pub(super) struct Sitting {
    pub session: Session,
    pub game: Option<Match>,
    /// What `back` returns to, while `game` is a study or a round of practice. The real match comes first.
    pub set_aside: Vec<Aside>,
    /// The lines of the last study that was left, with the number of the round that it was of.
    pub last_study: Option<(u64, Vec<Variation>)>,
    /// The table that `game` is a copy from.
    pub visit: Option<Visit>,
    /// Where the host has stopped the computers.
    pub stopped_at: Option<Moment>,
    /// Counts the matches of the sitting, to tell one from the next.
    pub serial: u64,
    pub origin: Origin,
    /// The name or the path that the match was last saved under or loaded from.
    pub saved_as: Option<String>,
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

#[derive(Clone)]
pub(super) struct Aside {
    pub game: Match,
    visit: Option<Visit>,
    saved_as: Option<String>,
}

fn no_game() -> Refusal {
    Refusal::no_game().example(&format!("play {}", GAMES[0].info.name()))
}

impl Sitting {
    pub fn new(header: &Header) -> Self {
        Self {
            session: Session::new(header),
            game: None,
            set_aside: Vec::new(),
            last_study: None,
            visit: None,
            stopped_at: None,
            serial: 0,
            origin: Origin::Begun,
            saved_as: None,
            seed: header.seed,
            games_begun: 0,
            date: header.date,
            link: header.link.clone(),
            folder: None,
        }
    }

    /// Starts afresh under a transcript's header.
    pub fn restart(&mut self, header: &Header) {
        let last = std::mem::take(&mut self.session.last);
        *self = Self { serial: self.serial, folder: self.folder.take(), ..Self::new(header) };
        self.session.last = last;
    }

    /// Makes a match the one in progress.
    pub fn set_game(&mut self, game: Match, origin: Origin) {
        self.game = Some(game);
        self.set_aside.clear();
        self.last_study = None;
        self.visit = None;
        self.stopped_at = None;
        self.serial += 1;
        self.origin = origin;
        self.saved_as = None;
        self.session.review = None;
    }

    pub fn leave_game(&mut self) {
        self.game = None;
        self.set_aside.clear();
        self.visit = None;
        self.session.question = None;
        self.session.review = None;
    }

    /// The match that counts, even during a study or a round of practice.
    pub fn real_game(&self) -> Option<&Match> {
        self.set_aside.first().map(|aside| &aside.game).or(self.game.as_ref())
    }

    /// The table of that match.
    pub fn real_visit(&self) -> Option<&Visit> {
        self.set_aside.first().map_or(&self.visit, |aside| &aside.visit).as_ref()
    }

    /// That match, unless a table has it.
    pub fn own_game(&self) -> Option<&Match> {
        self.real_game().filter(|_| self.real_visit().is_none())
    }

    pub fn study(&self) -> Option<&Match> {
        self.game.as_ref().filter(|game| game.is_study())
    }

    /// Puts a study or a round of practice in front of the match in progress.
    pub fn step_aside(&mut self, other: Match) {
        let aside = |game| Aside { game, visit: self.visit.take(), saved_as: self.saved_as.take() };
        let aside = self.game.replace(other).map(aside);
        self.set_aside.extend(aside);
        self.stopped_at = None;
        self.session.review = None;
    }

    /// Returns to the match that was last set aside. False if there is none.
    pub fn step_back(&mut self) -> bool {
        let Some(Aside { game, visit, saved_as }) = self.set_aside.pop() else { return false };
        if let Some(study) = self.game.replace(game).filter(Match::is_study) {
            self.last_study = Some((*study.round_numbers().end(), study.variations().listed()));
        }
        self.visit = visit;
        self.saved_as = saved_as;
        self.session.review = None;
        true
    }

    pub fn return_to_real_game(&mut self) {
        while self.step_back() {}
    }

    pub fn next_game_seed(&self) -> u32 {
        Stream::game_seed(self.seed, self.games_begun)
    }

    pub fn today(&self, host: &mut dyn Host) -> Option<Date> {
        self.date.or_else(|| host.today().and_then(|(year, month, day)| Date::new(year, month, day).ok()))
    }

    pub fn game(&self) -> Result<&Match, Refusal> {
        self.game.as_ref().ok_or_else(no_game)
    }

    /// The match, for a save or a share code. Either holds every hand, and the word.
    pub fn game_to_copy(&self) -> Result<&Match, Refusal> {
        if self.visit.as_ref().is_some_and(|visit| visit.table.holds_secret()) {
            return Err(refuse!(
                hidden_hands,
                "à une table, une copie dévoilerait les cartes ou le mot : attendez la fin de la partie.",
                "at a table, a copy would give away the cards or the word: wait for the end of the round."
            ));
        }
        self.game()
    }

    pub fn game_mut(&mut self) -> Result<&mut Match, Refusal> {
        self.game.as_mut().ok_or_else(no_game)
    }

    /// Who is looking. All the people of a sitting share one screen, which shows the hand of the one to move.
    pub fn viewer(&self, game: &Match) -> Viewer {
        let seat = self.visit.as_ref().map_or_else(|| game.seats().at_keyboard(game.turn()), Visit::viewer);
        Viewer { seat, locale: self.session.locale, is_apart: self.visit.is_some() }
    }

    /// Whether several people at this screen have hands to hide from each other.
    pub fn is_screen_shared(&self) -> bool {
        self.game.as_ref().is_some_and(|game| {
            let here = self.visit.as_ref().map_or(game.seats().people().count(), |it| it.own_seats().count());
            game.info().hides_hands && !game.is_over() && !game.is_study() && here > 1
        })
    }

    /// The match's own position, even during a review.
    pub fn live(&self) -> Result<(&dyn Position, Scene<'_>), Refusal> {
        let game = self.game()?;
        Ok((game.round().position(), game.scene(self.viewer(game), None)))
    }

    /// The round under review, or else the current one.
    pub fn on_show(&self) -> Result<(&dyn Round, Scene<'_>), Refusal> {
        let game = self.game()?;
        let review = self.session.review.as_ref();
        Ok((review.map_or(game.round(), |review| review.round()), game.scene(self.viewer(game), review)))
    }

    pub fn state(&self) -> Option<Fields> {
        let game = self.game.as_ref()?;
        Some(self.with_real_scores(game.round().state(self.viewer(game).seat)))
    }

    /// A study or a round of practice changes no score.
    pub fn with_real_scores(&self, mut state: Fields) -> Fields {
        if let Some(Aside { game: real, .. }) = self.set_aside.first() {
            state.insert("scores".to_owned(), real.round().position().scores().into());
        }
        state
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            game: self.game.as_ref(),
            visit: self.visit.as_ref(),
            is_reviewing: self.session.review.is_some(),
            question: self.session.question,
            follow_up: self.session.follow_up.as_ref(),
            locale: self.session.locale,
        }
    }

    /// A table is kept by its server.
    pub fn autosave(&self, storage: &mut Storage) {
        storage.autosave(self.serial, self.own_game(), self.origin);
    }
}
