//! The types of the commands' arguments. Each has one parser, and one description for help and Tab.

use nom::Parser;
use nom::combinator::{opt, peek};
use nom::sequence::preceded;

use super::{verb_named, verbs};
use crate::game::{Entry, NamedRules, NextDeal};
use crate::games::{self, GAMES};
use crate::record::Name;
use crate::syntax::options::{self, FILLERS, Settings};
use crate::syntax::parser::{NO_MATCH, Parsed, keyword, remainder, skip, token};
use crate::syntax::{Candidates, Param, Refusal, Result, Token, Tokens, Verb, nearest, refuse, span};
use crate::text::{Courts, Display, Lang, joined, label};

pub(crate) trait Argument: Sized {
    /// The description of the argument for help, Tab and the prompt's hint.
    const PARAMS: &[Param];

    /// Parses the argument. An absent argument is a mismatch, and an invalid one is a refusal.
    fn parse(input: Tokens<'_>) -> Parsed<'_, Self>;
}

impl<T: Argument> Argument for Option<T> {
    const PARAMS: &[Param] = &[{
        assert!(T::PARAMS.len() == 1, "an optional argument has one parameter");
        T::PARAMS[0].optional()
    }];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        opt(T::parse).parse(input)
    }
}

pub(super) const fn param(french: &'static str, english: &'static str, candidates: Candidates) -> Param {
    Param::new(label(french, english), candidates)
}

/// Parses one token, which `read` converts or refuses.
pub(super) fn converted<'a, T>(input: Tokens<'a>, read: impl FnOnce(&Token) -> Result<T>) -> Parsed<'a, T> {
    let (rest, token) = token(input)?;
    Ok((rest, read(token).map_err(|refusal| refusal.on(token))?))
}

#[derive(Debug)]
pub(crate) struct GameName(pub &'static Entry);

fn game_name(input: Tokens<'_>) -> Parsed<'_, &'static Entry> {
    let (start, ()) = skip(FILLERS)(input)?;
    let found =
        GAMES.iter().find_map(|entry| keyword(entry.info.names)(start).ok().map(|(rest, _)| (rest, entry)));
    found.ok_or(NO_MATCH)
}

fn unknown_game(input: Tokens) -> Option<Refusal> {
    let word = input.iter().find(|token| !FILLERS.contains(&&*token.folded))?;
    let typed = word.shown();
    let refusal = refuse!(unknown_game, "jeu inconnu « {typed} ».", "unknown game “{typed}”.");
    Some(refusal.among(word, &games::names()))
}

impl Argument for GameName {
    const PARAMS: &[Param] = &[param("JEU", "GAME", Candidates::Games)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        game_name.map(Self).parse(input).map_err(|no_match| unknown_game(input).map_or(no_match, Into::into))
    }
}

/// A game, and which of its rules are meant if they were named: `belote`, `contrée` or `belote contrée`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameAndRules {
    pub entry: &'static Entry,
    pub rules: Option<&'static NamedRules>,
}

fn rules_name(input: Tokens<'_>) -> Parsed<'_, GameAndRules> {
    let (rest, word) = preceded(skip(FILLERS), token).parse(input)?;
    let (entry, rules) = games::with_rules_named(&word.folded).ok_or(NO_MATCH)?;
    Ok((rest, GameAndRules { entry, rules: Some(rules) }))
}

impl Argument for GameAndRules {
    const PARAMS: &[Param] = GameName::PARAMS;

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let game = |input| {
            let (rest, GameName(entry)) = GameName::parse(input)?;
            let own_rules = rules_name(rest).ok().filter(|(_, it)| it.entry.info.name() == entry.info.name());
            Ok(own_rules.unwrap_or((rest, Self { entry, rules: None })))
        };
        rules_name.or(game).parse(input)
    }
}

/// A game and its options.
#[derive(Debug)]
pub(crate) struct NewGame {
    pub entry: &'static Entry,
    pub settings: Settings,
}

/// Finds the game from a flag at the start of the tokens, such as `daily`. Consumes no token.
fn game_of_flag(input: Tokens<'_>) -> Parsed<'_, &'static Entry> {
    let has_flag = |entry: &&Entry| {
        let mut flags = entry.info.options.iter().filter(|spec| spec.is_flag());
        flags.any(|spec| preceded(skip(FILLERS), keyword(spec.names)).parse(input).is_ok())
    };
    Ok((input, GAMES.iter().find(has_flag).ok_or(NO_MATCH)?))
}

impl Argument for NewGame {
    const PARAMS: &[Param] =
        &[GameName::PARAMS[0], param("options", "options", Candidates::Options).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        // The name of the rules stays in the line, where it is read as an option.
        let game_of_rules = peek(rules_name).map(|named| named.entry);
        let (rest, entry) = game_name.or(game_of_rules).or(game_of_flag).parse(input).map_err(|_| {
            unknown_game(input).unwrap_or_else(|| {
                let names = joined(games::names(), ", ");
                refuse!(
                    missing_argument,
                    "il manque le nom du jeu : {names}.",
                    "the game's name is missing: {names}."
                )
                .example(&format!("play {}", GAMES[0].info.name()))
            })
        })?;
        let (rest, settings) = options::parse(&entry.info.all_options(), entry.info.seats.len(), rest)?;
        Ok((rest, Self { entry, settings }))
    }
}

impl Argument for NextDeal {
    const PARAMS: &[Param] =
        &[param("same|practice", "same|practice", Candidates::Words(&["same", "practice"])).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let Some(first) = input.first() else { return Ok((input, Self::New)) };
        let same = keyword(&["meme donne", "meme mot", "same deal", "same word", "same", "meme", "pareil"]);
        let practice = keyword(&["practice", "entrainement"]);
        preceded(skip(FILLERS), same.map(|_| Self::Same).or(practice.map(|_| Self::Practice)))
            .parse(input)
            .map_err(|_| Refusal::unknown_option(first).among(first, &["same", "practice"]).into())
    }
}

/// A place on the board, which the game reads itself.
#[derive(Debug)]
pub(crate) struct Point(pub Token<'static>);

impl Argument for Point {
    const PARAMS: &[Param] = &[param("POINT", "POINT", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        remainder.map(|tokens| Self(Token::join(tokens, " "))).parse(input)
    }
}

pub(crate) enum Topic {
    Game(&'static Entry),
    Verb(&'static Verb),
}

impl std::fmt::Debug for Topic {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Game(entry) => write!(f, "Game({entry:?})"),
            Self::Verb(verb) => write!(f, "Verb({})", verb.name()),
        }
    }
}

impl Argument for Topic {
    const PARAMS: &[Param] = &[param("COMMANDE|JEU", "COMMAND|GAME", Candidates::Topics)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let verb = |word: &Token| {
            verb_named(&word.folded).map(Self::Verb).ok_or_else(|| {
                let typed = word.shown();
                let refusal =
                    refuse!(unknown_topic, "pas d'aide pour « {typed} ».", "no help for “{typed}”.");
                let topics = games::names().into_iter().chain(verbs().flat_map(|verb| verb.names).copied());
                match nearest(&word.folded, topics) {
                    Some(name) => refusal.suggest(word, name),
                    None => refusal.offer("help"),
                }
            })
        };
        game_name
            .or(rules_name.map(|named| named.entry))
            .map(Self::Game)
            .or(|input| converted(input, verb))
            .parse(input)
    }
}

#[derive(Debug)]
pub(crate) struct Seed(pub u64);

impl Argument for Seed {
    const PARAMS: &[Param] = &[param("N", "N", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        converted(input, |number| {
            let most = u64::MAX;
            number.folded.parse().map(Self).map_err(|_| {
                refuse!(
                    bad_value,
                    "une graine est un entier de 0 à {most}.",
                    "a seed is a whole number from 0 to {most}."
                )
            })
        })
    }
}

/// A person's name, which may be several words.
pub(super) fn name(tokens: Tokens) -> Result<Name> {
    if tokens.iter().any(|token| token.is_as_typed() && token.raw.contains(['=', '~'])) {
        let refusal = refuse!(
            bad_name,
            "un nom qui contient = ou ~ s'écrit entre guillemets.",
            "a name that holds = or ~ is written between quotes."
        );
        return Err(refusal.at(span(tokens)));
    }
    Name::typed(&Token::join(tokens, " ").raw).map_err(|error| Refusal::from(error).at(span(tokens)))
}

impl Argument for Name {
    const PARAMS: &[Param] = &[param("NOM", "NAME", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let (rest, tokens) = remainder(input)?;
        Ok((rest, name(tokens)?))
    }
}

impl Argument for Lang {
    const PARAMS: &[Param] = &[param("fr|en", "fr|en", Candidates::Words(&["fr", "en"]))];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        converted(input, |code| {
            let typed = code.shown();
            Self::from_code(&code.folded).ok_or_else(|| {
                refuse!(bad_value, "langue inconnue « {typed} ».", "unknown language “{typed}”.")
                    .among(code, &["fr", "en"])
            })
        })
    }
}

impl Argument for Courts {
    const PARAMS: &[Param] = &[param("vdr|jqk", "vdr|jqk", Candidates::Words(&["vdr", "jqk"]))];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        let (rest, letters) = remainder(input)?;
        let code = Token::join(letters, "");
        let typed = Token::join(letters, " ");
        let shown = typed.shown();
        let courts = Self::from_code(&code.folded).ok_or_else(|| {
            refuse!(bad_value, "lettres inconnues « {shown} ».", "unknown letters “{shown}”.")
                .among(&typed, &["vdr", "jqk"])
        })?;
        Ok((rest, courts))
    }
}

impl Argument for Display {
    const PARAMS: &[Param] = &[param("plain|drawn", "plain|drawn", Candidates::Words(&["plain", "drawn"]))];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        converted(input, |word| match &*word.folded {
            "plain" | "simple" => Ok(Self::Plain),
            "drawn" | "dessine" => Ok(Self::Drawn),
            _ => {
                let typed = word.shown();
                let refusal = refuse!(bad_value, "écran inconnu « {typed} ».", "unknown display “{typed}”.");
                Err(refusal.among(word, &["simple", "dessine", "plain", "drawn"]))
            }
        })
    }
}

#[derive(Debug)]
pub(crate) struct File(pub Token<'static>);

impl Argument for File {
    const PARAMS: &[Param] = &[param("FICHIER", "FILE", Candidates::Files)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        token.map(|path| Self(path.to_static())).parse(input)
    }
}

/// Whether a file that `recre` did not write may be overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Force {
    No,
    Yes,
}

impl Argument for Force {
    const PARAMS: &[Param] = &[param("force", "force", Candidates::Words(&["force"])).optional()];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        opt(keyword(&["force", "forcer"])).map(|word| word.map_or(Self::No, |_| Self::Yes)).parse(input)
    }
}

/// The name of a save, or its path.
#[derive(Debug)]
pub(crate) struct SaveName(pub Token<'static>);

impl Argument for SaveName {
    const PARAMS: &[Param] = &[param("NOM", "NAME", Candidates::Saves)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        token.map(|name| Self(name.to_static())).parse(input)
    }
}

/// A save's name or path, or a share code that may contain spaces. Only the list of saves tells them apart.
#[derive(Debug)]
pub(crate) struct SaveOrCode(pub Vec<Token<'static>>);

impl Argument for SaveOrCode {
    const PARAMS: &[Param] = &[param("NOM|CODE|LIEN", "NAME|CODE|LINK", Candidates::Saves)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        remainder.map(|tokens| Self(tokens.iter().map(Token::to_static).collect())).parse(input)
    }
}

/// A share code or a link, as it was pasted.
#[derive(Debug)]
pub(crate) struct Code(pub String);

impl Argument for Code {
    const PARAMS: &[Param] = &[param("CODE|LIEN", "CODE|LINK", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        remainder.map(|tokens| Self(Token::join(tokens, " ").raw.into_owned())).parse(input)
    }
}

pub(super) fn whole_number<T: std::str::FromStr>(input: Tokens<'_>) -> Parsed<'_, (T, Token<'static>)> {
    converted(input, |token| {
        let typed = token.shown();
        let refusal = || refuse!(bad_value, "« {typed} » n'est pas un numéro.", "“{typed}” is not a number.");
        Ok((token.folded.parse().map_err(|_| refusal())?, token.to_static()))
    })
}

/// A round's number, with its token for a refusal to point at.
#[derive(Debug)]
pub(crate) struct RoundNumber(pub u64, pub Token<'static>);

impl Argument for RoundNumber {
    const PARAMS: &[Param] = &[param("PARTIE", "ROUND", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        whole_number.map(|(number, token)| Self(number, token)).parse(input)
    }
}

/// The number of a move, a trick, a variation or a file's game, with its token for a refusal to point at.
#[derive(Debug)]
pub(crate) struct StepNumber(pub usize, pub Token<'static>);

impl Argument for StepNumber {
    const PARAMS: &[Param] = &[param("N", "N", Candidates::None)];

    fn parse(input: Tokens<'_>) -> Parsed<'_, Self> {
        whole_number.map(|(number, token)| Self(number, token)).parse(input)
    }
}
