//! How a match stands: its result for the statistics, and its summary for a list.

use super::{Kind, Match};
use crate::record::{Ending, Lineup, Outcome, Player, Seat, opposition};
use crate::text::{Lang, clip, joined};

impl Match {
    /// Whether the current round counts in the statistics.
    pub fn is_rated(&self) -> bool {
        self.kind == Kind::Rated
            && !self.history.is_known_deal()
            && self.round().position().details().is_some()
    }

    /// Says how the round has ended for the first person. None if it goes on, or stays out of the statistics.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_for(self.seats.people().next()?)
    }

    /// Says so for any person. The statistics speak of the first one, so the table is turned to make them that.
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
        let against = opposition(&self.seats.players, seat).into();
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

    /// The game, its players and its stage, on one line.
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
        let round = match self.kind {
            Kind::Study => lang.pick("étude", "study").to_owned(),
            _ => format!("{} {}", self.info.round_noun.get(lang), self.round_number()),
        };
        let count = self.round().ply();
        format!("{round}, {count} {}{}", lang.pick("coup", "move"), lang.plural(count))
    }

    /// A few words that tell the match from others of its game in a list.
    pub fn caption(&self, lang: Lang) -> String {
        let position = self.round().position();
        position.caption(lang).unwrap_or_else(|| format!("score {}", joined(position.scores(), "–")))
    }
}
