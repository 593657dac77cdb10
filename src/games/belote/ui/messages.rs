//! The messages that refuse a move.

use super::naming::{card_list, card_name, contract_name, legal_moves, listed_moves, sorted, suit_name};
use crate::game::Status;
use crate::games::belote::ai::bots;
use crate::games::belote::rules::round::IllegalMove;
use crate::games::belote::{Belote, Bid, Card, Cards, IllegalBid, IllegalCard, Move, Play, Suit};
use crate::syntax::{Refusal, refuse};
use crate::text::{Courts, Locale, Phrase, joined, phrase, tr};

/// A line that makes a legal move, for a refusal to offer.
pub(crate) fn next_line(round: &Belote, courts: Courts) -> String {
    match (legal_moves(round).first(), round.turn()) {
        (Some(&Move::Card(card)), _) => format!("card {}", card_name(card, courts)),
        (Some(Move::Trump(_)), Some(seat)) => Move::Trump(bots::best_suit(round.hand(seat))).to_string(),
        (step, _) => step.map_or("again".to_owned(), Move::to_string),
    }
}

pub(crate) fn no_trump_yet() -> Refusal {
    refuse!(wrong_phase, "il faut d'abord choisir l'atout.", "the trump must be chosen first.")
}

pub(crate) fn refusal(round: &Belote, step: Move, error: IllegalMove, locale: Locale) -> Refusal {
    let next = next_line(round, locale.courts);
    let choices = joined(listed_moves(round), ", ");
    let bidding = |refusal: Refusal| {
        let quoted =
            |lang| joined(listed_moves(round).iter().map(|step| tr!(lang, "« {step} »", "“{step}”")), ", ");
        let Phrase { fr, en } = Phrase::each(quoted);
        refusal
            .advise(phrase!("Vous pouvez dire : {choices}.", "You may say: {choices}."))
            .advise_in_window(phrase!("Vous pouvez dire {fr}.", "You may say {en}."))
    };
    let turned = round.bidding.turned().map_or(Suit::Spades, Card::suit);
    let is_contree = round.options.variant.is_contree();
    let Phrase { fr, en } =
        Phrase::each(|lang| round.bidding.contract().map(|it| contract_name(it, lang)).unwrap_or_default());
    match (error, step, round.table()) {
        (IllegalMove::Card(error), Move::Card(card), Some(play)) => {
            card_refusal(error, card, play, round.legal(), locale.courts)
        }
        (IllegalMove::Bid(IllegalBid::OnlyTurnedSuit), ..) => bidding(refuse!(
            only_turned_suit,
            "au premier tour, vous ne pouvez prendre qu'à la couleur retournée ({turned}).",
            "in the first round only the turned suit ({turned}) may be taken."
        )),
        (IllegalMove::Bid(IllegalBid::NotTurnedSuit), ..) => bidding(refuse!(
            not_turned_suit,
            "au second tour, il faut nommer une autre couleur que la retourne ({turned}).",
            "in the second round you must name a suit other than the turned one ({turned})."
        )),
        (IllegalMove::Bid(IllegalBid::TooLow), ..) => {
            bidding(refuse!(bid_too_low, "il faut annoncer plus que {fr}.", "you must bid higher than {en}."))
        }
        (IllegalMove::Bid(IllegalBid::Doubled), ..) => bidding(refuse!(
            already_doubled,
            "le contrat est figé à {fr} : seuls les preneurs peuvent encore surcontrer.",
            "the contract is frozen at {en}: all that may follow is the takers' redouble."
        )),
        (IllegalMove::Bid(IllegalBid::NoContract), ..) => {
            bidding(refuse!(cannot_double, "personne n'a encore annoncé.", "nobody has bid yet."))
        }
        (IllegalMove::Bid(IllegalBid::OwnContract), ..) => bidding(refuse!(
            cannot_double,
            "{fr} est l'annonce de votre équipe : on ne contre que les adversaires.",
            "{en} is your own team's bid: only the opponents may be doubled."
        )),
        (IllegalMove::Bid(IllegalBid::NotDoubled), ..) => bidding(refuse!(
            cannot_redouble,
            "seule une équipe qui a été contrée peut surcontrer.",
            "only a team that has been doubled may redouble."
        )),
        (IllegalMove::Bid(IllegalBid::OtherAuction), ..) if is_contree => bidding(refuse!(
            missing_argument,
            "à la contrée, on annonce une valeur, puis la couleur.",
            "in contrée, a bid is a value and then a suit."
        )),
        (_, Move::Bid(Bid::Contract(..) | Bid::Double | Bid::Redouble), _) if !is_contree => refuse!(
            no_bidding,
            "on n'annonce de points et on ne contre qu'à la contrée : « play contrée ».",
            "points are bid and doubled only in contrée: “play contrée”."
        )
        .example(&next),
        (IllegalMove::Bid(IllegalBid::Over), ..) if is_contree => {
            refuse!(wrong_phase, "les enchères sont closes, à {fr}.", "the bidding has ended, at {en}.")
                .example(&next)
        }
        (IllegalMove::Bid(IllegalBid::Over), ..) => refuse!(
            wrong_phase,
            "les enchères sont closes dès que quelqu'un prend.",
            "the bidding ends once someone takes."
        )
        .example(&next),
        (_, Move::Bid(_), _) if !round.options.variant.has_contracts() => refuse!(
            no_bidding,
            "il n'y a pas d'enchères avec rules=simple.",
            "there is no bidding under rules=simple."
        )
        .offer(&next),
        (_, Move::Bid(_), _) => refuse!(
            no_bidding,
            "il n'y a pas d'enchères avec hands= ou trump=.",
            "there is no bidding with hands= or trump=."
        )
        .offer(&next),
        (_, _, Some(_)) => {
            refuse!(wrong_phase, "l'atout est déjà choisi.", "the trump is already chosen.").example(&next)
        }
        _ if round.bidding.is_auction() => bidding(refuse!(
            wrong_phase,
            "l'atout se décide d'abord aux enchères.",
            "the bidding must first settle the trump."
        )),
        _ => no_trump_yet().offer(&next),
    }
}

fn card_refusal(error: IllegalCard, card: Card, play: &Play, legal: Cards, courts: Courts) -> Refusal {
    let trump = play.trump();
    let led = play.current().cards().first().unwrap_or(&card).suit();
    let Phrase { fr, en } = Phrase::each(|lang| format!("{} ({led})", suit_name(led, lang)));
    let cards = card_list(sorted(legal, Some(trump)), courts);
    let card = card_name(card, courts);
    match error {
        IllegalCard::NotHeld => {
            refuse!(not_held, "vous n'avez pas la carte {card}.", "you do not hold the card {card}.")
        }
        IllegalCard::MustFollow => {
            refuse!(must_follow, "il faut fournir à {fr}.", "you must follow suit: {en}.")
        }
        IllegalCard::MustTrump => refuse!(
            must_trump,
            "sans {fr}, il faut couper à l'atout ({trump}).",
            "with no {en}, you must play a trump ({trump})."
        ),
        IllegalCard::MustGoHigher => refuse!(
            must_go_higher,
            "à l'atout, il faut monter, même sur votre partenaire.",
            "in trumps you must go higher, even over your partner."
        ),
        IllegalCard::MustOvertrump => refuse!(
            must_overtrump,
            "un adversaire a coupé : il faut surcouper.",
            "an opponent has trumped: you must overtrump."
        ),
        IllegalCard::MustUndertrump => refuse!(
            must_undertrump,
            "un adversaire a coupé : faute de pouvoir surcouper, il faut sous-couper.",
            "an opponent has trumped: unable to overtrump, you must undertrump."
        ),
        IllegalCard::Over => return Refusal::round_is_over(),
    }
    .advise(phrase!("Vous pouvez jouer : {cards}.", "You may play: {cards}."))
}
