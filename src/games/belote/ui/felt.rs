//! Belote drawn as a card table, with the viewer's hand before it.

use super::messages::next_line;
use super::naming::{
    call_name, card_name, contract_name, keys, rank_name, short_contract, sorted, suit_name,
};
use super::text::{self, ink, paint};
use crate::game::{Scene, Seat, Status, Team, status_role};
use crate::games::belote::rules::bidding::Bidding;
use crate::games::belote::{Belote, Bid, Card, Cards, Move, Suit, Trick};
use crate::text::{Border, Canvas, Role, Text, Viewport, clip, joined, say, steady, tr, width};

const WIDEST: usize = 65;
const ROWS: usize = 9;
/// The columns and rows of a card on the table, and of one in a hand that has room.
const SMALL_CARD: (usize, usize) = (5, 3);
const LARGE_CARD: (usize, usize) = (7, 4);

/// The places around the table, in the order of play.
#[derive(Clone, Copy)]
enum Place {
    South,
    East,
    North,
    West,
}

struct Felt<'a> {
    round: &'a Belote,
    scene: &'a Scene<'a>,
    canvas: Canvas,
    columns: usize,
}

pub(super) fn show(round: &Belote, viewport: Viewport, scene: &Scene, out: &mut Text) {
    let play = round.table();
    // A finished trick has been told already. It stays on the table only while a computer looks for its lead.
    let is_awaited = round.turn().is_some_and(|seat| scene.seats.is_person(seat));
    let trick =
        play.and_then(|play| if is_awaited { Some(play.current()) } else { play.last_visible_trick() });
    Felt::draw(round, trick, viewport, scene).show(out);
    recall_bids(round, scene, out);
    text::announced(round, scene, out);
    if let Some(seat) = scene.viewer.seat {
        hand(round, seat, viewport, scene).show(out);
    }
    invite(round, viewport, scene, out);
}

pub(super) fn show_in_review(round: &Belote, viewport: Viewport, scene: &Scene, out: &mut Text) {
    Felt::draw(round, round.table().and_then(|play| play.last_visible_trick()), viewport, scene).show(out);
    recall_bids(round, scene, out);
    text::announced(round, scene, out);
    text::open_hands(round, scene, out);
    match round.turn() {
        Some(seat) if scene.is_study => {
            if round.trump().is_some() {
                hand(round, seat, viewport, scene).show(out);
            }
            invite(round, viewport, scene, out);
        }
        Some(_) => {}
        None => out.say(status_role(round), text::status(round, scene)),
    }
}

/// Says who has played each card of a trick.
pub(super) fn recall(trick: &Trick, scene: &Scene, out: &mut Text) {
    let room = out.viewport().map_or(WIDEST, |viewport| viewport.columns.min(WIDEST)) / 4;
    for (seat, card) in trick.plays() {
        let name = clip(&steady(&scene.name(Seat(seat))), room - 5);
        paint(card, out).put(" ").paint(Role::Muted, &name).spaces(if room > 10 { 2 } else { 1 });
    }
    out.end_line();
}

/// While the cards of contrée are played, gives each seat's last bid, and any double and redouble.
fn recall_bids(round: &Belote, scene: &Scene, out: &mut Text) {
    let mut bids = round.bidding.bids();
    bids.retain(|&(_, bid)| bid != Bid::Pass);
    let is_bid_of = |seat: usize, call: &(usize, Bid)| matches!(call, &(by, Bid::Contract(..)) if by == seat);
    let is_last = |&at: &usize| !bids[at + 1..].iter().any(|call| is_bid_of(bids[at].0, call));
    let said = |at: usize| {
        format!("{} ({})", call_name(bids[at].1, scene.lang()), clip(&scene.name(Seat(bids[at].0)), 8))
    };
    if round.table().is_some() && bids.len() > 1 {
        out.say(Role::Muted, joined((0..bids.len()).filter(is_last).map(said), ", "));
    }
}

impl<'a> Felt<'a> {
    fn draw(round: &'a Belote, trick: Option<&Trick>, viewport: Viewport, scene: &'a Scene<'a>) -> Canvas {
        let columns = viewport.columns.min(WIDEST);
        let mut felt = Self { round, scene, canvas: Canvas::new(columns, ROWS), columns };
        felt.canvas.frame((0, 0), (columns, ROWS), &Border::ROUND, Role::Felt);
        Seat::all(4).for_each(|seat| felt.name(seat));
        felt.corners();
        match (trick, round.trump()) {
            (Some(trick), Some(trump)) => {
                for played @ (seat, card) in trick.plays() {
                    let border =
                        if trick.holder(trump) == Some(played) { Border::HEAVY } else { Border::ROUND };
                    felt.card(felt.spot(Seat(seat)), card, &border);
                }
            }
            (_, None) => felt.bids(),
            _ => {}
        }
        felt.canvas
    }

    /// A study is played from every seat, and its table does not turn.
    fn place(&self, seat: Seat) -> Place {
        let south = self.scene.viewer.seat.filter(|_| !self.scene.is_study).unwrap_or(Seat::FIRST);
        [Place::South, Place::East, Place::North, Place::West][(seat.index() + 4 - south.index()) % 4]
    }

    /// Gives the middle of the spot where a seat lays its card.
    fn spot(&self, seat: Seat) -> (usize, usize) {
        let (middle, reach) = (self.columns / 2, 2 + self.columns / 10);
        match self.place(seat) {
            Place::South => (middle, 6),
            Place::East => (middle + reach, 4),
            Place::North => (middle, 2),
            Place::West => (middle - reach, 4),
        }
    }

    fn card(&mut self, (x, y): (usize, usize), card: Card, border: &Border) {
        self.canvas.frame((x - 2, y - 1), SMALL_CARD, border, Role::Plain);
        self.canvas.right((x + 2, y), ink(card.suit()), &card_name(card, self.scene.viewer.locale.courts));
    }

    /// Writes a seat's name, and whether it has dealt or taken. An arrow points at the seat to move.
    fn name(&mut self, seat: Seat) {
        let (lang, place) = (self.scene.lang(), self.place(seat));
        let is_to_move = self.round.turn() == Some(seat);
        let parts = [
            (self.round.taker == Some(seat.index()), lang.pick("preneur", "taker")),
            ((self.round.start.leader + 3) % 4 == seat.index(), lang.pick("donneur", "dealer")),
        ];
        let parts = Vec::from_iter(parts.into_iter().filter_map(|(holds, part)| holds.then_some(part)));
        let (arrow, role) = if is_to_move { ("▸ ", Role::Strong) } else { ("", Role::Plain) };
        let name = |room| clip(&steady(&format!("{arrow}{}", self.scene.name(seat))), room);
        match place {
            Place::South | Place::North => {
                let parts: String = parts.iter().map(|part| format!("· {part} ")).collect();
                let name = format!(" {} ", name(self.columns - 6 - width(&parts)));
                let start = (self.columns + 1 - width(&name) - width(&parts)) / 2;
                let y = if matches!(place, Place::North) { 0 } else { ROWS - 1 };
                self.canvas.put((start, y), role, &name);
                self.canvas.put((start + width(&name), y), Role::Muted, &parts);
            }
            Place::East | Place::West => {
                let name = name(self.columns / 2 - self.columns / 10 - 7);
                let lines = [(role, &*name)].into_iter().chain(parts.iter().map(|&part| (Role::Muted, part)));
                for (y, (role, words)) in (4..).zip(lines) {
                    match place {
                        Place::West => self.canvas.put((2, y), role, words),
                        _ => self.canvas.right((self.columns - 2, y), role, words),
                    }
                }
            }
        }
    }

    /// Writes the trump and the stage on the left, and the points of the deal and of the match on the right.
    fn corners(&mut self) {
        let Self { round, scene, columns, .. } = *self;
        let lang = scene.lang();
        let stage = match (round.table(), &round.bidding) {
            (Some(play), _) => {
                let number = (play.finished().len() + 1).min(8);
                self.trump(play.trump());
                let number = if scene.is_review { play.cards().count().div_ceil(4).max(1) } else { number };
                tr!(lang, "Pli {number}/8", "Trick {number}/8")
            }
            (None, Bidding::Contree(_)) => {
                self.canvas.put((2, 1), Role::Plain, lang.pick("Enchères", "Bidding"));
                String::new()
            }
            (None, Bidding::Turned(auction)) => {
                self.canvas.put((2, 1), Role::Plain, lang.pick("Enchères", "Bidding"));
                let number = 1 + u8::from(auction.is_second_round());
                tr!(lang, "Tour {number}/2", "Round {number}/2")
            }
            (None, Bidding::Choice) => {
                self.canvas.put((2, 1), Role::Plain, lang.pick("Atout ?", "Trump?"));
                String::new()
            }
        };
        self.canvas.put((2, 2), Role::Muted, &stage);
        let number = scene.round;
        self.canvas.put((2, ROWS - 2), Role::Muted, &tr!(lang, "Donne {number}", "Deal {number}"));

        let first = scene.viewer.seat.filter(|_| !scene.is_study).map_or(Team::First, Seat::team);
        let teams = [first, first.other()];
        for (y, team) in (1..).zip(teams) {
            self.canvas.right((columns - 6, y), Role::Muted, scene.side(team));
            self.canvas.right((columns - 2, y), Role::Strong, &round.points()[team].to_string());
        }
        let scores = joined(teams.map(|team| round.reached().points[team]), "–");
        self.canvas.right(
            (columns - 2, ROWS - 2),
            Role::Muted,
            &clip(&format!("Match {scores}"), columns / 2 - 5),
        );
    }

    /// Writes the trump, with the value that was bid if there is one.
    fn trump(&mut self, trump: Suit) {
        let (lang, is_narrow) = (self.scene.lang(), self.columns < WIDEST);
        match self.round.bidding.contract().zip(short_contract(self.round)) {
            Some((_, short)) if is_narrow => self.canvas.put((2, 1), ink(trump), &short),
            Some((contract, _)) => {
                self.canvas.put((2, 1), Role::Plain, lang.pick("Contrat", "Contract"));
                self.canvas.put((lang.pick(10, 11), 1), ink(trump), &contract_name(contract, lang));
            }
            None => {
                self.canvas.put((2, 1), Role::Plain, lang.pick("Atout", "Trump"));
                let name = if is_narrow { "" } else { suit_name(trump, lang) };
                self.canvas.put((8, 1), ink(trump), format!("{trump} {name}").trim_end());
            }
        }
    }

    /// Lays the turned card in the middle, and before each seat its last call. Under the name of the auction stands
    /// the bid to beat.
    fn bids(&mut self) {
        let bids = self.round.bidding.bids();
        let mut forgotten = bids.len().saturating_sub(4);
        if let Bidding::Turned(auction) = &self.round.bidding {
            self.card((self.columns / 2, 4), auction.turned(), &Border::ROUND);
            forgotten = if auction.is_second_round() { 4 } else { 0 };
        }
        if let Some((contract, short)) = self.round.bidding.contract().zip(short_contract(self.round)) {
            self.canvas.put((2, 2), ink(contract.suit), &short);
        }
        for &(seat, bid) in &bids[forgotten..] {
            let said = call_name(bid, self.scene.lang());
            let (x, y) = self.spot(Seat(seat));
            self.canvas.centre((x, y + y / 6 - usize::from(y == 2)), Role::Blue, &said);
        }
    }
}

/// Draws a hand. On its turn, the cards that may be played stand higher, each above its key.
fn hand(round: &Belote, seat: Seat, viewport: Viewport, scene: &Scene) -> Canvas {
    let columns = viewport.columns.min(WIDEST);
    let size @ (card_width, card_height) = if columns >= 8 * LARGE_CARD.0 { LARGE_CARD } else { SMALL_CARD };
    let cards = sorted(round.hand(seat), round.trump());
    let legal = if round.turn() == Some(seat) { round.legal() } else { Cards::default() };
    let keys = keys(round);
    let mut canvas = Canvas::new(columns, card_height + usize::from(!legal.is_empty()));
    let left = (columns + 1 - cards.len() * card_width) / 2;
    for (x, card) in (left..).step_by(card_width).zip(cards) {
        let is_barred = !legal.is_empty() && !legal.contains(card);
        let (y, edge, ink) =
            if is_barred { (1, Role::Muted, Role::Muted) } else { (0, Role::Plain, ink(card.suit())) };
        canvas.frame((x, y), size, &Border::ROUND, edge);
        let courts = scene.viewer.locale.courts;
        if size == LARGE_CARD {
            canvas.put((x + 1, y + 1), ink, &card_name(card, courts));
            canvas.right(
                (x + card_width - 1, y + 2),
                ink,
                &format!("{}{}", card.suit(), rank_name(card.rank(), courts)),
            );
        } else {
            canvas.right((x + card_width - 1, y + 1), ink, &card_name(card, courts));
        }
        if let Some((key, _)) =
            keys.iter().find(|&&(_, step)| step == Move::Card(card) && legal.contains(card))
        {
            canvas.centre((x + card_width / 2, card_height), Role::Blue, &format!("[{key}]"));
        }
    }
    canvas
}

/// Says whose turn it is. The viewer is told what to type.
fn invite(round: &Belote, viewport: Viewport, scene: &Scene, out: &mut Text) {
    let Some(seat) = round.turn() else { return };
    let name = scene.name(seat);
    if scene.viewer.seat != Some(seat) {
        return say!(out, "À {name} de jouer.", "{name} to play.");
    }
    if round.trump().is_some() {
        let line = next_line(round, scene.viewer.locale.courts);
        return say!(
            out,
            "Tapez la lettre d'une carte, ou « {line} ».",
            "Type a card's letter, or “{line}”."
        );
    }
    let mut used = 0;
    for (key, step) in keys(round) {
        let line = out.command(&step.to_string());
        let room = "[k] ".len() + width(&line);
        if used + room > viewport.columns {
            out.end_line();
            used = 0;
        }
        out.paint(Role::Blue, &format!("[{key}] ")).paint(Role::Strong, &line).spaces(2);
        used += room + 2;
    }
    out.end_line();
    text::higher_bids(round, out);
}
