//! Morpion as text.

use crate::game::{Scene, Seats, Side, Verdict};
use crate::games::morpion::ai::solver;
use crate::games::morpion::{Board, Cell, IllegalMove, Morpion};
use crate::syntax::{Refusal, refuse};
use crate::text::{Lang, Role, Text, joined, phrase, say, tr};

fn symbol(side: Side) -> (&'static str, Role) {
    match side {
        Side::First => ("X", Role::Red),
        Side::Second => ("O", Role::Blue),
    }
}

/// Who is to play, or how the game has ended.
pub(crate) fn status(board: &Board, table: &Seats, lang: Lang) -> String {
    let who = |side: Side| (table.name(side.index(), lang), symbol(side).0);
    match (board.turn().map(who), board.winner().map(who)) {
        (Some((name, mark)), _) => tr!(lang, "Au tour de {name} ({mark})", "{name} ({mark}) to play"),
        (_, Some((name, mark))) => tr!(lang, "{name} ({mark}) a gagné !", "{name} ({mark}) wins!"),
        (None, None) => tr!(lang, "Match nul : la grille est pleine.", "A draw: the grid is full."),
    }
}

pub(crate) fn show(round: &Morpion, table: &Seats, out: &mut Text) {
    let board = &round.board;
    out.say(Side::status_role(board.turn(), board.winner()), status(board, table, out.lang()));
    grid(board, out);
    if board.turn().is_none() {
        scores(round, table, out);
    }
}

/// The grid with each mark's number after it.
pub(crate) fn step(round: &Morpion, scene: &Scene<Morpion>, out: &mut Text) {
    out.say(Role::Plain, status(&round.board, scene.table, out.lang()));
    wide_grid(out, |cell| {
        let ((mark, role), number) =
            (symbol(round.board.at(cell)?), scene.moves.iter().position(|&it| it == cell)?);
        Some((format!("{mark}{} ", number + 1), role))
    });
}

/// The grid with a ring on each winning cell.
pub(crate) fn ringed(board: &Board, threats: &[Vec<Cell>; 2], out: &mut Text) {
    wide_grid(out, |cell| match Side::ring(threats, &cell, |side| symbol(side).1) {
        Some(role) => Some(("( )".to_owned(), role)),
        None => board.at(cell).map(symbol).map(|(mark, role)| (format!(" {mark} "), role)),
    });
}

fn wide_grid(out: &mut Text, content: impl Fn(Cell) -> Option<(String, Role)>) {
    out.line(Role::Plain, "   A   B   C");
    for cell in Cell::all() {
        out.put(if cell.column() == 0 { ["1 ", "2 ", "3 "][cell.row()] } else { "|" });
        let (words, role) = content(cell).unwrap_or(("___".to_owned(), Role::Plain));
        out.paint(role, words.trim_end()).spaces(words.len() - words.trim_end().len());
        if cell.column() == 2 {
            out.end_line();
        }
    }
}

fn grid(board: &Board, out: &mut Text) {
    out.line(Role::Plain, "  A B C");
    for cell in Cell::all() {
        out.put(if cell.column() == 0 { ["1 ", "2 ", "3 "][cell.row()] } else { "|" });
        let (mark, role) = board.at(cell).map_or(("_", Role::Plain), symbol);
        out.paint(role, mark);
        if cell.column() == 2 {
            out.end_line();
        }
    }
}

pub(crate) fn scores(round: &Morpion, table: &Seats, out: &mut Text) {
    let tally = table.tally(&round.points(), out.lang());
    say!(out, "Scores — {tally}", "Scores — {tally}");
}

pub(crate) fn refusal(error: IllegalMove, cell: Cell, board: &Board) -> Refusal {
    let free = joined(board.legal(), " ");
    match error {
        IllegalMove::Taken => refuse!("la case {cell} est déjà prise.", "the cell {cell} is taken.")
            .advise(phrase!("Cases libres : {free}.", "Free cells: {free}.")),
        IllegalMove::Over => Refusal::round_is_over(),
    }
}

pub(crate) fn hint(board: Board, cell: Cell, out: &mut Text) -> Option<()> {
    let side = board.turn()?;
    let (_, after) = board.successors().find(|&(played, _)| played == cell)?;
    let (_, value) = solver::values(board).find(|&(played, _)| played == cell)?;
    let lang = out.lang();
    let reason = match solver::verdict(value) {
        _ if after.winner().is_some() => {
            lang.pick("aligne trois symboles et gagne", "makes three in a line and wins")
        }
        Verdict::Win if after.threats(side).count() > 1 => {
            lang.pick("crée deux menaces à la fois et gagne", "makes two threats at once and wins")
        }
        Verdict::Win => lang.pick("force la victoire", "forces a win"),
        _ if board.threats(side.other()).any(|threat| threat == cell) => {
            lang.pick("bloque un alignement adverse", "blocks the opponent's line")
        }
        Verdict::Draw | Verdict::Unknown => {
            lang.pick("assure au moins le match nul", "secures at least a draw")
        }
        Verdict::Loss => lang.pick("résiste le plus longtemps", "holds out the longest"),
    };
    say!(out, "Conseil : « {cell} » {reason}.", "Hint: “{cell}” {reason}.");
    Some(())
}

pub(crate) fn tagline(lang: Lang) -> &'static str {
    lang.pick("trois symboles alignés sur une grille de 3×3", "noughts and crosses on a 3×3 grid")
}

fn rules_page(lang: Lang) -> &'static str {
    lang.pick(
        "But : aligner trois de ses symboles en ligne, en colonne ou en diagonale.\n\n\
         Règles : le joueur 1 a les X, le joueur 2 les O, et chacun marque à son tour une case libre. \
         Une victoire vaut 25 points ; une grille pleine est un match nul et ne rapporte rien. \
         Le premier à jouer est tiré au sort. Ensuite, le gagnant commence ; après un match nul, c'est l'autre joueur.",
        "Goal: get three of your symbols in a row, a column or a diagonal.\n\n\
         Rules: player 1 has X, player 2 has O, and each in turn marks a free cell. \
         A win is worth 25 points; a full grid is a draw and gives none. \
         The first starter is drawn at random. After that the winner starts; after a draw, the other player.",
    )
}

pub(crate) fn rules(out: &mut Text) {
    out.say(Role::Plain, rules_page(out.lang()));
}

pub(crate) fn help(out: &mut Text) {
    let (lang, mut empty) = (out.lang(), Text::new());
    grid(&Board::new(Side::First), &mut empty);
    let examples = lang.pick(
        "Un coup : la lettre de la colonne, puis le numéro de la ligne.\n  \
         A1   en haut à gauche     b2   au centre     C3   en bas à droite\n\n\
         play morpion vs=hard   contre l'ordinateur (random, easy, medium, hard)\n\
         hint, solve            un conseil, l'issue de la partie",
        "A move: the column's letter, then the row's number.\n  \
         A1   top left     b2   centre     C3   bottom right\n\n\
         play morpion vs=hard   against the computer (random, easy, medium, hard)\n\
         hint, solve            a hint, the outcome of the game",
    );
    let page = format!("{}\n\n{}\n{examples}", rules_page(lang), empty.as_str());
    out.frame(lang.pick("aide pour le jeu du morpion", "help for the game of morpion"), &page);
}
