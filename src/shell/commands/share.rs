//! `share`, `open` and `png`.

use std::io;

use serde::Serialize;

use super::{files, resume, table};
use crate::game::Match;
use crate::games;
use crate::language::FollowUp;
use crate::language::arguments::Force;
use crate::record::{FormatError, code};
use crate::shell::run::Run;
use crate::syntax::{Refusal, Token, refuse, unwritable};
use crate::table::{Code, Wish};
use crate::text::{Role, Svg, is_local, phrase, say};

const DEFAULT_LINK: &str = "http://localhost:8080/";

#[derive(Serialize)]
struct Shared {
    code: String,
    link: String,
    challenge: Option<String>,
    challenge_link: Option<String>,
    /// Whether the links open only on this computer.
    local: bool,
}

pub(super) fn share(run: &mut Run) -> Result<(), Refusal> {
    let game = run.sitting.game_to_copy()?;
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
    let base = run.sitting.link.as_deref().unwrap_or(DEFAULT_LINK);
    let link_to = |code: &str| format!("{}#{code}", base.split('#').next().unwrap_or(base));
    let shared = Shared {
        link: link_to(&code),
        challenge_link: challenge.as_deref().map(link_to),
        local: is_local(base),
        code,
        challenge,
    };

    let out = &mut *run.out;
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
    run.set_result(shared);
    Ok(())
}

pub(super) fn open(run: &mut Run, pasted: &str) -> Result<(), Refusal> {
    if Code::in_link(pasted).is_some() {
        return table::join(run, pasted, Wish::Anywhere);
    }
    let context = || phrase!("impossible d'ouvrir ce code", "cannot open this code");
    let bits = code::decode(pasted).map_err(|error| {
        let refusal = Refusal::from(error).within(context());
        if error != FormatError::Truncated {
            return refusal;
        }
        run.sitting.session.follow_up = Some(FollowUp::CutCode(pasted.to_owned()));
        refusal.advise(phrase!(
            "S'il tient sur plusieurs lignes, collez la suivante.",
            "If it runs over several lines, paste the next one."
        ))
    })?;
    let game = games::unpack(bits).map_err(|refusal| refusal.within(context()))?;
    run.check_length(game.size())?;
    resume::take_up_link(run, game)
}

pub(super) fn picture(run: &mut Run, name: &Token, force: Force) -> Result<(), Refusal> {
    let (round, scene) = run.sitting.on_show()?;
    let svg = round.position().picture(&scene);
    let path = files::writable(run, name, force, is_our_picture)?;
    let bytes = if name.folded.ends_with(".svg") { Ok(svg.to_string().into_bytes()) } else { png(&svg) };
    let written = bytes.and_then(|bytes| files::write(run, path, &bytes));
    let path = &name.raw;
    written.map_err(|error| unwritable(path, &error).on(name))?;
    say!(run.out, "L'image est dans « {path} ».", "The picture is in “{path}”.");
    Ok(())
}

fn is_our_picture(start: &[u8]) -> bool {
    #[cfg(feature = "cli")]
    if crate::text::raster::is_ours(start) {
        return true;
    }
    start.starts_with(Svg::SIGNATURE.as_bytes())
}

#[cfg(feature = "cli")]
fn png(svg: &Svg) -> io::Result<Vec<u8>> {
    crate::text::raster::png(svg)
}

#[cfg(not(feature = "cli"))]
fn png(_: &Svg) -> io::Result<Vec<u8>> {
    Err(io::ErrorKind::Unsupported.into())
}
