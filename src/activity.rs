//! A person's activities (playing, at a table, practising, studying), and the commands that each allows.

use crate::game::{Match, Scene, Seat, Study, Viewer};
use crate::games::GAMES;
use crate::syntax::{Refusal, Result, refuse};
use crate::table::Visit;
use crate::text::Locale;

#[derive(Clone)]
pub(crate) enum Activity {
    Playing(Match),
    AtTable(Box<Visit>),
    /// The person plays a deal again, outside its match.
    Practising(Match),
    /// A study or a review.
    Studying(Study),
}

impl Activity {
    /// Takes up a match or a study that has been begun or loaded.
    pub fn of(game: Match) -> Self {
        Study::stored_as(&game).map_or(Self::Playing(game), Self::Studying)
    }

    pub fn game(&self) -> &Match {
        match self {
            Self::Playing(game) | Self::Practising(game) => game,
            Self::AtTable(visit) => &visit.game,
            Self::Studying(study) => study.game(),
        }
    }

    pub fn visit(&self) -> Option<&Visit> {
        let Self::AtTable(visit) = self else { return None };
        Some(visit)
    }

    /// The seat of the person at this screen, if they play only one.
    pub fn lone_seat(&self) -> Option<Seat> {
        match self {
            Self::AtTable(visit) => visit.viewer().filter(|_| visit.own_seats().count() == 1),
            Self::Playing(game) | Self::Practising(game) => game.seats().lone_person(),
            Self::Studying(_) => None,
        }
    }

    /// Gives the match as the person sees it. People who share a screen see the hand of the one to move.
    #[inline]
    pub fn live(&self, locale: Locale) -> (&Match, Scene<'_>) {
        let (game, visit) = (self.game(), self.visit());
        let seat = visit.map_or_else(|| game.seats().at_keyboard(game.turn()), Visit::viewer);
        (game, game.scene(Viewer { seat, locale, is_apart: visit.is_some() }))
    }

    fn study(&self) -> Option<&Study> {
        let Self::Studying(study) = self else { return None };
        Some(study)
    }

    fn is_review(&self) -> bool {
        self.study().is_some_and(|study| study.tree().is_none())
    }
}

/// A condition on the activities. Each command lists its own, which are checked in that order.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    Game,
    Table,
    /// A review or a study.
    Cursor,
    NoReview,
    NoStudy,
    NoTable,
}

/// A stack. The real match is at the bottom, and `back` leaves the top.
///
/// Only the top can be a review. It hides the activity below it, which stays the current one: `state`, `save` and
/// the table's news still speak of that.
#[derive(Clone, Default)]
pub(crate) struct Activities {
    stack: Vec<Activity>,
    /// The name or the path that each of them was last saved under or loaded from.
    saved_as: Vec<Option<String>>,
}

fn no_game() -> Refusal {
    Refusal::no_game().example(&format!("play {}", GAMES[0].info.name()))
}

impl Activities {
    /// Ends any review, and puts an activity on top.
    pub fn push(&mut self, activity: Activity) {
        self.end_review();
        self.stack.push(activity);
        self.saved_as.push(None);
    }

    /// Leaves the top activity, unless it is the only one.
    pub fn pop(&mut self) -> Option<Activity> {
        (self.stack.len() > 1).then(|| self.saved_as.pop().and(self.stack.pop()))?
    }

    pub fn end_review(&mut self) {
        if self.review().is_some() {
            self.pop();
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Activity> {
        self.stack.iter()
    }

    /// The activity that counts, whatever is in front of it.
    pub fn real(&self) -> Option<&Activity> {
        self.stack.first()
    }

    /// The match that counts, unless it is itself a study.
    pub fn real_game_mut(&mut self) -> Option<&mut Match> {
        match self.stack.first_mut()? {
            Activity::Playing(game) => Some(game),
            Activity::AtTable(visit) => Some(&mut visit.game),
            Activity::Practising(_) | Activity::Studying(_) => None,
        }
    }

    /// Puts the lines of the study in progress with the round that it belongs to, and says whether any was new.
    pub fn keep_study(&mut self) -> bool {
        let study = self.study();
        let Some((round, lines)) =
            study.and_then(|study| Some((study.game().round_number(), study.record()?)))
        else {
            return false;
        };
        self.real_game_mut().is_some_and(|game| game.add_study(round, &lines).is_ok_and(|is_new| is_new))
    }

    /// How many activities there are, up to the current one.
    fn depth(&self) -> usize {
        self.stack.len() - usize::from(self.review().is_some())
    }

    /// Whether a study or a round of practice stands in front of the real match.
    pub fn is_aside(&self) -> bool {
        self.stack.len() > 1 && self.depth() > 1
    }

    /// The activity on show, which may be a review.
    pub fn top(&self) -> Option<&Activity> {
        self.stack.last()
    }

    #[inline]
    pub fn current(&self) -> Option<&Activity> {
        match &self.stack[..] {
            [.., below, top] if top.is_review() => Some(below),
            all => all.last(),
        }
    }

    pub fn current_mut(&mut self) -> Option<&mut Activity> {
        let depth = self.depth();
        self.stack[..depth].last_mut()
    }

    pub fn saved_as(&mut self) -> Result<&mut Option<String>> {
        let depth = self.depth();
        self.saved_as[..depth].last_mut().ok_or_else(no_game)
    }

    pub fn game(&self) -> Result<&Match> {
        self.current().map(Activity::game).ok_or_else(no_game)
    }

    /// Changes the current match. At a table, that is only the copy on show.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Match) -> Result<T>) -> Result<T> {
        match self.current_mut().ok_or_else(no_game)? {
            Activity::Playing(game) | Activity::Practising(game) => change(game),
            Activity::AtTable(visit) => change(&mut visit.game),
            Activity::Studying(study) => study.change(change),
        }
    }

    /// Makes a change that adds no move to the current match, if there is one.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Match)) {
        let _ = self.change(|game| {
            edit(game);
            Ok(())
        });
    }

    pub fn visit(&self) -> Option<&Visit> {
        self.current()?.visit()
    }

    pub fn at_table(&self) -> Result<&Visit> {
        self.visit().ok_or_else(no_table)
    }

    pub fn at_table_mut(&mut self) -> Result<&mut Visit> {
        let Some(Activity::AtTable(visit)) = self.current_mut() else { return Err(no_table()) };
        Ok(visit)
    }

    pub fn study(&self) -> Option<&Study> {
        self.current()?.study()
    }

    pub fn review(&self) -> Option<&Study> {
        self.stack.last().filter(|top| top.is_review())?.study()
    }

    /// The review, or else the study.
    pub fn cursor(&self) -> Result<&Study> {
        self.stack.last().and_then(Activity::study).ok_or_else(no_review)
    }

    pub fn cursor_mut(&mut self) -> Result<&mut Study> {
        let Some(Activity::Studying(study)) = self.stack.last_mut() else { return Err(no_review()) };
        Ok(study)
    }

    /// Gives the current match with its scene, even during a review.
    pub fn live(&self, locale: Locale) -> Result<(&Match, Scene<'_>)> {
        Ok(self.current().ok_or_else(no_game)?.live(locale))
    }

    /// Gives the round under review, or else the current one.
    pub fn on_show(&self, locale: Locale) -> Result<(&Match, Scene<'_>)> {
        let (game, scene) = self.live(locale)?;
        Ok(match self.review() {
            Some(review) => (review.game(), review.scene(scene.viewer).with_seats(game.seats())),
            None => (game, scene),
        })
    }

    /// Gives the seat that a typed move would be for.
    pub fn seat_to_move(&self) -> Result<Seat> {
        self.check(Need::NoReview)?;
        match self.current().ok_or_else(Refusal::no_game)? {
            Activity::AtTable(visit) => visit.table.seat_to_move(visit.member).map(Seat),
            Activity::Studying(study) => {
                study.game().turn().ok_or_else(|| Refusal::round_is_over().offer("prev"))
            }
            Activity::Playing(game) if game.is_closed_puzzle() => {
                Err(refuse!(round_over, "l'exercice est terminé.", "the puzzle is over.").offer("again"))
            }
            Activity::Playing(game) | Activity::Practising(game) => match game.turn() {
                Some(seat) if game.seats().is_person(seat) => Ok(seat),
                Some(_) => Err(refuse!(
                    not_your_turn,
                    "c'est à l'ordinateur de jouer.",
                    "it is the computer's turn."
                )
                .offer("resume")),
                None => Err(Refusal::round_is_over()),
            },
        }
    }

    /// Gives the seat that `resign` would be for. A person who is alone at this screen need not wait for their turn.
    pub fn seat_to_resign(&self) -> Result<Seat> {
        match self.current() {
            Some(Activity::AtTable(visit)) => visit.table.seat_to_resign(visit.member).map(Seat),
            Some(activity)
                if !activity.game().is_over()
                    && activity.game().puzzle().is_none()
                    && let Some(seat) = activity.game().seats().lone_person() =>
            {
                Ok(seat)
            }
            _ => self.seat_to_move(),
        }
    }

    pub fn check_all(&self, needs: &[Need]) -> Result<()> {
        needs.iter().try_for_each(|&need| self.check(need))
    }

    pub fn check(&self, need: Need) -> Result<()> {
        match need {
            Need::Game => self.game().map(drop),
            Need::Table => self.at_table().map(drop),
            Need::Cursor => self.cursor().map(drop),
            Need::NoReview if self.review().is_some() => Err(Refusal::in_review()),
            Need::NoStudy if self.study().is_some() => {
                let refusal = refuse!(
                    in_study,
                    "cela ne se fait pas dans une étude.",
                    "that cannot be done in a study."
                );
                Err(refusal.offer(if self.is_aside() { "back" } else { "try 0" }))
            }
            Need::NoTable if self.visit().is_some() => {
                Err(refuse!(at_table, "à une table, un coup joué est joué.", "at a table, a move is final."))
            }
            Need::NoReview | Need::NoStudy | Need::NoTable => Ok(()),
        }
    }
}

fn no_table() -> Refusal {
    refuse!(no_table, "vous n'êtes à aucune table.", "you are at no table.").offer("help invite")
}

pub(crate) fn no_review() -> Refusal {
    refuse!(no_review, "aucune revue n'est en cours.", "no review is in progress.").offer("review")
}
