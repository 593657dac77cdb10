//! Contrée's scores against a plain reference, its convention, and `@hard`'s calls.

use std::collections::HashSet;
use std::time::Duration;

use super::tests::cards;
use super::{bots, contree};
use crate::game::{Bots, Rules as _, Status, Thinking};
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::contree_scoring::Scale;
use crate::games::belote::rules::declarations::{best_team, declared};
use crate::games::belote::rules::variant::{COINCHE, CONTREE};
use crate::games::belote::*;
use crate::record::Stream;

/// Scores a finished deal line by line, as the manual has it. It also names the line that applies.
fn plain_score(round: &Belote) -> ([u32; 2], &'static str) {
    let (play, hands) = (round.table().unwrap(), round.dealt());
    let is_coinche = round.options.variant.name == "coinche";
    let is_federation = round.options.scale == Scale::Federation;
    let (mut bid, mut takers, mut doubles) = (0, 0, 0);
    for (seat, call) in round.bidding.bids() {
        match call {
            Bid::Contract(value, _) => (bid, takers) = (value.points(), seat % 2),
            Bid::Double | Bid::Redouble => doubles += 1,
            _ => {}
        }
    }
    let defence = 1 - takers;

    let (mut points, mut tricks, mut belote, mut declarations) = ([0; 2], [0; 2], [0; 2], [0; 2]);
    for (number, trick) in (1..).zip(play.finished()) {
        let team = trick.holder(play.trump()).unwrap().0 % 2;
        tricks[team] += 1;
        points[team] += trick.points(play.trump());
        points[team] += if tricks[team] == 8 {
            100
        } else if number == 8 {
            10
        } else {
            0
        };
    }
    for (seat, hand) in hands.into_iter().enumerate() {
        if [Rank::King, Rank::Queen].iter().all(|&rank| hand.contains(Card::new(rank, play.trump()))) {
            belote[seat % 2] = 20;
        }
    }
    if let Some((team, worth)) = best_team(&hands.map(declared), play.trump()).filter(|_| is_coinche) {
        declarations[if tricks[team] == 0 { team.other() } else { team }] = worth;
    }
    let total = [0, 1].map(|team| points[team] + belote[team] + declarations[team]);
    let is_reached = if bid == 250 { tricks[takers] == 8 } else { total[takers] >= bid };
    let is_made = is_reached && !(is_coinche && total[takers] <= total[defence]);
    let winner = if is_made { takers } else { defence };
    let m = if is_federation { [1, 2, 4][doubles] } else { [1, 2, 3][doubles] };

    let mut score = if is_coinche { belote } else { [0; 2] };
    let spoils = declarations[0] + declarations[1];
    let either_belote = if is_coinche { 0 } else { belote[0] + belote[1] };
    let line = if is_federation && bid == 250 {
        score[winner] += 500 * m + spoils;
        if is_made { "flat, made" } else { "flat, failed" }
    } else if is_made && m == 1 {
        score = total;
        score[takers] += bid;
        if bid == 250 { "capot" } else { "made" }
    } else if is_federation {
        score[winner] += (160 + bid) * m + either_belote + spoils;
        "federation"
    } else if is_made {
        score[takers] += if tricks[takers] == 8 { 252 } else { 162 } + bid * m + either_belote + spoils;
        ["doubled", "redoubled"][doubles - 1]
    } else {
        score[defence] += 162 + bid * m + either_belote + spoils;
        if is_reached { "outscored" } else { "failed" }
    };
    let rounded = score.map(|points| points - points % 10 + if points % 10 >= 5 { 10 } else { 0 });
    (if round.options.is_rounded { rounded } else { score }, line)
}

#[test]
fn a_hundred_thousand_deals_are_scored_as_by_a_plain_reference() {
    let mut lines = HashSet::new();
    for seed in 0..100_000 {
        let mut stream = Stream::for_deal(seed);
        let options = Options {
            scale: [Scale::Championship, Scale::Federation][stream.below(2)],
            is_rounded: stream.below(4) == 0,
            ..Options::usual([&CONTREE, &COINCHE][stream.below(2)])
        };
        let mut round =
            Belote::new(options, Standing::default(), Start::shuffled(seed as usize, &mut stream));
        while let Some(seat) = round.turn() {
            // The convention finds contracts that can be made. The other calls are drawn among the highest.
            let step = match round.table() {
                Some(_) => Move::Card(stream.pick(&Vec::from_iter(round.legal().iter())).unwrap()),
                None if stream.below(4) > 0 => bots::medium(&round.seen_from(seat)).unwrap(),
                None => {
                    let calls = round.bidding.calls();
                    let last = [2, 2, 2, 6][stream.below(4)];
                    stream.pick(&calls[calls.len().saturating_sub(last)..]).unwrap()
                }
            };
            round.play(step).unwrap();
        }
        let (expected, line) = plain_score(&round);
        assert_eq!(round.scores(), expected, "{seed}: {line}");
        lines.insert(line);
    }
    assert_eq!(lines.len(), 9, "{lines:?}");
}

/// A deal in which the seat to speak after these calls holds this hand.
fn after_calls(calls: &str, hand: &str, points: [u32; 2]) -> Belote {
    let calls = Vec::from_iter(calls.split_terminator(", ").map(|call| call.parse().unwrap()));
    let pack = Vec::from_iter(cards(hand).iter().chain((Cards::ALL - cards(hand)).iter()));
    let mut start = Start::shuffled(4 - calls.len() % 4, &mut Stream::for_deal(0));
    start.pack = pack.try_into().unwrap();
    let mut round = Belote::new(Options::usual(&CONTREE), Standing { points, held: 0 }, start);
    calls.into_iter().for_each(|call| drop(round.play(Move::Bid(call)).unwrap()));
    round
}

fn call_of(level: Level, round: &Belote) -> Move {
    let mut thinking = Thinking::by_work(Stream::for_deal(1), Some(Duration::from_millis(25)));
    Belote::choose(&round.seen_from(round.turn().unwrap()), level, &mut thinking).unwrap()
}

#[test]
fn medium_bids_as_the_rules_explain() {
    let cases = [
        ("", "J♥ 8♥ 7♥ 7♠ 8♠ 7♦ 8♦ 7♣", "bid 80 ♥"),
        ("", "9♥ 8♥ 7♥ 7♠ 8♠ 7♦ 8♦ 7♣", "pass"),
        ("", "9♥ 8♥ 7♥ A♠ 8♠ 7♦ 8♦ 7♣", "bid 80 ♥"),
        ("", "J♥ 9♥ A♠ 7♠ A♦ 8♦ 7♣ 8♣", "pass"),
        ("", "J♥ 9♥ 7♥ 7♠ 8♠ 7♦ 8♦ 7♣", "bid 90 ♥"),
        ("", "J♥ 9♥ 8♥ 7♥ A♠ 7♦ 8♦ 7♣", "bid 110 ♥"),
        ("", "J♥ K♥ Q♥ 7♠ 8♠ 7♦ 8♦ 7♣", "bid 100 ♥"),
        // A raise counts the jack, the nine, and the side aces of a hand that has a trump.
        ("bid 80 ♥, pass", "J♥ 7♠ 8♠ 9♦ 7♦ 8♦ 7♣ 8♣", "bid 100 ♥"),
        ("bid 80 ♥, pass", "9♥ A♠ 8♠ Q♦ 7♦ 8♦ 7♣ 8♣", "bid 100 ♥"),
        ("bid 80 ♥, pass", "A♠ 7♠ 8♠ A♦ 7♦ 8♦ 7♣ 8♣", "pass"),
        // Each card counts once.
        ("bid 90 ♥, pass, bid 100 ♥, pass", "J♥ 9♥ 7♥ A♠ 8♠ 7♦ 8♦ 7♣", "pass"),
        // A hand stretches by ten to outbid an opponent, and never to outbid its partner.
        ("bid 80 ♠", "J♥ 8♥ 7♥ 7♠ 8♠ 7♦ 8♦ 7♣", "bid 90 ♥"),
        ("bid 90 ♠", "J♥ 8♥ 7♥ 7♠ 8♠ 7♦ 8♦ 7♣", "pass"),
        ("bid 80 ♠, pass", "J♥ 8♥ 7♥ 7♠ 8♠ 7♦ 8♦ 7♣", "pass"),
        // Two trump tricks and an ace make 70, which leaves the takers 92.
        ("bid 100 ♥", "J♥ 9♥ A♠ 7♠ 8♠ 7♦ 8♦ 7♣", "double"),
        ("bid 90 ♥", "J♥ 9♥ A♠ 7♠ 8♠ 7♦ 8♦ 7♣", "pass"),
        ("bid capot ♥", "9♥ 7♥ Q♠ 7♠ 8♠ 7♦ 8♦ 7♣", "double"),
        ("bid capot ♥", "9♥ A♠ Q♠ 7♠ 8♠ 7♦ 8♦ 7♣", "pass"),
    ];
    for (calls, hand, expected) in cases {
        assert_eq!(
            call_of(Level::Medium, &after_calls(calls, hand, [0; 2])).to_string(),
            expected,
            "{calls}: {hand}"
        );
    }
}

#[test]
fn hard_doubles_what_must_fail_and_bids_the_capot_that_cannot() {
    let call = |calls, hand| call_of(Level::Hard, &after_calls(calls, hand, [0; 2])).to_string();
    assert_eq!(call("bid 140 ♥", "J♥ 10♥ A♠ 7♠ A♦ 8♦ 7♣ 8♣"), "double");
    assert_eq!(call("bid 90 ♥", "7♥ 9♠ 8♠ 7♠ 8♦ 7♦ 7♣ 8♣"), "pass");
    assert_eq!(call("", "J♥ 9♥ A♥ 10♥ K♥ 8♥ A♠ A♦"), "bid capot ♥");
    assert_eq!(call("bid 100 ♥, double, pass, pass", "J♥ 9♥ A♥ 10♥ K♥ Q♥ A♠ A♦"), "redouble");
}

#[test]
fn the_chance_of_a_contract_follows_what_the_others_have_bid() {
    let chance = |calls| {
        let round = after_calls(calls, "9♥ 8♥ A♠ 7♠ A♦ 8♦ 7♣ 8♣", [0; 2]);
        let Bidding::Contree(auction) = &round.bidding else { unreachable!() };
        let view = round.seen_from(round.turn().unwrap());
        contree::chance(&view, auction, "bid 110 ♥".parse().unwrap(), 1).unwrap()
    };
    let [against, alone, helped] = ["pass, bid 90 ♥", "pass, pass", "bid 90 ♥, pass"].map(chance);
    assert!(against < 15 && (20..40).contains(&alone) && helped > 70, "{against} {alone} {helped}");
}

#[test]
fn hard_sacrifices_sooner_when_the_opponents_are_about_to_win_the_match() {
    let passes = |points| {
        let passes = |&seed: &u32| {
            let hand = Start::shuffled(0, &mut Stream::for_deal(seed)).eights()[0];
            let hand = Vec::from_iter(hand.iter().map(|card| card.to_string())).join(" ");
            call_of(Level::Hard, &after_calls("bid 80 ♥", &hand, points)) == Move::Bid(Bid::Pass)
        };
        (0..60).filter(passes).count()
    };
    let (at_the_start, at_the_end) = (passes([0, 0]), passes([1700, 1900]));
    assert!(at_the_start > at_the_end + 10, "{at_the_start} {at_the_end}");
}
