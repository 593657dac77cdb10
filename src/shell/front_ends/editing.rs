//! Help for a line that is being typed. None of it changes anything.

use crate::language::complete::{Names, complete};
use crate::shell::Shell;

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
        self.complete_with_paths(line, &|_| Vec::new())
    }

    pub(crate) fn complete_with_paths(&self, line: &str, paths: Paths) -> (usize, Vec<String>) {
        complete(line, &self.sitting.context(), &Known { shell: self, paths })
    }
}

impl Shell {
    /// The parts of a line that are not plain, its faults among them.
    pub(crate) fn colours(&self, line: &str) -> Vec<(std::ops::Range<usize>, crate::text::Role)> {
        let known = Known { shell: self, paths: &|_| Vec::new() };
        crate::language::preview::colours(line, &self.sitting.context(), &known)
    }

    /// Describes the argument that may come next on a line.
    pub(crate) fn hint(&self, line: &str) -> Option<String> {
        crate::language::preview::hint(line, &self.sitting.context())
    }
}
