//! The server's clients, one for each tab of each browser, and the limits on them.

use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::game::Clock;
use crate::language::Header;
use crate::storage::Store;
use crate::syntax::{Refusal, Result, refuse};
use crate::web::client::Client;
use crate::web::page_host::Transport;
use crate::web::request::Request;

/// A browser left this long may give way to another. Its games stay in its store.
const IDLE: Duration = Duration::from_secs(15 * 60);
/// How many more browsers may have stored games than may play at once.
const STORED_PER_CLIENT: usize = 20;
const MOST_SAVES: usize = 100;
/// The most bytes that a stored file may grow to.
const MOST_APPENDED: u64 = 2 << 20;
/// The most tabs of one browser that have a sitting, and the most of its requests that may wait.
const MOST_TABS: usize = 8;
const MOST_WAITING: usize = 32;
/// Past this many bytes in all, the heaviest sittings are closed. Their tabs go on from their journals.
const MEMORY: usize = 64 << 20;

/// Where the browsers' stores are kept.
pub(crate) trait Stores: Send + Sync {
    fn store(&self, browser: &str) -> Box<dyn Store>;
    fn has(&self, browser: &str) -> bool;
    fn count(&self) -> usize;
}

/// A browser's tabs, the last one used last. Its requests wait for each other, since they share its files.
pub(super) type Tabs = Vec<(Option<String>, Client)>;

struct Browser {
    tabs: Arc<tokio::sync::Mutex<Tabs>>,
    used: Duration,
    weight: usize,
}

pub(crate) struct Clients {
    /// The header of a new sitting.
    header: Box<dyn Fn() -> Header + Send + Sync>,
    stores: Box<dyn Stores>,
    capacity: usize,
    clock: &'static dyn Clock,
    browsers: Mutex<HashMap<String, Browser>>,
}

impl Clients {
    pub fn new(
        header: impl Fn() -> Header + Send + Sync + 'static,
        stores: impl Stores + 'static,
        capacity: usize,
        clock: &'static dyn Clock,
    ) -> Self {
        Self {
            header: Box::new(header),
            stores: Box::new(stores),
            capacity,
            clock,
            browsers: Mutex::default(),
        }
    }

    fn browsers(&self) -> MutexGuard<'_, HashMap<String, Browser>> {
        self.browsers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A browser's tabs, if there is room for it and for one more of its requests.
    pub(super) fn admit(&self, name: &str) -> Result<Arc<tokio::sync::Mutex<Tabs>>> {
        let mut browsers = self.browsers();
        let now = self.clock.now();
        if let Some(browser) = browsers.get_mut(name) {
            browser.used = now;
            let is_flooding = Arc::strong_count(&browser.tabs) > MOST_WAITING;
            return if is_flooding { Err(Refusal::server_busy()) } else { Ok(Arc::clone(&browser.tabs)) };
        }
        browsers.retain(|_, browser| now - browser.used < IDLE);
        let most = self.capacity;
        let most_stored = most * STORED_PER_CLIENT;
        if browsers.len() >= most {
            return Err(refuse!(
                server_full,
                "le serveur est complet ({most} navigateurs) : réessayez plus tard.",
                "the server is full ({most} browsers): try again later."
            ));
        }
        if !self.stores.has(name) && self.stores.count() >= most_stored {
            return Err(refuse!(
                server_full,
                "le serveur garde déjà les parties de {most_stored} navigateurs, et n'en prend pas d'autre.",
                "the server already keeps the games of {most_stored} browsers, and takes no more."
            ));
        }
        let tabs = Arc::default();
        browsers.insert(name.to_owned(), Browser { tabs: Arc::clone(&tabs), used: now, weight: 0 });
        Ok(tabs)
    }

    /// Has the request's tab answer it. `address` is where the browser found the server. False if the request is a
    /// feed's, and the tab has gone on to another match.
    pub(super) fn answer(
        &self,
        name: &str,
        tabs: &mut Tabs,
        request: &Request,
        address: &str,
        transport: &dyn Transport,
    ) -> bool {
        let followed = request.r#match.as_deref().filter(|_| request.is_feed());
        let mut client = match tabs.iter().position(|(tab, _)| *tab == request.tab) {
            Some(index) if followed.is_some_and(|id| tabs[index].1.has_left(id)) => return false,
            Some(index) => tabs.remove(index).1,
            None => {
                let mut header = (self.header)();
                header.link.get_or_insert_with(|| address.to_owned());
                Client::new(request, header, Box::new(Quota(self.stores.store(name))))
            }
        };
        client.answer(request, transport);
        tabs.push((request.tab.clone(), client));
        tabs.drain(..tabs.len().saturating_sub(MOST_TABS));
        self.weigh(name, tabs);
        true
    }

    /// Notes the weight of a browser's tabs, and frees memory if the browsers together take too much.
    fn weigh(&self, name: &str, tabs: &mut Tabs) {
        // The weight is rounded up, so that most answers leave it as it is and need not go over all the browsers.
        let weight = tabs.iter().map(|(_, client)| client.weight()).sum::<usize>().next_multiple_of(4 << 10);
        let mut browsers = self.browsers();
        if browsers.get_mut(name).is_some_and(|it| std::mem::replace(&mut it.weight, weight) == weight) {
            return;
        }
        let mut excess =
            browsers.values().map(|browser| browser.weight).sum::<usize>().saturating_sub(MEMORY);
        if excess == 0 {
            return;
        }
        let mut by_weight = Vec::from_iter(browsers.iter_mut());
        by_weight.sort_by_key(|(_, browser)| browser.weight);
        while let Some((heaviest, browser)) = by_weight.pop().filter(|_| excess > 0) {
            if heaviest == name {
                tabs.clear();
            } else if let Ok(mut idle) = browser.tabs.try_lock() {
                idle.clear();
            }
            // One that is at work is weighed again when it ends.
            excess = excess.saturating_sub(std::mem::take(&mut browser.weight));
        }
    }
}

/// A store that takes only so many saves, and only so much of a journal or of the statistics.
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
        if self.0.size(key) > MOST_APPENDED {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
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
