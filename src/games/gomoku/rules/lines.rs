//! The shapes that the marks of a sheet make.

use super::point::{DIRECTIONS, Direction, Point};
use super::rule::WHITE;
use super::shape::{Line, Shape};
use super::sheet::Sheet;
use crate::game::Colour;

impl Sheet {
    /// The shapes that a mark of `colour` on a point makes, or would make, strongest first.
    pub(crate) fn shapes(&self, point: Point, colour: Colour) -> [Shape; 4] {
        let mut shapes = DIRECTIONS.map(|direction| self.shape_along(point, colour, direction));
        shapes.sort_unstable_by(|a, b| b.cmp(a));
        shapes
    }

    /// What a free point is worth to a colour. These are its shapes, but under renju a forbidden point has none, and a
    /// four that black may not block is as good as an open one.
    pub(crate) fn prospects(&self, point: Point, colour: Colour) -> [Shape; 4] {
        match self.shapes(point, colour) {
            _ if self.is_forbidden(point, colour) => [Shape::Nothing; 4],
            [Shape::Four, b, c, d] if colour == WHITE && self.is_trap(point) => [Shape::OpenFour, b, c, d],
            shapes => shapes,
        }
    }

    pub(crate) fn shape_along(&self, point: Point, colour: Colour, direction: Direction) -> Shape {
        self.line(point, colour, direction).shape(self.rule().needs_exactly_five(colour))
    }

    fn line(&self, point: Point, colour: Colour, direction: Direction) -> Line {
        let (reach, mut line) = (self.reach(), Line::ALONE);
        let radius = Line::radius(self.rule().needs_exactly_five(colour));
        for steps in (-radius..=radius).filter(|&steps| steps != 0) {
            let neighbour = point.step(direction, steps);
            match self.at(neighbour) {
                Some(owner) if owner == colour => line.own |= Line::bit(steps),
                None if reach.contains(neighbour) => {}
                _ => line.blocked |= Line::bit(steps),
            }
        }
        line
    }

    /// The other marks with which a mark of `colour` on a point makes its shape in one direction.
    pub(crate) fn partners(&self, point: Point, colour: Colour, direction: Direction) -> Vec<Point> {
        let is_exact = self.rule().needs_exactly_five(colour);
        let mut line = self.line(point, colour, direction);
        // The marks that the shape can do without are dropped, the farthest first.
        for steps in [-4, 4, -3, 3, -2, 2, -1, 1] {
            let without = Line { own: line.own & !Line::bit(steps), ..line };
            if without.shape(is_exact) == line.shape(is_exact) {
                line = without;
            }
        }
        let kept = (-4..=4).filter(|&steps| steps != 0 && line.own & Line::bit(steps) != 0);
        kept.map(|steps| point.step(direction, steps)).collect()
    }

    /// The marks of each line of a colour that has that shape.
    pub(crate) fn lines_of(&self, shape: Shape, colour: Colour) -> Vec<Vec<Point>> {
        let may_be_false = shape == Shape::OpenThree && self.rule().restricts(colour);
        let mut lines = Vec::new();
        for (mark, _) in self.marks().filter(|&(_, owner)| owner == colour && self.turn().is_some()) {
            for direction in DIRECTIONS {
                if self.shape_along(mark, colour, direction) == shape
                    && (!may_be_false || self.is_real_three(mark, direction))
                {
                    let mut line = [vec![mark], self.partners(mark, colour, direction)].concat();
                    line.sort_unstable();
                    lines.push(line);
                }
            }
        }
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}
