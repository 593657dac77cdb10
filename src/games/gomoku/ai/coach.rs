//! `hint`, `solve` and `analyse`.

use super::analysis::Analyser;
use super::chances;
use super::explanations::effect;
use super::searcher::{Line, NODES_PER_SECOND, Searcher};
use crate::game::json::{Fields, spelled};
use crate::game::{
    Advice, Analysis, Asker, Coach, Colour, Hint, Measure, Ranked, Ranking, Scene, Solution, Status, Thinker,
    Thinking, Verdict, WHOLE, Why, rounded,
};
use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::{Gomoku, Point, Sheet};
use crate::syntax::{Refusal, Result};
use crate::text::{Text, phrase};

/// The most moves that are analysed. In a longer manche, the earliest moves are skipped.
const MOST_ANALYSED: usize = 200;

pub(crate) struct GomokuCoach;

impl Coach<Gomoku> for GomokuCoach {
    fn hint(&self, sheet: &&Sheet, thinking: &mut Thinking) -> Option<Hint> {
        let decision = Searcher::on(sheet)?.decide(thinking, WHOLE)?;
        let remark = match decision.win.as_ref().map(|line| line.len().div_ceil(2)) {
            Some(count @ 2..) => {
                Some(phrase!("Le gain est forcé, en {count} coups.", "The win is forced, in {count} moves."))
            }
            None if decision.is_hopeless() => {
                Some(phrase!("La position semble perdue.", "The position looks lost."))
            }
            _ => None,
        };
        Some(Hint {
            remark,
            ..Hint::new(decision.point, effect(sheet, decision.point, decision.win.is_some()).0)
        })
    }

    fn rank(&self, sheet: &&Sheet, count: usize, thinking: &mut Thinking) -> Ranking {
        let ranked = |(point, chance): (Point, f64)| Ranked {
            step: point.to_string(),
            value: rounded(chance),
            effect: effect(sheet, point, chance == 1.0).0,
        };
        let moves = chances::rank(sheet, count, thinking).into_iter().map(ranked).collect();
        Ranking { measure: Measure::Chance, moves }
    }

    fn solve(&self, game: &Gomoku, _: Asker, thinking: &mut Thinking) -> Result<Box<dyn Advice>> {
        let to_move = game.turn().ok_or_else(Refusal::round_is_over)?.team();
        let (outcome, line) = solve(&game.sheet, thinking);
        let solution = Solution { to_move, outcome, line: spelled(&line) };
        Ok(Box::new(DrawnSolution { game: game.clone(), line, solution }))
    }

    fn analyse(&self, start: &Gomoku, moves: &[Point], asker: Asker, thinker: &Thinker) -> Result<Analysis> {
        let analyser = Analyser::new(&start.sheet, moves, MOST_ANALYSED, thinker);
        Ok(analyser
            .analyse(asker.followed_hints)
            .told(moves.len(), start.colours, |ply| analyser.sheet_at(ply)))
    }

    fn why(&self, start: &Gomoku, moves: &[Point], asker: Asker, thinker: &Thinker) -> Result<Why> {
        let (analyser, ply) = (Analyser::new(&start.sheet, moves, 1, thinker), moves.len() - 1);
        Ok(analyser.analyse(asker.followed_hints).why(moves[ply], start.colours, &analyser.sheet_at(ply)))
    }
}

/// A solution, whose line is also drawn on the sheet.
struct DrawnSolution {
    game: Gomoku,
    line: Line,
    solution: Solution,
}

impl Advice for DrawnSolution {
    fn report(&self, scene: &Scene, out: &mut Text) -> Fields {
        if self.solution.outcome != Verdict::Draw {
            self.game.window.draw_line(&self.game.sheet, &self.line, out);
        }
        self.solution.report(scene, out)
    }
}

/// The outcome for the side to move, if it can be proven, and a line of play to it.
pub(crate) fn solve(sheet: &Sheet, thinking: &Thinking) -> (Verdict, Line) {
    if is_dead(sheet) {
        return (Verdict::Draw, sheet.area().points().filter(|&point| sheet.is_free(point)).collect());
    }
    // A short search for a win and for a loss comes first: a hopeless search for a win must not hold up the proof
    // of a loss.
    let proven = Searcher::on(sheet).and_then(|mut searcher| {
        [WHOLE / 20, WHOLE * 9 / 20].into_iter().find_map(|share| {
            let win = searcher.win(thinking.budget(share, NODES_PER_SECOND)).map(|line| (Verdict::Win, line));
            win.or_else(|| {
                searcher.loss(thinking.budget(share, NODES_PER_SECOND)).map(|line| (Verdict::Loss, line))
            })
        })
    });
    proven.unwrap_or((Verdict::Unknown, Line::new()))
}

/// Whether no five can be made any more: every five points in a row hold marks of both sides.
fn is_dead(sheet: &Sheet) -> bool {
    let area = sheet.area();
    let is_mixed = |from: Point, way| {
        Colour::BOTH.into_iter().all(|colour| (0..5).any(|n| sheet.at(from.step(way, n)) == Some(colour)))
    };
    area == sheet.reach()
        && area.points().all(|from| {
            DIRECTIONS.into_iter().all(|way| !area.contains(from.step(way, 4)) || is_mixed(from, way))
        })
}
