//! A match: its seats and its rounds. It holds nothing that belongs to one person, and prints nothing.

pub(in crate::game) mod history;
mod outcome;
mod puzzles;
pub(in crate::game) mod round;
mod seats;
mod secrets;

use std::hash::{DefaultHasher, Hash};
use std::time::Duration;

use crate::game::NamedRules;
use history::{History, HistoryOf};
pub(crate) use round::{Move, Round};
pub(crate) use seats::{Seats, is_same_person};

use crate::game::options::TIME;
use crate::game::{
    Game, Info, Machine, NewMatch, Opening, Scene, Seat, Studies, Thinker, Viewer, illegal_move,
};
use crate::record::{Name, Player, Puzzle, Stream};
use crate::syntax::{Result, refuse};
use crate::text::{Locale, Text, phrase};

/// A method that fails changes nothing.
#[derive(Clone)]
pub(crate) struct Match {
    pub(in crate::game) info: &'static Info,
    pub(in crate::game) seats: Seats,
    /// The milliseconds of `time=`.
    pub(in crate::game) time: Option<u32>,
    /// The seed of the current round. Each round adds one.
    pub(in crate::game) seed: u32,
    /// How many rounds came before the first on record. A share code leaves them out.
    pub(in crate::game) skipped: u32,
    pub(in crate::game) history: Box<dyn History>,
    revision: u64,
    /// The last revision that did more than add a move or a round.
    pub(in crate::game) rewritten_at: u64,
    /// This count keeps the progress growing when moves are taken back.
    pub(in crate::game) detours: usize,
    pub(in crate::game) kind: Kind,
    pub(in crate::game) studies: Studies,
}

/// The kind of the current round, as its record gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::game) enum Kind {
    Rated,
    /// A move has been taken back.
    Unrated,
    /// The round is the match's only one, and nothing in it is hidden.
    Study,
    /// The round is the match's only one, and stands at a position that is to be solved.
    Puzzle(Puzzle),
}

/// The cards or the word of the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextDeal {
    New,
    /// The last round's cards or word are played again.
    Same,
    /// They are played again in a round apart, which does not count.
    Practice,
}

impl Match {
    pub(in crate::game) fn start<G: Game>(mut new: NewMatch, out: &mut Text) -> Result<Self> {
        if new.has_engine() && !G::SEATS_ENGINES {
            return Err(refuse!(
                bad_players,
                "un moteur Gomocup ne joue qu'au cinq en ligne.",
                "a Gomocup engine plays only five in a row."
            ));
        }
        new.seats
            .players
            .iter()
            .filter_map(Player::level)
            .try_for_each(|level| G::INFO.check_level(level))?;
        let options = G::options(&mut new, out)?;
        let Opening { standing, start, moves } = G::deal_first(&options, &mut new)?;
        let mut history = HistoryOf::<G>::new(options, standing, start);
        for (number, step) in (1..).zip(moves) {
            let played = history.current.apply(step, new.lang.into());
            played.map_err(|refusal| refusal.within(illegal_move(number, &step.to_string())))?;
        }
        Ok(Self::new(new, history))
    }

    pub(in crate::game) fn new<G: Game>(new: NewMatch, history: HistoryOf<G>) -> Self {
        Self {
            info: G::INFO,
            time: new.settings.number(&TIME),
            seats: new.seats,
            seed: new.seed,
            skipped: 0,
            history: Box::new(history),
            revision: 0,
            rewritten_at: 0,
            detours: 0,
            kind: Kind::Rated,
            studies: Studies::default(),
        }
    }

    pub fn info(&self) -> &'static Info {
        self.info
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    /// The seed of the current round.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The seed of the first round. All copies of a match agree on it, unless `seed` has changed it.
    pub fn first_seed(&self) -> u32 {
        self.seed.wrapping_sub((self.round_number() - 1) as u32)
    }

    /// The revision grows with every change to the match.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The progress grows with every round and every move, made or taken back. All copies of a match agree on it.
    pub fn progress(&self) -> usize {
        self.history.progress() + self.detours
    }

    /// How many moves and finished rounds are on record.
    pub fn size(&self) -> usize {
        self.history.progress() + self.studies.size()
    }

    /// The rules under this match's options.
    pub fn rules(&self, locale: Locale) -> String {
        self.round().position().rules_in_force(locale).unwrap_or_else(|| (self.info.rules)(locale))
    }

    /// Gives the options that would start another match like this one: those of the page's dialog, as `key=value`.
    pub fn house_rules(&self) -> Vec<String> {
        let is_in_dialog = |option: &String| {
            self.info.options.iter().any(|spec| spec.field.is_some() && option.starts_with(&spec.prefix()))
        };
        self.history.options().into_iter().filter(is_in_dialog).collect()
    }

    /// The rules in force, if they have a name of their own.
    pub fn named_rules(&self) -> Option<&'static NamedRules> {
        let options = self.history.options();
        self.info.named_rules.iter().find(|rules| options.iter().any(|option| option == rules.option))
    }

    /// The current round.
    pub fn round(&self) -> &dyn Round {
        self.history.current()
    }

    /// The number of the current round, from 1.
    pub fn round_number(&self) -> u64 {
        u64::from(self.skipped) + 1 + self.history.current_index() as u64
    }

    /// The numbers of the rounds on record.
    pub fn round_numbers(&self) -> std::ops::RangeInclusive<u64> {
        u64::from(self.skipped) + 1..=self.round_number()
    }

    /// The seat to move, until the round is over.
    pub fn turn(&self) -> Option<Seat> {
        self.history.turn()
    }

    /// The computer or the program whose turn it is.
    pub fn computer_to_move(&self) -> Option<&Player> {
        Some(&self.seats[self.turn()?]).filter(|player| !player.is_person() && self.puzzle().is_none())
    }

    /// Whether the current round is over.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Whether the round is over, and no set or match is still to be won.
    pub fn is_finished(&self) -> bool {
        self.is_over() && self.round().position().ends_match() && self.kind != Kind::Study
    }

    pub fn is_study(&self) -> bool {
        self.kind == Kind::Study
    }

    /// Whether nothing has been played.
    pub fn is_blank(&self) -> bool {
        self.progress() == 0
    }

    /// Whether a library may drop the match once it is left: a puzzle, or a match of one's own with nothing played.
    pub fn is_not_worth_keeping(&self, is_own: bool) -> bool {
        (is_own && self.is_blank()) || self.puzzle().is_some()
    }

    /// The value of `time=`.
    pub fn time(&self) -> Option<Duration> {
        self.time.map(|millis| Duration::from_millis(millis.into()))
    }

    /// The day's number, if this round is the same for everyone on that day.
    #[inline]
    pub fn day(&self) -> Option<i32> {
        self.info.solo_stats.as_ref()?;
        self.round().position().details()?.day.filter(|_| matches!(self.kind, Kind::Rated | Kind::Unrated))
    }

    /// The day's number, if this is that day's round played for the first time.
    pub fn first_try_of_day(&self) -> Option<i32> {
        self.day().filter(|_| self.round_number() == 1)
    }

    /// A checksum of what every save, code and journal of the current round has in common.
    pub fn round_id(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.seed);
        hasher.update(self.info.name().as_bytes());
        for figure in self.history.start_figures() {
            hasher.update(&figure.to_le_bytes());
        }
        hasher.finalize()
    }

    /// Hashes all that has been dealt and played, and the options. Neither the players nor the seed count.
    pub fn hash_play(&self, hasher: &mut DefaultHasher) {
        self.history.options().hash(hasher);
        self.history.hash_rounds(hasher);
    }

    pub fn scene(&self, viewer: Viewer) -> Scene<'_> {
        let is_study = self.kind == Kind::Study;
        let (is_open, round) = (is_study || self.is_over() || self.is_closed_puzzle(), self.round_number());
        let (seats, concession, info) = (&self.seats, self.round().concession(), self.info);
        Scene { seats, viewer, is_open, is_review: is_study, is_study, round, concession, info }
    }

    /// Gives what a computer or the coach thinks with, in any position of the current round.
    pub fn thinker<'a>(&self, machine: Machine<'a>) -> Thinker<'a> {
        Thinker { seed: self.seed, machine, time: self.time() }
    }

    /// Copies one of the rounds on record into a match of its own.
    pub(in crate::game) fn excerpt(&self, number: u64) -> Self {
        let index = (number - self.round_numbers().start()) as usize;
        let rounds_since = (self.round_number() - number) as u32;
        Self {
            history: self.history.excerpt(index),
            seats: self.seats.clone(),
            skipped: self.skipped.saturating_add(index as u32),
            seed: self.seed.wrapping_sub(rounds_since),
            studies: self.studies.only(number),
            ..*self
        }
    }

    /// Gives each round on record as a match of its own, the latest first.
    pub fn rounds_backwards(&self) -> impl Iterator<Item = Self> {
        self.round_numbers().rev().map(|number| self.excerpt(number))
    }

    /// Gives the ply before the last move or the resignation of a person.
    pub fn last_ply_of_person(&self) -> Option<usize> {
        let mut last = None;
        self.round().visit_positions(&mut |ply, position| {
            last = position.turn().filter(|&seat| self.seats.is_person(seat)).map(|_| ply).or(last);
        });
        self.round().concession().map(|_| self.round().ply()).or(last)
    }
}

/// The changes.
impl Match {
    /// Plays a move for a seat. `locale` is for the wording of a refusal.
    pub fn play(&mut self, seat: Seat, step: &Move, locale: Locale) -> Result<()> {
        self.history.current_mut().play(seat, step, locale)?;
        self.revision += 1;
        Ok(())
    }

    /// Drops the moves from that ply on, and keeps the round out of the statistics.
    pub fn take_back_to(&mut self, ply: usize) {
        let before = self.progress();
        self.history.current_mut().take_back_to(ply);
        self.detours += before + 1 - self.progress();
        if self.kind == Kind::Rated {
            self.kind = Kind::Unrated;
        }
        self.note_rewrite();
    }

    /// Gives a match of one round, with the deal that has just been played and no score.
    pub fn practice(&self) -> Result<Self> {
        self.check_round_is_over()?;
        Ok(self.dealt_again())
    }

    fn dealt_again(&self) -> Self {
        let mut again = self.excerpt(self.round_number());
        again.history.deal_again(None);
        again.history.clear_scores();
        again.forget_round();
        again.studies = Studies::default();
        again
    }

    /// Drops what belonged to the round that has just been replaced.
    fn forget_round(&mut self) {
        if self.kind != Kind::Rated {
            self.kind = Kind::Rated;
            self.note_rewrite();
        }
    }

    fn check_round_is_over(&self) -> Result<()> {
        if !self.is_over() {
            let name = self.info.name();
            let refusal = refuse!(round_not_over, "la partie n'est pas terminée.", "the round is not over.");
            return Err(refusal.advise(phrase!(
                "Finissez-la, ou repartez de zéro avec « play {name} ».",
                "Finish it, or start afresh with “play {name}”."
            )));
        }
        Ok(())
    }

    pub fn next_round(&mut self, deal: NextDeal) -> Result<()> {
        self.check_round_is_over()?;
        self.seed = self.seed.wrapping_add(1);
        self.history.next_round(deal, &mut Stream::for_deal(self.seed));
        self.forget_round();
        self.revision += 1;
        Ok(())
    }

    pub fn reseed(&mut self, seed: u32) {
        self.seed = seed;
        self.note_rewrite();
    }

    /// Gives a name to the only person at the table, if there is just one.
    pub fn name_lone_person(&mut self, name: &Name) {
        if let Some(seat) = self.seats.lone_person() {
            self.set_player(seat, Player::Person(Some(name.clone())));
        }
    }

    /// Drops the earlier rounds, and starts this one from the other team's scores or from none.
    pub fn rescore(&mut self, is_swap: bool) {
        *self = self.excerpt(self.round_number());
        if is_swap {
            self.history.swap_scores()
        } else {
            self.history.clear_scores()
        }
        self.note_rewrite();
    }

    pub(in crate::game) fn note_rewrite(&mut self) {
        self.revision += 1;
        self.rewritten_at = self.revision;
    }
}
