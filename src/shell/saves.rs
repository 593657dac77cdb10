//! `save`, `load` and `saves`.

use std::io::{self, Read};
use std::path::Path;

use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::files::without_force;
use super::keeper::{Fault, aside, read_match, save_text};
use super::{Run, files, share};
use crate::game::{Match, fields};
use crate::record::{code, save};
use crate::syntax::{Refusal, Token, Verb, refuse, unwritable};
use crate::text::{Role, clip, padded, phrase, printable, say, width};

const FOLDER: &str = "saves";
const EXTENSION: &str = ".save";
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
            "ce nom ne convient pas : de 1 à {LONGEST_NAME} lettres, chiffres, espaces ou tirets.",
            "that name will not do: 1 to {LONGEST_NAME} letters, digits, spaces or hyphens."
        )
        .example("save dimanche"))
    }

    fn label(&self) -> &str {
        let (Self::Name(label) | Self::Path(label)) = self;
        label
    }
}

fn key(name: &str) -> String {
    format!("{FOLDER}/{name}{EXTENSION}")
}

impl Run<'_> {
    pub(super) fn save(&mut self, words: &[Token]) -> Result<(), Refusal> {
        let (words, is_forced) = without_force(words);
        let (word, text) = (Token::optional(words)?, save_text(self.shell.sitting.game()?));
        let place = match word {
            Some(word) => Place::read(&word.raw).map_err(|refusal| refusal.on(word))?,
            None => self.usual_place()?,
        };
        let label = clip(place.label(), 200);
        if text.len() > save::LIMIT {
            return Err(unwritable(&label, &io::ErrorKind::FileTooLarge.into()));
        }
        let is_damaged = self.is_damaged(&place, is_forced)?;
        if is_damaged && !self.rehearsal {
            self.set_aside(&place).map_err(|error| unwritable(&label, &error))?;
        }
        match &place {
            Place::Name(_) if self.rehearsal => Ok(()),
            Place::Name(name) => self.shell.keeper.save(key(name), &text),
            Place::Path(path) => self.write(path, |host, path| host.write(path, text.as_bytes())),
        }
        .map_err(|error| unwritable(&label, &error))?;
        let quote = if label.contains([' ', ';', '#']) { "\"" } else { "" };
        say!(
            self.out,
            "Partie sauvegardée. Pour la reprendre : « load {quote}{label}{quote} ».",
            "Game saved. To take it up again: “load {quote}{label}{quote}”."
        );
        self.set_result(fields([("name", json!(place.label()))]));
        self.shell.sitting.saved_as = Some(place.label().to_owned());
        Ok(())
    }

    /// Where this match was last saved or loaded from, or else a free name.
    fn usual_place(&mut self) -> Result<Place, Refusal> {
        if let Some(label) = &self.shell.sitting.saved_as {
            return Place::read(label);
        }
        let (game, names) = (self.shell.sitting.game()?.info().name(), self.shell.save_names());
        let numbered = |n| if n == 1 { game.to_owned() } else { format!("{game}-{n}") };
        let name = (1..).map(numbered).find(|name| !names.contains(name)).unwrap_or_default();
        if name != game {
            self.will_not_repeat();
        }
        Ok(Place::Name(name))
    }

    fn open_place(&mut self, place: &Place) -> io::Result<Box<dyn Read>> {
        match place {
            Place::Name(name) => self.shell.keeper.store.open(&key(name)),
            Place::Path(path) => self.host.open(Path::new(path)),
        }
    }

    /// Whether the file in the way is a damaged save. Refuses to go over one that is not ours.
    fn is_damaged(&mut self, place: &Place, is_forced: bool) -> Result<bool, Refusal> {
        let is_empty = self.open_place(place).map(|mut file| matches!(file.read(&mut [0]), Ok(0)));
        match (read_match(self.open_place(place)), place) {
            (Ok(_), _) => Ok(false),
            _ if is_empty.unwrap_or_else(|error| error.kind() != io::ErrorKind::PermissionDenied) => {
                Ok(false)
            }
            (Err(Fault::Damaged(_)), _) => Ok(true),
            _ if is_forced => Ok(false),
            _ => Err(files::in_the_way(place.label())),
        }
    }

    fn set_aside(&mut self, place: &Place) -> io::Result<()> {
        let new_name = match place {
            Place::Name(name) => self.shell.keeper.set_aside(&key(name))?,
            Place::Path(path) => {
                let (mut bytes, new_path) =
                    (Vec::new(), aside(path, |path| self.host.open(Path::new(path)).is_ok()));
                self.open_place(place)?.read_to_end(&mut bytes)?;
                self.host.write(Path::new(&new_path), &bytes).map(|()| new_path)?
            }
        };
        self.will_not_repeat();
        say!(
            self.out,
            "L'ancien fichier était abîmé : il est mis de côté dans « {new_name} ».",
            "The old file was damaged: it is set aside as “{new_name}”."
        );
        Ok(())
    }

    pub(super) fn load(&mut self, words: &[Token]) -> Result<(), Refusal> {
        let word = self.required(Verb::Load, words)?;
        let pasted = share::pasted(words);
        let is_code = code::resembles(&pasted);
        if is_code && (code::unseal(&pasted).is_ok() || !self.shell.save_names().contains(&pasted)) {
            return self.open_code(&pasted);
        }
        Token::optional(words)?;
        let place = Place::read(&word.raw).map_err(|refusal| refusal.on(word))?;
        let game = match &place {
            Place::Name(name) => self.load_named(name).map_err(|refusal| refusal.on(word))?,
            Place::Path(path) => {
                let (file, _) = files::open(self.host, self.shell.folder.as_deref(), word)?;
                read_match(Ok(file)).map_err(|fault| fault.refusal(&clip(path, 200)))?
            }
        };
        self.take_up(game, Some(place.label().to_owned()))
    }

    fn load_named(&mut self, name: &str) -> Result<Box<dyn Match>, Refusal> {
        self.shell.keeper.load(&key(name)).map_err(|fault| match fault.is_missing() {
            true => refuse!("aucune sauvegarde ne s'appelle « {name} ».", "no save is called “{name}”.")
                .offer("saves"),
            false => fault.refusal(name),
        })
    }

    pub(super) fn list_saves(&mut self) {
        self.will_not_repeat();
        let (lang, names, keeper) = (self.out.lang(), self.shell.save_names(), &mut self.shell.keeper);
        let describe = |name: &String| match read_match(keeper.store.open(&key(name))) {
            Ok(game) => game.summary(lang),
            Err(Fault::Alien(reason) | Fault::Damaged(reason)) => format!("! {}", reason.summary(lang)),
            Err(fault) => format!("! {}", fault.refusal(name).summary(lang)),
        };
        let saves: Vec<_> = names.iter().map(|name| (format!("load {name}"), describe(name))).collect();
        let waiting =
            (1..).zip(keeper.unfinished()).map(|(n, (_, game))| (format!("resume {n}"), game.summary(lang)));
        let waiting: Vec<_> = waiting.collect();
        let column = saves.iter().chain(&waiting).map(|(line, _)| width(line) + 2).max().unwrap_or(0).min(22);
        let titles = lang.pick(["Sauvegardes :", "Parties inachevées :"], ["Saves:", "Unfinished games:"]);
        for (title, rows) in titles.into_iter().zip([&saves, &waiting]).filter(|(_, rows)| !rows.is_empty()) {
            self.out.line(Role::Plain, title);
            for (line, summary) in rows {
                let line = padded(&format!("{}  ", printable(line)), column);
                let summary = clip(summary, 78usize.saturating_sub(width(&line)).max(12));
                self.out.spaces(2).paint(Role::Strong, &line).line(Role::Plain, &summary);
            }
        }
        if saves.is_empty() && waiting.is_empty() {
            let advice = phrase!(
                "Aucune sauvegarde : « save » garde la partie en cours.",
                "No saves: “save” keeps the game in progress."
            );
            self.out.say(Role::Plain, advice.get(lang));
        }
        let waiting: Vec<_> = waiting.into_iter().map(|(_, summary)| summary).collect();
        self.set_result(fields([("saves", json!(names)), ("unfinished", json!(waiting))]));
    }
}

impl super::Shell {
    /// The names of the saves in the data folder, sorted.
    pub(super) fn save_names(&self) -> Vec<String> {
        let name = |key: &String| Some(key[FOLDER.len() + 1..].strip_suffix(EXTENSION)?.to_owned());
        let mut names: Vec<String> = self.keeper.store.list(FOLDER).iter().filter_map(name).collect();
        names.sort();
        names
    }
}
