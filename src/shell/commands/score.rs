//! `score`.

use crate::game::{Match, Scene, ScoreLine, Team};
use crate::shell::Sitting;
use crate::syntax::Result;
use crate::text::{Role, Text};

/// The sheet adds up the rounds before these on its first line.
const MOST_LINES: usize = 40;

pub(super) fn show(sitting: &Sitting, out: &mut Text) -> Result<()> {
    let (game, scene) = sitting.live()?;
    scene.write(out, |scene, out| {
        sheet(game, scene, out);
        game.round().position().show_scores(scene, out);
    });
    Ok(())
}

/// In a window, draws a line for each finished round, if the game keeps such a sheet.
fn sheet(game: &Match, scene: &Scene, out: &mut Text) {
    let Some(viewport) = out.viewport() else { return };
    let line = |round: Match| {
        let scene = round.scene(scene.viewer).with_seats(scene.seats);
        Some((scene.round, round.round().position().score_line(&scene)?))
    };
    let lines = Vec::from_iter(game.rounds_backwards().take(MOST_LINES).filter_map(line));
    let (&[first, second], false) = (&game.round().position().scores()[..], lines.is_empty()) else { return };
    let row = |role, number: String, caption: &str, [first, second]: [String; 2]| {
        (role, vec![number, caption.to_owned(), first, second])
    };
    let figures = |points: [u32; 2]| points.map(|points| points.to_string());
    let (lang, totals) = (out.lang(), [first, second]);
    let mut rows = vec![row(
        Role::Strong,
        String::new(),
        scene.info.round_noun.get(lang),
        Team::BOTH.map(|team| scene.side(team).to_owned()),
    )];
    let listed = |team: usize| lines.iter().map(|(_, line)| line.scored[team]).sum();
    let carried = [0, 1].map(|team| totals[team].saturating_sub(listed(team)));
    if carried != [0, 0] {
        rows.push(row(Role::Muted, String::new(), lang.pick("report", "carried"), figures(carried)));
    }
    for (number, ScoreLine { caption, scored }) in lines.iter().rev() {
        rows.push(row(Role::Plain, format!("{number:>2}"), caption, figures(*scored)));
    }
    rows.push(row(Role::Strong, String::new(), "total", figures(totals)));
    out.table(viewport, 1, &rows);
    out.end_line();
}
