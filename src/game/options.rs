//! The options that every game takes, and all that a game is given to begin a match.

use std::io::Read;

use jiff::civil::Date;

use super::{Info, Seats};
use crate::record::{Level, Name, Player, Stream};
use crate::syntax::options::{Choice, Kind, OptionSpec, Settings, When};
use crate::syntax::{Refusal, Token, refuse};
use crate::text::{Lang, label};

pub(crate) const COMMON: &[&OptionSpec] = &[&PLAYERS, &VERSUS, &FIRST, &TIME];

pub(crate) const PLAYERS: OptionSpec = OptionSpec::new(
    &["players", "joueurs"],
    Kind::Text { examples: &["Alice,@hard"], max_length: Some(Name::LIMIT as u32) },
    label(
        "un nom par personne ; @random, @easy, @medium ou @hard",
        "a name for a person; @random, @easy, @medium or @hard",
    ),
);

/// The choices are in the order of [`Level::ALL`].
pub(crate) const VERSUS: OptionSpec = OptionSpec::new(
    &["vs", "contre", "against"],
    Kind::Choice {
        choices: &[
            Choice {
                names: &["random", "hasard", "aleatoire", "@random", "@hasard", "@aleatoire"],
                label: None,
            },
            Choice { names: &["easy", "facile", "@easy", "@facile"], label: Some(label("Facile", "Easy")) },
            Choice {
                names: &[
                    "medium",
                    "moyen",
                    "@medium",
                    "@moyen",
                    "computer",
                    "ordinateur",
                    "ordi",
                    "l'ordinateur",
                    "l’ordinateur",
                    "l'ordi",
                    "l’ordi",
                ],
                label: Some(label("Moyen", "Medium")),
            },
            Choice {
                names: &["hard", "difficile", "fort", "@hard", "@difficile", "@fort"],
                label: Some(label("Fort", "Hard")),
            },
        ],
        usual: Level::Medium as usize,
    },
    label(
        "contre l'ordinateur : random, easy, medium ou hard",
        "against the computer: random, easy, medium or hard",
    ),
)
.field(label("Adversaire", "Opponent"), When::Always);

pub(crate) const FIRST: OptionSpec = OptionSpec::new(
    &["first", "premier"],
    Kind::Seat,
    label("le siège qui commence", "the seat that starts"),
);

pub(crate) const TIME: OptionSpec = OptionSpec::new(
    &["time", "temps"],
    Kind::Number { min: 1, max: 600_000, usual: 1000 },
    label(
        "les millisecondes de réflexion de @hard et des conseils",
        "the milliseconds that @hard and the coach think for",
    ),
);

/// The world outside, as far as options can reach it.
pub(crate) trait Surroundings {
    /// Opens a file that an option names.
    fn open(&mut self, path: &Token) -> Result<Box<dyn Read>, Refusal>;
    fn today(&mut self) -> Option<Date>;
}

/// What a game is given to set up a match.
pub(crate) struct NewMatch<'a> {
    pub settings: &'a Settings,
    pub seats: Seats,
    pub seed: u32,
    /// The language in which the options were typed.
    pub lang: Lang,
    /// The word list of a match that is restored from its record.
    pub words: &'a [String],
    pub surroundings: &'a mut dyn Surroundings,
}

impl NewMatch<'_> {
    /// The seat that `first=` names.
    pub fn first(&self) -> Option<usize> {
        self.settings.seat(&FIRST)
    }

    /// The random stream that deals the first round.
    pub fn stream(&self) -> Stream {
        Stream::for_deal(self.seed)
    }
}

/// Who takes the seats that the options leave open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// The game's usual people and computers.
    Players,
    /// Computers only.
    Demo,
}

/// The seats that `players=` names, then those of `vs=`, then the game's usual ones.
pub(crate) fn seats(info: &Info, settings: &Settings, audience: Audience) -> Result<Seats, Refusal> {
    let count = info.seats.len();
    let named = settings.token(&PLAYERS).map(|list| list.split(',')).unwrap_or_default();
    if let Some(extra) = named.get(count) {
        let s = if count > 1 { "s" } else { "" };
        let refusal =
            refuse!(bad_players, "ce jeu n'a que {count} siège{s}.", "this game has only {count} seat{s}.");
        return Err(refusal.on(extra));
    }
    if let Some(versus) = settings.token(&VERSUS)
        && named.len() == count
        && count > 1
    {
        let refusal = refuse!(
            conflicting_options,
            "players= occupe déjà tous les sièges : il n'en reste pas pour vs=.",
            "players= already fills every seat: none is left for vs=."
        );
        return Err(refusal.on(versus));
    }
    let versus = settings.choice(&VERSUS).map(|index| Level::ALL[index]);
    let player = |seat: usize| match (named.get(seat), audience) {
        (Some(token), _) if token.raw.starts_with('@') && !token.raw.starts_with("@@") => {
            read_level(token).map(Player::Computer)
        }
        (Some(token), Audience::Demo) => {
            let refusal =
                refuse!(bad_players, "une démo se joue entre ordinateurs.", "a demo is played by computers.");
            Err(refusal.on(token).example(&format!("demo {} players=@hard", info.name())))
        }
        (Some(token), Audience::Players) => match Name::typed(&token.raw) {
            Ok(name) => Ok(Player::Person(Some(name))),
            Err(error) => Err(Refusal::from(error).on(token)),
        },
        (None, Audience::Demo) => Ok(Player::Computer(versus.unwrap_or(info.demo_level))),
        (None, Audience::Players) => {
            let level = if seat == 0 { info.seats[seat] } else { versus.or(info.seats[seat]) };
            Ok(level.map_or(Player::Person(None), Player::Computer))
        }
    };
    Ok(Seats::new((0..count).map(player).collect::<Result<_, _>>()?))
}

/// Reads `@hard`.
fn read_level(token: &Token) -> Result<Level, Refusal> {
    token.folded.strip_prefix('@').and_then(Level::from_name).ok_or_else(|| {
        let typed = token.shown();
        let levels = Level::ALL.map(|level| level.to_string());
        refuse!(bad_players, "niveau inconnu « {typed} ».", "unknown level “{typed}”.")
            .among(token, &levels.each_ref().map(String::as_str))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vs_takes_every_name_of_every_level() {
        let Kind::Choice { choices, .. } = VERSUS.kind else { panic!("vs= is a choice") };
        for (level, choice) in Level::ALL.into_iter().zip(choices) {
            for name in level.names() {
                assert!(
                    choice.names.contains(name) && choice.names.contains(&&*format!("@{name}")),
                    "{name}"
                );
            }
        }
    }
}
