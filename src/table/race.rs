//! A race's ranking. It keeps those who have left, who get their grids back if they return.

use serde::Serialize;

use super::{Member, RACERS, Table};
use crate::game::{Match, Move, Racer, Seat};
use crate::record::{Concession, Stream};
use crate::text::{Lang, joined, tr};

#[derive(Clone)]
pub(super) struct Leaver {
    member: Member,
    grid: Match,
    has_used_coach: bool,
    /// They have taken part in this round, or in this series.
    is_ranked: bool,
}

/// Where a racer stands. The rank and the tries take in a word only once the race for it is over.
#[derive(Serialize)]
pub(crate) struct Standing {
    marks: Vec<String>,
    /// The marks as coloured signs.
    #[serde(skip)]
    pub signs: Vec<String>,
    pub tries: u32,
    pub rank: usize,
    pub has_resigned: bool,
}

/// A racer who has left the table.
#[derive(Serialize)]
pub(crate) struct Departed {
    pub name: String,
    pub race: Standing,
}

/// Gives the grid as lost, unless it is over already.
pub(super) fn ended(mut grid: Match) -> Match {
    // A grid that is over refuses, and stays as it is.
    let _ = grid.play(Seat::FIRST, &Move::Concession(Concession::Resignation), Lang::En.into());
    grid
}

fn has_played(grid: &Match) -> bool {
    !grid.is_blank() || grid.round().racer().is_some_and(|racer| racer.earlier_tries > 0)
}

impl Table {
    /// Sets a seat's grid aside for whoever played it.
    pub(super) fn keep_grid(&mut self, seat: usize) {
        let chair = &mut self.seats[seat];
        if let Some((member, grid)) = chair.holder.or(chair.absentee).zip(chair.grid.take()) {
            let is_ranked = has_played(&grid);
            self.leavers.push(Leaver { member, grid, has_used_coach: chair.has_used_coach, is_ranked });
            self.leavers.drain(..self.leavers.len().saturating_sub(2 * RACERS));
        }
    }

    /// Gives a member who returns their grid. If the word has been told meanwhile, it is too late to find it.
    pub(super) fn give_grid_back(&mut self, seat: usize, member: Member) {
        let Some(index) = self.leavers.iter().position(|leaver| leaver.member == member) else { return };
        let Leaver { grid, has_used_coach, .. } = self.leavers.remove(index);
        self.seats[seat].grid =
            if self.is_over() { has_played(&grid).then(|| ended(grid)) } else { Some(grid) };
        self.seats[seat].has_used_coach = has_used_coach;
    }

    /// Those who have left lose each word that they miss.
    pub(super) fn deal_to_leavers(&mut self, deal: impl Fn(&mut Match, Stream), stream: impl Fn() -> Stream) {
        for leaver in &mut self.leavers {
            leaver.is_ranked &= !ended(leaver.grid.clone()).is_finished();
            leaver.has_used_coach = false;
            deal(&mut leaver.grid, stream());
        }
    }

    fn ranked_leavers(&self) -> impl Iterator<Item = Match> {
        let grids = self.leavers.iter().filter(|leaver| leaver.is_ranked).map(|leaver| leaver.grid.clone());
        grids.map(|grid| if self.is_over() { ended(grid) } else { grid })
    }

    pub(super) fn standing(&self, grid: &Match) -> Option<Standing> {
        let counted = |racer: Racer| if self.is_over() { racer.tries } else { racer.earlier_tries };
        let tries_of = |grid: &Match| grid.round().racer().map(counted);
        let tries = tries_of(grid)?;
        let rivals =
            self.grids().filter_map(tries_of).chain(self.ranked_leavers().filter_map(|grid| tries_of(&grid)));
        let rank = 1 + rivals.filter(|&rival| rival < tries).count();
        let (marks, signs) = grid.round().racer()?.answers.into_iter().unzip();
        Some(Standing { marks, signs, tries, rank, has_resigned: grid.round().concession().is_some() })
    }

    pub(super) fn departed(&self, lang: Lang) -> Vec<Departed> {
        let departed = |grid: Match| {
            let name = grid.seats()[Seat::FIRST].name().map(ToString::to_string);
            let name = name.unwrap_or_else(|| lang.pick("Un invité", "A guest").to_owned());
            Some(Departed { name, race: self.standing(&grid)? })
        };
        self.ranked_leavers().filter_map(departed).collect()
    }

    /// The word, once everyone has finished.
    pub(super) fn solution(&self) -> Option<String> {
        self.grids().next().filter(|_| self.is_over())?.round().racer()?.solution
    }

    /// Names the winners of a race that is over, or its leaders if the series goes on.
    pub(super) fn verdict(&self, racers: &[(&str, &Standing)], lang: Lang) -> Option<String> {
        let is_final = self.grids().next().filter(|_| self.is_over() && racers.len() > 1)?.is_finished();
        let first = Vec::from_iter(racers.iter().filter(|(_, standing)| standing.rank == 1));
        let (names, tries) = (joined(first.iter().map(|(name, _)| name), ", "), first.first()?.1.tries);
        let total = tr!(lang, "essais : {tries}", "tries: {tries}");
        Some(match (first.len(), is_final) {
            (1, true) => tr!(lang, "{names} gagne la course ({total}) !", "{names} wins the race ({total})!"),
            (1, false) => tr!(lang, "{names} mène la course ({total}).", "{names} leads the race ({total})."),
            _ => {
                tr!(lang, "En tête, à égalité : {names} ({total}).", "Level in the lead: {names} ({total}).")
            }
        })
    }
}
