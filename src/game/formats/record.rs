//! A match as a record, and a record replayed through the rules into a match. No computer thinks in a replay.

use std::io::Read;

use jiff::civil::Date;

use crate::game::matches::history::{History, HistoryOf};
use crate::game::options::Surroundings;
use crate::game::{Game, Info, Kind, Match, NewMatch, Seats, numbers};
use crate::record::{Concession, FormatError, Head, PuzzleStatus, Record, RoundRecord, StudyRecord};
use crate::syntax::options::Settings;
use crate::syntax::parser::parse_all;
use crate::syntax::{Result, Token, options, refuse, statements};
use crate::text::{Lang, Phrase, Text, clip, phrase, printable};

/// How far a match had come, so that a journal can add only what is new.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint {
    pub revision: u64,
    round: usize,
    ply: usize,
    is_over: bool,
}

impl Match {
    pub fn record(&self) -> Record {
        self.record_from(1)
    }

    /// Gives the record without the rounds before that number. The match that it restores has the same progress.
    pub fn record_from(&self, number: u64) -> Record {
        let last = self.history.current_index();
        let first = (number.saturating_sub(*self.round_numbers().start()) as usize).min(last);
        let mut head = self.head();
        head.skipped = self.skipped.saturating_add(first as u32);
        head.detours =
            self.detours + (0..first).map(|it| self.history.excerpt(it).progress() + 1).sum::<usize>();
        head.seed = self.seed.wrapping_sub((last - first) as u32);
        head.standing = self.history.standing(first);
        let round = |(index, number)| RoundRecord {
            study: self.studies.get(number).cloned().unwrap_or_default(),
            ..self.history.record(index, 0)
        };
        let rounds = (0..).zip(self.round_numbers()).skip(first).map(round).collect();
        Record { head, rounds, ..Record::default() }
    }

    /// Whether this match is an `earlier` one, as it was or further on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let last = earlier.history.current_index();
        let setting = |game: &Self| (game.info.name(), game.skipped, game.history.options(), game.is_study());
        let round = |game: &Self, index| {
            let RoundRecord { start, moves, .. } = game.history.record(index, 0);
            (start, moves)
        };
        if setting(self) != setting(earlier)
            || self.history.current_index() < last
            || (0..last).any(|index| round(self, index) != round(earlier, index))
        {
            return false;
        }
        let ((start, moves), (old_start, old_moves)) = (round(self, last), round(earlier, last));
        if start != old_start {
            // A table deals afresh a round in which no person has moved.
            return earlier.last_ply_of_person().is_none() && self.last_ply_of_person().is_some();
        }
        let is_taken_back = self.detours > earlier.detours && self.progress() > earlier.progress();
        is_taken_back || (self.detours >= earlier.detours && moves.starts_with(&old_moves))
    }

    /// The head of a record that would start at the current round, but for its scores.
    pub(in crate::game) fn head(&self) -> Head {
        let mut options = self.history.options();
        options.extend(self.time.map(|time| format!("time={time}")));
        Head {
            game: self.info.name().to_owned(),
            options,
            words: self.history.words(),
            players: self.seats.players.clone(),
            skipped: self.skipped.saturating_add(self.history.current_index() as u32),
            seed: self.seed,
            standing: String::new(),
            detours: 0,
            is_unrated: self.kind == Kind::Unrated,
            is_study: self.kind == Kind::Study,
            puzzle: self.puzzle(),
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            revision: self.revision(),
            round: self.history.current_index(),
            ply: self.round().ply(),
            is_over: self.is_over(),
        }
    }

    /// The further moves of the checkpoint's round, and the rounds after it. None if anything else has changed.
    pub fn added_since(&self, then: Checkpoint) -> Option<(String, Vec<RoundRecord>)> {
        if then.revision < self.rewritten_at {
            return None;
        }
        let later = then.round + 1..=self.history.current_index();
        let rounds = later.map(|index| self.history.record(index, 0)).collect();
        let moves =
            if then.is_over { String::new() } else { self.history.record(then.round, then.ply).moves };
        Some((moves, rounds))
    }

    pub(in crate::game) fn restore<G: Game>(Record { head, rounds, .. }: &Record) -> Result<Self> {
        let (first, later) = rounds.split_first().ok_or(FormatError::Impossible)?;
        let mut game = Self::rebuild::<G>(head, &first.start, |history| {
            replay(history, &first.moves)?;
            for round in later {
                if history.current.game.turn().is_some() {
                    let number = u64::from(head.skipped) + history.current_index() as u64 + 1;
                    return Err(refuse!(
                        damaged,
                        "la partie {number} n'a pas de fin.",
                        "round {number} has no end."
                    ));
                }
                history.begin_round(read_start::<G>(&round.start, &history.current.options)?);
                replay(history, &round.moves)?;
            }
            Ok(())
        })?;
        game.seed = game.seed.wrapping_add(later.len() as u32);
        game.annotated(head, rounds.iter().map(|round| &round.study))
    }

    /// Adds what a head says of the last round, and the study of each round, once they have been replayed.
    pub(in crate::game) fn annotated<'a>(
        mut self,
        head: &Head,
        studies: impl IntoIterator<Item = &'a StudyRecord>,
    ) -> Result<Self> {
        if head.is_study && (self.history.current_index() > 0 || self.round().concession().is_some()) {
            return Err(FormatError::Impossible.into());
        }
        self.detours = head.detours;
        self.kind = match head {
            Head { is_study: true, .. } => Kind::Study,
            &Head { puzzle: Some(puzzle), .. } => {
                let is_sound = self.history.current_index() == 0 && self.round().puzzles().is_some();
                let is_placed = match puzzle.status {
                    PuzzleStatus::Open => puzzle.from <= self.round().ply() && !self.is_over(),
                    _ => {
                        puzzle.from < self.round().ply()
                            || (puzzle.from == self.round().ply() && !self.is_over())
                    }
                };
                (is_sound && is_placed).then_some(Kind::Puzzle(puzzle)).ok_or(FormatError::Impossible)?
            }
            Head { is_unrated: true, .. } => Kind::Unrated,
            _ => Kind::Rated,
        };
        for (number, study) in self.round_numbers().zip(studies) {
            self.add_study(number, study)?;
        }
        if head.is_study {
            self.variations()?;
        }
        Ok(self)
    }

    /// Sets up the match that a head describes, at the start of its first round, and lets `play` go on from there.
    pub(in crate::game) fn rebuild<G: Game>(
        head: &Head,
        start: &str,
        play: impl FnOnce(&mut HistoryOf<G>) -> Result<()>,
    ) -> Result<Self> {
        let seat_count = G::INFO.seats.len();
        if head.players.len() != seat_count {
            return Err(FormatError::Impossible.into());
        }
        let settings = read_options(G::INFO, &printable(&head.options.join(" ")))?;
        let mut new = NewMatch {
            settings: &settings,
            seats: Seats::new(head.players.clone()),
            seed: head.seed,
            lang: Lang::En,
            words: &head.words,
            surroundings: &mut Sealed,
        };
        let options = G::options(&mut new, &mut Text::new())?;
        let standing = numbers::read(G::STANDING, &head.standing)
            .and_then(|figures| G::standing_from(&figures, &options))
            .ok_or(FormatError::Impossible)?;
        let start = read_start::<G>(start, &options)?;
        let mut history = HistoryOf::new(options, standing, start);
        play(&mut history)?;
        let mut game = Self::new(new, history);
        game.skipped = head.skipped;
        Ok(game)
    }
}

pub(in crate::game) fn read_options(info: &Info, line: &str) -> Result<Settings> {
    let tokens = statements(line).next().transpose()?.map(|it| it.tokens).unwrap_or_default();
    let parser = |input| options::parse(&info.all_options(), info.seats.len(), input);
    parse_all(parser, &tokens, || FormatError::Impossible.into())
}

/// A record must not make the program read a file.
pub(in crate::game) struct Sealed;

impl Surroundings for Sealed {
    fn open(&mut self, _: &Token) -> Result<Box<dyn Read>> {
        Err(FormatError::Impossible.into())
    }

    fn today(&mut self) -> Option<Date> {
        None
    }
}

fn read_start<G: Game>(text: &str, options: &G::Options) -> Result<G::Start, FormatError> {
    numbers::read(G::START, text)
        .and_then(|figures| G::start_from(&figures, options))
        .ok_or(FormatError::Impossible)
}

fn replay<G: Game>(history: &mut HistoryOf<G>, moves: &str) -> Result<()> {
    let locale = Lang::En.into();
    let round = &mut history.current;
    for statement in statements(&printable(moves)) {
        let tokens = statement?.tokens;
        let played = match &tokens[..] {
            [word] if let Some(concession) = Concession::read(&word.raw) => round.concede(concession),
            _ => round.read_recorded(&tokens).and_then(|step| round.apply(step, locale)).map(drop),
        };
        if let Err(refusal) = played {
            return Err(refusal.within(illegal_move(round.moves.len() + 1, &Token::join(&tokens, " ").raw)));
        }
    }
    Ok(())
}

/// Names the move of a record that the rules refuse.
pub(crate) fn illegal_move(number: usize, step: &str) -> Phrase {
    let step = clip(&printable(step), 24);
    phrase!("le coup {number} ({step}) est illégal", "move {number} ({step}) is illegal")
}
