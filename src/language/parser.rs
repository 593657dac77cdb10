//! Parses a statement into a [`Command`].
//!
//! ```text
//! statement = "!"? ("/" command | reading)          `syntax::lexer` cuts a line into these
//! reading   = move | moves | answer | shortcut | command | value
//! command   = verb argument*                        `command.rs` lists each verb's arguments
//!           | game-verb token*                      the game's own notation reads the tokens
//!           | "play" move
//! move      = token+                                those that the game in progress claims
//! moves     = move+                                 `move_list.rs` has their separators and numbers
//! value     = "$" key token*                        a move, as in `$result.move`
//! answer    = name | "oui" | "non"                  while a question waits
//! shortcut  = game option*                          `morpion`, for `play morpion`
//!           | flag option*                          `mot du jour`, for `play sutom daily`
//!           | synonym argument*                     `recommencer`, for `again`
//!           | language | link
//!           | key | "vs" level                      `shortcuts.rs` reads these
//! ```
//!
//! A statement that starts with a verb is that command. If it is also a legal move, it is refused as ambiguous, unless
//! the verb is another game's. Any other statement is the first of these that fits: a legal move, a yes or a no, a shortcut,
//! several moves, a name, an illegal move. When a name is asked for, a Capitalised word that is not a verb is
//! that name.
//! Two readings take priority over all these: the answer to "did you mean…?", and the rest of a truncated share code.

use nom::Parser;

use super::arguments::{Argument, Code, NewGame, name};
use super::command::{Spec, spec_named};
use super::{Command, Context, FollowUp, ListedMove, Question, move_list, shortcuts, unknown};
use crate::game::NextDeal;
use crate::games::{self, GAMES};
use crate::record::{FormatError, code};
use crate::syntax::options::{FILLERS, says_the_game};
use crate::syntax::parser::{is_recognised, keyword, parse_all, skip, yes_or_no};
use crate::syntax::{Refusal, Result, Statement, Token, Tokens, quote, refuse};
use crate::text::{Lang, phrase};

/// Other ways to say a command. Help does not list them, and they count only where nothing else fits.
const SYNONYMS: [(&str, &[&str]); 7] = [
    ("quit", &["q", "bye", "goodbye", "stop", "fin", "sortir", "au revoir"]),
    ("help", &["h", "-h", "--help", "commandes", "commands"]),
    ("rules", &["regle", "rule", "les regles", "comment jouer", "how to play"]),
    ("again", &["recommencer", "nouvelle partie", "continuer", "new game", "restart", "replay", "continue"]),
    ("play", &["start", "commencer", "lancer", "joue", "je joue", "i play"]),
    ("hint", &["astuce", "tip", "clue"]),
    ("show", &["grille", "plateau", "main", "ma main", "board", "grid", "hand", "my hand"]),
];

type ParseResult<'a> = Result<Command<'a>>;

pub(crate) fn parse<'a>(statement: &'a Statement<'a>, context: &Context) -> ParseResult<'a> {
    let tokens = &statement.tokens[..];
    if tokens[0].starts_with_value() {
        return value_as_move(tokens, context);
    }
    let reading = one_command(statement, context);
    let is_name = matches!(reading, Ok(Command::Name { .. }));
    let is_settled = !is_name && !matches!(reading, Ok(Command::Move { .. }) | Err(_));
    let is_one_word = matches!(tokens, [token] if token.raw.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let is_one_move = is_one_word && matches!(reading, Ok(Command::Move { .. }));
    if is_settled || is_one_move || statement.is_forced || spec_named(&tokens[0].folded).is_some() {
        return reading;
    }
    match move_list::parse(tokens, context) {
        Some(Ok(moves))
            if is_name && (moves.is_empty() || moves.iter().any(|it| is_capitalised(&it.tokens))) =>
        {
            reading
        }
        Some(Ok(moves)) => Ok(Command::Moves(moves)),
        Some(Err(refusal)) if !is_name || refusal.code() == "row_number" => Err(refusal),
        _ => reading,
    }
}

/// A statement that starts with `$KEY` is a move. The value is never taken for a command.
fn value_as_move<'a>(tokens: Tokens, context: &Context) -> ParseResult<'a> {
    let game = context.game().ok_or_else(|| unknown::value(&tokens[0]))?;
    if let Some(moves) = move_list::parse(tokens, context).filter(|_| tokens.len() > 1) {
        return moves.map(Command::Moves);
    }
    let words = Vec::from_iter(tokens.iter().flat_map(Token::words));
    match game.info().split_verb(&words) {
        (None, words) if !context.claims(words) => Err(unknown::value(&tokens[0])),
        (verb, words) => Ok(Command::Moves(vec![ListedMove { verb, tokens: words.to_vec() }])),
    }
}

fn one_command<'a>(statement: &'a Statement<'a>, context: &Context) -> ParseResult<'a> {
    let tokens = &statement.tokens[..];
    if let Some(command) = follow_up(tokens, context) {
        return Ok(command);
    }
    if statement.is_forced {
        return command(tokens, context);
    }
    let word = &*tokens[0].folded;
    if spec_named(word).is_some() {
        return if context.is_legal_move(tokens) {
            Err(ambiguous(word, context))
        } else {
            command(tokens, context)
        };
    }
    match games::verbs().find(|(_, verb)| verb.is_named(word)) {
        // A game's verb never hides a move of another game, such as the guess `double`.
        Some((owner, _)) if !context.is_legal_move(tokens) => {
            // `contre` and `coinche` are moves, and also start `contre l'ordinateur` and a game of coinche.
            let new_game =
                || new_game(tokens).filter(|_| tokens.len() > 1 || !context.is_playing(owner.info));
            shortcuts::versus(tokens, context).or_else(new_game).unwrap_or_else(|| command(tokens, context))
        }
        _ if context.question == Some(Question::Name) => name_or_other(tokens, context),
        _ => without_verb(tokens, context),
    }
}

fn follow_up<'a>(tokens: Tokens, context: &Context) -> Option<Command<'a>> {
    match context.follow_up? {
        FollowUp::Correction(_) => yes_or_no(tokens).map(|is_meant| Command::AnswerCorrection { is_meant }),
        FollowUp::Menu => shortcuts::key(tokens, context),
        FollowUp::CutCode(start) => {
            let code = format!("{start} {}", Token::join(tokens, " ").raw);
            // A short line is taken for a part of the code only if it completes it.
            let is_long_word = matches!(tokens, [token] if token.raw.len() >= 16);
            match code::decode(&code) {
                Ok(_) => Some(Command::Open { code: Code(code) }),
                Err(FormatError::Truncated) if is_long_word => Some(Command::Open { code: Code(code) }),
                Err(_) => None,
            }
        }
    }
}

/// Parses a verb and its arguments.
fn command<'a>(tokens: Tokens<'a>, context: &Context) -> ParseResult<'a> {
    let (first, rest) = tokens.split_at(1);
    let word = &first[0];
    if let Some(spec) = spec_named(&word.folded) {
        return arguments(spec, rest, context);
    }
    match games::verbs().find(|(_, verb)| verb.is_named(&word.folded)) {
        Some((owner, verb)) if context.is_playing(owner.info) => {
            Ok(Command::Move { verb: Some(verb.name()), tokens: rest })
        }
        Some((owner, _)) => Err(unknown::other_game(word, owner.info, context)),
        None => Err(unknown::command(tokens, context)),
    }
}

fn arguments<'a>(spec: &Spec, tokens: Tokens<'a>, context: &Context) -> ParseResult<'a> {
    let parsed = parse_all(spec.parse, tokens, || {
        let usage = spec.verb.usage(context.locale.lang);
        refuse!(missing_argument, "il manque un mot : « {usage} ».", "a word is missing: “{usage}”.")
    });
    // `jouer B2` is a move. In a game where any word is a move, a mistyped game name must not be taken for one.
    let is_move = || match context.game().map(|game| game.info().is_move) {
        Some(Some(_)) => context.claims(tokens),
        _ => context.is_legal_move(tokens),
    };
    match parsed {
        Err(_) if spec.verb.name() == "play" && is_move() => Ok(Command::Move { verb: None, tokens }),
        Err(_)
            if spec.verb.name() == "play"
                && let Some(versus) = shortcuts::versus(tokens, context) =>
        {
            versus
        }
        // `règles du jeu` means `règles`.
        Err(_) if tokens.len() > 1 && says_the_game(tokens) => arguments(spec, &[], context),
        parsed => parsed,
    }
}

fn without_verb<'a>(tokens: Tokens<'a>, context: &Context) -> ParseResult<'a> {
    if let Some(command) = shortcuts::key(tokens, context) {
        return Ok(command);
    }
    let is_move = context.claims(tokens);
    let mut other = answer(tokens, context);
    // No game has a name as short as `B2`. Most lines of a script are such moves, and are spared the search.
    if !(is_move && matches!(tokens, [token] if token.folded.len() <= 3)) {
        other = other.or_else(|| new_game(tokens)).or_else(|| shortcuts::versus(tokens, context));
    }
    if !is_move {
        other = other.or_else(|| synonym(tokens, context));
    }
    match other {
        Some(other) if !context.is_legal_move(tokens) => other,
        _ if is_move => Ok(Command::Move { verb: None, tokens }),
        _ => Err(unknown::command(tokens, context)),
    }
}

/// Parses a statement that has no verb, while a name is asked for.
fn name_or_other<'a>(tokens: Tokens<'a>, context: &Context) -> ParseResult<'a> {
    if yes_or_no(tokens).is_some() {
        let typed = tokens[0].shown();
        let refusal = refuse!(
            bad_name,
            "la question demande un nom, et « {typed} » est une réponse par oui ou par non.",
            "the question asks for a name, and “{typed}” is a yes or a no."
        );
        return Err(refusal.example(&format!("name {}", quote(&tokens[0].raw))));
    }
    let has_sign = tokens.iter().any(|token| token.raw.contains(['=', '~']));
    if !is_capitalised(tokens) {
        if context.is_legal_move(tokens) {
            return Ok(Command::Move { verb: None, tokens });
        }
        // `Fin Dupont` is a name, though it starts as a shortcut does.
        let is_whole = |other: &ParseResult| other.is_ok() || has_sign;
        if let Some(other) = new_game(tokens).or_else(|| synonym(tokens, context)).filter(is_whole) {
            return other;
        }
    }
    if has_sign || unknown::is_mistyped_verb(tokens, context) {
        return Err(unknown::command(tokens, context));
    }
    name(tokens).map(|name| Command::Name { name })
}

fn answer<'a>(tokens: Tokens, context: &Context) -> Option<ParseResult<'a>> {
    Some(match context.question? {
        Question::Name => return None,
        Question::Rules => Ok(Command::AnswerRules { is_wanted: yes_or_no(tokens)? }),
        Question::Again if yes_or_no(tokens)? => Ok(Command::Again { deal: NextDeal::New }),
        Question::Again => Ok(Command::Menu {}),
    })
}

/// Parses a game's name, or a flag that only one game has, with no `play` before it.
fn new_game<'a>(tokens: Tokens<'a>) -> Option<ParseResult<'a>> {
    let (start, ()) = skip(FILLERS)(tokens).ok()?;
    let starts_with = |phrases| is_recognised(&keyword(phrases).parse(start));
    let is_game = GAMES.iter().any(|entry| {
        let mut flags = entry.info.options.iter().filter(|spec| spec.is_flag());
        let has_rules_name = entry.info.named_rules.iter().any(|rules| starts_with(rules.names));
        starts_with(entry.info.names) || has_rules_name || flags.any(|spec| starts_with(spec.names))
    });
    is_game.then(|| parse_all(NewGame::parse, tokens, Refusal::no_game).map(|game| Command::Play { game }))
}

fn synonym<'a>(tokens: Tokens<'a>, context: &Context) -> Option<ParseResult<'a>> {
    if let [token] = tokens {
        if let Some(lang) = Lang::from_code(&token.folded) {
            return Some(Ok(Command::Lang { lang }));
        }
        if token.raw.contains("://") {
            return Some(Ok(Command::Open { code: Code(token.raw.to_string()) }));
        }
    }
    SYNONYMS.iter().find_map(|(verb, phrases)| {
        let (rest, _) = keyword(phrases).parse(tokens).ok()?;
        Some(arguments(spec_named(verb)?, rest, context))
    })
}

/// Refuses a word that is both a command and a valid guess, as `quitter` may be.
fn ambiguous(word: &str, context: &Context) -> Refusal {
    let verb = context.game().and_then(|game| game.info().verbs.first()).map_or("", |verb| verb.name());
    let refusal = refuse!(
        ambiguous,
        "« {word} » est à la fois un mot et une commande.",
        "“{word}” is both a word and a command."
    );
    refusal.advise(phrase!(
        "Tapez « {verb} {word} » pour le proposer, ou « /{word} » pour la commande.",
        "Type “{verb} {word}” to guess it, or “/{word}” for the command."
    ))
}

/// Whether the tokens are one word written like `Pierre`, rather than `pierre` or `PIERRE`.
fn is_capitalised(tokens: Tokens) -> bool {
    matches!(tokens, [token] if token.raw.starts_with(char::is_uppercase) && token.raw.contains(char::is_lowercase))
}
