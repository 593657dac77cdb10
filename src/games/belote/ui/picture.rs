//! Belote as a picture: a green table, the viewer at the bottom.

use super::{naming, text};
use crate::game::drawing::{BLUE, HIGHLIGHT, INK, LABEL, RED};
use crate::game::{Scene, Seat, Team, drawing};
use crate::games::belote::{Belote, Card};
use crate::text::{Courts, Pen, Svg, draw};

const CARD: (f32, f32) = (62.0, 88.0);
const CENTRE: (f32, f32) = (430.0, LABEL + 280.0);
/// From the centre towards each seat, in the order of play: anticlockwise, as in France.
const TOWARDS: [(f32, f32); 4] = [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)];
const TEAMS: [&str; 2] = [BLUE, RED];

pub(crate) fn draw(round: &Belote, scene: &Scene) -> Svg {
    let courts = scene.viewer.locale.courts;
    let mut svg = Svg::new(2.0 * CENTRE.0, LABEL + 590.0);
    drawing::paper(&mut svg, (0.0, 0.0), 36.0);
    drawing::label(&mut svg, &format!("belote · {}", scene.title()), &text::status(round, scene));
    let teams = Team::BOTH.map(|team| naming::team_name(team, scene));
    drawing::duel(&mut svg, teams, TEAMS, round.reached().points);
    draw!(
        svg,
        "<rect x='28' y='{LABEL}' width='804' height='560' rx='36' fill='#1f6f4a' stroke='#6b4423' stroke-width='8'/>"
    );

    let bottom = scene.viewer.seat.unwrap_or_default().index();
    let trump = round.trump();
    let towards = |Seat(seat), x: f32, y: f32| {
        let (dx, dy) = TOWARDS[(seat + 4 - bottom) % 4];
        (CENTRE.0 + dx * x, CENTRE.1 + dy * y)
    };
    for seat in Seat::all(4) {
        let (x, y) = towards(seat, 250.0, 178.0);
        let hand = naming::sorted(round.hand_on_show(seat), trump).into_iter();
        fan((x, y), hand.map(|card| scene.reveals(seat).then_some(card)).collect(), courts, &mut svg);
        let is_bidder = round.bidding.contract().is_some_and(|contract| contract.seat == seat.index());
        let name = match trump {
            _ if is_bidder && let Some(bid) = naming::short_contract(round) => {
                format!("{} {bid}", scene.name(seat))
            }
            Some(suit) if round.taker == Some(seat.index()) => format!("{} {suit}", scene.name(seat)),
            _ => scene.name(seat).to_string(),
        };
        nameplate((x, if y < CENTRE.1 { y - 72.0 } else { y + 74.0 }), &name, TEAMS[seat.team()], &mut svg);
    }
    if let (Some(turned), None) = (round.bidding.turned(), trump) {
        face(CENTRE, Some(turned), HIGHLIGHT, courts, &mut svg);
    }
    if let Some((play, trick)) = round.table().and_then(|play| Some((play, play.last_visible_trick()?))) {
        for played @ (seat, card) in trick.plays() {
            let edge = if trick.holder(play.trump()) == Some(played) { HIGHLIGHT } else { "#555" };
            face(towards(Seat(seat), 68.0, 56.0), Some(card), edge, courts, &mut svg);
        }
    }
    svg
}

fn nameplate((x, y): (f32, f32), name: &str, ink: &str, svg: &mut Svg) {
    draw!(
        svg,
        "<rect x='{}' y='{}' width='190' height='28' rx='14' fill='{ink}' stroke='#fff'/>",
        x - 95.0,
        y - 14.0
    );
    svg.write((x, y), Pen::new(15.0, "#fff").bold().fitting(name, 170.0), name);
}

/// A hand, each card face up or face down.
fn fan((x, y): (f32, f32), cards: Vec<Option<Card>>, courts: Courts, svg: &mut Svg) {
    let middle = (cards.len() as f32 - 1.0) / 2.0;
    for (place, card) in cards.into_iter().enumerate() {
        draw!(svg, "<g transform='rotate({:.1} {x} {})'>", 2.4 * (place as f32 - middle), y + 620.0);
        face((x, y - 6.0), card, "#555", courts, svg);
        draw!(svg, "</g>");
    }
}

fn face((x, y): (f32, f32), card: Option<Card>, edge: &str, courts: Courts, svg: &mut Svg) {
    let (width, height) = CARD;
    let stroke = if edge == HIGHLIGHT { 4 } else { 1 };
    let left = x - width / 2.0;
    let top = y - height / 2.0;
    draw!(
        svg,
        "<rect x='{left}' y='{top}' width='{width}' height='{height}' rx='6' fill='#fff' stroke='{edge}' stroke-width='{stroke}'/>"
    );
    let Some(card) = card else {
        return draw!(
            svg,
            "<rect x='{}' y='{}' width='54' height='80' rx='3' fill='#8f2a3a'/>",
            left + 4.0,
            top + 4.0
        );
    };
    let ink = if card.suit().is_red() { RED } else { INK };
    let suit = card.suit().to_string();
    svg.write((left + 14.0, top + 14.0), Pen::new(16.0, ink).bold(), &naming::rank_name(card.rank(), courts));
    svg.write((left + 14.0, top + 32.0), Pen::new(18.0, ink), &suit);
    svg.write((x + 11.0, y + 20.0), Pen::new(36.0, ink), &suit);
}
