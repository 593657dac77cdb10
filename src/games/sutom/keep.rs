//! SUTOM in saves and share codes. A word is kept as a number, so that a glance does not give it away.

use super::{Options, Round, Word};
use crate::games::Kept;
use crate::games::history::scores;
use crate::record::{Packer, Unpacker};

/// The letters as digits in base 27, from a = 1.
fn number(word: &Word) -> u128 {
    word.letters().iter().fold(0, |number, letter| number * 27 + u128::from(letter - b'a' + 1))
}

fn word(number: u128) -> Option<Word> {
    let quotients = std::iter::successors(Some(number), |rest| Some(rest / 27)).take_while(|&rest| rest > 0);
    let mut letters: Vec<u8> = quotients.map(|rest| b'a' - 1 + (rest % 27) as u8).collect();
    letters.reverse();
    Word::from_letters(&letters)
}

impl Kept for Round {
    const START: &[&str] = &["secret"];
    const STANDING: &[&str] = &["found"];

    fn spell(options: &Options) -> Vec<String> {
        let length = options.length.map(|length| format!("length={length}"));
        length
            .into_iter()
            .chain(options.letter.map(|letter| format!("letter={}", char::from(letter))))
            .collect()
    }

    fn words(options: &Options) -> Vec<String> {
        options.dictionary.custom().map(|word| word.to_string()).collect()
    }

    fn start_figures(secret: &Word) -> Vec<u128> {
        vec![number(secret)]
    }

    fn start_from(figures: &[u128], options: &Options) -> Option<Word> {
        word(figures[0]).filter(|secret| options.dictionary.accepts(secret))
    }

    fn standing_figures(&found: &u32) -> Vec<u128> {
        vec![found.into()]
    }

    fn standing_from(figures: &[u128], _: &Options) -> Option<u32> {
        scores(figures).map(|[found]| found)
    }

    fn pack(&self, guesses: &[Word], bits: &mut Packer) {
        guesses.iter().for_each(|guess| bits.number(number(guess)));
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Word>> {
        (0..count).map(|_| word(bits.number()?)).collect()
    }
}
