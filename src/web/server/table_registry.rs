//! The server's tables: their files, their limits, their computers, and who is connected to each.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use super::delivery::{self, Results};
use super::{Stores, member_of};
use crate::game::{Clock, Referee, Step};
use crate::storage::Store;
use crate::syntax::{Refusal, Result, read_log, refuse, unreadable, unwritable};
use crate::table::{Change, Code, Decision, Invitation, Member, News, Presence, Table, TableServer, file};
use crate::web::page_host::{Deadline, THINKING_LIMIT};
use crate::web::searches::Searches;

const FOLDER: &str = "tables";
const MOST: usize = 1000;
const MOST_A_HOST: usize = 50;
/// A table expires this long after its last change.
const LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
/// How many changes are kept to be told one by one.
const RECENT: usize = 64;

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn key_of(code: &Code) -> String {
    format!("{FOLDER}/{code}.table")
}

/// Reads a table's file. One of version 1 holds cookies, and is replaced.
pub(super) fn read(store: &mut dyn Store, key: &str, age: Duration) -> Result<Table> {
    let text = store
        .open(key)
        .and_then(|file| read_log(file, usize::MAX))
        .map_err(|error| unreadable(key, &error))?;
    let Some(migrated) = file::migrated(&text, member_of) else { return file::read(&text) };
    if age < LIFE {
        store.write(key, migrated.as_bytes()).map_err(|error| unwritable(key, &error))?;
    }
    file::read(&migrated)
}

pub(crate) struct TableRegistry {
    tables: Mutex<HashMap<Code, Arc<Shared>>>,
    /// Opens the data folder. Each table has a handle of its own, so that none waits for another's write.
    folder: fn() -> Box<dyn Store>,
    stores: Arc<dyn Stores>,
    pub(super) searches: Arc<Searches>,
    pub(super) clock: &'static dyn Clock,
}

struct Shared {
    state: Mutex<State>,
    /// The computers have stopped thinking.
    settled: Condvar,
    feeds: watch::Sender<()>,
    searches: Arc<Searches>,
    clock: &'static dyn Clock,
}

struct State {
    table: Table,
    recent: VecDeque<Change>,
    store: Box<dyn Store>,
    clock: &'static dyn Clock,
    stores: Arc<dyn Stores>,
    /// Its age at a time of the clock.
    aged: (Duration, Duration),
    is_thinking: bool,
    /// One for each feed.
    connected: Vec<Member>,
    /// When the server last heard from those seated, or else when it took up the table.
    heard: HashMap<Member, Duration>,
    since: Duration,
}

impl TableRegistry {
    /// Takes up the stored tables. The refusals are those of the files that it could not.
    pub fn load(
        folder: fn() -> Box<dyn Store>,
        stores: Arc<dyn Stores>,
        clock: &'static dyn Clock,
    ) -> (Self, Vec<(String, Refusal)>) {
        let registry = Self { tables: Mutex::default(), folder, stores, searches: Arc::default(), clock };
        let mut store = folder();
        let mut faults = Vec::new();
        for key in store.list(FOLDER).into_iter().filter(|key| key.ends_with(".table")) {
            let age = store.age(&key).unwrap_or_default();
            match read(&mut *store, &key, age) {
                Ok(table) => {
                    delivery::after_restart(&table, age, &*registry.stores);
                    registry.add(&mut lock(&registry.tables), table, age);
                }
                // If this fails, the next start tries again.
                Err(_) if age >= LIFE => drop(store.remove(&key)),
                Err(refusal) => faults.push((key, refusal)),
            }
        }
        drop(registry.open_tables());
        (registry, faults)
    }

    fn add(&self, tables: &mut HashMap<Code, Arc<Shared>>, table: Table, age: Duration) -> Arc<Shared> {
        let code = table.code.clone();
        let state = State {
            table,
            recent: VecDeque::new(),
            store: (self.folder)(),
            clock: self.clock,
            stores: Arc::clone(&self.stores),
            aged: (age, self.clock.now()),
            is_thinking: false,
            connected: Vec::new(),
            heard: HashMap::new(),
            since: self.clock.now(),
        };
        let shared = Arc::new(Shared {
            state: Mutex::new(state),
            settled: Condvar::new(),
            feeds: watch::Sender::new(()),
            searches: Arc::clone(&self.searches),
            clock: self.clock,
        });
        tables.insert(code, Arc::clone(&shared));
        shared
    }

    fn get(&self, code: &Code) -> Result<Arc<Shared>> {
        let shared = lock(&self.tables).get(code).cloned();
        shared.filter(|shared| lock(&shared.state).is_open()).ok_or_else(Code::unknown)
    }

    /// Gives the tables, without those that have closed. An expired one first goes into its players' libraries.
    fn open_tables(&self) -> MutexGuard<'_, HashMap<Code, Arc<Shared>>> {
        let mut tables = lock(&self.tables);
        tables.retain(|code, shared| {
            let mut state = lock(&shared.state);
            if !state.is_open() && delivery::before_removal(&state.table, state.age(), &*self.stores).is_ok()
            {
                let _ = state.store.remove(&key_of(code));
            }
            state.is_open()
        });
        tables
    }

    /// Whether a member has a seat at any table.
    pub(super) fn knows(&self, member: Member) -> bool {
        lock(&self.tables).values().any(|shared| lock(&shared.state).table.knows(member))
    }

    /// Says whether a member may open another table.
    fn check_room(tables: &HashMap<Code, Arc<Shared>>, host: Member) -> Result<()> {
        let hosted = tables.values().filter(|shared| lock(&shared.state).table.host() == Some(host)).count();
        if hosted >= MOST_A_HOST {
            return Err(refuse!(
                server_full,
                "vous tenez déjà {MOST_A_HOST} tables : quittez-en une.",
                "you are host to {MOST_A_HOST} tables already: leave one."
            ));
        }
        if tables.len() >= MOST {
            return Err(refuse!(
                server_full,
                "le serveur a déjà {MOST} tables : réessayez plus tard.",
                "the server has {MOST} tables already: try again later."
            ));
        }
        Ok(())
    }

    /// Counts a member as connected, for as long as the answer lives.
    pub(super) fn attend(&self, code: &Code, member: Member) -> Result<Attendance> {
        let shared = self.get(code)?;
        let mut state = lock(&shared.state);
        if !state.connected.contains(&member) {
            shared.feeds.send_replace(());
        }
        state.connected.push(member);
        drop(state);
        Ok(Attendance { changes: shared.feeds.subscribe(), shared, member })
    }
}

pub(super) struct Attendance {
    /// The receiver wakes at each change, and when someone comes or goes.
    pub changes: watch::Receiver<()>,
    shared: Arc<Shared>,
    member: Member,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        let mut state = lock(&self.shared.state);
        if let Some(index) = state.connected.iter().position(|&member| member == self.member) {
            state.connected.swap_remove(index);
        }
        if state.connected.contains(&self.member) {
            return;
        }
        state.hear(self.member);
        self.shared.feeds.send_replace(());
        // The others learn when the seat counts as abandoned.
        let shared = Arc::clone(&self.shared);
        tokio::spawn(async move {
            tokio::time::sleep(Presence::PATIENCE).await;
            shared.feeds.send_replace(());
        });
    }
}

impl State {
    /// The time since its last change.
    fn age(&self) -> Duration {
        self.aged.0 + self.clock.now().saturating_sub(self.aged.1)
    }

    fn is_open(&self) -> bool {
        self.table.host().is_some() && self.age() < LIFE
    }

    fn hear(&mut self, member: Member) {
        if self.table.knows(member) {
            self.heard.insert(member, self.clock.now());
        }
    }

    fn presence(&self) -> Presence {
        let mut connected = self.connected.clone();
        connected.sort_by_key(|member| member.0);
        connected.dedup();
        let has_gone = |member: &Member| {
            !connected.contains(member)
                && self.clock.now() >= *self.heard.get(member).unwrap_or(&self.since) + Presence::PATIENCE
        };
        let gone = self.table.seats.iter().filter_map(|seat| seat.holder).filter(has_gone).collect();
        Presence { connected, gone }
    }

    /// Makes the changes, with any deal that they call for. They are in the file before they are in the table.
    /// The results that they bring are for the caller to deliver, once the table is unlocked.
    fn commit(&mut self, mut changes: Vec<Change>) -> Result<Results> {
        let table = applied(&self.table, &mut changes)?;
        let key = key_of(&table.code);
        self.store
            .append(&key, file::line(&changes).as_bytes())
            .map_err(|error| unwritable(FOLDER, &error))?;
        let results = Results::between(&self.table, &table, &self.stores);
        delivery::to_leavers(&self.table, &table, &*self.stores);
        if table.host().is_none() {
            // If this fails, the next start tries again.
            let _ = self.store.remove(&key);
        }
        self.table = table;
        self.aged = (Duration::ZERO, self.clock.now());
        self.recent.extend(changes);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        Ok(results)
    }
}

/// The table after some changes, to which any deal that falls due is added.
fn applied(table: &Table, changes: &mut Vec<Change>) -> Result<Table> {
    let mut table = table.clone();
    for change in &*changes {
        table.apply(change)?;
    }
    while let Some(deal) = table.due(rand::random()) {
        table.apply(&deal)?;
        changes.push(deal);
    }
    Ok(table)
}

impl Shared {
    /// Tells everyone of a change. Nobody's feed waits for the libraries to be written.
    fn publish(&self, state: MutexGuard<State>, results: Results) -> MutexGuard<'_, State> {
        drop(state);
        self.feeds.send_replace(());
        results.deliver();
        lock(&self.state)
    }

    /// Sets the computers thinking, if it is their turn.
    fn wake_computers(self: &Arc<Self>, state: &mut State) {
        if !state.is_thinking && state.table.computer_to_move().is_some() {
            let shared = Arc::clone(self);
            state.is_thinking = std::thread::Builder::new().spawn(move || shared.play_computers()).is_ok();
        }
    }

    /// If a move cannot be found or stored, the next request at the table tries again.
    fn play_computers(&self) {
        let mut state = lock(&self.state);
        while let Some(seat) = state.table.computer_to_move().filter(|_| state.is_open()) {
            let table = state.table.clone();
            drop(state);
            let step = self.think(&table, seat);
            state = lock(&self.state);
            if !state.table.is_same_turn(&table, seat) {
                continue;
            }
            let Some(Ok(results)) = step.map(|step| state.commit(vec![Change::Move { seat, step }])) else {
                break;
            };
            state = self.publish(state, results);
        }
        state.is_thinking = false;
        self.settled.notify_all();
    }

    /// A computer at a table thinks for all of it, so it goes on whoever leaves.
    fn think(&self, table: &Table, seat: usize) -> Option<String> {
        let deadline = Deadline::new(self.clock, Some(&self.searches), None);
        let mut game = table.match_of(seat)?.0.clone();
        let step = Referee::for_move(&game, deadline.machine(), None).step(&mut game);
        matches!(step, Ok(Step::Played)).then(|| game.round().last_move())?
    }
}

/// The tables, for one request.
pub(super) struct Caller {
    pub registry: Arc<TableRegistry>,
    pub member: Member,
    pub address: String,
    /// A change returns only once the computers have answered it.
    pub waits_for_computers: bool,
}

impl Caller {
    fn look<T>(&self, code: &Code, read: impl FnOnce(&State) -> T) -> Result<(T, Presence)> {
        let shared = self.registry.get(code)?;
        let mut state = lock(&shared.state);
        state.hear(self.member);
        shared.wake_computers(&mut state);
        Ok((read(&state), state.presence()))
    }

    fn let_computers_play<'a>(
        &self,
        shared: &Arc<Shared>,
        mut state: MutexGuard<'a, State>,
    ) -> MutexGuard<'a, State> {
        shared.wake_computers(&mut state);
        let must_wait = |state: &mut State| self.waits_for_computers && state.is_thinking;
        shared
            .settled
            .wait_timeout_while(state, THINKING_LIMIT, must_wait)
            .unwrap_or_else(PoisonError::into_inner)
            .0
    }
}

impl TableServer for Caller {
    fn member(&self) -> Member {
        self.member
    }

    fn address(&self) -> &str {
        &self.address
    }

    fn open(&self, invitation: &Invitation) -> Result<Table> {
        let (table, changes) = invitation.open(Code::new(rand::random()), self.member, rand::random())?;
        let text = file::opening(&table) + &file::line(&changes);
        // The table starts as it would after a restart.
        let table = file::read(&text)?;
        let mut tables = self.registry.open_tables();
        TableRegistry::check_room(&tables, self.member)?;
        let written = (self.registry.folder)().append(&key_of(&table.code), text.as_bytes());
        written.map_err(|error| unwritable(FOLDER, &error))?;
        let shared = self.registry.add(&mut tables, table, Duration::ZERO);
        drop(tables);
        Ok(self.let_computers_play(&shared, lock(&shared.state)).table.clone())
    }

    fn find(&self, code: &Code) -> Result<(Table, Presence)> {
        self.look(code, |state| state.table.clone())
    }

    fn news(&self, code: &Code, version: usize) -> Result<(News, Presence)> {
        self.look(code, |State { table, recent, .. }| {
            match recent.len().checked_sub(table.version - version) {
                Some(known) => News::Changes(recent.range(known..).cloned().collect()),
                None => News::Whole(Box::new(table.clone())),
            }
        })
    }

    fn change(&self, code: &Code, decide: Decision) -> Result<()> {
        let shared = self.registry.get(code)?;
        let mut state = lock(&shared.state);
        let changes = decide(&state.table, &state.presence(), rand::random(), self.member)?;
        if !changes.is_empty() {
            let results = state.commit(changes)?;
            state.hear(self.member);
            drop(self.let_computers_play(&shared, shared.publish(state, results)));
        }
        Ok(())
    }

    fn own(&self) -> Vec<(Table, Duration)> {
        let mut own = Vec::new();
        for shared in self.registry.open_tables().values() {
            let state = lock(&shared.state);
            if state.table.knows(self.member) {
                own.push((state.table.clone(), state.age()));
            }
        }
        own.sort_by_key(|&(_, age)| age);
        own
    }
}
