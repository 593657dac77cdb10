//! The program's output: blocks of role-tagged text in two languages, and drawings.
//!
//! A reply is written as [`Block`]s of any width. A terminal wraps and colours them last; a page lays them
//! out itself.

#[cfg(feature = "cli")]
pub(crate) mod ansi;
mod block;
mod buffer;
mod lang;
mod link;
mod locale;
#[cfg(feature = "cli")]
pub(crate) mod raster;
mod sanitise;
mod svg;
mod terminal;
mod width;

pub use block::Role;
pub(crate) use block::{Block, Line, Prose};
pub use buffer::Text;
pub use lang::Lang;
pub(crate) use lang::{Label, Phrase, label, phrase, say, tr};
pub(crate) use link::is_local;
pub(crate) use locale::{Courts, Locale};
pub(crate) use sanitise::{escape_xml, is_space, is_stand_in, printable};
pub(crate) use svg::{Pen, Svg, draw};
pub use terminal::Piece;
pub(crate) use terminal::{PROMPT, WIDTH};
pub(crate) use width::{clip, joined, padded, width};
