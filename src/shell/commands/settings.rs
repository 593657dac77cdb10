//! `seed`, `lang`, `cards`, `display` and `record`.

use super::look;
use crate::language::arguments::{Force, Seed};
use crate::shell::{Sitting, World};
use crate::syntax::{Result, Token};
use crate::text::{Courts, Display, Lang, Role, Text, say};

pub(super) fn seed(sitting: &mut Sitting, seed: Option<Seed>, out: &mut Text) {
    if let Some(Seed(seed)) = seed {
        sitting.seed = seed;
        sitting.games_begun = 0;
        let game_seed = sitting.next_game_seed();
        sitting.activities.edit(|game| game.reseed(game_seed));
    }
    let seed = sitting.seed;
    say!(out, "Graine : {seed}", "Seed: {seed}");
}

pub(super) fn lang(sitting: &mut Sitting, lang: Lang, out: &mut Text) {
    if sitting.courts_follow_lang && lang != sitting.locale.lang {
        sitting.locale.courts = Courts::usual_in(lang);
    }
    sitting.locale.lang = lang;
    out.set_locale(sitting.locale);
    say!(out, "Langue : français.", "Language: English.");
}

pub(super) fn cards(sitting: &mut Sitting, courts: Courts, out: &mut Text) {
    (sitting.locale.courts, sitting.courts_follow_lang) = (courts, false);
    out.set_locale(sitting.locale);
    let [jack, queen, king] = courts.letters();
    say!(
        out,
        "Figures : {jack} valet, {queen} dame, {king} roi.",
        "Court cards: {jack} jack, {queen} queen, {king} king."
    );
}

pub(in crate::shell) fn display(sitting: &Sitting, display: Display, out: &mut Text) {
    match display {
        Display::Plain => say!(out, "Écran : texte simple.", "Display: plain text."),
        Display::Drawn => say!(out, "Écran : dessiné.", "Display: drawn."),
    }
    // Without a game there is nothing to show.
    let _ = look::show(sitting, None, out);
}

pub(super) fn record(name: &Token, force: Force, world: &mut World) -> Result<()> {
    world.record(name, force)?;
    let path = &name.raw;
    world.out.literally(|out| {
        say!(out, "La séance est enregistrée dans « {path} ».", "The sitting is being recorded in “{path}”.")
    });
    if let Some(warning) = world.log.warning(world.out.lang()) {
        world.out.say(Role::Plain, warning);
    }
    Ok(())
}
