//! The parts of `rules` that belong to contrée and coinche.

use crate::games::belote::Options;
use crate::games::belote::rules::contree_scoring::Scale;
use crate::text::{Lang, tr};

pub(super) fn auction(lang: Lang) -> &'static str {
    lang.pick(
        "Chacun passe, ou annonce un atout et plus que le précédent : de 80 à 160 par dizaines, ou capot. Un \
         adversaire peut contrer, ce qui fige le contrat, et les preneurs surcontrer. Trois passes closent les enchères.",
        "Each seat passes, or bids a trump and more than the last: 80 to 160 in tens, or capot. An opponent may \
         double, which freezes the contract, and the takers may redouble. Three passes end the auction.",
    )
}

pub(super) fn score(options: Options, lang: Lang) -> String {
    let outscore = if options.variant.must_outscore {
        lang.pick(", et dépasser la défense", ", and beat the defence")
    } else {
        ""
    };
    let table = match options.scale {
        Scale::Championship => lang.pick(
            "  Chuté : 162 et le contrat (capot : 250) à la défense.\n  \
             Contré, surcontré : au gagnant, 162 et deux ou trois fois le contrat.",
            "  Failed: 162 and the contract (capot: 250) to the defence.\n  \
             Doubled, redoubled: to the winners, 162 and the contract two or three times.",
        ),
        Scale::Federation => lang.pick(
            "  Chuté : 160 et le contrat à la défense. Capot annoncé : 500 en tout.\n  \
             Contré, surcontré : cela au gagnant, deux ou quatre fois.",
            "  Failed: 160 and the contract to the defence. A capot that was bid: 500 in all.\n  \
             Doubled, redoubled: that to the winners, two or four times.",
        ),
    };
    let belote = if options.variant.keeps_belote {
        lang.pick(
            "Chacun garde sa belote ; le gagnant prend les annonces.",
            "Each team keeps its belote; the winners take the declarations.",
        )
    } else {
        lang.pick("Le gagnant prend alors la belote.", "The winners then take the belote.")
    };
    tr!(
        lang,
        "Les preneurs doivent atteindre leur contrat, primes comprises{outscore}.\n  \
         Réussi : chacun ses points, et le contrat en plus aux preneurs.\n{table}\n{belote}",
        "The takers must reach their contract, bonuses included{outscore}.\n  \
         Made: each team its points, and the contract too for the takers.\n{table}\n{belote}"
    )
}

/// The convention of `ai/convention.rs`.
pub(super) fn convention(lang: Lang) -> &'static str {
    lang.pick(
        "Les ordinateurs annoncent ainsi, et lisent ainsi vos annonces :\n  \
         Ouvrir, à trois atouts : le 9 vaut 70, le valet 80, les deux 90.\n  \
         Chaque atout de plus, et chaque as à côté : +10.\n  \
         Soutenir : le valet +20, le 9 +10 ; avec un atout, chaque as à côté +10.\n  \
         La belote : +20. Chaque carte ne compte qu'une fois.\n  \
         Pour passer devant un adversaire, forcer de 10 au plus.\n  \
         Contrer si vos plis d'atout sûrs (30), avec vos as à côté (10), font chuter.",
        "The computers bid like this, and read your bids like this:\n  \
         To open, with three trumps: the nine is 70, the jack 80, both 90.\n  \
         Each further trump, and each side ace: +10.\n  \
         To raise: the jack +20, the nine +10; with a trump, each side ace +10.\n  \
         Belote: +20. Each card counts only once.\n  \
         To outbid an opponent, stretch by 10 at most.\n  \
         Double if your sure trump tricks (30), with your side aces (10), beat it.",
    )
}
