//! What Tab offers.

use super::Shell;
use super::sitting::Question;
use crate::game::COMMON_OPTIONS;
use crate::games;
use crate::record::Level;
use crate::syntax::{Group, Verb, fold};

impl Shell {
    /// The ways to finish the last word of an unfinished line, and the byte at which that word starts.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        let command = line.rsplit(';').next().unwrap_or(line).trim_start().trim_start_matches(['!', '/']);
        let typed = command.rsplit(char::is_whitespace).next().unwrap_or(command);
        let before: Vec<_> = command[..command.len() - typed.len()].split_whitespace().map(fold).collect();
        let mut words = match before.split_first() {
            None => self.first_words(typed.is_empty()),
            Some((verb, given)) => {
                let given: Vec<&str> = given.iter().map(|word| &**word).collect();
                Verb::named(verb).map(|verb| self.arguments(verb, &given, typed)).unwrap_or_default()
            }
        };
        let folded = fold(typed);
        words.retain(|word| fold(word).starts_with(&*folded));
        words.dedup();
        (line.len() - typed.len(), words)
    }

    fn moves(&self) -> Vec<String> {
        self.sitting.game.as_ref().map(|game| game.completions()).unwrap_or_default()
    }

    /// On an empty line, only what the game waits for.
    fn first_words(&self, is_empty: bool) -> Vec<String> {
        let mut words = self.moves();
        words.retain(|line| is_empty || !line.contains(' '));
        if words.iter().any(|line| !line.contains(' ')) {
            words.retain(|line| !line.contains(' '));
        }
        if matches!(self.sitting.question, Some(Question::Rules | Question::Again)) {
            words.extend(owned(&self.lang().pick(["oui", "non"], ["yes", "no"])));
        }
        if !is_empty {
            words.extend(Verb::all_names().map(str::to_owned));
        } else if words.is_empty() {
            words.extend(Verb::ALL.iter().map(|verb| verb.name().to_owned()));
        }
        words
    }

    fn arguments(&self, verb: Verb, given: &[&str], typed: &str) -> Vec<String> {
        match (verb, given) {
            (Verb::Play | Verb::Demo | Verb::Rules | Verb::Resume, []) => owned(&games::names()),
            (Verb::Play | Verb::Demo, [game, ..]) => options(game, typed),
            (Verb::Help, []) => {
                [owned(&games::names()), Verb::ALL.iter().map(|verb| verb.name().into()).collect()].concat()
            }
            (Verb::Load | Verb::Save, []) => self.save_names(),
            (Verb::Again, []) => owned(&["same"]),
            (Verb::Lang, []) => owned(&["fr", "en"]),
            (Verb::Expect, _) => self
                .sitting
                .game
                .iter()
                .flat_map(|game| game.state())
                .map(|(key, _)| format!("{key}="))
                .collect(),
            (_, []) if verb.group() == Group::Move => {
                let start = format!("{} ", verb.name());
                self.moves().iter().filter_map(|line| line.strip_prefix(&start)).map(str::to_owned).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The names of a game's options, or the values of the one being typed.
fn options(game: &str, typed: &str) -> Vec<String> {
    let settings =
        games::named(game).into_iter().flat_map(|entry| entry.info.options.iter().chain(COMMON_OPTIONS));
    let Some((key, _)) = typed.split_once('=') else {
        return settings
            .map(|it| format!("{}{}", it.names[0], if it.values.is_empty() { "" } else { "=" }))
            .collect();
    };
    if let Some(at) = typed.rfind('@') {
        return Level::ALL.iter().map(|level| format!("{}{level}", &typed[..at])).collect();
    }
    // A lone value is an example, not a choice.
    let chosen = settings.filter(|setting| setting.names.contains(&&*fold(key)) && setting.values.len() > 1);
    chosen.flat_map(|setting| setting.values).map(|value| format!("{key}={value}")).collect()
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}
