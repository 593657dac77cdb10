//! The server's connections. Each carries one request, and none that is idle can keep another out.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

/// How long a connection may take to send its request, or to read the end of its answer.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that has been idle for less is not closed to make room: its request is probably on its way.
const GRACE: Duration = Duration::from_millis(250);
const MOST_REQUESTS: u64 = 256;
const MOST_FEEDS: u64 = 4096;

/// The connections for which the server is doing nothing, by the order of their arrival.
type Idle = Mutex<BTreeMap<u64, (Instant, Arc<Notify>)>>;

#[derive(Clone)]
pub(super) struct Connection {
    number: u64,
    idle: Arc<Idle>,
    eviction: Arc<Notify>,
    /// Its place among the requests, or among the feeds.
    place: Arc<Mutex<OwnedSemaphorePermit>>,
    feeds: Arc<Semaphore>,
}

/// While it lives, the server is working for a connection, which therefore stays open.
pub(super) struct Work(Connection);

fn lock(idle: &Idle) -> MutexGuard<'_, BTreeMap<u64, (Instant, Arc<Notify>)>> {
    idle.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Connection {
    pub fn work(&self) -> Work {
        lock(&self.idle).remove(&self.number);
        Work(self.clone())
    }

    /// Begins work for a feed, which gives up its place among the requests. None if there are too many feeds.
    pub fn stay(&self) -> Option<Work> {
        let place = Arc::clone(&self.feeds).try_acquire_owned().ok()?;
        *self.place.lock().unwrap_or_else(PoisonError::into_inner) = place;
        Some(self.work())
    }

    fn rest(&self) {
        lock(&self.idle).insert(self.number, (Instant::now(), Arc::clone(&self.eviction)));
    }

    /// Returns once the connection has been idle for too long, or must make room.
    async fn expiry(&self) {
        let idle_for = || lock(&self.idle).get(&self.number).map(|(since, _)| since.elapsed());
        while let Some(left) = PATIENCE.checked_sub(idle_for().unwrap_or_default())
            && timeout(left, self.eviction.notified()).await.is_err()
        {}
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        // If this is the last holder, the connection has closed already.
        if Arc::strong_count(&self.0.eviction) > 1 {
            self.0.rest();
        }
    }
}

/// How many requests and how many feeds leave a third of the process's files for the games.
fn capacity() -> [u64; 2] {
    let connections = most_files(2 * (MOST_REQUESTS + MOST_FEEDS)) / 3 * 2;
    let requests = (connections / 2).clamp(1, MOST_REQUESTS);
    [requests, connections.saturating_sub(requests).min(MOST_FEEDS)]
}

/// Raises the limit on open files as far towards `wanted` as the system allows, and gives it.
#[cfg(unix)]
fn most_files(wanted: u64) -> u64 {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_NOFILE) else { return wanted };
    let raised = soft.max(wanted.min(hard));
    setrlimit(Resource::RLIMIT_NOFILE, raised, hard).map_or(soft, |()| raised)
}

#[cfg(not(unix))]
fn most_files(wanted: u64) -> u64 {
    wanted
}

/// Serves for ever. `refusal` is the whole response for a connection that sent no request in time.
pub(super) async fn serve<F>(
    listener: TcpListener,
    refusal: String,
    respond: impl Fn(Request, Connection) -> F + Clone + Send + 'static,
) where
    F: Future<Output = Response> + Send + 'static,
{
    let [places, feeds] = capacity().map(|most| Arc::new(Semaphore::new(most as usize)));
    let idle: Arc<Idle> = Arc::default();
    let refusal: Arc<str> = refusal.into();
    for number in 0.. {
        let Ok((mut stream, _)) = listener.accept().await else {
            sleep(GRACE).await;
            continue;
        };
        let place = loop {
            if places.available_permits() == 0 {
                evict_longest_idle(&idle);
            }
            if let Ok(Ok(place)) = timeout(GRACE / 10, Arc::clone(&places).acquire_owned()).await {
                break place;
            }
        };
        let connection = Connection {
            number,
            idle: Arc::clone(&idle),
            eviction: Arc::default(),
            place: Arc::new(Mutex::new(place)),
            feeds: Arc::clone(&feeds),
        };
        connection.rest();
        let respond = respond.clone();
        let refusal = Arc::clone(&refusal);
        tokio::spawn(async move {
            if !converse(&mut stream, &connection, respond).await {
                // The refusal is small enough to go at once, or else nobody is reading.
                let _ = stream.try_write(refusal.as_bytes());
            }
            lock(&connection.idle).remove(&number);
        });
    }
}

fn evict_longest_idle(idle: &Idle) {
    let mut idle = lock(idle);
    let longest =
        idle.iter().min_by_key(|(_, (since, _))| *since).filter(|(_, (since, _))| since.elapsed() > GRACE);
    if let Some((_, eviction)) = longest.map(|(&number, _)| number).and_then(|number| idle.remove(&number)) {
        eviction.notify_one();
    }
}

/// Returns false if the connection has expired.
async fn converse<F>(
    stream: &mut TcpStream,
    connection: &Connection,
    respond: impl Fn(Request, Connection) -> F,
) -> bool
where
    F: Future<Output = Response>,
{
    // Frames are small, and each must leave at once.
    let _ = stream.set_nodelay(true);
    let connection_of_request = connection.clone();
    let service = service_fn(move |request: hyper::Request<_>| {
        let response = respond(request.map(Body::new), connection_of_request.clone());
        async { Ok::<_, Infallible>(response.await) }
    });
    let serving = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(64 << 10)
        .serve_connection(TokioIo::new(stream), service);
    tokio::select! {
        biased;
        _ = serving => true,
        () = connection.expiry() => false,
    }
}
