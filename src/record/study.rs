//! A study as data: its lines of play, and what is written beside their moves.

use std::collections::{BTreeMap, BTreeSet};

/// The lines that have been tried in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StudyRecord {
    pub variations: Vec<Variation>,
    /// The round's secret was still hidden, so each move comes with the answer that the player supposed.
    pub is_supposed: bool,
    /// The key is 0 for the start, and N for the position after the Nth move that `variations` lists.
    pub annotations: BTreeMap<usize, Annotation>,
    /// The games that came before and after this one in an imported file, as that file spelled them.
    pub other_games: [String; 2],
}

impl StudyRecord {
    pub fn is_empty(&self) -> bool {
        self.variations.is_empty() && self.text_length() == 0 && self.annotations.is_empty()
    }

    /// The bytes of all that is not a move.
    pub fn text_length(&self) -> usize {
        let annotations = self.annotations.values().map(|it| it.comment.len() + it.properties.len());
        annotations.chain(self.other_games.iter().map(String::len)).sum()
    }

    /// The comments that are not blank, each with its key.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &Annotation)> {
        self.annotations.iter().filter(|(_, it)| !it.comment.is_empty()).map(|(&place, it)| (place, it))
    }
}

/// A line of play, from the point where it branches off the line listed before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variation {
    /// The number of moves that this line shares with the line before it.
    pub from: usize,
    pub moves: Vec<String>,
}

impl Variation {
    /// Adds a move after `ply` moves of the last line. It extends that line if the line ends there, and
    /// otherwise starts a new one.
    pub fn add_move(lines: &mut Vec<Self>, ply: usize, step: String) {
        match lines.last_mut() {
            Some(last) if last.from + last.moves.len() == ply => last.moves.push(step),
            _ => lines.push(Self { from: ply, moves: vec![step] }),
        }
    }
}

/// What is written beside one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotation {
    pub comment: String,
    /// How many times a person has rewritten the comment.
    pub edits: u32,
    /// What else an imported file said of the position, in SGF. It is kept for `export`.
    pub properties: String,
}

impl Annotation {
    /// Takes in another copy. The comment that has been edited more replaces the other, and equals are joined.
    pub fn merge(&mut self, other: &Self) {
        if other.edits > self.edits {
            (self.comment, self.edits) = (other.comment.clone(), other.edits);
        } else if other.edits == self.edits && self.comment.is_empty() {
            self.comment.clone_from(&other.comment);
        } else if other.edits == self.edits && self.comment != other.comment {
            let known = BTreeSet::from_iter(self.comment.lines());
            let new = other.comment.lines().filter(|line| !known.contains(line));
            self.comment += &String::from_iter(new.flat_map(|line| ["\n", line]));
        }
        if !self.properties.contains(&other.properties) {
            // A node of its own keeps a property from coming twice in one node.
            let gap = if self.properties.is_empty() || other.properties.starts_with(';') { "" } else { ";" };
            self.properties.extend([gap, &other.properties]);
        }
    }
}
