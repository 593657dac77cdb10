//! The part of the sheet that a screen shows. It scrolls to follow the moves.

use super::point::{Area, Point};

/// How close to the window's edge a move may fall before the window scrolls.
const MARGIN: i32 = 3;
/// The most lines a side that fit on a screen.
const WIDEST: i32 = 25;

/// A window the size of the sheet as it began, or of a screen.
#[derive(Clone, Copy)]
pub(crate) struct Window(pub Area);

impl Window {
    pub fn on(sheet: Area) -> Self {
        let area = Area::sized(sheet.min, sheet.columns().min(WIDEST), sheet.rows().min(WIDEST));
        Self(area).centred(sheet.centre(), sheet)
    }

    /// Scrolls just enough to keep the point clear of the edge.
    pub fn following(self, point: Point, sheet: Area) -> Self {
        let Area { min, max } = self.0;
        let shift =
            |at: i32, low: i32, high: i32| (at - (high - MARGIN)).max(0) + (at - (low + MARGIN)).min(0);
        self.moved(shift(point.x, min.x, max.x), shift(point.y, min.y, max.y), sheet)
    }

    pub fn centred(self, point: Point, sheet: Area) -> Self {
        let centre = self.0.centre();
        self.moved(point.x - centre.x, point.y - centre.y, sheet)
    }

    fn moved(self, dx: i32, dy: i32, sheet: Area) -> Self {
        let Area { min, max } = self.0;
        let dx = dx.clamp(sheet.min.x - min.x, sheet.max.x - max.x);
        let dy = dy.clamp(sheet.min.y - min.y, sheet.max.y - max.y);
        Self(Area { min: min.step((dx, dy), 1), max: max.step((dx, dy), 1) })
    }
}
