//! `share`, `open` and `png`.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::{resume, table};
use crate::game::Match;
use crate::games;
use crate::language::FollowUp;
use crate::language::arguments::Force;
use crate::record::{FormatError, code};
use crate::shell::{Sitting, World};
use crate::syntax::{Refusal, Result, Token, refuse};
use crate::table::{Code, Wish};
use crate::text::{DEFAULT_LINK, Role, Svg, Text, is_local, link_to, phrase, say};

#[derive(Serialize)]
struct Shared {
    code: String,
    link: String,
    challenge: Option<String>,
    challenge_link: Option<String>,
    /// Whether the links open only on this computer.
    local: bool,
}

pub(super) fn share(sitting: &Sitting, out: &mut Text) -> Result<Value> {
    let game = sitting.game_to_copy()?;
    let puzzle = game.puzzle_afresh();
    let game = puzzle.as_ref().unwrap_or(game);
    let limit = code::LIMIT;
    let encode = |game: &Match| code::encode(games::pack(game));
    let code = encode(game).ok_or_else(|| {
        refuse!(
            too_large,
            "cette partie ne tient pas dans un code de {limit} caractères.",
            "this game does not fit in a code of {limit} characters."
        )
        .advise(phrase!("Envoyez un fichier : « save partie.save ».", "Send a file: “save game.save”."))
    })?;
    let challenge = game.challenge().as_ref().and_then(encode);
    let base = sitting.link.as_deref().unwrap_or(DEFAULT_LINK);
    let link_to = |code: &str| link_to(base, code);
    let shared = Shared {
        link: link_to(&code),
        challenge_link: challenge.as_deref().map(link_to),
        local: is_local(base),
        code,
        challenge,
    };

    say!(out, "Le code, à ouvrir avec « open » :", "The code, for “open”:");
    out.line(Role::Strong, &shared.code);
    say!(out, "Le lien :", "The link:");
    out.line(Role::Strong, &shared.link);
    if let Some(link) = shared.challenge_link.as_ref().filter(|&link| *link != shared.link) {
        say!(
            out,
            "Pour défier quelqu'un sur ce mot, sans vos essais :",
            "To challenge someone with this word, without your guesses:"
        );
        out.line(Role::Strong, link);
    }
    if shared.local {
        say!(
            out,
            "Ce lien ne s'ouvre que sur cet ordinateur. Le code marche partout.",
            "This link opens only on this computer. The code works anywhere."
        );
    }
    Ok(json!(shared))
}

/// A link to a table joins it, and gives the result of `join`.
pub(super) fn open(pasted: &str, sitting: &mut Sitting, world: &mut World) -> Result<Option<Value>> {
    if Code::in_link(pasted).is_some() {
        return table::join(pasted, Wish::Anywhere, sitting, world).map(Some);
    }
    let context = || phrase!("impossible d'ouvrir ce code", "cannot open this code");
    let bits = code::decode(pasted).map_err(|error| {
        let refusal = Refusal::from(error).within(context());
        if error != FormatError::Truncated {
            return refusal;
        }
        sitting.follow_up = Some(FollowUp::CutCode(pasted.to_owned()));
        refusal.advise(phrase!(
            "S'il tient sur plusieurs lignes, collez la suivante.",
            "If it runs over several lines, paste the next one."
        ))
    })?;
    let game = games::unpack(bits).map_err(|refusal| refusal.within(context()))?;
    world.check_length(&game)?;
    resume::take_up(world.own_copy_of_link(game), sitting, world).map(|()| None)
}

pub(super) fn picture(name: &Token, force: Force, sitting: &Sitting, world: &mut World) -> Result<()> {
    let (game, scene) = sitting.on_show()?;
    let svg = game.round().position().picture(&scene);
    let bytes = || if name.folded.ends_with(".svg") { Ok(svg.to_string().into_bytes()) } else { png(&svg) };
    world.write(name, force, &is_our_picture, bytes)?;
    let path = &name.raw;
    world.out.literally(|out| say!(out, "L'image est dans « {path} ».", "The picture is in “{path}”."));
    Ok(())
}

fn is_our_picture(start: &[u8]) -> bool {
    #[cfg(feature = "cli")]
    if crate::text::raster::is_ours(start) {
        return true;
    }
    start.starts_with(Svg::SIGNATURE.as_bytes())
}

fn png(_svg: &Svg) -> io::Result<Vec<u8>> {
    cfg_select! {
        feature = "cli" => { crate::text::raster::png(_svg) }
        _ => { Err(io::ErrorKind::Unsupported.into()) }
    }
}
