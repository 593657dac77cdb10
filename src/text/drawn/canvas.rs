//! A rectangle of character cells, for figures whose parts are placed by their coordinates.

use unicode_width::UnicodeWidthChar;

use crate::text::width::steady;
use crate::text::{Role, Text, width};

pub(crate) struct Canvas {
    columns: usize,
    cells: Vec<Cell>,
}

#[derive(Clone)]
struct Cell {
    /// None for the second half of a wide character.
    character: Option<char>,
    /// The accents and other marks that take no room.
    marks: String,
    role: Role,
}

/// The characters of a box: the corners in reading order, then the horizontal and the vertical line.
pub(crate) struct Border([&'static str; 6]);

impl Border {
    pub const ROUND: Self = Self(["╭", "╮", "╰", "╯", "─", "│"]);
    pub const HEAVY: Self = Self(["┏", "┓", "┗", "┛", "━", "┃"]);
}

impl Canvas {
    pub fn new(columns: usize, rows: usize) -> Self {
        let blank = Cell { character: Some(' '), marks: String::new(), role: Role::Plain };
        Self { columns, cells: vec![blank; columns * rows] }
    }

    /// Writes from a cell rightwards, as far as the edge.
    pub fn put(&mut self, (mut x, y): (usize, usize), role: Role, words: &str) {
        let row = &mut self.cells[y * self.columns..][..self.columns];
        let mut last: Option<usize> = None;
        for character in steady(words).chars() {
            match character.width().unwrap_or(0) {
                0 => last.into_iter().for_each(|last| row[last].marks.push(character)),
                room if x + room > row.len() => return,
                room => {
                    row[x..x + room].fill(Cell { character: None, marks: String::new(), role });
                    row[x].character = Some(character);
                    last = Some(x);
                    x += room;
                }
            }
        }
    }

    /// Writes words whose middle is on a cell.
    pub fn centre(&mut self, (x, y): (usize, usize), role: Role, words: &str) {
        self.put((x.saturating_sub(width(&steady(words)) / 2), y), role, words);
    }

    /// Writes words that end just before a cell.
    pub fn right(&mut self, (x, y): (usize, usize), role: Role, words: &str) {
        self.put((x.saturating_sub(width(&steady(words))), y), role, words);
    }

    pub fn frame(
        &mut self,
        (x, y): (usize, usize),
        (columns, rows): (usize, usize),
        border: &Border,
        role: Role,
    ) {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = border.0;
        let line = across.repeat(columns - 2);
        self.put((x, y), role, &format!("{top_left}{line}{top_right}"));
        self.put((x, y + rows - 1), role, &format!("{bottom_left}{line}{bottom_right}"));
        for y in y + 1..y + rows - 1 {
            self.put((x, y), role, down);
            self.put((x + columns - 1, y), role, down);
        }
    }

    pub fn show(&self, out: &mut Text) {
        let mut words = String::new();
        for row in self.cells.chunks(self.columns) {
            for run in row.chunk_by(|one, next| one.role == next.role) {
                words.clear();
                words
                    .extend(run.iter().flat_map(|cell| cell.character.into_iter().chain(cell.marks.chars())));
                out.paint(run[0].role, &words);
            }
            out.end_line();
        }
    }
}
