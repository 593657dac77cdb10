//! Renju's forbidden points, worked out point by point from their definition. The engine has a faster way, in
//! `ai/engine/renju.rs`, which a test compares with this one.

use super::point::{DIRECTIONS, Direction, Point};
use super::rule::{BLACK, WHITE};
use super::sheet::Sheet;
use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FoulKind {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// Why a point is forbidden to black.
pub(crate) struct Foul {
    pub kind: FoulKind,
    /// The other marks of each line that is to blame.
    pub lines: Vec<Vec<Point>>,
}

impl Sheet {
    /// Says why a black mark on a point, made or to be made, is forbidden.
    pub(crate) fn foul_at(&self, point: Point) -> Option<Foul> {
        self.rule().restricts(BLACK).then(|| Supposed::on(self, point).foul())?
    }

    pub(crate) fn is_forbidden(&self, point: Point, colour: Colour) -> bool {
        colour == BLACK && self.is_free(point) && self.foul_at(point).is_some()
    }

    /// The free points that black may not play, row by row, whoever is to move. There are none once the manche is over.
    pub fn forbidden_points(&self) -> Vec<Point> {
        if !self.rule().restricts(BLACK) || self.turn().is_none() {
            return Vec::new();
        }
        self.area().points().filter(|&point| self.is_forbidden(point, BLACK)).collect()
    }

    /// Whether a mark of black's, made or to be made, is part of a three that counts.
    pub(super) fn is_real_three(&self, point: Point, direction: Direction) -> bool {
        Supposed::on(self, point).three(direction).is_some()
    }

    /// Whether a white mark on a free point makes a four that black may not block.
    pub(crate) fn is_trap(&self, point: Point) -> bool {
        self.rule().restricts(BLACK) && {
            let after = self.with_mark(point, WHITE);
            let mut near = DIRECTIONS.into_iter().flat_map(|way| (-4..=4).map(move |n| point.step(way, n)));
            near.any(|five| after.line_through(five, WHITE).is_some() && after.is_forbidden(five, BLACK))
        }
    }
}

/// A sheet with one more black mark, and perhaps others before it.
#[derive(Clone, Copy)]
struct Supposed<'a> {
    sheet: &'a Sheet,
    point: Point,
    earlier: Option<&'a Supposed<'a>>,
}

impl<'a> Supposed<'a> {
    fn on(sheet: &'a Sheet, point: Point) -> Self {
        Self { sheet, point, earlier: None }
    }

    fn and(&self, point: Point) -> Supposed<'_> {
        Supposed { sheet: self.sheet, point, earlier: Some(self) }
    }

    fn is_black(&self, point: Point) -> bool {
        point == self.point
            || self.earlier.map_or_else(|| self.sheet.at(point) == Some(BLACK), |it| it.is_black(point))
    }

    /// How far the unbroken run of black marks through the last one goes, backwards and forwards.
    fn arms(&self, direction: Direction) -> [i32; 2] {
        let arm =
            |sign: i32| (1..).take_while(|n| self.is_black(self.point.step(direction, sign * n))).count();
        [-1, 1].map(|sign| arm(sign) as i32)
    }

    fn length(&self, direction: Direction) -> i32 {
        self.arms(direction).iter().sum::<i32>() + 1
    }

    /// The marks of the run that are on the sheet.
    fn marks(&self, direction: Direction) -> Vec<Point> {
        let [back, forward] = self.arms(direction);
        let run = (-back..=forward).map(|n| self.point.step(direction, n));
        run.filter(|&point| !self.sheet.is_free(point)).collect()
    }

    /// The positions after one more mark, at each end of the run that is free.
    fn extensions(&self, direction: Direction) -> impl Iterator<Item = Supposed<'_>> {
        let [back, forward] = self.arms(direction);
        let ends = [-back - 1, forward + 1].map(|n| self.point.step(direction, n));
        ends.into_iter().filter(|&end| self.sheet.is_free(end)).map(|end| self.and(end))
    }

    fn makes_five(&self) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.length(direction) == 5)
    }

    /// The ways to make five with one more mark.
    fn fives(&self, direction: Direction) -> impl Iterator<Item = Supposed<'_>> {
        self.extensions(direction).filter(move |next| next.length(direction) == 5)
    }

    fn is_straight_four(&self, direction: Direction) -> bool {
        self.length(direction) == 4 && self.fives(direction).count() == 2
    }

    /// The marks of each four. Two may lie on one line, but a straight four is only one.
    fn fours(&self, direction: Direction) -> impl Iterator<Item = Vec<Point>> {
        let most = if self.length(direction) == 4 { 1 } else { 2 };
        self.fives(direction).take(most).map(move |five| five.marks(direction))
    }

    /// The marks of a three. It counts only if a mark that is allowed, and makes no five, turns it into a straight four.
    fn three(&self, direction: Direction) -> Option<Vec<Point>> {
        let counts =
            |next: &Supposed| next.is_straight_four(direction) && !next.makes_five() && next.foul().is_none();
        self.extensions(direction).find(counts).map(|four| four.marks(direction))
    }

    fn foul(&self) -> Option<Foul> {
        if self.makes_five() {
            return None;
        }
        let foul = |kind, least: usize, lines: Vec<_>| (lines.len() >= least).then_some(Foul { kind, lines });
        let directions = || DIRECTIONS.into_iter();
        let overlines = directions().filter(|&it| self.length(it) > 5).map(|it| self.marks(it));
        foul(FoulKind::Overline, 1, overlines.collect())
            .or_else(|| foul(FoulKind::DoubleFour, 2, directions().flat_map(|it| self.fours(it)).collect()))
            .or_else(|| {
                foul(FoulKind::DoubleThree, 2, directions().filter_map(|it| self.three(it)).collect())
            })
    }
}
