//! The options that every game takes, and all that a game is given to begin a match.

use std::io::Read;

use jiff::civil::Date;

use crate::game::{Info, Seats};
use crate::record::{Level, Name, Player, Seat, Stream};
use crate::syntax::options::{Choice, Kind, OptionSpec, Settings, When};
use crate::syntax::{Refusal, Result, Token, fold, refuse};
use crate::text::{Lang, label};

pub(crate) const COMMON: &[&OptionSpec] = &[&PLAYERS, &VERSUS, &FIRST, &TIME];

pub(crate) const PLAYERS: OptionSpec = OptionSpec::new(
    &["players", "joueurs"],
    Kind::Text { examples: &["Alice,@hard"], max_length: Some(Name::LIMIT as u32) },
    label(
        "un nom par personne ; @hasard, @facile, @moyen, @fort",
        "a name for a person; @random, @easy, @medium or @hard",
    ),
);

/// The level that is nearest to the person's rating.
const AUTO: &str = "auto";

/// The choices are in the order of [`Level::NAMED`], then comes `auto`.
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
            Choice { names: &[AUTO, "@auto"], label: Some(label("À mon niveau", "At my level")) },
        ],
        usual: 2,
    },
    label(
        "l'ordinateur : hasard, facile, moyen, difficile ou auto",
        "the computer: random, easy, medium, hard or auto",
    ),
)
.or_a_program()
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
        "les millisecondes de réflexion de @fort et des conseils",
        "the milliseconds that @hard and the coach think for",
    ),
);

/// The world outside, as far as options can reach it.
pub(crate) trait Surroundings {
    /// Opens a file that an option names.
    fn open(&mut self, path: &Token) -> Result<Box<dyn Read>>;
    fn today(&mut self) -> Option<Date>;

    /// Whether a Gomocup engine has one of the seats.
    fn has_engine(&self, _seats: &Seats) -> bool {
        false
    }

    /// A stream that deals the first round in place of the seed's, which is short enough to be found.
    fn secret_stream(&self) -> Option<Stream> {
        None
    }
}

/// The options, players and seed from which a game begins a match.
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
    pub fn first(&self) -> Option<Seat> {
        self.settings.seat(&FIRST)
    }

    pub fn has_engine(&self) -> bool {
        self.surroundings.has_engine(&self.seats)
    }

    /// The random stream that deals the first round.
    pub fn stream(&self) -> Stream {
        self.surroundings.secret_stream().unwrap_or_else(|| Stream::for_deal(self.seed))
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

/// The seats that `players=` names, then those of `vs=`, then the game's usual ones. `auto` gives the level that
/// suits the person.
pub(crate) fn seats(
    info: &Info,
    settings: &Settings,
    audience: Audience,
    programs: &[&Name],
    auto: impl FnOnce() -> Result<Level>,
) -> Result<Seats> {
    let count = info.seats.len();
    let named = settings.token(&PLAYERS).map(|list| list.split(',')).unwrap_or_default();
    if let Some(extra) = named.get(count) {
        let s = if count > 1 { "s" } else { "" };
        let refusal =
            refuse!(bad_players, "ce jeu n'a que {count} siège{s}.", "this game has only {count} seat{s}.");
        return Err(refusal.on(extra));
    }
    if let Some(versus) = settings.token(&VERSUS)
        && named.len().max(usize::from(audience == Audience::Players)) == count
    {
        let refusal = if named.is_empty() {
            refuse!(conflicting_options, "ce jeu se joue seul.", "this game is played alone.")
        } else {
            refuse!(
                conflicting_options,
                "players= occupe déjà tous les sièges : il n'en reste pas pour vs=.",
                "players= already fills every seat: none is left for vs=."
            )
        };
        return Err(refusal.on(versus));
    }
    let is_auto = |token: &Token| token.folded.strip_prefix('@') == Some(AUTO);
    let auto = (adapts(settings) || named.iter().any(is_auto)).then(auto).transpose()?.map(Player::Computer);
    let versus = if adapts(settings) { auto.clone() } else { versus(settings, programs)? };
    let player = |seat: usize| match (named.get(seat), audience) {
        (Some(token), _) if let Some(auto) = auto.clone().filter(|_| is_auto(token)) => Ok(auto),
        (Some(token), _) if token.raw.starts_with('@') && !token.raw.starts_with("@@") => {
            read_computer(token, programs)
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
        (None, Audience::Demo) => Ok(versus.clone().unwrap_or(Player::Computer(info.demo_level))),
        (None, Audience::Players) => {
            let usual = info.seats[seat].map_or(Player::Person(None), Player::Computer);
            Ok(versus.clone().filter(|_| seat > 0).unwrap_or(usual))
        }
    };
    Ok(Seats::new((0..count).map(player).collect::<Result<_, _>>()?))
}

/// Whether the options have `vs=auto`.
pub(crate) fn adapts(settings: &Settings) -> bool {
    settings.choice(&VERSUS) == Some(Level::NAMED.len())
}

/// Gives the player that `vs=` names.
pub(crate) fn versus(settings: &Settings, programs: &[&Name]) -> Result<Option<Player>> {
    match settings.choice(&VERSUS).and_then(|index| Level::NAMED.get(index)) {
        Some(&level) => Ok(Some(Player::Computer(level))),
        None => settings.token(&VERSUS).map(|token| read_computer(token, programs)).transpose(),
    }
}

/// Reads `@hard`, or the name of one of the programs.
pub(crate) fn read_computer(token: &Token, programs: &[&Name]) -> Result<Player> {
    let typed = token.folded.strip_prefix('@').unwrap_or(&token.folded);
    let programs = programs.iter().map(|&name| (fold(name.as_str()), Player::Program(name.clone())));
    let program = || programs.clone().find(|(name, _)| name == typed).map(|(_, player)| player);
    Level::from_name(typed).map(Player::Computer).or_else(program).ok_or_else(|| {
        if typed.parse::<u32>().is_ok() {
            let top = Level::RUNGS;
            let refusal = refuse!(
                bad_players,
                "les échelons vont de @1 à @{top}, puis vient @hard.",
                "the rungs run from @1 to @{top}, and then comes @hard."
            );
            return refusal.on(token);
        }
        let typed = token.shown();
        let known = Level::NAMED.map(Player::Computer).into_iter().chain(programs.clone().map(|(_, it)| it));
        let names = Vec::from_iter(known.map(|player| player.to_string()));
        refuse!(bad_players, "niveau inconnu « {typed} ».", "unknown level “{typed}”.")
            .among(token, &Vec::from_iter(names.iter().map(String::as_str)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vs_takes_every_name_of_every_level() {
        let Kind::Choice { choices, .. } = VERSUS.kind else { panic!("vs= is a choice") };
        for (level, choice) in Level::NAMED.into_iter().zip(choices) {
            for name in level.names() {
                assert!(
                    choice.names.contains(name) && choice.names.contains(&&*format!("@{name}")),
                    "{name}"
                );
            }
        }
    }
}
