//! A puzzle is a match of one round, stopped where there is something to find. It is made anew, or from a mistake.

use std::cmp::Reverse;

use crate::game::formats::{Sealed, read_options};
use crate::game::{
    DIFFICULTIES, Entry, Judgement, Kind, Machine, Match, Move, NamedRules, NewMatch, Recipe, Seat, Seats,
    Studies, Thinking,
};
use crate::record::{Goal, Level, Player, Puzzle, PuzzleStatus, Stream};
use crate::syntax::{Result, refuse};
use crate::text::{Lang, Locale, Text};

/// The most moves of a round that are searched for mistakes, from the last, and the most puzzles that it gives.
const MOVES_SEARCHED: usize = 12;
const MISTAKES_A_ROUND: usize = 2;
/// The search for a new puzzle gives up after this many positions. It takes a few dozen.
const MOST_POSITIONS: usize = 10_000;
/// A round is left after this many moves, since a crowded board is hard to read.
const LONGEST_ROUND: usize = 44;

impl Match {
    pub fn puzzle(&self) -> Option<Puzzle> {
        let Kind::Puzzle(puzzle) = self.kind else { return None };
        Some(puzzle)
    }

    /// Whether this is a puzzle that has been solved or failed.
    pub fn is_closed_puzzle(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.status != PuzzleStatus::Open)
    }

    pub fn close_puzzle(&mut self, status: PuzzleStatus) {
        if let Kind::Puzzle(puzzle) = &mut self.kind {
            puzzle.status = status;
            self.note_rewrite();
        }
    }

    /// Gives the puzzle as it was set, with nothing played in it and nobody's name.
    pub fn puzzle_afresh(&self) -> Option<Self> {
        self.puzzle().map(|Puzzle { from, goal, .. }| self.stopped_at(from).set_as(goal))
    }

    /// Copies the current round alone, as it stood after so many moves.
    fn stopped_at(&self, ply: usize) -> Self {
        let mut game = self.excerpt(self.round_number());
        game.history.current_mut().take_back_to(ply);
        game.history.clear_scores();
        Self { time: None, skipped: 0, detours: 0, studies: Studies::default(), ..game }
    }

    fn set_as(mut self, goal: Goal) -> Self {
        for player in self.seats.players.iter_mut().filter(|player| player.is_person()) {
            *player = Player::Person(None);
        }
        Self {
            kind: Kind::Puzzle(Puzzle { from: self.round().ply(), goal, status: PuzzleStatus::Open }),
            ..self
        }
    }

    /// A puzzle is judged by work and not by the clock, and by the same random numbers for every answer.
    fn puzzle_thinking(&self) -> Thinking<'static> {
        Thinking { time: None, ..self.thinker(Machine::BARE).at(self.round().ply(), Seat::FIRST) }
    }

    fn spot(&self) -> Option<(Goal, u8)> {
        self.turn().and(self.round().puzzles())?.spot(&mut self.puzzle_thinking())
    }

    /// Gives a right move in the position that the puzzle has reached.
    pub fn puzzle_solution(&self) -> Option<String> {
        self.round().puzzles()?.solution(self.puzzle()?.goal, &mut self.puzzle_thinking())
    }

    /// Judges a legal move. None if this is no puzzle.
    pub fn judge(&self, step: &Move) -> Option<Judgement> {
        let (round, goal) = (self.round(), self.puzzle()?.goal);
        Some(round.puzzles()?.judge(goal, &round.spell(step), &mut self.puzzle_thinking()))
    }

    /// Gives the positions of the current round in which a seat had something to find, and did not.
    pub fn mistakes_of(&self, seat: Seat) -> Vec<Self> {
        let mut plies = Vec::new();
        self.round().visit_positions(&mut |ply, it| plies.extend((it.turn() == Some(seat)).then_some(ply)));
        let moves = self.round().moves();
        let mistake = |ply: usize| {
            let position = self.stopped_at(ply);
            let (goal, _) = position.spot()?;
            let puzzle = position.set_as(goal);
            let is_wrong =
                matches!(puzzle.judge(&puzzle.round().read(&moves[ply]).ok()?)?, Judgement::Wrong(_));
            (is_wrong && puzzle.puzzle_solution().is_some()).then_some(puzzle)
        };
        plies.into_iter().rev().take(MOVES_SEARCHED).filter_map(mistake).take(MISTAKES_A_ROUND).collect()
    }

    /// Makes a puzzle of about that difficulty, by looking through rounds that computers play.
    pub fn new_puzzle(entry: &Entry, rules: Option<&NamedRules>, seed: u32, difficulty: u8) -> Result<Self> {
        let Recipe { options, player, patience } = entry.info.puzzles;
        let options = rules.map_or(options, |rules| rules.option);
        let mut stream = Stream::for_deal(seed);
        // A threat comes before each win, so two puzzles in three are made to wait for the win.
        let is_hold_wanted = stream.below(3) == 0;
        let difficulty = difficulty.clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end());
        let (mut game, mut candidates) = (Self::among_people(entry, options, stream.seed())?, Vec::new());
        for count in 0..MOST_POSITIONS {
            let seat = game.turn().filter(|_| game.round().ply() < LONGEST_ROUND);
            match game.round().bot_move(player, &mut game.puzzle_thinking()).zip(seat) {
                Some((step, seat)) => game.play(seat, &step, Locale::default())?,
                None => game = Self::among_people(entry, options, stream.seed())?,
            }
            if let Some((goal, found)) = game.spot() {
                let is_other_goal = matches!((goal, is_hold_wanted), (Goal::Win, true) | (Goal::Hold, false));
                candidates.push((
                    Reverse(2 * found.abs_diff(difficulty) + u8::from(is_other_goal)),
                    game.for_solver(goal),
                ));
                candidates.sort_by_key(|&(distance, _)| distance);
            }
            while let Some((_, puzzle)) =
                candidates.pop_if(|(Reverse(distance), _)| *distance == 0 || count >= patience)
            {
                if puzzle.puzzle_solution().is_some() {
                    return Ok(puzzle);
                }
            }
        }
        Err(refuse!(no_answer, "aucun exercice n'a été trouvé.", "no puzzle was found."))
    }

    fn among_people(entry: &Entry, options: &str, seed: u32) -> Result<Self> {
        let settings = &read_options(entry.info, options)?;
        let seats = Seats::new(vec![Player::Person(None); entry.info.seats.len()]);
        (entry.start)(
            NewMatch { settings, seats, seed, lang: Lang::En, words: &[], surroundings: &mut Sealed },
            &mut Text::new(),
        )
    }

    /// Gives the position as a puzzle, with computers in all seats but the one to move.
    fn for_solver(&self, goal: Goal) -> Self {
        let level = self.info.seats.iter().find_map(|&level| level).unwrap_or(Level::Hard);
        let player =
            |seat| if Some(seat) == self.turn() { Player::Person(None) } else { Player::Computer(level) };
        Self { seats: Seats::new(self.seats.all().map(player).collect()), ..self.clone() }.set_as(goal)
    }
}
