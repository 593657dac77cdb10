//! What a seat or a watcher is sent does not depend on what is hidden from it.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use recre::belote::{Card, Cards, Deal, Rules, Suit};
use serde_json::{Value, json};

use crate::support::{Folder, cases};
use crate::web::server::Server;
use crate::web::tables::{open, state};

const LINES: &str = "show|score|rules|seed|table|share|save|saves|png x.svg|hint|solve|analyse|threats|stats|again|\
    again same|again practice|resume|review|next|show|hint|solve|analyse|auto|back|expect hand=x|expect legal=x|\
    expect secret=x|card|7|as|pique|!A♠|carte valet|A♠ A♥ zz|plya";
const ASKS: [&str; 7] = ["look", "picture", "transcript", "rules", "export", "complete", "step"];

/// All that a browser can get from the server, without the times of the frames.
fn probe(server: &Server, browser: u32) -> Vec<Value> {
    let lines = LINES.split('|').map(|line| json!({"line": line}));
    let requests = lines.chain(ASKS.map(|ask| json!({"ask": ask})));
    let mut frames = Vec::from_iter(requests.flat_map(|request| server.frames(browser, request)));
    for frame in &mut frames {
        frame["sent_at"].take();
    }
    frames
}

/// A server with one table, whose round is that of the save. Browser N has seat N, and browser 9 watches.
fn table(save: &str, seats: u32, deal: Option<Value>) -> (Folder, Server) {
    let code = "0".repeat(26);
    let opening = json!({"code": code, "host": 1, "allows_coach": true, "save": format!("recre save 1\n{save}\nend 00000000")});
    let sit = |seat| json!({"sit": {"seat": seat, "member": seat + 1, "name": null}});
    let changes = json!(Vec::from_iter((0..seats).map(sit).chain(deal)));
    let folder = Folder::new();
    folder.write(&format!("home/tables/{code}.table"), format!("recre table 1\n{opening}\n{changes}"));
    let server = Server::start(&folder, &["--url", "http://table.example"]);
    for browser in (1..=seats).chain([9]) {
        server.ok(browser, &format!("join {code} watch"));
    }
    (folder, server)
}

/// What a browser is sent while these moves are played from this pack.
fn sent(pack: &[Card], options: &str, moves: &[String], browser: u32) -> Vec<Value> {
    let number = pack.iter().enumerate().rev().fold(0u128, |number, (dealt, card)| {
        number * (32 - dealt) as u128 + pack[dealt..].iter().filter(|&later| later < card).count() as u128
    });
    let save = format!("game belote\noptions {options}\n{}round first=1 pack={number}", "person\n".repeat(4));
    let (_folder, server) = table(&save, 4, None);
    for step in moves {
        server.ok(state(&server, 1)["turn"].as_u64().unwrap() as u32, step);
    }
    probe(&server, browser)
}

fn packs() -> impl Strategy<Value = Vec<Card>> {
    Just(Vec::from_iter(Cards::ALL.iter())).prop_shuffle()
}

fn browsers() -> impl Strategy<Value = u32> {
    prop_oneof![1..=4u32, Just(9)]
}

/// The pack, with the cards at these places moved round by one.
fn moved(pack: &[Card], places: &[usize]) -> Vec<Card> {
    let mut other = pack.to_vec();
    for (&from, &to) in places.iter().zip(places.iter().cycle().skip(1)) {
        other[to] = pack[from];
    }
    other
}

#[test]
fn during_the_bidding_only_ones_own_five_cards_and_the_turned_one_count() {
    let property = |(pack, passes, browser): (Vec<Card>, usize, u32)| {
        let seat = browser as usize - 1;
        let is_seen = |place: &usize| {
            *place == 20
                || (*place < 12 && place / 3 == seat)
                || ((12..20).contains(place) && (place - 12) / 2 == seat)
        };
        let other = moved(&pack, &Vec::from_iter((0..32).filter(|place| !is_seen(place))));
        let moves = vec!["pass".to_owned(); passes];
        let sent = |pack: &[Card]| sent(pack, "rules=classique", &moves, browser);
        prop_assert_eq!(sent(&pack), sent(&other));
        Ok(())
    };
    TestRunner::new(cases(8)).run(&(packs(), 0..8usize, browsers()), property).unwrap();
}

#[test]
fn during_an_auction_of_contree_only_ones_own_eight_cards_count() {
    let property = |(pack, count, browser): (Vec<Card>, usize, u32)| {
        let other = moved(&pack, &Vec::from_iter((0..32).filter(|place| place / 8 + 1 != browser as usize)));
        let calls = ["bid 80 ♥", "pass", "bid 100 ♥", "double", "redouble"].map(str::to_owned);
        let sent = |pack: &[Card]| sent(pack, "rules=coinche", &calls[..count], browser);
        prop_assert_eq!(sent(&pack), sent(&other));
        Ok(())
    };
    TestRunner::new(cases(8)).run(&(packs(), 0..=5usize, browsers()), property).unwrap();
}

#[test]
fn during_the_play_the_unplayed_cards_of_the_others_do_not_count() {
    let has_told_apart = Cell::new(false);
    let property = |(pack, count, browser): (Vec<Card>, usize, u32)| {
        let hands = [0, 1, 2, 3].map(|seat| pack[8 * seat..][..8].iter().copied().collect());
        let mut deal = Deal::new(hands, Suit::Hearts, 0, Rules::Simple).unwrap();
        let mut moves = vec!["trump ♥".to_owned()];
        for _ in 0..count {
            let card = deal.legal().iter().next().unwrap();
            deal.play(card).unwrap();
            moves.push(card.to_string());
        }
        // Each card takes the place of one of its suit, so that the same moves stay legal.
        let other = Suit::ALL.into_iter().fold(pack.clone(), |other, suit| {
            let is_hidden = |&place: &usize| {
                place / 8 + 1 != browser as usize
                    && pack[place].suit() == suit
                    && !moves.contains(&pack[place].to_string())
            };
            moved(&other, &Vec::from_iter((0..32).filter(is_hidden)))
        });
        prop_assert_eq!(sent(&pack, "", &moves, browser), sent(&other, "", &moves, browser));
        if !has_told_apart.get() {
            let neighbour = browser % 4 + 1;
            has_told_apart.set(sent(&pack, "", &moves, neighbour) != sent(&other, "", &moves, neighbour));
        }
        Ok(())
    };
    TestRunner::new(cases(10)).run(&(packs(), 0..28usize, browsers()), property).unwrap();
    assert!(has_told_apart.get(), "a seat whose cards were moved is sent something else");
}

#[test]
fn whoever_has_lost_or_watches_cannot_tell_one_secret_from_another() {
    let race = |key: u64| {
        let save = "game sutom\nwords abcdef abcdeg azzzzz\nperson\nround secret=15473895";
        let (_folder, server) = table(save, 2, Some(json!({"redeal": {"key": [key, 0, 0]}})));
        server.run(1, &"guess azzzzz;".repeat(6));
        let seen = [probe(&server, 1), probe(&server, 9)];
        server.ok(2, "leave");
        (state(&server, 1)["secret"].take(), seen)
    };
    let [one, other] =
        ["abcdef", "abcdeg"].map(|wanted| (0..).map(race).find(|(secret, _)| secret == wanted).unwrap());
    assert_eq!(one.1, other.1);
}

#[test]
fn no_deal_or_word_follows_from_the_seed_or_from_an_earlier_pack() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let hand = || server.ok(1, "seed 1; play belote; invite 2")["sight"]["state"]["hand"].take();
    assert_ne!(hand(), hand());
    let word = |_| {
        open(&server, "seed 1; play sutom players=Ana word=poubelle; /invite", 0);
        (state(&server, 1)["first"].take(), state(&server, 1)["length"].take())
    };
    assert!((0..8).map(word).any(|word| word != (json!("p"), json!(8))));

    let pack = Vec::from_iter(Cards::ALL.iter());
    let after_passes =
        || sent(&pack, "rules=classique", &vec!["pass".to_owned(); 8], 1).remove(0)["sight"]["state"].take();
    assert_ne!(after_passes(), after_passes());
}
