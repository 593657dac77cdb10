//! The menu.

use super::help::offer;
use crate::activity::Activity;
use crate::games::MENU;
use crate::language::{FollowUp, RESUME};
use crate::shell::Sitting;
use crate::text::{Role, Text, Viewport, clip, padded, say};

/// `menu`. It leaves a game whose round is over.
pub(super) fn open(sitting: &mut Sitting, out: &mut Text) {
    show(Some(out.lang().pick("une partie inachevée", "an unfinished game")), out);
    sitting.follow_up = Some(FollowUp::Menu);
    if let Some(Activity::Playing(game) | Activity::Practising(game)) = sitting.activities.current()
        && (game.is_over() || game.is_closed_puzzle())
    {
        sitting.leave_game();
    }
    if let Ok(name) = sitting.game().map(|game| game.info().name()) {
        say!(
            out,
            "Votre partie de {name} est toujours en cours : « show » l'affiche.",
            "Your game of {name} is still in progress: “show” displays it."
        );
    }
}

/// `unfinished` is the game that `resume` would take up, if there is one.
pub(in crate::shell) fn show(unfinished: Option<&str>, out: &mut Text) {
    let lang = out.lang();
    let games = (1..).zip(MENU).map(|(key, (line, meaning))| (key, line, meaning.get(lang)));
    let resume = unfinished.map(|game| (0, RESUME, game));
    let choices = Vec::from_iter(games.chain(resume));
    let others = [
        lang.pick(("lang en", "in English"), ("lang fr", "en français")),
        ("help", lang.pick("toutes les commandes", "all the commands")),
        ("quit", lang.pick("quitter", "leave")),
    ];
    out.in_both_layouts(|out| match out.viewport() {
        Some(viewport) => draw(&choices, viewport, out),
        None => {
            say!(out, Strong: "recre — les jeux de la récré", "recre — the games of the French schoolyard");
            say!(out, "Tapez un de ces chiffres, ou sa ligne :", "Type one of these digits, or its line:");
            for (key, line, meaning) in &choices {
                offer(&format!("{key}  {line}"), &clip(meaning, 50), 28, out);
            }
            others.iter().for_each(|(line, meaning)| offer(&format!("   {line}"), meaning, 28, out));
        }
    });
}

/// Each choice has its line beside it, if the window has room for that.
fn draw(choices: &[(u8, &str, &str)], viewport: Viewport, out: &mut Text) {
    const MEANING: usize = 36;
    let tiles = [Role::Placed, Role::Absent, Role::Misplaced, Role::Absent, Role::Placed];
    for (letter, role) in "RECRE".chars().zip(tiles) {
        out.put(" ").paint(role, &format!(" {letter} "));
    }
    out.end_line();
    say!(out, Muted: " les jeux de la récré", " the games of the French schoolyard");
    out.end_line();
    for (key, line, meaning) in choices {
        let (line, room) = (out.command(line), viewport.columns - " [1] ".len());
        out.paint(Role::Blue, &format!(" [{key}] "));
        if *key == 0 {
            let verb = out.lang().pick("Reprendre", "Resume");
            out.line(Role::Plain, &clip(&format!("{verb} {meaning}"), room));
        } else if MEANING + 28 <= room {
            out.put(&padded(meaning, MEANING)).line(Role::Muted, &line);
        } else {
            out.line(Role::Plain, meaning);
        }
    }
    out.end_line();
    say!(
        out,
        "Tapez un chiffre, « help » ou « quit ». In English: « en ».",
        "Type a digit, “help” or “quit”. En français : “fr”."
    );
}
