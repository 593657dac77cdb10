//! Puzzles: find the bid or the card that is clearly best, from what the seat knows.
//!
//! Several independent searches value every move on the same sampled deals, which gives each gap its sampling error.

use super::goal::stakes;
use super::{bots, expert};
use crate::game::{Judgement, Puzzles, Status, Thinking, WHOLE};
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::{Belote, Move};
use crate::record::Goal;
use crate::text::phrase;

/// The share of a second for one search, and the number of searches that settle a puzzle.
const SHARE: u32 = WHOLE / 100;
const SEARCHES: usize = 16;
/// A move that loses no more points than this is as good as the best. Any other must lose more than `CLEAR`.
/// Both grow with the [`stakes`].
const EQUAL: f64 = 1.0;
const CLEAR: f64 = 3.0;
/// Each gap must be on its side of the middle of those two, by this many standard errors.
const ERRORS: f64 = 3.0;

/// The points that a move loses against the best one, over the stakes, and the standard error of that.
struct Gap {
    step: Move,
    points: f64,
    error: f64,
}

/// Gives the gap of each move that the coach considers, and of the one `played`. The best comes first.
fn gaps(view: &SeatView, played: Option<Move>, searches: usize, thinking: &mut Thinking) -> Vec<Gap> {
    let runs = Vec::from_iter((0..searches).map(|_| expert::advise(view, played, thinking, SHARE)));
    // A gain is a margin in thousandths, and each point moves the margin by two.
    let points_of = |step: Move| {
        let gain = move |run: &expert::Gains| {
            run.iter().find(|(other, _)| *other == step).map_or(0, |&(_, gain)| gain)
        };
        runs.iter().map(move |run| gain(run) as f64 / 2000.0 / stakes(view.options))
    };
    let mut moves = Vec::from_iter(runs[0].iter().map(|&(step, _)| step));
    moves.sort_by(|&one, &other| points_of(other).sum::<f64>().total_cmp(&points_of(one).sum()));
    let gap = |&step: &Move| {
        let (losses, count) =
            (points_of(moves[0]).zip(points_of(step)).map(|(best, own)| best - own), searches as f64);
        let points = losses.clone().sum::<f64>() / count;
        let variance = losses.map(|loss| (loss - points).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        Gap { step, points, error: (variance / count).sqrt() }
    };
    moves.iter().map(gap).collect()
}

impl Gap {
    fn is_right(&self) -> bool {
        self.points < (EQUAL + CLEAR) / 2.0
    }

    fn is_beyond_doubt(&self) -> bool {
        let distance = (self.points - (EQUAL + CLEAR) / 2.0).abs();
        !(EQUAL..CLEAR).contains(&self.points) && distance > ERRORS * self.error
    }
}

impl Puzzles for Belote {
    fn spot(&self, thinking: &mut Thinking) -> Option<(Goal, u8)> {
        let view = self.seen_from(self.turn()?);
        let gaps =
            if expert::only_move(&view).is_some() { Vec::new() } else { gaps(&view, None, 1, thinking) };
        let right = gaps.iter().take_while(|gap| gap.is_right()).count();
        let lead = gaps.get(right).filter(|_| 2 * right <= gaps.len())?.points;
        let is_plain =
            bots::medium(&view).is_some_and(|step| gaps[..right].iter().any(|gap| gap.step == step));
        let difficulty = match lead {
            _ if lead < CLEAR + 1.0 => return None,
            10.0.. if is_plain => 1,
            _ if is_plain => 2 + u8::from(gaps.len() > 3),
            _ => 4 + u8::from(gaps.len() > 3),
        };
        Some((Goal::Best, difficulty))
    }

    fn solution(&self, _: Goal, thinking: &mut Thinking) -> Option<String> {
        let gaps = gaps(&self.seen_from(self.turn()?), None, SEARCHES, thinking);
        let is_sound = gaps.iter().all(Gap::is_beyond_doubt) && !gaps.iter().all(Gap::is_right);
        is_sound.then(|| gaps[0].step.to_string())
    }

    fn judge(&self, _: Goal, step: &str, thinking: &mut Thinking) -> Judgement {
        let played = step.parse().ok().map(Move::Bid);
        let gaps = gaps(&self.seen_from(self.turn().unwrap_or_default()), played, SEARCHES, thinking);
        let wrong = gaps.iter().find(|gap| gap.step.to_string() == step && !gap.is_right());
        match wrong.map(|gap| gap.points * stakes(self.options)) {
            Some(points) => Judgement::Wrong(phrase!(
                "Ce coup perd {points:.0} points en moyenne.",
                "This move loses {points:.0} points on average."
            )),
            None => Judgement::Solved,
        }
    }
}
