//! A table: one match, with a seat on each phone or terminal.
//!
//! A table is pure, and moves only by [`Change`]s. `requests.rs` says which changes a member may have. The server
//! stores them, and each sitting applies them to a copy of its own, from which it shows only what its seat may see.

mod change;
mod credits;
pub(crate) mod file;
mod invitation;
mod race;
mod requests;
mod server;
mod view;
mod visit;

pub(crate) use change::{Change, Key, Member};
use credits::Mover;
pub(crate) use credits::Part;
pub(crate) use invitation::{Code, Invitation};
use race::Leaver;
pub(crate) use requests::{Occupant, Wish};
pub(crate) use server::{Decision, InPlay, News, Presence, TableServer, Tables};
pub(crate) use view::{SeatView, Status, TableView};
pub(crate) use visit::Visit;

use crate::game::{Match, Seat, Seats, Secrecy, Team};
use crate::record::{FormatError, Level, Name, Player, Stream};
use crate::syntax::{Result, refuse};
use crate::text::{Lang, Locale};

const RACERS: usize = 8;
/// The most moves that a table takes, and the most changes of its seats.
const LIMIT: usize = 5000;

#[derive(Clone)]
pub(crate) struct Table {
    pub code: Code,
    /// The id of its match in the libraries of those who play it, and the first round on record in that match.
    id: String,
    first_round: u64,
    founder: Member,
    pub allows_coach: bool,
    /// In a race nobody plays this one. It is what a newcomer starts from.
    game: Match,
    pub is_race: bool,
    pub seats: Vec<Chair>,
    /// Who has sat where in this round, and so has seen that seat's hand or had their tries.
    seen: Vec<(Member, usize)>,
    movers: Vec<Mover>,
    leavers: Vec<Leaver>,
    /// The parts in this round that are over.
    results: Vec<Part>,
    /// The team of each member who played the last finished round.
    sides: Vec<(Member, Team)>,
    /// How many changes there have been.
    pub version: usize,
    moves: usize,
    seatings: usize,
    deals: usize,
}

/// A place at the table. In a race, each chair is the first seat of a match of its own.
#[derive(Clone, Default)]
pub(crate) struct Chair {
    name: Option<Name>,
    pub holder: Option<Member>,
    /// The computer that plays it.
    pub level: Option<Level>,
    /// The person whom that computer stands in for. They may take the seat back.
    absentee: Option<Member>,
    pub is_ready: bool,
    /// In this round.
    pub has_used_coach: bool,
    /// In a race, the seat's own match, once it takes part.
    grid: Option<Match>,
}

impl Chair {
    pub fn is_free(&self) -> bool {
        self.holder.is_none() && self.level.is_none()
    }

    fn player(&self) -> Player {
        self.level.map_or_else(|| Player::Person(self.name.clone()), Player::Computer)
    }
}

impl Table {
    /// A table at which nobody sits yet.
    pub fn new(code: Code, id: Option<String>, game: Match, founder: Member, allows_coach: bool) -> Self {
        let is_race = game.round().racer().is_some();
        let seat = |player: &Player| Chair {
            name: player.name().cloned(),
            level: player.level(),
            ..Chair::default()
        };
        let mut seats = Vec::from_iter(game.seats().players.iter().map(seat));
        if is_race {
            seats.resize(RACERS, Chair::default());
        }
        let usual_id =
            || format!("{}-{:08x}", game.info().name(), crc32fast::hash(code.to_string().as_bytes()));
        Self {
            id: id.unwrap_or_else(usual_id),
            first_round: *game.round_numbers().start(),
            movers: Vec::new(),
            leavers: Vec::new(),
            results: Vec::new(),
            sides: Vec::new(),
            code,
            founder,
            allows_coach,
            moves: game.size(),
            game,
            is_race,
            seats,
            seen: Vec::new(),
            version: 0,
            seatings: 0,
            deals: 0,
        }
    }

    pub fn seats_of(&self, member: Member) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats.len()).filter(move |&seat| self.seats[seat].holder == Some(member))
    }

    /// All the seats, for their names.
    pub fn names(&self) -> Seats {
        Seats::new(self.seats.iter().map(Chair::player).collect())
    }

    /// Whoever opened the table, or else the first person seated. With nobody, the table closes.
    pub fn host(&self) -> Option<Member> {
        let mut holders = self.seats.iter().filter_map(|seat| seat.holder);
        holders.clone().find(|&holder| holder == self.founder).or_else(|| holders.next())
    }

    /// Whether a member has a seat, or one that a computer keeps for them.
    pub fn knows(&self, member: Member) -> bool {
        self.members().any(|known| known == member)
    }

    fn grids(&self) -> impl Iterator<Item = &Match> {
        self.seats.iter().filter_map(|seat| seat.grid.as_ref())
    }

    /// The match in which a seat plays, and the seat's number in that match.
    pub fn match_of(&self, seat: usize) -> Option<(&Match, Seat)> {
        if self.is_race {
            Some((self.seats[seat].grid.as_ref()?, Seat::FIRST))
        } else {
            Some((&self.game, Seat(seat)))
        }
    }

    /// The match that stands for the table in a list.
    pub fn match_to_watch(&self) -> &Match {
        self.grids().next().filter(|_| self.is_over()).unwrap_or(&self.game)
    }

    pub fn is_over(&self) -> bool {
        if self.is_race { self.grids().all(Match::is_over) } else { self.game.is_over() }
    }

    pub fn holds_secret(&self) -> bool {
        self.game.has_secret() && !self.is_over()
    }

    pub fn is_to_move(&self, seat: usize) -> bool {
        self.match_of(seat).is_some_and(|(game, own)| game.turn() == Some(own))
    }

    pub fn computer_to_move(&self) -> Option<usize> {
        (0..self.seats.len()).find(|&seat| self.seats[seat].level.is_some() && self.is_to_move(seat))
    }

    /// Whether a seat has the same player and the same position as in an earlier copy.
    pub fn is_same_turn(&self, earlier: &Self, seat: usize) -> bool {
        let turn = |table: &Self| {
            (table.deals, table.seats[seat].level, table.match_of(seat).map(|(game, _)| game.round().ply()))
        };
        turn(self) == turn(earlier)
    }

    /// Whether the cards or the scores are about to be replaced, and so are not to be shown.
    pub fn is_dealing(&self) -> bool {
        self.game.round().secrecy() == Some(Secrecy::Redealt) || self.rescoring().is_some()
    }

    /// The deal or the new scores that the table waits for, if there is one.
    pub fn due(&self, key: Key) -> Option<Change> {
        if self.is_dealing() {
            return self.rescoring().or(Some(Change::Redeal { key }));
        }
        let all_agree = self.seats.iter().all(|seat| seat.holder.is_none() || seat.is_ready);
        (self.is_over() && all_agree && self.host().is_some()).then_some(Change::NextRound { key })
    }

    /// After a refusal the table is not to be used.
    pub fn apply(&mut self, change: &Change) -> Result<()> {
        self.version += 1;
        match change {
            Change::Move { seat, step } => self.play(*seat, step)?,
            Change::Sit { seat, member, name } => {
                let name = name.as_deref().map(Name::new).transpose()?;
                let has_raced = self.seen.iter().any(|(seen, _)| seen == member);
                let place = self.reseat(*seat)?;
                place.name = name.or(place.name.take());
                place.holder = Some(*member);
                self.give_grid_back(*seat, *member);
                self.settle(*seat, !has_raced);
                self.seen.push((*member, *seat));
            }
            Change::Free { seat } => {
                self.seat(*seat)?;
                self.keep_grid(*seat);
                *self.reseat(*seat)? = Chair::default();
                // In a race, the next person in the seat has a grid of their own.
                self.movers.retain(|mover| !self.is_race || mover.seat != *seat);
                self.settle(*seat, false);
            }
            Change::Computer { seat, level } => {
                let absentee = self.seat(*seat).map(|place| place.holder.take().or(place.absentee))?;
                let place = self.reseat(*seat)?;
                place.level = Some(Level::from_name(level).ok_or(FormatError::Impossible)?);
                place.absentee = absentee;
                self.settle(*seat, true);
            }
            Change::Ready { seat } => self.seat(*seat)?.is_ready = true,
            Change::Coached { seat } => self.seat(*seat)?.has_used_coach = true,
            Change::Redeal { key } => self.deal(Match::deal_afresh, *key),
            Change::NextRound { key } => self.deal(Match::deal_next, *key),
            Change::Rescore { is_swap } => self.rescore(*is_swap),
        }
        Ok(())
    }

    fn seat(&mut self, seat: usize) -> Result<&mut Chair> {
        Ok(self.seats.get_mut(seat).ok_or(FormatError::Impossible)?)
    }

    /// A seat that is changing hands, without its computer.
    fn reseat(&mut self, seat: usize) -> Result<&mut Chair> {
        count(&mut self.seatings)?;
        let place = self.seat(seat)?;
        place.level = None;
        place.absentee = None;
        Ok(place)
    }

    /// Tells the match who has a seat. A round that is over keeps its players, and a race takes no newcomer then.
    fn settle(&mut self, seat: usize, may_enter_race: bool) {
        let player = self.seats[seat].player();
        if !self.is_race {
            let is_result_of =
                |part: &Part| Some(part.member) == self.seats[seat].holder && part.seat == Seat(seat);
            if !self.game.is_over() || self.results.is_empty() || self.results.iter().any(is_result_of) {
                self.game.set_player(Seat(seat), player);
            }
            return;
        }
        if may_enter_race && !self.is_over() {
            self.seats[seat].grid.get_or_insert_with(|| self.game.clone());
        }
        if let Some(grid) = &mut self.seats[seat].grid {
            grid.set_player(Seat::FIRST, player);
        }
    }

    fn play(&mut self, seat: usize, step: &str) -> Result<()> {
        count(&mut self.moves)?;
        let (game, own) = if self.is_race {
            (self.seat(seat)?.grid.as_mut().ok_or(FormatError::Impossible)?, Seat::FIRST)
        } else {
            (&mut self.game, Seat(seat))
        };
        let step = game.round().read(step)?;
        if own.index() >= game.seats().players.len() {
            return Err(FormatError::Impossible.into());
        }
        game.play(own, &step, Locale::from(Lang::En))?;
        self.note_move(seat);
        self.note_results(seat);
        Ok(())
    }

    /// In a race, the one key gives everyone the same word.
    fn deal(&mut self, deal: fn(&mut Match, Stream), key: Key) {
        deal(&mut self.game, Stream::for_table(key));
        self.deal_to_leavers(deal, || Stream::for_table(key));
        self.deals += 1;
        self.seen.clear();
        self.movers.clear();
        self.results.clear();
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.is_ready = false;
            seat.has_used_coach = false;
            self.seen.extend(seat.holder.map(|holder| (holder, index)));
            if !self.is_race {
                self.game.set_player(Seat(index), seat.player());
            } else if let Some(grid) = &mut seat.grid {
                deal(grid, Stream::for_table(key));
            } else if !seat.is_free() {
                let player = seat.player();
                seat.grid.insert(self.game.clone()).set_player(Seat::FIRST, player);
            }
        }
    }
}

fn count(counter: &mut usize) -> Result<()> {
    *counter += 1;
    if *counter > LIMIT {
        return Err(refuse!(
            too_large,
            "une table prend au plus {LIMIT} coups, et autant de changements de place : ouvrez-en une autre.",
            "a table takes at most {LIMIT} moves, and as many changes of seat: open another."
        ));
    }
    Ok(())
}
