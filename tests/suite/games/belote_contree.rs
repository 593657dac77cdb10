//! The auction of contrée through the library, and the ways to type its calls.

use recre::belote::{Bid, ContreeAuction, IllegalBid};

use crate::support::Sitting;

fn auction(calls: &str) -> ContreeAuction {
    let mut auction = ContreeAuction::new(0);
    calls.split_terminator(", ").for_each(|call| auction.bid(call.parse().unwrap()).unwrap());
    auction
}

#[test]
fn an_auction_ends_when_the_manual_says() {
    let cases = [
        ("pass, pass, pass", Some(3)),
        ("pass, pass, pass, pass", None),
        ("pass, pass, pass, bid 80 ♥", Some(0)),
        ("bid 80 ♥, pass, pass", Some(3)),
        ("bid 80 ♥, pass, pass, pass", None),
        ("bid capot ♥, pass, pass", Some(3)),
        ("bid 80 ♥, pass, pass, double, pass, pass", Some(2)),
        ("bid 80 ♥, double, pass, pass, pass", None),
        ("bid 80 ♥, double, redouble", None),
    ];
    for (calls, turn) in cases {
        assert_eq!(auction(calls).turn(), turn, "{calls}");
    }
}

#[test]
fn an_illegal_call_gives_its_cause_and_changes_nothing() {
    let cases = [
        ("bid 90 ♥", "bid 90 ♠", IllegalBid::TooLow),
        ("bid capot ♥", "bid capot ♠", IllegalBid::TooLow),
        ("pass", "double", IllegalBid::NoContract),
        ("bid 80 ♥, pass", "double", IllegalBid::OwnContract),
        ("bid 80 ♥, double", "bid 160 ♥", IllegalBid::Doubled),
        ("bid 80 ♥, double, pass", "double", IllegalBid::Doubled),
        ("bid 80 ♥, double, pass", "redouble", IllegalBid::NotDoubled),
        ("bid 80 ♥, pass", "redouble", IllegalBid::NotDoubled),
        ("", "take ♥", IllegalBid::OtherAuction),
        ("bid 80 ♥, double, redouble", "pass", IllegalBid::Over),
    ];
    for (calls, call, cause) in cases {
        let (mut auction, call) = (auction(calls), call.parse::<Bid>().unwrap());
        let before = format!("{auction:?}");
        assert_eq!(auction.bid(call), Err(cause), "{calls}: {call}");
        assert_eq!(format!("{auction:?}"), before);
        assert!(auction.legal().all(|legal| legal != call));
    }
}

#[test]
fn a_call_has_many_spellings() {
    let mut sitting = Sitting::new(1);
    let bids = "bid 90 ♥|annoncer 90 à cœur|90 coeur|90♥|90co|j'annonce 90 coeur|je prends 90 cœur|jouer 90 coeur|1. 90 ♥";
    let cases = [
        ("", bids, "bid 90 ♥"),
        ("", "capot pique|CAPOT♠|bid capot in spades", "bid capot ♠"),
        ("80♥", "double|contre|contré|coinche|je coinche|x", "double"),
        ("80♥ contre", "redouble|surcontre|surcoinche|x", "redouble"),
        ("80♥", "passe|non|z", "pass"),
        ("80♥", "b", "bid 90 ♠"),
    ];
    for (before, lines, expected) in cases {
        for line in lines.split('|') {
            sitting.ok(&format!("play contrée players=a,b,c,d; {before}"));
            sitting.ok(line);
            assert_eq!(sitting.list("bids").last().unwrap(), expected, "{line}");
        }
    }
}

#[test]
fn the_names_of_the_rules_start_a_game_and_hide_no_guess() {
    let mut sitting = Sitting::new(1);
    for line in [
        "contrée",
        "play morpion; coinche",
        "belote contrée",
        "jouer à la coinche",
        "play belote rules=contree",
    ] {
        sitting.ok(line);
        sitting.ok("expect game=belote phase=bid turned=none hand.count=8");
    }
    sitting.ok("play sutom word=douche players=Léa; non");
    sitting.ok("double; expect moves=double");
}

#[test]
fn every_option_and_call_comes_back_from_a_share_code() {
    let mut sitting = Sitting::new(1);
    for options in
        ["contree", "coinche undertrump=yes declarations=no target=1000 scoring=federation rounding=yes"]
    {
        sitting.ok(&format!(
            "play {options} players=a,b,c,d; 80♠ pass 160♣ capot♦ contre surcontre; until over=true: $legal.1"
        ));
        let (code, state, rules) = (sitting.code(), sitting.shell.state(), sitting.ok("rules"));
        sitting.ok(&format!("play morpion; open {code}"));
        assert_eq!((sitting.shell.state(), sitting.ok("rules")), (state, rules));
    }
}

#[test]
fn a_bid_of_points_is_refused_whole_under_the_other_rules() {
    let mut sitting = Sitting::new(1);
    for rules in ["classique", "simple"] {
        sitting.ok(&format!("play belote rules={rules} players=A,B,C,D"));
        sitting.ok("!80 pique; expect refused=no_bidding bids=none trump=none");
    }
}
