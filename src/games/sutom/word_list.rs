//! Reading the file of `dict=`.

use std::io::Read;

use super::{Dictionary, Word};
use crate::syntax::{Lines, Refusal, refuse, unreadable};
use crate::text::{Text, say};

/// The most lines in a `dict=` file.
const DICTIONARY_LIMIT: usize = 2_000_000;

pub(super) fn read(path: &str, file: Box<dyn Read>, out: &mut Text) -> Result<Dictionary, Refusal> {
    let mut lines = Lines::new(file).map_err(|error| unreadable(path, &error))?;
    let mut words = Vec::new();
    let mut skipped = 0;
    let mut line = String::new();
    while lines.read(&mut line).map_err(|error| unreadable(path, &error))? {
        if lines.number() > DICTIONARY_LIMIT {
            return Err(refuse!(
                too_large,
                "un dictionnaire a au plus {DICTIONARY_LIMIT} lignes.",
                "a dictionary has at most {DICTIONARY_LIMIT} lines."
            ));
        }
        // A spreadsheet saves its one column with quotes or a trailing separator.
        let entry = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | ',' | ';'));
        match entry.parse::<Word>() {
            Ok(word) => words.push(word),
            Err(_) => skipped += usize::from(!entry.is_empty()),
        }
    }
    if words.is_empty() {
        return Err(refuse!(
            no_such_word,
            "ce fichier n'a aucun mot jouable : il faut un mot par ligne, de 6 à 9 lettres.",
            "this file has no playable word: it needs one word a line, of 6 to 9 letters."
        ));
    }
    if skipped > 0 {
        let s = out.lang().plural(skipped);
        say!(
            out,
            "{skipped} ligne{s} ignorée{s} : un mot a de 6 à 9 lettres, sans tiret ni espace.",
            "{skipped} line{s} skipped: a word has 6 to 9 letters, with no hyphen or space."
        );
    }
    Ok(Dictionary::from_words(words))
}
