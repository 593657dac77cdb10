//! The Smart Game Format, as five in a row uses it. Black is the first seat.

use std::collections::BTreeSet;

use super::sgf_syntax::{self, Item, Property, find, spell};
use super::{Export, GameFile, other_rule, person, point_of};
use crate::game::variations::Visited;
use crate::game::{Colour, Loss, Setup, illegal_move};
use crate::games::gomoku::options::read_sides;
use crate::games::gomoku::{Area, Point, Rule};
use crate::record::{Annotation, Concession, Variation};
use crate::syntax::{Refusal, Result, fold, refuse};
use crate::text::{clip, joined, phrase, printable};

/// How our games start.
const SIGNATURE: &str = "(;GM[4]FF[4]CA[UTF-8]AP[recre:";
const MOST_NODES: usize = 6000;
const USUAL_BOARD: (i32, i32) = (15, 15);
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The values of `RU` under which five or more win, and those that editors made for Go write by default.
const FREESTYLE: &[&str] = &[
    "",
    "0",
    "free",
    "freestyle",
    "freestylegomoku",
    "gomoku",
    "fiveormore",
    "aga",
    "chinese",
    "goe",
    "japanese",
    "korean",
    "nz",
];
/// The values of `RU` for the other rules. c-gomoku-cli writes the numbers of the Gomocup protocol, and renju is often
/// named by its rule of opening.
const EXACT: &[&str] = &["1", "standard", "standardgomoku", "exact", "exactfive"];
const RENJU: &[&str] = &["4", "renju", "freerenju", "rif", "sakata", "soosyrv8", "taraguchi10", "yamaguchi"];

/// Reads one of a file's games, and keeps the others as they are.
pub(super) fn read(games: &[&str], index: usize) -> Result<GameFile> {
    let game = games[index];
    if sgf_syntax::items(game).filter(|item| matches!(item, Item::Node)).nth(MOST_NODES).is_some() {
        return Err(refuse!(
            too_large,
            "sa partie a plus de {MOST_NODES} nœuds.",
            "its game has more than {MOST_NODES} nodes."
        ));
    }
    let board = find(game, "SZ").map_or(USUAL_BOARD, |size| read_sides(&size).unwrap_or_default());
    let mut reader = Reader {
        file: GameFile::new(board),
        to_move: None,
        at: Place::default(),
        listed: 0,
        is_new_node: false,
    };
    let read = reader.read(game);
    let mut file = reader.file;
    let rule = read_rule(&find(game, "RU").unwrap_or_default());
    file.rule = *rule.as_ref().unwrap_or(&Rule::Freestyle);
    check_game(game, &file).and(rule)?;
    read?;
    file.result = find(game, "RE").and_then(|result| read_result(&result));
    file.study.other_games = [&games[..index], &games[index + 1..]]
        .map(|games| games.iter().flat_map(|game| [*game, "\n"]).collect());
    Ok(file)
}

fn check_game(game: &str, file: &GameFile) -> Result<()> {
    let number = find(game, "GM").and_then(|number| number.parse().ok());
    let has_komi = find(game, "KM").is_some_and(|komi| komi.parse().is_ok_and(|komi: f64| komi != 0.0));
    let ends_in_five = || file.last_position().is_some_and(|sheet| sheet.winning_line().is_some());
    // Programs for five in a row often leave out `GM`, or give the number of Go. ZJRenju gives 5.
    let may_be_ours = matches!(number, None | Some(0 | 1 | 5))
        && (!has_komi && [USUAL_BOARD, (20, 20)].contains(&file.board) || ends_in_five());
    if number != Some(4) && !may_be_ours {
        return Err(refuse!(
            other_game,
            "c'est une partie d'un autre jeu.",
            "it is the record of another game."
        ));
    }
    Ok(())
}

fn read_rule(name: &str) -> Result<Rule> {
    let folded = fold(name).replace(|c: char| !c.is_alphanumeric(), "");
    let rules = [(FREESTYLE, Rule::Freestyle), (EXACT, Rule::Exact), (RENJU, Rule::Renju)];
    let found = rules.into_iter().find(|(names, _)| names.contains(&&*folded));
    found.map(|(_, rule)| rule).ok_or_else(|| other_rule(name))
}

/// Reads `B+R` as a win for black by resignation.
fn read_result(result: &str) -> Option<(Colour, Concession)> {
    let (winner, cause) = result.split_once('+')?;
    let winner =
        Colour::BOTH[["B", "W"].iter().position(|letter| winner.trim().eq_ignore_ascii_case(letter))?];
    Some((winner, if cause.starts_with(['T', 'F']) { Concession::Forfeit } else { Concession::Resignation }))
}

/// Where a walk through a game stands.
#[derive(Clone, Copy, Default)]
struct Place {
    ply: usize,
    /// The position's key among the study's annotations.
    key: usize,
    /// A pass may end a line, but no move may follow it.
    has_passed: bool,
    is_in_variation: bool,
}

struct Reader {
    file: GameFile,
    to_move: Option<Colour>,
    at: Place,
    /// The number of moves that have been read, in all lines.
    listed: usize,
    /// The node has no move, and none of its properties has been kept yet.
    is_new_node: bool,
}

impl Reader {
    fn read(&mut self, game: &str) -> Result<()> {
        let mut forks = Vec::new();
        let mut node = Vec::new();
        let mut is_root = true;
        for item in sgf_syntax::items(game).skip(2) {
            if let Item::Property(property) = item {
                node.push(property);
                continue;
            }
            let is_first_node = std::mem::take(&mut is_root);
            self.is_new_node = !is_first_node;
            // A node's properties speak of the position after its move, but the root's speak of the whole game.
            node.sort_by_key(|property| match &*property.key {
                "AB" | "AW" | "AE" | "PL" | "PB" | "PW" => 0,
                "B" | "W" => 1,
                _ if is_first_node => 0,
                _ => 2,
            });
            node.drain(..).try_for_each(|property| self.take(&property))?;
            match item {
                Item::Open => forks.push(self.at),
                Item::Close => self.at = Place { is_in_variation: true, ..forks.pop().unwrap_or_default() },
                Item::Node | Item::Property(_) => {}
            }
        }
        // If neither a move nor `PL` says who is to play, it is white after one more black mark, as in a game.
        let setup = self.file.setup.as_ref();
        let is_black_ahead = setup.is_some_and(|Setup([black, white])| black.len() == white.len() + 1);
        self.file.starter = self.to_move.unwrap_or(Colour::BOTH[usize::from(is_black_ahead)]);
        Ok(())
    }

    fn take(&mut self, property: &Property) -> Result<()> {
        let colour = Colour::BOTH[usize::from(property.key.ends_with('W'))];
        let is_at_start = self.listed == 0 && !self.at.is_in_variation;
        match &*property.key {
            "GM" | "FF" | "CA" | "AP" | "SZ" => {}
            "B" | "W" => self.play(colour, &property.text())?,
            "AB" | "AW" if is_at_start => self.set_up(colour, &property.values)?,
            "AB" | "AW" | "AE" => {
                return Err(refuse!(
                    bad_value,
                    "des marques y sont posées en cours de partie, ou retirées.",
                    "it sets up marks in mid-game, or removes some."
                ));
            }
            "PL" if is_at_start => {
                self.to_move = Some(Colour::BOTH[usize::from(property.text().starts_with(['W', 'w', '2']))]);
            }
            "PB" | "PW" if is_at_start => {
                let name = property.text();
                if person(&name).is_none_or(|person| person.as_str() != name) && !name.is_empty() {
                    self.keep(property);
                }
                self.file.names[colour] = Some(name);
            }
            "C" if property.text().is_empty() => {}
            "C" => {
                let comment = &mut self.annotation().comment;
                comment.extend([if comment.is_empty() { "" } else { "\n" }, &property.text()]);
            }
            _ => self.keep(property),
        }
        Ok(())
    }

    fn annotation(&mut self) -> &mut Annotation {
        self.file.study.annotations.entry(self.at.key).or_default()
    }

    fn keep(&mut self, property: &Property) {
        let node = if std::mem::take(&mut self.is_new_node) { ";" } else { "" };
        self.annotation().properties.extend([node, &property.spelled()]);
    }

    fn play(&mut self, colour: Colour, place: &str) -> Result<()> {
        let ply = self.at.ply;
        if self.at.has_passed && !self.is_pass(place) {
            let refusal = refuse!(bad_notation, "on ne passe pas son tour.", "a turn cannot be passed.");
            return Err(refusal.within(illegal_move(ply + 1, "pass")));
        }
        if self.is_pass(place) {
            self.at.has_passed = true;
            return Ok(());
        }
        if self.listed == 0 {
            self.file.starter = *self.to_move.insert(colour);
        }
        let point = read_point(place).ok_or_else(|| no_point().within(illegal_move(ply + 1, place)))?;
        if colour != self.file.starter.after(ply) {
            let refusal =
                refuse!(not_your_turn, "c'est à l'autre couleur de jouer.", "it is the other colour's turn.");
            return Err(refusal.within(illegal_move(ply + 1, &point.to_string())));
        }
        Variation::add_move(&mut self.file.study.variations, ply, point.to_string());
        self.listed += 1;
        (self.at.ply, self.at.key, self.is_new_node) = (ply + 1, self.listed, false);
        Ok(())
    }

    fn is_pass(&self, place: &str) -> bool {
        place.is_empty() || (place == "tt" && self.file.board.0 < 20)
    }

    fn set_up(&mut self, colour: Colour, places: &[&str]) -> Result<()> {
        let points = &mut self.file.setup.get_or_insert(Setup(Default::default())).0[colour];
        for place in places {
            let (min, max) = place.split_once(':').unwrap_or((place, place));
            let place = clip(&printable(place), 24);
            let corners = read_point(min).zip(read_point(max));
            let area = corners.and_then(|(min, max)| Area::around(&[min, max])).ok_or_else(|| {
                no_point().within(phrase!(
                    "la marque « {place} » est illisible",
                    "the mark “{place}” cannot be read"
                ))
            })?;
            // So many marks cannot all be on different points, so the rules refuse them.
            points.extend(area.points().take(MOST_NODES.saturating_sub(points.len())));
        }
        points.sort_unstable();
        Ok(())
    }
}

fn no_point() -> Refusal {
    refuse!(bad_notation, "ce n'est pas un point.", "it is not a point.")
}

fn read_point(place: &str) -> Option<Point> {
    let indices: Vec<usize> = place.chars().map(|letter| LETTERS.find(letter)).collect::<Option<_>>()?;
    let &[x, y] = &indices[..] else { return None };
    Some(Point::new(x as i32, y as i32))
}

fn spell_point((x, y): (i32, i32)) -> String {
    [x, y].map(|index| &LETTERS[index as usize..][..1]).concat()
}

/// Writes every line, the oldest as the main one, between the other games of an imported file.
pub(super) fn write(export: &Export) -> String {
    let Export { starter, lines, .. } = export;
    let [before, after] = lines.other_games();
    let mut text = in_utf8(before) + &root(export);
    // The plies at which the open brackets start.
    let mut open = Vec::new();
    // The ply at which the line being written has chosen its colours.
    let mut choice = None;
    for Visited { ply, step, has_siblings, annotation } in lines.walk() {
        while open.pop_if(|start| *start >= ply).is_some() {
            text.push_str(")\n");
        }
        if has_siblings {
            open.push(ply);
            text.push('(');
        }
        choice = choice.filter(|&choice| choice < ply);
        if let Some(point) = point_of(step) {
            let colour = [";B", ";W"][starter.after(ply - choice.iter().len())];
            text += &spell(colour, &spell_point(export.place(point)));
        } else {
            // SGF has no such move, so it becomes the name of an empty node.
            choice = Some(ply);
            text += &spell(";N", step);
        }
        text += &spell_annotation(annotation, |_| true);
    }
    text + &")".repeat(open.len() + 1) + "\n" + &in_utf8(after)
}

/// Writes the first node of the game.
fn root(export: &Export) -> String {
    let Export { area, starter, setup, names, lines, result, .. } = export;
    let annotation = lines.annotations()[0];
    let size = match (area.columns(), area.rows()) {
        (columns, rows) if columns == rows => columns.to_string(),
        (columns, rows) => format!("{columns}:{rows}"),
    };
    let mut text = format!("{SIGNATURE}{}]SZ[{size}]", env!("CARGO_PKG_VERSION"));
    for (key, name) in ["PB", "PW"].into_iter().zip(names) {
        if find(&annotation.properties, key).is_none() {
            text += &spell(key, name);
        }
    }
    if export.rule != Rule::Freestyle && find(&annotation.properties, "RU").is_none() {
        text += if export.rule == Rule::Renju { "RU[Renju]" } else { "RU[Standard]" };
    }
    let stated = find(&annotation.properties, "RE").and_then(|result| read_result(&result));
    let news = result.filter(|&(winner, _)| stated.is_none_or(|(stated, _)| stated != winner));
    if let Some((winner, concession)) = news {
        let cause = concession.map_or("", |it| if it == Concession::Forfeit { "F" } else { "R" });
        text += &format!("RE[{}+{cause}]", ["B", "W"][winner]);
    }
    text.push('\n');
    if let Some(Setup(points)) = setup {
        for (key, points) in ["AB", "AW"].into_iter().zip(points).filter(|(_, points)| !points.is_empty()) {
            let place = |point: &Point| spell_point(export.place(*point));
            text += &format!("{key}[{}]", joined(points.iter().map(place), "]["));
        }
        text += ["PL[B]\n", "PL[W]\n"][*starter];
    }
    text + &spell_annotation(annotation, |key| key != "RE" || news.is_none())
}

/// Writes the comment and the wanted properties. They are parsed again, since a save may have been forged.
fn spell_annotation(annotation: &Annotation, is_wanted: impl Fn(&str) -> bool) -> String {
    let comment = Some(&annotation.comment).filter(|it| !it.is_empty()).map(|comment| spell("C", comment));
    let properties = sgf_syntax::items(&annotation.properties).filter_map(|item| match item {
        Item::Node => Some(";".to_owned()),
        Item::Property(property) if is_wanted(&property.key) => Some(property.spelled()),
        _ => None,
    });
    comment.into_iter().chain(properties).collect()
}

/// Makes each of these games name UTF-8 as its charset.
fn in_utf8(games: &str) -> String {
    let respell = |game: &str| match find(game, "CA") {
        Some(charset) => game.replacen(&spell("CA", &charset), "CA[UTF-8]", 1) + "\n",
        None if game.is_ascii() => format!("{game}\n"),
        None => game.replacen(';', ";CA[UTF-8]", 1) + "\n",
    };
    sgf_syntax::games(games).unwrap_or_default().into_iter().map(respell).collect()
}

/// Tells what would be lost if a new export replaced a file.
pub(super) fn loss(old: &str, new: &str) -> Loss {
    let Some(old_games) = sgf_syntax::games(old).ok().filter(|_| old.contains(SIGNATURE)) else {
        return Loss::Foreign;
    };
    let new_games = BTreeSet::from_iter(sgf_syntax::games(new).unwrap_or_default());
    let kept = BTreeSet::from_iter(new_games.iter().flat_map(|game| annotations(game)));
    let is_replaceable =
        |game: &str| game.starts_with(SIGNATURE) && annotations(game).all(|it| kept.contains(&it));
    let marks = |text: &str| text.split_whitespace().map(str::len).sum::<usize>();
    let has_text_around = marks(old) > old_games.iter().copied().map(marks).sum();
    match Vec::from_iter(old_games.into_iter().filter(|game| !new_games.contains(game)))[..] {
        [] if !has_text_around => Loss::None,
        [game] if !has_text_around && is_replaceable(game) => Loss::None,
        _ => Loss::Annotations,
    }
}

/// The properties of a game, but for those that any export has.
fn annotations(game: &str) -> impl Iterator<Item = String> {
    const USUAL: &[&str] =
        &["GM", "FF", "CA", "AP", "SZ", "RU", "PB", "PW", "RE", "AB", "AW", "PL", "B", "W"];
    sgf_syntax::items(game).filter_map(|item| match item {
        Item::Property(property) if !USUAL.contains(&&*property.key) => Some(property.spelled()),
        _ => None,
    })
}
