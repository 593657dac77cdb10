//! Five in a row in saves and share codes.

use super::rules::score::{Format, Score};
use super::{Area, Gomoku, MAX_LINES, Options, Point, SIZES, Sheet};
use crate::game::codec::{scores, seat};
use crate::game::{Codec, Side};
use crate::record::{Packer, Unpacker};

impl Codec for Gomoku {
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

    /// The frame around all the moves, then the moves with the reach that makes them shortest.
    fn pack(&self, moves: &[Point], bits: &mut Packer) {
        let Some(frame) = Area::around(moves) else { return };
        [frame.min.x, frame.min.y, frame.max.x, frame.max.y].into_iter().for_each(|line| bits.signed(line));
        let packings = (0..REACHES).map(|reach| pack_moves(self.sheet.clone(), frame, reach, moves));
        bits.append(packings.min_by_key(Packer::len).unwrap_or_default());
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Point>> {
        if count == 0 {
            return Some(Vec::new());
        }
        let mut line = || bits.signed().filter(|line| (-MAX_LINES..=MAX_LINES).contains(line));
        let frame = Area { min: Point::new(line()?, line()?), max: Point::new(line()?, line()?) };
        let (mut sheet, reach) = (self.sheet.clone(), bits.below(REACHES)?);
        let mut next = || {
            let zones = zones(&sheet, frame, reach);
            let zone =
                Some(zones[bits.below(zones.len())?]).filter(|zone| zone.columns() > 0 && zone.rows() > 0)?;
            let place = bits.below((zone.columns() * zone.rows()) as usize)? as i32;
            let point = zone.min.step((place % zone.columns(), place / zone.columns()), 1);
            // An illegal move is refused, by name, when the manche is replayed.
            let _ = sheet.play(point);
            Some(point)
        };
        (0..count).map(|_| next()).collect()
    }
}

const REACHES: usize = 8;

/// Where the next move may be said to lie: within reach of one of the last two, or anywhere.
fn zones(sheet: &Sheet, frame: Area, reach: usize) -> Vec<Area> {
    let (anywhere, last) = (frame.within(sheet.area()), sheet.moves().iter().rev().take(2 * reach.min(1)));
    let near = last.map(|&point| Area { min: point, max: point }.widened(reach as i32).within(anywhere));
    near.chain([anywhere]).collect()
}

/// Each move as a zone, and a place in it.
fn pack_moves(mut sheet: Sheet, frame: Area, reach: usize, moves: &[Point]) -> Packer {
    let mut bits = Packer::default();
    bits.below(reach, REACHES);
    for &point in moves {
        let zones = zones(&sheet, frame, reach);
        let index = zones.iter().take_while(|zone| !zone.contains(point)).count();
        let zone = zones[index];
        bits.below(index, zones.len());
        let place = (point.y - zone.min.y) * zone.columns() + point.x - zone.min.x;
        bits.below(place as usize, (zone.columns() * zone.rows()) as usize);
        // The moves come from a real manche.
        let _ = sheet.play(point);
    }
    bits
}
