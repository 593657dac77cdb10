//! SUTOM in saves and share codes. A word is kept as a number, so that a glance does not give it away.

use jiff::civil::Date;

use super::{Guess, Mark, Marks, Options, Standing, Start, Sutom, Word};
use crate::game::Codec;
use crate::game::numbers::scores;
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

/// A date as the number YYYYMMDD.
fn date(figure: u128) -> Option<Date> {
    Date::new((figure / 10_000).try_into().ok()?, (figure / 100 % 100) as i8, (figure % 100) as i8).ok()
}

impl Codec for Sutom {
    const START: &[&str] = &["secret", "day"];
    const STANDING: &[&str] = &["found", "words", "tries"];

    fn spell(options: &Options) -> Vec<String> {
        let words = [
            options.length.map(|length| format!("length={length}")),
            options.letter.map(|letter| format!("letter={}", char::from(letter))),
            options.series.map(|series| format!("series={series}")),
            options.is_assist.then(|| "assist".to_owned()),
            options.is_strict.then(|| "strict".to_owned()),
        ];
        words.into_iter().flatten().collect()
    }

    fn words(options: &Options) -> Vec<String> {
        options.dictionary.custom().map(|word| word.to_string()).collect()
    }

    fn start_figures(start: &Start) -> Vec<u128> {
        let day =
            start.day.map(|day| day.year() as u128 * 10_000 + day.month() as u128 * 100 + day.day() as u128);
        [start.secret.as_ref().map_or(0, number)].into_iter().chain(day).collect()
    }

    fn start_from(figures: &[u128], options: &Options) -> Option<Start> {
        let &[secret, day] = figures else { return None };
        if options.is_assist {
            return (figures == [0, 0]).then(Start::default);
        }
        let secret = word(secret).filter(|secret| options.dictionary.accepts(secret))?;
        let day = if day == 0 { None } else { Some(date(day)?) };
        Some(Start { secret: Some(secret), day, is_sealed: false })
    }

    fn standing_figures(standing: &Standing) -> Vec<u128> {
        [standing.found, standing.words, standing.tries].map(u128::from).into()
    }

    fn standing_from(figures: &[u128], _: &Options) -> Option<Standing> {
        scores(figures).map(|[found, words, tries]| Standing { found, words, tries })
    }

    fn pack(&self, guesses: &[Guess], bits: &mut Packer) {
        for Guess { word, marks } in guesses {
            bits.number(number(word));
            for &mark in marks.iter().flat_map(Marks::as_slice) {
                bits.below(mark as usize, MARKS.len());
            }
        }
    }

    fn unpack(&self, count: usize, bits: &mut Unpacker) -> Option<Vec<Guess>> {
        let guess = |_| {
            let word = word(bits.number()?)?;
            if !self.options.is_assist {
                return Some(word.into());
            }
            let mark = |_| Some(MARKS[bits.below(MARKS.len())?]);
            let marks: Vec<Mark> = word.letters().iter().map(mark).collect::<Option<_>>()?;
            Some(Guess { word, marks: Marks::new(&marks) })
        };
        (0..count).map(guess).collect()
    }
}

const MARKS: [Mark; 3] = [Mark::Placed, Mark::Misplaced, Mark::Absent];
