//! The running totals of a tournament. Their memory is bounded however many rounds are played.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::round::{Fault, FixtureResult};
use crate::console::cli::match_flags::MOST_ROUNDS;
use crate::elo::{Samples, Test};
use crate::game::TimeUsed;

/// The most forfeits that are reported in full for each player.
const MOST_INCIDENTS: u64 = 3;
/// The most distinct games that are remembered. A game that is not among them counts as new.
const MOST_REMEMBERED: usize = 400_000;
/// A test with no `--rounds` gives up once every opening and this many more games have brought nothing new.
const MOST_REPEATS: usize = 50;

#[derive(Clone, Default)]
pub(super) struct Standing {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    pub forfeits: u64,
    pub used: TimeUsed,
    /// The games that the entrant has played, and how many of them were distinct.
    games: u64,
    pub distinct: u64,
    /// The points scored against each entrant.
    pub against: Vec<f64>,
    scores: Samples,
    /// The entrant's lead in the game's own points, or its tries in SUTOM.
    figures: Samples,
    /// The score and the figure so far in the current deal.
    deal_score: Sum,
    deal_figure: Sum,
}

#[derive(Clone, Copy, Default)]
struct Sum(f64, u32);

impl Sum {
    fn add(&mut self, value: f64) {
        *self = Self(self.0 + value, self.1 + 1);
    }

    fn move_to(&mut self, samples: &mut Samples) {
        let Self(sum, rounds) = std::mem::take(self);
        samples.add(sum, rounds);
    }
}

impl Standing {
    pub fn rounds(&self) -> u64 {
        self.won + self.drawn + self.lost
    }

    pub fn points(&self) -> f64 {
        self.won as f64 + self.drawn as f64 / 2.0
    }

    /// The scores, as a sample no larger than the distinct games make it.
    pub fn scores(&self) -> Samples {
        self.scores.thinned(self.distinct as f64 / self.games as f64)
    }

    pub fn figures(&self) -> Samples {
        self.figures.thinned(self.distinct as f64 / self.games as f64)
    }

    /// Counts one result, where `Greater` is a win.
    fn count(&mut self, rival: usize, result: Ordering) {
        let (tally, score) = match result {
            Ordering::Greater => (&mut self.won, 1.0),
            Ordering::Equal => (&mut self.drawn, 0.5),
            Ordering::Less => (&mut self.lost, 0.0),
        };
        *tally += 1;
        self.against[rival] += score;
        self.deal_score.add(score);
    }
}

pub(super) struct Incident {
    /// The round's number, counted from 1 as in the names of the saves.
    pub round: u64,
    pub entrant: usize,
    pub fault: Fault,
}

pub(super) struct Standings<'a> {
    plan: &'a Plan<'a>,
    /// One row for each entrant.
    pub rows: Vec<Standing>,
    pub incidents: Vec<Incident>,
    /// The number of games counted, and how many of them were distinct.
    pub games: u64,
    pub distinct: u64,
    fingerprints: FxHashSet<u64>,
    /// The number of games since the last distinct one.
    repeats: usize,
    /// The number of rounds counted in the current deal.
    in_deal: usize,
    /// In SUTOM, the entrants who have played the current word, each with its tries, or None after a forfeit.
    tries: Vec<(usize, Option<u32>)>,
}

impl<'a> Standings<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let count = plan.entrants().len();
        Self {
            plan,
            rows: vec![Standing { against: vec![0.0; count], ..Standing::default() }; count],
            incidents: Vec::new(),
            games: 0,
            distinct: 0,
            fingerprints: FxHashSet::default(),
            repeats: 0,
            in_deal: 0,
            tries: Vec::new(),
        }
    }

    /// Counts the next round of the schedule. Returns its forfeit, if there is one to report.
    pub fn add(&mut self, played: &FixtureResult) -> Option<&Incident> {
        let &FixtureResult { winner, figures, used, ref forfeit, fingerprint, .. } = played;
        let fixture = self.plan.schedule.fixture(self.games);
        let is_new = if self.fingerprints.len() < MOST_REMEMBERED {
            self.fingerprints.insert(fingerprint)
        } else {
            !self.fingerprints.contains(&fingerprint)
        };
        self.games += 1;
        self.distinct += u64::from(is_new);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        for (side, entrant) in fixture.entrants().enumerate() {
            let row = &mut self.rows[entrant];
            row.games += 1;
            row.distinct += u64::from(is_new);
            row.used.add(used[side]);
            row.deal_figure.add(f64::from(figures[side]) - f64::from(figures[1 - side]));
            if fixture.second.is_some() {
                let result = winner.map_or(Ordering::Equal, |it| (it == side).cmp(&(it != side)));
                row.count(fixture.entrant(1 - side), result);
            }
        }
        match fixture.second {
            None if self.rows.len() > 1 => {
                self.compare(fixture.first, forfeit.is_none().then_some(figures[0]))
            }
            None => self.rows[0].count(0, if winner.is_some() { Ordering::Greater } else { Ordering::Less }),
            Some(_) => {}
        }
        self.in_deal += 1;
        if self.in_deal == self.plan.schedule.rounds_a_deal() {
            self.close_deal();
        }
        let (side, fault) = forfeit.as_ref()?;
        let entrant = fixture.entrant(*side);
        self.rows[entrant].forfeits += 1;
        (self.rows[entrant].forfeits <= MOST_INCIDENTS).then_some(())?;
        self.incidents.push(Incident { round: self.games, entrant, fault: (**fault).clone() });
        self.incidents.last()
    }

    /// Compares an entrant's tries with those of each earlier entrant. The fewest tries win, and a forfeit always
    /// loses.
    fn compare(&mut self, entrant: usize, tries: Option<u32>) {
        let result = |own: Option<u32>, other: Option<u32>| {
            own.map_or(Ordering::Less, |own| other.unwrap_or(u32::MAX).cmp(&own))
        };
        for &(rival, rival_tries) in &self.tries {
            self.rows[entrant].count(rival, result(tries, rival_tries));
            self.rows[rival].count(entrant, result(rival_tries, tries));
        }
        self.tries.push((entrant, tries));
    }

    pub fn close_deal(&mut self) {
        for row in &mut self.rows {
            row.deal_score.move_to(&mut row.scores);
            row.deal_figure.move_to(&mut row.figures);
        }
        self.in_deal = 0;
        self.tries.clear();
    }

    /// The test of the first player against the second, over whole deals.
    pub fn test(&self) -> Option<Test> {
        self.plan.options.sprt.map(|elos| Test::new(elos, self.rows[0].scores()))
    }

    /// Whether a test with no end of its own has stopped learning, because the players repeat their games.
    fn is_stale(&self) -> bool {
        let cycle = self.plan.openings.len() * self.plan.schedule.rounds_a_deal();
        self.plan.options.sprt.is_some()
            && self.plan.options.rounds == MOST_ROUNDS
            && self.in_deal == 0
            && self.repeats >= cycle + MOST_REPEATS
    }

    /// Whether nothing is left to play.
    pub fn is_final(&self) -> bool {
        let has_verdict = self.in_deal == 0 && self.test().is_some_and(|test| test.verdict().is_some());
        self.games == self.plan.schedule.len() || has_verdict || self.is_stale()
    }
}
