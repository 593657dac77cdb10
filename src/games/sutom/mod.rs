//! SUTOM: find a French word in six tries, given its first letter.
//!
//! ```
//! use recre::sutom::{Dictionary, Puzzle};
//!
//! let mut puzzle = Puzzle::new("poubelle".parse()?, Dictionary::french());
//! assert_eq!(puzzle.guess("personne")?.to_string(), "RJBBJBBR");
//! assert!(puzzle.guess("POUBELLE")?.is_win());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod dictionary;
mod keep;
mod options;
mod picture;
mod rules;
mod view;

pub use dictionary::Dictionary;
use options::Options;
pub use rules::{Grid, IllegalGuess, LENGTHS, Mark, Marks, NotAWord, Puzzle, TRIES, Word};
use serde_json::json;

use super::{Game, Given, Info, Pictured, Scene, Setting, Shown, State, Table, Thinking, fields, spelled};
use crate::language::{self, Refusal, Verb};
use crate::record::{Level, Stream};
use crate::text::{Lang, Svg, Text, say};

/// One word, and how many were found before it.
#[derive(Clone)]
pub(crate) struct Round {
    options: Options,
    puzzle: Puzzle,
    found_earlier: u32,
}

impl Game for Round {
    const INFO: &'static Info = &Info {
        names: &["sutom", "motus"],
        seats: &[None],
        demo_level: Level::Medium,
        options: &[
            Setting { names: &["word", "mot"], values: &["poubelle"] },
            Setting { names: &["length", "longueur"], values: &["6", "7", "8", "9"] },
            Setting { names: &["letter", "lettre"], values: &["p"] },
            Setting { names: &["dict", "dico"], values: &["mots.txt"] },
        ],
        verbs: &[Verb::Guess],
        example: "guess poubelle",
        plays_words: true,
        greeting: Some(view::greeting),
        shown: Shown::Always,
        pace: 1200,
        nouns: |lang| lang.pick(["mot", "essai"], ["word", "try"]),
        tagline: view::tagline,
        rules: view::rules,
        help: view::help,
        workloads: &[],
    };

    type Options = Options;
    type Start = Word;
    type Standing = u32;
    type Move = Word;
    type View<'a> = &'a Grid;

    fn options(given: &mut Given, out: &mut Text) -> Result<Options, Refusal> {
        Options::read(given, out)
    }

    fn deal_first(options: &Options, given: &mut Given, _: Lang) -> Result<Word, Refusal> {
        options.first_secret(given)
    }

    fn begin(options: &Options, &found_earlier: &u32, &secret: &Word) -> Self {
        Self {
            options: options.clone(),
            puzzle: Puzzle::new(secret, options.dictionary.clone()),
            found_earlier,
        }
    }

    fn deal_next(&self, stream: &mut Stream) -> Word {
        // A rare `word=` may be the only word of its `length=` and `letter=`.
        self.options.draw(stream).unwrap_or(self.puzzle.secret())
    }

    fn standing(&self) -> u32 {
        self.found_earlier.saturating_add(self.puzzle.grid().is_won().into())
    }

    fn is_move(words: &[language::Word]) -> bool {
        matches!(words, [word] if word.folded.starts_with(char::is_alphabetic) && !word.folded.contains(char::is_numeric))
    }

    fn read(&self, _: Option<Verb>, words: &[language::Word], _: Lang) -> Result<Word, Refusal> {
        let grid = self.puzzle.grid();
        let word = language::Word::alone(words).map_err(|refusal| view::reminded(refusal, grid))?;
        grid.check(&word.folded).map_err(|error| view::refusal(error, grid))
    }

    fn play(&mut self, word: Word) -> Result<(), Refusal> {
        self.puzzle
            .guess(&word.to_string())
            .map(drop)
            .map_err(|error| view::refusal(error, self.puzzle.grid()))
    }

    fn turn(&self) -> Option<usize> {
        (!self.puzzle.grid().is_over()).then_some(0)
    }

    fn winner(&self) -> Option<usize> {
        self.puzzle.grid().is_won().then_some(0)
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.standing()]
    }

    fn view(&self, _: usize) -> &Grid {
        self.puzzle.grid()
    }

    fn choose(grid: &&Grid, level: Level, thinking: &mut Thinking) -> Option<Word> {
        match level {
            Level::Random => bots::random(grid, &mut thinking.stream),
            Level::Easy => bots::easy(grid, &mut thinking.stream),
            Level::Medium | Level::Hard => bots::medium(grid, &mut thinking.stream),
        }
    }

    fn show(&self, _: &Table, out: &mut Text) {
        view::show(&self.puzzle, out);
    }

    fn prompt(&self, _: &Table, out: &mut Text) {
        view::prompt(&self.puzzle, out);
    }

    fn narrate(&self, _: usize, _: Word, _: &Table, out: &mut Text) {
        view::last_guess(self.puzzle.grid(), out);
    }

    fn show_scores(&self, table: &Table, out: &mut Text) {
        let tally = table.tally(&self.scores(), out.lang());
        say!(out, "Mots trouvés — {tally}", "Words found — {tally}");
    }

    fn state(&self, _: Option<usize>) -> State {
        let grid = self.puzzle.grid();
        fields([
            ("length", json!(grid.length())),
            ("first", json!(grid.first())),
            ("tries_left", json!(grid.tries_left())),
            ("marks", spelled(grid.rows().iter().map(|(_, marks)| marks))),
            ("secret", json!(grid.is_over().then(|| self.puzzle.secret().to_string()))),
        ])
    }

    fn completions(&self) -> Vec<String> {
        vec![format!("guess {}", self.puzzle.grid().first())]
    }
}

impl Pictured for Round {
    fn show_step(&self, _: &Scene<Self>, out: &mut Text) {
        view::step(&self.puzzle, out);
    }

    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg {
        picture::draw(self, scene, lang)
    }
}
