//! `hint`, `solve` and `analyse`.

use super::analysis::{MAX_MOVES, Manche};
use super::chances;
use super::searcher::{Line, NODES_PER_SECOND, Searcher};
use crate::game::json::Fields;
use crate::game::{Coach, Measure, Ranked, Ranking, Scene, Side, Thinker, Thinking, Verdict, WHOLE, rounded};
use crate::games::gomoku::rules::point::DIRECTIONS;
use crate::games::gomoku::rules::shape::Shape;
use crate::games::gomoku::rules::shape::Shape::{Five, Four, OpenFour, OpenThree, OpenTwo, Three};
use crate::games::gomoku::{Gomoku, Point, Sheet};
use crate::syntax::Refusal;
use crate::text::{Lang, Text, say};

pub(crate) struct GomokuCoach;

impl Coach<Gomoku> for GomokuCoach {
    fn hint(&self, sheet: &&Sheet, thinking: &mut Thinking, out: &mut Text) -> Option<Point> {
        hint(sheet, thinking, out)
    }

    fn rank(&self, sheet: &&Sheet, count: usize, thinking: &mut Thinking, lang: Lang) -> Ranking {
        let ranked = |(point, chance): (Point, f64)| Ranked {
            r#move: point.to_string(),
            value: rounded(chance),
            reason: effect(sheet, point, lang),
        };
        let moves = chances::rank(sheet, count, thinking).into_iter().map(ranked).collect();
        Ranking { measure: Measure::Chance, moves }
    }

    fn solve(
        &self,
        game: &Gomoku,
        scene: &Scene,
        thinking: &mut Thinking,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        let side = game.sheet.turn().ok_or_else(Refusal::round_is_over)?;
        let (verdict, line) = solve(&game.sheet, thinking);
        if verdict != Verdict::Draw {
            game.window.draw_line(&game.sheet, &line, out);
        }
        Ok(verdict.report(side, &line, scene, out))
    }

    fn analyse(
        &self,
        start: &Gomoku,
        moves: &[Point],
        scene: &Scene,
        thinker: &Thinker,
        out: &mut Text,
    ) -> Result<Fields, Refusal> {
        if moves.len() > MAX_MOVES {
            say!(
                out,
                "Seuls les {MAX_MOVES} derniers coups sont analysés.",
                "Only the last {MAX_MOVES} moves are analysed."
            );
        }
        let manche = Manche::new(&start.sheet, moves, thinker);
        Ok(manche.analyse().report(
            |ply, point| effect(&manche.sheet_at(ply), point, scene.lang()),
            scene,
            out,
        ))
    }
}

fn hint(sheet: &Sheet, thinking: &mut Thinking, out: &mut Text) -> Option<Point> {
    let decision = Searcher::on(sheet)?.decide(thinking, WHOLE)?;
    let point = decision.point;
    let reason = effect(sheet, point, out.lang());
    say!(out, "Conseil : « {point} » {reason}.", "Hint: “{point}” {reason}.");
    match decision.win.as_ref().map(|line| line.len().div_ceil(2)) {
        Some(count @ 2..) => {
            say!(out, "Le gain est forcé, en {count} coups.", "The win is forced, in {count} moves.")
        }
        None if decision.is_hopeless() => say!(out, "La position semble perdue.", "The position looks lost."),
        _ => {}
    }
    Some(point)
}

/// What a move would do.
fn effect(sheet: &Sheet, point: Point, lang: Lang) -> &'static str {
    let (Some(side), Some(&last)) = (sheet.turn(), sheet.moves().last()) else {
        return lang.pick("ouvre près du centre", "opens near the centre");
    };
    let is_threatened = sheet.shapes(last, side.other()).contains(&OpenThree);
    reason(sheet.shapes(point, side), sheet.shapes(point, side.other()), is_threatened, lang)
}

/// What a move does, from the shapes that it makes and those that it denies the opponent.
fn reason(made: [Shape; 4], denied: [Shape; 4], is_threatened: bool, lang: Lang) -> &'static str {
    let (french, english) = match (made, denied) {
        ([Five, ..], _) => ("aligne cinq marques et gagne", "makes five and wins"),
        (_, [Five, ..]) => ("bloque un quatre", "blocks a four"),
        ([OpenFour, ..], _) => ("fait un quatre ouvert", "makes an open four"),
        ([Four, Four, ..], _) => ("fait un double quatre", "makes a double four"),
        ([Four, OpenThree, ..], _) => ("fait un quatre et un trois ouvert", "makes a four and an open three"),
        ([Four, ..], _) => ("fait un quatre et force la réponse", "makes a four and forces the reply"),
        (_, [shape @ (OpenFour | Four), ..]) if shape == OpenFour || is_threatened => {
            ("bloque un trois ouvert", "blocks an open three")
        }
        (_, [Four, Four, ..]) => ("empêche un double quatre", "prevents a double four"),
        ([OpenThree, OpenThree, ..], _) => ("fait un double trois", "makes a double three"),
        (_, [Four, OpenThree, ..]) => ("empêche un quatre-trois", "prevents a four-three"),
        (_, [OpenThree, OpenThree, ..]) => ("empêche un double trois", "prevents a double three"),
        ([OpenThree, ..], _) => ("fait un trois ouvert", "makes an open three"),
        (_, [Four, ..]) => ("bloque un trois", "blocks a three"),
        (_, [OpenThree, ..]) => {
            ("coupe une paire avant qu'elle ne devienne un trois", "cuts a pair before it becomes a three")
        }
        ([OpenTwo | Three, OpenTwo | Three, ..], _) => {
            ("prépare deux lignes à la fois", "builds two lines at once")
        }
        ([OpenTwo | Three, ..], _) => ("prépare une ligne", "builds a line"),
        _ => ("prend de la place à l'adversaire", "takes room from the opponent"),
    };
    lang.pick(french, english)
}

/// The outcome for the side to move, if it can be proven, and a line of play to it.
pub(crate) fn solve(sheet: &Sheet, thinking: &Thinking) -> (Verdict, Line) {
    if is_dead(sheet) {
        return (Verdict::Draw, sheet.area().points().filter(|&point| sheet.is_free(point)).collect());
    }
    // A short look both ways first: a hopeless search for a win must not hold up the proof of a loss.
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
        Side::BOTH.into_iter().all(|side| (0..5).any(|n| sheet.at(from.step(way, n)) == Some(side)))
    };
    area == sheet.reach()
        && area.points().all(|from| {
            DIRECTIONS.into_iter().all(|way| !area.contains(from.step(way, 4)) || is_mixed(from, way))
        })
}
