//! Belote's coach. Its hints use only what the player's seat can see.

use super::{analysis, bid_advice, contree, expert, open_hands};
use crate::game::{
    Advice, Analysis, Asker, Coach, CoachCommand, Hint, Measure, Ranked, Ranking, Thinker, Thinking, WHOLE,
    Why,
};
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::rules::seat_view::SeatView;
use crate::games::belote::ui::naming::suit_name;
use crate::games::belote::{Belote, Bid, Card, Cards, Move, Play};
use crate::syntax::Result;
use crate::text::{Label, Phrase, label, phrase, tr};

pub(crate) struct BeloteCoach;

impl Coach<Belote> for BeloteCoach {
    fn hint(&self, view: &SeatView, thinking: &mut Thinking) -> Option<Hint> {
        let only = expert::only_move(view).map(|step| (step, 0));
        let (step, gain) = only.or_else(|| expert::advise(view, None, thinking, WHOLE).first().copied())?;
        let remark = match (step, view.bidding) {
            (Move::Card(_), _) => return Some(Hint::new(step, effect(view, step))),
            (Move::Bid(bid), Bidding::Contree(auction)) => bid_advice::advice(
                auction,
                bid,
                contree::chance(view, auction, bid, expert::draw_seed(thinking)),
            ),
            _ => call_advice(view, step, gain / 1000),
        };
        Some(Hint { step: step.to_string(), remark: Some(remark), ..Hint::default() })
    }

    fn rank(&self, view: &SeatView, count: usize, thinking: &mut Thinking) -> Ranking {
        let ranked = |(step, gain): (Move, i64)| Ranked {
            step: step.to_string(),
            value: (gain / 100) as f64 / 10.0,
            effect: effect(view, step),
        };
        let moves = expert::advise(view, None, thinking, WHOLE).into_iter().take(count).map(ranked).collect();
        Ranking { measure: Measure::Points, moves }
    }

    fn check(&self, command: CoachCommand, game: &Belote, asker: Asker) -> Result<()> {
        open_hands::check(command, game, asker)
    }

    fn solve(&self, game: &Belote, asker: Asker, _: &mut Thinking) -> Result<Box<dyn Advice>> {
        Ok(Box::new(open_hands::solve(game, asker)?))
    }

    fn analyse(&self, start: &Belote, moves: &[Move], asker: Asker, thinker: &Thinker) -> Result<Analysis> {
        analysis::analyse(start, moves, asker, thinker)
    }

    fn why(&self, start: &Belote, moves: &[Move], _: Asker, thinker: &Thinker) -> Result<Why> {
        analysis::why(start, moves, thinker)
    }
}

/// The advice to make a bid or choose a trump. `gain` is the move's average margin, in points.
fn call_advice(view: &SeatView, step: Move, gain: i64) -> Phrase {
    let (Move::Trump(suit) | Move::Bid(Bid::Take(suit))) = step else {
        return phrase!(
            "Conseil : passer. Avec ce jeu, prendre rapporterait moins.",
            "Hint: pass. With this hand, taking would bring less."
        );
    };
    let turned: Cards = view.bidding.turned().map(Cards::from).unwrap_or_default();
    let count = (view.hand | turned).of_suit(suit).len();
    Phrase::each(|lang| {
        let (name, s) = (suit_name(suit, lang), lang.plural(count));
        let verb = match step {
            Move::Trump(_) => lang.pick("choisir l'atout", "choose the trump"),
            _ => lang.pick("prendre à", "take in"),
        };
        tr!(
            lang,
            "Conseil : {verb} {suit}. Avec {count} atout{s} à {name}, l'écart moyen est de {gain:+} points.",
            "Hint: {verb} {suit}. With {count} trump{s} in {name}, the average margin is {gain:+} points."
        )
    })
}

/// Describes the effect of a card, a bid or a choice of trump.
pub(super) fn effect(view: &SeatView, step: Move) -> Label {
    match (step, view.play) {
        (Move::Card(card), Some(play)) => card_effect(view, play, card),
        (Move::Bid(bid), _) if let Bidding::Contree(auction) = view.bidding => {
            bid_advice::meaning(auction, bid)
        }
        (Move::Bid(Bid::Pass), _) => label("laisse la parole aux autres", "leaves the word to the others"),
        (Move::Bid(_), _) => {
            label("prend le contrat avec la retourne", "takes the contract with the turned card")
        }
        _ => label("fait de cette couleur l'atout", "makes that suit the trump"),
    }
}

/// Says what a card does, as far as its seat can tell.
fn card_effect(view: &SeatView, play: &Play, card: Card) -> Label {
    let trump = play.trump();
    let suit = card.suit();
    let is_master = view.is_master(card, trump);
    let is_rich = card.points(trump) >= 10;
    // `later` counts seats from the viewer: 1 and 3 are the opponents, 2 the partner.
    let may_hold = |later: usize, suit| !view.possible((view.seat + later) % 4).of_suit(suit).is_empty();
    let (french, english) = match play.current().holder(trump) {
        _ if play.legal(view.hand).len() == 1 => ("est la seule carte permise", "is the only legal card"),
        None if suit == trump && !may_hold(1, trump) && !may_hold(3, trump) => (
            "joue atout, car les adversaires n'en ont plus",
            "leads trumps, of which the opponents have none",
        ),
        None if suit == trump && is_master => {
            ("fait tomber les atouts en gardant la main", "draws trumps and keeps the lead")
        }
        None if suit == trump => ("fait tomber un gros atout", "forces out a high trump"),
        None if !may_hold(2, suit) && may_hold(2, trump) => {
            ("peut faire couper votre partenaire", "may let your partner trump")
        }
        None if [1, 3].into_iter().any(|later| !may_hold(later, suit) && may_hold(later, trump)) => {
            ("use les atouts d'un adversaire qui doit couper", "wears down an opponent who must trump")
        }
        None if is_master => ("encaisse une carte maîtresse", "cashes a master card"),
        None if view.hand.of_suit(suit).len() == 1 && !view.hand.of_suit(trump).is_empty() => {
            ("vide la couleur, pour la couper ensuite", "empties the suit, to trump it later")
        }
        None if is_rich => ("tente sa chance dans cette couleur", "takes its chance in that suit"),
        None => ("rend la main à peu de frais", "gives up the lead cheaply"),
        Some((_, best)) if card.beats(best, trump) => match () {
            () if suit != play.current().cards()[0].suit() && best.suit() == trump => {
                ("surcoupe", "overtrumps")
            }
            () if suit != best.suit() => ("coupe pour prendre le pli", "trumps to take the trick"),
            () if is_master || play.current().cards().len() == 3 => ("prend le pli", "takes the trick"),
            () => (
                "passe devant, et oblige les suivants à monter",
                "goes ahead, and makes the others go higher",
            ),
        },
        Some((seat, _)) if view.is_partner(seat) && card.points(trump) >= 3 => {
            ("charge le pli de votre partenaire", "loads your partner's trick")
        }
        Some((seat, _)) if view.is_partner(seat) => (
            "laisse le pli à votre partenaire et garde vos forces",
            "leaves the trick to your partner and saves your strength",
        ),
        Some(_) if is_rich && play.current().cards().len() == 1 => {
            ("compte sur votre partenaire pour prendre", "counts on your partner to win the trick")
        }
        Some(_) if is_rich => {
            ("sacrifie des points pour garder de meilleures cartes", "gives up points to keep better cards")
        }
        Some(_) => ("cède peu de points et garde vos forces", "gives away little and saves your strength"),
    };
    label(french, english)
}
