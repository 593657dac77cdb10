//! The program's output: blocks of role-tagged text in two languages, and drawings.
//!
//! A reply is written as [`Block`]s of any width. They are wrapped and coloured last, in the plain layout or in
//! the drawn one. A page lays them out itself.

#[cfg(feature = "cli")]
pub(crate) mod ansi;
mod block;
mod buffer;
mod drawn;
mod lang;
mod layout;
mod link;
mod locale;
#[cfg(feature = "cli")]
pub(crate) mod raster;
mod sanitise;
mod svg;
mod width;

pub use block::Role;
pub(crate) use block::{Block, Line, Prose};
pub use buffer::Text;
pub(crate) use drawn::{Border, Canvas, Display, Viewport};
pub use lang::Lang;
pub(crate) use lang::{Label, Phrase, label, phrase, say, tr};
pub use layout::Piece;
pub(crate) use layout::{PROMPT, WIDTH};
pub(crate) use link::{DEFAULT_LINK, is_local, link_to};
pub(crate) use locale::{Courts, Locale};
pub(crate) use sanitise::{escape_xml, is_space, is_stand_in, printable};
pub(crate) use svg::{Pen, Svg, draw};
pub(crate) use width::{breakable, clip, joined, padded, steady, width};
