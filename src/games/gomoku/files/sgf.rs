//! The Smart Game Format, as five in a row uses it. Black is the first seat.

use std::fmt::Write;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, LexerError, SgfNode, SgfParseError};

use super::{Export, GameFile};
use crate::game::variations::Visited;
use crate::game::{Colour, Setup, illegal_move};
use crate::games::gomoku::{Area, Point, Sheet};
use crate::record::{FormatError, Variation};
use crate::syntax::{Refusal, Result, refuse};
use crate::text::{clip, joined, phrase, printable};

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
    let mut file = GameFile {
        board: USUAL_BOARD,
        starter: Colour::First,
        setup: None,
        names: [None, None],
        lines: Vec::new(),
    };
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

/// Reads the marks that are set up before the first move, and then the moves.
fn read_moves(root: Node, file: &mut GameFile) -> Result<()> {
    let mut to_move = None;
    let mut is_on_trunk = true;
    let mut stack = vec![(root, 0)];
    while let Some((node, mut ply)) = stack.pop() {
        let mut played = Vec::new();
        for property in node.properties() {
            match property {
                Prop::AB(places) if is_on_trunk => set_up(file, Colour::First, places)?,
                Prop::AW(places) if is_on_trunk => set_up(file, Colour::Second, places)?,
                Prop::AB(_) | Prop::AW(_) | Prop::AE(_) => {
                    return Err(refuse!(
                        bad_value,
                        "des marques y sont posées en cours de partie, ou retirées.",
                        "it sets up marks in mid-game, or removes some."
                    ));
                }
                Prop::PL(colour) if is_on_trunk => {
                    to_move = Some(Colour::BOTH[usize::from(*colour == Color::White)])
                }
                Prop::B(place) => played.push((Colour::First, place.trim().to_owned())),
                Prop::W(place) => played.push((Colour::Second, place.trim().to_owned())),
                Prop::Invalid(key, values) if key == "B" || key == "W" => {
                    played.push((Colour::BOTH[usize::from(key == "W")], values.concat()));
                }
                _ => {}
            }
        }
        is_on_trunk &= played.is_empty() && node.children.len() == 1;
        for (colour, place) in played {
            if file.lines.is_empty() {
                file.starter = *to_move.insert(colour);
            }
            let is_pass = place.is_empty() || (place == "tt" && file.board.0 < 20);
            if is_pass && node.children.is_empty() {
                break;
            }
            let point = read_point(&place).filter(|_| !is_pass);
            let point = point.ok_or_else(|| no_point().within(illegal_move(ply + 1, &place)))?;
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
    // If neither a move nor `PL` says who is to play, it is white after one more black mark, as in a game.
    let is_black_ahead =
        file.setup.as_ref().is_some_and(|Setup([black, white])| black.len() == white.len() + 1);
    file.starter = to_move.unwrap_or(Colour::BOTH[usize::from(is_black_ahead)]);
    Ok(())
}

fn no_point() -> Refusal {
    refuse!(bad_notation, "ce n'est pas un point.", "it is not a point.")
}

fn set_up<'a>(
    file: &mut GameFile,
    colour: Colour,
    places: impl IntoIterator<Item = &'a String>,
) -> Result<()> {
    let points = &mut file.setup.get_or_insert(Setup(Default::default())).0[colour];
    for place in places {
        let (min, max) = place.split_once(':').unwrap_or((place, place));
        let place = clip(&printable(place), 24);
        let corners = read_point(min).zip(read_point(max));
        let area = corners.and_then(|(min, max)| Area::around(&[min, max])).ok_or_else(|| {
            no_point()
                .within(phrase!("la marque « {place} » est illisible", "the mark “{place}” cannot be read"))
        })?;
        // So many marks cannot all be on different points, so the rules refuse them.
        points.extend(area.points().take(MOST_NODES.saturating_sub(points.len())));
    }
    // The parser gives them in no fixed order.
    points.sort_unstable();
    Ok(())
}

fn read_point(place: &str) -> Option<Point> {
    let indices: Vec<usize> = place.chars().map(|letter| LETTERS.find(letter)).collect::<Option<_>>()?;
    let &[x, y] = &indices[..] else { return None };
    Some(Point::new(x as i32, y as i32))
}

fn spell_point((x, y): (i32, i32)) -> String {
    [x, y].map(|index| &LETTERS[index as usize..][..1]).concat()
}

fn ends_in_five(GameFile { board: (columns, rows), starter, setup, lines, .. }: &GameFile) -> bool {
    let sheet =
        Sheet::fixed(*columns, *rows, *starter).set_up(setup.as_ref().unwrap_or(&Setup(Default::default())));
    let Ok(mut sheet) = sheet else { return false };
    let mut main_line = lines.iter().take(1).flat_map(|line| &line.moves);
    main_line.all(|step| step.parse().is_ok_and(|point| sheet.play(point).is_ok()))
        && sheet.winner().is_some()
}

/// Every line, the oldest as the main one.
pub(super) fn write(export: &Export) -> String {
    let Export { area, starter, setup, names, lines } = export;
    let size = match (area.columns(), area.rows()) {
        (columns, rows) if columns == rows => columns.to_string(),
        (columns, rows) => format!("{columns}:{rows}"),
    };
    let [black, white] = names.each_ref().map(|name| name.replace('\\', "\\\\").replace(']', "\\]"));
    let mut text = format!("{SIGNATURE}{}]SZ[{size}]PB[{black}]PW[{white}]\n", env!("CARGO_PKG_VERSION"));
    if let Some(Setup(points)) = setup {
        for (key, points) in ["AB", "AW"].into_iter().zip(points).filter(|(_, points)| !points.is_empty()) {
            let place = |point: &Point| spell_point(export.place(&point.to_string()));
            text += &format!("{key}[{}]", joined(points.iter().map(place), "]["));
        }
        text += ["PL[B]\n", "PL[W]\n"][*starter];
    }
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
