//! Five in a row in saves and share codes.

use super::score::{Format, Score};
use super::{Area, MAX_LINES, Manche, Options, Point, SIZES, Sheet};
use crate::games::history::{scores, seat};
use crate::games::{Kept, Side};
use crate::record::{Packer, Unpacker};

impl Kept for Manche {
    const START: &[&str] = &["first"];
    const STANDING: &[&str] = &["manches1", "manches2", "streak1", "streak2"];

    fn spell(&Options { size, grows, format: Format { manches, sets }, .. }: &Options) -> Vec<String> {
        let options = [
            SIZES[1..].iter().find(|&&(_, points)| points == size).map(|(name, _)| format!("size={name}")),
            (!grows).then(|| "grow=no".to_owned()),
            (manches != Format::USUAL.manches).then(|| format!("manches={manches}")),
            (sets != Format::USUAL.sets).then(|| format!("sets={sets}")),
        ];
        options.into_iter().flatten().collect()
    }

    fn start_figures(starter: &Side) -> Vec<u128> {
        vec![starter.index() as u128 + 1]
    }

    fn start_from(figures: &[u128], _: &Options) -> Option<Side> {
        seat(figures[0], 2).map(Side::of_seat)
    }

    fn standing_figures(score: &Score) -> Vec<u128> {
        score.manches.into_iter().chain(score.streaks).map(u128::from).collect()
    }

    fn standing_from(figures: &[u128], options: &Options) -> Option<Score> {
        let [a, b, c, d] = scores(figures)?;
        Some(Score { manches: [a, b], streaks: [c, d] })
            .filter(|&score| score.carried(options.format) == score)
    }

    /// In whichever way is shorter: a compact game by places, a wandering one by steps.
    fn pack(&self, moves: &[Point], bits: &mut Packer) {
        let Some(frame) = Area::around(moves) else { return };
        let (places, steps) = (pack_places(self.sheet.clone(), frame, moves), pack_steps(moves));
        let by_places = places.len() < steps.len() && places.len() >= moves.len();
        bits.flag(by_places);
        bits.append(if by_places { places } else { steps });
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Point>> {
        match count {
            0 => Some(Vec::new()),
            _ if bits.flag()? => unpack_places(self.sheet.clone(), count, bits),
            _ => unpack_steps(count, bits),
        }
    }
}

/// The frame around all the moves, then each one's place in as much of it as the sheet had by then.
fn pack_places(mut sheet: Sheet, frame: Area, moves: &[Point]) -> Packer {
    let mut bits = Packer::default();
    [frame.min.x, frame.min.y, frame.max.x, frame.max.y].into_iter().for_each(|line| bits.signed(line));
    for &point in moves {
        let area = frame.within(sheet.area());
        let place = (point.y - area.min.y) * area.columns() + point.x - area.min.x;
        bits.below(place as usize, (area.columns() * area.rows()) as usize);
        // The moves come from a real manche.
        let _ = sheet.play(point);
    }
    bits
}

fn unpack_places(mut sheet: Sheet, count: usize, bits: &mut Unpacker) -> Option<Vec<Point>> {
    let frame = Area { min: unpack_point(bits)?, max: unpack_point(bits)? };
    let mut next = || {
        let area = Some(frame.within(sheet.area())).filter(|area| area.columns() > 0 && area.rows() > 0)?;
        let place = bits.below((area.columns() * area.rows()) as usize)? as i32;
        let point = area.min.step((place % area.columns(), place / area.columns()), 1);
        // An illegal move is refused, by name, when the manche is replayed.
        let _ = sheet.play(point);
        Some(point)
    };
    (0..count).map(|_| next()).collect()
}

/// The last move, or the one before it.
fn anchor(earlier: &[Point], is_own: bool) -> Point {
    earlier.iter().rev().nth(is_own.into()).copied().unwrap_or(Point::new(0, 0))
}

/// Each move as a step from the nearer of the two before it.
fn pack_steps(moves: &[Point]) -> Packer {
    let mut bits = Packer::default();
    for (played, point) in moves.iter().enumerate() {
        let step = |is_own| {
            let from = anchor(&moves[..played], is_own);
            [point.x - from.x, point.y - from.y]
        };
        let length = |is_own| step(is_own).into_iter().map(i32::abs).sum::<i32>();
        let is_own = length(true) < length(false);
        bits.flag(is_own);
        step(is_own).into_iter().for_each(|lines| bits.signed(lines));
    }
    bits
}

fn unpack_steps(count: usize, bits: &mut Unpacker) -> Option<Vec<Point>> {
    let mut moves = Vec::new();
    for _ in 0..count {
        let (from, Point { x, y }) = (anchor(&moves, bits.flag()?), unpack_point(bits)?);
        moves.push(from.step((x, y), 1));
    }
    Some(moves)
}

fn unpack_point(bits: &mut Unpacker) -> Option<Point> {
    let mut line = || bits.signed().filter(|line| (-MAX_LINES..=MAX_LINES).contains(line));
    Some(Point::new(line()?, line()?))
}
