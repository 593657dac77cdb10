//! Elo differences with their intervals, and the sequential probability ratio test (SPRT).
//!
//! The rounds of one deal are not independent, so a sample is a player's mean score over a deal.

/// Standard deviations in half of a 95 % interval.
const Z: f64 = 1.96;
/// The variance is estimated as if this many more deals had been played, between equals and with independent rounds.
/// A few deals that all end alike would otherwise give certainty.
const PRIOR_DEALS: f64 = 3.0;
/// The chance that the test picks the wrong one of its two hypotheses.
const ERROR_RATE: f64 = 0.05;

pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// One figure for each deal.
#[derive(Clone, Copy, Default)]
pub struct Samples {
    deals: f64,
    rounds: f64,
    /// `sum` and `squares` count a deal's figure once for each of its rounds.
    sum: f64,
    squares: f64,
}

impl Samples {
    /// Adds a deal, given the sum of its figure over its rounds.
    pub fn add(&mut self, sum: f64, rounds: u32) {
        if rounds > 0 {
            self.deals += 1.0;
            self.rounds += f64::from(rounds);
            self.sum += sum;
            self.squares += sum * sum / f64::from(rounds);
        }
    }

    /// Gives samples with the same mean and spread, but only that share of their number.
    pub fn thinned(self, share: f64) -> Self {
        let [deals, rounds, sum, squares] =
            [self.deals, self.rounds, self.sum, self.squares].map(|it| it * share);
        Self { deals, rounds, sum, squares }
    }

    /// The mean, which is NaN until there is a sample.
    pub fn mean(self) -> f64 {
        self.sum / self.rounds
    }

    /// The sum over the deals of their squared deviations.
    fn deviations(self) -> f64 {
        (self.squares / self.rounds - self.mean().powi(2)).max(0.0) * self.deals
    }

    /// Half of the 95 % interval of the mean, which is NaN with fewer than two deals.
    pub fn error(self) -> f64 {
        if self.deals < 2.0 {
            f64::NAN
        } else {
            Z * (self.deviations() / (self.deals - 1.0) / self.deals).sqrt()
        }
    }

    /// The variance of a deal's score.
    fn score_variance(self) -> f64 {
        (self.deviations() + PRIOR_DEALS * 0.25 * self.deals / self.rounds) / (self.deals + PRIOR_DEALS)
    }

    /// Wilson's 95 % interval for a score, over as many independent wins and losses as would vary this much.
    pub fn score_interval(self) -> [f64; 2] {
        let mean = self.mean();
        let spread = mean * (1.0 - mean);
        let coin_variance = (self.deals * spread + PRIOR_DEALS * 0.25) / (self.deals + PRIOR_DEALS);
        let pull = Z * Z * self.score_variance() / (self.deals * coin_variance);
        let half = (pull * spread + pull * pull / 4.0).sqrt();
        let [low, high] = [-half, half].map(|side| (mean + pull / 2.0 + side) / (1.0 + pull));
        [if mean == 0.0 { 0.0 } else { low }, if mean == 1.0 { 1.0 } else { high }]
    }
}

/// The state of the SPRT between two hypotheses on an Elo difference.
#[derive(Clone, Copy)]
pub struct Test {
    pub elos: [f64; 2],
    /// The log-likelihood ratio, under the normal approximation.
    pub llr: f64,
}

impl Test {
    pub fn new(elos: [f64; 2], scores: Samples) -> Self {
        let [low, high] = elos.map(expected_score);
        let llr = scores.deals * (high - low) * (2.0 * scores.mean() - low - high)
            / (2.0 * scores.score_variance());
        Self { elos, llr: if scores.deals > 0.0 { llr } else { 0.0 } }
    }

    /// The test ends when the log-likelihood ratio reaches plus or minus this bound.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The progress of the test, which reaches 1 when the test ends.
    pub fn progress(self) -> f64 {
        self.llr.abs() / Self::bound()
    }

    /// Whether the higher hypothesis is accepted. None while the test is undecided.
    pub fn verdict(self) -> Option<bool> {
        (self.progress() >= 1.0).then_some(self.llr > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Stream;

    /// A player of known strength. A deal favours one side by up to `luck`, and a share of the rounds are drawn.
    #[derive(Clone, Copy, Debug)]
    struct Simulated {
        elo: f64,
        luck: f64,
        draws: f64,
    }

    impl Simulated {
        /// The player's points over both sides of a deal.
        fn play_deal(self, stream: &mut Stream) -> f64 {
            let mut uniform = || stream.below(1 << 30) as f64 / f64::from(1 << 30);
            let tilt = self.luck * uniform();
            let round = |tilt: f64| match uniform() {
                roll if roll < self.draws => 0.5,
                roll => f64::from(roll < expected_score(self.elo) + tilt + self.draws / 2.0),
            };
            [tilt, -tilt].map(round).iter().sum()
        }
    }

    const STYLES: [(f64, f64); 3] = [(0.0, 0.0), (0.35, 0.0), (0.1, 0.5)];

    #[test]
    fn the_interval_holds_the_true_elo_about_95_times_in_100() {
        let mut stream = Stream::for_deal(1);
        let usual = STYLES.into_iter().flat_map(|style| [(0.0, style), (60.0, style)]);
        for (true_elo, (luck, draws)) in usual.chain([(400.0, (0.0, 0.0)), (-250.0, (0.1, 0.1))]) {
            let player = Simulated { elo: true_elo, luck, draws };
            for deals in [15, 200] {
                let holds = |_: &u32| {
                    let mut scores = Samples::default();
                    (0..deals).for_each(|_| scores.add(player.play_deal(&mut stream), 2));
                    let [low, high] = scores.score_interval().map(elo);
                    (low..=high).contains(&true_elo)
                };
                let held = (0..2000).filter(holds).count();
                assert!((1840..=1970).contains(&held), "{player:?} over {deals} deals: {held}");
            }
        }
    }

    #[test]
    fn the_test_errs_about_5_times_in_100_and_is_quick_when_the_gap_is_wide() {
        let mut stream = Stream::for_deal(2);
        for (luck, draws) in STYLES {
            for (true_elo, accepted, most_deals) in
                [(0.0, 25..=70, 1000.0), (20.0, 930..=975, 1000.0), (80.0, 999..=1000, 150.0)]
            {
                let player = Simulated { elo: true_elo, luck, draws };
                let mut deals = 0.0;
                let accepts = |_: &u32| {
                    let mut scores = Samples::default();
                    loop {
                        scores.add(player.play_deal(&mut stream), 2);
                        if let Some(verdict) = Test::new([0.0, 20.0], scores).verdict() {
                            deals += scores.deals / 1000.0;
                            return verdict;
                        }
                    }
                };
                let count = (0..1000).filter(accepts).count();
                assert!(
                    accepted.contains(&count) && deals < most_deals,
                    "{player:?}: {count}, in {deals} deals"
                );
            }
        }
    }

    #[test]
    fn a_clean_sweep_has_wilsons_own_interval() {
        let mut scores = Samples::default();
        (0..100).for_each(|_| scores.add(2.0, 2));
        let [low, high] = scores.score_interval();
        assert!((low - 200.0 / (200.0 + Z * Z)).abs() < 1e-9 && high == 1.0, "{low} {high}");
    }
}
