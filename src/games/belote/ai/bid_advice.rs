//! The coach's words for a call of contrée: what it tells the partner, and the chance of its contract.

use super::convention::{Part, Situation};
use crate::games::belote::ui::naming::contract_name;
use crate::games::belote::{Bid, BidValue, ContreeAuction, Team};
use crate::text::{Label, Phrase, label, tr};

/// What the partner learns from a call, by the convention. The words must fit a row of `hint N`.
pub(super) fn meaning(auction: &ContreeAuction, bid: Bid) -> Label {
    let part = |suit| Situation::of(auction).map_or(Part::Opener, |it| it.parts[suit as usize]);
    let (french, english) = match bid {
        Bid::Contract(BidValue::CAPOT, _) => ("promet les huit plis", "promises all eight tricks"),
        Bid::Contract(value, suit) => match (part(suit), value.points()) {
            (Part::Opener, 80) => (
                "montre trois atouts : le valet, ou le 9 et un as",
                "shows three trumps: the jack, or the 9 and an ace",
            ),
            (Part::Opener, 90) => (
                "montre trois atouts : le valet, et le 9 ou un as",
                "shows three trumps: the jack, and the 9 or an ace",
            ),
            (Part::Opener, _) => (
                "montre de gros atouts, et longueur, as ou belote",
                "shows high trumps, and length, aces or belote",
            ),
            (Part::Supporter(last), points) if points == last.points() + 10 => {
                ("soutient, et montre le 9 d'atout ou un as", "raises, and shows the 9 of trumps or an ace")
            }
            (Part::Supporter(last), points) if points == last.points() + 20 => (
                "soutient : le valet, deux as, ou le 9 et un as",
                "raises: the jack, two aces, or the 9 and an ace",
            ),
            (Part::Supporter(_), _) => (
                "soutient fort : 20 le valet, 10 le 9 et chaque as",
                "raises high: 20 a jack, 10 the 9 and each ace",
            ),
            (Part::Counted(_), _) => {
                ("remonte, sans montrer d'autre carte", "goes higher, and shows no new card")
            }
        },
        Bid::Double => (
            "montre des plis de défense, et fige le contrat",
            "shows tricks in defence, and freezes the contract",
        ),
        Bid::Redouble => {
            ("maintient le contrat, et en monte l'enjeu", "stands by the contract, and raises its stakes")
        }
        Bid::Pass | Bid::Take(_) => ("ne montre rien de plus", "shows nothing more"),
    };
    label(french, english)
}

/// `chance` is that of the contract which the call leaves standing, in a hundred.
pub(super) fn advice(auction: &ContreeAuction, bid: Bid, chance: Option<usize>) -> Phrase {
    let mut after = auction.clone();
    let own = auction.turn().filter(|_| after.bid(bid).is_ok()).map(Team::of);
    Phrase::each(|lang| {
        let call = match bid {
            Bid::Contract(value, suit) => tr!(lang, "annoncer {value} {suit}", "bid {value} {suit}"),
            Bid::Double => lang.pick("contrer", "double").to_owned(),
            Bid::Redouble => lang.pick("surcontrer", "redouble").to_owned(),
            Bid::Pass | Bid::Take(_) => lang.pick("passer", "pass").to_owned(),
        };
        let meaning = meaning(auction, bid).get(lang);
        let hint = tr!(
            lang,
            "Conseil : {call}. Pour votre partenaire, cela {meaning}.",
            "Hint: {call}. To your partner, that {meaning}."
        );
        let Some((contract, chance)) = after.contract().zip(chance) else { return hint };
        let name = contract_name(contract, lang);
        if own == Some(Team::of(contract.seat)) {
            tr!(
                lang,
                "{hint} Votre équipe réussit {name} {chance} fois sur 100.",
                "{hint} Your team makes {name} {chance} times in 100."
            )
        } else {
            tr!(
                lang,
                "{hint} Les adversaires réussissent {name} {chance} fois sur 100.",
                "{hint} The opponents make {name} {chance} times in 100."
            )
        }
    })
}
