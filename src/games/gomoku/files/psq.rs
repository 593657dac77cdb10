//! Piskvork's format: a header, one `x,y,milliseconds` a move counted from 1, then names and codes.

use std::fmt::Write;

use super::{Export, GameFile};
use crate::game::Colour;
use crate::games::gomoku::Point;
use crate::games::gomoku::options::read_sides;
use crate::record::{FormatError, Variation};
use crate::syntax::Result;

const HEADER: &str = "piskvorky";
/// The last line of the files that recre writes. Readers stop before this line.
const SIGNATURE: &str = "recre";

pub(super) fn starts(text: &str) -> bool {
    text.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn is_ours(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    starts(&text) && text.lines().next_back() == Some(SIGNATURE)
}

fn read_move(line: &str) -> Option<Point> {
    let numbers: Vec<i64> =
        line.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let &[x, y, _milliseconds] = &numbers[..] else { return None };
    // Any point that far away is off the board.
    let index = |number: i64| number.clamp(-999, 999) as i32 - 1;
    Some(Point::new(index(x), index(y)))
}

pub(super) fn read(text: &str) -> Result<GameFile> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let header = lines.next().unwrap_or_default()[HEADER.len()..].to_lowercase();
    let (sides, _) = header.split_once(',').ok_or(FormatError::Truncated)?;
    let board = read_sides(sides).ok_or(FormatError::Line(1))?;
    let mut moves = Vec::new();
    while let Some(point) = lines.peek().copied().and_then(read_move) {
        moves.push(point.to_string());
        lines.next();
    }
    let footer = Vec::from_iter(lines);
    // The footer may be a lone code, but that is never the start of a move.
    if let [last] = footer[..]
        && last.contains(',')
        && last.chars().all(|c| c.is_ascii_digit() || c == ',')
    {
        return Err(FormatError::Truncated.into());
    }
    let is_name = |line: &&str| line.starts_with(char::is_alphabetic) && *line != SIGNATURE;
    let names = match Vec::from_iter(footer.into_iter().take_while(is_name))[..] {
        [first, second, ..] => [first, second]
            .map(|name| Some(name.trim_end_matches(".zip").trim_end_matches(".ZIP").to_owned())),
        _ => [None, None],
    };
    Ok(GameFile {
        board,
        starter: Colour::First,
        setup: None,
        names,
        lines: vec![Variation { from: 0, moves }],
    })
}

/// Writes only the current line of play. Whoever moves first is named first.
pub(super) fn write(export: &Export) -> String {
    let Export { area, starter, names, lines, .. } = export;
    let [first, second] = [*starter, starter.other()].map(|colour| &names[colour]);
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\n", area.columns(), area.rows());
    for (x, y) in lines.line().iter().map(|step| export.place(step)) {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{},{},0", x + 1, y + 1);
    }
    // A name such as `1,2,3` must not be read as a move.
    let [first, second] = [first, second].map(|name| name.replace(',', " "));
    format!("{text}{first}\n{second}\n-1\n{SIGNATURE}\n")
}
