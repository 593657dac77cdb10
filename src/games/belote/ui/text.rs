//! Belote as lines of text.

use super::messages::next_line;
use super::naming::{
    call_name, card_list, card_name, contract_name, kind_name, listed_moves, sorted, suit_name, team_name,
};
use super::scoresheet;
use crate::game::{Scene, Seat, Status, Team, status_role};
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::scoring::Outcome;
use crate::games::belote::{Belote, BidValue, Card, Cards, Contract, Play, Suit, Trick};
use crate::text::{Locale, Role, Text, WIDTH, clip, joined, padded, say, tr, width};

pub(super) fn ink(suit: Suit) -> Role {
    if suit.is_red() { Role::Red } else { Role::Strong }
}

/// Adds a card in its suit's colour.
pub(super) fn paint(card: Card, out: &mut Text) -> &mut Text {
    out.paint(ink(card.suit()), &card_name(card, out.locale().courts))
}

/// The status line: the state of the deal, or its result.
pub(crate) fn status(round: &Belote, scene: &Scene) -> String {
    let lang = scene.lang();
    let [points1, points2] = round.points();
    // A deal of contrée comes here with a bid only if a team has resigned, and then only the scores mean something.
    let is_bid = round.bidding.contract().is_some();
    let totals = round.score().map_or([0; 2], |score| if is_bid { score.scored } else { score.total });
    let contract = round.score().and_then(|score| score.outcome);
    let [level, _] = totals;
    match (round.table(), round.turn(), round.winner()) {
        (Some(play), Some(_), _) => {
            let trump = play.trump();
            let name = suit_name(trump, lang);
            tr!(
                lang,
                "atout {trump} ({name}) — équipe 1 : {points1}, équipe 2 : {points2}",
                "trump {trump} ({name}) — team 1: {points1}, team 2: {points2}"
            )
        }
        (None, Some(seat), _) => {
            let name = scene.name(seat);
            match &round.bidding {
                Bidding::Turned(auction) => {
                    let number = 1 + u8::from(auction.is_second_round());
                    tr!(
                        lang,
                        "Enchères, tour {number}/2 — {name} a la parole.",
                        "Bidding, round {number}/2 — {name} to speak."
                    )
                }
                Bidding::Contree(auction) => {
                    let height = auction
                        .contract()
                        .map(|it| format!(", {}", contract_name(it, lang)))
                        .unwrap_or_default();
                    tr!(lang, "Enchères{height} — {name} a la parole.", "Bidding{height} — {name} to speak.")
                }
                Bidding::Choice => tr!(lang, "{name} choisit l'atout.", "{name} chooses the trump."),
            }
        }
        (_, None, Some(_))
            if let Some(result) = round.bidding.contract().and_then(|it| verdict(round, it, scene)) =>
        {
            result
        }
        (_, None, Some(team)) => {
            let names = team_name(team, scene);
            let (won, lost, manner) = (totals[team], totals[team.other()], scene.manner());
            let Some(score) = round.score().filter(|_| contract == Some(Outcome::Failed) && !is_bid) else {
                return tr!(
                    lang,
                    "{names} gagnent la donne{manner}, {won} à {lost} !",
                    "{names} win the deal{manner}, {won} to {lost}!"
                );
            };
            let (takers, scored, kept) =
                (team_name(team.other(), scene), score.scored[team], score.scored[team.other()]);
            tr!(
                lang,
                "Dedans ! {takers} chutent, avec {lost} points contre {won} : {names} marquent {scored} à {kept}.",
                "Dedans! {takers} go down, with {lost} points against {won}: {names} score {scored} to {kept}."
            )
        }
        (_, None, None) if contract.is_some() => {
            tr!(lang, "Litige : {level} partout.", "Litige: {level} all.")
        }
        (_, None, None) => tr!(lang, "Égalité : {level} partout.", "A draw: {level} all."),
    }
}

/// Says whether a bid of contrée was made. None if a team has resigned.
fn verdict(round: &Belote, contract: Contract, scene: &Scene) -> Option<String> {
    let (score, lang) = (round.score().filter(|_| round.has_resigned.is_none())?, scene.lang());
    let (takers, winners) = (Team::of(contract.seat), score.winner?);
    let (names, bid, total) = (team_name(takers, scene), contract_name(contract, lang), score.total[takers]);
    let (won, lost, s) = (score.scored[winners], score.scored[winners.other()], lang.plural(total));
    if winners == takers {
        return Some(tr!(
            lang,
            "{names} réussissent {bid}, avec {total} points, et marquent {won} à {lost} !",
            "{names} make {bid}, with {total} points, and score {won} to {lost}!"
        ));
    }
    let (defenders, against) = (team_name(winners, scene), score.total[winners]);
    Some(tr!(
        lang,
        "Dedans ! {names} chutent {bid}, avec {total} point{s} contre {against} : {defenders} marquent {won} à {lost}.",
        "Dedans! {names} go down in {bid}, with {total} point{s} against {against}: {defenders} score {won} to {lost}."
    ))
}

/// The tricks so far, numbered, and the hands that may be seen.
pub(super) fn show_in_review(round: &Belote, scene: &Scene, out: &mut Text) {
    out.say(Role::Plain, status(round, scene));
    bidding(round, scene, out);
    announced(round, scene, out);
    if let Some(play) = round.table() {
        for (number, played) in (1..).zip(play.tricks()).filter(|(_, trick)| !trick.cards().is_empty()) {
            trick(&tr!(scene.lang(), "Pli {number}", "Trick {number}"), played, play.trump(), scene, out);
        }
    }
    open_hands(round, scene, out);
    let is_in_trick = round.table().is_some_and(|play| scene.is_study || !play.current().cards().is_empty());
    if let Some(name) = round.turn().filter(|_| is_in_trick).map(|seat| scene.name(seat)) {
        say!(out, "Au tour de {name}.", "{name} to play.");
    }
}

pub(super) fn open_hands(round: &Belote, scene: &Scene, out: &mut Text) {
    let is_narrow = out.viewport().is_some_and(|viewport| viewport.columns < WIDTH);
    let (column, gap) = if is_narrow { (11, " ") } else { (LABEL, "  ") };
    for seat in Seat::all(4).filter(|&seat| scene.reveals(seat)) {
        out.put(&padded(&clip(&scene.name(seat), column - 1), column));
        for card in sorted(round.hand_on_show(seat), round.trump()) {
            paint(card, out).put(gap);
        }
        out.end_line();
    }
}

pub(super) fn show(round: &Belote, scene: &Scene, out: &mut Text) {
    match (round.table(), round.turn()) {
        (Some(play), Some(seat)) => show_play(round, play, seat, scene, out),
        (None, Some(seat)) => show_before_play(round, seat, scene, out),
        (_, None) => {
            out.say(status_role(round), status(round, scene));
            if round.has_resigned.is_some() {
                open_hands(round, scene, out);
            }
            scoresheet::show(round, scene, out);
        }
    }
}

fn show_play(round: &Belote, play: &Play, to_move: Seat, scene: &Scene, out: &mut Text) {
    let Locale { lang, courts } = scene.viewer.locale;
    let status = status(round, scene);
    let number = play.finished().len() + 1;
    say!(out, Strong: "Pli {number}/8 — {status}", "Trick {number}/8 — {status}");
    if let Some(contract) = round.bidding.contract() {
        let (bid, name) = (contract_name(contract, lang), scene.name(Seat(contract.seat)));
        out.put(&padded(lang.pick("Contrat", "Contract"), LABEL))
            .line(Role::Plain, &format!("{bid}, {name}"));
    } else if let Some(taker) = round.taker
        && round.options.variant.has_contracts()
    {
        out.put(&padded(lang.pick("Preneur", "Taker"), LABEL)).line(Role::Plain, &scene.name(Seat(taker)));
    }
    announced(round, scene, out);
    if let Some(last) = play.finished().last() {
        trick(lang.pick("Dernier pli", "Last trick"), last, play.trump(), scene, out);
    }
    trick(lang.pick("Sur la table", "On the table"), play.current(), play.trump(), scene, out);
    hand(round, scene, out);
    let name = scene.name(to_move);
    if scene.viewer.seat == Some(to_move) {
        let line = next_line(round, courts);
        say!(
            out,
            "Au tour de {name} : une carte entre crochets, comme « {line} ».",
            "{name} to play: a card in brackets, such as “{line}”."
        );
    } else {
        say!(out, "Au tour de {name}.", "{name} to play.");
    }
}

fn show_before_play(round: &Belote, to_move: Seat, scene: &Scene, out: &mut Text) {
    let Locale { lang, courts } = scene.viewer.locale;
    let [first, second] = Team::BOTH.map(|team| team_name(team, scene));
    say!(out, "Équipe 1 : {first}. Équipe 2 : {second}.", "Team 1: {first}. Team 2: {second}.");
    bidding(round, scene, out);
    hand(round, scene, out);
    out.say(Role::Plain, status(round, scene));
    if scene.viewer.seat != Some(to_move) {
        return;
    }
    if round.bidding.is_auction() {
        out.put(lang.pick("Tapez au choix : ", "Type one of: "))
            .line(Role::Strong, &joined(listed_moves(round), ", "));
        higher_bids(round, out);
    } else {
        out.put(lang.pick("Tapez par exemple : ", "Type for example: "))
            .line(Role::Strong, &next_line(round, courts));
    }
}

/// Says that there are higher bids than those listed, if there are.
pub(super) fn higher_bids(round: &Belote, out: &mut Text) {
    let Bidding::Contree(auction) = &round.bidding else { return };
    match auction.lowest_value().and_then(BidValue::next) {
        Some(BidValue::CAPOT) => say!(out, Muted: "Ou capot : « capot ♥ ».", "Or capot: “capot ♥”."),
        Some(value) => say!(
            out,
            Muted: "Ou plus, jusqu'à 160 et capot : « {value} cœur ».",
            "Or more, up to 160 and capot: “{value} hearts”."
        ),
        None => {}
    }
}

const LABEL: usize = 14;
const COLUMN: usize = (WIDTH - LABEL) / 4;

/// The turned card, and each round of bids on a line.
fn bidding(round: &Belote, scene: &Scene, out: &mut Text) {
    let lang = out.lang();
    if let Some(turned) = round.bidding.turned() {
        out.put(&padded(lang.pick("Retourne", "Turned card"), LABEL));
        paint(turned, out).end_line();
    }
    for (number, bids) in (1..).zip(round.bidding.bids().chunks(4)) {
        out.put(&padded(&tr!(lang, "Tour {number}", "Round {number}"), LABEL));
        for &(seat, bid) in bids {
            let said = call_name(bid, lang);
            let name = clip(&scene.name(Seat(seat)), COLUMN - 2 - width(&said).max(5));
            out.put(&padded(&format!("{said} {name}"), COLUMN));
        }
        out.end_line();
    }
}

/// Shows the announcements that score, or that still might.
pub(super) fn announced(round: &Belote, scene: &Scene, out: &mut Text) {
    let Locale { lang, courts } = scene.viewer.locale;
    let is_settled = round.table().is_some_and(|play| !play.finished().is_empty());
    let declared = round.announcements().into_iter().filter_map(|it| match it.shown {
        Some(shown) => Some((it.seat, card_list(shown.cards.iter(), courts))),
        None if is_settled => None,
        None => Some((it.seat, kind_name(it.kind, lang).to_owned())),
    });
    let all = declared.chain(round.belote().map(|seat| (seat, "belote".to_owned())));
    let list = joined(all.map(|(seat, words)| format!("{words} ({})", scene.name(seat))), ", ");
    if !list.is_empty() && out.viewport().is_some() {
        say!(out, "Annonces : {list}.", "Announced: {list}.");
    } else if !list.is_empty() {
        out.put(&padded(lang.pick("Annonces", "Announced"), LABEL))
            .line(Role::Plain, &clip(&list, WIDTH - LABEL));
    }
}

/// Shows a trick on one line, with a star on the winning card.
fn trick(label: &str, trick: &Trick, trump: Suit, scene: &Scene, out: &mut Text) {
    out.put(&padded(label, LABEL));
    if trick.cards().is_empty() {
        out.paint(Role::Muted, "—");
    }
    for play @ (seat, card) in trick.plays() {
        let name = clip(&scene.name(Seat(seat)), COLUMN - 6);
        let star = if trick.holder(trump) == Some(play) { "*" } else { "" };
        let used = card.to_string().chars().count();
        paint(card, out).put(&padded(&format!("{star} {name}"), COLUMN - used));
    }
    out.end_line();
}

/// Shows the viewer's hand. On the viewer's turn, the legal cards are in brackets.
fn hand(round: &Belote, scene: &Scene, out: &mut Text) {
    let Some(seat) = scene.viewer.seat else { return };
    let legal = if round.turn() == Some(seat) { round.legal() } else { Cards::default() };
    out.put(&padded(out.lang().pick("Votre main", "Your hand"), LABEL));
    for card in sorted(round.hand(seat), round.trump()) {
        if legal.contains(card) {
            paint(card, out.put("[")).put("] ");
        } else if legal.is_empty() {
            paint(card, out).put("  ");
        } else {
            out.paint(Role::Muted, &card_name(card, scene.viewer.locale.courts)).put(" ");
        }
    }
    out.end_line();
}
