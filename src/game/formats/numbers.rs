//! The named numbers that a record holds for the start of a round and for the scores.

use crate::text::joined;

/// `first=1 secret=42`
pub(crate) fn spell(names: &[&str], figures: &[u128]) -> String {
    joined(names.iter().zip(figures).map(|(name, figure)| format!("{name}={figure}")), " ")
}

/// The figures in the order of their names. One that is left out is zero.
pub(crate) fn read(names: &[&str], text: &str) -> Option<Vec<u128>> {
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

/// Gives the index of one of `count` things, from a figure that counts them from 1.
pub(crate) fn index(figure: u128, count: usize) -> Option<usize> {
    usize::try_from(figure).ok()?.checked_sub(1).filter(|&index| index < count)
}
