//! Five in a row in saves and share codes.

use super::rules::score::Score;
use super::{Area, Gomoku, MAX_LINES, Move, Options, Point, Rule, Sheet};
use crate::game::numbers::scores;
use crate::game::{BoardStart, Codec, Colour};
use crate::record::{Packer, Unpacker};

impl Codec for Gomoku {
    const START: &[&str] = BoardStart::FIGURES;
    const STANDING: &[&str] = &["manches1", "manches2", "streak1", "streak2"];

    fn spell(options: &Options) -> Vec<String> {
        options.spell()
    }

    fn start_figures(start: &BoardStart) -> Vec<u128> {
        start.figures()
    }

    fn start_from(figures: &[u128], options: &Options) -> Option<BoardStart> {
        BoardStart::from_figures(figures, options.setup.is_some())
    }

    fn standing_figures(score: &Score) -> Vec<u128> {
        score.manches.into_iter().chain(score.streaks).map(u128::from).collect()
    }

    fn standing_from(figures: &[u128], options: &Options) -> Option<Score> {
        let [manches1, manches2, streak1, streak2] = scores(figures)?;
        let score = Score { manches: [manches1, manches2], streaks: [streak1, streak2] };
        // No manche starts from a set or a match that is already won.
        (score.carried(options.format) == score).then_some(score)
    }

    /// Writes the choice of a colour and whether the last move is a foul, under the rules that have them. The marks follow.
    fn pack(&self, moves: &[Move], bits: &mut Packer) {
        if self.options.has_swap2 {
            let choice = moves.iter().position(|step| step.point().is_none());
            bits.flag(choice.is_some());
            if let Some(index) = choice {
                bits.count(index);
                bits.flag(moves[index] == Move::Choice(Colour::Second));
            }
        }
        if self.options.rule == Rule::Renju {
            bits.flag(matches!(moves.last(), Some(Move::Foul(_))));
        }
        self.pack_marks(&Vec::from_iter(moves.iter().filter_map(|step| step.point())), bits);
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Move>> {
        let choice: Option<(usize, bool)> =
            if self.options.has_swap2 && bits.flag()? { Some((bits.number()?, bits.flag()?)) } else { None };
        let ends_in_foul = self.options.rule == Rule::Renju && bits.flag()?;
        let marks = self.unpack_marks(count.checked_sub(choice.iter().len())?, bits)?;
        let mut moves = Vec::from_iter(marks.iter().copied().map(Move::Mark));
        if ends_in_foul {
            *moves.last_mut()? = Move::Foul(*marks.last()?);
        }
        if let Some((index, is_white)) = choice {
            (index <= moves.len())
                .then(|| moves.insert(index, Move::Choice(Colour::BOTH[usize::from(is_white)])))?;
        }
        Some(moves)
    }
}

impl Gomoku {
    /// Writes the rectangle around all the moves, then the moves. A move near one of the last two takes fewer bits,
    /// so each radius for "near" is tried, and the shortest encoding is kept.
    fn pack_marks(&self, moves: &[Point], bits: &mut Packer) {
        let Some(frame) = Area::around(moves) else { return };
        for line in [frame.min.x, frame.min.y, frame.max.x, frame.max.y] {
            bits.signed(line);
        }
        let packings = (0..REACHES).map(|reach| pack_moves(self.sheet.clone(), frame, reach, moves));
        bits.append(packings.min_by_key(Packer::len).unwrap_or_default());
    }

    fn unpack_marks(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Point>> {
        if count == 0 {
            return Some(Vec::new());
        }
        let mut line = || bits.signed().filter(|line| (-MAX_LINES..=MAX_LINES).contains(line));
        let frame = Area { min: Point::new(line()?, line()?), max: Point::new(line()?, line()?) };
        let reach = bits.below(REACHES)?;
        let mut sheet = self.sheet.clone();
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

/// The zones in which a move can be coded: within reach of each of the last two moves, then anywhere.
fn zones(sheet: &Sheet, frame: Area, reach: usize) -> Vec<Area> {
    let anywhere = frame.within(sheet.area());
    let last = sheet.moves().iter().rev().take(if reach == 0 { 0 } else { 2 });
    let near = last.map(|&point| Area { min: point, max: point }.widened(reach as i32).within(anywhere));
    near.chain([anywhere]).collect()
}

/// Encodes each move as a zone and a place in that zone.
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
