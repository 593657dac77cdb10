//! What `rules` and `help` say of SUTOM.

use crate::text::{Lang, Role, Text};

pub(crate) fn tagline(lang: Lang) -> &'static str {
    lang.pick(
        "un mot de 6 à 9 lettres à trouver en 6 essais",
        "find a French word of 6 to 9 letters in 6 tries",
    )
}

fn rules_page(lang: Lang) -> &'static str {
    lang.pick(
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
    )
}

pub(crate) fn rules(out: &mut Text) {
    out.say(Role::Plain, rules_page(out.lang()));
}

pub(crate) fn help(out: &mut Text) {
    let lang = out.lang();
    let usage = lang.pick(
        "poubelle, guess poubelle   proposer un mot\n\
         hint, solve, analyse       un conseil, le meilleur mot, le bilan\n\n\
         Options de « play sutom » :\n  \
         daily           le mot du jour, le même pour tous\n  \
         series=5        cinq mots, pour un total\n  \
         length=8        la longueur du mot ; letter=p, sa première lettre\n  \
         word=poubelle   choisir le mot secret ; « share » en fait un défi\n  \
         assist          aider sur une autre grille : guess personne RJBBJBBR\n  \
         dict=mots.txt   votre propre liste, un mot par ligne",
        "poubelle, guess poubelle   guess a word\n\
         hint, solve, analyse       a hint, the best word, a review of your play\n\n\
         Options of “play sutom”:\n  \
         daily           the word of the day, the same for all\n  \
         series=5        five words, for a total\n  \
         length=8        the word's length; letter=p, its first letter\n  \
         word=poubelle   choose the secret; “share” makes it a challenge\n  \
         assist          help with another grid: guess personne RJBBJBBR\n  \
         dict=words.txt  your own list, one word a line",
    );
    let title = lang.pick("aide pour le jeu du SUTOM", "help for the game of SUTOM");
    out.frame(title, &format!("{}\n\n{usage}", rules_page(lang)));
}
