//! The server's clients, one a browser, and the limits on them.

use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::client::Client;
use crate::language::Header;
use crate::storage::Store;
use crate::syntax::{Refusal, refuse};

/// A client left this long may give way to another. Its games stay in its store.
const IDLE: Duration = Duration::from_secs(15 * 60);
/// How many more browsers may have stored games than may play at once.
const STORED_PER_CLIENT: usize = 20;
const MOST_SAVES: usize = 100;

/// Where the browsers' stores are kept.
pub(crate) trait Stores: Send + Sync {
    fn store(&self, browser: &str) -> Box<dyn Store>;
    fn has(&self, browser: &str) -> bool;
    fn count(&self) -> usize;
}

pub(super) type SharedClient = Arc<tokio::sync::Mutex<Client>>;

pub(crate) struct Clients {
    /// The header of a new sitting.
    header: Box<dyn Fn() -> Header + Send + Sync>,
    stores: Box<dyn Stores>,
    capacity: usize,
    clients: Mutex<HashMap<String, (SharedClient, Instant)>>,
}

impl Clients {
    pub fn new(
        header: impl Fn() -> Header + Send + Sync + 'static,
        stores: impl Stores + 'static,
        capacity: usize,
    ) -> Self {
        Self { header: Box::new(header), stores: Box::new(stores), capacity, clients: Mutex::default() }
    }

    /// A browser's client, opened by this request if need be. `address` is where the browser found the server.
    pub(super) fn client(
        &self,
        browser: &str,
        request: &Value,
        address: &str,
    ) -> Result<SharedClient, Refusal> {
        let mut clients = self.clients.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((client, used)) = clients.get_mut(browser) {
            *used = Instant::now();
            return Ok(Arc::clone(client));
        }
        clients.retain(|_, (_, used)| used.elapsed() < IDLE);
        let most = self.capacity;
        let most_stored = most * STORED_PER_CLIENT;
        if clients.len() >= most {
            return Err(refuse!(
                server_full,
                "le serveur est complet ({most} navigateurs) : réessayez plus tard.",
                "the server is full ({most} browsers): try again later."
            ));
        }
        if !self.stores.has(browser) && self.stores.count() >= most_stored {
            return Err(refuse!(
                server_full,
                "le serveur garde déjà les parties de {most_stored} navigateurs, et n'en prend pas d'autre.",
                "the server already keeps the games of {most_stored} browsers, and takes no more."
            ));
        }
        let mut header = (self.header)();
        header.link.get_or_insert_with(|| address.to_owned());
        let client = Client::new(request, header, Box::new(Quota(self.stores.store(browser))));
        let client = SharedClient::new(client.into());
        clients.insert(browser.to_owned(), (Arc::clone(&client), Instant::now()));
        Ok(client)
    }
}

/// A store that takes only so many saves.
struct Quota(Box<dyn Store>);

impl Store for Quota {
    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn open(&self, key: &str) -> io::Result<Box<dyn Read>> {
        self.0.open(key)
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        if key.starts_with("saves/") && self.open(key).is_err() && self.list("saves").len() >= MOST_SAVES {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        self.0.write(key, bytes)
    }

    fn append(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.append(key, bytes)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.0.remove(key)
    }

    fn age(&self, key: &str) -> Option<Duration> {
        self.0.age(key)
    }

    fn unique(&mut self) -> String {
        self.0.unique()
    }
}
