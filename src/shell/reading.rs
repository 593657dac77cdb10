//! Decides what the words of a command are: a move, a command, or the answer to a question.

use super::sitting::Question;
use super::{Run, Stop};
use crate::game::Info;
use crate::games;
use crate::games::GAMES;
use crate::record::code;
use crate::syntax::{Command, Group, Refusal, Token, Verb, nearest, refuse};
use crate::text::{Text, phrase};

impl Run<'_> {
    pub(super) fn command(&mut self, command: &Command) -> Result<(), Stop> {
        let words = &command.words[..];
        let verb = Verb::named(&words[0].folded);
        if let Some(code) = self.continued_code(words) {
            return Ok(self.open_code(&code)?);
        }
        if !command.forced {
            if self.shell.sitting.question == Some(Question::Name) && is_capitalised(words) {
                return Ok(self.answer_name(words)?);
            }
            if verb.is_none() {
                return Ok(self.move_or_answer(words)?);
            }
            self.refuse_if_ambiguous(words)?;
        }
        match verb {
            Some(verb) if verb.group() == Group::Move => Ok(self.verb_move(verb, words)?),
            Some(verb) => self.verb(verb, &words[1..]),
            None => Err(self.unknown(words).into()),
        }
    }

    /// A legal move comes first. An illegal one gives way to the answer that a question waits for.
    fn move_or_answer(&mut self, words: &[Token]) -> Result<(), Refusal> {
        let is_move = self.shell.sitting.game.as_ref().is_some_and(|game| game.is_move(words));
        let refusal = match is_move.then(|| self.play_move(None, words)) {
            Some(Ok(())) => return Ok(()),
            Some(Err(refusal)) => Some(refusal),
            None => None,
        };
        match (self.shell.sitting.question, yes_or_no(words)) {
            (Some(Question::Name), _) => self.answer_name(words),
            (Some(Question::Rules), Some(yes)) => self.answer_rules(yes),
            (Some(Question::Again), Some(true)) => self.again(&[]),
            (Some(Question::Again), Some(false)) => {
                self.menu();
                Ok(())
            }
            _ => Err(refusal.unwrap_or_else(|| self.unknown(words))),
        }
    }

    /// `quitter` may be both a command and a valid guess.
    fn refuse_if_ambiguous(&self, words: &[Token]) -> Result<(), Refusal> {
        let game = self.shell.sitting.game.as_ref().filter(|game| game.is_move(words));
        let Some(game) = game.filter(|game| game.duplicate().play(None, words, &mut Text::new()).is_ok())
        else {
            return Ok(());
        };
        let word = &words[0].folded;
        let verb = game.info().verbs.first().map_or("", |verb| verb.name());
        Err(refuse!(
            "« {word} » est à la fois un mot et une commande.",
            "“{word}” is both a word and a command."
        )
        .advise(phrase!(
            "Tapez « {verb} {word} » pour le proposer, ou « /{word} » pour la commande.",
            "Type “{verb} {word}” to guess it, or “/{word}” for the command."
        )))
    }

    fn verb_move(&mut self, verb: Verb, words: &[Token]) -> Result<(), Refusal> {
        let takes_it = |info: &Info| info.verbs.contains(&verb);
        match GAMES.iter().find(|entry| takes_it(entry.info)) {
            Some(owner) if !self.playing().is_some_and(takes_it) => {
                Err(self.other_game(&words[0], owner.info))
            }
            _ => self.play_move(Some(verb), &words[1..]),
        }
    }

    fn playing(&self) -> Option<&'static Info> {
        self.shell.sitting.game.as_ref().map(|game| game.info())
    }

    fn other_game(&self, word: &Token, owner: &Info) -> Refusal {
        let (typed, other) = (word.shown(), owner.name());
        let Some((game, example)) = self.playing().map(|info| (info.name(), info.example)) else {
            return Refusal::no_game().offer(&format!("play {other}"));
        };
        refuse!(
            "« {typed} » n'est pas un coup de la partie en cours ({game}).",
            "“{typed}” is not a move in the game in progress ({game})."
        )
        .on(word)
        .advise(phrase!(
            "Jouez un coup comme « {example} », ou changez de jeu : « play {other} ».",
            "Play a move such as “{example}”, or change games: “play {other}”."
        ))
    }

    /// Refuses words that mean nothing here, with the likeliest thing that was meant.
    fn unknown(&self, words: &[Token]) -> Refusal {
        let word = &words[0];
        let typed = word.shown();
        let refusal = refuse!("commande inconnue « {typed} ».", "unknown command “{typed}”.").on(word);
        if let Some(entry) = games::named(&word.folded) {
            return refusal.suggest(&format!("play {}", entry.info.name()));
        }
        if code::resembles(&word.raw) {
            return refusal.advise(phrase!(
                "Pour ouvrir un code ou un lien, tapez « open » devant.",
                "To open a code or a link, type “open” before it."
            ));
        }
        if yes_or_no(words).is_some() {
            return refuse!("aucune question n'attend de réponse.", "no question is waiting for an answer.")
                .offer("help");
        }
        if let Some(name) = nearest(&word.folded, Verb::all_names().filter(|name| name.len() > 1)) {
            return refusal.suggest(name);
        }
        let owner = GAMES.iter().find(|entry| !entry.info.plays_words && (entry.is_move)(words));
        match (owner, self.playing()) {
            (Some(owner), playing) if playing.is_none_or(|info| info.name() != owner.info.name()) => {
                self.other_game(word, owner.info)
            }
            (_, Some(Info { example, .. })) => refusal.advise(phrase!(
                "Jouez un coup comme « {example} », ou tapez « help ».",
                "Play a move such as “{example}”, or type “help”."
            )),
            (_, None) => refusal.offer("help"),
        }
    }
}

/// One word such as `Pierre`, but not `pierre` or `PIERRE`.
fn is_capitalised(words: &[Token]) -> bool {
    matches!(words, [word] if word.raw.starts_with(char::is_uppercase) && word.raw.contains(char::is_lowercase))
}

fn yes_or_no(words: &[Token]) -> Option<bool> {
    match words {
        [word] if matches!(&*word.folded, "oui" | "o" | "yes" | "y") => Some(true),
        [word] if matches!(&*word.folded, "non" | "n" | "no") => Some(false),
        _ => None,
    }
}
