//! A green test is true: misspell one word of a passing suite, or falsify one claim, and `check` fails.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{Folder, cases};

/// Each script asserts all that its lines do, so any slip that changes their meaning must show.
const SUITE: [&str; 6] = [
    "play morpion first=1\nA1; B2\n!A1\nexpect refused=taken\nexpect turn=1 over=false cell.B2=O legal!~A1\n\
     undo\nexpect moves=A1\nsolve\nexpect result.outcome=draw result.line!~A1",
    "play sutom word=poubelle\nguess personne\n!guess pomme; expect refused=wrong_length\n\
     expect tries_left=5 marks=RJBBJBBR moves!~pantalon\nresign\nexpect over=true secret=poubelle winner!=1",
    "play sutom word=garage\nresign\nexpect secret=garage refused!=taken",
    "play belote rules=classique first=1 turned=7♣ hands=J♠,K♣,A♥,10♦,7♦/?/?/?\ntake trèfle\n\
     expect trump!=coeur taker=1 hand~JS,KT,AH,10D,7D,7T phase=play contract!=made\n!card Z♦\nexpect refused=bad_notation",
    "play gomoku first=1\n1. H8 I9\ntry; G7\ntry; expect turn=2\nback\nexpect moves=H8,I9 game!=belote",
    "for w in garage,lavage: play sutom word=$w; guess $w; expect secret=$w\nexpect secret=lavage\n\
     play morpion first=1; until over=true: hint; $result.move\nexpect moves.count=9 scores.sum=0",
];

/// Whether `check` passes a script, and the same lines as a transcript in which patterns stand for the replies.
fn verdicts(script: &str) -> [bool; 2] {
    let folder = Folder::new();
    folder.write("a.recre", script);
    let typed = String::from_iter(script.lines().map(|line| format!(">> {line}\n...\n")));
    folder.write("a.transcript", format!("# recre transcript 2\n{typed}"));
    ["a.recre", "a.transcript"].map(|file| folder.run(&["check", file], "").code == 0)
}

/// The start and the end of each run of letters.
fn words(script: &str) -> Vec<(usize, usize)> {
    let mut start = 0;
    let mut words = Vec::new();
    for word in script.split(|c: char| !c.is_alphabetic()) {
        let at = start + script[start..].find(word).unwrap();
        words.extend((word.chars().count() >= 3).then_some((at, at + word.len())));
        start = at + word.len();
    }
    words
}

/// Swaps two letters, or drops, doubles or changes one.
fn misspelt(word: &str, kind: usize, place: Index) -> String {
    let mut letters = Vec::from_iter(word.chars());
    let at = place.index(letters.len() - 1);
    match kind {
        0 => letters.swap(at, at + 1),
        1 => drop(letters.remove(at)),
        2 => letters.insert(at, letters[at]),
        _ => letters[at] = 'q',
    }
    String::from_iter(letters)
}

#[test]
fn the_suite_passes_as_it_is() {
    for script in SUITE {
        assert_eq!(verdicts(script), [true; 2], "{script}");
    }
}

#[test]
fn the_opposite_of_any_claim_fails() {
    let mut count = 0;
    for script in SUITE {
        for (at, _) in script.match_indices(['=', '~']) {
            let statement = script[..at].rsplit(['\n', ';', ':']).next().unwrap();
            if statement.trim_start().starts_with("expect") {
                let before =
                    script[..at].strip_suffix('!').map_or(format!("{}!", &script[..at]), str::to_owned);
                let falsified = before + &script[at..];
                assert_eq!(verdicts(&falsified), [false; 2], "{falsified}");
                count += 1;
            }
        }
    }
    assert!(count > 25);
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_misspelt_word_fails_unless_it_means_the_same(
        script in prop::sample::select(&SUITE[..]), word: Index, kind in 0..4usize, place: Index,
    ) {
        let (start, end) = *word.get(&words(script));
        let slip = misspelt(&script[start..end], kind, place);
        prop_assume!(slip != script[start..end]);
        let mutant = format!("{}{slip}{}", &script[..start], &script[end..]);
        // A guess of the wrong length stays one. Any other slip here makes a word that means nothing, or another thing.
        let means_the_same = &script[start..end] == "pomme";
        prop_assert!(means_the_same || verdicts(&mutant) == [false; 2], "{}", mutant);
    }
}
