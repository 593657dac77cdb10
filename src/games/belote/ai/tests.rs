//! The scoring tables, and the engine against plain references.

use std::collections::HashMap;
use std::time::Duration;

use super::coach::BeloteCoach;
use super::engine::dealer::Dealer;
use super::engine::information_set::InformationSet;
use super::engine::rng::Rng;
use super::engine::sampling::DealModel;
use super::goal::Goal;
use super::inference::{Inference, points};
use super::numbering::Numbering;
use super::{bots, open_hands};
use crate::game::{Bots, Render, Rules as _, Seat, Status, Thinking};
use crate::games::belote::rules::declarations::{best_team, declared};
use crate::games::belote::rules::scoring::{Bonuses, DealScore, Standing};
use crate::games::belote::*;
use crate::record::Stream;

const ALL_RULES: [Rules; 3] =
    [Rules::Simple, Rules::Classique { undertrump: true }, Rules::Classique { undertrump: false }];

fn cards(text: &str) -> Cards {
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
    for (case, tricks, declarations, belote, before, scored, held) in cases {
        let sheet = DealScore::new(tricks, Bonuses { declarations, belote }, Some(Team::First), before);
        assert_eq!((sheet.scored, sheet.held), (scored, held), "{case}");
        let swap = |[first, second]: [u32; 2]| [second, first];
        let bonuses = Bonuses { declarations: swap(declarations), belote: swap(belote) };
        assert_eq!(
            DealScore::new(swap(tricks), bonuses, Some(Team::Second), before).scored,
            swap(scored),
            "{case}"
        );
    }
    assert_eq!(DealScore::new([60, 102], Bonuses::default(), None, 0).scored, [60, 102]);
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
    let rules = ALL_RULES[seed as usize % 3];
    let options = Options { rules, has_declarations: rules != Rules::Simple, target: None, chooser: None };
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
    let options = Options { rules: ALL_RULES[1], has_declarations: false, target: None, chooser: None };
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
    let play = round.table().unwrap();
    let numbering = Numbering::new(play.trump());
    let inference = Inference { view: &view, play, numbering, goal: Goal::Points };
    let played = play.cards().map(|card| numbering.number(card));
    let seen = InformationSet::new(Numbering::opening(play, None), played, numbering.set(view.hand));
    test(&inference, &Dealer::new(&seen, &inference.constraints()).unwrap())
}

/// Replays a round's bids and cards from other hands. `None` if the rules forbid one of those moves, or if the seat
/// to move could tell the difference.
fn redealt(round: &Belote, hands: [Cards; 4]) -> Option<Belote> {
    let mut start = round.start;
    let play = round.table().unwrap();
    let old = round.dealt();
    let turned = round.auction.as_ref().map(Auction::turned);
    let mut new = hands.map(|hand| hand.iter().filter(|&card| Some(card) != turned));
    for card in start.pack.iter_mut().filter(|card| Some(**card) != turned) {
        let seat = old.iter().position(|hand| hand.contains(*card)).unwrap();
        *card = new[seat].next()?;
    }
    let mut twin = Belote::new(round.options, round.earlier, start);
    let bids = round.auction.iter().flat_map(|auction| auction.bids()).map(|(_, bid)| Move::Bid(bid));
    let choice = round.auction.is_none().then_some(Move::Trump(play.trump()));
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
                if inference.likelihood(dealt, &mut rng) > 0.0 {
                    let hands = dealt.map(|hand| inference.numbering.cards(hand));
                    *counts.get_mut(&hands).expect("an impossible deal") += 1;
                }
            }
        });
        assert!(counts.values().all(|count| (130..270).contains(count)), "{seed}: {counts:?}");
    }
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
        let opening = Belote::new(round.options, round.earlier, round.start);
        let seat = opening.turn().unwrap();
        let is_hidden = |card: &Card| {
            !opening.hand(seat).contains(*card) && Some(*card) != round.start.turned(round.options)
        };
        let reversed = round.start.pack.into_iter().rev().filter(is_hidden);
        let mut start = round.start;
        for (card, replacement) in start.pack.iter_mut().filter(|card| is_hidden(card)).zip(reversed) {
            *card = replacement;
        }
        assert_eq!(advice(&Belote::new(round.options, round.earlier, start)), advice(&opening), "{seed}");
    }
    assert!(compared > 80, "{compared}");
}

#[test]
fn hard_leaves_the_contract_to_the_others_when_a_team_is_about_to_win_the_match() {
    let options = Options {
        rules: Rules::Classique { undertrump: true },
        has_declarations: true,
        target: Some(1000),
        chooser: None,
    };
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
    println!(
        "TAKES {at_the_start} {near_the_end} {:?}",
        [[800, 980], [500, 900], [900, 500], [300, 800], [800, 300], [850, 940]].map(takes)
    );
    assert!(at_the_start > near_the_end + 10, "{at_the_start} {near_the_end}");
    // Far behind, it passes too: defenders keep their tricks, so a leader at 980 is stopped only by going dedans.
    let far_behind = takes([800, 980]);
    assert!(at_the_start > far_behind + 10, "{at_the_start} {far_behind}");
}
