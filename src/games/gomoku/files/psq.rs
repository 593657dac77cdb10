//! Piskvork's formats.
//!
//! A `.psq` file has a header, one `x,y,milliseconds` a move counted from 1, then names and codes. A `.rec` file has two
//! names, then the moves counted from 0, on a board of 20 by 20.

use super::sgf_syntax::{find, spell};
use super::{Export, GameFile, other_rule, point_of};
use crate::game::Colour;
use crate::games::gomoku::options::read_sides;
use crate::games::gomoku::{Point, Rule};
use crate::record::{Concession, FormatError, Variation};
use crate::syntax::Result;

const HEADER: &str = "piskvorky";
/// The last line of the files that recre writes. Readers stop before this line.
const SIGNATURE: &str = "recre";
/// A person's name starts with this. Piskvork takes any other name for a program's file.
const PERSON: &str = "homo-";
/// These private SGF properties keep the time of a move, and the files of black's and white's programs.
const TIME: &str = "MS";
const PROGRAMS: [&str; 2] = ["FB", "FW"];
/// How the names of a tournament's groups start, with the rule of each.
const GROUPS: [(&str, Rule); 4] =
    [("Free", Rule::Freestyle), ("Fast", Rule::Freestyle), ("Standard", Rule::Exact), ("Renju", Rule::Renju)];

/// A line's number, from 1, and its text.
type Line<'a> = (usize, &'a str);

fn lines(text: &str) -> Vec<Line<'_>> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect()
}

pub(super) fn starts(text: &str) -> bool {
    text.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn is_ours(text: &str) -> bool {
    starts(text) && text.lines().next_back() == Some(SIGNATURE)
}

pub(super) fn is_rec(text: &str) -> bool {
    matches!(lines(text)[..], [(_, first), (_, second), (_, third), ..]
        if is_name(first) && is_name(second) && read_move(third).is_some())
}

/// Reads `x,y,milliseconds` or `x,y`.
fn read_move(line: &str) -> Option<[i64; 3]> {
    let numbers: Vec<i64> =
        line.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    match numbers[..] {
        [x, y] => Some([x, y, 0]),
        [x, y, time] => Some([x, y, time]),
        _ => None,
    }
}

fn is_code(line: &str) -> bool {
    line.parse::<i64>().is_ok()
}

/// Whether a line is neither a code, nor a move that may have been damaged.
fn is_name(line: &str) -> bool {
    !is_code(line.split(',').next().unwrap_or(line).trim())
}

pub(super) fn read(text: &str) -> Result<GameFile> {
    let lines = lines(text);
    let header = lines[0].1[HEADER.len()..].to_lowercase();
    let fields = Vec::from_iter(header.split(',').map(str::trim));
    let [sides, _, ..] = fields[..] else { return Err(FormatError::Truncated.into()) };
    let mut file = GameFile::new(read_sides(sides).ok_or(FormatError::Line(lines[0].0))?);
    // The header's last field says which of the two named players began.
    let first_named = Colour::BOTH[usize::from(fields.get(2) == Some(&"1"))];
    let mut footer = read_moves(&lines[1..], 1, &mut file);
    if let [rest @ .., (_, SIGNATURE)] = footer {
        footer = rest;
    }
    let (names, footer) =
        footer.split_at(footer.iter().take(2).take_while(|(_, line)| is_name(line)).count());
    for (&(_, name), colour) in names.iter().zip([first_named, first_named.other()]) {
        read_name(name, colour, &mut file);
    }
    match without_code(footer) {
        [(_, result)] if !names.is_empty() && footer.len() == 2 => {
            read_result(result, first_named, &mut file)?
        }
        rest => check_end(rest)?,
    }
    Ok(file)
}

pub(super) fn read_rec(text: &str) -> Result<GameFile> {
    let lines = lines(text);
    let mut file = GameFile::new((20, 20));
    for (&(_, name), colour) in lines.iter().zip(Colour::BOTH) {
        read_name(name, colour, &mut file);
    }
    check_end(without_code(read_moves(&lines[2..], 0, &mut file))).map(|()| file)
}

/// Reads the moves, whose first column and row have the number `origin`, and gives the lines that follow them.
fn read_moves<'a>(lines: &'a [Line<'a>], origin: i32, file: &mut GameFile) -> &'a [Line<'a>] {
    for (ply, (_, line)) in lines.iter().enumerate() {
        let Some([x, y, time]) = read_move(line) else { return &lines[ply..] };
        // Any point that far away is off the board.
        let [x, y] = [x, y].map(|number| number.clamp(-999, 999) as i32 - origin);
        Variation::add_move(&mut file.study.variations, ply, Point::new(x, y).to_string());
        if time != 0 {
            keep(ply + 1, TIME, &time.to_string(), file);
        }
    }
    &[]
}

fn keep(ply: usize, key: &str, text: &str, file: &mut GameFile) {
    file.study.annotations.entry(ply).or_default().properties += &spell(key, text);
}

/// Skips the code with which Piskvork says how the game has ended.
fn without_code<'a>(footer: &'a [Line<'a>]) -> &'a [Line<'a>] {
    match footer {
        [(_, code), rest @ ..] if is_code(code) => rest,
        all => all,
    }
}

fn check_end(rest: &[Line]) -> Result<()> {
    match rest {
        [] => Ok(()),
        [(_, last)] if last.ends_with(',') => Err(FormatError::Truncated.into()),
        [(number, _), ..] => Err(FormatError::Line(*number).into()),
    }
}

fn read_name(line: &str, colour: Colour, file: &mut GameFile) {
    let (start, rest) = line.split_at_checked(PERSON.len()).unwrap_or_default();
    file.names[colour] = match line.rsplit_once('.') {
        // Piskvork itself calls people `homo-1` and `homo-2`.
        _ if start.eq_ignore_ascii_case(PERSON) => Some(rest).filter(|name| !["1", "2"].contains(name)),
        Some((stem, extension)) if ["zip", "exe"].contains(&&*extension.to_lowercase()) => {
            keep(0, PROGRAMS[colour], line, file);
            Some(stem)
        }
        _ => Some(line),
    }
    .map(str::to_owned);
}

/// Reads the last line of a tournament's file, such as `2,Freestyle1`: the winner, and a group that is named by its rule.
fn read_result(line: &str, first_named: Colour, file: &mut GameFile) -> Result<()> {
    let Some((winner, group)) = line.split_once(',').filter(|(_, group)| group.contains(char::is_alphabetic))
    else {
        return Ok(());
    };
    let is_named = |(name, _): &(&str, Rule)| group.trim().to_lowercase().starts_with(&name.to_lowercase());
    (_, file.rule) = GROUPS.into_iter().find(is_named).ok_or_else(|| other_rule(group))?;
    keep(0, "EV", group.trim(), file);
    let winner = ["1", "2"].iter().position(|&number| number == winner).map(|index| first_named.after(index));
    file.result = winner.map(|winner| (winner, Concession::Forfeit));
    Ok(())
}

/// Writes only the current line of play. Whoever moves first is named first.
pub(super) fn write(export: &Export) -> String {
    let Export { area, starter, names, is_person, lines, .. } = export;
    let annotations = lines.annotations();
    // The header has 0 for a person, and 11 for a program.
    let player = |colour: Colour| match find(&annotations[0].properties, PROGRAMS[colour]) {
        Some(file) => (11, file.replace('\n', " ")),
        None if is_person[colour] => (0, format!("{PERSON}{}", names[colour])),
        None => (11, names[colour].clone()),
    };
    let [(first_kind, first), (second_kind, second)] = [*starter, starter.other()].map(player);
    let mut text = format!("Piskvorky {}x{}, {first_kind}:{second_kind}, 0\n", area.columns(), area.rows());
    for (step, annotation) in lines.line().iter().zip(&annotations[1..]) {
        let Some((x, y)) = point_of(step).map(|point| export.place(point)) else { continue };
        let time: i64 = find(&annotation.properties, TIME).and_then(|time| time.parse().ok()).unwrap_or(0);
        text += &format!("{},{},{time}\n", x + 1, y + 1);
    }
    // Only a tournament's last line can name a rule. Its 0 names no winner.
    let group = GROUPS.into_iter().find(|&(_, rule)| rule == export.rule && rule != Rule::Freestyle);
    let group = group.map(|(name, _)| format!("0,{name}\n")).unwrap_or_default();
    format!("{text}{first}\n{second}\n-1\n{group}{SIGNATURE}\n")
}
