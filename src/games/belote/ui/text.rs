//! Belote as text.

use super::naming::{kind_name, legal_moves, sorted, suit_name, team};
use super::scoresheet;
use crate::game::{Game, Scene, Seats, Side};
use crate::games::belote::ai::bots;
use crate::games::belote::rules::scoring::Contract;
use crate::games::belote::{Auction, Belote, Bid, Card, Cards, Move, Rules, Suit, Trick};
use crate::text::{Lang, Role, Text, WIDTH, clip, joined, padded, say, tr};

fn role(card: Card) -> Role {
    if card.suit().is_red() { Role::Red } else { Role::Strong }
}

/// Where the deal stands, or how it has ended.
pub(crate) fn status(round: &Belote, table: &Seats, lang: Lang) -> String {
    let ([ours, theirs], sheet) = (round.points(), round.sheet());
    let (points @ [level, _], contract) =
        (sheet.map_or([0; 2], |it| it.total), sheet.and_then(|it| it.contract));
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
            match round.auction.as_ref().map(|auction| 1 + u8::from(auction.is_second_round())) {
                Some(number) => tr!(
                    lang,
                    "Enchères, tour {number}/2 — {name} a la parole.",
                    "Bidding, round {number}/2 — {name} to speak."
                ),
                None => tr!(lang, "{name} choisit l'atout.", "{name} chooses the trump."),
            }
        }
        (_, None, Some(side)) => {
            let (names, won, lost) =
                (team(side, table, lang), points[side.index()], points[side.other().index()]);
            let verdict =
                if contract == Some(Contract::Failed) { lang.pick("Dedans ! ", "Dedans! ") } else { "" };
            tr!(
                lang,
                "{verdict}{names} gagnent la donne, {won} à {lost} !",
                "{verdict}{names} win the deal, {won} to {lost}!"
            )
        }
        (_, None, None) if contract.is_some() => {
            tr!(lang, "Litige : {level} partout.", "Litige: {level} all.")
        }
        (_, None, None) => tr!(lang, "Égalité : {level} partout.", "A draw: {level} all."),
    }
}

/// The tricks so far, numbered, and the hands that may be seen.
pub(crate) fn step(round: &Belote, scene: &Scene<Belote>, out: &mut Text) {
    let (table, lang, trump) = (scene.table, out.lang(), round.trump());
    out.say(Role::Plain, status(round, table, lang));
    round.auction.iter().for_each(|auction| bidding(auction, table, out));
    announced(round, table, out);
    if let Some(play) = round.table() {
        for (number, played) in (1..).zip(play.tricks()).filter(|(_, trick)| !trick.cards().is_empty()) {
            trick(&tr!(lang, "Pli {number}", "Trick {number}"), played, play.trump(), table, out);
        }
    }
    for seat in (0..4).filter(|&seat| scene.is_open || scene.viewer == Some(seat)) {
        out.put(&padded(&clip(&table.name(seat, lang).to_string(), LABEL - 1), LABEL));
        for card in sorted(if round.turn().is_some() { round.hand(seat) } else { round.dealt()[seat] }, trump)
        {
            out.paint(role(card), &card.to_string()).put("  ");
        }
        out.end_line();
    }
}

pub(crate) fn show(round: &Belote, table: &Seats, out: &mut Text) {
    let (lang, viewer, status) = (out.lang(), table.viewer(round.turn()), status(round, table, out.lang()));
    match (round.table(), round.turn()) {
        (Some(play), Some(seat)) => {
            let (number, trump) = (play.finished().len() + 1, play.trump());
            say!(out, Strong: "Pli {number}/8 — {status}", "Trick {number}/8 — {status}");
            if let Some(taker) = round.taker.filter(|_| round.options.rules != Rules::Simple) {
                out.put(&padded(lang.pick("Preneur", "Taker"), LABEL))
                    .line(Role::Plain, &table.name(taker, lang).to_string());
            }
            announced(round, table, out);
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
            round.auction.iter().for_each(|auction| bidding(auction, table, out));
            viewer.into_iter().for_each(|viewer| hand(round, viewer, out));
            out.say(Role::Plain, status);
            if viewer == Some(seat) && round.auction.is_some() {
                out.put(lang.pick("Tapez au choix : ", "Type one of: "))
                    .line(Role::Strong, &joined(legal_moves(round), ", "));
            } else if viewer == Some(seat) {
                out.put(lang.pick("Tapez par exemple : ", "Type for example: "));
                out.line(Role::Strong, &Move::Trump(bots::best_suit(round.hand(seat))).to_string());
            }
        }
        (_, None) => {
            out.say(Side::status_role(None, round.winner().map(Side::of_seat)), status);
            scoresheet::show(round, table, out);
        }
    }
}

fn teams(table: &Seats, out: &mut Text) {
    let [first, second] = Side::BOTH.map(|side| team(side, table, out.lang()));
    say!(out, "Équipe 1 : {first}. Équipe 2 : {second}.", "Team 1: {first}. Team 2: {second}.");
}

const LABEL: usize = 14;
const COLUMN: usize = (WIDTH - LABEL) / 4;

/// The turned card, and each round of bids on a line.
fn bidding(auction: &Auction, table: &Seats, out: &mut Text) {
    let (lang, turned, bids) = (out.lang(), auction.turned(), Vec::from_iter(auction.bids()));
    out.put(&padded(lang.pick("Retourne", "Turned card"), LABEL)).line(role(turned), &turned.to_string());
    for (number, bids) in (1..).zip(bids.chunks(4)) {
        out.put(&padded(&tr!(lang, "Tour {number}", "Round {number}"), LABEL));
        for &(seat, bid) in bids {
            let said = if let Bid::Take(suit) = bid {
                suit.to_string()
            } else {
                lang.pick("passe", "pass").to_owned()
            };
            out.put(&padded(
                &format!("{said} {}", clip(&table.name(seat, lang).to_string(), COLUMN - 7)),
                COLUMN,
            ));
        }
        out.end_line();
    }
}

/// The announcements that count, or may yet.
fn announced(round: &Belote, table: &Seats, out: &mut Text) {
    let (lang, is_settled) = (out.lang(), round.table().is_some_and(|play| !play.finished().is_empty()));
    let declared = round.announcements().into_iter().filter(|it| it.shown.is_some() || !is_settled);
    let declared = declared.map(|it| {
        (
            it.seat,
            it.shown.map_or(kind_name(it.kind, lang).to_owned(), |shown| joined(shown.cards.iter(), " ")),
        )
    });
    let all = declared.chain(round.belote().map(|seat| (seat, "belote".to_owned())));
    let list = joined(all.map(|(seat, words)| format!("{words} ({})", table.name(seat, lang))), ", ");
    if !list.is_empty() {
        out.put(&padded(lang.pick("Annonces", "Announced"), LABEL))
            .line(Role::Plain, &clip(&list, WIDTH - LABEL));
    }
}

/// A trick on one line, a star on the card that holds it.
fn trick(label: &str, trick: &Trick, trump: Suit, table: &Seats, out: &mut Text) {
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

fn hand(round: &Belote, seat: usize, out: &mut Text) {
    let legal = if round.turn() == Some(seat) { round.legal() } else { Cards::default() };
    out.put(&padded(out.lang().pick("Votre main", "Your hand"), LABEL));
    for card in sorted(round.hand(seat), round.trump()) {
        match (legal.contains(card), legal.is_empty()) {
            (true, _) => out.put("[").paint(role(card), &card.to_string()).put("] "),
            (false, true) => out.paint(role(card), &card.to_string()).put("  "),
            (false, false) => out.paint(Role::Muted, &card.to_string()).put(" "),
        };
    }
    out.end_line();
}
