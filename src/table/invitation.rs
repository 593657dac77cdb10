//! Opening a table, and the code that leads to it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Change, Key, Member, Table};
use crate::game::{Match, Seat};
use crate::record::Name;
use crate::syntax::{Refusal, Result, refuse};
use crate::text::phrase;

/// Crockford's base 32, which has no letter that looks like a digit.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 26;

/// 128 random bits. It is safe as the name of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Code(String);

impl Code {
    pub fn new(bits: u128) -> Self {
        Self((0..LENGTH).map(|place| char::from(DIGITS[(bits >> (5 * place)) as usize % 32])).collect())
    }

    /// A code in any case, or a link to a table, perhaps with punctuation around it.
    pub fn read(pasted: &str) -> Option<Self> {
        let code = Self::in_link(pasted).unwrap_or(pasted);
        let code = code.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        (code.len() == LENGTH && code.bytes().all(|digit| DIGITS.contains(&digit))).then_some(Self(code))
    }

    /// Finds the code in an invitation, or in the address of a page that shows a table.
    pub fn in_link(link: &str) -> Option<&str> {
        ["#join=", "=table-"].into_iter().find_map(|mark| Some(link.split_once(mark)?.1))
    }

    pub fn link(&self, address: &str) -> String {
        format!("{address}#join={self}")
    }

    /// Gives the id by which a request names the table's match.
    pub fn match_id(&self) -> String {
        format!("table-{self}")
    }

    pub fn of_match(id: &str) -> Option<Self> {
        Self::read(id.strip_prefix("table-")?)
    }

    pub fn unknown() -> Refusal {
        refuse!(
            no_such_table,
            "aucune table n'a ce code : il est inexact, ou la table a été fermée ou a expiré.",
            "no table has that code: it is wrong, or the table has closed or expired."
        )
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The request that `invite` makes.
pub(crate) struct Invitation<'a> {
    pub game: &'a Match,
    /// The match's id in the host's library.
    pub id: Option<&'a str>,
    /// The seats to open. If there are none, those of all the people but the first.
    pub seats: &'a [usize],
    pub allows_coach: bool,
    pub name: Option<&'a Name>,
}

impl Invitation<'_> {
    /// The table, and the changes that seat its host and deal afresh.
    pub fn open(&self, code: Code, host: Member, key: Key) -> Result<(Table, Vec<Change>)> {
        Self::check_game(self.game)?;
        let table = Table::new(
            code,
            self.id.map(str::to_owned),
            self.game.without_studies(),
            host,
            self.allows_coach,
        );
        let mut changes = Vec::new();
        for &seat in self.seats {
            table.check_seat(seat)?;
            changes.push(Change::Free { seat });
        }
        let people = self.game.seats().people().map(Seat::index).filter(|seat| !self.seats.contains(seat));
        let kept = Vec::from_iter(people.take(if self.seats.is_empty() { 1 } else { usize::MAX }));
        if kept.is_empty() {
            return Err(refuse!(
                bad_players,
                "il faut garder un siège pour inviter.",
                "you must keep a seat to invite."
            ));
        }
        for &seat in &kept {
            let name = self.name.filter(|_| seat == kept[0] && table.seats[seat].name.is_none());
            changes.push(Change::Sit { seat, member: host, name: name.map(Name::to_string) });
        }
        changes.extend(self.game.has_secret().then_some(Change::Redeal { key }));
        Ok((table, changes))
    }

    pub fn check_game(game: &Match) -> Result<()> {
        if (game.seats().players.len() == 1 && game.round().racer().is_none()) || game.puzzle().is_some() {
            return Err(refuse!(
                not_in_this_game,
                "cette partie se joue seul.",
                "this game is played alone."
            ));
        }
        if game.has_secret() && game.last_ply_of_person().is_some() {
            let refusal = refuse!(
                round_begun,
                "à ce jeu, on invite avant le premier coup.",
                "in this game, you invite before the first move."
            );
            let line =
                if game.is_over() { "again".to_owned() } else { format!("play {}", game.info().name()) };
            return Err(refusal.advise(phrase!("Commencez par « {line} ».", "Start with “{line}”.")));
        }
        Ok(())
    }
}
