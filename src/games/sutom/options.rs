//! The options of `play sutom`, and the choice of the secret.

use jiff::civil::Date;

use super::rules::daily;
use super::rules::dictionary::Run;
use super::{Dictionary, LENGTHS, Word, word_list};
use crate::game::{Setting, Settings};
use crate::record::{Damage, Stream};
use crate::syntax::{Refusal, refuse};
use crate::text::Text;

pub(super) const SETTINGS: &[Setting] = &[
    Setting { names: &["word", "mot"], values: &["poubelle"] },
    Setting { names: &["length", "longueur"], values: &["6", "7", "8", "9"] },
    Setting { names: &["letter", "lettre"], values: &["p"] },
    Setting { names: &["dict", "dico"], values: &["mots.txt"] },
    Setting { names: &["daily", "jour", "quotidien"], values: &[] },
    Setting { names: &["series", "serie"], values: &["5"] },
    Setting { names: &["assist", "assistant"], values: &[] },
];

const LONGEST_SERIES: u32 = 999;

#[derive(Clone)]
pub(crate) struct Options {
    pub dictionary: Dictionary,
    pub length: Option<usize>,
    pub letter: Option<u8>,
    pub series: Option<u32>,
    /// The secret is another game's, and each guess comes with its marks.
    pub is_assist: bool,
}

/// What one word begins with. The assistant has no secret.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start {
    pub secret: Option<Word>,
    /// The date, for the word of the day.
    pub day: Option<Date>,
}

fn refuse_clashes(given: &Settings) -> Result<(), Refusal> {
    let clashes: [(&str, &[&str]); 2] = [
        ("daily", &["word", "length", "letter", "dict", "series", "assist"]),
        ("assist", &["word", "series"]),
    ];
    for (key, others) in clashes.into_iter().filter(|(key, _)| given.value(key).is_some()) {
        if let Some((other, value)) = others.iter().find_map(|other| Some((other, given.value(other)?))) {
            return Err(refuse!(
                "les options {key} et {other} ne vont pas ensemble.",
                "the options {key} and {other} do not go together."
            )
            .on(value));
        }
        if given.table.is_demo() {
            return Err(refuse!(
                "l'option {key} est pour une personne, pas pour un ordinateur.",
                "the option {key} is for a person, not for a computer."
            ));
        }
    }
    if given.value("assist").is_some() && given.value("length").and(given.value("letter")).is_none() {
        return Err(refuse!("assist demande length= et letter=.", "assist needs length= and letter=.")
            .example("play sutom assist length=8 letter=p"));
    }
    Ok(())
}

impl Options {
    pub fn read(given: &mut Settings, out: &mut Text) -> Result<Self, Refusal> {
        refuse_clashes(given)?;
        let series = given.number("series", 1..=LONGEST_SERIES)?;
        let length = given.number("length", *LENGTHS.start() as u32..=*LENGTHS.end() as u32)?;
        let letter = given.value("letter").map(|value| match value.folded.as_bytes() {
            &[letter @ b'a'..=b'z'] => Ok(letter),
            _ => Err(refuse!("letter= attend une seule lettre.", "letter= takes a single letter.").on(value)),
        });
        let dictionary = match given.value("dict").cloned() {
            Some(path) => {
                word_list::read(&path.raw, (given.files)(&path)?, out).map_err(|error| error.on(&path))?
            }
            None if given.words.is_empty() => Dictionary::french(),
            None => {
                let words: Result<Vec<Word>, _> = given.words.iter().map(|word| word.parse()).collect();
                Dictionary::from_words(words.map_err(|_| Damage::Impossible)?)
            }
        };
        Ok(Self {
            dictionary,
            length: length.map(|length| length as usize),
            letter: letter.transpose()?,
            series,
            is_assist: given.value("assist").is_some(),
        })
    }

    pub fn first_start(&self, given: &mut Settings) -> Result<Start, Refusal> {
        if let Some(option) = given.value("daily") {
            let day = (given.today)().filter(|day| day.year() > 0);
            let day = day.ok_or_else(|| {
                refuse!(
                    "la date du jour est inconnue : donnez --date.",
                    "today's date is unknown: give --date."
                )
                .on(option)
            })?;
            return Ok(Start { secret: daily::word(day), day: Some(day) });
        }
        if self.is_assist
            && self.dictionary.accepted().starting(self.length.unwrap_or(6), self.letter.as_slice()).len()
                == 0
        {
            return Err(refuse!(
                "aucun mot n'a cette longueur et cette première lettre.",
                "no word has that length and first letter."
            ));
        }
        Ok(Start { secret: (!self.is_assist).then(|| self.first_secret(given)).transpose()?, day: None })
    }

    fn first_secret(&self, given: &mut Settings) -> Result<Word, Refusal> {
        match given.value("word") {
            Some(word) => self.chosen(&word.folded).map_err(|error| error.on(word)),
            None => self.draw(&mut given.stream).ok_or_else(|| {
                refuse!(
                    "aucun mot secret n'a cette longueur et cette première lettre.",
                    "no secret word has that length and first letter."
                )
            }),
        }
    }

    fn chosen(&self, typed: &str) -> Result<Word, Refusal> {
        let word: Word = typed.parse().map_err(|_| {
            refuse!("le mot secret doit avoir de 6 à 9 lettres.", "the secret word must have 6 to 9 letters.")
        })?;
        let letters = word.letters();
        if self.length.is_some_and(|n| n != letters.len())
            || self.letter.is_some_and(|first| first != letters[0])
        {
            return Err(refuse!(
                "ce mot contredit length= ou letter=.",
                "this word contradicts length= or letter=."
            ));
        }
        if !self.dictionary.accepts(&word) {
            return Err(refuse!(
                "ce mot n'est pas dans le dictionnaire : personne ne pourrait le proposer.",
                "this word is not in the dictionary: nobody could guess it."
            ));
        }
        Ok(word)
    }

    /// One of the secrets that fit the options, each as likely as another.
    pub fn draw(&self, stream: &mut Stream) -> Option<Word> {
        let lengths = LENGTHS.filter(|&length| self.length.is_none_or(|wanted| wanted == length));
        let runs: Vec<Run> =
            lengths.map(|n| self.dictionary.secrets().starting(n, self.letter.as_slice())).collect();
        let mut index = stream.below(runs.iter().map(|run| run.len()).sum());
        runs.into_iter().find_map(|run| {
            let word = run.get(index);
            index = index.saturating_sub(run.len());
            word
        })
    }
}
