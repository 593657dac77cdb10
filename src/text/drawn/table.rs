//! Tables that fit a window.

use super::Viewport;
use crate::text::width::steady;
use crate::text::{Role, Text, clip, padded, width};

const GAP: usize = 2;
/// A cell of this width is never cut.
const SHORT: usize = 12;

impl Text {
    /// Adds a table to the layout that is being written. In the plain one, each column but the last has a fixed width.
    pub(crate) fn columns(
        &mut self,
        widths: &[usize],
        keys: usize,
        heads: &[&str],
        rows: impl Iterator<Item = (Role, Vec<String>)>,
    ) {
        let heads = (Role::Strong, heads.iter().map(|&head| head.to_owned()).collect());
        let rows = Vec::from_iter([heads].into_iter().chain(rows));
        if let Some(viewport) = self.viewport() {
            return self.table(viewport, keys, &rows);
        }
        for (role, cells) in rows {
            let cells = cells.iter().zip(widths.iter().chain(&[0])).map(|(cell, &room)| padded(cell, room));
            self.line(role, String::from_iter(cells).trim_end());
        }
    }

    /// Adds a table, whose first row is its heads. The columns that do not fit go to a second table below it, which
    /// repeats the first `keys` columns.
    pub(crate) fn table(&mut self, viewport: Viewport, keys: usize, rows: &[(Role, Vec<String>)]) {
        let widest = |column| viewport.columns / 2 / if column < keys { keys } else { 1 } - 1;
        let cell = |row: &[String], column: usize| clip(&steady(&row[column]), widest(column).max(SHORT));
        let width_of = |column| rows.iter().map(|(_, row)| width(&cell(row, column))).max().unwrap_or(0);
        let widths = Vec::from_iter((0..rows[0].1.len()).map(width_of));
        let is_figure = |words: &str| {
            words.is_empty() || words.trim_start_matches(['+', '-']).starts_with(char::is_numeric)
        };
        let holds_figures =
            |column: usize| column >= keys && rows[1..].iter().all(|(_, row)| is_figure(&row[column]));
        let span =
            |columns: &[usize]| columns.iter().map(|&column| widths[column] + GAP).sum::<usize>() - GAP;

        let mut bands = vec![Vec::from_iter(0..keys)];
        for (column, room) in widths.iter().enumerate().skip(keys) {
            match bands.last_mut() {
                Some(band) if band.len() == keys || span(band) + GAP + room <= viewport.columns => {
                    band.push(column)
                }
                _ => bands.push((0..keys).chain([column]).collect()),
            }
        }
        for (number, band) in bands.iter().enumerate() {
            if number > 0 {
                self.end_line();
            }
            for (index, (role, row)) in rows.iter().enumerate() {
                let aligned = |&column: &usize| match (cell(row, column), widths[column]) {
                    (words, room) if holds_figures(column) => " ".repeat(room - width(&words)) + &words,
                    (words, room) => padded(&words, room),
                };
                self.line(*role, Vec::from_iter(band.iter().map(aligned)).join(&" ".repeat(GAP)).trim_end());
                if index == 0 {
                    self.line(Role::Muted, &"─".repeat(span(band).min(viewport.columns)));
                }
            }
        }
    }
}
