//! The refusals for unrecognised statements, each with a guess at what the user meant.

use super::{Context, verbs};
use crate::game::Info;
use crate::games::{self, GAMES};
use crate::record::code;
use crate::syntax::parser::yes_or_no;
use crate::syntax::{Refusal, Token, Tokens, nearest, refuse};
use crate::text::phrase;

pub(super) fn command(tokens: Tokens, context: &Context) -> Refusal {
    let word = &tokens[0];
    let typed = word.shown();
    let refusal =
        refuse!(unknown_command, "commande inconnue « {typed} ».", "unknown command “{typed}”.").on(word);
    if let Some(entry) = games::named(&word.folded) {
        return refusal.suggest(word, &format!("play {}", entry.info.name()));
    }
    if code::looks_like_code(&word.raw) {
        return refusal.suggest(word, &format!("open {}", word.raw));
    }
    if yes_or_no(tokens).is_some() {
        let refusal = refuse!(
            no_question,
            "aucune question n'attend de réponse.",
            "no question is waiting for an answer."
        );
        return refusal.offer("help");
    }
    let verb_names = verbs().flat_map(|verb| verb.names).copied().filter(|name| name.len() > 1);
    if let Some(name) = nearest(&word.folded, verb_names.chain(games::names())) {
        return refusal.suggest(word, name);
    }
    let playing = context.game().map(|game| game.info().name());
    let owner = GAMES.iter().find(|entry| entry.info.is_move.is_some_and(|is_move| is_move(tokens)));
    match (owner, context.example()) {
        (Some(owner), _) if playing != Some(owner.info.name()) => other_game(word, owner.info, context),
        (_, Some(example)) => refusal.advise(phrase!(
            "Jouez un coup comme « {example} », ou tapez « help ».",
            "Play a move such as “{example}”, or type “help”."
        )),
        (_, None) => refusal.offer("help"),
    }
}

/// Whether a line is more likely a mistyped command than a name, as `reisgn` and `pla morpion` are.
/// `john` and `dave` are also one letter away from a command, so a short word needs more evidence than that.
pub(super) fn is_mistyped_verb(tokens: Tokens, context: &Context) -> bool {
    const LONG: usize = 6;
    let (word, rest) = (&*tokens[0].folded, &tokens[1..]);
    let has_argument =
        rest.first().is_some_and(|next| games::named(&next.folded).is_some()) || context.is_legal_move(rest);
    let is_swap = |name: &str| strsim::levenshtein(word, name) == 2;
    let mut near_verbs =
        verbs().flat_map(|verb| verb.names).filter(|name| strsim::osa_distance(word, name) == 1);
    !tokens[0].raw.starts_with(char::is_uppercase)
        && near_verbs.any(|name| name.len() >= LONG || has_argument || is_swap(name))
}

/// Refuses a statement that starts with a `$KEY` whose value is not a move.
pub(super) fn value(token: &Token) -> Refusal {
    let value = token.shown();
    let refusal = refuse!(
        unknown_command,
        "« {value} » n'est pas un coup de la partie en cours, et une valeur n'est jamais lue comme une commande.",
        "“{value}” is not a move of a game in progress, and a value is never read as a command."
    );
    refusal.on(token)
}

/// Refuses a move that belongs to the game `owner`, which is not the one in progress.
pub(super) fn other_game(word: &Token, owner: &Info, context: &Context) -> Refusal {
    let switch = format!("play {}", owner.name());
    let Some(game) = context.game().map(|game| game.info().name()) else {
        return Refusal::no_game().offer(&switch);
    };
    let typed = word.shown();
    let refusal = refuse!(
        other_game,
        "« {typed} » n'est pas un coup de la partie en cours ({game}).",
        "“{typed}” is not a move in the game in progress ({game})."
    );
    refusal.on(word).advise(match context.example() {
        Some(example) => phrase!(
            "Jouez un coup comme « {example} », ou changez de jeu : « {switch} ».",
            "Play a move such as “{example}”, or change games: “{switch}”."
        ),
        None => phrase!("Pour changer de jeu : « {switch} ».", "To change games: “{switch}”."),
    })
}
