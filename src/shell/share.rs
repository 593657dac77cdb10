//! `share`, `open` and `png`.

use std::io;

use serde_json::json;

use super::Run;
use crate::game::fields;
use crate::games;
use crate::record::{Damage, code};
use crate::syntax::{Refusal, Token, Verb, refuse, unwritable};
use crate::text::{Role, Svg, joined, phrase, say};

const DEFAULT_LINK: &str = "http://localhost:8080/";

/// Whether an address means nothing on another computer.
fn is_local(base: &str) -> bool {
    let host = base.split_once("://").map_or("", |(_, rest)| rest);
    base.starts_with("file:")
        || host.starts_with("[::1]")
        || matches!(host.split([':', '/']).next(), Some("localhost" | "127.0.0.1"))
}

pub(super) fn pasted(words: &[Token]) -> String {
    joined(words.iter().map(|word| &word.raw), " ")
}

impl Run<'_> {
    pub(super) fn share(&mut self) -> Result<(), Refusal> {
        let limit = code::LIMIT;
        let code = code::seal(self.shell.sitting.game()?.pack()).ok_or_else(|| {
            refuse!(
                "cette partie ne tient pas dans un code de {limit} caractères.",
                "this game does not fit in a code of {limit} characters."
            )
            .advise(phrase!("Envoyez un fichier : « save partie.save ».", "Send a file: “save game.save”."))
        })?;
        let challenge = self.shell.sitting.game()?.challenge().and_then(code::seal);
        let base = self.shell.sitting.link.as_deref().unwrap_or(DEFAULT_LINK);
        let link_to = |code: &str| format!("{}#{code}", base.split('#').next().unwrap_or(base));
        let link = link_to(&code);
        say!(self.out, "Le code, à ouvrir avec « open » :", "The code, for “open”:");
        self.out.line(Role::Strong, &code);
        say!(self.out, "Le lien :", "The link:");
        self.out.line(Role::Strong, &link);
        if let Some(challenge) = challenge.as_ref().filter(|&challenge| *challenge != code) {
            say!(
                self.out,
                "Pour défier quelqu'un sur ce mot, sans vos essais :",
                "To challenge someone with this word, without your guesses:"
            );
            self.out.line(Role::Strong, &link_to(challenge));
        }
        if is_local(base) {
            say!(
                self.out,
                "Ce lien ne s'ouvre que sur cet ordinateur. Le code marche partout.",
                "This link opens only on this computer. The code works anywhere."
            );
        }
        self.set_result(fields([
            ("code", json!(code)),
            ("link", json!(link)),
            ("challenge", json!(challenge)),
        ]));
        Ok(())
    }

    pub(super) fn open_code(&mut self, pasted: &str) -> Result<(), Refusal> {
        let context = || phrase!("impossible d'ouvrir ce code", "cannot open this code");
        let game = match code::unseal(pasted) {
            Err(Damage::Cut) => {
                self.shell.cut_code = Some((self.shell.lines, pasted.to_owned()));
                return Err(Refusal::from(Damage::Cut).within(context()).advise(phrase!(
                    "S'il tient sur plusieurs lignes, collez la suivante.",
                    "If it runs over several lines, paste the next one."
                )));
            }
            bits => bits
                .map_err(Refusal::from)
                .and_then(games::open)
                .map_err(|refusal| refusal.within(context()))?,
        };
        self.take_up(game, None)
    }

    /// The code that these words continue, if the line before ended in the middle of one.
    pub(super) fn continued_code(&self, words: &[Token]) -> Option<String> {
        let (_, start) = self.shell.cut_code.as_ref().filter(|(line, _)| line + 1 == self.shell.lines)?;
        let code = format!("{start} {}", pasted(words));
        // A short line is the end of the code only if it makes it whole.
        let is_part = |damage| damage == Damage::Cut && words.len() == 1 && words[0].raw.len() >= 16;
        code::unseal(&code).err().is_none_or(is_part).then_some(code)
    }

    pub(super) fn picture(&mut self, words: &[Token]) -> Result<(), Refusal> {
        self.shell.sitting.game()?;
        let name = self.target(Verb::Png, words, is_our_picture)?;
        let (svg, path) = (self.shell.sitting.game()?.picture(self.out.lang()), &name.raw);
        let bytes =
            || if name.folded.ends_with(".svg") { Ok(svg.to_string().into_bytes()) } else { png(&svg) };
        self.write(path, |host, path| host.write(path, &bytes()?))
            .map_err(|error| unwritable(path, &error).on(name))?;
        say!(self.out, "L'image est dans « {path} ».", "The picture is in “{path}”.");
        Ok(())
    }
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
