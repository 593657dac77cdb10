//! Belote's cards, and its simple rules.

use proptest::prelude::*;
use recre::belote::{Card, Cards, Deal, Rank, Rules, Suit};

use crate::support::{Sitting, cases};

pub fn hands() -> impl Strategy<Value = [Cards; 4]> {
    let pack = Just(Cards::ALL.iter().collect::<Vec<_>>()).prop_shuffle();
    pack.prop_map(|pack| [0, 1, 2, 3].map(|seat| pack[8 * seat..][..8].iter().copied().collect()))
}

#[test]
fn cards_rank_and_score_as_in_the_table() {
    let table = |suit| {
        let mut cards = Rank::ALL.map(|rank| Card::new(rank, suit));
        cards.sort_by_key(|card| 7 - card.strength(Suit::Hearts));
        cards.map(|card| format!("{}:{}", card.rank(), card.points(Suit::Hearts))).join(" ")
    };
    assert_eq!(table(Suit::Hearts), "J:20 9:14 A:11 10:10 K:4 Q:3 8:0 7:0");
    assert_eq!(table(Suit::Clubs), "A:11 10:10 K:4 Q:3 J:2 9:0 8:0 7:0");
}

#[test]
fn a_misdeal_is_refused() {
    let is_refused = |hands| Deal::new(hands, Suit::Spades, 0, Rules::Simple).is_err();
    let empty = Cards::default();
    assert!(is_refused([Cards::ALL.of_suit(Suit::Spades); 4]));
    assert!(is_refused([Cards::ALL, empty, empty, empty]));
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_deal_follows_the_simple_rules_and_totals_162(
        hands in hands(), trump in 0..4usize, leader in 0..4usize, picks in any::<[usize; 32]>()
    ) {
        let trump = Suit::ALL[trump];
        let mut deal = Deal::new(hands, trump, leader, Rules::Simple).unwrap();
        for pick in picks {
            let hand = deal.hands()[deal.table().turn().unwrap()];
            let led = deal.table().current().cards().first().map(|card| card.suit());
            let has = |suit| hand.iter().any(|card| card.suit() == suit);
            let allowed = |card: Card| match led {
                Some(led) if has(led) => card.suit() == led,
                Some(_) if has(trump) => card.suit() == trump,
                _ => true,
            };
            for card in Cards::ALL.iter() {
                prop_assert_eq!(deal.clone().play(card).is_ok(), hand.contains(card) && allowed(card));
            }
            deal.play(deal.legal().iter().nth(pick % deal.legal().len()).unwrap()).unwrap();
        }
        prop_assert_eq!(deal.table().turn(), None);
        prop_assert_eq!(deal.table().points().iter().sum::<u32>(), 162);
    }
}

#[test]
fn no_screen_or_state_shows_a_card_of_another_hand() {
    for seed in 0..20 {
        let mut sitting = Sitting::new(seed);
        let mut text = sitting.ok("play belote time=1");
        while sitting.get("over") == false {
            text += &sitting.ok("show; hint; score");
            text += &sitting.shell.state().to_string();
            let known = [sitting.list("hand"), sitting.list("moves")].concat();
            for hidden in Cards::ALL.iter().map(|card| card.to_string()).filter(|card| !known.contains(card))
            {
                assert!(!text.contains(&hidden), "{hidden} in {text}");
            }
            text = sitting.ok(&sitting.list("legal")[0]);
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (strong, weak) in [("@easy", "@random"), ("@medium", "@easy")] {
        let mut sitting = Sitting::new(0);
        sitting.ok(&format!("demo belote players={strong},{weak},{strong},{weak}{}", "; again".repeat(399)));
        let scores: Vec<u32> = serde_json::from_value(sitting.get("scores")).unwrap();
        assert_eq!(scores[0] + scores[1], 162 * 400);
        assert!(scores[0] > scores[1] + 400 * 4, "{strong}: {scores:?}");
    }
}
