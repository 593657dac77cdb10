//! What is said of each move: its story, or why it is refused.

use super::naming::{kind_name, legal_moves, sorted, suit_name};
use crate::game::Seats;
use crate::games::belote::ai::bots;
use crate::games::belote::rules::round::IllegalMove;
use crate::games::belote::{Belote, Bid, Card, Cards, IllegalBid, IllegalCard, Move, Play, Rules, Suit};
use crate::syntax::{Refusal, refuse};
use crate::text::{Phrase, Text, joined, phrase, say};

pub(crate) fn narrate(round: &Belote, seat: usize, step: Move, table: &Seats, out: &mut Text) {
    let (lang, name) = (out.lang(), table.name(seat, out.lang()));
    match step {
        Move::Trump(suit) => {
            let word = suit_name(suit, lang);
            say!(out, "{name} choisit l'atout {suit} ({word}).", "{name} chooses {suit} ({word}) as trump.");
        }
        Move::Bid(Bid::Take(suit)) => {
            let (word, turned) =
                (suit_name(suit, lang), joined(round.auction.iter().map(|it| it.turned()), ""));
            say!(
                out,
                "{name} prend à {suit} ({word}) et reçoit {turned}.",
                "{name} takes in {suit} ({word}) and gets {turned}."
            );
        }
        Move::Bid(Bid::Pass) => {
            say!(out, "{name} passe.", "{name} passes.");
            if round.auction.as_ref().is_some_and(|auction| auction.bids().next().is_none()) {
                say!(out, Strong: "Personne ne prend : le suivant redonne.", "Nobody takes: the next seat deals again.");
            }
        }
        Move::Card(card) => {
            let Some(play) = round.table() else { return };
            table.announce(seat, card, out);
            announce(round, play, seat, card, table, out);
            trick_taken(play, table, out);
            if play.cards().count() == 4 {
                declarations_shown(round, table, out);
            }
        }
    }
}

/// What a seat says as it plays a card.
fn announce(round: &Belote, play: &Play, seat: usize, card: Card, table: &Seats, out: &mut Text) {
    let (lang, pair) = (out.lang(), Cards::belote(play.trump()));
    let declared = if play.cards().count() <= 4 { round.announcements() } else { Vec::new() };
    let belote = (pair.contains(card) && round.belote() == Some(seat))
        .then(|| if (round.hand(seat) & pair).is_empty() { "rebelote" } else { "belote" });
    let words = joined(
        declared.iter().filter(|it| it.seat == seat).map(|it| kind_name(it.kind, lang)).chain(belote),
        ", ",
    );
    if !words.is_empty() {
        let name = table.name(seat, lang);
        say!(out, "{name} annonce : {words}.", "{name} announces {words}.");
    }
}

fn declarations_shown(round: &Belote, table: &Seats, out: &mut Text) {
    let announcements = round.announcements();
    for (seat, shown) in announcements.iter().filter_map(|it| Some((it.seat, it.shown?))) {
        let (name, cards, points) =
            (table.name(seat, out.lang()), joined(shown.cards.iter(), " "), shown.points());
        say!(out, "{name} montre {cards} : {points} points.", "{name} shows {cards}: {points} points.");
    }
    if !announcements.is_empty() && announcements.iter().all(|it| it.shown.is_none()) {
        say!(
            out,
            "Les meilleures annonces se valent : aucune ne compte.",
            "The best declarations tie: none counts."
        );
    }
}

fn trick_taken(play: &Play, table: &Seats, out: &mut Text) {
    let Some(trick) = play.finished().last().filter(|_| play.current().cards().is_empty()) else { return };
    let Some((seat, card)) = trick.holder(play.trump()) else { return };
    let (lang, points) = (out.lang(), trick.points(play.trump()));
    let (name, s) = (table.name(seat, lang), lang.plural(points));
    let last = match (play.turn(), play.capot()) {
        (Some(_), _) => "",
        (None, None) => lang.pick(", et dix de der", ", and ten for the last trick"),
        (None, Some(_)) => lang.pick(", et cent pour le capot", ", and a hundred for the capot"),
    };
    say!(
        out,
        "→ {name} remporte le pli avec {card} : {points} point{s}{last}.",
        "→ {name} takes the trick with {card}: {points} point{s}{last}."
    );
}

/// The line to type next, for a refusal to offer.
pub(crate) fn next_line(round: &Belote) -> String {
    match (legal_moves(round).first(), round.seat_to_move()) {
        (Some(Move::Card(card)), _) => format!("card {card}"),
        (Some(Move::Trump(_)), Some(seat)) => Move::Trump(bots::best_suit(round.hand(seat))).to_string(),
        (step, _) => step.map_or("again".to_owned(), Move::to_string),
    }
}

pub(crate) fn no_trump_yet(round: &Belote) -> Refusal {
    refuse!("il faut d'abord choisir l'atout.", "the trump must be chosen first.").offer(&next_line(round))
}

pub(crate) fn refusal(round: &Belote, step: Move, error: IllegalMove) -> Refusal {
    let (next, choices) = (next_line(round), joined(legal_moves(round), ", "));
    let bidding = |refusal: Refusal| {
        refusal.advise(phrase!("Vous pouvez dire : {choices}.", "You may say: {choices}."))
    };
    let turned = round.auction.as_ref().map_or(Suit::Spades, |auction| auction.turned().suit());
    match (error, step, round.table()) {
        (IllegalMove::Card(error), Move::Card(card), Some(play)) => {
            card_refusal(error, card, play, round.legal())
        }
        (IllegalMove::Bid(IllegalBid::OnlyTurnedSuit), ..) => bidding(refuse!(
            "au premier tour, vous ne pouvez prendre qu'à la couleur retournée ({turned}).",
            "in the first round only the turned suit ({turned}) may be taken."
        )),
        (IllegalMove::Bid(IllegalBid::NotTurnedSuit), ..) => bidding(refuse!(
            "au second tour, il faut nommer une autre couleur que la retourne ({turned}).",
            "in the second round you must name a suit other than the turned one ({turned})."
        )),
        (IllegalMove::Bid(IllegalBid::Over), ..) => refuse!(
            "les enchères sont closes dès que quelqu'un prend.",
            "the bidding ends once someone takes."
        )
        .example(&next),
        (_, Move::Bid(_), _) if round.options.rules == Rules::Simple => {
            refuse!("il n'y a pas d'enchères avec rules=simple.", "there is no bidding under rules=simple.")
                .offer(&next)
        }
        (_, Move::Bid(_), _) => refuse!(
            "il n'y a pas d'enchères avec hands= ou trump=.",
            "there is no bidding with hands= or trump=."
        )
        .offer(&next),
        (_, _, Some(_)) => refuse!("l'atout est déjà choisi.", "the trump is already chosen.").example(&next),
        _ if round.auction.is_some() => bidding(refuse!(
            "l'atout se décide d'abord aux enchères.",
            "the bidding must first settle the trump."
        )),
        _ => no_trump_yet(round),
    }
}

fn card_refusal(error: IllegalCard, card: Card, play: &Play, legal: Cards) -> Refusal {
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
        IllegalCard::MustGoHigher => refuse!(
            "à l'atout, il faut monter, même sur votre partenaire.",
            "in trumps you must go higher, even over your partner."
        ),
        IllegalCard::MustOvertrump => refuse!(
            "un adversaire a coupé : il faut surcouper.",
            "an opponent has trumped: you must overtrump."
        ),
        IllegalCard::MustUndertrump => refuse!(
            "un adversaire a coupé : faute de pouvoir surcouper, il faut sous-couper.",
            "an opponent has trumped: unable to overtrump, you must undertrump."
        ),
        IllegalCard::Over => return Refusal::round_is_over(),
    }
    .advise(phrase!("Vous pouvez jouer : {cards}.", "You may play: {cards}."))
}
