//! Reading the file of `dict=`: a word a line, or a table whose first column holds the words.

use std::borrow::Cow;
use std::io::Read;

use super::{Dictionary, Word};
use crate::syntax::rows::{self, Rows, SEPARATORS};
use crate::syntax::{Lines, Result, refuse, unreadable};
use crate::text::{Text, clip, printable, say};

/// The most lines in a `dict=` file.
const DICTIONARY_LIMIT: usize = 2_000_000;

pub(super) fn read(path: &str, file: Box<dyn Read>, out: &mut Text) -> Result<Dictionary> {
    let mut lines = Lines::new(file).map_err(|error| unreadable(path, &error))?;
    let mut list = List::default();
    let mut rows = Rows::default();
    let mut line = String::new();
    while lines.read(&mut line).map_err(|error| unreadable(path, &error))? {
        if lines.number() > DICTIONARY_LIMIT {
            return Err(refuse!(
                too_large,
                "un dictionnaire a au plus {DICTIONARY_LIMIT} lignes.",
                "a dictionary has at most {DICTIONARY_LIMIT} lines."
            ));
        }
        // A Hunspell list starts with its number of words, and Excel's with its separator.
        if lines.number() == 1 && (line.trim().parse::<u32>().is_ok() || rows::names_separator(&line)) {
            continue;
        }
        // Most lists have a bare word a line, which needs no CSV reader.
        if line.contains(|c| c == '"' || SEPARATORS.contains(&c)) {
            let mut cells = rows.cells(&line);
            cells.retain(|cell| !cell.is_empty());
            list.add(&line, &cells);
        } else if !line.trim().is_empty() {
            list.add(&line, &[line.trim().into()]);
        }
    }
    let titles = list.settle_titles();
    let List { words, skipped, has_other_words, .. } = list;
    if words.is_empty() {
        return Err(refuse!(
            no_such_word,
            "ce fichier n'a aucun mot jouable : il faut un mot de 6 à 9 lettres par ligne, en première colonne.",
            "this file has no playable word: it needs one word of 6 to 9 letters a line, in the first column."
        ));
    }
    if let Some(titles) = titles {
        let titles = clip(&printable(&titles), 40);
        say!(
            out,
            "La ligne « {titles} » est prise pour des titres : elle ne donne aucun mot.",
            "The line “{titles}” is taken for titles: it gives no word."
        );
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

#[derive(Default)]
struct List {
    words: Vec<Word>,
    skipped: usize,
    has_other_words: bool,
    titles: Option<Titles>,
}

/// A possible header row: it has several cells and no digit, and comes before any word. It counts as a header if
/// the rows below have digits.
struct Titles {
    line: String,
    cells: Vec<Cow<'static, str>>,
    rows_below: usize,
    rows_with_figures: usize,
}

impl List {
    /// Adds a row. `cells` are its non-empty cells.
    fn add(&mut self, line: &str, cells: &[Cow<str>]) {
        if cells.is_empty() {
            return;
        }
        let has_figure = || line.contains(char::is_numeric);
        if let Some(titles) = &mut self.titles {
            titles.rows_below += 1;
            titles.rows_with_figures += usize::from(has_figure());
        } else if self.words.is_empty() && cells.len() > 1 && !has_figure() && !cells[0].contains('/') {
            let cells = cells.iter().map(|cell| cell.to_string().into()).collect();
            self.titles = Some(Titles { line: line.to_owned(), cells, rows_below: 0, rows_with_figures: 0 });
            return;
        }
        self.add_word(cells);
    }

    fn add_word(&mut self, cells: &[Cow<str>]) {
        let mut others = cells[1..].iter().flat_map(|cell| cell.split(SEPARATORS));
        self.has_other_words = self.has_other_words || others.any(|word| word.trim().parse::<Word>().is_ok());
        match entry(&cells[0]).parse() {
            Ok(word) => self.words.push(word),
            Err(_) => self.skipped += 1,
        }
    }

    /// Returns the header row, if at least half the rows below it have digits. Otherwise that row is read like any
    /// other.
    fn settle_titles(&mut self) -> Option<String> {
        let Titles { line, cells, rows_below, rows_with_figures } = self.titles.take()?;
        if 2 * rows_with_figures >= rows_below.max(1) {
            return Some(line);
        }
        self.add_word(&cells);
        None
    }
}

/// A cell's word, without its Hunspell flags and fields, or its frequency.
fn entry(cell: &str) -> &str {
    let cell = cell.split('/').next().unwrap_or(cell);
    // A space also stands inside an expression, so it ends the word only before a figure or a field.
    let is_field = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) || word.contains(':');
    match cell.split_once(' ') {
        Some((word, after)) if after.split_whitespace().next().is_some_and(is_field) => word,
        _ => cell.trim_end(),
    }
}
