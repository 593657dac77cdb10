//! The shapes that marks form along a line: twos, threes, fours and fives.

use std::sync::OnceLock;

/// The shapes, from weakest to strongest. One more mark turns a two into a three and a three into a four,
/// and can keep an open shape open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    /// One point would make five.
    Four,
    /// Two points would make five: it cannot be stopped.
    OpenFour,
    Five,
}

/// A marked point, and the five points on either side of it along a line. Each mask has a bit for each of them.
#[derive(Clone, Copy)]
pub struct Line {
    /// The marks of the same colour, the middle one included.
    pub own: u16,
    /// The opponent's marks, and the points past the edge.
    pub blocked: u16,
}

impl Line {
    pub const ALONE: Self = Self { own: Self::bit(0), blocked: 0 };

    /// The bit of the point that is so many steps from the middle.
    pub const fn bit(steps: i32) -> u16 {
        1 << (5 + steps)
    }

    /// How far the points that decide a shape lie. The fifth can only turn a five into an overline.
    pub fn radius(is_exact: bool) -> i32 {
        if is_exact { 5 } else { 4 }
    }

    /// The steps to the points just before and just after the unbroken run of marks through the middle.
    pub fn ends(self) -> [i32; 2] {
        [-((self.own << 10).leading_ones() as i32), (self.own >> 5).trailing_ones() as i32]
    }

    /// The length of that run.
    pub fn length(self) -> i32 {
        let [before, after] = self.ends();
        after - before - 1
    }

    pub fn with_mark(self, steps: i32) -> Self {
        Self { own: self.own | Self::bit(steps), ..self }
    }

    pub fn is_free(self, steps: i32) -> bool {
        (self.own | self.blocked) & Self::bit(steps) == 0
    }

    /// `is_exact` says that an overline is no five.
    pub fn shape(self, is_exact: bool) -> Shape {
        static TABLES: [OnceLock<Vec<Shape>>; 5] = [const { OnceLock::new() }; 5];
        let outer = if is_exact { self.own & (Self::bit(-5) | Self::bit(5)) } else { 0 };
        let table = usize::from(is_exact) + usize::from(outer & 1 | outer >> 9);
        TABLES[table].get_or_init(|| build_table(outer, is_exact))[self.index()]
    }

    /// Packs the eight points that lie within four steps.
    fn index(self) -> usize {
        let inner = |mask: u16| usize::from(mask >> 1 & 0x0f | mask >> 2 & 0xf0);
        inner(self.own) << 8 | inner(self.blocked)
    }
}

/// Gives the shapes of the lines that have the `outer` marks, five steps away. A line's shape follows from the shapes
/// one mark later, so fuller lines are worked out first.
fn build_table(outer: u16, is_exact: bool) -> Vec<Shape> {
    let spread = |inner: u8| u16::from(inner & 0x0f) << 1 | u16::from(inner & 0xf0) << 2;
    let mut table = vec![Shape::Nothing; 1 << 16];
    for own in (0..=u8::MAX).rev() {
        for blocked in (0..=u8::MAX).filter(|blocked| own & blocked == 0) {
            let line = Line { own: spread(own) | outer | Line::ALONE.own, blocked: spread(blocked) };
            let free = (-4..=4).filter(|&steps| line.is_free(steps));
            table[line.index()] = match line.length() {
                6.. if is_exact => Shape::Nothing,
                5.. => Shape::Five,
                _ => one_mark_before(free.map(|steps| table[line.with_mark(steps).index()])),
            };
        }
    }
    table
}

/// The shape of a line, from those that a mark on each of its free points would make.
fn one_mark_before(next_shapes: impl Iterator<Item = Shape> + Clone) -> Shape {
    let fives = next_shapes.clone().filter(|&shape| shape == Shape::Five).count();
    match next_shapes.max() {
        Some(Shape::Five) if fives > 1 => Shape::OpenFour,
        Some(Shape::Five) => Shape::Four,
        Some(Shape::OpenFour) => Shape::OpenThree,
        Some(Shape::Four) => Shape::Three,
        Some(Shape::OpenThree) => Shape::OpenTwo,
        Some(Shape::Three) => Shape::Two,
        _ => Shape::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_are_named_as_players_name_them() {
        let cases = [
            ("..XX*XX..", Shape::Five),
            (".XXX*....", Shape::OpenFour),
            (".X.X*X.X.", Shape::OpenFour),
            ("OXXX*....", Shape::Four),
            ("...X*.XX.", Shape::Four),
            ("..XX*....", Shape::OpenThree),
            ("...X*.X..", Shape::OpenThree),
            (".O.X*X.O.", Shape::Three),
            ("...X*....", Shape::OpenTwo),
            ("..OX*....", Shape::Two),
            ("OXXX*O...", Shape::Nothing),
        ];
        for (line, shape) in cases {
            assert_eq!(read(&format!(".{line}.")).shape(false), shape, "{line}");
        }
    }

    #[test]
    fn an_overline_is_no_five_under_an_exact_rule() {
        let cases = [
            (".XXXX*.....", Shape::Five),
            ("XXXXX*.....", Shape::Nothing),
            ("..XXX*XX...", Shape::Nothing),
            ("X.XXX*.....", Shape::Four),
            ("X.XXX*.X...", Shape::Nothing),
            (".....*XXX.X", Shape::Four),
            ("X..XX*..X..", Shape::Three),
            ("...XX*..X..", Shape::OpenThree),
        ];
        for (line, shape) in cases {
            assert_eq!(read(line).shape(true), shape, "{line}");
        }
    }

    fn read(line: &str) -> Line {
        let bits = |marks: &str| line.chars().rfold(0, |bits, at| bits << 1 | u16::from(marks.contains(at)));
        Line { own: bits("X*"), blocked: bits("O") }
    }
}
