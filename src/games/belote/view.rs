//! Belote as text.

use super::{Card, Cards, IllegalCard, Move, Play, Round, Suit, Trick, bots};
use crate::games::{Game, Scene, Side, Table};
use crate::language::{Refusal, refuse};
use crate::text::{Lang, Phrase, Role, Text, WIDTH, clip, joined, padded, phrase, say, tr};

pub(super) fn suit_name(suit: Suit, lang: Lang) -> &'static str {
    lang.pick(["pique", "cœur", "carreau", "trèfle"], ["spades", "hearts", "diamonds", "clubs"])
        [suit as usize]
}

fn role(card: Card) -> Role {
    if card.suit().is_red() { Role::Red } else { Role::Strong }
}

/// Trumps first, then suits of alternating colours, each from its strongest card.
pub(super) fn sorted(hand: Cards, trump: Option<Suit>) -> Vec<Card> {
    let mut suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let start = suits.iter().position(|&suit| Some(suit) == trump).unwrap_or(0);
    suits.rotate_left(start);
    let strength = |card: Card| trump.map_or(card.rank() as u8, |trump| card.strength(trump));
    let mut cards: Vec<Card> = hand.iter().collect();
    cards.sort_by_key(|&card| (suits.iter().position(|&suit| suit == card.suit()), 7 - strength(card)));
    cards
}

pub(super) fn team(side: Side, table: &Table, lang: Lang) -> String {
    let (one, other) = (table.name(side.index(), lang), table.name(side.index() + 2, lang));
    tr!(lang, "{one} et {other}", "{one} and {other}")
}

/// Where the deal stands, or how it has ended.
pub(super) fn status(round: &Round, table: &Table, lang: Lang) -> String {
    let points @ [ours, theirs] = round.points();
    match (round.table(), round.turn(), round.winner().map(Side::of_seat)) {
        (Some(play), Some(_), _) => {
            let (trump, name) = (play.trump(), suit_name(play.trump(), lang));
            tr!(
                lang,
                "atout {trump} ({name}) — équipe 1 : {ours}, équipe 2 : {theirs}",
                "trump {trump} ({name}) — team 1: {ours}, team 2: {theirs}"
            )
        }
        (None, Some(seat), _) => {
            let name = table.name(seat, lang);
            tr!(lang, "{name} choisit l'atout.", "{name} chooses the trump.")
        }
        (_, None, Some(side)) => {
            let (names, won, lost) =
                (team(side, table, lang), points[side.index()], points[side.other().index()]);
            tr!(lang, "{names} gagnent la donne, {won} à {lost} !", "{names} win the deal, {won} to {lost}!")
        }
        (_, None, None) => tr!(lang, "Égalité : 81 partout.", "A draw: 81 all."),
    }
}

/// The tricks so far, numbered, and the hands that may be seen.
pub(super) fn step(round: &Round, scene: &Scene<Round>, out: &mut Text) {
    let (table, lang, trump) = (scene.table, out.lang(), round.table().map(Play::trump));
    out.say(Role::Plain, status(round, table, lang));
    if let Some(play) = round.table() {
        for (number, played) in (1..).zip(play.tricks()).filter(|(_, trick)| !trick.cards().is_empty()) {
            trick(&tr!(lang, "Pli {number}", "Trick {number}"), played, play.trump(), table, out);
        }
    }
    for seat in (0..4).filter(|&seat| scene.is_open || scene.viewer == Some(seat)) {
        out.put(&padded(&clip(&table.name(seat, lang).to_string(), LABEL - 1), LABEL));
        for card in sorted(if round.turn().is_some() { round.hand(seat) } else { round.dealt(seat) }, trump) {
            out.paint(role(card), &card.to_string()).put("  ");
        }
        out.end_line();
    }
}

pub(super) fn show(round: &Round, table: &Table, out: &mut Text) {
    let (lang, viewer, status) = (out.lang(), table.viewer(round.turn()), status(round, table, out.lang()));
    match (round.table(), round.turn()) {
        (Some(play), Some(seat)) => {
            let (number, trump) = (play.finished().len() + 1, play.trump());
            say!(out, Strong: "Pli {number}/8 — {status}", "Trick {number}/8 — {status}");
            if let Some(last) = play.finished().last() {
                trick(lang.pick("Dernier pli", "Last trick"), last, trump, table, out);
            }
            trick(lang.pick("Sur la table", "On the table"), play.current(), trump, table, out);
            viewer.into_iter().for_each(|viewer| hand(round, viewer, out));
            let name = table.name(seat, lang);
            match sorted(round.legal(), Some(trump)).first().filter(|_| viewer == Some(seat)) {
                Some(card) => say!(
                    out,
                    "Au tour de {name} : une carte entre crochets, comme « card {card} ».",
                    "{name} to play: a card in brackets, such as “card {card}”."
                ),
                None => say!(out, "Au tour de {name}.", "{name} to play."),
            }
        }
        (None, Some(seat)) => {
            teams(table, out);
            viewer.into_iter().for_each(|viewer| hand(round, viewer, out));
            out.say(Role::Plain, status);
            if viewer == Some(seat) {
                out.put(lang.pick("Tapez par exemple : ", "Type for example: "));
                out.line(Role::Strong, &Move::Trump(bots::best_suit(round.hand(seat))).to_string());
            }
        }
        (_, None) => {
            out.say(Side::status_role(None, round.winner().map(Side::of_seat)), status);
            scores(round, table, out);
        }
    }
}

fn teams(table: &Table, out: &mut Text) {
    let [first, second] = Side::BOTH.map(|side| team(side, table, out.lang()));
    say!(out, "Équipe 1 : {first}. Équipe 2 : {second}.", "Team 1: {first}. Team 2: {second}.");
}

const LABEL: usize = 14;

/// A trick on one line, a star on the card that holds it.
fn trick(label: &str, trick: &Trick, trump: Suit, table: &Table, out: &mut Text) {
    const COLUMN: usize = (WIDTH - LABEL) / 4;
    out.put(&padded(label, LABEL));
    if trick.cards().is_empty() {
        out.paint(Role::Muted, "—");
    }
    for play @ (seat, card) in trick.plays() {
        let name = clip(&table.name(seat, out.lang()).to_string(), COLUMN - 6);
        let star = if trick.holder(trump) == Some(play) { "*" } else { "" };
        let spelled = card.to_string();
        out.paint(role(card), &spelled)
            .put(&padded(&format!("{star} {name}"), COLUMN - spelled.chars().count()));
    }
    out.end_line();
}

fn hand(round: &Round, seat: usize, out: &mut Text) {
    let legal = if round.turn() == Some(seat) { round.legal() } else { Cards::default() };
    out.put(&padded(out.lang().pick("Votre main", "Your hand"), LABEL));
    for card in sorted(round.hand(seat), round.table().map(Play::trump)) {
        match (legal.contains(card), legal.is_empty()) {
            (true, _) => out.put("[").paint(role(card), &card.to_string()).put("] "),
            (false, true) => out.paint(role(card), &card.to_string()).put("  "),
            (false, false) => out.paint(Role::Muted, &card.to_string()).put(" "),
        };
    }
    out.end_line();
}

pub(super) fn scores(round: &Round, table: &Table, out: &mut Text) {
    let [first, second] = Side::BOTH.map(|side| team(side, table, out.lang()));
    let [ours, theirs] = round.standing();
    say!(
        out,
        "Scores — {first} : {ours}, {second} : {theirs}",
        "Scores — {first}: {ours}, {second}: {theirs}"
    );
}

pub(super) fn narrate(round: &Round, seat: usize, step: Move, table: &Table, out: &mut Text) {
    let lang = out.lang();
    match step {
        Move::Trump(suit) => {
            let (name, word) = (table.name(seat, lang), suit_name(suit, lang));
            say!(out, "{name} choisit l'atout {suit} ({word}).", "{name} chooses {suit} ({word}) as trump.");
        }
        Move::Card(card) => {
            table.announce(seat, card, out);
            round.table().into_iter().for_each(|play| trick_taken(play, table, out));
        }
    }
}

fn trick_taken(play: &Play, table: &Table, out: &mut Text) {
    let Some(trick) = play.finished().last().filter(|_| play.current().cards().is_empty()) else { return };
    let Some((seat, card)) = trick.holder(play.trump()) else { return };
    let (lang, points) = (out.lang(), trick.points(play.trump()));
    let (name, s) = (table.name(seat, lang), lang.plural(points));
    let last =
        if play.turn().is_none() { lang.pick(", et dix de der", ", and ten for the last trick") } else { "" };
    say!(
        out,
        "→ {name} remporte le pli avec {card} : {points} point{s}{last}.",
        "→ {name} takes the trick with {card}: {points} point{s}{last}."
    );
}

pub(super) fn refusal(error: IllegalCard, card: Card, play: &Play, legal: Cards) -> Refusal {
    let (trump, led) = (play.trump(), play.current().cards().first().unwrap_or(&card).suit());
    let Phrase { fr, en } = Phrase::each(|lang| format!("{} ({led})", suit_name(led, lang)));
    let cards = joined(sorted(legal, Some(trump)), " ");
    match error {
        IllegalCard::NotHeld => {
            refuse!("vous n'avez pas la carte {card}.", "you do not hold the card {card}.")
        }
        IllegalCard::MustFollow => refuse!("il faut fournir à {fr}.", "you must follow suit: {en}."),
        IllegalCard::MustTrump => {
            refuse!(
                "sans {fr}, il faut couper à l'atout ({trump}).",
                "with no {en}, you must play a trump ({trump})."
            )
        }
        IllegalCard::Over => return Refusal::round_is_over(),
    }
    .advise(phrase!("Vous pouvez jouer : {cards}.", "You may play: {cards}."))
}

pub(super) fn tagline(lang: Lang) -> &'static str {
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

pub(super) fn rules(out: &mut Text) {
    out.say(Role::Plain, rules_page(out.lang()));
}

pub(super) fn help(out: &mut Text) {
    let lang = out.lang();
    let usage = lang.pick(
        "trump ♥, atout cœur            choisir l'atout\n\
         card 7♠, 7pi, valet de pique   jouer une carte (pi, co, ca, tr)\n\
         hint                           un conseil\n\n\
         Options de « play belote » :\n  \
         vs=easy                     le niveau des trois ordinateurs\n  \
         first=2                     le siège qui entame\n  \
         hands=J♠,…/…/…/… trump=♣    une donne de votre choix",
        "trump ♥, trump hearts         choose the trump\n\
         card 7♠, 7s, jack of spades   play a card (s, h, d, c)\n\
         hint                          a hint\n\n\
         Options of “play belote”:\n  \
         vs=easy                     the level of the three computers\n  \
         first=2                     the seat that leads\n  \
         hands=J♠,…/…/…/… trump=♣    a deal of your choice",
    );
    let title = lang.pick("aide pour le jeu de la belote", "help for the game of belote");
    out.frame(title, &format!("{}\n\n{usage}", rules_page(lang)));
}
