//! Reading cards and suits, in both languages.
//!
//! ```text
//! card = article? rank ("de" | "of")? suit       7♠, Vco, 10h, le valet de pique, 7 of spades
//!      | suit rank                               ♠7, pique 7
//! ```

use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::space0;
use nom::combinator::{opt, rest};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::games::belote::ui::naming::card_name;
use crate::games::belote::{Card, Cards, Rank, Suit};
use crate::syntax::{Refusal, Result, Token, Tokens, fold, nearest, refuse};
use crate::text::{Lang, Locale, phrase};

const RANKS: [(Rank, &[&str]); 8] = [
    (Rank::Seven, &["sept", "seven", "7"]),
    (Rank::Eight, &["huit", "eight", "8"]),
    (Rank::Nine, &["neuf", "nine", "9"]),
    (Rank::Ten, &["dix", "ten", "10"]),
    (Rank::Jack, &["valet", "jack", "j", "v"]),
    (Rank::Queen, &["dame", "queen", "q", "d"]),
    (Rank::King, &["roi", "king", "k", "r"]),
    (Rank::Ace, &["as", "ace", "a"]),
];

const SUITS: [(Suit, &[&str]); 4] = [
    (Suit::Spades, &["pique", "spades", "piques", "spade", "♠", "pi", "sp", "p", "s"]),
    (Suit::Hearts, &["coeur", "hearts", "coeurs", "heart", "♥", "co", "he", "h"]),
    (Suit::Diamonds, &["carreau", "diamonds", "carreaux", "diamond", "♦", "ca", "di", "d"]),
    (Suit::Clubs, &["trefle", "clubs", "trefles", "club", "♣", "tr", "cl", "t", "c"]),
];

/// The text does not name a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is a rank and a suit, such as 7♠ or JH")]
#[non_exhaustive]
pub struct NotACard;

/// The text does not name a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a suit is ♠, ♥, ♦ or ♣, or its name")]
#[non_exhaustive]
pub struct NotASuit;

/// Accepts every spelling that the shell accepts in English, so `C` is clubs.
impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        card_named(&fold(text)).map(|(card, _)| card).ok_or(NotACard)
    }
}

/// Accepts a suit symbol, a name in either language, or its first letters. `C` is clubs.
impl FromStr for Suit {
    type Err = NotASuit;

    fn from_str(text: &str) -> Result<Self, NotASuit> {
        suit_named(&fold(text)).ok_or(NotASuit)
    }
}

fn suit_named(name: &str) -> Option<Suit> {
    SUITS.iter().find(|(_, names)| names.contains(&name)).map(|&(suit, _)| suit)
}

/// Whether a token names a suit beyond doubt. A single letter may be anything.
pub(super) fn is_suit(token: &Token) -> bool {
    token.folded.len() > 1 && suit_named(&token.folded).is_some()
}

/// Parses one spelling of a rank, and returns the text after it.
fn after_rank<'a>(rank: &str, input: &'a str) -> IResult<&'a str, &'a str> {
    let article = opt(alt((tag("le "), tag("la "), tag("l'"), tag("l’"), tag("the "))));
    let link = (space0, opt(alt((tag("de "), tag("of ")))));
    preceded((article, tag(rank), link), rest).parse(input)
}

/// Every way to cut the text into a rank and what should be a suit. `asp` is `as` `p`, and also `a` `sp`.
fn readings(text: &str) -> impl Iterator<Item = (Rank, &str)> {
    let spellings = RANKS.into_iter().flat_map(|(rank, names)| names.iter().map(move |&name| (rank, name)));
    spellings.filter_map(move |(rank, name)| after_rank(name, text).ok().map(|(_, suit)| (rank, suit)))
}

/// A card whose suit comes first, as a sign or as a word of its own.
fn suit_first(text: &str) -> Option<(Card, &str)> {
    let (name, rank) = text.split_once(' ').or_else(|| text.split_at_checked('♠'.len_utf8()))?;
    let &(rank, _) = RANKS.iter().find(|(_, names)| names.contains(&rank))?;
    Some((Card::new(rank, suit_named(name)?), name))
}

/// The card, and how its suit was spelled.
fn card_named(text: &str) -> Option<(Card, &str)> {
    readings(text)
        .find_map(|(rank, name)| Some((Card::new(rank, suit_named(name)?), name)))
        .or_else(|| suit_first(text))
}

/// Whether tokens without a verb are meant as a card, even a misspelt one.
pub(crate) fn is_card(tokens: Tokens) -> bool {
    let text = Token::join(tokens, " ").folded;
    let has_sign = text.contains(['♠', '♥', '♦', '♣']) && tokens.len() == 1;
    let is_spelled_out = matches!(tokens, [_, link, _] if matches!(&*link.folded, "de" | "of"));
    let is_numbered = text.starts_with(['7', '8', '9', '1']);
    has_sign
        || card_named(&text).is_some()
        || ((is_spelled_out || is_numbered) && readings(&text).next().is_some())
}

/// Whether folded text is less than a whole name of a suit, with the word that may come before it.
pub(super) fn starts_a_suit(text: &str) -> bool {
    let name = ["a ", "en ", "in "].iter().find_map(|link| text.strip_prefix(link)).unwrap_or(text);
    let starts = |whole: &&str| whole.len() > name.len() && whole.starts_with(name);
    ["a ", "en ", "in "].iter().chain(SUITS.iter().flat_map(|(_, names)| *names)).any(starts)
}

/// Whether more typing could make a card or a suit of this folded text.
pub(super) fn may_continue(text: &str) -> bool {
    let starts = |names: &[&str], typed: &str| names.iter().any(|name| name.starts_with(typed));
    let starts_suit =
        |typed: &str| starts(&["de ", "of "], typed) || SUITS.iter().any(|(_, names)| starts(names, typed));
    RANKS.iter().any(|(_, names)| starts(names, text))
        || starts_suit(text)
        || readings(text).any(|(_, suit)| starts_suit(suit) && suit_named(suit).is_none())
        || matches!(text, "as")
}

fn ambiguous_c() -> Refusal {
    refuse!(ambiguous, "« C » peut être cœur ou carreau.", "“C” could be cœur or carreau.")
        .advise(phrase!("Écrivez co pour cœur, ou ca pour carreau.", "Write co for cœur, or ca for carreau."))
}

/// Reads a card that is being played, from a token that holds all its words.
pub(super) fn read_card(token: &Token, locale: Locale) -> Result<Card> {
    if locale.lang == Lang::Fr && token.folded == "as" {
        let refusal = refuse!(ambiguous, "« as » ne dit pas la couleur.", "“as” does not give the suit.");
        return Err(refusal.on(token).advise(phrase!(
            "Ajoutez pique, cœur, carreau ou trèfle.",
            "Add pique, cœur, carreau or trèfle."
        )));
    }
    read_listed_card(token, locale)
}

/// Reads a card in a list, where `AS` can only be the ace of spades.
pub(crate) fn read_listed_card(token: &Token, locale: Locale) -> Result<Card> {
    match card_named(&token.folded) {
        Some((_, "c")) if locale.lang == Lang::Fr => Err(ambiguous_c().on(token)),
        Some((card, _)) => Ok(card),
        None => Err(not_a_card(token, locale)),
    }
}

fn not_a_card(token: &Token, locale: Locale) -> Refusal {
    let typed = token.shown();
    let refusal = refuse!(bad_notation, "« {typed} » n'est pas une carte.", "“{typed}” is not a card.");
    match readings(&token.folded).find_map(|(rank, name)| Some(Card::new(rank, nearest_suit(name)?))) {
        Some(card) => refusal.suggest(token, &card_name(card, locale.courts)),
        None => refusal.on(token).advise(phrase!(
            "Une carte s'écrit 7, 8, 9, 10, V, D, R ou A, puis sa couleur : ♠ ♥ ♦ ♣, pi co ca tr, ou en toutes lettres.",
            "A card is 7, 8, 9, 10, J, Q, K or A, then its suit: ♠ ♥ ♦ ♣, s h d c, or in full."
        )),
    }
}

fn nearest_suit(name: &str) -> Option<Suit> {
    suit_named(nearest(name, SUITS.iter().flat_map(|(_, names)| names[..2].iter().copied()))?)
}

pub(crate) fn read_suit(token: &Token, lang: Lang) -> Result<Suit> {
    if token.folded == "c" && lang == Lang::Fr {
        return Err(ambiguous_c().on(token));
    }
    suit_named(&token.folded).ok_or_else(|| {
        let typed = token.shown();
        let names = SUITS.map(|(_, names)| names[lang.pick(0, 1)]);
        refuse!(bad_notation, "« {typed} » n'est pas une couleur.", "“{typed}” is not a suit.")
            .among(token, &names)
    })
}

/// Four hands of at most `size` cards, without the turned one: `7♠,A♠,…/…/?/?`. An unknown hand is empty.
pub(crate) fn read_hands(value: &Token, size: usize, turned: Cards, lang: Lang) -> Result<[Cards; 4]> {
    let lists = value.split('/');
    let count = lists.len();
    if count != 4 {
        return Err(refuse!(
            bad_value,
            "hands= attend 4 mains séparées par « / », et non {count}.",
            "hands= takes 4 hands separated by “/”, not {count}."
        )
        .on(value));
    }
    let mut hands = [Cards::default(); 4];
    let mut seen = turned;
    for (seat, (list, hand)) in (1..).zip(lists.iter().zip(&mut hands)) {
        if list.raw == "?" {
            continue;
        }
        for word in list.split(',') {
            let card = read_listed_card(&word, lang.into())?;
            if seen.contains(card) {
                return Err(refuse!(
                    bad_value,
                    "la carte {card} est donnée deux fois.",
                    "the card {card} is given twice."
                )
                .on(&word));
            }
            seen = seen | card.into();
            *hand = *hand | card.into();
        }
        let count = hand.len();
        if count > size {
            return Err(refuse!(
                bad_value,
                "la main {seat} a au plus {size} cartes, et non {count}.",
                "hand {seat} has at most {size} cards, not {count}."
            )
            .on(list)
            .advise(phrase!(
                "Une main a 8 cartes, ou 5 avec turned=. Une main inconnue s'écrit ?.",
                "A hand has 8 cards, or 5 with turned=. An unknown hand is written ?."
            )));
        }
    }
    Ok(hands)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::statements;

    fn read(line: &str, lang: Lang) -> Option<String> {
        let statement = statements(line).next().unwrap().unwrap();
        assert!(is_card(&statement.tokens), "{line}");
        read_card(&Token::join(&statement.tokens, " "), lang.into()).ok().map(|card| card.to_string())
    }

    #[test]
    fn every_spelling_means_one_card() {
        for (rank, ranks) in RANKS {
            for (suit, suits) in SUITS {
                for (r, s) in ranks.iter().flat_map(|r| suits.iter().map(move |s| (r, s))) {
                    for link in ["", " ", " de ", " of "] {
                        let line = format!("{r}{link}{s}").to_uppercase();
                        let card = Card::new(rank, suit).to_string();
                        let is_ambiguous = *s == "c" || line == "AS";
                        assert_eq!(read(&line, Lang::Fr), (!is_ambiguous).then(|| card.clone()), "{line}");
                        assert_eq!(read(&line, Lang::En), Some(card), "{line}");
                    }
                }
            }
        }
    }

    #[test]
    fn symbols_and_accents_are_folded() {
        for (line, card) in [
            ("V♡", "J♥"),
            ("7♠\u{fe0f}", "7♠"),
            ("Dame de Cœur", "Q♥"),
            ("\u{212a} trèfle", "K♣"),
            ("♠10", "10♠"),
            ("cœur dame", "Q♥"),
            ("l'as de trèfle", "A♣"),
        ] {
            assert_eq!(read(line, Lang::Fr).as_deref(), Some(card));
        }
        assert_eq!(read("6♠", Lang::Fr), None);
    }
}
