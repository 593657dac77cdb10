//! How moves are typed.

use super::Rules;
use crate::game::FieldType;
use crate::syntax::{Refusal, Result, Tokens};
use crate::text::Locale;

pub(crate) trait Notation: Rules {
    /// Reads a move, legal or not. `verb` is the name of the game's own verb that came before the tokens.
    fn parse(&self, verb: Option<&str>, tokens: Tokens, locale: Locale) -> Result<Self::Move>;

    /// Says why the rules refuse a move in this position.
    fn explain(&self, step: Self::Move, illegal: Self::Illegal, locale: Locale) -> Refusal;
}

/// The help that a position gives to the parser and the prompt, while its round is not over.
pub(crate) trait Input {
    /// Whether tokens that start with no verb are meant as a move, legal or not.
    fn claims(&self, tokens: Tokens) -> bool;

    /// Whether more typing could make a move of this folded text. If so, the prompt does not mark it as faulty.
    fn may_continue(&self, folded: &str) -> bool;

    /// The lines that Tab offers.
    fn completions(&self, locale: Locale) -> Vec<String>;

    /// Gives the standard spelling of the move that a single key stands for now.
    fn keyed(&self, _key: char) -> Option<String> {
        None
    }

    /// A line that makes a legal move, for a refusal to offer.
    fn example(&self, locale: Locale) -> String;

    /// The type of one of the game's own fields, by a path without its numbers, such as `declarations.kind`.
    /// `move` gives that of all its moves, where reading them as a move in this position will not do.
    fn field_type(&self, path: &str, locale: Locale) -> Option<FieldType<'_>>;
}
