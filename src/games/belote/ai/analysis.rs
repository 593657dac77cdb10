//! `analyse`: judges each move by what its player could know, and also gives its cost with all hands open.

use serde::Serialize;
use serde_json::json;

use super::engine::TOTAL;
use super::goal::{Goal, stakes};
use super::inference::points;
use super::open_hands::values;
use super::{coach, expert};
use crate::game::json::{Fields, fields};
use crate::game::{
    Advice, Analysis, Asker, Grade, Measure, Rules, Scene, Seat, Status, Story, Team, Thinker, TurningPoint,
    WHOLE, Why,
};
use crate::games::belote::ui::naming::move_name;
use crate::games::belote::{Belote, Bid, Card, Move};
use crate::syntax::{Refusal, Result};
use crate::text::{Locale, Phrase, Role, Text, clip, phrase, say, tr, width};

/// The least fair cost, in points, of an inaccuracy, a mistake and a blunder. They grow with the [`stakes`].
const GRADES: [f64; 3] = [3.0, 8.0, 15.0];
/// The thinking time of the first search. If that search finds a move sound, there is no second search.
const FIRST_LOOK: u32 = WHOLE / 10;
/// There is no second search either if the first finds this cost, which is several times its margin of error.
const BEYOND_DOUBT: f64 = 10.0;

/// The value of a move, judged only by what its player could know. Gains are score margins, in thousandths of a point.
#[derive(Clone, Copy)]
struct FairValue {
    best: Move,
    best_gain: i64,
    gain: i64,
}

impl FairValue {
    fn of(step: Move, round: &Belote, ply: usize, thinker: &Thinker) -> Option<Self> {
        let seat = round.turn()?;
        let view = round.seen_from(seat);
        let look = |share| {
            let gains = expert::advise(&view, Some(step), &mut thinker.at(ply, seat), share);
            let &(best, best_gain) = gains.first()?;
            Some(Self { best, best_gain, gain: gains.iter().find(|&&(other, _)| other == step)?.1 })
        };
        if expert::only_move(&view).is_some() {
            return None;
        }
        let first = look(FIRST_LOOK).filter(|first| first.cost() > 0)?;
        if f64::from(first.cost()) >= BEYOND_DOUBT * stakes(view.options) && thinker.time.is_none() {
            return Some(first);
        }
        // The second search is the same as that of `hint`, so a hinted move never has a cost.
        look(WHOLE).filter(|fair| fair.cost() > 0 && !thinker.at(ply, seat).is_interrupted())
    }

    /// The points that the move loses. Each goes to the other team, and so changes the margin by two.
    fn cost(self) -> u32 {
        ((self.best_gain - self.gain + 1000).max(0) / 2000) as u32
    }
}

/// The value of a card with all hands open. A worth is the engine's value of the deal for the card's team.
#[derive(Clone, Copy)]
struct OpenValue {
    best: Card,
    best_worth: i32,
    worth: i32,
    /// The points of the cards that are lost. In contrée it is those of the score, where a contract is all or nothing.
    cost: u32,
}

impl OpenValue {
    fn of(step: Move, round: &Belote) -> Option<Self> {
        let (values, _) = values(round.deal.as_ref()?);
        let &(_, worth) = values.iter().find(|&&(card, _)| Move::Card(card) == step)?;
        // Among equals, the first in the hand.
        let &(best, best_worth) = values.iter().rev().max_by_key(|&&(_, worth)| worth)?;
        // A negative worth is the other team's capot, which also costs the bonus that it brings them.
        let swing = |worth: i32| points(worth) as i32 + 2 * worth.min(0);
        let mut cost = swing(best_worth).abs_diff(swing(worth));
        if round.options.variant.is_contree() {
            let view = round.seen_from(round.turn()?);
            let gain = Goal::Points.gain(&view, round.dealt(), round.trump()?, round.taker);
            cost = gain(best_worth).abs_diff(gain(worth)).div_ceil(2);
        }
        Some(Self { best, best_worth, worth, cost })
    }
}

struct Judgement {
    ply: usize,
    is_contree: bool,
    /// How many cards came before the move. None for a bid.
    cards_before: Option<usize>,
    seat: Seat,
    step: Move,
    /// The value of the card with all hands open. None for a bid.
    open: Option<OpenValue>,
    /// The move's value from the player's seat. None if the move was sound, or is not judged.
    fair: Option<FairValue>,
}

impl Judgement {
    fn cost(&self) -> u32 {
        self.open.map_or(0, |open| open.cost)
    }

    fn fair_cost(&self) -> u32 {
        self.fair.map_or(0, FairValue::cost)
    }

    /// The points that a card was expected to cost, less those that it did cost. A bid has no luck.
    fn luck(&self) -> i64 {
        self.open.map_or(0, |open| i64::from(self.fair_cost()) - i64::from(open.cost))
    }

    fn trick(&self) -> Option<usize> {
        self.cards_before.map(|count| count / 4 + 1)
    }

    fn place(&self) -> Phrase {
        match self.trick() {
            Some(trick) => phrase!("Pli {trick}", "Trick {trick}"),
            None if self.is_contree => phrase!("Enchère", "Bid"),
            None => phrase!("Atout", "Trump"),
        }
    }

    fn report(&self) -> MoveReport {
        MoveReport {
            trick: self.trick(),
            seat: self.seat,
            r#move: self.step.to_string(),
            cost: self.cost(),
            better: self.open.filter(|open| open.cost > 0).map(|open| open.best.to_string()),
            fair_cost: self.fair_cost(),
            fair_better: self.fair.map(|fair| fair.best.to_string()),
        }
    }

    /// `round` is the position before the move.
    fn turning_point(&self, round: &Belote) -> Option<TurningPoint> {
        let FairValue { best, best_gain, gain } = self.fair?;
        Some(TurningPoint {
            ply: self.ply,
            step: self.cards_before.map_or(0, |count| count + 1),
            place: self.place(),
            seat: self.seat,
            played: self.step.to_string(),
            better: best.to_string(),
            grade: Grade::of(self.fair_cost().into(), GRADES.map(|grade| grade * stakes(round.options)))?,
            loss: self.fair_cost().into(),
            lengths: None,
            punishment: Vec::new(),
            before: (best_gain / 1000) as f64,
            after: (gain / 1000) as f64,
            cost: Some(self.fair_cost()),
            explanation: match best {
                Move::Card(_) => Phrase::default(),
                Move::Bid(Bid::Pass) => phrase!("Mieux valait passer.", "Passing was better."),
                Move::Bid(Bid::Take(suit)) => {
                    phrase!("Mieux valait prendre à {suit}.", "Taking in {suit} was better.")
                }
                Move::Bid(Bid::Contract(value, suit)) => {
                    phrase!("Mieux valait annoncer {value} {suit}.", "Bidding {value} {suit} was better.")
                }
                Move::Bid(Bid::Double) => phrase!("Mieux valait contrer.", "Doubling was better."),
                Move::Bid(Bid::Redouble) => phrase!("Mieux valait surcontrer.", "Redoubling was better."),
                Move::Trump(suit) => phrase!("{suit} était un meilleur atout.", "{suit} was a better trump."),
            },
            effect: self.cards_before.map(|_| {
                let words = coach::effect(&round.seen_from(self.seat), best);
                let holder = round.table().and_then(|play| play.current().holder(play.trump()));
                Phrase::each(|lang| match holder {
                    Some((_, card)) => format!(
                        "{} ({} {card})",
                        words.get(lang),
                        lang.pick("le pli était tenu par", "the trick was held by")
                    ),
                    None => words.get(lang).to_owned(),
                })
            }),
            verb: Some(""),
        })
    }

    fn row(&self, scene: &Scene, name_width: usize) -> [String; 6] {
        let Locale { lang, courts } = scene.viewer.locale;
        let luck = self.luck();
        [
            self.place().get(lang).to_owned(),
            clip(&scene.name(self.seat), name_width),
            move_name(self.step, courts),
            self.fair.map_or("0".to_owned(), |fair| {
                format!("-{} ({})", fair.cost(), move_name(fair.best, courts))
            }),
            match self.open {
                Some(open) if open.cost > 0 => {
                    format!("-{} ({})", open.cost, move_name(Move::Card(open.best), courts))
                }
                Some(_) => "0".to_owned(),
                None => String::new(),
            },
            if luck != 0 { format!("{luck:+}") } else { String::new() },
        ]
    }
}

struct Findings(Vec<Judgement>);

#[derive(Serialize)]
struct MoveReport {
    trick: Option<usize>,
    seat: Seat,
    r#move: String,
    cost: u32,
    better: Option<String>,
    fair_cost: u32,
    fair_better: Option<String>,
}

/// Goes over the moves of the people at the table, or of all seats in a demo.
pub(super) fn analyse(start: &Belote, moves: &[Move], asker: Asker, thinker: &Thinker) -> Result<Analysis> {
    // Only the deal that was played counts, and not those that everyone passed.
    let mut rounds = vec![start.clone()];
    let mut first = 0;
    for (ply, &step) in moves.iter().enumerate() {
        let mut round = rounds[rounds.len() - 1].clone();
        round.play(step).map_err(|_| Refusal::round_is_over())?;
        if round.start.pack != rounds[0].start.pack {
            rounds.clear();
            first = ply + 1;
        }
        rounds.push(round);
    }
    let seats = asker.seats;
    let is_judged = |seat: Seat| seats.is_person(seat) || seats.is_demo();
    let judge = |ply: usize| {
        let (round, step) = (&rounds[ply - first], moves[ply]);
        let seat = round.turn().unwrap_or_default();
        let fair = is_judged(seat).then(|| FairValue::of(step, round, ply, thinker)).flatten();
        let cards_before = round.table().map(|play| play.cards().count());
        Judgement {
            ply,
            is_contree: start.options.variant.is_contree(),
            cards_before,
            seat,
            step,
            open: OpenValue::of(step, round),
            fair,
        }
    };
    let mut judgements = thinker.run_all(first..moves.len(), 0..WHOLE, judge);
    let turning_points =
        judgements.iter().filter_map(|it| it.turning_point(&rounds[it.ply - first])).collect();
    let story = story(&judgements, turning_points);
    judgements.retain(|it| is_judged(it.seat));
    Ok(Analysis { findings: Box::new(Findings(judgements)), story })
}

/// Judges the last move from its own seat, so that no other hand need be seen.
pub(super) fn why(start: &Belote, moves: &[Move], thinker: &Thinker) -> Result<Why> {
    let (mut round, ply) = (start.clone(), moves.len() - 1);
    moves[..ply]
        .iter()
        .try_for_each(|&step| round.play(step).map(drop))
        .map_err(|_| Refusal::round_is_over())?;
    let (step, seat) = (moves[ply], round.turn().unwrap_or_default());
    let cards_before = round.table().map(|play| play.cards().count());
    let judgement = Judgement {
        ply,
        is_contree: start.options.variant.is_contree(),
        cards_before,
        seat,
        step,
        open: None,
        fair: FairValue::of(step, &round, ply, thinker),
    };
    let effect = coach::effect(&round.seen_from(seat), step).into();
    Ok(Why { measure: Measure::Points, effect, fault: judgement.turning_point(&round) })
}

fn story(judgements: &[Judgement], turning_points: Vec<TurningPoint>) -> Story {
    let first_team_lead = |seat: Seat, worth: i32| {
        let lead = f64::from(points(worth)) - f64::from(points(TOTAL - worth));
        if seat.team() == Team::First { lead } else { 0.0 - lead }
    };
    let cards = judgements.iter().filter_map(|it| Some((it.seat, it.open?)));
    let opening = cards.clone().take(1).map(|(seat, open)| first_team_lead(seat, open.best_worth));
    let curve = Vec::from_iter(opening.chain(cards.map(|(seat, open)| first_team_lead(seat, open.worth))));
    let reach = curve.iter().fold(f64::from(TOTAL) / 2.0, |reach, lead| lead.abs().max(reach));
    Story {
        measure: Measure::Points,
        title: |scene| {
            tr!(
                scene.lang(),
                "L'avance promise à l'équipe 1, cartes sur table, après chaque carte",
                "The lead in store for team 1, with all hands open, after each card"
            )
        },
        curve,
        first_step: 0,
        scale: [-reach, reach],
        turning_points,
    }
}

impl Advice for Findings {
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        let Self(judgements) = self;
        const LISTED: usize = 12;
        let heads = out.lang().pick(
            ["", "", "Coup", "De sa place", "Cartes sur table", "Chance"],
            ["", "", "Move", "From that seat", "All hands open", "Luck"],
        );
        let listed =
            judgements.iter().filter(|it| judgements.len() <= LISTED || it.cost() + it.fair_cost() > 0);
        // The bids of contrée need a wider column than any other move.
        let widest = judgements.iter().map(|it| width(&it.step.to_string())).max().unwrap_or(0);
        let columns = if widest > 7 { [8, 13, 13, 20, 18] } else { [9, 17, 9, 19, 18] };
        let row = |it: &Judgement| {
            (if it.fair.is_some() { Role::Red } else { Role::Plain }, it.row(scene, columns[1] - 1).into())
        };
        out.columns(&columns, 2, &heads, listed.map(row));
        let fair: u32 = judgements.iter().map(Judgement::fair_cost).sum();
        let luck: i64 = judgements.iter().map(Judgement::luck).sum();
        let s = out.lang().plural(fair);
        say!(
            out,
            "En tout : {fair} point{s} perdu{s} d'après ce qui pouvait se savoir. Chance : {luck:+}.",
            "In all: {fair} point{s} lost by what could be known. Luck: {luck:+}."
        );
        if out.viewport().is_some() {
            say!(
                out,
                Muted: "De sa place : les points perdus en moyenne, vu ce que le joueur savait. Cartes sur table : ceux \
                 perdus dans cette donne-ci. Chance : leur écart.",
                "From that seat: the points lost on average, given what the player knew. All hands open: those lost \
                 in this very deal. Luck: the difference."
            );
        }
        // The bids, or the choice of the trump, have only a fair cost.
        let (cards, bids): (Vec<_>, Vec<_>) =
            judgements.iter().map(Judgement::report).partition(|it| it.trick.is_some());
        fields(json!({ "cards": cards, "bids": bids, "luck": luck }))
    }
}
