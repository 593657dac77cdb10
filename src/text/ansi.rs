//! Roles as terminal colours.

use colored::{ColoredString, Colorize};

use super::Role;

/// The words in their role's colours, which are chosen to read on light and dark backgrounds.
pub(crate) fn paint(words: &str, role: Role) -> ColoredString {
    // The caller has decided to colour, and `colored` would guess again from stdout alone.
    colored::control::set_override(true);
    match role {
        Role::Plain => words.normal(),
        Role::Strong => words.bold(),
        Role::Muted => words.dimmed(),
        Role::Error => words.red(),
        Role::Success => words.green().bold(),
        Role::Red => words.red().bold(),
        Role::Blue => words.bright_blue().bold(),
        Role::Placed => words.bright_white().on_red(),
        Role::Misplaced | Role::Highlight => words.black().on_bright_yellow(),
        Role::Absent => words.bright_white().on_blue(),
        Role::Felt => words.green(),
        Role::Ruling => words.cyan().dimmed(),
    }
}
