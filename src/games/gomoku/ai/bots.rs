//! The computers that do not search. Their moves for a given seed must never change.

use rustc_hash::FxHashSet;

use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{Point, Sheet};
use crate::record::Stream;

/// Any point that may be played.
pub(crate) fn random(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    sheet.turn()?;
    let area = sheet.area();
    loop {
        let x = area.min.x + stream.below(area.columns() as usize) as i32;
        let y = area.min.y + stream.below(area.rows() as usize) as i32;
        let point = Point::new(x, y);
        if sheet.is_playable(point) {
            return Some(point);
        }
    }
}

/// Wins when it can and blocks a four, but looks at one line at a time, and overlooks half of the open threes.
pub(crate) fn easy(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let colour = sheet.turn()?;
    let sees_open_threes = stream.below(2) == 0;
    let score = |point| match (sheet.prospects(point, colour)[0], sheet.prospects(point, colour.other())[0]) {
        (Shape::Five, _) => 9,
        (_, Shape::Five) => 8,
        (Shape::OpenFour, _) => 7,
        (_, Shape::OpenFour) if sees_open_threes => 6,
        (Shape::OpenThree | Shape::Four, _) => 5,
        (Shape::OpenTwo | Shape::Three, _) => 4,
        _ => 0,
    };
    stream.best(candidates(sheet).map(|point| (point, score(point)))).or_else(|| opening(sheet, stream))
}

/// Sees forks, its own and the opponent's, and otherwise takes the point that matters most to both.
pub(crate) fn medium(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let colour = sheet.turn()?;
    let score = |point| weight(sheet.prospects(point, colour), sheet.prospects(point, colour.other()));
    stream.best(candidates(sheet).map(|point| (point, score(point)))).or_else(|| opening(sheet, stream))
}

/// How much a point matters, from the shapes that it makes and those that it denies the opponent.
pub(super) fn weight(attack: [Shape; 4], defence: [Shape; 4]) -> (u32, u32) {
    // At equal urgency the side to move gets there first.
    let urgency = (2 * urgency(attack)).max((2 * urgency(defence)).saturating_sub(1));
    (urgency, 5 * potential(attack) + 4 * potential(defence))
}

/// How soon the shapes win, if nothing is done.
fn urgency(shapes: [Shape; 4]) -> u32 {
    match shapes {
        [Shape::Five, ..] => 4,
        [Shape::OpenFour, ..] | [Shape::Four, Shape::Four, ..] => 3,
        [Shape::Four, Shape::OpenThree, ..] => 2,
        [Shape::OpenThree, Shape::OpenThree, ..] => 1,
        _ => 0,
    }
}

/// How much the shapes are worth in the long run.
fn potential(shapes: [Shape; 4]) -> u32 {
    let score = |shape| match shape {
        Shape::Nothing => 0,
        Shape::Two => 1,
        Shape::OpenTwo | Shape::Three => 4,
        Shape::Four => 7,
        Shape::OpenThree => 10,
        Shape::OpenFour | Shape::Five => 20,
    };
    shapes.into_iter().map(score).sum()
}

/// The playable points one or two steps in line from a mark, each once.
pub(super) fn candidates(sheet: &Sheet) -> impl Iterator<Item = Point> {
    let neighbours = |&mark: &Point| {
        DIRECTIONS
            .into_iter()
            .flat_map(move |direction| [-2, -1, 1, 2].map(|steps| mark.step(direction, steps)))
    };
    let mut seen = FxHashSet::default();
    sheet
        .marked()
        .iter()
        .flat_map(neighbours)
        .filter(move |&point| seen.insert(point) && sheet.is_playable(point))
}

/// A point near the centre.
pub(crate) fn opening(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let centre = sheet.area().centre();
    let x = centre.x + stream.below(3) as i32 - 1;
    let y = centre.y + stream.below(3) as i32 - 1;
    let point = Point::new(x, y);
    if sheet.is_playable(point) { Some(point) } else { random(sheet, stream) }
}
