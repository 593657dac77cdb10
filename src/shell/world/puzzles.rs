//! The puzzles that a person is given: their own mistakes, those that they have missed, and new ones.

use jiff::civil::Date;

use super::World;
use crate::game::{Info, Match, Seat};
use crate::games;
use crate::language::arguments::GameAndRules;
use crate::record::{Deck, DeckLine, Event, code};
use crate::shell::Sitting;
use crate::syntax::Result;

/// The latest matches of the library that are looked at, and the most rounds that one `puzzle` searches.
const MATCHES_LOOKED_AT: usize = 20;
const ROUNDS_SEARCHED: usize = 2;

impl World<'_, '_> {
    /// Today's number, from 1970.
    pub fn day_number(&mut self, sitting: &Sitting) -> Option<i32> {
        self.today(sitting).map(|today| (today - Date::constant(1970, 1, 1)).get_days())
    }

    pub fn deck(&self) -> Result<Deck> {
        self.storage.deck()
    }

    pub fn note_puzzle(&mut self, event: Event, puzzle: &Match, sitting: &Sitting) {
        let day = self.day_number(sitting).unwrap_or_default();
        if let Some(code) = puzzle.puzzle_afresh().and_then(|it| code::encode(games::pack(&it))) {
            self.storage.add_to_deck(&DeckLine::Puzzle {
                event,
                game: puzzle.info().name(),
                day,
                code: &code,
            });
        }
    }

    /// Gives a puzzle that is due, and whether it is one of the owner's mistakes. If none is, the latest rounds that have
    /// not been searched for mistakes are.
    pub fn due_puzzle(
        &mut self,
        game: Option<GameAndRules>,
        sitting: &Sitting,
    ) -> Result<Option<(Match, bool)>> {
        let rules = game.and_then(|it| it.rules).map(|rules| rules.option);
        let (game, today) =
            (game.map(|it| it.entry.info.name()), self.day_number(sitting).unwrap_or_default());
        let first_due = |deck: &Deck| {
            deck.due(game, today).into_iter().find_map(|due| {
                let puzzle = games::unpack(code::decode(due.code).ok()?).ok()?;
                let is_wanted = rules.is_none() || puzzle.named_rules().map(|it| it.option) == rules;
                Some((puzzle.puzzle_afresh().filter(|_| is_wanted)?, due.is_own_mistake))
            })
        };
        let deck = self.deck()?;
        let mut due = first_due(&deck);
        let rounds = if due.is_none() { self.unsearched_rounds(game, &deck, sitting) } else { Vec::new() };
        for (round, seat) in rounds {
            let mistakes = self.think_about(round.info(), || round.mistakes_of(seat))?;
            mistakes.iter().for_each(|mistake| self.note_puzzle(Event::Found, mistake, sitting));
            self.storage.add_to_deck(&DeckLine::Searched(search_id(&round)));
            if !mistakes.is_empty() {
                due = first_due(&self.deck()?);
                break;
            }
        }
        // A replay has no library, and no log of earlier puzzles.
        Ok(if self.is_personal() { self.unrepeatable(due) } else { due })
    }

    /// Gives the owner's latest finished rounds that have not been searched, each with their seat in it.
    fn unsearched_rounds(
        &mut self,
        game: Option<&str>,
        deck: &Deck,
        sitting: &Sitting,
    ) -> Vec<(Match, Seat)> {
        let current = sitting.own_game().cloned().zip(sitting.own_seat(None));
        let mut entries = self.storage.entries();
        entries.retain(|entry| entry.seat().is_some() && game.is_none_or(|game| entry.game == game));
        let kept =
            entries.iter().take(MATCHES_LOOKED_AT).filter_map(|it| self.storage.kept(&it.id).zip(it.seat()));
        let matches = current.into_iter().chain(kept.map(|(kept, seat)| (kept.game, seat)));
        let is_wanted = |it: &Match| {
            game.is_none_or(|game| it.info().name() == game) && !it.is_study() && it.puzzle().is_none()
        };
        let mut rounds: Vec<(Match, Seat)> = Vec::new();
        for (game, seat) in matches.filter(|(game, _)| is_wanted(game)) {
            for round in game.rounds_backwards().take(MATCHES_LOOKED_AT).filter(Match::is_over) {
                let id = search_id(&round);
                if !deck.has_searched(id) && rounds.iter().all(|(other, _)| search_id(other) != id) {
                    rounds.push((round, seat));
                }
                if rounds.len() == ROUNDS_SEARCHED {
                    return rounds;
                }
            }
        }
        rounds
    }

    /// Runs a search that is counted in work, with the memory that the game's searches take.
    pub fn think_about<T>(&mut self, info: &Info, search: impl FnOnce() -> T) -> Result<T> {
        self.think(false, |machine| machine.supervisor.reserve(info.search_megabytes).map(|_memory| search()))
    }
}

/// Tells a round from the same round played otherwise.
fn search_id(round: &Match) -> u32 {
    round.round_id() ^ crc32fast::hash(round.round().moves().concat().as_bytes())
}
