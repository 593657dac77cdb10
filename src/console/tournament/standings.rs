//! The running totals of a tournament. They take the same memory however many rounds are played.

use std::cmp::Ordering;

use super::plan::Plan;
use super::rating::{Samples, Test};
use super::round::FixtureResult;
use crate::game::{Forfeit, Team, TimeUsed};

/// The most forfeits that are reported in full for each player.
const MOST_INCIDENTS: u64 = 3;

#[derive(Clone, Default)]
pub(super) struct Standing {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    pub forfeits: u64,
    pub used: TimeUsed,
    pub scores: Samples,
    /// The entrant's lead in the game's own points, or its tries in SUTOM.
    pub figures: Samples,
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

    /// Counts one result, where `Greater` is a win.
    fn count(&mut self, result: Ordering) {
        let (tally, score) = match result {
            Ordering::Greater => (&mut self.won, 1.0),
            Ordering::Equal => (&mut self.drawn, 0.5),
            Ordering::Less => (&mut self.lost, 0.0),
        };
        *tally += 1;
        self.deal_score.add(score);
    }
}

pub(super) struct Incident {
    /// The round's number, counted from 1 as in the names of the saves.
    pub round: u64,
    pub entrant: usize,
    pub forfeit: Forfeit,
}

pub(super) struct Standings<'a> {
    plan: &'a Plan<'a>,
    /// One row for each entrant.
    pub rows: Vec<Standing>,
    pub incidents: Vec<Incident>,
    /// The number of rounds counted in the current deal.
    in_deal: usize,
    /// In SUTOM, the entrants who have played the current word, each with its tries, or None after a forfeit.
    tries: Vec<(usize, Option<u32>)>,
}

impl<'a> Standings<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let rows = vec![Standing::default(); plan.entrants.len()];
        Self { plan, rows, incidents: Vec::new(), in_deal: 0, tries: Vec::new() }
    }

    /// Counts the next round of the schedule. Returns its forfeit, if there is one to report.
    pub fn add(&mut self, round: u64, played: FixtureResult) -> Option<&Incident> {
        let FixtureResult { fixture, winner, figures, used, forfeit, .. } = played;
        for (team, entrant) in Team::BOTH.into_iter().zip(fixture.entrants()) {
            let row = &mut self.rows[entrant];
            row.used.add(used[team]);
            row.deal_figure.add(f64::from(figures[team]) - f64::from(figures[team.other()]));
            if fixture.second.is_some() {
                row.count(winner.map_or(Ordering::Equal, |it| (it == team).cmp(&(it != team))));
            }
        }
        match fixture.second {
            None if self.rows.len() > 1 => {
                self.compare(fixture.first, forfeit.is_none().then_some(figures[0]))
            }
            None => self.rows[0].count(if winner.is_some() { Ordering::Greater } else { Ordering::Less }),
            Some(_) => {}
        }
        self.in_deal += 1;
        if self.in_deal == self.plan.schedule.rounds_a_deal() {
            self.close_deal();
        }
        let (team, forfeit) = forfeit?;
        let entrant = fixture.entrants().nth(team.index())?;
        self.rows[entrant].forfeits += 1;
        (self.rows[entrant].forfeits <= MOST_INCIDENTS).then_some(())?;
        self.incidents.push(Incident { round, entrant, forfeit: *forfeit });
        self.incidents.last()
    }

    /// Compares an entrant's tries with those of each earlier entrant. The fewest tries win, and a forfeit always
    /// loses.
    fn compare(&mut self, entrant: usize, tries: Option<u32>) {
        let result = |own: Option<u32>, other: Option<u32>| {
            own.map_or(Ordering::Less, |own| other.unwrap_or(u32::MAX).cmp(&own))
        };
        for &(rival, rival_tries) in &self.tries {
            self.rows[entrant].count(result(tries, rival_tries));
            self.rows[rival].count(result(rival_tries, tries));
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
        self.plan.options.sprt.map(|elos| Test::new(elos, self.rows[0].scores))
    }

    pub fn verdict(&self) -> Option<bool> {
        self.test()?.verdict()
    }
}
