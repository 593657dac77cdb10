//! The options of `play sutom`, and the choice of the secret.

use jiff::civil::Date;

use super::rules::daily;
use super::rules::dictionary::WordSlice;
use super::{Dictionary, LENGTHS, Word, word_list};
use crate::game::NewMatch;
use crate::record::{FormatError, Stream};
use crate::syntax::options::{Kind, OptionSpec, When};
use crate::syntax::{Result, Token, refuse};
use crate::text::{Text, label};

pub(super) const ALL: &[&OptionSpec] = &[&WORD, &LENGTH, &LETTER, &DICT, &DAILY, &SERIES, &ASSIST, &STRICT];

const WORD: OptionSpec = OptionSpec::new(
    &["word", "mot"],
    Kind::Text { examples: &["poubelle"], max_length: Some(*LENGTHS.end() as u32) },
    label(
        "choisir le mot secret ; « share » en fait un défi",
        "choose the secret; “share” makes it a challenge",
    ),
)
.mode(label("Défi", "Challenge"))
.field(label("Le mot à faire deviner", "The word to be guessed"), When::Always);

const LENGTH: OptionSpec = OptionSpec::new(
    &["length", "longueur"],
    Kind::Number { min: *LENGTHS.start() as u32, max: *LENGTHS.end() as u32, usual: 8 },
    label("la longueur du mot, de 6 à 9", "the word's length, from 6 to 9"),
)
.field(label("Lettres", "Letters"), When::Outside(&["daily", "word"]));

const LETTER: OptionSpec = OptionSpec::new(
    &["letter", "lettre"],
    Kind::Text { examples: &["p"], max_length: Some(1) },
    label("sa première lettre", "its first letter"),
)
.field(label("Première lettre", "First letter"), When::Outside(&["daily", "word"]));

const DICT: OptionSpec = OptionSpec::new(
    &["dict", "dico"],
    Kind::File { example: label("mots.txt", "words.txt") },
    label("votre propre liste, un mot par ligne", "your own list, one word a line"),
);

const DAILY: OptionSpec = OptionSpec::new(
    &["daily", "jour", "quotidien", "mot du jour", "word of the day"],
    Kind::Flag,
    label("le mot du jour, le même pour tous", "the word of the day, the same for all"),
)
.excluding(&["word", "length", "letter", "dict", "series", "assist"])
.mode(label("Mot du jour", "Word of the day"))
.for_a_person();

const SERIES: OptionSpec = OptionSpec::new(
    &["series", "serie"],
    Kind::Number { min: 1, max: 999, usual: 5 },
    label("cinq mots, pour un total", "five words, for a total"),
)
.mode(label("Série de 5", "Series of 5"));

const ASSIST: OptionSpec = OptionSpec::new(
    &["assist", "assistant"],
    Kind::Flag,
    label(
        "aider sur une autre grille : guess personne RJBBJBBR",
        "help with another grid: guess personne RJBBJBBR",
    ),
)
.excluding(&["word", "series"])
.mode(label("Assistant", "Assistant"))
.for_a_person()
.needing(&["length", "letter"]);

const STRICT: OptionSpec = OptionSpec::new(
    &["strict"],
    Kind::Flag,
    label("chaque mot doit respecter tous les indices", "each guess must use every clue so far"),
)
.field(label("Respecter tous les indices", "Use every clue"), When::Always);

#[derive(Clone)]
pub(crate) struct Options {
    pub dictionary: Dictionary,
    pub length: Option<usize>,
    pub letter: Option<u8>,
    pub series: Option<u32>,
    /// The secret is another game's, and each guess comes with its marks.
    pub is_assist: bool,
    /// Each guess must be a word that could be the secret.
    pub is_strict: bool,
}

/// The starting state of one round. The assistant has no secret.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start {
    pub secret: Option<Word>,
    /// The date, for the word of the day.
    pub day: Option<Date>,
    /// Others are still looking for the secret, so a loss does not reveal it. Records do not store this flag.
    pub is_sealed: bool,
}

impl Options {
    pub fn read(new: &mut NewMatch, out: &mut Text) -> Result<Self> {
        let settings = new.settings;
        for spec in ALL {
            if spec.needs_person && settings.has(spec) && new.seats.is_demo() {
                let key = spec.name();
                return Err(refuse!(
                    conflicting_options,
                    "l'option {key} est pour une personne, pas pour un ordinateur.",
                    "the option {key} is for a person, not for a computer."
                ));
            }
        }
        let is_assist = settings.has(&ASSIST);
        if is_assist && ALL.iter().any(|spec| ASSIST.needs.contains(&spec.name()) && !settings.has(spec)) {
            let refusal = refuse!(
                missing_argument,
                "assist demande length= et letter=.",
                "assist needs length= and letter=."
            );
            return Err(refusal.example("play sutom assist length=8 letter=p"));
        }
        Ok(Self {
            letter: settings.token(&LETTER).map(read_letter).transpose()?,
            dictionary: read_dictionary(new, out)?,
            length: settings.number(&LENGTH).map(|length| length as usize),
            series: settings.number(&SERIES),
            is_assist,
            is_strict: settings.has(&STRICT),
        })
    }

    pub fn first_start(&self, new: &mut NewMatch) -> Result<Start> {
        if let Some(option) = new.settings.token(&DAILY) {
            let day = new.surroundings.today().filter(|day| day.year() > 0).ok_or_else(|| {
                refuse!(
                    no_date,
                    "la date du jour est inconnue : donnez --date.",
                    "today's date is unknown: give --date."
                )
                .on(option)
            })?;
            return Ok(Start { secret: daily::word(day), day: Some(day), is_sealed: false });
        }
        if let (true, Some(length), Some(letter)) = (self.is_assist, self.length, self.letter) {
            if self.dictionary.accepted().starting(length, &[letter]).len() == 0 {
                return Err(refuse!(
                    no_such_word,
                    "aucun mot n'a cette longueur et cette première lettre.",
                    "no word has that length and first letter."
                ));
            }
            return Ok(Start::default());
        }
        let secret = match new.settings.token(&WORD) {
            Some(word) => self.chosen(&word.folded).map_err(|refusal| refusal.on(word))?,
            None => self.draw(&mut new.stream()).ok_or_else(|| {
                refuse!(
                    no_such_word,
                    "aucun mot secret n'a cette longueur et cette première lettre.",
                    "no secret word has that length and first letter."
                )
            })?,
        };
        Ok(Start { secret: Some(secret), ..Start::default() })
    }

    fn chosen(&self, typed: &str) -> Result<Word> {
        let word: Word = typed.parse().map_err(|_| {
            refuse!(
                bad_value,
                "le mot secret doit avoir de 6 à 9 lettres.",
                "the secret word must have 6 to 9 letters."
            )
        })?;
        let letters = word.letters();
        if self.length.is_some_and(|n| n != letters.len())
            || self.letter.is_some_and(|first| first != letters[0])
        {
            return Err(refuse!(
                conflicting_options,
                "ce mot contredit length= ou letter=.",
                "this word contradicts length= or letter=."
            ));
        }
        if !self.dictionary.accepts(&word) {
            return Err(refuse!(
                unknown_word,
                "ce mot n'est pas dans le dictionnaire : personne ne pourrait le proposer.",
                "this word is not in the dictionary: nobody could guess it."
            ));
        }
        Ok(word)
    }

    /// Draws a secret uniformly among those that fit the options.
    pub fn draw(&self, stream: &mut Stream) -> Option<Word> {
        let lengths = LENGTHS.filter(|&length| self.length.is_none_or(|wanted| wanted == length));
        let runs: Vec<WordSlice> =
            lengths.map(|n| self.dictionary.frozen_secrets().starting(n, self.letter.as_slice())).collect();
        let mut index = stream.below(runs.iter().map(|run| run.len()).sum());
        let picked = runs.into_iter().find_map(|run| {
            let word = run.get(index);
            index = index.saturating_sub(run.len());
            word
        });
        picked.map(|word| self.dictionary.secret_for(word))
    }
}

fn read_letter(value: &Token) -> Result<u8> {
    match value.folded.as_bytes() {
        &[letter @ b'a'..=b'z'] => Ok(letter),
        _ => Err(refuse!(bad_value, "letter= attend une seule lettre.", "letter= takes a single letter.")
            .on(value)),
    }
}

fn read_dictionary(new: &mut NewMatch, out: &mut Text) -> Result<Dictionary> {
    if let Some(path) = new.settings.token(&DICT) {
        let file = new.surroundings.open(path)?;
        return word_list::read(&path.raw, file, out).map_err(|refusal| refusal.on(path));
    }
    if new.words.is_empty() {
        return Ok(Dictionary::french());
    }
    let words: Result<Vec<Word>, _> = new.words.iter().map(|word| word.parse()).collect();
    Ok(Dictionary::from_words(words.map_err(|_| FormatError::Impossible)?))
}
