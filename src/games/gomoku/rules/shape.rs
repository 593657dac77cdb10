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

impl Shape {
    /// The shape through a marked point. Each mask has a bit for the four points on either side of it, from
    /// one end to the other: `own` for the same colour's marks, `blocked` for the opponent's marks or the edge.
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
            let has_five = (0..=4).any(|start| (own >> start) & 0xf == 0xf);
            let free = (0..8).map(|bit| 1 << bit).filter(|bit| (own | blocked) & bit == 0);
            let next_shapes = free.map(|bit| table[index(own | bit, blocked)]);
            table[index(own, blocked)] = if has_five { Shape::Five } else { one_mark_before(next_shapes) };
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
            let bits =
                |mark| line.replace('*', "").bytes().rfold(0, |bits, at| bits << 1 | u8::from(at == mark));
            assert_eq!(Shape::of(bits(b'X'), bits(b'O')), shape, "{line}");
        }
    }
}
