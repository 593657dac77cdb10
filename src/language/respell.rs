//! Respells a line as its reader would type it: in their language, and with no sign that a keyboard lacks.
//!
//! The line may also be a usage, such as `again [same|practice]`, or an option alone.

use super::verb_named;
use crate::game::options::{PLAYERS, VERSUS};
use crate::games::GAMES;
use crate::record::Level;
use crate::syntax::options::{Kind, OptionSpec};
use crate::syntax::{Candidates, Verb, fold};
use crate::text::{Lang, joined};

/// The commands whose English name is French too.
const SAME_IN_FRENCH: [&str; 4] = ["menu", "score", "stats", "table"];
/// The French for the arguments that are fixed words, and for `demo`, whose alias is long.
const WORDS: [(&str, &str); 12] = [
    ("cards", "cartes"),
    ("coach", "conseils"),
    ("demo", "démo"),
    ("drawn", "dessiné"),
    ("free", "libre"),
    ("in", "dans"),
    ("no", "non"),
    ("plain", "simple"),
    ("practice", "entraînement"),
    ("same", "même"),
    ("watch", "regarder"),
    ("yes", "oui"),
];
/// Aliases are declared without their accents.
const ACCENTED: [&str; 10] = [
    "défiler",
    "écran",
    "exécuter",
    "jusqu'à",
    "précédent",
    "règles",
    "résoudre",
    "série",
    "siège",
    "vérifier",
];

pub(crate) fn respell(line: &str, lang: Lang) -> String {
    let statement = |piece: &str| {
        let words = piece.trim_end_matches([';', ':', ' ']);
        let body = words.trim_start_matches([' ', '!', '/']);
        [&words[..words.len() - body.len()], &statement(body, lang), &piece[words.len()..]].concat()
    };
    // The signs that end a statement may also stand in a quoted name.
    if line.contains('"') {
        statement(line)
    } else {
        line.split_inclusive([';', ':']).map(statement).collect()
    }
}

/// Respells the end of a line, whose start ends with a space or with `=`.
pub(super) fn respell_after(start: &str, end: &str, lang: Lang) -> String {
    let whole = respell(&format!("{start}{end}"), lang);
    whole.strip_prefix(&respell(start, lang)).unwrap_or(end).to_owned()
}

fn statement(words: &str, lang: Lang) -> String {
    let first = words.split(' ').next().unwrap_or(words);
    let verb = verb_named(&fold(first));
    let params = verb.map(|verb| (verb.params)()).unwrap_or_default();
    let takes = |wanted| params.iter().any(|param| param.candidates == wanted);
    let is_fixed = |word: &str| {
        params
            .iter()
            .any(|param| matches!(param.candidates, Candidates::Words(words) if words.contains(&word)))
    };
    let respelled = |(place, word): (usize, &str)| match verb {
        Some(verb) if place == 0 => verb_in(verb, word, lang),
        Some(_)
            if takes(Candidates::Topics)
                && let Some(topic) = verb_named(word) =>
        {
            verb_in(topic, word, lang)
        }
        Some(_) if takes(Candidates::Moves) => in_letters(word, lang),
        Some(_) if takes(Candidates::Options) => option(word, lang),
        Some(verb) if verb.name() == "try" => option(word, lang),
        Some(_) => pieces(word, |piece| is_fixed(piece).then(|| fixed_word(piece, lang))?),
        None if words == word
            && let Some(fixed) = fixed_word(word, lang) =>
        {
            fixed
        }
        None if word.contains('=') || words == word => option(word, lang),
        None => in_letters(word, lang),
    };
    joined(words.split(' ').enumerate().map(respelled), " ")
}

/// Respells each alternative of a word such as `[same|practice]`.
fn pieces(word: &str, respell: impl Fn(&str) -> Option<String>) -> String {
    const SIGNS: [char; 4] = ['[', ']', '|', ','];
    let respelled = |piece: &str| {
        let bare = piece.trim_end_matches(SIGNS);
        respell(bare).map_or_else(|| piece.to_owned(), |new| new + &piece[bare.len()..])
    };
    word.split_inclusive(SIGNS).map(respelled).collect()
}

/// Gives the first alias of an English name, and leaves any other word as it is.
fn alias(names: &[&str], word: &str, lang: Lang) -> String {
    match names {
        [english, french, ..] if lang == Lang::Fr && word == *english => {
            ACCENTED.into_iter().find(|accented| fold(accented) == *french).unwrap_or(french).to_owned()
        }
        _ => word.to_owned(),
    }
}

fn verb_in(verb: &Verb, word: &str, lang: Lang) -> String {
    match word {
        _ if SAME_IN_FRENCH.contains(&word) => word.to_owned(),
        "demo" => fixed_word(word, lang).unwrap_or_else(|| word.to_owned()),
        _ => alias(verb.names, word, lang),
    }
}

fn fixed_word(word: &str, lang: Lang) -> Option<String> {
    let level =
        || word.strip_prefix('@').and_then(Level::from_name).map(|level| format!("@{}", level.name(lang)));
    let french = WORDS.into_iter().find(|&(english, _)| english == word && lang == Lang::Fr);
    french.map(|(_, french)| french.to_owned()).or_else(level)
}

fn option(word: &str, lang: Lang) -> String {
    let bare = word.trim_start_matches('[');
    let (key, value) = bare.split_at(bare.find(['=', ']']).unwrap_or(bare.len()));
    let is_named =
        |spec: &&OptionSpec| spec.names.contains(&&*fold(key)) && spec.is_flag() != value.starts_with('=');
    let Some(spec) = GAMES.iter().flat_map(|entry| entry.info.all_options()).find(is_named) else {
        return in_letters(word, lang);
    };
    let respelled = |piece: &str| match spec.kind {
        Kind::Switch { .. } => fixed_word(piece, lang),
        _ if spec.name() == VERSUS.name() => Level::from_name(piece).map(|level| level.name(lang).to_owned()),
        _ if spec.name() == PLAYERS.name() => fixed_word(piece, lang).filter(|_| piece.starts_with('@')),
        Kind::Text { .. } => Some(in_letters(piece, lang)),
        _ => None,
    };
    let value =
        value.strip_prefix('=').map_or(value.to_owned(), |value| format!("={}", pieces(value, respelled)));
    [&word[..word.len() - bare.len()], &alias(spec.names, key, lang), &value].concat()
}

fn in_letters(word: &str, lang: Lang) -> String {
    let spellings = GAMES.iter().filter_map(|entry| entry.info.in_letters);
    spellings.fold(word.to_owned(), |word, spell| spell(&word, lang))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::verbs;

    #[test]
    fn commands_options_and_signs_are_respelled_and_names_are_not() {
        let cases = [
            ("take ♦", "prendre carreau", "take diamonds"),
            ("card 10♥", "carte 10co", "card 10h"),
            ("again [same|practice]", "rejouer [même|entraînement]", "again [same|practice]"),
            (
                "play gomoku vs=hard grow=no",
                "jouer gomoku contre=difficile grandir=non",
                "play gomoku vs=hard grow=no",
            ),
            ("players=no,♥,@easy", "joueurs=no,♥,@facile", "players=no,♥,@easy"),
            (
                "for s in 1..3: seed $s; !undo",
                "pour s dans 1..3: graine $s; !annuler",
                "for s in 1..3: seed $s; !undo",
            ),
            ("help play", "aide jouer", "help play"),
            ("load same", "charger same", "load same"),
            ("load \"a; undo ♥\"", "charger \"a; undo ♥\"", "load \"a; undo ♥\""),
            ("guess source", "proposer source", "guess source"),
            ("expect score=1 hand~7♠", "vérifier score=1 hand~7♠", "expect score=1 hand~7♠"),
        ];
        for (line, french, english) in cases {
            assert_eq!([Lang::Fr, Lang::En].map(|lang| respell(line, lang)), [french, english]);
        }
    }

    #[test]
    fn each_verb_keeps_its_meaning() {
        for verb in verbs() {
            let french = respell(verb.name(), Lang::Fr);
            assert_eq!(verb_named(&fold(&french)).map(Verb::name), Some(verb.name()), "{french}");
        }
    }
}
