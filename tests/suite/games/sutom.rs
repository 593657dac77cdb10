//! SUTOM's marks, its word lists and its coach.

use proptest::prelude::*;
use recre::sutom::{Dictionary, Puzzle, Word};

use crate::support::{Folder, Sitting, cases};

fn marks(secret: &str, guess: &str) -> String {
    secret.parse::<Word>().unwrap().mark(&guess.parse().unwrap()).to_string()
}

/// The rule as it is told: cross out the reds, then look for each other letter from left to right.
pub fn reference(secret: &str, guess: &str) -> String {
    let pairs: Vec<(char, char)> = secret.chars().zip(guess.chars()).collect();
    let mut spare: Vec<char> =
        pairs.iter().filter(|(wanted, guessed)| wanted != guessed).map(|&(wanted, _)| wanted).collect();
    let mut marks = String::new();
    for (wanted, guessed) in pairs {
        if wanted == guessed {
            marks.push('R');
        } else if let Some(index) = spare.iter().position(|&letter| letter == guessed) {
            spare.remove(index);
            marks.push('J');
        } else {
            marks.push('B');
        }
    }
    marks
}

#[test]
fn a_new_grid_allows_the_words_of_its_length_and_letter() {
    let puzzle = Puzzle::new("poubelle".parse().unwrap(), Dictionary::french());
    let allows = |word: &str| puzzle.grid().allows(&word.parse().unwrap());
    assert_eq!(["personne", "poulet", "mouchoir"].map(allows), [true, false, false]);
}

#[test]
fn repeated_letters() {
    assert_eq!(marks("poubelle", "personne"), "RJBBJBBR");
    // Two `a` guessed where the secret has one: the first is yellow, unless the second is in place.
    assert_eq!(marks("plante", "papaye"), "RJBBBR");
    assert_eq!(marks("pirate", "patate"), "RBBRRR");
}

proptest! {
    #![proptest_config(cases(5000))]

    #[test]
    fn marks_agree_with_the_reference(secret in "[abc]{9}", guess in "[abcd]{9}", length in 6..=9usize) {
        prop_assert_eq!(marks(&secret[..length], &guess[..length]), reference(&secret[..length], &guess[..length]));
    }
}

#[test]
fn the_dictionary_has_words_and_no_proper_nouns() {
    let accepts = |word: &str| Dictionary::french().accepts(&word.parse().unwrap());
    assert!(["gambier", "pierre", "Cœurs", "ÉLÈVES", "madame", "zythums"].into_iter().all(accepts));
    assert!(!["groune", "toulouse", "aaaaaa", "zzzzzzzzz"].into_iter().any(accepts));
}

#[test]
fn length_and_letter_hold_for_every_word_of_a_match() {
    let mut sitting = Sitting::new(3);
    sitting.ok("demo sutom length=7 letter=É; for n in 1..30: expect length=7 first=e over=true; again");
}

#[test]
fn nothing_shows_an_unfinished_secret() {
    let mut sitting = Sitting::new(0);
    let text = sitting.ok("play sutom word=poubelle; Zoé; non; personne; show; score; rules; menu");
    assert!(!format!("{text}{}", sitting.shell.state()).contains("poubelle"));
}

#[test]
fn a_word_list_may_be_untidy_but_needs_a_word() {
    let folder = Folder::new();
    let play = |list: &[u8]| {
        folder.write("mots.txt", list);
        folder.run(&["-c", "demo sutom dict=mots.txt; again; again"], "")
    };
    let clean = play(b"coeurs\neleves\nzzzzzz\n");
    clean.is(0, "Vous avez trouvé");
    assert_eq!(play("\u{feff}ÉLÈVES \r\n\r\nzzzzzz\r\nCœurs\r\ncoeurs".as_bytes()).stdout, clean.stdout);
    assert_eq!(play(b"\xe9l\xe8ves;\rC\x9curs;\r\"zzzzzz\";\r").stdout, clean.stdout);
    play(b"chat\nporte-cle\ncoeurs\n").is(0, "2 lignes ignorées");
    play(b"chat\n").is(1, "aucun mot jouable");
    play(b"\0\x01").is(1, "binaire");
}

#[test]
fn the_coach_never_loses_the_secret_and_keeps_its_word() {
    let rare = ["gambier", "zythums", "quiscale", "oxyures"].map(|word| format!("word={word}"));
    let common = std::iter::repeat_n(String::new(), 40);
    for (seed, options) in common.chain(rare).enumerate() {
        let is_rare = !options.is_empty();
        let mut sitting = Sitting::new(seed as u64);
        sitting.ok(&format!("play sutom {options}"));
        let mut last = u64::MAX;
        while sitting.get("over") == false {
            let plan = sitting.result("/solve");
            let candidates = plan["candidates"].as_u64().unwrap();
            assert!((1..last).contains(&candidates), "{plan}");
            assert_eq!(plan["missed"], 0, "{plan}");
            assert_eq!(plan["widened"], is_rare, "{plan}");
            assert!(plan["exact"] == true || is_rare, "{plan}");
            sitting.ok(&format!("guess {}", plan["move"].as_str().unwrap()));
            last = candidates;
        }
        sitting.ok("expect winner=1");
    }
}

#[test]
fn skill_and_luck_add_up_to_the_tries_made() {
    for seed in 0..20 {
        let mut sitting = Sitting::new(seed);
        let found = sitting.result("demo sutom vs=easy; analyse");
        let number = |value: &serde_json::Value| value.as_f64().unwrap();
        let expected = number(&found["guesses"][0]["best_expected"]);
        let lost = number(&found["lost"]);
        let luck = number(&found["luck"]);
        let tries = number(&sitting.get("total"));
        assert!((expected + lost - luck - tries).abs() < 1e-9, "{found}");
        assert!(lost >= 0.0, "{found}");
    }
}

#[test]
fn the_assistant_given_a_games_marks_counts_the_same_common_words() {
    for seed in 0..10 {
        let mut game = Sitting::new(seed);
        let mut assistant = Sitting::new(0);
        game.ok("play sutom");
        assistant.ok(&format!(
            "play sutom assist time=20 length={} letter={}",
            game.get("length"),
            game.get("first")
        ));
        while game.get("over") == false {
            let plan = game.result("/solve");
            assert_eq!(assistant.result("/solve")["common"], plan["candidates"]);
            let word = plan["move"].as_str().unwrap();
            game.ok(&format!("guess {word}"));
            assistant.ok(&format!("guess {word} {}", game.list("marks").pop().unwrap()));
            let mut reopened = Sitting::new(0);
            reopened.ok(&format!("open {}", assistant.code()));
            assert_eq!(reopened.shell.state(), game.shell.state());
        }
    }
}

#[test]
fn a_challenge_holds_the_word_and_nothing_of_the_senders_game() {
    let shared =
        Sitting::new(0).result("play sutom word=poubelle players=Zoé; guess personne; guess poubelle; share");
    let mut friend = Sitting::new(1);
    let text = friend
        .ok(&format!("open {}; expect moves=none scores=0 length=8", shared["challenge"].as_str().unwrap()));
    assert!(!text.contains("poubelle") && !text.contains("Zoé"));
    friend.ok("guess poubelle; expect winner=1");
}

#[test]
fn no_computer_or_list_offers_an_offensive_word() {
    let lists = [
        include_str!("../../../dict/withdrawn.txt"),
        include_str!("../../../dict/excluded.txt"),
        include_str!("../../../dict/offensive.txt"),
    ];
    let lines = lists.iter().flat_map(|list| list.lines()).filter(|line| !line.starts_with('#'));
    let unfit = std::collections::HashSet::<&str>::from_iter(lines.filter_map(|line| line.split(' ').next()));
    let demos = "for level in random,easy,medium: for s in 100..250: seed $s; demo sutom vs=$level
        for level in easy,medium,hard: demo sutom vs=$level word=connard; expect winner=none
        play sutom assist length=7 letter=c; guess cuisine RBBBBBB; words; hint 20; solve";
    let said =
        Folder::new().run(&["--json"], demos).is(0, "").stdout.replace("connard", "").replace("\\n", " ");
    assert_eq!(
        said.split(|c: char| !c.is_ascii_lowercase()).find(|word| !word.is_empty() && unfit.contains(word)),
        None
    );
    let mut sitting = Sitting::new(0);
    sitting.ok(
        "play sutom word=connard; guess conarde; words; expect result.words!~connard; guess connard; analyse",
    );
}
