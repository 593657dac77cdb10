//! A drawing as a PNG file.

use std::io;
use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Options, Tree};

use super::Svg;

/// The most pixels on a side.
const MAX_SIDE: f32 = 2400.0;
/// Pixels per SVG unit. Two keeps the picture sharp on a phone's screen.
const SCALE: f32 = 2.0;

/// Whether a file that starts with these bytes is a PNG that `recre` wrote.
pub(crate) fn is_ours(start: &[u8]) -> bool {
    const CHUNK: &[u8] = b"tEXtSoftware\0recre";
    start.starts_with(b"\x89PNG") && start.windows(CHUNK.len()).any(|bytes| bytes == CHUNK)
}

pub(crate) fn png(svg: &Svg) -> io::Result<Vec<u8>> {
    let markup = svg.to_string();
    let options = Options { fontdb: Arc::new(fonts(&markup)), ..Options::default() };
    let tree = Tree::from_str(&markup, &options).map_err(io::Error::other)?;
    let scale = SCALE.min(MAX_SIDE / svg.width.max(svg.height));
    let width = (svg.width * scale) as u32;
    let height = (svg.height * scale) as u32;
    let mut pixmap = Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk("Software".into(), "recre".into())?;
    // Every drawing covers its whole surface, so there is no transparency to keep.
    let pixels: Vec<u8> = pixmap.data().chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

/// The embedded fonts. The system's are slow to load, so they are added only for characters that the embedded
/// ones may lack, such as `李`.
fn fonts(markup: &str) -> Database {
    let needs_system_fonts = markup.contains(|c| matches!(c, '\u{530}'..'\u{1e00}' | '\u{2800}'..));
    let mut fonts = Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    if needs_system_fonts {
        fonts.load_system_fonts();
    }
    fonts
}
