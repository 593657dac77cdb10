//! `hint`, `solve` and `analyse`.

use serde_json::{Value, json};

use super::engine::TOTAL;
use super::engine::solver::Solver;
use super::expert;
use super::inference::points;
use super::layout::Layout;
use crate::game::{Scene, State, Thinking, fields};
use crate::games::belote::rules::seat::SeatView;
use crate::games::belote::ui::naming::{sorted, suit_name};
use crate::games::belote::{Belote, Bid, Card, Deal, Move, Play};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Role, Text, clip, padded, phrase, say};

pub(crate) fn hint(view: &SeatView, thinking: &mut Thinking, out: &mut Text) -> Option<Move> {
    let Some(play) = view.play else { return hint_before_play(view, thinking, out) };
    let step @ Move::Card(card) = expert::choose(view, thinking)? else { return None };
    let reason = reason(view, play, card, out.lang());
    say!(out, "Conseil : « {card} » {reason}.", "Hint: “{card}” {reason}.");
    Some(step)
}

fn hint_before_play(view: &SeatView, thinking: &mut Thinking, out: &mut Text) -> Option<Move> {
    let ((step, gain), lang) = (expert::bid(view, thinking)?, out.lang());
    let (Move::Trump(suit) | Move::Bid(Bid::Take(suit))) = step else {
        say!(
            out,
            "Conseil : « pass ». Avec ce jeu, prendre rapporterait moins.",
            "Hint: “pass”. With this hand, taking would bring less."
        );
        return Some(step);
    };
    let count =
        (view.hand | view.auction.map(|auction| auction.turned()).into_iter().collect()).of_suit(suit).len();
    let (name, s) = (suit_name(suit, lang), lang.plural(count));
    say!(
        out,
        "Conseil : « {step} ». Avec {count} atout{s} à {name}, l'écart moyen est de {gain:+} points.",
        "Hint: “{step}”. With {count} trump{s} in {name}, the average margin is {gain:+} points."
    );
    Some(step)
}

/// What a card does, as far as its seat can tell.
fn reason(view: &SeatView, play: &Play, card: Card, lang: Lang) -> &'static str {
    let (trump, suit) = (play.trump(), card.suit());
    let (is_master, is_rich) = (view.is_master(card, trump), card.points(trump) >= 10);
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
    lang.pick(french, english)
}

/// Each legal card, with what the deal is then worth to its team under best play, all hands open.
pub(crate) fn values(deal: &Deal) -> (Vec<(Card, i32)>, u64) {
    let (play, layout) = (deal.table(), Layout::new(deal.table().trump()));
    let mut position = Layout::opening(play, None);
    play.cards().for_each(|card| position.play(layout.number(card)));
    let mut solver = Solver::new(&position);
    let values = solver.values(&position, deal.hands().map(|hand| layout.set(hand)));
    let cards = sorted(deal.legal(), Some(play.trump())).into_iter();
    (cards.map(|card| (card, values[layout.number(card)])).collect(), solver.nodes)
}

fn check_open(round: &Belote, scene: &Scene<Belote>, verb: &str) -> Result<(), Refusal> {
    if scene.is_open || round.start.is_typed {
        return Ok(());
    }
    let refusal = refuse!(
        "{verb} voit les quatre mains : il attend la fin de la donne, sauf si elle vient de hands=.",
        "{verb} sees all four hands: it waits for the end of the deal, unless that came from hands=."
    );
    Err(refusal.advise(phrase!("« hint » conseille sans les voir.", "“hint” advises without seeing them.")))
}

pub(crate) fn solve(round: &Belote, scene: &Scene<Belote>, out: &mut Text) -> Result<State, Refusal> {
    check_open(round, scene, "solve")?;
    let (deal, seat) = round
        .deal
        .as_ref()
        .zip(round.seat_to_move())
        .ok_or_else(|| crate::games::belote::ui::messages::no_trump_yet(round))?;
    let (values, name) = (values(deal).0, scene.table.name(seat, out.lang()));
    let best = values.iter().map(|&(_, worth)| worth).max();
    let first_team = |worth: i32| points(if seat % 2 == 0 { worth } else { TOTAL - worth });
    say!(
        out,
        "Points de l'équipe 1 à la fin, cartes sur table, selon la carte de {name} :",
        "Team 1's final points, with all hands open, for each card of {name}:"
    );
    for &(card, worth) in &values {
        let (role, star) = if Some(worth) == best { (Role::Success, " *") } else { (Role::Plain, "") };
        out.line(role, &format!("  {}{:>4}{star}", padded(&card.to_string(), 3), first_team(worth)));
    }
    Ok(fields([(
        "values",
        values.iter().map(|&(card, worth)| (card.to_string(), json!(first_team(worth)))).collect(),
    )]))
}

/// What one card cost.
struct Verdict {
    trick: usize,
    seat: usize,
    card: Card,
    cost: u32,
    better: Option<Card>,
}

impl Verdict {
    fn on(deal: &Deal, card: Card) -> Option<Self> {
        let values = values(deal).0;
        let (&(_, worth), &(best, most)) =
            (values.iter().find(|it| it.0 == card)?, values.iter().rev().max_by_key(|it| it.1)?);
        // To allow a capot costs what it brings the others.
        let swing = |worth: i32| points(worth) as i32 + 2 * worth.min(0);
        let (trick, seat) = (deal.table().finished().len() + 1, deal.table().turn()?);
        Some(Self {
            trick,
            seat,
            card,
            cost: swing(most).abs_diff(swing(worth)),
            better: (most > worth).then_some(best),
        })
    }

    fn json(&self) -> Value {
        let (card, better) = (self.card.to_string(), self.better.map(|card| card.to_string()));
        json!({"trick": self.trick, "seat": self.seat + 1, "move": card, "cost": self.cost, "better": better})
    }
}

/// Goes over the cards of the people at the table, or of all seats in a demo.
pub(crate) fn analyse(mut round: Belote, scene: &Scene<Belote>, out: &mut Text) -> Result<State, Refusal> {
    const LISTED: usize = 18;
    check_open(&round, scene, "analyse")?;
    let (table, lang, mut verdicts) = (scene.table, out.lang(), Vec::new());
    for &step in scene.moves {
        let is_judged = round.seat_to_move().is_some_and(|seat| table.is_person(seat) || table.is_demo());
        if let (Move::Card(card), Some(deal), true) = (step, &round.deal, is_judged) {
            verdicts.extend(Verdict::on(deal, card));
        }
        round.apply(step).map_err(|_| Refusal::round_is_over())?;
    }
    say!(out, Strong: "Ce que chaque carte a coûté, cartes sur table :", "What each card cost, with all hands open:");
    for it in verdicts.iter().filter(|it| verdicts.len() <= LISTED || it.cost > 0).take(LISTED) {
        let name = padded(&clip(&table.name(it.seat, lang).to_string(), 16), 17);
        out.put(&format!(
            "{} {}  {name}{}",
            lang.pick("Pli", "Trick"),
            it.trick,
            padded(&it.card.to_string(), 5)
        ));
        match it.better {
            Some(better) => {
                out.line(Role::Red, &format!("-{:<4}{} {better}", it.cost, lang.pick("mieux :", "better:")))
            }
            None => out.line(Role::Muted, " 0"),
        }
    }
    let (total, count) = (verdicts.iter().map(|it| it.cost).sum::<u32>(), verdicts.len());
    let (s, cards) = (lang.plural(total), lang.plural(count));
    say!(
        out,
        "En tout : {total} point{s}, sur {count} carte{cards}.",
        "In all: {total} point{s}, over {count} card{cards}."
    );
    Ok(fields([("cards", verdicts.iter().map(Verdict::json).collect())]))
}
