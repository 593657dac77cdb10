//! A match: its seats and its rounds. It holds nothing that belongs to one person, and prints nothing.

pub(in crate::game) mod history;
pub(in crate::game) mod round;
mod seats;
mod secrets;

use std::time::Duration;

use history::{History, HistoryOf};
pub(crate) use round::{Move, Round};
pub(crate) use seats::{Seats, is_same_person};

use crate::game::options::TIME;
use crate::game::{
    Clock, Game, Info, NewMatch, Review, Scene, Seat, Thinker, Thinking, Variations, Viewer, illegal_move,
};
use crate::record::{Ending, Lineup, Name, Outcome, Player, Stream, opposition};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Locale, Text, clip, joined, phrase};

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
    /// What keeps the progress growing when moves are taken back.
    pub(in crate::game) detours: usize,
    /// A move of the current round has been taken back.
    pub(in crate::game) is_unrated: bool,
    /// It has one round, in which every line that is tried is kept and nothing is hidden.
    pub(in crate::game) is_study: bool,
    pub(in crate::game) variations: Variations,
}

/// What the next round is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    New,
    /// The same cards, or the same word.
    Same,
    /// The same, in a round apart that does not count.
    Practice,
}

impl Match {
    pub(in crate::game) fn start<G: Game>(mut new: NewMatch, out: &mut Text) -> Result<Self, Refusal> {
        if new.has_engine() && !G::SEATS_ENGINES {
            return Err(refuse!(
                bad_players,
                "un moteur Gomocup ne joue qu'au cinq en ligne.",
                "a Gomocup engine plays only five in a row."
            ));
        }
        let options = G::options(&mut new, out)?;
        let start = G::deal_first(&options, &mut new)?;
        let mut history = HistoryOf::<G>::new(options, G::Standing::default(), start);
        for (number, step) in (1..).zip(G::first_moves(&new)?) {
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
            is_unrated: false,
            is_study: false,
            variations: Variations::default(),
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

    /// It grows with every change to the match.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// It grows with every move, made or taken back, and every round. Unlike the revision, it is the same in every copy.
    pub fn progress(&self) -> usize {
        self.history.progress() + self.detours
    }

    /// How many moves and finished rounds are on record.
    pub fn size(&self) -> usize {
        self.history.progress() + self.variations.size()
    }

    /// Whether the current round hides a word or cards that its record would give away.
    pub fn holds_secret(&self) -> bool {
        !self.is_over() && self.has_secret() && !self.history.is_known_deal() && !self.is_study
    }

    /// The rules under this match's options.
    pub fn rules(&self, locale: Locale) -> String {
        self.round().position().rules_in_force(locale).unwrap_or_else(|| (self.info.rules)(locale))
    }

    /// The current round.
    pub fn round(&self) -> &dyn Round {
        self.history.current()
    }

    /// The numbers of the rounds on record, from 1. The last is the current one.
    pub fn round_numbers(&self) -> std::ops::RangeInclusive<u64> {
        let first = u64::from(self.skipped) + 1;
        first..=first + self.history.current_index() as u64
    }

    /// The seat to move, until the round is over.
    pub fn turn(&self) -> Option<Seat> {
        self.history.turn()
    }

    /// The computer or the program whose turn it is.
    pub fn computer_to_move(&self) -> Option<&Player> {
        Some(&self.seats[self.turn()?]).filter(|player| !player.is_person())
    }

    /// Whether the current round is over.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Whether the round is over, and no set or match is still to be won.
    pub fn is_finished(&self) -> bool {
        self.is_over() && self.round().position().ends_match() && !self.is_study
    }

    /// Whether nothing has been played.
    pub fn is_blank(&self) -> bool {
        self.progress() == 0
    }

    /// Whether computers think by the clock, so that their moves may not repeat.
    pub fn is_timed(&self) -> bool {
        self.time.is_some()
    }

    /// The day's number, if this round is the same for everyone on that day.
    pub fn day(&self) -> Option<i32> {
        self.round().position().details()?.day.filter(|_| !self.is_study)
    }

    /// The day's number, if this is that day's round played for the first time.
    pub fn first_try_of_day(&self) -> Option<i32> {
        self.day().filter(|_| *self.round_numbers().end() == 1)
    }

    /// Whether the current round counts in the statistics.
    pub fn is_rated(&self) -> bool {
        let is_set_apart = self.history.is_known_deal() || self.is_unrated || self.is_study;
        !is_set_apart && self.round().position().details().is_some()
    }

    /// How the round has ended for the first person at the table. None if it goes on, or stays out of the statistics.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_for(self.seats.people().next()?)
    }

    /// The same for any person. The statistics speak of the first one, so the table is turned to make them that.
    pub fn outcome_for(&self, seat: Seat) -> Option<Outcome> {
        if !self.is_over() || !self.is_rated() {
            return None;
        }
        let position = self.round().position();
        let ending = match position.winner() {
            Some(winner) if winner == seat.team() => Ending::Win,
            None if self.seats.players.len() > 1 => Ending::Draw,
            _ => Ending::Loss,
        };
        let against = opposition(&self.seats.players, seat.index()).into();
        let mut players = Vec::new();
        if self.seats.players.iter().any(|player| player.name().is_some()) {
            players.clone_from(&self.seats.players);
            if self.seats.people().next() != Some(seat) {
                players.rotate_left(seat.index());
            }
        }
        let table = Lineup { game: self.info.name().into(), against, players };
        Some(Outcome { table: table.into(), ending, details: position.details()?, id: Some(self.round_id()) })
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

    /// The setting in which a viewer sees the current round, or the one that they are reviewing.
    pub fn scene(&self, viewer: Viewer, review: Option<&Review>) -> Scene<'_> {
        let current = *self.round_numbers().end();
        let round = review.map_or(current, Review::round_number);
        Scene {
            seats: &self.seats,
            viewer,
            is_open: round < current || self.is_over() || self.is_study,
            is_review: review.is_some() || self.is_study,
            is_study: self.is_study,
            round,
            info: self.info,
        }
    }

    /// What a computer or the coach may use to think for a seat, at a ply of the current round.
    pub fn thinking<'a>(&self, ply: usize, seat: Seat, clock: Option<&'a dyn Clock>) -> Thinking<'a> {
        self.thinker(None, clock).at(ply, seat)
    }

    /// The same for any position of the round under review, or else of the current one.
    pub fn thinker<'a>(&self, review: Option<&Review>, clock: Option<&'a dyn Clock>) -> Thinker<'a> {
        let rounds_since = review.map_or(0, |review| self.round_numbers().end() - review.round_number());
        let time = self.time.map(|millis| Duration::from_millis(millis.into()));
        Thinker { seed: self.seed.wrapping_sub(rounds_since as u32), clock, time }
    }

    /// The game, its players and where it stands, on one line.
    pub fn summary(&self, lang: Lang) -> String {
        let people = self.seats.people().map(|seat| self.seats.name(seat, lang).to_string());
        let strongest = self.seats.players.iter().filter_map(Player::level).max();
        let program = || self.seats.programs().next().map(|(_, name)| format!("@{name}"));
        let computer = strongest.map(|level| level.to_string()).or_else(program);
        let players = clip(&joined(people.chain(computer), ", "), 20);
        format!("{} ({players}), {}", self.info.name(), self.stage(lang))
    }

    /// `manche 2, 17 coups`
    pub fn stage(&self, lang: Lang) -> String {
        let round = if self.is_study {
            lang.pick("étude", "study").to_owned()
        } else {
            format!("{} {}", self.info.round_noun.get(lang), self.round_numbers().end())
        };
        let count = self.round().ply();
        format!("{round}, {count} {}{}", lang.pick("coup", "move"), lang.plural(count))
    }

    /// What tells the match from others of its game in a list.
    pub fn caption(&self, lang: Lang) -> String {
        let position = self.round().position();
        position.caption(lang).unwrap_or_else(|| format!("score {}", joined(position.scores(), "–")))
    }
}

/// The changes.
impl Match {
    /// Plays a move for a seat. `locale` is for the wording of a refusal.
    pub fn play(&mut self, seat: Seat, step: &Move, locale: Locale) -> Result<(), Refusal> {
        if self.turn().ok_or_else(Refusal::round_is_over)? != seat {
            return Err(refuse!(not_your_turn, "ce n'est pas votre tour.", "it is not your turn."));
        }
        self.history.current_mut().play(step, locale)?;
        if self.is_study {
            let round = self.history.current_mut();
            self.variations.follow(&round.moves()).inspect_err(|_| round.take_back_to(round.ply() - 1))?;
        }
        if self.is_study {
            self.note_rewrite();
        }
        self.revision += 1;
        Ok(())
    }

    /// Has a computer move, in a round that nobody watches. False if it finds no move.
    pub fn play_unwatched(&mut self, level: crate::record::Level, thinking: &mut Thinking) -> bool {
        self.revision += 1;
        self.history.current_mut().play_bot_move(level, thinking)
    }

    /// A match of one round, with the deal that has just been played and no score.
    pub fn practice(&self) -> Result<Self, Refusal> {
        self.check_round_is_over()?;
        let skipped = self.head().skipped;
        let mut practice = Self { history: self.history.practice(), skipped, ..self.clone() };
        practice.forget_round();
        Ok(practice)
    }

    /// Drops what belonged to the round that has just been replaced.
    pub(in crate::game) fn forget_round(&mut self) {
        if self.is_unrated || self.is_study || self.variations.size() > 0 {
            self.is_unrated = false;
            self.is_study = false;
            self.variations = Variations::default();
            self.note_rewrite();
        }
    }

    fn check_round_is_over(&self) -> Result<(), Refusal> {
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

    pub fn next_round(&mut self, deal: Deal) -> Result<(), Refusal> {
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

    /// Gives a name to the only person at the table, if there is just one. A day's round that a named person has
    /// begun stays theirs.
    pub fn name_lone_person(&mut self, name: &Name) {
        let is_begun_day = self.day().is_some() && !self.is_blank();
        let is_anothers = |seat: Seat| self.seats[seat].name().is_some_and(|old| !is_same_person(old, name));
        if let Some(seat) = self.seats.lone_person().filter(|&seat| !(is_begun_day && is_anothers(seat))) {
            self.seats.players[seat.index()] = Player::Person(Some(name.clone()));
            self.note_rewrite();
        }
    }

    pub(in crate::game) fn note_rewrite(&mut self) {
        self.revision += 1;
        self.rewritten_at = self.revision;
    }
}
