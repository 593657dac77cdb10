//! How a game goes into saves and share codes.

use super::Rules;
use crate::record::{Packer, Unpacker};

/// These methods write a stored format: add to it, and never change it.
pub(crate) trait Codec: Rules {
    /// The names of the figures that make a start. One that a record lacks is zero.
    const START: &[&str];
    /// The names of the figures that make a standing.
    const STANDING: &[&str];

    /// The options that differ from their defaults, as `key=value`.
    fn spell(options: &Self::Options) -> Vec<String>;

    /// A list of words that the match depends on, so that its record needs no other file.
    fn words(_options: &Self::Options) -> Vec<String> {
        Vec::new()
    }

    fn start_figures(start: &Self::Start) -> Vec<u128>;
    fn start_from(figures: &[u128], options: &Self::Options) -> Option<Self::Start>;
    fn standing_figures(standing: &Self::Standing) -> Vec<u128>;
    fn standing_from(figures: &[u128], options: &Self::Options) -> Option<Self::Standing>;

    /// Packs the moves that follow this position, in at least one bit each.
    fn pack(&self, moves: &[Self::Move], bits: &mut Packer);

    /// Unpacks so many moves, which need not be legal.
    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Self::Move>>;
}
