//! `analyse`: the chances after each move, and the moves that threw away a forced win or allowed one.
//!
//! The wins are proven. That another move would have held is the engine's opinion: no win was found after it.
//! If no such move is found for a side that has lost, its losing move is named all the same.
//!
//! Each position is searched on its own and for a fixed amount of work, so the answer is the same on any machine.

use super::chances;
use super::searcher::{Line, NODES_PER_SECOND, Searcher};
use crate::game::{BoardAnalysis, Colour, Fault, Judged, Mistake, Outlook, Seat, Thinker, Thinking, WHOLE};
use crate::games::gomoku::{Point, Sheet};

/// The shares of a second for the search of each position, and for a second look at a few.
const FIRST_LOOK: u32 = WHOLE / 50;
const SECOND_LOOK: u32 = WHOLE / 20;
/// A forced win is sought for a side that has at least this chance.
const HOPEFUL: f64 = 0.6;
/// A forced loss is sought for a side that has at most this chance.
const HOPELESS: f64 = 0.02;
/// How many of the loser's moves are searched again, when the engine would have played the losing move too.
const MOST_STEPS_BACK: usize = 8;
/// The first searches' share of the total work, in thousandths.
const FIRST_STAGE: u32 = 700;

/// The engine's assessment of a position, for the side to move.
struct Assessment {
    colour: Colour,
    best: Point,
    chance: f64,
    /// The best move starts a proven win.
    wins: bool,
    /// The proven win of either side, or nothing.
    proof: Line,
}

/// Analyses the moves of one manche. An `index` refers to a move in `moves`, or to the position before that move.
pub(super) struct Analyser<'a> {
    /// The position after the moves that are skipped.
    start: Sheet,
    skipped: usize,
    moves: &'a [Point],
    thinker: Thinker<'a>,
}

impl<'a> Analyser<'a> {
    /// The `moves` follow `start`, which so many moves have led to. Only the last `most` are analysed.
    pub fn new(
        start: &Sheet,
        earlier: usize,
        moves: &'a [Point],
        most: usize,
        thinker: &Thinker<'a>,
    ) -> Self {
        let (skipped, moves) = moves.split_at(moves.len().saturating_sub(most));
        Self {
            start: after(start, skipped),
            skipped: earlier + skipped.len(),
            moves,
            thinker: Thinker { time: None, ..*thinker },
        }
    }

    /// The position after `ply` moves, the skipped ones included.
    pub fn sheet_at(&self, ply: usize) -> Sheet {
        self.sheet(ply - self.skipped)
    }

    fn sheet(&self, index: usize) -> Sheet {
        after(&self.start, &self.moves[..index])
    }

    fn thinking(&self, index: usize) -> Thinking<'a> {
        self.thinker.at(self.skipped + index, Seat::FIRST)
    }

    /// After Ctrl-C, the analysis covers only the moves searched so far.
    pub fn analyse(&self, followed_hints: &[usize]) -> BoardAnalysis<Point> {
        let end = self.sheet(self.moves.len());
        let looks = self.thinker.run_all(0..self.moves.len() + 1, 0..FIRST_STAGE, |index| self.look(index));
        let looks = Vec::from_iter(looks.into_iter().map_while(|look| look));
        let mut outlooks = Vec::from_iter((0..looks.len()).map(|index| self.outlook(index, &looks)));
        let is_ended = looks.len() == self.moves.len() && end.turn().is_none();
        if is_ended {
            let chance = end.winner().map_or(0.5, |winner| f64::from(winner == Colour::First));
            outlooks.push(Outlook { chance, proof: Line::new(), best: None });
        }
        let judge = |index: usize| Judged {
            colour: looks[index].colour,
            played: self.moves[index],
            best: looks[index].best,
            mistake: self.mistake(index, &looks),
        };
        let mut moves = self.thinker.run_all(0..outlooks.len().saturating_sub(1), FIRST_STAGE..WHOLE, judge);
        if is_ended && end.winning_line().is_some() {
            self.name_losing_move(&looks, &mut moves);
        }
        // A hint searches fifty times as long as the analysis does, so its word stands.
        for index in followed_hints.iter().filter_map(|ply| ply.checked_sub(self.skipped)) {
            if let Some(judged) = moves.get_mut(index) {
                (judged.best, judged.mistake) = (judged.played, None);
            }
        }
        BoardAnalysis { skipped: self.skipped, outlooks, moves }
    }

    /// Searches one position. Returns None at the end of the manche, and after Ctrl-C.
    fn look(&self, index: usize) -> Option<Assessment> {
        let thinking = &mut self.thinking(index);
        if thinking.is_interrupted() {
            return None;
        }
        let sheet = self.sheet(index);
        let decision = Searcher::on(&sheet)?.decide(thinking, FIRST_LOOK)?;
        let chance = chances::after(&decision, &sheet, thinking, FIRST_LOOK);
        let budget = thinking.budget(FIRST_LOOK / 2, NODES_PER_SECOND);
        let win = decision.win.or_else(|| Searcher::on(&sheet).filter(|_| chance >= HOPEFUL)?.win(budget));
        let loss = || Searcher::on(&sheet).filter(|_| chance <= HOPELESS)?.loss(budget);
        let (best, chance, proof) = match win {
            Some(line) => (line[0], 1.0, line),
            None if let Some(line) = loss() => (decision.point, 0.0, line),
            None => (decision.point, chance, Line::new()),
        };
        let look = Assessment { colour: sheet.turn()?, best, chance, wins: chance == 1.0, proof };
        (!thinking.is_interrupted()).then_some(look)
    }

    fn outlook(&self, index: usize, looks: &[Assessment]) -> Outlook<Point> {
        let last =
            index.checked_sub(1).filter(|&last| looks[last].wins && looks[last].best == self.moves[last]);
        let (chance, proof) = match last {
            Some(last) => (0.0, looks[last].proof[1..].to_vec()),
            None => (looks[index].chance, looks[index].proof.clone()),
        };
        let chance = if looks[index].colour == Colour::First { chance } else { 1.0 - chance };
        Outlook { chance, proof, best: Some(looks[index].best) }
    }

    fn mistake(&self, index: usize, looks: &[Assessment]) -> Option<Mistake<Point>> {
        let played = self.moves[index];
        let thinking = &mut self.thinking(index);
        let Assessment { best, wins, .. } = looks[index];
        let reply = looks.get(index + 1)?;
        let (fault, better) = if wins {
            let has_slipped =
                best != played && (reply.wins || escape(&self.sheet(index + 1), thinking).is_some());
            (Fault::MissedWin, has_slipped.then_some(best)?)
        } else {
            (Fault::AllowedWin, reply.wins.then(|| escape(&self.sheet(index), thinking))??)
        };
        let mistake = Mistake { better, fault, is_rescued: true };
        (better != played && !thinking.is_interrupted()).then_some(mistake)
    }

    /// Blames the move after which the winner had a forced win at every turn, unless a later move is already blamed.
    /// If the engine would have played that move too, the blame goes to the latest earlier move that the engine
    /// disagrees with.
    fn name_losing_move(&self, looks: &[Assessment], moves: &mut [Judged<Point>]) {
        let Some(last) = moves.len().checked_sub(2) else { return };
        let back_from = |index: usize| (0..=index).rev().step_by(2);
        let has_kept_win = |index: &usize| looks[index + 1].wins && moves[index + 1].mistake.is_none();
        let since = back_from(last).take_while(has_kept_win).last().unwrap_or(last);
        let last_blamed = back_from(last).find(|&index| moves[index].mistake.is_some());
        let suspects = back_from(since).take(MOST_STEPS_BACK).take_while(|&index| last_blamed < Some(index));
        let second_look = |index: usize| {
            let decision =
                Searcher::on(&self.sheet(index))?.decide(&mut self.thinking(index), SECOND_LOOK)?;
            Some((index, decision.point))
        };
        let mut judged = suspects.filter_map(second_look).peekable();
        let first = judged.peek().copied();
        if let Some((index, better)) = judged.find(|&(index, better)| better != self.moves[index]).or(first) {
            moves[index].mistake = Some(Mistake { better, fault: Fault::AllowedWin, is_rescued: false });
        }
    }
}

/// The sheet after some moves, which come from a real manche.
fn after(start: &Sheet, moves: &[Point]) -> Sheet {
    let mut sheet = start.clone();
    let played = moves.iter().try_for_each(|&point| sheet.play_or_lose(point));
    debug_assert!(played.is_ok());
    sheet
}

/// A proven win for the side to move.
pub(super) fn win(sheet: &Sheet, thinking: &Thinking, share: u32) -> Option<Line> {
    Searcher::on(sheet)?.win(thinking.budget(share, NODES_PER_SECOND))
}

/// A move for the side to move, after which no win is found for the opponent.
pub(super) fn escape(sheet: &Sheet, thinking: &mut Thinking) -> Option<Point> {
    let decision =
        Searcher::on(sheet)?.decide(thinking, SECOND_LOOK).filter(|decision| !decision.is_hopeless())?;
    win(&after(sheet, &[decision.point]), thinking, SECOND_LOOK).is_none().then_some(decision.point)
}
