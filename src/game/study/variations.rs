//! The lines of play of one round, as a tree of moves in their standard spelling.

use crate::game::{Match, Round, illegal_move};
use crate::record::{Annotation, FormatError, StudyRecord, Variation};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Lang, printable};

const MOST_MOVES: usize = 5000;
const MOST_LINES: usize = 1000;
/// The most bytes of comments, and of what an imported file held besides its moves.
const MOST_TEXT: usize = 4 << 20;
const ROOT: usize = 0;

/// Lines are counted from 0, depth first, so the first is the oldest. One of them is the current line.
#[derive(Clone)]
pub(crate) struct Variations {
    nodes: Vec<Node>,
    /// The last node of the current line.
    tip: usize,
    line_count: usize,
    /// The games around this one in an imported file.
    other_games: [String; 2],
}

#[derive(Clone, Default)]
struct Node {
    step: String,
    /// How many moves come before this one.
    ply: usize,
    parent: usize,
    children: Vec<usize>,
    /// What is written beside the position after the move.
    annotation: Annotation,
}

/// A move, as a walk through the whole tree meets it.
pub(crate) struct Visited<'a> {
    pub ply: usize,
    pub step: &'a str,
    /// Other moves have been tried in its place.
    pub has_siblings: bool,
    pub annotation: &'a Annotation,
}

impl Default for Variations {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], tip: ROOT, line_count: 1, other_games: Default::default() }
    }
}

fn too_large() -> Refusal {
    refuse!(
        too_large,
        "une étude compte au plus {MOST_MOVES} coups, en {MOST_LINES} variantes.",
        "a study has at most {MOST_MOVES} moves, in {MOST_LINES} variations."
    )
}

/// Plays a line after so many of a round's moves.
pub(super) fn play_line(round: &mut dyn Round, from: usize, moves: &[String]) -> Result<()> {
    round.take_back_to(from);
    for (number, spelled) in (from + 1..).zip(moves) {
        let seat = round.position().turn().unwrap_or_default();
        let played =
            round.read(&printable(spelled)).and_then(|step| round.play(seat, &step, Lang::En.into()));
        played.map_err(|refusal| refusal.within(illegal_move(number, spelled)))?;
    }
    Ok(())
}

impl Variations {
    /// Adds a study, if the rules accept all its lines in a match's current round.
    pub(super) fn add(&mut self, study: &StudyRecord, game: &Match) -> Result<()> {
        check_text_length(study.text_length())?;
        let mut copy = None;
        let mut nodes = vec![ROOT];
        for (index, Variation { from, moves }) in study.variations.iter().enumerate() {
            let round = copy.get_or_insert_with(|| game.history.clone()).current_mut();
            if *from > if index == 0 { 0 } else { round.ply() } || moves.is_empty() || index > MOST_MOVES {
                return Err(FormatError::Impossible.into());
            }
            play_line(round, *from, moves)?;
            self.follow(&round.moves())?;
            nodes.extend(self.nodes_of_line(*from, moves.len(), round.ply()));
        }
        if study.annotations.keys().any(|&place| place >= nodes.len()) {
            return Err(FormatError::Impossible.into());
        }
        self.add_annotations(study, &nodes);
        Ok(())
    }

    /// Adds supposed lines to a round whose secret has come out. Each move loses the answer that follows it, and each
    /// line goes as far as the real answers allow.
    pub(super) fn add_guesses(&mut self, study: &StudyRecord, game: &Match) {
        let (mut copy, mut guesses) = (game.history.clone(), Vec::new());
        let mut nodes = vec![ROOT];
        for Variation { from, moves } in &study.variations {
            guesses.truncate(*from);
            guesses.extend(moves.iter().filter_map(|step| step.split(' ').next()).map(str::to_owned));
            let _ = play_line(copy.current_mut(), 0, &guesses);
            let _ = self.follow(&copy.current().moves());
            nodes.extend(self.nodes_of_line(*from, moves.len(), copy.current().ply()));
        }
        self.add_annotations(study, &nodes);
    }

    /// Gives the nodes of so many moves of the current line. The node at `last_ply` stands for any that come later.
    fn nodes_of_line(&self, from: usize, count: usize, last_ply: usize) -> Vec<usize> {
        let path = self.path();
        (from + 1..=from + count).map(|ply| path[ply.min(last_ply).min(path.len() - 1)]).collect()
    }

    /// `nodes` has the node of each position that the study lists.
    fn add_annotations(&mut self, study: &StudyRecord, nodes: &[usize]) {
        for (place, annotation) in &study.annotations {
            nodes.get(*place).inspect(|&&node| self.nodes[node].annotation.merge(annotation));
        }
        if self.other_games.iter().all(String::is_empty) {
            self.other_games.clone_from(&study.other_games);
        }
    }

    /// Ends the current line after so many moves, although the tree may go on from there.
    pub fn stopped_at(self, ply: usize) -> Self {
        Self { tip: self.path()[ply], ..self }
    }

    /// How many moves there are in all.
    pub fn size(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn line_count(&self) -> usize {
        self.line_count
    }

    /// Adds these moves from the start, and makes a line through them the current one: the same, if it can be.
    pub fn follow(&mut self, moves: &[String]) -> Result<()> {
        let (mut node, known) = self.find(moves);
        let is_new_line = known < moves.len() && !self.nodes[node].children.is_empty();
        if self.size() + moves.len() - known > MOST_MOVES || (is_new_line && self.line_count == MOST_LINES) {
            return Err(too_large());
        }
        self.line_count += usize::from(is_new_line);
        for (ply, step) in moves.iter().enumerate().skip(known) {
            let child = self.nodes.len();
            self.nodes.push(Node { step: step.clone(), ply, parent: node, ..Node::default() });
            self.nodes[node].children.push(child);
            node = child;
        }
        if !self.path().contains(&node) {
            while let Some(&first) = self.nodes[node].children.first() {
                node = first;
            }
            self.tip = node;
        }
        Ok(())
    }

    /// The last node that these moves reach, and how many of them that takes.
    fn find(&self, moves: &[String]) -> (usize, usize) {
        let mut node = ROOT;
        for (known, step) in moves.iter().enumerate() {
            match self.nodes[node].children.iter().find(|&&child| self.nodes[child].step == *step) {
                Some(&child) => node = child,
                None => return (node, known),
            }
        }
        (node, moves.len())
    }

    /// The nodes of the current line, from the root.
    fn path(&self) -> Vec<usize> {
        let parent = |&node: &usize| (node != ROOT).then(|| self.nodes[node].parent);
        let mut path = Vec::from_iter(std::iter::successors(Some(self.tip), parent));
        path.reverse();
        path
    }

    /// The moves of the current line.
    pub fn line(&self) -> Vec<String> {
        self.path()[1..].iter().map(|&node| self.nodes[node].step.clone()).collect()
    }

    /// The moves that have been tried after so many of the current line.
    pub fn tried_after(&self, ply: usize) -> Vec<String> {
        let children = &self.nodes[self.path()[ply]].children;
        children.iter().map(|&child| self.nodes[child].step.clone()).collect()
    }

    fn preorder(&self) -> impl Iterator<Item = usize> {
        let mut stack = vec![ROOT];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(self.nodes[node].children.iter().rev());
            Some(node)
        })
    }

    fn tips(&self) -> impl Iterator<Item = usize> {
        self.preorder().filter(|&node| self.nodes[node].children.is_empty())
    }

    pub fn current_index(&self) -> usize {
        self.tips().take_while(|&tip| tip != self.tip).count()
    }

    /// Makes a line the current one. False if there is none of that index.
    pub fn select(&mut self, index: usize) -> bool {
        let tip = self.tips().nth(index);
        self.tip = tip.unwrap_or(self.tip);
        tip.is_some()
    }

    pub fn walk(&self) -> impl Iterator<Item = Visited<'_>> {
        self.preorder().skip(1).map(|node| {
            let Node { step, ply, parent, annotation, .. } = &self.nodes[node];
            Visited { ply: *ply, step, has_siblings: self.nodes[*parent].children.len() > 1, annotation }
        })
    }

    /// Each line, as it parts from the one before.
    pub fn listed(&self) -> Vec<Variation> {
        let mut lines = Vec::new();
        for Visited { ply, step, .. } in self.walk() {
            Variation::add_move(&mut lines, ply, step.to_owned());
        }
        lines
    }

    pub fn record(&self) -> StudyRecord {
        let annotations = self.preorder().map(|node| &self.nodes[node].annotation).enumerate();
        let written = annotations.filter(|(_, annotation)| **annotation != Annotation::default());
        StudyRecord {
            variations: self.listed(),
            is_supposed: false,
            annotations: written.map(|(place, annotation)| (place, annotation.clone())).collect(),
            other_games: self.other_games.clone(),
        }
    }

    pub fn other_games(&self) -> &[String; 2] {
        &self.other_games
    }

    /// What is written beside each position of the current line, from the start.
    pub fn annotations(&self) -> Vec<&Annotation> {
        self.path().into_iter().map(|node| &self.nodes[node].annotation).collect()
    }

    /// Replaces the comment on the position after so many moves of the current line.
    pub(super) fn set_comment(&mut self, ply: usize, comment: &str) -> Result<()> {
        check_text_length(self.record().text_length() + comment.len())?;
        let node = self.path()[ply];
        let annotation = &mut self.nodes[node].annotation;
        (annotation.comment, annotation.edits) = (comment.to_owned(), annotation.edits.saturating_add(1));
        Ok(())
    }
}

fn check_text_length(bytes: usize) -> Result<()> {
    if bytes > MOST_TEXT {
        return Err(refuse!(
            too_large,
            "une étude compte au plus 4 Mio de commentaires.",
            "a study has at most 4 MiB of comments."
        ));
    }
    Ok(())
}
