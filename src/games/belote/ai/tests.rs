//! The scoring tables, and the engine against plain references.

use std::collections::HashMap;
use std::time::Duration;

use super::coach::BeloteCoach;
use super::engine::chain::{Chain, Evidence};
use super::engine::dealer::Dealer;
use super::engine::policy_net::PolicyNet;
use super::engine::rng::Rng;
use super::engine::sampling::Sampler;
use super::goal::Goal;
use super::inference::{Inference, points};
use super::{bots, open_hands};
use crate::game::{Bots, Render, Rules as _, Seat, Status, Thinking};
use crate::games::belote::rules::declarations::{best_team, declared};
use crate::games::belote::rules::scoring::{Bonuses, DealScore, Promise, Standing};
use crate::games::belote::rules::variant::{CLASSIQUE, COINCHE, CONTREE, SIMPLE};
use crate::games::belote::*;
use crate::record::Stream;

const ALL_OPTIONS: [Options; 5] = [
    Options::usual(&SIMPLE),
    Options { target: None, ..Options::usual(&CLASSIQUE) },
    Options { target: None, rules: Rules::Classique { undertrump: false }, ..Options::usual(&CLASSIQUE) },
    Options::usual(&CONTREE),
    Options::usual(&COINCHE),
];

pub(super) fn cards(text: &str) -> Cards {
    let set = Cards::ALL.filter(|card| text.split(' ').any(|word| word == card.to_string()));
    assert_eq!(set.len(), text.split_whitespace().count(), "{text}");
    set
}

#[test]
fn a_hand_declares_what_scores_most() {
    let cases: [(&str, &[u32]); 11] = [
        ("7♠ 8♠ 9♠ Q♥ K♥ A♥", &[20, 20]),
        ("9♠ 10♠ J♠ Q♠", &[50]),
        ("K♠ A♠ 7♥ 8♥ Q♦ K♦ 10♦", &[]),
        ("7♣ 8♣ 9♣ 10♣ J♣ Q♣ K♣", &[100]),
        ("7♣ 8♣ 9♣ 10♣ J♣ Q♣ K♣ A♣", &[100, 20]),
        ("8♠ 8♥ 8♦ 8♣ 7♠ 7♥ 7♦ 7♣", &[]),
        ("9♠ 9♥ 9♦ 9♣ J♠ J♥ J♦ J♣", &[200, 150]),
        ("K♠ K♥ K♦ K♣ Q♠ A♠", &[100]),
        ("A♠ A♥ A♦ A♣ 7♠ 8♠ 9♠", &[100, 20]),
        // The ace is in the four of a kind, so the run is one card shorter.
        ("A♠ A♥ A♦ A♣ 10♠ J♠ Q♠ K♠", &[100, 50]),
        ("10♠ 10♥ 10♦ 10♣ 8♠ 9♠ J♠ Q♠", &[100]),
    ];
    for (hand, expected) in cases {
        assert_eq!(Vec::from_iter(declared(cards(hand)).iter().map(|it| it.points())), expected, "{hand}");
    }
}

#[test]
fn only_the_team_with_the_best_declaration_scores() {
    let cases = [
        (["7♠ 8♠ 9♠ 10♠", "Q♦ K♦ A♦", "7♣ 8♣ 9♣", "J♣ Q♣ K♣"], Some((Team::First, 70))),
        (["7♠ 8♠ 9♠", "8♦ 9♦ 10♦", "", ""], Some((Team::Second, 20))),
        (["7♠ 8♠ 9♠", "7♥ 8♥ 9♥", "", ""], Some((Team::Second, 20))),
        (["8♠ 9♠ 10♠", "7♥ 8♥ 9♥", "", ""], Some((Team::First, 20))),
        (["Q♠ K♠ A♠", "Q♦ K♦ A♦", "7♣ 8♣ 9♣", ""], None),
        (["Q♠ K♠ A♠", "", "Q♦ K♦ A♦", ""], Some((Team::First, 40))),
        (["7♥ 8♥ 9♥ 10♥ J♥", "Q♠ Q♥ Q♦ Q♣", "", ""], Some((Team::Second, 100))),
        (["10♠ 10♥ 10♦ 10♣", "K♠ K♥ K♦ K♣", "", ""], Some((Team::First, 100))),
        (["A♠ A♥ A♦ A♣", "9♠ 9♥ 9♦ 9♣", "", ""], Some((Team::Second, 150))),
    ];
    for (hands, expected) in cases {
        assert_eq!(best_team(&hands.map(|hand| declared(cards(hand))), Suit::Hearts), expected, "{hands:?}");
    }
}

#[test]
fn contracts_are_scored_as_in_the_table() {
    // The first team has taken. Tricks, declarations, belote, held before; scored, held after.
    let cases = [
        ("made", [82, 80], [0, 0], [0, 0], 0, [82, 80], 0),
        ("made thanks to belote", [72, 90], [0, 0], [20, 0], 0, [92, 90], 0),
        ("dedans", [80, 82], [0, 0], [0, 0], 0, [0, 162], 0),
        ("dedans keeps its belote", [60, 102], [0, 0], [20, 0], 0, [20, 162], 0),
        ("dedans by the defence's belote", [85, 77], [0, 0], [0, 20], 0, [0, 182], 0),
        ("dedans gives up its declarations", [50, 112], [50, 0], [0, 0], 0, [0, 212], 0),
        ("dedans by the defence's declarations", [120, 42], [0, 100], [0, 0], 0, [0, 262], 0),
        ("capot", [252, 0], [0, 20], [0, 20], 0, [272, 20], 0),
        ("capot against two fours", [252, 0], [0, 300], [0, 0], 0, [552, 0], 0),
        ("capot by the defence, against two fours", [0, 252], [300, 0], [0, 0], 0, [0, 552], 0),
        ("capot by the defence", [0, 252], [20, 0], [20, 0], 0, [20, 272], 0),
        ("litige", [81, 81], [0, 0], [0, 0], 0, [0, 81], 81),
        ("litige with belote", [71, 91], [0, 0], [20, 0], 0, [20, 91], 71),
        ("a second litige", [71, 91], [20, 0], [0, 0], 81, [0, 91], 172),
        ("the takers win what was held", [100, 62], [0, 0], [0, 0], 81, [181, 62], 0),
        ("the defence wins what was held", [62, 100], [0, 0], [0, 0], 81, [0, 243], 0),
    ];
    let score =
        |tricks, bonuses, promise, held| DealScore::new(tricks, bonuses, promise, held, ALL_OPTIONS[1]);
    for (case, tricks, declarations, belote, before, scored, held) in cases {
        let sheet = score(tricks, Bonuses { declarations, belote }, Promise::Outscore(Team::First), before);
        assert_eq!((sheet.scored, sheet.held), (scored, held), "{case}");
        let swap = |[first, second]: [u32; 2]| [second, first];
        let bonuses = Bonuses { declarations: swap(declarations), belote: swap(belote) };
        assert_eq!(
            score(swap(tricks), bonuses, Promise::Outscore(Team::Second), before).scored,
            swap(scored),
            "{case}"
        );
    }
    assert_eq!(score([60, 102], Bonuses::default(), Promise::Nothing, 0).scored, [60, 102]);
}

#[test]
fn when_both_pass_the_target_the_higher_wins_and_a_tie_plays_on() {
    let winner = |points| Standing { points, held: 0 }.match_winner(Some(1000));
    assert_eq!(
        [[999, 0], [1000, 999], [1010, 1020], [1010, 1010]].map(winner),
        [None, Some(Team::First), Some(Team::Second), None]
    );
}

/// A round after `moves` cards, under rules that vary with the seed.
fn random_round(seed: u32, moves: usize) -> Belote {
    let mut stream = Stream::for_deal(seed);
    let options = ALL_OPTIONS[seed as usize % ALL_OPTIONS.len()];
    let mut round = Belote::new(options, Standing::default(), Start::shuffled(seed as usize, &mut stream));
    while round.table().is_none_or(|play| play.cards().count() < moves) {
        // Half the games are played sensibly, so that capots occur.
        let view = round.seen_from(round.turn().unwrap());
        let step = if seed % 4 < 2 { bots::random(&view, &mut stream) } else { bots::medium(&view) };
        round.play(step.unwrap()).unwrap();
    }
    round
}

#[test]
fn a_full_trick_stays_on_show_until_the_next_is_led() {
    for (moves, shown) in [(0, None), (3, Some(3)), (4, Some(4)), (5, Some(1))] {
        let round = random_round(moves as u32, moves);
        let play = round.table().unwrap();
        assert_eq!(play.last_visible_trick().map(|trick| trick.cards().len()), shown);
        assert_eq!(play.leader(), round.start.leader);
    }
}

#[test]
fn a_seat_that_does_not_follow_shows_a_void_and_no_card_that_it_holds() {
    for seed in 0..30 {
        let round = random_round(seed, 20);
        let play = round.table().unwrap();
        for trick in play.finished() {
            let led = trick.cards()[0].suit();
            for (seat, card) in trick.plays() {
                assert!(card.suit() == led || play.absent(seat).includes(Cards::ALL.of_suit(led)));
                assert_eq!(round.hand(Seat(seat)) - play.absent(seat), round.hand(Seat(seat)));
            }
        }
    }
}

#[test]
fn belote_goes_to_the_team_that_holds_it() {
    let options = Options { has_declarations: false, ..ALL_OPTIONS[1] };
    let belote = |holder| {
        let hands = [0, 1, 2, 3].map(|seat| cards(if seat == holder { "K♥ Q♥" } else { "" }));
        Bonuses::of(hands, Suit::Hearts, options).belote
    };
    assert_eq!([0, 1, 2, 3].map(belote), [[20, 0], [0, 20], [20, 0], [0, 20]]);
}

/// The first team's final points less the other's, by trying everything.
fn minimax(deal: &Deal) -> i32 {
    let [first, second] = deal.table().points();
    let Some(seat) = deal.table().turn() else { return first as i32 - second as i32 };
    let values = deal.legal().iter().map(|card| minimax(&after(deal, card)));
    if seat % 2 == 0 { values.max() } else { values.min() }.unwrap()
}

fn after(deal: &Deal, card: Card) -> Deal {
    let mut deal = deal.clone();
    deal.play(card).unwrap();
    deal
}

#[test]
fn the_solver_agrees_with_plain_minimax_on_endings() {
    let mut capots = 0;
    for seed in 0..600 {
        let deal = random_round(seed, 17 + seed as usize % 15).deal.unwrap();
        let sign = if deal.table().turn().unwrap().is_multiple_of(2) { 1 } else { -1 };
        for (card, value) in open_hands::values(&deal).0 {
            let margin = points(value) as i32 - points(162 - value) as i32;
            assert_eq!(sign * margin, minimax(&after(&deal, card)), "{card} in {deal:?}");
            capots += usize::from(margin.abs() == 252);
        }
    }
    assert!(capots > 10, "{capots}");
}

/// Calls `test` with the inferences that the seat to move can make about the hidden hands.
fn with_inference<T>(round: &Belote, test: impl FnOnce(&Inference, &Dealer) -> T) -> T {
    let view = round.seen_from(round.turn().unwrap());
    let inference = Inference::new(&view, round.table().unwrap(), Goal::Points);
    test(&inference, &inference.dealer().unwrap())
}

/// Replays a round's bids and cards from other hands. `None` if the rules forbid one of those moves, or if the seat
/// to move could tell the difference.
fn redealt(round: &Belote, hands: [Cards; 4]) -> Option<Belote> {
    let mut start = round.start;
    let play = round.table().unwrap();
    let old = round.dealt();
    let turned = round.bidding.turned();
    let mut new = hands.map(|hand| hand.iter().filter(|&card| Some(card) != turned));
    for card in start.pack.iter_mut().filter(|card| Some(**card) != turned) {
        let seat = old.iter().position(|hand| hand.contains(*card)).unwrap();
        *card = new[seat].next()?;
    }
    let mut twin = Belote::new(round.options, round.earlier, start);
    let bids = round.bidding.bids().into_iter().map(|(_, bid)| Move::Bid(bid));
    let choice = (!round.bidding.is_auction()).then_some(Move::Trump(play.trump()));
    for step in bids.chain(choice).chain(play.cards().map(Move::Card)) {
        twin.play(step).ok()?;
    }
    (twin.dealt() == hands && twin.state(round.turn()) == round.state(round.turn())).then_some(twin)
}

/// Every way to share the unseen cards among the three other seats, so that each was dealt eight.
fn all_deals(round: &Belote) -> Vec<[Cards; 4]> {
    let seat = round.turn().unwrap();
    let unseen = round.seen_from(seat).unseen();
    let mut deals = vec![round.dealt().map(|hand| hand - unseen)];
    for card in unseen.iter() {
        let mut with_card = Vec::new();
        for hands in deals {
            for owner in (0..4).filter(|&owner| hands[owner].len() < 8) {
                let mut hands = hands;
                hands[owner] = hands[owner] | card.into();
                with_card.push(hands);
            }
        }
        deals = with_card;
    }
    deals
}

#[test]
fn the_sampled_deals_are_exactly_those_that_the_table_cannot_tell_apart() {
    for seed in 0..60 {
        let round = random_round(seed, 24 + seed as usize % 4);
        let possible = all_deals(&round).into_iter().filter(|&hands| redealt(&round, hands).is_some());
        let mut counts: HashMap<[Cards; 4], u64> = possible.map(|hands| (hands, 0)).collect();
        with_inference(&round, |inference, dealer| {
            let mut rng = Rng::new(seed.into());
            for _ in 0..200 * dealer.count() {
                let dealt = dealer.deal(&mut rng);
                if inference.allows(dealt) {
                    let hands = dealt.map(|hand| inference.numbering.cards(hand));
                    *counts.get_mut(&hands).expect("an impossible deal") += 1;
                }
            }
        });
        assert!(counts.values().all(|count| (130..270).contains(count)), "{seed}: {counts:?}");
    }
}

#[test]
fn the_chain_visits_each_deal_as_often_as_its_likelihood_calls_for() {
    let mut uneven = 0;
    // The likelihood of a classic bid is itself drawn at random, so those rules have no exact reference.
    for seed in (0..40).filter(|seed| matches!(seed % 5, 0 | 3 | 4)) {
        let round = random_round(seed, 23 + seed as usize % 3);
        with_inference(&round, |model, dealer| {
            let sampler =
                Sampler { seen: &model.seen, dealer, model, policy: PolicyNet::embedded(), seed: 0 };
            let possible = all_deals(&round).into_iter().filter(|&hands| redealt(&round, hands).is_some());
            let weighed = possible.map(|hands| hands.map(|hand| model.numbering.set(hand))).map(|dealt| {
                let of_seat = |seat: usize| sampler.likelihood(seat, dealt[seat], 0.0, &mut Rng::new(0));
                (dealt, dealer.seats().map(of_seat).iter().product::<f64>())
            });
            let mut expected: HashMap<[u32; 4], f64> = weighed.collect();
            let total: f64 = expected.values().sum();
            uneven +=
                usize::from(expected.values().any(|weight| weight / total > 2.0 / expected.len() as f64));
            let mut chain = Chain::new(dealer, &sampler, Rng::new(seed.into()), 100);
            for _ in 0..10_000 {
                *expected.get_mut(&chain.walk(6)).expect("an impossible deal") -= total / 10_000.0;
            }
            assert!(expected.values().all(|gap| gap.abs() / total < 0.04), "{seed}: {expected:?}");
        });
    }
    assert!(uneven > 8, "{uneven}");
}

#[test]
fn reshuffling_the_hidden_cards_changes_no_choice_and_no_hint() {
    let advice = |round: &Belote| {
        let thinking = || Thinking::by_work(Stream::for_move(1, 2, 3), Some(Duration::from_millis(1)));
        let view = round.seen_from(round.turn().unwrap());
        let hint = BeloteCoach.hint(&view, &mut thinking()).unwrap();
        (Level::NAMED.map(|level| Belote::choose(&view, level, &mut thinking())), format!("{hint:?}"))
    };
    let mut compared = 0;
    for seed in 0..90 {
        let round = random_round(seed, seed as usize % 25);
        let mut rng = Rng::new(seed.into());
        let twin = with_inference(&round, |inference, dealer| {
            let deals = (0..200).map(|_| dealer.deal(&mut rng).map(|hand| inference.numbering.cards(hand)));
            deals.filter(|&hands| hands != round.dealt()).find_map(|hands| redealt(&round, hands))
        });
        if let Some(twin) = twin {
            assert_eq!(advice(&twin), advice(&round), "{seed}");
            compared += 1;
        }

        // Before the trump is known, too: the hidden cards are dealt in reverse order.
        let bids = round.bidding.bids();
        let during_auction = |start| {
            let mut opening = Belote::new(round.options, round.earlier, start);
            for &(_, bid) in &bids[..seed as usize % bids.len().max(1)] {
                opening.play(Move::Bid(bid)).unwrap();
            }
            opening
        };
        let opening = during_auction(round.start);
        let seat = opening.turn().unwrap();
        let is_hidden =
            |card: &Card| !opening.hand(seat).contains(*card) && Some(*card) != round.bidding.turned();
        let reversed = round.start.pack.into_iter().rev().filter(is_hidden);
        let mut start = round.start;
        for (card, replacement) in start.pack.iter_mut().filter(|card| is_hidden(card)).zip(reversed) {
            *card = replacement;
        }
        assert_eq!(advice(&during_auction(start)), advice(&opening), "{seed}");
    }
    assert!(compared > 80, "{compared}");
}

#[test]
fn hard_leaves_the_contract_to_the_others_when_a_team_is_about_to_win_the_match() {
    let options = Options::usual(&CLASSIQUE);
    let takes = |points| {
        let takes_first = |&seed: &u32| {
            let start = Start::shuffled(0, &mut Stream::for_deal(seed));
            let round = Belote::new(options, Standing { points, held: 0 }, start);
            let time = Some(Duration::from_millis(10));
            let mut thinking = Thinking::by_work(Stream::for_deal(seed), time);
            Belote::choose(&round.seen_from(Seat::FIRST), Level::Hard, &mut thinking)
                != Some(Move::Bid(Bid::Pass))
        };
        (0..100).filter(takes_first).count()
    };
    let at_the_start = takes([0, 0]);
    let near_the_end = takes([980, 800]);
    assert!(at_the_start > near_the_end + 10, "{at_the_start} {near_the_end}");
    // Far behind, it passes too: defenders keep their tricks, so a leader at 980 is stopped only by going dedans.
    let far_behind = takes([800, 980]);
    assert!(at_the_start > far_behind + 10, "{at_the_start} {far_behind}");
}
