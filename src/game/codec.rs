//! What a game must provide to be saved and shared, and the figures that its starts and scores are kept as.

use super::Game;
use crate::record::{Packer, Unpacker};
use crate::text::joined;

/// How a game goes into saves and share codes. What is written here is a stored format: add, never change.
pub(crate) trait Codec: Game {
    /// The names of the figures that make a start, and a standing. One that a record lacks is zero.
    const START: &[&str];
    const STANDING: &[&str];

    /// The options that differ from their defaults, as `key=value`.
    fn spell(options: &Self::Options) -> Vec<String>;
    /// The list of `dict=`.
    fn words(_options: &Self::Options) -> Vec<String> {
        Vec::new()
    }

    fn start_figures(start: &Self::Start) -> Vec<u128>;
    fn start_from(figures: &[u128], options: &Self::Options) -> Option<Self::Start>;
    fn standing_figures(standing: &Self::Standing) -> Vec<u128>;
    fn standing_from(figures: &[u128], options: &Self::Options) -> Option<Self::Standing>;

    /// Whether this round is worth sending to a friend without its moves.
    fn is_riddle(&self) -> bool {
        false
    }

    /// Packs the moves that follow this position, in a bit or more each.
    fn pack(&self, moves: &[Self::Move], bits: &mut Packer);
    /// They need not be legal.
    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Self::Move>>;
}

pub(crate) fn spell_figures(names: &[&str], figures: &[u128]) -> String {
    joined(names.iter().zip(figures).map(|(name, figure)| format!("{name}={figure}")), " ")
}

pub(crate) fn read_figures(names: &[&str], text: &str) -> Option<Vec<u128>> {
    let mut figures = vec![0; names.len()];
    for word in text.split_whitespace() {
        let (name, figure) = word.split_once('=')?;
        figures[names.iter().position(|&known| known == name)?] = figure.parse().ok()?;
    }
    Some(figures)
}

/// Figures as scores.
pub(crate) fn scores<const N: usize>(figures: &[u128]) -> Option<[u32; N]> {
    figures.iter().map(|&figure| figure.try_into().ok()).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

/// A figure that names one of `seats` seats, from 1.
pub(crate) fn seat(figure: u128, seats: usize) -> Option<usize> {
    usize::try_from(figure).ok()?.checked_sub(1).filter(|&seat| seat < seats)
}
