//! `recre serve`: opens the port, prints the server's addresses, and gives the server the data folder.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::Status;
use super::cli::arguments::{Flags, ServeOptions};
use super::cli::definition::Seed;
use super::home::Home;
use super::screen::Screen;
use super::signals::RealClock;
use crate::language::Header;
use crate::storage::Store;
use crate::syntax::{Result, refuse};
use crate::text::{printable, tr};
use crate::web::server::{Addresses, Clients, Server, Stores, TableRegistry};

/// A folder for each browser.
struct Folders(PathBuf);

impl Stores for Folders {
    fn store(&self, browser: &str) -> Box<dyn Store> {
        Box::new(Home::at(self.0.join(browser)).swept())
    }

    fn has(&self, browser: &str) -> bool {
        self.0.join(browser).exists()
    }

    fn count(&self) -> usize {
        self.0.read_dir().map_or(0, Iterator::count)
    }
}

pub(super) fn run(
    &ServeOptions { port, is_lan, browsers, ref url }: &ServeOptions,
    flags: &Flags,
    screen: &mut Screen,
) -> Result<Status> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            refuse!(port_in_use, "le port {port} est déjà pris.", "port {port} is already in use.")
                .example("recre serve --port 0")
        }
        _ => refuse!(
            cannot_serve,
            "impossible de servir sur le port {port} : {error}.",
            "cannot serve on port {port}: {error}."
        ),
    };
    let listener =
        TcpListener::bind((if is_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port))
            .map_err(failed)?;
    let port = listener.local_addr().map_err(failed)?.port();
    let lang = flags.lang;
    screen.send(tr!(
        lang,
        "Ouvrez http://127.0.0.1:{port}/ dans un navigateur.",
        "Open http://127.0.0.1:{port}/ in a browser."
    ));
    let ips = if is_lan { network_addresses() } else { Vec::new() };
    let addresses: Vec<String> = ips.iter().map(|ip| format!("http://{ip}:{port}/")).collect();
    if let Some(code) = addresses.first().and_then(|address| QrCode::new(address).ok()) {
        screen.send(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
        for address in &addresses {
            screen.send(tr!(lang, "Sur le réseau local : {address}", "On the local network: {address}"));
        }
    } else if is_lan {
        screen.warn(lang.pick("Cet ordinateur n'est sur aucun réseau.", "This computer is on no network."));
    }
    if let Some(url) = url {
        screen.send(tr!(lang, "Pour les invités : {url}", "For guests: {url}"));
    }
    let (registry, faults) = TableRegistry::load(|| Box::new(Home::find()), &RealClock);
    for (file, refusal) in faults {
        screen.warn(format_args!("recre: {}: {}", printable(&file), printable(&refusal.summary(lang))));
    }
    screen.send(lang.pick(
        "Ctrl-C arrête le serveur. Les parties sont gardées.",
        "Ctrl-C stops the server. Games are kept.",
    ));

    let is_seeded = matches!(flags.seed, Some(Seed::Fixed(_)));
    let usual = super::header(flags, 0);
    let addresses = Addresses { is_lan, lan: addresses.first().cloned(), public: url.clone() };
    let link = url.as_ref().map(ToString::to_string).or(usual.link.clone()).or(addresses.lan.clone());
    let usual = Header { link, ..usual };
    let header =
        move || Header { seed: if is_seeded { usual.seed } else { super::random_seed() }, ..usual.clone() };
    let clients =
        Clients::new(header, Folders(Home::find().folder.join("browsers")), browsers.into(), &RealClock);
    Server { clients, registry: Arc::new(registry), addresses, lang }.run(listener).map_err(failed)?;
    Ok(Status::Fine)
}

/// This computer's addresses, the likeliest to be on the home network first.
fn network_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut addresses = Vec::from_iter(interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    }));
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10));
    addresses
}
