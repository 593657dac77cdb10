//! The Smart Game Format, as five in a row uses it. Black is the first seat.

use std::fmt::Write;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, LexerError, SgfNode, SgfParseError};

use super::{Export, GameFile};
use crate::game::variations::Visited;
use crate::game::{Colour, illegal_move};
use crate::games::gomoku::{Area, Point, Sheet};
use crate::record::{FormatError, Variation};
use crate::syntax::{Result, refuse};

/// How our files start.
pub(super) const SIGNATURE: &str = "(;GM[4]FF[4]CA[UTF-8]AP[recre:";
/// The parser's tree is as deep as a line is long, so this also bounds the stack.
const MOST_NODES: usize = 6000;
const GOMOKU: i64 = 4;
const USUAL_BOARD: (i32, i32) = (15, 15);
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

type Node = SgfNode<Prop>;

/// The first game of a file, and how many it has.
pub(super) fn read(text: &str) -> Result<(GameFile, usize)> {
    let games = parse(text)?;
    let game_count = games.len();
    let root = games.into_iter().next().ok_or(FormatError::Empty)?;
    let mut file =
        GameFile { board: USUAL_BOARD, starter: Colour::First, names: [None, None], lines: Vec::new() };
    let mut game = None;
    let mut has_komi = false;
    for property in root.properties() {
        match property {
            Prop::GM(number) => game = Some(*number),
            Prop::SZ((columns, rows)) => file.board = ((*columns).into(), (*rows).into()),
            Prop::Invalid(key, _) if key == "SZ" => file.board = (0, 0),
            Prop::PB(name) => file.names[0] = Some(name.to_string()),
            Prop::PW(name) => file.names[1] = Some(name.to_string()),
            Prop::Unknown(key, values) if key == "KM" => {
                has_komi = values.iter().any(|komi| komi.parse().is_ok_and(|komi: f64| komi != 0.0));
            }
            _ => {}
        }
    }
    let read = read_moves(root, &mut file);
    // Programs for five in a row often leave out `GM`, or give the number of Go.
    let may_be_ours = matches!(game, None | Some(0 | 1))
        && !has_komi
        && ([USUAL_BOARD, (20, 20)].contains(&file.board) || ends_in_five(&file));
    if game != Some(GOMOKU) && !may_be_ours {
        return Err(refuse!(
            other_game,
            "c'est une partie d'un autre jeu.",
            "it is the record of another game."
        ));
    }
    read.map(|()| (file, game_count))
}

/// The games of a file. They are parsed as the children of one root of ours, so that the parser takes none for Go.
fn parse(text: &str) -> Result<Vec<Node>> {
    if text.matches(';').count() > MOST_NODES {
        return Err(refuse!(
            too_large,
            "il a plus de {MOST_NODES} nœuds.",
            "it has more than {MOST_NODES} nodes."
        ));
    }
    // Mail and forums add text after the last game.
    let end = text.rfind(')').ok_or(FormatError::Truncated)?;
    match sgf_parse::parse(&format!("(;GM[{GOMOKU}]{})", &text[..=end])).map(|trees| trees.into_iter().next())
    {
        Ok(Some(GameTree::Unknown(root))) if !text[end..].contains(['(', '[']) => Ok(root.children),
        Ok(_)
        | Err(
            SgfParseError::UnexpectedEndOfData
            | SgfParseError::LexerError(LexerError::UnexpectedEndOfPropertyValue),
        ) => Err(FormatError::Truncated.into()),
        Err(_) => Err(refuse!(damaged, "sa syntaxe SGF est fautive.", "its SGF syntax is faulty.")),
    }
}

fn read_moves(root: Node, file: &mut GameFile) -> Result<()> {
    let mut stack = vec![(root, 0)];
    while let Some((node, mut ply)) = stack.pop() {
        for (colour, place) in marks(&node)? {
            if file.lines.is_empty() {
                file.starter = colour;
            }
            let is_pass = place.is_empty() || (place == "tt" && file.board.0 < 20);
            if is_pass && node.children.is_empty() {
                break;
            }
            let point = read_point(&place).filter(|_| !is_pass).ok_or_else(|| {
                refuse!(bad_notation, "ce n'est pas un point.", "it is not a point.")
                    .within(illegal_move(ply + 1, &place))
            })?;
            if colour != file.starter.after(ply) {
                let refusal = refuse!(
                    not_your_turn,
                    "c'est à l'autre couleur de jouer.",
                    "it is the other colour's turn."
                );
                return Err(refusal.within(illegal_move(ply + 1, &point.to_string())));
            }
            Variation::add_move(&mut file.lines, ply, point.to_string());
            ply += 1;
        }
        stack.extend(node.children.into_iter().rev().map(|child| (child, ply)));
    }
    Ok(())
}

/// The marks that a node adds. Those that it sets up come first, as if they had been played in turn.
fn marks(node: &Node) -> Result<Vec<(Colour, String)>> {
    let uneven = || {
        refuse!(
            bad_value,
            "sa position de départ ne peut pas venir de coups joués chacun son tour.",
            "its starting position cannot come from moves made in turn."
        )
    };
    let mut set_up = [Vec::new(), Vec::new()];
    let mut played = Vec::new();
    let mut to_move = Colour::First;
    for property in node.properties() {
        match property {
            Prop::AB(places) => {
                set_up[0].extend(places.iter().flat_map(|place| rectangle(place)).take(MOST_NODES))
            }
            Prop::AW(places) => {
                set_up[1].extend(places.iter().flat_map(|place| rectangle(place)).take(MOST_NODES))
            }
            Prop::AE(_) => return Err(uneven()),
            Prop::PL(Color::White) => to_move = Colour::Second,
            Prop::B(place) => played.push((Colour::First, place.trim().to_owned())),
            Prop::W(place) => played.push((Colour::Second, place.trim().to_owned())),
            Prop::Invalid(key, values) if key == "B" || key == "W" => played.push((to_move, values.concat())),
            _ => {}
        }
        if set_up.iter().any(|places| places.len() > MOST_NODES) {
            return Err(uneven());
        }
    }
    let first_played = played.first().map(|&(colour, _)| colour);
    let next = node.children().next().and_then(Node::get_move).map(|step| matches!(step, Prop::W(_)));
    let to_move =
        first_played.or(next.map(|is_white| Colour::BOTH[usize::from(is_white)])).unwrap_or(to_move);
    let [black, white] = set_up.each_ref().map(Vec::len);
    let starter = match black as i64 - white as i64 {
        0 => to_move,
        1 => Colour::First,
        -1 => Colour::Second,
        _ => return Err(uneven()),
    };
    // The parser gives them in no fixed order.
    set_up.iter_mut().for_each(|places| places.sort_unstable());
    let in_turn = (0..black + white).map(|ply| {
        let colour = starter.after(ply);
        (colour, set_up[colour][ply / 2].clone())
    });
    Ok(in_turn.chain(played).collect())
}

/// The places of `aa:cc`, or the one of `aa`.
fn rectangle(places: &str) -> Vec<String> {
    match places.split_once(':').and_then(|(min, max)| read_point(min).zip(read_point(max))) {
        Some((min, max)) => Area { min, max }.points().map(|point| spell_point((point.x, point.y))).collect(),
        None => vec![places.to_owned()],
    }
}

fn read_point(place: &str) -> Option<Point> {
    let indices: Vec<usize> = place.chars().map(|letter| LETTERS.find(letter)).collect::<Option<_>>()?;
    let &[x, y] = &indices[..] else { return None };
    Some(Point::new(x as i32, y as i32))
}

fn spell_point((x, y): (i32, i32)) -> String {
    [x, y].map(|index| &LETTERS[index as usize..][..1]).concat()
}

fn ends_in_five(GameFile { board: (columns, rows), starter, lines, .. }: &GameFile) -> bool {
    let mut sheet = Sheet::fixed(*columns, *rows, *starter);
    let mut main_line = lines.iter().take(1).flat_map(|line| &line.moves);
    main_line.all(|step| step.parse().is_ok_and(|point| sheet.play(point).is_ok()))
        && sheet.winner().is_some()
}

/// Every line, the oldest as the main one.
pub(super) fn write(export: &Export) -> String {
    let Export { area, starter, names, lines } = export;
    let size = match (area.columns(), area.rows()) {
        (columns, rows) if columns == rows => columns.to_string(),
        (columns, rows) => format!("{columns}:{rows}"),
    };
    let [black, white] = names.each_ref().map(|name| name.replace('\\', "\\\\").replace(']', "\\]"));
    let mut text = format!("{SIGNATURE}{}]SZ[{size}]PB[{black}]PW[{white}]\n", env!("CARGO_PKG_VERSION"));
    // The plies at which the open brackets start.
    let mut open = Vec::new();
    for Visited { ply, step, has_siblings } in lines.walk() {
        while open.pop_if(|start| *start >= ply).is_some() {
            text.push_str(")\n");
        }
        if has_siblings {
            open.push(ply);
            text.push('(');
        }
        let colour = ["B", "W"][starter.after(ply)];
        // Writing to a string cannot fail.
        let _ = write!(text, ";{colour}[{}]", spell_point(export.place(step)));
    }
    text + &")".repeat(open.len() + 1) + "\n"
}
