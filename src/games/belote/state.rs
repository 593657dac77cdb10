//! Belote as `--json` gives it.

use serde_json::{Value, json};

use super::declarations::Kind;
use super::scoring::{Contract, Sheet};
use super::seat::Announcement;
use super::{Move, Round, view};
use crate::games::{State, fields, spelled};

pub(super) fn of(round: &Round, viewer: Option<usize>) -> State {
    let (play, trump, auction) = (round.table(), round.trump(), round.auction.as_ref());
    let legal = if viewer.is_some() && viewer == round.seat_to_move() {
        view::legal_moves(round)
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
        ("hand", spelled(viewer.iter().flat_map(|&seat| view::sorted(round.hand(seat), trump)))),
        ("legal", spelled(legal)),
        ("points", json!(round.points())),
        ("match_winner", json!(round.match_winner().map(|side| side.index() + 1))),
        ("declarations", round.announcements().into_iter().map(announcement).collect()),
        ("belote", json!(round.belote().map(|seat| seat + 1))),
        ("contract", json!(round.sheet().and_then(|Sheet { contract, .. }| contract).map(outcome))),
        ("held", json!(round.reached().held)),
    ])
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
