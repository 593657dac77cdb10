//! What a game must provide to be played in the shell.

use std::fmt::Display;

use super::{Info, Seats, Settings, State, Thinking};
use crate::record::{Details, Level, Stream};
use crate::syntax::{Refusal, Token, Verb, refuse};
use crate::text::{Lang, Text};

/// One round of a game, with what it inherits from the rounds before. Seats count from 0.
pub(crate) trait Game: Clone + Send + 'static {
    const INFO: &'static Info;
    /// Whether a seat knows things that the others must not.
    const HIDES_HANDS: bool = false;

    /// What stays the same for a whole match.
    type Options: Clone + Send;
    /// What chance or the options decide for one round: the starter, the word, the cards.
    type Start: Clone + Send + Sync;
    /// What one round hands on to the next: the scores.
    type Standing: Clone + Default + Send + Sync;
    type Move: Copy + Display + Send + Sync;
    /// All that one seat may know. A computer gets nothing else.
    type View<'a>;

    // Setting up.

    /// Reads the options that last for the match.
    fn options(given: &mut Settings, out: &mut Text) -> Result<Self::Options, Refusal>;
    /// Deals the first round, as far as the options leave it to chance.
    fn deal_first(options: &Self::Options, given: &mut Settings, lang: Lang) -> Result<Self::Start, Refusal>;
    fn begin(options: &Self::Options, standing: &Self::Standing, start: &Self::Start) -> Self;
    /// Deals the round after this one, which is over.
    fn deal_next(&self, stream: &mut Stream) -> Self::Start;
    /// Deals this round again, which began from `start`.
    fn deal_same(&self, start: &Self::Start) -> Self::Start {
        start.clone()
    }
    /// What the next round starts from.
    fn standing(&self) -> Self::Standing;

    // Playing.

    /// Whether words without a command look like a move of this game, legal or not.
    fn is_move(words: &[Token]) -> bool;
    /// Reads the words that follow `verb`, or a bare move.
    fn read(&self, verb: Option<Verb>, words: &[Token], lang: Lang) -> Result<Self::Move, Refusal>;
    /// Plays for the seat to move, or changes nothing.
    fn play(&mut self, step: Self::Move) -> Result<(), Refusal>;
    /// The seat to move, until the round is over.
    fn turn(&self) -> Option<usize>;
    /// The seat or team that has won the round.
    fn winner(&self) -> Option<usize>;
    /// By seat or team, this round included.
    fn scores(&self) -> Vec<u32>;

    /// Whether this round, which is over, leaves nothing to be settled by the next ones.
    fn ends_match(&self) -> bool {
        true
    }

    /// What the statistics keep of this round beyond its winner. None if they leave it out.
    fn details(&self) -> Option<Details> {
        Some(Details::default())
    }

    // Computers.

    fn view(&self, seat: usize) -> Self::View<'_>;
    /// A legal move for the seat to move.
    fn choose(view: &Self::View<'_>, level: Level, thinking: &mut Thinking) -> Option<Self::Move>;

    // Telling.

    /// The whole position, or the result once the round is over.
    fn show(&self, table: &Seats, out: &mut Text);
    /// What a round opens with, or is taken up with.
    fn introduce(&self, table: &Seats, out: &mut Text) {
        self.show(table, out);
    }
    /// What follows a move.
    fn prompt(&self, table: &Seats, out: &mut Text) {
        self.show(table, out);
    }
    /// `show` with an argument.
    fn show_around(&self, place: &Token, _scene: &Scene<Self>, _out: &mut Text) -> Result<(), Refusal> {
        Err(refuse!("ce jeu s'affiche toujours en entier.", "this game is always shown whole.")
            .on(place)
            .offer("show"))
    }
    /// Tells of the move that `seat` has just played.
    fn narrate(&self, seat: usize, step: Self::Move, table: &Seats, out: &mut Text);
    fn show_scores(&self, table: &Seats, out: &mut Text);
    /// The game's own fields, as far as the seat at the keyboard may know them.
    fn state(&self, viewer: Option<usize>) -> State;
    /// The lines that make a move now, for Tab.
    fn completions(&self) -> Vec<String>;

    // Coaching.

    /// Advises the seat to move, from its view alone.
    fn hint(view: &Self::View<'_>, thinking: &mut Thinking, out: &mut Text) -> Option<Self::Move>;
    fn solve(&self, scene: &Scene<Self>, thinking: &mut Thinking, out: &mut Text) -> Result<State, Refusal>;
    /// Goes over the scene's moves, which were played from this position.
    fn analyse(&self, scene: &Scene<Self>, thinking: &mut Thinking, out: &mut Text)
    -> Result<State, Refusal>;
}

/// What a position is shown with.
pub(crate) struct Scene<'a, G: Game> {
    pub table: &'a Seats,
    /// The moves that led to it.
    pub moves: &'a [G::Move],
    /// The seat whose hand may be shown.
    pub viewer: Option<usize>,
    /// The round has since ended, so nothing is hidden any more.
    pub is_open: bool,
    pub is_review: bool,
    /// The round's number, from 1.
    pub round: u64,
}

impl<G: Game> Scene<'_, G> {
    pub fn nothing_to_play(&self) -> Refusal {
        let refusal = Refusal::round_is_over();
        refusal.offer(if self.is_review { "prev" } else { "again" })
    }

    /// `manche 2`
    pub fn title(&self, lang: Lang) -> String {
        format!("{} {}", (G::INFO.nouns)(lang)[0], self.round)
    }
}
