//! The message for each event.

use super::felt;
use super::naming::{card_list, card_name, contract_name, kind_name, suit_name};
use crate::game::{Narrate, Played, Scene, Seat};
use crate::games::belote::rules::event::{Bonus, Call, Event};
use crate::text::{Locale, Text, joined, say};

impl Narrate for Event {
    fn narrate(&self, scene: &Scene, out: &mut Text) {
        let Locale { lang, courts } = scene.viewer.locale;
        // A window shows each bid and card on its table as it comes, unless they come from other screens.
        let is_on_table = out.viewport().is_some() && !scene.viewer.is_apart;
        match *self {
            Self::Passed { .. } | Self::CardPlayed { .. } if is_on_table => {}
            Self::TrumpChosen { seat, trump } => {
                let name = scene.name(seat);
                let word = suit_name(trump, lang);
                say!(
                    out,
                    "{name} choisit l'atout {trump} ({word}).",
                    "{name} chooses {trump} ({word}) as trump."
                );
            }
            Self::Took { seat, trump, turned } => {
                let name = scene.name(seat);
                let word = suit_name(trump, lang);
                let turned = card_name(turned, courts);
                say!(
                    out,
                    "{name} prend à {trump} ({word}) et reçoit {turned}.",
                    "{name} takes in {trump} ({word}) and gets {turned}."
                );
            }
            Self::Passed { seat } => {
                let name = scene.name(seat);
                say!(out, "{name} passe.", "{name} passes.");
            }
            Self::Offered { seat, value, suit } => {
                let (name, word) = (scene.name(seat), suit_name(suit, lang));
                say!(out, "{name} annonce {value} {suit} ({word}).", "{name} bids {value} {suit} ({word}).");
            }
            Self::Doubled { seat } => {
                let name = scene.name(seat);
                say!(out, "{name} contre !", "{name} doubles!");
            }
            Self::Redoubled { seat } => {
                let name = scene.name(seat);
                say!(out, "{name} surcontre !", "{name} redoubles!");
            }
            Self::ContractSet(contract) => {
                let (name, contract) = (scene.name(Seat(contract.seat)), contract_name(contract, lang));
                say!(out, Strong: "Contrat : {contract}, par {name}.", "Contract: {contract}, by {name}.");
            }
            Self::Redealt => {
                say!(out, Strong: "Personne ne prend : le suivant redonne.", "Nobody takes: the next seat deals again.");
            }
            Self::CardPlayed { seat, card } => {
                Played { seat, step: card_name(card, courts) }.narrate(scene, out)
            }
            Self::Announced { seat, ref declarations, call } => {
                let name = scene.name(seat);
                let call = call.map(|call| match call {
                    Call::Belote => "belote",
                    Call::Rebelote => "rebelote",
                });
                let words = joined(declarations.iter().map(|&kind| kind_name(kind, lang)).chain(call), ", ");
                say!(out, "{name} annonce : {words}.", "{name} announces {words}.");
            }
            Self::TrickTaken { seat, card, ref trick, points, bonus } => {
                if is_on_table {
                    felt::recall(trick, scene, out);
                }
                let name = scene.name(seat);
                let card = card_name(card, courts);
                let s = lang.plural(points);
                let bonus = match bonus {
                    None => "",
                    Some(Bonus::LastTrick) => lang.pick(", et dix de der", ", and ten for the last trick"),
                    Some(Bonus::Capot) => {
                        lang.pick(", et cent pour le capot", ", and a hundred for the capot")
                    }
                };
                say!(
                    out,
                    "→ {name} remporte le pli avec {card} : {points} point{s}{bonus}.",
                    "→ {name} takes the trick with {card}: {points} point{s}{bonus}."
                );
            }
            Self::DeclarationShown { seat, declaration } => {
                let name = scene.name(seat);
                let cards = card_list(declaration.cards.iter(), courts);
                let points = declaration.points();
                say!(
                    out,
                    "{name} montre {cards} : {points} points.",
                    "{name} shows {cards}: {points} points."
                );
            }
            Self::DeclarationsCancelled => say!(
                out,
                "Les meilleures annonces se valent : aucune ne compte.",
                "The best declarations tie: none counts."
            ),
        }
    }
}
