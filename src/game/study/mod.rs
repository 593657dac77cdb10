//! A study is a copy of one round with a cursor in it, and keeps every line that is tried.
//! A review is a study that cannot be changed.

mod stored;
pub(crate) mod variations;

pub(crate) use stored::Studies;
pub(crate) use variations::Variations;

use crate::game::{Kind, Match, Scene, Seat, Seats, Viewer};
use crate::record::{Level, StudyRecord};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Label, phrase};

#[derive(Clone)]
pub(crate) struct Study {
    /// The round, at the position under the cursor. It is what a save of the study holds.
    game: Match,
    lines: Lines,
    /// This note tells the player how to go on, if the study has had to do without the round's secret.
    pub note: Option<Label>,
    /// How many moves the round had when the study was opened.
    played: usize,
    /// The seats as they were when the study was opened.
    seats: Seats,
    /// The seat that stays the person's if a computer joins in later.
    pub side: Option<Seat>,
}

#[derive(Clone)]
enum Lines {
    Tree(Variations),
    /// A review has only the line that was played, with the ply of each of its steps.
    Fixed {
        stops: Vec<usize>,
        is_by_card: bool,
        has_ended: bool,
        /// The comment at each ply, if there are any.
        comments: Vec<String>,
    },
}

impl Study {
    /// Opens a review at the start of the round of that number.
    pub fn review(game: &Match, number: u64, is_by_card: bool) -> Result<Self> {
        match game.round_numbers().into_inner() {
            (first, last) if (first..=last).contains(&number) => Ok(()),
            (first, last) if first == last => Err(refuse!(
                no_such_round,
                "seule la partie {last} peut être revue.",
                "only round {last} can be reviewed."
            )),
            (first, last) => Err(refuse!(
                no_such_round,
                "les parties à revoir vont de {first} à {last}.",
                "the rounds to review run from {first} to {last}."
            )),
        }?;
        let game = game.excerpt(number);
        let mut stops = Vec::new();
        game.round()
            .visit_positions(&mut |ply, it| stops.extend(it.is_review_stop(is_by_card).then_some(ply)));
        stops.push(game.round().ply());
        let mut review = Self {
            lines: Lines::Fixed { stops, is_by_card, has_ended: game.is_over(), comments: game.comments() },
            seats: game.seats.clone(),
            side: None,
            game,
            note: None,
            played: 0,
        };
        review.go_to(0).map(|()| review)
    }

    /// Opens a study at the end of a match's current round, with the lines that have been tried in it.
    /// If the round still holds a secret, the study holds only what is known of it.
    pub fn of(source: &Match) -> Result<Self> {
        let round = source.round_number();
        let (mut game, mut note) = (source.excerpt(round), None);
        if game.hides_from_study() {
            let (imagined, words) = game.imagined().ok_or_else(would_give_away)?;
            (game, note) = (imagined, Some(words));
            if let Some(study) = source.studies.get(round).filter(|study| study.is_supposed) {
                game.studies.insert(round, StudyRecord { is_supposed: false, ..study.clone() });
            }
        }
        let tree = game.variations()?;
        game.history.clear_scores();
        game.take_back_to(game.round().ply());
        (game.kind, game.detours) = (Kind::Study, 0);
        let mut study = Self {
            played: game.round().ply(),
            seats: game.seats.clone(),
            side: None,
            game,
            lines: Lines::Tree(tree),
            note,
        };
        study.change(|_| Ok(())).map(|()| study)
    }

    /// Takes up a match that has been loaded, if it is a study.
    pub fn stored_as(game: &Match) -> Option<Self> {
        let tree = game.is_study().then(|| game.variations().ok())??;
        Some(Self {
            game: game.clone(),
            lines: Lines::Tree(tree),
            note: None,
            played: 0,
            seats: game.seats.clone(),
            side: None,
        })
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Gives the lines for its round to keep, if a move has been tried or a comment written.
    pub fn record(&self) -> Option<StudyRecord> {
        let tree = self.tree()?;
        let record = StudyRecord { is_supposed: self.note.is_some(), ..tree.record() };
        (tree.size() > self.played || !record.annotations.is_empty()).then_some(record)
    }

    /// The comment on the position under the cursor, which is empty if there is none.
    pub fn comment(&self) -> &str {
        let ply = self.game.round().ply();
        match &self.lines {
            Lines::Tree(tree) => &tree.annotations()[ply].comment,
            Lines::Fixed { comments, .. } => comments.get(ply).map_or("", String::as_str),
        }
    }

    /// Replaces the comment on the position under the cursor. A review refuses.
    pub fn set_comment(&mut self, comment: &str) -> Result<()> {
        let Lines::Tree(tree) = &mut self.lines else { return Err(Refusal::in_review()) };
        tree.set_comment(self.game.round().ply(), comment)?;
        self.change(|_| Ok(()))
    }

    /// None for a review.
    pub fn tree(&self) -> Option<&Variations> {
        let Lines::Tree(tree) = &self.lines else { return None };
        Some(tree)
    }

    pub fn is_by_card(&self) -> bool {
        matches!(self.lines, Lines::Fixed { is_by_card: true, .. })
    }

    pub fn scene(&self, viewer: Viewer) -> Scene<'_> {
        let scene = self.game.scene(viewer);
        let has_ended = matches!(self.lines, Lines::Fixed { has_ended: true, .. });
        Scene { is_open: scene.is_open || has_ended, is_review: true, ..scene }
    }

    /// Gives the step under the cursor, and the last step of the current line.
    pub fn steps(&self) -> (usize, usize) {
        let ply = self.game.round().ply();
        match &self.lines {
            Lines::Tree(tree) => (ply, tree.line().len()),
            Lines::Fixed { stops, .. } => (stops.partition_point(|&stop| stop < ply), stops.len() - 1),
        }
    }

    /// Moves the cursor to a step of the current line.
    pub fn go_to(&mut self, step: usize) -> Result<()> {
        match &self.lines {
            Lines::Fixed { stops, .. } => self.game.history.current_mut().seek(stops[step]),
            Lines::Tree(tree) => {
                let from = step.min(self.game.round().ply());
                self.game.take_back_to(from);
                let round = self.game.history.current_mut();
                variations::play_line(round, from, &tree.line()[from..step])?;
                round.seek(step);
            }
        }
        Ok(())
    }

    /// Goes to the end of the line of that index. None if there is no such line.
    pub fn go_to_variation(&mut self, index: usize) -> Option<()> {
        let Lines::Tree(tree) = &mut self.lines else { return None };
        tree.select(index).then_some(())?;
        self.game.take_back_to(0);
        self.go_to(self.steps().1).ok()
    }

    /// Changes the round by at most one move, which joins the tree. A review refuses.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Match) -> Result<T>) -> Result<T> {
        let Lines::Tree(tree) = &mut self.lines else { return Err(Refusal::in_review()) };
        let game = &mut self.game;
        let answer = change(game)?;
        tree.follow(&game.round().moves()).inspect_err(|_| game.take_back_to(game.round().ply() - 1))?;
        game.studies.insert(game.round_number(), tree.record());
        game.note_rewrite();
        Ok(answer)
    }

    /// Gives the seats to people, or all but one to a computer. That one is `kept`, or else the seat to move.
    pub fn set_opponents(&mut self, level: Option<Level>, kept: Option<Seat>) -> Result<()> {
        let to_move = self.game.turn();
        level.map(|level| self.game.info().check_level(level)).transpose()?;
        if level.is_some() && self.game.seats.players.len() == 1 {
            return Err(refuse!(not_in_this_game, "ce jeu se joue seul.", "this game is played alone."));
        }
        if level.is_some() && to_move.is_none() {
            return Err(Refusal::round_is_over().example("try 0"));
        }
        self.game.seats = self.seats.for_study(|seat| level.filter(|_| Some(seat) != kept.or(to_move)));
        self.game.note_rewrite();
        Ok(())
    }
}

impl Match {
    /// Gives the current round as far as it can be played without its secret, and a note that says how to go on.
    fn imagined(&self) -> Option<(Self, Label)> {
        let (history, note) = self.history.without_secret()?;
        let mut game = self.without_studies();
        // The deal follows from the seed.
        (game.history, game.seed) = (history, 0);
        Some((game, note))
    }
}

fn would_give_away() -> Refusal {
    refuse!(
        hidden_hands,
        "une étude dévoilerait les cartes : attendez la fin de la donne.",
        "a study would give away the cards: wait for the end of the deal."
    )
    .advise(phrase!(
        "« hint 3 » compare vos coups sans les voir.",
        "“hint 3” compares your moves without seeing them."
    ))
}
