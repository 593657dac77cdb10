//! Belote as data, for `--json` and for the page.

use serde_json::{Value, json};

use super::{naming, scoresheet, text};
use crate::game::{Scene, State, fields, spelled};
use crate::games::belote::rules::declarations::Kind;
use crate::games::belote::rules::scoring::{Contract, DealScore};
use crate::games::belote::rules::seat::Announcement;
use crate::games::belote::{Belote, Move, Trick};
use crate::text::Lang;

pub(crate) fn of(round: &Belote, viewer: Option<usize>) -> State {
    let (play, trump, auction) = (round.table(), round.trump(), round.auction.as_ref());
    let legal = if viewer.is_some() && viewer == round.seat_to_move() {
        naming::legal_moves(round)
    } else {
        Vec::new()
    };
    let phase = play.map(|_| "play").or(auction.map(|_| "bid")).unwrap_or("trump");
    fields([
        ("moves", spelled(play.iter().flat_map(|play| play.cards()))),
        ("phase", json!(phase)),
        ("trump", json!(trump.map(|suit| suit.to_string()))),
        ("turned", json!(auction.map(|auction| auction.turned().to_string()))),
        ("bids", spelled(auction.iter().flat_map(|auction| auction.bids()).map(|(_, bid)| Move::Bid(bid)))),
        ("taker", json!(round.taker.map(|seat| seat + 1))),
        ("trick", spelled(play.iter().flat_map(|play| play.current().cards()))),
        ("hand", spelled(viewer.iter().flat_map(|&seat| naming::sorted(round.hand(seat), trump)))),
        ("legal", spelled(legal)),
        ("points", json!(round.points())),
        ("match_winner", json!(round.match_winner().map(|side| side.index() + 1))),
        ("declarations", round.announcements().into_iter().map(announcement).collect()),
        ("belote", json!(round.belote().map(|seat| seat + 1))),
        ("contract", json!(round.sheet().and_then(|DealScore { contract, .. }| contract).map(outcome))),
        ("held", json!(round.reached().held)),
    ])
}

pub(crate) fn sight(round: &Belote, scene: &Scene<Belote>, lang: Lang) -> Value {
    let (play, trump) = (round.table(), round.trump());
    let seat = |seat: usize| {
        // Once all is played, the hands as they were dealt tell more than an empty table.
        let hand = if round.seat_to_move().is_some() { round.hand(seat) } else { round.dealt()[seat] };
        let cards =
            (scene.is_open || scene.viewer == Some(seat)).then(|| spelled(naming::sorted(hand, trump)));
        let bid = round
            .auction
            .iter()
            .flat_map(|auction| auction.bids())
            .filter(|&(bidder, _)| bidder == seat)
            .last();
        json!({"count": hand.len(), "cards": cards, "bid": bid.map(|(_, bid)| Move::Bid(bid).to_string())})
    };
    let trick = |trick: &Trick| {
        let holder = trump.and_then(|trump| trick.holder(trump));
        Value::from_iter(trick.plays().map(
            |play| json!({"seat": play.0 + 1, "card": play.1.to_string(), "holds": Some(play) == holder}),
        ))
    };
    json!({
        "status": text::status(round, scene.table, lang),
        "viewer": scene.viewer.map(|seat| seat + 1),
        "seats": Vec::from_iter((0..4).map(seat)),
        "trick": play.and_then(|play| play.on_show()).map(trick),
        "last_trick": play.and_then(|play| play.finished().last()).map(trick),
        "sheet": play.zip(round.sheet()).map(|(play, sheet)| scoresheet::rows(play, &sheet, lang)),
        "target": round.options.target,
    })
}

fn announcement(Announcement { seat, kind, shown }: Announcement) -> Value {
    let kind = match kind {
        Kind::Three => "run3",
        Kind::Four => "run4",
        Kind::Five => "run5",
        Kind::Square => "four",
    };
    json!({"seat": seat + 1, "kind": kind, "cards": shown.map(|it| spelled(it.cards.iter())), "points": shown.map(|it| it.points())})
}

fn outcome(contract: Contract) -> &'static str {
    match contract {
        Contract::Made => "made",
        Contract::Failed => "failed",
        Contract::Tied => "tied",
    }
}
