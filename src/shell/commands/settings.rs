//! `seed`, `lang` and `cards`.

use crate::language::arguments::Seed;
use crate::shell::session::Session;
use crate::shell::sitting::Sitting;
use crate::text::{Courts, Lang, Text, say};

pub(super) fn seed(sitting: &mut Sitting, seed: Option<Seed>, out: &mut Text) {
    if let Some(Seed(seed)) = seed {
        sitting.seed = seed;
        sitting.games_begun = 0;
        let game_seed = sitting.next_game_seed();
        if let Some(game) = &mut sitting.game {
            game.reseed(game_seed);
        }
    }
    let seed = sitting.seed;
    say!(out, "Graine : {seed}", "Seed: {seed}");
}

pub(super) fn lang(session: &mut Session, lang: Lang, out: &mut Text) {
    session.set_lang(lang);
    out.set_locale(session.locale);
    say!(out, "Langue : français.", "Language: English.");
}

pub(super) fn cards(session: &mut Session, courts: Courts, out: &mut Text) {
    session.set_courts(courts);
    out.set_locale(session.locale);
    let [jack, queen, king] = courts.letters();
    say!(
        out,
        "Figures : {jack} valet, {queen} dame, {king} roi.",
        "Court cards: {jack} jack, {queen} queen, {king} king."
    );
}
