//! The body of a share code: the options, the players, the seed and the current round.

use crate::game::illegal_move;
use crate::game::{Game, Info, Match, numbers};
use crate::record::{
    Annotation, Concession, FormatError, Head, Level, Name, Packer, Player, Puzzle, StudyRecord, Unpacker,
    Variation,
};
use crate::syntax::{Result, refuse};
use crate::text::Lang;

/// The number that stands for a program. The named levels come before it, and the rungs after.
const PROGRAM: usize = Level::NAMED.len();

/// A code names an option by its place in this list.
fn option_names(info: &Info) -> impl Iterator<Item = &'static str> {
    ["time"].into_iter().chain(info.options.iter().map(|spec| spec.name()))
}

impl Match {
    pub fn pack(&self, bits: &mut Packer) {
        let head = self.head();
        bits.count(head.options.len());
        for option in &head.options {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            bits.count(option_names(self.info).take_while(|&name| name != key).count());
            bits.text(value);
        }
        bits.count(head.words.len());
        for word in &head.words {
            bits.text(word);
        }
        for player in &head.players {
            bits.flag(!player.is_person());
            match player {
                Player::Computer(Level::Rung(number)) => bits.count(PROGRAM + usize::from(*number)),
                Player::Computer(level) => bits.count(Level::NAMED.partition_point(|named| named < level)),
                Player::Program(name) => {
                    bits.count(PROGRAM);
                    bits.text(name.as_str());
                }
                Player::Person(name) => bits.text(&name.as_ref().map(Name::to_string).unwrap_or_default()),
            }
        }
        bits.number(head.skipped);
        for byte in head.seed.to_be_bytes() {
            bits.below(byte.into(), 256);
        }
        self.history.pack(bits);
        let concession = self.round().concession();
        let flags = [concession.is_some(), head.is_unrated, head.is_study];
        let study = self.studies.get(self.round_number()).cloned().unwrap_or_default();
        // A reader takes the missing end of a code for zeros.
        if !flags.contains(&true) && study.is_empty() && head.puzzle.is_none() {
            return;
        }
        flags.into_iter().for_each(|flag| bits.flag(flag));
        bits.count(study.variations.len());
        for Variation { from, moves } in &study.variations {
            bits.count(*from);
            bits.count(moves.len());
            moves.iter().for_each(|step| bits.text(step));
        }
        let is = |kind| concession == Some(kind);
        let last_flags = [study.is_supposed, is(Concession::Forfeit), is(Concession::ResignationOutOfTurn)];
        let comment_count = study.comments().count();
        let has_more = comment_count > 0 || head.puzzle.is_some();
        if last_flags.contains(&true) || has_more {
            last_flags.into_iter().for_each(|flag| bits.flag(flag));
        }
        if has_more {
            bits.count(comment_count);
            for (place, annotation) in study.comments() {
                bits.count(place);
                bits.number(annotation.edits);
                bits.text(&annotation.comment);
            }
            bits.flag(head.puzzle.is_some());
            head.puzzle.inspect(|puzzle| bits.text(&puzzle.to_string()));
        }
    }

    pub(in crate::game) fn unpack<G: Game>(bits: &mut Unpacker) -> Result<Self> {
        let (mut head, start) = unpack_head::<G>(bits).ok_or(FormatError::Impossible)?;
        let mut tail = Tail::default();
        let game = Self::rebuild::<G>(&head, &start, |history| {
            let round = &mut history.current;
            let count: u128 = bits.number().ok_or(FormatError::Impossible)?;
            // Each move takes at least a bit, which bounds the work that a forged count can cause.
            let plausible = usize::try_from(count).ok().filter(|&count| count <= bits.left());
            let moves = plausible.and_then(|count| round.game.unpack(count, bits)).ok_or_else(|| {
                refuse!(
                    damaged,
                    "les {count} coups annoncés n'y sont pas.",
                    "it does not hold the {count} moves that it claims."
                )
            })?;
            for (number, step) in (1..).zip(moves) {
                let played = round.apply(step, Lang::En.into());
                played.map_err(|refusal| refusal.within(illegal_move(number, &step.to_string())))?;
            }
            tail = Tail::unpack(bits);
            tail.concession.map_or(Ok(()), |concession| round.concede(concession))
        })?;
        (head.is_unrated, head.is_study, head.puzzle) = (tail.is_unrated, tail.is_study, tail.puzzle);
        game.annotated(&head, [&tail.study])
    }
}

/// The part of a code that follows the moves.
#[derive(Default)]
struct Tail {
    concession: Option<Concession>,
    is_unrated: bool,
    is_study: bool,
    study: StudyRecord,
    puzzle: Option<Puzzle>,
}

impl Tail {
    fn unpack(bits: &mut Unpacker) -> Self {
        let [is_conceded, is_unrated, is_study] = [(); 3].map(|()| bits.flag() == Some(true));
        let variation =
            |bits: &mut Unpacker| Some(Variation { from: bits.number()?, moves: bits.list(Unpacker::text)? });
        let variations = bits.list(variation).unwrap_or_default();
        let [is_supposed, is_forfeit, is_out_of_turn] = [(); 3].map(|()| bits.flag() == Some(true));
        let concession = is_conceded.then_some(match (is_forfeit, is_out_of_turn) {
            (true, _) => Concession::Forfeit,
            (false, true) => Concession::ResignationOutOfTurn,
            (false, false) => Concession::Resignation,
        });
        let comment = |bits: &mut Unpacker| {
            let (place, edits, comment) = (bits.number()?, bits.number()?, bits.text()?);
            Some((place, Annotation { comment, edits, ..Annotation::default() }))
        };
        let annotations = bits.list(comment).unwrap_or_default().into_iter().collect();
        let study = StudyRecord { variations, is_supposed, annotations, ..StudyRecord::default() };
        let puzzle = bits.flag().filter(|&is_puzzle| is_puzzle).and_then(|_| Puzzle::read(&bits.text()?));
        Self { concession, is_unrated, is_study, study, puzzle }
    }
}

/// The head, and the figures of the round's start.
fn unpack_head<G: Game>(bits: &mut Unpacker) -> Option<(Head, String)> {
    let options = bits.list(|bits| {
        let key = option_names(G::INFO).nth(bits.number()?)?;
        let value = bits.text()?;
        Some(if value.is_empty() { key.to_owned() } else { format!("{key}={value}") })
    })?;
    let words = bits.list(Unpacker::text)?;
    let players = G::INFO.seats.iter().map(|_| unpack_player(bits)).collect::<Option<_>>()?;
    let skipped = bits.number()?;
    let seed = (0..4).try_fold(0, |seed, _| Some(seed << 8 | bits.below(256)? as u32))?;
    let standing = unpack_figures(G::STANDING, bits)?;
    let start = unpack_figures(G::START, bits)?;
    let game = G::INFO.name().to_owned();
    Some((Head { game, options, words, players, skipped, seed, standing, ..Head::default() }, start))
}

fn unpack_figures(names: &[&str], bits: &mut Unpacker) -> Option<String> {
    let values = bits.list(Unpacker::number)?;
    (values.len() <= names.len()).then(|| numbers::spell(names, &values))
}

fn unpack_player(bits: &mut Unpacker) -> Option<Player> {
    let is_computer = bits.flag()?;
    if is_computer {
        return match bits.number()? {
            PROGRAM => Name::of_program(&bits.text()?).map(Player::Program),
            number => Level::all().nth(number - usize::from(number > PROGRAM)).map(Player::Computer),
        };
    }
    match &*bits.text()? {
        "" => Some(Player::Person(None)),
        name => Some(Player::Person(Some(Name::new(name).ok()?))),
    }
}
