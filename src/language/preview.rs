//! The prompt's preview of a line being typed: its colours, its errors, and a hint of the next argument.

use std::ops::Range;

use super::complete::{Cursor, Names, complete};
use super::respell::{respell, respell_after};
use super::{Command, Context, parse, verb_named};
use crate::games;
use crate::syntax::{
    Candidates, Param, Refusal, Statement, Token, fold, span, statements, with_quote_closed,
};
use crate::text::{Role, joined};

/// The parts of the line that are not plain, in order.
pub(crate) fn colours(line: &str, context: &Context, names: &dyn Names) -> Vec<(Range<usize>, Role)> {
    let closed = with_quote_closed(line);
    let mut parts = Vec::new();
    let mut end = 0;
    for (index, statement) in statements(&closed).map_while(Result::ok).enumerate() {
        let is_too_early =
            |fault: &Range<usize>| fault.end >= line.len() && is_unfinished(line, &statement, context, names);
        let fault = fault(&statement, context, index == 0).filter(|fault| !is_too_early(fault));
        for (place, token) in statement.tokens.iter().enumerate() {
            let part = match &fault {
                Some(fault) if fault.start < token.span.end && token.span.start < fault.end => {
                    Some((token.span.clone(), Role::Error))
                }
                _ => usual_colour(token, place, line),
            };
            parts.extend(part.map(|(range, role)| (range.start..range.end.min(line.len()), role)));
        }
        end = span(&statement.tokens).end.min(line.len());
    }
    if let Some(comment) = line[end..].find('#') {
        parts.push((end + comment..line.len(), Role::Muted));
    }
    parts
}

/// Verbs and games stand out, and so do the keys of options.
fn usual_colour(token: &Token, place: usize, line: &str) -> Option<(Range<usize>, Role)> {
    if (place == 0 && verb_named(&token.folded).is_some()) || games::meant_by(&token.folded).is_some() {
        return Some((token.span.clone(), Role::Strong));
    }
    let start = token.span.start;
    let sign = line[start..token.span.end.min(line.len())].find('=').filter(|_| place > 0)?;
    Some((start..start + sign + 1, Role::Blue))
}

/// The part of the line for which a statement would be refused, if any.
///
/// The statements after the first will run in a position that is not known yet, so only their arguments are judged.
fn fault(statement: &Statement, context: &Context, is_first: bool) -> Option<Range<usize>> {
    let tokens = &statement.tokens[..];
    let place = |refusal: Refusal| {
        (refusal.code() != "missing_argument").then(|| refusal.span().unwrap_or_else(|| span(tokens)))
    };
    match parse(statement, context) {
        // The values of `$KEY` are not known until the line runs.
        _ if statement.is_negated || tokens.iter().any(|token| token.raw.contains('$')) => None,
        Ok(Command::Move { verb, tokens }) if is_first => {
            context.check_move(verb, tokens).err().and_then(|refusal| place(refusal.at(span(tokens))))
        }
        Ok(_) => None,
        Err(refusal)
            if is_first || !matches!(refusal.code(), "unknown_command" | "no_game" | "other_game") =>
        {
            place(refusal)
        }
        Err(_) => None,
    }
}

/// Whether more typing could still make the last token valid, so that it is too early to mark it as an error.
fn is_unfinished(line: &str, statement: &Statement, context: &Context, names: &dyn Names) -> bool {
    let tokens = &statement.tokens[..];
    let verb = verb_named(&tokens[0].folded);
    let move_text = Token::join(if verb.is_some() { &tokens[1..] } else { tokens }, " ").folded;
    let typed = &*tokens[tokens.len() - 1].folded;
    let starts_a_name =
        |names: &[&str]| names.iter().any(|name| name.len() > typed.len() && name.starts_with(typed));
    let starts_an_alias = games::GAMES.iter().any(|entry| {
        starts_a_name(entry.info.names)
            || entry.info.all_options().iter().any(|spec| spec.may_start_with(typed))
    });
    let takes_a_game = |param: &Param| matches!(param.candidates, Candidates::Games | Candidates::Topics);
    let may_name_a_game = verb.is_none_or(|verb| (verb.params)().iter().any(takes_a_game));
    context.position().is_some_and(|position| position.may_continue(&move_text))
        || complete(line, context, names).1.iter().any(|word| fold(word) != typed)
        || (may_name_a_game && starts_an_alias)
}

/// Gives the hint of the drawn layout. It also says what a key stands for.
pub(crate) fn respelled_hint(line: &str, context: &Context) -> Option<String> {
    let lang = context.locale.lang;
    let statement = statements(line).next()?.ok().filter(|_| line.len() == 1);
    let meant = match statement.as_ref().map(|statement| parse(statement, context)) {
        Some(Ok(Command::Shortcut(line))) => line,
        Some(Ok(Command::Keyed(step))) => context.game()?.info().move_name(&step, context.locale.courts),
        _ => return hint(line, context).map(|hint| respell_after(line, &hint, lang)),
    };
    Some(format!("  {}", respell(&meant, lang)))
}

/// The arguments that may come next, or the values of the option being typed.
pub(crate) fn hint(line: &str, context: &Context) -> Option<String> {
    let cursor = Cursor::at_end_of(line)?;
    let lang = context.locale.lang;
    let params = cursor.params();
    if cursor.typed.is_empty() {
        let usage = match (params.first()?.candidates, cursor.game()) {
            (Candidates::Options, Some(info)) => {
                let is_given = |name: &&str| {
                    cursor.before.iter().any(|token| token.folded.split('=').next() == Some(name))
                };
                let specs = info.all_options().into_iter().filter(|spec| !spec.names.iter().any(is_given));
                joined(specs.take(4).map(|spec| format!("[{}]", spec.prefix())), " ")
            }
            _ => joined(params.iter().map(|param| param.usage(lang)), " "),
        };
        return Some(usage);
    }
    if cursor.before.is_empty() {
        let params = (verb_named(&fold(&cursor.typed))?.params)();
        return Some(params.iter().map(|param| format!(" {}", param.usage(lang))).collect());
    }
    let key = fold(cursor.typed.strip_suffix('=')?);
    let info = cursor.game()?;
    let spec = info.all_options().into_iter().find(|spec| spec.names.contains(&&*key))?;
    let values = spec.values(info.seats.len());
    if values.is_empty() { spec.example_value(lang) } else { Some(joined(values, "|")) }
}
