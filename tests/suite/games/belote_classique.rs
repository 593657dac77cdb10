//! Belote under `rules=classique`, its solver and its coach.

use recre::belote::{Auction, Bid, Card, Cards, Deal, IllegalBid, IllegalCard, Rank, Rules, Suit};

use crate::support::{Folder, Sitting};

fn cards(text: &str) -> Vec<Card> {
    let card = |name| Cards::ALL.iter().find(|card| card.to_string() == name).unwrap();
    text.split(' ').map(card).collect()
}

/// A deal in which `trick` has been played to the first trick, and the next seat holds `hand`. Hearts are trumps.
fn deal_after(trick: &[Card], hand: &[Card], rules: Rules) -> Deal {
    let mut hands: [Vec<Card>; 4] = Default::default();
    for (seat, &card) in trick.iter().enumerate() {
        hands[seat].push(card);
    }
    hands[trick.len()].extend(hand);
    // The hand under test is filled up first, with clubs and diamonds, which change none of its duties.
    let mut rest: Vec<Card> =
        Cards::ALL.iter().filter(|card| !trick.contains(card) && !hand.contains(card)).collect();
    for seat in [trick.len(), 1, 2, 3, 0] {
        let missing = 8 - hands[seat].len();
        hands[seat].extend(rest.drain(rest.len() - missing..));
    }
    let mut deal = Deal::new(hands.map(Cards::from_iter), Suit::Hearts, 0, rules).unwrap();
    for &card in trick {
        deal.play(card).unwrap();
    }
    deal
}

#[test]
fn legal_cards_as_a_table_of_cases() {
    use IllegalCard::{MustFollow, MustGoHigher, MustOvertrump, MustTrump, MustUndertrump};
    // The trick, the hand, whether to undertrump; the legal cards, and why the others are not.
    let cases = [
        ("A♠", "7♠ J♥ 7♣", true, "7♠", Some(MustFollow)),
        ("A♠", "7♥ J♥ 7♣", true, "7♥ J♥", Some(MustTrump)),
        ("A♠", "7♦ 7♣", true, "7♦ 7♣", None),
        // The partner holds the trick, with the suit led or with a trump.
        ("A♠ 7♠", "7♥ J♥ 7♣", true, "7♥ J♥ 7♣", None),
        ("A♠ 10♥ 7♠", "7♥ J♥ 7♣", true, "7♥ J♥ 7♣", None),
        // An opponent has trumped.
        ("A♠ 10♥", "7♥ J♥ 7♣", true, "J♥", Some(MustOvertrump)),
        ("A♠ 10♥", "7♥ J♥ 7♣", false, "J♥", Some(MustOvertrump)),
        ("A♠ 10♥", "7♥ K♥ 7♣", true, "7♥ K♥", Some(MustUndertrump)),
        ("A♠ 10♥", "7♥ K♥ 7♣", false, "7♥ K♥ 7♣", None),
        ("K♠ 10♥", "7♠ A♠ J♥", true, "7♠ A♠", Some(MustFollow)),
        // A trump lead, over an opponent or over the partner.
        ("10♥", "7♥ A♥ 9♥ 7♣", true, "A♥ 9♥", Some(MustGoHigher)),
        ("10♥ 8♥", "7♥ 9♥ 7♣", true, "9♥", Some(MustGoHigher)),
        ("J♥ 8♥", "7♥ 9♥ 7♣", true, "7♥ 9♥", Some(MustFollow)),
        ("J♥", "7♠ 7♣", true, "7♠ 7♣", None),
    ];
    for (trick, hand, undertrump, legal, fault) in cases {
        let held = cards(hand);
        let deal = deal_after(&cards(trick), &held, Rules::Classique { undertrump });
        let allowed: Vec<Card> = held.iter().copied().filter(|&card| deal.legal().contains(card)).collect();
        assert_eq!(allowed, cards(legal), "{hand} on {trick}");
        assert_eq!(held.iter().find_map(|&card| deal.clone().play(card).err()), fault, "{hand} on {trick}");
    }
}

#[test]
fn each_round_of_bidding_has_its_suits() {
    let mut auction = Auction::new(Card::new(Rank::Jack, Suit::Hearts), 3);
    for number in 0..8 {
        let take = |suit| auction.clone().bid(Bid::Take(suit)).err();
        let expected = if number < 4 {
            [None, Some(IllegalBid::OnlyTurnedSuit)]
        } else {
            [Some(IllegalBid::NotTurnedSuit), None]
        };
        assert_eq!(auction.turn(), Some((3 + number) % 4));
        assert_eq!([Suit::Hearts, Suit::Clubs].map(take), expected);
        auction.bid(Bid::Pass).unwrap();
    }
    assert_eq!(auction.bid(Bid::Pass), Err(IllegalBid::Over));
}

#[test]
fn declarations_and_belote_are_told_when_the_table_hears_them() {
    let hands =
        "K♥,Q♥,7♠,8♠,9♠,7♣,9♣,J♣/7♦,8♦,9♦,10♦,J♠,K♠,7♥,9♥/8♥,10♥,10♠,Q♠,8♣,10♣,J♦,K♦/J♥,A♥,A♠,Q♣,K♣,Q♦,A♦,A♣";
    let mut sitting = Sitting::new(0);
    sitting.ok(&format!("play belote rules=classique players=a,b,c,d hands={hands} trump=♥ first=1; 7♠; J♠"));
    let told = |sitting: &Sitting| {
        let all = sitting.get("declarations");
        Vec::from_iter(all.as_array().unwrap().iter().map(|it| format!("{} {}", it["seat"], it["points"])))
    };
    assert_eq!(told(&sitting), ["1 null", "2 null"]);
    sitting.ok("10♠; A♠; expect belote=none");
    assert_eq!(told(&sitting), ["1 null", "2 50", "4 100"]);
    sitting.ok("J♥; expect belote=none; K♥; expect belote=1");
}

#[test]
fn solve_gives_every_known_value() {
    let mut sitting = Sitting::new(0);
    for row in include_str!("../../data/belote_deals.tsv").lines().skip(1) {
        let [hands, trump, first, columns @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        for (rules, column) in ["simple", "classique", "classique undertrump=no"].into_iter().zip(columns) {
            let line = format!(
                "play belote players=a,b,c,d hands={hands} trump={trump} first={first} rules={rules}"
            );
            let known = column.split(',').map(|pair| pair.split_once(':').unwrap());
            let known: serde_json::Value =
                known.map(|(card, value)| (card, value.parse::<u32>().unwrap())).collect();
            assert_eq!(sitting.result(&format!("{line}; solve"))["values"], known, "{line}");
        }
    }
}

#[test]
fn the_taker_gets_the_turned_card_and_the_next_seat_deals_when_all_pass() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play belote rules=classique players=a,b,c,d first=2; expect phase=bid turn=2 bids=none");
    let first_hand = sitting.list("hand");
    assert!(sitting.ok(&["pass"; 8].join("; ")).contains("redonne"));
    sitting.ok("expect over=false phase=bid turn=3 bids=none scores=0,0");
    let hand = sitting.list("hand");
    let turned = sitting.get("turned").as_str().unwrap().to_owned();
    assert_eq!(hand.len(), 5);
    assert_ne!(hand, first_hand);
    sitting.ok("take; expect phase=play turn=3 taker=3");
    let eight = sitting.list("hand");
    assert_eq!(eight.len(), 8);
    assert!(hand.iter().chain([&turned]).all(|card| eight.contains(card)));
    assert!(turned.ends_with(sitting.get("trump").as_str().unwrap()));
    while sitting.get("over") == false {
        sitting.ok(&sitting.list("legal")[0]);
    }
    sitting.ok("again same; expect turn=3");
    assert_eq!(sitting.list("hand"), hand);
    assert_eq!(sitting.get("turned"), turned);
}

#[test]
fn each_level_wins_most_matches_against_the_one_below() {
    let matches = 20;
    for (strong, weak) in [("@easy", "@random"), ("@medium", "@easy"), ("@hard", "@medium")] {
        let mut sitting = Sitting::new(0);
        let mut won = 0;
        for _ in 0..matches {
            sitting
                .ok(&format!("demo belote rules=classique players={strong},{weak},{strong},{weak} time=1"));
            while sitting.get("match_winner").is_null() {
                sitting.ok("again");
            }
            let winner = sitting.get("match_winner").as_u64().unwrap() as usize;
            assert!(sitting.get("scores")[winner - 1].as_u64().unwrap() >= 1000);
            won += u32::from(winner == 1);
        }
        assert!(10 * won >= 7 * matches, "{strong} won {won} of {matches}");
    }
}

#[test]
fn after_the_match_again_starts_a_new_one() {
    let mut sitting = Sitting::new(0);
    sitting.ok("play belote rules=classique players=a,b,c,d target=50; take");
    while sitting.get("over") == false {
        sitting.ok(&sitting.list("legal")[0]);
    }
    assert_eq!(sitting.get("match_winner"), sitting.get("winner"));
    sitting.ok("again; expect scores=0,0 match_winner=none turn=2");
}

#[test]
fn hard_chooses_the_same_on_any_number_of_cores() {
    let folder = Folder::new();
    let run = |threads| {
        let mut command =
            folder.command(&["--seed", "2", "-c", "play belote rules=classique; hint; take; hint"]);
        String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout).unwrap()
    };
    let alone = run("1");
    assert_eq!(alone.matches("Conseil").count(), 2);
    assert_eq!(alone, run("5"));
}

#[test]
fn analyse_accounts_for_every_point_between_best_play_and_the_result() {
    for seed in 0..6 {
        let mut sitting = Sitting::new(seed);
        let cards = sitting.result("demo belote vs=easy; analyse")["cards"].as_array().unwrap().clone();
        let values = sitting.result("review; solve")["values"].as_object().unwrap().clone();
        let best = values.values().map(|value| value.as_i64().unwrap()).max().unwrap();
        let mut first_team_points = best;
        for card in &cards {
            let cost = card["cost"].as_i64().unwrap();
            let is_first_team = card["seat"].as_i64().unwrap() % 2 == 1;
            first_team_points += if is_first_team { -cost } else { cost };
            assert_eq!(card["better"].is_null(), cost == 0);
        }
        assert_eq!(cards.len(), 32);
        assert_eq!(sitting.get("points")[0], first_team_points);
    }
}

#[test]
fn the_coach_does_not_look_at_a_hidden_deal() {
    for line in ["solve", "analyse", "review; solve", "review; analyse"] {
        let reason = Sitting::new(0).refused(&format!("play belote first=2; trump ♠; {line}"));
        assert!(reason.contains("quatre mains"), "{reason}");
    }
}
