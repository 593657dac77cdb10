//! Tab completion.

use super::claims::OWN_KEYS;
use super::respell::respell_after;
use super::{Context, FollowUp, Question, verb_named, verbs};
use crate::game::{Info, options};
use crate::games;
use crate::record::Level;
use crate::syntax::options::{FILLERS, Kind};
use crate::syntax::{Candidates, Param, Token, Verb, fold, quote, statements, with_quote_closed};

/// The names of saves and files, which only the shell and its host know.
pub(crate) trait Names {
    fn saves(&self) -> Vec<String>;
    /// The paths that start with this text. A folder's path ends in a slash.
    fn paths(&self, start: &str) -> Vec<String>;
}

/// The end of a line that is being typed.
pub(super) struct Cursor {
    /// The finished tokens of the last statement.
    pub before: Vec<Token<'static>>,
    /// The token being typed, without its quotes. It is empty after a space.
    pub typed: String,
    /// The offset in the line of the token being typed.
    pub start: usize,
}

impl Cursor {
    /// Returns None if the line ends inside a comment.
    pub fn at_end_of(line: &str) -> Option<Self> {
        // A letter added to the line shows where the token being typed starts, even if it is still empty.
        let probe = with_quote_closed(&format!("{line}x"));
        let statement = statements(&probe).last()?.ok()?;
        let (last, before) = statement.tokens.split_last().filter(|(last, _)| last.span.end > line.len())?;
        Some(Self {
            before: before.iter().map(Token::to_static).collect(),
            typed: last.raw.strip_suffix('x')?.to_owned(),
            start: last.span.start,
        })
    }

    pub fn verb(&self) -> Option<&'static Verb> {
        verb_named(&self.before.first()?.folded)
    }

    /// The game that the statement names, with or without a verb before it.
    pub fn game(&self) -> Option<&'static Info> {
        self.before.iter().find_map(|token| games::meant_by(&token.folded)).map(|entry| entry.info)
    }

    /// The parameter that the token being typed is for, and those after it.
    pub fn params(&self) -> Vec<Param> {
        let (mut params, arguments) = match (self.verb(), self.game()) {
            (Some(verb), _) => ((verb.params)(), &self.before[1..]),
            (None, Some(_)) => {
                (verb_named("play").map_or_else(Vec::new, |play| (play.params)()), &self.before[..])
            }
            (None, None) => return Vec::new(),
        };
        for token in arguments {
            match params.first().map(|param| param.candidates) {
                Some(Candidates::Games) if FILLERS.contains(&&*token.folded) => {}
                Some(candidates) if !candidates.repeats() => drop(params.remove(0)),
                _ => {}
            }
        }
        params
    }
}

/// The ways to finish the last token of a line, and the byte at which that token starts.
pub(crate) fn complete(line: &str, context: &Context, names: &dyn Names) -> (usize, Vec<String>) {
    let Some(cursor) = Cursor::at_end_of(line) else { return (line.len(), Vec::new()) };
    let mut words = match cursor.params().first() {
        _ if cursor.before.is_empty() => first_words(&cursor.typed, context),
        Some(param) => arguments(param.candidates, &cursor, context, names),
        None => Vec::new(),
    };
    words.dedup();
    (cursor.start, words)
}

/// Completes a line as [`complete`] does, but with the words of the drawn layout wherever they fit what is typed.
pub(crate) fn complete_respelled(line: &str, context: &Context, names: &dyn Names) -> (usize, Vec<String>) {
    let (start, words) = complete(line, context, names);
    let (before, typed) = line.split_at(start);
    let respelled = |word: &String| respell_after(before, word, context.locale.lang);
    let stem = start + typed.find('=').map_or(0, |sign| sign + 1);
    let mut all = starting_with(typed, complete(&line[..stem], context, names).1.iter().map(respelled));
    for word in words {
        let word = starting_with(typed, [respelled(&word)]).pop().unwrap_or(word);
        if all.iter().all(|known| fold(known) != fold(&word)) {
            all.push(word);
        }
    }
    (start, all)
}

fn starting_with(typed: &str, words: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let typed = fold(typed);
    words.into_iter().map(Into::into).filter(|word| fold(word).starts_with(&*typed)).collect()
}

/// The lines that make a move, or that move through the review.
fn moves(context: &Context) -> Vec<String> {
    match context.position() {
        _ if context.activities.review().is_some() => {
            ["next", "prev", "goto", "auto", "back"].map(str::to_owned).into()
        }
        Some(position) if context.activities.seat_to_move().is_ok() => position.completions(context.locale),
        _ => Vec::new(),
    }
}

/// Completes a statement's first word. An empty line offers only the input that the game waits for, with
/// moves in their shortest form.
fn first_words(typed: &str, context: &Context) -> Vec<String> {
    let mut words = moves(context);
    let is_one_word = |line: &String| !line.contains(' ');
    if !typed.is_empty() || words.iter().any(is_one_word) {
        words.retain(is_one_word);
    }
    if matches!(context.question, Some(Question::Rules | Question::Again))
        || matches!(context.follow_up, Some(FollowUp::Correction(_)))
    {
        words.extend(context.locale.lang.pick(["oui", "non"], ["yes", "no"]).map(str::to_owned));
    }
    if !typed.is_empty() {
        words.extend(verbs().flat_map(|verb| verb.names).copied().chain(games::names()).map(str::to_owned));
    } else if words.is_empty() {
        words.extend(verbs().map(|verb| verb.name().to_owned()));
    }
    starting_with(typed, words)
}

fn arguments(candidates: Candidates, cursor: &Cursor, context: &Context, names: &dyn Names) -> Vec<String> {
    let typed = &*cursor.typed;
    let quoted = |words: Vec<String>| words.iter().map(|word| quote(word)).collect();
    match candidates {
        Candidates::None => Vec::new(),
        Candidates::Words(words) => starting_with(typed, words.iter().copied()),
        Candidates::Games => {
            let rules = games::named_rules().map(|(_, rules)| rules.names[0]).filter(|_| !typed.is_empty());
            starting_with(typed, games::names().into_iter().chain(rules))
        }
        Candidates::Topics => starting_with(typed, games::names().into_iter().chain(verbs().map(Verb::name))),
        Candidates::Options => cursor.game().map_or_else(Vec::new, |info| option_words(info, typed, names)),
        Candidates::StateKeys => {
            let state = context.game().map(|game| game.round().state(None)).unwrap_or_default();
            let keys = state.keys().map(String::as_str).chain(OWN_KEYS);
            starting_with(typed, keys.map(|key| format!("{key}=")))
        }
        Candidates::Files => quoted(names.paths(typed)),
        Candidates::Saves => {
            let mut words = starting_with(typed, names.saves());
            // Without a dot or a slash, a file's name would be read as the name of a save.
            if !typed.is_empty() {
                words.extend(names.paths(typed).into_iter().filter(|path| path.contains(['/', '.'])));
            }
            quoted(words)
        }
        Candidates::Moves => {
            let verb = format!("{} ", cursor.verb().map_or("", Verb::name));
            starting_with(typed, moves(context).iter().filter_map(|line| line.strip_prefix(&verb)))
        }
    }
}

/// The names of a game's options, or the values of the one being typed.
fn option_words(info: &Info, typed: &str, names: &dyn Names) -> Vec<String> {
    let specs = info.all_options();
    let Some((key, value)) = typed.split_once('=') else {
        return starting_with(typed, specs.iter().map(|spec| spec.prefix()));
    };
    let Some(spec) = specs.iter().find(|spec| spec.names.contains(&&*fold(key))) else { return Vec::new() };
    let values = match (spec.kind, value.rfind('@')) {
        (Kind::File { .. }, _) => names.paths(value).iter().map(|path| quote(path)).collect(),
        (_, Some(at)) if [options::PLAYERS.name(), options::VERSUS.name()].contains(&spec.name()) => {
            let before = &value[..at];
            let before = if before.contains(' ') { quote(before) } else { before.to_owned() };
            starting_with(&value[at..], Level::NAMED.map(|level| level.to_string()))
                .iter()
                .map(|level| format!("{before}{level}"))
                .collect()
        }
        _ => starting_with(value, spec.values(info.seats.len())),
    };
    values.iter().map(|value| format!("{key}={value}")).collect()
}
