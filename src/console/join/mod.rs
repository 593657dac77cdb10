//! `recre join`: a seat at a server's table, at the prompt or through pipes.

mod pipe;
mod prompt;
mod remote;
mod seats;

use remote::{Frame, Remote};

use super::Status;
use super::cli::arguments::{Flags, JoinOptions};
use super::home::Home;
use super::screen::Screen;
use super::window::Window;
use crate::storage::stored_name;
use crate::syntax::{Result, quote, refuse, unwritable};
use crate::table::Code;
use crate::text::printable;

pub(super) fn run(
    JoinOptions { link, seat }: &JoinOptions,
    is_interactive: bool,
    flags: &Flags,
    screen: &mut Screen,
) -> Result<Status> {
    let address = link.split_once('#').map(|(address, _)| address).filter(|it| it.starts_with("http"));
    let (address, code) = address.zip(Code::read(link)).ok_or_else(|| {
        refuse!(
            bad_value,
            "ce n'est pas le lien d'une table : il ressemble à http://…/#join=…",
            "that is not a table's link: one looks like http://…/#join=…"
        )
    })?;
    let mut home = Home::find();
    screen.window = is_interactive.then(|| Window::open(screen.is_coloured));
    let cookie = seats::cookie(&home, &code, seat.as_deref());
    let mut remote = Remote::find(address, cookie, flags.lang, screen.window.clone())?;
    // The server's sitting may remain from an earlier call.
    let mut greeting = format!("/lang {}", flags.lang.code());
    if !is_interactive {
        greeting += "; /cards jqk";
    } else if let Some(name) = stored_name(&home) {
        let escape = if name.as_str().starts_with('@') { "@" } else { "" };
        greeting += &format!("; /name {}", quote(&format!("{escape}{}", name.as_str())));
    }
    remote.run(&greeting)?;
    let arrival = remote.run(&format!("/join {code} {}", seat.as_deref().map(quote).unwrap_or_default()))?;
    if let Some(error) = &arrival.error {
        if flags.json {
            pipe::print(&arrival, pipe::Cause::Line, flags, screen);
        }
        screen.warn(format_args!("recre: {}", printable(error)));
        return Ok(Status::Unusable);
    }
    if let Some(seat) = arrival.result["seat"].as_u64()
        && let Err(error) = seats::keep(&mut home, &code, seat, &remote.cookie)
    {
        let refusal = unwritable(&home.folder.to_string_lossy(), &error);
        screen.warn(format_args!("recre: {}", refusal.summary(flags.lang)));
    }
    if is_interactive {
        prompt::run(remote, &arrival, screen)
    } else {
        pipe::run(remote, &arrival, flags, screen)
    }
}

/// Whether an answer ends the program: the person has quit, or is no longer at the table.
fn is_last(answer: &Frame) -> bool {
    answer.error.is_none() && matches!(answer.command.as_deref(), Some("quit" | "leave"))
}
