//! A game's description: its names, seats, options, verbs and help.

use jiff::civil::Date;

use super::options::COMMON;
use crate::game::{Recipe, Workload};
use crate::record::{Level, Record};
use crate::syntax::options::OptionSpec;
use crate::syntax::{Result, Token, Tokens, Verb, refuse};
use crate::text::{Courts, Label, Lang, Locale, Role, Text, padded, tr, width};

pub(crate) struct Info {
    /// The game's name, then its aliases, which may be of several words.
    pub names: &'static [&'static str],
    pub named_rules: &'static [NamedRules],
    /// The usual player of each seat: a computer of that level, or a person.
    pub seats: &'static [Option<Level>],
    pub demo_level: Level,
    /// The game's computers, each with its measured strength in Elo. `@medium` has 1,500.
    pub strengths: &'static [(Level, f64)],
    pub puzzles: Recipe,
    /// The options beyond those of every game. Share codes name one by its place, so a new one goes last.
    pub options: &'static [&'static OptionSpec],
    /// The option that a line of `--openings` is the value of.
    pub opening_key: &'static str,
    /// The commands that make a move.
    pub verbs: &'static [Verb],
    /// Whether tokens are a move of this game by their shape alone. None if any word is.
    pub is_move: Option<fn(Tokens) -> bool>,
    /// Spells a move with the reader's letters for the court cards, in a game that has any.
    pub with_courts: Option<fn(&str, Courts) -> String>,
    /// Spells a move as the reader would type it, in a game whose moves have signs that are on no keyboard, or words.
    pub in_letters: Option<fn(&str, Lang) -> String>,
    /// Whether a seat knows things that the others must not.
    pub hides_hands: bool,
    /// For a game that asks for a name and offers its rules: the line that does so.
    pub greeting: Option<fn(&str, Lang) -> String>,
    pub shown: Shown,
    /// How long a terminal waits before a computer's move, in milliseconds.
    pub pace: u32,
    /// The most memory that `@hard` or the coach takes on a server. Zero if they answer at once.
    pub search_megabytes: u32,
    /// The noun for a round.
    pub round_noun: Label,
    /// The noun for a step of a review.
    pub step_noun: Label,
    pub rules: fn(Locale) -> String,
    pub help_title: Label,
    /// The start of `help GAME`. The options follow it.
    pub help: fn(Locale) -> String,
    /// Reads the file of another program.
    pub import: Option<Importer>,
    pub solo_stats: Option<SoloStats>,
    pub workloads: &'static [Workload],
}

/// Rules that people know by a name of their own, as in `play contrée`.
#[derive(Debug)]
pub(crate) struct NamedRules {
    /// These are also the names of the choice that `option` makes.
    pub names: &'static [&'static str],
    /// The option, as a record spells it.
    pub option: &'static str,
    pub rules: fn(Locale) -> String,
}

/// Reads the game of that number, from 1.
type Importer = fn(&[u8], usize) -> Result<Imported>;

/// One game of a file, which may hold so many.
pub(crate) struct Imported {
    pub record: Record,
    pub game_count: usize,
}

/// When the position is shown before a computer's move. It always is before a person's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Always,
    InDemos,
    Never,
}

/// The extra statistics of a game that is won in so many tries, and has a round of the day.
pub(crate) struct SoloStats {
    pub tries: u8,
    /// For a rating, so many tries are a draw. Fewer are a win, and more a loss.
    pub par: u8,
    /// The rating of a player who scores half against that.
    pub par_strength: f64,
    pub chart_title: Label,
    pub daily_title: Label,
    pub day_number: fn(Date) -> i32,
}

impl Info {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn strength(&self, level: Level) -> Option<f64> {
        self.strengths.iter().find(|(known, _)| *known == level).map(|&(_, strength)| strength)
    }

    /// Refuses a rung in a game that has no ladder.
    pub fn check_level(&self, level: Level) -> Result<()> {
        if self.strength(level).is_some() {
            return Ok(());
        }
        Err(refuse!(
            bad_players,
            "ce jeu n'a pas d'échelon {level} : choisissez @random, @easy, @medium ou @hard.",
            "this game has no rung {level}: choose @random, @easy, @medium or @hard."
        ))
    }

    /// Its own options, then those of every game.
    pub fn all_options(&self) -> Vec<&'static OptionSpec> {
        [self.options, COMMON].concat()
    }

    /// Takes the game's own verb off the words of one move. Where any word is a move, a word alone is never a verb.
    pub fn split_verb<'a, 't>(&self, words: &'a [Token<'t>]) -> (Option<&'static str>, &'a [Token<'t>]) {
        let [first, rest @ ..] = words else { return (None, words) };
        let may_be_verb = !rest.is_empty() || self.is_move.is_some();
        match self.verbs.iter().find(|verb| may_be_verb && verb.is_named(&first.folded)) {
            Some(verb) => (Some(verb.name()), rest),
            None => (None, words),
        }
    }

    pub fn move_name(&self, step: &str, courts: Courts) -> String {
        self.with_courts.map_or_else(|| step.to_owned(), |spell| spell(step, courts))
    }

    pub fn show_rules(&self, out: &mut Text) {
        out.say(Role::Plain, (self.rules)(out.locale()));
    }

    pub fn show_help(&self, out: &mut Text) {
        let lang = out.lang();
        let mut page = (self.help)(out.locale());
        if !self.options.is_empty() {
            let name = self.name();
            page += &tr!(lang, "\nOptions de « play {name} » :\n", "\nOptions of “play {name}”:\n");
            page += &list_options(self.options, lang);
        }
        out.frame(self.help_title.get(lang), &page);
    }
}

/// One line an option: an example of it, then what it does.
fn list_options(options: &[&OptionSpec], lang: Lang) -> String {
    let column = options.iter().map(|spec| width(&spec.example(lang))).max().unwrap_or(0);
    let line =
        |spec: &&OptionSpec| format!("  {}  {}", padded(&spec.example(lang), column), spec.help.get(lang));
    options.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl std::fmt::Debug for Info {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
