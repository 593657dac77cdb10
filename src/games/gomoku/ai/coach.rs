//! `hint`, `solve` and `analyse`.

use super::analysis::Analyser;
use super::explanations::effect;
use super::searcher::{Line, NODES_PER_SECOND, Searcher};
use super::{chances, swap2};
use crate::game::json::{Fields, spelled};
use crate::game::{
    Advice, Analysis, Asker, Coach, Colour, Hint, Measure, Ranked, Ranking, Rules, Scene, Solution, Status,
    Thinker, Thinking, Verdict, WHOLE, Why, rounded,
};
use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::{Gomoku, Move, Phase, Point, Sheet, WHITE};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{Text, label, phrase};

/// The most moves that are analysed. In a longer manche, the earliest moves are skipped.
const MOST_ANALYSED: usize = 200;

pub(crate) struct GomokuCoach;

impl Coach<Gomoku> for GomokuCoach {
    fn hint(&self, manche: &&Gomoku, thinking: &mut Thinking) -> Option<Hint> {
        if manche.phase() != Phase::Play {
            return rank_opening(manche, thinking).first().map(|best| Hint::new(&best.step, best.effect));
        }
        let sheet = &manche.sheet;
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

    fn rank(&self, manche: &&Gomoku, count: usize, thinking: &mut Thinking) -> Ranking {
        let sheet = &manche.sheet;
        let ranked = |(point, chance): (Point, f64)| Ranked {
            step: point.to_string(),
            value: rounded(chance),
            effect: effect(sheet, point, chance == 1.0).0,
        };
        let moves = match manche.phase() {
            Phase::Play => chances::rank(sheet, count, thinking).into_iter().map(ranked).collect(),
            _ => rank_opening(manche, thinking).into_iter().take(count).collect(),
        };
        Ranking { measure: Measure::Chance, moves }
    }

    fn solve(&self, game: &Gomoku, _: Asker, thinking: &mut Thinking) -> Result<Box<dyn Advice>> {
        let to_move = game.turn().ok_or_else(Refusal::round_is_over)?.team();
        if game.phase() != Phase::Play {
            return Err(only_after_opening());
        }
        let (outcome, line) = solve(&game.sheet, thinking);
        let solution = Solution { to_move, outcome, line: spelled(&line) };
        Ok(Box::new(DrawnSolution { game: game.clone(), line, solution }))
    }

    fn analyse(&self, start: &Gomoku, moves: &[Move], asker: Asker, thinker: &Thinker) -> Result<Analysis> {
        let (start, points) = after_opening(start, moves)?;
        let analyser =
            Analyser::new(&start.sheet, moves.len() - points.len(), &points, MOST_ANALYSED, thinker);
        Ok(analyser
            .analyse(asker.followed_hints)
            .told(moves.len(), start.colours, |ply| analyser.sheet_at(ply)))
    }

    fn why(&self, start: &Gomoku, moves: &[Move], asker: Asker, thinker: &Thinker) -> Result<Why> {
        let (start, points) = after_opening(start, moves)?;
        let analyser = Analyser::new(&start.sheet, moves.len() - points.len(), &points, 1, thinker);
        let (played, before) = (points[points.len() - 1], analyser.sheet_at(moves.len() - 1));
        Ok(analyser.analyse(asker.followed_hints).why(played, start.colours, &before))
    }
}

/// Gives the position in which the colours are settled, and the marks that follow it. There must be at least one.
fn after_opening(start: &Gomoku, moves: &[Move]) -> Result<(Gomoku, Vec<Point>)> {
    let (mut manche, mut moves) = (start.clone(), moves.iter());
    while manche.phase() != Phase::Play && moves.next().is_some_and(|&step| manche.play(step).is_ok()) {}
    let points = Vec::from_iter(moves.filter_map(|step| step.point()));
    if points.is_empty() { Err(only_after_opening()) } else { Ok((manche, points)) }
}

fn only_after_opening() -> Refusal {
    refuse!(
        wrong_phase,
        "le conseiller ne juge que les coups qui suivent le choix des couleurs.",
        "the coach judges only the moves that follow the choice of colours."
    )
}

/// Ranks the moves of the swap2 opening. A mark is worth the chance of the worse colour, which its player will be left.
fn rank_opening(manche: &Gomoku, thinking: &mut Thinking) -> Vec<Ranked> {
    let sheet = &manche.sheet;
    let chance = |score: i32| rounded(chances::of_score(score, sheet.marked().len()));
    if !manche.phase().allows_choice() {
        let effect = label("garde l'ouverture équilibrée", "keeps the opening even");
        let ranked = |(point, score): (Point, i32)| Ranked {
            step: point.to_string(),
            value: chance(-score.abs()),
            effect,
        };
        return swap2::rank_marks(sheet, thinking).into_iter().map(ranked).collect();
    }
    let Some((better, decision)) = swap2::choose(sheet, thinking) else { return Vec::new() };
    let score = decision.score.unwrap_or(0);
    let ranked = |colour| Ranked {
        step: Move::Choice(colour).to_string(),
        value: chance(if colour == WHITE { score } else { -score }),
        effect: if colour == WHITE {
            label("prend les croix, qui jouent ensuite", "takes the crosses, which move next")
        } else {
            label("prend les points, qui ont une marque de plus", "takes the dots, which have one more mark")
        },
    };
    [better, better.other()].map(ranked).into()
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
