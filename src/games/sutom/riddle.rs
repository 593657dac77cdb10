//! The operations that tables, races and studies need on a round with a secret word.

use super::ui::board::squares;
use super::{Guess, Options, Start, Sutom};
use crate::game::{Imagined, Racer, Riddle, Rules, Secret};
use crate::record::Stream;
use crate::text::label;

impl Secret<Self> for Sutom {
    fn deal_same(&self) -> Start {
        self.start
    }

    fn deal_afresh(&self, stream: &mut Stream) -> Start {
        self.deal_next(stream)
    }
}

impl Riddle<Self> for Sutom {
    fn racer(&self) -> Racer {
        let answers = self.grid().rows().iter().map(|(_, marks)| (marks.to_string(), squares(marks)));
        Racer {
            answers: answers.collect(),
            earlier_tries: self.earlier.tries,
            tries: self.reached().tries,
            solution: self.answer().map(|word| word.to_string()),
        }
    }

    fn sealed(&self) -> Start {
        Start { is_sealed: true, ..self.start }
    }

    /// A copy of the grid in assistant mode, where the player chooses the marks of each new word.
    fn imagined(&self) -> Imagined<Self> {
        let grid = self.grid();
        let (length, letter) = (Some(grid.length()), Some(grid.first() as u8));
        Imagined {
            options: Options { length, letter, series: None, is_assist: true, ..self.options.clone() },
            start: Start::default(),
            moves: grid.rows().iter().map(|&(word, marks)| Guess { word, marks: Some(marks) }).collect(),
            note: label(
                "L'étude ne connaît pas le secret : après chaque mot, tapez les marques que vous supposez (R, J, B).",
                "The study does not know the secret: after each word, type the marks that you suppose (R, J, B).",
            ),
        }
    }
}
