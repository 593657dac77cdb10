//! Help for a line that is being typed. None of it changes anything.

use crate::language::complete::{Names, complete, complete_respelled};
use crate::language::preview;
use crate::shell::Shell;
use crate::text::{Display, Role};

/// Lists the paths that start with some text.
type Paths<'a> = &'a dyn Fn(&str) -> Vec<String>;

struct Known<'a> {
    shell: &'a Shell,
    paths: Paths<'a>,
}

impl Names for Known<'_> {
    fn saves(&self) -> Vec<String> {
        self.shell.storage.save_names()
    }

    fn paths(&self, start: &str) -> Vec<String> {
        (self.paths)(start)
    }
}

impl Shell {
    /// The ways to finish the last word of an unfinished line, and the byte at which that word starts.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        self.complete_in(Display::Plain, line, &|_| Vec::new())
    }

    pub(crate) fn complete_in(&self, display: Display, line: &str, paths: Paths) -> (usize, Vec<String>) {
        let complete = if display == Display::Drawn { complete_respelled } else { complete };
        complete(line, &self.sitting.context(), &Known { shell: self, paths })
    }
}

impl Shell {
    /// The parts of a line that are not plain, its faults among them.
    pub(crate) fn colours(&self, line: &str) -> Vec<(std::ops::Range<usize>, Role)> {
        let known = Known { shell: self, paths: &|_| Vec::new() };
        preview::colours(line, &self.sitting.context(), &known)
    }

    /// Describes the argument that may come next on a line.
    pub(crate) fn hint(&self, display: Display, line: &str) -> Option<String> {
        let hint = if display == Display::Drawn { preview::respelled_hint } else { preview::hint };
        hint(line, &self.sitting.context())
    }
}
