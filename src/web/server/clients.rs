//! The server's clients, one for each tab of each browser, and the limits on them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::stores::{Quota, Stores};
use crate::game::Clock;
use crate::language::Header;
use crate::storage::{Storage, User};
use crate::syntax::{Refusal, Result, refuse};
use crate::table::Member;
use crate::web::client::Client;
use crate::web::page_host::Transport;
use crate::web::request::Request;

/// A browser left this long may give way to another. Its games stay in its store.
const IDLE: Duration = Duration::from_secs(15 * 60);
/// How many more browsers may have stored games than may play at once.
const STORED_PER_CLIENT: usize = 20;
/// The most tabs of one browser that have a sitting, and the most of its requests that may wait.
const MOST_TABS: usize = 8;
const MOST_WAITING: usize = 32;
/// Past this many bytes in all, the heaviest sittings are closed. Their tabs go on from their journals.
const MEMORY: usize = 64 << 20;

/// A browser's tabs, the last one used last. Its requests wait for each other, since they share its files.
pub(super) type Tabs = Vec<(Option<String>, Client)>;

struct Browser {
    tabs: Arc<tokio::sync::Mutex<Tabs>>,
    used: Duration,
    weight: usize,
    has_stored: bool,
}

pub(crate) struct Clients {
    /// The header of a new sitting.
    header: Box<dyn Fn() -> Header + Send + Sync>,
    stores: Arc<dyn Stores>,
    /// A sweep that has found no empty store is not made again before this time.
    next_sweep: Mutex<Duration>,
    capacity: usize,
    clock: &'static dyn Clock,
    browsers: Mutex<HashMap<Member, Browser>>,
}

impl Clients {
    pub fn new(
        header: impl Fn() -> Header + Send + Sync + 'static,
        stores: Arc<dyn Stores>,
        capacity: usize,
        clock: &'static dyn Clock,
    ) -> Self {
        Self {
            header: Box::new(header),
            stores,
            next_sweep: Mutex::default(),
            capacity,
            clock,
            browsers: Mutex::default(),
        }
    }

    fn browsers(&self) -> MutexGuard<'_, HashMap<Member, Browser>> {
        self.browsers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A browser's tabs, if there is room for it and for one more of its requests. `is_seated` says whether it has a seat
    /// at a table.
    pub(super) fn admit(
        &self,
        member: Member,
        is_seated: impl Fn() -> bool,
    ) -> Result<Arc<tokio::sync::Mutex<Tabs>>> {
        let mut browsers = self.browsers();
        let now = self.clock.now();
        if let Some(browser) = browsers.get_mut(&member) {
            browser.used = now;
            let is_flooding = Arc::strong_count(&browser.tabs) > MOST_WAITING;
            return if is_flooding { Err(Refusal::server_busy()) } else { Ok(Arc::clone(&browser.tabs)) };
        }
        browsers.retain(|_, browser| now - browser.used < IDLE);
        let has_stored = self.stores.has(member);
        let is_returning = has_stored || is_seated();
        if !is_returning {
            self.check_storage(&browsers)?;
        }
        if browsers.len() >= self.capacity {
            // A browser that gives way loses only its transcript, and is let in again when it returns.
            let may_go = browsers
                .iter()
                .filter(|(_, it)| Arc::strong_count(&it.tabs) == 1 && (is_returning || !it.has_stored));
            let most = self.capacity;
            let leaver = may_go.min_by_key(|(_, it)| (it.has_stored, it.used)).map(|(&member, _)| member);
            browsers.remove(&leaver.ok_or_else(|| {
                refuse!(
                    server_full,
                    "le serveur est complet ({most} navigateurs) : réessayez plus tard.",
                    "the server is full ({most} browsers): try again later."
                )
            })?);
        }
        let tabs = Arc::default();
        browsers.insert(member, Browser { tabs: Arc::clone(&tabs), used: now, weight: 0, has_stored });
        Ok(tabs)
    }

    /// Refuses a new browser if too many have stored something. The stores that hold nothing are removed first.
    fn check_storage(&self, active: &HashMap<Member, Browser>) -> Result<()> {
        let most = self.capacity * STORED_PER_CLIENT;
        let mut stored = self.stores.members();
        let mut next_sweep = self.next_sweep.lock().unwrap_or_else(PoisonError::into_inner);
        if stored.len() >= most && self.clock.now() >= *next_sweep {
            let is_empty = |member: &mut Member| {
                !active.contains_key(member)
                    && !Storage::new(self.stores.store(*member), User::Person).holds_anything()
            };
            stored.extract_if(.., is_empty).for_each(|member| self.stores.remove(member));
            if stored.len() >= most {
                *next_sweep = self.clock.now() + IDLE;
            }
        }
        if stored.len() < most {
            return Ok(());
        }
        Err(refuse!(
            server_full,
            "le serveur garde déjà les parties de {most} navigateurs. Pour en prendre d'autres, il doit être relancé avec un « --browsers » plus grand.",
            "the server already keeps the games of {most} browsers. To take more, it must be restarted with a larger “--browsers”."
        ))
    }

    /// Has the request's tab answer it. `address` is where the browser found the server. False if the request is a
    /// feed's, and the tab has gone on to another match.
    pub(super) fn answer(
        &self,
        member: Member,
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
                Client::new(request, header, Box::new(Quota::new(self.stores.store(member))))
            }
        };
        client.answer(request, transport);
        tabs.push((request.tab.clone(), client));
        tabs.drain(..tabs.len().saturating_sub(MOST_TABS));
        self.weigh(member, tabs);
        true
    }

    /// Notes the weight of a browser's tabs, and frees memory if the browsers together take too much.
    fn weigh(&self, member: Member, tabs: &mut Tabs) {
        // The weight is rounded up, so that most answers leave it as it is and need not go over all the browsers.
        let weight = tabs.iter().map(|(_, client)| client.weight()).sum::<usize>().next_multiple_of(4 << 10);
        let mut browsers = self.browsers();
        let Some(browser) = browsers.get_mut(&member) else { return };
        browser.has_stored = browser.has_stored || self.stores.has(member);
        if std::mem::replace(&mut browser.weight, weight) == weight {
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
            if *heaviest == member {
                tabs.clear();
            } else if let Ok(mut idle) = browser.tabs.try_lock() {
                idle.clear();
            }
            // One that is at work is weighed again when it ends.
            excess = excess.saturating_sub(std::mem::take(&mut browser.weight));
        }
    }
}
