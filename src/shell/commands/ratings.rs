//! A person's ratings: in `stats`, and for `vs=auto`.

use serde::Serialize;

use crate::game::statistics::{People, Person};
use crate::game::{Chart, Info, Rating, is_same_person};
use crate::games::GAMES;
use crate::record::Name;
use crate::shell::{Sitting, World};
use crate::syntax::Result;
use crate::text::{Text, say};

/// The most rounds of a course that are given, from the last.
const SHOWN: usize = 200;
/// The plain layout tells a rating once it rests on this many rounds.
const SETTLED: usize = 5;

#[derive(Serialize)]
pub(super) struct Row {
    game: &'static str,
    rating: i64,
    deviation: i64,
    rounds: usize,
    /// The level that `vs=auto` would pick.
    level: &'static str,
    course: Vec<f64>,
}

/// Rates the person of that name, or else the owner.
pub(super) fn of(name: Option<&Name>, info: &Info, sitting: &Sitting, world: &mut World) -> Result<Rating> {
    let stats = world.stats()?;
    let people = People::of(&stats);
    let guest = name.filter(|name| sitting.name.as_ref().is_none_or(|owner| !is_same_person(owner, name)));
    let person = guest.map_or(Some(Person::Owner), |name| people.guest(name));
    Ok(Rating::of(info, person.into_iter().flat_map(|person| people.rounds_of(person))))
}

pub(super) fn rows(people: &People, person: Person) -> Vec<Row> {
    let row = |info: &'static Info| {
        let rating = Rating::of(info, people.rounds_of(person));
        let rounds = rating.course.len();
        (rounds > 0).then(|| Row {
            game: info.name(),
            rating: rating.value().round() as i64,
            deviation: rating.deviation().round() as i64,
            rounds,
            level: rating.nearest_level(info).names()[0],
            course: rating.course[rounds.saturating_sub(SHOWN)..].iter().map(|it| it.round()).collect(),
        })
    };
    GAMES.iter().filter_map(|entry| row(entry.info)).collect()
}

pub(super) fn tell(rows: &[Row], out: &mut Text) {
    for Row { game, rating, deviation, rounds, level, course } in rows {
        if *rounds < SETTLED && out.viewport().is_none() {
            continue;
        }
        let (margin, level) = (2 * deviation, out.command(&format!("@{level}")));
        say!(
            out,
            "Classement, {game} : {rating} ± {margin}, proche de {level}.",
            "Rating, {game}: {rating} ± {margin}, near {level}."
        );
        if *rounds >= SETTLED {
            let hundreds = || course.iter().map(|rating| rating / 100.0);
            let bottom = 100.0 * hundreds().fold(f64::MAX, f64::min).floor();
            let top = 100.0 * hundreds().fold(f64::MIN, f64::max).floor() + 100.0;
            let first_step = rounds + 1 - course.len();
            Chart { curve: course, first_step, scale: [bottom, top], signs: Vec::new() }
                .show(|it| format!("{it:.0}"), out);
        }
    }
}
