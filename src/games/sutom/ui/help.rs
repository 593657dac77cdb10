//! The text of `rules` and `help` for SUTOM.

use crate::text::Locale;

pub(crate) fn rules(Locale { lang, .. }: Locale) -> String {
    let rules = lang.pick(
        "Vous avez 6 essais pour trouver un mot de 6 à 9 lettres, dont la première est donnée. \
         Chaque proposition a la même longueur et la même première lettre, et se trouve dans le dictionnaire : \
         pas de noms propres. Les accents ne comptent pas.\n  \
         Rouge [A] : la lettre est bien placée.\n  \
         Jaune (A) : la lettre est ailleurs dans le mot.\n  \
         Bleu : la lettre n'est pas dans le mot, ou pas autant de fois.",
        "You have 6 tries to find a French word of 6 to 9 letters, whose first letter is given. \
         Each guess has the same length and first letter, and is in the dictionary: \
         no proper nouns. Accents do not count.\n  \
         Red [A]: the letter is in its place.\n  \
         Yellow (A): the letter is elsewhere in the word.\n  \
         Blue: the letter is not in the word, or not that many times.",
    );
    rules.to_owned()
}

pub(crate) fn help(locale: Locale) -> String {
    let usage = locale.lang.pick(
        "poubelle, guess poubelle   proposer un mot\n\
         hint, solve, analyse       un conseil, le meilleur mot, le bilan\n\
         words, resign              les mots encore possibles ; abandonner",
        "poubelle, guess poubelle   guess a word\n\
         hint, solve, analyse       a hint, the best word, a review of your play\n\
         words, resign              the words that still fit; give up",
    );
    format!("{}\n\n{usage}", rules(locale))
}
