//! The first deal of a match, as far as `hands=`, `turned=`, `trump=`, `moves=` and `score=` set it up.

use super::options::{HANDS, MOVES, SCORE, TAKER, TRUMP, TURNED};
use super::rules::start::TURNED_PLACE;
use super::{Belote, Card, Cards, Move, Options, Standing, Start, notation};
use crate::game::{Game, NewMatch, Notation, Opening, Rules, Seat};
use crate::syntax::{Result, Token, refuse};
use crate::text::Locale;

const HIGHEST_SCORE: u32 = 1_000_000;

pub(super) fn read(&options: &Options, new: &NewMatch) -> Result<Opening<Belote>> {
    let (settings, locale) = (new.settings, Locale::from(new.lang));
    let mut start = Start::shuffled(new.first().map_or(0, Seat::index), &mut new.stream());
    let turned = settings.token(&TURNED).map(|card| notation::read_listed_card(card, locale)).transpose()?;
    let size = if turned.is_some() { 5 } else { 8 };
    let read_hands = |hands| notation::read_hands(hands, size, turned.into_iter().collect(), new.lang);
    let hands = settings.token(&HANDS).map(read_hands).transpose()?.unwrap_or_default();
    start.is_typed = hands.iter().all(|hand| hand.len() == 8);
    start.is_set_up = hands.iter().any(|hand| (1..size).contains(&hand.len()))
        || settings.has(&MOVES)
        || settings.has(&SCORE);
    start.trump = settings.token(&TRUMP).map(|suit| notation::read_suit(suit, new.lang)).transpose()?;
    start.taker = settings.seat(&TAKER).map(Seat::index);
    if let (Some(taker), None) = (settings.token(&TAKER), start.trump) {
        return Err(
            refuse!(missing_argument, "taker= ne va pas sans trump=.", "taker= needs trump=.").on(taker)
        );
    }
    let turns_a_card = start.bidding(options).turned().is_some();
    if turns_a_card && turned.is_none() {
        check_needs_no_turned_card(
            settings.token(&HANDS).filter(|_| hands.iter().any(|it| it.len() > 5)),
            settings.token(&MOVES),
        )?;
    }
    stack(&mut start, hands, turned, turns_a_card);
    let standing =
        settings.token(&SCORE).map(|score| read_score(score, options)).transpose()?.unwrap_or_default();
    let mut moves = Vec::new();
    if let Some(list) = settings.token(&MOVES) {
        let mut round = Belote::new(options, standing, start);
        moves = read_moves(list, &mut round, locale)?;
        let typed = hands.into_iter().fold(turned.into_iter().collect(), |all: Cards, hand| all | hand);
        // After a deal that all have passed, the next one cannot be chosen.
        if !round.was_redealt {
            start.pack = fit_pack(&round, &moves, typed).ok_or_else(|| {
                refuse!(
                    bad_value,
                    "aucune donne n'a ces mains et ne permet ces coups.",
                    "no deal has those hands and allows those moves."
                )
                .on(list)
            })?;
        }
    }
    Ok(Opening { standing, start, moves })
}

/// Under `classique`, hands of over five cards and moves both depend on the turned card.
fn check_needs_no_turned_card(long_hands: Option<&Token>, moves: Option<&Token>) -> Result<()> {
    match (long_hands, moves) {
        (Some(hands), _) => Err(refuse!(
            missing_argument,
            "avec une main inconnue, il faut turned= (et cinq cartes par main), ou trump=.",
            "an unknown hand needs turned= (and five cards a hand), or trump=."
        )
        .on(hands)),
        (_, Some(moves)) => Err(refuse!(
            missing_argument,
            "avec des enchères, moves= demande turned= ; sans enchères, trump=.",
            "with bidding, moves= needs turned=; without it, trump=."
        )
        .on(moves)),
        (None, None) => Ok(()),
    }
}

/// Puts the cards that were typed where they will be dealt from. The others stay shuffled.
fn stack(start: &mut Start, hands: [Cards; 4], turned: Option<Card>, is_dealt_in_fives: bool) {
    let mut placed = [None; 32];
    placed[TURNED_PLACE] = turned;
    for (seat, hand) in hands.into_iter().enumerate() {
        let order = (seat + 4 - start.leader) % 4;
        let place = |nth: usize| match (is_dealt_in_fives, nth) {
            (false, _) => 8 * seat + nth,
            (true, 0..3) => 3 * order + nth,
            (true, _) => 12 + 2 * order + nth - 3,
        };
        for (nth, card) in hand.iter().enumerate() {
            placed[place(nth)] = Some(card);
        }
    }
    let mut others = start.pack.into_iter().filter(|&card| !placed.contains(&Some(card)));
    for (card, typed) in start.pack.iter_mut().zip(placed) {
        *card = typed.or_else(|| others.next()).unwrap_or(*card);
    }
}

fn read_score(value: &Token, options: Options) -> Result<Standing> {
    let figure = |team: &Token| team.raw.parse().ok().filter(|&points| points <= HIGHEST_SCORE);
    let points: Option<Vec<u32>> = value.split(',').iter().map(figure).collect();
    let points = points.and_then(|points| points.try_into().ok()).ok_or_else(|| {
        refuse!(
            bad_value,
            "score= attend les points des deux équipes, de 0 à {HIGHEST_SCORE}.",
            "score= takes the points of both teams, from 0 to {HIGHEST_SCORE}."
        )
        .on(value)
        .example("play belote rules=classique score=990,980")
    })?;
    let standing = Standing { points, held: 0 };
    match options.target.filter(|_| standing.match_winner(options.target).is_some()) {
        Some(target) => Err(refuse!(
            bad_value,
            "à ce score, un match en {target} points est déjà gagné.",
            "at that score, a match to {target} points is won already."
        )
        .on(value)),
        None => Ok(standing),
    }
}

/// Reads the moves, and plays those that come before the first card. The rules judge them all later.
fn read_moves(list: &Token, round: &mut Belote, locale: Locale) -> Result<Vec<Move>> {
    let read = |typed: Token| {
        let words = Vec::from_iter(typed.words());
        let (verb, words) = Belote::INFO.split_verb(&words);
        let step = match words {
            // In a list, `AS` is the ace of spades, as it is in `hands=`.
            [card] if verb.is_none() && round.table().is_some() => {
                Move::Card(notation::read_listed_card(card, locale)?)
            }
            _ => round.parse(verb, words, locale).map_err(|refusal| refusal.on(&typed))?,
        };
        if !matches!(step, Move::Card(_)) {
            let _ = round.play(step);
        }
        Ok(step)
    };
    list.split(',').into_iter().map(read).collect()
}

/// Moves the cards that were not typed, so that each seat holds those that it plays and none that its plays rule out.
/// `round` is the deal before its first card.
fn fit_pack(round: &Belote, moves: &[Move], typed: Cards) -> Option<[Card; 32]> {
    let (pack, dealt) = (round.start.pack, round.dealt());
    let Some(mut table) = round.table().cloned() else { return Some(pack) };
    let mut player_of = [None; 32];
    for &step in moves {
        if let (Move::Card(card), Some(seat)) = (step, table.turn()) {
            player_of[card.index()].get_or_insert(seat);
            table.add(card);
        }
    }
    let absent = [0, 1, 2, 3].map(|seat| table.absent(seat));
    let fits = |card: Card, place: usize| {
        let seat = dealt.iter().take_while(|hand| !hand.contains(pack[place])).count();
        match player_of[card.index()] {
            _ if typed.contains(card) || typed.contains(pack[place]) => card == pack[place],
            Some(player) => player == seat,
            None => !absent[seat].contains(card),
        }
    };
    let mut fitted = [None; 32];
    let all_fit = pack.into_iter().all(|card| find_place(card, &fits, &mut fitted, &mut [false; 32]));
    all_fit.then(|| Vec::from_iter(fitted.into_iter().flatten()).try_into().ok())?
}

/// Gives a card a free place, or else that of a card which can move on: an augmenting path of a bipartite matching.
fn find_place(
    card: Card,
    fits: &impl Fn(Card, usize) -> bool,
    pack: &mut [Option<Card>; 32],
    tried: &mut [bool; 32],
) -> bool {
    let places = (0..32).filter(|&place| fits(card, place));
    let found = places.clone().find(|&place| pack[place].is_none()).or_else(|| {
        places.clone().find(|&place| {
            !std::mem::replace(&mut tried[place], true)
                && pack[place].is_some_and(|other| find_place(other, fits, pack, tried))
        })
    });
    found.map(|place| pack[place] = Some(card)).is_some()
}
