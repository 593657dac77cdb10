//! Who plays: the players that are named, the programs of `--bots`, and none that cannot start.

use super::round::Fault;
use crate::console::cli::arguments::quoted;
use crate::console::cli::match_flags::MatchOptions;
use crate::console::programs::{Program, folder};
use crate::console::signals::RealClock;
use crate::game::Forfeit;
use crate::game::options::read_computer;
use crate::record::{Level, Player};
use crate::syntax::{Result, Token, refuse};
use crate::text::{Lang, joined, printable};

#[derive(Clone)]
pub(super) struct Entrant {
    pub player: Player,
    /// `@hard`, or `@hard 2` if several are the same player.
    pub name: String,
    /// The factor by which the entrant's time is multiplied.
    pub odds: f64,
}

impl Entrant {
    /// The name without its `@`, which a spreadsheet takes for a formula. It then starts with a letter.
    pub fn cell(&self) -> &str {
        self.name.trim_start_matches('@')
    }
}

pub(super) struct Roster {
    pub programs: Vec<Program>,
    pub entrants: Vec<Entrant>,
    /// The files and the programs that cannot play, by name.
    pub left_out: Vec<(String, Fault)>,
    /// The words of the command line that are no players.
    pub game_options: String,
    /// One player has both sides.
    pub is_self_play: bool,
}

pub(super) fn token(word: &str) -> Token<'static> {
    Token::new(printable(word), 0..0).to_static()
}

impl Roster {
    /// If no player is named, all the programs play. Those of `--bots` always do.
    pub fn read(
        options: &MatchOptions,
        named_programs: &[Program],
        is_solo: bool,
        lang: Lang,
    ) -> Result<Self> {
        let mut programs = named_programs.to_vec();
        let mut left_out = Vec::new();
        for path in &options.bots {
            for (file, cause) in folder::add_programs(path, options.startup, &mut programs)? {
                left_out.push((file, Fault::of(Forfeit { cause, stderr: String::new() }, lang)));
            }
        }
        if !options.bots.is_empty() && programs.len() == named_programs.len() {
            return Err(refuse!(
                bad_players,
                "--bots ne trouve aucun programme.",
                "--bots finds no program."
            ));
        }
        let names = Vec::from_iter(programs.iter().map(|program| &program.name));
        let (mut players, mut game_options) = (Vec::new(), Vec::new());
        for word in &options.words[1..] {
            match read_computer(&token(word), &names) {
                // A number without its `@` is the value of an option.
                Ok(Player::Computer(Level::Rung(_))) if !word.starts_with('@') => {
                    game_options.push(word.clone())
                }
                Ok(player) => players.push(player),
                Err(refusal) if word.starts_with('@') => return Err(refusal),
                Err(_) => game_options.push(quoted(&printable(word))),
            }
        }
        let seated = &programs[if players.is_empty() { 0 } else { named_programs.len() }..];
        for player in seated.iter().map(|program| Player::Program(program.name.clone())) {
            if !players.contains(&player) {
                players.push(player);
            }
        }
        let is_self_play = players.len() == 1 && !is_solo;
        if is_self_play {
            players.push(players[0].clone());
        }
        let entrants = entrants(&players, &options.odds, &programs)?;
        Ok(Self { programs, entrants, left_out, game_options: game_options.join(" "), is_self_play })
    }

    /// The programs that have a seat.
    pub fn seated(&self) -> impl Iterator<Item = &Program> {
        let plays = |program: &&Program| {
            self.entrants.iter().any(|it| it.player == Player::Program(program.name.clone()))
        };
        self.programs.iter().filter(plays)
    }

    pub fn leave_out_those_that_cannot_start(&mut self, lang: Lang) {
        let failure = |program: &Program| {
            Some((Player::Program(program.name.clone()), program.check_start(&RealClock).err()?))
        };
        for (player, forfeit) in Vec::from_iter(self.seated().filter_map(failure)) {
            self.entrants.retain(|entrant| entrant.player != player);
            self.left_out.push((player.to_string(), Fault::of(forfeit, lang)));
        }
    }
}

/// Builds the entrants. `--odds` refers to a player by name, or by position counted from 1.
fn entrants(players: &[Player], odds: &[(String, f64)], programs: &[Program]) -> Result<Vec<Entrant>> {
    let entrant = |(place, player): (usize, &Player)| {
        let has_twin = players.iter().filter(|&other| other == player).count() > 1;
        let name = if has_twin { format!("{player} {place}") } else { player.to_string() };
        Entrant { player: player.clone(), name, odds: 1.0 }
    };
    let mut entrants = Vec::from_iter((1..).zip(players).map(entrant));
    let programs = Vec::from_iter(programs.iter().map(|program| &program.name));
    for (name, factor) in odds {
        let named = read_computer(&token(name), &programs).ok().filter(|_| name.parse::<usize>().is_err());
        let is_meant =
            |index: &usize| named.as_ref() == Some(&players[*index]) || name.parse() == Ok(index + 1);
        let meant = Vec::from_iter((0..players.len()).filter(is_meant));
        if meant.is_empty() {
            let (typed, known) = (token(name).shown(), joined(players, ", "));
            return Err(refuse!(
                bad_players,
                "--odds nomme « {typed} », qui n'est pas parmi {known}.",
                "--odds names “{typed}”, which is not among {known}."
            ));
        }
        meant.into_iter().for_each(|index| entrants[index].odds = *factor);
    }
    Ok(entrants)
}
