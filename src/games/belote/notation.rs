//! Reading cards and suits, in both languages: `7♠`, `Vco`, `10h`, `valet de pique`, `7 of spades`.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::space0;
use nom::combinator::{opt, rest};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::{Card, Cards, Rank, Suit};
use crate::syntax::{Refusal, Token, nearest, refuse, span};
use crate::text::{Lang, clip, joined, phrase};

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

fn suit_named(name: &str) -> Option<Suit> {
    SUITS.iter().find(|(_, names)| names.contains(&name)).map(|&(suit, _)| suit)
}

/// Every way to cut the text into a rank and what should be a suit. `asp` is `as` `p`, and also `a` `sp`.
fn readings(text: &str) -> impl Iterator<Item = (Rank, &str)> {
    let spellings = RANKS.into_iter().flat_map(|(rank, names)| names.iter().map(move |&name| (rank, name)));
    spellings.filter_map(move |(rank, name)| {
        let link = (space0, opt(alt((tag("de "), tag("of ")))));
        let read: IResult<&str, &str> = preceded((tag(name), link), rest).parse(text);
        read.ok().map(|(_, suit)| (rank, suit))
    })
}

fn text_of(words: &[Token]) -> String {
    joined(words.iter().map(|word| &word.folded), " ")
}

/// Whether bare words are meant as a card, even a misspelt one.
pub(super) fn is_card(words: &[Token]) -> bool {
    let text = text_of(words);
    let has_sign = text.contains(['♠', '♥', '♦', '♣']) && words.len() == 1;
    let spelled_out = matches!(words, [_, link, _] if matches!(&*link.folded, "de" | "of"));
    let numbered = text.starts_with(['7', '8', '9', '1']);
    has_sign || readings(&text).any(|(_, suit)| spelled_out || numbered || suit_named(suit).is_some())
}

fn ambiguous_c(before: &str) -> Refusal {
    refuse!("« C » peut être cœur ou carreau.", "“C” could be cœur or carreau.")
        .advise(phrase!("Écrivez « {before}co » ou « {before}ca ».", "Write “{before}co” or “{before}ca”."))
}

pub(super) fn read_card(words: &[Token], lang: Lang) -> Result<Card, Refusal> {
    if words.is_empty() {
        return Err(refuse!("il manque la carte.", "the card is missing.").example("card 7♠"));
    }
    let text = text_of(words);
    let found = readings(&text).find_map(|(rank, name)| Some((Card::new(rank, suit_named(name)?), name)));
    let refusal = match (found, lang) {
        (Some(_), Lang::Fr) if text == "as" => {
            refuse!("« as » ne dit pas la couleur.", "“as” does not give the suit.").advise(phrase!(
                "Tapez « A♠ », ou par exemple « as de cœur ».",
                "Type “A♠”, or for example “as de cœur”."
            ))
        }
        (Some((card, "c")), Lang::Fr) => ambiguous_c(&card.rank().to_string()),
        (Some((card, _)), _) => return Ok(card),
        (None, _) => {
            let typed = clip(&joined(words.iter().map(|word| &word.raw), " "), 40);
            let refusal = refuse!("« {typed} » n'est pas une carte.", "“{typed}” is not a card.");
            match readings(&text).find_map(|(rank, name)| Some(Card::new(rank, nearest_suit(name)?))) {
                Some(card) => refusal.suggest(&card.to_string()),
                None => refusal.advise(phrase!(
                    "Une carte s'écrit 7, 8, 9, 10, V, D, R ou A, puis la couleur : « 7♠ », « 7pi », « dame de cœur ».",
                    "A card is 7, 8, 9, 10, J, Q, K or A, then the suit: “7♠”, “7s”, “queen of hearts”."
                )),
            }
        }
    };
    Err(refusal.at(span(words)))
}

fn nearest_suit(name: &str) -> Option<Suit> {
    suit_named(nearest(name, SUITS.iter().flat_map(|(_, names)| names[..2].iter().copied()))?)
}

pub(super) fn read_suit(word: &Token, lang: Lang) -> Result<Suit, Refusal> {
    if word.folded == "c" && lang == Lang::Fr {
        return Err(ambiguous_c("").on(word));
    }
    suit_named(&word.folded).ok_or_else(|| {
        let (typed, names) = (word.shown(), SUITS.map(|(_, names)| names[lang.pick(0, 1)]));
        refuse!("« {typed} » n'est pas une couleur.", "“{typed}” is not a suit.").among(word, &names)
    })
}

/// Four hands of eight cards: `J♠,A♠,…/…/…/…`.
pub(super) fn read_hands(value: &Token, lang: Lang) -> Result<[Cards; 4], Refusal> {
    let lists = value.split('/');
    let count = lists.len();
    if count != 4 {
        return Err(refuse!(
            "hands= attend 4 mains séparées par « / », et non {count}.",
            "hands= takes 4 hands separated by “/”, not {count}."
        )
        .on(value));
    }
    let (mut hands, mut seen) = ([Cards::default(); 4], Cards::default());
    for (seat, (list, hand)) in (1..).zip(lists.iter().zip(&mut hands)) {
        for word in list.split(',') {
            let card = read_card(std::slice::from_ref(&word), lang)?;
            if seen.contains(card) {
                return Err(refuse!(
                    "la carte {card} est donnée deux fois.",
                    "the card {card} is given twice."
                )
                .on(&word));
            }
            seen = seen | card.into();
            *hand = *hand | card.into();
        }
        let count = hand.len();
        if count != 8 {
            return Err(refuse!(
                "la main {seat} doit avoir 8 cartes, et non {count}.",
                "hand {seat} must have 8 cards, not {count}."
            )
            .on(list));
        }
    }
    Ok(hands)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::commands;

    fn read(line: &str, lang: Lang) -> Option<String> {
        let command = commands(line).next().unwrap().unwrap();
        assert!(is_card(&command.words), "{line}");
        read_card(&command.words, lang).ok().map(|card| card.to_string())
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
        for (line, card) in
            [("V♡", "J♥"), ("7♠\u{fe0f}", "7♠"), ("Dame de Cœur", "Q♥"), ("\u{212a} trèfle", "K♣")]
        {
            assert_eq!(read(line, Lang::Fr).as_deref(), Some(card));
        }
        assert_eq!(read("6♠", Lang::Fr), None);
    }
}
