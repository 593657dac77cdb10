//! A person's rating in one game, by Glicko-2, from their rounds against the computers.

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::game::Info;
use crate::record::{Ending, Level, Outcome};

/// A newcomer is taken to be as strong as `@medium`, with a doubt that covers the whole ladder.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 400.0, volatility: 0.06 };
/// The doubt on a computer's measured strength.
const COMPUTERS_DEVIATION: f64 = 30.0;
/// The doubt starts to shrink only once a person has both won and lost, and for at most so many rounds before. Glicko-2
/// alone would take dozens of rounds to climb a ladder that is thousands of points high.
const PLACEMENT_ROUNDS: usize = 12;

#[derive(Clone, Default)]
pub(crate) struct Rating {
    /// The rating after each rated round.
    pub course: Vec<f64>,
    current: Option<Glicko2Rating>,
    last_ending: Option<Ending>,
}

impl Rating {
    /// Rates a person from their rounds of any game, each as they had it.
    pub fn of(info: &Info, rounds: impl Iterator<Item = Outcome>) -> Self {
        let mut rating = Self::default();
        for round in rounds.filter(|round| round.table.game == info.name()) {
            let (strength, ending) = match &info.solo_stats {
                Some(solo) => {
                    let ending = match round.details.tries.unwrap_or(u8::MAX).cmp(&solo.par) {
                        Ordering::Less => Ending::Win,
                        Ordering::Equal => Ending::Draw,
                        Ordering::Greater => Ending::Loss,
                    };
                    (Some(solo.par_strength), ending)
                }
                None => {
                    (Level::from_name(&round.table.against).and_then(|it| info.strength(it)), round.ending)
                }
            };
            if let Some(strength) = strength {
                rating.add(strength, ending);
            }
        }
        rating
    }

    fn add(&mut self, strength: f64, ending: Ending) {
        let computer = Glicko2Rating { rating: strength, deviation: COMPUTERS_DEVIATION, ..NEWCOMER };
        let outcome = match ending {
            Ending::Win => Outcomes::WIN,
            Ending::Draw => Outcomes::DRAW,
            Ending::Loss => Outcomes::LOSS,
        };
        let before = self.current.unwrap_or(NEWCOMER);
        let (mut after, _) = glicko2(&before, &computer, &outcome, &Glicko2Config::new());
        let is_streak =
            ending != Ending::Draw && self.last_ending.replace(ending).is_none_or(|last| last == ending);
        if is_streak && self.course.len() < PLACEMENT_ROUNDS {
            after.deviation = before.deviation;
        }
        self.course.push(after.rating);
        self.current = Some(after);
    }

    pub fn value(&self) -> f64 {
        self.current.unwrap_or(NEWCOMER).rating
    }

    /// The true strength is within two deviations of the rating, 95 times in 100.
    pub fn deviation(&self) -> f64 {
        self.current.unwrap_or(NEWCOMER).deviation
    }

    /// Gives the computer whose strength is nearest. Where there is a ladder, it is one of its rungs or `@hard`.
    pub fn nearest_level(&self, info: &Info) -> Level {
        let has_ladder = info.strength(Level::Rung(1)).is_some();
        let levels = info.strengths.iter().filter(|(level, _)| !has_ladder || *level > Level::Medium);
        let gap = |strength: f64| (strength - self.value()).abs();
        levels
            .min_by(|one, other| gap(one.1).total_cmp(&gap(other.1)))
            .map_or(Level::Medium, |&(level, _)| level)
    }

    /// Says where the rating stands between the game's weakest computer (0) and its strongest (1).
    pub fn height(&self, info: &Info) -> f64 {
        let strengths = || info.strengths.iter().map(|&(_, strength)| strength);
        let (low, high) = (strengths().fold(f64::MAX, f64::min), strengths().fold(f64::MIN, f64::max));
        ((self.value() - low) / (high - low)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Stream;

    #[test]
    fn a_player_of_any_rungs_strength_meets_an_even_opponent_within_15_rounds() {
        let info = crate::games::named("gomoku").unwrap().info;
        let mut stream = Stream::for_deal(1);
        for &(level, strength) in info.strengths.iter().filter(|(level, _)| *level > Level::Medium) {
            let chance = |rival: f64| 1.0 / (1.0 + 10f64.powf((rival - strength) / 400.0));
            let rival = |rating: &Rating| info.strength(rating.nearest_level(info)).unwrap();
            let sixteenth = |_| {
                let mut rating = Rating::default();
                for _ in 0..15 {
                    let wins = (stream.below(1000) as f64) < 1000.0 * chance(rival(&rating));
                    rating.add(rival(&rating), if wins { Ending::Win } else { Ending::Loss });
                }
                chance(rival(&rating))
            };
            let score = (0..1000).map(sixteenth).sum::<f64>() / 1000.0;
            // Nobody is above `@hard`, so every error of the rating gives its equal a weaker opponent.
            let even = if level == Level::Hard { 0.5..=0.65 } else { 0.4..=0.6 };
            assert!(even.contains(&score), "{level} scores {score}");
        }
    }
}
