//! New puzzles of every difficulty, with their answers checked against slower references.

use super::plain_gomoku::{self, Plain};
use crate::games::sutom::reference as plain_marks;
use crate::support::Sitting;

struct Puzzle {
    code: String,
    goal: String,
}

impl Puzzle {
    fn opened(&self) -> Sitting {
        let mut sitting = Sitting::new(0);
        sitting.ok(&format!("open {}", self.code));
        sitting
    }

    fn accepts(&self, answer: &str) -> bool {
        let mut sitting = self.opened();
        sitting.ok(answer);
        sitting.get("puzzle") != "failed"
    }

    /// The move that is shown to one who gives up after these answers.
    fn solution(&self, answers: &[String]) -> String {
        let mut sitting = self.opened();
        answers.iter().for_each(|answer| drop(sitting.ok(answer)));
        let text = sitting.ok("/resign");
        let (_, rest) =
            text.split_once("Il fallait jouer « ").unwrap_or_else(|| panic!("{}: {text}", self.code));
        let step = rest.split_once(" »").unwrap().0;
        if self.goal == "word" { format!("guess {step}") } else { step.to_owned() }
    }
}

/// Gives the puzzles of one sitting. It solves each, so they grow harder; with an odd seed it first misses two, so they
/// start from the easiest.
fn puzzles(game: &str, seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut sitting = Sitting::new(seed);
    let given = (0..).map(move |count| {
        let result = sitting.result(&format!("/puzzle {game}"));
        let puzzle = Puzzle { code: sitting.code(), goal: result["goal"].as_str().unwrap().to_owned() };
        let mut answers = Vec::new();
        if seed % 2 == 1 && count < 2 {
            sitting.ok("/resign");
        } else {
            while sitting.get("puzzle") == "open" {
                answers.push(puzzle.solution(&answers));
                sitting.ok(answers.last().unwrap());
            }
            assert_eq!(sitting.get("puzzle"), "solved", "{} {answers:?}", puzzle.code);
        }
        (result["source"] == "new").then_some(puzzle)
    });
    given.flatten()
}

/// The result of a morpion for the side to move, whose cells come first.
fn minimax(own: u16, other: u16) -> i8 {
    if [7, 56, 448, 73, 146, 292, 273, 84].iter().any(|line| other & line == *line) {
        return -1;
    }
    let free = (0..9).map(|cell| 1 << cell).filter(|cell| (own | other) & cell == 0);
    free.map(|cell| -minimax(other, own | cell)).max().unwrap_or(0)
}

fn check_morpion(puzzle: &Puzzle) {
    let cell = |name: &String| 1 << (name.as_bytes()[0] - b'A' + 3 * (name.as_bytes()[1] - b'1'));
    let sitting = puzzle.opened();
    let (own, other) = sitting.list("moves").iter().fold((0, 0), |(own, other), it| (other, own | cell(it)));
    let best = minimax(own, other);
    assert_eq!(best, i8::from(puzzle.goal == "win"), "{}", puzzle.code);
    for answer in sitting.list("legal") {
        let is_right = -minimax(other, own | cell(&answer)) == best;
        assert_eq!(puzzle.accepts(&answer), is_right, "{} {answer}", puzzle.code);
    }
}

fn check_sutom(puzzle: &Puzzle) {
    let sitting = puzzle.opened();
    let (guesses, marks) = (sitting.list("moves"), sitting.list("marks"));
    let file = format!("{}/dict/accepted/{}.txt", env!("CARGO_MANIFEST_DIR"), guesses[0].len());
    let list = std::fs::read_to_string(file).unwrap();
    let words = list.lines().filter(|word| word[..1] == guesses[0][..1]).map(str::to_owned);
    let misses = |word: &String| {
        guesses.iter().zip(&marks).filter(|(it, marks)| plain_marks(word, it) != **marks).count()
    };
    let mut words =
        Vec::from_iter(words.filter(|word| !guesses.contains(word)).map(|word| (misses(&word), word)));
    words.sort();
    let fitting = words.iter().take_while(|(misses, _)| *misses == 0).count();
    assert!(fitting > 0, "{}", puzzle.code);
    // The words that fit are all tried, and then the nearest that do not.
    for (misses, word) in words.iter().take(fitting + 5) {
        assert_eq!(puzzle.accepts(&format!("guess {word}")), *misses == 0, "{} {word}", puzzle.code);
    }
}

fn advise(board: &Plain) -> Option<usize> {
    let moves = String::from_iter(board.moves.iter().copied().map(plain_gomoku::name));
    let solution = Sitting::new(0).result(&format!("play gomoku board=15 first=1 moves={moves}; solve"));
    solution["line"][0].as_str().map(plain_gomoku::point)
}

fn check_gomoku(puzzle: &Puzzle) {
    const DEPTH: usize = 30;
    let (code, board) = (&puzzle.code, Plain::of(&puzzle.opened().list("moves")));
    let solution = board.after(plain_gomoku::point(&puzzle.solution(&[])));
    let accepts = |point: usize| puzzle.accepts(&plain_gomoku::name(point));
    let threats = |board: &Plain| [2, 3, 4].map(|count| board.completing(count, true)).concat();
    let plain_wins = |board: &Plain| {
        Vec::from_iter(threats(board).into_iter().filter(|&point| board.after(point).is_lost(0, &|_| None)))
    };
    if puzzle.goal == "win" {
        assert!(solution.is_lost(DEPTH, &advise), "{code}");
        plain_wins(&board).into_iter().for_each(|point| assert!(accepts(point), "{code} {point}"));
        for point in threats(&board).into_iter().take(1).filter(|&point| accepts(point)) {
            assert!(board.after(point).is_lost(DEPTH, &advise), "{code} {point}");
        }
    } else {
        assert_eq!(plain_wins(&solution), [0; 0], "{code}");
        // A move that is refused must lose. Those that stop the nearest threats are the likeliest to hold.
        let blocks = [4, 3, 2].map(|count| board.completing(count, false)).concat();
        for point in blocks.into_iter().take(2).filter(|&point| !accepts(point)) {
            assert!(board.after(point).is_won(DEPTH, &advise), "{code} {point}");
        }
    }
}

/// The reference is the coach's own search, six times as long as the puzzle's and on other samples.
fn check_belote(puzzle: &Puzzle) {
    let ranking = puzzle.opened().result("hint 2")["moves"].take();
    let [best, second] = [0, 1].map(|rank| ranking[rank]["move"].as_str().unwrap());
    let [high, low] = [0, 1].map(|rank| ranking[rank]["value"].as_f64().unwrap());
    assert!(puzzle.accepts(best), "{} {ranking}", puzzle.code);
    // A value is a lead, which each point moves by two.
    let loss = (high - low) / 2.0;
    assert!(if puzzle.accepts(second) { loss < 3.0 } else { loss > 1.0 }, "{} {ranking}", puzzle.code);
}

/// Checks so many sittings of so many puzzles each.
fn check(game: &str, reference: fn(&Puzzle), sittings: u64, count: usize) {
    (0..sittings).flat_map(|seed| puzzles(game, seed).take(count)).for_each(|puzzle| reference(&puzzle));
}

macro_rules! checks {
    ($($game:ident: $reference:ident, $count:literal;)*) => {$(
        mod $game {
            #[test]
            fn a_few_puzzles_agree_with_the_reference() {
                super::check(stringify!($game), super::$reference, 2, $count);
            }

            #[test]
            #[ignore = "takes up to an hour"]
            fn a_thousand_puzzles_agree_with_the_reference() {
                super::check(stringify!($game), super::$reference, 50, 20);
            }
        }
    )*};
}

checks! {
    morpion: check_morpion, 20;
    sutom: check_sutom, 12;
    gomoku: check_gomoku, 3;
    belote: check_belote, 2;
}
