//! `@hard`: it samples what its seat cannot see, and takes the move that scores best on average.

use super::bots::club_bid;
use super::engine::policy_net::PolicyNet;
use super::engine::position::Position;
use super::engine::sampling;
use super::engine::sampling::Findings;
use super::engine::worlds::{Dealer, Dice, Knowledge};
use super::inference::{Inference, chance_of_bids, gain};
use super::layout::Layout;
use crate::game::{Budget, Thinking, WHOLE};
use crate::games::belote::rules::seat::SeatView;
use crate::games::belote::{Auction, Bid, Card, Cards, Move, Play, Side, Suit};

/// The work allowed for a second. One core does it in about half of that.
const PACE: u64 = 16_000_000;
/// More samples than so many batches hold would change nothing.
const MOST_BATCHES: usize = 400;

pub(crate) fn choose(view: &SeatView, thinking: &mut Thinking) -> Option<Move> {
    match view.play {
        Some(play) => card(view, play, thinking).map(Move::Card),
        None => bid(view, thinking).map(|(step, _)| step),
    }
}

fn seed(thinking: &mut Thinking) -> u64 {
    (thinking.stream.below(1 << 30) as u64) << 16
}

fn card(view: &SeatView, play: &Play, thinking: &mut Thinking) -> Option<Card> {
    let (legal, layout) = (play.legal(view.hand), Layout::new(play.trump()));
    if legal.len() < 2 {
        return legal.iter().next();
    }
    let (budget, seed, inference) =
        (thinking.budget(WHOLE, PACE), seed(thinking), Inference { view, play, layout });
    let played = play.cards().map(|card| layout.number(card));
    let knowledge = Knowledge::new(Layout::opening(play, view.taker), played, layout.set(view.hand));
    let [shown, denied] = inference.certainties();
    let (dealer, mut findings) = (Dealer::new(&knowledge, shown, denied)?, Findings::default());
    in_batches(
        (dealer.count() / 4 + 1).min(MOST_BATCHES as u64) as usize,
        budget,
        |number| sampling::batch(&knowledge, &dealer, &inference, PolicyNet::learned(), seed, number),
        |batch| {
            findings.add(&batch);
            findings.work
        },
    );
    legal
        .iter()
        .max_by_key(|&card| (findings.gain(layout.number(card)), -i32::from(card.strength(play.trump()))))
}

/// The best bid or trump, with the points that it gains on the other team, on average.
pub(crate) fn bid(view: &SeatView, thinking: &mut Thinking) -> Option<(Move, i64)> {
    const DEALS: u64 = 32;
    const WORK_OF_A_DEAL: u64 = 400;
    let steps: Vec<Move> = match view.auction {
        Some(auction) => auction.suits().map(Bid::Take).chain([Bid::Pass]).map(Move::Bid).collect(),
        None => Suit::ALL.map(Move::Trump).into(),
    };
    let (budget, seed, layouts) = (thinking.budget(WHOLE, PACE), seed(thinking), Suit::ALL.map(Layout::new));
    let (mut sums, mut deals) = ([0; 4], 0);
    let batch = |number: usize| {
        let (mut dice, mut gains) = (Dice::numbered(seed, number), [0; 4]);
        for _ in 0..DEALS {
            let guess = Guess::draw(view, &mut dice);
            gains
                .iter_mut()
                .zip(&steps)
                .for_each(|(sum, &step)| *sum += i64::from(guess.gain(view, step, &layouts)));
        }
        gains
    };
    in_batches(MOST_BATCHES / 2, budget, batch, |gains| {
        sums.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += gain);
        deals += DEALS;
        deals * WORK_OF_A_DEAL * steps.len() as u64
    });
    steps.into_iter().zip(sums).max_by_key(|&(_, sum)| sum).map(|(step, sum)| (step, sum / deals as i64))
}

/// A way that the cards might lie before the trump is known.
struct Guess {
    hands: [Cards; 4],
    /// What is still to be dealt: two cards a seat, and one more for each but the taker.
    twos: [Cards; 4],
    thirds: [Cards; 3],
}

impl Guess {
    fn draw(view: &SeatView, dice: &mut Dice) -> Self {
        loop {
            let mut rest = view.unseen() - view.auction.map(|auction| auction.turned()).into_iter().collect();
            let mut draw = |count: usize| {
                let cards = Cards(dice.draw(rest.0, count.min(rest.len()) as u32));
                rest = rest - cards;
                cards
            };
            let hands =
                [0, 1, 2, 3].map(|seat| if seat == view.seat { view.hand } else { draw(view.hand.len()) });
            let guess = Self { hands, twos: [2; 4].map(&mut draw), thirds: [1; 3].map(draw) };
            if view.auction.is_none_or(|auction| {
                (dice.below(1024) as f64) < 1024.0 * chance_of_bids(auction, hands, view.seat)
            }) {
                return guess;
            }
        }
    }

    /// What the seat's team gains after a move, if club players finish the bidding and the instinct plays.
    fn gain(&self, view: &SeatView, step: Move, layouts: &[Layout; 4]) -> i32 {
        let (taker, trump, dealt) = match (step, view.auction) {
            (Move::Bid(bid), Some(auction)) => match self.contract(auction.clone(), bid) {
                Some((taker, trump)) => (taker, trump, self.completed(taker, auction.turned())),
                None => return 0,
            },
            (Move::Trump(trump), _) => (view.seat, trump, self.hands),
            _ => return 0,
        };
        let (start, side) =
            (Position::new(view.options.rules, view.leader, Some(taker)), Side::of_seat(view.seat));
        let end = PolicyNet::learned().play_out(start, dealt.map(|hand| layouts[trump as usize].set(hand)));
        gain(dealt, trump, view.options, view.auction.and(Some(taker)), side)(end.worth(side.index()))
    }

    fn contract(&self, mut auction: Auction, mut bid: Bid) -> Option<(usize, Suit)> {
        while let Some(seat) = auction.bid(bid).ok().and(auction.turn()) {
            bid = club_bid(self.hands[seat], &auction);
        }
        auction.contract()
    }

    fn completed(&self, taker: usize, turned: Card) -> [Cards; 4] {
        let last = |seat: usize| self.thirds.get((seat + 3 - taker) % 4).copied().unwrap_or(turned.into());
        [0, 1, 2, 3].map(|seat| self.hands[seat] | self.twos[seat] | last(seat))
    }
}

/// Runs numbered batches on all cores, and hands them to `take`, which gives the work done so far.
/// They are taken in order and those past the budget are dropped, so the number of cores changes nothing.
fn in_batches<T: Send>(
    most: usize,
    budget: Budget,
    run: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(T) -> u64,
) {
    let mut done = 0;
    while done < most {
        for batch in wave(done..most, &run) {
            done += 1;
            if budget.used(take(batch)) >= WHOLE {
                return;
            }
        }
    }
}

#[cfg(feature = "cli")]
fn wave<T: Send>(numbers: std::ops::Range<usize>, run: &(impl Fn(usize) -> T + Sync)) -> Vec<T> {
    use rayon::prelude::*;
    match rayon::current_num_threads() {
        1 => vec![run(numbers.start)],
        threads => numbers.into_par_iter().take(4 * threads).with_max_len(1).map(run).collect(),
    }
}

#[cfg(not(feature = "cli"))]
fn wave<T>(numbers: std::ops::Range<usize>, run: &impl Fn(usize) -> T) -> Vec<T> {
    vec![run(numbers.start)]
}
