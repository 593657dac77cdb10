//! Several moves in one statement, as a score sheet or a spreadsheet has them.
//!
//! ```text
//! moves  = (digit+ ",")? item (","? item)*       a spreadsheet's row starts with its number
//! item   = number? game-verb? move               the longest run of tokens that the game reads as a move
//! number = digit+ ("." | ")" | ":")+
//! ```

use std::ops::RangeInclusive;

use nom::bytes::complete::is_a;
use nom::character::complete::digit1;
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::Context;
use crate::game::Match;
use crate::syntax::{Refusal, Result, Token, Tokens, Verb, refuse, rows, statements};
use crate::text::{Phrase, clip, joined, phrase};

/// The most tokens in a move, as in `le valet de pique`.
const LONGEST_MOVE: usize = 4;
/// How far a row's number may run ahead of the moves played, since the rows above may have been refused.
const MOST_ROWS_AHEAD: usize = 10;

#[derive(Debug)]
pub(crate) struct ListedMove {
    pub verb: Option<&'static str>,
    pub tokens: Vec<Token<'static>>,
}

/// Parses a list of moves. Returns None if the tokens are not a list, and a refusal if an item is not a move.
pub(super) fn parse(tokens: Tokens, context: &Context) -> Option<Result<Vec<ListedMove>>> {
    let game = context.game()?;
    if tokens.len() == 1 && !tokens[0].raw.contains([',', '.', ')', ':']) {
        return None;
    }
    let (verb, after_verb) = split_verb(tokens, game);
    if check_notation(verb, after_verb, game, context).is_ok() {
        return None;
    }
    let mut cells = cells(tokens);
    let is_numbered = number(&tokens[0].raw).is_ok();
    // A number that starts the line and is no part of a move is the row's, if a comma marks it so.
    let mut unmarked = None;
    if cells[0].tokens.first().is_some_and(|first| first.raw.bytes().all(|byte| byte.is_ascii_digit()))
        && longest_move(&cells[0].tokens, game, context).is_err()
    {
        let first = cells[0].tokens.remove(0);
        // In `85 cœur` the number is too high for a row's, and the game can say what is wrong with the move.
        let is_too_high = first.raw.parse().is_ok_and(|row: usize| row > last_row(game));
        if is_too_high && !cells[0].tokens.is_empty() && context.claims(&tokens[..1]) {
            return None;
        }
        unmarked = (!cells[0].tokens.is_empty()).then(|| first.clone());
        cells[0].number = Some(first);
    }
    let mut moves = Vec::new();
    // Each number, and how many moves come before it.
    let mut numbers = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        numbers.extend(cell.number.as_ref().map(|number| (number, moves.len())));
        let mut rest = &cell.tokens[..];
        while !rest.is_empty() {
            match longest_move(rest, game, context) {
                Ok((after, found)) => {
                    moves.push(found);
                    rest = after;
                }
                Err(refusal) => {
                    let starts_cell = index > 0 && rest.len() == cell.tokens.len();
                    let is_list =
                        is_numbered || (!moves.is_empty() && (starts_cell || context.claims(&rest[..1])));
                    return is_list.then(|| context.activities.seat_to_move().and(Err(refusal)));
                }
            }
        }
    }
    let checked = check_numbers(&numbers, &moves, game, context);
    Some(checked.and_then(|()| unmarked.map_or(Ok(moves), |number| Err(unmarked_number(&number, tokens)))))
}

/// Checks the number of a row such as `1;A1;B2`, whose other cells are statements.
pub(crate) fn check_row(line: &str, context: &Context) -> Result<()> {
    let Some((number, cells)) = rows::numbered(line, b';') else { return Ok(()) };
    let (Some(game), Some(Ok(first))) = (context.game(), statements(cells).next()) else { return Ok(()) };
    let number = Token::new(number.to_string().into(), 0..line.len() - cells.len() - 1);
    check_number(&number, &first.tokens, 0..=last_row(game), game, context)
        .map(drop)
        .map_err(|refusal| refusal.advise(without_number(cells.trim())))
}

/// The highest number that a row may have now.
fn last_row(game: &Match) -> usize {
    game.round().ply() + MOST_ROWS_AHEAD
}

/// Checks that a move follows each number, and that the numbers count up by rows or by moves.
fn check_numbers(
    numbers: &[(&Token, usize)],
    moves: &[ListedMove],
    game: &Match,
    context: &Context,
) -> Result<()> {
    let mut allowed = 0..=last_row(game);
    for (index, &(number, start)) in numbers.iter().enumerate() {
        let end = numbers.get(index + 1).map_or(moves.len(), |&(_, next)| next);
        let Some(first) = moves[start..end].first() else {
            let typed = number.shown();
            let refusal = refuse!(
                row_number,
                "aucun coup ne suit le numéro {typed}.",
                "no move follows the number {typed}."
            );
            return Err(refusal.on(number));
        };
        let after = if first.verb.is_none() { &first.tokens[..] } else { &[] };
        let row = check_number(number, after, allowed, game, context)
            .map_err(|refusal| refusal.advise(without_number(&spelled(moves))))?;
        allowed = row + 1..=row + end - start;
    }
    Ok(())
}

fn check_number(
    number: &Token,
    after: Tokens,
    allowed: RangeInclusive<usize>,
    game: &Match,
    context: &Context,
) -> Result<usize> {
    let typed = number.shown();
    // `7, pique` is more likely a card than the seventh row of the bidding.
    if let [word] = after
        && check_notation(None, &[number.clone(), word.clone()], game, context).is_ok()
    {
        let word = word.shown();
        let refusal = refuse!(
            row_number,
            "{typed} peut numéroter une ligne, ou faire partie du coup « {typed} {word} ».",
            "{typed} may number a row, or be part of the move “{typed} {word}”."
        );
        return Err(refusal.on(number));
    }
    number.raw.parse().ok().filter(|row| allowed.contains(row)).ok_or_else(|| {
        let refusal = refuse!(
            row_number,
            "{typed} ne peut être ici ni un coup, ni le numéro d'une ligne.",
            "{typed} can be neither a move nor a row's number here."
        );
        refusal.on(number)
    })
}

fn unmarked_number(number: &Token, tokens: Tokens) -> Refusal {
    let typed = number.shown();
    let line = clip(&format!("{typed}. {}", Token::join(&tokens[1..], " ").raw), 60);
    let refusal = refuse!(row_number, "{typed} n'est pas un coup.", "{typed} is not a move.");
    refusal.on(number).advise(phrase!(
        "Si c'est le numéro de la ligne, écrivez « {line} ».",
        "If it is the row's number, write “{line}”."
    ))
}

fn without_number(line: &str) -> Phrase {
    let line = clip(line, 60);
    phrase!("Sans numéro, écrivez « {line} ».", "Without a number, write “{line}”.")
}

fn spelled(moves: &[ListedMove]) -> String {
    let words = |it: &ListedMove| joined(it.verb.into_iter().chain(it.tokens.iter().map(|it| &*it.raw)), " ");
    joined(moves.iter().map(words), ", ")
}

fn number(input: &str) -> IResult<&str, &str> {
    terminated(digit1, is_a(".):")).parse(input)
}

/// A run of tokens up to a comma or a marked number.
#[derive(Default)]
struct Cell {
    number: Option<Token<'static>>,
    tokens: Vec<Token<'static>>,
}

/// Splits the tokens into cells. There is always at least one cell.
fn cells(tokens: Tokens) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut cell = Cell::default();
    for token in tokens {
        for (index, part) in token.split(',').iter().enumerate() {
            let (word, digits) =
                number(&part.raw).map_or((&*part.raw, None), |(word, digits)| (word, Some(digits)));
            if index > 0 || digits.is_some() {
                cells.push(std::mem::take(&mut cell));
                cell.number = digits.map(|digits| part.part(digits));
            }
            if !word.is_empty() {
                cell.tokens.push(part.part(word));
            }
        }
    }
    cells.push(cell);
    cells
}

/// Checks that the game's notation reads the tokens as a move, legal or not.
fn check_notation(verb: Option<&Verb>, tokens: Tokens, game: &Match, context: &Context) -> Result<()> {
    game.round().parse(verb.map(Verb::name), tokens, context.locale).map(drop)
}

/// The game's verb, if the tokens start with one, and the other tokens.
fn split_verb<'a>(tokens: Tokens<'a>, game: &Match) -> (Option<&'static Verb>, Tokens<'a>) {
    let verb = game.info().verbs.iter().find(|verb| verb.is_named(&tokens[0].folded));
    (verb, if verb.is_some() { &tokens[1..] } else { tokens })
}

/// The move that a cell starts with, and the tokens after it.
fn longest_move<'a>(cell: Tokens<'a>, game: &Match, context: &Context) -> Result<(Tokens<'a>, ListedMove)> {
    let (verb, tokens) = split_verb(cell, game);
    // `take 7♠` is a mistyped bid, not a bid and then a card.
    let has_argument = verb.is_none_or(|verb| !(verb.params)().is_empty());
    let shortest = usize::from(has_argument).min(tokens.len());
    let read = |length: usize| check_notation(verb, &tokens[..length], game, context);
    let length = match (shortest + 1..=tokens.len().min(LONGEST_MOVE)).rfind(|&length| read(length).is_ok()) {
        Some(length) => length,
        None => read(shortest).map(|()| shortest)?,
    };
    let (own, after) = tokens.split_at(length);
    Ok((after, ListedMove { verb: verb.map(Verb::name), tokens: own.iter().map(Token::to_static).collect() }))
}
