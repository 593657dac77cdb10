//! `save`, `load` and `saves`.

use std::io::{self, Read};
use std::path::Path;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::{files, resume, share};
use crate::game::Match;
use crate::language::Request;
use crate::language::arguments::{Force, SaveName};
use crate::record::{code, save};
use crate::shell::listing::{self, Listed};
use crate::shell::run::Run;
use crate::storage::damaged_name;
use crate::storage::saves::{LoadError, Loaded, read_match, save_text};
use crate::syntax::{Refusal, Token, quote, refuse, unwritable};
use crate::text::{Role, Text, clip, padded, printable, say, width};

const LONGEST_NAME: usize = 40;

/// Where a save is: under a name in the data folder, or at a path.
enum Place {
    Name(String),
    Path(String),
}

impl Place {
    /// A name has no dot or slash, so it cannot lead out of the folder.
    fn read(typed: &str) -> Result<Self, Refusal> {
        if typed.contains(['/', '\\', '.']) {
            return Ok(Self::Path(typed.to_owned()));
        }
        let name: String = typed.trim().nfc().collect();
        let stem = name.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
        // Windows takes these for devices, in any folder.
        let is_device = matches!(&*name.to_lowercase(), "con" | "prn" | "aux" | "nul")
            || (matches!(&*stem, "com" | "lpt") && name.len() == 4);
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || " -_'’".contains(c));
        if is_plain && !is_device && (1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Ok(Self::Name(name));
        }
        Err(refuse!(
            bad_name,
            "ce nom ne convient pas : de 1 à {LONGEST_NAME} lettres, chiffres, espaces ou tirets.",
            "that name will not do: 1 to {LONGEST_NAME} letters, digits, spaces or hyphens."
        ))
    }

    fn label(&self) -> &str {
        let (Self::Name(label) | Self::Path(label)) = self;
        label
    }
}

#[derive(Serialize)]
struct Saved<'a> {
    name: &'a str,
}

pub(super) fn save(run: &mut Run, name: Option<SaveName>, force: Force) -> Result<(), Refusal> {
    let text = save_text(run.sitting.game_to_copy()?);
    let place = match name {
        Some(SaveName(name)) => Place::read(&name.raw).map_err(|refusal| refusal.on(&name))?,
        None => usual_place(run)?,
    };
    let label = clip(place.label(), 200);
    let failed = |error: io::Error| unwritable(&label, &error);
    if text.len() > save::LIMIT {
        return Err(failed(io::ErrorKind::FileTooLarge.into()));
    }
    match occupant(run, &place) {
        Occupant::Replaceable => {}
        Occupant::Damaged => set_aside(run, &place).map_err(failed)?,
        Occupant::Foreign if force == Force::Yes => {}
        Occupant::Foreign => {
            match &place {
                Place::Name(_) => run.log.will_not_repeat(),
                Place::Path(path) => run.log.note_read(Path::new(path), Path::new(path)),
            }
            return Err(files::in_the_way(place.label()));
        }
    }
    match &place {
        Place::Name(name) => {
            run.storage.save(name, &text).inspect_err(|_| run.log.will_not_repeat()).map_err(failed)?
        }
        Place::Path(path) => {
            files::may_write(run, Path::new(path)).map_err(failed)?;
            files::write(run, Path::new(path), text.as_bytes()).map_err(failed)?;
        }
    }
    let label = quote(&label);
    say!(
        run.out,
        "Partie sauvegardée. Pour la reprendre : « load {label} ».",
        "Game saved. To take it up again: “load {label}”."
    );
    run.set_result(Saved { name: place.label() });
    run.sitting.saved_as = Some(place.label().to_owned());
    Ok(())
}

/// Where this match was last saved or loaded from, or else a free name.
fn usual_place(run: &mut Run) -> Result<Place, Refusal> {
    if let Some(label) = &run.sitting.saved_as {
        return Place::read(label);
    }
    let game = run.sitting.game()?.info().name();
    let names = run.storage.save_names();
    let numbered = |n| if n == 1 { game.to_owned() } else { format!("{game}-{n}") };
    let name = (1..).map(numbered).find(|name| !names.contains(name)).unwrap_or_default();
    if name != game {
        run.log.will_not_repeat();
    }
    Ok(Place::Name(name))
}

fn open(run: &mut Run, place: &Place) -> io::Result<Box<dyn Read>> {
    match place {
        Place::Name(name) => run.storage.open_save(name),
        Place::Path(path) => run.host.open(Path::new(path)),
    }
}

/// What is already where a save is to go.
enum Occupant {
    /// Nothing, an empty file or a sound save.
    Replaceable,
    Damaged,
    /// Another program's file, a later version's save, or a file that cannot be read.
    Foreign,
}

fn occupant(run: &mut Run, place: &Place) -> Occupant {
    let is_vacant = match open(run, place) {
        Ok(mut file) => matches!(file.read(&mut [0]), Ok(0)),
        Err(error) => error.kind() != io::ErrorKind::PermissionDenied,
    };
    match read_match(open(run, place)) {
        _ if is_vacant => Occupant::Replaceable,
        Ok(_) => Occupant::Replaceable,
        Err(LoadError::Damaged(_)) => Occupant::Damaged,
        Err(_) => Occupant::Foreign,
    }
}

fn set_aside(run: &mut Run, place: &Place) -> io::Result<()> {
    let new_name = match place {
        Place::Name(name) => run.storage.set_save_aside(name)?,
        Place::Path(path) => {
            let new_path = damaged_name(path, |path| run.host.open(Path::new(path)).is_ok());
            let mut bytes = Vec::new();
            open(run, place)?.read_to_end(&mut bytes)?;
            run.host.write(Path::new(&new_path), &bytes)?;
            new_path
        }
    };
    run.log.will_not_repeat();
    say!(
        run.out,
        "L'ancien fichier était abîmé : il est mis de côté dans « {new_name} ».",
        "The old file was damaged: it is set aside as “{new_name}”."
    );
    Ok(())
}

pub(super) fn load(run: &mut Run, tokens: &[Token]) -> Result<(), Refusal> {
    let pasted = Token::join(tokens, " ").raw.into_owned();
    // A save may have a name that looks like a code.
    if code::looks_like_code(&pasted)
        && (code::decode(&pasted).is_ok() || !run.storage.save_names().contains(&pasted))
    {
        return share::open(run, &pasted);
    }
    let name = &tokens[0];
    if let Some(extra) = tokens.get(1) {
        return Err(Refusal::extra(extra));
    }
    let place = Place::read(&name.raw).map_err(|refusal| refusal.on(name))?;
    let game = match &place {
        Place::Name(label) => load_named(run, label).map_err(|refusal| refusal.on(name))?,
        Place::Path(path) => {
            let (file, _) = files::open(run, name)?;
            read_match(Ok(file)).map_err(|error| error.refusal(&clip(path, 200)))?
        }
    };
    resume::take_up_save(run, game)?;
    run.sitting.saved_as = Some(place.label().to_owned());
    Ok(())
}

fn load_named(run: &mut Run, name: &str) -> Result<Match, Refusal> {
    let loaded = run.log.request(Request::Take).unwrap_or_else(|| {
        let Loaded { game, is_own } = run.storage.load(name)?;
        if !is_own {
            run.log.note_taken(Request::Take, &game);
        }
        Ok(game)
    });
    loaded.map_err(|error| {
        if !error.is_missing() {
            run.log.will_not_repeat();
            return error.refusal(name);
        }
        refuse!(no_such_save, "aucune sauvegarde ne s'appelle « {name} ».", "no save is called “{name}”.")
            .offer("saves")
    })
}

#[derive(Serialize)]
struct Listing {
    saves: Vec<String>,
    unfinished: Vec<String>,
}

pub(super) fn list(run: &mut Run) {
    run.log.will_not_repeat();
    let lang = run.out.lang();
    let names = run.storage.save_names();
    let describe = |name: &String| {
        let reason = match read_match(run.storage.open_save(name)) {
            Ok(game) => return Listed::new(&game, run.storage.save_age(name), lang),
            Err(LoadError::Alien(reason) | LoadError::Damaged(reason)) => reason,
            Err(error) => error.refusal(name),
        };
        Listed::faulty(&reason.summary(lang))
    };
    let saves: Vec<Row> =
        names.iter().map(|name| (format!("load {}", quote(name)), describe(name))).collect();
    let waiting = listing::unfinished(run.storage, lang);
    let unfinished = waiting.iter().map(Listed::on_one_line).collect();
    let waiting: Vec<Row> = (1..).zip(waiting).map(|(n, game)| (format!("resume {n}"), game)).collect();

    let column = saves.iter().chain(&waiting).map(|(line, _)| width(line) + 2).max().unwrap_or(0).min(22);
    section(lang.pick("Sauvegardes :", "Saves:"), &saves, column, run.out);
    section(lang.pick("Parties inachevées :", "Unfinished games:"), &waiting, column, run.out);
    if saves.is_empty() && waiting.is_empty() {
        say!(
            run.out,
            "Aucune sauvegarde : « save » garde la partie en cours.",
            "No saves: “save” keeps the game in progress."
        );
    }
    run.set_result(Listing { saves: names, unfinished });
}

/// The line that takes up a match, and its description.
type Row = (String, Listed);

fn section(title: &str, rows: &[Row], column: usize, out: &mut Text) {
    if !rows.is_empty() {
        out.line(Role::Plain, title);
    }
    for (line, Listed { summary, details, .. }) in rows {
        let line = padded(&format!("{}  ", printable(line)), column);
        let summary = clip(summary, 78usize.saturating_sub(width(&line)).max(12));
        out.spaces(2).paint(Role::Strong, &line).line(Role::Plain, &summary);
        if !details.is_empty() {
            out.spaces(2 + column).line(Role::Muted, details);
        }
    }
}
