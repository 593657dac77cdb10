//! The text of `rules` and `help` for belote.

use super::contree_help;
use crate::games::belote::rules::variant::{COINCHE, CONTREE, Trumps};
use crate::games::belote::{Options, Rules};
use crate::text::{Locale, tr};

/// The text of both the simple and the classique rules.
pub(crate) fn rules(locale: Locale) -> String {
    let classique = classique(true, true, locale);
    let lang = locale.lang;
    let introduction = lang.pick("Avec rules=classique : sur", "With rules=classique: on");
    let others = lang.pick(
        "Voir aussi « rules contrée » et « rules coinche ».",
        "See also “rules contrée” and “rules coinche”.",
    );
    format!("{}\n\n{introduction} {classique}\n{others}", common(true, locale))
}

pub(crate) fn contree(locale: Locale) -> String {
    rules_for(Options::usual(&CONTREE), locale)
}

pub(crate) fn coinche(locale: Locale) -> String {
    rules_for(Options::usual(&COINCHE), locale)
}

pub(super) fn rules_for(options: Options, locale: Locale) -> String {
    let lang = locale.lang;
    let mut rules = common(options.rules == Rules::Simple, locale);
    let must_undertrump = options.rules == Rules::Classique { undertrump: true };
    match options.variant.trumps {
        Trumps::Chosen => {}
        Trumps::Turned => {
            let classique = classique(must_undertrump, options.has_declarations, locale);
            rules += &format!("\n{} {classique}", lang.pick("Sur", "On"));
        }
        Trumps::Contree => {
            let (auction, score) = (contree_help::auction(lang), contree_help::score(options, lang));
            let play = play(must_undertrump, options.has_declarations, locale);
            rules += &format!("\n{auction} {play}{score}");
        }
    }
    if options.is_rounded {
        rules += lang
            .pick("\nLes scores s'arrondissent à la dizaine.", "\nScores are rounded to the nearest ten.");
    }
    if let Some(target) = options.target {
        let s = lang.plural(target);
        rules +=
            &tr!(lang, "\nLe match se joue en {target} point{s}.", "\nThe match is to {target} point{s}.");
    }
    if options.variant.is_contree() {
        rules += &format!("\n\n{}", contree_help::convention(lang));
    }
    rules
}

fn common(is_simple: bool, Locale { lang, courts }: Locale) -> String {
    let [jack, queen, king] = courts.letters();
    let duty = if is_simple {
        lang.pick(
            " ; à défaut, couper à l'atout ; à défaut, jouer n'importe quelle carte",
            "; if you cannot, play a trump; if you have none, any card",
        )
    } else {
        ""
    };
    tr!(
        lang,
        "Les sièges 1 et 3 jouent contre 2 et 4, avec huit cartes chacun. Il faut fournir la couleur demandée{duty}. \
         Le plus fort atout prend le pli, \
         sinon la plus forte carte de la couleur demandée, et son joueur entame le suivant.\n  \
         Atout :  {jack} 20, 9 14, A 11, 10 10, {king} 4, {queen} 3, 8, 7\n  \
         Autres : A 11, 10 10, {king} 4, {queen} 3, {jack} 2, 9, 8, 7\n\
         Le dernier pli vaut 10, soit 162 en tout. L'équipe qui a le plus de points gagne. \
         {jack} est le valet, {queen} la dame, {king} le roi.",
        "Seats 1 and 3 play against 2 and 4, with eight cards each. You must follow suit{duty}. \
         The highest trump takes the trick, \
         else the highest card of the suit led, and its player leads the next.\n  \
         Trump:  {jack} 20, 9 14, A 11, 10 10, {king} 4, {queen} 3, 8, 7\n  \
         Others: A 11, 10 10, {king} 4, {queen} 3, {jack} 2, 9, 8, 7\n\
         The last trick is worth 10, so 162 in all. The team with more points wins.",
    )
}

/// The text of the rules that `rules=classique` adds. The caller supplies its first word.
fn classique(must_undertrump: bool, has_declarations: bool, locale: Locale) -> String {
    let play = play(must_undertrump, has_declarations, locale);
    tr!(
        locale.lang,
        "cinq cartes, chacun prend la couleur retournée ou passe, puis une autre couleur au second tour. \
         {play}Le preneur doit faire plus que la défense, \
         sinon il est dedans et elle marque tout. À égalité (litige), ses points vont au gagnant de la donne suivante.",
        "five cards, each takes the turned suit or passes, then another suit in a second round. \
         {play}The takers must make more than the defence, \
         or they are dedans and it scores all. On a tie (litige), their points go to the next deal's winner.",
    )
}

/// The duties and the bonuses of every variant that has bidding.
fn play(must_undertrump: bool, has_declarations: bool, Locale { lang, courts }: Locale) -> String {
    let [jack, queen, king] = courts.letters();
    let duty = if must_undertrump {
        lang.pick(
            "couper, surcouper, ou à défaut sous-couper",
            "trump, overtrump, or failing that undertrump",
        )
    } else {
        lang.pick("couper ou surcouper, si vous le pouvez", "trump or overtrump, if you can")
    };
    let declarations = if has_declarations {
        tr!(
            lang,
            "  Suites de 3, 4, 5 : 20, 50, 100. Carrés : {jack} 200, 9 150, A 10 {king} {queen} 100.\n\
             Seule l'équipe qui a la meilleure annonce marque les siennes. ",
            "  Runs of 3, 4, 5: 20, 50, 100. Fours: {jack} 200, 9 150, A 10 {king} {queen} 100.\n\
             Only the team with the best declaration scores its own. "
        )
    } else {
        String::new()
    };
    tr!(
        lang,
        "À l'atout, il faut monter. Sans la couleur demandée, vous êtes libre si votre partenaire est \
         maître ; sinon il faut {duty}.\n  \
         Belote-rebelote ({king} et {queen} d'atout) 20. Capot (les huit plis) 252.\n{declarations}",
        "In trumps you must go higher. Void in the suit led, you are free if your partner holds the trick; \
         otherwise you must {duty}.\n  \
         Belote-rebelote ({king} and {queen} of trumps) 20. Capot (all eight tricks) 252.\n{declarations}",
    )
}

pub(crate) fn help(Locale { lang, .. }: Locale) -> String {
    let usage = lang.pick(
        "trump ♥, pique                 choisir l'atout\n\
         take, pass ; 80 cœur, contre   enchérir, en classique ; à la contrée\n\
         card 7♠, 7pi, valet de pique   jouer une carte (pi, co, ca, tr)\n\
         hint                           un conseil, sans voir les autres mains\n\
         analyse, solve, again same     après la donne : la revoir, la rejouer\n\
         rules                          les règles\n\
         play belote vs=hard            le niveau des trois ordinateurs",
        "trump ♥, spades               choose the trump\n\
         take, pass; 80 ♥, double      bid, under rules=classique; in contrée\n\
         card 7♠, 7s, jack of spades   play a card (s, h, d, c)\n\
         hint                          a hint, without seeing the other hands\n\
         analyse, solve, again same    after the deal: go over it, or play it again\n\
         rules                         the rules\n\
         play belote vs=hard           the level of the three computers",
    );
    usage.to_owned()
}
