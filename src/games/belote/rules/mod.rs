//! The rules. They are pure: no input or output, no clock and no wording.

pub(super) mod auction;
pub(super) mod bidding;
pub(super) mod cards;
pub(super) mod contree;
pub(super) mod contree_scoring;
pub(super) mod declarations;
pub(super) mod duty;
pub(super) mod event;
pub(super) mod play;
pub(super) mod round;
pub(super) mod scoring;
pub(super) mod seat_view;
pub(super) mod start;
pub(super) mod variant;
