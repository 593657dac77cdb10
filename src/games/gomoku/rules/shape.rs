//! What one more mark would make of a line.

use std::sync::OnceLock;

/// From weakest to strongest. Each shape is one move short of the shape two places above it.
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

impl Shape {
    /// The shape through a marked point, given the four points on each side of it:
    /// one bit each for the same side's marks, and for the opponent's marks or the edge.
    pub fn of(own: u8, blocked: u8) -> Self {
        static TABLE: OnceLock<Vec<Shape>> = OnceLock::new();
        TABLE.get_or_init(build_table)[index(own, blocked)]
    }
}

fn index(own: u8, blocked: u8) -> usize {
    usize::from(own) << 8 | usize::from(blocked)
}

/// A line's shape follows from the shapes one mark later, so fuller lines are worked out first.
fn build_table() -> Vec<Shape> {
    let mut table = vec![Shape::Nothing; 1 << 16];
    for own in (0..=u8::MAX).rev() {
        for blocked in (0..=u8::MAX).filter(|blocked| own & blocked == 0) {
            let free = (0..8).map(|bit| 1 << bit).filter(|bit| (own | blocked) & bit == 0);
            let next = free.map(|bit| table[index(own | bit, blocked)]);
            let fives = next.clone().filter(|&shape| shape == Shape::Five).count();
            table[index(own, blocked)] = match next.max() {
                _ if (0..=4).any(|start| (own >> start) & 0xf == 0xf) => Shape::Five,
                _ if fives > 1 => Shape::OpenFour,
                Some(Shape::Five) => Shape::Four,
                Some(Shape::OpenFour) => Shape::OpenThree,
                Some(Shape::Four) => Shape::Three,
                Some(Shape::OpenThree) => Shape::OpenTwo,
                Some(Shape::Three) => Shape::Two,
                _ => Shape::Nothing,
            };
        }
    }
    table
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
            let bits =
                |mark| line.replace('*', "").bytes().rfold(0, |bits, at| bits << 1 | u8::from(at == mark));
            assert_eq!(Shape::of(bits(b'X'), bits(b'O')), shape, "{line}");
        }
    }
}
