//! `recre serve`: opens the port, prints the server's addresses, and gives the server the data folder.

use std::fs::{File, TryLockError};
use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::Arc;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::Status;
use super::browser_folders::BrowserFolders;
use super::cli::arguments::{Flags, ServeOptions};
use super::cli::definition::Seed;
use super::home::Home;
use super::screen::Screen;
use super::signals::RealClock;
use crate::language::Header;
use crate::syntax::{Result, refuse, unwritable};
use crate::text::{phrase, printable, tr};
use crate::web::server::{Addresses, Clients, Server, Stores, TableRegistry};

/// Takes the data folder for this server, until the file is dropped. A folder that cannot be written needs no lock.
fn lock(home: &mut Home) -> Result<Option<File>> {
    let Ok(file) = home.lock_file("server.lock") else { return Ok(None) };
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        let folder = home.folder.display();
        let refusal = refuse!(
            folder_in_use,
            "un autre serveur utilise déjà « {folder} ».",
            "another server is using “{folder}” already."
        );
        return Err(refusal.advise(phrase!(
            "Arrêtez-le, ou donnez à celui-ci un autre dossier avec RECRE_HOME.",
            "Stop it, or give this one another folder with RECRE_HOME."
        )));
    }
    Ok(Some(file))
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
    let mut home = Home::find().swept();
    let _lock = lock(&mut home)?;
    let folders =
        BrowserFolders::of(&home).map_err(|error| unwritable(&home.folder.to_string_lossy(), &error))?;
    let stores: Arc<dyn Stores> = Arc::new(folders);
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
    let (registry, faults) = TableRegistry::load(|| Box::new(Home::find()), Arc::clone(&stores), &RealClock);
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
    let clients = Clients::new(header, stores, browsers.into(), &RealClock);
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
