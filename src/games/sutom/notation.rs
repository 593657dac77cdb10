//! Reading a guess.
//!
//! ```text
//! guess = "guess"? word marks?       the marks are for the assistant only
//! marks = mark+                      in one token or several
//! mark  = "R" | "J" | "Y" | "B" | 🟥 | 🟡 | 🟦
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::{all_consuming, value};
use nom::multi::many0;

use super::rules::round::Illegal;
use super::ui::messages;
use super::{Guess, LENGTHS, Mark, Marks, Sutom, TRIES, Word};
use crate::game::{FieldType, Input, ItemType, Notation, Shape};
use crate::syntax::parser::{parse_all, token};
use crate::syntax::{Candidates, Param, Refusal, Result, Token, Tokens, Verb, refuse, span};
use crate::text::{Locale, label};

pub(super) const VERBS: &[Verb] = &[Verb {
    names: &["guess", "proposer"],
    params: || vec![Param::new(label("MOT", "WORD"), Candidates::Moves)],
    description: label(
        "Propose un mot au SUTOM. Le mot seul suffit, s'il n'est pas aussi une commande. Avec l'option \
         assist, ses marques le suivent : « guess personne RJBBJBBR ».",
        "Guesses a word in SUTOM. The word alone will do, unless it is also a command. With the option \
         assist, its marks follow it: “guess personne RJBBJBBR”.",
    ),
}];

fn mark(input: &str) -> nom::IResult<&str, Mark> {
    let placed = value(Mark::Placed, one_of("r🟥🔴"));
    let misplaced = value(Mark::Misplaced, one_of("jy🟡🟨"));
    let absent = value(Mark::Absent, one_of("b🟦🔵"));
    alt((placed, misplaced, absent)).parse(input)
}

/// Reads tokens as marks. Returns None if they hold anything else.
fn marks(tokens: Tokens) -> Option<Vec<Mark>> {
    let signs = Token::join(tokens, "").folded;
    all_consuming(many0(mark)).parse(&signs).ok().map(|(_, marks)| marks)
}

/// Reads the marks of a word of any playable length.
fn read_any_marks(tokens: Tokens) -> Result<Marks> {
    let marks = marks(tokens).filter(|marks| LENGTHS.contains(&marks.len()));
    marks.and_then(|marks| Marks::new(&marks)).ok_or_else(|| {
        refuse!(
            bad_notation,
            "il faut de 6 à 9 marques : R (rouge), J (jaune), B (bleu), ou 🟥🟡🟦.",
            "it takes 6 to 9 marks: R (red), J (yellow), B (blue), or 🟥🟡🟦."
        )
    })
}

impl Sutom {
    /// Reads a word that some round of this match could accept.
    fn read_any_word(&self, token: &Token) -> Result<Word> {
        let is_accepted = |word: &Word| self.options.is_assist || self.grid().dictionary().accepts(word);
        let typed = token.shown();
        token.folded.parse().ok().filter(is_accepted).ok_or_else(|| {
            refuse!(
                unknown_word,
                "« {typed} » n'est pas un mot de 6 à 9 lettres du dictionnaire.",
                "“{typed}” is not a word of 6 to 9 letters of the dictionary."
            )
        })
    }

    fn read_any_guess(&self, token: &Token) -> Result<Guess> {
        match &Vec::from_iter(token.words())[..] {
            [word, marks @ ..] if self.options.is_assist && !marks.is_empty() => {
                Ok(Guess { word: self.read_any_word(word)?, marks: Some(read_any_marks(marks)?) })
            }
            _ => self.read_any_word(token).map(Guess::from),
        }
    }

    fn read_marks(&self, word: Word, tokens: Tokens) -> Result<Marks> {
        let marks = marks(tokens).filter(|marks| marks.len() == word.letters().len());
        marks.and_then(|marks| Marks::new(&marks)).ok_or_else(|| self.marks_needed(word).at(span(tokens)))
    }

    fn marks_needed(&self, word: Word) -> Refusal {
        let length = word.letters().len();
        let refusal = refuse!(
            bad_notation,
            "il faut {length} marques après le mot : R (rouge), J (jaune), B (bleu), ou 🟥🟡🟦.",
            "the word needs {length} marks after it: R (red), J (yellow), B (blue), or 🟥🟡🟦."
        );
        refusal.example(&self.assisted_line(word))
    }

    /// An example line for the assistant: the word, with marks that it could really get.
    fn assisted_line(&self, word: Word) -> String {
        let grid = self.grid();
        let fitting =
            Vec::from_iter(grid.words(grid.dictionary().accepted()).filter(|other| grid.allows(other)));
        let secret = fitting.get(fitting.len() / 2).unwrap_or(&word);
        format!("guess {word} {}", secret.mark(&word))
    }
}

impl Notation for Sutom {
    fn parse(&self, _: Option<&str>, tokens: Tokens, _: Locale) -> Result<Guess> {
        let (word, marks) = match tokens {
            [_, marks @ ..] if self.options.is_assist => (&tokens[..1], Some(marks)),
            _ => (tokens, None),
        };
        let missing = || refuse!(missing_argument, "il manque le coup à jouer.", "the move is missing.");
        let typed =
            parse_all(token, word, missing).map_err(|refusal| messages::reminded(refusal, self.grid()))?;
        let word = self.check(&typed.folded).map_err(|error| messages::illegal_guess(error, self.grid()))?;
        Ok(Guess { word, marks: marks.map(|marks| self.read_marks(word, marks)).transpose()? })
    }

    fn explain(&self, guess: Guess, illegal: Illegal, _: Locale) -> Refusal {
        match illegal {
            Illegal::Guess(error) => messages::illegal_guess(error, self.grid()),
            Illegal::NoMarks => self.marks_needed(guess.word),
            Illegal::Marks(contradiction) => messages::contradiction(contradiction),
            Illegal::Clue(clue) => messages::ignored_clue(clue, self.grid()),
        }
    }
}

impl Input for Sutom {
    fn claims(&self, tokens: Tokens) -> bool {
        let [word, rest @ ..] = tokens else { return false };
        word.folded.starts_with(char::is_alphabetic)
            && !word.folded.contains(char::is_numeric)
            && marks(rest).is_some_and(|marks| marks.is_empty() || LENGTHS.contains(&marks.len()))
    }

    fn may_continue(&self, folded: &str) -> bool {
        let grid = self.grid();
        let whole = if self.options.is_assist { 2 * grid.length() } else { grid.length() };
        folded.starts_with(grid.first()) && folded.chars().filter(|&c| c != ' ').count() < whole
    }

    fn completions(&self, _: Locale) -> Vec<String> {
        vec![format!("guess {}", self.grid().first())]
    }

    /// The example ignores the secret. If possible, it is a word that is never drawn as a secret.
    fn example(&self, _: Locale) -> String {
        let grid = self.grid();
        let dictionary = grid.dictionary();
        // In strict mode, any later word that may be guessed would be a hint.
        let words =
            || grid.words(dictionary.accepted()).filter(|_| !grid.is_strict || grid.rows().is_empty());
        match words()
            .find(|word| !dictionary.secrets().contains(word) && dictionary.may_offer(word))
            .or_else(|| words().find(|word| dictionary.may_offer(word)))
        {
            Some(word) if self.options.is_assist => self.assisted_line(word),
            Some(word) => format!("guess {word}"),
            None => "show".to_owned(),
        }
    }

    fn field_type(&self, path: &str, _: Locale) -> Option<FieldType<'_>> {
        const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
        let word = || ItemType::notation(LETTERS, |word| self.read_any_word(word));
        let letter = |letter: &Token| match letter.folded.as_bytes() {
            [b'a'..=b'z'] => Ok(letter.folded.to_string()),
            _ => Err(refuse!(bad_notation, "il faut une seule lettre.", "it takes a single letter.")),
        };
        let up_to = |least: usize, most: usize| ItemType::Integer(least as i64..=most as i64);
        Some(match path {
            "move" => Shape::One.of(ItemType::notation(LETTERS, |guess| self.read_any_guess(guess))),
            "moves" | "result.words" => Shape::List.of(word()),
            "secret" => Shape::Optional.of(word()),
            "marks" => {
                Shape::List.of(ItemType::notation("rjb", |row| read_any_marks(std::slice::from_ref(row))))
            }
            "first" => Shape::One.of(ItemType::notation(LETTERS, letter)),
            "length" => Shape::One.of(up_to(*LENGTHS.start(), *LENGTHS.end())),
            "tries_left" => Shape::One.of(up_to(0, TRIES)),
            "words" | "total" => Shape::One.of(ItemType::COUNT),
            "day" => Shape::Optional.of(ItemType::Integer(i64::MIN..=i64::MAX)),
            "series" => Shape::Optional.of(ItemType::COUNT),
            "emoji" => Shape::Optional.of(ItemType::Text),
            _ => return None,
        })
    }
}
