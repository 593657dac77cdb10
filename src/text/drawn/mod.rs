//! The drawn layout, which a person at a terminal gets. It fits their window, and speaks of commands in their language.
//!
//! Most blocks are the same as in the plain layout. A writer that has more to show in a window, such as a board, runs
//! under [`Text::in_both_layouts`], and asks for [`Text::viewport`].

mod canvas;
mod fit;
mod table;

pub(crate) use canvas::{Border, Canvas};
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::{Lang, Text};

/// The person's choice of layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Display {
    Plain,
    Drawn,
}

/// A terminal's window.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Viewport {
    pub columns: usize,
    pub rows: usize,
    /// Without colours, signs must tell what a colour would.
    pub is_coloured: bool,
}

impl Viewport {
    /// No figure can be drawn in fewer columns.
    pub const NARROWEST: usize = 40;
    const WIDEST: usize = 250;
    const TALLEST: usize = 100;
}

/// Gives a command as the reader would type it.
pub(crate) type Respell = fn(&str, Lang) -> String;

/// The reader of a drawn layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reader {
    viewport: Viewport,
    respell: Respell,
    lang: Lang,
}

/// What the drawn layout shows in place of some blocks.
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    replaces: std::ops::Range<usize>,
    text: Text,
    is_sketch: bool,
}

impl Text {
    /// Has the text that follows written for a window too.
    pub(crate) fn set_viewport(&mut self, viewport: Option<Viewport>, respell: Respell) {
        let lang = self.lang();
        self.reader = viewport.map(|Viewport { columns, rows, is_coloured }| {
            let columns = columns.clamp(Viewport::NARROWEST, Viewport::WIDEST);
            Reader {
                viewport: Viewport { columns, rows: rows.min(Viewport::TALLEST), is_coloured },
                respell,
                lang,
            }
        });
    }

    /// Only a terminal draws, so the page's build leaves all the drawing out.
    #[inline]
    fn reader(&self) -> Option<Reader> {
        self.reader.filter(|_| cfg!(feature = "cli")).map(|reader| Reader { lang: self.lang(), ..reader })
    }

    /// The window, while the text is being written for it.
    #[inline]
    pub(crate) fn viewport(&self) -> Option<Viewport> {
        self.reader().filter(|_| self.is_drawing).map(|reader| reader.viewport)
    }

    /// Runs a writer for the plain layout. If there is a window, runs it again for the drawn one.
    #[inline]
    pub(crate) fn in_both_layouts<T>(&mut self, write: impl Fn(&mut Self) -> T) -> T {
        if self.reader().is_none() || self.is_drawing { write(self) } else { self.write_twice(&write) }
    }

    #[cold]
    fn write_twice<T>(&mut self, write: &dyn Fn(&mut Self) -> T) -> T {
        let (first, reader) = (self.block_count(), self.reader.take());
        let outcome = write(self);
        self.reader = reader;
        self.add_drawing(first, false, |out| drop(write(out)));
        outcome
    }

    /// Adds something that only the drawn layout shows.
    #[inline]
    pub(crate) fn only_drawn(&mut self, write: impl FnOnce(&mut Self)) {
        match self.reader() {
            Some(_) if self.is_drawing => write(self),
            Some(_) => self.add_drawing(self.block_count(), false, write),
            None => {}
        }
    }

    /// Ends the text with a sketch, which a terminal shows until it has something else to print.
    pub(crate) fn sketch(&mut self, write: impl FnOnce(&mut Self)) {
        if self.reader().is_some() {
            self.add_drawing(self.block_count(), true, write);
        }
    }

    /// Adds something that only the plain layout shows.
    pub(crate) fn only_plain<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let (first, reader) = (self.block_count(), self.reader.take());
        let outcome = write(self);
        self.reader = reader;
        if reader.is_some() {
            self.add_drawing(first, false, |_| {});
        }
        outcome
    }

    fn add_drawing(&mut self, first: usize, is_sketch: bool, write: impl FnOnce(&mut Self)) {
        let mut text = Self::for_locale(self.locale());
        (text.reader, text.is_drawing) = (self.reader, true);
        write(&mut text);
        self.drawings.push(Drawing { replaces: first..self.block_count(), text, is_sketch });
    }

    /// Gives a command as the layout that is being written spells it. The layout does that itself for a quoted one.
    pub(crate) fn command(&self, line: &str) -> String {
        let reader = self.reader().filter(|_| self.is_drawing);
        reader.map_or_else(|| line.to_owned(), |reader| (reader.respell)(line, reader.lang))
    }

    /// The size of the words of both layouts, in bytes.
    #[inline]
    pub(crate) fn weight(&self) -> usize {
        self.size() + self.drawings.iter().map(|drawing| drawing.text.size()).sum::<usize>()
    }

    /// Lays the text out for its window, if it has one. Typed lines are left out, since the window shows them already.
    pub(crate) fn drawn(&self) -> Option<Layout> {
        let (reader, mut layout) = (self.reader()?, Layout::default());
        let mut drawings = self.drawings.iter().peekable();
        let mut replaced_until = 0;
        for (index, block) in self.blocks().map(Some).chain([None]).enumerate() {
            while let Some(drawing) = drawings.next_if(|drawing| drawing.replaces.start == index) {
                drawing.add_to(&mut layout, reader);
                replaced_until = drawing.replaces.end;
            }
            if let Some(block) = block.filter(|_| index >= replaced_until) {
                reader.fit(block, &mut layout);
            }
        }
        Some(layout)
    }
}

impl Drawing {
    fn add_to(&self, layout: &mut Layout, reader: Reader) {
        let (mut drawn, reader) = (Layout::default(), Reader { lang: self.text.lang(), ..reader });
        self.text.blocks().for_each(|block| reader.fit(block, &mut drawn));
        match drawn.as_str().lines().count() {
            _ if !self.is_sketch => layout.append(drawn),
            // The rows that have scrolled out of the window could not be erased.
            rows if rows >= reader.viewport.rows => {}
            rows => {
                layout.append(drawn);
                layout.end_sketch(rows);
            }
        }
    }
}
