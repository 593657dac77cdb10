//! What a share code holds: the head of the record, the current round's start, and its moves.

use super::codec::spell_figures;
use super::playing::{Past, Playing};
use super::{Codec, Info, Seats};
use crate::games::names;
use crate::record::{Damage, Head, Level, Name, Packer, Player, Unpacker};
use crate::syntax::{Refusal, refuse};

pub(crate) trait Sharing {
    fn pack(&self) -> Packer;
    /// The round from its start, with no name or score, if it is a riddle.
    fn challenge(&self) -> Option<Packer>;
}

/// The options that a code can name, by their places.
fn keys(info: &Info) -> impl Iterator<Item = &'static str> {
    ["time"].into_iter().chain(info.options.iter().map(|setting| setting.names[0]))
}

impl<G: Codec> Sharing for Playing<G> {
    fn challenge(&self) -> Option<Packer> {
        self.game.is_riddle().then(|| {
            let (past, (standing, moves)) = (Past::after(0).into(), Default::default());
            let table = Seats { players: vec![Player::Person(None); self.table.players.len()] };
            Self { table, past, standing, moves, ..self.clone() }.pack()
        })
    }

    fn pack(&self) -> Packer {
        let (mut bits, head) = (Packer::default(), self.head(self.past.len()));
        bits.count(names().into_iter().take_while(|&name| name != head.game).count());
        bits.count(head.options.len());
        for option in &head.options {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            bits.count(keys(G::INFO).take_while(|&known| known != key).count());
            bits.text(value);
        }
        bits.count(head.words.len());
        head.words.iter().for_each(|word| bits.text(word));
        for player in &head.players {
            bits.flag(player.level().is_some());
            match player {
                Player::Computer(level) => bits.count(*level as usize),
                Player::Person(name) => bits.text(&name.as_ref().map(Name::to_string).unwrap_or_default()),
            }
        }
        bits.number(head.skipped);
        head.seed.to_be_bytes().into_iter().for_each(|byte| bits.below(byte.into(), 256));
        for figures in [G::standing_figures(&self.standing), G::start_figures(&self.start)] {
            bits.count(figures.len());
            figures.into_iter().for_each(|figure| bits.number(figure));
        }
        bits.count(self.moves.len());
        G::begin(&self.options, &self.standing, &self.start).pack(&self.moves, &mut bits);
        bits
    }
}

impl<G: Codec> Playing<G> {
    pub fn unpack(bits: &mut Unpacker) -> Result<Self, Refusal> {
        let (head, start) = Self::unpack_head(bits).ok_or(Damage::Impossible)?;
        let mut playing = Self::before(&head, &start)?;
        let count: u128 = bits.number().ok_or(Damage::Impossible)?;
        let moves = usize::try_from(count).ok().filter(|&count| count <= bits.left());
        let moves = moves.and_then(|count| playing.game.unpack(count, bits)).ok_or_else(|| {
            refuse!(
                "les {count} coups annoncés n'y sont pas.",
                "it does not hold the {count} moves that it claims."
            )
        })?;
        for step in moves {
            playing.apply(step).map_err(|refusal| refusal.within(playing.illegal(&step.to_string())))?;
        }
        Ok(playing)
    }

    fn unpack_head(bits: &mut Unpacker) -> Option<(Head, String)> {
        let options = bits.list(|bits| {
            let (key, value) = (keys(G::INFO).nth(bits.number()?)?, bits.text()?);
            Some(if value.is_empty() { key.to_owned() } else { format!("{key}={value}") })
        })?;
        let words = bits.list(Unpacker::text)?;
        let players = G::INFO.seats.iter().map(|_| unpack_player(bits)).collect::<Option<_>>()?;
        let skipped = bits.number()?;
        let seed = (0..4).try_fold(0, |seed, _| Some(seed << 8 | bits.below(256)? as u32))?;
        let mut figures = |names: &[&str]| {
            let figures = bits.list(Unpacker::number).filter(|figures| figures.len() <= names.len())?;
            Some(spell_figures(names, &figures))
        };
        let (standing, start) = (figures(G::STANDING)?, figures(G::START)?);
        Some((
            Head { game: G::INFO.name().to_owned(), options, words, players, skipped, seed, standing },
            start,
        ))
    }
}

fn unpack_player(bits: &mut Unpacker) -> Option<Player> {
    if bits.flag()? {
        return Level::ALL.get(bits.number::<usize>()?).copied().map(Player::Computer);
    }
    let name = Some(bits.text()?).filter(|name| !name.is_empty());
    name.map(|name| Name::new(&name)).transpose().ok().map(Player::Person)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::open;
    use crate::text::Lang;

    /// A morpion code between two people, up to its count of moves.
    fn forged(count: u64, cells: &[usize]) -> String {
        let mut bits = Packer::default();
        [0, 0, 0].into_iter().for_each(|count| bits.count(count));
        for _ in 0..2 {
            bits.flag(false);
            bits.text("");
        }
        bits.count(0);
        (0..4).for_each(|_| bits.below(0, 256));
        [0, 1, 1, count].into_iter().for_each(|number| bits.number(number));
        cells.iter().for_each(|&cell| bits.below(cell, 9));
        open(bits.into()).map_or_else(|refusal| refusal.summary(Lang::En), |game| game.summary(Lang::En))
    }

    #[test]
    fn a_forged_code_is_held_to_the_rules() {
        assert_eq!(forged(2, &[0, 4]), "morpion (Player 1, Player 2), game 1, 2 moves");
        assert_eq!(forged(2, &[4, 4]), "move 2 (B2) is illegal: the cell B2 is taken.");
        assert_eq!(forged(1_000_000_000, &[0]), "it does not hold the 1000000000 moves that it claims.");
    }
}
