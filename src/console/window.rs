//! The window of a person at a prompt, and their choice of layout.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::home::Home;
use crate::storage::Store;
use crate::syntax::unwritable;
use crate::text::{Display, Lang, Viewport, tr};

const KEY: &str = "display";
const FIRST_LINE: &str = "recre display 1";
/// The variables that tell of a screen reader. No single one is standard.
const SCREEN_READER: [&str; 3] = ["ACCESSIBLE", "ACCESSIBILITY_ENABLED", "SCREEN_READER"];

/// The clones of a window share the choice.
#[derive(Clone)]
pub(super) struct Window {
    wants_drawing: Arc<AtomicBool>,
    is_coloured: bool,
}

impl Window {
    pub fn open(is_coloured: bool) -> Self {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty() && value != "0");
        let wants_drawing =
            stored_choice().map_or(!SCREEN_READER.into_iter().any(is_set), |it| it == Display::Drawn);
        Self { wants_drawing: Arc::new(wants_drawing.into()), is_coloured }
    }

    /// Gives its present size, unless nothing can be drawn in it.
    pub fn viewport(&self) -> Option<Viewport> {
        let (rows, columns) = console::Term::stdout().size_checked()?;
        let can_draw = std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        Some(Viewport { columns: columns.into(), rows: rows.into(), is_coloured: self.is_coloured })
            .filter(|viewport| can_draw && viewport.columns >= Viewport::NARROWEST)
    }

    pub fn display(&self) -> Display {
        let is_drawn = self.wants_drawing.load(Ordering::Relaxed) && self.viewport().is_some();
        if is_drawn { Display::Drawn } else { Display::Plain }
    }

    /// Applies and stores a choice. Gives a warning if either has failed.
    pub fn choose(&self, display: Display, lang: Lang) -> Option<String> {
        self.wants_drawing.store(display == Display::Drawn, Ordering::Relaxed);
        let (mut home, fewest) = (Home::find(), Viewport::NARROWEST);
        if let Err(error) = home.write(KEY, spelled(display).as_bytes()) {
            let cause = unwritable(&home.folder.to_string_lossy(), &error).summary(lang);
            return Some(tr!(
                lang,
                "Attention : {cause} Ce choix sera oublié.",
                "Warning: {cause} This choice will be forgotten."
            ));
        }
        (self.display() != display).then(|| {
            tr!(
                lang,
                "Ce terminal garde le texte simple : il en faut un de {fewest} colonnes, sans TERM=dumb.",
                "This terminal keeps the plain text: drawing needs {fewest} columns, and no TERM=dumb."
            )
        })
    }
}

fn spelled(display: Display) -> String {
    format!("{FIRST_LINE}\n{}\n", if display == Display::Drawn { "drawn" } else { "plain" })
}

fn stored_choice() -> Option<Display> {
    let text = io::read_to_string(Home::find().open(KEY).ok()?.take(64)).ok()?;
    [Display::Plain, Display::Drawn].into_iter().find(|&display| text.lines().eq(spelled(display).lines()))
}
