//! The computers that do not search. A seed keeps their moves for good.

use rustc_hash::FxHashSet;

use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::{Point, Sheet};
use crate::record::Stream;

/// Any free point.
pub(crate) fn random(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    sheet.turn()?;
    let area = sheet.area();
    let mut draw = |lines: i32| stream.below(lines as usize) as i32;
    std::iter::repeat_with(|| Point::new(area.min.x + draw(area.columns()), area.min.y + draw(area.rows())))
        .find(|&point| sheet.is_free(point))
}

/// Wins when it can and blocks a four, but looks at one line at a time, and overlooks every other open three.
pub(crate) fn easy(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let side = sheet.turn()?;
    let watchful = stream.below(2) == 0;
    let worth = |point| match (sheet.shapes(point, side)[0], sheet.shapes(point, side.other())[0]) {
        (Shape::Five, _) => 9,
        (_, Shape::Five) => 8,
        (Shape::OpenFour, _) => 7,
        (_, Shape::OpenFour) if watchful => 6,
        (Shape::OpenThree | Shape::Four, _) => 5,
        (Shape::OpenTwo | Shape::Three, _) => 4,
        _ => 0,
    };
    stream.best(candidates(sheet).map(|point| (point, worth(point)))).or_else(|| opening(sheet, stream))
}

/// Sees forks, its own and the opponent's, and otherwise takes the point that matters most to both.
pub(crate) fn medium(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let side = sheet.turn()?;
    let worth = |point| {
        let (attack, defence) = (sheet.shapes(point, side), sheet.shapes(point, side.other()));
        // At equal urgency the side to move gets there first.
        let urgency = (2 * urgency(attack)).max((2 * urgency(defence)).saturating_sub(1));
        (urgency, 5 * promise(attack) + 4 * promise(defence))
    };
    stream.best(candidates(sheet).map(|point| (point, worth(point)))).or_else(|| opening(sheet, stream))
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

fn promise(shapes: [Shape; 4]) -> u32 {
    let worth = |shape| match shape {
        Shape::Nothing => 0,
        Shape::Two => 1,
        Shape::OpenTwo | Shape::Three => 4,
        Shape::Four => 7,
        Shape::OpenThree => 10,
        Shape::OpenFour | Shape::Five => 20,
    };
    shapes.into_iter().map(worth).sum()
}

/// The free points one or two steps in line from a mark.
pub(crate) fn candidates(sheet: &Sheet) -> impl Iterator<Item = Point> {
    let mut seen = FxHashSet::default();
    let star =
        |&mark: &Point| DIRECTIONS.into_iter().flat_map(move |way| [-2, -1, 1, 2].map(|n| mark.step(way, n)));
    sheet.moves().iter().flat_map(star).filter(move |&point| sheet.is_free(point) && seen.insert(point))
}

/// A point near the centre.
pub(crate) fn opening(sheet: &Sheet, stream: &mut Stream) -> Option<Point> {
    let near = sheet
        .area()
        .centre()
        .step((1, 0), stream.below(3) as i32 - 1)
        .step((0, 1), stream.below(3) as i32 - 1);
    Some(near).filter(|&point| sheet.is_free(point)).or_else(|| random(sheet, stream))
}
