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

mod ai;
mod assist;
mod codec;
mod options;
mod rules;
mod ui;
mod word_list;

use std::fmt;

use ai::coach::Outlook;
use ai::{bench, bots, coach};
use options::{Options, Start};
pub(crate) use rules::daily;
pub use rules::dictionary::Dictionary;
pub use rules::grid::{Grid, IllegalGuess, Puzzle, TRIES};
pub use rules::word::{LENGTHS, Mark, Marks, NotAWord, Word};
use serde_json::{Value, json};
use ui::{board, help, picture, text};

use crate::game::{Game, Info, Pictured, Scene, Seats, Settings, Shown, State, Thinking, fields, spelled};
use crate::record::{Details, Level, Stream};
use crate::syntax::{Refusal, Token, Verb};
use crate::text::{Lang, Svg, Text};

/// A word, and for the assistant the marks that it got.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    word: Word,
    marks: Option<Marks>,
}

impl From<Word> for Guess {
    fn from(word: Word) -> Self {
        Self { word, marks: None }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.word.fmt(f)?;
        self.marks.iter().try_for_each(|marks| write!(f, " {marks}"))
    }
}

/// The words played and found, and the tries that they took. A lost word counts one try more than there are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    found: u32,
    words: u32,
    tries: u32,
}

/// One word, and the standing before it.
#[derive(Clone)]
pub(crate) struct Sutom {
    options: Options,
    earlier: Standing,
    start: Start,
    grid: Grid,
}

impl Sutom {
    /// The standing, with this word if it is over.
    fn reached(&self) -> Standing {
        let (Standing { found, words, tries }, is_won) = (self.earlier, self.grid.is_won());
        if !self.grid.is_over() {
            return self.earlier;
        }
        let used = self.grid.rows().len() as u32 + u32::from(!is_won);
        Standing {
            found: found.saturating_add(is_won.into()),
            words: words.saturating_add(1),
            tries: tries.saturating_add(used),
        }
    }

    fn ends_series(&self) -> bool {
        self.options.series.is_some_and(|length| self.reached().words >= length)
    }

    /// The assistant takes any word, since the other game has its own dictionary.
    fn checked(&self, typed: &str) -> Result<Word, Refusal> {
        let check = if self.options.is_assist { Grid::check_form } else { Grid::check };
        check(&self.grid, typed).map_err(|error| text::refusal(error, &self.grid))
    }

    /// The secret, once it may be told.
    fn answer(&self) -> Option<Word> {
        let found = self.grid.rows().last().filter(|_| self.grid.is_won()).map(|&(word, _)| word);
        found.or(self.start.secret.filter(|_| self.grid.is_over()))
    }
}

impl Game for Sutom {
    const INFO: &'static Info = &Info {
        names: &["sutom", "motus"],
        seats: &[None],
        demo_level: Level::Medium,
        options: options::SETTINGS,
        verbs: &[Verb::Guess],
        example: "guess poubelle",
        plays_words: true,
        greeting: Some(text::greeting),
        shown: Shown::Always,
        pace: 1200,
        nouns: |lang| lang.pick(["mot", "essai"], ["word", "try"]),
        tagline: help::tagline,
        rules: help::rules,
        help: help::help,
        workloads: bench::WORKLOADS,
    };

    type Options = Options;
    type Start = Start;
    type Standing = Standing;
    type Move = Guess;
    type View<'a> = Outlook<'a>;

    fn options(given: &mut Settings, out: &mut Text) -> Result<Options, Refusal> {
        Options::read(given, out)
    }

    fn deal_first(options: &Options, given: &mut Settings, _: Lang) -> Result<Start, Refusal> {
        options.first_start(given)
    }

    fn begin(options: &Options, &earlier: &Standing, &start: &Start) -> Self {
        let asked = (options.length.unwrap_or(*LENGTHS.start()), options.letter.unwrap_or(b'a'));
        let (length, first) =
            start.secret.map_or(asked, |secret| (secret.letters().len(), secret.letters()[0]));
        Self {
            options: options.clone(),
            earlier,
            start,
            grid: Grid::new(options.dictionary.clone(), length, first),
        }
    }

    fn deal_next(&self, stream: &mut Stream) -> Start {
        // A rare `word=` may be the only word of its `length=` and `letter=`.
        Start { secret: self.start.secret.map(|last| self.options.draw(stream).unwrap_or(last)), day: None }
    }

    fn standing(&self) -> Standing {
        if self.ends_series() { Standing::default() } else { self.reached() }
    }

    fn is_move(words: &[Token]) -> bool {
        let word = &words[0].folded;
        word.starts_with(char::is_alphabetic)
            && !word.contains(char::is_numeric)
            && assist::parse_marks(&words[1..])
                .is_some_and(|marks| marks.is_empty() || LENGTHS.contains(&marks.len()))
    }

    fn read(&self, _: Option<Verb>, words: &[Token], _: Lang) -> Result<Guess, Refusal> {
        let (typed, marks) =
            words.split_at(if self.options.is_assist { words.len().min(1) } else { words.len() });
        let typed = Token::alone(typed).map_err(|refusal| text::reminded(refusal, &self.grid))?;
        let word = self.checked(&typed.folded)?;
        Ok(Guess {
            word,
            marks: self.options.is_assist.then(|| assist::read_marks(word, marks)).transpose()?,
        })
    }

    fn play(&mut self, Guess { word, marks }: Guess) -> Result<(), Refusal> {
        self.checked(&word.to_string())?;
        marks.iter().try_for_each(|&marks| assist::check(&self.grid, word, marks))?;
        let marks = self.start.secret.map(|secret| secret.mark(&word)).or(marks);
        self.grid.add(word, marks.map_or_else(|| assist::read_marks(word, &[]), Ok)?);
        Ok(())
    }

    fn turn(&self) -> Option<usize> {
        (!self.grid.is_over()).then_some(0)
    }

    fn winner(&self) -> Option<usize> {
        self.grid.is_won().then_some(0)
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.reached().found]
    }

    fn ends_match(&self) -> bool {
        self.options.series.is_none() || self.ends_series()
    }

    fn details(&self) -> Option<Details> {
        let tries = Some(self.grid.rows().len() as u8).filter(|_| self.grid.is_won());
        (!self.options.is_assist).then(|| Details { tries, day: self.start.day.map(daily::number) })
    }

    fn view(&self, _: usize) -> Outlook<'_> {
        let is_rare =
            self.start.secret.is_some_and(|secret| !self.options.dictionary.secrets().contains(&secret));
        Outlook { grid: &self.grid, is_rare }
    }

    fn choose(outlook: &Outlook, level: Level, thinking: &mut Thinking) -> Option<Guess> {
        match level {
            Level::Random => bots::random(outlook.grid, &mut thinking.stream),
            Level::Easy => bots::easy(outlook.grid, &mut thinking.stream),
            Level::Medium => bots::medium(outlook.grid, &mut thinking.stream),
            // A computer is not told that the secret is rare. It finds out when no common word fits.
            Level::Hard => Outlook { is_rare: false, ..*outlook }.best_guess(thinking),
        }
        .map(Guess::from)
    }

    fn show(&self, _: &Seats, out: &mut Text) {
        text::show(self, true, out);
    }

    fn introduce(&self, _: &Seats, out: &mut Text) {
        text::show(self, !self.grid.rows().is_empty(), out);
    }

    fn prompt(&self, _: &Seats, out: &mut Text) {
        text::prompt(self, out);
    }

    fn narrate(&self, _: usize, _: Guess, _: &Seats, out: &mut Text) {
        text::last_guess(&self.grid, out);
    }

    fn show_scores(&self, table: &Seats, out: &mut Text) {
        text::scores(self, table, out);
    }

    fn state(&self, _: Option<usize>) -> State {
        let (grid, standing) = (&self.grid, self.reached());
        fields([
            ("moves", spelled(grid.rows().iter().map(|(word, _)| word))),
            ("length", json!(grid.length())),
            ("first", json!(grid.first())),
            ("tries_left", json!(grid.tries_left())),
            ("marks", spelled(grid.rows().iter().map(|(_, marks)| marks))),
            ("secret", json!(self.answer().map(|secret| secret.to_string()))),
            ("day", json!(self.start.day.map(daily::number))),
            ("series", json!(self.options.series)),
            ("words", json!(standing.words)),
            ("total", json!(standing.tries)),
            ("emoji", json!(grid.is_over().then(|| board::emoji(self)))),
        ])
    }

    fn completions(&self) -> Vec<String> {
        vec![format!("guess {}", self.grid.first())]
    }

    fn hint(&outlook: &Outlook, thinking: &mut Thinking, out: &mut Text) -> Option<Guess> {
        coach::hint(outlook, thinking, out).map(Guess::from)
    }

    fn solve(&self, _: &Scene<Self>, thinking: &mut Thinking, out: &mut Text) -> Result<State, Refusal> {
        coach::solve(self.view(0), thinking, out).ok_or_else(text::no_word_fits)
    }

    fn analyse(
        &self,
        scene: &Scene<Self>,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<State, Refusal> {
        coach::analyse(self, scene.moves, thinking, out).ok_or_else(text::no_word_fits)
    }
}

impl Pictured for Sutom {
    fn show_step(&self, _: &Scene<Self>, out: &mut Text) {
        board::draw(&self.grid, out);
        text::ending(self, out);
    }

    fn picture(&self, scene: &Scene<Self>, lang: Lang) -> Svg {
        picture::draw(self, scene, lang)
    }

    fn sight(&self, _: &Scene<Self>, lang: Lang) -> Value {
        let key = |letter: u8| {
            Some((char::from(letter).to_string(), json!(["R", "J", "B"][self.grid.known(letter)? as usize])))
        };
        json!({
            "status": text::status(self, lang),
            "tries": TRIES,
            "placed": self.grid.placed(),
            "keys": Value::from_iter((b'a'..=b'z').filter_map(key)),
            "is_assist": self.options.is_assist,
        })
    }
}
