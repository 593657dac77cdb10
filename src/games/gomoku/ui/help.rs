//! The text of `rules` and `help` for five in a row.

use crate::games::gomoku::rules::score::Format;
use crate::games::gomoku::{Options, Rule};
use crate::text::{Lang, Locale, tr};

pub(crate) fn rules(Locale { lang, .. }: Locale) -> String {
    rules_for(&Options::usual(Rule::Freestyle), lang)
}

pub(crate) fn renju(Locale { lang, .. }: Locale) -> String {
    rules_for(&Options::usual(Rule::Renju), lang)
}

pub(super) fn rules_for(options: &Options, lang: Lang) -> String {
    let &Options { format: Format { manches, sets }, grows, rule, has_swap2, .. } = options;
    let marks = if rule == Rule::Renju || has_swap2 {
        lang.pick(
            "Chacun à son tour marque une intersection : les noirs, qui commencent, d'un point (●), les blancs d'une croix (X).",
            "Each in turn marks an intersection: black, who begins, with a dot (●), white with a cross (X).",
        )
    } else {
        lang.pick(
            "Chacun à son tour marque une intersection : le joueur 1 d'un point (●), le joueur 2 d'une croix (X).",
            "Each in turn marks an intersection: player 1 with a dot (●), player 2 with a cross (X).",
        )
    };
    let win = match rule {
        Rule::Freestyle => lang.pick(
            "Cinq marques alignées ou plus, en ligne, en colonne ou en diagonale, gagnent la manche.",
            "Five or more marks in a row, a column or a diagonal win the manche.",
        ),
        Rule::Exact => lang.pick(
            "Cinq marques alignées, en ligne, en colonne ou en diagonale, gagnent la manche. Six ou plus ne gagnent rien.",
            "Five marks in a row, a column or a diagonal win the manche. Six or more win nothing.",
        ),
        Rule::Renju => lang.pick(
            "Les blancs gagnent en alignant cinq marques ou plus, les noirs cinq exactement.\n\
             Sauf pour faire cinq, il est interdit aux noirs de faire d'un seul coup une ligne de six ou plus, deux quatre \
             ou deux trois. Un trois ne compte que si un coup permis en fait un quatre ouvert aux deux bouts. Les blancs \
             gagnent donc aussi par un quatre dont la parade est interdite.",
            "White wins with five or more in a line, and black with exactly five.\n\
             Unless it makes five, black may not make a line of six or more, two fours or two threes with one move. A three \
             counts only if a move that is allowed makes it a four that is open at both ends. So white also wins with a \
             four whose block is forbidden.",
        ),
    };
    let opening = lang.pick(
        "\nSwap2 : l'un pose les trois premières marques. L'autre choisit sa couleur, « noir » ou « blanc » ; ou bien il \
         pose deux marques de plus, et laisse ce choix au premier. Les blancs jouent ensuite.",
        "\nSwap2: one player places the first three marks. The other chooses a colour, “black” or “white”; or else places \
         two more marks, and leaves that choice to the first. White moves next.",
    );
    let opening = if has_swap2 { opening } else { "" };
    let sheet = if grows {
        lang.pick(
            "Un coup sur l'une des deux lignes d'un bord agrandit la feuille de trois lignes de ce côté.",
            "A move on either of a side's two outer lines adds three lines to the sheet on that side.",
        )
    } else {
        lang.pick("La feuille ne s'agrandit pas.", "The sheet does not grow.")
    };
    let set = match manches {
        1 => tr!(lang, "Une manche fait un set.", "One manche makes a set."),
        _ => {
            let count = number(manches, lang);
            tr!(lang, "{count} manches font un set.", "{count} manches make a set.")
        }
    };
    let whole = match sets {
        1 => tr!(lang, "Un set gagne le match.", "One set wins the match."),
        _ => {
            let count = number(sets, lang);
            tr!(
                lang,
                "{count} sets d'affilée gagnent le match : perdre un set remet la série à zéro.",
                "{count} sets in a row win the match: losing a set puts the streak back to zero."
            )
        }
    };
    format!("{marks} {win} {sheet}{opening}\n{set} {whole}")
}

/// Spells a number of 2 or more for the start of a sentence: in words up to five, then in digits.
fn number(count: u32, lang: Lang) -> String {
    let words = lang.pick(["Deux", "Trois", "Quatre", "Cinq"], ["Two", "Three", "Four", "Five"]);
    words.get(count as usize - 2).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

pub(crate) fn help(locale: Locale) -> String {
    let usage = locale.lang.pick(
        "H8, -A3, show H8       un coup (colonnes … -B -A A B …) ; voir ailleurs\n\
         hint, solve, analyse   un conseil ; un gain forcé ; les chances\n\
         vs=hard                contre l'ordinateur (hasard, facile, moyen…)",
        "H8, -A3, show H8       a move (columns … -B -A A B …); look elsewhere\n\
         hint, solve, analyse   a hint; a forced win; the chances move by move\n\
         vs=hard                against the computer (random, easy, medium, hard)",
    );
    format!("{}\n\n{usage}", rules(locale))
}
