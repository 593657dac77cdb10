//! Reading the file of `dict=`: a word a line, or a table whose first column holds the words.

use std::io::Read;

use super::{Dictionary, Word};
use crate::syntax::{Lines, Refusal, refuse, unreadable};
use crate::text::{Text, say};

/// The most lines in a `dict=` file.
const DICTIONARY_LIMIT: usize = 2_000_000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) fn read(path: &str, file: Box<dyn Read>, out: &mut Text) -> Result<Dictionary, Refusal> {
    let mut lines = Lines::new(file).map_err(|error| unreadable(path, &error))?;
    let mut words = Vec::new();
    let mut skipped = 0;
    let mut first_may_be_titles = false;
    let mut has_other_words = false;
    let mut line = String::new();
    while lines.read(&mut line).map_err(|error| unreadable(path, &error))? {
        if lines.number() > DICTIONARY_LIMIT {
            return Err(refuse!(
                too_large,
                "un dictionnaire a au plus {DICTIONARY_LIMIT} lignes.",
                "a dictionary has at most {DICTIONARY_LIMIT} lines."
            ));
        }
        let (entry, rest) = first_column(&line);
        let has_figure = rest.contains(|c: char| c.is_ascii_digit());
        let is_title_above_figures =
            lines.number() == 2 && first_may_be_titles && (has_figure || entry.parse::<f64>().is_ok());
        if is_title_above_figures {
            words.clear();
            skipped = 0;
            has_other_words = false;
        }
        first_may_be_titles = !rest.is_empty() && !has_figure && !line.contains('/');
        has_other_words =
            has_other_words || rest.split(SEPARATORS).any(|cell| unquoted(cell).parse::<Word>().is_ok());
        match entry.parse::<Word>() {
            Ok(word) => words.push(word),
            // A Hunspell list starts with its number of words.
            Err(_) if lines.number() == 1 && line.trim().parse::<u32>().is_ok() => {}
            Err(_) => skipped += usize::from(!entry.is_empty()),
        }
    }
    if words.is_empty() {
        return Err(refuse!(
            no_such_word,
            "ce fichier n'a aucun mot jouable : il faut un mot de 6 à 9 lettres par ligne, en première colonne.",
            "this file has no playable word: it needs one word of 6 to 9 letters a line, in the first column."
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
    if has_other_words {
        say!(
            out,
            "D'autres colonnes contiennent des mots : seule la première est lue.",
            "Other columns hold words too: only the first is read."
        );
    }
    Ok(Dictionary::from_words(words))
}

fn unquoted(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | ',' | ';'))
}

/// A line's first filled cell, and the cells after it.
fn first_column(line: &str) -> (&str, &str) {
    let line = unquoted(line);
    let (cell, rest) = line.split_once(SEPARATORS).unwrap_or((line, ""));
    // Hunspell puts flags after a slash.
    let cell = cell.split('/').next().unwrap_or(cell);
    // A space also stands inside an expression, so it ends the word only before a figure or a Hunspell field.
    let is_column =
        |after: &str| after.trim_start().starts_with(|c: char| c.is_ascii_digit()) || after.contains(':');
    match cell.split_once(' ') {
        Some((word, after)) if is_column(after) => (unquoted(word), after),
        _ => (unquoted(cell), rest),
    }
}
