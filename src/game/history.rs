//! A match as a record, and a record replayed into a match. No computer thinks during a replay.

use std::fmt::Write;
use std::sync::Arc;

use super::codec::{read_figures, spell_figures};
use super::playing::{Past, Playing};
use super::{Codec, NewMatch, Seats, Settings};
use crate::record::{Damage, Head, Player, Record, RoundRecord};
use crate::syntax::{Refusal, Token, commands, refuse};
use crate::text::{Lang, Phrase, Text, clip, joined, phrase, printable};

/// How far a match has come, which is all that a journal needs to tell what is new.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Progress {
    players: Vec<Player>,
    first_seed: u32,
    round: usize,
    moves: usize,
}

impl Progress {
    pub fn is_untouched(&self) -> bool {
        self.round == 0 && self.moves == 0
    }
}

pub(crate) trait Keeping {
    fn record(&self) -> Record;
    fn progress(&self) -> Progress;
    /// The further moves of that round, and the rounds after it. None if anything else has changed.
    fn since(&self, then: &Progress) -> Option<(String, Vec<RoundRecord>)>;
    /// The game, its players and where it stands, on one line.
    fn summary(&self, lang: Lang) -> String;
}

impl<G: Codec> Playing<G> {
    /// The head of a record that starts at a round.
    pub fn head(&self, round: usize) -> Head {
        let time = self.time.map(|time| format!("time={time}"));
        Head {
            game: G::INFO.name().to_owned(),
            options: G::spell(&self.options).into_iter().chain(time).collect(),
            words: G::words(&self.options),
            players: self.table.players.clone(),
            skipped: self.past.skipped.saturating_add(round as u32),
            seed: self.seed.wrapping_sub((self.past.len() - round) as u32),
            standing: spell_figures(G::STANDING, &G::standing_figures(self.round(round).0)),
        }
    }

    fn rounds_from(&self, first: usize) -> Vec<RoundRecord> {
        let round = |index| {
            let (_, start, moves) = self.round(index);
            RoundRecord {
                start: spell_figures(G::START, &G::start_figures(start)),
                moves: spell_moves(moves),
            }
        };
        (first..=self.past.len()).map(round).collect()
    }

    pub fn restore(Record { head, rounds }: &Record) -> Result<Self, Refusal> {
        let (first, later) = rounds.split_first().ok_or(Damage::Impossible)?;
        let mut playing = Self::before(head, &first.start)?;
        playing.replay(&first.moves)?;
        for round in later {
            if playing.game.turn().is_some() {
                let number = playing.number(playing.past.len());
                return Err(refuse!("la partie {number} n'a pas de fin.", "round {number} has no end."));
            }
            playing.next_round(Self::read_start(&round.start, &playing.options)?);
            playing.replay(&round.moves)?;
        }
        Ok(playing)
    }

    /// The match before the first move on record.
    pub fn before(head: &Head, start: &str) -> Result<Self, Refusal> {
        if head.players.len() != G::INFO.seats.len() {
            return Err(Damage::Impossible.into());
        }
        let options = printable(&head.options.join(" ")).into_owned();
        let options = commands(&options).next().transpose()?.map(|command| command.words).unwrap_or_default();
        // A record must not make the program read a file.
        let files = &mut |_: &Token| Err(Damage::Impossible.into());
        let mut given = Settings::new(
            G::INFO,
            NewMatch { options: &options, demo: false, name: None, seed: 0, files, today: &|| None },
        )?;
        (given.table, given.words) = (Seats { players: head.players.clone() }, &head.words);
        let options = G::options(&mut given, &mut Text::new())?;
        let standing =
            read_figures(G::STANDING, &head.standing).and_then(|it| G::standing_from(&it, &options));
        let start = Self::read_start(start, &options)?;
        let past = Arc::new(Past::after(head.skipped));
        Ok(Self { past, ..Self::new(given, options, head.seed, standing.ok_or(Damage::Impossible)?, start) })
    }

    fn read_start(text: &str, options: &G::Options) -> Result<G::Start, Damage> {
        read_figures(G::START, text)
            .and_then(|figures| G::start_from(&figures, options))
            .ok_or(Damage::Impossible)
    }

    fn replay(&mut self, moves: &str) -> Result<(), Refusal> {
        for command in commands(&printable(moves)) {
            let words = command?.words;
            // A record has no aliases, and `proposer` is a guess.
            let verb = G::INFO.verbs.iter().copied().find(|verb| verb.name() == words[0].folded);
            let step = self.game.read(verb, &words[usize::from(verb.is_some())..], Lang::En);
            step.and_then(|step| self.apply(step)).map_err(|refusal| {
                refusal.within(self.illegal(&joined(words.iter().map(|word| &word.raw), " ")))
            })?;
        }
        Ok(())
    }

    /// Names the next move of a replay as the one at fault.
    pub fn illegal(&self, step: &str) -> Phrase {
        let (number, step) = (self.moves.len() + 1, clip(step, 24));
        phrase!("le coup {number} ({step}) est illégal", "move {number} ({step}) is illegal")
    }
}

impl<G: Codec> Keeping for Playing<G> {
    fn record(&self) -> Record {
        Record { head: self.head(0), rounds: self.rounds_from(0) }
    }

    fn progress(&self) -> Progress {
        let (players, round) = (self.table.players.clone(), self.past.len());
        Progress { players, first_seed: self.seed.wrapping_sub(round as u32), round, moves: self.moves.len() }
    }

    fn since(&self, then: &Progress) -> Option<(String, Vec<RoundRecord>)> {
        let now = self.progress();
        let moves = self.round(then.round).2.get(then.moves..)?;
        (now.players == then.players && now.first_seed == then.first_seed)
            .then(|| (spell_moves(moves), self.rounds_from(then.round + 1)))
    }

    fn summary(&self, lang: Lang) -> String {
        let people = joined(self.table.people().map(|seat| self.table.name(seat, lang)), ", ");
        let computer =
            self.table.players.iter().filter_map(Player::level).max().map(|level| level.to_string());
        let players = joined([people].into_iter().filter(|names| !names.is_empty()).chain(computer), ", ");
        let (round, number, moves) =
            ((G::INFO.nouns)(lang)[0], self.number(self.past.len()), self.moves.len());
        let (unit, s) = (lang.pick("coup", "move"), lang.plural(moves));
        format!("{} ({}), {round} {number}, {moves} {unit}{s}", G::INFO.name(), clip(&players, 20))
    }
}

fn spell_moves(moves: &[impl std::fmt::Display]) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = moves.iter().try_for_each(|step| write!(text, "{step}; "));
    text
}
