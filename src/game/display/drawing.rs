//! The parts that all pictures share: school paper, a label with the names and scores, the inks.

use crate::game::Team;
use crate::text::{Pen, Svg, draw};

pub(crate) const PAPER: &str = "#fdfbf3";
pub(crate) const INK: &str = "#1d2230";
pub(crate) const FAINT: &str = "#69728a";
pub(crate) const BLUE: &str = "#1f4fc4";
pub(crate) const RED: &str = "#cf2a36";
pub(crate) const HIGHLIGHT: &str = "#ffdf3d";

/// The height that the label takes at the top.
pub(crate) const LABEL: f32 = 144.0;

/// Squared paper with its red margin. A line passes through `origin`.
pub(crate) fn paper(svg: &mut Svg, origin: (f32, f32), square: f32) {
    let Svg { width, height, .. } = *svg;
    let lines = |from: f32, end: f32| {
        (0..).map(move |n| from % square + n as f32 * square).take_while(move |&at| at < end)
    };
    let down: String = lines(origin.0, width).map(|x| format!("M{x} 0V{height}")).collect();
    let across: String = lines(origin.1, height).map(|y| format!("M0 {y}H{width}")).collect();
    draw!(svg, "<rect width='{width}' height='{height}' fill='{PAPER}'/>");
    draw!(
        svg,
        "<path d='{down}{across}' stroke='#d9e4f1'/><path d='M14 0V{height}' stroke='#f0a3a8' stroke-width='2'/>"
    );
}

/// The label of an exercise book: a title, then room for a line, then a caption.
pub(crate) fn label(svg: &mut Svg, title: &str, caption: &str) {
    let middle = svg.width / 2.0;
    let width = (svg.width - 56.0).min(760.0);
    let height = LABEL - 30.0;
    let left = middle - width / 2.0;
    draw!(
        svg,
        "<rect x='{left}' y='18' width='{width}' height='{height}' rx='12' fill='#fff' stroke='{INK}' stroke-width='1.5'/>"
    );
    svg.write((middle, 39.0), Pen::new(13.0, FAINT).bold(), &title.to_uppercase());
    svg.write((middle, 111.0), Pen::new(15.0, INK).fitting(caption, width - 24.0), caption);
    svg.write((svg.width - 14.0, svg.height - 13.0), Pen::new(12.0, FAINT).bold().ending(), "recre");
}

/// The label's middle line: two names, in their inks, around the score.
pub(crate) fn duel(svg: &mut Svg, names: [String; 2], inks: [&'static str; 2], [first, second]: [u32; 2]) {
    let middle = svg.width / 2.0;
    let score = format!("{first} – {second}");
    let gap = 16.0 + 9.0 * score.chars().count() as f32;
    let room = (middle - 28.0).min(380.0) - gap - 12.0;
    svg.write((middle, 75.0), Pen::new(28.0, INK).bold(), &score);
    for (team, name) in Team::BOTH.into_iter().zip(names) {
        let pen = Pen::new(23.0, inks[team]).bold().fitting(&name, room);
        match team {
            Team::First => svg.write((middle - gap, 75.0), pen.ending(), &name),
            Team::Second => svg.write((middle + gap, 75.0), pen.starting(), &name),
        }
    }
}

/// A stroke of highlighter pen.
pub(crate) fn highlight(svg: &mut Svg, (x1, y1): (f32, f32), (x2, y2): (f32, f32), width: f32) {
    draw!(
        svg,
        "<path d='M{x1} {y1}L{x2} {y2}' stroke='{HIGHLIGHT}' stroke-opacity='.7' stroke-width='{width}' stroke-linecap='round'/>"
    );
}

/// The path of a cross.
pub(crate) fn cross((x, y): (f32, f32), arm: f32) -> String {
    let left = x - arm;
    let top = y - arm;
    let span = 2.0 * arm;
    format!("M{left:.1} {top:.1}l{span:.1} {span:.1}m0 -{span:.1}l-{span:.1} {span:.1}")
}
