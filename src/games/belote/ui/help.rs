//! What `rules` and `help` say of belote.

use crate::text::{Lang, Role, Text};

pub(crate) fn tagline(lang: Lang) -> &'static str {
    lang.pick("32 cartes, deux équipes, un atout", "32 cards, two teams, one trump")
}

fn rules_page(lang: Lang) -> &'static str {
    lang.pick(
        "Les sièges 1 et 3 jouent contre 2 et 4, avec huit cartes chacun. Il faut fournir la couleur demandée ; \
         à défaut, couper à l'atout ; à défaut, jouer n'importe quelle carte. Le plus fort atout prend le pli, \
         sinon la plus forte carte de la couleur demandée, et son joueur entame le suivant.\n  \
         Atout :  J 20, 9 14, A 11, 10 10, K 4, Q 3, 8, 7\n  \
         Autres : A 11, 10 10, K 4, Q 3, J 2, 9, 8, 7\n\
         Le dernier pli vaut 10, soit 162 en tout. L'équipe qui a le plus de points gagne. \
         J est le valet, Q la dame, K le roi.",
        "Seats 1 and 3 play against 2 and 4, with eight cards each. You must follow suit; \
         if you cannot, play a trump; if you have none, any card. The highest trump takes the trick, \
         else the highest card of the suit led, and its player leads the next.\n  \
         Trump:  J 20, 9 14, A 11, 10 10, K 4, Q 3, 8, 7\n  \
         Others: A 11, 10 10, K 4, Q 3, J 2, 9, 8, 7\n\
         The last trick is worth 10, so 162 in all. The team with more points wins.",
    )
}

fn classique_page(lang: Lang) -> &'static str {
    lang.pick(
        "Avec rules=classique : sur cinq cartes, chacun prend la couleur retournée ou passe, puis une autre couleur \
         au second tour. À l'atout, il faut monter. Sans la couleur demandée, vous êtes libre si votre partenaire est \
         maître ; sinon il faut couper, surcouper, ou à défaut sous-couper.\n  \
         Belote-rebelote (K et Q d'atout) 20. Capot (les huit plis) 252.\n  \
         Suites de 3, 4, 5 : 20, 50, 100. Carrés : J 200, 9 150, A 10 K Q 100.\n\
         Seule l'équipe qui a la meilleure annonce marque les siennes. Le preneur doit faire plus que la défense, \
         sinon il est dedans et elle marque tout. À égalité (litige), ses points vont au gagnant de la donne suivante.",
        "With rules=classique: on five cards, each takes the turned suit or passes, then another suit in a second \
         round. In trumps you must go higher. Void in the suit led, you are free if your partner holds the trick; \
         otherwise you must trump, overtrump, or failing that undertrump.\n  \
         Belote-rebelote (K and Q of trumps) 20. Capot (all eight tricks) 252.\n  \
         Runs of 3, 4, 5: 20, 50, 100. Fours: J 200, 9 150, A 10 K Q 100.\n\
         Only the team with the best declaration scores its own. The takers must make more than the defence, \
         or they are dedans and it scores all. On a tie (litige), their points go to the next deal's winner.",
    )
}

pub(crate) fn rules(out: &mut Text) {
    out.say(Role::Plain, format_args!("{}\n\n{}", rules_page(out.lang()), classique_page(out.lang())));
}

pub(crate) fn help(out: &mut Text) {
    let lang = out.lang();
    let usage = lang.pick(
        "trump ♥, atout cœur            choisir l'atout\n\
         take, take ♥, pass             enchérir, avec rules=classique\n\
         card 7♠, 7pi, valet de pique   jouer une carte (pi, co, ca, tr)\n\
         hint                           un conseil, sans voir les autres mains\n\
         analyse                        après la donne, le coût de chaque carte\n\
         solve                          la valeur de chaque carte, cartes sur table\n\
         again same                     rejouer la même donne\n\
         rules                          les règles\n\n\
         Options de « play belote » :\n  \
         rules=classique             enchères, annonces, belote, capot, dedans\n  \
         target=1000                 les points du match\n  \
         undertrump=no               sans obligation de sous-couper\n  \
         declarations=no             sans annonces\n  \
         vs=hard                     le niveau des trois ordinateurs\n  \
         first=2                     le siège qui entame\n  \
         hands=J♠,…/…/…/… trump=♣    une donne de votre choix ; taker=1 la prend",
        "trump ♥, trump hearts         choose the trump\n\
         take, take ♥, pass            bid, under rules=classique\n\
         card 7♠, 7s, jack of spades   play a card (s, h, d, c)\n\
         hint                          a hint, without seeing the other hands\n\
         analyse                       after the deal, what each card cost\n\
         solve                         each card's value, with all hands open\n\
         again same                    play the same deal again\n\
         rules                         the rules\n\n\
         Options of “play belote”:\n  \
         rules=classique             bidding, declarations, belote, capot, dedans\n  \
         target=1000                 the points of the match\n  \
         undertrump=no               no duty to undertrump\n  \
         declarations=no             no declarations\n  \
         vs=hard                     the level of the three computers\n  \
         first=2                     the seat that leads\n  \
         hands=J♠,…/…/…/… trump=♣    a deal of your choice; taker=1 takes it",
    );
    out.frame(lang.pick("aide pour le jeu de la belote", "help for the game of belote"), usage);
}
