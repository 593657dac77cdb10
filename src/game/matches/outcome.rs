//! How a match stands: its result for the statistics, and its summary for a list.

use super::{Kind, Match};
use crate::record::{Ending, Lineup, Outcome, Player, Seat, Team, opposition};
use crate::text::{Lang, clip, joined};

impl Match {
    /// Whether the current round counts in the statistics.
    pub fn is_rated(&self) -> bool {
        self.kind == Kind::Rated
            && !self.history.is_known_deal()
            && self.round().position().details().is_some()
    }

    /// Says how the round has ended for the owner's seat, or else for the first person. None if it goes on, or stays
    /// out of the statistics.
    pub fn outcome(&self, owner: Option<Seat>) -> Option<Outcome> {
        if !self.is_over() || !self.is_rated() {
            return None;
        }
        let seat = owner.or_else(|| self.seats.people().next())?;
        let position = self.round().position();
        let ending = |winner| Ending::of(seat.team(), winner, self.seats.players.len());
        let against = opposition(&self.seats.players, seat).into();
        let mut players = Vec::new();
        if self.seats.players.iter().any(|player| player.own_name().is_some()) {
            players.clone_from(&self.seats.players);
            // The statistics speak of the first person, so the table is turned to make this seat that.
            if self.seats.people().next() != Some(seat) {
                players.rotate_left(seat.index());
            }
        }
        Some(Outcome {
            table: Lineup { game: self.info.name().into(), against, players }.into(),
            ending: ending(position.winner()),
            match_ending: position.overall_winner().map(|winner| ending(Some(winner))),
            is_owners: Some(owner.is_some()),
            details: position.details()?,
            id: Some(self.round_id()),
        })
    }

    /// The team that has won a finished match: by its rules, or else by its scores.
    pub fn winner(&self) -> Option<Team> {
        let position = self.round().position();
        position.overall_winner().or_else(|| match position.scores()[..] {
            [first, second] if self.round_number() > 1 => {
                (first != second).then(|| Team::of(usize::from(first < second)))
            }
            _ => position.winner(),
        })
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
            Kind::Puzzle(_) => lang.pick("exercice", "puzzle").to_owned(),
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
