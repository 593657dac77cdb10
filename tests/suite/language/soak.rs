//! One long sitting of random commands, valid and not, checked after each.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::support::{Sitting, WORDS, assert_safe};

const STARTS: &[&str] = &[
    "play morpion",
    "play morpion vs=hard",
    "play gomoku time=1",
    "play gomoku time=1 size=10x10 grow=no manches=1 sets=1 vs=medium",
    "play gomoku time=1 vs=hard",
    "play renju swap2 time=1 vs=hard",
    "play sutom",
    "play sutom length=8 letter=p series=2",
    "play sutom word=poubelle",
    "play belote time=1",
    "play belote time=1 rules=classique target=300",
    "play belote time=1 rules=classique vs=hard",
    "play coinche time=1 target=500",
    "play belote time=1 rules=classique players=a,b,c,d",
    "demo morpion",
    "demo sutom",
];

/// Commands that must leave the game as it is.
const LOOKS: &[&str] = &[
    "review", "review 1", "next", "prev", "goto 3", "auto", "back", "back", "back", "back", "back",
    "threats", "show", "score", "stats", "saves", "/hint", "/solve", "/analyse", "/why", "lang en",
    "lang fr", "!A1", "!again",
];

struct Soak {
    sitting: Sitting,
    chance: ChaCha8Rng,
    /// The state that each save must bring back.
    saves: BTreeMap<String, Value>,
    /// The states that `resign` has led to. Only these may be over before the rules say so.
    resigned: Vec<Value>,
    /// The state that the last study was opened from. `back` must lead from that study to exactly this.
    set_aside: Value,
    /// How often each kind of thing happened, so that a soak that tries nothing cannot pass.
    tally: BTreeMap<String, usize>,
    commands: usize,
}

impl Soak {
    fn below(&mut self, bound: usize) -> usize {
        self.chance.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn count(&mut self, what: impl Into<String>) {
        *self.tally.entry(what.into()).or_default() += 1;
    }

    /// Runs one command, and gives its result if it was accepted.
    fn run(&mut self, line: &str) -> Option<Value> {
        self.commands += 1;
        let before = self.sitting.shell.state();
        let was_reviewing = self.sitting.shell.complete("").1.first().is_some_and(|word| word == "next");
        let may_open_study = ["try", "variation", "note"].iter().any(|word| line.contains(word));
        let was_studying = (may_open_study || line.contains("back"))
            && self.sitting.run("invite").0.code == Some("in_study");
        let (reply, text) = self.sitting.run(line);
        let after = self.sitting.shell.state();
        assert_safe(&text);
        if reply.error.is_none() && line.contains("resign") && after["over"] == true {
            self.resigned.push(after.clone());
        }
        assert_sound(&after, self.resigned.contains(&after));
        if may_open_study
            && !was_studying
            && reply.result.as_ref().is_some_and(|result| result["study"].is_object())
        {
            self.set_aside = before.clone();
        }
        if line == "back" && reply.error.is_none() && !was_reviewing {
            assert!(was_studying && after == self.set_aside, "{after} {}", self.set_aside);
            self.count("back from a study");
        } else if let Some(step) = reply.result.as_ref().filter(|it| {
            it["study"].is_object() && !was_reviewing && LOOKS.contains(&line) && !line.starts_with("review")
        }) {
            // A step through a study moves its position, which is the state until `back`. The scores stay.
            assert_eq!(
                [&step["state"]["moves"], &before["scores"]],
                [&after["moves"], &after["scores"]],
                "{line}"
            );
        } else if reply.error.is_some() || LOOKS.contains(&line) {
            assert_eq!(before, after, "{line}");
        }
        if before["over"] == false && after["over"] == true {
            self.count(format!("{} ended", after["game"].as_str().unwrap()));
        }
        self.count(if reply.error.is_some() { "refused" } else { "accepted" });
        let result = reply.error.is_none().then(|| reply.result.unwrap_or_default())?;
        if let Some(name) = result["name"].as_str() {
            self.saves.insert(name.to_lowercase(), after);
        }
        Some(result)
    }

    fn play(&mut self) {
        let moves = self.sitting.shell.complete("").1;
        let line = if self.sitting.get("over") == true {
            "again".to_owned()
        } else if self.sitting.get("game") == "sutom" || moves.is_empty() || self.below(10) == 0 {
            let Some(hint) = self.run("/hint") else { return };
            hint["move"].as_str().unwrap().to_owned()
        } else {
            self.pick(&moves)
        };
        if self.sitting.get("game").is_null() || self.run(&line).is_none() {
            self.run("back");
        }
    }

    fn load(&mut self, name: &str) {
        let line = format!("load {name}");
        let state = self.run(&line).map(|_| self.sitting.shell.state());
        assert_eq!(
            state.as_ref(),
            self.saves.get(name),
            "after {}: {}",
            self.commands,
            self.sitting.run(&line).1
        );
        self.count("load");
    }

    fn share(&mut self) {
        let Some(shared) = self.run("share") else { return };
        let mut friend = Sitting::new(0);
        friend.ok(&format!("open {}", shared["code"].as_str().unwrap()));
        let [theirs, mut ours] = [&friend, &self.sitting].map(|sitting| sitting.shell.state());
        // The state of a study has the scores of the game that it set aside, and its code leaves that game out.
        if self.sitting.run("invite").0.code == Some("in_study") {
            for key in ["scores", "streaks", "match_winner"] {
                if let Some(score) = ours.get_mut(key) {
                    *score = theirs[key].clone();
                }
            }
        }
        assert_eq!(theirs, ours);
        self.count("share");
    }

    /// Gives a few random words. A list of moves is played up to its first refusal, so a move that comes first is a
    /// statement of its own, which is checked by itself.
    fn jumble(&mut self, words: &[&str]) -> String {
        let mut line = Vec::from_iter((0..=self.below(3)).map(|_| self.pick(words)));
        while line.len() > 1 && self.sitting.run(&format!("!play {}", line[0])).0.code == Some("not_refused")
        {
            self.run(line.remove(0));
        }
        line.join(" ")
    }

    fn step(&mut self, words: &[&str]) {
        let name = self.pick(&["one", "two", "three"]);
        let line = match self.below(100) {
            0 => self.pick(STARTS).to_owned(),
            1 if self.below(2) == 0 => return self.load(name),
            1 => format!("save {name}"),
            2 => return self.share(),
            3..15 => self.pick(LOOKS).to_owned(),
            15..40 => self.jumble(words),
            _ => return self.play(),
        };
        self.run(&line);
    }
}

/// What the rules promise of any position.
fn assert_sound(state: &Value, is_resigned: bool) {
    let set = |key: &str| BTreeSet::from_iter(state[key].as_array().unwrap().iter().map(Value::to_string));
    let Some(moves) = state["moves"].as_array() else { return assert!(state.is_null()) };
    let is_over = state["over"] == true;
    let are_distinct = set("moves").len() == moves.len();
    assert!(is_over == state["turn"].is_null() && (is_over || state["winner"].is_null()), "{state}");
    let is_sound = match state["game"].as_str().unwrap() {
        "morpion" => {
            are_distinct
                && set("legal").is_disjoint(&set("moves"))
                && (is_over || set("legal").len() + moves.len() == 9)
        }
        "gomoku" => are_distinct && (state["winner"].is_null() || is_resigned || moves.len() >= 9),
        "sutom" => state["tries_left"] == 6 - moves.len() && state["secret"].is_null() != is_over,
        "belote" => {
            let points: u64 = state["points"].as_array().unwrap().iter().filter_map(Value::as_u64).sum();
            are_distinct
                && set("hand").is_disjoint(&set("moves"))
                && (moves.is_empty() || set("legal").is_subset(&set("hand")))
                && if is_over && !is_resigned { moves.len() == 32 && points >= 162 } else { points <= 152 }
        }
        _ => false,
    };
    assert!(is_sound, "{state}");
}

fn soak(seed: u64, commands: usize) {
    let (saves, resigned, set_aside, tally) = Default::default();
    let mut soak = Soak {
        sitting: Sitting::new(seed),
        chance: ChaCha8Rng::seed_from_u64(seed),
        saves,
        resigned,
        set_aside,
        tally,
        commands: 0,
    };
    let words = Vec::from_iter(WORDS.split(' ').filter(|&word| word != ";"));
    while soak.commands < commands {
        soak.step(&words);
    }
    println!("{:#?}", soak.tally);
    assert_eq!(soak.tally.len(), 9, "each game ends, and loads, shares and studies happen");
}

#[test]
fn ten_thousand_random_commands_break_nothing() {
    soak(1, 10_000);
}

#[test]
#[ignore = "takes half an hour"]
fn a_million_random_commands_break_nothing() {
    soak(2, 1_000_000);
}
