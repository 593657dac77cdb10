//! A plain reference for five in a row on 15×15, which shares no code with the engine.

use std::sync::LazyLock;

const SIZE: usize = 15;

/// Every five points in a row. A point is numbered row by row.
static WINDOWS: LazyLock<Vec<[usize; 5]>> = LazyLock::new(|| {
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let starts = (0..SIZE * SIZE).flat_map(|point| ways.map(|way| (point, way)));
    let window = |(point, (dx, dy)): (usize, (isize, isize))| {
        let (x, y) = ((point % SIZE) as isize, (point / SIZE) as isize);
        let is_inside = [x + 4 * dx, y + 4 * dy].iter().all(|it| (0..SIZE as isize).contains(it));
        is_inside.then(|| [0, 1, 2, 3, 4].map(|n| ((y + n * dy) * SIZE as isize + x + n * dx) as usize))
    };
    starts.filter_map(window).collect()
});

pub fn name(point: usize) -> String {
    format!("{}{}", char::from(b'A' + (point % SIZE) as u8), point / SIZE + 1)
}

pub fn point(name: &str) -> usize {
    usize::from(name.as_bytes()[0] - b'A') + SIZE * (name[1..].parse::<usize>().unwrap() - 1)
}

#[derive(Clone)]
pub struct Plain {
    pub moves: Vec<usize>,
    /// A mark is 1 for the side that moved first, and 8 for the other, so that a window's sum counts both.
    marks: [u8; SIZE * SIZE],
}

impl Plain {
    pub fn of(moves: &[String]) -> Self {
        let empty = Self { moves: Vec::new(), marks: [0; SIZE * SIZE] };
        moves.iter().fold(empty, |board, name| board.after(point(name)))
    }

    fn mark(&self, is_movers: bool) -> u8 {
        if self.moves.len().is_multiple_of(2) == is_movers { 1 } else { 8 }
    }

    pub fn after(&self, point: usize) -> Self {
        let mut next = self.clone();
        next.marks[point] = self.mark(true);
        next.moves.push(point);
        next
    }

    /// The free points of the windows that hold so many marks of one side, and none of the other.
    pub fn completing(&self, count: u8, is_movers: bool) -> Vec<usize> {
        let sum = count * self.mark(is_movers);
        let windows =
            WINDOWS.iter().filter(|it| it.iter().map(|&point| self.marks[point]).sum::<u8>() == sum);
        let mut points = Vec::from_iter(windows.flatten().copied().filter(|&point| self.marks[point] == 0));
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Whether the side to move wins by a run of at most so many fours.
    pub fn wins_by_fours(&self, most: usize) -> bool {
        let wins_with = |four: usize| {
            let next = self.after(four);
            match next.completing(4, false)[..] {
                _ if !next.completing(4, true).is_empty() => false,
                [block] => next.after(block).wins_by_fours(most - 1),
                ref fives => fives.len() > 1,
            }
        };
        !self.completing(4, true).is_empty()
            || most > 0 && self.completing(3, true).into_iter().any(wins_with)
    }

    /// The moves after which the other side has no short run of fours. Every free point is tried.
    pub fn defences(&self) -> impl Iterator<Item = usize> {
        let free = (0..SIZE * SIZE).filter(|&point| self.marks[point] == 0);
        free.filter(|&point| !self.after(point).wins_by_fours(4))
    }

    /// Whether the side to move loses against every defence, when `advise` picks the winner's moves. Wrong advice can
    /// only make the proof fail.
    pub fn is_lost(&self, depth: usize, advise: &impl Fn(&Self) -> Option<usize>) -> bool {
        let has_lost = WINDOWS.iter().any(|it| it.iter().all(|&point| self.marks[point] == self.mark(false)));
        let fails = |defence: usize| depth > 0 && self.after(defence).is_won(depth - 1, advise);
        has_lost || self.completing(4, true).is_empty() && self.defences().all(fails)
    }

    pub fn is_won(&self, depth: usize, advise: &impl Fn(&Self) -> Option<usize>) -> bool {
        self.wins_by_fours(4) || advise(self).is_some_and(|point| self.after(point).is_lost(depth, advise))
    }
}
