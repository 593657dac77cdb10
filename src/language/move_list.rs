//! Several moves in one statement, as a score sheet or a spreadsheet has them.
//!
//! ```text
//! moves  = digit* item (","? item)*       the first number is the row's
//! item   = number? game-verb? move        the longest run of tokens that the game reads as a move
//! number = digit+ ("." | ")" | ":")+
//! ```

use nom::bytes::complete::is_a;
use nom::character::complete::digit1;
use nom::{IResult, Parser};

use super::Context;
use crate::game::Match;
use crate::syntax::{Refusal, Token, Tokens, Verb};

/// The most tokens in a move, as in `le valet de pique`.
const LONGEST_MOVE: usize = 4;

#[derive(Debug)]
pub(crate) struct ListedMove {
    pub verb: Option<&'static str>,
    pub tokens: Vec<Token<'static>>,
}

/// None if the tokens are something else. A refusal if they are a list, of which one item is not a move.
pub(super) fn parse(tokens: Tokens, context: &Context) -> Option<Result<Vec<ListedMove>, Refusal>> {
    let game = context.game?;
    if tokens.len() == 1 && !tokens[0].raw.contains([',', '.', ')', ':']) {
        return None;
    }
    if split_verb(tokens, game).is_move(game, context).is_ok() {
        return None;
    }
    let is_numbered = number(&tokens[0].raw).is_ok();
    let mut moves = Vec::new();
    for (index, cell) in cells(tokens).iter().enumerate() {
        let mut rest = &cell[..];
        while !rest.is_empty() {
            let is_start = index == 0 && rest.len() == cell.len();
            match longest_move(rest, game, context) {
                Ok((after, found)) => {
                    moves.push(found);
                    rest = after;
                }
                Err(_) if is_start && rest[0].folded.parse::<u32>().is_ok() => rest = &rest[1..],
                Err(refusal) => {
                    let starts_cell = index > 0 && rest.len() == cell.len();
                    let is_list =
                        is_numbered || (!moves.is_empty() && (starts_cell || context.claims(&rest[..1])));
                    return is_list.then_some(Err(refusal));
                }
            }
        }
    }
    Some(Ok(moves))
}

fn number(input: &str) -> IResult<&str, (&str, &str)> {
    (digit1, is_a(".):")).parse(input)
}

/// The runs of tokens between commas, without the moves' numbers.
fn cells(tokens: Tokens) -> Vec<Vec<Token<'static>>> {
    let mut cells = Vec::new();
    let mut cell = Vec::new();
    for token in tokens {
        for (index, part) in token.split(',').iter().enumerate() {
            let unnumbered = number(&part.raw).map(|(rest, _)| rest);
            if index > 0 || unnumbered.is_ok() {
                cells.push(std::mem::take(&mut cell));
            }
            let word = unnumbered.unwrap_or(&part.raw);
            if !word.is_empty() {
                cell.push(part.part(word));
            }
        }
    }
    cells.push(cell);
    cells
}

/// Tokens after one of the game's verbs, if they start with one.
struct Phrase<'a> {
    verb: Option<&'static Verb>,
    tokens: Tokens<'a>,
}

impl Phrase<'_> {
    fn is_move(&self, game: &Match, context: &Context) -> Result<(), Refusal> {
        game.round().parse(self.verb.map(Verb::name), self.tokens, context.locale).map(drop)
    }
}

fn split_verb<'a>(tokens: Tokens<'a>, game: &Match) -> Phrase<'a> {
    let verb = game.info().verbs.iter().find(|verb| verb.is_named(&tokens[0].folded));
    Phrase { verb, tokens: if verb.is_some() { &tokens[1..] } else { tokens } }
}

/// The move that a cell starts with, and the tokens after it.
fn longest_move<'a>(
    cell: Tokens<'a>,
    game: &Match,
    context: &Context,
) -> Result<(Tokens<'a>, ListedMove), Refusal> {
    let Phrase { verb, tokens } = split_verb(cell, game);
    // `take 7♠` is a mistyped bid, not a bid and then a card.
    let has_argument = verb.is_none_or(|verb| !(verb.params)().is_empty());
    let shortest = usize::from(has_argument).min(tokens.len());
    let read = |length: usize| Phrase { verb, tokens: &tokens[..length] }.is_move(game, context);
    let length = match (shortest + 1..=tokens.len().min(LONGEST_MOVE)).rfind(|&length| read(length).is_ok()) {
        Some(length) => length,
        None => read(shortest).map(|()| shortest)?,
    };
    let (own, after) = tokens.split_at(length);
    Ok((after, ListedMove { verb: verb.map(Verb::name), tokens: own.iter().map(Token::to_static).collect() }))
}
