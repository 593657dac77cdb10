//! The studies that a match keeps, one for each round in which other lines have been tried.

use std::collections::BTreeMap;

use super::Variations;
use crate::game::Match;
use crate::record::{Concession, FormatError, StudyRecord, Variation};
use crate::syntax::Result;

/// The key is the round's number. The rules have accepted every line.
#[derive(Clone, Default)]
pub(crate) struct Studies(BTreeMap<u64, StudyRecord>);

impl Studies {
    pub fn get(&self, round: u64) -> Option<&StudyRecord> {
        self.0.get(&round)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// How many moves there are in all. A hundred bytes of text count as one more.
    pub fn size(&self) -> usize {
        let moves = self.0.values().flat_map(|study| &study.variations).map(|line| line.moves.len());
        moves.chain(self.0.values().map(|study| study.text_length() / 100)).sum()
    }

    pub(in crate::game) fn only(&self, round: u64) -> Self {
        Self(self.get(round).map(|study| (round, study.clone())).into_iter().collect())
    }

    pub(in crate::game) fn insert(&mut self, round: u64, study: StudyRecord) {
        self.0.insert(round, study);
    }

    pub(in crate::game) fn remove(&mut self, round: u64) {
        self.0.remove(&round);
    }
}

impl Match {
    pub fn studies(&self) -> &Studies {
        &self.studies
    }

    /// How many lines the current round keeps.
    pub fn line_count(&self) -> usize {
        self.studies.get(self.round_number()).map_or(0, |study| study.variations.len())
    }

    /// Whether the current round keeps a comment, or a move that was not played.
    pub fn has_study(&self) -> bool {
        let lines = self.studies.get(self.round_number()).map_or(&[][..], |study| &study.variations);
        self.comment_count() > 0
            || lines.iter().map(|line| line.moves.len()).sum::<usize>() > self.round().moves().len()
            || lines.len() > 1
    }

    /// How many comments the current round keeps.
    pub fn comment_count(&self) -> usize {
        self.studies.get(self.round_number()).map_or(0, |study| study.comments().count())
    }

    /// Gives the comment on each position of the current round, from the start. The list is empty if it has none.
    pub fn comments(&self) -> Vec<String> {
        let tree = (self.comment_count() > 0).then(|| self.variations().ok()).flatten();
        tree.iter().flat_map(Variations::annotations).map(|it| it.comment.clone()).collect()
    }

    /// Writes a comment on the position that the current round has reached.
    pub fn comment_on_position(&mut self, comment: &str) -> Result<()> {
        let mut tree = self.variations()?;
        tree.set_comment(self.round().ply(), comment)?;
        self.add_study(self.round_number(), &tree.record()).map(drop)
    }

    pub fn without_studies(&self) -> Self {
        let mut game = self.clone();
        game.studies = Studies::default();
        game
    }

    /// Gives the lines of the current round, with the one that was played as the current line. It is also the first,
    /// unless the match is itself a study.
    pub fn variations(&self) -> Result<Variations> {
        let played = self.round().moves();
        let mut tree = Variations::default();
        if !self.is_study() {
            tree.follow(&played)?;
        }
        match self.studies.get(self.round_number()) {
            Some(study) if !study.is_supposed => tree.add(study, self)?,
            Some(study) if !self.hides_from_study() => tree.add_guesses(study, self),
            _ => {}
        }
        tree.follow(&played).map(|()| tree)
    }

    /// Adds the lines of a study to those of a round, and says whether any was new.
    pub fn add_study(&mut self, round: u64, study: &StudyRecord) -> Result<bool> {
        let known = self.studies.get(round);
        if study.is_empty() || known == Some(study) || !self.round_numbers().contains(&round) {
            return Ok(false);
        }
        let is_resigned = |line: &Variation| {
            line.moves.iter().any(|step| Concession::ALL.iter().any(|it| step.contains(it.spelled())))
        };
        if study.variations.iter().any(is_resigned) {
            return Err(FormatError::Impossible.into());
        }
        let real = self.excerpt(round);
        let is_supposed = study.is_supposed && known.is_none_or(|known| known.is_supposed);
        let game = if is_supposed { real.imagined().ok_or(FormatError::Impossible)?.0 } else { real };
        let mut tree = Variations::default();
        for lines in known.into_iter().chain([study]) {
            if lines.is_supposed == is_supposed {
                tree.add(lines, &game)?;
            } else {
                tree.add_guesses(lines, &game);
            }
        }
        let merged = StudyRecord { is_supposed, ..tree.record() };
        let is_new = known != Some(&merged);
        if is_new {
            self.studies.insert(round, merged);
            self.note_rewrite();
        }
        Ok(is_new)
    }

    /// Adds the studies of another copy of this match, wherever they fit. Says whether any line was new.
    pub fn add_studies(&mut self, studies: &Studies) -> bool {
        let added = studies
            .0
            .iter()
            .filter(|(round, study)| self.add_study(**round, study).is_ok_and(|is_new| is_new));
        added.count() > 0
    }
}
