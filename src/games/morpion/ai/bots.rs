//! The four computers. For all but `@hard`, a seed must give the same moves in every release.

use super::solver;
use crate::games::morpion::{Board, Cell};
use crate::record::{Level, Stream};

/// `@easy` takes an immediate win. `@medium` also blocks, and otherwise prefers the centre. `@hard` is perfect.
pub(crate) fn choose(board: Board, level: Level, stream: &mut Stream) -> Option<Cell> {
    let colour = board.turn()?;
    let wins = |cell| board.threats(colour).any(|threat| threat == cell);
    let blocks = |cell| board.threats(colour.other()).any(|threat| threat == cell);
    let is_centre = |cell| Cell::new(1, 1) == Some(cell);
    match level {
        Level::Random => board.legal().nth(stream.below(board.legal().count())),
        Level::Easy => stream.best(board.legal().map(|cell| (cell, wins(cell)))),
        Level::Medium | Level::Rung(_) => {
            stream.best(board.legal().map(|cell| (cell, (wins(cell), blocks(cell), is_centre(cell)))))
        }
        Level::Hard => stream.best(solver::values(board)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Colour;

    /// Walks every game in which `hard` plays any move that `@hard` might, and counts them.
    fn games_without_loss(board: Board, hard: Colour) -> u32 {
        let Some(colour) = board.turn() else {
            assert_ne!(board.winner(), Some(hard.other()), "{board:?}");
            return 1;
        };
        let values: Vec<_> = solver::values(board).collect();
        let top = values.iter().map(|&(_, value)| value).max().unwrap();
        let chosen = choose(board, Level::Hard, &mut Stream::for_deal(0)).unwrap();
        assert!(values.contains(&(chosen, top)));
        let played = board.successors().filter(|&(cell, _)| colour != hard || values.contains(&(cell, top)));
        played.map(|(_, after)| games_without_loss(after, hard)).sum()
    }

    #[test]
    fn hard_loses_no_game_from_either_seat() {
        for hard in Colour::BOTH {
            assert!(games_without_loss(Board::new(Colour::First), hard) > 1000);
        }
    }
}
