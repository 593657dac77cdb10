//! A drawing as SVG. Text enters only through [`Svg::write`], which escapes it.

use std::fmt::{self, Write};

use super::{escape_xml, width};

/// `draw!(svg, "<circle r='{r}'/>")` adds markup that holds nothing from a user.
macro_rules! draw {
    ($svg:expr, $($markup:tt)+) => {
        $svg.add(format_args!($($markup)+))
    };
}
pub(crate) use draw;

/// The style of a text: size, colour, weight and alignment.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    size: f32,
    colour: &'static str,
    weight: &'static str,
    anchor: &'static str,
}

impl Pen {
    /// Centred words of ordinary weight.
    pub const fn new(size: f32, colour: &'static str) -> Self {
        Self { size, colour, weight: "normal", anchor: "middle" }
    }

    pub const fn bold(self) -> Self {
        Self { weight: "bold", ..self }
    }

    pub const fn starting(self) -> Self {
        Self { anchor: "start", ..self }
    }

    pub const fn ending(self) -> Self {
        Self { anchor: "end", ..self }
    }

    /// Reduces the font size, if needed, so that the words fit in a width of `room`.
    pub fn fitting(self, words: &str, room: f32) -> Self {
        let broad = words.chars().filter(|&c| c.is_uppercase() || "mw@%".contains(c)).count();
        let ems = 0.66 * width(words) as f32 + 0.42 * broad as f32;
        Self { size: self.size.min((10.0 * room / ems).floor() / 10.0), ..self }
    }
}

pub(crate) struct Svg {
    pub width: f32,
    pub height: f32,
    body: String,
}

impl Svg {
    /// The prefix of every drawing's markup.
    pub const SIGNATURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' class='recre'";

    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, body: String::new() }
    }

    pub fn add(&mut self, markup: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.body, "{markup}");
    }

    /// Writes words whose capitals are centred on the height `y`.
    pub fn write(&mut self, (x, y): (f32, f32), Pen { size, colour, weight, anchor }: Pen, words: &str) {
        let words = escape_xml(words);
        let baseline = y + 0.36 * size;
        draw!(
            self,
            "<text x='{x:.1}' y='{baseline:.1}' font-size='{size:.1}' font-weight='{weight}' fill='{colour}' \
             text-anchor='{anchor}'>{words}</text>"
        );
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, body } = self;
        writeln!(
            f,
            "{} width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
             font-family='DejaVu Sans, Verdana, sans-serif'>\n{body}</svg>",
            Self::SIGNATURE
        )
    }
}
